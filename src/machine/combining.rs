//! What the combiner asks a target: its own rules, what its nodes compute, and what it finds cheap.

use super::{Context, KnownBits, Rule};
use crate::bits::Bits;
use crate::dag::Op;
use crate::dag::{NodeId, Value, Vt};

/// Each hook is named after the `TargetLowering` method that it stands for.
pub struct Combining {
    /// Tried after the generic rules.
    pub rules: &'static [&'static [Rule]],
    /// Whether the combiner consults IR alias analysis.
    pub uses_ir_alias_analysis: bool,
    pub known_bits: fn(&Context, Value, depth: u32) -> KnownBits,
    pub sign_bits: fn(&Context, Value, depth: u32) -> u32,
    /// Whether a target node may yield undef or poison from operands that are neither.
    pub can_create_poison: fn(&Context, Value) -> bool,
    pub is_legal_add_immediate: fn(i64) -> bool,
    pub is_legal_compare_immediate: fn(i64) -> bool,
    /// Whether a load or store can add this offset to a register.
    pub is_legal_address_offset: fn(i64) -> bool,
    pub is_truncate_free: fn(from: Vt, to: Vt) -> bool,
    /// For a value that is given, or for any of the first type.
    pub is_zero_extend_free: fn(&Context, Option<Value>, from: Vt, to: Vt) -> bool,
    /// Whether a choice between two related constants is better computed from the condition.
    pub computes_selected_constants: bool,
    /// Whether a select on the `and` or `or` of two conditions is better as two selects.
    pub prefers_select_sequences: bool,
    /// Whether an operation is better done in a narrower type, where that gives the same result.
    pub is_narrowing_profitable: fn(from: Vt, to: Vt) -> bool,
    /// Whether an operation is good to do in a type that is legal.
    pub is_type_desirable: fn(Op, Vt) -> bool,
    /// The wider type in which to do a binary operation whose own type is not desirable.
    pub promoted_type: fn(&Context, Value) -> Option<Vt>,
    /// Whether a constant that is added to the address of a global in this program becomes part of the symbol.
    pub folds_global_offsets: bool,
    /// Whether a signed division by a power of two rounds by a select, rather than by shifting the sign.
    pub divides_with_select: bool,
    /// Whether one instruction tests this bit of a register.
    pub has_bit_test: fn(bit: u32) -> bool,
    /// Whether two equalities are better tested by xor and or than by two comparisons.
    pub prefers_bitwise_conditions: bool,
    /// Whether "fits this many signed bits" is best tested by extending and comparing.
    pub tests_range_by_extension: fn(Vt, bits: u32) -> bool,
    /// Whether a select on this bit is better done by shifting it into a mask.
    pub spreads_tested_bit: fn(Vt, bit: Bits) -> bool,
    pub is_sign_extend_cheaper: fn(from: Vt, to: Vt) -> bool,
    /// Whether a shift may move inside the `add` or `or` with a constant that it shifts.
    pub commutes_with_shift: fn(&Context, shift: NodeId) -> bool,
    /// Whether a multiplication by this constant is better done by shifts and an addition.
    pub decomposes_multiply: fn(&Context, Vt, constant: Value) -> bool,
    /// Whether `(x + a) * b` is better as `x * b + a * b`.
    pub distributes_multiply: fn(&Context, a: Bits, b: Bits) -> bool,
    /// A cheaper constant for a logic operation of which only some bits matter.
    pub shrink_demanded_constant: fn(&Context, Value, demanded: Bits) -> Option<Bits>,
}

impl Combining {
    /// What LLVM assumes of a target that says nothing.
    pub const DEFAULT: Self = Self {
        rules: &[],
        uses_ir_alias_analysis: false,
        known_bits: |cx, value, _| KnownBits::unknown(cx.width(value)),
        sign_bits: |_, _, _| 1,
        can_create_poison: |_, _| true,
        is_legal_add_immediate: |_| true,
        is_legal_compare_immediate: |_| true,
        is_legal_address_offset: |offset| offset.unsigned_abs() < 1 << 16,
        is_truncate_free: |_, _| false,
        is_zero_extend_free: |_, _, _, _| false,
        computes_selected_constants: false,
        prefers_select_sequences: true,
        is_narrowing_profitable: |_, _| false,
        is_type_desirable: |_, _| true,
        promoted_type: |_, _| None,
        folds_global_offsets: false,
        divides_with_select: false,
        has_bit_test: |_| false,
        prefers_bitwise_conditions: false,
        tests_range_by_extension: |_, _| false,
        spreads_tested_bit: |_, _| true,
        is_sign_extend_cheaper: |_, _| false,
        commutes_with_shift: |cx, shift| cx.has_one_use(cx.operand(shift, 0)),
        decomposes_multiply: |_, _, _| false,
        distributes_multiply: |_, _, _| true,
        shrink_demanded_constant: |_, _, _| None,
    };
}
