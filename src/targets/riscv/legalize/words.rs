//! Results of illegal types for which RISC-V has something better than the generic way: above all `i32` on RV64,
//! which the W instructions compute and leave sign-extended.

use super::super::nodes::*;
use super::numbers::rounding_mode;
use crate::bits::Bits;
use crate::dag::{Cond, Extension, Op, Value, Vt};
use crate::machine::Context;
use crate::passes::legalize::expansions::{saturating, wrapping};
use crate::{build, handlers};

const WORD_FORMS: [(Op, Op); 6] =
    [(Op::Shl, SLLW), (Op::Srl, SRLW), (Op::Sra, SRAW), (Op::SDiv, DIVW), (Op::UDiv, DIVUW), (Op::URem, REMUW)];

handlers! { pub(super) static RESULTS: Context;
    "riscv-mixed-multiply" "ReplaceNodeResults" [Mul]
    "One operand is a sign-extended {2} and the other a zero-extended one, which is what mulhsu multiplies."
    => |cx, _, _, vt, [a, b]| {
        let half = Some(cx.pointer_type()).filter(|half| vt.bits() == 2 * half.bits())?;
        let (signed, unsigned) = match [a, b].map(|x| cx.are_zero(x, Bits::high(vt.bits(), half.bits()))) {
            [false, true] => (a, b),
            [true, false] => (b, a),
            _ => return None,
        };
        (cx.sign_bits(signed) > half.bits() && cx.sign_bits(unsigned) <= half.bits()).then_some(())?;
        let [signed, unsigned] = [signed, unsigned].map(|x| build!(cx, half, (Truncate x)));
        build!(cx, vt, (BuildPair (Mul:half signed unsigned) (MULHSU:half signed unsigned)))
    };
    "riscv-word-load" "ReplaceNodeResults" [Load] "RV64 keeps 32-bit values sign-extended, as lw loads them."
    => |cx, n, _, vt, [chain, address]| {
        let memory = cx.access(n).filter(|access| access.extension == Extension::None)?.memory.clone();
        let load = cx.extending_load(Extension::Sign, Vt::I64, chain, address, memory);
        [build!(cx, vt, (Truncate load)), load.result(1)]
    };
    "riscv-word-arithmetic" "customLegalizeToWOpWithSExt" [Add Sub Mul Shl]
    "{0} is done in 64 bits and sign-extended from 32. If that extension is needed, the W instruction gives it for \
     free."
    => |cx, _, op, vt, [a, b]| {
        (vt == Vt::I32 && (op != Op::Shl || cx.any_int(b).is_some())).then_some(())?;
        let extend = if op == Op::Shl { Op::ZeroExtend } else { Op::AnyExtend };
        build!(cx, vt, (Truncate (SignExtendInReg:{Vt::I64} (op (AnyExtend a) (extend b)) vt)))
    };
    "riscv-word-operation" "customLegalizeToWOp" [Shl Srl Sra SDiv UDiv URem]
    "RV64 has a form of {0} that reads only 32 bits, so the upper halves of its operands may hold anything."
    => |cx, _, op, vt, [a, b]| {
        (cx.any_int(b).is_none() || (!op.is_shift() && cx.function.minimize_size)).then_some(())?;
        let extend = match op {
            _ if vt == Vt::I32 => Op::AnyExtend,
            Op::SDiv => Op::SignExtend,
            _ => Op::ZeroExtend,
        };
        build!(cx, vt, (Truncate ({WORD_FORMS.iter().find(|pair| pair.0 == op)?.1}:{Vt::I64} (extend a) (extend b))))
    };
    "riscv-word-overflow" "ReplaceNodeResults" [UAddO USubO SAddO SSubO]
    "The result is sign-extended from 32 bits, as a W instruction leaves it, and one comparison finds the overflow."
    => |cx, n, _, _, []| with_overflow(cx, n);
    "riscv-word-saturation" "ReplaceNodeResults" [UAddSat USubSat SAddSat SSubSat]
    "{0} is spelled out while still {1}, so that W instructions can find the overflow."
    => |cx, _, op, _, [a, b]| saturating(cx, op, a, b);
    "riscv-word-abs" "ReplaceNodeResults" [Abs] "The absolute value is computed from the sign, with sraiw and subw."
    => |cx, _, _, vt, [x]| {
        let x = build!(cx, Vt::I64, (Freeze (AnyExtend x)));
        let sign = build!(cx, Vt::I64, (Sra (SignExtendInReg x vt) 31));
        build!(cx, vt, (Truncate (SignExtendInReg:{Vt::I64} (Sub (Xor x sign) sign) vt)))
    };
    "riscv-move-from-float" "ReplaceNodeResults" [Bitcast] "The float's bits move to the low half of a 64-bit register."
    => |cx, _, _, vt, [x]| (cx.vt(x) == Vt::F32).then(|| build!(cx, vt, (Truncate (FMV_X_ANYEXTW_RV64:{Vt::I64} x))))?;
    "riscv-word-conversion" "ReplaceNodeResults" [FpToSInt FpToUInt LRound]
    "RV64 has a conversion to 32 bits, which leaves its result sign-extended."
    => |cx, _, op, vt, [x]| {
        let mode = rounding_mode(op).filter(|_| cx.legality().has_type(cx.vt(x)))?;
        let convert = if op == Op::FpToUInt { FCVT_WU_RV64 } else { FCVT_W_RV64 };
        build!(cx, vt, (Truncate (convert:{Vt::I64} x {cx.target_constant(Vt::I64, mode)})))
    };
}

fn with_overflow(cx: &mut Context, n: Value) -> [Value; 2] {
    let (op, [a, b], flag) = (cx.op(n), cx.operands(n), cx.vt(n.result(1)));
    let extend = if matches!(op, Op::SAddO | Op::SSubO) { Op::SignExtend } else { Op::AnyExtend };
    let exact = build!(cx, Vt::I64, ({wrapping(op)} (extend a) (extend b)));
    let result = build!(cx, Vt::I64, (SignExtendInReg exact {Vt::I32}));
    let overflow = match op {
        Op::SAddO | Op::SSubO => cx.setcc(flag, result, exact, Cond::Ne),
        Op::UAddO if cx.is_int(b, 1) => build!(cx, flag, (SetCc result 0 {Cond::Eq})),
        Op::UAddO if cx.is_int(b, -1) => build!(cx, flag, (SetCc a 0 {Cond::Ne})),
        _ => {
            let wrapped = if op == Op::UAddO { Cond::Ult } else { Cond::Ugt };
            build!(cx, flag, (SetCc result (SignExtend:{Vt::I64} a) wrapped))
        }
    };
    [build!(cx, Vt::I32, (Truncate result)), overflow]
}
