//! The arithmetic that RISC-V's instructions and target nodes share.

use crate::bits::Bits;
use crate::dag::{Cond, Op, Vt};
pub use crate::targets::common::semantics::{float, float_type, set_if};

/// The values of an instruction's rounding-mode field.
pub mod rounding {
    pub const NEAREST_EVEN: i64 = 0;
    pub const TOWARD_ZERO: i64 = 1;
    pub const DOWN: i64 = 2;
    pub const UP: i64 = 3;
    pub const NEAREST_AWAY: i64 = 4;
    pub const DYNAMIC: i64 = 7;
}

/// The conditions that a branch can test, in the order of their codes in a `Select` pseudo-instruction.
pub const BRANCH_CONDITIONS: [Cond; 6] = [Cond::Eq, Cond::Ne, Cond::Lt, Cond::Ge, Cond::Ult, Cond::Uge];

/// An integer operation with the hardware's answers: shift amounts wrap, and division never traps.
pub fn integer(op: Op, v: &[Bits]) -> Option<Bits> {
    let (a, width) = (v[0], v[0].width());
    let b = v[1].resize_signed(width);
    match op {
        _ if op.is_shift() => op.evaluate_ints(a, b & Bits::new(width, (width - 1).into())),
        Op::SDiv | Op::UDiv if b.is_zero() => Some(Bits::ones(width)),
        Op::SRem | Op::URem if b.is_zero() => Some(a),
        Op::SDiv if b.is_ones() => Some(-a),
        Op::SRem if b.is_ones() => Some(Bits::zero(width)),
        _ => op.evaluate_ints(a, b),
    }
}

/// An operation on the low 32 bits, sign-extended.
pub fn word(op: Op, v: &[Bits]) -> Option<Bits> {
    Some(integer(op, &[v[0].resize(32), v[1]])?.resize_signed(v[0].width()))
}

pub fn upper(v: &[Bits]) -> Option<Bits> {
    Some((v[0] << 12).sign_extend_from(32))
}

pub fn choose(condition: Cond, v: &[Bits]) -> Option<Bits> {
    Some(if condition.compare(v[0], v[1]) { v[3] } else { v[4] })
}

pub fn square_root(v: &[Bits]) -> Option<Bits> {
    float_type(v[0]).encode_float(float_type(v[0]).decode_float(v[0])?.sqrt())
}

pub fn flip_sign(bits: Bits) -> Bits {
    bits ^ Bits::signed_min(bits.width())
}

pub fn with_sign_of(magnitude: Bits, sign: Bits) -> Option<Bits> {
    let mask = Bits::signed_min(sign.width());
    Some(magnitude & !mask | sign & mask)
}

pub fn compare_floats(condition: Cond, v: &[Bits]) -> Option<Bits> {
    Some(Bits::new(64, condition.holds(float_type(v[0]).compare_floats(v[0], v[1])?).into()))
}

fn rounded(value: Bits, mode: Bits) -> Option<f64> {
    let number = float_type(value).decode_float(value)?;
    Some(match mode.low_i64() {
        rounding::TOWARD_ZERO => number.trunc(),
        rounding::DOWN => number.floor(),
        rounding::UP => number.ceil(),
        rounding::NEAREST_AWAY => number.round(),
        _ => number.round_ties_even(),
    })
}

pub fn round(v: &[Bits]) -> Option<Bits> {
    float_type(v[0]).encode_float(rounded(v[0], v[2])?)
}

/// Conversions saturate, and take NaN for the largest number.
pub fn to_integer(signed: bool, width: u32, v: &[Bits]) -> Option<Bits> {
    let number = Some(rounded(v[0], v[1])?).filter(|number| !number.is_nan()).unwrap_or(f64::INFINITY) as i128;
    let lowest = if signed { -(1 << (width - 1)) } else { 0 };
    Some(Bits::from_i64(width, number.clamp(lowest, lowest + (1 << width) - 1) as i64).resize_signed(64))
}

pub fn from_integer(op: Op, to: Vt, width: u32, v: &[Bits]) -> Option<Bits> {
    op.evaluate(to, Vt::Int(width), &[v[0].resize(width)])
}

/// One bit of ten: from negative infinity up to positive infinity, then signalling and quiet NaN.
pub fn classify(v: &[Bits]) -> Option<Bits> {
    let fraction_bits = if v[0].width() == 32 { 23 } else { 52 };
    let (fraction, exponent) =
        (v[0].resize(fraction_bits), v[0].extract(fraction_bits, v[0].width() - 1 - fraction_bits));
    let size = match (exponent.is_ones(), exponent.is_zero(), fraction.is_zero()) {
        (true, _, false) => return Some(Bits::single(64, 8 + u32::from(fraction.is_negative()))),
        (true, _, true) => 3,
        (_, false, _) => 2,
        (_, _, is_zero) => u32::from(!is_zero),
    };
    Some(Bits::single(64, if v[0].is_negative() { 3 - size } else { 4 + size }))
}

pub fn multiply_mixed(v: &[Bits]) -> Option<Bits> {
    let width = v[0].width();
    Some((v[0].resize_signed(2 * width) * v[1].resize(2 * width)).extract(width, width))
}
