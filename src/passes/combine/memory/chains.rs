//! Chain improvement: frees a load or store from the accesses before it that it cannot alias.

use rustc_hash::FxHashSet;

use super::address::Address;
use super::alias::{alias, size};
use super::{access, is_simple_store, require_optimizing};
use crate::dag::{AncestorSearch, Cause, EdgeKind, Node, NodeId, Op, Value};
use crate::machine::Context;
use crate::trace::RuleInfo;

/// The walk gives up after this many moves.
const MOST_MOVES: u32 = 18;
const WIDEST_TOKEN_FACTOR: usize = 16;

pub static PASSES: RuleInfo =
    RuleInfo::new("chain-passes", "GatherAllAliases", "{0} need not wait for {1}, since {2}.");
pub static STOPS: RuleInfo = RuleInfo::new("chain-stops", "GatherAllAliases", "{0} must stay behind {1}, since {2}.");

static STILL_AFTER: RuleInfo = RuleInfo::new(
    "chain-still-after",
    "FindBetterChain",
    "{0} still runs after {1}, by way of data: {2}. Dropping the chain is legal all the same: chains need only order \
     accesses that may alias. So a search for dependences must follow every kind of edge.",
);

const KEEPS_ORDER: &str = "An access was moved up its chain. What followed it still waits for all that it skipped.";

/// A node that the walk met, and why it went past it or stopped there.
#[derive(Clone, Copy)]
pub struct Encounter {
    pub chain: Value,
    passed: bool,
    reason: &'static str,
}

pub struct Walk {
    node: NodeId,
    encounters: Vec<Encounter>,
}

impl Walk {
    /// LLVM's `GatherAllAliases`: walks up from `start` to the nearest nodes that `node` must follow.
    pub fn new(cx: &Context, node: NodeId, start: Value) -> Self {
        let is_simple_load = |node: NodeId| cx.op(node) == Op::Load && access(cx, node).is_simple();
        let (mut stack, mut seen, mut moves) = (vec![start], FxHashSet::default(), 0);
        let mut encounters = Vec::new();
        while let Some(chain) = stack.pop() {
            if !seen.insert(chain.node) {
                continue;
            }
            if moves > MOST_MOVES {
                let reason = "the search for a better chain ran out of steps";
                return Self { node, encounters: vec![Encounter { chain: start, passed: false, reason }] };
            }
            let (passed, reason) = match cx.op(chain) {
                Op::TokenFactor if cx[chain].operands.len() > WIDEST_TOKEN_FACTOR => {
                    (false, "the search does not open a TokenFactor this wide")
                }
                Op::EntryToken | Op::TokenFactor => {
                    stack.extend(cx[chain].operands.iter().rev());
                    moves += 1;
                    continue;
                }
                Op::Load if is_simple_load(node) && is_simple_load(chain.node) => (true, "both only read"),
                Op::Load | Op::Store | Op::LifetimeStart | Op::LifetimeEnd => {
                    let verdict = alias(cx, node, chain.node);
                    (!verdict.may_alias, verdict.reason)
                }
                Op::CallSeqStart | Op::CallSeqEnd => (false, "a call may touch any memory"),
                Op::CopyFromReg => (true, "reading a register does not touch memory"),
                _ => (false, "the search looks past only loads, stores, register reads and lifetime markers"),
            };
            encounters.push(Encounter { chain, passed, reason });
            if passed {
                stack.push(cx.operand(chain, 0));
                moves += 1;
            }
        }
        Self { node, encounters }
    }

    pub fn obstacles(&self) -> impl Iterator<Item = &Encounter> {
        self.encounters.iter().filter(|encounter| !encounter.passed)
    }

    /// LLVM's `FindBetterChain`.
    fn chain(&self, cx: &mut Context) -> Value {
        let chains: Vec<Value> = self.obstacles().map(|obstacle| obstacle.chain).collect();
        if chains.is_empty() { cx.entry() } else { cx.token_factor(&chains) }
    }

    /// Reports each verdict as a stage of the step.
    fn report(&self, cx: &mut Context) {
        for &encounter in &self.encounters {
            report_verdict(cx, self.node, encounter);
        }
    }

    /// Reports the accesses that were passed, but that `moved` needs for its address or value.
    fn report_data_paths(&self, cx: &mut Context, moved: NodeId) {
        const MOST_VISITS: usize = 1024;
        let mut search = AncestorSearch::above(moved);
        for Encounter { chain: met, .. } in self.encounters.iter().filter(|it| it.passed) {
            if cx.op(*met) == Op::Store && search.reaches(cx, met.node, MOST_VISITS) == Some(true) {
                let path = cx.path(moved, met.node).unwrap_or_default();
                cx.report_part(&STILL_AFTER, &path, |cx| {
                    cx.mention(moved);
                    cx.mention(*met);
                    cx.mention(cx.path_text(&path));
                });
            }
        }
    }

    /// Gives each new edge of `moved` its cause.
    fn record_causes(&self, cx: &mut Context, moved: NodeId) {
        let chain = cx.operand(moved, 0);
        for &Encounter { chain: met, reason, .. } in self.obstacles() {
            cx.dag.record_cause(if met == chain { moved } else { chain.node }, met.node, Cause::Since(reason));
        }
        if !self.obstacles().any(|obstacle| obstacle.chain == chain) {
            let cause = match cx.op(chain) {
                Op::EntryToken => "It can alias nothing before it in the block, so it waits for nothing.",
                _ => "It waits for all the earlier accesses that it may alias.",
            };
            cx.dag.record_cause(moved, chain.node, cause);
        }
    }
}

fn report_verdict(cx: &mut Context, node: NodeId, Encounter { chain: met, passed, reason }: Encounter) {
    cx.report_detail(if passed { &PASSES } else { &STOPS }, &[node, met.node], |cx| {
        cx.mention(node);
        cx.mention(met);
        cx.mention(reason);
    });
}

/// A copy of a load or store on another chain.
fn with_chain(cx: &mut Context, node: NodeId, chain: Value) -> NodeId {
    let mut moved: Node = cx[node].clone();
    moved.operands[0] = chain;
    cx.raw(moved).node
}

/// Moves a load or store up its chain as far as it can go.
pub fn improve_chain(cx: &mut Context, node: Value) -> Option<Value> {
    require_optimizing(cx)?;
    let old = cx.operand(node, 0);
    let walk = Walk::new(cx, node.node, old);
    let better = walk.chain(cx);
    walk.report(cx);
    cx.require("it waits for something that cannot alias it", better != old)?;
    let moved = with_chain(cx, node.node, better);
    walk.record_causes(cx, moved);
    if cx.is_detailed() {
        walk.report_data_paths(cx, moved);
    }
    // Passing a store says more than passing a load or a copy.
    let passed = walk.encounters.iter().filter(|it| it.passed).min_by_key(|it| cx.op(it.chain) != Op::Store);
    let (skipped, reason) =
        passed.map_or((old, "it can wait for that TokenFactor's inputs directly"), |it| (it.chain, it.reason));
    cx.mention(node);
    cx.mention(skipped);
    cx.mention(reason);
    let is_load = cx.op(node) == Op::Load;
    let both = cx.token_factor(&[old, moved.result(is_load.into())]);
    if cx.op(both) == Op::TokenFactor {
        cx.dag.record_causes(both.node, EdgeKind::Chain, KEEPS_ORDER);
    }
    cx.dag.record_succession(node.node, moved);
    if is_load {
        return cx.combine_to(node, &[moved.result(0), both]);
    }
    cx.queue(both);
    cx.combine_to_quietly(node, &[both])
}

/// The stores directly above `store`, nearest first, for as long as each writes below all those before it.
fn descending_run(cx: &Context, store: Value) -> Vec<NodeId> {
    let address = Address::of(cx, store);
    let (mut run, mut lowest, mut above) = (Vec::new(), 0, cx.operand(store, 0));
    while is_simple_store(cx, above) && cx.use_count(above) == 1 {
        match address.distance_to(cx, Address::of(cx, above)) {
            Some(offset) if offset.saturating_add(size(cx, above.node) as i64) <= lowest => lowest = offset,
            _ => break,
        }
        run.push(above.node);
        above = cx.operand(above, 0);
    }
    run
}

/// LLVM's `parallelizeChainedStores`: frees a whole run at once, so that merging sees all of it.
pub fn parallelize_stores(cx: &mut Context, store: Value) -> Option<Value> {
    require_optimizing(cx)?;
    let run = descending_run(cx, store);
    cx.require("the stores before it write other bytes of the same object", !run.is_empty())?;
    let oldest = run[run.len() - 1];
    let common = cx.operand(oldest, 0);
    let mut freed = Vec::new();
    for &member in run.iter().rev().chain([&store.node]) {
        if member != oldest {
            let reason = "their bytes do not overlap";
            report_verdict(cx, member, Encounter { chain: cx.operand(member, 0), passed: true, reason });
        }
        let walk = Walk::new(cx, member, common);
        let mut operands = cx[member].operands.clone();
        operands[0] = walk.chain(cx);
        // The visited store is about to be replaced by a node that uses it, so it needs a copy.
        let moved = if member == store.node {
            with_chain(cx, member, operands[0])
        } else {
            cx.dag.update_operands(member, &operands)
        };
        walk.report(cx);
        walk.record_causes(cx, moved);
        cx.dag.record_succession(member, moved);
        cx.light(member);
        freed.push(moved.result(0));
    }
    cx.mention(run.iter().rev().copied().chain([store.node]).collect::<Vec<_>>());
    if freed.iter().all(|&moved| cx.operand(moved, 0) != common) {
        freed.insert(0, common);
    }
    let all = cx.token_factor(&freed);
    cx.dag.record_causes(all.node, EdgeKind::Chain, KEEPS_ORDER);
    cx.combine_to(store, &[all]);
    for queued in [all].into_iter().chain(cx[all].operands.clone()).chain([oldest.result(0)]) {
        cx.queue(queued);
    }
    Some(store)
}
