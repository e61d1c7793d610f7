//! Finding the scaled index of an address. Where a mask or an extension hides the shift, the DAG is rewritten.

use super::address::Address;
use crate::bits::Bits;
use crate::build;
use crate::dag::{Flags, Op, Value};
use crate::machine::{Context, MAX_DEPTH};
use crate::trace::RuleInfo;

static EXPOSE_SCALE: RuleInfo = RuleInfo::new(
    "x86-expose-scale",
    "matchAddressRecursively",
    "An address can multiply its index by 2, 4 or 8. {0} is rewritten to end in such a shift, which is then free.",
);
static EXPOSE_OFFSET: RuleInfo = RuleInfo::new(
    "x86-expose-offset",
    "matchIndexRecursively",
    "The narrow addition under {0} cannot wrap, so it moves outside the extension, where an address can absorb it.",
);

fn rewrite(cx: &mut Context, rule: &'static RuleInfo, old: Value, new: Value) {
    cx.dag.replace_value(old, new);
    cx.recorder.forget();
    cx.light(old);
    cx.mention(old);
    cx.commit(rule, old);
}

fn scale_amount(cx: &Context, shift: Value) -> Option<u32> {
    cx.shift_amount(shift).filter(|amount| cx.op(shift) == Op::Shl && (1..=3).contains(amount))
}

impl Address {
    /// The address with a value as its index, if a scale or an offset can be taken out of that.
    pub(super) fn with_scaled(self, cx: &mut Context, value: Value, depth: u32) -> Option<Self> {
        if let Some(shift) = scale_amount(cx, value) {
            return Some(self.scaled(shift).with_index(cx, cx.operand(value, 0), depth + 1));
        }
        let is_extension = cx.op(value) == Op::ZeroExtend;
        let source = if is_extension { cx.operand(value, 0) } else { value };
        if is_extension && matches!(cx.op(source), Op::Add | Op::Or) {
            return Some(self.with_index(cx, value, depth + 1)).filter(|address| address.index != Some(value));
        }
        let mask =
            cx.int_operand(source, 1).filter(|_| cx.op(source) == Op::And && (!is_extension || cx.has_one_use(source)));
        let shifted = if mask.is_some() { cx.operand(source, 0) } else { source };
        let (index, shift) = match cx.op(shifted) {
            Op::Srl => under_right_shift(cx, shifted, mask?)?,
            _ if is_extension => extended_left_shift(cx, value, shifted, mask)?,
            _ => masked_left_shift(cx, value, shifted, mask?)?,
        };
        let (vt, goes_on) = (cx.vt(value), is_extension && cx.op(shifted) == Op::Shl);
        let index = cx.resize(Op::ZeroExtend, vt, index);
        let scaled = build!(cx, vt, (Shl index shift));
        rewrite(cx, &EXPOSE_SCALE, value, scaled);
        Some(self.scaled(shift).with_index(cx, index, if goes_on { depth + 1 } else { MAX_DEPTH }))
    }

    /// LLVM's `matchIndexRecursively`.
    fn with_index(self, cx: &mut Context, index: Value, depth: u32) -> Self {
        let taken_apart = match cx.op(index) {
            _ if depth >= MAX_DEPTH => None,
            Op::Add if cx.operand(index, 0) == cx.operand(index, 1) && self.shift < 3 => {
                Some(self.scaled(self.shift + 1).with_index(cx, cx.operand(index, 0), depth + 1))
            }
            Op::SignExtend | Op::ZeroExtend => self.with_extended_sum(cx, index),
            _ => cx.base_and_offset(index).and_then(|(inner, offset)| {
                Some(self.displaced(cx, offset.checked_mul(1 << self.shift)?)?.with_index(cx, inner, depth + 1))
            }),
        };
        taken_apart.unwrap_or(self.indexed(index))
    }

    fn with_extended_sum(self, cx: &mut Context, extension: Value) -> Option<Self> {
        let (op, vt, sum) = (cx.op(extension), cx.vt(extension), cx.operand(extension, 0));
        let never_wraps = match (cx.op(sum), op) {
            (Op::Add, Op::SignExtend) => cx.has_flag(sum, Flags::NSW),
            (Op::Add, _) => cx.has_flag(sum, Flags::NUW),
            (inner, _) => inner == Op::Or && op == Op::ZeroExtend && cx.is_add_like(sum),
        };
        let constant =
            cx.int_operand(sum, 1).filter(|_| never_wraps && cx.has_one_use(extension) && cx.has_one_use(sum))?;
        let constant = if op == Op::SignExtend { constant.resize_signed(64) } else { constant.resize(64) };
        let mut address = self.displaced(cx, constant.low_i64().checked_mul(1 << self.shift)?)?;
        let x = cx.operand(sum, 0);
        let amount = scale_amount(cx, x)
            .filter(|&amount| op == Op::ZeroExtend && self.shift + amount <= 3 && loses_nothing(cx, x));
        let index = cx.node(op, vt, &[if amount.is_some() { cx.operand(x, 0) } else { x }]);
        (address.index, address.shift) = (Some(index), self.shift + amount.unwrap_or(0));
        let wide = build!(cx, vt, ({cx.op(sum)} (Shl index {amount.unwrap_or(0)}) constant));
        rewrite(cx, &EXPOSE_OFFSET, extension, wide);
        Some(address)
    }
}

/// Whether a left shift pushes out only zeros.
fn loses_nothing(cx: &Context, shift: Value) -> bool {
    let lost = Bits::high(cx.width(shift), cx.shift_amount(shift).unwrap_or(0));
    cx.has_flag(shift, Flags::NUW) || cx.are_zero(cx.operand(shift, 0), lost)
}

fn extended_left_shift(cx: &mut Context, extension: Value, shift: Value, mask: Option<Bits>) -> Option<(Value, u32)> {
    let amount = scale_amount(cx, shift).filter(|_| cx.has_one_use(shift) && cx.has_one_use(extension))?;
    let (x, vt) = (cx.operand(shift, 0), cx.vt(shift));
    let kept = mask.unwrap_or(Bits::ones(vt.bits()));
    (cx.has_flag(shift, Flags::NUW) || cx.are_zero(x, Bits::high(vt.bits(), amount) & kept)).then_some(())?;
    Some((mask.map_or(x, |mask| build!(cx, vt, (And x {mask >> amount}))), amount))
}

/// LLVM's `foldMaskedShiftToScaledMask`: (x << n) & m is (x & (m >> n)) << n.
fn masked_left_shift(cx: &mut Context, and: Value, mut shift: Value, mask: Bits) -> Option<(Value, u32)> {
    if let Some([narrow]) = cx
        .operands_of(Op::AnyExtend, shift)
        .filter(|&[narrow]| cx.has_one_use(shift) && cx.width(narrow) == 32 && mask.fits_unsigned(32))
    {
        shift = narrow;
    }
    let amount = scale_amount(cx, shift).filter(|_| cx.has_one_use(and) && cx.has_one_use(shift))?;
    Some((build!(cx, cx.vt(and), (And (AnyExtend {cx.operand(shift, 0)}) {mask.ashr(amount)})), amount))
}

/// LLVM's `foldMaskAndShiftToExtract` and `foldMaskAndShiftToScale`: a mask that clears the low bits of a right shift
/// is a longer right shift, and a left shift back.
fn under_right_shift(cx: &mut Context, shift: Value, mask: Bits) -> Option<(Value, u32)> {
    let (vt, x, amount) =
        (cx.vt(shift), cx.operand(shift, 0), cx.shift_amount(shift).filter(|_| cx.has_one_use(shift))?);
    let scale = Some(mask.trailing_zeros()).filter(|scale| (1..=3).contains(scale) && mask.is_shifted_mask())?;
    if amount + scale == 8 && mask.count_ones() == 8 {
        return Some((build!(cx, vt, (And (Srl x 8) 255)), scale));
    }
    let cleared_above = mask.leading_zeros().checked_sub(amount).filter(|_| amount + scale < vt.bits())?;
    let source = cx.operands_of(Op::AnyExtend, x).map_or(x, |[narrow]| narrow);
    let must_be_zero = Bits::high(cx.width(source), cleared_above.saturating_sub(vt.bits() - cx.width(source)));
    cx.are_zero(source, must_be_zero).then(|| (build!(cx, vt, (Srl (ZeroExtend source) {amount + scale})), scale))
}
