//! Formulas for an operation in terms of simpler ones of the same type: the `expand…` methods of `TargetLowering`.
//!
//! The type legalizer uses them where promoting first would cost more, and the operation legalizer for `Expand`.

mod arithmetic;
mod bit_counts;
mod float;
mod multiply;
mod shifts;
mod vectors;

pub use arithmetic::*;
pub use bit_counts::*;
pub use float::*;
pub use multiply::*;
pub use shifts::*;
pub use vectors::*;

use crate::build;
use crate::dag::{Flags, MemFlags, MemOperand, Op, Place, Value, Vt};
use crate::machine::Context;

/// Whether the target has an operation for a type, or lowers it in its own way.
pub fn has(cx: &Context, op: Op, vt: Vt) -> bool {
    cx.legality().is_legal_or_custom(op, vt)
}

/// LLVM's `SplitInteger`.
pub fn split(cx: &mut Context, value: Value) -> [Value; 2] {
    let (vt, half) = (cx.vt(value), Vt::Int(cx.width(value) / 2));
    [build!(cx, half, (Truncate value)), build!(cx, half, (Truncate (Srl:vt value {half.bits()})))]
}

/// LLVM's `JoinIntegers`.
pub fn join(cx: &mut Context, low: Value, high: Value) -> Value {
    let shift = cx.width(low);
    build!(cx, Vt::Int(shift + cx.width(high)), (Or (ZeroExtend low) (Shl (AnyExtend high) shift)))
}

/// LLVM's `getObjectPtrOffset`: an address further on in the same object.
pub fn within_object(cx: &mut Context, address: Value, offset: u64) -> Value {
    cx.offset_address(address, offset as i64, Flags::NUW | Flags::INBOUNDS)
}

/// A value that has been stored in a stack slot of its own.
pub struct Spilled {
    pub address: Value,
    pub store: Value,
    pub memory: MemOperand,
}

pub const READS_SLOT: &str = "It uses the stack slot that this store fills.";

/// A new stack slot for a type: its address, and what is known of an access to it.
pub fn stack_slot(cx: &mut Context, vt: Vt) -> (Value, MemOperand) {
    let align = cx.preferred_align(vt).min(cx.convention().stack_align);
    let (index, address) = cx.stack_object(vt.bytes(), align);
    (address, MemOperand::new(vt, Place::Frame(index), align, MemFlags::STORE))
}

/// Stores a value, or as much of it as `vt` holds, in a new stack slot.
pub fn spill(cx: &mut Context, value: Value, vt: Vt) -> Spilled {
    let (address, memory) = stack_slot(cx, vt);
    let store = cx.store(cx.entry(), value, address, memory.clone());
    cx.chained(store, "Nothing else uses this stack slot, so the store waits for nothing.");
    Spilled { address, store, memory }
}

/// LLVM's `CreateStackStoreLoad`: the same bits as another type, by way of memory.
pub fn through_stack(cx: &mut Context, value: Value, vt: Vt) -> Value {
    let slot = spill(cx, value, cx.vt(value));
    let load = cx.load(slot.store, slot.address, slot.memory.piece(vt, 0));
    cx.chained(load, READS_SLOT)
}
