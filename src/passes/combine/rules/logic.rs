//! What `and`, `or` and `xor` share: an operation that both sides have is done once, afterwards.

use crate::dag::{Flags, Op, Value};
use crate::machine::Context;
use crate::{build, rules};

rules! { pub static RULES;
    "hoistLogicOpWithSameOpcodeHands" {
        "logic-before-cast"
        "(and|or|xor left@(zero_extend|sign_extend|any_extend|sign_extend_inreg|truncate x ...) right)"
        "Both operands are converted alike, so the logic comes first and the conversion once."
            => |cx, n, op, vt, left, right, x| {
            let cast = cx.op(left);
            (cx.op(right) == cast && cx[left].operands[1..] == cx[right].operands[1..]).then_some(())?;
            let (y, from) = (cx.operand(right, 0), cx.vt(x));
            cx.require("one conversion has no other user", cx.has_one_use(left) || cx.has_one_use(right))?;
            let needs_legal = cx.operations_are_legal() || vt.is_vector();
            let is_free = (cx.target.combining.is_zero_extend_free)(cx, None, vt, from);
            let is_sensible =
                if cast == Op::Truncate { cx.legality().has_type(from) && !is_free } else if cast == Op::AnyExtend { cx.may_choose(op, from) } else { cx.may_use_type(from) };
            let is_usable =
                from == cx.vt(y) && is_sensible && (!needs_legal || cx.legality().is_legal_or_custom(op, from));
            cx.require("the logic can be done in the source type", is_usable)?;
            let mut operands = cx[left].operands.clone();
            let flags = if cast.is_extension() { cx.flags(n) & Flags::DISJOINT } else { Flags::NONE };
            operands[0] = build!(cx, from, (op[flags] x y));
            Some(cx.node(cast, vt, &operands))
        };
        "logic-before-shift" "(and|or|xor left@(shl|srl|sra|and! x z) right@(shl|srl|sra|and! y z))"
        "Both operands are shifted or masked alike, so that is done once, afterwards."
            => |cx, op, vt, left, right, x, y, z| {
            (cx.op(left) == cx.op(right) && cx.operand(left, 1) == z && cx.operand(right, 1) == z).then_some(())?;
            Some(build!(cx, vt, ({cx.op(left)} (op x y) z)))
        };
        "logic-before-byte-swap" "(and|or|xor (bswap! x) (bswap! y))"
        "Both operands are swapped, so that is done once, afterwards."
            => |cx, op, vt, x, y| Some(build!(cx, vt, (Bswap (op x y))));
    }
    "foldLogicOfShifts" {
        "gather-shifts" "(and|or|xor inner@(and|or|xor! ...) shift@(shl|srl|sra! ...))"
        "Two operands in this tree are shifted alike, so they are combined first and shifted once."
            => |cx, op, inner, shift| gather_shifts(cx, op, inner, shift);
    }
}

rules! { pub static LATE;
    "foldLogicTreeOfShifts" {
        "gather-shifts-across" "(and|or|xor left@(and|or|xor! ...) right@(and|or|xor! shift@(shl|srl|sra! ...) rest))"
        "Each half of this tree has an operand that is shifted alike, so those are combined first and shifted once."
            => |cx, op, vt, left, right, shift, rest| {
            // LLVM waits with an `or`, so that rotates and wide loads are recognised first.
            (cx.op(right) == op && (op == Op::Xor || cx.operations_are_legal())).then_some(())?;
            let gathered = gather_shifts(cx, op, left, shift)?;
            Some(build!(cx, vt, (op gathered rest)))
        };
    }
    "foldMaskedMerge" {
        "masked-merge" "scalar:(or (and! (xor! m -1) y) (and! m x))"
        "Taking bits from x or y by a mask needs no complement when done with xors." => |cx, vt, width, m, x, y| {
            (width > 1).then_some(())?;
            Some(build!(cx, vt, (Xor (And (Xor x y) m) y)))
        };
    }
}

fn gather_shifts(cx: &mut Context, op: Op, tree: Value, shift: Value) -> Option<Value> {
    let ([a, b], [y, amount], kind) = (cx.operands_of(op, tree)?, cx.operands(shift), cx.op(shift));
    let is_alike =
        |&(one, _): &(Value, Value)| cx.op(one) == kind && cx.operand(one, 1) == amount && cx.has_one_use(one);
    let (twin, rest) = [(a, b), (b, a)].into_iter().find(is_alike)?;
    Some(build!(cx, cx.vt(tree), (op (kind (op {cx.operand(twin, 0)} y) amount) rest)))
}
