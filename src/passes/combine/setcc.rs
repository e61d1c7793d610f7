//! The combiner's comparison rules, for a comparison that is not a `setcc` in the graph.

use super::catalogue::Catalogue;
use crate::dag::{Cond, Node, Op, Value};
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

/// What the rules for a `setcc` make of the comparison inside a `br_cc` or `select_cc`.
pub(super) fn simplified_inside(cx: &mut Context, user: Value, comparison: [Value; 3]) -> Option<Value> {
    let supposed = suppose_comparison(cx, comparison);
    let simpler = apply_to_supposed(cx, user, supposed, |_| true);
    simpler.filter(|&simpler| cx.operands_of(Op::SetCc, simpler) != Some(comparison)).inspect(|&new| cx.queue(new))
}

/// What the rules of LLVM's `SimplifySelectCC` make of a `select_cc`.
pub(super) fn simplified_choice(cx: &mut Context, select: Value) -> Option<Value> {
    let ([a, b, yes, no, condition], vt) = (cx.operands(select), cx.vt(select));
    let comparison = suppose_comparison(cx, [a, b, condition]);
    let supposed = cx.dag.suppose(Node::new(Op::Select, &[vt], &[comparison, yes, no]));
    apply_to_supposed(cx, select, supposed, |function| function == "SimplifySelectCC")
}

fn suppose_comparison(cx: &mut Context, operands: [Value; 3]) -> Value {
    let vt = cx.legality().setcc_type(cx.vt(operands[0]));
    cx.dag.suppose(Node::new(Op::SetCc, &[vt], &operands))
}

/// Tries the rules of some LLVM functions on a node that stands for part of `user`.
/// The first that fits is reported as a part of the caller's step.
fn apply_to_supposed(cx: &mut Context, user: Value, supposed: Value, is_wanted: fn(&str) -> bool) -> Option<Value> {
    let entries = Catalogue::of(cx.target).candidates(cx.op(supposed));
    let simpler = entries.iter().filter(|entry| is_wanted(entry.rule.info.llvm)).find_map(|entry| {
        entry.pattern.search(cx, supposed, |cx, found| {
            cx.is_enabled(&entry.rule.info).then_some(())?;
            cx.recorder.forget();
            let simpler = entry.rewrite(cx, found).filter(|&simpler| simpler != supposed)?;
            let real = found.nodes.iter().copied().filter(|&node| cx.is_live(node));
            let matched: Vec<_> = std::iter::once(user.node).chain(real).collect();
            matched.iter().for_each(|&node| cx.light(node));
            cx.recorder.commit_part(&entry.rule.info, &cx.dag, &matched, 0);
            Some(simpler)
        })
    });
    cx.dag.stop_supposing();
    simpler
}
