//! Branches, selects and comparisons. RISC-V has no flags and no conditional move, and tests only `==`, `<` and their
//! opposites.

use super::super::comparison::branch_form;
use super::super::constants::fits;
use super::super::nodes::{BR_CC, SELECT_CC};
use crate::bits::Bits;
use crate::dag::{Cond, Op, Value, Vt};
use crate::machine::Context;
use crate::{build, handlers};

handlers! { pub(super) static LOWERINGS: Context;
    "riscv-compare-and-branch" "lowerBRCOND" [BrCond]
    "A RISC-V branch compares two registers itself, so the setcc moves into it, turned to a test that the hardware has."
    => |cx, _, _, vt, [chain, condition, destination]| {
        let (a, test, b) = integer_comparison(cx, condition)?;
        let (a, b, test) = branch_form(cx, a, b, test);
        build!(cx, vt, (BR_CC chain a b test destination))
    };
    "riscv-branch-if-set" "lowerBRCOND" [BrCond]
    "A RISC-V branch compares two registers, so the condition is compared with zero."
    => |cx, _, _, vt, [chain, condition, destination]| {
        build!(cx, vt, (BR_CC chain condition {cx.constant(cx.vt(condition), 0)} {Cond::Ne} destination))
    };
    "riscv-greater-than-constant" "LowerOperation" [SetCc]
    "Only less-than takes an immediate, so x > c is computed as the opposite of x < c + 1."
    => |cx, _, _, vt, [x, limit, condition]| {
        let (limit, less) = (cx.any_int(limit)?.low_i64(), cx.cond(condition)?.swapped());
        (limit != 0 && fits(limit.wrapping_add(1), 12)).then_some(())?;
        match (less, limit) {
            (Cond::Ult, -1) => cx.constant(vt, 0),
            _ => build!(cx, vt, (Xor (SetCc x {limit + 1} less) 1)),
        }
    };
    "riscv-above-immediates" "LowerOperation" [SetCc]
    "2048 fits no immediate, so x > 2047 tests the bits above the low 11."
    => |cx, _, _, vt, [x, limit, condition]| {
        (cx.cond(condition)? == Cond::Ugt && cx.is_int(limit, 2047)).then_some(())?;
        build!(cx, vt, (SetCc (Srl x 11) 0 {Cond::Ne}))
    };
    "riscv-greater-as-less" "LowerOperation" [SetCc]
    "RISC-V has only less-than, so the operands of greater-than change places."
    => |cx, _, _, vt, [a, b, condition]| build!(cx, vt, (SetCc b a {cx.cond(condition)?.swapped()}));
    "riscv-select-as-mask" "lowerSelectToBinOp" [Select]
    "One choice is 0 or -1. The condition, which is 0 or 1, can be made into a mask, so no branch is needed."
    => |cx, _, _, vt, [condition, yes, no]| by_mask(cx, vt, condition, yes, no)?;
    "riscv-select-of-comparisons" "lowerSelectToBinOp" [Select]
    "One choice is the condition itself or its opposite, so an and or an or gives the same answer."
    => |cx, _, _, vt, [condition, yes, no]| of_comparisons(cx, vt, condition, yes, no)?;
    "riscv-select-absorbs-user" "foldBinOpIntoSelectIfProfitable" [Select]
    "Doing the user's operation on each choice turns one of them into 0 or -1, so that a mask replaces the branch."
    => |cx, n, _, vt, [condition]| {
        let (user, yes, no) = distribute_user(cx, n)?;
        let result = by_mask(cx, vt, condition, yes, no)?;
        cx.dag.replace_value(user, result);
        result
    };
    "riscv-select-one-or-zero" "lowerSELECT" [Select] "Choosing between 1.0 and 0.0 is converting the condition."
    => |cx, _, _, vt, [condition, yes, no]| {
        let (one, choices) = (vt.encode_float(1.0)?, [cx.float(yes)?, cx.float(no)?]);
        (choices.contains(&one) && choices.iter().any(|choice| choice.is_zero())).then_some(())?;
        build!(cx, vt, (SIntToFp {if choices[0] == one { condition } else { cx.logical_not(condition) }}))
    };
    "riscv-select-neighbours" "lowerSELECT" [Select]
    "The two constants differ by one, so the comparison's 0 or 1 makes up the difference."
    => |cx, _, _, vt, [condition, yes, no]| {
        integer_comparison(cx, condition).filter(|comparison| comparison.1 == Cond::Lt)?;
        match (cx.any_int(yes)? - cx.any_int(no)?).low_i64() {
            1 => build!(cx, vt, (Add condition no)),
            -1 => build!(cx, vt, (Sub no condition)),
            _ => return None,
        }
    };
    "riscv-compare-and-select" "lowerSELECT" [Select]
    "RISC-V has no conditional move. SELECT_CC will become a branch, so it takes the comparison in the form that a \
     branch has."
    => |cx, _, _, vt, [condition, yes, no]| compare_and_select(cx, vt, integer_comparison(cx, condition)?, yes, no);
    "riscv-select-if-set" "lowerSELECT" [Select]
    "RISC-V has no conditional move. SELECT_CC will become a branch on whether the condition differs from zero."
    => |cx, _, _, vt, [condition, yes, no]| {
        build!(cx, vt, (SELECT_CC condition {cx.constant(cx.vt(condition), 0)} {Cond::Ne} yes no))
    };
}

type Comparison = (Value, Cond, Value);

fn comparison(cx: &Context, value: Value) -> Option<Comparison> {
    let [a, b, condition] = cx.operands_of(Op::SetCc, value)?;
    Some((a, cx.cond(condition)?, b))
}

fn integer_comparison(cx: &Context, value: Value) -> Option<Comparison> {
    comparison(cx, value).filter(|&(a, ..)| cx.vt(a).is_integer())
}

fn by_mask(cx: &mut Context, vt: Vt, condition: Value, yes: Value, no: Value) -> Option<Value> {
    Some(match (cx.any_int(yes), cx.any_int(no)) {
        _ if cx.is_int(yes, -1) => build!(cx, vt, (Or (Sub 0 condition) (Freeze no))),
        _ if cx.is_int(no, -1) => build!(cx, vt, (Or (Add condition {-1}) (Freeze yes))),
        _ if cx.is_int(yes, 0) => build!(cx, vt, (And (Add condition {-1}) (Freeze no))),
        _ if cx.is_int(no, 0) => build!(cx, vt, (And (Sub 0 condition) (Freeze yes))),
        (Some(first), Some(second)) if first == !second => build!(cx, vt, (Xor (Sub 0 condition) no)),
        _ => return None,
    })
}

fn of_comparisons(cx: &mut Context, vt: Vt, condition: Value, yes: Value, no: Value) -> Option<Value> {
    let (a, test, b) = comparison(cx, condition)?;
    let opposite = test.inverse(cx.vt(a).is_integer());
    let agrees = |(left, other, right): Comparison| {
        let other =
            if (left, right) == (a, b) { Some(other) } else { ((right, left) == (a, b)).then(|| other.swapped()) }?;
        (other == test || other == opposite).then_some(other == test)
    };
    match (agrees(comparison(cx, yes)?), agrees(comparison(cx, no)?)) {
        (Some(same), _) => Some(build!(cx, vt, ({if same { Op::Or } else { Op::And }} yes (Freeze no)))),
        (_, same) => Some(build!(cx, vt, ({if same? { Op::And } else { Op::Or }} (Freeze yes) no))),
    }
}

/// The select's one user and its value for each choice, if that is 0 or -1 for a constant choice.
fn distribute_user(cx: &mut Context, select: Value) -> Option<(Value, Value, Value)> {
    let place = cx.uses(select).next().filter(|_| cx.has_one_use(select))?;
    let (user, op, vt, side) = (place.user.result(0), cx.op(place.user), cx.vt(select), place.index as usize);
    let may_trap = matches!(op, Op::SDiv | Op::UDiv | Op::SRem | Op::URem);
    (op.is_binary() && !may_trap && cx[user].types[..] == [vt]).then_some(())?;
    let [_, yes, no] = cx.operands(select);
    let mut constants: [Bits; 2] = [cx.int(yes).or(cx.int(no))?; 2];
    constants[1 - side] = cx.int_operand(user, 1 - side)?;
    op.evaluate_ints(constants[0], constants[1]).filter(|result| result.is_zero() || result.is_ones())?;
    let [yes, no] = [yes, no].map(|choice| {
        let mut operands: [Value; 2] = cx.operands(user);
        operands[side] = choice;
        cx.node(op, vt, &operands)
    });
    Some((user, yes, no))
}

fn compare_and_select(cx: &mut Context, vt: Vt, (a, test, b): Comparison, mut yes: Value, mut no: Value) -> Value {
    let (mut a, mut b, mut test) = branch_form(cx, a, b, test);
    // Where both choices are equal at the limit, the limit can move to zero, which needs no register.
    if cx.is_int(a, 1) && matches!(test, Cond::Lt | Cond::Ult) && (b, a) == (yes, no) {
        a = cx.constant(vt, 0);
        if test == Cond::Ult {
            (a, test, b) = (b, Cond::Ne, a);
        }
    }
    if cx.is_int(b, -1) && test == Cond::Lt && (a, b) == (yes, no) {
        b = cx.constant(vt, 0);
    }
    if cx.any_int(yes).is_some() && cx.any_int(no).is_none() {
        (yes, no, test) = (no, yes, test.inverse(true));
    }
    build!(cx, vt, (SELECT_CC a b test yes no))
}
