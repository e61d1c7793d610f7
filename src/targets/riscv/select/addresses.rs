//! RISC-V's one address mode, a register plus a signed 12-bit offset: LLVM's `SelectAddrRegImm`.

use super::super::constants::{build_sequence, fits, low_bits, sequence, zero_register};
use super::super::instructions::{ADD, ADDI, LUI};
use super::super::nodes::ADD_LO;
use crate::build;
use crate::dag::{Detail, NodeId, Op, Value, Vt, common_alignment};
use crate::machine::Context;
use crate::targets::common::addresses::frame_operand;

pub fn base_and_offset(cx: &mut Context, address: Value) -> [Value; 2] {
    if let Some(parts) = cx.operands_of(ADD_LO, address).filter(|_| every_user_absorbs(cx, address)) {
        return parts;
    }
    let (base, offset) = match cx.base_and_offset(address).filter(|&(_, offset)| fits(offset, 12)) {
        Some((base, offset)) => match inside_symbol(cx, base, offset) {
            Some(parts) => return parts,
            None => (base, offset),
        },
        None => with_large_offset(cx, address).or_else(|| absolute(cx, address)).unwrap_or((address, 0)),
    };
    [frame_operand(cx, base), cx.target_constant(cx.pointer_type(), offset)]
}

/// Whether a node that is still to be selected is a load or store, with this value as its address and as nothing else.
fn only_accesses(cx: &Context, user: NodeId, address: Value) -> bool {
    cx.op(user) == Op::Load || (cx.op(user) == Op::Store && cx.operand(user, 1) != address)
}

/// Whether no user of an `ADD_LO` needs the whole address. If one does, all might as well share it.
/// An offset below a global's alignment cannot carry into the upper part, so it can join the relocation.
fn every_user_absorbs(cx: &Context, address: Value) -> bool {
    let Detail::Global { global, offset, .. } = &cx[cx.operand(address, 1)].detail else { return true };
    let fits_inside = |extra: i64| fits(extra, 12) && (extra as u64) < common_alignment(global.align, *offset);
    cx.users(address).map(|user| user.result(0)).all(|user| match cx.base_and_offset(user) {
        Some((_, extra)) => fits_inside(extra) && cx.users(user).all(|access| only_accesses(cx, access, user)),
        None => only_accesses(cx, user.node, address),
    })
}

fn inside_symbol(cx: &mut Context, base: Value, extra: i64) -> Option<[Value; 2]> {
    let [high, low] = cx.operands_of(ADD_LO, base).filter(|_| every_user_absorbs(cx, base))?;
    let Detail::Global { global, offset, target_flags } = cx[low].detail.clone() else { return None };
    Some([high, cx.leaf(cx.op(low), cx.vt(low), Detail::Global { global, offset: offset + extra, target_flags })])
}

fn with_large_offset(cx: &mut Context, address: Value) -> Option<(Value, i64)> {
    let ([base, constant], vt) = (cx.operands_of(Op::Add, address)?, cx.vt(address));
    let offset = cx.any_int(constant)?.low_i64();
    if (-4096..=4094).contains(&offset) {
        let first = offset.clamp(-2048, 2047);
        return Some((build!(cx, vt, (ADDI base first)), offset - first));
    }
    // If anything needs the sum itself, splitting the constant would only add work.
    cx.users(address).all(|user| only_accesses(cx, user, address)).then_some(())?;
    let (high, low) = absolute(cx, constant)?;
    Some((build!(cx, vt, (ADD base high)), low))
}

/// A constant, if its sequence ends in an addition that the access can do.
fn absolute(cx: &mut Context, address: Value) -> Option<(Value, i64)> {
    let (value, vt) = (cx.any_int(address)?.low_i64(), cx.vt(address));
    let low = low_bits(value, 12);
    match value.wrapping_sub(low) {
        0 => Some((zero_register(cx), low)),
        high if vt == Vt::I32 || fits(high, 32) => Some((build!(cx, vt, (LUI {high >> 12 & 0xfffff})), low)),
        _ => {
            let steps = sequence(value, true);
            let (&(last, low), rest) = steps.split_last()?;
            (last == ADDI).then(|| (build_sequence(cx, rest), low))
        }
    }
}
