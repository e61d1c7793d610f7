//! The o32 calling convention, and MIPS's choices in lowering.
//!
//! Arguments are laid out as if all were on the stack. Those in the first four words travel in registers instead.

use super::nodes::{BuildPairF64, ExtractElementF64, JmpLink, Ret};
use crate::build;
use crate::dag::{Op, Value, Vt};
use crate::machine::{Assignment, Context, Convention, Homes, Location, Part, Passing, Slot, Variations};

const ARGUMENTS: [&str; 15] =
    ["a0", "a1", "a2", "a3", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "t7", "t8", "t9", "v1"];
const RESULTS: [&str; 4] = ["v0", "v1", "a0", "a1"];
/// Two names for the same registers. A float takes the first half of a double's pair.
const SINGLES: [&str; 10] = ["f0", "f2", "f4", "f6", "f8", "f10", "f12", "f14", "f16", "f18"];
const DOUBLES: [&str; 10] = ["d0", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "d9"];
const FIRST_FLOAT_ARGUMENT: usize = 6;

pub fn convention() -> Convention {
    Convention {
        assign: |cx, parts, passing| match passing {
            Passing::Arguments(Some("fastcc")) => Some(fast(parts)),
            _ => assign(cx, parts, passing),
        },
        ..o32(JmpLink, Ret, &ARGUMENTS[..4])
    }
}

/// The convention for a machine with these nodes and argument registers.
pub fn o32(call: Op, ret: Op, registers: &'static [&'static str]) -> Convention {
    let plain = Convention::plain(super::LAYOUT, "sp", [call, ret], assign);
    Convention {
        preserved: "csr_o32",
        variations: Variations {
            homes: Some(Homes { registers, offset: 0 }),
            passes_objects_on_stack: true,
            result_address: Some("v0"),
            argument_align: [4, 8],
            split_double: Some((split_double, |cx, [high, low], vt| build!(cx, vt, (BuildPairF64 low high)))),
            call_passes_over_copies: true,
            waits_for_stack_arguments: true,
            memcpy_stores: Some(16),
            ..plain.variations
        },
        ..plain
    }
}

fn split_double(cx: &mut Context, double: Value) -> [Value; 2] {
    let [low, high] = [0, 1].map(|half| build!(cx, Vt::I32, (ExtractElementF64 double half)));
    [high, low]
}

fn float_register(vt: Vt, number: usize) -> Slot {
    Slot::Register(if vt == Vt::F32 { SINGLES[number] } else { DOUBLES[number] })
}

/// The next free register of a part's kind, among so many for floats.
fn next_register(state: &mut Assignment, vt: Vt, integers: &[&'static str], floats: usize) -> Option<Slot> {
    if !vt.is_float() {
        return state.register(integers);
    }
    let number = state.used(&DOUBLES);
    state.register(&DOUBLES[..floats]).map(|_| float_register(vt, number))
}

fn assign(cx: &Context, parts: &[Part], passing: Passing) -> Option<Assignment> {
    let mut state = Assignment::default();
    if passing == Passing::Results {
        for part in parts {
            let slot = next_register(&mut state, part.vt, &RESULTS, 2)?;
            state.locations.push(Location { slot, vt: part.vt, indirect: false });
        }
        return Some(state);
    }
    let registers = cx.convention().variations.homes?.registers;
    let register_at = |offset: u64| registers.get(offset as usize / 4).map(|&name| Slot::Register(name));
    for (index, part) in parts.iter().enumerate() {
        let own = (part.vt.bytes(), if part.index == 0 { cx.abi_align(part.whole) } else { 4 });
        let (size, align) = part.traits.by_value.unwrap_or(own);
        let home = state.stack(size.next_multiple_of(4), align.clamp(4, 8));
        let offset = state.stack_size - size.next_multiple_of(4);
        let mut words = (offset..state.stack_size).step_by(4).map_while(register_at);
        let only_floats_so_far = index < 2 && parts[..=index].iter().all(|part| part.vt.is_float());
        let (slot, vt) = match () {
            () if part.traits.by_value.is_some() => (home, part.vt),
            () if only_floats_so_far && !part.traits.in_variadic_call => {
                words.by_ref().for_each(drop);
                (float_register(part.vt, FIRST_FLOAT_ARGUMENT + index), part.vt)
            }
            () => words.next().map_or((home, part.vt), |register| (register, Vt::I32)),
        };
        state.further_words.extend(words.map(|slot| (index, slot)));
        state.locations.push(Location { slot, vt, indirect: false });
    }
    state.unnamed_start = state.stack_size;
    state.stack_size = state.stack_size.max(4 * registers.len() as u64).next_multiple_of(8);
    Some(state)
}

/// `fastcc` uses every register that a call may overwrite, and leaves them no room on the stack.
fn fast(parts: &[Part]) -> Assignment {
    let mut state = Assignment::default();
    for part in parts {
        let (size, align) = part.traits.by_value.unwrap_or((part.vt.bytes(), part.vt.bytes()));
        let register = part.traits.by_value.is_none().then(|| next_register(&mut state, part.vt, &ARGUMENTS, 10));
        let slot = register.flatten().unwrap_or_else(|| state.stack(size.next_multiple_of(4), align.clamp(4, 8)));
        state.locations.push(Location { slot, vt: part.vt, indirect: false });
    }
    state.stack_size = state.stack_size.next_multiple_of(8);
    state
}
