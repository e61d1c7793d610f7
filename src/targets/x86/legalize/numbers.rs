//! Scalar arithmetic that x86 does in its own way: with flags, with bit scans, and with vector logic on floats.

use super::super::condition::Cc;
use super::super::nodes::{ADC, ADD, BSF, BSR, CVTTS2SI, FMAX, FMIN, SBB, SUB, UNPCKH, UNPCKL, XOR};
use super::super::{V2F64, V2I64, V4I32};
use super::choices::cmov;
use super::flags::{self, Test, against_zero, with_flags};
use crate::bits::Bits;
use crate::dag::{Cond, Op, Value, Vt};
use crate::machine::Context;
use crate::{build, handlers};

handlers! { pub(super) static LOWERINGS: Context;
    "x86-overflow" "LowerXALUO" [SAddO UAddO SSubO USubO SMulO UMulO]
    "The instruction sets a flag if it overflows, and a SETCC reads that."
    => |cx, n, _, _, []| {
        let (result, test) = flags::overflow(cx, n)?;
        [result, test.value(cx)]
    };
    "x86-carry" "LowerADDSUBO_CARRY" [UAddOCarry USubOCarry]
    "The carry must come in as a flag. Adding -1 to it sets that flag just if it is not zero."
    => |cx, _, op, _, [a, b, carry]| {
        let minus_one = cx.constant(cx.vt(carry), -1);
        let flags = with_flags(cx, ADD, &[carry, minus_one]).result(1);
        let result = with_flags(cx, if op == Op::UAddOCarry { ADC } else { SBB }, &[a, b, flags]);
        [result, Test { cc: Cc::Below, flags: result.result(1) }.value(cx)]
    };
    "x86-compare-with-borrow" "LowerSETCCCARRY" [SetCcCarry]
    "SBB subtracts the high parts with the borrow, and its flags are those of comparing the whole numbers."
    => |cx, _, _, _, [a, b, borrow, condition]| {
        let minus_one = cx.constant(cx.vt(borrow), -1);
        let flags = with_flags(cx, ADD, &[borrow, minus_one]).result(1);
        Test { cc: Cc::of(cx.cond(condition)?)?, flags: with_flags(cx, SBB, &[a, b, flags]).result(1) }.value(cx)
    };
    "x86-abs" "LowerABS" [Abs]
    "The value is negated, and a CMOV keeps the negation unless that is negative."
    => |cx, _, _, vt, [x]| {
        let zero = (!vt.is_vector()).then(|| cx.constant(vt, 0))?;
        let negated = with_flags(cx, SUB, &[zero, x]);
        cmov(cx, Test { cc: Cc::NoSign, flags: negated.result(1) }, negated, x)
    };
    "x86-distance" "LowerABD" [AbdS AbdU]
    "Both differences are computed, and a CMOV keeps the one that did not go below zero."
    => |cx, _, op, vt, [a, b]| {
        let [a, b] = (vt.bits() >= 32).then(|| [a, b].map(|x| cx.freeze(x)))?;
        let [forwards, backwards] = [[a, b], [b, a]].map(|operands| with_flags(cx, SUB, &operands));
        let cc = if op == Op::AbdS { Cc::Less } else { Cc::Below };
        cmov(cx, Test { cc, flags: backwards.result(1) }, forwards, backwards)
    };
    "x86-leading-zeros" "LowerCTLZ" [Ctlz CtlzZeroUndef]
    "BSR gives the number of the highest set bit. An xor turns that into the count of the bits above it."
    => |cx, _, op, vt, [x]| {
        let wide = if vt == Vt::I8 { Vt::I32 } else { vt };
        let x = cx.resize(Op::ZeroExtend, wide, x);
        let for_zero = if op == Op::Ctlz { cx.constant(wide, (2 * vt.bits() - 1).into()) } else { cx.undef(wide) };
        build!(cx, vt, (Truncate (Xor:wide {with_flags(cx, BSR, &[for_zero, x])} {vt.bits() - 1})))
    };
    "x86-narrow-trailing-zeros" "PromoteNode" [Cttz CttzZeroUndef]
    "The count is made in 32 bits. Where zero is allowed, a bit set just above the {1} stops it there."
    => |cx, _, op, vt, [x]| {
        let stop = (vt.bits() < 32).then(|| if op == Op::Cttz { 1 << vt.bits() } else { 0 })?;
        build!(cx, vt, (Truncate (CttzZeroUndef:{Vt::I32} (Or (AnyExtend x) stop))))
    };
    "x86-trailing-zeros" "LowerCTTZ" [Cttz]
    "BSF gives the number of the lowest set bit. For zero it leaves its destination alone, so that is preset."
    => |cx, _, _, vt, [x]| {
        let for_zero = if cx.is_never_zero(x, 0) { cx.undef(vt) } else { cx.constant(vt, vt.bits().into()) };
        with_flags(cx, BSF, &[for_zero, x])
    };
    "x86-parity" "LowerPARITY" [Parity]
    "The parity flag covers one byte, so the value is folded onto itself with xors until it fits."
    => |cx, _, _, vt, [mut x]| {
        if vt == Vt::I64 {
            x = build!(cx, Vt::I32, (Xor (Truncate x) (Truncate (Srl:vt x 32))));
        }
        if vt.bits() >= 32 {
            x = build!(cx, Vt::I32, (Xor x (Srl x 16)));
        }
        let flags = if vt == Vt::I8 {
            against_zero(cx, x)
        } else {
            let high = build!(cx, Vt::I8, (Truncate (Srl:{Vt::I32} (AnyExtend x) 8)));
            let low = cx.node(Op::Truncate, Vt::I8, &[x]);
            with_flags(cx, XOR, &[low, high]).result(1)
        };
        build!(cx, vt, (ZeroExtend {Test { cc: Cc::NoParity, flags }.value(cx)}))
    };
    "x86-funnel-shift" "LowerFunnelShift" [Fshl Fshr]
    "SHLD and SHRD do this, with the amount in a byte."
    => |cx, _, op, vt, [high, low, amount]| {
        (vt.bits() >= 32).then(|| build!(cx, vt, (op high low (Truncate:{Vt::I8} amount))))?
    };
    "x86-shift-parts" "expandShiftParts" [ShlParts SrlParts SraParts]
    "A funnel shift moves bits from one half to the other. If the amount is 64 or more, selects move a whole half."
    => |cx, _, op, vt, [low, high, amount]| {
        let within = build!(cx, cx.vt(amount), (And amount 63));
        let fill = if op == Op::SraParts { build!(cx, vt, (Sra high 63)) } else { cx.constant(vt, 0) };
        let (joined, plain) = match op {
            Op::ShlParts => (build!(cx, vt, (Fshl high low amount)), build!(cx, vt, (Shl low within))),
            _ => (build!(cx, vt, (Fshr high low amount)), build!(cx, vt, ({if op == Op::SraParts { Op::Sra } else { Op::Srl }} high within))),
        };
        let is_far = build!(cx, Vt::I8, (SetCc (And:{cx.vt(amount)} amount 64) 0 {Cond::Ne}));
        let [receiving, emptying] = [cx.select(is_far, plain, joined), cx.select(is_far, fill, plain)];
        if op == Op::ShlParts { [emptying, receiving] } else { [receiving, emptying] }
    };

    "x86-change-sign" "LowerFABSorFNEG" [FAbs FNeg]
    "SSE has no {0}. The sign bit is cleared or flipped by logic on a whole vector, with a mask from the constant pool."
    => |cx, _, op, vt, [x]| {
        let (sign, whole) = (Bits::signed_min(vt.element_bits()), in_vector(cx, x));
        let changed = if op == Op::FAbs { masked(cx, Op::And, whole, !sign) } else { masked(cx, Op::Xor, whole, sign) };
        from_vector(cx, changed, vt)
    };
    "x86-copy-sign" "LowerFCOPYSIGN" [FCopySign]
    "Masks take the sign bit from one float and the other bits from the other, by logic on whole vectors."
    => |cx, _, _, vt, [magnitude, sign]| {
        let sign = match cx.width(sign).cmp(&vt.element_bits()) {
            std::cmp::Ordering::Greater => build!(cx, vt, (FpRound sign {cx.target_constant(Vt::I64, 0)})),
            _ => cx.node(Op::FpExtend, vt, &[sign]),
        };
        let bit = Bits::signed_min(vt.element_bits());
        let [sign, magnitude] = [(sign, bit), (magnitude, !bit)].map(|(x, mask)| {
            let whole = in_vector(cx, x);
            masked(cx, Op::And, whole, mask)
        });
        let joined = cx.node(Op::Or, cx.vt(sign), &[magnitude, sign]);
        from_vector(cx, joined, vt)
    };
    "x86-float-extreme" "combineFMinNumFMaxNum" [FMinNum FMaxNum]
    "MIN and MAX give their second operand if either is NaN, so a select takes the other one if that is the NaN."
    => |cx, n, op, vt, [a, b]| {
        let extreme = if op == Op::FMinNum { FMIN } else { FMAX };
        if cx.has_flag(n, crate::dag::Flags::NNAN) {
            build!(cx, vt, (extreme a b))
        } else {
            build!(cx, vt, (Select {cx.compare(a, Cond::Unordered, a)} b (extreme b a)))
        }
    };
    "x86-unsigned-to-double" "LowerUINT_TO_FP_i64" [UIntToFp]
    "SSE converts only signed integers. Each 32-bit half is made the fraction of a large double, the large parts are \
     subtracted, and the two results are added."
    => |cx, _, _, vt, [x]| {
        (vt == Vt::F64).then_some(())?;
        let exponents = [0x4330_0000, 0x4530_0000, 0, 0].map(|lane| cx.constant(Vt::I32, lane));
        let halves = build!(cx, V4I32, (UNPCKL (Bitcast (ScalarToVector:V2I64 x)) {cx.node(Op::BuildVector, V4I32, &exponents)}));
        let large = [0x4330, 0x4530].map(|top: u64| cx.constant_bits(vt, Bits::new(64, top << 48)));
        let parts = build!(cx, V2F64, (FSub (Bitcast halves) {cx.node(Op::BuildVector, V2F64, &large)}));
        build!(cx, vt, (FAdd (ExtractVectorElt (UNPCKH:V2F64 parts parts) 0) (ExtractVectorElt parts 0)))
    };
    "x86-unsigned-to-float" "expandUINT_TO_FP" [UIntToFp]
    "SSE converts only signed integers. One with its top bit set is halved, with its low bit kept for the rounding, and \
     the result is doubled."
    => |cx, _, _, vt, [x]| {
        let is_large = cx.compare(x, Cond::Lt, 0);
        let half = build!(cx, vt, (SIntToFp (Or:{Vt::I64} (And x 1) (Srl x 1))));
        build!(cx, vt, (Select is_large (FAdd half half) (SIntToFp x)))
    };
    "x86-float-to-unsigned" "LowerFP_TO_INT" [FpToUInt]
    "SSE converts only to signed integers, and gives the lowest one on overflow. Its sign then lets through the \
     conversion of the number less 2^63."
    => |cx, _, _, vt, [x]| {
        let float = cx.vt(x);
        let limit = cx.constant_bits(float, float.encode_float(2f64.powi(63))?);
        let small = build!(cx, vt, (CVTTS2SI {in_vector(cx, x)}));
        let reduced = build!(cx, float, (FSub x limit));
        let large = build!(cx, vt, (CVTTS2SI {in_vector(cx, reduced)}));
        build!(cx, vt, (Or small (And large (Sra small 63))))
    };
}

/// A vector as it is, or a float as the low lane of one.
fn in_vector(cx: &mut Context, value: Value) -> Value {
    let vt = cx.vt(value);
    if vt.is_vector() { value } else { cx.node(Op::ScalarToVector, vt.vector_of(128 / vt.bits()), &[value]) }
}

fn from_vector(cx: &mut Context, bits: Value, vt: Vt) -> Value {
    let floats = cx.bitcast(vt.vector_of(cx.vt(bits).lanes()), bits);
    if vt.is_vector() { floats } else { build!(cx, vt, (ExtractVectorElt floats 0)) }
}

/// Logic on the bits of a vector of floats, with the same mask in each lane.
fn masked(cx: &mut Context, op: Op, floats: Value, mask: Bits) -> Value {
    let vt = cx.vt(floats);
    let mask = cx.load_lanes(vt, vec![mask; vt.lanes() as usize], vt.to_integer());
    build!(cx, vt.to_integer(), (op (Bitcast floats) mask))
}
