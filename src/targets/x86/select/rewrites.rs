//! Last rewrites of generic nodes, made only now because the combiner would undo them. They shorten immediates.

use crate::bits::Bits;
use crate::dag::{Op, Value, Vt};
use crate::machine::Context;
use crate::{build, rules};

rules! { pub static RULES;
    "shrinkAndImmediate" {
        "x86-negative-mask" "scalar:(and x #mask)"
        "The value's high bits are zero, so the mask may have ones there. As a small negative number, it is shorter."
        => |cx, vt, x, mask: Bits| {
            let narrow = if vt == Vt::I64 && mask.leading_zeros() > 32 { mask.resize(32) } else { mask };
            (vt.bits() >= 32 && !narrow.is_negative() && mask.leading_zeros() != 32).then_some(())?;
            let high = Bits::high(narrow.width(), narrow.leading_zeros());
            cx.require("the new mask is shorter", (narrow | high).fits_signed(if narrow.fits_signed(32) { 8 } else { 32 }))?;
            cx.require("the value has none of those bits", cx.are_zero(x, high.resize(vt.bits())))?;
            Some(build!(cx, vt, (And x {narrow | high})))
        };
    }
    "tryShrinkShlLogicImm" {
        "x86-logic-before-shift" "scalar:(and|or|xor one:x #c)"
        "Done before the shift, the {0} has a shorter constant."
        => |cx, op, vt, x, c: Bits| {
            let narrow = cx.operands_of(Op::AnyExtend, x).filter(|&[narrow]| cx.vt(narrow) == Vt::I32 && c.fits_unsigned(32));
            let shift = Some(narrow.map_or(x, |[narrow]| narrow)).filter(|&shift| cx.op(shift) == Op::Shl && cx.has_one_use(shift))?;
            let amount = cx.shift_amount(shift).filter(|&amount| vt.bits() >= 32 && (op == Op::And || c.trailing_zeros() >= amount))?;
            let shorter = shorter_constant(op, c, amount)?;
            let extended = Bits::low(vt.bits(), c.active_bits().max(8).next_power_of_two());
            cx.require("it is not a zero extension already", op != Op::And || !cx.are_zero(x, extended & !c))?;
            Some(build!(cx, vt, (Shl (op (AnyExtend {cx.operand(shift, 0)}) shorter) amount)))
        };
    }
    "tryShiftAmountMod" {
        "x86-amount-modulo" "scalar:(shl|srl|sra x amount)"
        "A shift reads its amount modulo the register's width, so the constant in the amount can go."
        => |cx, op, vt, x, amount| {
            let size = vt.bits().max(32);
            let simpler = amount_modulo(cx, cx.operands_of(Op::Truncate, amount).map_or(amount, |[wide]| wide), size)?;
            Some(build!(cx, vt, (op x (And:{Vt::I8} (Truncate simpler) {size - 1}))))
        };
    }
}

fn shorter_constant(op: Op, constant: Bits, amount: u32) -> Option<Bits> {
    let (logical, signed) = (constant >> amount, constant.ashr(amount));
    let now_fits_32 = constant.width() == 64 && !constant.fits_unsigned(32) && logical.fits_unsigned(32);
    let is_extension = matches!(logical.to_u64(), Some(0xff | 0xffff)) && !constant.is_negative();
    match [8, 32].iter().any(|&bits| !constant.fits_signed(bits) && signed.fits_signed(bits)) {
        _ if op == Op::And && (now_fits_32 || is_extension) => Some(logical),
        true => Some(signed),
        false => now_fits_32.then_some(logical),
    }
}

fn amount_modulo(cx: &mut Context, amount: Value, size: u32) -> Option<Value> {
    let op = Some(cx.op(amount)).filter(|op| matches!(op, Op::Add | Op::Sub | Op::Xor))?;
    let side = usize::from(op != Op::Sub);
    let (constant, x) =
        (cx.int_operand(amount, side).filter(|constant| !constant.is_zero())?, cx.operand(amount, 1 - side));
    match (op, constant.low_u64() as u32 % size) {
        (Op::Sub, 0) => Some(cx.negate(x)),
        (_, 0) => Some(x),
        (Op::Sub | Op::Xor, rest) if rest == size - 1 && cx.has_one_use(amount) => Some(cx.not(x)),
        (Op::Sub, 32) if cx.has_one_use(amount) => Some(build!(cx, cx.vt(x), (Sub 0 (Add x constant)))),
        _ => None,
    }
}
