//! What a load or store knows about the memory that it touches.

use std::fmt;
use std::rc::Rc;

use super::{Label, Vt};
use crate::ir;

/// The alignment that is left `offset` bytes past an address aligned to `align`.
pub fn common_alignment(align: u64, offset: i64) -> u64 {
    1 << (align | offset as u64).trailing_zeros()
}

bitflags::bitflags! {
    #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
    pub struct MemFlags: u8 {
        const VOLATILE = 1;
        const NON_TEMPORAL = 2;
        const DEREFERENCEABLE = 4;
        const INVARIANT = 8;
        const LOAD = 16;
        const STORE = 32;
        /// Its node has a predicate operand, and so must any node that is made from it.
        const PREDICATED = 128;
    }
}

#[derive(Clone, PartialEq, Eq, Debug, Default)]
pub enum Place {
    #[default]
    Unknown,
    /// An IR pointer, and how a dump spells it: `%ir.p`, `@g`, or a constant in backticks.
    Ir(ir::Value, Rc<str>),
    /// What this node of an imported DAG accessed, as its dump spelled it.
    Imported(Label, Rc<str>),
    /// A frame object. Fixed objects have negative indexes.
    Frame(i32),
    /// The area for outgoing arguments.
    Stack,
    ConstantPool,
    JumpTable,
    Got,
    /// The start of the thread's own block, which holds its own address, in an address space with this number.
    ThreadBlock(u16),
}

/// LLVM's `MachinePointerInfo`.
#[derive(Clone, PartialEq, Eq, Debug, Default)]
pub struct Pointer {
    pub place: Place,
    pub offset: i64,
}

impl From<Place> for Pointer {
    fn from(place: Place) -> Self {
        Self { place, offset: 0 }
    }
}

/// LLVM's `MachineMemOperand`.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct MemOperand {
    /// The type in memory, which an extending load or a truncating store does not share with its value.
    pub vt: Vt,
    pub pointer: Pointer,
    /// The alignment of the place, before the offset.
    pub base_align: u64,
    pub flags: MemFlags,
    /// For an atomic access, its ordering as IR spells it; a compare-and-swap has two.
    pub ordering: Option<&'static str>,
    pub tags: ir::AliasTags,
    /// The loaded value lies in this half-open range, which may wrap.
    pub range: Option<Rc<(crate::bits::Bits, crate::bits::Bits)>>,
}

impl MemOperand {
    pub fn new(vt: Vt, pointer: impl Into<Pointer>, base_align: u64, flags: MemFlags) -> Self {
        Self { vt, pointer: pointer.into(), base_align, flags, ordering: None, tags: Default::default(), range: None }
    }

    pub fn align(&self) -> u64 {
        common_alignment(self.base_align, self.pointer.offset)
    }

    pub fn is_volatile(&self) -> bool {
        self.flags.contains(MemFlags::VOLATILE)
    }

    /// Neither volatile nor atomic.
    pub fn is_simple(&self) -> bool {
        !self.is_volatile() && self.ordering.is_none()
    }

    /// An access of another type, `offset` bytes further on.
    pub fn piece(&self, vt: Vt, offset: i64) -> Self {
        let pointer = Pointer { place: self.pointer.place.clone(), offset: self.pointer.offset + offset };
        Self { vt, pointer, range: None, ..self.clone() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Extension {
    None,
    Any,
    Sign,
    Zero,
}

/// The details of a load, a store or an atomic operation.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Access {
    pub memory: MemOperand,
    pub extension: Extension,
    pub truncating: bool,
}

impl std::ops::Deref for Access {
    type Target = MemOperand;
    fn deref(&self) -> &MemOperand {
        &self.memory
    }
}

impl fmt::Display for MemOperand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("(")?;
        let words = ["volatile ", "non-temporal ", "dereferenceable ", "invariant ", "load ", "store "];
        for (bit, word) in words.iter().enumerate() {
            if self.flags.bits() >> bit & 1 == 1 {
                f.write_str(word)?;
            }
        }
        if let Some(ordering) = self.ordering {
            write!(f, "{ordering} ")?;
        }
        write!(f, "(s{})", 8 * self.vt.bytes())?;
        let preposition = match (self.flags.contains(MemFlags::LOAD), self.flags.contains(MemFlags::STORE)) {
            (true, true) => "on",
            (true, false) => "from",
            _ => "into",
        };
        match &self.pointer.place {
            Place::Unknown if self.pointer.offset == 0 => {}
            Place::Unknown => write!(f, " {preposition} unknown-address")?,
            Place::Ir(_, name) | Place::Imported(_, name) => write!(f, " {preposition} {name}")?,
            Place::Frame(index) if *index < 0 => write!(f, " {preposition} %fixed-stack.{}", -1 - index)?,
            Place::Frame(index) => write!(f, " {preposition} %stack.{index}")?,
            Place::Stack => write!(f, " {preposition} stack")?,
            Place::ConstantPool => write!(f, " {preposition} constant-pool")?,
            Place::JumpTable => write!(f, " {preposition} jump-table")?,
            Place::Got => write!(f, " {preposition} got")?,
            Place::ThreadBlock(space) => write!(f, " {preposition} `ptr addrspace({space}) null`, addrspace {space}")?,
        }
        match self.pointer.offset {
            0 => {}
            offset => write!(f, " {} {}", if offset < 0 { '-' } else { '+' }, offset.unsigned_abs())?,
        }
        if self.align() != self.vt.bytes() {
            write!(f, ", align {}", self.align())?;
        }
        if self.align() != self.base_align {
            write!(f, ", basealign {}", self.base_align)?;
        }
        for (name, tag) in [("tbaa", self.tags.tbaa), ("alias.scope", self.tags.scope), ("noalias", self.tags.noalias)]
        {
            if let Some(id) = tag {
                write!(f, ", !{name} !{}", id.0)?;
            }
        }
        f.write_str(")")
    }
}

impl fmt::Display for Access {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.memory)?;
        match self.extension {
            Extension::None if self.truncating => write!(f, ", trunc to {}", self.vt),
            Extension::None => Ok(()),
            Extension::Any => write!(f, ", anyext from {}", self.vt),
            Extension::Sign => write!(f, ", sext from {}", self.vt),
            Extension::Zero => write!(f, ", zext from {}", self.vt),
        }
    }
}
