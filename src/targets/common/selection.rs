//! The instructions, patterns and pattern tests that do not depend on the machine.

use crate::dag::{Extension, Op, Reg, Value, Vt};
use crate::machine::Context;
use crate::machine::Semantics::Nothing;
use crate::{opcode_table, patterns};

opcode_table! { pub static CALL_FRAME: Machine "";
    ADJCALLSTACKDOWN "argument bytes, bytes already pushed, chain"
        "Marks the start of a call, until the frame is laid out." => Nothing;
    ADJCALLSTACKUP "argument bytes, bytes the callee pops, chain, glue"
        "Marks the end of a call, until the frame is laid out." => Nothing;
}

patterns! { pub static CALL_SEQUENCES;
    "call-start", "(callseq_start _ bytes pushed)" => "(ADJCALLSTACKDOWN bytes pushed)";
    "call-end", "(callseq_end _ bytes popped ...)" => "(ADJCALLSTACKUP bytes popped)";
}

/// A copy from the register that always reads as zero.
pub fn read_zero(cx: &mut Context, vt: Vt) -> Value {
    let register = cx.target.instructions.zero_register.expect("the target has a zero register");
    let copy = cx.copy_from_reg(cx.entry(), Reg::Physical(register), vt, None);
    cx.chained(copy, "The zero register never changes, so reading it waits for nothing.")
}

/// The tests that any target's patterns may name. `simm13`, `uimm5` and `8-bit` work with any number.
pub fn test(cx: &Context, name: &str, value: Value) -> bool {
    let (constant, number) = (cx.any_int(value), |digits: &str| digits.parse::<u32>().ok());
    match name {
        "constant" => constant.is_some(),
        "addlike" => cx.op(value) == Op::Add || cx.is_add_like(value),
        "frame" => cx.op(value) == Op::FrameIndex,
        "symbol" => matches!(cx.op(value), Op::TargetGlobalAddress | Op::TargetExternalSymbol),
        "signed" => cx.is_load(value, Extension::Sign),
        "unsigned" => cx.is_load(value, Extension::Zero),
        _ if let Some(bits) = name.strip_prefix("simm").and_then(number) => {
            constant.is_some_and(|c| c.fits_signed(bits))
        }
        _ if let Some(bits) = name.strip_prefix("uimm").and_then(number) => {
            constant.is_some_and(|c| c.fits_unsigned(bits))
        }
        _ if let Some(bits) = name.strip_suffix("-bit").and_then(number) => {
            cx.access(value).is_some_and(|access| access.vt.is_scalar_integer() && access.vt.bits() == bits)
        }
        _ => panic!("no pattern test is called {name}"),
    }
}
