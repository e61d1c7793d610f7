//! One node: its opcode, results, operands and details.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use smallvec::SmallVec;

use super::{Access, Cond, MemOperand, Op, Vt};
use crate::bits::Bits;
use crate::ir;

/// Names a node for the whole life of its block. Ids count up from zero and are never reused.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct NodeId(pub u32);

impl NodeId {
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn result(self, result: u32) -> Value {
        Value { node: self, result }
    }
}

/// One result of a node: LLVM's `SDValue`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Value {
    pub node: NodeId,
    pub result: u32,
}

impl Value {
    /// Another result of the same node.
    pub fn result(self, result: u32) -> Value {
        self.node.result(result)
    }
}

impl From<Value> for NodeId {
    fn from(value: Value) -> Self {
        value.node
    }
}

/// What a dump calls a node.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Label {
    Number(u32),
    Address(u64),
    /// An imported inline leaf, whose own label the dump does not show.
    Unnamed(u32),
}

impl Label {
    pub fn number(self) -> Option<u32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

/// The IR instruction that a node stands for.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub struct Origin {
    /// LLVM's IR order, which the scheduler follows. Zero if there is none.
    pub order: u32,
    /// The line of the source text, from 1. Zero if there is none.
    pub line: u32,
}

bitflags::bitflags! {
    /// In the order that dumps print them, each as its name in lower case.
    #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
    pub struct Flags: u16 {
        const NUW = 1;
        const NSW = 1 << 1;
        const EXACT = 1 << 2;
        const DISJOINT = 1 << 3;
        const SAMESIGN = 1 << 4;
        const INBOUNDS = 1 << 5;
        const NNEG = 1 << 6;
        const NNAN = 1 << 7;
        const NINF = 1 << 8;
        const NSZ = 1 << 9;
        const ARCP = 1 << 10;
        const CONTRACT = 1 << 11;
        const AFN = 1 << 12;
        const REASSOC = 1 << 13;
        const NOFPEXCEPT = 1 << 14;
        const NOCONVERGENT = 1 << 15;
    }
}

impl Flags {
    pub const NONE: Self = Self::empty();
    pub const NO_WRAP: Self = Self::NUW.union(Self::NSW);
    /// The promises whose breach makes a result poison.
    pub const POISONING: Self = Self::from_bits_truncate((1 << 9) - 1);
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Reg {
    Virtual(u32),
    /// The name without its `$`.
    Physical(&'static str),
}

#[derive(PartialEq, Eq, Hash, Debug)]
pub struct Global {
    /// As IR spells it, `@` and quotes included.
    pub name: Rc<str>,
    pub value: ir::Value,
    /// The alignment that its address is known to have.
    pub align: u64,
    /// An alias may share its address with another global.
    pub is_alias: bool,
}

/// What tells a node from others with the same opcode and operands. `target_flags` is the `[TF=n]` of a dump.
#[derive(Clone, PartialEq, Eq, Debug, Default)]
pub enum Detail {
    #[default]
    None,
    /// An opaque constant is never folded.
    Int {
        value: Bits,
        opaque: bool,
    },
    /// The bit pattern.
    Float(Bits),
    Register(Reg),
    /// The registers that a call preserves, by the name that MIR has for them.
    RegisterMask(&'static str),
    Global {
        global: Rc<Global>,
        offset: i64,
        target_flags: u8,
    },
    Symbol {
        name: Rc<str>,
        target_flags: u8,
    },
    /// An entry of the function's constant pool, with its value as IR spells it.
    Pool {
        index: u32,
        text: Rc<str>,
        offset: i64,
        target_flags: u8,
    },
    /// A frame index or a jump table.
    Index {
        index: i32,
        target_flags: u8,
    },
    /// A machine block, with the name of its IR block.
    Block {
        number: u32,
        name: Rc<str>,
    },
    /// The address of an IR block, with its function and its label as IR spells them.
    BlockAddress {
        function: Rc<str>,
        label: Rc<str>,
        target_flags: u8,
    },
    Cond(Cond),
    Type(Vt),
    Align(u64),
    /// The source lane of each result lane; negative if it is undefined.
    Shuffle(Rc<[i32]>),
    Memory(Rc<Access>),
    MachineMemory(Rc<[MemOperand]>),
    /// Printed as it is, directly after the opcode and flags.
    Text(Rc<str>),
}

impl Detail {
    /// Whether two nodes with these details can be one. Memory accesses may differ in what is merely known of them.
    fn is_interchangeable(&self, other: &Self) -> bool {
        let essence = |a: &Access| (a.vt, a.flags, a.ordering, a.extension, a.truncating);
        match (self, other) {
            (Self::Memory(a), Self::Memory(b)) => essence(a) == essence(b),
            (Self::MachineMemory(_) | Self::None, Self::MachineMemory(_) | Self::None) => true,
            _ => self == other,
        }
    }

    fn hash_identity(&self, state: &mut impl Hasher) {
        match self {
            Self::Int { value, .. } | Self::Float(value) => value.low_u128().hash(state),
            Self::Register(register) => register.hash(state),
            Self::Global { global, offset, .. } => (global.value, offset).hash(state),
            Self::Symbol { name, .. } | Self::Text(name) => name.hash(state),
            Self::Pool { index: number, .. } | Self::Block { number, .. } => number.hash(state),
            Self::Index { index, .. } => index.hash(state),
            Self::Cond(condition) => condition.hash(state),
            _ => {}
        }
    }
}

#[derive(Clone, PartialEq, Debug)]
pub struct Node {
    pub op: Op,
    pub types: SmallVec<[Vt; 3]>,
    pub operands: SmallVec<[Value; 4]>,
    pub detail: Detail,
    pub flags: Flags,
    /// Set when the node joins a DAG, unless it is imported.
    pub label: Label,
    pub origin: Origin,
    /// The debug location that an imported line ends with.
    pub location: Option<Rc<str>>,
}

impl Node {
    pub fn new(op: Op, types: &[Vt], operands: &[Value]) -> Self {
        Self {
            op,
            types: SmallVec::from_slice(types),
            operands: SmallVec::from_slice(operands),
            detail: Detail::None,
            flags: Flags::NONE,
            label: Label::Number(0),
            origin: Origin::default(),
            location: None,
        }
    }

    pub fn with_detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    pub fn with_flags(self, flags: Flags) -> Self {
        Self { flags, ..self }
    }

    /// Whether dumps spell it out at each use.
    pub fn is_leaf(&self) -> bool {
        self.operands.is_empty() && !matches!(self.op, Op::EntryToken | Op::Stub)
    }

    /// Glue ties a node to one user, so a node that makes glue is never shared.
    pub(super) fn can_be_shared(&self) -> bool {
        self.types.last() != Some(&Vt::Glue) && self.op != Op::Stub
    }

    pub(super) fn is_duplicate_of(&self, other: &Self) -> bool {
        self.op == other.op
            && self.operands == other.operands
            && self.types == other.types
            && self.detail.is_interchangeable(&other.detail)
    }

    pub(super) fn identity_hash(&self) -> u64 {
        let mut state = rustc_hash::FxHasher::default();
        (self.op, self.types.first(), &self.operands[..]).hash(&mut state);
        self.detail.hash_identity(&mut state);
        state.finish()
    }
}
