//! What MIPS tells the combiner: its costs, and its own rules.

use super::nodes::*;
use crate::bits::Bits;
use crate::dag::{Cond, Op, Value, Vt};
use crate::machine::{Combining, Context};
use crate::{build, rules};

pub const COMBINING: Combining = Combining {
    rules: &[RULES],
    is_legal_add_immediate: fits_immediate,
    is_legal_compare_immediate: fits_immediate,
    is_legal_address_offset: |_| true,
    has_bit_test: |bit| bit < 16,
    ..Combining::DEFAULT
};

/// The most shifts and additions that are worth a multiplication.
const MOST_STEPS: usize = 8;

rules! { static RULES;
    "performSELECTCombine" {
        "mips-zero-first" "scalar:(select compare@(setcc int:a b cc) x 0)"
        "A conditional move can take its first choice from the zero register, so the choices change places."
            => |cx, vt, compare, a, b, cc: Cond, x| {
            require_late(cx).filter(|()| !cx.is_int(x, 0))?;
            Some(build!(cx, vt, (Select (SetCc:{cx.vt(compare)} a b {cc.inverse(true)}) 0 x)))
        };
        "mips-select-neighbours" "(select compare@(setcc int:a b cc) #yes #no)"
        "The two constants differ by one, so the comparison's 0 or 1 makes up the difference."
            => |cx, vt, compare, a, b, cc: Cond, yes: Bits, no: Bits| {
            require_late(cx)?;
            cx.require("the constants differ by one", (yes.low_i64() - no.low_i64()).abs() == 1)?;
            Some(match no.slt(yes) {
                true => build!(cx, vt, (Add compare no)),
                false => build!(cx, vt, (Add (SetCc a b {cc.inverse(true)}) yes)),
            })
        };
    }
    "performCMovFPCombine" {
        "mips-zero-first-on-flag" "(MipsISD::CMovFP_T|MipsISD::CMovFP_F x flag zero@0 compared)"
        "A conditional move can take its first choice from the zero register, so the choices change places."
            => |cx, op, vt, x, flag, zero, compared| {
            require_late(cx).filter(|()| x != zero)?;
            Some(build!(cx, vt, ({if op == CMovFP_T { CMovFP_F } else { CMovFP_T }} zero flag x compared)))
        };
    }
    "performANDCombine" {
        "mips-extract-field" "(and (srl|sra x #position) #mask)"
        "Shifting down and masking takes out a field of bits, which one instruction does."
            => |cx, vt, x, position: u32, mask: Bits| {
            require_late(cx)?;
            cx.require("the mask keeps low bits, all from the value", mask.is_mask() && position <= mask.leading_zeros())?;
            Some(build!(cx, vt, (Ext x position {mask.count_ones()})))
        };
        "mips-extract-low-bits" "(and x #mask)"
        "The mask is too large for an immediate, but it keeps a field of low bits, which one instruction takes out."
            => |cx, vt, x, mask: Bits| {
            require_late(cx).filter(|()| !matches!(cx.op(x), Op::Srl | Op::Sra))?;
            cx.require("the mask keeps more than 16 low bits", mask.is_mask() && !mask.fits_unsigned(16))?;
            Some(build!(cx, vt, (Ext x 0 {mask.count_ones()})))
        };
    }
    "performORCombine" {
        "mips-insert-top" "(or (and x #mask) (shl field #position))"
        "The low bits of one value are kept and the other goes above them, which is inserting a field."
            => |cx, vt, x, mask: Bits, field, position: u32| {
            require_late(cx)?;
            cx.require("the mask keeps just the bits below the field", mask.is_mask() && mask.count_ones() == position)?;
            Some(build!(cx, vt, (Ins field position {32 - position} x)))
        };
        "mips-insert-field" "(or kept@(and x #mask) new)"
        "A field of bits is cleared and then filled, which one instruction does."
            => |cx, n, vt, kept, x, mask: Bits, new| {
            require_late(cx).filter(|()| cx.operand(n, 0) == kept)?;
            cx.require("the mask clears one field, below the sign", (!mask).is_shifted_mask() && mask.is_negative())?;
            let field = field_of(cx, new, !mask)?;
            Some(build!(cx, vt, (Ins field {mask.trailing_ones()} {(!mask).count_ones()} x)))
        };
    }
    "performMADD_MSUBCombine" {
        "mips-accumulate" "(add|sub:i64 sum (mul! a@(sign_extend|zero_extend x) b@(sign_extend|zero_extend y)))"
        "The accumulator can take a product of two words onto what it holds."
            => |cx, op, vt, sum, a: Op, b: Op, x, y| {
            cx.require("both factors are words, extended alike", a == b && cx.width(x).max(cx.width(y)) <= 32)?;
            let accumulate = [[MAddu, MAdd], [MSubu, MSub]][usize::from(op == Op::Sub)][usize::from(a == Op::SignExtend)];
            let before = build!(cx, Vt::Untyped, (MTLOHI (ExtractElement:{Vt::I32} sum 0) (ExtractElement:{Vt::I32} sum 1)));
            let after = build!(cx, Vt::Untyped, (accumulate (a:{Vt::I32} x) (a:{Vt::I32} y) before));
            Some(build!(cx, vt, (BuildPair (MFLO:{Vt::I32} after) (MFHI:{Vt::I32} after))))
        };
    }
    "performADDCombine" {
        "mips-table-offset-last" "(add index (add high low@(MipsISD::Lo (TargetJumpTable))))"
        "The low part of the table's address is added last, so that the load can absorb it."
            => "(add (add index high) low)";
    }
    "performMULCombine" {
        "mips-multiply-by-shifts" "scalar:(mul x #c)"
        "The constant is a sum and difference of a few powers of two, so shifts beat the multiplier."
            => |cx, vt, x, c: Bits| {
            (vt.bits() <= 64).then_some(())?;
            cx.require("it takes no more than eight steps", is_worth_shifting(c))?;
            Some(shifted_sum(cx, x, c))
        };
    }
}

fn fits_immediate(value: i64) -> bool {
    i16::try_from(value).is_ok()
}

fn require_late(cx: &mut Context) -> Option<()> {
    cx.require("operations have been legalized", cx.operations_are_legal())
}

/// The value whose low bits an `or` puts in a cleared field.
fn field_of(cx: &mut Context, new: Value, field: Bits) -> Option<Value> {
    let (vt, position) = (cx.vt(new), field.trailing_zeros());
    let masked = cx.operands_of(Op::And, new);
    let mask = cx.int(masked.map_or(new, |[_, mask]| mask))?;
    cx.require("nothing is set outside the field", mask.is_subset_of(field))?;
    match masked.and_then(|[inner, _]| cx.operands_of(Op::Shl, inner)) {
        Some([value, amount]) => (mask == field && cx.is_int(amount, position.into())).then_some(value),
        None => Some(build!(cx, vt, (Srl new position))),
    }
}

/// A number as the nearer of the powers of two around it, plus or minus the rest.
fn nearest_power(number: Bits, ceiling: u32) -> (Op, Bits, Bits) {
    let one = Bits::new(number.width(), 1);
    let (floor, ceiling) = (
        one << (number.active_bits() - 1),
        if number.is_negative() { Bits::zero(number.width()) } else { one << ceiling },
    );
    if (number - floor).ule(ceiling - number) {
        (Op::Add, floor, number - floor)
    } else {
        (Op::Sub, ceiling, ceiling - number)
    }
}

/// LLVM's estimate, which takes every ceiling from the whole constant.
fn is_worth_shifting(constant: Bits) -> bool {
    let (mut pending, mut steps) = (vec![constant], 0);
    while let Some(number) = pending.pop() {
        if number.active_bits() > 1 {
            steps += 1;
            if steps > MOST_STEPS {
                return false;
            } else if !number.is_power_of_two() {
                let (_, power, rest) = nearest_power(number, (constant - 1).active_bits());
                pending.extend([power, rest]);
            }
        }
    }
    true
}

fn shifted_sum(cx: &mut Context, x: Value, factor: Bits) -> Value {
    let vt = cx.vt(x);
    match factor.exact_log2() {
        _ if factor.is_zero() => cx.constant(vt, 0),
        Some(power) => build!(cx, vt, (Shl x power)),
        None => {
            let (op, power, rest) = nearest_power(factor, factor.active_bits());
            build!(cx, vt, (op {shifted_sum(cx, x, power)} {shifted_sum(cx, x, rest)}))
        }
    }
}
