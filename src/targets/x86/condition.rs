//! The sixteen conditions that an instruction can ask of EFLAGS, numbered as the hardware numbers them.

use crate::bits::Bits;
use crate::dag::{Cond, Dag, Value, Vt};
use crate::machine::{Context, FromBinding};

pub const CARRY: u64 = 1;
pub const PARITY: u64 = 1 << 2;
pub const ZERO: u64 = 1 << 6;
pub const SIGN: u64 = 1 << 7;
pub const OVERFLOW: u64 = 1 << 11;

/// Each odd condition is the opposite of the one before it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[rustfmt::skip]
pub enum Cc {
    Overflow, NoOverflow, Below, AboveOrEqual, Equal, NotEqual, BelowOrEqual, Above,
    Sign, NoSign, Parity, NoParity, Less, GreaterOrEqual, LessOrEqual, Greater,
}

use Cc::*;

impl Cc {
    pub fn from_code(code: Bits) -> Self {
        #[rustfmt::skip]
        const ALL: [Cc; 16] = [
            Overflow, NoOverflow, Below, AboveOrEqual, Equal, NotEqual, BelowOrEqual, Above,
            Sign, NoSign, Parity, NoParity, Less, GreaterOrEqual, LessOrEqual, Greater,
        ];
        ALL[code.low_u64() as usize & 15]
    }

    /// The condition that tests an integer comparison, after a subtraction of its operands.
    pub fn of(condition: Cond) -> Option<Self> {
        Some(match condition {
            Cond::Eq => Equal,
            Cond::Ne => NotEqual,
            Cond::Gt => Greater,
            Cond::Ge => GreaterOrEqual,
            Cond::Lt => Less,
            Cond::Le => LessOrEqual,
            Cond::Ugt => Above,
            Cond::Uge => AboveOrEqual,
            Cond::Ult => Below,
            Cond::Ule => BelowOrEqual,
            _ => return None,
        })
    }

    pub fn opposite(self) -> Self {
        Self::from_code(Bits::new(8, self as u64 ^ 1))
    }

    pub fn opposite_if(self, flip: bool) -> Self {
        if flip { self.opposite() } else { self }
    }

    /// The flags that it looks at.
    pub fn reads(self) -> u64 {
        [OVERFLOW, CARRY, ZERO, CARRY | ZERO, SIGN, PARITY, SIGN | OVERFLOW, SIGN | OVERFLOW | ZERO][self as usize / 2]
    }

    pub fn holds(self, flags: Bits) -> bool {
        let flags = flags.low_u64() & self.reads();
        let is_less = (flags & SIGN != 0) != (flags & OVERFLOW != 0);
        let holds = if self as u8 >= Less as u8 { is_less || flags & ZERO != 0 } else { flags != 0 };
        holds != (self as u8 & 1 == 1)
    }

    pub fn operand(self, cx: &mut Context) -> Value {
        cx.target_constant(Vt::I8, self as i64)
    }
}

impl FromBinding for Cc {
    fn from_binding(dag: &Dag, value: Value) -> Option<Self> {
        dag.int(value).map(Self::from_code)
    }
}
