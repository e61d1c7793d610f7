//! Demanded bits through `and`, `or` and `xor`.

use super::bypass::deciding_operand;
use super::{Outcome, Visit};
use crate::bits::Bits;
use crate::build;
use crate::dag::Op;
use crate::machine::{Context, KnownBits};

const NO_EFFECT: &str = "it changes none of the bits that are used";

impl Visit {
    pub(super) fn and(self, cx: &mut Context) -> Outcome {
        let (vt, demanded, [left, right]) = (cx.vt(self.value), self.demanded, cx.operands(self.value));
        if let Some(mask) = cx.any_int(right) {
            let known = cx.known_bits_at(left, self.depth);
            if known.zero & demanded == !mask & demanded {
                return self.becomes(left, NO_EFFECT);
            }
            self.shrink_constant(cx, known.max() & demanded)?;
            if let Some(inner) = cx.complemented(left).filter(|_| cx.has_one_use(left) && known.one == !mask) {
                return self.becomes(build!(cx, vt, (Xor inner right)), "it only undoes part of a complement");
            }
        }
        let right = self.operand(cx, 1, demanded)?;
        let left = self.operand(cx, 0, right.max() & demanded)?;
        self.drop_idle_operand(cx, left, right)?;
        if demanded.is_subset_of(left.zero | right.zero) {
            return self.becomes(cx.constant(vt, 0), "every bit that is used is zero");
        }
        self.shrink_constant(cx, left.max() & demanded)?;
        self.finish_logic(cx, left, right)
    }

    pub(super) fn or(self, cx: &mut Context) -> Outcome {
        let right = self.promised_operand(cx, 1, self.demanded)?;
        let left = self.promised_operand(cx, 0, !right.one & self.demanded)?;
        self.drop_idle_operand(cx, left, right)?;
        self.shrink_constant(cx, self.demanded)?;
        self.finish_logic(cx, left, right)
    }

    pub(super) fn xor(self, cx: &mut Context) -> Outcome {
        let (vt, demanded, [x, y]) = (cx.vt(self.value), self.demanded, cx.operands(self.value));
        let right = self.operand(cx, 1, demanded)?;
        let left = self.operand(cx, 0, demanded)?;
        self.drop_idle_operand(cx, left, right)?;
        if demanded.is_subset_of(left.zero | right.zero) {
            return self.becomes(build!(cx, vt, (Or x y)), "its operands share no bit that is used, as in an or");
        }
        let constant = cx.any_int(y);
        if let Some(flipped) = constant {
            if flipped == left.one {
                return self
                    .becomes(build!(cx, vt, (And x {!flipped & demanded})), "it only clears bits known to be set");
            }
            if !flipped.is_ones() && demanded.is_subset_of(flipped) {
                return self.becomes(cx.not(x), "it flips every bit that is used, as a complement does");
            }
            let shift = cx.op(x);
            if matches!(shift, Op::Shl | Op::Srl) && cx.use_count(x) == 1 && cx.shift_amount(x).is_some() {
                let [inner, amount] = cx.operands(x);
                let moved = cx.int(amount).and_then(|amount| shift.evaluate_ints(Bits::ones(vt.bits()), amount));
                if moved.is_some_and(|moved| moved & demanded == flipped & demanded) {
                    let new = build!(cx, vt, (shift (Xor inner {-1}) amount));
                    return self.becomes(new, "it complements a shifted value, which can be done before the shift");
                }
            }
        }
        if !constant.is_some_and(Bits::is_ones) {
            self.shrink_constant(cx, demanded)?;
        }
        self.finish_logic(cx, left, right)
    }

    fn drop_idle_operand(self, cx: &Context, left: KnownBits, right: KnownBits) -> Outcome<()> {
        match deciding_operand(cx.op(self.value), left, right, self.demanded) {
            Some(index) => self.becomes(cx.operand(self.value, index), NO_EFFECT),
            None => Ok(()),
        }
    }

    fn finish_logic(self, cx: &mut Context, left: KnownBits, right: KnownBits) -> Outcome {
        self.shrink_operation(cx)?;
        if !self.demanded.is_ones() {
            self.bypass_operands(cx, 2, self.demanded)?;
        }
        Ok(left.logic(cx.op(self.value), right))
    }

    /// LLVM's `ShrinkDemandedConstant`.
    fn shrink_constant(self, cx: &mut Context, demanded: Bits) -> Outcome<()> {
        let (op, [x, constant]) = (cx.op(self.value), cx.operands(self.value));
        let Some(old) = cx.int(constant).filter(|_| !demanded.is_zero()) else { return Ok(()) };
        let is_complement = op == Op::Xor && demanded.is_subset_of(old);
        let (new, reason) = match (cx.target.combining.shrink_demanded_constant)(cx, self.value, demanded) {
            Some(cheap) => (cheap, "a constant that is cheaper on this target has the same effect"),
            None => (if is_complement { old } else { old & demanded }, "some bits of its constant do not matter"),
        };
        if new == old {
            return Ok(());
        }
        let flags = if new.is_subset_of(old) { cx.flags(self.value) } else { Default::default() };
        self.becomes(build!(cx, cx.vt(x), (op[flags] x new)), reason)
    }
}
