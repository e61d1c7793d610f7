//! Opcodes: LLVM's generic ones, and an open set of target and machine opcodes known by name.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// What kind of work a node does. Pictures tint nodes by it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
pub enum Family {
    Leaf,
    Memory,
    #[default]
    Arithmetic,
    Copy,
    Control,
    Target,
    Machine,
}

impl Family {
    pub fn name(self) -> &'static str {
        match self {
            Self::Leaf => "leaf",
            Self::Memory => "memory",
            Self::Arithmetic => "arithmetic",
            Self::Copy => "copy",
            Self::Control => "control",
            Self::Target => "target",
            Self::Machine => "machine",
        }
    }
}

/// What the verifier expects of an opcode's operand types.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Any,
    Leaf,
    /// This many operands, all of the first result's type.
    Same(usize),
    Shift,
    Widen,
    Narrow,
    Reinterpret,
    InRegister,
    Compare,
    Select,
    Chained,
    Chains,
}

/// What an opcode means, for the reader.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Glossary {
    /// The role of each operand, separated by `, `. The last role also covers any further operands.
    pub operands: &'static str,
    pub meaning: &'static str,
}

impl Glossary {
    pub fn operand(&self, index: usize) -> &'static str {
        self.operands.split(", ").take(index + 1).last().unwrap_or_default()
    }
}

macro_rules! opcodes {
    ($($variant:ident $name:literal $family:ident $shape:expr, $operands:literal $meaning:literal;)*) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub enum Op {
            $(#[doc = $meaning] $variant,)*
            /// A target's own node, such as `RISCVISD::CALL`, or an imported one that we do not know.
            Target(&'static str),
            /// A selected instruction, such as `ADDI`.
            Machine(&'static str),
        }

        impl Op {
            pub const GENERIC: &[Op] = &[$(Op::$variant),*];

            pub fn name(self) -> &'static str {
                match self { $(Op::$variant => $name,)* Op::Target(name) | Op::Machine(name) => name }
            }

            pub fn family(self) -> Family {
                match self {
                    $(Op::$variant => Family::$family,)*
                    Op::Target(_) => Family::Target,
                    Op::Machine(_) => Family::Machine,
                }
            }

            /// Only generic opcodes have an entry here; a target describes its own.
            pub fn glossary(self) -> Option<Glossary> {
                match self { $(Op::$variant => Some(Glossary { operands: $operands, meaning: $meaning }),)* _ => None }
            }

            pub(in crate::dag) fn shape(self) -> Shape {
                use Shape::*;
                match self { $(Op::$variant => $shape,)* _ => Any }
            }
        }
    };
}

mod table;

pub use table::Op;

impl Op {
    /// The generic opcode that dumps spell this way.
    pub fn generic(name: &str) -> Option<Self> {
        static BY_NAME: LazyLock<FxHashMap<&str, Op>> =
            LazyLock::new(|| Op::GENERIC.iter().map(|&op| (op.name(), op)).collect());
        BY_NAME.get(name).copied()
    }

    /// Whether the first two operands may be exchanged.
    pub fn is_commutative(self) -> bool {
        use Op::*;
        matches!(self, Add | Mul | MulHu | MulHs | UMulLoHi | SMulLoHi | SAddO | UAddO | SAddSat | UAddSat)
            || matches!(self, AddC | AddE | And | Or | Xor | SMin | SMax | UMin | UMax | AbdS | AbdU)
            || matches!(self, AvgFloorS | AvgFloorU | AvgCeilS | AvgCeilU)
            || matches!(self, FAdd | FMul | FMinNum | FMaxNum | FMinimum | FMaximum)
    }

    /// LLVM's `isBinOp`: a plain operation on two values.
    pub fn is_binary(self) -> bool {
        use Op::*;
        self.is_commutative()
            || self.is_shift()
            || matches!(self, Sub | Rotl | Rotr | SDiv | UDiv | SRem | URem | SSubSat | USubSat | FSub | FDiv | FRem)
    }

    /// Whether the verifier checks how many operands it has, and their types.
    pub fn has_fixed_shape(self) -> bool {
        !matches!(self.shape(), Shape::Any | Shape::Chained)
    }

    pub fn is_logic(self) -> bool {
        matches!(self, Op::And | Op::Or | Op::Xor)
    }

    pub fn is_shift(self) -> bool {
        matches!(self, Op::Shl | Op::Srl | Op::Sra)
    }

    /// Whether operand 1 is an amount, whose type the target chooses.
    pub fn takes_shift_amount(self) -> bool {
        self.is_shift() || matches!(self, Op::Rotl | Op::Rotr)
    }

    pub fn is_extension(self) -> bool {
        matches!(self, Op::SignExtend | Op::ZeroExtend | Op::AnyExtend)
    }

    pub fn is_machine(self) -> bool {
        matches!(self, Op::Machine(_))
    }
}
