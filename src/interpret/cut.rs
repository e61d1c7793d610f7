//! What goes wrong without one chain or glue edge: a search for inputs and an order that give another outcome.
//!
//! Each trial runs the function twice on the same inputs, with the edge and without. Undefined bits depend only on the
//! node that makes them, so a difference comes from the order alone.

use std::rc::Rc;

use super::dag::Processor;
use super::order::Orders;
use super::{Datum, MAX_STEPS, Machine, Program, Result, Stage, fault};
use crate::dag::{Dag, EdgeKind, NodeId, Use, Vt};
use crate::ir::TypeKind;
use crate::trace::Position;

/// Pointer arguments point into one buffer of this size, with a margin before it.
const BUFFER: u64 = 16 << 10;
const MARGIN: u64 = 256;
const MOST_STEPS: u64 = 20_000;
const MOST_TRIALS: usize = 60;
/// Each run replays the function's journal, so a long one gets fewer trials.
const MOST_EDITS_REPLAYED: usize = 300_000;

#[derive(Clone, Copy)]
pub struct Cut {
    pub function: usize,
    /// By its place in the function's trace.
    pub block: usize,
    pub position: Position,
    pub edge: Use,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Consequence {
    /// Other edges keep the same order, along this path.
    StillOrdered(Vec<NodeId>),
    Wrong(Witness),
    /// So many runs went through the block, and none went wrong.
    NoneFound(usize),
    /// No run got through the block, for this reason.
    CannotRun(String),
}

#[derive(Clone, PartialEq, Debug)]
pub struct Witness {
    /// Such as `%q = buffer + 4`.
    pub arguments: Vec<String>,
    /// What the run takes for granted about memory and other functions.
    pub assumptions: Vec<&'static str>,
    /// The block's nodes as they ran, without leaves.
    pub order: Vec<NodeId>,
    pub difference: String,
}

/// What a run for a cut adds to an ordinary one.
#[derive(Default)]
pub(super) struct Trial {
    function: usize,
    /// Its place in the trace, and its number.
    block: (usize, u32),
    order: Vec<NodeId>,
    has_started: bool,
    buffer: u64,
    calls: Vec<Call>,
}

impl Trial {
    pub fn order_of(&self, function: usize, place: usize) -> Option<Vec<NodeId>> {
        ((function, place) == (self.function, self.block.0)).then(|| self.order.clone())
    }

    pub fn note_start(&mut self, function: usize, number: u32) {
        self.has_started |= (function, number) == (self.function, self.block.1);
    }
}

/// What a function without a body could see.
#[derive(PartialEq)]
struct Call {
    name: Rc<str>,
    registers: Vec<(&'static str, Datum)>,
    memory: u64,
}

struct Observed {
    result: Result<Vec<Datum>>,
    output: Vec<u8>,
    globals: Vec<u8>,
    buffer: Vec<u8>,
    trial: Trial,
}

struct Inputs {
    /// A number, or an offset into the buffer.
    numbers: Vec<u64>,
    holds_pointers: bool,
}

impl Program {
    pub fn cut(&self, cut: Cut) -> Consequence {
        self.search(cut).unwrap_or_else(|failure| Consequence::CannotRun(failure.message))
    }

    fn search(&self, cut: Cut) -> Result<Consequence> {
        let blocks = &self.compile(cut.function)?.trace().blocks;
        let dag = blocks[cut.block].dag_at(cut.position);
        if let Some(path) = other_path(&dag, cut.edge) {
            return Ok(Consequence::StillOrdered(path));
        }
        let (kept, loose) = (Orders::new(&dag), Orders::without(&dag, Some(cut.edge)));
        let root = dag.root().node;
        let is_exit = |node: NodeId| {
            node == root || (dag[node].origin.line == dag[root].origin.line && dag[node].types[0] == Vt::Chain)
        };
        let edits: usize = blocks.iter().map(|block| block.journal().len()).sum();
        let (mut random, mut passed, mut obstacle) = (fastrand::Rng::with_seed(0), 0, None);
        let count = (MOST_EDITS_REPLAYED / edits).clamp(8, MOST_TRIALS);
        for number in 0..count {
            let inputs = self.inputs(cut.function, number, &mut random);
            // The operand is put off for as long as possible, since that is what the edge prevented.
            // At first the block's exit stays last: that a node may not run at all says less than a wrong order does.
            let delay = |node: NodeId| match node == dag.used_value(cut.edge).node {
                true => u8::from(number % 4 != 3),
                false => 2 * u8::from(is_exit(node) && 3 * number < 2 * count),
            };
            let orders = kept.pick(&mut random).zip(loose.pick_putting_off(&mut random, delay));
            let Some((right_order, order)) = orders else { return fault("the DAG has a cycle") };
            let right = self.observe(cut, &inputs, right_order)?;
            if right.result.is_err() || !right.trial.has_started {
                obstacle = obstacle.or(right.result.err().filter(|_| right.trial.has_started));
                continue;
            }
            passed += 1;
            if let Some(difference) = difference(&right, &self.observe(cut, &inputs, order.clone())?) {
                let order = Vec::from_iter(order.into_iter().filter(|&node| !dag[node].is_leaf()));
                let (arguments, mut assumptions) = self.describe(cut.function, &inputs, &right);
                if order.last() != Some(&root) {
                    assumptions.insert(0, "What comes after the block's jump or return never runs.");
                }
                return Ok(Consequence::Wrong(Witness { arguments, assumptions, order, difference }));
            }
        }
        match obstacle {
            _ if passed > 0 => Ok(Consequence::NoneFound(passed)),
            Some(failure) if !failure.message.contains(&MAX_STEPS.to_string()) => Err(failure),
            _ => fault("no input that was tried gets through this block and on to the function's end"),
        }
    }

    fn is_pointer(&self, ty: crate::ir::Type) -> bool {
        self.module.types[ty] == TypeKind::Pointer
    }

    /// The plainest inputs come first: all pointers equal, then all apart.
    fn inputs(&self, function: usize, trial: usize, random: &mut fastrand::Rng) -> Inputs {
        let function = &self.module.functions[function];
        let number = |(index, argument): (usize, &crate::ir::Argument)| {
            // Two equal pointers would break the promise of `noalias`, and prove nothing.
            let is_apart = function.signature.parameters[index].has(crate::ir::Attribute::NO_ALIAS);
            let index = index as u64;
            match (self.is_pointer(argument.ty), trial) {
                (true, _) if is_apart => (index % 15 + 1) * 1024,
                (true, 0) => 0,
                (true, 1) => index * 64,
                (true, _) => random.u64(..3) * [8, 16][trial % 2],
                (false, 0 | 1) => 101 + index,
                (false, _) => random.u64(..[3, 9, 200][trial % 3]),
            }
        };
        Inputs { numbers: function.arguments.iter().enumerate().map(number).collect(), holds_pointers: trial % 5 > 2 }
    }

    fn observe(&self, cut: Cut, inputs: &Inputs, order: Vec<NodeId>) -> Result<Observed> {
        let mut machine = Machine::new(self, 0);
        machine.initialize_globals()?;
        machine.steps = MAX_STEPS - MOST_STEPS;
        let buffer = machine.memory.allocate(MARGIN + BUFFER, 256)? + MARGIN;
        if inputs.holds_pointers {
            for offset in (0..BUFFER).step_by(self.cx.pointer_type().bytes() as usize) {
                machine.memory.store(buffer + offset, &machine.pointer(buffer + (offset + 16) % 64))?;
            }
        } else {
            machine.memory.write(buffer, BUFFER, (1..=251).cycle())?;
        }
        let mut arguments = Vec::new();
        for (argument, number) in self.module.functions[cut.function].arguments.iter().zip(&inputs.numbers) {
            let vt = self.value_types().vt(argument.ty).or_else(fault)?;
            let number = if self.is_pointer(argument.ty) { buffer + number } else { *number };
            let bits = vt.element().encode_float(number as f64).unwrap_or(crate::bits::Bits::new(64, number));
            arguments.push(Datum::of_lanes(vt, (0..vt.lanes()).map(|_| bits)));
        }
        let Cut { function, block, position, .. } = cut;
        let own = &self.compile(function)?.trace().blocks[block];
        // Blocks that have not begun lowering cannot run, so at a phase's end all blocks are taken at theirs.
        let is_whole = position == own.end_of(position.phase);
        let stage = if is_whole { Stage::After(position.phase) } else { Stage::At { function, block, position } };
        let (mut processor, block) = (Processor::new(&mut machine, stage), (block, own.number));
        processor.trial = Some(Trial { function, block, order, buffer, ..Trial::default() });
        let (result, trial) = (processor.enter(function, &arguments), processor.trial.take().unwrap_or_default());
        let (globals, buffer) = (machine.memory.globals(), machine.memory.read(buffer, BUFFER)?);
        Ok(Observed { result, output: machine.output, globals, buffer, trial })
    }

    fn describe(&self, function: usize, inputs: &Inputs, run: &Observed) -> (Vec<String>, Vec<&'static str>) {
        let arguments = &self.module.functions[function].arguments;
        let spelled = arguments.iter().zip(&inputs.numbers).map(|(argument, &number)| {
            let value = match (self.is_pointer(argument.ty), number) {
                (true, 0) => "buffer".to_owned(),
                (true, _) => format!("buffer + {number}"),
                (false, _) if self.module.types.integer_bits(argument.ty) == Some(1) => (number & 1).to_string(),
                (false, _) => number.to_string(),
            };
            format!("%{} = {value}", argument.name)
        });
        let memory = match inputs.holds_pointers {
            true => "The word at offset N of the buffer starts as a pointer to offset (N + 16) mod 64.",
            false => "The buffer starts with the bytes 1, 2, 3 and so on.",
        };
        let has_buffer = arguments.iter().any(|argument| self.is_pointer(argument.ty));
        let calls =
            "A function without a body is taken to read all memory, change the buffer, and return an address in it.";
        let assumptions = [has_buffer.then_some(memory), (!run.trial.calls.is_empty()).then_some(calls)];
        (spelled.collect(), assumptions.into_iter().flatten().collect())
    }
}

impl Processor<'_, '_> {
    /// Stands in for a function that the interpreter does not have.
    pub(super) fn call_unknown(&mut self, name: Rc<str>) -> Result {
        use std::hash::BuildHasher;
        let (Some(trial), memory) = (&mut self.trial, &mut self.machine.memory) else { return Ok(()) };
        let mut registers = Vec::from_iter(self.registers.drain());
        registers.sort_by_key(|register| register.0);
        let mut bytes = memory.read(trial.buffer, BUFFER)?;
        trial.calls.push(Call {
            name,
            registers,
            memory: rustc_hash::FxBuildHasher.hash_one((&bytes, memory.globals())),
        });
        // Only the low byte of each word changes, so that pointers stay inside the buffer.
        let word = self.machine.program.cx.pointer_type().bytes() as usize;
        bytes.iter_mut().skip(if memory.big_endian { word - 1 } else { 0 }).step_by(word).for_each(|byte| *byte ^= 32);
        memory.write(trial.buffer, BUFFER, bytes.into_iter())?;
        let (result, cx) = (self.machine.pointer(trial.buffer + BUFFER / 2), &self.machine.program.cx);
        let Some(places) = cx.result_locations([result.vt]) else { return Ok(()) };
        self.machine.write_values(&mut self.registers, &[result], &places)
    }
}

/// A way from a chain edge's user to its operand without that edge. Glue asks for more than order, so none replaces it.
fn other_path(dag: &Dag, edge: Use) -> Option<Vec<NodeId>> {
    let needed = Some(dag.used_value(edge)).filter(|&value| dag.edge_kind(value) == EdgeKind::Chain)?.node;
    let others = dag[edge.user].operands.iter().zip(0..).filter(|&(_, index)| index != edge.index);
    let path = |node: NodeId| if node == needed { Some(vec![node]) } else { dag.path(node, needed) };
    let rest = others.map(|(operand, _)| operand.node).find_map(path)?;
    Some([vec![edge.user], rest].concat())
}

fn difference(right: &Observed, wrong: &Observed) -> Option<String> {
    let list = |data: &[Datum]| Vec::from_iter(data.iter().map(Datum::to_string)).join(", ");
    let first = |right: &[u8], wrong: &[u8]| {
        let at = right.iter().zip(wrong).position(|(a, b)| a != b)?;
        Some((at, format!("ends as {}, not {}", wrong[at], right[at])))
    };
    let (expected, result) = match (&right.result, &wrong.result) {
        (Ok(expected), Ok(result)) => (expected, result),
        (_, Err(failure)) if failure.message.contains(&MAX_STEPS.to_string()) => {
            return Some(format!("The function is still running after {MOST_STEPS} steps."));
        }
        (_, Err(failure)) => return Some(format!("The run fails: {}.", failure.message.split(", at ").next()?)),
        _ => return None,
    };
    let (calls, seen) = (&right.trial.calls, &wrong.trial.calls);
    if result != expected {
        Some(format!("The function returns {}, not {}.", list(result), list(expected)))
    } else if let Some((call, other)) = calls.iter().zip(seen).find(|(a, b)| a != b) {
        let what = match call.registers.iter().find(|register| !other.registers.contains(register)) {
            _ if call.name != other.name => format!("is replaced by a call of `{}`", other.name),
            Some((register, value)) => format!("does not get {value} in ${register}"),
            None if call.memory != other.memory => "finds other bytes in memory".to_owned(),
            None => return None,
        };
        Some(format!("The call of `{}` {what}.", call.name))
    } else if calls.len() != seen.len() {
        Some(format!("The number of calls of functions without a body is {}, not {}.", seen.len(), calls.len()))
    } else if let Some((at, ending)) = first(&right.buffer, &wrong.buffer) {
        Some(format!("The byte at buffer + {at} {ending}."))
    } else if let Some((at, ending)) = first(&right.globals, &wrong.globals) {
        Some(format!("Byte {at} of the global variables {ending}."))
    } else {
        (right.output != wrong.output).then(|| "The program prints something else.".to_owned())
    }
}
