//! Floating-point operations in terms of simpler ones.

use crate::bits::Bits;
use crate::build;
use crate::dag::{Cond, Float, Op, Value, Vt};
use crate::machine::Context;

pub fn fraction_bits(vt: Vt) -> Option<u32> {
    match vt {
        Vt::Float(Float::Brain) => Some(7),
        Vt::Float(Float::Half) => Some(10),
        Vt::F32 => Some(23),
        Vt::F64 => Some(52),
        Vt::Float(Float::Quad) => Some(112),
        _ => None,
    }
}

/// `is_fpclass` on the bits of a number. Each class is a range of bit patterns, and neighbouring ranges merge.
pub fn test_class(cx: &mut Context, float: Vt, x: Value, classes: Bits) -> Option<Value> {
    let (vt, width, fraction) = (cx.vt(x), float.bits(), fraction_bits(float)?);
    let (one, sign, infinity) = (Bits::new(width, 1), Bits::signed_min(width), Bits::range(width, fraction, width - 1));
    let starts =
        [Bits::zero(width), one, one << fraction, infinity, infinity + one, infinity | one << (fraction - 1), sign];
    let wanted = |bits: [u32; 6]| bits.map(|bit| classes.bit(bit));
    let (positive, negative) = (wanted([6, 7, 8, 9, 0, 1]), wanted([5, 4, 3, 2, 0, 1]));
    let (x, signs) = match positive == negative {
        true => (build!(cx, vt, (And x {!sign})), &[(positive, Bits::zero(width))][..]),
        false => (x, &[(positive, Bits::zero(width)), (negative, sign)][..]),
    };
    let mut holds = cx.constant(Vt::I1, 0);
    for &(wanted, sign) in signs {
        for run in [0, 1, 2, 3, 4, 5].chunk_by(|&a, &b| wanted[a] == wanted[b]).filter(|run| wanted[run[0]]) {
            let (start, end) = (starts[run[0]], starts[run[run.len() - 1] + 1]);
            holds = build!(cx, Vt::I1, (Or holds (SetCc (Sub:vt x {start | sign}) {end - start} {Cond::Ult})));
        }
    }
    Some(holds)
}

/// The bits of the largest number of a type that does not exceed `magnitude`, and whether they are equal.
fn round_down(vt: Vt, magnitude: Bits) -> Option<(Bits, bool)> {
    let (width, fraction) = (vt.bits(), fraction_bits(vt)?);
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
    let source = cx.vt(x);
    let highest = Bits::low(vt.bits(), range - u32::from(signed));
    let lowest = if signed { !highest } else { Bits::zero(vt.bits()) };
    let ((floor, floor_is_exact), (ceiling, ceiling_is_exact)) =
        (round_down(source, -lowest)?, round_down(source, highest)?);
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
