//! Floating point. Only what is exact, or what a fast-math flag allows.

use crate::bits::Bits;
use crate::dag::{Extension, Flags, Op, Value};
use crate::machine::{Context, MAX_DEPTH};
use crate::passes::combine::memory::extend::replace_extension;
use crate::passes::combine::memory::reload;
use crate::{build, rules};

rules! { pub static RULES;
    "visitFADD" {
        "add-negated-float" "(fadd ...)" "An operand is simpler when negated, so its negation is subtracted."
            => |cx, n, vt| {
            let [a, b] = cx.operands(n);
            let (x, y) = [(a, b), (b, a)].into_iter().find(|&(_, y)| negation_gain(cx, y, 0) == Some(true))?;
            cx.require_usable(Op::FSub, vt)?;
            Some(build!(cx, vt, (FSub[cx.flags(n)] x {negate(cx, y, 0)})))
        };
    }
    "visitFSUB" {
        "float-negation" "(fsub zero@(ConstantFP) x)" "Subtracting from minus zero only flips the sign."
            => |cx, n, vt, zero, x| {
            let is_negative_zero = |zero: f64| zero == 0.0 && (zero.is_sign_negative() || cx.has_flag(n, Flags::NSZ));
            cx.require("the constant is minus zero", number(cx, zero).is_some_and(is_negative_zero))?;
            cx.require_usable(Op::FNeg, vt)?;
            Some(build!(cx, vt, (FNeg x)))
        };
        "subtract-negated-float" "(fsub x y)" "The right operand can be negated at no cost, so its negation is added."
            => |cx, n, vt, x, y| {
            cx.require("negating it is free", negation_gain(cx, y, 0).is_some())?;
            Some(build!(cx, vt, (FAdd[cx.flags(n)] x {negate(cx, y, 0)})))
        };
    }
    "visitFNEG" {
        "negate-operand" "(fneg x)" "The negation can be absorbed into an operand."
            => |cx, x| cx.require("negating it is free", negation_gain(cx, x, 0).is_some()).map(|()| negate(cx, x, 0));
    }
    "visitFP_EXTEND" {
        "extend-float-load" "(fp_extend load@(load! ...))" "The load can widen the number as it reads it."
            => |cx, n, vt, load| {
            let is_legal = cx.legality().is_load_legal(Extension::Any, vt, cx.vt(load));
            cx.require("the target has that load", cx.is_load(load, Extension::None) && is_legal)?;
            let wide = reload(cx, load, Extension::Any, vt);
            replace_extension(cx, n, load, wide)
        };
    }
    "visitFMUL" {
        "double-by-adding" "(fmul x c@(ConstantFP))" "Doubling is adding a number to itself, which needs no constant."
            => |cx, n, vt, x, c| {
            cx.require("the constant is 2", number(cx, c) == Some(2.0))?;
            Some(build!(cx, vt, (FAdd[cx.flags(n)] x x)))
        };
        "multiply-float-by-minus-one" "(fmul x c@(ConstantFP))" "Multiplying by -1 is subtracting from minus zero."
            => |cx, vt, x, c| {
            cx.require("the constant is -1", number(cx, c) == Some(-1.0))?;
            cx.require_usable(Op::FSub, vt)?;
            Some(build!(cx, vt, (FSub {vt.encode_float(-0.0)?} x)))
        };
        "signs-cancel" "(fmul|fdiv (fneg x) (fneg y))" "The two negations cancel."
            => |cx, n, op, vt, x, y| Some(build!(cx, vt, (op[cx.flags(n)] x y)));
    }
    "visitFDIV" {
        "multiply-by-reciprocal" "(fdiv x c@(ConstantFP))"
        "The reciprocal is exact, or may be rounded, and multiplying is faster."
            => |cx, n, vt, x, c| {
            let divisor = number(cx, c).filter(|_| !cx.operations_are_legal())?;
            let bits = vt.encode_float(1.0 / divisor)?;
            let smallest = if vt.bits() == 32 { f32::MIN_POSITIVE.into() } else { f64::MIN_POSITIVE };
            let is_normal = vt.decode_float(bits).is_some_and(|value| value.is_finite() && value.abs() >= smallest);
            let is_exact = divisor.to_bits() << 12 == 0;
            cx.require("the reciprocal is usable", is_normal && (is_exact || cx.has_flag(n, Flags::ARCP)))?;
            Some(build!(cx, vt, (FMul[cx.flags(n)] x bits)))
        };
    }
    "visitFABS" {
        "sign-is-dropped" "(fabs (fabs|fneg|fcopysign x ...))"
        "The sign is cleared, so it does not matter how it was set."
            => "(fabs x)";
    }
    "foldSignChangeInBitcast" {
        "sign-by-integer-logic" "(fneg|fabs (bitcast! scalar:x))"
        "The bits come from an integer, where logic can set the sign."
            => |cx, op, vt, x| {
            let (sign, from) = (Bits::signed_min(cx.width(x)), cx.vt(x));
            (!vt.is_vector()).then_some(())?;
            Some(if op == Op::FNeg {
                build!(cx, vt, (Bitcast (Xor:from x sign)))
            } else {
                build!(cx, vt, (Bitcast (And:from x {!sign})))
            })
        };
    }
    "visitBITCAST" {
        "sign-of-bits" "scalar:(bitcast change@(fneg|fabs! x))"
        "The bits go to an integer, where logic can set the sign."
            => |cx, vt, width, change: Op, x| {
            let sign = Bits::signed_min(width);
            (!cx.vt(x).is_vector()).then_some(())?;
            Some(if change == Op::FNeg {
                build!(cx, vt, (Xor (Bitcast x) sign))
            } else {
                build!(cx, vt, (And (Bitcast x) {!sign}))
            })
        };
    }
    "visitFP_ROUND" {
        "round-after-extending" "(fp_round (fp_extend x) _)"
        "Widening is exact, so rounding back gives the number itself."
            => |cx, vt, x| cx.require("it returns to the same type", cx.vt(x) == vt).map(|()| x);
    }
}

fn number(cx: &Context, constant: Value) -> Option<f64> {
    cx.vt(constant).decode_float(cx.float(constant)?)
}

/// LLVM's `getNegatedExpression`: `None` if negating costs an operation, and otherwise whether it saves one.
fn negation_gain(cx: &Context, value: Value, depth: u32) -> Option<bool> {
    match cx.op(value) {
        Op::FNeg => Some(true),
        _ if depth > MAX_DEPTH || !cx.has_one_use(value) => None,
        Op::ConstantFp => (!cx.operations_are_legal()).then_some(false),
        Op::FMul | Op::FDiv | Op::FpExtend | Op::FpRound => cheapest_operand(cx, value, depth).map(|(_, gain)| gain),
        _ => None,
    }
}

fn cheapest_operand(cx: &Context, value: Value, depth: u32) -> Option<(usize, bool)> {
    let floats = cx[value].operands.iter().enumerate().filter(|(_, operand)| cx.vt(**operand).is_float());
    floats
        .filter_map(|(index, &operand)| Some((index, negation_gain(cx, operand, depth + 1)?)))
        .min_by_key(|found| !found.1)
}

/// The negation of a value for which `negation_gain` has an answer.
fn negate(cx: &mut Context, value: Value, depth: u32) -> Value {
    match cheapest_operand(cx, value, depth).filter(|_| cx.op(value) != Op::FNeg) {
        Some((index, _)) => {
            let mut operands = cx[value].operands.clone();
            operands[index] = negate(cx, operands[index], depth + 1);
            cx.node_with(cx.op(value), cx.vt(value), &operands, cx.flags(value))
        }
        None => build!(cx, cx.vt(value), (FNeg value)),
    }
}
