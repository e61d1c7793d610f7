//! Comparisons of two values. `compare_constant` has those with a constant, which LLVM tries between the two lists.

use super::branch::{as_comparison, feeds_branch};
use super::magic;
use super::xor::require_condition;
use crate::bits::Bits;
use crate::dag::{Cond, Flags, Op, Value, Vt};
use crate::machine::Context;
use crate::{build, rules};

rules! { pub static RULES;
    "SimplifySetCC" {
        "fold-comparison" "(setcc a b cc)" "The outcome does not depend on any input."
            => |cx, vt, a, b, cc: Cond| cx.fold_setcc(vt, a, b, cc);
        "compare-constant-right" "(setcc #c variable:x cc)"
        "A constant goes on the right, where every other rule looks for it."
            => |cx, vt, x, c, cc: Cond| {
            require_condition(cx, cc.swapped(), cx.vt(x)).map(|()| cx.setcc(vt, x, c, cc.swapped()))
        };
        "compare-like-subtraction" "(setcc variable:a variable:b cc)"
        "The operands take the order of a subtraction that exists, as some targets get both from one instruction."
            => |cx, vt, a, b, cc: Cond| {
            let subtracts = |x, y| cx.existing(Op::Sub, cx.vt(a), &[x, y]).is_some();
            cx.require("only the opposite subtraction exists", subtracts(b, a) && !subtracts(a, b))?;
            require_condition(cx, cc.swapped(), cx.vt(a))?;
            Some(cx.setcc(vt, b, a, cc.swapped()))
        };
    }
}

rules! { pub static LATE;
    "SimplifySetCC" {
        "compare-complements" "(setcc (xor a -1) b cc)"
        "Complementing reverses the order, so the plain values can be compared."
            => |cx, vt, a, b, cc: Cond| {
            cx.require("it tests an order", !cc.is_equality())?;
            let b = cx.complemented(b).or_else(|| cx.int(b).map(|_| cx.not(b)))?;
            Some(cx.setcc(vt, b, a, cc))
        };
        "cancel-common-operand" "(setcc left@(add|sub|xor a b) right@(add|sub|xor c d) cc)"
        "Both sides have an operand in common, which does not affect whether they are equal."
            => |cx, vt, left: Op, right: Op, a, b, c, d, cc: Cond| {
            require_equality(cx, cc).filter(|()| left == right)?;
            let (x, y) = if a == c { (b, d) } else { (b == d).then_some((a, c))? };
            Some(cx.setcc(vt, x, y, cc))
        };
        "solve-for-variable" "(setcc left@(add|sub|xor! a b) #c cc)"
        "The constant moves to the other side of the equation."
            => |cx, vt, left: Op, a, b, c: Bits, cc: Cond| {
            require_equality(cx, cc)?;
            let (x, value) = match left {
                Op::Add => (a, c - cx.int(b)?),
                Op::Xor => (a, c ^ cx.int(b)?),
                _ => (b, cx.int(a)? - c),
            };
            Some(build!(cx, vt, (SetCc x value cc)))
        };
    }
    "foldSetCCWithBinOp" {
        "compare-with-own-operand" "(setcc a b cc)" "A value equals itself combined with y only if y is zero."
            => |cx, vt, a, b, cc: Cond| {
            let other_operand = |(outer, x): (Value, Value)| {
                let op = Some(cx.op(outer)).filter(|op| matches!(op, Op::Add | Op::Sub | Op::Xor))?;
                let is_cheap =
                    cx.int(x).and_then(Bits::to_i64).is_some_and(cx.target.combining.is_legal_compare_immediate);
                let [first, second] = Some(cx.operands(outer)).filter(|_| !is_cheap || cx.has_one_use(outer))?;
                if first == x { Some(second) } else { (second == x && op != Op::Sub).then_some(first) }
            };
            let y = [(a, b), (b, a)].into_iter().find_map(other_operand)?;
            require_equality(cx, cc)?;
            Some(build!(cx, vt, (SetCc y 0 cc)))
        };
    }
    "foldSetCCWithAnd" {
        "test-lowest-bit" "scalar:(setcc bit@(and ...) 0 setne)"
        "The masked value is 0 or 1 already, so it is its own test."
            => |cx, n, vt, bit| {
            cx.require("only the lowest bit can be set", cx.known_bits(bit).max().active_bits() <= 1)?;
            let result = cx.resize(Op::ZeroExtend, vt, bit);
            unless_branch_prefers(cx, n, result)
        };
        "test-single-bit" "(setcc masked@(and _ bit) bit cc)"
        "The mask has one bit, so the result is either that or zero."
            => |cx, vt, masked, bit, cc: Cond| {
            require_equality(cx, cc)?;
            cx.require("the mask is a power of two", cx.is_power_of_two(bit, 0))?;
            require_condition(cx, cc.inverse(true), cx.vt(bit))?;
            Some(build!(cx, vt, (SetCc masked 0 {cc.inverse(true)})))
        };
    }
    "buildUREMEqFold" {
        "test-divisibility" "(setcc (urem! scalar:x #d) 0 cc)"
        "Multiplying by the divisor's inverse maps its multiples, and only them, to the smallest numbers."
            => |cx, vt, x, d: Bits, cc: Cond| {
            require_equality(cx, cc)?;
            let (from, zeros) = (cx.vt(x), d.trailing_zeros());
            cx.require(
                "the divisor is not a power of two",
                !d.is_zero() && !d.is_power_of_two() && !cx.function.minimize_size,
            )?;
            cx.require(
                "the target can multiply",
                cx.legality().is_legal_or_custom(Op::Mul, from) || !cx.operations_are_legal(),
            )?;
            (zeros == 0 || !cx.operations_are_legal()).then_some(())?;
            let scaled = build!(cx, from, (Rotr (Mul x {magic::inverse(d >> zeros)}) zeros));
            let most = Bits::ones(from.bits()).udiv(d)?;
            Some(build!(cx, vt, (SetCc scaled most {if cc == Cond::Eq { Cond::Ule } else { Cond::Ugt }})))
        };
    }
    "SimplifySetCC" {
        "compare-bits" "(setcc bool:a b cc)" "Comparing single bits is plain logic." => |cx, n, vt, a, b, cc: Cond| {
            cx.require("the result does not feed a branch", !feeds_branch(cx, n))?;
            let result = match cc {
                Cond::Eq => build!(cx, Vt::I1, (Xor (Xor a b) 1)),
                Cond::Ne => build!(cx, Vt::I1, (Xor a b)),
                Cond::Gt | Cond::Ult => build!(cx, Vt::I1, (And b (Xor a 1))),
                Cond::Lt | Cond::Ugt => build!(cx, Vt::I1, (And a (Xor b 1))),
                Cond::Ge | Cond::Ule => build!(cx, Vt::I1, (Or b (Xor a 1))),
                _ => build!(cx, Vt::I1, (Or a (Xor b 1))),
            };
            Some(cx.resize(Op::ZeroExtend, vt, result))
        };
        "compare-before-truncation" "(setcc a@(truncate legal:x) b@(truncate y) cc)"
        "Both truncations promise to keep the value, so the wide values can be compared."
            => |cx, vt, a, b, x, y, cc: Cond| {
            let promised = |flag: Flags| cx.has_flag(a, flag) && cx.has_flag(b, flag);
            let keeps_order = (promised(Flags::NUW) && !cc.is_signed()) || (promised(Flags::NSW) && !cc.is_unsigned());
            cx.require("the truncations keep the order", keeps_order && cx.vt(x) == cx.vt(y))?;
            Some(cx.setcc(vt, x, y, cc))
        };
    }
}

pub fn require_equality(cx: &mut Context, condition: Cond) -> Option<()> {
    cx.require("it tests for equality", condition.is_equality())
}

/// A branch wants a comparison, so a result that is not one is turned back into one where that is possible.
pub fn unless_branch_prefers(cx: &mut Context, compare: Value, result: Value) -> Option<Value> {
    let is_wanted = feeds_branch(cx, compare) && cx.op(result) != Op::SetCc;
    let rebuilt = is_wanted.then(|| as_comparison(cx, result)).flatten().filter(|&new| cx.vt(new) == cx.vt(compare));
    Some(rebuilt.unwrap_or(result)).filter(|&new| new != compare)
}
