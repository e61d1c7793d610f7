//! What MIPS's instructions and target nodes compute, where no generic node says it.

use super::super::common::semantics::{address, float, float_type, product};
use crate::bits::Bits;
use crate::dag::{Cond, Op};
use crate::machine::{Hardware, Outputs};

/// The conditions that `c.cond.fmt` can test, in the order of their codes. From 16 on, a code is the opposite of the
/// one 16 below: the same test, whose user reads it the other way round.
pub const FLOAT_CONDITIONS: [Cond; 8] =
    [Cond::False, Cond::Unordered, Cond::Oeq, Cond::Ueq, Cond::Olt, Cond::Ult, Cond::Ole, Cond::Ule];
pub const OPPOSITE: i64 = 16;

pub fn upper(v: &[Bits]) -> Option<Bits> {
    Some(v[0] << 16)
}

/// The accumulator is HI and LO side by side.
pub fn multiply(signed: bool, v: &[Bits]) -> Option<Bits> {
    Some(product(signed, v))
}

pub fn accumulate(op: Op, signed: bool, v: &[Bits]) -> Option<Bits> {
    op.evaluate_ints(v[2].resize(64), product(signed, v))
}

/// The remainder goes to HI, and the quotient to LO.
pub fn divide(signed: bool, v: &[Bits]) -> Option<Bits> {
    let [remainder, quotient] = if signed { [Op::SRem, Op::SDiv] } else { [Op::URem, Op::UDiv] };
    Some(remainder.evaluate_ints(v[0], v[1])?.concat(quotient.evaluate_ints(v[0], v[1])?))
}

/// The low (0) or high (1) word of the accumulator or of a double.
pub fn word_of(pair: Bits, index: u32) -> Option<Bits> {
    Some(pair.resize(64).extract(32 * index, 32))
}

pub fn join_words(v: &[Bits]) -> Option<Bits> {
    Some(v[1].concat(v[0]))
}

pub fn extract_field(v: &[Bits]) -> Option<Bits> {
    Some(v[0] >> v[1].amount() & Bits::low(32, v[2].amount()))
}

pub fn insert_field(v: &[Bits]) -> Option<Bits> {
    let field = Bits::low(32, v[2].amount()) << v[1].amount();
    Some(v[0] << v[1].amount() & field | v[3] & !field)
}

/// The first operand if the second is as wanted, and otherwise the third.
pub fn move_if(is_set: bool, v: &[Bits]) -> Option<Bits> {
    Some(if v[1].is_zero() != is_set { v[0] } else { v[2] })
}

/// The product is rounded, as if by an instruction of its own.
pub fn multiply_then(op: Op, v: &[Bits]) -> Option<Bits> {
    float(op, &[float(Op::FMul, &v[1..])?, v[0]])
}

pub fn compare_floats(hardware: &mut dyn Hardware, v: &[Bits]) -> Option<Outputs> {
    let condition = FLOAT_CONDITIONS[v[2].low_u64() as usize % FLOAT_CONDITIONS.len()];
    let holds = condition.holds(float_type(v[0]).compare_floats(v[0], v[1])?);
    hardware.set_register("fcc0", Bits::new(32, holds.into()));
    None
}

/// The part of an aligned word that lies from an address on (`left`), or up to it: where it starts in memory, and its
/// lowest bit and width in a register.
fn word_part(left: bool, address: u64) -> (u64, u32, u32) {
    let before = 8 * (address % 4) as u32;
    if left { (address, before, 32 - before) } else { (address & !3, 0, before + 8) }
}

pub fn load_part(hardware: &mut dyn Hardware, left: bool, v: &[Bits]) -> Option<Outputs> {
    let (&kept, parts) = v.split_last()?;
    let (start, from, width) = word_part(left, address(parts));
    let loaded = hardware.load(start, width)?.resize(32) << from;
    Some(smallvec::smallvec![loaded | kept & !Bits::range(32, from, from + width)])
}

pub fn store_part(hardware: &mut dyn Hardware, left: bool, v: &[Bits]) -> Option<Outputs> {
    let (start, from, width) = word_part(left, address(&v[1..]));
    hardware.store(start, v[0].extract(from, width)).map(|()| Outputs::new())
}
