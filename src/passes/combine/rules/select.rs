//! Selects.

use crate::bits::Bits;
use crate::dag::{AncestorSearch, Cond, Extension, MemFlags, MemOperand, Op, Place, Value, Vt};
use crate::machine::Context;
use crate::{build, rules};

rules! { pub static RULES;
    "foldBoolSelectToLogic" {
        "select-of-bits" "bool:(select bool:c yes no)"
        "A choice between bits, one of them fixed, is plain logic. The other is frozen, as it now always counts."
            => |cx, vt, c, yes, no| Some(match () {
                () if yes == c || cx.is_int(yes, 1) => build!(cx, vt, (Or c (Freeze no))),
                () if no == c || cx.is_int(no, 0) => build!(cx, vt, (And c (Freeze yes))),
                () if cx.is_int(no, 1) => build!(cx, vt, (Or (Xor c 1) (Freeze yes))),
                () if cx.is_int(yes, 0) => build!(cx, vt, (And (Xor c 1) (Freeze no))),
                () => return None,
            });
    }
    "visitSELECT" {
        "select-on-opposite" "(select (xor c 1) yes no)" "Flipping the condition just exchanges the choices."
            => "(select c no yes)";
    }
    "foldSelectOfConstants" {
        "select-zero-or-one" "(select c 0 1)" "Choosing 0 or 1 is the opposite of the condition." => |cx, vt, c| {
            let opposite = cx.logical_not(c);
            Some(cx.resize(Op::ZeroExtend, vt, opposite))
        };
        "select-by-arithmetic" "(select bool:c #yes #no)"
        "The two constants can be computed from the condition, as 0 or ±1."
            => |cx, vt, c, yes: Bits, no: Bits| Some(match () {
                () if yes.is_zero() && no.is_ones() => build!(cx, vt, (SignExtend (Xor:{Vt::I1} c 1))),
                () if yes - 1 == no => build!(cx, vt, (Add (ZeroExtend c) no)),
                () if yes + 1 == no => build!(cx, vt, (Add (SignExtend c) no)),
                () if yes.is_power_of_two() && no.is_zero() => build!(cx, vt, (Shl (ZeroExtend c) {yes.trailing_zeros()})),
                () if yes.is_ones() => build!(cx, vt, (Or (SignExtend c) no)),
                () if no.is_ones() => build!(cx, vt, (Or (SignExtend (Xor:{Vt::I1} c 1)) yes)),
                () => return None,
            });
    }
    "SimplifySelectOps" {
        "select-of-loads" "(select c a@(load! chain from_a _) b@(load! chain from_b _))"
        "Instead of loading both and choosing, choose the address and load once."
            => |cx, n, vt, c, a, b, chain, from_a, from_b| {
            let (extension, memory) = joint_load(cx, c, a, b)?;
            let address = cx.select(c, from_a, from_b);
            let load = cx.extending_load(extension, vt, chain, address, memory);
            cx.combine_to(n, &[load]);
            cx.combine_to(a, &[load, load.result(1)]);
            cx.combine_to(b, &[load, load.result(1)]);
            Some(n)
        };
    }
    "visitSELECT" {
        "nested-select-needs-both" "(select bool:outer (select! bool:inner x y) y)"
        "x is chosen only if both conditions hold."
            => "(select (and:outer outer inner) x y)";
        "nested-select-needs-either" "(select bool:outer x (select! bool:inner x y))"
        "x is chosen if either condition holds."
            => "(select (or:outer outer inner) x y)";
    }
    "SimplifySelectCC" {
        "select-if-negative" "scalar:(select (setcc x #c setlt) value 0)"
        "Shifting the sign over the whole word gives a mask that keeps the value or clears it."
            => |cx, x, c: Bits, value| {
            cx.require("it tests the sign", c.is_zero() || (c.is_one() && value == x))?;
            sign_test_mask(cx, x, value)
        };
        "select-if-bit-set" "scalar:(select (setcc (and x #bit) 0 seteq) 0 value)"
        "Spreading the tested bit over the whole word gives a mask that keeps the value or clears it."
            => |cx, vt, width, x, bit: Bits, value| {
            cx.require("one bit of a value of the same type is tested", bit.is_power_of_two() && cx.vt(x) == vt)?;
            cx.require("the target prefers shifts to a test", (cx.target.combining.spreads_tested_bit)(vt, bit))?;
            Some(build!(cx, vt, (And (Sra (Shl x {bit.leading_zeros()}) {width - 1}) value)))
        };
        "select-power-of-two" "(select (setcc a b cc) #yes #no)"
        "Choosing a power of two or zero is shifting the condition."
            => |cx, vt, a, b, cc: Cond, yes: Bits, no: Bits| {
            cx.require("one choice is zero and the other a power of two", (yes | no).is_power_of_two() && yes != no)?;
            cx.require_usable(Op::SetCc, cx.vt(a))?;
            let cc = if yes.is_zero() { cc.inverse(cx.vt(a).is_integer()) } else { cc };
            let test =
                cx.setcc(if cx.types_are_legal() { cx.legality().setcc_type(cx.vt(a)) } else { Vt::I1 }, a, b, cc);
            let bit = cx.resize(Op::ZeroExtend, vt, test);
            cx.queue(test);
            cx.queue(bit);
            Some(build!(cx, vt, (Shl bit {(yes | no).trailing_zeros()})))
        };
        "select-complement-by-sign" "(select (setcc x #c cc) #yes #no)"
        "The choices are each other's complement, so an xor with the spread sign picks one."
            => |cx, vt, x, c: Bits, cc: Cond, yes: Bits, no: Bits| {
            let tests_sign = (cc == Cond::Gt && c.is_ones()) || (cc == Cond::Lt && c.is_zero());
            cx.require("it tests the sign, and the choices are complements", tests_sign && yes == !no)?;
            let sign = build!(cx, cx.vt(x), (Sra x {c.width() - 1}));
            let sign = cx.resize(Op::SignExtend, vt, sign);
            Some(build!(cx, vt, (Xor sign {if cc == Cond::Lt { no } else { yes }})))
        };
    }
    "foldSelectOfBinops" {
        "select-inside-operation" "(select one:c left right)"
        "Both choices apply one operation to a common operand, so only the other operand is chosen."
            => |cx, vt, c, left, right| {
            let op = cx.op(left);
            (op.is_binary() && cx.op(right) == op && cx[left].types.len() == 1).then_some(())?;
            cx.require("nothing else uses the two operations", cx.has_one_use(left) && cx.has_one_use(right))?;
            let (mut operands, others) = (cx.operands::<2>(left), cx.operands::<2>(right));
            let side = [0, 1].into_iter().find(|&side| operands[1 - side] == others[1 - side])?;
            (cx.vt(operands[side]) == cx.vt(others[side])).then_some(())?;
            operands[side] = cx.select(c, operands[side], others[side]);
            Some(cx.node_with(op, vt, &operands, cx.flags(left) & cx.flags(right)))
        };
    }
}

/// LLVM's `foldSelectCCToShiftAnd`: `value` if `x` is negative, and otherwise zero.
pub fn sign_test_mask(cx: &mut Context, x: Value, value: Value) -> Option<Value> {
    let (from, vt) = (cx.vt(x), cx.vt(value));
    cx.require("the tested value is at least as wide", from.is_scalar_integer() && from.bits() >= vt.bits())?;
    let (op, amount) = match cx.int(value).and_then(Bits::exact_log2) {
        Some(bit) => (Op::Srl, from.bits() - 1 - bit),
        None => (Op::Sra, from.bits() - 1),
    };
    let shifted = build!(cx, from, (op x amount));
    cx.queue(shifted);
    let mask = build!(cx, vt, (Truncate shifted));
    cx.queue(mask);
    Some(build!(cx, vt, (And mask value)))
}

/// The one load that can stand for either of two.
fn joint_load(cx: &mut Context, condition: Value, a: Value, b: Value) -> Option<(Extension, MemOperand)> {
    let (first, second) = (cx.loaded(a)?.clone(), cx.loaded(b)?.clone());
    let extension = if first.extension == Extension::Any { second.extension } else { first.extension };
    let agree = first.vt == second.vt && [extension, Extension::Any].contains(&second.extension);
    cx.require("the loads are simple and alike", agree && first.is_simple() && second.is_simple())?;
    cx.require("the target can select an address", cx.legality().is_legal_or_custom(Op::Select, cx.pointer_type()))?;
    let mut search = AncestorSearch { worklist: vec![a.node, b.node, condition.node], ..Default::default() };
    let is_free = [a, b].iter().all(|load| search.reaches(cx, load.node, 8192) == Some(false));
    cx.require("neither the condition nor the other load depends on a load", is_free)?;
    let flags = first.flags & (second.flags | !(MemFlags::INVARIANT | MemFlags::DEREFERENCEABLE));
    Some((extension, MemOperand::new(first.vt, Place::Unknown, first.align().min(second.align()), flags)))
}
