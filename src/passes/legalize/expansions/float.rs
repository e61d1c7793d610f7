//! Floating-point operations in terms of simpler ones.

use crate::bits::Bits;
use crate::build;
use crate::dag::{Cond, Float, Op, Value, Vt};
use crate::machine::Context;

/// The bits of the largest number of a type that does not exceed `magnitude`, and whether they are equal.
fn round_down(float: Float, magnitude: Bits) -> Option<(Bits, bool)> {
    let (width, fraction) = match float {
        Float::Single => (32, 23),
        Float::Double => (64, 52),
        Float::Quad => (128, 112),
        _ => return None,
    };
    let Some(exponent) = magnitude.active_bits().checked_sub(1) else { return Some((Bits::zero(width), true)) };
    let (bias, dropped) = ((1 << (width - fraction - 2)) - 1, exponent.saturating_sub(fraction));
    if exponent > bias {
        return Some((Bits::range(width, fraction, width - 1) - Bits::new(width, 1), false));
    }
    let digits = (magnitude >> dropped).resize(width) << (fraction + dropped - exponent);
    let bits = Bits::new(width, (bias + exponent).into()) << fraction | digits & Bits::low(width, fraction);
    Some((bits, magnitude.trailing_zeros() >= dropped))
}

/// `fp_to_sint_sat` or `fp_to_uint_sat`: clamps before the conversion if the limits are exact, and else after it.
pub fn saturating_conversion(cx: &mut Context, n: Value) -> Option<Value> {
    let (vt, signed, range) = (cx.vt(n), cx.op(n) == Op::FpToSIntSat, cx.inner_type(n).bits());
    let mut x = cx.operand(n, 0);
    if cx.width(x) == 16 {
        x = build!(cx, Vt::F32, (FpExtend x));
    }
    let source @ Vt::Float(float) = cx.vt(x) else { return None };
    let highest = Bits::low(vt.bits(), range - u32::from(signed));
    let lowest = if signed { !highest } else { Bits::zero(vt.bits()) };
    let ((floor, floor_is_exact), (ceiling, ceiling_is_exact)) =
        (round_down(float, -lowest)?, round_down(float, highest)?);
    let floor = cx.constant_bits(source, if signed { floor | Bits::signed_min(source.bits()) } else { floor });
    let ceiling = cx.constant_bits(source, ceiling);
    let convert = if signed { Op::FpToSInt } else { Op::FpToUInt };
    let can_clamp = [Op::FMinNum, Op::FMaxNum].iter().all(|&op| cx.legality().is_legal(op, source));
    let result = if floor_is_exact && ceiling_is_exact && can_clamp {
        build!(cx, vt, (convert (FMinNum:source (FMaxNum x floor) ceiling)))
    } else {
        let converted = build!(cx, vt, (convert x));
        let is_below = cx.compare(x, Cond::Ult, floor);
        let raised = build!(cx, vt, (Select is_below lowest converted));
        let is_above = cx.compare(x, Cond::Ogt, ceiling);
        build!(cx, vt, (Select is_above highest raised))
    };
    if !signed {
        return Some(result);
    }
    let is_nan = cx.compare(x, Cond::Unordered, x);
    Some(build!(cx, vt, (Select is_nan 0 result)))
}

/// `fcopysign` on the bits of two numbers, which may differ in width.
pub fn copy_sign(cx: &mut Context, magnitude: Value, sign: Value) -> Value {
    let (vt, width, from) = (cx.vt(magnitude), cx.width(magnitude), cx.width(sign));
    let bit = build!(cx, cx.vt(sign), (And sign {Bits::signed_min(from)}));
    let bit = if from >= width {
        build!(cx, vt, (Truncate (Srl:{cx.vt(sign)} bit {from - width})))
    } else {
        build!(cx, vt, (Shl (AnyExtend bit) {width - from}))
    };
    build!(cx, vt, (Or (And magnitude {Bits::signed_max(width)}) bit))
}
