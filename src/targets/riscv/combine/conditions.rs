//! RISC-V's own rules for comparisons, branches and selects. It has no conditional move, so a select is a branch.

use super::super::comparison::branch_form;
use super::super::nodes::BR_CC;
use super::arithmetic::require_bit;
use crate::bits::Bits;
use crate::dag::{Cond, Op, Value, Vt};
use crate::machine::{Context, Level};
use crate::{build, rules};

rules! { pub static RULES;
    "performSETCCCombine" {
        "riscv-test-high-bits" "(setcc (and! x #mask) 0 cc)"
        "The mask does not fit an immediate, and a shift tests the same bits."
            => |cx, vt, x, mask: Bits, cc: Cond| {
            (cx.level == Level::AfterLegalizeDag && cc.is_equality()).then_some(())?;
            cx.require("the mask keeps just the high bits", (-mask).is_power_of_two() && !mask.fits_signed(12))?;
            Some(build!(cx, vt, (SetCc (Srl:{cx.vt(x)} x {mask.trailing_zeros()}) 0 cc)))
        };
        "riscv-compare-word" "(setcc legal:(and!:i64 x 4294967295) #c cc)"
        "Sign-extending a word is one instruction and zero-extending it two, and either serves for equality."
            => |cx, vt, x, c: Bits, cc: Cond| {
            cx.require(
                "it tests for equality, and bit 31 may be set",
                cc.is_equality() && !cx.known_bits(x).zero.bit(31),
            )?;
            if !c.fits_unsigned(32) {
                return Some(cx.boolean(vt, cc == Cond::Ne));
            }
            Some(build!(cx, vt, (SetCc (SignExtendInReg:{Vt::I64} x {Vt::I32}) {c.sign_extend_from(32)} cc)))
        };
    }
    "tryFoldSelectIntoOp" {
        "riscv-select-operand" "(select c yes no)"
        "One choice is the other combined with a value, so that value or a neutral one is chosen instead, which \
         needs no branch."
            => |cx, vt, c, yes, no| {
            let extra = |(changed, base): (Value, Value)| {
                let has_identity =
                    |op: &Op| op.is_shift() || matches!(op, Op::Sub | Op::Add | Op::Or | Op::Xor | Op::UMin | Op::UMax);
                let op = Some(cx.op(changed)).filter(has_identity)?;
                let [a, b] = Some(cx.operands(changed)).filter(|_| cx.has_one_use(changed) )?;
                Some((op, base, if a == base { b } else { (b == base && op.is_commutative()).then_some(a)? }))
            };
            let (op, base, value) = [(yes, no), (no, yes)].into_iter().find_map(extra)?;
            let neutral = cx.constant(cx.vt(value), if op == Op::UMin { -1 } else { 0 });
            let chosen = if base == no { cx.select(c, value, neutral) } else { cx.select(c, neutral, value) };
            Some(build!(cx, vt, (op base chosen)))
        };
    }
    "PerformDAGCombine" {
        "riscv-select-by-sign" "(RISCVISD::SELECT_CC x 0 cc #yes #no)"
        "The spread sign masks the difference of the two constants, so no branch is needed."
            => |cx, vt, width, x, cc: Cond, yes: Bits, no: Bits| {
            let (negative, other) = if cc == Cond::Lt { (yes, no) } else { (no, yes) };
            let fit = [yes, no, negative - other].iter().all(|constant| constant.fits_signed(12));
            cx.require(
                "it tests the sign, and the constants fit immediates",
                matches!(cc, Cond::Lt | Cond::Ge) && fit,
            )?;
            Some(build!(cx, vt, (Add (And (Sra x {width - 1}) {negative - other}) other)))
        };
    }
    "combine_CC" {
        "riscv-sign-before-shift" "(RISCVISD::BR_CC|RISCVISD::SELECT_CC ...)"
        "An arithmetic shift keeps the sign, so the test can skip it."
            => |cx, n| {
            let (left, zero, cc) = against_zero(cx, n).filter(|test| matches!(test.2, Cond::Lt | Cond::Ge))?;
            let [x] = cx.operands_of(Op::Sra, left)?;
            Some(retest(cx, n, (x, zero, cc)))
        };
        "riscv-absorb-comparison" "(RISCVISD::BR_CC|RISCVISD::SELECT_CC ...)"
        "It tests the result of a comparison, and can make that comparison itself." => |cx, n| {
            let (left, cc) = zero_test(cx, n)?;
            let [a, b, inner] = cx.operands_of(Op::SetCc, left).filter(|&[a, _, _]| cx.vt(a) == cx.pointer_type())?;
            let inner = cx.cond(inner)?;
            let test = branch_form(cx, a, b, if cc == Cond::Eq { inner.inverse(true) } else { inner });
            Some(retest(cx, n, test))
        };
        "riscv-absorb-xor" "(RISCVISD::BR_CC|RISCVISD::SELECT_CC ...)" "An xor is zero just if its operands are equal."
            => |cx, n| {
            let (left, cc) = zero_test(cx, n)?;
            let [a, b] = cx.operands_of(Op::Xor, left)?;
            let is_needed = cx.int(b).is_some_and(|c| c.fits_signed(12)) && !cx.has_one_use(left);
            cx.require(
                "no constant has to be put in a register",
                !is_needed || cx.known_bits(a).max().active_bits() <= 1,
            )?;
            Some(retest(cx, n, (a, b, cc)))
        };
        "riscv-test-bit-as-sign" "(RISCVISD::BR_CC|RISCVISD::SELECT_CC ...)"
        "Shifting the tested bit to the top makes it the sign."
            => |cx, n| {
            let (left, cc) = zero_test(cx, n)?;
            let [masked, by] = cx.operands_of(Op::Srl, left).filter(|_| cx.has_one_use(left))?;
            let [x, mask] = cx.operands_of(Op::And, masked)?;
            let bit = cx.int(mask)?.exact_log2().filter(|&bit| cx.is_int(by, bit.into()))?;
            let (top, zero) = (build!(cx, cx.vt(x), (Shl x {cx.width(x) - 1 - bit})), cx.constant(cx.vt(x), 0));
            Some(retest(cx, n, (top, zero, if cc == Cond::Eq { Cond::Ge } else { Cond::Lt })))
        };
        "riscv-test-against-zero" "(RISCVISD::BR_CC|RISCVISD::SELECT_CC ...)"
        "A single bit is 1 just if it is not 0, and zero has a register of its own." => |cx, n| {
            let (bit, _, cc) = comparison(cx, n).filter(|test| test.2.is_equality() && cx.is_int(test.1, 1))?;
            require_bit(cx, bit)?;
            let zero = cx.constant(cx.vt(bit), 0);
            Some(retest(cx, n, (bit, zero, cc.inverse(true))))
        };
    }
    "tryDemorganOfBooleanCondition" {
        "riscv-test-opposite" "(RISCVISD::BR_CC|RISCVISD::SELECT_CC ...)"
        "By De Morgan's law the opposite condition needs one flip fewer, so that is tested." => |cx, n| {
            let (logic, cc) = zero_test(cx, n)?;
            let (opposite, zero) = (opposite_logic(cx, logic)?, cx.constant(cx.vt(logic), 0));
            Some(retest(cx, n, (opposite, zero, cc.inverse(true))))
        };
    }
    "PerformDAGCombine" {
        "riscv-at-least-one" "(RISCVISD::SELECT_CC x 0 cc yes no)" "Replacing zero by 1 is adding the test for zero."
            => |cx, vt, x, cc: Cond, yes, no| {
            let (kept, one) = if cc == Cond::Ne { (yes, no) } else { (no, yes) };
            cx.require("it gives x, or 1 if x is zero", cc.is_equality() && kept == x && cx.is_int(one, 1))?;
            let x = cx.freeze(x);
            Some(build!(cx, vt, (Add x (SetCc x 0 {Cond::Eq}))))
        };
        "riscv-flip-after-select" "(RISCVISD::SELECT_CC a b cc (xor! x 1) (xor! y 1))"
        "Both choices are flipped, so one flip can follow."
            => "(xor (RISCVISD::SELECT_CC a b cc x y) 1)";
    }
}

/// Left, right and condition.
type Comparison = (Value, Value, Cond);

/// Where a branch's or select's comparison starts among its operands.
fn first_operand(cx: &Context, node: Value) -> usize {
    (cx.op(node) == BR_CC).into()
}

fn comparison(cx: &Context, node: Value) -> Option<Comparison> {
    let operands = &cx[node].operands[first_operand(cx, node)..];
    Some((operands[0], operands[1], cx.cond(operands[2])?))
}

fn against_zero(cx: &Context, node: Value) -> Option<Comparison> {
    comparison(cx, node).filter(|test| cx.is_int(test.1, 0))
}

/// The value that is tested for being zero or not, and which of the two.
fn zero_test(cx: &Context, node: Value) -> Option<(Value, Cond)> {
    against_zero(cx, node).filter(|test| test.2.is_equality()).map(|(value, _, condition)| (value, condition))
}

/// The same branch or select on another comparison.
fn retest(cx: &mut Context, node: Value, (left, right, condition): Comparison) -> Value {
    let (first, mut operands) = (first_operand(cx, node), cx[node].operands.clone());
    cx.light(operands[first]);
    operands[first..first + 3].copy_from_slice(&[left, right, cx.condition(condition)]);
    cx.node(cx.op(node), cx.vt(node), &operands)
}

/// The negation of `comparison and/or flipped bit`, if the comparison can be inverted at no cost.
fn opposite_logic(cx: &mut Context, logic: Value) -> Option<Value> {
    let (op, vt) = (cx.op(logic), cx.vt(logic));
    (matches!(op, Op::And | Op::Or) && cx.has_one_use(logic)).then_some(())?;
    let [first, second] = cx.operands(logic);
    let (compare, flipped) = if cx.op(first) == Op::SetCc { (first, second) } else { (second, first) };
    let ([a, b, condition], [bit, flip]) = (cx.operands_of(Op::SetCc, compare)?, cx.operands_of(Op::Xor, flipped)?);
    let flips = cx.is_int(flip, 1) || (op == Op::And && cx.is_int(flip, -1));
    (flips && cx.has_one_use(compare) && cx.has_one_use(flipped) && cx.vt(a).is_scalar_integer()).then_some(())?;
    require_bit(cx, bit)?;
    let inverse = match cx.cond(condition)? {
        condition if condition.is_equality() => cx.setcc(vt, a, b, condition.inverse(true)),
        Cond::Lt if cx.is_int(a, 0) => build!(cx, vt, (SetCc b 1 {Cond::Lt})),
        Cond::Lt if cx.is_int(b, 1) => build!(cx, vt, (SetCc {cx.constant(cx.vt(a), 0)} a {Cond::Lt})),
        _ => return None,
    };
    Some(build!(cx, vt, ({if op == Op::And { Op::Or } else { Op::And }} inverse bit)))
}
