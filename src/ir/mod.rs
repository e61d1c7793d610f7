//! LLVM IR: its data model, reader and analyses.
//!
//! A `Module` that `parse` returns is well formed: operands have the right types, and definitions dominate their
//! uses. Types and constants nest at most `MAX_NESTING` deep, so code may recurse on them.

pub mod alias;
mod attributes;
mod flow;
mod function;
mod instruction;
mod layout;
mod module;
mod parser;
mod print;
mod probability;
mod types;
mod verify;

use std::fmt;

pub use attributes::{Attribute, Attributes, MemoryEffects, Signature};
pub use flow::{Dominators, Loops};
pub use function::{Argument, Block, Function};
pub use instruction::*;
pub use layout::{DataLayout, GepStep, Layout};
pub use module::{
    Constant, ConstantKind, Global, GlobalKind, Linkage, Metadata, Module, ThreadModel, intrinsic_base_name,
};
pub use parser::{MAX_SOURCE_BYTES, parse, unescape};
pub use probability::{BranchWeights, Probability};
pub use types::{FloatKind, Type, TypeKind, Types};

/// How deep types, constants and metadata may nest.
pub const MAX_NESTING: usize = 100;

pub const MAX_LANES: u32 = 1024;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
        pub struct $name(pub u32);

        impl $name {
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids!(
    BlockId,
    InstructionId,
    ConstantId,
    GlobalId,
    /// The `N` of `!N`.
    MetadataId
);

/// An operand. Arguments and instructions belong to a function; the rest to the module. Equal constants have one id.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum Value {
    Argument(u32),
    Instruction(InstructionId),
    Constant(ConstantId),
    Global(GlobalId),
}

impl Value {
    pub fn is_constant(self) -> bool {
        matches!(self, Self::Constant(_) | Self::Global(_))
    }
}

/// The metadata that alias analysis reads from an access.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
pub struct AliasTags {
    pub tbaa: Option<MetadataId>,
    pub scope: Option<MetadataId>,
    pub noalias: Option<MetadataId>,
}

/// A range of bytes in `Module::source`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn of(self, source: &str) -> &str {
        &source[self.start as usize..self.end as usize]
    }
}

/// What is wrong with the input, and where. Lines and columns count from 1.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Error {
    pub line: u32,
    pub column: u32,
    pub message: String,
}

impl Error {
    pub fn at(source: &str, offset: u32, message: impl Into<String>) -> Self {
        let before = &source[..offset as usize];
        let last_line = before.rsplit('\n').next().unwrap_or_default().trim_start_matches('\u{feff}');
        let line = before.matches('\n').count() as u32 + 1;
        Self { line, column: last_line.chars().count() as u32 + 1, message: message.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.message)
    }
}

impl std::error::Error for Error {}
