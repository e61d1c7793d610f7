//! Demanded bits through shifts, rotates and byte swaps.

use super::bypass::shifts_only_sign_bits;
use super::{Outcome, Visit};
use crate::bits::Bits;
use crate::build;
use crate::dag::{Flags, Op, Value, Vt};
use crate::machine::{Action, Context, KnownBits};

const ONE_SHIFT: &str = "the bits that two shifts would clear are not used, so one shift will do";
const SIGN_BITS: &str = "only copies of the sign bit are used, and they are there before the shift";

/// Shifts left by a positive distance, and right by a negative one.
fn shift_by(cx: &mut Context, value: Value, left: i64) -> Value {
    let op = if left < 0 { Op::Srl } else { Op::Shl };
    build!(cx, cx.vt(value), (op value {left.abs()}))
}

/// The operand and amount of a shift by a constant.
fn constant_shift(cx: &Context, op: Op, value: Value) -> Option<(Value, u32)> {
    let [inner] = cx.operands_of(op, value)?;
    Some((inner, cx.shift_amount(value)?))
}

impl Visit {
    pub(super) fn shift_left(self, cx: &mut Context) -> Outcome {
        let (x, demanded, width) = (cx.operand(self.value, 0), self.demanded, cx.width(self.value));
        let mut known = KnownBits::unknown(width);
        if let Some(amount) = cx.shift_amount(self.value) {
            if let Some((inner, right)) = constant_shift(cx, Op::Srl, x).filter(|_| demanded.trailing_zeros() >= amount)
            {
                return self.becomes(shift_by(cx, inner, i64::from(amount) - i64::from(right)), ONE_SHIFT);
            }
            self.shift_under_extension(cx, amount)?;
            known = self.promised_operand(cx, 0, demanded >> amount)?.shift_by(Op::Shl, amount);
            self.bypass_operands(cx, 1, demanded >> amount)?;
            self.narrow_shift(cx, amount, known)?;
        } else if demanded.leading_zeros() > 0 {
            self.promised_operand(cx, 0, Bits::low(width, demanded.active_bits()))?;
        }
        if shifts_only_sign_bits(cx, self.value, demanded, self.depth) { self.becomes(x, SIGN_BITS) } else { Ok(known) }
    }

    /// A shift by a constant is done in half the width if the upper half is unused or zero. `known` is what is known of
    /// the result of a left shift, or of the operand of a right one.
    fn narrow_shift(self, cx: &mut Context, amount: u32, known: KnownBits) -> Outcome<()> {
        let (op, vt, x) = (cx.op(self.value), cx.vt(self.value), cx.operand(self.value, 0));
        let is_worth_it = |&half: &Vt| {
            amount < half.bits() && cx.is_desirable(op, half) && (cx.target.combining.is_narrowing_profitable)(vt, half)
        };
        let Some(half) = self.free_half(cx).filter(is_worth_it) else { return Ok(()) };
        let needed = if op == Op::Shl { self.demanded } else { self.needed_by_right_shift(cx, amount) };
        let (extension, flags) = match (op, needed.active_bits() <= half.bits()) {
            (Op::Shl, true) if cx.has_one_use(self.value) => (Op::AnyExtend, Flags::NONE),
            (Op::Srl, true) => (Op::ZeroExtend, Flags::NONE),
            _ if known.leading_zeros() < half.bits() => return Ok(()),
            (Op::Shl, _) => {
                (Op::ZeroExtend, if known.leading_zeros() > half.bits() { Flags::NO_WRAP } else { Flags::NUW })
            }
            _ => (Op::ZeroExtend, Flags::NONE),
        };
        let flags = if op == Op::Shl && cx.known_bits_at(x, self.depth + 1).leading_zeros() < half.bits() + amount {
            Flags::NONE
        } else {
            flags
        };
        let new = build!(cx, vt, (extension (op[flags]:half (Truncate x) amount)));
        self.becomes(new, "its upper half is unused or zero, so the shift can be narrow")
    }

    fn shift_under_extension(self, cx: &mut Context, amount: u32) -> Outcome<()> {
        let (extended, vt, used) = (cx.operand(self.value, 0), cx.vt(self.value), self.demanded.active_bits());
        let Some([inner]) = cx.operands_of(Op::AnyExtend, extended) else { return Ok(()) };
        let narrow = cx.vt(inner);
        if amount < narrow.bits() && used <= narrow.bits() && cx.is_desirable(Op::Shl, narrow) {
            let new = build!(cx, vt, (AnyExtend (Shl:narrow inner amount)));
            return self.becomes(new, "the bits that are used fit the type before the extension");
        }
        let is_private = cx.has_one_use(extended) && cx.has_one_use(inner) && self.demanded.trailing_zeros() >= amount;
        match constant_shift(cx, Op::Srl, inner) {
            Some((source, right)) if is_private && right < amount && used <= narrow.bits() - right + amount => {
                self.becomes(build!(cx, vt, (Shl (AnyExtend source) {amount - right})), ONE_SHIFT)
            }
            _ => Ok(()),
        }
    }

    /// The operand's bits that a right shift needs. An exact shift also promises that the lost bits are zero.
    fn needed_by_right_shift(self, cx: &Context, amount: u32) -> Bits {
        let promised = if cx.has_flag(self.value, Flags::EXACT) { amount } else { 0 };
        (self.demanded << amount) | Bits::low(self.demanded.width(), promised)
    }

    pub(super) fn shift_right(self, cx: &mut Context) -> Outcome {
        let (x, vt) = (cx.operand(self.value, 0), cx.vt(self.value));
        let known = if let Some(amount) = cx.shift_amount(self.value) {
            let ignores_top = self.demanded.leading_zeros() >= amount;
            if let Some((inner, left)) = constant_shift(cx, Op::Shl, x).filter(|_| ignores_top) {
                return self.becomes(shift_by(cx, inner, i64::from(left) - i64::from(amount)), ONE_SHIFT);
            }
            if let Some((inner, first)) = constant_shift(cx, Op::Sra, x).filter(|_| ignores_top && cx.has_one_use(x)) {
                return self.becomes(build!(cx, vt, (Sra inner {(first + amount).min(vt.bits() - 1)})), ONE_SHIFT);
            }
            let needed = self.needed_by_right_shift(cx, amount);
            if self.free_half(cx).is_some() {
                self.narrow_shift(cx, amount, cx.known_bits(x))?;
            }
            let known = self.operand(cx, 0, needed)?.shift_by(Op::Srl, amount);
            self.bypass_operands(cx, 1, needed)?;
            known
        } else {
            cx.known_bits_at(self.value, self.depth)
        };
        if shifts_only_sign_bits(cx, self.value, self.demanded, self.depth) {
            return self.becomes(x, SIGN_BITS);
        }
        self.average(cx).map(|()| known)
    }

    pub(super) fn shift_right_signed(self, cx: &mut Context) -> Outcome {
        const LOGICAL: &str = "the bits shifted in are zero or unused, so a logical shift will do";
        let (vt, demanded, [x, by]) = (cx.vt(self.value), self.demanded, cx.operands(self.value));
        let width = vt.bits();
        if cx.sign_bits_at(x, self.depth + 1) >= width - demanded.trailing_zeros() {
            return self.becomes(x, SIGN_BITS);
        }
        if demanded.is_one() {
            return self.becomes(build!(cx, vt, (Srl x by)), LOGICAL);
        }
        let Some(amount) = cx.shift_amount(self.value) else { return Ok(KnownBits::unknown(width)) };
        if let Some((inner, _)) = constant_shift(cx, Op::Shl, x).filter(|&(_, left)| left == amount) {
            let narrow = Vt::Int(width - amount);
            if !cx.operations_are_legal() || cx.legality().action(Op::SignExtendInReg, narrow) == Action::Legal {
                let new = build!(cx, vt, (SignExtendInReg inner narrow));
                return self.becomes(new, "shifting left and back again is a sign extension");
            }
            if cx.sign_bits(inner) > amount {
                return self.becomes(inner, "it sign-extends a value that is extended already");
            }
        }
        let uses_sign = demanded.leading_zeros() < amount;
        let needed = self.needed_by_right_shift(cx, amount) | Bits::high(width, uses_sign.into());
        let known = self.operand(cx, 0, needed)?;
        if known.is_non_negative() || !uses_sign {
            return self.becomes(build!(cx, vt, (Srl[cx.flags(self.value) & Flags::EXACT] x by)), LOGICAL);
        }
        if let Some(bit) = demanded.exact_log2() {
            return self.becomes(build!(cx, vt, (Srl x {width - 1 - bit})), "only one copy of the sign bit is used");
        }
        self.bypass_operands(cx, 1, needed)?;
        self.average(cx).map(|()| known.shift_by(Op::Sra, amount))
    }

    pub(super) fn rotate(self, cx: &mut Context) -> Outcome {
        let (op, vt, demanded) = (cx.op(self.value), cx.vt(self.value), self.demanded);
        let (width, last) = (vt.bits(), cx[self.value].operands.len() - 1);
        let mut known = KnownBits::unknown(width);
        if let Some(amount) = cx.int_operand(self.value, last).map(Bits::amount).filter(|by| (1..width).contains(by)) {
            let left = if matches!(op, Op::Rotl | Op::Fshl) { amount } else { width - amount };
            let x = cx.operand(self.value, 0);
            if last == 2 {
                let high = self.operand(cx, 0, demanded >> left)?.shift_by(Op::Shl, left);
                return Ok(high
                    .logic(Op::Or, self.operand(cx, 1, demanded << (width - left))?.shift_by(Op::Srl, width - left)));
            }
            known = self.operand(cx, 0, demanded.rotate_right(left))?.map(|bits| bits.rotate_left(left));
            const HALF: &str = "the bits that wrap around are not used, so a shift will do";
            if demanded.trailing_zeros() >= left && cx.may_use(Op::Shl, vt) {
                return self.becomes(build!(cx, vt, (Shl x left)), HALF);
            } else if demanded.active_bits() <= left && cx.may_use(Op::Srl, vt) {
                return self.becomes(build!(cx, vt, (Srl x {width - left})), HALF);
            }
        }
        if width.is_power_of_two() {
            self.operand(cx, last, Bits::low(cx.width(cx.operand(self.value, last)), width.trailing_zeros()))?;
        }
        Ok(known)
    }

    pub(super) fn swap_bytes(self, cx: &mut Context) -> Outcome {
        let (above, below) = (self.demanded.leading_zeros() & !7, self.demanded.trailing_zeros() & !7);
        if cx.width(self.value) - above - below == 8 {
            let moved = shift_by(cx, cx.operand(self.value, 0), i64::from(below) - i64::from(above));
            return self.becomes(moved, "only one byte is used, and a shift puts it in place");
        }
        Ok(self.operand(cx, 0, self.demanded.swap_bytes())?.map(Bits::swap_bytes))
    }
}
