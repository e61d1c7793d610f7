//! Demanded bits through `add`, `sub` and `mul`, whose low bits depend only on their operands' low bits.

use super::{Outcome, Visit};
use crate::bits::Bits;
use crate::build;
use crate::dag::{Op, Value};
use crate::machine::Context;

impl Visit {
    pub(super) fn arithmetic(self, cx: &mut Context) -> Outcome {
        let (op, vt, [x, y]) = (cx.op(self.value), cx.vt(self.value), cx.operands(self.value));
        let (width, constant) = (vt.bits(), cx.int(y));
        let only_bit = self.demanded.exact_log2();
        if let Some(bit) = only_bit.filter(|&bit| op == Op::Mul && constant.is_some_and(|c| c.trailing_zeros() == bit))
        {
            return self.becomes(build!(cx, vt, (Shl x bit)), "only the product's lowest possible bit is used");
        }
        let low = Bits::low(width, self.demanded.active_bits());
        let right = self.promised_operand(cx, 1, low)?;
        let scaled = if op == Op::Mul { Bits::low(width, width - right.trailing_zeros()) } else { low };
        let left = self.promised_operand(cx, 0, low & scaled)?;
        if op == Op::Sub && self.demanded.is_one() && cx.is_int(x, 0) {
            return self.becomes(y, "negation does not change the lowest bit");
        }
        if !low.is_ones() {
            self.bypass_operands(cx, 2, low)?;
        }
        if constant.is_some_and(|c| !c.is_ones() && !c.is_one() && (c | !low).is_ones()) {
            return self.becomes(build!(cx, vt, (op x {-1})), "its constant is -1 in all bits that matter");
        }
        if op == Op::Mul {
            return Ok(left.multiply(right));
        }
        for (product, other) in [(x, y), (y, x)].into_iter().skip((op == Op::Sub).into()) {
            if let Some(amount) =
                negated_shift(cx, product, low).filter(|_| cx.legality().is_legal_or_custom(Op::Shl, vt))
            {
                let opposite = if op == Op::Add { Op::Sub } else { Op::Add };
                let new = build!(cx, vt, (opposite other (Shl {cx.operand(product, 0)} amount)));
                return self.becomes(new, "in the bits that matter, it multiplies by minus a power of two");
            }
        }
        Ok(left.add_or_subtract(op == Op::Add, right, cx.flags(self.value)))
    }
}

/// `n`, if `product` multiplies by a constant that is `-(1 << n)` in the `low` bits.
fn negated_shift(cx: &Context, product: Value, low: Bits) -> Option<u32> {
    let factor = cx.int_operand(product, 1).filter(|_| cx.op(product) == Op::Mul && cx.has_one_use(product))?;
    (-(factor | !low)).exact_log2().filter(|&amount| amount > 0 && !factor.is_power_of_two())
}
