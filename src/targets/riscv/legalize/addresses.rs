//! The addresses of symbols and of the frame, for static relocations and the small code model.

use super::super::emission::flag;
use super::super::instructions::PseudoLA_TLS_IE;
use super::super::nodes::{ADD_LO, ADD_TPREL, HI};
use crate::dag::{Detail, MemFlags, MemOperand, Node, Place, Reg, Value};
use crate::ir::{Linkage, ThreadModel};
use crate::machine::Context;
use crate::targets::common::addresses::{DEEPEST_FRAME, frame_pointer, relocation, return_address, saved_word};
use crate::{build, handlers};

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
    "riscv-frame-address" "lowerFRAMEADDR" [FrameAddr]
    "The frame pointer is x8. Each frame holds its caller's, two words below it."
    => |cx, _, _, _, [depth]| frame_address(cx, cx.any_int(depth)?.amount())?;
    "riscv-return-address" "lowerRETURNADDR" [ReturnAddr]
    "The return address arrives in x1. A caller's is saved one word below its frame pointer."
    => |cx, _, _, _, [depth]| {
        cx.function.frame.is_return_address_taken = true;
        if cx.is_int(depth, 0) {
            return_address(cx, "x1")
        } else {
            let frame = frame_address(cx, cx.any_int(depth)?.amount())?;
            word_below(cx, frame, 1)
        }
    };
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
    let own = frame_pointer(cx, "x8");
    (depth <= DEEPEST_FRAME).then(|| (0..depth).fold(own, |frame, _| word_below(cx, frame, 2)))
}

fn word_below(cx: &mut Context, frame: Value, words: i64) -> Value {
    saved_word(cx, cx.entry(), frame, -words * cx.pointer_type().bytes() as i64)
}
