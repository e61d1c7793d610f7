//! The System V calling convention, and x86's choices in lowering.

use crate::targets::common::addresses::relocation;
use std::rc::Rc;

use super::emission::flag;
use super::legalize::addresses::global_offset_entry;
use super::{LAYOUT, V4F32, V16I8, nodes};
use crate::dag::{Access, Detail, Extension, Flags, MemFlags, MemOperand, Node, Op, Place, Pointer, Reg, Value, Vt};
use crate::ir::{Attribute, DataLayout};
use crate::machine::{Assignment, Context, Convention, Location, Part, Passing, RegisterClass, Slot, Variations};

/// Each general register's names for 8, 16, 32 and 64 bits.
#[rustfmt::skip]
const GENERAL: [[&str; 4]; 16] = [
    ["al", "ax", "eax", "rax"], ["cl", "cx", "ecx", "rcx"], ["dl", "dx", "edx", "rdx"], ["bl", "bx", "ebx", "rbx"],
    ["spl", "sp", "esp", "rsp"], ["bpl", "bp", "ebp", "rbp"], ["sil", "si", "esi", "rsi"], ["dil", "di", "edi", "rdi"],
    ["r8b", "r8w", "r8d", "r8"], ["r9b", "r9w", "r9d", "r9"], ["r10b", "r10w", "r10d", "r10"],
    ["r11b", "r11w", "r11d", "r11"], ["r12b", "r12w", "r12d", "r12"], ["r13b", "r13w", "r13d", "r13"],
    ["r14b", "r14w", "r14d", "r14"], ["r15b", "r15w", "r15d", "r15"],
];
#[rustfmt::skip]
const VECTOR: [&str; 16] = [
    "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7",
    "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15",
];
const ARGUMENTS: [&str; 6] = ["rdi", "rsi", "rdx", "rcx", "r8", "r9"];
const RESULTS: [&str; 3] = ["rax", "rdx", "rcx"];
const VECTOR_ARGUMENTS: usize = 8;
/// Where the general and the vector argument registers end, in the area that a variadic function saves them in.
pub const SAVED_ENDS: [u64; 2] = [48, 176];

pub fn convention() -> Convention {
    Convention {
        layout: DataLayout::parse(LAYOUT),
        stack_pointer: "rsp",
        thread_pointer: None,
        stack_align: 16,
        call: nodes::CALL,
        tail_call: Some(nodes::TC_RETURN),
        ret: nodes::RET_GLUE,
        preserved: "csr_64",
        callee_flags: flag::PLT,
        assign,
        convert: |cx, value, to| cx.bitcast(to, value),
        variadic_registers: &ARGUMENTS,
        exception_registers: ["rax", "rdx"],
        jump_table_cases: 4,
        jump_table_entry: Vt::I64,
        transfer_stores: [8, 4],
        prefers_immediate: |_| true,
        atomic_bits: 64,
        register_class,
        named_register,
        variations: Variations {
            passes_objects_on_stack: true,
            callee: Some(callee),
            variadic_argument: |cx, assignment| Some(("al", cx.constant(Vt::I8, assignment.used(&VECTOR) as i64))),
            save_variadic: Some(save_variadic),
            variadic_area_ends: Some(SAVED_ENDS),
            register_widths: &GENERAL,
            return_operand: Some(|_| 0),
            result_address: Some("rax"),
            transfer_vector: Some(V16I8),
            memset_factor: 2,
            stores_immediates: true,
            eager_condition_cost: Some(2),
            ..Variations::NONE
        },
    }
}

/// The name of the part of a general register that holds a type.
fn sized(register: &str, vt: Vt) -> Option<&'static str> {
    GENERAL
        .iter()
        .find(|names| names.contains(&register))?
        .get(vt.bytes().next_power_of_two().ilog2() as usize)
        .copied()
}

fn assign(_: &Context, parts: &[Part], passing: Passing) -> Option<Assignment> {
    let is_result = passing == Passing::Results;
    let mut state = Assignment::default();
    for part in parts {
        let vt = if part.vt.bits() < 32 && !is_result { Vt::I32 } else { part.vt };
        let integers: &[&str] = if is_result { &RESULTS } else { &ARGUMENTS };
        // The halves of an i128 stay together, in registers or on the stack.
        let is_pair = part.whole == Vt::I128 && !is_result;
        let pair_is_on_stack = is_pair
            && match part.index {
                0 => state.used(integers) + 2 > integers.len(),
                _ => matches!(state.locations.last()?.slot, Slot::Stack(_)),
            };
        let register = match vt {
            _ if part.traits.by_value.is_some() || pair_is_on_stack => None,
            Vt::Int(_) => match state.register(integers) {
                Some(Slot::Register(whole)) => Some(Slot::Register(sized(whole, vt)?)),
                _ => None,
            },
            _ => state.register(&VECTOR[..if is_result { 4 } else { VECTOR_ARGUMENTS }]),
        };
        let align = if is_pair && part.index == 0 { 16 } else { vt.bytes() };
        let (size, align) = part.traits.by_value.unwrap_or((vt.bytes(), align));
        let slot =
            register.or_else(|| (!is_result).then(|| state.stack(size.max(1).next_multiple_of(8), align.max(8))))?;
        state.locations.push(Location { slot, vt, indirect: false });
    }
    Some(state)
}

/// A function that may be in a library is called through the procedure linkage table, or, if it asks not to be bound
/// lazily, through its entry in the global offset table.
fn callee(cx: &mut Context, callee: Value) -> Value {
    match cx.op(callee) {
        Op::GlobalAddress if !matches!(cx[callee].detail, Detail::Global { offset: 0, .. }) => callee,
        Op::GlobalAddress if cx.is_in_this_program(callee) => relocation(cx, callee, 0),
        Op::GlobalAddress if cx.function_has(callee, Attribute::NO_LAZY_BINDING) => {
            global_offset_entry(cx, callee, flag::GOTPCREL)
        }
        Op::GlobalAddress | Op::ExternalSymbol => relocation(cx, callee, flag::PLT),
        _ => callee,
    }
}

/// Stores the argument registers that no named parameter took in an area of their own, where `va_arg` looks first.
fn save_variadic(cx: &mut Context, assignment: &Assignment) -> Value {
    const SAVED: &str = "An unnamed argument is saved on entry, as soon as it has been read from its register.";
    let (integers, vectors) = (assignment.used(&ARGUMENTS), assignment.used(&VECTOR));
    let offsets = [8 * integers, 8 * ARGUMENTS.len() + 16 * vectors].map(|offset| offset as u64);
    cx.function.frame.variadic_start = Some(cx.fixed_object(1, assignment.stack_size as i64));
    let receive = |cx: &mut Context, name, vt| cx.receive(Location { slot: Slot::Register(name), vt, indirect: false });
    let values: Vec<Value> = ARGUMENTS[integers..].iter().map(|name| receive(cx, name, Vt::I64)).collect();
    let free = &VECTOR[vectors..VECTOR_ARGUMENTS];
    let count = (!free.is_empty() && cx.may_use_vector_registers()).then(|| receive(cx, "al", Vt::I8));
    let registers: Vec<Value> =
        free.iter().filter(|_| count.is_some()).map(|&name| cx.register(V4F32, Reg::Physical(name))).collect();
    let (index, area) = cx.stack_object(SAVED_ENDS[1], 16);
    cx.function.frame.variadic_save_area = Some((index, offsets));
    let place = |offset: u64| Pointer { place: Place::Frame(index), offset: offset as i64 };

    let mut chains = Vec::new();
    for (value, offset) in values.into_iter().zip((offsets[0]..).step_by(8)) {
        let address = cx.offset_address(area, offset as i64, Flags::NONE);
        let store =
            cx.store(value.result(1), value, address, MemOperand::new(Vt::I64, place(offset), 8, MemFlags::STORE));
        chains.push(cx.chained(store, SAVED));
    }
    if let Some(count) = count {
        free.iter().for_each(|name| _ = cx.add_live_in(0, name, V4F32));
        let mut operands = vec![cx.entry(), count, area, cx.target_constant(Vt::I32, offsets[1] as i64)];
        operands.extend(registers);
        let memory = MemOperand::new(Vt::Int(1024), place(offsets[1]), 16, MemFlags::STORE);
        let detail = Detail::Memory(Rc::new(Access { memory, extension: Extension::None, truncating: false }));
        let save = cx.raw(Node::new(nodes::VASTART_SAVE_XMM_REGS, &[Vt::Chain], &operands).with_detail(detail));
        chains.push(cx.chained(save, SAVED));
    }
    if chains.is_empty() {
        cx.entry()
    } else {
        cx.join(&chains, "The body starts once all unnamed arguments are saved.")
    }
}

fn register_class(_: &Context, letter: &str, vt: Vt) -> Option<RegisterClass> {
    let (id, vt) = match (letter, vt) {
        ("r" | "q" | "l" | "g", _) if !vt.is_vector() => match vt.bits() {
            ..=8 => (2, Vt::I8),
            9..=16 => (8, Vt::I16),
            17..=32 => (40, Vt::I32),
            _ => (76, Vt::I64),
        },
        ("x" | "v", Vt::F32 | Vt::I32) => (39, Vt::F32),
        ("x" | "v", Vt::F64 | Vt::I64) => (78, Vt::F64),
        ("x" | "v", _) if vt.is_vector() && vt.bits() == 128 => (129, V4F32),
        _ => return None,
    };
    Some(RegisterClass { id, vt })
}

fn named_register(_: &Context, name: &str, holding: Option<Vt>) -> Option<(&'static str, Vt)> {
    if let Some(&vector) = VECTOR.iter().find(|&&vector| vector == name) {
        return Some((vector, holding.filter(|vt| vt.is_float() || vt.is_vector()).unwrap_or(Vt::F32)));
    }
    match name {
        "flags" | "eflags" => Some(("eflags", Vt::I32)),
        "dirflag" => Some(("df", Vt::I32)),
        "fpsr" => Some(("fpsw", Vt::I16)),
        _ => {
            let own = GENERAL.iter().find_map(|names| names.iter().position(|&own| own == name))?;
            let vt = Vt::Int(holding.map_or(8 << own, |vt| vt.bits().next_power_of_two().max(8)));
            Some((sized(name, vt)?, vt))
        }
    }
}
