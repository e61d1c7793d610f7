//! Vectors of `i1`, on a target that keeps them in a legal vector with as many lanes. Only each lane's low bit counts.

use super::super::expansions::{lane, sources};
use super::Types;
use crate::dag::{Op, Value, Vt};
use crate::machine::TypeAction;
use crate::{build, handlers};

handlers! { pub(super) static RESULTS: Types;
    "promote-mask-comparison" "PromoteIntRes_SETCC" [SetCc]
    "A comparison of vectors fills each lane with ones or zeros, so the {1} is made at its operands' width and fitted to {2}."
    => |t, n, _, _, []| is_mask(t, n).then(|| spread(t, n, t.to, 0))?;
    "promote-mask-lanes" "PromoteIntRes_BUILD_VECTOR" [BuildVector]
    "No register holds {1}, so each lane is widened, to make {2}."
    => |t, n, op, _, []| {
        let (lanes, to) = (is_mask(t, n).then(|| t[n].operands.clone())?, t.to);
        let widen = |lane: Value| if t.is_constant(lane) { build!(t, to.element(), (SignExtend (Truncate:{Vt::I1} lane))) } else { t.cx.resize(Op::AnyExtend, to.element(), lane) };
        let lanes: Vec<Value> = lanes.into_iter().map(widen).collect();
        t.node(op, to, &lanes)
    };
    "promote-mask-operation" "PromoteIntRes_SimpleIntBinOp" [And Or Xor Freeze Select Truncate]
    "No register holds {1}, so {0} is done on {2}, in whose lanes only the low bit counts."
    => |t, n, op, _, []| {
        let (operands, to) = (is_mask(t, n).then(|| t[n].operands.clone())?, t.to);
        let operands: Vec<Value> = operands.into_iter().map(|x| if is_mask(t, x) { t.get(x) } else { x }).collect();
        if op == Op::Truncate { t.cx.resize(Op::AnyExtend, to, operands[0]) } else { t.node(op, to, &operands) }
    };
    "promote-mask-shuffle" "PromoteIntRes_VECTOR_SHUFFLE" [VectorShuffle]
    "No register holds {1}, so the lanes of {2} are shuffled."
    => |t, n, _, _, [a, b]| {
        let crate::dag::Detail::Shuffle(mask) = is_mask(t, n).then(|| t[n].detail.clone())? else { return None };
        t.cx.shuffle(t.get(a), t.get(b), &mask)
    };
    "promote-mask-by-lanes" "PromoteIntRes_BITCAST" [Bitcast InsertVectorElt ConcatVectors ExtractSubvector InsertSubvector]
    "The lanes of the {1} are worked out one by one. That is right, though LLVM often finds a way with whole vectors."
    => |t, n, op, vt, [x]| {
        is_mask(t, n).then_some(())?;
        let moved = if matches!(op, Op::Bitcast | Op::InsertVectorElt) { Vec::new() } else { sources(t, n)? };
        let one = |index: u32| match op {
            Op::Bitcast => build!(t, Vt::I1, (Truncate (Srl:{Vt::Int(vt.bits())} {t.as_integer(x)} index))),
            Op::InsertVectorElt => {
                let [_, new, at] = t.operands(n);
                build!(t, Vt::I1, (Select (SetCc at index {crate::dag::Cond::Eq}) (Truncate new) {lane(t, x, index)}))
            }
            _ => match moved[index as usize] {
                Some((vector, index)) => lane(t, vector, index),
                None => t.undef(Vt::I1),
            },
        };
        let lanes: Vec<Value> = (0..vt.lanes()).map(one).collect();
        let vector = t.node(Op::BuildVector, vt, &lanes);
        t.rewrite(n, vector)
    };
}

handlers! { pub(super) static USERS: Types;
    "extend-promoted-mask" "PromoteIntOp_SIGN_EXTEND" [SignExtend ZeroExtend AnyExtend]
    "The mask is in a wider vector already. Its lanes are filled with their low bit and fitted to the result."
    => |t, n, op, vt, [x]| {
        let filled = is_mask(t, x).then(|| spread(t, x, vt, 0))?;
        let extended = if op == Op::ZeroExtend { build!(t, vt, (Srl filled {vt.element_bits() - 1})) } else { filled };
        t.rewrite(n, extended)
    };
    "select-by-promoted-mask" "WidenVSELECTMask" [VSelect]
    "The mask gets lanes as wide as those that it chooses between, each all ones or all zeros."
    => |t, n, op, vt, [mask, yes, no]| {
        let chosen = match vt.element() {
            _ if !is_mask(t, mask) => return None,
            Vt::I1 => build!(t, vt, (Or (And mask yes) (And {t.not(mask)} no))),
            _ => build!(t, vt, (op {spread(t, mask, vt.to_integer(), 0)} yes no)),
        };
        t.rewrite(n, chosen)
    };
}

handlers! { pub(super) static OPERANDS: Types;
    "promoted-mask-lane" "PromoteIntOp_EXTRACT_VECTOR_ELT" [ExtractVectorElt]
    "The lane is taken from the {2} that holds the {1}."
    => |t, _, op, vt, [mask, index]| {
        let lane = is_mask(t, mask).then(|| build!(t, t.to.element(), (op {t.get(mask)} index)))?;
        t.cx.resize(Op::AnyExtend, vt, lane)
    };
}

fn is_mask(t: &Types, value: Value) -> bool {
    t.vt(value).is_vector() && t.action(value) == TypeAction::Promote
}

/// A mask as a vector of type `to` whose lanes are all ones or all zeros. Comparisons are made again at their own
/// width, so that they need not be narrowed only to be widened.
fn spread(t: &mut Types, mask: Value, to: Vt, depth: u32) -> Value {
    let filled = match t.op(mask) {
        Op::SetCc => {
            let [a, b, condition] = t.operands(mask);
            let [a, b] = [a, b].map(|x| if is_mask(t, x) { spread(t, x, t.vt(t.get(x)), depth + 1) } else { x });
            build!(t, t.vt(a).to_integer(), (SetCc[t.flags(mask)] a b condition))
        }
        op if op.is_logic() && depth < 2 => {
            let operands = t.operands::<2>(mask).map(|x| spread(t, x, to, depth + 1));
            t.node(op, to, &operands)
        }
        _ => {
            let wide = t.get(mask);
            let amount = if t.sign_bits(wide) == t.width(wide) { 0 } else { t.width(wide) - 1 };
            build!(t, t.vt(wide), (Sra (Shl wide amount) amount))
        }
    };
    t.cx.resize(Op::SignExtend, to, filled)
}
