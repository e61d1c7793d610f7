//! `generic`: a stand-in for the unknown target of an imported DAG, made from stated assumptions. It only combines.

use std::sync::{Mutex, PoisonError};

use crate::dag::Vt;
use crate::machine::{Combining, KnownBits, Legality, Target};

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Machine {
    pub big_endian: bool,
    /// Integers up to this width are legal, and so can be stored.
    pub max_store_bits: u32,
    pub misaligned: bool,
    /// The bits at one address.
    pub byte_bits: u32,
    pub pointer: Vt,
}

/// Built once for each set of assumptions.
pub fn target(machine: Machine) -> &'static Target {
    static BUILT: Mutex<Vec<(Machine, &Target)>> = Mutex::new(Vec::new());
    let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
    let known = built.iter().find(|entry| entry.0 == machine).map(|entry| entry.1);
    known.unwrap_or_else(|| built.push_mut((machine, Box::leak(Box::new(describe(machine))))).1)
}

fn describe(machine: Machine) -> Target {
    let widths = std::iter::successors(Some(machine.byte_bits), |bits| Some(bits * 2));
    let types: Vec<Vt> = widths.take_while(|&bits| bits <= machine.max_store_bits).map(Vt::Int).collect();
    let mut legality = Legality::new(&types, machine.pointer, machine.pointer);
    (legality.misaligned_access, legality.byte_bits) = (machine.misaligned, machine.byte_bits);
    Target {
        name: "generic",
        triple: "unknown",
        description: "a target that is known only by the assumptions given",
        pointer: machine.pointer,
        big_endian: machine.big_endian,
        legality,
        combining: DEFAULTS,
        // The other phases never run, so nothing consults the rest.
        ..super::riscv::rv32()
    }
}

/// What LLVM assumes of a target that says nothing.
const DEFAULTS: Combining = Combining {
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
