//! x86's instruction selection: LLVM's `X86DAGToDAGISel`, and the patterns of its instruction files.
//!
//! LLVM has a pattern for each form of each instruction. Here a rule stands for one form at all widths. Rules are
//! tried in LLVM's order: hand-written code first, then patterns that cover more nodes before those that cover fewer.

mod address;
mod arithmetic;
mod control;
mod fixed;
mod index;
mod memory;
mod moves;
mod rewrites;
mod sse;
mod tests;

use smallvec::SmallVec;

use super::condition::{CARRY, Cc};
use super::emission::part;
use super::instructions::{TABLE, form, operand_count};
use super::nodes::{ADC, BRCOND, CMOV, SBB, SETCC, SETCC_CARRY, Wrapper};
use crate::dag::{Detail, EdgeKind, Extension, Node, NodeId, Op, Value, Vt};
use crate::machine::{Context, EXTRACT_SUBREG, IMPLICIT_DEF, INSERT_SUBREG, Results, Rule, SUBREG_TO_REG, Selecting};
use crate::passes::select::{Covering, can_absorb};

static LISTS: &[&[Rule]] = &[
    rewrites::RULES,
    sse::RULES,
    memory::RULES,
    fixed::RULES,
    moves::RULES,
    arithmetic::RULES,
    tests::RULES,
    control::RULES,
];

pub fn selecting() -> Selecting {
    let test = |cx: &Context, name: &str, value| match name {
        "scalar" => cx.vt(value).is_scalar_integer(),
        "float" => cx.vt(value).is_float() && !cx.vt(value).is_vector(),
        "vector" => cx.vt(value).is_vector(),
        _ => panic!("no pattern test is called {name}"),
    };
    Selecting::new(LISTS, test, |cx, _, pointer| Results::from_slice(&address::of_pointer(cx, pointer)))
}

/// An operand of an instruction that is being put together.
#[derive(Clone, Copy)]
enum Operand {
    Plain(Value),
    /// A load that the instruction does itself.
    Loaded(Value),
    /// The address of this access.
    AddressOf(Value),
    /// A value that goes in a fixed register.
    In(&'static str, Value),
}
use Operand::{AddressOf, In, Loaded, Plain};

/// The results that LLVM's tables give an instruction: its own, and the flags if it writes nothing else.
fn result_types(op: Op, vt: Vt) -> SmallVec<[Vt; 3]> {
    let signature = TABLE.rows[&op].signature;
    [(signature.named_results > 0, vt), (signature.writes == ["eflags"], Vt::I32)]
        .iter()
        .filter(|result| result.0)
        .map(|result| result.1)
        .collect()
}

/// `None` if matching an address rewrote the DAG so that `root` is gone.
fn covering(cx: &mut Context, root: Value, op: Op, operands: &[Operand]) -> Option<Covering> {
    let results = result_types(op, cx.vt(root));
    let mut covering = Covering { op, results, operands: Vec::new(), load: None, fixed: SmallVec::new() };
    for &operand in operands {
        match operand {
            Plain(value) => covering.operands.push(value),
            In(register, value) => covering.fixed.push((register, value)),
            Loaded(access) | AddressOf(access) => covering.operands.extend(address::of_access(cx, access)),
        }
        if let Loaded(load) = operand {
            cx.light(load);
            covering.load = Some(cx.current(load));
        }
    }
    covering
        .operands
        .iter_mut()
        .chain(covering.fixed.iter_mut().map(|fixed| &mut fixed.1))
        .for_each(|value| *value = cx.current(*value));
    cx.is_live(root).then_some(covering)
}

/// Turns `root` into an instruction.
fn emit(cx: &mut Context, root: Value, op: Op, operands: &[Operand]) -> Option<Value> {
    covering(cx, root, op, operands)?.replace(cx, root.node)
}

/// An instruction that feeds the one for the root.
fn inner(cx: &mut Context, op: Op, vt: Vt, operands: &[Value]) -> Value {
    cx.raw(Node::new(op, &result_types(op, vt), operands))
}

/// A constant or an address that fits an instruction's 32 bits, as its operand.
fn immediate(cx: &mut Context, value: Value) -> Option<Value> {
    if let Some([symbol]) = cx.operands_of(Wrapper, value) {
        return Some(symbol).filter(|&symbol| cx.op(symbol) == Op::TargetGlobalAddress);
    }
    let value = cx.any_int(value).filter(|constant| constant.fits_signed(32))?;
    Some(cx.leaf(Op::TargetConstant, Vt::Int(value.width()), Detail::Int { value, opaque: false }))
}

/// Whether a load gives all the bits of its type. One that leaves the upper ones undefined may read them too, if its
/// alignment shows that they are there.
fn reads_whole(cx: &Context, load: Value) -> bool {
    cx.loaded(load).is_some_and(|access| match access.extension {
        Extension::None => true,
        Extension::Any => cx.width(load) <= 32 && access.is_simple() && access.align() >= cx.vt(load).bytes(),
        _ => false,
    })
}

/// Whether the instruction for `root` can do a load that `user` reads. SSE faults on a vector that is not aligned.
fn folds(cx: &Context, root: Value, user: Value, load: Value) -> bool {
    let is_aligned = || !cx.vt(load).is_vector() || cx.access(load).is_some_and(|access| access.align() >= 16);
    reads_whole(cx, load) && is_aligned() && can_absorb(cx, root.node, user.node, load)
}

fn part_number(cx: &mut Context, vt: Vt) -> Value {
    cx.target_constant(Vt::I32, [part::LOW_BYTE, part::LOW_16, part::LOW_32][vt.bytes().ilog2() as usize])
}

/// The low part of a register, which costs no instruction.
fn low_part(cx: &mut Context, value: Value, vt: Vt) -> Value {
    if cx.vt(value) == vt {
        return value;
    }
    let number = part_number(cx, vt);
    cx.raw(Node::new(EXTRACT_SUBREG, &[vt], &[value, number]))
}

/// The result of a 32-bit instruction as another type. Such an instruction clears the upper half of its register.
fn from_32_bits(cx: &mut Context, value: Value, vt: Vt) -> Value {
    if vt != Vt::I64 {
        return low_part(cx, value, vt);
    }
    let operands = [cx.target_constant(Vt::I64, 0), value, part_number(cx, Vt::I32)];
    cx.raw(Node::new(SUBREG_TO_REG, &[vt], &operands))
}

/// A wider register whose other bits are undefined.
fn widened(cx: &mut Context, value: Value, vt: Vt) -> Value {
    let operands = [cx.raw(Node::new(IMPLICIT_DEF, &[vt], &[])), value, part_number(cx, cx.vt(value))];
    cx.raw(Node::new(INSERT_SUBREG, &[vt], &operands))
}

fn zero(cx: &mut Context, vt: Vt) -> Option<Value> {
    let zero = inner(cx, form("MOV32r0", Vt::I32, "")?, Vt::I32, &[]);
    Some(from_32_bits(cx, zero, vt))
}

/// Which flags the users of a value look at, whether they are selected yet or not.
pub fn flags_read(cx: &Context, flags: Value) -> u64 {
    let read_by = |user: NodeId| {
        let user = match cx.op(user) {
            Op::CopyToReg => cx.value_uses(cx.output(user, EdgeKind::Glue)?).next()?.user,
            _ => user,
        };
        let position = match cx.op(user) {
            SETCC | SETCC_CARRY => 0,
            BRCOND | CMOV => 2,
            ADC | SBB => return Some(CARRY),
            op => match TABLE.rows.get(&op)?.layout.split_once('c') {
                Some((before, _)) => before.chars().map(operand_count).sum(),
                None => return Some(CARRY),
            },
        };
        cx.int_operand(user, position).map(|code| Cc::from_code(code).reads())
    };
    cx.value_uses(flags).fold(0, |read, place| read | read_by(place.user).unwrap_or(u64::MAX))
}
