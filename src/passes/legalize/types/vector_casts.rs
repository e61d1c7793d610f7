//! Illegal vectors on a target that has legal ones. A short vector lives in the low lanes of a register, so moving,
//! extending and truncating its lanes can be done on whole registers.

use super::super::expansions::sources;
use super::{SAME_PLACE, Types};
use crate::dag::{Extension, Op, Value, Vt};
use crate::machine::{Results, TypeAction};
use crate::{build, handlers};

handlers! { pub(super) static RESULTS: Types;
    "load-short-vector" "GenWidenVectorLoads" [Load]
    "The {1} is loaded as one number, which becomes the low part of {2}."
    => |t, n, _, vt, [chain, address]| {
        let number = as_number(t, vt).filter(|_| t.is_load(n, Extension::None))?;
        let load = t.cx.load(chain, address, t.access(n)?.piece(number, 0));
        t.replace(n.result(1), load.result(1));
        t.chained(load, SAME_PLACE);
        in_register(t, load)
    };
    "widen-bitcast" "WidenVecRes_BITCAST" [Bitcast]
    "The operand's bits become the low part of {2}."
    => |t, _, _, vt, [x]| {
        let number = as_number(t, vt)?;
        match register(t, x) {
            Some(whole) => t.cx.bitcast(t.to, whole),
            None => {
                let bits = t.bitcast(number, x);
                in_register(t, bits)
            }
        }
    };
    "move-lanes-in-registers" "WidenVecRes_VECTOR_SHUFFLE" [VectorShuffle ConcatVectors ExtractSubvector InsertSubvector]
    "{0} only moves lanes, so shuffles of the registers that hold them make the {2}."
    => |t, n, op, _, [_]| {
        let lanes = sources(t, n).filter(|_| t.part_count() == 1 || op == Op::VectorShuffle)?;
        let to = t.to;
        lanes.chunks(to.lanes() as usize).map(|part| gathered(t, part, to)).collect::<Option<Results>>()?
    };
    "extend-in-short-vector" "WidenVecRes_Convert" [AnyExtend SignExtend ZeroExtend Truncate]
    "Both vectors are the low lanes of a register, so {0} is done within one, to give {2}."
    => |t, n, _, _, []| (t.action(n) == TypeAction::Widen).then(|| resized(t, n, t.to))??;
}

handlers! { pub(super) static OPERANDS: Types;
    "store-short-vector" "GenWidenVectorStores" [Store]
    "The {1} is the low part of {2}, and is stored as one number."
    => |t, n, _, _, [chain, x, address]| {
        let number = as_number(t, t.from).filter(|_| t.access(n).is_some_and(|access| !access.truncating))?;
        let bits = low_number(t, x, number);
        t.cx.store(chain, bits, address, t.access(n)?.piece(number, 0))
    };
    "widened-bitcast" "WidenVecOp_BITCAST" [Bitcast]
    "The {1} is the low part of {2}, so that part is taken as a number."
    => |t, _, _, vt, [x]| {
        let bits = low_number(t, x, as_number(t, t.from)?);
        t.bitcast(vt, bits)
    };
    "widened-cast" "WidenVecOp_EXTEND" [AnyExtend SignExtend ZeroExtend Truncate]
    "The {1} is in registers of {2}, and {0} is done on those as they are."
    => |t, n, _, vt, []| resized(t, n, vt)?;
    "widened-pieces" "WidenVecOp_CONCAT_VECTORS" [ConcatVectors ExtractSubvector InsertSubvector]
    "{0} only moves lanes, so shuffles of the registers that hold them do it."
    => |t, n, _, vt, []| {
        let lanes = sources(t, n)?;
        gathered(t, &lanes, vt)?
    };
}

/// The legal scalar with the bits of a vector that is widened to a legal one.
fn as_number(t: &Types, vt: Vt) -> Option<Vt> {
    let number = if vt.is_float() && vt.bits() == 64 { Vt::F64 } else { Vt::Int(vt.bits()) };
    let is_short = t.legality().conversion(vt).0 == TypeAction::Widen && t.legality().has_type(t.to);
    (is_short && t.legality().has_type(number) && t.legality().has_type(number.vector_of(t.to.bits() / number.bits())))
        .then_some(number)
}

fn in_register(t: &mut Types, number: Value) -> Value {
    build!(t, t.to, (Bitcast (ScalarToVector:{t.vt(number).vector_of(t.to.bits() / t.width(number))} number)))
}

fn low_number(t: &mut Types, vector: Value, number: Vt) -> Value {
    build!(t, number, (ExtractVectorElt (Bitcast:{number.vector_of(t.to.bits() / number.bits())} {t.get(vector)}) 0))
}

/// The legal vector in whose low lanes a vector lies.
fn register(t: &Types, vector: Value) -> Option<Value> {
    let whole = match t.action(vector) {
        TypeAction::Legal => vector,
        TypeAction::Widen => t.get(vector),
        _ => return None,
    };
    Some(whole).filter(|&whole| t.vt(whole).is_vector() && t.legality().has_type(t.vt(whole)))
}

/// The legal vector that holds a lane, and the lane's place in it.
fn holder(t: &Types, vector: Value, lane: u32) -> Option<(Value, u32)> {
    if t.action(vector) != TypeAction::Split {
        return Some((register(t, vector)?, lane));
    }
    let half = t.vt(vector).lanes() / 2;
    let part = t.halves(vector)[(lane / half) as usize];
    t.legality().has_type(t.vt(part)).then_some((part, lane % half))
}

/// A legal vector that starts with these lanes, by one shuffle for each further register that they come from.
fn gathered(t: &mut Types, lanes: &[Option<(Value, u32)>], to: Vt) -> Option<Value> {
    (to.is_vector() && t.legality().has_type(to) && t.legality().is_legal_or_custom(Op::VectorShuffle, to))
        .then_some(())?;
    let place = |source: &Option<(Value, u32)>| match source.filter(|source| !t.is_undef(source.0)) {
        Some((vector, lane)) => holder(t, vector, lane).filter(|place| t.vt(place.0) == to).map(Some),
        None => Some(None),
    };
    let mut places: Vec<Option<(Value, u32)>> = lanes.iter().map(place).collect::<Option<_>>()?;
    places.resize(to.lanes() as usize, None);
    let Some((mut result, _)) = places.iter().copied().flatten().next() else { return Some(t.undef(to)) };
    loop {
        let other = places.iter().flatten().map(|place| place.0).find(|&vector| vector != result);
        let pick = |place: &Option<(Value, u32)>| match *place {
            Some((vector, lane)) if vector == result => lane as i32,
            Some((vector, lane)) if Some(vector) == other => (lane + to.lanes()) as i32,
            _ => -1,
        };
        let mask: Vec<i32> = places.iter().map(pick).collect();
        result = t.cx.shuffle(result, other.unwrap_or(result), &mask);
        for ((place, picked), lane) in places.iter_mut().zip(mask).zip(0..) {
            *place = if picked < 0 { *place } else { Some((result, lane)) };
        }
        if places.iter().flatten().all(|place| place.0 == result) && other.is_none() {
            return Some(result);
        }
    }
}

/// The extension or truncation `cast`, in the low lanes of the legal type `to`.
fn resized(t: &mut Types, cast: Value, to: Vt) -> Option<Value> {
    let (op, vt, x) = (t.op(cast), t.vt(cast), t.operand(cast, 0));
    (to.is_vector() && t.legality().has_type(to) && t.legality().is_legal_or_custom(Op::VectorShuffle, to))
        .then_some(())?;
    if op != Op::Truncate {
        let in_register = match op {
            Op::AnyExtend => Op::AnyExtendVectorInReg,
            Op::SignExtend => Op::SignExtendVectorInReg,
            _ => Op::ZeroExtendVectorInReg,
        };
        return Some(t.cx.node(in_register, to, &[register(t, x)?]));
    }
    let sources = match t.action(x) {
        TypeAction::Split => t.halves(x),
        _ => [register(t, x)?, t.undef(to)],
    };
    if !t.legality().has_type(t.vt(sources[0])) {
        // Each half is too wide for a register itself, so the lanes lose half their bits first.
        let (half, narrower) = (vt.lanes() / 2, Vt::Int(t.width(x) / 2));
        let halves = (narrower.bits() > vt.element_bits())
            .then(|| sources.map(|part| t.cx.node(Op::Truncate, narrower.vector_of(half), &[part])))?;
        let whole = t.node(Op::ConcatVectors, narrower.vector_of(vt.lanes()), &halves);
        let narrow = t.node(Op::Truncate, vt, &[whole]);
        let mut parts = vec![t.undef(vt); (to.lanes() / vt.lanes()) as usize];
        parts[0] = narrow;
        return Some(t.node(Op::ConcatVectors, to, &parts));
    }
    let stride = Some(t.width(x) / vt.element_bits()).filter(|_| !t.target.big_endian)?;
    let mask: Vec<i32> =
        (0..to.lanes()).map(|lane| if lane < vt.lanes() { (lane * stride) as i32 } else { -1 }).collect();
    let [first, second] = sources.map(|source| t.bitcast(to, source));
    Some(t.cx.shuffle(first, second, &mask))
}
