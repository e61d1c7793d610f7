//! The addresses of symbols and of the frame, for static relocations.

use crate::dag::{Detail, MemFlags, MemOperand, Op, Place, Reg, Value};
use crate::machine::Context;
use crate::{build, handlers};

pub const FRAME_RECORD: &str = "The frame pointer and the saved registers do not change while the function runs.";
/// The most frames that `llvm.frameaddress` may climb.
pub const DEEPEST_FRAME: u32 = 1024;

handlers! { pub static VARIADIC_START: Context;
    "store-variadic-start" "lowerVASTART" [VaStart]
    "A va_list is a pointer, so the address of the first unnamed argument is stored in it."
    => |cx, _, _, _, [chain, list]| {
        let first = cx.frame_index(cx.function.frame.variadic_start?);
        start_list(cx, chain, list, first)
    };
}

/// Points a `va_list` at the first unnamed argument.
pub fn start_list(cx: &mut Context, chain: Value, list: Value, first: Value) -> Value {
    let vt = cx.pointer_type();
    let store = cx.store(chain, first, list, MemOperand::new(vt, Place::Unknown, vt.bytes(), MemFlags::STORE));
    cx.chained(store, "The store takes the place of vastart among the memory accesses.")
}

/// A symbol as an instruction's operand.
pub fn relocation(cx: &mut Context, symbol: Value, part: u8) -> Value {
    let mut detail = cx[symbol].detail.clone();
    if let Detail::Global { target_flags, .. }
    | Detail::Symbol { target_flags, .. }
    | Detail::Pool { target_flags, .. }
    | Detail::Index { target_flags, .. }
    | Detail::BlockAddress { target_flags, .. } = &mut detail
    {
        *target_flags = part;
    }
    let op = match cx.op(symbol) {
        Op::GlobalAddress => Op::TargetGlobalAddress,
        Op::GlobalTlsAddress => Op::TargetGlobalTlsAddress,
        Op::ExternalSymbol => Op::TargetExternalSymbol,
        Op::ConstantPool => Op::TargetConstantPool,
        Op::JumpTable => Op::TargetJumpTable,
        _ => Op::TargetBlockAddress,
    };
    cx.leaf(op, cx.vt(symbol), detail)
}

/// A symbol's address as the sum of a `Hi` and a `Lo` node, each given with the target flags of its part.
pub fn high_plus_low(cx: &mut Context, symbol: Value, parts: [(Op, u8); 2]) -> Value {
    let vt = cx.vt(symbol);
    let symbols = parts.map(|(_, flags)| relocation(cx, symbol, flags));
    let low = build!(cx, vt, ({parts[1].0} {symbols[1]}));
    build!(cx, vt, (Add ({parts[0].0} {symbols[0]}) low))
}

/// The symbol of a `Lo` node, which fits the offset of a load or store.
pub fn low_part(cx: &Context, value: Value) -> Option<Value> {
    cx.op(value).name().ends_with("::Lo").then(|| cx.operand(value, 0))
}

/// A frame index as an instruction's operand; any other value as it is.
pub fn frame_operand(cx: &mut Context, value: Value) -> Value {
    if cx.op(value) == Op::FrameIndex {
        cx.leaf(Op::TargetFrameIndex, cx.vt(value), cx[value].detail.clone())
    } else {
        value
    }
}

pub fn frame_pointer(cx: &mut Context, register: &'static str) -> Value {
    cx.function.frame.is_address_taken = true;
    let copy = cx.copy_from_reg(cx.entry(), Reg::Physical(register), cx.pointer_type(), None);
    cx.chained(copy, FRAME_RECORD)
}

/// The return address of this function, which arrives in a register.
pub fn return_address(cx: &mut Context, register: &'static str) -> Value {
    cx.function.frame.is_return_address_taken = true;
    let kept = cx.function.live_in(register, cx.pointer_type());
    let copy = cx.copy_from_reg(cx.entry(), Reg::Virtual(kept), cx.pointer_type(), None);
    cx.chained(copy, "The return address is copied to a virtual register when the function starts.")
}

/// A word that is saved at a fixed distance from a frame pointer.
pub fn saved_word(cx: &mut Context, chain: Value, frame: Value, offset: i64) -> Value {
    let vt = cx.pointer_type();
    let address = build!(cx, vt, (Add frame offset));
    let load = cx.load(chain, address, MemOperand::new(vt, Place::Unknown, vt.bytes(), MemFlags::LOAD));
    cx.chained(load, FRAME_RECORD)
}
