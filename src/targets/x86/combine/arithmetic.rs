//! Rules that shape integer arithmetic for LEA, for the extending moves, and for short immediates.

use super::super::nodes::MUL_IMM;
use crate::bits::Bits;
use crate::dag::{Flags, Op, Value, Vt};
use crate::machine::{Context, Level};
use crate::passes::combine::never_overflows;
use crate::{build, rules};

rules! { pub static RULES;
    "combineMul" {
        "x86-multiply-by-lea" "scalar:(mul x #c)"
        "An LEA multiplies by 3, 5 or 9. With shifts and additions, at most three quick instructions beat a multiplication."
        => |cx, n, vt, x, c: Bits| {
            let is_due = cx.level > Level::BeforeLegalizeTypes && !cx.function.minimize_size;
            (is_due && matches!(vt, Vt::I32 | Vt::I64) && !c.abs().is_power_of_two() && !c.is_zero()).then_some(())?;
            by_factors(cx, n, x, c.low_i64()).or_else(|| by_factor_and_addition(cx, x, c.low_i64())).or_else(|| by_shifts(cx, x, c.low_i64()))
        };
    }
    "combineAnd" {
        "x86-and-in-32-bits" "(and:i64 a variable:b)" "One operand has no high bits, so a shorter 32-bit and will do."
        => |cx, vt, a, b| {
            cx.require("one operand fits 32 bits", cx.any_int(a).is_none() && [b, a].iter().any(|&x| cx.are_zero(x, Bits::high(64, 32))))?;
            Some(build!(cx, vt, (ZeroExtend (And:{Vt::I32} (Truncate a) (Truncate b)))))
        };
    }
    "combineShiftRightLogical" {
        "x86-mask-after-shift" "(srl (and! x #mask) #amount)" "After the shift, the mask fits a shorter immediate."
        => |cx, vt, x, mask: Bits, amount: u32| {
            let is_extension = mask.is_mask() && Vt::Int(mask.count_ones()).is_round();
            (cx.level == Level::AfterLegalizeDag && !is_extension).then_some(())?;
            cx.require("the shifted mask is shorter", [8, 32].iter().any(|&bits| !mask.fits_signed(bits) && (mask >> amount).fits_signed(bits)))?;
            Some(build!(cx, vt, (And (Srl x amount) {mask >> amount})))
        };
    }
    "combineShiftRightArithmetic" {
        "x86-shift-as-extension" "scalar:(sra (shl! x #left) #right)"
        "The shifts sign-extend a narrower part, which one move does, and into any register."
        => |cx, vt, width, x, left: u32, right: u32| {
            let narrow = Some(Vt::Int(width.checked_sub(left)?)).filter(|narrow| matches!(*narrow, Vt::I8 | Vt::I16 | Vt::I32) && left > 0)?;
            Some(build!(cx, vt, ({if left > right { Op::Shl } else { Op::Sra }} (SignExtendInReg x narrow) {left.abs_diff(right)})))
        };
    }
    "promoteExtBeforeAdd" {
        "x86-extend-before-add" "(sign_extend|zero_extend:i64 sum@(add x #c))"
        "The sum cannot wrap, so the constant is added after the extension, where an address may absorb it."
        => |cx, n, op, vt, sum, x, c| {
            let (promise, checked) = if op == Op::SignExtend { (Flags::NSW, Op::SAddO) } else { (Flags::NUW, Op::UAddO) };
            cx.require("the sum never wraps", cx.has_flag(sum, promise) || never_overflows(cx, checked, x, c))?;
            let may_be_absorbed = cx.users(n).any(|user| matches!(cx.op(user), Op::Add | Op::Shl));
            cx.require("an addition or a shift uses it", may_be_absorbed)?;
            Some(build!(cx, vt, (Add[cx.flags(sum) & Flags::NO_WRAP | promise] (op x) (op c))))
        };
    }
    "combineSub" {
        "x86-subtract-flipped" "scalar:(sub #a (xor! x #b))"
        "No instruction subtracts from a constant. Complementing the xor's constant turns this into an addition."
        => |cx, vt, x, a: Bits, b: Bits| (!a.is_zero()).then(|| build!(cx, vt, (Add (Xor x {!b}) {a + 1})));
    }
    "combineXor" {
        "x86-xor-through-cast" "(xor cast@(zero_extend|truncate (xor x #a)) #b)" "The two constants on either side of the cast become one."
        => |cx, vt, cast: Op, x, a, b| Some(build!(cx, vt, (Xor (cast x) (Xor (cast a) b))));
    }
}

fn times(cx: &mut Context, x: Value, factor: u64) -> Value {
    let vt = cx.vt(x);
    if factor.is_power_of_two() {
        build!(cx, vt, (Shl x {factor.ilog2()}))
    } else {
        build!(cx, vt, (MUL_IMM x {factor as i64}))
    }
}

/// One LEA's factor, times another or a power of two. A shift goes last if an addition can absorb it.
fn by_factors(cx: &mut Context, product: Value, x: Value, factor: i64) -> Option<Value> {
    let size = factor.unsigned_abs();
    let first = [9, 5, 3].into_iter().find(|&first| size.is_multiple_of(first))?;
    let second =
        Some(size / first).filter(|&second| second.is_power_of_two() || (factor > 0 && matches!(second, 3 | 5 | 9)))?;
    let feeds_addition =
        factor > 0 && cx.use_count(product) == 1 && cx.users(product).all(|user| cx.op(user) == Op::Add);
    let order = if second.is_power_of_two() && !feeds_addition { [second, first] } else { [first, second] };
    let result = order.into_iter().fold(x, |x, factor| times(cx, x, factor));
    Some(if factor < 0 { cx.negate(result) } else { result })
}

/// LLVM's `combineMulSpecial`: two factors, and then `x` added up to twice, or subtracted.
fn by_factor_and_addition(cx: &mut Context, x: Value, factor: i64) -> Option<Value> {
    const FACTORS: [(i64, u64, u64); 12] = [
        (11, 5, 2),
        (21, 5, 4),
        (41, 5, 8),
        (22, 5, 4),
        (19, 9, 2),
        (37, 9, 4),
        (73, 9, 8),
        (13, 3, 4),
        (23, 3, 8),
        (26, 5, 5),
        (28, 9, 3),
        (29, 9, 3),
    ];
    let vt = cx.vt(x);
    let Some(&(_, first, second)) = FACTORS.iter().find(|row| row.0 == factor) else {
        let (high, low) = (factor & factor.wrapping_sub(1), factor.trailing_zeros());
        let is_pair = high > 0 && high.count_ones() == 1 && (1..=3).contains(&low);
        return is_pair.then(|| build!(cx, vt, (Add (Shl x {high.ilog2()}) (Shl x low))));
    };
    let product = [first, second].into_iter().fold(x, |x, factor| times(cx, x, factor));
    Some(match factor - (first * second) as i64 {
        -1 => build!(cx, vt, (Sub product x)),
        1 => build!(cx, vt, (Add product x)),
        _ => build!(cx, vt, (Add x (Add product x))),
    })
}

/// A power of two, plus or minus one or two.
fn by_shifts(cx: &mut Context, x: Value, factor: i64) -> Option<Value> {
    let (vt, size) = (cx.vt(x), factor.unsigned_abs());
    let is_near = |&rest: &i64| {
        (rest.abs() == 1 || factor > 0) && size.checked_add_signed(-rest).is_some_and(u64::is_power_of_two)
    };
    let rest = [1, -1, 2, -2].into_iter().find(is_near)?;
    let shifted = times(cx, x, size.checked_add_signed(-rest)?);
    Some(match (rest, factor < 0) {
        (1, false) => build!(cx, vt, (Add x shifted)),
        (1, true) => build!(cx, vt, (Sub 0 (Add x shifted))),
        (-1, false) => build!(cx, vt, (Sub shifted x)),
        (-1, true) => build!(cx, vt, (Sub x shifted)),
        _ => build!(cx, vt, ({if rest > 0 { Op::Add } else { Op::Sub }} shifted (Add x x))),
    })
}
