//! RISC-V's own rules for arithmetic: they favour what fits 12-bit immediates and the 32-bit `W` instructions.

use super::super::nodes::SLLW;
use crate::bits::Bits;
use crate::dag::{Cond, Op, Value, Vt};
use crate::machine::{Context, Level};
use crate::passes::combine::simplify_demanded;
use crate::{build, rules};

rules! { pub static RULES;
    "combineAddOfBooleanXor" {
        "riscv-decrement-flipped-bit" "(add (xor x 1) -1)" "A flipped bit minus 1 is that bit negated."
            => |cx, x| require_bit(cx, x).map(|()| cx.negate(x));
    }
    "transformAddImmMulImm" {
        "riscv-split-addend" "scalar:(add (mul! x factor@#m) #c)"
        "The addend is too large for an instruction, so most of it is added before the multiplication."
            => |cx, vt, width, x, factor, m: Bits, c: Bits| {
            let (m, c) = (m.to_i64()?, c.to_i64()?);
            let is_worthwhile =
                width <= cx.pointer_type().bits() && cx.use_count(factor) == 1 && !(-1..=1).contains(&m);
            cx.require("the addend does not fit an immediate", is_worthwhile && !super::fits_immediate(c))?;
            let split = |before: i64| {
                let (scaled, fits) = (before.checked_mul(m)?, super::fits_immediate);
                (before != 0 && fits(before) && fits(c.wrapping_sub(scaled)) && !fits(scaled))
                    .then(|| (before, c - scaled))
            };
            let (before, after) = [0, 1, -1].into_iter().find_map(|nudge| split(c / m + nudge))?;
            Some(build!(cx, vt, (Add (Mul (Add x before) m) after)))
        };
    }
    "combineSubOfBoolean" {
        "riscv-subtract-equality" "(sub #c (setcc! scalar:a b cc))"
        "Subtracting a bit from c is adding the opposite bit to c - 1, which can be an immediate."
            => |cx, vt, c: Bits, a, b, cc: Cond| {
            cx.require("it tests for equality, and c - 1 fits", cc.is_equality() && (c - 1).fits_signed(12))?;
            Some(build!(cx, vt, (Add (SetCc a b {cc.inverse(true)}) {c - 1})))
        };
        "riscv-subtract-flipped-comparison" "(sub #c (xor compare@(setcc ...) 1))"
        "Subtracting a flipped bit from c is adding the bit to c - 1, which can be an immediate."
            => |cx, vt, c: Bits, compare| {
            cx.require("c - 1 fits an immediate", (c - 1).fits_signed(12))?;
            Some(build!(cx, vt, (Add compare {c - 1})))
        };
    }
    "performSUBCombine" {
        "riscv-negate-sign-test" "(sub 0 (setcc! x 0 setlt))"
        "The negated test for a negative value is its sign, spread out."
            => |cx, vt, width, x| (cx.vt(x) == vt).then(|| build!(cx, vt, (Sra x {width - 1})));
    }
    "combineDeMorganOfBoolean" {
        "riscv-de-morgan" "(and|or (xor! x #a) (xor! y #b))"
        "Both bits are flipped, so by De Morgan's law one flip of the result will do."
            => |cx, op, vt, x, y, a: Bits, b: Bits| {
            // Under an `and`, a flip of the lowest bit may have been widened to a complement.
            let flips = a.is_one() && (b.is_one() || (op == Op::And && b.is_ones()));
            (cx.level == Level::AfterLegalizeDag && flips).then_some(())?;
            require_bit(cx, x).and_then(|()| require_bit(cx, y))?;
            Some(build!(cx, vt, (Xor ({if op == Op::And { Op::Or } else { Op::And }} x y) 1)))
        };
    }
    "performXORCombine" {
        "riscv-flip-constant-comparison" "(xor (setcc! #c y setlt) 1)"
        "Not c < y is y < c + 1, which one slti computes."
            => |cx, vt, y, c: Bits| {
            cx.require("c + 1 fits an immediate", (c + 1).fits_signed(12) && !c.is_signed_max())?;
            Some(build!(cx, vt, (SetCc y {c + 1} {Cond::Lt})))
        };
    }
    "expandMulToAddOrSubOfShl" {
        "riscv-multiply-by-shifts" "legal:(mul x #c)"
        "The constant is a sum or difference of two powers of two, so shifts do it."
            => |cx, vt, x, c: Bits| {
            (cx.types_are_legal() && !cx.function.minimize_size).then_some(())?;
            let factor = c.resize(64);
            let lowest = factor & -factor;
            let (op, high) = (factor - lowest)
                .exact_log2()
                .map(|n| (Op::Add, n))
                .or((factor + lowest).exact_log2().map(|n| (Op::Sub, n)))?;
            (high < vt.bits()).then_some(())?;
            Some(build!(cx, vt, (op (Shl x high) (Shl x {factor.trailing_zeros()}))))
        };
    }
    "performSIGN_EXTEND_INREGCombine" {
        "riscv-shift-word" "(sign_extend_inreg:i64 (shl x variable:amount) i32)"
        "A 32-bit shift with sign extension is one sllw."
            => |cx, vt, x, amount| {
            cx.require(
                "the amount is below 32",
                cx.known_bits(amount).max().active_bits() <= 5 && cx.pointer_type() == vt,
            )?;
            Some(build!(cx, vt, (SLLW x amount)))
        };
    }
    "performSRACombine" {
        "riscv-shift-pair" "legal:(sra (sign_extend_inreg! (shl! x #left) narrow) #right)"
        "Shifting the field to the top and back down extends it too."
            => |cx, vt, width, x, narrow: Vt, left: u32, right: u32| {
            let spare = width - narrow.bits();
            cx.require("both shifts stay within the field", left < narrow.bits() && right < narrow.bits())?;
            Some(build!(cx, vt, (Sra (Shl x {left + spare}) {right + spare})))
        };
        "riscv-extend-word" "legal:(sra:i64 (shl! x 32) #right)"
        "Shifting up by 32 and partly back is a sext.w and a left shift."
            => |cx, vt, x, right: u32| {
            (right <= 32).then(|| build!(cx, vt, (Shl (SignExtendInReg x {Vt::I32}) {32 - right})))
        };
        "riscv-extend-word-sum" "legal:(sra:i64 sum@(add|sub a b) #right)"
        "The constant has no low half, so the sum can be made in 32 bits and then extended."
            => |cx, vt, sum, a, b, right: u32| {
            let (shifted, constant) = if cx.op(sum) == Op::Add { (a, b) } else { (b, a) };
            let [x, _] = cx.operands_of(Op::Shl, shifted).filter(|&[_, by]| cx.is_int(by, 32) && right <= 32)?;
            let high = cx.int(constant).filter(|c| c.trailing_zeros() >= 32)? >> 32;
            let is_alike = |user| cx.op(user) == Op::Sra && cx.int_operand(user, 1).is_some_and(|by| by.amount() <= 32);
            let all_alike = cx.users(sum).all(is_alike);
            cx.require("every user of the sum is such a shift", all_alike)?;
            let narrow =
                if cx.op(sum) == Op::Add { build!(cx, vt, (Add x high)) } else { build!(cx, vt, (Sub high x)) };
            Some(build!(cx, vt, (Shl (SignExtendInReg narrow {Vt::I32}) {32 - right})))
        };
    }
    "PerformDAGCombine" {
        "riscv-word-shift-operands" "(RISCVISD::SLLW|RISCVISD::SRLW|RISCVISD::SRAW x amount)"
        "A word shift reads 32 bits of its value and 5 of its amount, which simplifies {0}: {1}."
            => |cx, n, x, amount| {
            simplify_demanded(cx, x, Bits::low(64, 32)).or_else(|| simplify_demanded(cx, amount, Bits::low(64, 5)))?;
            if cx.is_live(n) {
                cx.queue(n);
            }
            Some(n)
        };
        "riscv-move-there-and-back" "(RISCVISD::FMV_X_ANYEXTW_RV64 (RISCVISD::FMV_W_X_RV64 x))"
        "The bits go to a float register and straight back." => "x";
        "riscv-sign-of-moved-float" "(RISCVISD::FMV_X_ANYEXTW_RV64 change@(fneg|fabs! x))"
        "The bits go to an integer register, where logic can set the sign." => |cx, op, vt, change: Op, x| {
            let sign = !Bits::low(64, 31);
            Some(if change == Op::FNeg {
                build!(cx, vt, (Xor (op x) sign))
            } else {
                build!(cx, vt, (And (op x) {!sign}))
            })
        };
    }
}

pub fn require_bit(cx: &mut Context, value: Value) -> Option<()> {
    cx.require("the value is 0 or 1", cx.known_bits(value).max().active_bits() <= 1)
}
