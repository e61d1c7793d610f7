//! The addresses of symbols and of the frame, for static relocations and the small code model.

use super::super::emission::flag;
use super::super::instructions::PseudoLA_TLS_IE;
use super::super::nodes::{ADD_LO, ADD_TPREL, HI};
use crate::dag::{Detail, MemFlags, MemOperand, Node, Op, Place, Reg, Value};
use crate::ir::{Linkage, ThreadModel};
use crate::machine::Context;
use crate::{build, handlers};

const FRAME_RECORD: &str = "The frame pointer and the saved registers do not change while the function runs.";

handlers! { pub(super) static LOWERINGS: Context;
    "riscv-address" "getAddr" [GlobalAddress ConstantPool JumpTable BlockAddress]
    "No instruction holds a whole address. HI gives its upper 20 bits and ADD_LO adds the other 12; the linker fills \
     both in."
    => |cx, n, _, vt, []| {
        let [high, low] = [flag::HI, flag::LO].map(|part| relocation(cx, n, part));
        build!(cx, vt, (ADD_LO (HI high) low))
    };
    "riscv-own-thread-local" "getStaticTLSAddr" [GlobalTlsAddress]
    "The variable is in this program, so the linker knows its distance from the thread pointer, x4."
    => |cx, n, _, vt, []| {
        is_in_this_program(cx, n).then_some(())?;
        let [high, add, low] = [flag::TPREL_HI, flag::TPREL_ADD, flag::TPREL_LO].map(|part| relocation(cx, n, part));
        build!(cx, vt, (ADD_LO (ADD_TPREL (HI high) {cx.register(vt, Reg::Physical("x4"))} add) low))
    };
    "riscv-foreign-thread-local" "getStaticTLSAddr" [GlobalTlsAddress]
    "The variable may be in a library, so its distance from the thread pointer, x4, is loaded from the global offset \
     table."
    => |cx, n, _, vt, []| {
        let flags = MemFlags::LOAD | MemFlags::DEREFERENCEABLE | MemFlags::INVARIANT;
        let entry = Detail::MachineMemory([MemOperand::new(vt, Place::Got, vt.bytes(), flags)].into());
        let symbol = relocation(cx, n, 0);
        let distance = cx.raw(Node::new(PseudoLA_TLS_IE, &[vt], &[symbol]).with_detail(entry));
        build!(cx, vt, (Add distance {cx.register(vt, Reg::Physical("x4"))}))
    };
    "riscv-vastart" "lowerVASTART" [VaStart]
    "A va_list is a pointer, so the address of the first unnamed argument is stored in it."
    => |cx, _, _, _, [chain, list]| {
        let (first, vt) = (cx.frame_index(cx.function.frame.variadic_start?), cx.pointer_type());
        let store = cx.store(chain, first, list, MemOperand::new(vt, Place::Unknown, vt.bytes(), MemFlags::STORE));
        cx.chained(store, "The store takes the place of vastart among the memory accesses.")
    };
    "riscv-frame-address" "lowerFRAMEADDR" [FrameAddr]
    "The frame pointer is x8. Each frame holds its caller's, two words below it."
    => |cx, _, _, _, [depth]| frame_address(cx, cx.any_int(depth)?.amount())?;
    "riscv-return-address" "lowerRETURNADDR" [ReturnAddr]
    "The return address arrives in x1. A caller's is saved one word below its frame pointer."
    => |cx, _, _, vt, [depth]| {
        cx.function.frame.is_return_address_taken = true;
        if cx.is_int(depth, 0) {
            let register = cx.function.live_in("x1", vt);
            let copy = cx.copy_from_reg(cx.entry(), Reg::Virtual(register), vt, None);
            cx.chained(copy, "The return address is copied to a virtual register when the function starts.")
        } else {
            let frame = frame_address(cx, cx.any_int(depth)?.amount())?;
            saved_word(cx, frame, 1)
        }
    };
}

/// A symbol as an instruction's operand.
fn relocation(cx: &mut Context, symbol: Value, part: u8) -> Value {
    let mut detail = cx[symbol].detail.clone();
    if let Detail::Global { target_flags, .. }
    | Detail::Pool { target_flags, .. }
    | Detail::Index { target_flags, .. }
    | Detail::BlockAddress { target_flags, .. } = &mut detail
    {
        *target_flags = part;
    }
    let op = match cx.op(symbol) {
        Op::GlobalAddress => Op::TargetGlobalAddress,
        Op::GlobalTlsAddress => Op::TargetGlobalTlsAddress,
        Op::ConstantPool => Op::TargetConstantPool,
        Op::JumpTable => Op::TargetJumpTable,
        _ => Op::TargetBlockAddress,
    };
    cx.leaf(op, cx.vt(symbol), detail)
}

fn is_in_this_program(cx: &Context, symbol: Value) -> bool {
    let (Detail::Global { global, .. }, Some((module, _))) = (&cx[symbol].detail, &cx.function.source) else {
        return false;
    };
    module.global(global.value).is_some_and(|global| {
        global.dso_local || global.linkage == Linkage::Local || global.thread_local == Some(ThreadModel::LocalExec)
    })
}

fn frame_address(cx: &mut Context, depth: u32) -> Option<Value> {
    const DEEPEST: u32 = 1024;
    cx.function.frame.is_address_taken = true;
    let own = cx.copy_from_reg(cx.entry(), Reg::Physical("x8"), cx.pointer_type(), None);
    cx.chained(own, FRAME_RECORD);
    (depth <= DEEPEST).then(|| (0..depth).fold(own, |frame, _| saved_word(cx, frame, 2)))
}

fn saved_word(cx: &mut Context, frame: Value, words_below: i64) -> Value {
    let vt = cx.pointer_type();
    let address = build!(cx, vt, (Add frame {-words_below * vt.bytes() as i64}));
    let load = cx.load(cx.entry(), address, MemOperand::new(vt, Place::Unknown, vt.bytes(), MemFlags::LOAD));
    cx.chained(load, FRAME_RECORD)
}
