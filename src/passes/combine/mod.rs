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
pub use memory::chains::{PASSES, STOPS};
pub use memory::merge::{CANDIDATES, obstacles};
pub use rules::add::never_overflows;
pub use setcc::simplified_comparison;

use super::legalize;
use crate::dag::{Edit, NodeId, Op};
use crate::machine::{Context, Failure, Level};
use crate::trace::Reason;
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
        cx.recorder.visit(node);
        let (candidates, first_edit) = (catalogue.candidates(cx.op(node)), cx.journal().len());
        let has_fired = candidates.iter().any(|entry| apply(cx, entry, node));
        if cx.options.checks_merges_as_llvm14 && cx.op(node) == Op::Store && cx.journal().len() > first_edit {
            verify(cx, node)?;
        }
        if has_fired {
            budget = budget.checked_sub(1).ok_or_else(|| rule_loop(cx, node))?;
        }
    }
    cx.remove_dead_nodes();
    Ok(())
}

/// LLVM 14 went on with the cycle that a merge made, and crashed in a later phase. We stop at the step.
fn verify(cx: &Context, node: NodeId) -> Result<(), Failure> {
    let stop = |fault| Failure { line: cx[node].origin.line, message: format!("the verifier found {fault}") };
    cx.verify().map_err(stop)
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
        if !cx.is_enabled(info) {
            cx.recorder.refuse(info, node, Reason::SwitchedOff);
            return None;
        }
        cx.recorder.forget();
        cx.locate(node);
        found.nodes.iter().for_each(|&matched| cx.light(matched));
        let replacement = entry.rewrite(cx, found);
        if replacement.is_none() {
            cx.recorder.decline(info, node);
            cx.recorder.forget();
        }
        replacement
    });
    let Some(replacement) = replacement else {
        if cx.is_detailed()
            && let Some(miss) = entry.pattern.miss(cx, node.result(0)).filter(|miss| miss.is_near)
        {
            cx.recorder.refuse(info, node, Reason::Pattern(miss.describe(&cx.dag)));
        }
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
