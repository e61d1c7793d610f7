//! What a target must provide, and the `Context` in which passes and target hooks build nodes.
//!
//! A target is data and a few hooks. Generic code never tests a target's name.

mod analysis;
mod build;
mod combining;
mod context;
mod convention;
mod flow;
mod fold;
mod function;
mod instructions;
mod legality;
mod legalizing;
mod rule;
mod selecting;
mod shuffle;
mod worklist;

pub use analysis::*;
pub use build::IntoOperand;
pub use combining::*;
pub use context::{Apart, Context, Failure, Level, Options};
pub use convention::*;
pub use flow::*;
pub use function::*;
pub use instructions::*;
pub use legality::*;
pub use legalizing::*;
pub use rule::{FromBinding, Rewrite, Rule};
pub use selecting::*;
pub use worklist::Worklist;

use crate::dag::{Glossary, Op, Vt};

pub struct Target {
    pub name: &'static str,
    pub triple: &'static str,
    /// The CPU and ABI that are modelled, for the reader.
    pub description: &'static str,
    /// The modelled CPU and its features, as clang's attributes name them but without `+`, separated by commas.
    pub features: &'static str,
    /// The flags with which clang writes IR for it.
    pub clang: &'static str,
    /// Whether llc at -O0, and in an `optnone` function, selects with FastISel, which builds a DAG only where it gives up.
    pub uses_fast_isel: bool,
    pub data_layout: &'static str,
    pub pointer: Vt,
    pub big_endian: bool,
    pub instructions: InstructionSet,
    pub legality: Legality,
    pub legalizing: Legalizing,
    pub selecting: Selecting,
    pub combining: Combining,
    pub convention: Convention,
}

impl Target {
    /// Without branches, each function is predicated into one block. LLVM has no such target.
    pub fn has_branches(&self) -> bool {
        self.legality.action(Op::Br, Vt::Chain) != Action::Expand
    }

    /// Whether this is a triple's architecture. Extensions may follow a name that ends in its width, as in `riscv64gc`;
    /// `mipsel` and `sparcv9` are other machines.
    pub fn models(&self, triple: &str) -> bool {
        let rest = triple.split('-').next().and_then(|architecture| architecture.strip_prefix(self.name));
        rest.is_some_and(|rest| rest.is_empty() || self.name.ends_with(|last: char| last.is_ascii_digit()))
    }

    /// The glossary entry of any opcode.
    pub fn describe(&self, op: Op) -> Option<Glossary> {
        op.glossary()
            .or_else(|| self.instructions.opcodes.get(&op).map(|row| row.glossary))
            .or_else(|| describe_register_part(op))
    }
}
