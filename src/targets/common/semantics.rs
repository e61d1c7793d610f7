//! Arithmetic that the instructions of several targets share.

use crate::bits::Bits;
use crate::dag::{Cond, Op, Vt};

pub fn set_if(condition: Cond, v: &[Bits]) -> Option<Bits> {
    Some(Bits::new(v[0].width(), condition.compare(v[0], v[1]).into()))
}

pub fn float_type(bits: Bits) -> Vt {
    if bits.width() == 32 { Vt::F32 } else { Vt::F64 }
}

pub fn float(op: Op, v: &[Bits]) -> Option<Bits> {
    op.evaluate(float_type(v[0]), float_type(v[0]), v)
}

/// The address that a base and an offset make.
pub fn address(parts: &[Bits]) -> u64 {
    parts.iter().fold(Bits::zero(parts[0].width()), |sum, &part| sum + part).low_u64()
}

/// The whole product, twice as wide as its factors.
pub fn product(signed: bool, v: &[Bits]) -> Bits {
    let [a, b] = [v[0], v[1]].map(|x| if signed { x.resize_signed(2 * x.width()) } else { x.resize(2 * x.width()) });
    a * b
}

/// Rounds towards zero to a signed 32-bit integer, which stays in a floating-point register.
pub fn truncate_to_word(v: &[Bits]) -> Option<Bits> {
    Op::FpToSInt.evaluate(Vt::I32, float_type(v[0]), v)
}
