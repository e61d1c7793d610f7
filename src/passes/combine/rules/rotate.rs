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
