//! The tests that MIPS's patterns name, and the operands that their templates name.

use smallvec::smallvec;

use super::super::instructions::{SLT, SLTi, SLTiu, SLTu, XOR};
use crate::bits::Bits;
use crate::build;
use crate::dag::{Cond, Op, Value, Vt};
use crate::machine::{Context, Results};
use crate::targets::common::addresses::{frame_operand, low_part};
use crate::targets::common::selection;

pub fn test(cx: &Context, name: &str, value: Value) -> bool {
    match name {
        "upper-half" => cx.any_int(value).is_some_and(|constant| constant.trailing_zeros() >= 16),
        "or-equal" => cx.cond(value).is_some_and(|test| test.holds_when_equal() && test != Cond::Eq),
        "opposite" => {
            let [_, limit, test] = cx.operands(value);
            cx.cond(test).is_some_and(|test| test.holds_when_equal() || next_immediate(cx, test, limit).is_some())
        }
        _ => selection::test(cx, name, value),
    }
}

pub fn operands(cx: &mut Context, name: &str, value: Value) -> Results {
    let half = |cx: &mut Context, from: u32| {
        let bits = cx.any_int(value).map_or(0, |constant| constant.extract(from, 16).low_u64());
        cx.target_constant(Vt::I32, bits as i64)
    };
    smallvec![match name {
        "address" => return Results::from_slice(&base_and_offset(cx, value)),
        "upper-half" => half(cx, 16),
        "lower-half" => half(cx, 0),
        "zero-copy" => selection::read_zero(cx, Vt::I32),
        "amount" => {
            // A shift reads only 5 bits, so a mask that keeps those can go.
            let keeps_all = |&[_, mask]: &[Value; 2]| cx.any_int(mask).is_some_and(|mask| mask.trailing_ones() >= 5);
            cx.operands_of(Op::And, value).filter(keeps_all).map_or(value, |[amount, _]| amount)
        }
        "opposite" => zero_if_true(cx, value),
        _ => panic!("no pattern operand is called {name}"),
    }]
}

/// MIPS's one address mode, a register plus a signed 16-bit offset: LLVM's `selectIntAddr`.
fn base_and_offset(cx: &mut Context, address: Value) -> [Value; 2] {
    let near = cx.base_and_offset(address).filter(|&(_, offset)| i16::try_from(offset).is_ok());
    if let Some([base, low]) = cx.operands_of(Op::Add, address)
        && let Some(symbol) = low_part(cx, low)
    {
        return [base, symbol];
    }
    let (base, offset) = near.unwrap_or((address, 0));
    [frame_operand(cx, base), cx.target_constant(Vt::I32, offset)]
}

/// For `x > c`: `c + 1`, if that fits an immediate.
fn next_immediate(cx: &Context, test: Cond, limit: Value) -> Option<Bits> {
    let next = cx.any_int(limit)? + 1;
    (next.fits_signed(16) && (test == Cond::Gt || (test == Cond::Ugt && !next.is_zero()))).then_some(next)
}

/// One instruction whose result is zero exactly if a comparison holds.
fn zero_if_true(cx: &mut Context, comparison: Value) -> Value {
    let [a, b, test] = cx.operands(comparison);
    let test = cx.cond(test).expect("a setcc has a condition");
    let (less, less_than_immediate) = if test.is_signed() { (SLT, SLTi) } else { (SLTu, SLTiu) };
    let at_least = cx.any_int(b).filter(|limit| limit.fits_signed(16) && matches!(test, Cond::Ge | Cond::Uge));
    match at_least.or(next_immediate(cx, test, b)) {
        Some(limit) => build!(cx, Vt::I32, (less_than_immediate a {limit.low_i64()})),
        None if test == Cond::Eq => build!(cx, Vt::I32, (XOR a b)),
        None if test.holds_when_less() => build!(cx, Vt::I32, (less b a)),
        None => build!(cx, Vt::I32, (less a b)),
    }
}
