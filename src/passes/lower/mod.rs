//! From IR to the first DAG: LLVM's `FunctionLoweringInfo` and `SelectionDAGBuilder`.
//!
//! Nodes are made in LLVM's order, since that decides the order of combines. Blocks are lowered one at a time, in
//! reverse postorder, and each may use what the later phases have proved about the registers of those before it.

mod arguments;
mod arithmetic;
mod assembly;
mod atomics;
mod branches;
mod builder;
mod calls;
mod clusters;
mod eager;
mod intrinsics;
mod library;
mod memory;
pub mod opcodes;
mod registers;
mod steps;
mod switches;
mod types;
mod values;
mod vectors;

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::FxHashMap;

pub use self::arguments::extension;
use self::builder::Builder;
pub use self::steps::STEPS;
pub use self::types::{Members, ValueTypes};
use crate::dag;
use crate::ir::{self, Attribute, BlockId, Op};
use crate::machine::{Context, Failure, FrameObject, Phi};

type Result<T = ()> = std::result::Result<T, Failure>;

/// One function's lowering, between blocks.
pub struct Lowering {
    module: Rc<ir::Module>,
    function: usize,
    layout: Rc<ir::Layout>,
    aliases: ir::alias::AliasCache,
    state: State,
    order: std::vec::IntoIter<BlockId>,
}

/// What the blocks of a function share.
#[derive(Default)]
struct State {
    /// The machine block that each reachable IR block starts with.
    numbers: Vec<Option<u32>>,
    lowered: Vec<bool>,
    /// Known only when optimizing.
    weights: Option<ir::BranchWeights>,
    /// The first virtual register of each value that crosses blocks.
    registers: FxHashMap<ir::Value, u32>,
    /// The frame index of each `alloca` of fixed size in the entry block.
    frame_indexes: FxHashMap<ir::InstructionId, i32>,
    globals: FxHashMap<ir::GlobalId, Rc<dag::Global>>,
    /// The register that holds the address for a result too large for registers.
    result_address: Option<u32>,
    exception_types: Vec<ir::Value>,
    /// The further machine blocks that the last IR block's terminator needs, in the order in which LLVM builds them.
    pieces: VecDeque<branches::Piece>,
    /// The registers that the last IR block hands to the phis of each of its successors.
    phi_inputs: FxHashMap<u32, Vec<u32>>,
}

impl Lowering {
    pub fn new(cx: &mut Context) -> Result<Self> {
        let (module, index) = cx.function.source.clone().expect("lowering needs IR");
        let function = &module.functions[index];
        cx.optimize &= cx.options.ignore_optnone || !function.has(Attribute::OPTIMIZE_NONE);
        cx.function.optimize_size = function.has(Attribute::OPTIMIZE_SIZE);
        cx.function.minimize_size = function.has(Attribute::MINIMIZE_SIZE);
        let dominators = ir::Dominators::new(function);
        let weights = cx.optimize.then(|| ir::BranchWeights::new(function, &dominators));
        let mut state = State { weights, lowered: vec![false; function.blocks.len()], ..State::default() };
        let mut previous = None;
        for block in function.block_ids() {
            let is_reachable = dominators.is_reachable(block);
            if is_reachable {
                previous = Some(cx.function.flow.insert(previous, block, function[block].name().into()));
            }
            state.numbers.push(previous.filter(|_| is_reachable));
        }
        let layout = module.layout(cx.target.data_layout);
        let order = dominators.order.into_iter();
        let mut lowering = Self { module, function: index, layout, aliases: Default::default(), state, order };
        lowering.builder(cx, 0).prepare_function()?;
        Ok(lowering)
    }

    fn builder<'a>(&'a mut self, cx: &'a mut Context, number: u32) -> Builder<'a> {
        let function = &self.module.functions[self.function];
        let aliases = ir::alias::AliasAnalysis::new(&self.module, function, &self.layout, &self.aliases);
        Builder::new(cx, &self.module, function, &self.layout, aliases, &mut self.state, number)
    }

    /// Builds the next machine block's DAG in `cx.dag`. False if none is left.
    pub fn lower_next_block(&mut self, cx: &mut Context) -> Result<bool> {
        let number = if let Some(piece) = self.state.pieces.pop_front() {
            self.builder(cx, piece.block).lower_piece(&piece)?;
            piece.block
        } else {
            let Some(block) = self.order.next() else { return Ok(false) };
            let number = self.state.numbers[block.index()].expect("only reachable blocks are lowered");
            self.builder(cx, number).lower_block()?;
            number
        };
        let flow = &mut cx.function.flow;
        let successors: Vec<u32> = flow[number].successors.iter().map(|edge| edge.0).collect();
        for &successor in &successors {
            let inputs = self.state.phi_inputs.get(&successor).into_iter().flatten();
            flow[successor].phis.iter_mut().zip(inputs).for_each(|(phi, &input)| phi.incoming.push((input, number)));
        }
        let record = &mut cx.recorder.block;
        (record.number, record.name, record.successors) = (number, flow[number].name.to_string(), successors);
        Ok(true)
    }
}

impl Builder<'_> {
    /// Makes the stack objects, the registers of values that cross blocks, and the machine phis.
    fn prepare_function(&mut self) -> Result {
        let function = self.function;
        let reachable = function.block_ids().filter_map(|block| Some((block, self.state.numbers[block.index()]?)));
        for (block, number) in reachable.collect::<Vec<_>>() {
            for (id, instruction) in function.body(block) {
                self.cx.dag.origin.line = instruction.line;
                let value = ir::Value::Instruction(id);
                if let Op::Alloca { allocated, align } = instruction.op {
                    self.prepare_alloca(id, allocated, align);
                }
                self.cx.function.flow[number].is_landing_pad |= instruction.op == Op::LandingPad;
                if instruction.op == Op::IndirectBr {
                    for &target in &instruction.blocks {
                        let target = self.machine_block(target);
                        self.cx.function.flow[target].address_taken = true;
                    }
                }
                let is_phi = instruction.op == Op::Phi;
                let crosses = self.users(value).any(|user| is_phi || user.block != block || user.op == Op::Phi);
                if crosses && !self.state.frame_indexes.contains_key(&id) {
                    let registers = self.new_registers(instruction.ty)?;
                    self.state.registers.insert(value, registers.start);
                    let phis = registers.filter(|_| is_phi).map(|register| Phi { register, incoming: Vec::new() });
                    self.cx.function.flow[number].phis.extend(phis);
                }
            }
        }
        self.cx.dag.origin.line = 0;
        Ok(())
    }

    fn prepare_alloca(&mut self, id: ir::InstructionId, allocated: ir::Type, align: Option<u32>) {
        let alloca = &self.function[id];
        let align = align.map_or(self.layout.preferred_align(allocated), u64::from);
        let name = (!alloca.name.starts_with(|c: char| c.is_ascii_digit())).then(|| alloca.name.as_ref().into());
        let can_align = self.cx.convention().variations.realigns_stack || align <= self.cx.convention().stack_align;
        match self.module.integer(alloca.operands[0]).filter(|_| alloca.block == BlockId(0) && can_align) {
            Some(count) => {
                let size = self.layout.alloc_size(allocated).saturating_mul(count.low_u64()).max(1);
                let index = self.cx.function.frame.add(FrameObject { size, align, name, ..FrameObject::default() });
                self.state.frame_indexes.insert(id, index);
            }
            None => {
                let align = if align > self.cx.convention().stack_align { align } else { 1 };
                self.cx.function.frame.add(FrameObject { align, name, ..FrameObject::default() });
            }
        }
    }
}
