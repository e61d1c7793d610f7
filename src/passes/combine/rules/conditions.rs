//! An `and` or `or` of two comparisons becomes one comparison.

use super::xor::require_condition;
use crate::bits::Bits;
use crate::dag::{Cond, Op, Value, Vt};
use crate::machine::Context;
use crate::{build, rules};

rules! { pub static RULES;
    "foldLogicOfSetCCs" {
        "test-bits-of-both" "(and|or (setcc int:x #c cc) (setcc y #c cc))"
        "Both values are tested for all their bits, or for their sign, so they can be combined first and tested once."
            => |cx, op, vt, x, y, c: Bits, cc: Cond| {
            require_joinable(cx, vt, x, y)?;
            let join = match (op, cc, c.to_i64()?) {
                (Op::And, Cond::Eq, 0) | (Op::And, Cond::Gt, -1) | (Op::Or, Cond::Ne | Cond::Lt, 0) => Op::Or,
                (Op::And, Cond::Eq, -1) | (Op::And, Cond::Lt, 0) | (Op::Or, Cond::Ne | Cond::Gt, -1) => Op::And,
                _ => return None,
            };
            let both = build!(cx, cx.vt(x), (join x y));
            cx.queue(both);
            Some(build!(cx, vt, (SetCc both c cc)))
        };
        "neither-zero-nor-minus-one" "(and (setcc x 0 setne) (setcc x -1 setne))"
        "Adding 1 turns -1 and 0 into the two lowest unsigned numbers." => |cx, vt, x| {
            require_joinable(cx, vt, x, x).filter(|()| cx.width(x) > 1)?;
            Some(build!(cx, vt, (SetCc (Add:{cx.vt(x)} x 1) 2 {Cond::Uge})))
        };
        "both-equal" "(and|or (setcc! scalar:a b cc) (setcc! c d cc))"
        "Two pairs are equal exactly when neither xor has a bit set." => |cx, op, vt, a, b, c, d, cc: Cond| {
            require_joinable(cx, vt, a, c)?;
            cx.require(
                "it asks whether both are equal, or the opposite",
                cc == if op == Op::And { Cond::Eq } else { Cond::Ne },
            )?;
            cx.require("the target prefers bitwise logic", cx.target.combining.prefers_bitwise_conditions)?;
            Some(build!(cx, vt, (SetCc (Or:{cx.vt(a)} (Xor a b) (Xor c d)) 0 cc)))
        };
        "one-of-two-constants" "(and|or (setcc! x #a cc) (setcc! x #b cc))"
        "The two constants are a power of two apart, so one mask tests for both."
            => |cx, op, vt, x, a: Bits, b: Bits, cc: Cond| {
            require_joinable(cx, vt, x, x)?;
            cx.require(
                "it asks for either constant, or the opposite",
                cc == if op == Op::Or { Cond::Eq } else { Cond::Ne },
            )?;
            cx.require("their distance is a power of two", a.ult(b) && (b - a).is_power_of_two())?;
            cx.require("the target prefers bitwise logic", cx.target.combining.prefers_bitwise_conditions)?;
            Some(build!(cx, vt, (SetCc (And:{cx.vt(x)} (Sub x a) {!(b - a)}) 0 cc)))
        };
        "join-conditions" "(and|or (setcc a b first) (setcc c d second))"
        "Both compare the same two values, so one condition covers them."
            => |cx, op, vt, a, b, c, d, first: Cond, second: Cond| {
            let second = if (a, b) == (c, d) { second } else { ((a, b) == (d, c)).then(|| second.swapped())? };
            require_joinable(cx, vt, a, a)?;
            let joined = first.join(second, op == Op::And, cx.vt(a).is_integer())?;
            require_condition(cx, joined, cx.vt(a))?;
            cx.require_usable(Op::SetCc, cx.vt(a))?;
            Some(cx.setcc(vt, a, b, joined))
        };
    }
}

fn require_joinable(cx: &mut Context, vt: Vt, left: Value, right: Value) -> Option<()> {
    let is_boolean =
        (vt.element() == Vt::I1 && !cx.operations_are_legal()) || vt == cx.legality().setcc_type(cx.vt(left));
    cx.require("the comparisons have matching types", is_boolean && cx.vt(left) == cx.vt(right))
}
