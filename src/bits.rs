//! Integers of a fixed width with wrapping arithmetic, like LLVM's `APInt`.
//!
//! Bits above the width are always zero. Binary operations take the width of their left operand.

use std::fmt;
use std::ops::{Add, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Mul, Neg, Not, Shl, Shr, Sub};

use ethnum::{I256, U256};

/// The widest integer that the pipeline handles. A fixed bound keeps `Bits` cheap to copy.
pub const MAX_WIDTH: u32 = 256;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bits {
    value: U256,
    width: u32,
}

fn low_mask(count: u32) -> U256 {
    if count >= MAX_WIDTH { U256::MAX } else { (U256::ONE << count) - 1 }
}

impl Bits {
    fn wrap(width: u32, value: U256) -> Self {
        Self { value: value & low_mask(width), width }
    }

    pub fn new(width: u32, value: u64) -> Self {
        Self::wrap(width, value.into())
    }

    pub fn from_i64(width: u32, value: i64) -> Self {
        Self::wrap(width, I256::from(value).as_u256())
    }

    pub fn from_u128(width: u32, value: u128) -> Self {
        Self::wrap(width, value.into())
    }

    /// Reads digits with an optional minus sign, wrapping to the width.
    pub fn parse(width: u32, text: &str, radix: u32) -> Option<Self> {
        let digits = text.strip_prefix('-');
        let magnitude = Self::wrap(width, U256::from_str_radix(digits.unwrap_or(text), radix).ok()?);
        Some(if digits.is_some() { -magnitude } else { magnitude })
    }

    /// The integer that these bytes of memory hold.
    pub fn from_bytes(bytes: &[u8], big_endian: bool) -> Self {
        let append = |value: U256, &byte: &u8| value << 8 | U256::from(byte);
        let value =
            if big_endian { bytes.iter().fold(U256::ZERO, append) } else { bytes.iter().rfold(U256::ZERO, append) };
        Self { value, width: 8 * bytes.len() as u32 }
    }

    /// The bytes that storing it writes, in memory order.
    pub fn bytes(self, big_endian: bool) -> impl Iterator<Item = u8> {
        let (count, bytes) = (self.width.div_ceil(8) as usize, self.value.to_le_bytes());
        (0..count).map(move |index| bytes[if big_endian { count - 1 - index } else { index }])
    }

    pub fn zero(width: u32) -> Self {
        Self { value: U256::ZERO, width }
    }

    pub fn ones(width: u32) -> Self {
        Self { value: low_mask(width), width }
    }

    /// The lowest `count` bits set.
    pub fn low(width: u32, count: u32) -> Self {
        Self { value: low_mask(count.min(width)), width }
    }

    /// The highest `count` bits set.
    pub fn high(width: u32, count: u32) -> Self {
        !Self::low(width, width.saturating_sub(count))
    }

    /// Bits `from..to` set.
    pub fn range(width: u32, from: u32, to: u32) -> Self {
        Self::low(width, to) & !Self::low(width, from)
    }

    pub fn single(width: u32, index: u32) -> Self {
        Self::new(width, 1) << index
    }

    pub fn signed_min(width: u32) -> Self {
        Self::high(width, 1)
    }

    pub fn signed_max(width: u32) -> Self {
        !Self::signed_min(width)
    }

    pub fn width(self) -> u32 {
        self.width
    }

    /// The low 64 bits.
    pub fn low_u64(self) -> u64 {
        self.value.as_u64()
    }

    pub fn low_u128(self) -> u128 {
        self.value.as_u128()
    }

    /// The low 64 bits of the sign-extended value.
    pub fn low_i64(self) -> i64 {
        self.signed().as_i64()
    }

    pub fn to_u64(self) -> Option<u64> {
        self.value.try_into().ok()
    }

    pub fn to_i64(self) -> Option<i64> {
        self.signed().try_into().ok()
    }

    /// The unsigned value, or `u32::MAX` if it is larger: for shift amounts and indexes.
    pub fn amount(self) -> u32 {
        self.value.try_into().unwrap_or(u32::MAX)
    }

    fn signed(self) -> I256 {
        if self.is_negative() { (self.value | !low_mask(self.width)).as_i256() } else { self.value.as_i256() }
    }

    pub fn bit(self, index: u32) -> bool {
        index < MAX_WIDTH && (self.value >> index).as_u8() & 1 == 1
    }

    pub fn is_zero(self) -> bool {
        self.value == 0
    }

    pub fn is_one(self) -> bool {
        self.value == 1
    }

    pub fn is_ones(self) -> bool {
        self.value == low_mask(self.width)
    }

    pub fn is_negative(self) -> bool {
        self.bit(self.width.wrapping_sub(1))
    }

    pub fn is_signed_min(self) -> bool {
        self == Self::signed_min(self.width)
    }

    pub fn is_signed_max(self) -> bool {
        self == Self::signed_max(self.width)
    }

    pub fn is_power_of_two(self) -> bool {
        self.count_ones() == 1
    }

    /// The exponent, if this is a power of two.
    pub fn exact_log2(self) -> Option<u32> {
        self.is_power_of_two().then(|| self.trailing_zeros())
    }

    /// Whether this is a non-empty run of ones that starts at bit 0.
    pub fn is_mask(self) -> bool {
        !self.is_zero() && self.trailing_ones() == self.active_bits()
    }

    /// Whether this is one non-empty run of ones.
    pub fn is_shifted_mask(self) -> bool {
        (self >> self.trailing_zeros()).is_mask()
    }

    pub fn is_subset_of(self, other: Self) -> bool {
        self.value & !other.value == 0
    }

    pub fn intersects(self, other: Self) -> bool {
        self.value & other.value != 0
    }

    pub fn fits_signed(self, width: u32) -> bool {
        self.significant_bits() <= width
    }

    pub fn fits_unsigned(self, width: u32) -> bool {
        self.active_bits() <= width
    }

    pub fn count_ones(self) -> u32 {
        self.value.count_ones()
    }

    /// The width without leading zeros.
    pub fn active_bits(self) -> u32 {
        MAX_WIDTH - self.value.leading_zeros()
    }

    /// The least width that holds the signed value.
    pub fn significant_bits(self) -> u32 {
        self.width - self.sign_bits() + 1
    }

    pub fn leading_zeros(self) -> u32 {
        self.width - self.active_bits()
    }

    pub fn leading_ones(self) -> u32 {
        (!self).leading_zeros()
    }

    pub fn trailing_zeros(self) -> u32 {
        self.value.trailing_zeros().min(self.width)
    }

    pub fn trailing_ones(self) -> u32 {
        (!self).trailing_zeros()
    }

    /// How many leading bits equal the sign bit, itself included.
    pub fn sign_bits(self) -> u32 {
        if self.is_negative() { self.leading_ones() } else { self.leading_zeros() }
    }

    /// Zero-extends or truncates.
    pub fn resize(self, width: u32) -> Self {
        Self::wrap(width, self.value)
    }

    /// Sign-extends or truncates.
    pub fn resize_signed(self, width: u32) -> Self {
        Self::wrap(width, self.signed().as_u256())
    }

    /// Sign-extends the low `from` bits over the whole width.
    pub fn sign_extend_from(self, from: u32) -> Self {
        self.resize(from).resize_signed(self.width)
    }

    pub fn extract(self, from: u32, width: u32) -> Self {
        (self >> from).resize(width)
    }

    /// This value above `low`.
    pub fn concat(self, low: Self) -> Self {
        (self.resize(self.width + low.width) << low.width) | low
    }

    /// This value repeated to fill `width`.
    pub fn splat(self, width: u32) -> Self {
        (0..width).step_by(self.width as usize).fold(Self::zero(width), |all, at| all | (self.resize(width) << at))
    }

    pub fn ashr(self, amount: u32) -> Self {
        Self::wrap(self.width, (self.signed() >> amount.min(MAX_WIDTH - 1)).as_u256())
    }

    pub fn rotate_left(self, amount: u32) -> Self {
        let amount = amount % self.width;
        (self << amount) | (self >> (self.width - amount))
    }

    pub fn rotate_right(self, amount: u32) -> Self {
        self.rotate_left(self.width - amount % self.width)
    }

    pub fn swap_bytes(self) -> Self {
        Self::wrap(self.width, self.value.swap_bytes() >> (MAX_WIDTH - self.width))
    }

    pub fn reverse_bits(self) -> Self {
        Self::wrap(self.width, self.value.reverse_bits() >> (MAX_WIDTH - self.width))
    }

    pub fn abs(self) -> Self {
        if self.is_negative() { -self } else { self }
    }

    pub fn udiv(self, by: Self) -> Option<Self> {
        Some(Self::wrap(self.width, self.value.checked_div(by.value)?))
    }

    pub fn urem(self, by: Self) -> Option<Self> {
        Some(Self::wrap(self.width, self.value.checked_rem(by.value)?))
    }

    pub fn sdiv(self, by: Self) -> Option<Self> {
        let quotient = self.abs().udiv(by.abs())?;
        Some(if self.is_negative() == by.is_negative() { quotient } else { -quotient })
    }

    pub fn srem(self, by: Self) -> Option<Self> {
        Some(self - self.sdiv(by)? * by)
    }

    /// The high half of the unsigned product.
    pub fn mul_high_unsigned(self, other: Self) -> Self {
        let ((a1, a0), (b1, b0)) = (self.value.into_words(), other.value.into_words());
        let product = |a: u128, b: u128| U256::from(a) * U256::from(b);
        let inner = product(a1, b0) + (product(a0, b0) >> 128);
        let outer = product(a0, b1) + (inner & low_mask(128));
        let high: U256 = product(a1, b1) + (inner >> 128) + (outer >> 128);
        let low = Self::wrap(MAX_WIDTH, self.value.wrapping_mul(other.value));
        ((Self::wrap(MAX_WIDTH, high) << (MAX_WIDTH - self.width)) | (low >> self.width)).resize(self.width)
    }

    /// The high half of the signed product.
    pub fn mul_high_signed(self, other: Self) -> Self {
        let correction = |a: Self, b: Self| if a.is_negative() { b } else { Self::zero(a.width) };
        self.mul_high_unsigned(other) - correction(self, other) - correction(other, self)
    }

    pub fn ult(self, other: Self) -> bool {
        self.value < other.value
    }

    pub fn ule(self, other: Self) -> bool {
        self.value <= other.value
    }

    pub fn slt(self, other: Self) -> bool {
        self.signed() < other.signed()
    }

    pub fn sle(self, other: Self) -> bool {
        self.signed() <= other.signed()
    }

    /// The value in decimal, read as unsigned. `Display` reads it as signed, as LLVM prints constants.
    pub fn unsigned(self) -> impl fmt::Display {
        self.value
    }
}

macro_rules! binary_operators {
    ($($name:ident $method:ident |$a:ident, $b:ident| $value:expr;)*) => {$(
        impl $name for Bits {
            type Output = Bits;
            fn $method(self, other: Bits) -> Bits {
                let ($a, $b) = (self.value, other.value);
                Bits::wrap(self.width, $value)
            }
        }

        impl $name<i64> for Bits {
            type Output = Bits;
            fn $method(self, other: i64) -> Bits {
                self.$method(Bits::from_i64(self.width, other))
            }
        }
    )*};
}

binary_operators! {
    Add add |a, b| a.wrapping_add(b);
    Sub sub |a, b| a.wrapping_sub(b);
    Mul mul |a, b| a.wrapping_mul(b);
    BitAnd bitand |a, b| a & b;
    BitOr bitor |a, b| a | b;
    BitXor bitxor |a, b| a ^ b;
}

impl BitAndAssign for Bits {
    fn bitand_assign(&mut self, other: Bits) {
        self.value &= other.value;
    }
}

impl BitOrAssign for Bits {
    fn bitor_assign(&mut self, other: Bits) {
        *self = *self | other;
    }
}

impl Not for Bits {
    type Output = Bits;
    fn not(self) -> Bits {
        Bits::wrap(self.width, !self.value)
    }
}

impl Neg for Bits {
    type Output = Bits;
    fn neg(self) -> Bits {
        Bits::wrap(self.width, self.value.wrapping_neg())
    }
}

/// Shifting by the width or more gives zero.
impl Shl<u32> for Bits {
    type Output = Bits;
    fn shl(self, amount: u32) -> Bits {
        Bits::wrap(self.width, self.value.checked_shl(amount).unwrap_or_default())
    }
}

/// A logical shift. Shifting by the width or more gives zero.
impl Shr<u32> for Bits {
    type Output = Bits;
    fn shr(self, amount: u32) -> Bits {
        Bits { value: self.value.checked_shr(amount).unwrap_or_default(), width: self.width }
    }
}

impl fmt::Display for Bits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.to_i64() {
            Some(small) => small.fmt(f),
            None => self.signed().fmt(f),
        }
    }
}

impl fmt::Debug for Bits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "i{} {self}", self.width)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_native_bytes() {
        for (a, b) in (0..=255u8).flat_map(|a| (0..=255u8).step_by(3).map(move |b| (a, b))) {
            let (x, y) = (Bits::new(8, a.into()), Bits::new(8, b.into()));
            let (signed_a, signed_b) = (i64::from(a as i8), i64::from(b as i8));
            assert_eq!(x.mul_high_unsigned(y).low_u64(), (u64::from(a) * u64::from(b)) >> 8);
            assert_eq!(x.mul_high_signed(y).low_i64(), (signed_a * signed_b) >> 8);
            assert_eq!(x.srem(y).map(Bits::low_i64), signed_a.checked_rem(signed_b));
            assert_eq!(x.ashr(b.into()).low_i64(), signed_a >> b.min(7));
            assert_eq!(x.rotate_right(b.into()).low_u64(), u64::from(a.rotate_right(b.into())));
            assert_eq!(x.slt(y), signed_a < signed_b);
        }
    }

    #[test]
    fn multiplies_at_the_full_width() {
        let ones = Bits::ones(MAX_WIDTH);
        assert_eq!(ones.mul_high_unsigned(ones), ones - 1);
        assert_eq!(Bits::ones(200).mul_high_unsigned(Bits::new(200, 4)), Bits::new(200, 3));
    }
}
