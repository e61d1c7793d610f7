//! Rotations, funnel shifts and saturating shifts, as plain shifts.

use super::has;
use crate::bits::Bits;
use crate::build;
use crate::dag::{Cond, Op, Value};
use crate::machine::Context;

pub fn rotate(cx: &mut Context, op: Op, x: Value, amount: Value) -> Value {
    let (vt, width, count) = (cx.vt(x), cx.width(x), cx.vt(amount));
    let (reverse, main, other) =
        if op == Op::Rotl { (Op::Rotr, Op::Shl, Op::Srl) } else { (Op::Rotl, Op::Srl, Op::Shl) };
    if !width.is_power_of_two() {
        let amount = build!(cx, count, (URem amount width));
        return build!(cx, vt, (Or (main x amount) (other (other x 1) (Sub:count {width - 1} amount))));
    }
    let negated = cx.negate(amount);
    if has(cx, reverse, vt) {
        return build!(cx, vt, (reverse x negated));
    }
    build!(cx, vt, (Or (main x (And:count amount {width - 1})) (other x (And:count negated {width - 1}))))
}

/// Unless the amount is known not to be zero, one side shifts in two steps so that neither reaches the width.
pub fn funnel_shift(cx: &mut Context, op: Op, [high, low, amount]: [Value; 3]) -> Value {
    let (vt, width, count) = (cx.vt(high), cx.width(high), cx.vt(amount));
    if cx.int(amount).is_some_and(|amount| amount.low_u64() % u64::from(width) != 0) {
        let amount = build!(cx, count, (URem amount width));
        let rest = build!(cx, count, (Sub width amount));
        let (left, right) = if op == Op::Fshl { (amount, rest) } else { (rest, amount) };
        return build!(cx, vt, (Or (Shl high left) (Srl low right)));
    }
    let (amount, rest) = if width.is_power_of_two() {
        (build!(cx, count, (And amount {width - 1})), build!(cx, count, (And (Xor amount {-1}) {width - 1})))
    } else {
        let amount = build!(cx, count, (URem amount width));
        (amount, build!(cx, count, (Sub {width - 1} amount)))
    };
    if op == Op::Fshl {
        build!(cx, vt, (Or (Shl high amount) (Srl (Srl low 1) rest)))
    } else {
        build!(cx, vt, (Or (Shl (Shl high 1) rest) (Srl low amount)))
    }
}

/// The shift overflowed if shifting back does not restore the value.
pub fn saturating_shift(cx: &mut Context, op: Op, x: Value, amount: Value) -> Value {
    let (vt, width) = (cx.vt(x), cx.width(x));
    let shifted = build!(cx, vt, (Shl x amount));
    let restored = build!(cx, vt, ({if op == Op::SShlSat { Op::Sra } else { Op::Srl }} shifted amount));
    let limit = if op == Op::SShlSat {
        let is_negative = cx.compare(x, Cond::Lt, 0);
        build!(cx, vt, (Select is_negative {Bits::signed_min(width)} {Bits::signed_max(width)}))
    } else {
        cx.constant(vt, -1)
    };
    let overflowed = cx.compare(x, Cond::Ne, restored);
    cx.select(overflowed, limit, shifted)
}
