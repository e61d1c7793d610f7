//! The attributes of functions, parameters and results that change lowering or alias analysis.

use bitflags::bitflags;

use super::{ConstantId, Type};

bitflags! {
    #[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
    pub struct Attribute: u32 {
        const ZERO_EXTEND = 1;
        const SIGN_EXTEND = 1 << 1;
        const IN_REGISTER = 1 << 2;
        const BY_VALUE = 1 << 3;
        const STRUCT_RETURN = 1 << 4;
        const NO_ALIAS = 1 << 5;
        const NO_CAPTURE = 1 << 6;
        const NON_NULL = 1 << 7;
        const NO_UNDEF = 1 << 8;
        const RETURNED = 1 << 9;
        const NEST = 1 << 10;
        const NO_RETURN = 1 << 11;
        const NO_UNWIND = 1 << 12;
        const COLD = 1 << 13;
        const OPTIMIZE_NONE = 1 << 14;
        const OPTIMIZE_SIZE = 1 << 15;
        const MINIMIZE_SIZE = 1 << 16;
        const NO_BUILTIN = 1 << 17;
        const NO_IMPLICIT_FLOAT = 1 << 18;
        const RETURNS_TWICE = 1 << 19;
        const WILL_RETURN = 1 << 20;
        const SPECULATABLE = 1 << 21;
        const NO_FREE = 1 << 22;
        const NO_SYNC = 1 << 23;
        const NULL_IS_VALID = 1 << 24;
        const STRICT_FLOAT = 1 << 25;
        const STACK_PROTECT = 1 << 26;
const NO_LAZY_BINDING = 1 << 27;
    }
}

bitflags! {
    /// What a function, or an access through a parameter, is promised not to do.
    #[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
    pub struct MemoryEffects: u8 {
        const NO_READ = 1;
        const NO_WRITE = 2;
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
pub struct Attributes {
    pub flags: Attribute,
    pub memory: MemoryEffects,
    pub align: Option<u32>,
    pub dereferenceable: u64,
    /// The type inside `byval(…)` or `sret(…)`.
    pub pointee: Option<Type>,
    /// The half-open range of `range(…)`.
    pub range: Option<(ConstantId, ConstantId)>,
}

impl Attributes {
    /// Whether any of these is present.
    pub fn has(&self, attribute: Attribute) -> bool {
        self.flags.intersects(attribute)
    }

    /// What both sets promise together.
    pub fn with(self, other: Self) -> Self {
        Self {
            flags: self.flags | other.flags,
            memory: self.memory | other.memory,
            align: self.align.or(other.align),
            dereferenceable: self.dereferenceable.max(other.dereferenceable),
            pointee: self.pointee.or(other.pointee),
            range: self.range.or(other.range),
        }
    }
}

/// How a function is called. A direct call's signature includes the attributes of its callee's.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Signature {
    /// A `TypeKind::Function`.
    pub ty: Type,
    /// Such as `fastcc`; `None` for the C convention.
    pub convention: Option<Box<str>>,
    pub function: Attributes,
    pub result: Attributes,
    /// One for each parameter or, in a call, each argument.
    pub parameters: Vec<Attributes>,
}
