//! One language for describing pieces of a DAG, used by the combiner and by instruction selection.
//!
//! | pattern | matches |
//! | --- | --- |
//! | `x` | any value; a name used twice must be the same value |
//! | `#c` | an integer constant that may be folded |
//! | `0`, `-1` | that constant |
//! | `_` | any value; a final `...` allows further operands |
//! | `undef`, `seteq`, `i8` | undef or poison; that condition; a `ValueType` leaf for that type |
//! | `(add x y)` | a node, either way round if the opcode commutes |
//! | `(srl\|sra x y)` | one of several opcodes |
//! | `(add! x y)` | a node whose value has one use |
//! | `(add:i32 x y)`, `(uaddo.1 x y)` | a value of that type; that result of the node |
//! | `sum@(add x y)` | names what the pattern after `@` matches |
//! | `simm12:i`, `plain:(load ...)` | a value that also passes the host's test of that name |
//!
//! An opcode with `::` in it is a target node, and any other that LLVM does not define is a machine instruction.
//! The same trees serve as templates for results; each pass says what its templates mean.

mod matcher;
mod miss;
mod parse;

pub use matcher::{Host, Match};
pub use miss::Miss;

use crate::dag::{Cond, Op, Vt};

#[derive(Clone, PartialEq, Debug)]
pub enum Pattern {
    Any,
    Int(i64),
    Constant,
    Undef,
    Cond(Cond),
    Type(Vt),
    Named(&'static str, Box<Pattern>),
    Tested(&'static str, Box<Pattern>),
    Node(NodePattern),
}

#[derive(Clone, PartialEq, Debug)]
pub struct NodePattern {
    pub ops: Vec<Op>,
    pub one_use: bool,
    /// As written after the colon. A template may put a variable here, for that value's type.
    pub type_name: Option<&'static str>,
    pub vt: Option<Vt>,
    pub result: u32,
    pub operands: Vec<Pattern>,
    pub allows_more: bool,
}

impl Pattern {
    /// The opcodes that can match at the top, for indexing. Empty if any can.
    pub fn root_ops(&self) -> &[Op] {
        match self {
            Self::Node(node) => &node.ops,
            Self::Named(_, inner) | Self::Tested(_, inner) => inner.root_ops(),
            Self::Int(_) | Self::Constant => &[Op::Constant],
            _ => &[],
        }
    }
}

/// A pattern that is parsed once, on first use.
#[macro_export]
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<$crate::pattern::Pattern> =
            std::sync::LazyLock::new(|| $crate::pattern::Pattern::parse($text));
        &*PATTERN
    }};
}
