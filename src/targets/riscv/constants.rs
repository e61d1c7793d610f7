//! The shortest sequence of instructions that builds a constant: LLVM's `RISCVMatInt`.

use smallvec::{SmallVec, smallvec};

use super::instructions::{ADD, ADDI, ADDIW, LUI, SLLI, SRLI, XORI};
use crate::bits::Bits;
use crate::build;
use crate::dag::{Op, Reg, Value, Vt};
use crate::machine::Context;

/// Each instruction takes the result of the one before, or `x0`, and an immediate.
pub type Sequence = SmallVec<[(Op, i64); 8]>;

/// A load from the constant pool costs about this many instructions.
const MOST_FOR_AN_INTEGER: usize = 5;
/// The most that a floating-point constant may take, counting the move to its register.
const MOST_FOR_A_FLOAT: usize = 3;

pub fn fits(value: i64, bits: u32) -> bool {
    value == low_bits(value, bits)
}

/// The low bits, sign-extended.
pub fn low_bits(value: i64, bits: u32) -> i64 {
    value << (64 - bits) >> (64 - bits)
}

/// `lui` and `addi` make 32 bits. A longer number is a shorter one, shifted, with 12 more bits added.
fn plain(value: i64, is_64: bool) -> Sequence {
    let low = low_bits(value, 12);
    if fits(value, 32) {
        let high = (value + 0x800) >> 12 & 0xfffff;
        let add = if is_64 && !fits(low_bits(high << 12, 32) + low, 32) { ADDIW } else { ADDI };
        let steps = [(LUI, high), (add, low)].into_iter();
        return if value == 0 { smallvec![(ADDI, 0)] } else { steps.filter(|step| step.1 != 0).collect() };
    }
    let rest = value.wrapping_sub(low);
    let mut shift = if fits(rest, 32) { 0 } else { rest.trailing_zeros() };
    // lui brings twelve zeros for free.
    if shift > 12 && !fits(rest >> shift, 12) && fits(rest >> (shift - 12), 32) {
        shift -= 12;
    }
    let mut sequence = plain(rest >> shift, is_64);
    sequence.extend([(SLLI, shift.into()), (ADDI, low)].into_iter().filter(|step| step.1 != 0));
    sequence
}

fn followed_by(mut sequence: Sequence, op: Op, immediate: i64) -> Sequence {
    sequence.push((op, immediate));
    sequence
}

/// A positive number is also one shifted to the top, with ones or zeros below, and shifted back.
fn from_the_top(value: i64) -> [Sequence; 2] {
    let zeros = value.leading_zeros();
    [value << zeros | ((1 << zeros) - 1), value << zeros].map(|top| followed_by(plain(top, true), SRLI, zeros.into()))
}

pub fn sequence(value: i64, is_64: bool) -> Sequence {
    let mut best = plain(value, is_64);
    let (has_low_bits, zeros) = (value & 0xfff != 0, value.trailing_zeros());
    if has_low_bits && zeros > 0 && best.len() >= 2 {
        let shifted = followed_by(plain(value >> zeros, is_64), SLLI, zeros.into());
        // A six-bit immediate would fit a compressed instruction.
        if shifted.len() < best.len() || fits(value >> zeros, 6) {
            best = shifted;
        }
    }
    if best.len() <= 2 {
        return best;
    }
    let mut others = Vec::new();
    if has_low_bits && value & 0x1800 == 0x1000 {
        let low = (value & 0xfff) - 0x800;
        others.push(followed_by(plain(value.wrapping_sub(low), true), ADDI, low));
    }
    if value > 0 {
        others.extend(from_the_top(value));
    } else {
        others.extend(from_the_top(!value).map(|sequence| followed_by(sequence, XORI, -1)));
    }
    others.into_iter().fold(best, |best, other| if other.len() < best.len() { other } else { best })
}

/// For a number that is its low 32 bits plus a shifted copy of them: their sequence, and the shift.
fn doubled(value: i64) -> Option<(Sequence, u32)> {
    let low = low_bits(value, 32);
    let rest = Some(value.wrapping_sub(low)).filter(|&rest| rest != 0 && low != 0)?;
    let shift = rest.trailing_zeros() - low.trailing_zeros();
    (rest == low << shift).then(|| (sequence(low, true), shift))
}

/// LLVM's `getIntMatCost`: the instructions that a constant takes, a register's width at a time.
pub fn cost(value: Bits, xlen: u32) -> usize {
    let chunk = |from: u32| value.ashr(from).resize_signed(xlen).low_i64();
    (0..value.width()).step_by(xlen as usize).map(|from| sequence(chunk(from), xlen == 64).len()).sum()
}

/// Whether building a 64-bit integer beats loading it.
pub fn is_worth_building(value: i64, optimize_size: bool) -> bool {
    let is_short = |(half, _): (Sequence, u32)| half.len() + 2 <= MOST_FOR_AN_INTEGER;
    sequence(value, true).len() <= MOST_FOR_AN_INTEGER || (!optimize_size && doubled(value).is_some_and(is_short))
}

pub fn is_float_immediate(_: Vt, bits: Bits) -> bool {
    bits.is_signed_min() || sequence(bits.low_i64(), true).len() < MOST_FOR_A_FLOAT
}

pub fn zero_register(cx: &mut Context) -> Value {
    cx.register(cx.pointer_type(), Reg::Physical("x0"))
}

pub fn build_sequence(cx: &mut Context, sequence: &[(Op, i64)]) -> Value {
    let (vt, zero) = (cx.pointer_type(), zero_register(cx));
    sequence.iter().fold(zero, |source, &(op, immediate)| match op == LUI {
        true => build!(cx, vt, (op immediate)),
        false => build!(cx, vt, (op source immediate)),
    })
}

/// LLVM's `selectImm`.
pub fn build_constant(cx: &mut Context, value: i64) -> Value {
    let vt = cx.pointer_type();
    let whole = sequence(value, vt == Vt::I64);
    match doubled(value).filter(|(half, _)| half.len() + 2 < whole.len()) {
        Some((half, shift)) => {
            let low = build_sequence(cx, &half);
            build!(cx, vt, (ADD low (SLLI low shift)))
        }
        None => build_sequence(cx, &whole),
    }
}
