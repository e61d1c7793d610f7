//! LLVM's `MatchLoadCombine`: a value that is put together from adjacent narrow loads is loaded whole.

use super::address::Address;
use super::{access, memory};
use crate::dag::{Extension, MemOperand, Op, Value, Vt};
use crate::machine::Context;
use crate::{build, rules};

const DEEPEST: u32 = 10;

rules! { pub static RULES;
    "MatchLoadCombine" {
        "MatchLoadCombine" "(or ...)" "Every byte comes from {0}, which are adjacent in memory, so one load does it."
            => |cx, n| combine(cx, n);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Byte {
    Zero,
    /// This byte of a load's value, counted from the least significant.
    Loaded(Value, u32),
}

/// LLVM's `calculateByteProvider`.
fn byte(cx: &Context, value: Value, index: u32, depth: u32) -> Option<Byte> {
    (depth < DEEPEST && (depth == 0 || cx.has_one_use(value)) && cx.vt(value).is_byte_sized()).then_some(())?;
    let inner = |operand: usize, index: u32| byte(cx, cx.operand(value, operand), index, depth + 1);
    match cx.op(value) {
        Op::Or => match (inner(0, index)?, inner(1, index)?) {
            (Byte::Zero, only) | (only, Byte::Zero) => Some(only),
            _ => None,
        },
        Op::Shl => {
            let shift = cx.shift_amount(value).filter(|shift| shift.is_multiple_of(8))? / 8;
            if index < shift { Some(Byte::Zero) } else { inner(0, index - shift) }
        }
        op if op.is_extension() => {
            let narrow = Some(cx.vt(cx.operand(value, 0))).filter(|vt| vt.is_byte_sized())?;
            if index < narrow.bits() / 8 { inner(0, index) } else { (op == Op::ZeroExtend).then_some(Byte::Zero) }
        }
        Op::Bswap => inner(0, cx.width(value) / 8 - index - 1),
        Op::Load => match cx.loaded(value).filter(|load| load.is_simple() && load.vt.is_byte_sized())? {
            load if index < load.vt.bits() / 8 => Some(Byte::Loaded(value, index)),
            load => (load.extension == Extension::Zero).then_some(Byte::Zero),
        },
        _ => None,
    }
}

fn combine(cx: &mut Context, node: Value) -> Option<Value> {
    let (vt, big_endian) = (cx.vt(node), cx.target.big_endian);
    matches!(vt, Vt::I16 | Vt::I32 | Vt::I64).then_some(())?;
    let mut bytes: Vec<Byte> = (0..vt.bits() / 8).map(|index| byte(cx, node, index, 0)).collect::<Option<_>>()?;
    while bytes.pop_if(|byte| *byte == Byte::Zero).is_some() {}
    let Byte::Loaded(reference, _) = *bytes.first()? else { return None };
    let place = |byte: Byte| {
        let Byte::Loaded(load, index) = byte else { return None };
        let within = if big_endian { access(cx, load).vt.bits() / 8 - index - 1 } else { index };
        let distance = Address::of(cx, reference).distance_to(cx, Address::of(cx, load))?;
        (cx.operand(load, 0) == cx.operand(reference, 0)).then_some((distance + i64::from(within), load, within))
    };
    let places: Vec<(i64, Value, u32)> = bytes.into_iter().map(place).collect::<Option<_>>()?;
    let step = places.get(1)?.0 - places[0].0;
    let is_run = step.abs() == 1 && places.windows(2).all(|pair| pair[1].0 - pair[0].0 == step);
    let (_, first, within) = *places.iter().min_by_key(|place| place.0)?;
    cx.require("the bytes are adjacent, in either order, and start where a load does", is_run && within == 0)?;

    let (narrow, swaps) = (Vt::Int(8 * places.len() as u32), (step < 0) != big_endian);
    let extension = if narrow == vt { Extension::None } else { Extension::Zero };
    let is_usable =
        narrow.is_simple() && (!cx.operations_are_legal() || cx.legality().is_load_legal(extension, vt, narrow));
    cx.require("the target has the wide load", is_usable)?;
    let must_be_legal = cx.operations_are_legal() || narrow != vt;
    cx.require("reversed bytes can be swapped", !swaps || !must_be_legal || cx.legality().is_legal(Op::Bswap, vt))?;
    let old = memory(cx, first);
    cx.require("the address is aligned for the wide load", cx.legality().allows_access(narrow, old.align()))?;

    let mut loads: Vec<Value> = places.iter().map(|place| place.1).collect();
    loads.dedup();
    super::predicates::require_same(cx, &loads)?;
    cx.mention(loads.iter().map(|load| load.node).collect::<Vec<_>>());
    let memory = MemOperand::new(narrow, old.pointer.clone(), old.align(), Default::default());
    let wide =
        cx.predicated_as(first, |cx| cx.extending_load(extension, vt, cx.operand(first, 0), cx.address(first), memory));
    for load in loads {
        cx.light(load);
        keep_ordering(cx, load.result(1), wide.result(1));
    }
    Some(if swaps { build!(cx, vt, (Bswap (Shl wide {vt.bits() - narrow.bits()}))) } else { wide })
}

/// LLVM's `makeEquivalentMemoryOrdering`: whatever waits for `old` also waits for `new`.
pub fn keep_ordering(cx: &mut Context, old: Value, new: Value) {
    if old != new && cx.is_value_used(old) {
        let both = cx.token_factor(&[old, new]);
        cx.dag.replace_value(old, both);
        cx.dag.update_operands(both.node, &[old, new]);
        cx.chained(
            both,
            "A new load reads what an old one did, so whatever had to follow the old one must follow both.",
        );
    }
}
