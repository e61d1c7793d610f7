//! x86's instructions, as families. A family has an instruction for each of its types and each of its forms.
//!
//! A form is `suffix:layout`. In the suffix, `*` is `32` for a 64-bit instruction, whose immediate has only 32 bits.
//! A layout has a letter for each operand, after `=` if there is a result in a register of the instruction's choice.
//!
//! | letter | operand |
//! | --- | --- |
//! | `r`, `i`, `c`, `t` | a register, an immediate, a condition, a destination |
//! | `a` | the five parts of an address |
//! | `m`, `b`, `w`, `d`, `q` | an address, at which the family's type, or 8, 16, 32 or 64 bits, is read |
//! | `M`, `S` | an address that is read and written back; one that is only written |
//! | `p` | in a DAG node, a pointer that is read and written back |
//! | `J` | no operand: the instruction jumps to its result |

mod integer;
mod sse;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::nodes;
use super::semantics::{Compute, Work};
use crate::bits::Bits;
use crate::dag::{Dag, EdgeKind, Glossary, NodeId, Op, Reg, Vt};
use crate::machine::{Hardware, Opcode, Outputs, Semantics, Signature};

#[derive(Clone, Copy)]
pub enum Does {
    Work(Compute, Op),
    Plain(Semantics),
}

pub struct Family {
    /// `#` stands for the type's bits, `@` for its letter as a vector of integers, and `%` for its two as floats.
    pub name: &'static str,
    /// The types of its first operand, and that of its result if that differs.
    pub types: &'static [Vt],
    pub result: Option<Vt>,
    pub forms: &'static str,
    /// The fixed registers that it writes, and after `<`, those that it reads. `A` and `D` are as wide as the type.
    pub registers: &'static str,
    pub does: Does,
    /// The node that it stands for, if that is all there is to selecting it.
    pub selects: Option<Op>,
    pub meaning: &'static str,
}

/// Declares families: `"name" types -> result, forms, "registers" (what it does) for node, "meaning";`.
macro_rules! families {
    ($list:ident; $($name:literal $types:expr $(=> $result:expr)?, $forms:expr, $registers:literal $does:tt $([$node:expr])? $meaning:literal;)*) => {
        pub(super) static $list: &[super::Family] = &[$(super::Family {
            name: $name,
            types: $types,
            result: super::families!(@maybe $($result)?),
            forms: $forms,
            registers: $registers,
            does: super::families!(@does $does),
            selects: super::families!(@maybe $($node)?),
            meaning: $meaning,
        }),*];
    };
    (@maybe) => { None };
    (@maybe $value:expr) => { Some($value) };
    (@does { $semantics:expr }) => { super::Does::Plain($semantics) };
    (@does ($compute:ident)) => { super::families!(@does ($compute Bitcast)) };
    (@does ($compute:ident $op:ident)) => { super::Does::Work(crate::targets::x86::semantics::$compute, Op::$op) };
}
use families;

/// One instruction or node.
pub struct Row {
    pub layout: &'static str,
    /// `None` for a node, which has its types itself.
    types: Option<[Vt; 2]>,
    does: Does,
    pub signature: Signature,
}

#[derive(Default)]
pub struct Table {
    pub opcodes: FxHashMap<Op, &'static Opcode>,
    pub rows: FxHashMap<Op, Row>,
    by_form: FxHashMap<(&'static str, Vt, &'static str), Op>,
}

pub static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let mut table = Table::default();
    for family in integer::FAMILIES.iter().chain(sse::FAMILIES) {
        for &vt in family.types {
            family.forms.split(' ').for_each(|form| table.add_instruction(family, vt, form));
        }
    }
    for node in nodes::NODES {
        // The one node with fixed registers gets them from the size of its access.
        let signature = Signature { named_results: usize::MAX, writes: &[], reads: &[] };
        table.add(node.op, node.glossary, Row { layout: node.layout, types: None, does: node.does, signature });
    }
    table
});

/// The instruction of a family for a type, in the form with this suffix.
pub fn form(family: &'static str, vt: Vt, suffix: &'static str) -> Option<Op> {
    TABLE.by_form.get(&(family, vt, suffix)).copied()
}

/// The family that stands for a node, given the types of its first operand and of its result.
pub fn family_for(op: Op, from: Vt, to: Vt) -> Option<&'static Family> {
    let fits = |family: &&Family| {
        family.selects == Some(op) && family.types.contains(&from) && family.result.unwrap_or(from) == to
    };
    sse::FAMILIES.iter().find(fits)
}

/// The name of the accumulator, or of the register for the high half, at a width.
pub fn accumulator(vt: Vt, high: bool) -> &'static str {
    [["al", "ax", "eax", "rax"], ["ah", "dx", "edx", "rdx"]][usize::from(high)][vt.bytes().ilog2() as usize]
}

/// How many of a node's operands a letter of a layout stands for.
pub fn operand_count(letter: char) -> usize {
    match letter {
        '=' | 'J' => 0,
        'r' | 'i' | 'c' | 't' | 'p' => 1,
        _ => 5,
    }
}

impl Table {
    fn add(&mut self, op: Op, glossary: Glossary, row: Row) {
        let semantics = if let Does::Plain(semantics) = row.does { semantics } else { Semantics::Run(run) };
        self.opcodes.insert(op, Box::leak(Box::new(Opcode { op, glossary, semantics })));
        self.rows.insert(op, row);
    }

    fn add_instruction(&mut self, family: &'static Family, vt: Vt, form: &'static str) {
        let (suffix, layout) = form.split_once(':').expect("a form has a suffix and a layout");
        let name = spell(&[family.name, suffix], vt);
        let op = Op::Machine(name.leak());
        let roles: Vec<&str> = layout.chars().filter(|&letter| operand_count(letter) > 0).map(role).collect();
        let memory = match layout {
            _ if layout.contains('M') => " The value in memory is read, changed and written back.",
            _ if layout.contains('S') => " The result goes to memory.",
            _ if layout.contains(['m', 'b', 'w', 'd', 'q']) => " An operand is read from memory.",
            _ => "",
        };
        let glossary =
            Glossary { operands: roles.join(", ").leak(), meaning: spell(&[family.meaning, memory], vt).leak() };
        let (writes, reads) = family.registers.split_once('<').unwrap_or((family.registers, ""));
        let registers = |names: &'static str| {
            let register = |name| if matches!(name, "A" | "D") { accumulator(vt, name == "D") } else { name };
            &*names.split_whitespace().map(register).collect::<Vec<_>>().leak()
        };
        let signature = Signature {
            named_results: layout.starts_with('=').into(),
            writes: registers(writes),
            reads: registers(reads),
        };
        self.by_form.insert((family.name, vt, suffix), op);
        self.add(
            op,
            glossary,
            Row { layout, types: Some([vt, family.result.unwrap_or(vt)]), does: family.does, signature },
        );
    }
}

fn role(letter: char) -> &'static str {
    match letter {
        'r' => "register",
        'i' => "immediate",
        'c' => "condition",
        't' => "destination",
        _ => "base, scale, index, displacement, segment",
    }
}

/// Joins texts, and fills in what stands for the type.
fn spell(texts: &[&str], vt: Vt) -> String {
    let size = vt.element().bytes().ilog2().min(3) as usize;
    let mut spelled = String::with_capacity(texts.iter().map(|text| text.len() + 2).sum());
    for letter in texts.iter().flat_map(|text| text.chars()) {
        match letter {
            '#' => spelled.push_str(["8", "16", "32", "64"][size]),
            '@' => spelled.push(['B', 'W', 'D', 'Q'][size]),
            '%' => spelled.extend([if vt.is_vector() { 'P' } else { 'S' }, if size == 2 { 'S' } else { 'D' }]),
            '*' => spelled.push_str(if vt == Vt::I64 { "32" } else { "" }),
            plain => spelled.push(plain),
        }
    }
    spelled
}

/// Base + scale × index + displacement. A symbol stands for its whole address, so `rip` counts as zero.
fn address(dag: &Dag, node: NodeId, first: usize, v: &[Bits]) -> u64 {
    let is_absent =
        |part: usize| matches!(dag.register_of(dag.operand(node, first + part)), Some(Reg::Physical("noreg" | "rip")));
    let part = |part: usize| if is_absent(part) { 0 } else { v[first + part].low_i64() as u64 };
    part(0).wrapping_add(part(1).wrapping_mul(part(2))).wrapping_add(part(3))
}

fn register_width(name: &str) -> u32 {
    match name.as_bytes() {
        [b'r', ..] => 64,
        [_, b'l' | b'h'] => 8,
        [_, b'x'] => 16,
        _ => 32,
    }
}

fn run(hardware: &mut dyn Hardware, dag: &Dag, node: NodeId, inputs: &[Bits]) -> Option<Outputs> {
    let row = &TABLE.rows[&dag.op(node)];
    let Does::Work(compute, op) = row.does else { return None };
    let first = dag.input(node, EdgeKind::Data).map_or(Vt::Untyped, |first| dag.vt(first));
    let [from, to] = row.types.unwrap_or([dag.access(node).map_or(first, |access| access.vt), dag[node].types[0]]);

    let (mut v, mut at, mut destination) = (SmallVec::<[Bits; 5]>::new(), 0, None);
    for letter in row.layout.chars().filter(|&letter| operand_count(letter) > 0) {
        let place = if operand_count(letter) == 5 { address(dag, node, at, inputs) } else { inputs[at].low_u64() };
        destination = destination.or(matches!(letter, 'M' | 'S' | 'p').then_some(place));
        match letter {
            'a' => v.push(Bits::new(64, place)),
            'm' | 'M' | 'p' => v.push(hardware.load(place, from.bits())?),
            'b' | 'w' | 'd' | 'q' => v.push(hardware.load(place, 8 << "bwdq".find(letter)?)?),
            'S' => {}
            _ => v.push(inputs[at]),
        }
        at += operand_count(letter);
    }
    v.extend(inputs[at..].iter().copied());
    let signature = if dag.op(node) == nodes::LCMPXCHG_DAG {
        TABLE.rows[&form("LCMPXCHG#", from, "")?].signature
    } else {
        row.signature
    };
    let reads = signature.reads.iter().filter(|&&name| name != "mxcsr");
    v.extend(reads.map(|name| hardware.register(name, register_width(name))));

    let mut outputs = compute(&Work { v: &v, op, from, to })?;
    if let Some(place) = destination {
        hardware.store(place, outputs.remove(0).resize(if row.types.is_some() { to } else { from }.bits()))?;
    } else if row.layout.contains('J') {
        hardware.jump(outputs.remove(0).low_u64())?;
    }
    for (name, &value) in signature.writes.iter().zip(outputs.iter().skip(signature.named_results)) {
        hardware.set_register(name, value);
    }
    Some(outputs)
}

/// The callee of a call through memory.
fn loaded_callee(hardware: &mut dyn Hardware, dag: &Dag, node: NodeId, inputs: &[Bits]) -> Option<Outputs> {
    Some(smallvec![hardware.load(address(dag, node, 0, inputs), 64)?])
}

/// Stores the vector argument registers, each 16 bytes after the last, from `area` plus the operand at `offset`.
fn save_vectors(hardware: &mut dyn Hardware, area: u64, inputs: &[Bits]) -> Option<Outputs> {
    let (offset, registers) = inputs.split_first()?;
    (0..)
        .zip(registers)
        .try_for_each(|(index, &register)| hardware.store(area + offset.low_u64() + 16 * index, register))?;
    None
}

pub const SAVE_VECTORS: Semantics = Semantics::Run(|hardware, dag, node, v| match dag.op(node) {
    Op::Machine(_) => save_vectors(hardware, address(dag, node, 1, v), &v[6..]),
    _ => save_vectors(hardware, v[1].low_u64(), &v[2..]),
});
