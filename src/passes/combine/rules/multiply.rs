//! Multiplication, and its high half.

use super::reassociate::reassociate;
use crate::bits::Bits;
use crate::dag::{Flags, NodeId, Op, Value};
use crate::machine::Context;
use crate::{build, rules};

rules! { pub static RULES;
    "visitMUL" {
        "multiply-by-zero" "(mul|mulhu|mulhs _ 0)" "Anything times zero is zero." => "0";
        "multiply-by-one" "(mul x 1)" "Multiplying by one changes nothing." => "x";
        "multiply-by-minus-one" "(mul x -1)" "Multiplying by -1 is negating." => "(sub 0 x)";
        "multiply-by-power-of-two" "(mul x #c)" "Multiplying by a power of two is shifting left."
            => |cx, n, vt, x, c: Bits| {
            cx.require("the constant is a power of two", c.is_power_of_two())?;
            Some(build!(cx, vt, (Shl[cx.flags(n) & Flags::NUW] x {c.trailing_zeros()})))
        };
        "multiply-by-negated-power" "(mul x #c)" "Multiplying by minus a power of two is shifting left and negating."
            => |cx, vt, x, c: Bits| {
            cx.require("the constant is minus a power of two", (-c).is_power_of_two())?;
            Some(build!(cx, vt, (Sub 0 (Shl x {c.trailing_zeros()}))))
        };
        "multiply-by-shifts" "(mul x #c)" "The constant is a sum or difference of two powers of two, so shifts do it."
            => |cx, vt, x, c| {
            cx.require("the target prefers shifts for it", (cx.target.combining.decomposes_multiply)(cx, vt, c))?;
            let factor = cx.int(c)?;
            let (zeros, odd) = (factor.trailing_zeros(), factor.abs() >> factor.trailing_zeros());
            let (op, power) =
                (odd - 1).exact_log2().map(|n| (Op::Add, n)).or((odd + 1).exact_log2().map(|n| (Op::Sub, n)))?;
            let [high, low] = [power + zeros, zeros].map(|amount| cx.constant(vt, amount.into()));
            let product = build!(cx, vt, (op (Shl x high) (Shl x low)));
            Some(if factor.is_negative() { cx.negate(product) } else { product })
        };
        "multiply-shifted" "(mul (shl x #amount) #c)" "The shift can be applied to the constant instead."
            => |cx, vt, x, amount: u32, c: Bits| Some(build!(cx, vt, (Mul x {c << amount})));
        "shift-after-multiply" "(mul (shl! x #amount) y)" "The shift moves outwards, where it may meet another."
            => "(shl (mul x y) amount)";
        "distribute-multiply" "(mul sum@(add x #a) #c)"
        "(x + a) * c is x * c + a * c, which moves the constant outwards."
            => |cx, n, vt, sum, x, a: Bits, c| {
            let factor = cx.int(c)?;
            let is_cheap = cx.use_count(sum) == 1 && (cx.target.combining.distributes_multiply)(cx, a, factor);
            cx.require("it is no dearer, or x * c is needed anyway", is_cheap || shares_product(cx, n.node, x, c))?;
            Some(build!(cx, vt, (Add (Mul x c) {a * factor})))
        };
    }
    "reassociateOps" {
        "reassociate-multiply" "(mul inner@(mul ...) z)" "The multiplications are regrouped, so that {0}."
            => |cx, n, inner, z| reassociate(cx, Op::Mul, n, inner, z);
    }
    "visitMULHU" {
        "high-half-of-one" "(mulhu _ 1)" "A product with 1 has no high half." => "0";
        "high-half-of-shift" "(mulhu x #c)" "The high half of a product with a power of two is a right shift."
            => |cx, vt, width, x, c: Bits| {
            cx.require("the constant is a power of two", c.is_power_of_two())?;
            cx.require_operation(Op::Srl, vt)?;
            Some(build!(cx, vt, (Srl x {width - c.trailing_zeros()})))
        };
    }
}

/// LLVM's `isMulAddWithConstProfitable`: whether another multiplication by the constant has, or will have, `x` too.
fn shares_product(cx: &Context, product: NodeId, x: Value, constant: Value) -> bool {
    cx.users(constant).filter(|&user| user != product).filter_map(|user| cx.operands_of(Op::Mul, user)).any(|[a, b]| {
        let other = if a == constant { b } else { a };
        other == x || cx.operands_of(Op::Add, other).is_some_and(|[base, addend]| base == x && cx.int(addend).is_some())
    })
}
