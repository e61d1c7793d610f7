//! A function with a body: its arguments, blocks and instructions, and who uses what.

use std::ops::Index;

use smallvec::SmallVec;

use super::{
    Attribute, Attributes, BlockId, Error, GlobalId, Instruction, InstructionId, Signature, Span, Type, Value,
};

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    pub global: GlobalId,
    pub signature: Signature,
    pub result: Type,
    pub variadic: bool,
    pub arguments: Vec<Argument>,
    /// In source order; the first is the entry.
    pub blocks: Vec<Block>,
    pub instructions: Vec<Instruction>,
    pub personality: Option<Value>,
    /// The `"key"="value"` attributes, without their quotes.
    pub string_attributes: Vec<(Span, Span)>,
    /// Set if the body holds valid IR that dagscope does not model. The function then has no blocks.
    pub unsupported: Option<Error>,
    pub line: u32,
    pub span: Span,
    /// The users of each argument, then of each instruction.
    pub(super) users: Vec<SmallVec<[InstructionId; 4]>>,
}

#[derive(Clone, Debug)]
pub struct Argument {
    /// As spelled after `%`.
    pub name: Box<str>,
    pub ty: Type,
}

#[derive(Clone, Default, Debug)]
pub struct Block {
    /// As spelled after `%`.
    pub label: Box<str>,
    /// Phis come first, and a terminator last.
    pub instructions: Vec<InstructionId>,
    /// One for each edge.
    pub predecessors: SmallVec<[BlockId; 4]>,
    pub line: u32,
}

impl Block {
    /// The name that LLVM's headings show: empty for a numbered block.
    pub fn name(&self) -> &str {
        if self.label.bytes().all(|byte| byte.is_ascii_digit()) { "" } else { self.label.trim_matches('"') }
    }
}

impl Index<InstructionId> for Function {
    type Output = Instruction;

    fn index(&self, id: InstructionId) -> &Instruction {
        &self.instructions[id.index()]
    }
}

impl Index<BlockId> for Function {
    type Output = Block;

    fn index(&self, id: BlockId) -> &Block {
        &self.blocks[id.index()]
    }
}

impl Function {
    pub fn has(&self, attribute: Attribute) -> bool {
        self.signature.function.has(attribute)
    }

    pub fn parameter(&self, index: u32) -> &Attributes {
        &self.signature.parameters[index as usize]
    }

    pub fn block_ids(&self) -> impl DoubleEndedIterator<Item = BlockId> + use<> {
        (0..self.blocks.len() as u32).map(BlockId)
    }

    pub fn body(&self, block: BlockId) -> impl DoubleEndedIterator<Item = (InstructionId, &Instruction)> {
        self[block].instructions.iter().map(|&id| (id, &self[id]))
    }

    pub fn phis(&self, block: BlockId) -> impl Iterator<Item = (InstructionId, &Instruction)> {
        self.body(block).take_while(|(_, instruction)| instruction.op == super::Op::Phi)
    }

    pub fn terminator(&self, block: BlockId) -> &Instruction {
        &self[*self[block].instructions.last().expect("a block ends in a terminator")]
    }

    pub fn successors(&self, block: BlockId) -> &[BlockId] {
        &self.terminator(block).blocks
    }

    pub fn instruction(&self, value: Value) -> Option<&Instruction> {
        if let Value::Instruction(id) = value { Some(&self[id]) } else { None }
    }

    /// A dense number for an argument or instruction, below `local_count`.
    pub fn local_index(&self, value: Value) -> Option<usize> {
        match value {
            Value::Argument(index) => Some(index as usize),
            Value::Instruction(id) => Some(self.arguments.len() + id.index()),
            _ => None,
        }
    }

    pub fn local_count(&self) -> usize {
        self.arguments.len() + self.instructions.len()
    }

    /// The instructions that use an argument or instruction, once for each use, in source order.
    pub fn users(&self, value: Value) -> &[InstructionId] {
        self.local_index(value).map_or(&[], |index| &self.users[index])
    }

    /// Works out users and predecessors, after the blocks' instructions have been set.
    pub fn link(&mut self) {
        let mut users = vec![SmallVec::new(); self.local_count()];
        let mut predecessors = vec![SmallVec::new(); self.blocks.len()];
        for block in self.block_ids() {
            for (id, instruction) in self.body(block) {
                let used = instruction.operands.iter().chain(&instruction.guard);
                for index in used.filter_map(|&operand| self.local_index(operand)) {
                    users[index].push(id);
                }
            }
            for successor in self.successors(block) {
                predecessors[successor.index()].push(block);
            }
        }
        self.users = users;
        for (block, predecessors) in self.blocks.iter_mut().zip(predecessors) {
            block.predecessors = predecessors;
        }
    }
}
