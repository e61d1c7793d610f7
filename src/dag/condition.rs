//! The conditions of `setcc`.
//!
//! As in LLVM, a condition is a set of outcomes: equal, greater, less, unordered, and "order does not matter".
//! Integers use the last group for signed and equality tests, and the unordered group for unsigned ones.

use crate::bits::Bits;

const EQUAL: u8 = 1;
const GREATER: u8 = 2;
const LESS: u8 = 4;
const UNORDERED: u8 = 8;
const NEVER_NAN: u8 = 16;

macro_rules! conditions {
    ($($variant:ident $name:literal)*) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub enum Cond { $($variant),* }

        const ALL: [(Cond, &str); 24] = [$((Cond::$variant, $name)),*];
    };
}

conditions! {
    False "setfalse" Oeq "setoeq" Ogt "setogt" Oge "setoge" Olt "setolt" Ole "setole" One "setone" Ordered "seto"
    Unordered "setuo" Ueq "setueq" Ugt "setugt" Uge "setuge" Ult "setult" Ule "setule" Une "setune" True "settrue"
    False2 "setfalse2" Eq "seteq" Gt "setgt" Ge "setge" Lt "setlt" Le "setle" Ne "setne" True2 "settrue2"
}

impl Cond {
    fn from_outcomes(outcomes: u8) -> Self {
        ALL[usize::from(if outcomes & NEVER_NAN == 0 { outcomes } else { outcomes & !UNORDERED })].0
    }

    pub fn parse(name: &str) -> Option<Self> {
        ALL.iter().find(|row| row.1 == name).map(|row| row.0)
    }

    /// The condition as a number, for an interpreter to pass as an operand.
    pub fn code(self) -> Bits {
        Bits::new(8, self as u64)
    }

    pub fn from_code(code: Bits) -> Self {
        Self::from_outcomes(code.low_u64() as u8)
    }

    pub fn name(self) -> &'static str {
        ALL[self as usize].1
    }

    /// The condition that holds for exchanged operands.
    pub fn swapped(self) -> Self {
        let outcomes = self as u8;
        Self::from_outcomes(outcomes & !(GREATER | LESS) | (outcomes & GREATER) << 1 | (outcomes & LESS) >> 1)
    }

    /// The condition that holds exactly when this one does not.
    pub fn inverse(self, integer: bool) -> Self {
        Self::from_outcomes(self as u8 ^ if integer { EQUAL | GREATER | LESS } else { 15 })
    }

    /// The same order with equality added or taken away: `<` and `<=` turn into each other.
    pub fn toggle_equal(self) -> Self {
        Self::from_outcomes(self as u8 ^ EQUAL)
    }

    /// The unsigned form of a signed integer order; any other condition is unchanged.
    pub fn to_unsigned(self) -> Self {
        if self.is_signed() { Self::from_outcomes(self as u8 & 7 | UNORDERED) } else { self }
    }

    /// The form that leaves NaNs undefined, which for integers is the signed form.
    pub fn to_signed(self) -> Self {
        Self::from_outcomes(self as u8 | NEVER_NAN)
    }

    /// For a floating-point test that leaves NaNs undefined, the form that fails for them.
    pub fn ordered(self) -> Self {
        Self::from_outcomes(self as u8 & !NEVER_NAN)
    }

    pub fn is_equality(self) -> bool {
        matches!(self, Self::Eq | Self::Ne)
    }

    pub fn is_signed(self) -> bool {
        matches!(self, Self::Gt | Self::Ge | Self::Lt | Self::Le)
    }

    pub fn is_unsigned(self) -> bool {
        matches!(self, Self::Ugt | Self::Uge | Self::Ult | Self::Ule)
    }

    pub fn holds_when_equal(self) -> bool {
        self as u8 & EQUAL != 0
    }

    pub fn holds_when_less(self) -> bool {
        self as u8 & LESS != 0
    }

    /// The answer when an operand is NaN, or `None` if it is undefined.
    pub fn holds_when_unordered(self) -> Option<bool> {
        (self as u8 & NEVER_NAN == 0).then_some(self as u8 & UNORDERED != 0)
    }

    /// The answer for an ordering, where `None` means that an operand is NaN.
    pub fn holds(self, ordering: Option<std::cmp::Ordering>) -> bool {
        self as u8 & ordering.map_or(UNORDERED, |ordering| [LESS, EQUAL, GREATER][(ordering as i8 + 1) as usize]) != 0
    }

    pub fn compare(self, a: Bits, b: Bits) -> bool {
        let less = if self.is_signed() { a.slt(b) } else { a.ult(b) };
        self as u8 & if a == b { EQUAL } else { [GREATER, LESS][usize::from(less)] } != 0
    }

    /// One condition for `self and other`, or for `self or other`, on the same operands.
    pub fn join(self, other: Self, both: bool, integer: bool) -> Option<Self> {
        let mixed = (self.is_signed() && other.is_unsigned()) || (self.is_unsigned() && other.is_signed());
        if integer && mixed {
            return None;
        }
        let outcomes = if both { self as u8 & other as u8 } else { self as u8 | other as u8 };
        let joined = ALL[usize::from(if outcomes > Self::True2 as u8 { outcomes & !NEVER_NAN } else { outcomes })].0;
        Some(match joined {
            Self::Une if integer => Self::Ne,
            Self::Unordered if integer => Self::False,
            Self::Oeq | Self::Ueq if integer => Self::Eq,
            Self::Olt if integer => Self::Ult,
            Self::Ogt if integer => Self::Ugt,
            _ => joined,
        })
    }
}
