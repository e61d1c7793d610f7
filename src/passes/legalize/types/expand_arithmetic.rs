//! Arithmetic on an integer type that is too wide: carries, partial products and library calls.

use super::super::expansions::{self as formula, full_product, long_product, prefers_first, wrapping};
use super::super::library;
use super::Types;
use crate::bits::Bits;
use crate::dag::{Cond, Op, Value, Vt};
use crate::{build, handlers};

const KEEPS_CARRY: &str = "The carry is in a flag, which almost any other instruction could overwrite.";

handlers! { pub(super) static RESULTS: Types;
    "expand-with-carry-flag" "ExpandIntRes_ADDSUB" [Add Sub]
    "The low {2} halves come first. Their carry stays in a flag, so glue ties the operation on the high halves to theirs."
    => |t, _, op, _, [a, b]| {
        let [first, next] = if op == Op::Add { [Op::AddC, Op::AddE] } else { [Op::SubC, Op::SubE] };
        formula::has(t, first, t.to).then_some(())?;
        let (a, b, types) = (t.halves(a), t.halves(b), [t.to, Vt::Glue]);
        let low = t.multi(first, &types, &[a[0], b[0]]);
        let high = t.multi(next, &types, &[a[1], b[1], low.result(1)]);
        [low, t.glued(high, KEEPS_CARRY, KEEPS_CARRY)]
    };
    "expand-with-carry" "ExpandIntRes_ADDSUB" [Add Sub UAddO USubO UAddOCarry USubOCarry]
    "The low {2} halves go first, and their carry goes into the {0} of the high ones."
    => |t, n, op, _, [a, b]| {
        let (first, next) = if matches!(op, Op::Add | Op::UAddO | Op::UAddOCarry) { (Op::UAddO, Op::UAddOCarry) } else { (Op::USubO, Op::USubOCarry) };
        has_carries(t).then_some(())?;
        let ([a, b], types) = ([a, b].map(|x| t.halves(x)), [t.to, t[n].types.get(1).copied().unwrap_or(t.legality().boolean)]);
        let low = match t[n].operands.get(2) {
            Some(&carry) => t.multi(next, &types, &[a[0], b[0], carry]),
            None => t.cx.raw(crate::dag::Node::new(first, &types, &[a[0], b[0]])),
        };
        let high = t.multi(next, &types, &[a[1], b[1], low.result(1)]);
        if t[n].types.len() > 1 {
            t.replace(n.result(1), high.result(1));
        }
        [low, high]
    };
    "expand-add" "ExpandIntRes_ADDSUB" [Add]
    "The {2} halves are added separately. There is no carry flag, so a comparison finds whether the low sum wrapped."
    => |t, _, _, _, [a, b]| add(t, t.halves(a), t.halves(b));
    "expand-sub" "ExpandIntRes_ADDSUB" [Sub]
    "The {2} halves are subtracted separately. A comparison of the low ones finds the borrow."
    => |t, _, _, _, [a, b]| {
        let (a, b) = (t.halves(a), t.halves(b));
        let [low, high] = [0, 1].map(|half| build!(t, t.to, (Sub {a[half]} {b[half]})));
        let borrow = t.compare(a[0], Cond::Ult, b[0]);
        [low, build!(t, t.to, (Sub high {t.cx.resize(Op::ZeroExtend, t.to, borrow)}))]
    };
    "expand-short-multiply" "expandMUL_LOHI" [Mul]
    "Both operands fit in {2}, so the {1} is just the low and high halves of one product."
    => |t, _, _, vt, [a, b]| {
        let half = t.to.bits();
        let unsigned = [a, b].iter().all(|&x| t.are_zero(x, Bits::high(vt.bits(), half)));
        (unsigned || [a, b].iter().all(|&x| t.significant_bits(x) <= half)).then_some(())?;
        let [a, b] = [a, b].map(|x| t.halves(x)[0]);
        full_product(t, !unsigned, a, b)?
    };
    "expand-multiply" "ExpandIntRes_MUL" [Mul]
    "Long multiplication in {2}: the full product of the low halves, with the two cross products added to its top."
    => |t, _, _, _, [a, b]| {
        let ([a_low, a_high], [b_low, b_high]) = (t.halves(a), t.halves(b));
        if let Some([low, high]) = full_product(t, false, a_low, b_low) {
            let (first, second) = (build!(t, t.to, (Mul a_low b_high)), build!(t, t.to, (Mul a_high b_low)));
            [low, build!(t, t.to, (Add (Add high first) second))]
        } else {
            let [low, high] = long_product(t, false, a_low, b_low);
            let second = build!(t, t.to, (Mul b_low a_high));
            [low, build!(t, t.to, (Add high (Add (Mul b_high a_low) second)))]
        }
    };
    "expand-division-by-constant" "expandDIVREMByConstant" [UDiv URem]
    "As with 9 in decimal, this divisor leaves the same remainder from the sum of the {2} halves as from the {1}. \
     With that taken off, division is a multiplication by the inverse."
    => |t, n, _, _, [a]| {
        let halves = t.halves(a);
        formula::divide_halves(t, n, halves)?
    };
    "expand-division" "ExpandIntRes_UDIV" [UDiv URem SDiv SRem] "No instruction does {0} on {1}, so {3} is called."
    => |t, _, op, vt, [a, b]| {
        let result = library::call(t, library::routine(op, vt, vt)?, vt, &[a, b], library::extension(op));
        t.split(result)
    };
    "expand-extremum" "ExpandIntRes_MINMAX" [SMin SMax UMin UMax]
    "{0} on {1} becomes comparisons and choices. The low halves matter only if the high ones are equal."
    => |t, _, op, _, [a, b]| extremum(t, op, a, b);
    "expand-abs" "ExpandIntRes_ABS" [Abs] "The sign of the high {2} half chooses between the {1} and its negation."
    => |t, _, op, _, [x]| {
        let halves = t.halves(x);
        if t.sign_bits(x) > t.to.bits() {
            [build!(t, t.to, (op {halves[0]})), t.cx.constant(t.to, 0)]
        } else {
            let negated = t.negate(x);
            let (negated, is_negative) = (t.split(negated), t.compare(halves[1], Cond::Lt, 0));
            [0, 1].map(|half| t.select(is_negative, negated[half], halves[half]))
        }
    };
    "expand-carry" "ExpandIntRes_UADDSUBO" [UAddO USubO]
    "The {1} is computed plainly. It wrapped if it moved the wrong way from the first operand."
    => |t, n, op, vt, [a, b]| {
        let (result, flag) = (build!(t, vt, ({wrapping(op)} a b)), t.vt(n.result(1)));
        let [low, high] = t.split(result);
        let overflow = match op {
            Op::UAddO if t.is_int(b, 1) => build!(t, flag, (SetCc (Or:{t.to} low high) 0 {Cond::Eq})),
            Op::UAddO if t.is_int(b, -1) => build!(t, flag, (SetCc a 0 {Cond::Ne})),
            _ => t.setcc(flag, result, a, if op == Op::UAddO { Cond::Ult } else { Cond::Ugt }),
        };
        t.replace(n.result(1), overflow);
        [low, high]
    };
    "expand-signed-overflow" "ExpandIntRes_SADDSUBO" [SAddO SSubO]
    "The {1} is computed plainly. It overflowed if its sign is one that the operands' signs rule out."
    => |t, n, op, vt, [a, b]| {
        let result = build!(t, vt, ({wrapping(op)} a b));
        let halves = t.split(result);
        let differ = build!(t, vt, (Xor a b));
        let at_risk = if op == Op::SAddO { t.not(differ) } else { differ };
        let overflow = build!(t, t.vt(n.result(1)), (SetCc (And:vt at_risk (Xor a result)) 0 {Cond::Lt}));
        t.replace(n.result(1), overflow);
        halves
    };
    "expand-checked-multiply" "ExpandIntRes_XMULO" [UMulO]
    "The product overflows {1} if both high halves are set, or if a cross product or the final sum overflows {2}."
    => |t, n, _, _, []| checked_multiply(t, n);
    "expand-signed-checked-multiply" "ExpandIntRes_XMULO" [SMulO]
    "The whole double-width product is computed. It fits in {1} if its top half only repeats the sign."
    => |t, n, _, vt, [a, b]| {
        let [low, high] = long_product(t, true, a, b);
        let overflow = build!(t, t.vt(n.result(1)), (SetCc high (Sra:vt low {vt.bits() - 1}) {Cond::Ne}));
        let halves = t.split(low);
        t.replace(n.result(1), overflow);
        halves
    };
    "expand-by-formula" "ExpandIntRes_ADDSUBSAT"
    [UAddSat USubSat SAddSat SSubSat UShlSat SShlSat SCmp UCmp AbdS AbdU AvgFloorS AvgFloorU AvgCeilS AvgCeilU]
    "{0} is spelled out in simpler operations on {1}, which are then halved in their turn."
    => |t, _, op, vt, [a, b]| {
        let result = match op {
            Op::UAddSat | Op::USubSat | Op::SAddSat | Op::SSubSat => formula::saturating(t, op, a, b),
            Op::UShlSat | Op::SShlSat => formula::saturating_shift(t, op, a, b),
            Op::SCmp | Op::UCmp => formula::three_way(t, op, vt, a, b),
            Op::AbdS | Op::AbdU => formula::distance(t, op, a, b),
            _ => formula::average(t, op, a, b),
        };
        t.split(result)
    };
}

fn add(t: &mut Types, [a_low, a_high]: [Value; 2], [b_low, b_high]: [Value; 2]) -> [Value; 2] {
    let to = t.to;
    let low = build!(t, to, (Add a_low b_low));
    let decrements = t.is_int(b_low, -1) && t.is_int(b_high, -1);
    let carry = match () {
        () if t.is_int(b_low, 1) => t.compare(low, Cond::Eq, 0),
        () if t.is_int(b_low, -1) => t.compare(a_low, if decrements { Cond::Eq } else { Cond::Ne }, 0),
        () => t.compare(low, Cond::Ult, a_low),
    };
    let carry = t.resize(Op::ZeroExtend, to, carry);
    [low, if decrements { build!(t, to, (Sub a_high carry)) } else { build!(t, to, (Add (Add a_high b_high) carry)) }]
}

fn extremum(t: &mut Types, op: Op, a: Value, b: Value) -> [Value; 2] {
    let (to, half, constant) = (t.to, t.to.bits(), t.any_int(b));
    let ([a_low, a_high], [b_low, b_high]) = (t.halves(a), t.halves(b));
    let first_wins = prefers_first(op);
    if t.sign_bits(a) > half && t.sign_bits(b) > half {
        let low = build!(t, to, (op a_low b_low));
        return [low, build!(t, to, (Sra low {half - 1}))];
    }
    if (op == Op::SMax && t.is_int(b, 0)) || (op == Op::SMin && t.is_int(b, -1)) {
        let is_negative = t.compare(a_high, Cond::Lt, 0);
        let (yes, no) = if op == Op::SMin { (a_low, b_low) } else { (b_low, a_low) };
        return [t.select(is_negative, yes, no), build!(t, to, (op a_high b_high))];
    }
    if first_wins.is_unsigned() && constant.is_some_and(|constant| constant.sign_bits() >= half) {
        let high = build!(t, to, (op a_high b_high));
        let [is_first, is_tie] = [first_wins, Cond::Eq].map(|condition| t.compare(a_high, condition, b_high));
        let by_high = t.select(is_first, a_low, b_low);
        return [build!(t, to, (Select is_tie (op a_low b_low) by_high)), high];
    }
    // Allowing equality makes the comparison of the low halves always true, if the constant's is at an end.
    let run = |constant: Bits| {
        if first_wins.holds_when_less() { constant.trailing_ones() } else { constant.trailing_zeros() }
    };
    let ignores_low = constant.is_some_and(|constant| run(constant) >= half);
    let is_first = t.compare(a, if ignores_low { first_wins.toggle_equal() } else { first_wins }, b);
    let result = t.select(is_first, a, b);
    t.split(result)
}

fn checked_multiply(t: &mut Types, n: Value) -> [Value; 2] {
    let (vt, to, flag) = (t.from, t.to, t.vt(n.result(1)));
    let [[a_low, a_high], [b_low, b_high]] = t.operands(n).map(|x| t.halves(x));
    let mut overflow = build!(t, flag, (And (SetCc a_high 0 {Cond::Ne}) (SetCc b_high 0 {Cond::Ne})));
    let mut checked = |t: &mut Types, op: Op, operands: [Value; 2]| {
        let result = t.multi(op, &[to, flag], &operands);
        overflow = build!(t, flag, (Or overflow {result.result(1)}));
        result
    };
    let [first, second] = [[a_high, b_low], [b_high, a_low]].map(|operands| checked(t, Op::UMulO, operands));
    let cross = build!(t, to, (Add first second));
    let product = build!(t, vt, (Mul (ZeroExtend a_low) (ZeroExtend b_low)));
    let [low, high] = t.split(product);
    let high = checked(t, Op::UAddO, [high, cross]);
    t.replace(n.result(1), overflow);
    [low, high]
}

/// Whether the target has carries for the registers that this type ends up in.
pub(super) fn has_carries(t: &Types) -> bool {
    formula::has(t, Op::UAddOCarry, t.registers_for(t.from).0)
}
