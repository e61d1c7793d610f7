//! The combiner's comparison rules, for a comparison that another pass is about to make.

use super::catalogue::Catalogue;
use crate::dag::{Cond, Op, Value};
use crate::machine::{Context, Level};

/// A comparison of legal types, or what one round of LLVM's `SimplifySetCC` makes of it.
/// It is part of the caller's step.
pub fn simplified_comparison(cx: &mut Context, left: Value, condition: Cond, right: Value) -> Value {
    let first_new = cx.next_id();
    let plain = cx.compare(left, condition, right);
    if cx.op(plain) != Op::SetCc {
        return plain;
    }
    let level = std::mem::replace(&mut cx.level, Level::AfterLegalizeTypes);
    let (recorder, worklist) = (std::mem::take(&mut cx.recorder), std::mem::take(&mut cx.worklist));
    let mut entries =
        Catalogue::of(cx.target).candidates(Op::SetCc).iter().filter(|entry| entry.rule.info.llvm == "SimplifySetCC");
    let simpler = entries.find_map(|entry| entry.pattern.search(cx, plain, |cx, found| entry.rewrite(cx, found)));
    (cx.level, cx.recorder, cx.worklist) = (level, recorder, worklist);
    if simpler.is_some_and(|simpler| simpler != plain) && plain.node >= first_new && cx.is_unused(plain) {
        cx.dag.delete(plain.node);
    }
    simpler.unwrap_or(plain)
}
