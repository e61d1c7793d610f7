//! Nodes with legal results that use a promoted integer. Each says what the new bits must hold.

use super::super::expansions::through_stack;
use super::super::library;
use super::Types;
use crate::dag::{Flags, Op};
use crate::machine::Extend;
use crate::{build, handlers};

handlers! { pub(super) static OPERANDS: Types;
    "promoted-any-extend" "PromoteIntOp_ANY_EXTEND" [AnyExtend]
    "The {1} is in {2} already, and nothing needs its new bits."
    => |t, _, op, vt, [x]| build!(t, vt, (op {t.get(x)}));
    "promoted-sign-extend" "PromoteIntOp_SIGN_EXTEND" [SignExtend]
    "The {1} is in {2} already, so its sign is copied over the bits above it."
    => |t, _, _, vt, [x]| build!(t, vt, (SignExtendInReg (AnyExtend {t.get(x)}) {t.from}));
    "promoted-non-negative" "PromoteIntOp_ZERO_EXTEND" [ZeroExtend]
    "The {1} is not negative and is sign-extended in {2} already, so it is zero-extended too."
    => |t, n, _, vt, [x]| {
        let prefers_sign = t.has_flag(n, Flags::NNEG) && (t.target.combining.is_sign_extend_cheaper)(t.from, vt);
        Some(t.get(x)).filter(|&wide| prefers_sign && vt == t.to && t.significant_bits(wide) <= t.from.bits())?
    };
    "promoted-zero-extend" "PromoteIntOp_ZERO_EXTEND" [ZeroExtend]
    "The {1} is in {2} already, so a mask clears the bits above it."
    => |t, _, _, vt, [x]| {
        let wide = build!(t, vt, (AnyExtend {t.get(x)}));
        t.cx.zero_extend_in_reg(wide, t.from.bits())
    };
    "promoted-truncate" "PromoteIntOp_TRUNCATE" [Truncate] "The low bits are taken from the {2} that holds the {1}."
    => |t, _, op, vt, [x]| build!(t, vt, (op {t.get(x)}));
    "promoted-store" "PromoteIntOp_STORE" [Store] "The {1} is in {2} now, so the store writes only its low bits."
    => |t, n, _, _, [chain, x, address]| t.cx.store(chain, t.get(x), address, t.access(n)?.memory.clone());
    "promoted-condition" "PromoteIntOp_BRCOND" [BrCond UAddOCarry USubOCarry Select]
    "{0} tests a whole register, which must hold 0 or 1, so its {1} condition is zero-extended."
    => |t, n, _, _, []| {
        let condition = build!(t, t.legality().boolean, (ZeroExtend {t.operand(n, t.index)}));
        t.update(n, &[(t.index, condition)])
    };
    "promoted-comparison" "PromoteIntOp_SETCC" [SetCc SelectCc BrCc SCmp UCmp]
    "Comparing in {2} looks at every bit, so both {1} operands are extended in a way that keeps their order."
    => |t, n, op, _, []| {
        let (first, condition) = (t.index, t[n].operands.iter().find_map(|&operand| t.cond(operand)));
        let [a, b] = [first, first + 1].map(|index| t.operand(n, index));
        let signed = op == Op::SCmp || condition.is_some_and(|condition| condition.is_signed());
        let [a, b] = if signed { [a, b].map(|x| t.extended(x, true)) } else { t.extended_alike([a, b]) };
        t.update(n, &[(first, a), (first + 1, b)])
    };
    "promoted-unsigned" "PromoteIntOp_Shift"
    [Shl Srl Sra Rotl Rotr Fshl Fshr UShlSat SShlSat UIntToFp Fp16ToFp FrameAddr ReturnAddr Prefetch]
    "{0} reads all of {2}, so its {1} operand is zero-extended."
    => |t, n, _, _, []| {
        let extended = t.extended(t.operand(n, t.index), false);
        t.update(n, &[(t.index, extended)])
    };
    "promoted-signed" "PromoteIntOp_SINT_TO_FP" [SIntToFp] "{0} reads all of {2}, so its {1} operand is sign-extended."
    => |t, n, _, _, [x]| {
        let extended = t.extended(x, true);
        t.update(n, &[(0, extended)])
    };
    "promoted-exponent" "PromoteIntOp_ExpOp" [FPowI FLdexp]
    "{3} takes an {1}, so it is called now, before the exponent would be widened."
    => |t, _, op, vt, [x, exponent]| library::call(t, library::routine(op, vt, vt)?, vt, &[x, exponent], Extend::Sign);
    "promoted-pair" "PromoteIntOp_BUILD_PAIR" [BuildPair]
    "The {1} halves are in {2} already; a shift and an or join them."
    => |t, _, _, vt, [low, high]| build!(t, vt, (Or {t.extended(low, false)} (Shl {t.get(high)} {t.from.bits()})));
    "promoted-bitcast" "PromoteIntOp_BITCAST" [Bitcast]
    "No register holds just the {1}, so its bits go through the stack."
    => |t, _, _, vt, [x]| through_stack(t, x, vt);
}
