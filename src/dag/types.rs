//! Value types: an open set, so that an unknown target's types survive import.

use std::fmt;

use symbol_table::GlobalSymbol;

/// Gives a name from a log the same lifetime as the names in our own tables.
pub fn intern(name: &str) -> &'static str {
    GlobalSymbol::new(name).as_str()
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
pub enum EdgeKind {
    #[default]
    Data,
    Chain,
    Glue,
}

impl EdgeKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Data => "data",
            Self::Chain => "chain",
            Self::Glue => "glue",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Float {
    Half,
    Brain,
    Single,
    Double,
    Extended,
    Quad,
}

impl Float {
    const ALL: [Self; 6] = [Self::Half, Self::Brain, Self::Single, Self::Double, Self::Extended, Self::Quad];

    pub const fn bits(self) -> u32 {
        match self {
            Self::Half | Self::Brain => 16,
            Self::Single => 32,
            Self::Double => 64,
            Self::Extended => 80,
            Self::Quad => 128,
        }
    }
}

/// What a vector holds in each lane.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Scalar {
    Int(u16),
    Float(Float),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Vt {
    /// LLVM's `MVT::Other`: a chain, and also the type of block, condition and type leaves.
    Chain,
    Glue,
    Untyped,
    Int(u32),
    Float(Float),
    Vector(u16, Scalar),
    Foreign(GlobalSymbol),
}

impl Vt {
    pub const I1: Self = Self::Int(1);
    pub const I8: Self = Self::Int(8);
    pub const I16: Self = Self::Int(16);
    pub const I32: Self = Self::Int(32);
    pub const I64: Self = Self::Int(64);
    pub const I128: Self = Self::Int(128);
    pub const F32: Self = Self::Float(Float::Single);
    pub const F64: Self = Self::Float(Float::Double);

    /// Reads a type as dumps spell it. Any other name becomes a foreign type.
    pub fn parse(name: &str) -> Self {
        Self::known(name).unwrap_or_else(|| Self::Foreign(name.into()))
    }

    pub fn known(name: &str) -> Option<Self> {
        let scalar = |name: &str| match name.strip_prefix('i') {
            Some(bits) => bits.parse::<u16>().ok().filter(|&bits| bits > 0).map(|bits| Self::Int(bits.into())),
            None => Float::ALL.map(Self::Float).into_iter().find(|float| float.to_string() == name),
        };
        match name {
            "ch" => Some(Self::Chain),
            "glue" => Some(Self::Glue),
            "Untyped" => Some(Self::Untyped),
            _ if name.starts_with('v') => {
                let (lanes, element) = name[1..].split_at(name[1..].find(|c: char| !c.is_ascii_digit())?);
                Some(scalar(element)?.vector_of(lanes.parse::<u16>().ok()?.into()))
            }
            _ if name.starts_with(['i', 'f', 'b']) => scalar(name),
            _ => None,
        }
    }

    /// A vector of `lanes` of this type's elements.
    pub fn vector_of(self, lanes: u32) -> Self {
        match self.element() {
            Self::Float(float) => Self::Vector(lanes as u16, Scalar::Float(float)),
            element => Self::Vector(lanes as u16, Scalar::Int(element.bits() as u16)),
        }
    }

    /// The type of one lane; a scalar is its own element.
    pub fn element(self) -> Self {
        match self {
            Self::Vector(_, Scalar::Int(bits)) => Self::Int(bits.into()),
            Self::Vector(_, Scalar::Float(float)) => Self::Float(float),
            scalar => scalar,
        }
    }

    /// The same shape with another element.
    pub fn with_element(self, element: Self) -> Self {
        if self.is_vector() { element.vector_of(self.lanes()) } else { element }
    }

    /// The same shape and size, with integer elements.
    pub fn to_integer(self) -> Self {
        self.with_element(Self::Int(self.element_bits()))
    }

    pub fn lanes(self) -> u32 {
        if let Self::Vector(lanes, _) = self { lanes.into() } else { 1 }
    }

    /// The size in bits, or 0 for a type that has none.
    pub fn bits(self) -> u32 {
        match self {
            Self::Int(bits) => bits,
            Self::Float(float) => float.bits(),
            Self::Vector(..) => self.lanes() * self.element_bits(),
            _ => 0,
        }
    }

    pub fn element_bits(self) -> u32 {
        self.element().bits()
    }

    /// The bytes that a store of this type writes.
    pub fn bytes(self) -> u64 {
        self.bits().div_ceil(8).into()
    }

    pub fn is_vector(self) -> bool {
        matches!(self, Self::Vector(..))
    }

    pub fn is_scalar_integer(self) -> bool {
        matches!(self, Self::Int(_))
    }

    /// An integer, or a vector of them.
    pub fn is_integer(self) -> bool {
        self.element().is_scalar_integer()
    }

    /// A floating-point number, or a vector of them.
    pub fn is_float(self) -> bool {
        matches!(self.element(), Self::Float(_))
    }

    pub fn is_byte_sized(self) -> bool {
        self.bits() != 0 && self.bits().is_multiple_of(8)
    }

    /// A power-of-two number of bytes.
    pub fn is_round(self) -> bool {
        self.bits() >= 8 && self.bits().is_power_of_two()
    }

    /// Whether LLVM has a machine value type for it. Targets' tables list only such types.
    pub fn is_simple(self) -> bool {
        match self {
            Self::Int(bits) => bits.is_power_of_two() && bits <= 512,
            Self::Vector(lanes, _) => {
                let odd_size_exists = lanes == 3 || (self.element_bits() == 32 && lanes <= 12);
                self.element().is_simple() && (lanes.is_power_of_two() || odd_size_exists)
            }
            Self::Foreign(_) => false,
            _ => true,
        }
    }
}

impl fmt::Display for Vt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Chain => f.write_str("ch"),
            Self::Glue => f.write_str("glue"),
            Self::Untyped => f.write_str("Untyped"),
            Self::Int(bits) => write!(f, "i{bits}"),
            Self::Float(Float::Brain) => f.write_str("bf16"),
            Self::Float(float) => write!(f, "f{}", float.bits()),
            Self::Vector(lanes, _) => write!(f, "v{lanes}{}", self.element()),
            Self::Foreign(name) => f.write_str(name.as_str()),
        }
    }
}

impl fmt::Debug for Vt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
