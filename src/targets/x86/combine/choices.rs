//! Rules for selects, conditional moves and generic comparisons.

use super::super::condition::Cc;
use super::super::legalize::choices::cmov;
use super::super::legalize::flags::Test;
use super::super::nodes::{CMP, FMAX, FMIN, SUB};
use crate::bits::Bits;
use crate::dag::{Cond, Op, Value, Vt};
use crate::machine::{Context, Level};
use crate::{build, rules};

rules! { pub static RULES;
    "combineSelect" {
        "x86-float-min-max" "legal:(select|vselect (setcc a b cc) yes no)"
        "This is just what SSE's MIN or MAX does, even for NaN: it gives its second operand unless the comparison holds."
        => |cx, vt, a, b, cc: Cond, yes, no| {
            let cc = if (yes, no) == (a, b) { cc } else { ((yes, no) == (b, a)).then(|| cc.swapped())? };
            match Some(cc).filter(|_| vt.is_float())? {
                Cond::Olt | Cond::Lt | Cond::Le => Some(build!(cx, vt, (FMIN yes no))),
                Cond::Ogt | Cond::Gt | Cond::Ge => Some(build!(cx, vt, (FMAX yes no))),
                Cond::Ule => Some(build!(cx, vt, (FMIN no yes))),
                Cond::Uge => Some(build!(cx, vt, (FMAX no yes))),
                _ => None,
            }
        };
    }
    "combineSelectOfTwoConstants" {
        "x86-select-by-scaling" "legal:(select bool:condition #yes #no)"
        "The constants differ by a factor that a shift or an LEA has, so the result is computed from the condition."
        => |cx, vt, condition, yes: Bits, no: Bits| {
            let tests_zero = cx.operands_of(Op::SetCc, condition).is_some_and(|[_, zero, cc]| cx.is_int(zero, 0) && cx.cond(cc).is_some_and(Cond::is_equality));
            cx.require("a borrow would not do it better", !(tests_zero && (yes.is_ones() || no.is_ones())))?;
            let distance = (yes - no).abs();
            let is_cheap = distance.is_power_of_two() || is_lea_factor(distance);
            cx.require("their distance is a power of two, or 3, 5 or 9", is_cheap && !Op::SSubO.overflows(yes, no)?)?;
            let (condition, low) = if yes.slt(no) { (cx.not(condition), yes) } else { (condition, no) };
            Some(scaled(cx, vt, condition, distance, low))
        };
    }
    "combineSelect" {
        "x86-clamp-by-sign" "(select condition@(setcc! x #c cc) x #c)"
        "Where the two are equal, either choice will do, and with that the comparison becomes one with zero."
        => |cx, condition, x, c, cc: Cond| {
            let (bound, cc) = match (cc, cx.int(c)?.to_i64()?) {
                (Cond::Gt, 0 | 1) | (Cond::Lt, -1) => (c, cc.toggle_equal()),
                (Cond::Ugt, 1) => (cx.constant(cx.vt(x), 0), Cond::Ne),
                _ => return None,
            };
            let condition = cx.setcc(cx.vt(condition), x, bound, cc);
            Some(cx.select(condition, x, c))
        };
    }
    "combineCMov" {
        "x86-move-by-scaling" "(X86ISD::CMOV #no #yes cc flags)"
        "The constants differ by a factor that a shift or an LEA has, so the result is computed from the condition."
        => |cx, vt, no: Bits, yes: Bits, cc: Cc, flags| {
            let (low, distance) = if yes.ult(no) { (yes, no - yes) } else { (no, yes - no) };
            let is_cheap = distance.is_one() || (low.is_zero() && distance.is_power_of_two()) || (vt.bits() >= 32 && matches!(distance.amount(), 2..=5 | 8 | 9));
            cx.require("their distance is such a factor", is_cheap)?;
            let condition = Test { cc, flags }.opposite_if(yes.ult(no)).value(cx);
            Some(if low.is_zero() && distance.is_power_of_two() { build!(cx, vt, (Shl (ZeroExtend condition) {distance.trailing_zeros()})) } else { scaled(cx, vt, condition, distance, low) })
        };
        "x86-move-compared-value" "(X86ISD::CMOV no yes cc flags)"
        "The constant is chosen just when a register equals it, so that register is moved, and no other is needed."
        => |cx, no, yes, cc: Cc, flags| {
            let [x, constant] = (matches!(cx.op(flags), CMP | SUB) && cx.operations_are_legal()).then(|| cx.operands(flags))?;
            let (if_equal, otherwise) = match cc {
                Cc::Equal => (yes, no),
                Cc::NotEqual => (no, yes),
                _ => return None,
            };
            cx.require("the choice is the constant that was compared with", if_equal == constant && cx.any_int(constant).is_some() && cx.any_int(x).is_none())?;
            Some(cmov(cx, Test { cc: Cc::Equal, flags }, x, otherwise))
        };
        "x86-move-twice" "(X86ISD::CMOV no yes 5 (X86ISD::CMP join@(and|or first@(X86ISD::SETCC _ flags) second@(X86ISD::SETCC _ flags)) 0))"
        "Both conditions read the same flags, so two conditional moves do without turning them into numbers."
        => |cx, no, yes, join: Op, first, second| {
            let (mut result, moved) = if join == Op::And { (yes, no) } else { (no, yes) };
            for condition in [first, second] {
                result = cmov(cx, Test::made_by(cx, condition)?.opposite_if(join == Op::And), moved, result);
            }
            Some(result)
        };
    }
    "combineToExtendCMOV" {
        "x86-extend-moved-constants" "(zero_extend|sign_extend|any_extend narrow@(X86ISD::CMOV! #no #yes cc flags))"
        "The constants are extended now, and the CMOV chooses between the wide ones."
        => |cx, op, vt, narrow, no, yes, cc: Cc, flags| {
            cx.require("the extension is not free", cx.vt(narrow) == Vt::I16 || op == Op::SignExtend)?;
            let wide = if op == Op::SignExtend { vt } else { Vt::I32 };
            let [no, yes] = [no, yes].map(|constant| cx.node(op, wide, &[constant]));
            Some(build!(cx, vt, (op {cmov(cx, Test { cc, flags }, yes, no)})))
        };
    }
    "combineSetCC" {
        "x86-compare-untruncated" "(setcc scalar:narrow@(truncate legal:x) #c cc)"
        "The truncation drops only zeros, so the wide value is compared."
        => |cx, vt, narrow, x, c: Bits, cc: Cond| {
            (cc.is_equality() && cx.width(x) >= 32 && cx.level > Level::BeforeLegalizeTypes).then_some(())?;
            cx.require("the dropped bits are zero", cx.known_bits(x).max().fits_unsigned(cx.width(narrow)))?;
            Some(build!(cx, vt, (SetCc x c cc)))
        };
    }
    "foldXorTruncShiftIntoCmp" {
        "x86-sign-as-comparison" "(xor:i8 (truncate! (srl! x #amount)) 1)" "The opposite of the sign bit is a comparison, which SETcc gives in a byte."
        => |cx, vt, x, amount: u32| {
            cx.require("the shift leaves only the sign bit", amount == cx.width(x) - 1 && cx.legality().has_type(cx.vt(x)))?;
            Some(build!(cx, vt, (SetCc x {-1} {Cond::Gt})))
        };
    }
}

fn is_lea_factor(factor: Bits) -> bool {
    factor.width() >= 32 && matches!(factor.amount(), 3 | 5 | 9)
}

fn scaled(cx: &mut Context, vt: Vt, condition: Value, factor: Bits, addend: Bits) -> Value {
    let bit = cx.node(Op::ZeroExtend, vt, &[condition]);
    let product = if factor.is_one() { bit } else { build!(cx, vt, (Mul bit factor)) };
    build!(cx, vt, (Add product addend))
}
