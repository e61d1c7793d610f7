//! Demanded bits through extensions and truncations.

use super::{Outcome, Visit};
use crate::bits::Bits;
use crate::build;
use crate::dag::{Flags, Op};
use crate::machine::{Context, KnownBits};

const UNUSED_TOP: &str = "the bits that it fills in are not used";
const NON_NEGATIVE: &str = "the sign bit is zero, so it fills in zeros";

impl Visit {
    pub(super) fn extend(self, cx: &mut Context) -> Outcome {
        let (op, vt, x) = (cx.op(self.value), cx.vt(self.value), cx.operand(self.value, 0));
        let narrow = cx.width(x);
        if op != Op::AnyExtend && self.demanded.active_bits() <= narrow && cx.may_use(Op::AnyExtend, vt) {
            return self.becomes(build!(cx, vt, (AnyExtend x)), UNUSED_TOP);
        }
        let needed = self.demanded.resize(narrow) | Bits::high(narrow, (op == Op::SignExtend).into());
        let known = self.promised_operand(cx, 0, needed)?;
        if op == Op::SignExtend && known.is_non_negative() && cx.may_use(Op::ZeroExtend, vt) {
            return self.becomes(build!(cx, vt, (ZeroExtend[Flags::NNEG] x)), NON_NEGATIVE);
        }
        self.bypass_operands(cx, 1, needed)?;
        Ok(match op {
            Op::ZeroExtend => known.zero_extend(vt.bits()),
            Op::SignExtend => known.sign_extend(vt.bits()),
            _ => known.resize(vt.bits()),
        })
    }

    pub(super) fn extend_in_register(self, cx: &mut Context) -> Outcome {
        let (vt, x, bits) = (cx.vt(self.value), cx.operand(self.value, 0), cx.inner_type(self.value).bits());
        let width = vt.bits();
        if self.demanded.is_signed_min() && cx.sign_bits_at(x, self.depth + 1) <= width - bits {
            return self
                .becomes(build!(cx, vt, (Shl x {width - bits})), "only the sign bit is used, and a shift gives it");
        }
        if self.demanded.active_bits() <= bits {
            return self.becomes(x, UNUSED_TOP);
        }
        let known = self.operand(cx, 0, (self.demanded & Bits::low(width, bits)) | Bits::single(width, bits - 1))?;
        if known.zero.bit(bits - 1) {
            return self.becomes(cx.zero_extend_in_reg(x, bits), NON_NEGATIVE);
        }
        Ok(known.resize(bits).sign_extend(width))
    }

    pub(super) fn truncate(self, cx: &mut Context) -> Outcome {
        let (vt, x) = (cx.vt(self.value), cx.operand(self.value, 0));
        let (width, needed) = (vt.bits(), self.demanded.resize(cx.width(x)));
        let known = self.promised_operand(cx, 0, needed)?.resize(width);
        self.bypass_operands(cx, 1, needed)?;
        let is_private_shift = cx.op(x) == Op::Srl && cx.use_count(x) == 1 && cx.may_choose(Op::Srl, vt);
        if let Some(amount) = cx.shift_amount(x).filter(|&amount| is_private_shift && amount < width) {
            let shifted_in = (!Bits::low(needed.width(), width) >> amount).resize(width);
            if !shifted_in.intersects(self.demanded) {
                let new = build!(cx, vt, (Srl (Truncate {cx.operand(x, 0)}) amount));
                return self.becomes(new, "no bit that is shifted in is used, so the truncation can come first");
            }
        }
        Ok(known)
    }

    pub(super) fn pair(self, cx: &mut Context) -> Outcome {
        let half = cx.width(self.value) / 2;
        let low = self.operand(cx, 0, self.demanded.resize(half))?;
        let high = self.operand(cx, 1, self.demanded.extract(half, half))?;
        Ok(KnownBits { zero: high.zero.concat(low.zero), one: high.one.concat(low.one) })
    }

    /// The asserted bits must stay zero, so they count as used.
    pub(super) fn assertion(self, cx: &mut Context) -> Outcome {
        let (width, bits) = (cx.width(self.value), cx.inner_type(self.value).bits());
        Ok(self.operand(cx, 0, self.demanded | !Bits::low(width, bits))?.resize(bits).zero_extend(width))
    }
}
