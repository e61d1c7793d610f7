//! Bitwise or.

use super::reassociate::reassociate;
use crate::bits::Bits;
use crate::dag::Op;
use crate::{build, rules};

rules! { pub static RULES;
    "visitOR" {
        "or-swallows-value" "(or x #c)" "Every bit that the value can have is set in the constant."
            => |cx, x, c| cx.require("the value adds no bit", cx.are_zero(x, !cx.int(c)?)).map(|()| c);
    }
    "visitORLike" {
        "or-of-two-masks" "(or left@(and x #a) right@(and y #b))"
        "Neither value has a bit that only the other's mask keeps, so one mask serves both."
            => |cx, vt, left, right, x, y, a: Bits, b: Bits| {
            cx.require("one of the masks has no other user", cx.has_one_use(left) || cx.has_one_use(right))?;
            cx.require("the joint mask lets nothing new through", cx.are_zero(x, b & !a) && cx.are_zero(y, a & !b))?;
            Some(build!(cx, vt, (And (Or x y) {a | b})))
        };
        "or-of-masks-of-one-value" "(or left@(and x a) right@(and x b))" "(x & a) | (x & b) is x & (a | b)."
            => |cx, vt, left, right, x, a, b| {
            (cx.operand(left, 0) == x && cx.operand(right, 0) == x).then_some(())?;
            cx.require("one of the masks has no other user", cx.has_one_use(left) || cx.has_one_use(right))?;
            Some(build!(cx, vt, (And x (Or a b))))
        };
    }
    "reassociateOps" {
        "reassociate-or" "(or inner@(or ...) z)" "The operations are regrouped, so that {0}."
            => |cx, n, inner, z| reassociate(cx, Op::Or, n, inner, z);
    }
    "visitOR" {
        "or-before-mask" "(or (and! x #mask) #c)"
        "The mask and the constant overlap. LLVM's usual form has the mask last."
            => |cx, vt, x, mask: Bits, c: Bits| {
            cx.require("the constants share a bit", mask.intersects(c))?;
            Some(build!(cx, vt, (And (Or x c) {mask | c})))
        };
    }
    "visitORCommutative" {
        "or-absorbs-and" "(or (and x _) x)" "x has every bit that x & y has." => "x";
        "or-restores-cleared-bits" "(or (and x (xor y -1)) y)" "The bits that ~y clears are set again by y."
            => "(or x y)";
        "or-restores-flipped-bits" "(or (xor x y) y)" "The bits that y flips are set by y anyway." => "(or x y)";
        "or-of-xor-and-overlap" "(or (xor x y) (and|or x y))" "The bits set in one or in both are those set in either."
            => "(or x y)";
    }
}
