//! Division and remainder.

use super::magic;
use crate::bits::Bits;

use crate::dag::{Cond, Flags, Node, Op, Value, Vt};
use crate::machine::{Context, TypeAction};
use crate::{build, rules};

rules! { pub static RULES;
    "simplifyDivRem" {
        "divide-by-minus-one" "(sdiv x -1)" "Dividing by -1 is negating." => "(sub 0 x)";
        "divide-by-extreme" "(sdiv|udiv x #c)" "No number is larger in size than the divisor, so only itself gives 1."
            => |cx, op, vt, x, c: Bits| {
            cx.require(
                "the divisor is the type's extreme",
                if op == Op::SDiv { c.is_signed_min() } else { c.is_ones() },
            )?;
            Some(build!(cx, vt, (Select (SetCc:{cx.legality().setcc_type(vt)} x c {Cond::Eq}) 1 0)))
        };
        "divide-zero" "(sdiv|udiv|srem|urem 0 _)" "Zero divided by anything is zero, with no remainder." => "0";
        "divide-by-itself" "(sdiv|udiv x x)" "A value divided by itself is 1; it may not be zero." => "1";
        "remainder-by-itself" "(srem|urem x x)" "A value divided by itself leaves nothing." => "0";
        "divide-by-one" "(sdiv|udiv x 1)" "Dividing by one changes nothing." => "x";
        "remainder-by-one" "(srem|urem _ 1)" "Dividing by one leaves nothing." => "0";
    }
    "visitSDIV" {
        "divide-non-negative" "scalar:(sdiv|srem x y)"
        "Neither operand is negative, so unsigned division gives the same."
            => |cx, op, vt, x, y| {
            cx.require("both sign bits are zero", cx.is_non_negative(y) && cx.is_non_negative(x))?;
            Some(build!(cx, vt, ({if op == Op::SDiv { Op::UDiv } else { Op::URem }} x y)))
        };
    }
    "visitSDIVLike" {
        "divide-without-divider" "scalar:(sdiv|udiv x y)" "Division is slow. Here it can be done by {0}."
            => |cx, n, op, vt, x, y| {
            let quotient = cheap_quotient(cx, op == Op::SDiv, x, y, cx.has_flag(n, Flags::EXACT))?;
            let remainder = cx.existing(if op == Op::SDiv { Op::SRem } else { Op::URem }, vt, &[x, y]);
            if let Some(remainder) = remainder.filter(|_| !cx.has_flag(n, Flags::EXACT)) {
                let rest = remainder_from(cx, x, y, quotient);
                cx.combine_to(remainder, &[rest]);
            }
            Some(quotient)
        };
    }
    "visitREM" {
        "remainder-by-power-of-two" "scalar:(urem x y)" "The remainder by a power of two is just the low bits."
            => |cx, vt, x, y| {
            let is_shifted_power = matches!(cx.op(y), Op::Shl | Op::Srl) && cx.is_power_of_two(cx.operand(y, 0), 0);
            cx.require("the divisor is a power of two", cx.is_power_of_two(y, 0) || is_shifted_power)?;
            Some(build!(cx, vt, (And x (Add y {-1}))))
        };
        "remainder-without-divider" "scalar:(srem|urem x y)"
        "The remainder is x - x / c * c, and that division can be done by {0}." => |cx, op, vt, x, y| {
            cx.require("the divisor is not zero", cx.is_never_zero(y, 0) && !cx.function.minimize_size)?;
            let quotient = cheap_quotient(cx, op == Op::SRem, x, y, false)?;
            if let Some(division) = cx.existing(if op == Op::SRem { Op::SDiv } else { Op::UDiv }, vt, &[x, y]) {
                cx.combine_to(division, &[quotient]);
            }
            Some(remainder_from(cx, x, y, quotient))
        };
    }
    "useDivRem" {
        "divide-once" "scalar:(sdiv|udiv|srem|urem x y)"
        "The quotient and the remainder are both needed, and the target gets both from one division."
            => |cx, op, vt, x, y| {
            let signed = matches!(op, Op::SDiv | Op::SRem);
            let [quotient, remainder, both] =
                if signed { [Op::SDiv, Op::SRem, Op::SDivRem] } else { [Op::UDiv, Op::URem, Op::UDivRem] };
            let has = |op: Op| cx.legality().is_legal_or_custom(op, vt);
            cx.require("the target divides only in that way", has(both) && !has(quotient))?;
            (op == remainder || cx.any_int(y).is_none()).then_some(())?;
            let other = cx.existing(if op == quotient { remainder } else { quotient }, vt, &[x, y]);
            let is_needed = other.is_some() || cx.find(&Node::new(both, &[vt, vt], &[x, y])).is_some();
            cx.require("the other result is needed too", is_needed)?;
            let division = cx.multi(both, &[vt, vt], &[x, y]);
            if let Some(other) = other {
                cx.light(other);
                cx.combine_to(other, &[division.result((op == quotient).into())]);
            }
            Some(division.result((op == remainder).into()))
        };
    }
}

fn remainder_from(cx: &mut Context, x: Value, y: Value, quotient: Value) -> Value {
    let product = build!(cx, cx.vt(x), (Mul quotient y));
    let rest = build!(cx, cx.vt(x), (Sub x product));
    cx.queue(quotient);
    cx.queue(product);
    rest
}

/// The quotient without a division. It mentions how, and queues the nodes that it makes.
fn cheap_quotient(cx: &mut Context, signed: bool, x: Value, y: Value, exact: bool) -> Option<Value> {
    let (vt, first_new) = (cx.vt(x), cx.next_id());
    let shifted_power = cx.operands_of(Op::Shl, y).and_then(|[base, by]| Some((cx.int(base)?.exact_log2()?, by)));
    let (method, quotient) = match (cx.int(y), shifted_power) {
        (None, Some((power, by))) if !signed => ("a shift", build!(cx, vt, (Srl x (Add:{cx.vt(by)} by power)))),
        (Some(c), _) if !signed && c.is_power_of_two() => ("a shift", build!(cx, vt, (Srl x {c.trailing_zeros()}))),
        (Some(c), _) if signed && !exact && c.abs().is_power_of_two() => {
            ("a shift, after a correction that rounds negative numbers towards zero", signed_shift(cx, x, c))
        }
        (Some(c), _) if !c.is_zero() && !cx.function.minimize_size => {
            require_multiplier(cx, vt)?;
            match (exact, signed) {
                (true, _) => {
                    ("multiplying by the divisor's inverse, as there is no remainder", exact_quotient(cx, signed, x, c))
                }
                (_, true) => ("multiplying by a scaled reciprocal", signed_quotient(cx, x, c)?),
                _ => ("multiplying by a scaled reciprocal", unsigned_quotient(cx, x, c)?),
            }
        }
        _ => return None,
    };
    for made in (first_new.0..cx.next_id().0).map(crate::dag::NodeId).filter(|&made| made != quotient.node) {
        if !cx[made].is_leaf() {
            cx.queue(made);
        }
    }
    cx.mention(method);
    Some(quotient)
}

fn signed_shift(cx: &mut Context, x: Value, divisor: Bits) -> Value {
    let (vt, width, power) = (cx.vt(x), divisor.width(), divisor.trailing_zeros());
    let selects = cx.target.combining.divides_with_select && power > 1 && width > 8 && cx.legality().has_type(vt);
    let quotient = if power == 0 {
        x
    } else if selects {
        let is_negative = cx.compare(x, Cond::Lt, 0);
        build!(cx, vt, (Sra (Select is_negative (Add x {Bits::low(width, power)}) x) power))
    } else {
        build!(cx, vt, (Sra (Add x (Srl (Sra x {width - 1}) {width - power})) power))
    };
    if divisor.is_negative() { cx.negate(quotient) } else { quotient }
}

fn exact_quotient(cx: &mut Context, signed: bool, x: Value, divisor: Bits) -> Value {
    let (zeros, shift) = (divisor.trailing_zeros(), if signed { Op::Sra } else { Op::Srl });
    let odd = if signed { divisor.ashr(zeros) } else { divisor >> zeros };
    build!(cx, cx.vt(x), (Mul (shift[Flags::EXACT] x zeros) {magic::inverse(odd)}))
}

/// The legal type in which an illegal one can be multiplied without losing the high half.
fn wide_type(cx: &Context, vt: Vt) -> Option<Vt> {
    let (action, wide) = cx.legality().conversion(vt);
    let holds_product = action == TypeAction::Promote && vt.is_simple() && wide.bits() >= 2 * vt.bits();
    (holds_product && cx.legality().is_legal(Op::Mul, wide)).then_some(wide)
}

fn require_multiplier(cx: &mut Context, vt: Vt) -> Option<()> {
    cx.require("the target can multiply at this width", cx.legality().has_type(vt) || wide_type(cx, vt).is_some())
}

fn high_product(cx: &mut Context, signed: bool, x: Value, factor: Bits) -> Option<Value> {
    let (vt, factor) = (cx.vt(x), cx.constant_bits(cx.vt(x), factor));
    let (extend, high, both) =
        if signed { (Op::SignExtend, Op::MulHs, Op::SMulLoHi) } else { (Op::ZeroExtend, Op::MulHu, Op::UMulLoHi) };
    match wide_type(cx, vt) {
        Some(wide) => Some(build!(cx, vt, (Truncate (Srl:wide (Mul (extend x) (extend factor)) {vt.bits()})))),
        None if cx.has_operation(high, vt) => Some(build!(cx, vt, (high x factor))),
        None => cx.has_operation(both, vt).then(|| cx.multi(both, &[vt, vt], &[x, factor]).result(1)),
    }
}

fn signed_quotient(cx: &mut Context, x: Value, divisor: Bits) -> Option<Value> {
    let (vt, magic::Signed { multiplier, shift }) = (cx.vt(x), magic::signed(divisor)?);
    let product = high_product(cx, true, x, multiplier)?;
    let correction = i64::from(multiplier.is_negative()) - i64::from(divisor.is_negative());
    let rounded_down = build!(cx, vt, (Sra (Add product (Mul x correction)) shift));
    Some(build!(cx, vt, (Add rounded_down (Srl rounded_down {vt.bits() - 1}))))
}

fn unsigned_quotient(cx: &mut Context, x: Value, divisor: Bits) -> Option<Value> {
    let vt = cx.vt(x);
    let magic = magic::unsigned(divisor, cx.known_bits(x).leading_zeros().min(divisor.leading_zeros()))?;
    let shifted = build!(cx, vt, (Srl x {magic.shift_before}));
    let mut quotient = high_product(cx, false, shifted, magic.multiplier)?;
    if magic.adds {
        quotient = build!(cx, vt, (Add (Srl (Sub x quotient) 1) quotient));
    }
    Some(build!(cx, vt, (Srl quotient {magic.shift_after})))
}
