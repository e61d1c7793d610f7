//! What the pure scalar opcodes compute. Constant folding and the interpreter share it.

use std::cmp::Ordering;

use super::{Op, Vt};
use crate::bits::Bits;

impl Vt {
    /// The number that a bit pattern of this type stands for, if the type is `f32` or `f64`.
    pub fn decode_float(self, bits: Bits) -> Option<f64> {
        match self {
            Vt::F32 => Some(f32::from_bits(bits.low_u64() as u32).into()),
            Vt::F64 => Some(f64::from_bits(bits.low_u64())),
            _ => None,
        }
    }

    /// The nearest `f32` or `f64`.
    pub fn encode_float(self, value: f64) -> Option<Bits> {
        match self {
            Vt::F32 => Some(Bits::new(32, (value as f32).to_bits().into())),
            Vt::F64 => Some(Bits::new(64, value.to_bits())),
            _ => None,
        }
    }

    /// The order of two floats of this type; the inner `None` means that one is NaN.
    pub fn compare_floats(self, a: Bits, b: Bits) -> Option<Option<Ordering>> {
        Some(self.decode_float(a)?.partial_cmp(&self.decode_float(b)?))
    }
}

impl Op {
    /// The first result, of type `to`, for scalar operands of which the first has type `from`.
    /// `None` if it is undefined, or if the opcode is not one of those that this knows.
    pub fn evaluate(self, to: Vt, from: Vt, operands: &[Bits]) -> Option<Bits> {
        match *operands {
            [a] if self == Op::Bitcast => Some(a),
            [a] if from.is_integer() && to.is_integer() => self.unary(to.bits(), a),
            [a, b] if from.is_integer() => self.binary(to.bits(), a, b),
            [high, low, amount] if matches!(self, Op::Fshl | Op::Fshr) => {
                let amount = amount.urem(Bits::new(amount.width(), to.bits().into()))?.amount();
                let left = if self == Op::Fshl { amount } else { to.bits() - amount };
                Some((high << left) | (low >> (to.bits() - left)))
            }
            _ => self.floating(to, from, operands),
        }
    }

    /// A binary operation on integers of the result's width.
    pub fn evaluate_ints(self, a: Bits, b: Bits) -> Option<Bits> {
        self.binary(a.width(), a, b)
    }

    fn unary(self, width: u32, a: Bits) -> Option<Bits> {
        let count = |count: u32| Bits::new(width, count.into());
        Some(match self {
            Op::ZeroExtend | Op::AnyExtend | Op::Truncate => a.resize(width),
            Op::SignExtend => a.resize_signed(width),
            Op::Abs => a.abs(),
            Op::Bswap => a.swap_bytes(),
            Op::BitReverse => a.reverse_bits(),
            Op::Ctpop => count(a.count_ones()),
            Op::Parity => count(a.count_ones() & 1),
            Op::Ctlz | Op::CtlzZeroUndef => count(a.leading_zeros()),
            Op::Cttz | Op::CttzZeroUndef => count(a.trailing_zeros()),
            _ => return None,
        })
    }

    fn binary(self, width: u32, a: Bits, b: Bits) -> Option<Bits> {
        let pick = |first: bool| if first { a } else { b };
        let signed_limit = |negative: bool| if negative { Bits::signed_min(width) } else { Bits::signed_max(width) };
        let clamp =
            |overflow: Op, exact: Bits, limit: Bits| Some(if overflow.overflows(a, b)? { limit } else { exact });
        let order = |less: bool| Bits::from_i64(width, if less { -1 } else { (a != b).into() });
        let amount = b.amount();
        Some(match self {
            Op::Add | Op::UAddO | Op::SAddO => a + b,
            Op::Sub | Op::USubO | Op::SSubO => a - b,
            Op::Mul | Op::UMulO | Op::SMulO | Op::UMulLoHi | Op::SMulLoHi => a * b,
            Op::MulHu => a.mul_high_unsigned(b),
            Op::MulHs => a.mul_high_signed(b),
            Op::UDiv | Op::UDivRem => a.udiv(b)?,
            Op::SDiv | Op::SDivRem => a.sdiv(b)?,
            Op::URem => a.urem(b)?,
            Op::SRem => a.srem(b)?,
            Op::And => a & b,
            Op::Or => a | b,
            Op::Xor => a ^ b,
            Op::Shl => a << amount,
            Op::Srl => a >> amount,
            Op::Sra => a.ashr(amount),
            Op::Rotl => a.rotate_left(b.resize(256).urem(Bits::new(256, width.into()))?.amount()),
            Op::Rotr => a.rotate_right(b.resize(256).urem(Bits::new(256, width.into()))?.amount()),
            Op::SMin => pick(a.slt(b)),
            Op::SMax => pick(b.slt(a)),
            Op::UMin => pick(a.ult(b)),
            Op::UMax => pick(b.ult(a)),
            Op::SCmp => order(a.slt(b)),
            Op::UCmp => order(a.ult(b)),
            Op::AbdS => pick(b.slt(a)) - pick(a.slt(b)),
            Op::AbdU => pick(b.ult(a)) - pick(a.ult(b)),
            Op::AvgFloorS => (a & b) + (a ^ b).ashr(1),
            Op::AvgFloorU => (a & b) + ((a ^ b) >> 1),
            Op::AvgCeilS => (a | b) - (a ^ b).ashr(1),
            Op::AvgCeilU => (a | b) - ((a ^ b) >> 1),
            Op::UAddSat => clamp(Op::UAddO, a + b, Bits::ones(width))?,
            Op::USubSat => clamp(Op::USubO, a - b, Bits::zero(width))?,
            Op::SAddSat => clamp(Op::SAddO, a + b, signed_limit(a.is_negative()))?,
            Op::SSubSat => clamp(Op::SSubO, a - b, signed_limit(a.is_negative()))?,
            Op::UShlSat if (a << amount) >> amount != a => Bits::ones(width),
            Op::SShlSat if (a << amount).ashr(amount) != a => signed_limit(a.is_negative()),
            Op::UShlSat | Op::SShlSat => a << amount,
            _ => return None,
        })
    }

    /// The second result of an overflow-checking opcode.
    pub fn overflows(self, a: Bits, b: Bits) -> Option<bool> {
        Some(match self {
            Op::UAddO => (a + b).ult(a),
            Op::USubO => a.ult(b),
            Op::SAddO => (a + b).slt(a) != b.is_negative(),
            Op::SSubO => (a - b).is_negative() != a.slt(b),
            Op::UMulO => !a.mul_high_unsigned(b).is_zero(),
            Op::SMulO => a.mul_high_signed(b) != (a * b).ashr(a.width() - 1),
            _ => return None,
        })
    }

    fn floating(self, to: Vt, from: Vt, operands: &[Bits]) -> Option<Bits> {
        let (first, width) = (*operands.first()?, to.bits());
        let sign = Bits::signed_min(first.width());
        let number = |index: usize| from.decode_float(*operands.get(index)?);
        let value = match self {
            Op::FNeg => return Some(first ^ sign),
            Op::FAbs => return Some(first & !sign),
            Op::FCopySign => return Some(if operands.get(1)?.is_negative() { first | sign } else { first & !sign }),
            Op::SIntToFp | Op::UIntToFp => {
                let negative = self == Op::SIntToFp && first.is_negative();
                let magnitude =
                    Some(if negative { -first } else { first }).filter(|m| m.fits_unsigned(128))?.low_u128();
                // Going through `f64` would round twice.
                let rounded = if to == Vt::F32 { f64::from(magnitude as f32) } else { magnitude as f64 };
                if negative { -rounded } else { rounded }
            }
            Op::FpToSInt | Op::FpToUInt => {
                let whole = number(0).filter(|number| number.abs() < 2f64.powi(128))?.trunc();
                let magnitude = Bits::from_u128(256, whole.abs() as u128);
                let exact = if whole < 0.0 { -magnitude } else { magnitude };
                let fits = if self == Op::FpToSInt { exact.fits_signed(width) } else { exact.fits_unsigned(width) };
                return fits.then(|| exact.resize(width));
            }
            Op::FpExtend | Op::FpRound => number(0)?,
            Op::FAdd => number(0)? + number(1)?,
            Op::FSub => number(0)? - number(1)?,
            Op::FMul => number(0)? * number(1)?,
            Op::FDiv => number(0)? / number(1)?,
            Op::FRem => number(0)? % number(1)?,
            Op::FMinNum => number(0)?.min(number(1)?),
            Op::FMaxNum => number(0)?.max(number(1)?),
            Op::Fma if to == Vt::F32 => (number(0)? as f32).mul_add(number(1)? as f32, number(2)? as f32).into(),
            Op::Fma => number(0)?.mul_add(number(1)?, number(2)?),
            Op::FFloor => number(0)?.floor(),
            Op::FCeil => number(0)?.ceil(),
            Op::FTrunc => number(0)?.trunc(),
            _ => return None,
        };
        // Hosts disagree on the bits of a NaN, and a trace must not depend on the host.
        to.encode_float(if value.is_nan() { f64::from_bits(0x7ff8 << 48) } else { value })
    }
}
