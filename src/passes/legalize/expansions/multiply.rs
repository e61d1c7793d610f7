//! Wide products from narrow ones, and wide division by a constant.

use super::has;
use crate::bits::Bits;
use crate::build;
use crate::dag::{Cond, Op, Value};
use crate::machine::Context;

/// Both halves of a product, if the target has an instruction for the high one.
pub fn full_product(cx: &mut Context, signed: bool, a: Value, b: Value) -> Option<[Value; 2]> {
    let vt = cx.vt(a);
    let (both, high) = if signed { (Op::SMulLoHi, Op::MulHs) } else { (Op::UMulLoHi, Op::MulHu) };
    if has(cx, both, vt) {
        let product = cx.multi(both, &[vt, vt], &[a, b]);
        return Some([product, product.result(1)]);
    }
    has(cx, high, vt).then(|| [Op::Mul, high].map(|op| cx.node(op, vt, &[a, b])))
}

/// Both halves of a product, by long multiplication of half-words: LLVM's `forceExpandMultiply`.
pub fn long_product(cx: &mut Context, signed: bool, a: Value, b: Value) -> [Value; 2] {
    let (vt, half) = (cx.vt(a), cx.width(a) / 2);
    let (mask, shift) = (Bits::low(2 * half, half), if signed { Op::Sra } else { Op::Srl });
    let [a_low, b_low] = [a, b].map(|x| build!(cx, vt, (And x mask)));
    let first = build!(cx, vt, (Mul a_low b_low));
    let (first_low, first_high) = (build!(cx, vt, (And first mask)), build!(cx, vt, (Srl first half)));
    let [a_high, b_high] = [a, b].map(|x| build!(cx, vt, (shift x half)));
    let second = build!(cx, vt, (Add (Mul a_high b_low) first_high));
    let (second_low, second_high) = (build!(cx, vt, (And second mask)), build!(cx, vt, (shift second half)));
    let third = build!(cx, vt, (Add (Mul a_low b_high) second_low));
    let third_high = build!(cx, vt, (shift third half));
    let low = build!(cx, vt, (Add first_low (Shl third half)));
    let carried = build!(cx, vt, (Add second_high third_high));
    [low, build!(cx, vt, (Add (Mul a_high b_high) carried))]
}

/// The result and overflow bit of `umulo` or `smulo`.
pub fn multiply_with_overflow(cx: &mut Context, n: Value) -> [Value; 2] {
    let ([a, b], signed) = (cx.operands(n), cx.op(n) == Op::SMulO);
    let (vt, width) = (cx.vt(a), cx.width(a));
    let (low, overflow) = if let Some(log) = cx.int(b).and_then(Bits::exact_log2).filter(|_| width > 1) {
        let low = build!(cx, vt, (Shl a log));
        let restored = build!(cx, vt, ({if signed && log != width - 1 { Op::Sra } else { Op::Srl }} low log));
        (low, cx.compare(restored, Cond::Ne, a))
    } else {
        let [low, high] = full_product(cx, signed, a, b).unwrap_or_else(|| long_product(cx, signed, a, b));
        let expected = if signed { build!(cx, vt, (Sra low {width - 1})) } else { cx.constant(vt, 0) };
        (low, cx.compare(high, Cond::Ne, expected))
    };
    [low, cx.resize(Op::ZeroExtend, cx.vt(n.result(1)), overflow)]
}

/// The number that gives 1 when multiplied by an odd one. Each round doubles the bits that are right.
fn inverse(odd: Bits) -> Bits {
    (0..8).fold(odd, |guess, _| guess * (Bits::new(odd.width(), 2) - odd * guess))
}

/// `udiv` or `urem` of two halves, for a divisor that leaves 1 from the halves' radix, as 9 does in decimal:
/// the remainder is then that of the sum of the halves.
pub fn divide_halves(cx: &mut Context, n: Value, [mut low, mut high]: [Value; 2]) -> Option<[Value; 2]> {
    let (wide, vt, half) = (cx.vt(n), cx.vt(low), cx.width(low));
    let divisor = cx.int_operand(n, 1).filter(|divisor| divisor.fits_unsigned(half) && divisor.active_bits() > 1)?;
    let zeros = divisor.trailing_zeros();
    let odd = divisor >> zeros;
    let can_multiply = has(cx, Op::MulHu, vt) || has(cx, Op::UMulLoHi, vt);
    if !can_multiply || cx.function.optimize_size || !Bits::single(2 * half, half).urem(odd)?.is_one() {
        return None;
    }
    let shifted_out = (cx.op(n) == Op::URem).then(|| cx.zero_extend_in_reg(low, zeros));
    if zeros > 0 {
        let moved = build!(cx, vt, (Shl high {half - zeros}));
        (low, high) = (build!(cx, vt, (Or (Srl low zeros) moved)), build!(cx, vt, (Srl high zeros)));
    }
    let sum = build!(cx, vt, (Add low high));
    let carry = cx.compare(sum, Cond::Ult, low);
    let remainder = build!(cx, vt, (URem (Add sum {cx.resize(Op::ZeroExtend, vt, carry)}) odd));
    let zero = cx.constant(vt, 0);
    if let Some(shifted_out) = shifted_out {
        return Some([build!(cx, vt, (Add (Shl remainder zeros) shifted_out)), zero]);
    }
    let quotient = build!(cx, wide, (Mul (Sub (BuildPair low high) (BuildPair remainder zero)) {inverse(odd)}));
    Some([0, 1].map(|index| build!(cx, vt, (ExtractElement quotient index))))
}
