//! RISC-V's calling conventions (ilp32 and lp64d), and its choices in lowering.

use super::emission::flag;
use super::nodes;
use crate::dag::{Value, Vt};
use crate::ir::DataLayout;
use crate::machine::Variations;
use crate::machine::{Assignment, Context, Convention, Location, Part, Passing, RegisterClass};

#[rustfmt::skip]
const INTEGERS: [&str; 32] = [
    "x0", "x1", "x2", "x3", "x4", "x5", "x6", "x7", "x8", "x9", "x10", "x11", "x12", "x13", "x14", "x15",
    "x16", "x17", "x18", "x19", "x20", "x21", "x22", "x23", "x24", "x25", "x26", "x27", "x28", "x29", "x30", "x31",
];

/// What assembly calls each of `INTEGERS`.
const ALIASES: &str =
    "zero ra sp gp tp t0 t1 t2 s0 s1 a0 a1 a2 a3 a4 a5 a6 a7 s2 s3 s4 s5 s6 s7 s8 s9 s10 s11 t3 t4 t5 t6";

/// The C convention uses the first eight; `fastcc` goes on to the temporaries.
const ARGUMENTS: [&str; 12] = ["x10", "x11", "x12", "x13", "x14", "x15", "x16", "x17", "x28", "x29", "x30", "x31"];
const C_REGISTERS: usize = 8;

macro_rules! float_arguments {
    ($suffix:literal) => {
        float_arguments!($suffix: 10 11 12 13 14 15 16 17 0 1 2 3 4 5 6 7 28 29 30 31)
    };
    ($suffix:literal: $($number:literal)*) => {
        [$(concat!("f", $number, $suffix)),*]
    };
}

/// Two names for the same registers.
const SINGLES: [&str; 20] = float_arguments!("_f");
const DOUBLES: [&str; 20] = float_arguments!("_d");

pub fn convention(xlen: Vt, data_layout: &str) -> Convention {
    Convention {
        layout: DataLayout::parse(data_layout),
        stack_pointer: "x2",
        thread_pointer: Some("x4"),
        stack_align: 16,
        call: nodes::CALL,
        tail_call: Some(nodes::TAIL),
        ret: nodes::RET_GLUE,
        preserved: if xlen == Vt::I64 { "csr_ilp32d_lp64d" } else { "csr_ilp32_lp64" },
        callee_flags: flag::CALL,
        assign,
        convert,
        variadic_registers: &ARGUMENTS[..C_REGISTERS],
        exception_registers: ["x10", "x11"],
        jump_table_cases: 5,
        jump_table_entry: Vt::I32,
        transfer_stores: [8, 4],
        prefers_immediate: |_| true,
        atomic_bits: 0,
        register_class,
        named_register,
        variations: Variations::NONE,
    }
}

fn assign(cx: &Context, parts: &[Part], passing: Passing) -> Option<Assignment> {
    if passing == Passing::Results && parts.len() > 2 {
        return None;
    }
    let (xlen, fast) = (cx.pointer_type(), passing == Passing::Arguments(Some("fastcc")));
    let integers = if fast { &ARGUMENTS[..] } else { &ARGUMENTS[..C_REGISTERS] };
    let float_count = if fast { SINGLES.len() } else { C_REGISTERS };
    let mut state = Assignment::default();
    for part in parts {
        let indirect = part.count > 2 && part.vt.is_integer() && !fast;
        if indirect && part.index > 0 {
            state.locations.extend_from_within(state.locations.len() - 1..);
            continue;
        }
        let in_float_register = part.vt.is_float() && !part.traits.is_variadic;
        if in_float_register && let Some(double) = state.register(&DOUBLES[..float_count]) {
            let slot = state.register(&SINGLES).filter(|_| part.vt == Vt::F32).unwrap_or(double);
            state.locations.push(Location { slot, vt: part.vt, indirect });
            continue;
        }
        // A pair of words keeps its alignment on the stack, and in the registers that va_start will save.
        let starts_pair = part.index == 0 && part.count == 2 && part.vt.is_integer() && !fast;
        let align = if starts_pair { cx.abi_align(part.whole).max(xlen.bytes()) } else { xlen.bytes() };
        if part.traits.is_variadic && align == 2 * xlen.bytes() && state.used(integers) % 2 == 1 {
            state.register(integers);
        }
        let (slot, vt) = match state.register(integers) {
            Some(register) => (register, xlen),
            None if fast => (state.stack(part.vt.bytes(), part.vt.bytes()), part.vt),
            None => (state.stack(xlen.bytes(), align), part.vt),
        };
        state.locations.push(Location { slot, vt, indirect });
    }
    Some(state)
}

/// Floats travel in integer registers when they are variadic, or when the float registers have run out.
fn convert(cx: &mut Context, value: Value, to: Vt) -> Value {
    match (cx.vt(value), to) {
        (Vt::F32, Vt::I64) => cx.node(nodes::FMV_X_ANYEXTW_RV64, to, &[value]),
        (Vt::I64, Vt::F32) => cx.node(nodes::FMV_W_X_RV64, to, &[value]),
        _ => cx.bitcast(to, value),
    }
}

fn register_class(cx: &Context, letter: &str, vt: Vt) -> Option<RegisterClass> {
    match (letter, vt) {
        ("r", _) => Some(RegisterClass { id: 10, vt: cx.pointer_type() }),
        ("f", Vt::F32) if cx.legality().has_type(vt) => Some(RegisterClass { id: 7, vt }),
        ("f", Vt::F64) if cx.legality().has_type(vt) => Some(RegisterClass { id: 40, vt }),
        _ => None,
    }
}

fn named_register(cx: &Context, name: &str, _: Option<Vt>) -> Option<(&'static str, Vt)> {
    let index = INTEGERS.iter().zip(ALIASES.split(' ')).position(|(&own, alias)| name == own || name == alias);
    let float = || DOUBLES.iter().find(|double| double.strip_suffix("_d") == Some(name));
    match index {
        Some(index) => Some((INTEGERS[index], cx.pointer_type())),
        None => float().filter(|_| cx.legality().has_type(Vt::F64)).map(|&double| (double, Vt::F64)),
    }
}
