//! Rotates and funnel shifts.

use crate::bits::Bits;
use crate::dag::{Op, Value};
use crate::machine::Context;
use crate::{build, rules};

rules! { pub static RULES;
    "MatchRotate" {
        "recognise-rotate" "(or|add (shl x #left) (srl x #right))"
        "The bits that leave at one end come in at the other: a rotate."
            => |cx, vt, width, x, left, right| {
            cx.require(
                "the amounts add up to the width",
                cx.int(left)?.amount().checked_add(cx.int(right)?.amount())? == width,
            )?;
            let leftwards = !cx.operations_are_legal() || cx.has_operation(Op::Rotl, vt);
            cx.require("a rotate is allowed at this stage", leftwards || cx.has_operation(Op::Rotr, vt))?;
            Some(if leftwards { build!(cx, vt, (Rotl x left)) } else { build!(cx, vt, (Rotr x right)) })
        };
        "recognise-funnel-shift" "legal:(or (shl high #left) (srl low #right))"
        "One value is shifted out at the top while the other comes in at the bottom: a funnel shift."
        => |cx, vt, width, high, low, left, right: u32| {
            cx.require("the amounts add up to the width", cx.int(left)?.amount().checked_add(right)? == width)?;
            cx.require_operation(Op::Fshl, vt)?;
            Some(build!(cx, vt, (Fshl high low left)))
        };
    }
    "MatchRotatePosNeg" {
        "recognise-variable-rotate" "scalar:legal:(or (shl x left) (srl x right))"
        "Whatever the amount is, the two shifts are by opposite amounts modulo the width: a rotate."
        => |cx, vt, width, x, left, right| {
            let leftwards = [(true, left, right), (false, right, left)].into_iter().find(|&(_, by, other)| are_opposite(cx, by, other, width));
            cx.require("one amount is the width less the other", leftwards.is_some())?;
            let ways = [(Op::Rotl, left), (Op::Rotr, right)];
            let (op, amount) = [0, 1].map(|index| ways[index ^ usize::from(leftwards.is_some_and(|found| !found.0))]).into_iter().find(|way| cx.has_operation(way.0, vt))?;
            Some(build!(cx, vt, (op x amount)))
        };
    }
    "MatchBSwapHWordLow" {
        "recognise-half-word-swap" "scalar:(or up down)"
        "The two low bytes change places and the rest is cleared, which a byte swap and a shift do."
        => |cx, vt, width, up, down| {
            (cx.operations_are_legal() && width >= 32 && cx.legality().is_legal_or_custom(Op::Bswap, vt)).then_some(())?;
            let x = moved_byte(cx, up, Op::Shl, 0xff00)?;
            cx.require("the other byte of the same value moves down", moved_byte(cx, down, Op::Srl, 0xff) == Some(x))?;
            Some(build!(cx, vt, (Srl (Bswap x) {width - 16})))
        };
    }
    "visitRotate" {
        "rotate-modulo" "(rotl|rotr|fshl|fshr ...)" "Only the amount modulo the width counts."
            => |cx, n, op, vt, width| {
            let mut operands = cx[n].operands.clone();
            let amount = operands.last_mut()?;
            let by = cx.int(*amount).filter(|by| by.amount() >= width)?;
            *amount = cx.constant_bits(cx.vt(*amount), by.urem(Bits::new(by.width(), width.into()))?);
            Some(cx.node(op, vt, &operands))
        };
        "rotate-twice" "(rotl|rotr inner@(rotl|rotr x #a) #b)" "Two rotates are one, by the net amount."
            => |cx, op, vt, width, inner: Op, x, a: u32, b: u32| {
            cx.require("both amounts are below the width", a.max(b) < width)?;
            Some(build!(cx, vt, (op x {(if inner == op { a } else { width - a } + b) % width})))
        };
    }
    "visitFunnelShift" {
        "funnel-by-zero" "(fshl|fshr high low 0)" "A funnel shift by zero gives one of its inputs."
            => |_cx, op, high, low| Some(if op == Op::Fshl { high } else { low });
        "funnel-with-zero" "(fshl|fshr high low #amount)" "One input is zero, so this is a plain shift of the other."
            => |cx, op, vt, width, high, low, amount: u32| {
            cx.require("the amount is between zero and the width", (1..width).contains(&amount))?;
            let left = if op == Op::Fshl { amount } else { width - amount };
            cx.require("one input is zero", is_blank(cx, high) || is_blank(cx, low))?;
            let (shift, input, by) =
                if is_blank(cx, high) { (Op::Srl, low, width - left) } else { (Op::Shl, high, left) };
            let by = cx.constant(vt, by.into());
            Some(build!(cx, vt, (shift input by)))
        };
    }
}

fn is_blank(cx: &Context, value: Value) -> bool {
    cx.is_undef(value) || cx.is_int(value, 0)
}

/// LLVM's `matchRotateSub`: whether `other` is the width less `by`, or, where masks keep both in range, its negation.
fn are_opposite(cx: &Context, by: Value, other: Value, width: u32) -> bool {
    let uncast = |value: Value| {
        if cx.op(value).is_extension() || cx.op(value) == Op::Truncate { cx.operand(value, 0) } else { value }
    };
    let unmasked = |value: Value| {
        cx.operands_of(Op::And, value)
            .filter(|&[_, mask]| width.is_power_of_two() && cx.is_int(mask, (width - 1).into()))
            .map(|[x, _]| uncast(x))
    };
    let (by, other) = (uncast(by), uncast(other));
    let Some([whole, subtracted]) = cx.operands_of(Op::Sub, unmasked(other).unwrap_or(other)) else { return false };
    let is_same = |amount: Value| uncast(subtracted) == amount && cx.width(amount) >= 8 && cx.width(subtracted) >= 8;
    match (cx.int(whole).map(|whole| whole.amount()), unmasked(other)) {
        (Some(whole), Some(_)) => whole.is_multiple_of(width) && (is_same(by) || unmasked(by).is_some_and(is_same)),
        (whole, _) => whole == Some(width) && is_same(by),
    }
}

/// `x`, if a value is `x` shifted by a byte and masked, before or after, so that only the bits of `kept` remain.
fn moved_byte(cx: &Context, value: Value, op: Op, kept: i64) -> Option<Value> {
    let private = |op: Op, value: Value, constant: i64| {
        cx.operands_of(op, value).filter(|&[_, c]| cx.is_int(c, constant) && cx.has_one_use(value)).map(|[x, _]| x)
    };
    if let Some(shifted) = private(Op::And, value, kept) {
        return private(op, shifted, 8);
    }
    let x = private(op, value, 8)?;
    let before = kept ^ 0xffff;
    private(Op::And, x, before).or((op == Op::Srl && cx.known_bits(x).max().fits_unsigned(16)).then_some(x))
}
