//! Left shifts, and what all shifts by a constant share.

use crate::bits::Bits;
use crate::dag::{Flags, Op, Value};
use crate::machine::Context;
use crate::{build, rules};

rules! { pub static RULES;
    "distributeTruncateThroughAnd" {
        "narrow-amount-mask" "(shl|srl|sra|rotl|rotr x legal:amount@(truncate! (and! y #mask)))"
        "The amount is masked after its truncation instead of before, where selection can see the mask."
            => |cx, op, vt, x, amount, y, mask| {
            Some(build!(cx, vt, (op x (And:{cx.vt(amount)} (Truncate y) (Truncate mask)))))
        };
    }
    "visitSHL" {
        "shift-left-twice" "(shl (shl x #a) #b)" "Two shifts are one, by the sum of the amounts."
            => |cx, x, a: u32, b: u32| Some(shift_or_zero(cx, Op::Shl, x, a + b));
        "shift-left-around-extension" "(shl extension@(zero_extend|sign_extend|any_extend (shl x #a)) #b)"
        "The outer shift pushes out all that the extension adds, so the two shifts are one."
            => |cx, vt, width, extension: Op, x, a: u32, b: u32| {
            cx.require("the new bits are all shifted out", b >= width - cx.width(x))?;
            let wide = build!(cx, vt, (extension x));
            Some(shift_or_zero(cx, Op::Shl, wide, a + b))
        };
        "shift-back-before-extension" "(shl (zero_extend! inner@(srl _ #a)) #b)"
        "The shift back loses nothing in the narrow type, so it goes there, next to its opposite."
            => |cx, vt, inner, a, b: u32| {
            cx.require("the amounts are equal", cx.int(a)?.amount() == b)?;
            let back = build!(cx, cx.vt(inner), (Shl inner a));
            cx.queue(back);
            Some(build!(cx, vt, (ZeroExtend back)))
        };
        "shift-after-exact-shift" "(shl inner@(srl|sra x #right) #left)"
        "The right shift promises to lose nothing, so only the net shift counts."
            => |cx, vt, inner, x, right: u32, left: u32| {
            cx.require("the right shift is exact", cx.has_flag(inner, Flags::EXACT))?;
            Some(build!(cx, vt, ({if left >= right { Op::Shl } else { cx.op(inner) }} x {left.abs_diff(right)})))
        };
        "shift-right-then-left" "(shl inner@(srl x #right) #left)" "Two opposite shifts are one net shift and a mask."
            => |cx, n, width, inner, x, right: u32, left: u32| {
            shift_and_mask(cx, n, inner, x, (left, right), (Bits::ones(width) >> right) << left)
        };
        "shift-down-and-back" "(shl (sra x #amount) #amount)" "Shifting right and back again clears the low bits."
            => |cx, vt, width, x, amount: u32| Some(build!(cx, vt, (And x {Bits::ones(width) << amount})));
        "shift-into-sum" "(shl sum@(add|or x #c) #amount)"
        "The shift is applied to both operands, which moves the constant outwards."
            => |cx, n, vt, sum, x, c: Bits, amount| {
            require_commuting(cx, n)?;
            let (flags, shifted) = (cx.flags(sum) & Flags::DISJOINT, build!(cx, vt, (Shl x amount)));
            cx.queue(shifted);
            Some(build!(cx, vt, ({cx.op(sum)}[flags] shifted {c << cx.int(amount)?.amount()})))
        };
        "shift-into-extended-sum" "(shl (sign_extend sum@(add x #c)) #amount)"
        "The sum cannot wrap, so its constant can be extended, shifted and added last."
            => |cx, n, vt, sum, x, c, amount| {
            cx.require("the sum promises not to wrap", cx.has_flag(sum, Flags::NSW))?;
            require_commuting(cx, n)?;
            Some(build!(cx, vt, (Add (Shl (SignExtend x) amount) (Shl (SignExtend c) amount))))
        };
        "shift-product" "(shl (mul! x #c) #amount)" "The shift can be applied to the constant instead."
            => |cx, vt, x, c: Bits, amount: u32| Some(build!(cx, vt, (Mul x {c << amount})));
    }
    "visitShiftByConstant" {
        "shift-left-into-logic" "(shl (and|or|xor! ...) #amount)"
        "The shift is applied to both operands of the logic, where it can join another."
            => |cx, n| shift_into_logic(cx, n);
    }
}

fn require_commuting(cx: &mut Context, shift: Value) -> Option<()> {
    cx.require("the target finds it no dearer", (cx.target.combining.commutes_with_shift)(cx, shift.node))
}

/// A logical shift by an amount that may be the width or more.
pub fn shift_or_zero(cx: &mut Context, op: Op, x: Value, amount: u32) -> Value {
    if amount < cx.width(x) { build!(cx, cx.vt(x), (op x amount)) } else { cx.constant(cx.vt(x), 0) }
}

pub fn shift_and_mask(
    cx: &mut Context,
    outer: Value,
    inner: Value,
    x: Value,
    by: (u32, u32),
    mask: Bits,
) -> Option<Value> {
    let (left, right) = by;
    let is_private = cx.has_one_use(inner) || cx.operand(inner, 1) == cx.operand(outer, 1);
    cx.require("no extra shift is left behind", is_private && left.max(right) < mask.width())?;
    Some(build!(cx, cx.vt(x), (And ({if left > right { Op::Shl } else { Op::Srl }} x {left.abs_diff(right)}) mask)))
}

pub fn shift_into_logic(cx: &mut Context, shift: Value) -> Option<Value> {
    let (op, vt, [logic, amount]) = (cx.op(shift), cx.vt(shift), cx.operands(shift));
    let (logic_op, [a, b], by) = (cx.op(logic), cx.operands(logic), cx.shift_amount(shift)?);
    cx.require("the logic is not a complement", cx.complemented(logic).is_none())?;
    require_commuting(cx, shift)?;
    let joint = |one: Value| cx.shift_amount(one).map(|first| first + by).filter(|&sum| sum < vt.bits());
    let can_join = |&(one, _): &(Value, Value)| cx.op(one) == op && cx.has_one_use(one) && joint(one).is_some();
    if let Some((inner, other)) = [(a, b), (b, a)].into_iter().find(can_join) {
        let (x, sum) = (cx.operand(inner, 0), joint(inner)?);
        return Some(build!(cx, vt, (logic_op[cx.flags(logic)] (op x sum) (op other amount))));
    }
    let is_shift = cx.op(a).is_shift() && cx.int_operand(a, 1).is_some();
    let is_shared_input = matches!(cx.op(a), Op::CopyFromReg | Op::Select) && cx.use_count(shift) != 1;
    cx.require(
        "the other operand is a constant, and something is gained",
        cx.int(b).is_some() && (is_shift || is_shared_input),
    )?;
    Some(build!(cx, vt, (logic_op (op a amount) (op b amount))))
}
