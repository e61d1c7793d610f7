//! The tests that RISC-V's patterns name, and the operands that their templates name.

use smallvec::smallvec;

use super::super::constants::{fits, low_bits, zero_register};
use super::super::instructions::{ADDI, ADDIW, SUB, SUBW, XOR, XORI};
use super::super::semantics::BRANCH_CONDITIONS;
use super::{addresses, users};
use crate::bits::Bits;
use crate::build;
use crate::dag::{Op, Value, Vt};
use crate::machine::{Context, Results};
use crate::targets::common::addresses::frame_operand;
use crate::targets::common::selection;

pub fn test(cx: &Context, name: &str, value: Value) -> bool {
    let number = cx.any_int(value).map(Bits::low_i64);
    match name {
        "above32" => number.is_some_and(|number| (33..64).contains(&number)),
        "two-simm12" => number.is_some_and(|n| (-4096..=4094).contains(&n) && !fits(n, 12)) && cx.has_one_use(value),
        "word-simm12" => number.is_some_and(|n| n >> 32 == 0 && fits(low_bits(n, 32), 12) && !fits(n, 12)),
        "low-ones" => number.is_some_and(|n| !fits(n, 12)) && is_lone_mask(cx, value, Bits::is_mask),
        "high-ones" => number.is_some_and(|n| !fits(n, 32)) && is_lone_mask(cx, value, |mask| (!mask).is_mask()),
        "top-ones" => number.is_some_and(|n| !fits(n, 12)) && is_lone_mask(cx, value, |mask| (!mask).is_mask()),
        "high-word-ones" => is_lone_mask(cx, value, |mask| mask.is_shifted_mask() && mask.leading_zeros() == 32),
        "zext32" => keeps_low_word(cx, value),
        "sexti32" => cx.op(value) == Op::SignExtendInReg || cx.significant_bits(value) <= 32,
        "zexti32" => cx.are_zero(value, Bits::high(64, 32)),
        "word" => users::read_only(cx, value.node, 32),
        _ => selection::test(cx, name, value),
    }
}

/// Two shifts beat building a mask only if nothing else needs the mask.
fn is_lone_mask(cx: &Context, value: Value, has_shape: fn(Bits) -> bool) -> bool {
    cx.any_int(value).is_some_and(has_shape) && cx.has_one_use(value)
}

/// Whether an `and` acts as one with 0xffffffff. The combiner may have dropped mask bits where the value has zeros.
fn keeps_low_word(cx: &Context, and: Value) -> bool {
    let (word, mask) = (Bits::low(64, 32), cx.any_int(cx.operand(and, 1)));
    mask.is_some_and(|mask| mask == word || (mask.is_subset_of(word) && cx.are_zero(cx.operand(and, 0), word & !mask)))
}

pub fn operands(cx: &mut Context, name: &str, value: Value) -> Results {
    let (vt, bits) = (cx.pointer_type(), cx.any_int(value).unwrap_or(Bits::zero(1)));
    let number = bits.low_i64();
    let immediate = match name {
        "address" => return Results::from_slice(&addresses::base_and_offset(cx, value)),
        "frame" => return smallvec![frame_operand(cx, value)],
        "amount" => return smallvec![shift_amount(cx, value, vt.bits())],
        "word-amount" => return smallvec![shift_amount(cx, value, 32)],
        "difference" => return smallvec![difference(cx, value)],
        "register" => return smallvec![if cx.is_int(value, 0) { zero_register(cx) } else { value }],
        "low-word" => return smallvec![without_extension(cx, value)],
        "code" => BRANCH_CONDITIONS.iter().take_while(|&&condition| Some(condition) != cx.cond(value)).count() as i64,
        "first-simm12" => number.clamp(-2048, 2047),
        "second-simm12" => number - number.clamp(-2048, 2047),
        "signed-word" => low_bits(number, 32),
        "leading-zeros" => bits.leading_zeros().into(),
        "trailing-zeros" => bits.trailing_zeros().into(),
        "top-bit" => (vt.bits() - 1).into(),
        "from32" => 32 - number,
        "less32" => number - 32,
        _ => panic!("no pattern operand is called {name}"),
    };
    smallvec![cx.target_constant(vt, immediate)]
}

/// The operand of an instruction that reads only 32 bits needs no extension from 32 bits.
fn without_extension(cx: &Context, value: Value) -> Value {
    match cx.op(value) {
        Op::SignExtendInReg => cx.operand(value, 0),
        Op::And if cx.is_int(cx.operand(value, 1), 0xffff_ffff) => cx.operand(value, 0),
        _ => value,
    }
}

/// LLVM's `selectShiftMask`. A shift reads its amount modulo the width, so whatever keeps that can go.
fn shift_amount(cx: &mut Context, mut amount: Value, width: u32) -> Value {
    let vt = cx.vt(amount);
    if let Some([inner, mask]) = cx.operands_of(Op::And, amount)
        && let Some(mask) = cx.any_int(mask)
    {
        let cleared = Bits::new(vt.bits(), (width - 1).into()) & !mask;
        if !cleared.is_zero() && !cx.are_zero(inner, cleared) {
            return amount;
        }
        amount = inner;
    }
    let remainder = |index: usize| {
        let constant = cx.any_int(cx.operand(amount, index)).filter(|constant| !constant.is_zero())?;
        Some(constant.low_u64() as u32 % width)
    };
    match cx.op(amount) {
        Op::Add if remainder(1) == Some(0) => cx.operand(amount, 0),
        Op::Sub if remainder(0) == Some(0) => {
            build!(cx, vt, ({if vt == Vt::I64 { SUBW } else { SUB }} {zero_register(cx)} {cx.operand(amount, 1)}))
        }
        Op::Sub if remainder(0) == Some(width - 1) => build!(cx, vt, (XORI {cx.operand(amount, 1)} {-1})),
        _ => amount,
    }
}

/// LLVM's `selectSETCC`: a value that is zero exactly if the operands of a comparison are equal.
fn difference(cx: &mut Context, comparison: Value) -> Value {
    let ([a, b], vt) = (cx.operands(comparison), cx.vt(comparison));
    match cx.any_int(b).map(Bits::low_i64) {
        Some(0) => a,
        Some(-2048) => build!(cx, vt, (XORI a {-2048})),
        Some(constant @ -2047..=2048) => match cx.operands_of(Op::SignExtendInReg, a) {
            Some([word]) => build!(cx, vt, (ADDIW word {-constant})),
            None => build!(cx, vt, (ADDI a {-constant})),
        },
        _ => build!(cx, vt, (XOR a b)),
    }
}
