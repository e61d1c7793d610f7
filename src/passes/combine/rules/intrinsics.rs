//! The operations that come from integer intrinsics: minimum and maximum, absolute value, saturation, bit counts.

use super::add::never_overflows;
use crate::dag::{Cond, Op};
use crate::{build, rules};

rules! { pub static RULES;
    "visitIMINMAX" {
        "extremum-of-itself" "(smin|smax|umin|umax x x)" "Both candidates are the same value." => "x";
        "extremum-is-known" "scalar:(smin|smax|umin|umax x y)" "What is known of the operands decides which one wins."
            => |cx, op, x, y| {
            let order = match op {
                Op::SMin => Cond::Le,
                Op::SMax => Cond::Ge,
                Op::UMin => Cond::Ule,
                _ => Cond::Uge,
            };
            cx.require("their ranges do not overlap", cx.known_bits(x).compare(order, cx.known_bits(y)) == Some(true))?;
            Some(x)
        };
        "keep-clamp-signed" "scalar:(umin floor@(smax ...) #limit)"
        "Neither operand is negative, so the signed minimum does the same, and completes a signed clamp."
            => |cx, vt, floor, limit| {
            cx.require("both sign bits are zero", cx.is_non_negative(floor) && cx.is_non_negative(limit))?;
            Some(build!(cx, vt, (SMin floor limit)))
        };
    }
    "reassociateOps" {
        "reassociate-extremum" "(smin|smax|umin|umax inner@(smin|smax|umin|umax ...) z)"
        "The operations are regrouped, so that {0}."
            => |cx, n, op, inner, z| super::reassociate::reassociate(cx, op, n, inner, z);
    }
    "visitABS" {
        "abs-twice" "(abs inner@(abs _))" "An absolute value is its own absolute value." => "inner";
        "abs-of-non-negative" "scalar:(abs x)" "The value is not negative."
            => |cx, x| cx.require("the sign bit is zero", cx.is_non_negative(x)).map(|()| x);
    }
    "visitADDSAT" {
        "saturation-not-needed" "scalar:(uaddsat|saddsat|usubsat|ssubsat x y)"
        "What is known of the operands shows that the result stays in range." => |cx, op, vt, x, y| {
            let (checked, plain) = match op {
                Op::UAddSat => (Op::UAddO, Op::Add),
                Op::SAddSat => (Op::SAddO, Op::Add),
                Op::USubSat => (Op::USubO, Op::Sub),
                _ => (Op::SSubO, Op::Sub),
            };
            cx.require("it never overflows", never_overflows(cx, checked, x, y))?;
            Some(build!(cx, vt, (plain x y)))
        };
    }
    "visitCTLZ" {
        "count-in-non-zero" "scalar:(ctlz|cttz x)" "The value is never zero, so that case needs no care."
            => |cx, op, vt, x| {
            let careless = if op == Op::Ctlz { Op::CtlzZeroUndef } else { Op::CttzZeroUndef };
            cx.require_usable(careless, vt)?;
            cx.require("the value is never zero", cx.is_never_zero(x, 0))?;
            Some(build!(cx, vt, (careless x)))
        };
    }
    "visitBSWAP" {
        "swap-before-shift" "(bswap shift@(shl|srl! x #amount))"
        "Whole bytes can be shifted after the swap, the other way."
            => |cx, vt, shift: Op, x, amount| {
            cx.require("the shift is by whole bytes", cx.int(amount)?.amount().is_multiple_of(8))?;
            Some(build!(cx, vt, ({if shift == Op::Shl { Op::Srl } else { Op::Shl }} (Bswap x) amount)))
        };
    }
}
