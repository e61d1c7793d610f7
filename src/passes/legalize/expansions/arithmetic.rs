//! Minimum, maximum, distance, overflow and saturation, from additions and comparisons.

use crate::bits::Bits;
use crate::build;
use crate::dag::{Cond, Op, Value, Vt};
use crate::machine::Context;

pub fn absolute(cx: &mut Context, x: Value) -> Value {
    let (vt, x) = (cx.vt(x), cx.freeze(x));
    let sign = build!(cx, vt, (Sra x {vt.bits() - 1}));
    build!(cx, vt, (Sub (Xor x sign) sign))
}

pub fn distance(cx: &mut Context, op: Op, a: Value, b: Value) -> Value {
    let (vt, [a, b]) = (cx.vt(a), [a, b].map(|value| cx.freeze(value)));
    let cannot_overflow = match op {
        Op::AbdS => cx.sign_bits(a) > 1 && cx.sign_bits(b) > 1,
        _ => cx.is_non_negative(a) && cx.is_non_negative(b),
    };
    if cannot_overflow {
        return build!(cx, vt, (Abs (Sub a b)));
    }
    let is_greater = cx.compare(a, if op == Op::AbdS { Cond::Gt } else { Cond::Ugt }, b);
    let backwards = build!(cx, vt, (Sub b a));
    build!(cx, vt, (Select is_greater (Sub a b) backwards))
}

/// The shared bits, and half of those that differ.
pub fn average(cx: &mut Context, op: Op, a: Value, b: Value) -> Value {
    let (vt, [a, b]) = (cx.vt(a), [a, b].map(|value| cx.freeze(value)));
    let halve = if matches!(op, Op::AvgFloorS | Op::AvgCeilS) { Op::Sra } else { Op::Srl };
    let (combine, base) =
        if matches!(op, Op::AvgFloorS | Op::AvgFloorU) { (Op::Add, Op::And) } else { (Op::Sub, Op::Or) };
    build!(cx, vt, (combine (base a b) (halve (Xor a b) 1)))
}

/// The comparison under which a minimum or maximum is its first operand.
pub fn prefers_first(op: Op) -> Cond {
    match op {
        Op::SMax => Cond::Gt,
        Op::SMin => Cond::Lt,
        Op::UMax => Cond::Ugt,
        _ => Cond::Ult,
    }
}

pub fn extremum(cx: &mut Context, op: Op, a: Value, b: Value) -> Value {
    let is_first = cx.compare(a, prefers_first(op), b);
    cx.select(is_first, a, b)
}

pub fn three_way(cx: &mut Context, op: Op, vt: Vt, a: Value, b: Value) -> Value {
    let less = if op == Op::SCmp { Cond::Lt } else { Cond::Ult };
    let [is_less, is_greater] = [less, less.swapped()].map(|condition| cx.compare(a, condition, b));
    // One bit cannot hold three answers.
    let wide = if cx.vt(is_less) == Vt::I1 { vt } else { cx.vt(is_less) };
    let [is_less, is_greater] = [is_less, is_greater].map(|bit| cx.resize(Op::ZeroExtend, wide, bit));
    let difference = build!(cx, wide, (Sub is_greater is_less));
    cx.resize(Op::SignExtend, vt, difference)
}

/// The operation whose overflow or saturation `op` is about.
pub fn wrapping(op: Op) -> Op {
    if matches!(op, Op::UAddO | Op::SAddO | Op::UAddSat | Op::SAddSat) { Op::Add } else { Op::Sub }
}

/// The result and overflow bit of `uaddo`, `usubo`, `saddo` or `ssubo`.
pub fn with_overflow(cx: &mut Context, n: Value) -> [Value; 2] {
    let (op, [a, b]) = (cx.op(n), cx.operands(n));
    let result = build!(cx, cx.vt(a), ({wrapping(op)} a b));
    let overflow = match op {
        Op::UAddO if cx.is_int(b, 1) => cx.compare(result, Cond::Eq, 0),
        Op::UAddO if cx.is_int(b, -1) => cx.compare(a, Cond::Ne, 0),
        Op::UAddO => cx.compare(result, Cond::Ult, a),
        Op::USubO => cx.compare(result, Cond::Ugt, a),
        _ => {
            let shrank = cx.compare(result, Cond::Lt, a);
            let should_shrink = cx.compare(b, if op == Op::SAddO { Cond::Lt } else { Cond::Gt }, 0);
            build!(cx, cx.vt(shrank), (Xor should_shrink shrank))
        }
    };
    [result, cx.resize(Op::ZeroExtend, cx.vt(n.result(1)), overflow)]
}

pub fn saturating(cx: &mut Context, op: Op, a: Value, b: Value) -> Value {
    let (vt, width) = (cx.vt(a), cx.width(a));
    let checked = match op {
        Op::UAddSat => Op::UAddO,
        Op::USubSat => Op::USubO,
        Op::SAddSat => Op::SAddO,
        _ => Op::SSubO,
    };
    let result = cx.multi(checked, &[vt, cx.legality().setcc_type(vt)], &[a, b]);
    let limit = match op {
        Op::UAddSat => cx.constant(vt, -1),
        Op::USubSat => cx.constant(vt, 0),
        _ => {
            // One known sign tells which way the result can overflow.
            let (left, right) = (cx.known_bits(a), cx.known_bits(b));
            let (raises, lowers) = (right.is_non_negative(), right.is_negative());
            let (raises, lowers) = if op == Op::SAddSat { (raises, lowers) } else { (lowers, raises) };
            if left.is_non_negative() || raises {
                cx.constant_bits(vt, Bits::signed_max(width))
            } else if left.is_negative() || lowers {
                cx.constant_bits(vt, Bits::signed_min(width))
            } else {
                build!(cx, vt, (Xor (Sra result {width - 1}) {Bits::signed_min(width)}))
            }
        }
    };
    cx.select(result.result(1), limit, result)
}
