//! The graph that every phase rewrites and every importer fills.
//!
//! A `Dag` changes only through the edits of `graph` and `replace`, and each of them writes the journal.
//! It can hold anything that a dump can, cycles and duplicates included; `verify` says what is wrong with it.

mod condition;
mod dependence;
mod evaluate;
mod graph;
mod journal;
mod memory;
mod node;
mod opcode;
mod print;
mod query;
mod replace;
mod types;
mod uses;
mod verify;

pub use condition::Cond;
pub use dependence::AncestorSearch;
pub use graph::Dag;
pub use journal::{Cause, Edit};
pub use memory::{Access, Extension, MemFlags, MemOperand, Place, Pointer, common_alignment};
pub use node::{Detail, Flags, Global, Label, Node, NodeId, Origin, Reg, Value};
pub use opcode::{Family, Glossary, Op};
pub use types::{EdgeKind, Float, Scalar, Vt, intern};
pub use uses::Use;
pub use verify::Fault;
