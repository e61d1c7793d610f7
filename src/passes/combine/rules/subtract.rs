//! Subtraction.

use crate::bits::Bits;
use crate::dag::{Flags, Op, Value, Vt};
use crate::machine::Context;
use crate::{build, rules};

rules! { pub static RULES;
    "visitSUB" {
        "signed-distance" "scalar:(sub (smax x y) (smin x y))" "The greater minus the lesser is their distance."
            => |cx, vt, x, y| distance(cx, Op::AbdS, vt, x, y);
        "unsigned-distance" "scalar:(sub (umax x y) (umin x y))" "The greater minus the lesser is their distance."
            => |cx, vt, x, y| distance(cx, Op::AbdU, vt, x, y);
        "sub-of-itself" "(sub x x)" "Any value minus itself is zero." => "0";
        "sub-constant" "(sub x #c)"
        "Subtracting a constant becomes adding its negation, so that only add needs rules for it."
            => |cx, vt, x, c: Bits| Some(build!(cx, vt, (Add x {-c})));
        "negate-sign" "(sub 0 shift@(srl|sra x #amount))"
        "The shift gives 0 or ±1 by the sign, and the other right shift gives its negation."
            => |cx, vt, width, shift: Op, x, amount: u32| {
            cx.require("the shift leaves only the sign bit", amount == width - 1)?;
            Some(build!(cx, vt, ({if shift == Op::Sra { Op::Srl } else { Op::Sra }} x amount)))
        };
        "negate-without-wrap" "(sub 0 _)" "Only zero can be negated without unsigned wrapping." => |cx, n, vt| {
            cx.require("it promises not to wrap", cx.has_flag(n, Flags::NUW))?;
            Some(cx.constant(vt, 0))
        };
        "negate-own-negation" "scalar:(sub 0 x)" "The value is zero or the lowest number, and each is its own negation."
            => |cx, width, x| {
            cx.require("only the sign bit can be set", cx.are_zero(x, Bits::signed_max(width))).map(|()| x)
        };
        "negate-abs" "scalar:(sub 0 (abs! x))" "The target has no abs, and its expansion can negate at no extra cost."
            => |cx, vt, width, x| {
            cx.require("the target has no abs", !cx.legality().is_legal_or_custom(Op::Abs, vt))?;
            let x = cx.freeze(x);
            let sign = build!(cx, vt, (Sra x {width - 1}));
            Some(build!(cx, vt, (Sub sign (Xor x sign))))
        };
        "sub-from-minus-one" "(sub -1 x)" "-1 - x never borrows: it is the complement." => "(xor x -1)";
        "sub-negation" "(sub x (sub 0 y))" "Subtracting a negated value is adding it." => "(add x y)";
        "sub-own-difference" "(sub x (sub x y))" "In x - (x - y), x cancels." => "y";
        "sub-of-add" "(sub (add x y) y)" "Adding a value and then subtracting it changes nothing." => "x";
        "sub-sum-from-constant" "(sub #a (add x #b))" "a - (x + b) is (a - b) - x."
            => |cx, vt, x, a: Bits, b: Bits| Some(build!(cx, vt, (Sub {a - b} x)));
        "sub-cancels-in-sum" "(sub (add a (add b c)) b)" "In (a + (b + c)) - b, b cancels." => "(add a c)";
        "sub-cancels-in-difference" "(sub (add a (sub b c)) b)" "In (a + (b - c)) - b, b cancels." => "(sub a c)";
        "sub-cancels-subtrahend" "(sub (sub a (sub b c)) c)" "In (a - (b - c)) - c, c cancels." => "(sub a b)";
        "sub-difference" "(sub a (sub! b c))" "a - (b - c) is a + (c - b), and an addition is easier to regroup."
            => "(add a (sub c b))";
        "sub-own-bits" "(sub x masked@(and x y))" "Subtracting some of a value's own bits just clears them."
            => |cx, vt, masked, x, y| {
            cx.require("the complement costs nothing extra", cx.has_one_use(masked) || cx.int(y).is_some())?;
            Some(build!(cx, vt, (And x (Xor y {-1}))))
        };
        "sub-negated-product" "(sub a (mul! (sub 0 b) c))" "Subtracting -b * c is adding b * c." => "(add a (mul b c))";
    }
    "foldAddSubBoolOfMaskedVal" {
        "sub-inverted-bit" "(sub #c (zero_extend bool:(setcc bit@(and _ 1) 0 seteq)))"
        "Subtracting 1 when a bit is clear is adding the bit to c - 1." => |cx, vt, bit, c: Bits| {
            let bit = cx.resize(Op::ZeroExtend, vt, bit);
            Some(build!(cx, vt, (Add bit {c - 1})))
        };
    }
    "foldAddSubOfSignBit" {
        "sub-inverted-sign" "(sub #c (srl (xor! x -1) #amount))"
        "Subtracting 1 for a non-negative x is adding its sign bit to c - 1."
            => |cx, vt, width, x, amount: u32, c: Bits| {
            cx.require("the shift leaves only the sign bit", amount == width - 1)?;
            Some(build!(cx, vt, (Add (Srl x amount) {c - 1})))
        };
    }
    "visitSUB" {
        "sub-bit-of-mask" "(sub x (and y 1))" "The masked value is 0 or -1, so adding it subtracts its lowest bit."
            => |cx, vt, width, x, y| {
            cx.require("every bit is a copy of the sign", cx.sign_bits(y) == width)?;
            Some(build!(cx, vt, (Add x y)))
        };
        "sub-hoists-left-constant" "(sub (add! x #c) y)"
        "(x + c) - y is (x - y) + c, which moves the constant outwards."
            => "(add (sub x y) c)";
        "sub-hoists-right-constant" "(sub y (add! x #c))"
        "y - (x + c) is (y - x) - c, which moves the constant outwards."
            => "(sub (sub y x) c)";
        "sub-twice-from-constant" "(sub (sub! #c x) y)" "(c - x) - y is c - (x + y)." => "(sub c (add x y))";
        "sub-extended-bit" "(sub x (sign_extend_inreg y i1))" "Subtracting a sign-extended bit is adding that bit."
            => "(add x (and y 1))";
        "sub-sign-bit" "(sub x (srl! y #amount))"
        "Subtracting the sign bit is adding 0 or -1, and an addition is easier to regroup."
            => |cx, vt, width, x, y, amount: u32| {
            cx.require("the shift leaves only the sign bit", amount == width - 1 && !cx.operations_are_legal())?;
            Some(build!(cx, vt, (Add x (Sra y amount))))
        };
        "sub-without-borrow" "(sub #c x)"
        "Every bit that x can have is set in the constant, so nothing borrows: this is an xor."
            => |cx, vt, x, c: Bits| {
            let most = cx.known_bits(x).max();
            cx.require("no bit borrows", c - most == c ^ most)?;
            Some(build!(cx, vt, (Xor x c)))
        };
    }
}

fn distance(cx: &mut Context, op: Op, vt: Vt, x: Value, y: Value) -> Option<Value> {
    cx.require("the target computes distances", cx.has_operation(op, vt))?;
    Some(cx.node(op, vt, &[x, y]))
}
