//! LLVM's `reassociateOps`: regroups a chain of one operation, to gather constants and reuse what exists.

use crate::build;
use crate::dag::{Flags, Op, Value};
use crate::machine::Context;

/// Regroups `(x op y) op z`, where `inner` is `x op y` and `node` the whole. It mentions what it gains, as `{0}`.
pub fn reassociate(cx: &mut Context, op: Op, node: Value, inner: Value, z: Value) -> Option<Value> {
    let (vt, [x, y]) = (cx.vt(node), cx.operands_of(op, inner)?);
    let kept = cx.flags(node) & cx.flags(inner) & if op == Op::Add { Flags::NUW } else { Flags::NONE };
    if cx.is_fixed(y) && cx.is_fixed(z) {
        let both = cx.fold_constants(op, vt, &[y, z])?;
        cx.mention("the two constants become one");
        return Some(build!(cx, vt, (op[kept | (cx.flags(node) & cx.flags(inner) & Flags::DISJOINT)] x both)));
    }
    if cx.is_fixed(y) && cx.has_one_use(inner) {
        cx.mention("the constant moves outwards, where it may meet another");
        return Some(build!(cx, vt, (op[kept] (op[kept] x z) y)));
    }
    if op.is_logic() && (z == x || z == y) {
        cx.mention("an operand that occurs twice is dropped");
        return Some(if op != Op::Xor {
            inner
        } else if z == x {
            y
        } else {
            x
        });
    }
    cx.require_one_use(inner)?;
    for (partner, rest) in [(x, y), (y, x)].into_iter().filter(|&(_, rest)| rest != z) {
        let existing = cx.existing(op, vt, &[partner, z]);
        if let Some(existing) = existing.filter(|&existing| cx.existing(op, vt, &[existing, rest]).is_none()) {
            cx.dag.set_flags(existing.node, Flags::NONE);
            cx.mention("an operation that exists already is reused");
            return Some(build!(cx, vt, (op existing rest)));
        }
    }
    let condition = |value: Value| cx.cond(cx.operands_of::<3>(Op::SetCc, value)?[2]);
    let [first, second, wanted] = [condition(x)?, condition(y)?, condition(z)?];
    let is_useful = matches!(op, Op::And | Op::Or) && first != second && [first, second].contains(&wanted);
    cx.require("two of three comparisons have the same condition", is_useful)?;
    let (partner, rest) = if first == wanted { (x, y) } else { (y, x) };
    cx.mention("comparisons with the same condition come together");
    Some(build!(cx, vt, (op (op partner z) rest)))
}

/// LLVM's `reassociationCanBreakAddressingModePattern`: whether accesses would lose an offset that they can absorb.
pub fn breaks_addressing(cx: &Context, sum: Value) -> bool {
    let ([inner, offset], fits) = (cx.operands(sum), cx.target.combining.is_legal_address_offset);
    let Some(offset) = cx.int(offset).filter(|&c| cx.op(inner) == Op::Add && c.to_i64().is_some_and(fits)) else {
        return false;
    };
    let is_access = |user| cx.access(user).is_some();
    match cx.int_operand(inner, 1) {
        Some(first) => {
            !cx.has_one_use(inner) && !(first + offset).to_i64().is_some_and(fits) && cx.users(sum).any(is_access)
        }
        None => cx.users(sum).all(is_access),
    }
}
