//! SPARC's 32-bit calling convention, and its choices in lowering.
//!
//! A call slides the register window: what the caller knows as o0 to o7, the callee knows as i0 to i7.

use super::PAIR;
use super::nodes::{CALL, RET_GLUE, TAIL_CALL};
use crate::build;
use crate::dag::{Reg, Value, Vt};
use crate::machine::{Assignment, Context, Convention, Homes, Location, Part, Passing, Slot, Variations, Window};

const OUTER: [&str; 8] = ["o0", "o1", "o2", "o3", "o4", "o5", "o6", "o7"];
const INNER: [&str; 8] = ["i0", "i1", "i2", "i3", "i4", "i5", "i6", "i7"];
const ARGUMENTS: &[&str] = OUTER.split_at(6).0;

/// Each frame ends in 64 bytes for its window, a word for the address of a result, and homes for six arguments.
const RESULT_ADDRESS: u64 = 64;
const FIRST_HOME: u64 = 68;
const FIRST_STACK_ARGUMENT: u64 = 92;
pub const RESERVED: u64 = 96;

pub fn convention() -> Convention {
    let plain = Convention::plain(super::LAYOUT, "o6", [CALL, RET_GLUE], assign);
    Convention {
        tail_call: Some(TAIL_CALL),
        preserved: "csr",
        // LLVM builds no jump table for SPARC.
        jump_table_cases: usize::MAX,
        variations: Variations {
            window: Some(Window { outer: &OUTER, inner: &INNER, reserved: RESERVED }),
            homes: Some(Homes { registers: ARGUMENTS, offset: FIRST_HOME }),
            result_address: Some("o0"),
            argument_align: [4, 4],
            split_double: Some((split_double, join_double)),
            stack_base: Some(|cx| cx.register(Vt::I32, Reg::Physical("o6"))),
            realigns_stack: false,
            call_size: Some(8),
            ..plain.variations
        },
        ..plain
    }
}

fn split_double(cx: &mut Context, value: Value) -> [Value; 2] {
    if let Some(bits) = cx.float(value) {
        return [32, 0].map(|from| cx.constant_bits(Vt::I32, bits >> from));
    }
    let pair = cx.bitcast(PAIR, value);
    [0, 1].map(|lane| build!(cx, Vt::I32, (ExtractVectorElt pair lane)))
}

fn join_double(cx: &mut Context, [high, low]: [Value; 2], vt: Vt) -> Value {
    build!(cx, vt, (Bitcast (BuildPair:{Vt::I64} low high)))
}

fn assign(_: &Context, parts: &[Part], passing: Passing) -> Option<Assignment> {
    let mut state = Assignment::default();
    let mut offset = FIRST_HOME;
    for (index, part) in parts.iter().enumerate() {
        let mut word = || {
            offset += 4;
            let on_stack = (passing != Passing::Results).then_some(Slot::Stack(offset - 4));
            state.register(ARGUMENTS).or(on_stack)
        };
        let (slot, vt) = match (part.vt, passing) {
            _ if part.traits.is_struct_return => (Slot::Stack(RESULT_ADDRESS), part.vt),
            (Vt::F32 | Vt::F64, Passing::Results) => (float_result(&mut state, part.vt)?, part.vt),
            (Vt::F64 | PAIR, _) => match (word()?, word()?) {
                (whole @ Slot::Stack(start), _) if start % 8 == 0 => (whole, part.vt),
                (first, second) => {
                    state.further_words.push((index, second));
                    (first, Vt::I32)
                }
            },
            _ => word().map(|slot| (slot, if matches!(slot, Slot::Stack(_)) { part.vt } else { Vt::I32 }))?,
        };
        state.locations.push(Location { slot, vt, indirect: false });
    }
    state.unnamed_start = offset;
    state.stack_size = offset.saturating_sub(FIRST_STACK_ARGUMENT).next_multiple_of(8);
    Some(state)
}

/// A double takes two of the four registers for floats.
fn float_result(state: &mut Assignment, vt: Vt) -> Option<Slot> {
    const SINGLES: [&str; 4] = ["f0", "f1", "f2", "f3"];
    if vt == Vt::F32 {
        return state.register(&SINGLES);
    }
    let pair = state.used(&SINGLES).div_ceil(2);
    while state.used(&SINGLES) < 2 * pair + 2 {
        state.register(&SINGLES)?;
    }
    Some(Slot::Register(["d0", "d1"][pair]))
}
