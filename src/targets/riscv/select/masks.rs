//! A shift next to a mask. Two shifts usually do both, with no constant to build.

use super::super::constants::{build_constant, fits};
use super::super::instructions::*;
use crate::bits::Bits;
use crate::dag::{Op, Value};
use crate::machine::Context;
use crate::{build, rules};

rules! { pub static RULES;
    "Select" {
        "select-shl-of-mask" "(shl (and! x #mask) #by)"
        "One shift drops the bits that the mask clears, and a second puts the rest in place."
        => |cx, vt, width, x, mask: Bits, by: u32| {
            let (above, below) = Some(margins(mask)).filter(|_| mask.is_shifted_mask())?;
            if by <= 32 && below > 0 && above == 32 {
                return Some(build!(cx, vt, (SLLI (SRLIW x below) {below + by})));
            }
            (below == 0 && above > by && width - above > 11 && above != 32)
                .then(|| build!(cx, vt, (SRLI (SLLI x above) {above - by})))
        };
        "select-srl-of-mask" "(srl and@(and x #mask) #by)"
        "Shifts alone can drop the bits that the mask clears, so no mask is built."
        => |cx, vt, width, and, x, mask: Bits, by: u32| {
            let (above, below) = margins(mask);
            if mask.is_shifted_mask() && cx.has_one_use(and) && above == 32 && below > by {
                return Some(build!(cx, vt, (SLLI (SRLIW x below) {below - by})));
            }
            ((mask | Bits::low(width, by)).is_mask() && by + above < width).then_some(())?;
            if width - above == 32 {
                return Some(build!(cx, vt, ({if width == 64 { SRLIW } else { SRLI }} x by)));
            }
            cx.has_one_use(and).then(|| build!(cx, vt, (SRLI (SLLI x above) {above + by})))
        };
        "select-mask-of-srl" "(and shift@(srl x #by) #mask)" "Shifts alone can cut out this field, so no mask is built."
        => |cx, shift, x, by: u32, mask: Bits| field_of_srl(cx, shift, x, by, mask);
        "select-mask-of-shl" "(and shift@(shl x #by) #mask)"
        "One shift drops the bits that the mask clears, and a second puts the rest in place."
        => |cx, vt, width, shift, x, by: u32, mask: Bits| {
            let kept = mask & !Bits::low(width, by);
            (kept.is_shifted_mask() && !is_tiny(mask) && is_worth_two_shifts(cx, shift, kept)).then_some(())?;
            match margins(kept) {
                (above, below) if below == by => Some(build!(cx, vt, (SRLI (SLLI x {by + above}) above))),
                (0, below) => Some(build!(cx, vt, (SLLI (SRLI x {below - by}) below))),
                (above, below) if above + by == 32 && width == 64 => {
                    Some(build!(cx, vt, (SLLI (SRLIW x {below - by}) below)))
                }
                _ => None,
            }
        };
        "select-mask-of-sra" "(and (sra! x #by) #mask)"
        "The sra stops short, and a logical shift brings in the zeros that the mask asks for."
        => |cx, vt, x, by: u32, mask: Bits| {
            let (above, below) = margins(mask);
            let is_sraiw = by > 32 && mask.fits_signed(12) && cx.op(x) == Op::Shl && cx.is_int(cx.operand(x, 1), 32);
            (mask.is_shifted_mask() && !is_sraiw && by > above && above > 0).then_some(())?;
            let field = build!(cx, vt, (SRLI (SRAI x {by - above}) {above + below}));
            Some(if below == 0 { field } else { build!(cx, vt, (SLLI field below)) })
        };
        "select-product-of-mask" "(mul and@(and x #mask) one:#factor)"
        "The field and the constant are both shifted up, so that the high half of their product is the answer."
        => |cx, vt, and, x, mask: Bits, factor: Bits| {
            let keeps_andi = mask.low_u64() < 2048 && (factor.fits_signed(12) || !cx.has_one_use(and));
            (mask.is_mask() && !keeps_andi && mask.active_bits() <= factor.leading_zeros()).then_some(())?;
            let factor = build_constant(cx, (factor << mask.active_bits()).low_i64());
            Some(build!(cx, vt, (MULHU (SLLI x {mask.leading_zeros()}) factor)))
        };
    }
    "tryShrinkShlLogicImm" {
        "select-logic-before-shl" "(and|or|xor one:inner #constant)"
        "The constant fits an immediate once it is shifted right, so the {0} is done before the shift."
        => |cx, op, inner, constant: Bits| logic_before_shift(cx, op, inner, constant);
    }
}

/// The numbers of zeros above and below a mask's ones.
fn margins(mask: Bits) -> (u32, u32) {
    (mask.leading_zeros(), mask.trailing_zeros())
}

/// Such a mask would fit a compressed `andi`.
fn is_tiny(mask: Bits) -> bool {
    mask.fits_signed(6)
}

/// Not if the shift is needed anyway, except that a 32-bit mask would take two shifts by itself.
fn is_worth_two_shifts(cx: &Context, shift: Value, kept: Bits) -> bool {
    cx.has_one_use(shift) || kept.low_u64() == 0xffff_ffff
}

fn field_of_srl(cx: &mut Context, shift: Value, x: Value, by: u32, mask: Bits) -> Option<Value> {
    let (vt, width) = (cx.vt(x), cx.width(x));
    let kept = Some(mask & Bits::low(width, width - by)).filter(|kept| kept.is_shifted_mask())?;
    let (above, below) = margins(kept);
    if below == 0 && above == by + 32 {
        return Some(build!(cx, vt, (SRLIW x by)));
    }
    if let Some([word]) = cx.operands_of(Op::SignExtendInReg, x)
        && (below, above) == (0, by + 1)
        && by >= 32
        && cx.has_one_use(shift)
    {
        return Some(build!(cx, vt, (SRLIW (SRAIW word 31) {above - 32})));
    }
    is_worth_two_shifts(cx, shift, kept).then_some(())?;
    match cx.operands_of(Op::And, x) {
        _ if below == 0 && by < above => Some(build!(cx, vt, (SRLI (SLLI x {above - by}) above))),
        _ if is_tiny(mask) => None,
        Some([word, ones]) if above == by && width == 64 && cx.is_int(ones, 0xffff_ffff) && by + below < 32 => {
            Some(build!(cx, vt, (SLLI (SRLIW word {by + below}) below)))
        }
        _ if above == by => Some(build!(cx, vt, (SLLI (SRLI x {by + below}) below))),
        _ if above == by + 32 => Some(build!(cx, vt, (SLLI (SRLIW x {by + below}) below))),
        _ => None,
    }
}

fn logic_before_shift(cx: &mut Context, op: Op, inner: Value, constant: Bits) -> Option<Value> {
    let value = Some(constant.low_i64()).filter(|&value| !fits(value, 12))?;
    let is_word = fits(value, 32) && cx.op(inner) == Op::SignExtendInReg;
    let shift = if is_word { cx.operand(inner, 0) } else { inner };
    let ([x], by) = (cx.operands_of(Op::Shl, shift)?, cx.shift_amount(shift)?);
    let loses_bits = op != Op::And && constant.trailing_zeros() < by;
    (cx.has_one_use(shift) && !loses_bits && fits(value >> by, 12) && !(is_word && by >= 32)).then_some(())?;
    let logic = match op {
        Op::And => ANDI,
        Op::Or => ORI,
        _ => XORI,
    };
    Some(build!(cx, cx.vt(x), ({if is_word { SLLIW } else { SLLI }} (logic x {value >> by}) by)))
}
