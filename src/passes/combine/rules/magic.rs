//! The multipliers that turn division by a constant into multiplication (Granlund and Montgomery; Warren).

use crate::bits::Bits;

/// Long division of ever higher powers of two, one bit at a time.
#[derive(Clone, Copy)]
struct Division {
    quotient: Bits,
    remainder: Bits,
    divisor: Bits,
}

impl Division {
    fn new(dividend: Bits, divisor: Bits) -> Option<Self> {
        Some(Self { quotient: dividend.udiv(divisor)?, remainder: dividend.urem(divisor)?, divisor })
    }

    /// Appends a bit to the dividend. Returns whether the quotient plus one has outgrown its width.
    fn extend(&mut self, bit: i64) -> bool {
        let fits = (self.divisor - self.remainder).ule(self.remainder + bit);
        let overflows = (self.quotient + i64::from(fits)).is_negative() || self.quotient.is_negative();
        self.quotient = (self.quotient << 1) + i64::from(fits);
        self.remainder = (self.remainder << 1) + bit - self.divisor * i64::from(fits);
        overflows
    }

    fn is_below(self, bound: Bits) -> bool {
        self.quotient.ult(bound) || (self.quotient == bound && self.remainder.is_zero())
    }
}

pub struct Signed {
    pub multiplier: Bits,
    pub shift: u32,
}

pub fn signed(divisor: Bits) -> Option<Signed> {
    let (lowest, magnitude) = (Bits::signed_min(divisor.width()), divisor.abs());
    let limit = lowest + i64::from(divisor.is_negative());
    let mut by_largest = Division::new(lowest, limit - 1 - limit.urem(magnitude)?)?;
    let mut by_divisor = Division::new(lowest, magnitude)?;
    let shift = (0..divisor.width()).find(|_| {
        by_largest.extend(0);
        by_divisor.extend(0);
        !by_largest.is_below(magnitude - by_divisor.remainder)
    })?;
    let multiplier = by_divisor.quotient + 1;
    Some(Signed { multiplier: if divisor.is_negative() { -multiplier } else { multiplier }, shift })
}

pub struct Unsigned {
    pub shift_before: u32,
    pub multiplier: Bits,
    /// The multiplier has one more bit than fits, for which the dividend must be added in.
    pub adds: bool,
    pub shift_after: u32,
}

/// For dividends with at least `leading_zeros`.
pub fn unsigned(divisor: Bits, leading_zeros: u32) -> Option<Unsigned> {
    let width = divisor.width();
    let highest = Bits::low(width, width - leading_zeros);
    let mut by_largest = Division::new(Bits::signed_min(width), highest - (highest + 1 - divisor).urem(divisor)?)?;
    let mut by_divisor = Division::new(Bits::signed_max(width), divisor)?;
    let mut adds = false;
    let shift = (0..=width).find(|&shift| {
        by_largest.extend(0);
        adds |= by_divisor.extend(1);
        shift == width || !by_largest.is_below(divisor - 1 - by_divisor.remainder)
    })?;
    match divisor.trailing_zeros() {
        zeros @ 1.. if adds => {
            Some(Unsigned { shift_before: zeros, ..unsigned(divisor >> zeros, leading_zeros + zeros)? })
        }
        _ => Some(Unsigned {
            shift_before: 0,
            multiplier: by_divisor.quotient + 1,
            adds,
            shift_after: shift - u32::from(adds),
        }),
    }
}

/// The number that an odd one multiplies to 1, with wrapping. Each round of Newton's method doubles the right bits.
pub fn inverse(odd: Bits) -> Bits {
    (0..8).fold(odd, |guess, _| guess * (-(odd * guess) + 2))
}
