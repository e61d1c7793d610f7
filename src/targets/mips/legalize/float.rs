//! Floating-point comparisons, which set a flag, and the operations that work on a number's bits.

use super::super::nodes::*;
use super::super::semantics::{FLOAT_CONDITIONS, OPPOSITE};
use crate::dag::{Cond, Flags, Op, Reg, Value, Vt};
use crate::machine::Context;
use crate::{build, handlers};

const KEEPS_FLAG: &str = "The comparison's result is in the one flag fcc0, which any other comparison would overwrite.";

handlers! { pub(super) static LOWERINGS: Context;
    "mips-branch-on-flag" "lowerBRCOND" [BrCond]
    "A comparison of numbers sets the flag fcc0, and FPBrcond, glued to it, branches on that."
    => |cx, _, _, vt, [chain, condition, destination]| {
        let (glue, wanted) = set_flag(cx, condition)?;
        let branch = build!(cx, vt, (FPBrcond chain {cx.constant(Vt::I32, wanted.into())} {flag(cx)} destination glue));
        cx.glued(branch, "The branch ends the block, so it comes after everything else.", KEEPS_FLAG)
    };
    "mips-select-on-flag" "lowerSELECT" [Select]
    "A comparison of numbers sets the flag fcc0, and a conditional move, glued to it, chooses by that."
    => |cx, _, _, _, [condition, yes, no]| move_on_flag(cx, condition, yes, no)?;
    "mips-flag-as-number" "lowerSETCC" [SetCc]
    "A comparison of {1} sets the flag fcc0. A conditional move turns that into 1 or 0."
    => |cx, n, _, vt, []| {
        let [yes, no] = [1, 0].map(|truth| cx.constant(vt, truth));
        move_on_flag(cx, n, yes, no)?
    };
    "mips-to-integer" "lowerFP_TO_SINT" [FpToSInt]
    "The conversion leaves the integer in a floating-point register, so a bitcast moves it out."
    => |cx, _, _, vt, [x]| build!(cx, vt, (Bitcast (TruncIntFP:{Vt::F32} x)));
    "mips-store-converted" "lowerFP_TO_SINT_STORE" [Store]
    "The conversion leaves the integer in a floating-point register, and it can be stored from there."
    => |cx, n, _, _, [chain, x, address]| {
        let memory = cx.access(n).filter(|access| access.vt == Vt::I32 && access.align() >= 4)?.piece(Vt::F32, 0);
        let [number] = cx.operands_of(Op::FpToSInt, x)?;
        let converted = build!(cx, Vt::F32, (TruncIntFP number));
        cx.store(chain, converted, address, memory)
    };
    "mips-magnitude" "lowerFABS32" [FAbs]
    "The instruction for fabs does not promise to clear the sign of a NaN, so that bit is cleared as an integer's."
    => |cx, n, _, _, [x]| match cx.has_flag(n, Flags::NNAN) {
        true => n,
        false => {
            let zero = cx.register(Vt::I32, Reg::Physical("zero"));
            with_sign(cx, x, zero)
        }
    };
    "mips-copy-sign" "lowerFCOPYSIGN32" [FCopySign] "The sign bit is extracted from one number and inserted in the other."
    => |cx, _, _, _, [magnitude, sign]| {
        let sign = build!(cx, Vt::I32, (Ext {top_word(cx, sign)} 31 1));
        with_sign(cx, magnitude, sign)
    };
    "mips-words-to-double" "lowerBITCAST" [Bitcast] "The two words of the {1} are moved into the halves of a double."
    => |cx, _, _, vt, [x]| {
        (vt == Vt::F64).then_some(())?;
        build!(cx, vt, (BuildPairF64 (ExtractElement:{Vt::I32} x 0) (ExtractElement:{Vt::I32} x 1)))
    };
}

handlers! { pub(super) static RESULTS: Context;
    "mips-double-to-words" "lowerBITCAST" [Bitcast] "The halves of the double are moved out as the two words of the {1}."
    => |cx, _, _, vt, [x]| {
        (cx.vt(x) == Vt::F64).then_some(())?;
        build!(cx, vt, (BuildPair (ExtractElementF64:{Vt::I32} x 0) (ExtractElementF64:{Vt::I32} x 1)))
    };
}

fn flag(cx: &mut Context) -> Value {
    cx.register(Vt::I32, Reg::Physical("fcc0"))
}

/// For a `setcc` of numbers: the glue of an `FPCmp`, and the value that the flag has if the comparison holds.
fn set_flag(cx: &mut Context, comparison: Value) -> Option<(Value, bool)> {
    let [a, b, condition] = cx.operands_of(Op::SetCc, comparison).filter(|&[a, _, _]| cx.vt(a).is_float())?;
    let condition = cx.cond(condition)?.ordered();
    let code = |condition: Cond| FLOAT_CONDITIONS.iter().position(|&known| known == condition).map(|at| at as i64);
    let code = code(condition).or_else(|| Some(code(condition.inverse(false))? + OPPOSITE))?;
    Some((build!(cx, Vt::Glue, (FPCmp a b {cx.constant(Vt::I32, code)})), code < OPPOSITE))
}

fn move_on_flag(cx: &mut Context, comparison: Value, yes: Value, no: Value) -> Option<Value> {
    let (glue, wanted) = set_flag(cx, comparison)?;
    let moved = build!(cx, cx.vt(yes), ({if wanted { CMovFP_T } else { CMovFP_F }} yes {flag(cx)} no glue));
    Some(cx.glued(moved, KEEPS_FLAG, KEEPS_FLAG))
}

/// The word of a number that has its sign.
fn top_word(cx: &mut Context, x: Value) -> Value {
    if cx.vt(x) == Vt::F32 { cx.bitcast(Vt::I32, x) } else { build!(cx, Vt::I32, (ExtractElementF64 x 1)) }
}

fn with_sign(cx: &mut Context, x: Value, sign: Value) -> Value {
    let top = build!(cx, Vt::I32, (Ins sign 31 1 {top_word(cx, x)}));
    match cx.vt(x) {
        Vt::F32 => cx.bitcast(Vt::F32, top),
        double => build!(cx, double, (BuildPairF64 (ExtractElementF64:{Vt::I32} x 0) top)),
    }
}
