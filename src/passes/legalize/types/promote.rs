//! Results of an integer type that is too narrow. The stand-in is wider, and its new bits may hold anything.

use super::super::expansions::{self as formula, has, join, wrapping};
use super::Types;
use crate::bits::Bits;
use crate::dag::{Cond, Detail, Extension, Node, Op, Value};
use crate::machine::TypeAction;
use crate::{build, handlers};

handlers! { pub(super) static RESULTS: Types;
    "promote-constant" "PromoteIntRes_Constant" [Constant] "The target has no {1}, so this constant is widened to {2}."
    => |t, n, op, vt, []| {
        let (Detail::Int { value, opaque }, to) = (t[n].detail.clone(), t.to) else { return None };
        let value = if vt.is_byte_sized() { value.resize_signed(to.bits()) } else { value.resize(to.bits()) };
        t.leaf(op, to, Detail::Int { value, opaque })
    };
    "promote-undef" "PromoteIntRes_UNDEF" [Undef Poison] "An undefined {1} becomes an undefined {2}."
    => |t, _, _, _, []| t.cx.undef(t.to);
    "promote-truncate" "PromoteIntRes_TRUNCATE" [Truncate]
    "{1} lives in the low bits of {2}, whose other bits may hold anything, so there is nothing to cut off."
    => |t, _, _, _, [x]| {
        let x = if t.action(x) == TypeAction::Promote { t.get(x) } else { x };
        build!(t, t.to, (Truncate x))
    };
    "promote-extension" "PromoteIntRes_INT_EXTEND" [AnyExtend SignExtend ZeroExtend]
    "The target has no {1}, so this {0} extends all the way to {2}."
    => |t, _, op, _, [x]| match op {
        _ if t.action(x) != TypeAction::Promote || t.vt(t.get(x)) != t.to => build!(t, t.to, (op x)),
        Op::AnyExtend => t.get(x),
        Op::SignExtend => build!(t, t.to, (SignExtendInReg {t.get(x)} {t.vt(x)})),
        _ => t.cx.zero_extend_in_reg(t.get(x), t.width(x)),
    };
    "promote-load" "PromoteIntRes_LOAD" [Load] "The target has no {1}, so the load reads the same bytes into {2}."
    => |t, n, _, _, [chain, address]| {
        let access = t.access(n)?.clone();
        let extension = if access.extension == Extension::None { Extension::Any } else { access.extension };
        let load = t.cx.extending_load(extension, t.to, chain, address, access.memory);
        t.replace(n.result(1), load.result(1));
        load
    };
    "promote-binary" "PromoteIntRes_SimpleIntBinOp" [Add Sub Mul And Or Xor]
    "The low bits of {0} depend only on its operands' low bits, so it is done in {2} instead of {1}."
    => |t, _, op, _, [a, b]| build!(t, t.to, (op {t.get(a)} {t.get(b)}));
    "promote-signed" "PromoteIntRes_SExtIntBinOp" [SDiv SRem SMin SMax AbdS AvgFloorS AvgCeilS]
    "{0} looks at every bit, so its {1} operands are sign-extended to {2} first."
    => |t, _, op, _, [a, b]| build!(t, t.to, (op {t.extended(a, true)} {t.extended(b, true)}));
    "promote-unsigned" "PromoteIntRes_ZExtIntBinOp" [UDiv URem AbdU AvgFloorU AvgCeilU]
    "{0} looks at every bit, so its {1} operands are zero-extended to {2} first."
    => |t, _, op, _, [a, b]| build!(t, t.to, (op {t.extended(a, false)} {t.extended(b, false)}));
    "promote-unsigned-order" "PromoteIntRes_UMINUMAX" [UMin UMax USubSat]
    "Either extension from {1} to {2} keeps the unsigned order, so {0} gets whichever is cheaper."
    => |t, _, op, _, [a, b]| {
        let [a, b] = t.extended_alike([a, b]);
        build!(t, t.to, (op a b))
    };
    "promote-shl" "PromoteIntRes_SHL" [Shl]
    "A left shift moves the undefined bits of {2} away, so {1} needs no extension."
    => |t, _, _, _, [x, amount]| build!(t, t.to, (Shl {t.get(x)} {t.unsigned(amount)}));
    "promote-srl" "PromoteIntRes_SRL" [Srl]
    "In {2}, the shift would bring in the bits above {1}, so they are cleared first."
    => |t, _, _, _, [x, amount]| build!(t, t.to, (Srl {t.extended(x, false)} {t.unsigned(amount)}));
    "promote-sra" "PromoteIntRes_SRA" [Sra]
    "In {2}, the shift would bring in the bits above {1}, so they are filled with its sign first."
    => |t, _, _, _, [x, amount]| build!(t, t.to, (Sra {t.extended(x, true)} {t.unsigned(amount)}));
    "promote-setcc" "PromoteIntRes_SETCC" [SetCc]
    "The target has no {1}. Its comparisons give 0 or 1 in a whole register."
    => |t, n, _, _, [a, b, condition]| {
        let test = build!(t, t.legality().setcc_type(t.vt(a)), (SetCc[t.flags(n)] a b condition));
        t.cx.resize(Op::SignExtend, t.to, test)
    };
    "promote-select" "PromoteIntRes_Select" [Select] "The choice is made between the {2} forms of the {1} values."
    => |t, _, _, _, [condition, yes, no]| build!(t, t.to, (Select condition {t.get(yes)} {t.get(no)}));
    "promote-select-cc" "PromoteIntRes_SELECT_CC" [SelectCc]
    "The comparison chooses between the {2} forms of the {1} values."
    => |t, _, _, _, [a, b, yes, no, condition]| build!(t, t.to, (SelectCc a b {t.get(yes)} {t.get(no)} condition));
    "promote-assertion" "PromoteIntRes_AssertSext" [AssertSext AssertZext]
    "For the assertion to hold in {2}, the bits above {1} are filled in the same way."
    => |t, _, op, _, [x, narrow]| build!(t, t.to, (op {t.extended(x, op == Op::AssertSext)} narrow));
    "promote-in-register" "PromoteIntRes_SIGN_EXTEND_INREG" [SignExtendInReg]
    "The sign is copied over the rest of {2} instead of {1}."
    => |t, _, op, _, [x, narrow]| build!(t, t.to, (op {t.get(x)} narrow));
    "promote-freeze" "PromoteIntRes_FREEZE" [Freeze] "The {2} that holds the {1} is frozen as a whole."
    => |t, _, op, _, [x]| build!(t, t.to, (op {t.get(x)}));
    "classify-by-bits" "expandIS_FPCLASS" [IsFpClass]
    "No instruction tells a number's class, but taken as an integer, each class is a range."
    => |t, _, op, _, [x, classes]| {
        let float = Some(t.vt(x)).filter(|&float| t.legality().has_type(float) && !has(t, op, float))?;
        let bits = t.as_integer(x);
        let holds = formula::test_class(t.cx, float, bits, t.cx.any_int(classes)?)?;
        build!(t, t.to, (ZeroExtend holds))
    };
    "promote-result-only" "PromoteIntRes_CMP"
    [SCmp UCmp FpToSIntSat FpToUIntSat FpToFp16 LRound LRint LlRound LlRint ExtractVectorElt IsFpClass]
    "{0} gives its result in {2} instead of {1}. Its operands stay as they are."
    => |t, n, op, _, []| t.cx.node(op, t.to, &t[n].operands.clone());
    "promote-conversion" "PromoteIntRes_FP_TO_XINT" [FpToSInt FpToUInt]
    "The number is converted to {2}. It must fit in {1}, or the result was undefined anyway; an assertion says so."
    => |t, _, op, vt, [x]| {
        let prefers_signed = !t.legality().is_legal(op, t.to) && has(t, Op::FpToSInt, t.to);
        let assertion = if op == Op::FpToUInt { Op::AssertZext } else { Op::AssertSext };
        build!(t, t.to, (assertion ({if prefers_signed { Op::FpToSInt } else { op }} x) vt))
    };
    "promote-bitcast" "PromoteIntRes_BITCAST" [Bitcast] "The operand's bits are gathered in the low end of {2}."
    => |t, _, _, vt, [x]| {
        let bits = t.bits_of(x).unwrap_or_else(|| formula::through_stack(t, x, vt));
        build!(t, t.to, (AnyExtend bits))
    };
    "promote-pair" "PromoteIntRes_BUILD_PAIR" [BuildPair] "The halves of {1} are joined by a shift and an or, in {2}."
    => |t, _, _, _, [low, high]| build!(t, t.to, (AnyExtend {join(t, low, high)}));
    "promote-vaarg" "PromoteIntRes_VAARG" [VaArg] "A variadic {1} was passed as {2}, so it is read as that."
    => |t, n, op, _, []| {
        let argument = t.cx.raw(Node::new(op, &[t.to, t.vt(n.result(1))], &t[n].operands));
        t.replace(n.result(1), argument.result(1));
        argument
    };
    "expand-before-promoting" "PromoteIntRes_CTPOP_PARITY"
    [Ctpop Ctlz CtlzZeroUndef Cttz CttzZeroUndef Bswap BitReverse Abs]
    "The target has no {0} for {2} either. It is spelled out now, while it is known that only {1} matters."
    => |t, _, op, _, [x]| build!(t, t.to, (AnyExtend {spell_out(t, op, x)?}));
    "promote-reversal" "PromoteIntRes_BSWAP" [Bswap BitReverse]
    "Reversing all of {2} leaves the {1} at the top, so it is shifted back down."
    => |t, _, op, vt, [x]| build!(t, t.to, (Srl (op {t.get(x)}) {t.to.bits() - vt.bits()}));
    "promote-population" "PromoteIntRes_CTPOP_PARITY" [Ctpop Parity]
    "The bits above {1} are cleared, so that they do not count."
    => |t, _, op, _, [x]| build!(t, t.to, (op {t.extended(x, false)}));
    "promote-leading-zeros" "PromoteIntRes_CTLZ" [Ctlz CtlzZeroUndef]
    "Zeros are counted in {2}, without those that lie above {1}."
    => |t, _, op, vt, [x]| match t.to.bits() - vt.bits() {
        extra if op == Op::Ctlz => build!(t, t.to, (Sub (op {t.extended(x, false)}) extra)),
        extra => build!(t, t.to, (op (Shl {t.get(x)} extra))),
    };
    "promote-trailing-zeros" "PromoteIntRes_CTTZ" [Cttz CttzZeroUndef]
    "Zeros are counted in {2}. If the {1} may be zero, a bit set just above it stops the count."
    => |t, _, op, vt, [x]| {
        let stop = if op == Op::Cttz { Bits::single(t.to.bits(), vt.bits()) } else { Bits::zero(t.to.bits()) };
        build!(t, t.to, (CttzZeroUndef (Or {t.get(x)} stop)))
    };
    "promote-abs" "PromoteIntRes_ABS" [Abs] "The {1} is sign-extended, so that {2} has the same magnitude."
    => |t, _, op, _, [x]| build!(t, t.to, (op {t.extended(x, true)}));
    "promote-rotation" "PromoteIntRes_Rotate" [Rotl Rotr]
    "A rotation of {2} would wrap around at the wrong bit, so this one becomes two shifts of {1}."
    => |t, n, op, _, [x, amount]| {
        let rotated = formula::rotate(t, op, x, amount);
        t.rewrite(n, rotated)
    };
    "promote-funnel-shift" "PromoteIntRes_FunnelShift" [Fshl Fshr]
    "The two {1} values are lined up so that they touch, and shifted in {2}."
    => |t, _, op, _, [high, low, amount]| funnel_shift(t, op, [high, low, amount]);
    "promote-success-bit" "PromoteIntRes_AtomicCmpSwap" [AtomicCmpSwapWithSuccess]
    "The target has no {1}, so the exchange reports success in {2}."
    => |t, n, _, _, []| {
        let mut node = Some(t[n].clone()).filter(|_| n.result == 1)?;
        node.types[1] = t.to;
        let exchange = t.cx.raw(node);
        for result in [0, 2] {
            t.replace(n.result(result), exchange.result(result));
        }
        exchange.result(1)
    };
    "promote-overflow-bit" "PromoteIntRes_Overflow" [UAddO USubO SAddO SSubO UMulO SMulO UAddOCarry USubOCarry]
    "The target has no {1}, so {0} reports overflow in {2}."
    => |t, n, op, _, [a]| {
        (n.result == 1).then_some(())?;
        let checked = t.cx.raw(Node::new(op, &[t.vt(a), t.to], &t[n].operands));
        t.replace(n.result(0), checked);
        checked.result(1)
    };
    "promote-checked" "PromoteIntRes_UADDSUBO" [UAddO USubO SAddO SSubO UMulO SMulO]
    "{0} is done on operands extended to {2}. It overflowed if the result is no longer an extended {1}."
    => |t, n, _, _, []| checked_arithmetic(t, n);
    "promote-saturating" "PromoteIntRes_ADDSUBSHLSAT" [UAddSat SAddSat SSubSat]
    "In {2} the result cannot overflow, so it is computed exactly and then clamped to the range of {1}."
    => |t, _, op, vt, [a, b]| {
        let ([a, b], highest) = ([a, b].map(|x| t.extended(x, op != Op::UAddSat)), Bits::low(t.to.bits(), vt.bits()));
        let exact = build!(t, t.to, ({wrapping(op)} a b));
        match op {
            Op::UAddSat => build!(t, t.to, (UMin exact highest)),
            _ => build!(t, t.to, (SMax (SMin exact {highest >> 1}) {!(highest >> 1)})),
        }
    };
    "promote-saturating-shift" "PromoteIntRes_ADDSUBSHLSAT" [SShlSat UShlSat]
    "The {1} is moved to the top of {2}, where it saturates at the same point, and back again."
    => |t, _, op, vt, [x, amount]| {
        let (extra, back) = (t.to.bits() - vt.bits(), if op == Op::SShlSat { Op::Sra } else { Op::Srl });
        let amount = t.unsigned(amount);
        build!(t, t.to, (back (op (Shl {t.get(x)} extra) amount) extra))
    };
    "promote-exponent" "PromoteIntRes_FFREXP" [FFrexp] "The exponent is returned in {2} instead of {1}."
    => |t, n, op, _, [x]| {
        let parts = t.cx.multi(op, &[t.vt(x), t.to], &[x]);
        t.replace(n.result(0), parts);
        parts.result(1)
    };
}

/// The formula for an operation in its narrow type, unless the wide type has something better.
fn spell_out(t: &mut Types, op: Op, x: Value) -> Option<Value> {
    use Op::*;
    let lacks = |ops: &[Op]| !ops.iter().any(|&op| has(t, op, t.to));
    let is_final = t.legality().has_type(t.to);
    match op {
        Ctpop if is_final && lacks(&[Ctpop]) => formula::population(t, x),
        Ctlz | CtlzZeroUndef if is_final && lacks(&[Ctlz, CtlzZeroUndef]) => Some(formula::leading_zeros(t, x)),
        Cttz | CttzZeroUndef if is_final && lacks(&[Cttz, CttzZeroUndef, Ctpop, Ctlz]) => {
            Some(formula::trailing_zeros(t, op, x))
        }
        Bswap if lacks(&[Bswap]) => formula::byte_swap(t, x),
        BitReverse if lacks(&[BitReverse]) => formula::bit_reverse(t, x),
        Abs if lacks(&[Abs, SMax]) => Some(formula::absolute(t, x)),
        _ => None,
    }
}

fn funnel_shift(t: &mut Types, op: Op, [high, low, amount]: [Value; 3]) -> Value {
    let (to, narrow) = (t.to, t.from.bits());
    let (high, low, amount) = (t.get(high), t.get(low), t.unsigned(amount));
    let (count, extra) = (t.vt(amount), to.bits() - narrow);
    let amount = build!(t, count, (URem amount narrow));
    if extra >= narrow && t.int(amount).is_none() && !has(t, op, to) {
        let both = build!(t, to, (Or (Shl high narrow) {t.zero_extend_in_reg(low, narrow)}));
        return if op == Op::Fshr {
            build!(t, to, (Srl both amount))
        } else {
            build!(t, to, (Srl (Shl both amount) narrow))
        };
    }
    build!(t, to, (op high (Shl low extra) (Add:count amount {if op == Op::Fshr { extra } else { 0 }})))
}

fn checked_arithmetic(t: &mut Types, n: Value) -> Value {
    let (op, narrow, to, flag) = (t.op(n), t.from, t.to, t.vt(n.result(1)));
    let signed = matches!(op, Op::SAddO | Op::SSubO | Op::SMulO);
    let [a, b] = t.operands(n).map(|x| t.extended(x, signed));
    let multiplies = matches!(op, Op::UMulO | Op::SMulO);
    let result = if multiplies { t.multi(op, &[to, flag], &[a, b]) } else { build!(t, to, ({wrapping(op)} a b)) };
    let (actual, expected) = match op {
        Op::UMulO => (build!(t, to, (Srl result {narrow.bits()})), t.constant(to, 0)),
        _ if signed => (build!(t, to, (SignExtendInReg result narrow)), result),
        _ => (t.zero_extend_in_reg(result, narrow.bits()), result),
    };
    let mut overflow = t.setcc(flag, actual, expected, Cond::Ne);
    if multiplies {
        overflow = build!(t, flag, (Or overflow {result.result(1)}));
    }
    t.replace(n.result(1), overflow);
    result
}
