//! Comparisons in the forms that RISC-V's branches have.

use crate::build;
use crate::dag::{Cond, Op, Value};
use crate::machine::Context;

/// LLVM's `translateSetCCForBranch`: an equivalent test by `eq`, `ne`, `lt`, `ge`, `ult` or `uge`, against zero if
/// that is possible.
pub fn branch_form(cx: &mut Context, left: Value, right: Value, condition: Cond) -> (Value, Value, Cond) {
    let vt = cx.vt(left);
    let is_masked_test =
        condition.is_equality() && cx.is_int(right, 0) && cx.op(left) == Op::And && cx.has_one_use(left);
    let mask = cx.int_operand(left, 1).filter(|mask| is_masked_test && (mask.is_power_of_two() || mask.is_mask()));
    if let Some(mask) = mask.filter(|mask| !mask.fits_signed(12)) {
        // The mask is too large for `andi`. A shift drops the bits above it, and makes a single bit the sign.
        let by_sign = if condition == Cond::Eq { Cond::Ge } else { Cond::Lt };
        let shifted = build!(cx, vt, (Shl {cx.operand(left, 0)} {mask.leading_zeros()}));
        return (shifted, right, if mask.is_power_of_two() { by_sign } else { condition });
    }
    match condition {
        Cond::Gt if cx.is_int(right, -1) => (left, cx.constant(vt, 0), Cond::Ge),
        Cond::Lt if cx.is_int(right, 1) => (cx.constant(vt, 0), left, Cond::Ge),
        Cond::Gt | Cond::Le | Cond::Ugt | Cond::Ule => (right, left, condition.swapped()),
        _ => (left, right, condition),
    }
}
