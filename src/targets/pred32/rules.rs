//! pred32's own combines, and how it does what a predicate register cannot.

use crate::dag::{Extension, Op, Vt};
use crate::machine::{Context, Results};
use crate::{build, handlers, rules};

rules! { pub static COMBINES;
    "PerformDAGCombine" {
        "pred-never-runs" "(load|store chain ...)" "The predicate is always false, so the access never happens."
            => |cx, n, op, vt, chain| {
            cx.predicate_of(n).filter(|&predicate| cx.is_int(predicate, 0))?;
            if op == Op::Store {
                return Some(chain);
            }
            let nothing = cx.constant_bits(vt, crate::bits::Bits::zero(1));
            cx.combine_to(n, &[nothing, chain])
        };
    }
}

handlers! { pub static LOWERINGS: Context;
    "pred-arithmetic" "LowerOperation"
    [Add Sub Mul MulHu MulHs UDiv SDiv URem SRem Shl Srl Sra Rotl Rotr BitReverse Ctpop Ctlz Cttz]
    "A predicate register has only logic, but on one bit {0} is no more than that."
    => |cx, n, op, vt, [a]| match op {
        Op::Add | Op::Sub => build!(cx, vt, (Xor a {cx.operand(n, 1)})),
        Op::Mul => build!(cx, vt, (And a {cx.operand(n, 1)})),
        Op::MulHu | Op::MulHs | Op::URem | Op::SRem => cx.constant(vt, 0),
        Op::Ctlz | Op::Cttz => cx.not(a),
        // The only defined divisor is 1, and the only defined shift is by 0.
        _ => a,
    };
    "pred-comparison" "LowerOperation" [SetCc] "Predicates cannot be compared, so logic gives the same answer."
    => |cx, _, _, vt, [a, b, condition]| {
        let condition = cx.cond(condition)?;
        // As a signed number, true is -1, and so the lesser.
        let (less, greater) = if condition.holds_when_less() != condition.is_signed() { (a, b) } else { (b, a) };
        let answer = match (condition.is_equality(), condition.holds_when_equal()) {
            (true, true) => build!(cx, Vt::I1, (Xor (Xor a b) 1)),
            (true, false) => build!(cx, Vt::I1, (Xor a b)),
            (false, true) => build!(cx, Vt::I1, (Or (Xor less 1) greater)),
            (false, false) => build!(cx, Vt::I1, (And (Xor less 1) greater)),
        };
        cx.resize(Op::ZeroExtend, vt, answer)
    };
    "pred-select" "LowerOperation" [Select] "SEL chooses only between words, so logic chooses between predicates."
    => |cx, _, _, vt, [condition, yes, no]| {
        let condition = cx.resize(Op::ZeroExtend, vt, condition);
        build!(cx, vt, (Or (And condition (Freeze yes)) (And (Xor condition 1) (Freeze no))))
    };
    "pred-access" "LowerOperation" [Load Store]
    "No {0} reaches a predicate register, so the bit goes through an ordinary one, and is a byte in memory."
    => |cx, n, op, vt, [chain, x]| {
        let is_bit = cx.vt(if op == Op::Load { n } else { x }) == Vt::I1;
        let (byte, address) = (cx.access(n).filter(|_| is_bit)?.piece(Vt::I8, 0), cx.address(n));
        if op == Op::Load {
            let load = cx.extending_load(Extension::Any, Vt::I32, chain, address, byte);
            Results::from_slice(&[build!(cx, vt, (Truncate load)), load.result(1)])
        } else {
            let word = build!(cx, Vt::I32, (ZeroExtend x));
            Results::from_slice(&[cx.store(chain, word, address, byte)])
        }
    };
}
