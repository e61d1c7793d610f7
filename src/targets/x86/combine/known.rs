//! What is known about the results of x86's own nodes.

#![allow(non_upper_case_globals, reason = "opcodes are spelled as LLVM spells them")]

use super::super::nodes::*;
use crate::bits::Bits;
use crate::dag::{Op, Value};
use crate::machine::{Context, KnownBits};

pub fn known_bits(cx: &Context, value: Value, depth: u32) -> KnownBits {
    let width = cx.width(value);
    let operand = |index: usize| cx.known_bits_at(cx.operand(value, index), depth + 1);
    let at_most = |bits: u32| KnownBits::with_zeros(!Bits::low(width, bits));
    match cx.op(value) {
        _ if value.result != 0 => KnownBits::unknown(width),
        SETCC => at_most(1),
        CMOV => operand(0).common(operand(1)),
        MUL_IMM => operand(0).multiply(operand(1)),
        AND => operand(0).logic(Op::And, operand(1)),
        BSF | BSR if cx.is_never_zero(cx.operand(value, 1), depth + 1) => at_most(width.ilog2()),
        BSF | BSR => at_most(width.ilog2()).common(operand(0)),
        MOVMSK => at_most(cx.vt(cx.operand(value, 0)).lanes()),
        PEXTRW => at_most(16),
        _ => KnownBits::unknown(width),
    }
}

pub fn sign_bits(cx: &Context, value: Value, depth: u32) -> u32 {
    let operand = |index: usize| cx.sign_bits_at(cx.operand(value, index), depth + 1);
    match cx.op(value) {
        SETCC_CARRY | PCMPEQ | PCMPGT | CMPP => cx.width(value),
        CMOV | ANDNP => operand(0).min(operand(1)),
        _ => 1,
    }
}

pub fn can_create_poison(cx: &Context, value: Value) -> bool {
    !matches!(cx.op(value), SETCC | CMOV | CMP | MUL_IMM | Wrapper | WrapperRIP | PCMPEQ | PCMPGT | MOVMSK)
}
