//! The DAG interpreter: frames, registers, calls, and the way from block to block.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::compute::Data;
use super::constants::Callee;
use super::cut::Trial;
use super::library;
use super::memory::MACHINE_BLOCKS;
use super::order::Orders;
use super::passing::{Passed, Registers, result_address};
use super::{Datum, Machine, Result, Stage, check_depth, fault};
use crate::dag::{Dag, NodeId, Vt};
use crate::machine::{Extend, Failure, FunctionState, Traits};
use crate::passes::lower::extension;
use crate::trace::{self, Phase, Position};

/// How many orders are drawn for each block. Its executions take turns with them.
const ORDERS: usize = 3;

pub struct Processor<'m, 'a> {
    pub(super) machine: &'m mut Machine<'a>,
    pub registers: Registers,
    pub stage: Stage,
    /// Set in a search for what a cut edge does.
    pub(super) trial: Option<Trial>,
    functions: FxHashMap<usize, Rc<Loaded<'a>>>,
}

/// A function that is ready to run.
pub struct Loaded<'a> {
    index: usize,
    pub state: &'a FunctionState,
    /// By number.
    blocks: FxHashMap<u32, (Dag, Vec<Vec<NodeId>>)>,
    pub pool: Vec<u64>,
    pub jump_tables: Vec<u64>,
}

pub struct Frame<'f> {
    pub function: Rc<Loaded<'f>>,
    pub virtual_registers: FxHashMap<u32, Datum>,
    pub objects: Vec<u64>,
    /// The stack pointer on entry, from which fixed objects are counted.
    pub base: u64,
    /// By node: its results in this execution of its block.
    pub results: Vec<Data>,
    pub exit: Option<Exit>,
    /// The function that the last node called, which has yet to run.
    callee: Option<usize>,
    block: u32,
    /// The block's nodes that have not run, last first.
    pending: Vec<NodeId>,
}

#[derive(Clone, Copy)]
pub enum Exit {
    Jump(u32),
    Return,
}

impl<'m, 'a> Processor<'m, 'a> {
    pub(super) fn new(machine: &'m mut Machine<'a>, stage: Stage) -> Self {
        Self { machine, registers: Registers::default(), stage, trial: None, functions: FxHashMap::default() }
    }

    /// Calls a function as its caller would.
    pub fn enter(&mut self, index: usize, arguments: &[Datum]) -> Result<Vec<Datum>> {
        let program = self.machine.program;
        let function = &program.module.functions[index];
        let results = program.members(function.result)?;
        let in_registers = program.cx.result_locations(results.iter().map(|result| result.0));
        let (mut types, mut values) = (Vec::new(), Vec::new());
        let buffer = self.machine.allocate_stack(program.layout.alloc_size(function.result), 16);
        self.machine.allocate_stack(super::memory::ENTRY_ARGUMENTS, 16);
        if in_registers.is_none() {
            types.push((program.cx.pointer_type(), result_address()));
            values.push(self.machine.pointer(buffer));
        }
        for (datum, attributes) in arguments.iter().zip(&function.signature.parameters) {
            types.push((datum.vt, Traits { extend: extension(attributes), ..Traits::default() }));
            values.push(datum.clone());
        }
        let places = program.place_arguments(&types, function.signature.convention.as_deref());
        self.machine.write_values(&mut self.registers, &values, &places)?;
        self.run(index)?;
        match in_registers {
            Some(places) => self.machine.read_values(&self.registers, &places),
            None => results.iter().map(|&(vt, offset)| self.machine.memory.load(buffer + offset, vt)).collect(),
        }
    }

    pub fn call(&mut self, frame: &mut Frame, address: u64) -> Result {
        let name = match self.machine.callee(address)? {
            Callee::Defined(function) => {
                frame.callee = Some(function);
                return Ok(());
            }
            Callee::Library(name) => name,
        };
        let cx = &self.machine.program.cx;
        let hidden = library::arithmetic(&name).is_some_and(|(_, vt, _)| cx.result_locations([vt]).is_none());
        let result = match self.machine.call_library(&name, &mut Passed { registers: &self.registers, hidden }) {
            Err(failure) if self.trial.is_some() && failure.message.ends_with(library::UNKNOWN) => {
                return self.call_unknown(name);
            }
            result => result?,
        };
        if let Some(result) = result.as_ref().filter(|_| hidden) {
            let places = self.machine.program.place_arguments(&[(cx.pointer_type(), result_address())], None);
            let first = self.machine.read_values(&self.registers, &places)?;
            return self.machine.memory.store(first[0].address(), result);
        }
        // A real routine would not have preserved the argument registers.
        self.registers.clear();
        let Some(result) = result else { return Ok(()) };
        let Some(mut places) = cx.result_locations([result.vt]) else {
            return fault(format!("the interpreter's `{name}` cannot return {} on this target", result.vt));
        };
        places
            .0
            .iter_mut()
            .for_each(|part| part.traits.extend = if result.vt == Vt::I32 { Extend::Sign } else { Extend::Any });
        self.machine.write_values(&mut self.registers, &[result], &places)
    }

    fn position(&self, function: usize, index: usize, block: &trace::Block) -> Position {
        match self.stage {
            Stage::At { function: chosen, block: at, position } if chosen == function && index >= at => {
                if index == at {
                    position
                } else {
                    Position { step: 0, ..position }
                }
            }
            Stage::At { position: Position { phase, .. }, .. } | Stage::After(phase) => block.end_of(phase),
            Stage::Ir => unreachable!("IR has its own interpreter"),
        }
    }

    fn load(&mut self, index: usize) -> Result<Rc<Loaded<'a>>> {
        if let Some(loaded) = self.functions.get(&index) {
            return Ok(loaded.clone());
        }
        let run = self.machine.program.compile(index)?;
        let state = &run.context().function;
        let mut loaded =
            Loaded { index, state, blocks: FxHashMap::default(), pool: Vec::new(), jump_tables: Vec::new() };
        for (place, block) in run.trace().blocks.iter().enumerate() {
            let dag = block.dag_at(self.position(index, place, block));
            let allowed = Orders::new(&dag);
            let orders = match self.stage {
                _ if let Some(order) = self.trial.as_ref().and_then(|trial| trial.order_of(index, place)) => {
                    Some(vec![order])
                }
                Stage::After(Phase::Schedule) if !block.schedule.is_empty() => Some(vec![block.schedule.concat()]),
                _ => (0..ORDERS).map(|_| allowed.pick(&mut self.machine.random)).collect(),
            };
            let Some(orders) = orders else { return fault(format!("the DAG of %bb.{} has a cycle", block.number)) };
            loaded.blocks.insert(block.number, (dag, orders));
        }
        for entry in &state.constant_pool {
            let elements = entry.elements.iter().map(|&bits| Datum::scalar(Vt::Int(bits.width()), bits));
            loaded.pool.push(self.store_table(elements.collect(), entry.align)?);
        }
        for table in &state.flow.jump_tables {
            let vt = self.machine.program.cx.convention().jump_table_entry;
            let entries = table.iter().map(|&block| Datum::number(vt, MACHINE_BLOCKS + 4 * u64::from(block)));
            loaded.jump_tables.push(self.store_table(entries.collect(), vt.bytes())?);
        }
        Ok(self.functions.entry(index).or_insert(Rc::new(loaded)).clone())
    }

    fn store_table(&mut self, entries: Vec<Datum>, align: u64) -> Result<u64> {
        let size = entries.first().map_or(0, |first| first.vt.bytes());
        let start = self.machine.memory.allocate(size * entries.len() as u64, align)?;
        (0..).zip(&entries).try_for_each(|(index, entry)| self.machine.memory.store(start + index * size, entry))?;
        Ok(start)
    }

    fn run(&mut self, index: usize) -> Result {
        let mut frames = vec![self.frame(index)?];
        while let Some(frame) = frames.last_mut() {
            if let Some(callee) = self.resume(frame)? {
                frames.push(self.frame(callee)?);
                check_depth(frames.len())?;
            } else if !self.leave_block(frame)? {
                self.machine.stack_pointer = frame.base;
                frames.pop();
            }
        }
        Ok(())
    }

    fn frame(&mut self, index: usize) -> Result<Frame<'a>> {
        let function = self.load(index)?;
        let (state, base) = (function.state, self.machine.stack_pointer);
        self.machine.allocate_stack(state.frame.variadic_save_size, 1);
        let objects =
            state.frame.objects.iter().map(|object| self.machine.allocate_stack(object.size, object.align)).collect();
        self.machine.reserve_window();
        let (virtual_registers, results, exit, callee, block, pending) = Default::default();
        let mut frame = Frame { function, virtual_registers, objects, base, results, exit, callee, block, pending };
        for &(physical, register) in &state.flow[0].live_ins {
            frame.virtual_registers.insert(register, self.physical(physical, state.registers[register as usize]));
        }
        self.start_block(&mut frame, 0)?;
        Ok(frame)
    }

    fn start_block(&mut self, frame: &mut Frame, number: u32) -> Result {
        let Some((dag, orders)) = frame.function.blocks.get(&number) else {
            return fault(format!("%bb.{number} has no DAG"));
        };
        frame.pending.extend(orders[self.machine.random.usize(..orders.len())].iter().rev());
        frame.block = number;
        if let Some(trial) = &mut self.trial {
            trial.note_start(frame.function.index, number);
        }
        frame.results.clear();
        frame.results.resize(dag.next_id().index(), Data::new());
        self.machine.count_steps(frame.pending.len() + 1)
    }

    /// Runs the rest of a block, or stops at a call of a function that has a body.
    fn resume(&mut self, frame: &mut Frame) -> Result<Option<usize>> {
        let (function, number) = (frame.function.clone(), frame.block);
        let dag = &function.blocks[&number].0;
        while frame.callee.is_none()
            && let Some(node) = frame.pending.pop()
        {
            if self.trial.is_some() {
                // Without its chain a node may come after the jump or the return, and then it never runs.
                if frame.exit.is_some() {
                    frame.pending.clear();
                    break;
                }
                self.machine.random.seed(node.0.into());
            }
            let locate = |failure: Failure| Failure {
                line: dag[node].origin.line,
                message: format!("{}, at {} in %bb.{number}", failure.message, dag.line(node)),
            };
            frame.results[node.index()] = self.execute(frame, dag, node).map_err(locate)?;
        }
        Ok(frame.callee.take())
    }

    /// Moves on to the next block. False if the function returns instead.
    fn leave_block(&mut self, frame: &mut Frame) -> Result<bool> {
        let (flow, number) = (&frame.function.state.flow, frame.block);
        let follows = |next: &u32| flow[number].successors.iter().any(|edge| edge.0 == *next);
        let next = match (frame.exit.take(), flow[number].next.filter(follows)) {
            (Some(Exit::Return), _) => return Ok(false),
            (Some(Exit::Jump(next)), _) | (None, Some(next)) => next,
            (None, None) => return fault(format!("control runs off the end of %bb.{number}")),
        };
        let inputs = flow[next].phis.iter().filter_map(|phi| {
            let (input, _) = phi.incoming.iter().find(|input| input.1 == number)?;
            Some((phi.register, frame.virtual_registers.get(input)?.clone()))
        });
        let inputs: Vec<_> = inputs.collect();
        frame.virtual_registers.extend(inputs);
        self.start_block(frame, next).map(|()| true)
    }

    /// A register that nothing has written holds garbage.
    pub fn physical(&mut self, name: &'static str, vt: Vt) -> Datum {
        let target = self.machine.program.cx.target;
        match self.registers.get(target.convention.outer_name(name)) {
            _ if name == target.convention.stack_pointer => self.machine.pointer(self.machine.stack_pointer),
            // With a thread pointer of zero, a thread-local's offset is its address.
            _ if [target.instructions.zero_register, target.convention.thread_pointer].contains(&Some(name)) => {
                Datum::zero(vt)
            }
            Some(datum) => datum.reinterpret(vt, target.big_endian),
            None => Datum::garbage(vt, &mut self.machine.random),
        }
    }
}
