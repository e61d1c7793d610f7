//! How many low bits of a value its users read. They are selected already, so their instructions say.

use super::super::instructions::*;
use crate::dag::{NodeId, Op, Use};
use crate::machine::{Context, MAX_DEPTH};

const READ_A_WORD: &[&[Op]] = &[
    &[ADDW, ADDIW, SUBW, MULW, SLLW, SLLIW, SRAW, SRAIW, SRLW, SRLIW, DIVW, DIVUW, REMW, REMUW],
    &[FMV_W_X, FCVT_S_W, FCVT_S_WU, FCVT_D_W, FCVT_D_WU],
];

/// LLVM's `hasAllNBitUsers`.
pub fn read_only(cx: &Context, node: NodeId, bits: u32) -> bool {
    all_read_only(cx, node, bits, 0)
}

fn all_read_only(cx: &Context, node: NodeId, bits: u32, depth: u32) -> bool {
    depth < MAX_DEPTH && cx.uses(node).all(|place| reads_only(cx, place, bits, depth))
}

fn reads_only(cx: &Context, Use { user, index }: Use, bits: u32, depth: u32) -> bool {
    let (op, xlen) = (cx.op(user), cx.pointer_type().bits());
    let immediate = cx.int_operand(user, 1).map_or(0, |immediate| immediate.low_i64());
    let passes_on = |bits: u32| all_read_only(cx, user, bits, depth + 1);
    match op {
        SLL | SRL | SRA => index == 1 && bits >= xlen.ilog2(),
        SLLI => bits >= xlen - immediate as u32,
        SRLI => bits > immediate as u32 && passes_on(bits - immediate as u32),
        ANDI => bits >= 64 - immediate.leading_zeros() || passes_on(bits),
        ORI => bits >= 64 - immediate.leading_ones() || passes_on(bits),
        AND | OR | XOR | XORI => passes_on(bits),
        SB => index == 0 && bits >= 8,
        SH => index == 0 && bits >= 16,
        SW => index == 0 && bits >= 32,
        _ => bits >= 32 && READ_A_WORD.iter().any(|ops| ops.contains(&op)),
    }
}
