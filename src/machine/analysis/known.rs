//! Arithmetic on partly known integers, as precise as LLVM's `KnownBits`.

use crate::bits::Bits;
use crate::dag::{Cond, Flags, Op};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct KnownBits {
    pub zero: Bits,
    pub one: Bits,
}

impl KnownBits {
    pub fn unknown(width: u32) -> Self {
        Self { zero: Bits::zero(width), one: Bits::zero(width) }
    }

    pub fn constant(value: Bits) -> Self {
        Self { zero: !value, one: value }
    }

    pub fn with_zeros(zero: Bits) -> Self {
        Self { zero, one: Bits::zero(zero.width()) }
    }

    /// The common high bits of every value from `low` up to `high`.
    pub fn between(low: Bits, high: Bits) -> Self {
        let common = Bits::high(low.width(), (low ^ high).leading_zeros());
        Self { zero: !low & common, one: low & common }
    }

    pub fn width(self) -> u32 {
        self.zero.width()
    }

    pub fn known(self) -> Bits {
        self.zero | self.one
    }

    pub fn as_constant(self) -> Option<Bits> {
        self.known().is_ones().then_some(self.one)
    }

    pub fn max(self) -> Bits {
        !self.zero
    }

    pub fn signed_min(self) -> Bits {
        self.one | (self.max() & Bits::signed_min(self.width()))
    }

    pub fn signed_max(self) -> Bits {
        self.max() & (Bits::signed_max(self.width()) | self.one)
    }

    pub fn is_non_negative(self) -> bool {
        self.zero.is_negative()
    }

    pub fn is_negative(self) -> bool {
        self.one.is_negative()
    }

    pub fn leading_zeros(self) -> u32 {
        self.zero.leading_ones()
    }

    pub fn trailing_zeros(self) -> u32 {
        self.zero.trailing_ones()
    }

    pub fn sign_bits(self) -> u32 {
        self.leading_zeros().max(self.one.leading_ones()).max(1)
    }

    /// Applies the same rearrangement of bits to both masks.
    pub fn map(self, rearrange: impl Fn(Bits) -> Bits) -> Self {
        Self { zero: rearrange(self.zero), one: rearrange(self.one) }
    }

    /// Truncates, or extends with unknown bits.
    pub fn resize(self, width: u32) -> Self {
        self.map(|bits| bits.resize(width))
    }

    pub fn zero_extend(self, width: u32) -> Self {
        Self { zero: !(self.max().resize(width)), one: self.one.resize(width) }
    }

    pub fn sign_extend(self, width: u32) -> Self {
        self.map(|bits| bits.resize_signed(width))
    }

    /// What holds for both.
    pub fn common(self, other: Self) -> Self {
        Self { zero: self.zero & other.zero, one: self.one & other.one }
    }

    /// Two sets of facts about one value.
    pub fn merge(self, other: Self) -> Self {
        Self { zero: self.zero | other.zero, one: self.one | other.one }
    }

    pub fn complement(self) -> Self {
        Self { zero: self.one, one: self.zero }
    }

    pub fn logic(self, op: Op, other: Self) -> Self {
        match op {
            Op::And => Self { zero: self.zero | other.zero, one: self.one & other.one },
            Op::Or => Self { zero: self.zero & other.zero, one: self.one | other.one },
            _ => {
                let (known, value) = (self.known() & other.known(), self.one ^ other.one);
                Self { zero: known & !value, one: known & value }
            }
        }
    }

    /// `self + other`, or `self - other`, using what the no-wrap flags promise.
    pub fn add_or_subtract(self, add: bool, other: Self, flags: Flags) -> Self {
        let (width, right, carry) = (self.width(), if add { other } else { other.complement() }, i64::from(!add));
        let (highest, lowest) = (self.max() + right.max() + carry, self.one + right.one + carry);
        let carries = !(highest ^ self.zero ^ right.zero) | (lowest ^ self.one ^ right.one);
        let known = self.known() & right.known() & carries;
        let mut sum = Self { zero: !highest & known, one: lowest & known };
        let saturating = |op: Op, a: Bits, b: Bits| op.evaluate_ints(a, b).unwrap_or(a);
        let below_sign = |count: u32| Bits::range(width, width - 1 - count, width - 1);
        let nsw = flags.contains(Flags::NSW);
        if flags.contains(Flags::NUW) && add {
            let least = saturating(Op::UAddSat, self.one, other.one);
            sum.one |= Bits::high(width, least.leading_ones());
            sum.one |= below_sign(if nsw { least.resize(width - 1).leading_ones() } else { 0 });
        } else if flags.contains(Flags::NUW) {
            let most = saturating(Op::USubSat, self.max(), other.one);
            sum.zero |= Bits::high(width, most.leading_zeros());
            sum.zero |= below_sign(if nsw { most.resize(width - 1).leading_zeros() } else { 0 });
        }
        if nsw {
            let op = if add { Op::SAddSat } else { Op::SSubSat };
            let (down, up) = (other.signed_min(), other.signed_max());
            let least = saturating(op, self.signed_min(), if add { down } else { up });
            let most = saturating(op, self.signed_max(), if add { up } else { down });
            if !least.is_negative() {
                sum.one |= below_sign(least.resize(width - 1).leading_ones());
                sum.zero |= Bits::signed_min(width);
            }
            if most.is_negative() {
                sum.zero |= below_sign(most.resize(width - 1).leading_zeros());
                sum.one |= Bits::signed_min(width);
            }
        }
        sum.unless_contradictory()
    }

    /// Contradictory facts mean that the value is poison, for which zero will do.
    fn unless_contradictory(self) -> Self {
        if self.zero.intersects(self.one) { Self::constant(Bits::zero(self.width())) } else { self }
    }

    pub fn multiply(self, other: Self) -> Self {
        let width = self.width();
        let overflows = !self.max().mul_high_unsigned(other.max()).is_zero();
        let leading = if overflows { 0 } else { (self.max() * other.max()).leading_zeros() };
        let (exact_a, exact_b) = (self.known().trailing_ones(), other.known().trailing_ones());
        let (zeros_a, zeros_b) = (self.trailing_zeros(), other.trailing_zeros());
        let exact = Bits::low(width, (exact_a - zeros_a).min(exact_b - zeros_b) + zeros_a + zeros_b);
        let bottom = (self.one & Bits::low(width, exact_a)) * (other.one & Bits::low(width, exact_b));
        Self { zero: Bits::high(width, leading) | (!bottom & exact), one: bottom & exact }
    }

    pub fn divide_unsigned(self, by: Self) -> Self {
        let most = self.max().udiv(by.one).unwrap_or(self.max());
        Self::with_zeros(Bits::high(self.width(), most.leading_zeros()))
    }

    pub fn remainder(self, signed: bool, by: Self) -> Self {
        let width = self.width();
        let kept = Bits::low(width, if by.max().is_zero() { 0 } else { by.trailing_zeros() });
        let mut result = self.map(|bits| bits & kept);
        if by.as_constant().is_some_and(Bits::is_power_of_two) {
            if !signed || self.is_non_negative() || kept.is_subset_of(self.zero) {
                result.zero |= !kept;
            } else if self.is_negative() && kept.intersects(self.one) {
                result.one |= !kept;
            }
        } else if !signed {
            result.zero |= Bits::high(width, self.leading_zeros().max(by.leading_zeros()));
        } else if self.is_non_negative() {
            result.zero |= Bits::high(width, self.leading_zeros().max(by.sign_bits()));
        }
        result
    }

    pub fn shift_by(self, op: Op, amount: u32) -> Self {
        match op {
            Op::Shl => Self { zero: !(self.max() << amount), one: self.one << amount },
            Op::Srl => Self { zero: !(self.max() >> amount), one: self.one >> amount },
            _ => self.map(|bits| bits.ashr(amount)),
        }
    }

    /// What holds for every amount that is possible and keeps the flags' promises.
    pub fn shift(self, op: Op, amount: Self, flags: Flags) -> Self {
        let width = self.width();
        let (least, mut most) = (amount.one.amount(), amount.max().amount().min(width - 1));
        let nsw = op == Op::Shl && flags.contains(Flags::NSW);
        if op == Op::Shl && flags.contains(Flags::NUW) {
            most = most.min(self.one.leading_zeros());
        } else if flags.contains(Flags::EXACT) {
            most = most.min(self.one.trailing_zeros());
        }
        let (zeros, ones) = (amount.zero.low_u64() as u32, amount.one.low_u64() as u32);
        let mut result = Self { zero: Bits::ones(width), one: Bits::ones(width) };
        for by in (least..=most).filter(|by| by & zeros == 0 && by & ones == ones) {
            let mut shifted = self.shift_by(op, by);
            if nsw {
                let (lost, sign) = (Bits::high(width, by), Bits::signed_min(width));
                if self.zero.intersects(lost) || (flags.contains(Flags::NUW) && by != 0) {
                    shifted.zero |= sign;
                } else if self.one.intersects(lost) {
                    shifted.one |= sign;
                }
            }
            result = result.common(shifted);
            if result.known().is_zero() {
                break;
            }
        }
        result.unless_contradictory()
    }

    /// The larger or smaller of two values.
    pub fn extremum(self, op: Op, other: Self) -> Self {
        let sign = Bits::signed_min(self.width());
        let flip = match op {
            Op::UMax => Bits::zero(self.width()),
            Op::UMin => Bits::ones(self.width()),
            Op::SMax => sign,
            _ => !sign,
        };
        let to_umax = |known: Self| known.logic(Op::Xor, Self::constant(flip));
        let at_least = |known: Self, bound: Bits| {
            let forced = Bits::high(bound.width(), (known.zero | bound).leading_ones());
            Self { one: known.one | (bound & forced), ..known }
        };
        let (a, b) = (to_umax(self), to_umax(other));
        to_umax(match a.compare(Cond::Uge, b) {
            Some(first) => [b, a][usize::from(first)],
            None => at_least(a, b.one).common(at_least(b, a.one)),
        })
    }

    /// The outcome of an integer comparison, if every possible pair of values agrees on it.
    pub fn compare(self, condition: Cond, other: Self) -> Option<bool> {
        if condition.is_equality() {
            let differ = self.one.intersects(other.zero) || self.zero.intersects(other.one);
            let equal = if differ { false } else { self.as_constant()? == other.as_constant()? };
            return Some(equal == (condition == Cond::Eq));
        }
        let bounds = |k: Self| if condition.is_signed() { (k.signed_min(), k.signed_max()) } else { (k.one, k.max()) };
        let ((a_low, a_high), (b_low, b_high)) = (bounds(self), bounds(other));
        let outcome = condition.compare(a_low, b_high);
        (outcome == condition.compare(a_high, b_low)).then_some(outcome)
    }
}
