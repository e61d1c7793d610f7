//! What is known about the results of RISC-V's own nodes.

use crate::bits::Bits;
use crate::dag::{Flags, Op, Value};
use crate::machine::{Context, KnownBits};

fn short_name(cx: &Context, value: Value) -> &'static str {
    cx.op(value).name().trim_start_matches("RISCVISD::")
}

pub fn known_bits(cx: &Context, value: Value, depth: u32) -> KnownBits {
    let width = cx.width(value);
    let operand = |index: usize| cx.known_bits_at(cx.operand(value, index), depth + 1);
    let word = |index: usize| operand(index).resize(32);
    let shift = |op: Op| word(0).shift(op, operand(1).resize(5).zero_extend(32), Flags::NONE).sign_extend(width);
    match short_name(cx, value) {
        "SELECT_CC" => operand(4).common(operand(3)),
        "REMUW" => word(0).remainder(false, word(1)).sign_extend(width),
        "DIVUW" => word(0).divide_unsigned(word(1)).sign_extend(width),
        "SLLW" => shift(Op::Shl),
        "SRLW" => shift(Op::Srl),
        "SRAW" => shift(Op::Sra),
        "FCLASS" => KnownBits::with_zeros(!Bits::low(width, 10)),
        _ => KnownBits::unknown(width),
    }
}

pub fn sign_bits(cx: &Context, value: Value, depth: u32) -> u32 {
    let operand = |index: usize| cx.sign_bits_at(cx.operand(value, index), depth + 1);
    match short_name(cx, value) {
        "SELECT_CC" => operand(3).min(operand(4)),
        "SRAW" => operand(0).max(33),
        "SLLW" | "SRLW" | "DIVW" | "DIVUW" | "REMUW" | "FCVT_W_RV64" | "FCVT_WU_RV64" => 33,
        _ => 1,
    }
}

pub fn can_create_poison(cx: &Context, value: Value) -> bool {
    !matches!(short_name(cx, value), "SELECT_CC" | "SLLW" | "SRLW" | "SRAW")
}
