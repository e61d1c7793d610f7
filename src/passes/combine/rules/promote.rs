//! Operations in a type that the target has but dislikes. They are tried last, and only once operations are legal.

use super::super::memory::reload;
use crate::dag::{Extension, Op, Value, Vt};
use crate::machine::Context;
use crate::{build, rules};

rules! { pub static RULES;
    "PromoteIntBinOp" {
        "promote-operation" "scalar:(add|sub|mul|and|or|xor ...)"
        "The target does this better in {0}. Only the low bits are kept, so the operands' new bits may be anything."
        => |cx, n, op, vt| {
            let (wide, operands) = (promoted_type(cx, n)?, cx.operands::<2>(n));
            let [a, b] = operands.map(|operand| promoted(cx, operand, wide));
            let result = build!(cx, vt, (Truncate (op:wide a b)));
            cx.combine_to(n, &[result]);
            for (narrow, wide) in operands.into_iter().zip([a, b]) {
                replace_load(cx, narrow, wide);
            }
            Some(n)
        };
    }
    "PromoteIntShiftOp" {
        "promote-shift" "scalar:(shl|srl|sra x amount)"
        "The target does this better in {0}. For a right shift, the value is first extended as the shift would fill it."
        => |cx, n, op, vt, x, amount| {
            let wide = promoted_type(cx, n)?;
            let any = promoted(cx, x, wide);
            let extended = match op {
                Op::Srl => cx.zero_extend_in_reg(any, vt.bits()),
                Op::Sra => build!(cx, wide, (SignExtendInReg any vt)),
                _ => any,
            };
            cx.queue(any);
            let result = build!(cx, vt, (Truncate (op:wide extended amount)));
            cx.combine_to(n, &[result]);
            replace_load(cx, x, any);
            Some(n)
        };
    }
}

fn promoted_type(cx: &mut Context, value: Value) -> Option<Vt> {
    (cx.operations_are_legal() && !cx.is_desirable(cx.op(value), cx.vt(value))).then_some(())?;
    let wide = (cx.target.combining.promoted_type)(cx, value);
    cx.require("a wider type loses no chance to fold a load", wide.is_some())?;
    cx.mention(wide?);
    wide
}

/// LLVM's `PromoteOperand`.
fn promoted(cx: &mut Context, value: Value, wide: Vt) -> Value {
    match cx.loaded(value).map(|access| access.extension) {
        Some(Extension::None) => reload(cx, value, Extension::Any, wide),
        Some(extension) => reload(cx, value, extension, wide),
        None => cx.node(if cx.any_int(value).is_some() { Op::SignExtend } else { Op::AnyExtend }, wide, &[value]),
    }
}

/// If `narrow` is a load that still has users, they move to the wide load that was made of it.
fn replace_load(cx: &mut Context, narrow: Value, wide: Value) {
    if cx.op(narrow) == Op::Load && cx.is_live(narrow) && !cx.is_unused(narrow) {
        let wide = cx.current(wide);
        let truncated = cx.node(Op::Truncate, cx.vt(narrow), &[wide]);
        cx.queue(narrow);
        cx.combine_to_quietly(narrow, &[truncated, wide.result(1)]);
        cx.queue(truncated);
    }
}
