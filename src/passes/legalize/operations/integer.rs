//! Integer operations that the target lacks, in terms of those that it has.

use super::super::expansions::{self as formula, full_product, has};
use crate::dag::{Cond, Op, Vt};
use crate::machine::{Context, Results};
use crate::{build, handlers};

handlers! { pub(super) static EXPANSIONS: Context;
    "unbundle-values" "ExpandNode" [MergeValues] "A bundle computes nothing, so its users take its values directly."
    => |cx, n, _, _, []| Results::from_slice(&cx[n].operands);
    "poison-to-undef" "ExpandNode" [Poison]
    "Instruction selection knows only undef, and any value will do for poison too."
    => |cx, _, _, vt, []| cx.undef(vt);
    "load-large-constant" "ExpandConstant" [Constant]
    "Building this constant would take too many instructions, so it is loaded from the constant pool."
    => |cx, n, _, vt, []| cx.load_constant(vt, cx.any_int(n)?);
    "resize-shift-amount" "getShiftAmountOperand" [Shl Srl Sra Rotl Rotr]
    "The amount gets the type that the target's shifts take."
    => |cx, _, op, vt, [x, amount]| {
        let wanted = Some(cx.shift_amount_type(vt)).filter(|&wanted| wanted != cx.vt(amount))?;
        build!(cx, vt, (op x {cx.resize(Op::ZeroExtend, wanted, amount)}))
    };
    "negate-low-bit" "ExpandNode" [SignExtendInReg]
    "No instruction sign-extends one bit. Negating that bit gives 0 or -1."
    => |cx, n, _, vt, [x]| (cx.inner_type(n) == Vt::I1).then(|| build!(cx, vt, (Sub 0 (And x 1))))?;
    "sign-extend-by-shifts" "ExpandNode" [SignExtendInReg]
    "No instruction sign-extends {1}, so it is shifted to the top of the register and back, which copies its sign."
    => |cx, n, _, vt, [x]| {
        let amount = vt.element_bits() - cx.inner_type(n).element_bits();
        build!(cx, vt, (Sra (Shl x amount) amount))
    };
    "rotate-by-shifts" "expandROT" [Rotl Rotr] "The target has no {0}, so two opposite shifts are joined by an or."
    => |cx, _, op, _, [x, amount]| formula::rotate(cx, op, x, amount);
    "funnel-by-shifts" "expandFunnelShift" [Fshl Fshr]
    "The target has no {0}, so each operand is shifted by itself, and an or joins them."
    => |cx, _, op, _, [high, low, amount]| formula::funnel_shift(cx, op, [high, low, amount]);
    "count-by-masks" "expandCTPOP" [Ctpop]
    "No instruction counts bits. Neighbouring bits are added, then pairs, then nibbles, and then all the bytes."
    => |cx, _, _, _, [x]| formula::population(cx, x)?;
    "count-zeros-anyway" "expandCTLZ" [CtlzZeroUndef CttzZeroUndef]
    "The target's count has an answer for zero too, and any answer will do."
    => |cx, _, op, vt, [x]| {
        let defined = if op == Op::CtlzZeroUndef { Op::Ctlz } else { Op::Cttz };
        has(cx, defined, vt).then(|| build!(cx, vt, (defined x)))?
    };
    "count-zeros-unless-zero" "expandCTLZ" [Ctlz Cttz]
    "The target's count has no answer for zero, so a select supplies the width of {1}."
    => |cx, _, op, vt, [x]| {
        let partial = Some(if op == Op::Ctlz { Op::CtlzZeroUndef } else { Op::CttzZeroUndef }).filter(|&op| has(cx, op, vt))?;
        let count = build!(cx, vt, (partial x));
        build!(cx, vt, (Select {cx.compare(x, Cond::Eq, 0)} {vt.bits()} count))
    };
    "count-trailing-by-leading" "expandCTTZ" [Cttz CttzZeroUndef]
    "Only leading zeros can be counted. ~x & (x - 1) has ones just where x has trailing zeros."
    => |cx, _, _, vt, [x]| {
        (cx.legality().is_legal(Op::Ctlz, vt) && !cx.legality().is_legal(Op::Ctpop, vt)).then_some(())?;
        formula::trailing_zeros(cx, Op::Cttz, x)
    };
    "count-leading-by-smearing" "expandCTLZ" [Ctlz CtlzZeroUndef]
    "No instruction counts leading zeros. Shifts copy the top set bit to all below it; the bits left clear are counted."
    => |cx, _, _, _, [x]| formula::leading_zeros(cx, x);
    "count-trailing-by-table" "expandCTTZ" [Cttz CttzZeroUndef]
    "No instruction counts trailing zeros. The lowest set bit, times a de Bruijn sequence, indexes a table of answers."
    => |cx, _, op, _, [x]| formula::trailing_zeros(cx, op, x);
    "parity-by-folding" "ExpandPARITY" [Parity] "The value is folded onto itself with xors until one bit is left."
    => |cx, _, _, _, [x]| formula::parity(cx, x);
    "swap-by-shifts" "expandBSWAP" [Bswap]
    "No instruction reverses bytes, so each is shifted and masked into its place."
    => |cx, _, _, _, [x]| formula::byte_swap(cx, x)?;
    "reverse-by-swaps" "expandBITREVERSE" [BitReverse]
    "No instruction reverses bits, so bytes, nibbles, pairs and single bits are swapped in turn."
    => |cx, _, _, _, [x]| formula::bit_reverse(cx, x)?;
    "abs-by-sign" "expandABS" [Abs]
    "The target has no abs. Xoring with the sign and subtracting it negates only a negative number."
    => |cx, _, _, _, [x]| formula::absolute(cx, x);
    "distance-by-select" "expandABD" [AbdS AbdU]
    "The target has no {0}, so the smaller operand is subtracted from the larger."
    => |cx, _, op, _, [a, b]| formula::distance(cx, op, a, b);
    "average-by-logic" "expandAVG" [AvgFloorS AvgFloorU AvgCeilS AvgCeilU]
    "The average is the bits that both operands have, and half of those in which they differ. That cannot overflow."
    => |cx, _, op, _, [a, b]| formula::average(cx, op, a, b);
    "extremum-by-select" "expandIntMINMAX" [SMin SMax UMin UMax]
    "The target has no {0}, so a comparison chooses the operand."
    => |cx, _, op, _, [a, b]| formula::extremum(cx, op, a, b);
    "three-way-by-comparisons" "expandCMP" [SCmp UCmp] "Greater minus less gives 1, 0 or -1."
    => |cx, _, op, vt, [a, b]| formula::three_way(cx, op, vt, a, b);
    "saturate-by-overflow" "expandAddSubSat" [UAddSat USubSat SAddSat SSubSat]
    "The target has no {0}, so the limit is chosen in place of a result that overflows."
    => |cx, _, op, _, [a, b]| formula::saturating(cx, op, a, b);
    "saturate-shift" "expandShlSat" [UShlSat SShlSat]
    "If shifting back does not restore the value, the limit is chosen."
    => |cx, _, op, _, [x, amount]| formula::saturating_shift(cx, op, x, amount);
    "overflow-by-comparison" "expandUADDSUBO" [UAddO USubO SAddO SSubO]
    "The target has no overflow flag. {0} overflowed if its result lies on the wrong side of the first operand."
    => |cx, n, _, _, []| formula::with_overflow(cx, n);
    "overflow-by-high-half" "expandMULO" [UMulO SMulO]
    "The target has no overflow flag. The product fits if its high half only extends the low half."
    => |cx, n, _, _, []| formula::multiply_with_overflow(cx, n);
    "separate-product-halves" "ExpandNode" [UMulLoHi SMulLoHi]
    "No instruction gives both halves of a product, so each gets its own."
    => |cx, _, op, _, [a, b]| full_product(cx, op == Op::SMulLoHi, a, b)?;
    "half-of-full-product" "ExpandNode" [Mul MulHu MulHs]
    "The target's multiplication gives both halves of the product, and {0} is one of them."
    => |cx, _, op, vt, [a, b]| {
        let fits = |&both: &Op| has(cx, both, vt) && op != if both == Op::SMulLoHi { Op::MulHu } else { Op::MulHs };
        let both = [Op::SMulLoHi, Op::UMulLoHi].into_iter().find(fits)?;
        cx.multi(both, &[vt, vt], &[a, b]).result((op != Op::Mul).into())
    };
    "half-of-division" "ExpandNode" [SDiv UDiv SRem URem]
    "The target's division gives both the quotient and the remainder, and {0} is one of them."
    => |cx, _, op, vt, [a, b]| {
        let both = if matches!(op, Op::SDiv | Op::SRem) { Op::SDivRem } else { Op::UDivRem };
        has(cx, both, vt).then(|| cx.multi(both, &[vt, vt], &[a, b]).result(matches!(op, Op::SRem | Op::URem).into()))?
    };
    "remainder-from-quotient" "expandREM" [SRem URem]
    "No instruction gives a remainder, so it is computed as x - x / y * y."
    => |cx, _, op, vt, [a, b]| {
        let divide = if op == Op::SRem { Op::SDiv } else { Op::UDiv };
        has(cx, divide, vt).then(|| build!(cx, vt, (Sub a (Mul (divide a b) b))))?
    };
    "bitcast-through-stack" "EmitStackConvert" [Bitcast]
    "No instruction moves bits between these kinds of register, so they are stored, and loaded as {1}."
    => |cx, _, _, vt, [x]| formula::through_stack(cx, x, vt);
}
