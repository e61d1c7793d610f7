//! Multiplication, and its high half.

use super::reassociate::reassociate;
use crate::bits::Bits;
use crate::dag::{Flags, Node, NodeId, Op, Value, Vt};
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
        "reuse-full-product" "(mul x y)" "Both halves of this product are computed already, so the low one serves."
            => |cx, vt, x, y| [Op::UMulLoHi, Op::SMulLoHi].into_iter().find_map(|both| {
                let find = |operands: [Value; 2]| cx.find(&Node::new(both, &[vt, vt], &operands));
                let product = find([x, y]).or_else(|| find([y, x]))?;
                cx.require("the high half is used", cx.is_value_used(product.result(1))).map(|()| product.result(0))
            });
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
        "high-half-by-wide-product" "scalar:(mulhu|mulhs x y)"
        "The target multiplies at twice the width, so the high half is shifted out of that product."
            => |cx, op, vt, width, x, y| {
            cx.require("the target has no such instruction", !cx.legality().is_legal_or_custom(op, vt))?;
            let product = wide_product(cx, op == Op::MulHs, x, y)?;
            Some(build!(cx, vt, (Truncate (Srl:{cx.vt(product)} product width))))
        };
    }
    "SimplifyNodeWithTwoResults" {
        "one-half-of-product" "(umul_lohi|smul_lohi x y)" "Only one half of the product is used, so {0} is enough."
            => |cx, n, op, vt, x, y| {
            let high = if op == Op::UMulLoHi { Op::MulHu } else { Op::MulHs };
            let half = if cx.is_value_used(n.result(1)) { high } else { Op::Mul };
            cx.require("the other half is unused", half == Op::Mul || !cx.is_value_used(n))?;
            let is_usable = !cx.operations_are_legal() || cx.legality().is_legal_or_custom(half, vt);
            cx.require("the new operation is allowed at this stage", is_usable)?;
            cx.mention(half);
            let result = build!(cx, vt, (half x y));
            cx.combine_to(n, &[result, result])
        };
    }
    "visitUMUL_LOHI" {
        "trivial-full-product" "(umul_lohi x #c)" "A product with 0 or 1 needs no multiplication, and has no high half."
            => |cx, n, vt, x, c: u32| {
            cx.require("the constant is 0 or 1", c <= 1)?;
            let zero = cx.constant(vt, 0);
            cx.combine_to(n, &[if c == 1 { x } else { zero }, zero])
        };
    }
}

fn wide_product(cx: &mut Context, signed: bool, x: Value, y: Value) -> Option<Value> {
    let (wide, extend) = (Vt::Int(2 * cx.width(x)), if signed { Op::SignExtend } else { Op::ZeroExtend });
    cx.require("the target has the wide multiplication", cx.legality().is_legal(Op::Mul, wide))?;
    Some(build!(cx, wide, (Mul (extend x) (extend y))))
}

/// LLVM's `isMulAddWithConstProfitable`: whether another multiplication by the constant has, or will have, `x` too.
fn shares_product(cx: &Context, product: NodeId, x: Value, constant: Value) -> bool {
    cx.users(constant).filter(|&user| user != product).filter_map(|user| cx.operands_of(Op::Mul, user)).any(|[a, b]| {
        let other = if a == constant { b } else { a };
        other == x || cx.operands_of(Op::Add, other).is_some_and(|[base, addend]| base == x && cx.int(addend).is_some())
    })
}
