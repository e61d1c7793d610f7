//! Instructions that only set the flags, and those that turn flags into values.

use super::super::condition::{Cc, PARITY, SIGN, ZERO};
use super::super::instructions::form;
use super::{In, Loaded, Plain, covering, emit, flags_read, folds, immediate, inner, low_part, zero};
use crate::bits::Bits;
use crate::dag::{Node, Reg, Value, Vt};
use crate::machine::Context;
use crate::rules;

rules! { pub static RULES;
    "Select" {
        "x86-select-test-by-shift" "(X86ISD::CMP (and!:i64 x #mask) 0)"
        "The mask is too large for an instruction, but is one run of bits, so a shift drops the others."
        => |cx, n, x, mask| {
            let bits = cx.int(mask).filter(|bits| bits.is_shifted_mask() && !bits.fits_signed(32))?;
            cx.require("only the zero flag is read", flags_read(cx, n) == ZERO)?;
            let (family, amount, vt) = match (bits.leading_zeros(), bits.trailing_zeros()) {
                (0, below) => ("SHR#", below, Vt::I64),
                (above, 0) => ("SHL#", above, Vt::I64),
                (_, below) => ("SHR#", below, Some(Vt::Int(bits.count_ones())).filter(|vt| vt.is_round() && cx.has_one_use(mask))?),
            };
            let amount = cx.target_constant(Vt::I64, amount.into());
            let shifted = inner(cx, form(family, Vt::I64, "ri")?, Vt::I64, &[x, amount]);
            let tested = Plain(low_part(cx, shifted, vt));
            emit(cx, n, form("TEST#", vt, "rr")?, &[tested, tested])
        };
        "x86-select-test-mask" "(X86ISD::CMP and@(and! x #mask) 0)"
        "Only the flags of the and are needed, so it is a TEST, of the narrowest part that holds the mask."
        => |cx, n, and, x, mask: Bits| {
            let (whole, reads_sign) = (cx.vt(x), flags_read(cx, n) & (SIGN | PARITY) != 0);
            let holds = |vt: &Vt| vt.bits() < whole.bits() && mask.fits_unsigned(vt.bits() - u32::from(reads_sign));
            let vt = [Vt::I8, Vt::I32].into_iter().find(holds).or(mask.fits_signed(32).then_some(whole))?;
            let constant = Plain(cx.target_constant(vt, mask.low_i64()));
            if folds(cx, n, and, x) && (vt == whole || cx.access(x)?.is_simple()) {
                return emit(cx, n, form("TEST#", vt, "mi*")?, &[Loaded(x), constant]);
            }
            let part = Plain(low_part(cx, x, vt));
            emit(cx, n, form("TEST#", vt, "ri*")?, &[part, constant])
        };
    }
    "PostprocessISelDAG" {
        "x86-select-test" "(X86ISD::CMP and@(and! a b) 0)" "Only the flags of the and are needed, so it is a TEST."
        => |cx, n, and, a, b| match [[b, a], [a, b]].into_iter().find(|&[load, _]| folds(cx, n, and, load)) {
            Some([load, other]) => emit(cx, n, form("TEST#", cx.vt(a), "mr")?, &[Loaded(load), Plain(other)]),
            None => emit(cx, n, form("TEST#", cx.vt(a), "rr")?, &[Plain(a), Plain(b)]),
        };
    }
    "SelectCode" {
        "x86-select-compare-memory" "(X86ISD::CMP load@(load ...) #c)"
        "Nothing else needs the loaded value, so {1} compares it where it lies, and takes over the load's chain."
        => |cx, n, load, c| {
            cx.require("the load can be folded", folds(cx, n, n, load))?;
            let operands = [Loaded(load), Plain(immediate(cx, c)?)];
            emit(cx, n, form("CMP#", cx.vt(load), "mi*")?, &operands)
        };
        "x86-select-compare-zero" "(X86ISD::CMP x 0)" "Anding a value with itself sets the flags as comparing it with zero would, without a constant."
        => |cx, n, x| emit(cx, n, form("TEST#", cx.vt(x), "rr")?, &[Plain(x), Plain(x)]);
        "x86-select-bit-test" "(X86ISD::BT x bit)" "This {0} gives {1}: {2}"
        => |cx, n, x, bit| {
            let constant = immediate(cx, bit);
            emit(cx, n, form("BT#", cx.vt(x), if constant.is_some() { "ri8" } else { "rr" })?, &[Plain(x), Plain(constant.unwrap_or(bit))])
        };
        "x86-select-condition" "(X86ISD::SETCC cc flags)"
        "The flags were a value; now a copy to EFLAGS, glued to {1}, says where they must be. It will cost no instruction."
        => |cx, n, vt, cc, flags| emit(cx, n, form("SETCC", vt, "r")?, &[Plain(cc), In("eflags", flags)]);
        "x86-select-move-if" "(X86ISD::CMOV no yes cc flags)"
        "This {0} gives {1}, with a glued copy that says that the flags must be in EFLAGS. {2}"
        => |cx, n, vt, no, yes, cc: Cc, flags| {
            let pseudo = if vt.is_vector() { form("CMOV_VR128", super::super::V4I32, "") } else { form("CMOV_FR#", vt, "") };
            let loaded = [yes, no].into_iter().find(|&load| pseudo.is_none() && folds(cx, n, n, load));
            let flips = loaded == Some(no);
            let (op, second) = loaded.map_or((pseudo.or(form("CMOV#", vt, "rr")), Plain(yes)), |load| (form("CMOV#", vt, "rm"), Loaded(load)));
            let operands = [Plain(if flips { yes } else { no }), second, Plain(cc.opposite_if(flips).operand(cx)), In("eflags", flags)];
            covering(cx, n, op?, &operands)?.replace(cx, n.node)
        };
    }
    "getSBBZero" {
        "x86-select-borrow-mask" "(X86ISD::SETCC_CARRY _ flags)" "Zero minus zero minus the carry is 0 or -1."
        => |cx, vt, flags| borrow_mask(cx, vt, flags);
    }
}

fn borrow_mask(cx: &mut Context, vt: Vt, flags: Value) -> Option<Value> {
    const READS_FLAGS: &str =
        "SBB reads the carry flag, so nothing may come between it and the copy that stands for that.";
    let wide = if vt == Vt::I64 { vt } else { Vt::I32 };
    let zero = zero(cx, wide)?;
    let copy = cx.copy_to_reg(cx.entry(), Reg::Physical("eflags"), flags, Some(None));
    cx.chained(copy, "The copy needs only its value. Glue, not this chain, decides where it goes.");
    let mask = cx.raw(Node::new(form("SBB#", wide, "rr")?, &[wide, Vt::I32], &[zero, zero, copy, copy.result(1)]));
    cx.glued(mask, READS_FLAGS, READS_FLAGS);
    Some(low_part(cx, mask, vt))
}
