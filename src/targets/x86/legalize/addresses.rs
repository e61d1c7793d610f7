//! The addresses of symbols and of the frame, for static relocations and the small code model.

use super::super::emission::flag;
use super::super::nodes::{Wrapper, WrapperRIP};
use crate::dag::{Detail, Flags, MemFlags, MemOperand, Op, Place, Value, Vt};
use crate::machine::{Context, Region, Transfer, TransferKind};
use crate::targets::common::addresses::{DEEPEST_FRAME, FRAME_RECORD, frame_pointer, relocation, saved_word};
use crate::{build, handlers};

const LIST: &str = "The va_list is in memory, and its accesses take this node's place among the others.";

/// The address space that the fs segment stands for.
pub const THREAD_SPACE: u16 = 257;
/// The small code model keeps every object at least this far below the end of the 32-bit addresses.
pub const LARGEST_OFFSET: i64 = 16 << 20;

handlers! { pub(super) static LOWERINGS: Context;
    "x86-foreign-address" "LowerGlobalOrExternal" [GlobalAddress ExternalSymbol]
    "The symbol may be in a library, so its address is loaded from the global offset table."
    => |cx, n, _, _, []| (!cx.is_in_this_program(n)).then(|| global_offset_entry(cx, n, flag::GOTPCREL))?;
    "x86-address" "LowerGlobalOrExternal" [GlobalAddress ConstantPool JumpTable BlockAddress]
    "The linker knows this address, and it fits 32 bits. A Wrapper marks it as something that an instruction can hold."
    => |cx, n, _, vt, []| match cx[n].detail {
        Detail::Global { offset, .. } if !(0..LARGEST_OFFSET).contains(&offset) => {
            build!(cx, vt, (Add (Wrapper {without_offset(cx, n, 0)}) offset))
        }
        _ => build!(cx, vt, (Wrapper {relocation(cx, n, 0)})),
    };
    "x86-own-thread-local" "LowerToTLSExecModel" [GlobalTlsAddress]
    "The variable is in this program, so the linker knows its distance from the thread's block, which fs points to."
    => |cx, n, _, vt, []| {
        cx.is_in_this_program(n).then_some(())?;
        build!(cx, vt, (Add {thread_pointer(cx)} (Wrapper {relocation(cx, n, flag::TPOFF)})))
    };
    "x86-foreign-thread-local" "LowerToTLSExecModel" [GlobalTlsAddress]
    "The variable may be in a library, so its distance from the thread's block is loaded from the global offset table."
    => |cx, n, _, vt, []| build!(cx, vt, (Add {thread_pointer(cx)} {global_offset_entry(cx, n, flag::GOTTPOFF)}));
    "x86-vastart" "LowerVASTART" [VaStart]
    "A va_list has four fields: how far the saved integer and float registers are used up, where the stack arguments \
     start, and where the registers are saved."
    => |cx, _, _, _, [chain, list]| {
        let (frame, mut address) = (cx.function.frame.clone(), list);
        let (area, [integers, floats]) = frame.variadic_save_area?;
        let [integers, floats] = [integers, floats].map(|offset| cx.constant(Vt::I32, offset as i64));
        let fields = [(0, integers), (4, floats), (4, cx.frame_index(frame.variadic_start?)), (8, cx.frame_index(area))];
        let stores = fields.map(|(step, value)| {
            address = cx.offset_address(address, step, Flags::NONE);
            let store = cx.store(chain, value, address, plain(cx.vt(value)));
            cx.chained(store, LIST)
        });
        cx.join(&stores, "The va_list is ready once all its fields are stored.")
    };
    "x86-vacopy" "LowerVACOPY" [VaCopy]
    "A va_list is a structure of 24 bytes, which are copied."
    => |cx, _, _, _, [chain, to, from]| {
        let size = cx.constant(cx.vt(to), 24);
        cx.transfer(chain, &Transfer::new(TransferKind::Copy, Region::at(to), Region::at(from), size, 8)).chain
    };
    "x86-vaarg" "LowerVAARG" [VaArg]
    "The argument is in the saved registers until they are used up, and then on the stack. LLVM makes one node of this, \
     which later becomes a branch; here selects make the choice."
    => |cx, _, _, vt, [chain, list]| next_argument(cx, chain, list, vt);
    "x86-frame-address" "LowerFRAMEADDR" [FrameAddr]
    "The frame pointer is rbp. Each frame starts with its caller's."
    => |cx, _, _, _, [depth]| frame_address(cx, cx.any_int(depth)?.amount())?;
    "x86-return-address" "LowerRETURNADDR" [ReturnAddr]
    "A call pushes the return address, so it is loaded from just below the arguments, or just above a frame pointer."
    => |cx, _, _, vt, [depth]| {
        cx.function.frame.is_return_address_taken = true;
        let address = match cx.any_int(depth)?.amount() {
            0 => {
                let index = cx.fixed_object(8, -8);
                cx.frame_index(index)
            }
            depth => build!(cx, vt, (Add {frame_address(cx, depth)?} 8)),
        };
        let load = cx.load(cx.entry(), address, plain(vt));
        cx.chained(load, FRAME_RECORD)
    };
}

fn plain(vt: Vt) -> MemOperand {
    MemOperand::new(vt, Place::Unknown, vt.bytes().min(8), MemFlags::empty())
}

fn without_offset(cx: &mut Context, address: Value, target_flags: u8) -> Value {
    let Detail::Global { global, .. } = cx[address].detail.clone() else { unreachable!("only a global has an offset") };
    cx.leaf(Op::TargetGlobalAddress, Vt::I64, Detail::Global { global, offset: 0, target_flags })
}

pub fn global_offset_entry(cx: &mut Context, global: Value, flags: u8) -> Value {
    let address = build!(cx, Vt::I64, (WrapperRIP {relocation(cx, global, flags)}));
    let load = cx.load(cx.entry(), address, MemOperand::new(Vt::I64, Place::Got, 8, MemFlags::LOAD));
    cx.chained(load, "The global offset table is filled before the program runs, so a load from it waits for nothing.")
}

fn thread_pointer(cx: &mut Context) -> Value {
    let start = cx.constant(Vt::I64, 0);
    let load =
        cx.load(cx.entry(), start, MemOperand::new(Vt::I64, Place::ThreadBlock(THREAD_SPACE), 8, MemFlags::LOAD));
    cx.chained(load, "The first word of a thread's block is its own address, which never changes.")
}

fn frame_address(cx: &mut Context, depth: u32) -> Option<Value> {
    let own = frame_pointer(cx, "rbp");
    (depth <= DEEPEST_FRAME).then(|| (0..depth).fold(own, |frame, _| saved_word(cx, cx.entry(), frame, 0)))
}

fn next_argument(cx: &mut Context, chain: Value, list: Value, vt: Vt) -> [Value; 2] {
    let (field, step) = if vt.is_scalar_integer() { (0, 8) } else { (4, 16) };
    let end = super::super::lowering::SAVED_ENDS[field as usize / 4] as i64;
    let fields = [field, 8, 16].map(|offset| cx.offset_address(list, offset, Flags::NONE));
    let [used, stack, area] =
        [0, 1, 2].map(|index| cx.load(chain, fields[index], plain(if index == 0 { Vt::I32 } else { Vt::I64 })));
    let read = cx.join(&[used, stack, area].map(|load| load.result(1)), LIST);
    let is_saved = cx.compare(used, crate::dag::Cond::Ult, end);
    let size = vt.bytes().max(8) as i64;
    let aligned = build!(cx, Vt::I64, (And (Add stack {size - 1}) {-size}));
    let address = build!(cx, Vt::I64, (Select is_saved (Add area (ZeroExtend used)) aligned));
    let advanced = [
        build!(cx, Vt::I32, (Select is_saved (Add used step) used)),
        build!(cx, Vt::I64, (Select is_saved stack (Add aligned size))),
    ];
    let stores = [0, 1].map(|index| cx.store(read, advanced[index], fields[index], plain(cx.vt(advanced[index]))));
    let written = cx.join(&stores, LIST);
    let argument = cx.load(written, address, plain(vt));
    for node in [used, stack, area, stores[0], stores[1], argument] {
        cx.chained(node, LIST);
    }
    [argument, argument.result(1)]
}
