//! What RISC-V tells the combiner: its costs, and its own rules.

mod arithmetic;
mod conditions;
mod known;

use super::constants::cost as constant_cost;
use crate::bits::Bits;
use crate::dag::{Extension, NodeId, Op, Value, Vt};
use crate::machine::{Combining, Context, Rule};

static RULES: &[&[Rule]] = &[arithmetic::RULES, conditions::RULES];

pub(super) fn combining(word: Vt) -> Combining {
    Combining {
        rules: RULES,
        uses_ir_alias_analysis: true,
        known_bits: known::known_bits,
        sign_bits: known::sign_bits,
        can_create_poison: known::can_create_poison,
        is_legal_add_immediate: fits_immediate,
        is_legal_compare_immediate: fits_immediate,
        is_legal_address_offset: fits_immediate,
        is_truncate_free: |from, to| (from, to) == (Vt::I64, Vt::I32),
        computes_selected_constants: true,
        prefers_select_sequences: false,
        has_bit_test: |bit| bit <= 10,
        prefers_bitwise_conditions: true,
        tests_range_by_extension: |vt, bits| matches!(vt, Vt::I32 | Vt::I64) && bits == 32,
        spreads_tested_bit: |_, _| true,
        is_zero_extend_free,
        is_sign_extend_cheaper: if word == Vt::I64 {
            |from, to| (from, to) == (Vt::I32, Vt::I64)
        } else {
            |_, _| false
        },
        commutes_with_shift,
        decomposes_multiply,
        distributes_multiply,
        shrink_demanded_constant,
        ..Combining::DEFAULT
    }
}

fn fits_immediate(value: i64) -> bool {
    (-2048..2048).contains(&value)
}

/// Byte and halfword loads zero-extend at no cost.
fn is_zero_extend_free(cx: &Context, value: Option<Value>, _: Vt, _: Vt) -> bool {
    value.and_then(|value| cx.loaded(value)).is_some_and(|load| {
        matches!(load.vt, Vt::I8 | Vt::I16) && matches!(load.extension, Extension::None | Extension::Zero)
    })
}

/// A shared sum may be duplicated if its other users are accesses, which absorb its constant anyway.
fn commutes_with_shift(cx: &Context, shift: NodeId) -> bool {
    let is_absorbed = |sum: Value, except: NodeId| {
        cx.users(sum).all(|user| user == except || matches!(cx.op(user), Op::Select | Op::Load | Op::Store))
    };
    let inner = cx.operand(shift, 0);
    if cx.op(inner) == Op::Add && cx.use_count(inner) > 1 {
        return is_absorbed(inner, shift);
    }
    let constants = cx.int_operand(inner, 1).zip(cx.int_operand(shift, 1));
    if let Some((before, amount)) = constants.filter(|_| matches!(cx.op(inner), Op::Add | Op::Or)) {
        let (after, word) = (before << amount.amount(), cx.pointer_type().bits());
        if after.fits_signed(12) {
            return true;
        } else if before.fits_signed(12) || constant_cost(before, word) < constant_cost(after, word) {
            return false;
        }
    }
    let extended_sum = cx.operands_of(Op::SignExtend, inner).filter(|&[sum]| cx.op(sum) == Op::Add);
    cx.use_count(inner) == 1 && extended_sum.is_none_or(|[sum]| is_absorbed(sum, inner.node))
}

fn decomposes_multiply(cx: &Context, vt: Vt, constant: Value) -> bool {
    let Some(factor) = cx.int(constant).filter(|_| vt.bits() <= cx.pointer_type().bits()) else { return false };
    let is_near_power = |value: Bits| [value + 1, value - 1, -value + 1].into_iter().any(Bits::is_power_of_two);
    let needs_two_instructions = !factor.fits_signed(12) && factor.trailing_zeros() < 12 && cx.use_count(constant) == 1;
    is_near_power(factor)
        || (!factor).is_power_of_two()
        || (needs_two_instructions && is_near_power(factor.ashr(factor.trailing_zeros())))
}

fn distributes_multiply(cx: &Context, addend: Bits, factor: Bits) -> bool {
    addend.width() > cx.pointer_type().bits() || !addend.fits_signed(12) || (addend * factor).fits_signed(12)
}

/// Prefers a mask that is a zero extension, or a negative number that fits an immediate.
fn shrink_demanded_constant(cx: &Context, logic: Value, demanded: Bits) -> Option<Bits> {
    let mask = cx.any_int(cx.operand(logic, 1)).filter(|_| cx.operations_are_legal())?;
    let (width, is_and) = (mask.width(), cx.op(logic) == Op::And);
    let (shrunk, expanded) = (mask & demanded, mask | !demanded);
    if shrunk.fits_signed(12) {
        return None;
    }
    let fits = |new: &Bits| shrunk.is_subset_of(*new) && new.is_subset_of(expanded);
    let extensions = [16, 32].into_iter().filter(|&bits| is_and && bits < width).map(|bits| Bits::low(width, bits));
    extensions.into_iter().find(fits).or_else(|| match expanded.significant_bits() {
        _ if !expanded.is_negative() => None,
        ..=12 => Some(shrunk | !Bits::low(width, 11)),
        ..=32 if !shrunk.fits_signed(32) => Some(shrunk | !Bits::low(width, 31)),
        _ => None,
    })
}
