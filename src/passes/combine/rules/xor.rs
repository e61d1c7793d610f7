//! Bitwise xor, and the complement.

use crate::bits::Bits;
use crate::dag::{Cond, Flags, Op, Value, Vt};
use crate::machine::Context;
use crate::{build, rules};

rules! { pub static RULES;
    "visitXOR" {
        "cleared-bit-by-rotation" "scalar:(xor (shl 1 bit) -1)"
        "All bits but one are set, so the value is a rotation of the constant with only bit 0 clear."
            => |cx, vt, bit| {
            cx.require("the target can rotate left", cx.legality().is_legal_or_custom(Op::Rotl, vt))?;
            let all_but_one = cx.constant(vt, -2);
            Some(build!(cx, vt, (Rotl all_but_one bit)))
        };
        "xor-without-overlap" "scalar:(xor ...)" "No bit can be set in both operands, so this is an or."
            => |cx, n, vt| {
            let [x, y] = cx.operands(n);
            cx.require_usable(Op::Or, vt)?;
            cx.require("the operands share no bit", cx.are_disjoint(x, y))?;
            Some(build!(cx, vt, (Or[Flags::DISJOINT] x y)))
        };
        "invert-comparison" "(xor compare@(setcc ...) 1)" "The opposite of a comparison is the opposite comparison."
            => |cx, compare| inverted(cx, compare);
        "invert-extended-comparison" "(xor (zero_extend! compare@(setcc ...)) 1)"
        "The flip moves inside the extension, next to the comparison." => "(zero_extend (xor:compare compare 1))";
        "de-morgan" "(xor inner@(and|or! x y) -1)"
        "De Morgan's law moves the complement onto the operands, where it disappears into one."
            => |cx, vt, inner: Op, x, y| {
            let absorbs =
                |v: Value| cx.any_int(v).is_some() || (vt == Vt::I1 && cx.op(v) == Op::SetCc && cx.has_one_use(v));
            cx.require("an operand is a constant or a comparison", absorbs(x) || absorbs(y))?;
            let (x, y) = (cx.not(x), cx.not(y));
            cx.queue(x);
            cx.queue(y);
            Some(build!(cx, vt, ({if inner == Op::And { Op::Or } else { Op::And }} x y)))
        };
        "complement-of-difference" "(xor (sub #c x) -1)" "~(c - x) is x + ~c."
            => |cx, vt, x, c: Bits| Some(build!(cx, vt, (Add x {!c})));
        "complement-of-decrement" "(xor (add x -1) -1)" "~(x - 1) is -x." => "(sub 0 x)";
        "xor-clears-common-bits" "(xor (and! x y) y)" "(x & y) ^ y keeps the bits of y that x lacks."
            => "(and (xor x -1) y)";
        "xor-with-itself" "(xor x x)" "Every bit cancels." => "0";
    }
}

/// The opposite comparison, if it is allowed at this stage.
pub fn inverted(cx: &mut Context, compare: Value) -> Option<Value> {
    let [a, b, condition] = cx.operands_of(Op::SetCc, compare)?;
    let opposite = cx.cond(condition)?.inverse(cx.vt(a).is_integer());
    require_condition(cx, opposite, cx.vt(a))?;
    Some(cx.setcc(cx.vt(compare), a, b, opposite))
}

pub fn require_condition(cx: &mut Context, condition: Cond, operands: Vt) -> Option<()> {
    let is_allowed = !cx.operations_are_legal() || cx.legality().is_condition_legal(condition, operands);
    cx.require("the new condition is allowed at this stage", is_allowed)
}
