//! Truncation.

use crate::dag::{Op, Value};
use crate::machine::Context;
use crate::passes::combine::memory::narrow::reduce_load_width;
use crate::passes::combine::memory::reload;
use crate::{build, rules};

rules! { pub static RULES;
    "visitTRUNCATE" {
        "truncate-cast" "(truncate inner@(truncate|sign_extend|zero_extend|any_extend x))"
        "The two casts together are at most one." => |cx, vt, inner: Op, x| Some(cx.resize(inner, vt, x));
        "truncate-extended-register" "(truncate (sign_extend_inreg! x narrow))"
        "The extension can follow the truncation."
            => |cx, vt, width, x, narrow| {
            cx.require("the extension starts below the new width", cx.named_type(narrow)?.element_bits() < width)?;
            Some(build!(cx, vt, (SignExtendInReg (Truncate x) narrow)))
        };
        "truncate-select" "(truncate (select! condition a b))" "The truncation is free, so the select can be narrow."
            => |cx, n, vt, condition, a, b| {
            let is_free = (cx.target.combining.is_truncate_free)(cx.vt(a), vt);
            cx.require("the truncation is free", is_free && !cx.operations_are_legal() && !awaits_extension(cx, n))?;
            Some(build!(cx, vt, (Select condition (Truncate a) (Truncate b))))
        };
        "truncate-left-shift" "legal:(truncate (shl! x amount))"
        "A left shift gives the same low bits in the narrow type."
            => |cx, n, vt, width, x, amount| {
            let is_small = cx.known_bits(amount).max().active_bits() <= width.ilog2();
            cx.require("the target likes the narrow shift", cx.is_desirable(Op::Shl, vt))?;
            cx.require("the amount is below the narrow width", is_small && !awaits_extension(cx, n))?;
            let amount = cx.resize(Op::ZeroExtend, cx.shift_amount_type(vt), amount);
            Some(build!(cx, vt, (Shl (Truncate x) amount)))
        };
    }
}

rules! { pub static LATE;
    "reduceLoadWidth" {
        "narrow-truncated-load" "(truncate _)" "Only some bytes of the load are kept, so only they are loaded."
            => |cx, n, vt| (cx.may_choose(cx.op(cx.operand(n, 0)), vt) && !awaits_extension(cx, n)).then(|| reduce_load_width(cx, n))?;
    }
    "visitTRUNCATE" {
        "truncate-extending-load" "(truncate load@(load! ...))" "The load need only extend as far as the narrow type."
            => |cx, n, vt, load| {
            let old = cx.loaded(load).filter(|_| cx.may_choose(Op::Load, vt) && !awaits_extension(cx, n))?.clone();
            cx.require("the load is simple, and narrower still", old.is_simple() && old.vt.bits() < vt.bits())?;
            let narrow = reload(cx, load, old.extension, vt);
            cx.dag.replace_value(load.result(1), narrow.result(1));
            Some(narrow)
        };
        "truncate-operation" "(truncate inner@(add|sub|mul|and|or|xor! a b))"
        "The low bits need only the operands' low bits, and the constant is narrowed for free."
            => |cx, n, vt, inner: Op, a, b| {
            cx.require("an operand is a constant", cx.int(a).is_some() || cx.int(b).is_some())?;
            (!cx.operations_are_legal() && !awaits_extension(cx, n)).then_some(())?;
            Some(build!(cx, vt, (inner (Truncate a) (Truncate b))))
        };
    }
}

/// A truncation that is only extended again is left alone, so that the extension can remove both.
pub fn awaits_extension(cx: &Context, truncation: Value) -> bool {
    cx.use_count(truncation) == 1 && cx.users(truncation).all(|user| cx.op(user) == Op::AnyExtend)
}
