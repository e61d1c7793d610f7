//! Floating point. Only what is exact, or what a fast-math flag allows.

use crate::dag::{Flags, Op, Value};
use crate::machine::Context;
use crate::{build, rules};

rules! { pub static RULES;
    "visitFADD" {
        "add-negated-float" "(fadd x (fneg y))" "Adding a negated number is subtracting it."
            => |cx, n, vt, x, y| cx.require_usable(Op::FSub, vt).map(|()| build!(cx, vt, (FSub[cx.flags(n)] x y)));
    }
    "visitFSUB" {
        "float-negation" "(fsub zero@(ConstantFP) x)" "Subtracting from minus zero only flips the sign." => |cx, n, vt, zero, x| {
            let is_negative_zero = |zero: f64| zero == 0.0 && (zero.is_sign_negative() || cx.has_flag(n, Flags::NSZ));
            cx.require("the constant is minus zero", number(cx, zero).is_some_and(is_negative_zero))?;
            cx.require_usable(Op::FNeg, vt)?;
            Some(build!(cx, vt, (FNeg x)))
        };
        "subtract-negated-float" "(fsub x (fneg y))" "Subtracting a negated number is adding it." => "(fadd x y)";
        "subtract-float-constant" "(fsub x c@(ConstantFP!))" "Subtracting a constant is adding its negation." => |cx, n, vt, x, c| {
            (!cx.operations_are_legal()).then_some(())?;
            Some(build!(cx, vt, (FAdd[cx.flags(n)] x (FNeg c))))
        };
    }
    "visitFMUL" {
        "double-by-adding" "(fmul x c@(ConstantFP))" "Doubling is adding a number to itself, which needs no constant."
            => |cx, n, vt, x, c| {
            cx.require("the constant is 2", number(cx, c) == Some(2.0))?;
            Some(build!(cx, vt, (FAdd[cx.flags(n)] x x)))
        };
        "multiply-float-by-minus-one" "(fmul x c@(ConstantFP))" "Multiplying by -1 is subtracting from minus zero." => |cx, vt, x, c| {
            cx.require("the constant is -1", number(cx, c) == Some(-1.0))?;
            cx.require_usable(Op::FSub, vt)?;
            Some(build!(cx, vt, (FSub {vt.encode_float(-0.0)?} x)))
        };
        "signs-cancel" "(fmul|fdiv (fneg x) (fneg y))" "The two negations cancel."
            => |cx, n, op, vt, x, y| Some(build!(cx, vt, (op[cx.flags(n)] x y)));
    }
    "visitFDIV" {
        "multiply-by-reciprocal" "(fdiv x c@(ConstantFP))" "The reciprocal is exact, or may be rounded, and multiplying is faster."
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
        "sign-is-dropped" "(fabs (fabs|fneg|fcopysign x ...))" "The sign is cleared, so it does not matter how it was set." => "(fabs x)";
    }
    "foldSignChangeInBitcast" {
        "sign-by-integer-logic" "(fneg|fabs (bitcast! scalar:x))" "The bits come from an integer, where logic can set the sign."
            => |cx, op, vt, x| {
            let (sign, from) = (crate::bits::Bits::signed_min(cx.width(x)), cx.vt(x));
            (!vt.is_vector()).then_some(())?;
            Some(if op == Op::FNeg { build!(cx, vt, (Bitcast (Xor:from x sign))) } else { build!(cx, vt, (Bitcast (And:from x {!sign}))) })
        };
    }
    "visitBITCAST" {
        "sign-of-bits" "scalar:(bitcast change@(fneg|fabs! x))" "The bits go to an integer, where logic can set the sign."
            => |cx, vt, width, change: Op, x| {
            let sign = crate::bits::Bits::signed_min(width);
            (!cx.vt(x).is_vector()).then_some(())?;
            Some(if change == Op::FNeg { build!(cx, vt, (Xor (Bitcast x) sign)) } else { build!(cx, vt, (And (Bitcast x) {!sign})) })
        };
    }
    "visitFP_ROUND" {
        "round-after-extending" "(fp_round (fp_extend x) _)" "Widening is exact, so rounding back gives the number itself."
            => |cx, vt, x| cx.require("it returns to the same type", cx.vt(x) == vt).map(|()| x);
    }
}

fn number(cx: &Context, constant: Value) -> Option<f64> {
    cx.vt(constant).decode_float(cx.float(constant)?)
}
