//! Constants, and moves between widths. A narrow register is part of a wide one, so many of these cost nothing.

use super::super::emission::part;
use super::super::instructions::form;
use super::{Plain, emit, from_32_bits, inner, low_part, widened, zero};
use crate::bits::Bits;
use crate::dag::{Node, Op, Value, Vt};
use crate::machine::{Context, EXTRACT_SUBREG};
use crate::rules;

rules! { pub static RULES;
    "SelectCode" {
        "x86-select-zero" "0"
        "Xoring a register with itself is the shortest way to clear it, at any width. It overwrites the flags."
        => |cx, vt| zero(cx, vt);
        "x86-select-constant" "(Constant)" "A constant in a register takes the shortest move that holds it, {1}: {2}"
        => |cx, n, vt| {
            let value = cx.any_int(n)?;
            let op = match vt {
                Vt::I64 if value.fits_unsigned(32) => form("MOV32ri64", vt, ""),
                Vt::I64 if value.fits_signed(32) => form("MOV#", vt, "ri*"),
                _ => form("MOV#", vt, "ri"),
            };
            let constant = cx.target_constant(vt, value.low_i64());
            emit(cx, n, op?, &[Plain(constant)])
        };
        "x86-select-symbol" "(X86ISD::Wrapper symbol)"
        "In the small code model every address fits 32 bits, so it is an immediate of {1}."
        => |cx, n, vt, symbol| {
            let is_offset = cx.op(symbol) == Op::TargetGlobalTlsAddress;
            emit(cx, n, if is_offset { form("MOV#", vt, "ri*") } else { form("MOV32ri64", vt, "") }?, &[Plain(symbol)])
        };
        "x86-select-truncate" "scalar:(truncate x)"
        "The low part of a register is a register too, so this needs no instruction."
        => |cx, vt, x| Some(low_part(cx, x, vt));
        "x86-select-second-byte" "scalar:(and (srl! x 8) #mask)"
        "Bits 8 to 15 of four registers have names of their own, such as ah, so one zero extension reads them."
        => |cx, n, vt, x, mask: Bits| {
            cx.require("the mask keeps the low byte", kept_bits(cx, cx.operand(n, 0), mask) == Some(Vt::I8))?;
            second_byte(cx, x, vt)
        };
        "x86-select-top-byte" "scalar:(srl! (and! x #mask) 8)"
        "The mask and the shift leave bits 8 to 15, which have a name of their own, such as ah."
        => |cx, vt, x, mask: Bits| {
            cx.require("the mask keeps the low 16 bits", vt == Vt::I32 && kept_bits(cx, x, mask | 0xff) == Some(Vt::I16))?;
            second_byte(cx, x, vt)
        };
        "x86-select-mask-as-extension" "scalar:(and x #mask)"
        "The mask keeps just a narrower part of the register, so a zero extension of that part does it without a constant."
        => |cx, vt, x, mask: Bits| {
            let narrow = kept_bits(cx, x, mask).filter(|narrow| narrow.bits() < vt.bits())?;
            let part = low_part(cx, x, narrow);
            extension(cx, false, part, vt)
        };
        "x86-select-free-extension" "(zero_extend:i64 i32:x)"
        "The instruction that makes the value clears the upper half of its register anyway, so this needs none."
        => |cx, vt, x| {
            let is_only_a_name = matches!(cx.op(x), Op::Truncate | Op::CopyFromReg | Op::AssertSext | Op::AssertZext | Op::AssertAlign | Op::Freeze | EXTRACT_SUBREG);
            cx.require("a real instruction makes the value", !is_only_a_name)?;
            Some(from_32_bits(cx, x, vt))
        };
        "x86-select-any-extension" "scalar:(any_extend x)"
        "The new bits may be anything, so the same register serves under its wider name."
        => |cx, vt, x| (cx.width(x) >= 16 && vt.bits() == 2 * cx.width(x)).then(|| widened(cx, x, vt));
        "x86-select-extension" "scalar:(zero_extend|sign_extend|any_extend x)"
        "An extending move does this {0}. Where it can, it writes 32 bits, which is shortest and clears the rest."
        => |cx, op, vt, x| extension(cx, op == Op::SignExtend, x, vt);
        "x86-select-extension-in-register" "scalar:(sign_extend_inreg x narrow)"
        "A sign-extending move reads the narrow part of the register."
        => |cx, vt, x, narrow: Vt| {
            let part = low_part(cx, x, narrow);
            extension(cx, true, part, vt)
        };
    }
}

/// The type whose bits a mask keeps. The combiner may have dropped mask bits where the value has zeros.
fn kept_bits(cx: &Context, x: Value, mask: Bits) -> Option<Vt> {
    [Vt::I8, Vt::I16, Vt::I32].into_iter().find(|vt| {
        let wanted = Bits::low(mask.width(), vt.bits());
        mask == wanted || (mask.is_subset_of(wanted) && cx.are_zero(x, wanted & !mask))
    })
}

pub fn high_byte(cx: &mut Context, x: Value) -> Value {
    let number = cx.target_constant(Vt::I32, part::HIGH_BYTE);
    cx.raw(Node::new(EXTRACT_SUBREG, &[Vt::I8], &[x, number]))
}

fn second_byte(cx: &mut Context, x: Value, vt: Vt) -> Option<Value> {
    let byte = high_byte(cx, x);
    let extended = inner(cx, form("MOVZX#", Vt::I32, "rr8_NOREX")?, Vt::I32, &[byte]);
    Some(from_32_bits(cx, extended, vt))
}

/// The move that extends a register or memory to `to`, and the type that it writes.
pub fn extending_move(signed: bool, from: Vt, to: Vt, in_memory: bool) -> Option<(Op, Vt)> {
    let written = if signed && to == Vt::I64 { to } else { Vt::I32 };
    let (family, suffixes) = match from {
        _ if from == written => ("MOV#", ["rr", "rm"]),
        _ => (
            if signed { "MOVSX#" } else { "MOVZX#" },
            [["rr8", "rm8"], ["rr16", "rm16"], ["rr32", "rm32"]][from.bytes().ilog2() as usize],
        ),
    };
    Some((form(family, written, suffixes[usize::from(in_memory)])?, written))
}

fn extension(cx: &mut Context, signed: bool, x: Value, vt: Vt) -> Option<Value> {
    let (op, written) = extending_move(signed, cx.vt(x), vt, false)?;
    let extended = inner(cx, op, written, &[x]);
    Some(if written == vt { extended } else { from_32_bits(cx, extended, vt) })
}
