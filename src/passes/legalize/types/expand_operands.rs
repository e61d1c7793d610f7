//! Nodes with legal results that use an integer that has been halved.

use super::super::expansions::{three_way, through_stack};
use super::super::library;
use super::Types;
use crate::dag::{Cond, Op, Value};
use crate::machine::Results;
use crate::passes::combine::simplified_comparison;
use crate::{build, handlers};

handlers! { pub(super) static OPERANDS: Types;
    "expanded-element" "ExpandOp_EXTRACT_ELEMENT" [ExtractElement]
    "The {1} is in two halves now, and this is one of them."
    => |t, _, _, _, [x, index]| t.halves(x)[usize::from(t.is_int(index, 1))];
    "expanded-truncate" "ExpandIntOp_TRUNCATE" [Truncate] "Only the low {2} half of the {1} is needed."
    => |t, _, op, vt, [x]| build!(t, vt, (op {t.halves(x)[0]}));
    "expanded-amount" "ExpandIntOp_Shift" [Shl Srl Sra Rotl Rotr FrameAddr ReturnAddr]
    "A valid amount is small, so the low {2} half of the {1} is enough."
    => |t, n, _, _, []| t.update(n, &[(t.index, t.halves(t.operand(n, t.index))[0])]);
    "expanded-equality" "IntegerExpandSetCCOperands" [SetCc SelectCc]
    "Two values of {1} are equal if neither pair of halves differs, so one test covers both."
    => |t, n, _, _, [a, b]| {
        t.cond(*t[n].operands.last()?).filter(|condition| condition.is_equality())?;
        let ([a_low, a_high], [b_low, b_high]) = (t.halves(a), t.halves(b));
        let (left, right) = if b_low == b_high && t.is_int(b_low, -1) {
            (build!(t, t.to, (And a_low a_high)), b_low)
        } else {
            (build!(t, t.to, (Or (Xor a_low b_low) (Xor a_high b_high))), t.cx.constant(t.to, 0))
        };
        t.update(n, &[(0, left), (1, right)])
    };
    "expanded-sign-test" "IntegerExpandSetCCOperands" [SetCc SelectCc] "The sign of the {1} is in its high half."
    => |t, n, _, _, [a, b]| {
        let condition = t.cond(*t[n].operands.last()?)?;
        ((condition == Cond::Lt && t.is_int(b, 0)) || (condition == Cond::Gt && t.is_int(b, -1))).then_some(())?;
        t.update(n, &[(0, t.halves(a)[1]), (1, t.halves(b)[1])])
    };
    "expanded-order-by-borrow" "IntegerExpandSetCCOperands" [SetCc]
    "The {1} values are subtracted, half by half. The flags of the high halves, given the low ones' borrow, tell the order."
    => |t, n, op, _, [a, b, condition]| {
        let condition = t.cond(condition).filter(|_| t.legality().has_type(t.to) && super::expand_arithmetic::has_carries(t))?;
        // The zero flag covers only the high halves, so only < and >= can be asked.
        let (a, b, condition) = if condition.holds_when_less() == condition.holds_when_equal() { (b, a, condition.swapped()) } else { (a, b, condition) };
        let ([a, b], boolean) = ([a, b].map(|x| t.halves(x)), t.legality().boolean);
        let low = t.cx.raw(crate::dag::Node::new(Op::USubO, &[t.to, boolean], &[a[0], b[0]]));
        let holds = build!(t, boolean, (SetCcCarry {a[1]} {b[1]} {low.result(1)} condition));
        t.decide(n, op, holds)
    };
    "expanded-order" "IntegerExpandSetCCOperands" [SetCc SelectCc]
    "The high {2} halves decide, unless they are equal. Then the low halves do, as unsigned numbers."
    => |t, n, op, _, [a, b]| {
        let holds = order(t, t.halves(a), t.cond(*t[n].operands.last()?)?, t.halves(b));
        t.decide(n, op, holds)
    };
    "expanded-three-way" "ExpandIntOp_CMP" [SCmp UCmp] "{0} becomes the difference of two comparisons of {1}."
    => |t, _, op, vt, [a, b]| three_way(t, op, vt, a, b);
    "expanded-conversion" "ExpandIntOp_XINT_TO_FP" [SIntToFp UIntToFp]
    "No instruction converts from {1}, so {3} is called."
    => |t, _, op, vt, [x]| {
        let name = library::routine(op, t.from, vt)?;
        library::call(t, name, vt, &[x], library::extension(op))
    };
    "expanded-bitcast-to-vector" "IntegerToVector" [Bitcast] "The {2} halves of the {1} are the lanes of a vector."
    => |t, _, op, vt, [x]| {
        let pair = Some(t.to.vector_of(2)).filter(|&pair| vt.is_vector() && t.legality().has_type(pair))?;
        let [first, second] = t.in_memory_order(t.halves(x));
        build!(t, vt, (op (BuildVector:pair first second)))
    };
    "expanded-bitcast" "ExpandOp_BITCAST" [Bitcast] "The halves of the {1} are joined by way of the stack."
    => |t, _, _, vt, [x]| through_stack(t, x, vt);
}

impl Types<'_> {
    /// What becomes of a `setcc` or `select_cc` whose comparison has been worked out as a boolean.
    pub(super) fn decide(&mut self, n: Value, op: Op, holds: Value) -> Results {
        if op == Op::SetCc {
            return smallvec::smallvec![self.cx.resize(Op::ZeroExtend, self.vt(n), holds)];
        }
        let (zero, differs) = (self.cx.constant(self.vt(holds), 0), self.cx.condition(Cond::Ne));
        self.update(n, &[(0, holds), (1, zero), (4, differs)])
    }
}

fn order(t: &mut Types, [a_low, a_high]: [Value; 2], condition: Cond, [b_low, b_high]: [Value; 2]) -> Value {
    let low = simplified(t, a_low, condition.to_unsigned(), b_low);
    let high = simplified(t, a_high, condition, b_high);
    let high_decides = match condition.holds_when_equal() {
        true => t.is_int(high, 0),
        false => t.is_int(high, 1) || t.is_int(low, 0),
    };
    if high_decides {
        return high;
    }
    if a_high == b_high {
        return low;
    }
    let is_tie = simplified(t, a_high, Cond::Eq, b_high);
    t.select(is_tie, low, high)
}

fn simplified(t: &mut Types, a: Value, condition: Cond, b: Value) -> Value {
    if t.legality().has_type(t.to) { simplified_comparison(t, a, condition, b) } else { t.compare(a, condition, b) }
}
