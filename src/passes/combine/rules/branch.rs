//! Conditional branches.

use super::xor::{inverted, require_condition};
use crate::dag::{Cond, Op, Value, Vt};
use crate::machine::{Context, KnownBits};
use crate::passes::combine::setcc::simplified_inside;
use crate::{build, rules};

rules! { pub static RULES;
    "visitBRCOND" {
        "branch-on-frozen" "(brcond chain (freeze! condition) target)"
        "A branch on poison goes either way here, just as a branch on its frozen value would."
            => "(brcond chain condition target)";
        "branch-on-frozen-operand" "(brcond chain compare@(setcc! (freeze! x) #c cc) target)"
        "The comparison can go either way, so a branch on it needs no freeze."
            => |cx, chain, compare, x, c, cc: Cond, target| {
            let unknown = KnownBits::unknown(cx.width(x));
            cx.require("the outcome is not fixed", unknown.compare(cc, cx.known_bits(c)).is_none())?;
            Some(build!(cx, Vt::Chain, (BrCond chain (SetCc:{cx.vt(compare)} x c cc) target)))
        };
        "branch-compares" "(brcond chain (setcc a b cc) target)"
        "The target has a branch that compares, so the setcc moves into it." => |cx, chain, a, b, cc, target| {
            cx.require("the target has br_cc for this type", cx.legality().is_legal_or_custom(Op::BrCc, cx.vt(a)))?;
            Some(build!(cx, Vt::Chain, (BrCc chain cc a b target)))
        };
    }
    "visitBR_CC" {
        "simplify-branch-comparison" "(br_cc chain cc a b target)"
        "The rules for a setcc simplify the comparison inside the branch." => |cx, n, chain, cc, a, b, target| {
            let simpler = simplified_inside(cx, n, [a, b, cc])?;
            let [a, b, cc] = cx.operands_of(Op::SetCc, simpler)?;
            Some(build!(cx, Vt::Chain, (BrCc chain cc a b target)))
        };
    }
    "rebuildSetCC" {
        "branch-on-comparison" "(brcond chain one:condition target)"
        "The condition is rewritten as one comparison, which a branch instruction can make itself."
            => |cx, chain, condition, target| {
            let compare = as_comparison(cx, condition)?;
            Some(build!(cx, Vt::Chain, (BrCond chain compare target)))
        };
    }
}

pub fn feeds_branch(cx: &Context, value: Value) -> bool {
    cx.use_count(value) == 1 && cx.users(value).all(|user| cx.op(user) == Op::BrCond)
}

/// LLVM's `rebuildSetCC`: a condition that is a shifted bit or an xor, as a comparison.
pub fn as_comparison(cx: &mut Context, condition: Value) -> Option<Value> {
    let vt = cx.vt(condition);
    let shift = cx.operands_of(Op::Truncate, condition).map_or(condition, |[wide]| wide);
    if let Some([masked, amount]) =
        cx.operands_of(Op::Srl, shift).filter(|_| shift == condition || cx.has_one_use(shift))
    {
        let bit = cx.int_operand(masked, 1).filter(|_| cx.op(masked) == Op::And)?.exact_log2()?;
        cx.require("the shift brings down the one bit of a mask", cx.is_int(amount, bit.into()))?;
        return Some(build!(cx, cx.legality().setcc_type(cx.vt(masked)), (SetCc masked 0 {Cond::Ne})));
    }
    let [a, b] = cx.operands_of(Op::Xor, condition)?;
    if cx.is_int(b, 1) && cx.op(a) == Op::SetCc {
        return inverted(cx, a);
    }
    // What the rules for xor can simplify is left to them.
    let is_settled = !(cx.is_constant(a) || (cx.is_int(b, 1) && absorbs_flip(cx, a)));
    (is_settled && cx.op(a) != Op::SetCc && cx.op(b) != Op::SetCc).then_some(())?;
    let inner = cx.operands_of(Op::Xor, a).filter(|_| vt == Vt::I1 && cx.is_int(b, 1) && cx.has_one_use(a));
    let ([a, b], test) = inner.map_or(([a, b], Cond::Ne), |inner| (inner, Cond::Eq));
    if test == Cond::Eq && cx.is_int(b, 1) {
        return Some(a);
    }
    require_condition(cx, test, vt)?;
    Some(cx.setcc(if cx.types_are_legal() { cx.legality().setcc_type(vt) } else { vt }, a, b, test))
}

fn absorbs_flip(cx: &Context, logic: Value) -> bool {
    let is_private_comparison = |&operand: &Value| cx.op(operand) == Op::SetCc && cx.has_one_use(operand);
    cx.has_one_use(logic)
        && ((cx.vt(logic) == Vt::I1 && matches!(cx.op(logic), Op::And | Op::Or)) || cx.op(logic) == Op::ZeroExtend)
        && cx[logic].operands.iter().any(is_private_comparison)
}
