//! What x86 tells the combiner: its costs, and its own rules.

mod arithmetic;
mod carries;
mod choices;
mod flags;
mod known;
mod vectors;

use super::legalize::flags::may_fold_load;
use crate::bits::Bits;
use crate::dag::{Op, Value, Vt};
use crate::machine::{Combining, Context, Rule};

static RULES: &[&[Rule]] = &[flags::RULES, choices::RULES, carries::RULES, arithmetic::RULES, vectors::RULES];

pub(super) fn combining() -> Combining {
    Combining {
        rules: RULES,
        known_bits: known::known_bits,
        sign_bits: known::sign_bits,
        can_create_poison: known::can_create_poison,
        is_legal_add_immediate: fits_immediate,
        is_legal_compare_immediate: fits_immediate,
        is_legal_address_offset: fits_immediate,
        is_truncate_free: |from, to| from.is_scalar_integer() && to.is_scalar_integer() && from.bits() > to.bits(),
        is_zero_extend_free,
        is_narrowing_profitable: |from, to| (from, to) != (Vt::I32, Vt::I16),
        is_type_desirable,
        promoted_type,
        folds_global_offsets: true,
        divides_with_select: true,
        computes_selected_constants: true,
        has_bit_test: |_| true,
        prefers_bitwise_conditions: true,
        tests_range_by_extension: |vt, bits| matches!(vt, Vt::I16 | Vt::I32 | Vt::I64) && matches!(bits, 8 | 16 | 32),
        shrink_demanded_constant,
        ..Combining::DEFAULT
    }
}

fn fits_immediate(value: i64) -> bool {
    i32::try_from(value).is_ok()
}

/// Every 32-bit instruction clears the upper half of its register, and a load can extend at no cost.
fn is_zero_extend_free(cx: &Context, value: Option<Value>, from: Vt, to: Vt) -> bool {
    let is_load = value.is_some_and(|value| cx.op(value) == Op::Load);
    (from, to) == (Vt::I32, Vt::I64)
        || (is_load && matches!(from, Vt::I8 | Vt::I16 | Vt::I32) && to.is_scalar_integer())
}

/// A 16-bit instruction needs a prefix, and an 8-bit multiplication or shift cannot become an LEA.
fn is_type_desirable(op: Op, vt: Vt) -> bool {
    match vt {
        Vt::I8 => !matches!(op, Op::Mul | Op::Shl),
        Vt::I16 => {
            !(matches!(op, Op::Load | Op::Add | Op::Sub | Op::Mul)
                || op.is_extension()
                || op.is_shift()
                || op.is_logic())
        }
        _ => true,
    }
}

/// A narrow operation is better done in 32 bits, unless that would keep a load from being folded into it.
fn promoted_type(cx: &Context, value: Value) -> Option<Vt> {
    let (op, vt, [a, b]) = (cx.op(value), cx.vt(value), cx.operands(value));
    let is_constant = |operand: Value| cx.any_int(operand).is_some();
    (vt == Vt::I16 || (op == Op::Mul && is_constant(b))).then_some(())?;
    let is_stored_back = |load: Value| {
        let is_such_store = |user| cx.op(user) == Op::Store && cx.address(user) == cx.address(load);
        op != Op::Mul && cx.has_one_use(value) && cx.users(value).all(is_such_store)
    };
    let commutes = op.is_commutative();
    let folds_first = may_fold_load(cx, a) && ((commutes && !is_constant(b)) || is_stored_back(a));
    let folds_second = !op.is_shift() && may_fold_load(cx, b) && (!commutes || !is_constant(a) || is_stored_back(b));
    (!folds_first && !folds_second).then_some(Vt::I32)
}

/// Prefers a mask that a zero-extending move can stand for.
fn shrink_demanded_constant(cx: &Context, logic: Value, demanded: Bits) -> Option<Bits> {
    let mask = cx.any_int(cx.operand(logic, 1)).filter(|&mask| cx.op(logic) == Op::And && mask.intersects(demanded))?;
    let extension =
        Bits::low(mask.width(), (mask & demanded).active_bits().max(8).next_power_of_two().min(mask.width()));
    extension.is_subset_of(mask | !demanded).then_some(extension)
}
