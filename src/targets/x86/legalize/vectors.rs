//! Vector arithmetic and comparisons that SSE2 has only in part, or under nodes of its own.

use super::super::nodes::{
    ANDNP, CMPP, PACKUS, PCMPEQ, PCMPGT, PMULUDQ, UNPCKH, UNPCKL, VSHL, VSHLI, VSRA, VSRAI, VSRL, VSRLI,
};
use super::super::{V2I64, V4I32, V8I16, V16I8};
use super::choices::float_mask;
use crate::bits::Bits;
use crate::dag::{Cond, Detail, Op, Value, Vt};
use crate::machine::Context;
use crate::{build, handlers};

handlers! { pub(super) static LOWERINGS: Context;
    "x86-compare-float-vectors" "LowerVSETCC" [SetCc]
    "CMPP has eight conditions. Exchanging the operands gives most others, and the last two take two comparisons."
    => |cx, _, _, vt, [a, b, condition]| {
        let condition = cx.cond(condition).filter(|_| vt.is_vector() && cx.vt(a).is_float())?;
        let mut mask = |condition| float_mask(cx, CMPP, [a, b], condition).map(|mask| cx.bitcast(vt, mask));
        let (join, [first, second]) = match condition {
            Cond::Ueq => (Op::Or, [mask(Cond::Unordered)?, mask(Cond::Oeq)?]),
            Cond::One => (Op::And, [mask(Cond::Ordered)?, mask(Cond::Une)?]),
            _ => return Some([mask(condition)?].into_iter().collect()),
        };
        cx.node(join, vt, &[first, second])
    };
    "x86-compare-vectors" "LowerVSETCC" [SetCc]
    "SSE2 compares only for equal and for signed greater, in lanes of up to 32 bits. The rest is made from those, by \
     exchanging operands, flipping sign bits and inverting the result."
    => |cx, _, _, vt, [a, b, condition]| {
        let condition = cx.cond(condition).filter(|_| vt.is_vector())?;
        let inverts = condition.holds_when_equal() != condition.is_equality();
        let strict = if inverts { condition.inverse(true) } else { condition };
        let [a, b] = if strict.holds_when_less() { [b, a] } else { [a, b] };
        let mask = if strict == Cond::Eq { equal(cx, a, b) } else { greater(cx, a, b, strict.is_unsigned()) };
        if inverts { cx.not(mask) } else { mask }
    };
    "x86-select-lanes" "ExpandVSELECT" [VSelect]
    "SSE2 has no blend. The mask keeps one operand's lanes, its complement keeps the other's, and an or joins them."
    => |cx, _, _, vt, [mask, yes, no]| build!(cx, vt, (Bitcast (Or:{cx.vt(mask)} (And (Bitcast yes) mask) (ANDNP mask (Bitcast no)))));

    "x86-shift-lanes-by-constant" "LowerShiftByScalarImmediate" [Shl Srl Sra]
    "All lanes move by one constant, which SSE2 does in 16, 32 and 64 bits. Bytes need a mask afterwards, and where it \
     has no arithmetic shift, an xor and a subtraction spread the sign."
    => |cx, _, op, vt, [x, amount]| {
        let amount = cx.splat(amount).filter(|_| vt.is_vector())?.amount();
        shifted(cx, op, x, amount)
    };
    "x86-shift-lanes-alike" "LowerShiftByScalarVariable" [Shl Srl Sra]
    "All lanes move by one amount, which SSE2 takes from the low 64 bits of a vector."
    => |cx, _, op, vt, [x, amount]| {
        (vt.is_vector() && vt != V16I8 && (op, vt) != (Op::Sra, V2I64)).then_some(())?;
        let amount = splat_value(cx, amount)?;
        let shift = if op == Op::Shl { VSHL } else if op == Op::Srl { VSRL } else { VSRA };
        build!(cx, vt, (shift x (Bitcast (ScalarToVector:V2I64 (ZeroExtend:{Vt::I64} amount)))))
    };
    "x86-shift-lanes-by-multiplying" "convertShiftLeftToScale" [Shl]
    "Each lane moves by a constant of its own, which is a multiplication by powers of two."
    => |cx, _, op, vt, [x, amount]| {
        let ones = matches!(vt, V8I16 | V4I32).then(|| cx.constant(vt, 1))?;
        build!(cx, vt, (Mul x {cx.fold_constants(op, vt, &[ones, amount])?}))
    };
    "x86-multiply-lanes" "LowerMUL" [Mul]
    "SSE2 multiplies 16-bit lanes, and the low halves of 64-bit ones. The product of {1} is put together from those."
    => |cx, _, _, vt, [a, b]| match vt {
        V16I8 => {
            let [low, high] = [UNPCKL, UNPCKH].map(|half| build!(cx, V8I16, (And (Mul (Bitcast (half:vt a a)) (Bitcast (half:vt b b))) 255)));
            cx.node(PACKUS, vt, &[low, high])
        }
        V4I32 => {
            let odd = [a, b].map(|x| cx.shuffle(x, x, &[1, 1, 3, 3]));
            let [even, odd] = [[a, b], odd].map(|[a, b]| {
                let products = build!(cx, vt, (Bitcast (PMULUDQ:V2I64 (Bitcast a) (Bitcast b))));
                cx.shuffle(products, products, &[0, 2, -1, -1])
            });
            cx.node(UNPCKL, vt, &[even, odd])
        }
        _ => {
            let mut cross = cx.constant(vt, 0);
            for [low, high] in [[a, b], [b, a]] {
                if !cx.are_zero(high, Bits::high(64, 32)) {
                    cross = build!(cx, vt, (Add cross (PMULUDQ low (Srl high 32))));
                }
            }
            build!(cx, vt, (Add (PMULUDQ a b) (Shl cross 32)))
        }
    };
    "x86-extend-lanes" "LowerEXTEND_VECTOR_INREG" [AnyExtendVectorInReg SignExtendVectorInReg ZeroExtendVectorInReg]
    "Interleaving the low lanes with zeros, or with their signs, doubles their width."
    => |cx, _, op, vt, [mut x]| {
        while cx.vt(x) != vt {
            let (narrow, bits) = (cx.vt(x), cx.width(x));
            let wide = Vt::Int(2 * bits).vector_of(narrow.lanes() / 2);
            x = match op {
                Op::ZeroExtendVectorInReg => build!(cx, wide, (Bitcast (UNPCKL:narrow x (Bitcast {cx.constant(V4I32, 0)})))),
                Op::SignExtendVectorInReg if bits == 32 => build!(cx, wide, (Bitcast (UNPCKL:narrow x (PCMPGT 0 x)))),
                Op::SignExtendVectorInReg => build!(cx, wide, (Sra (Bitcast (UNPCKL:narrow x x)) bits)),
                _ => build!(cx, wide, (Bitcast (UNPCKL:narrow x x))),
            };
        }
        x
    };
}

/// A node of its first operand's type, whose last operand is a byte in the instruction.
pub fn with_immediate(cx: &mut Context, op: Op, operands: &[Value], immediate: u32) -> Value {
    let immediate = cx.target_constant(Vt::I8, immediate.into());
    cx.node(op, cx.vt(operands[0]), &[operands, &[immediate]].concat())
}

/// The scalar that is in every lane.
fn splat_value(cx: &mut Context, vector: Value) -> Option<Value> {
    let (node, element) = (&cx[vector], cx.vt(vector).element());
    match &node.detail {
        Detail::Shuffle(mask) if mask.iter().all(|&lane| lane == 0) => {
            Some(build!(cx, element, (ExtractVectorElt vector 0)))
        }
        _ => node
            .operands
            .first()
            .copied()
            .filter(|&first| node.op == Op::BuildVector && node.operands.iter().all(|&lane| lane == first)),
    }
}

fn shifted(cx: &mut Context, op: Op, x: Value, amount: u32) -> Value {
    let vt = cx.vt(x);
    match (op, vt) {
        (Op::Sra, V16I8 | V2I64) => {
            let sign = Bits::signed_min(vt.element_bits()) >> amount;
            build!(cx, vt, (Sub (Xor {shifted(cx, Op::Srl, x, amount)} sign) sign))
        }
        (_, V16I8) => {
            let (words, kept) =
                (cx.bitcast(V8I16, x), if op == Op::Shl { Bits::ones(8) << amount } else { Bits::ones(8) >> amount });
            build!(cx, vt, (And (Bitcast {shifted(cx, op, words, amount)}) kept))
        }
        _ => with_immediate(
            cx,
            if op == Op::Shl {
                VSHLI
            } else if op == Op::Srl {
                VSRLI
            } else {
                VSRAI
            },
            &[x],
            amount,
        ),
    }
}

fn equal(cx: &mut Context, a: Value, b: Value) -> Value {
    if cx.vt(a) != V2I64 {
        return cx.node(PCMPEQ, cx.vt(a), &[a, b]);
    }
    let halves = build!(cx, V4I32, (PCMPEQ (Bitcast a) (Bitcast b)));
    build!(cx, V2I64, (Bitcast (And:V4I32 halves {cx.shuffle(halves, halves, &[1, 0, 3, 2])})))
}

/// In 64 bits, the high halves decide unless they are equal, and then the low ones do, as unsigned numbers.
fn greater(cx: &mut Context, a: Value, b: Value, unsigned: bool) -> Value {
    let (vt, width) = (cx.vt(a), cx.width(a));
    let flipped = Bits::high(width, unsigned.into()) | Bits::new(width, if vt == V2I64 { 1 << 31 } else { 0 });
    let [a, b] = [a, b].map(|x| build!(cx, if vt == V2I64 { V4I32 } else { vt }, (Bitcast (Xor:vt x flipped))));
    let is_greater = cx.node(PCMPGT, cx.vt(a), &[a, b]);
    if vt != V2I64 {
        return is_greater;
    }
    let is_equal = cx.node(PCMPEQ, V4I32, &[a, b]);
    let [tie, low, high] = [(is_equal, [1, 1, 3, 3]), (is_greater, [0, 0, 2, 2]), (is_greater, [1, 1, 3, 3])]
        .map(|(x, mask)| cx.shuffle(x, x, &mask));
    build!(cx, vt, (Bitcast (Or:V4I32 (And tie low) high)))
}
