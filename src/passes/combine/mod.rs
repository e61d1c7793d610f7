//! The DAG combiner: visits nodes in the order of LLVM's worklist, and applies the first rule that fits each.
//!
//! LLVM trusts its rules not to undo each other. We count, and report a loop instead of hanging.

mod catalogue;
mod demanded;
mod memory;
mod rules;
mod setcc;
mod template;

pub use catalogue::rules;
pub use demanded::simplify_demanded;
pub use setcc::simplified_comparison;

use super::legalize;
use crate::dag::{Edit, NodeId, Op};
use crate::machine::{Context, Failure, Level};
use catalogue::{Catalogue, Entry};

/// Real blocks need a few rewrites for each node, and long chains of stores some dozens.
const MOST_REWRITES_A_NODE: usize = 300;

pub fn run(cx: &mut Context) -> Result<(), Failure> {
    let catalogue = Catalogue::of(cx.target);
    let mut budget = MOST_REWRITES_A_NODE * (cx.nodes().count() + 10);
    cx.queue_all();
    loop {
        cx.prune();
        cx.recorder.commit_deletions(&cx.dag, false);
        let Some(node) = cx.pop_queued() else { break };
        if cx.delete_if_unused(node) || !legalize_again(cx, node)? {
            continue;
        }
        for index in 0..cx[node].operands.len() {
            cx.queue_unless_visited(cx.operand(node, index).node);
        }
        if catalogue.candidates(cx.op(node)).iter().any(|entry| apply(cx, entry, node)) {
            budget = budget.checked_sub(1).ok_or_else(|| rule_loop(cx, node))?;
        }
    }
    cx.remove_dead_nodes();
    Ok(())
}

/// Nodes made by the last combine must be legal too. Returns whether the node still stands.
fn legalize_again(cx: &mut Context, node: NodeId) -> Result<bool, Failure> {
    if cx.level < Level::AfterLegalizeDag {
        return Ok(true);
    }
    let mut updated = Vec::new();
    let stands = legalize::node(cx, node, &mut updated)?;
    for node in updated {
        if cx.is_live(node) {
            cx.queue_with_users(node);
        }
    }
    Ok(stands)
}

/// Tries one rule on one node, and records a step if it fires.
fn apply(cx: &mut Context, entry: &Entry, node: NodeId) -> bool {
    let (info, first_edit) = (&entry.rule.info, cx.journal().len());
    let replacement = entry.pattern.search(cx, node.result(0), |cx, found| {
        cx.is_enabled(info).then_some(())?;
        cx.recorder.forget();
        cx.locate(node);
        found.nodes.iter().for_each(|&matched| cx.light(matched));
        entry.rewrite(cx, found)
    });
    let Some(replacement) = replacement else {
        cx.recorder.forget();
        return false;
    };
    if !matches!(cx.journal()[first_edit..], [Edit::Amend(..)]) {
        cx.worklist.barren_roots.clear();
    }
    if replacement.node != node && cx.is_live(node) {
        if cx[node].types.len() == cx[replacement].types.len() && cx[node].types.len() > 1 {
            cx.dag.replace_with_node(node, replacement.node);
        } else {
            cx.dag.replace_node(node, &[replacement]);
        }
        if cx.op(replacement) != Op::EntryToken {
            cx.queue_with_users(cx.current(replacement));
        }
        cx.delete_if_unused(node);
    }
    cx.prune();
    if cx.recorder.is_gathering() {
        cx.commit(info, node);
    } else {
        // The rule has reported steps of its own.
        cx.recorder.extend_last_step(&cx.dag);
    }
    true
}

fn rule_loop(cx: &Context, node: NodeId) -> Failure {
    let mut names: Vec<&str> = cx.recorder.block.all_steps().rev().take(100).map(|(_, step)| step.rule.name).collect();
    names.sort_unstable();
    names.dedup();
    let message = format!("the combiner does not settle, as these rules undo each other: {}", names.join(", "));
    Failure { line: cx[node].origin.line, message }
}
