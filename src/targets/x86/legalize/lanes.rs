//! Building vectors, and reading and writing single lanes. SSE2 moves only the low lane, or any 16-bit one.

use super::super::nodes::{PEXTRW, PINSRW, UNPCKL};
use super::super::{V4I32, V8I16, V16I8};
use super::vectors::with_immediate;
use crate::bits::Bits;
use crate::dag::{Op, Value, Vt};
use crate::machine::Context;
use crate::{build, handlers};

handlers! { pub(super) static LOWERINGS: Context;
    "x86-constant-vector" "LowerBUILD_VECTOR" [BuildVector]
    "Only a vector of all zeros or all ones can be made in a register, so this one is loaded from the constant pool."
    => |cx, n, _, vt, []| {
        let bits = |lane: &Value| cx.any_int(*lane).or(cx.float(*lane)).map(|bits| bits.resize(vt.element_bits()));
        let lanes: Vec<Option<Bits>> = cx.is_constant(n).then(|| cx[n].operands.iter().map(bits).collect())?;
        if [Bits::is_zero, Bits::is_ones].iter().any(|is_filled| lanes.iter().flatten().all(|&bits| is_filled(bits))) {
            n
        } else {
            cx.load_lanes(vt, lanes.iter().map(|bits| bits.unwrap_or(Bits::zero(vt.element_bits()))).collect(), vt)
        }
    };
    "x86-splat" "LowerBUILD_VECTOR" [BuildVector]
    "One value fills the vector, so it is moved to the low lane and shuffled to the others."
    => |cx, n, _, vt, []| {
        let lanes = cx[n].operands.clone();
        let value = lanes.iter().copied().find(|&lane| !cx.is_undef(lane))?;
        let mask: Vec<i32> = lanes.iter().map(|&lane| if lane == value { Some(0) } else { cx.is_undef(lane).then_some(-1) }).collect::<Option<_>>()?;
        let low = cx.node(Op::ScalarToVector, vt, &[value]);
        cx.shuffle(low, low, &mask)
    };
    "x86-build-by-words" "LowerBuildVectorAsInsert" [BuildVector]
    "PINSRW puts the lanes in, 16 bits at a time. LLVM has shorter ways for some such vectors."
    => |cx, n, _, vt, []| {
        let lanes = (vt.element_bits() <= 16).then(|| cx[n].operands.clone())?;
        let mut vector = cx.undef(V8I16);
        for (word, index) in lanes.chunks(lanes.len() / 8).zip(0..) {
            let value = match *word {
                _ if word.iter().all(|&lane| cx.is_undef(lane)) => continue,
                [low, high] => joined_bytes(cx, low, high),
                _ => cx.resize(Op::AnyExtend, Vt::I32, word[0]),
            };
            vector = with_immediate(cx, PINSRW, &[vector, value], index);
        }
        cx.bitcast(vt, vector)
    };
    "x86-build-by-interleaving" "LowerBUILD_VECTOR" [BuildVector]
    "Each value is moved to the low lane of a register, and those are interleaved, pair by pair."
    => |cx, n, _, vt, []| {
        let mut parts: Vec<Value> = cx[n].operands.clone().into_iter().map(|lane| cx.node(Op::ScalarToVector, vt, &[lane])).collect();
        let mut unit = vt;
        while parts.len() > 1 {
            let join = |pair: &[Value]| if cx.is_undef(pair[1]) { pair[0] } else { build!(cx, unit, (UNPCKL (Bitcast {pair[0]}) (Bitcast {pair[1]}))) };
            parts = parts.chunks(2).map(join).collect();
            unit = if vt.is_float() { Vt::F64 } else { Vt::I64 }.vector_of(2);
        }
        cx.bitcast(vt, parts[0])
    };
    "x86-narrow-low-lane" "LowerSCALAR_TO_VECTOR" [ScalarToVector]
    "The narrowest move to a vector is of 32 bits. The other lanes are undefined, so that will do."
    => |cx, _, _, vt, [x]| build!(cx, vt, (Bitcast (ScalarToVector:V4I32 (AnyExtend:{Vt::I32} x))));

    "x86-extract-narrow-lane" "LowerEXTRACT_VECTOR_ELT" [ExtractVectorElt]
    "PEXTRW reads any 16-bit lane, and a plain move reads the lowest. A byte is cut out of those."
    => |cx, _, _, vt, [vector, index]| {
        let bit = cx.int(index).filter(|_| cx.width(vector) <= 16)?.amount() * cx.width(vector);
        let word = word_at(cx, vector, bit / 16);
        build!(cx, vt, (Truncate (Srl:{Vt::I32} word {bit % 16})))
    };
    "x86-extract-lane" "LowerEXTRACT_VECTOR_ELT" [ExtractVectorElt]
    "Only the low lane can be read, so a shuffle brings this one down."
    => |cx, n, op, vt, [vector, index]| {
        let mut mask = vec![-1; cx.vt(vector).lanes() as usize];
        mask[0] = cx.int(index)?.amount() as i32;
        if mask[0] == 0 { n } else { build!(cx, vt, (op {cx.shuffle(vector, vector, &mask)} 0)) }
    };
    "x86-insert-narrow-lane" "LowerINSERT_VECTOR_ELT" [InsertVectorElt]
    "PINSRW writes any 16-bit lane. For a byte, its neighbour is read first; LLVM would use masks instead."
    => |cx, _, _, vt, [vector, value, index]| {
        let lane = cx.int(index).filter(|_| vt.element_bits() <= 16)?.amount();
        let (word, index) = if vt == V16I8 {
            let neighbour = build!(cx, Vt::I8, (ExtractVectorElt vector {lane ^ 1}));
            (if lane % 2 == 0 { joined_bytes(cx, value, neighbour) } else { joined_bytes(cx, neighbour, value) }, lane / 2)
        } else {
            (cx.resize(Op::AnyExtend, Vt::I32, value), lane)
        };
        let words = cx.bitcast(V8I16, vector);
        build!(cx, vt, (Bitcast {with_immediate(cx, PINSRW, &[words, word], index)}))
    };
    "x86-insert-lane" "ExpandINSERT_VECTOR_ELT" [InsertVectorElt]
    "The value is moved to the low lane of another register, and a shuffle puts it in place."
    => |cx, _, _, vt, [vector, value, index]| {
        let (at, count) = (cx.int(index)?.amount() as i32, vt.lanes() as i32);
        let low = cx.node(Op::ScalarToVector, vt, &[value]);
        cx.shuffle(vector, low, &(0..count).map(|lane| if lane == at { count } else { lane }).collect::<Vec<_>>())
    };
}

fn joined_bytes(cx: &mut Context, low: Value, high: Value) -> Value {
    build!(cx, Vt::I32, (Or (ZeroExtend (Truncate:{Vt::I8} low)) (Shl (AnyExtend high) 8)))
}

/// An `i32` whose low half is a 16-bit lane.
fn word_at(cx: &mut Context, vector: Value, index: u32) -> Value {
    if index == 0 {
        return build!(cx, Vt::I32, (ExtractVectorElt (Bitcast:V4I32 vector) 0));
    }
    build!(cx, Vt::I32, (PEXTRW (Bitcast:V8I16 vector) {cx.target_constant(Vt::I8, index.into())}))
}
