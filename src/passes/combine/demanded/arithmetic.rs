//! Demanded bits through `add`, `sub` and `mul`, whose low bits depend only on their operands' low bits.

use super::{Outcome, Visit};
use crate::bits::Bits;
use crate::build;
use crate::dag::Flags;
use crate::dag::{Op, Value, Vt};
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
        self.shrink_operation(cx)
            .inspect_err(|_| cx.dag.set_flags(self.value.node, cx.flags(self.value) - Flags::NO_WRAP))?;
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

    /// LLVM's `combineShiftToAVG`: half of a sum that cannot overflow is an average, in the narrowest type that fits.
    pub(super) fn average(self, cx: &mut Context) -> Outcome<()> {
        let (vt, [sum, amount]) = (cx.vt(self.value), cx.operands(self.value));
        let Some([a, b]) = cx.operands_of(Op::Add, sum).filter(|_| cx.is_int(amount, 1) && !cx.operations_are_legal())
        else {
            return Ok(());
        };
        let with_one = |(inner, other): (Value, Value)| {
            let [x, y] = cx.operands_of(Op::Add, inner)?;
            if cx.is_int(y, 1) { Some((x, other)) } else { cx.is_int(other, 1).then_some((x, y)) }
        };
        let rounded_up = [(a, b), (b, a)].into_iter().find_map(with_one);
        let (a, b) = rounded_up.unwrap_or((a, b));
        let signs = cx.sign_bits_at(a, self.depth).min(cx.sign_bits_at(b, self.depth)) - 1;
        let zeros =
            cx.known_bits_at(a, self.depth).leading_zeros().min(cx.known_bits_at(b, self.depth).leading_zeros());
        let is_arithmetic = cx.op(self.value) == Op::Sra;
        let (spare, extend, ops) = if zeros > signs && zeros > is_arithmetic.into() {
            (zeros, Op::ZeroExtend, [Op::AvgFloorU, Op::AvgCeilU])
        } else if signs > 0 && (is_arithmetic || !self.demanded.is_negative()) {
            (signs, Op::SignExtend, [Op::AvgFloorS, Op::AvgCeilS])
        } else {
            return Ok(());
        };
        let narrowest = Vt::Int((vt.bits() - spare).max(8).next_power_of_two());
        if narrowest.bits() > vt.bits() || (rounded_up.is_none() && (cx.is_constant(a) || cx.is_constant(b))) {
            return Ok(());
        }
        let (op, narrow) = (ops[usize::from(rounded_up.is_some())], if cx.types_are_legal() { vt } else { narrowest });
        let new = build!(cx, vt, (extend (op:narrow (Truncate a) (Truncate b))));
        self.becomes(new, "it halves a sum that cannot overflow, which is an average")
    }
}

/// `n`, if `product` multiplies by a constant that is `-(1 << n)` in the `low` bits.
fn negated_shift(cx: &Context, product: Value, low: Bits) -> Option<u32> {
    let factor = cx.int_operand(product, 1).filter(|_| cx.op(product) == Op::Mul && cx.has_one_use(product))?;
    (-(factor | !low)).exact_log2().filter(|&amount| amount > 0 && !factor.is_power_of_two())
}
