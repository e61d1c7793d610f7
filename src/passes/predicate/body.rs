//! The function while it is rewritten, and the edits that every stage uses.
//!
//! A block lists each predecessor once, and a phi has one input for each. The lists of users are not kept up.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::history::{History, Shown};
use super::{MOST_INSTRUCTIONS, Result, fail, steps};
use crate::bits::Bits;
use crate::ir::{
    Block, BlockId, ConstantKind, Dominators, Function, Instruction, InstructionId, Layout, Loops, Module, Op, Type,
    Value,
};
use crate::machine::Context;
use crate::trace::{Head, Rewriting, RuleInfo};

pub struct Body<'a> {
    cx: &'a mut Context,
    pub source: &'a Module,
    /// Takes the new constants and types.
    pub module: Module,
    pub layout: Rc<Layout>,
    pub function: Function,
    pub order: Vec<BlockId>,
    /// By block: when it is reached, in words.
    pub conditions: FxHashMap<BlockId, Rc<str>>,
    /// The instructions that have left their block and not yet got its condition.
    pub unguarded: FxHashMap<InstructionId, Rc<str>>,
    /// Once blocks are merged into the first: those that it still leads to.
    pub frontier: Option<Vec<BlockId>>,
    names: FxHashSet<Box<str>>,
    suffixes: FxHashMap<String, u32>,
    history: History,
    shown_labels: Vec<Shown>,
    shown_instructions: Vec<Shown>,
}

/// What stands in a copy for the values and blocks of its original.
#[derive(Default)]
pub struct Copied {
    pub values: FxHashMap<Value, Value>,
    pub blocks: FxHashMap<BlockId, BlockId>,
}

impl Copied {
    pub fn value(&self, value: Value) -> Value {
        self.values.get(&value).copied().unwrap_or(value)
    }
}

/// The reachable blocks, in the order that the phase keeps.
pub fn nested_order(function: &Function) -> Result<Vec<BlockId>> {
    let dominators = Dominators::new(function);
    let mut ranks = vec![0; function.blocks.len()];
    dominators.order.iter().enumerate().for_each(|(rank, block)| ranks[block.index()] = rank);
    for &block in &dominators.order {
        let last = function.terminator(block);
        let enters_sideways =
            |&to: &BlockId| ranks[to.index()] <= ranks[block.index()] && !dominators.dominates(to, block);
        if matches!(last.op, Op::Invoke(_) | Op::Resume | Op::IndirectBr) {
            return fail(last.line, format!("`{}` cannot be done without a jump", last.op.name()));
        } else if last.blocks.iter().any(enters_sideways) {
            return fail(last.line, "this closes a loop that has several entries, which cannot be unrolled");
        }
    }
    let (loops, mut order) = (Loops::new(function, &dominators), dominators.order);
    order.sort_by_cached_key(|&block| {
        let mut path: Vec<usize> = [block].into_iter().chain(loops.around(block)).map(|it| ranks[it.index()]).collect();
        path.reverse();
        path
    });
    Ok(order)
}

impl<'a> Body<'a> {
    pub fn new(cx: &'a mut Context, source: &'a Module, index: usize) -> Result<Self> {
        let function = source.functions[index].clone();
        let values =
            function.instructions.iter().map(|it| &it.name).chain(function.arguments.iter().map(|it| &it.name));
        let mut body = Self {
            layout: source.layout(cx.target.data_layout),
            cx,
            source,
            module: source.without_functions(),
            order: function.block_ids().collect(),
            conditions: FxHashMap::default(),
            unguarded: FxHashMap::default(),
            frontier: None,
            names: values.chain(function.blocks.iter().map(|block| &block.label)).cloned().collect(),
            suffixes: FxHashMap::default(),
            history: History::default(),
            shown_labels: vec![Shown::Never; function.blocks.len()],
            shown_instructions: vec![Shown::Never; function.instructions.len()],
            function,
        };
        body.check_size(body.function.line, || "this function is".into())?;
        body.list();
        Ok(body)
    }

    /// `what` starts the error's sentence.
    pub fn check_size(&self, line: u32, what: impl FnOnce() -> String) -> Result {
        if self.function.instructions.len() <= MOST_INSTRUCTIONS {
            return Ok(());
        }
        fail(line, format!("{} past the limit of {MOST_INSTRUCTIONS} instructions", what()))
    }

    pub fn sort_blocks(&mut self) -> Result {
        let order = nested_order(&self.function)?;
        let is_sorted = order == std::mem::replace(&mut self.order, order.clone());
        self.function.blocks.iter_mut().for_each(|block| block.predecessors.clear());
        order.iter().for_each(|&block| self.connect(block));
        order.iter().for_each(|&block| self.prune_phis(block));
        if !is_sorted {
            self.shown_labels.iter_mut().chain(&mut self.shown_instructions).for_each(Shown::outdate);
            self.commit(&steps::SORT, self.function.line, &[]);
        }
        Ok(())
    }

    /// Ends a step.
    pub fn commit(&mut self, rule: &'static RuleInfo, line: u32, mentions: &[String]) {
        mentions.iter().for_each(|mention| self.cx.mention(mention.clone()));
        self.cx.recorder.commit(rule, &self.cx.dag, line);
        self.list();
    }

    fn list(&mut self) {
        let Self { function, module, history, .. } = self;
        for &block in &self.order {
            history.list(&mut self.shown_labels[block.index()], || {
                let frontier = self.frontier.as_deref().filter(|_| block == BlockId(0));
                let mut successors: Vec<u32> =
                    frontier.unwrap_or_else(|| function.successors(block)).iter().map(|to| to.0).collect();
                let exits = match (&function.terminator(block).op, successors.len()) {
                    (_, 1..) if frontier.is_some() => vec!["then"],
                    (Op::Br, 2) => vec!["true", "false"],
                    (op, _) => vec![op.name()],
                };
                if exits.len() == 1 {
                    successors.sort_unstable();
                    successors.dedup();
                }
                let (label, condition) = (function[block].label.to_string(), self.conditions.get(&block));
                let text = condition.map_or(format!("{label}:"), |condition| format!("{label}:  ; {condition}"));
                let condition = condition.map(ToString::to_string);
                (text, Some(Box::new(Head { id: block.0, label, condition, successors, exits })))
            });
            for &id in &function[block].instructions {
                history.list(&mut self.shown_instructions[id.index()], || {
                    let note = self.unguarded.get(&id).map(|condition| format!("  ; only {condition}"));
                    (
                        format!("  {}{}", module.instruction_text(function, &function[id]), note.unwrap_or_default()),
                        None,
                    )
                });
            }
        }
        history.end_step();
    }

    /// A module of the one function, which is one block by now.
    pub fn finish(mut self) -> (Module, Rewriting) {
        self.function.blocks.truncate(1);
        self.function.link();
        let definition = self.module.definition_text(&self.function);
        self.module.functions.push(self.function);
        (self.module, Rewriting { definition, rows: self.history.into_rows() })
    }

    pub fn label(&self, block: BlockId) -> String {
        format!("%{}", self.function[block].label)
    }

    pub fn text(&self, value: Value) -> String {
        self.module.operand_text(&self.function, value)
    }

    pub fn constant(&mut self, ty: Type, bits: Bits) -> Value {
        Value::Constant(self.module.intern(ty, ConstantKind::Integer(bits)))
    }

    /// An unused name like `model`. A number gets `prefix` before it.
    fn fresh_name(&mut self, prefix: &str, model: &str) -> Box<str> {
        let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let model = model.rsplit_once('.').filter(|(_, suffix)| is_number(suffix)).map_or(model, |(stem, _)| stem);
        let mut stem: String =
            model.chars().filter(|&c| c.is_ascii_alphanumeric() || "._".contains(c)).take(24).collect();
        if stem.is_empty() || stem.starts_with(|c: char| c.is_ascii_digit()) {
            stem.insert_str(0, prefix);
        }
        let suffix = self.suffixes.entry(stem.clone()).or_default();
        loop {
            *suffix += 1;
            let name: Box<str> = format!("{stem}.{suffix}").into();
            if self.names.insert(name.clone()) {
                return name;
            }
        }
    }

    /// An empty block, not yet in the order.
    pub fn add_block(&mut self, label: &str, line: u32) -> BlockId {
        let label = self.fresh_name("bb", label);
        self.function.blocks.push(Block { label, line, ..Block::default() });
        self.shown_labels.push(Shown::Never);
        BlockId(self.function.blocks.len() as u32 - 1)
    }

    /// Adds an instruction before the one at `index`. Its name is made unique.
    pub fn insert(&mut self, block: BlockId, index: usize, mut instruction: Instruction) -> InstructionId {
        if instruction.ty != Type::VOID {
            instruction.name = self.fresh_name("v", &instruction.name);
        }
        let id = InstructionId(self.function.instructions.len() as u32);
        self.function.instructions.push(Instruction { block, ..instruction });
        self.shown_instructions.push(Shown::Never);
        self.block(block).instructions.insert(index, id);
        id
    }

    pub fn append(&mut self, block: BlockId, instruction: Instruction) -> InstructionId {
        self.insert(block, self.function[block].instructions.len(), instruction)
    }

    pub fn block(&mut self, block: BlockId) -> &mut Block {
        &mut self.function.blocks[block.index()]
    }

    pub fn outdate_label(&mut self, block: BlockId) {
        self.shown_labels[block.index()].outdate();
    }

    pub fn edit(&mut self, id: InstructionId) -> &mut Instruction {
        self.shown_instructions[id.index()].outdate();
        if self.function[id].op.is_terminator() {
            self.outdate_label(self.function[id].block);
        }
        &mut self.function.instructions[id.index()]
    }

    pub fn last(&self, block: BlockId) -> InstructionId {
        *self.function[block].instructions.last().expect("a block ends in a terminator")
    }

    pub fn phis(&self, block: BlockId) -> Vec<InstructionId> {
        self.function.phis(block).map(|(id, _)| id).collect()
    }

    pub fn successors(&self, block: BlockId) -> Vec<BlockId> {
        let mut successors = self.function.successors(block).to_vec();
        successors.sort_unstable();
        successors.dedup();
        successors
    }

    /// Makes a block a predecessor of its successors.
    pub fn connect(&mut self, from: BlockId) {
        self.successors(from).into_iter().for_each(|to| self.block(to).predecessors.push(from));
    }

    pub fn disconnect(&mut self, from: BlockId, to: BlockId) {
        self.block(to).predecessors.retain(|other| *other != from);
        self.prune_phis(to);
    }

    /// Leaves each phi one input for each predecessor.
    pub fn prune_phis(&mut self, block: BlockId) {
        for id in self.phis(block) {
            let mut missing: FxHashSet<BlockId> = self.function[block].predecessors.iter().copied().collect();
            let phi = &self.function[id];
            let inputs = phi.operands.iter().copied().zip(phi.blocks.iter().copied());
            let kept: Vec<(Value, BlockId)> = inputs.filter(|(_, from)| missing.remove(from)).collect();
            if kept.len() < phi.blocks.len() {
                let phi = self.edit(id);
                (phi.operands, phi.blocks) = kept.into_iter().unzip();
            }
        }
    }

    pub fn add_input(&mut self, phi: InstructionId, value: Value, from: BlockId) {
        let phi = self.edit(phi);
        phi.operands.push(value);
        phi.blocks.push(from);
    }

    /// Makes a terminator or a phi name `new` where it named `old`.
    pub fn rename_block(&mut self, id: InstructionId, old: BlockId, new: BlockId) {
        if self.function[id].blocks.contains(&old) {
            self.edit(id).blocks.iter_mut().filter(|block| **block == old).for_each(|block| *block = new);
        }
    }

    /// Moves a block's instructions from `index` on, and so its successors, to the end of another.
    pub fn move_tail(&mut self, from: BlockId, index: usize, to: BlockId) {
        for next in self.successors(from) {
            self.block(next).predecessors.iter_mut().filter(|it| **it == from).for_each(|it| *it = to);
            self.phis(next).into_iter().for_each(|phi| self.rename_block(phi, from, to));
        }
        for id in self.block(from).instructions.split_off(index) {
            self.function.instructions[id.index()].block = to;
            self.block(to).instructions.push(id);
        }
        [from, to].into_iter().for_each(|block| self.outdate_label(block));
    }

    /// Turns a block's terminator into a jump. The caller sees to the lists of predecessors.
    pub fn jump(&mut self, from: BlockId, to: BlockId) {
        let last = self.edit(self.last(from));
        (last.op, last.operands, last.blocks) = (Op::Br, Default::default(), [to].into_iter().collect());
    }

    /// Copies blocks of another function, or of this one. The copies are not yet connected, nor in the order.
    pub fn copy_blocks(&mut self, other: Option<&Function>, blocks: &[BlockId], copied: &mut Copied) -> Vec<BlockId> {
        let first = self.function.instructions.len();
        for &block in blocks {
            let original = other.unwrap_or(&self.function)[block].clone();
            let label = other.filter(|_| block == BlockId(0)).map_or(&*original.label, |callee| &callee.name);
            let copy = self.add_block(label, original.line);
            copied.blocks.insert(block, copy);
            for id in original.instructions {
                let new = self.append(copy, other.unwrap_or(&self.function)[id].clone());
                copied.values.insert(Value::Instruction(id), Value::Instruction(new));
            }
        }
        for instruction in &mut self.function.instructions[first..] {
            // A scope's promise holds within one call or one trip, not between copies.
            (instruction.tags.scope, instruction.tags.noalias) = (None, None);
            instruction.operands.iter_mut().for_each(|operand| *operand = copied.value(*operand));
            // Another function's block that is not copied is unreachable, and its number means nothing here.
            let outside = |block: BlockId| if other.is_some() { BlockId(u32::MAX) } else { block };
            instruction.blocks.iter_mut().for_each(|to| *to = copied.blocks.get(to).copied().unwrap_or(outside(*to)));
        }
        blocks.iter().map(|block| copied.blocks[block]).collect()
    }
}

/// An instruction that stands for a line of the user's IR.
pub fn instruction(name: &str, line: u32, op: Op, ty: Type, operands: &[Value]) -> Instruction {
    Instruction { name: name.into(), line, ..Instruction::new(op, ty, operands) }
}
