//! Arithmetic on the carry flag: adding or subtracting a condition needs no SETcc if that condition is the carry.

use super::super::condition::Cc;
use super::super::legalize::choices::borrow_mask;
use super::super::legalize::flags::{Test, bit_test, with_flags};
use super::super::nodes::{ADC, CMP, SBB, SUB};
use super::flags::earlier_test;
use crate::bits::Bits;
use crate::dag::{Op, Value};
use crate::machine::Context;
use crate::{build, rules};

rules! { pub static RULES;
    "combineAdd" {
        "x86-add-into-carry" "(add sum@(X86ISD::ADC! y 0 flags) x)" "The ADC adds only the carry, so it can add the other operand too."
        => |cx, sum, x, y, flags| (cx.use_count(sum) == 1).then(|| with_flags(cx, ADC, &[x, y, flags]));
    }
    "combineSub" {
        "x86-subtract-with-borrow" "(sub x sum@(X86ISD::ADC! y 0 flags))" "Subtracting a value and the carry is what SBB does."
        => |cx, sum, x, y, flags| (cx.use_count(sum) == 1).then(|| with_flags(cx, SBB, &[x, y, flags]));
    }
    "combineAddOrSubToADCOrSBB" {
        "x86-add-condition" "scalar:legal:(add|sub ...)"
        "The condition can be had as the carry flag, which ADC and SBB take in directly."
        => |cx, n, op| {
            let ([a, b], subtracts) = (cx.operands(n), op == Op::Sub);
            with_condition(cx, subtracts, a, b).or_else(|| {
                let reversed = with_condition(cx, subtracts, b, a)?;
                Some(if subtracts { cx.negate(reversed) } else { reversed })
            })
        };
    }
    "combineOrXorWithSETCC" {
        "x86-logic-with-condition" "(or|xor condition@(zero_extend! (X86ISD::SETCC! ...)) #c)"
        "Given the constant's low bit, this adds or subtracts the condition, which can be had as the carry flag."
        => |cx, op, condition, c| {
            cx.require("the low bit neither carries nor borrows", cx.int(c)?.bit(0) == (op == Op::Xor))?;
            with_condition(cx, op == Op::Xor, c, condition)
        };
    }
    "combineSubSetcc" {
        "x86-add-opposite-condition" "(sub #c (zero_extend! condition@(X86ISD::SETCC! ...)))"
        "c - condition is (c - 1) + its opposite, which has the constant where an instruction can hold it."
        => |cx, vt, c: Bits, condition| {
            let opposite = Test::made_by(cx, condition).filter(|_| !c.is_zero())?.opposite_if(true).value(cx);
            Some(build!(cx, vt, (Add (ZeroExtend opposite) {c - 1})))
        };
    }
    "combineCarryThroughADD" {
        "x86-reuse-carry" "(X86ISD::ADC|X86ISD::SBB a b flags)"
        "The carry was turned into a number only to become the carry again, so the first flags are read instead."
        => |cx, op, a, b, flags| {
            let test = earlier_test(cx, Test { cc: Cc::Below, flags })?;
            Some(with_flags(cx, op, &[a, b, test.flags]))
        };
    }
    "combineADC" {
        "x86-carry-constant-right" "(X86ISD::ADC #c variable:x flags)" "A constant goes on the right, where an instruction can hold it."
        => |cx, x, c, flags| Some(with_flags(cx, ADC, &[x, c, flags]));
        "x86-carry-into-operation" "(X86ISD::ADC|X86ISD::SBB inner@(add|sub a b) 0 flags)"
        "The node takes in only the carry, so it can do the operation below it too."
        => |cx, n, op, inner: Op, a, b, flags| {
            cx.require("nothing reads its own flags", (op == ADC) == (inner == Op::Add) && !cx.is_value_used(n.result(1)))?;
            Some(with_flags(cx, op, &[a, b, flags]))
        };
    }
}

/// `x` plus or minus a condition, by way of the carry flag.
fn with_condition(cx: &mut Context, subtracts: bool, x: Value, condition: Value) -> Option<Value> {
    let vt = cx.vt(x);
    let bit =
        cx.operands_of(Op::ZeroExtend, condition).filter(|_| cx.has_one_use(condition)).map_or(condition, |[bit]| bit);
    cx.has_one_use(bit).then_some(())?;
    let is_low_bit = cx.op(bit) == Op::And && cx.is_int(cx.operand(bit, 1), 1);
    let Test { cc, flags } = if is_low_bit { bit_test(cx, bit) } else { Test::made_by(cx, bit) }?;
    // With this constant, the result is a mask: 0 - carry, or -1 + its opposite.
    let gives_mask = cx.is_int(x, if subtracts { 0 } else { -1 });
    let (flags, is_carry) = match cc {
        Cc::Below | Cc::AboveOrEqual => (flags, cc == Cc::Below),
        Cc::Above | Cc::BelowOrEqual => {
            let [a, b] =
                cx.operands_of(SUB, flags).filter(|&[_, b]| cx.use_count(flags) == 1 && cx.any_int(b).is_none())?;
            (with_flags(cx, SUB, &[b, a]).result(1), cc == Cc::Above)
        }
        Cc::Equal | Cc::NotEqual => {
            // z - 1 borrows just if z is zero, and 0 - z just if it is not.
            let [z, zero] = cx.operands_of(CMP, flags).filter(|_| cx.has_one_use(flags))?;
            let negates = gives_mask && subtracts == (cc == Cc::NotEqual);
            let operands = if negates { [zero, z] } else { [z, cx.constant(cx.vt(z), 1)] };
            (with_flags(cx, SUB, &operands).result(1), negates == (cc == Cc::NotEqual))
        }
        _ => return None,
    };
    if gives_mask && subtracts == is_carry {
        return Some(borrow_mask(cx, vt, flags));
    }
    let constant = cx.constant(vt, if is_carry { 0 } else { -1 });
    Some(with_flags(cx, if subtracts == is_carry { SBB } else { ADC }, &[x, constant, flags]))
}
