//! LLVM's `mergeConsecutiveStores`: narrow stores to adjacent addresses become one wide store.
//!
//! It gathers candidates, cuts them into runs, finds how much of a run one store can take, checks that this makes
//! no cycle, and only then rewrites. Each merge is one step, with those stages as its parts.

mod candidates;
mod constants;
mod dependence;
mod loads;

use candidates::{Candidate, Source};

use super::{access, require_optimizing};
use crate::dag::{EdgeKind, MemOperand, NodeId, Value, Vt};
use crate::machine::{Context, TypeAction};
use crate::rules;
use crate::trace::RuleInfo;

rules! { pub static RULES;
    "mergeConsecutiveStores" {
        "mergeConsecutiveStores" "(store ...)" "{0} write adjacent bytes, so one {1} store of {2} does the work of all."
            => |cx, n| {
            // Merges that leave this store standing do not end its visit.
            while cx.is_live(n) {
                merge_around(cx, n)?;
            }
            Some(n)
        };
    }
}

const LLVM: &str = "mergeConsecutiveStores";
static CANDIDATES: RuleInfo = RuleInfo::new(
    "merge-candidates",
    "getStoreMergeCandidates",
    "{0} hang from the same chain, {1}, have the same width, and lie at known distances from each other.",
);
static RUN: RuleInfo = RuleInfo::new("merge-run", LLVM, "Sorted by address, {0} follow each other without a gap.");
static WIDTH: RuleInfo = RuleInfo::new(
    "merge-width",
    LLVM,
    "The widest store that the target has for them, at an address aligned to {0}, is {1}. It takes {2} of them.",
);
static INDEPENDENT: RuleInfo = RuleInfo::new(
    "merge-independent",
    "checkMergeStoreCandidatesForDependencies",
    "None of {0} depends on another, by any kind of edge, so making them one node makes no cycle.",
);

/// One attempt's fixed facts.
struct Merger {
    root: NodeId,
    candidates: Vec<NodeId>,
    element: Vt,
}

/// A wide type that the target can store.
#[derive(Clone, Copy)]
struct Width {
    count: usize,
    memory: Vt,
    /// The type of the value, which is wider than `memory` if that type is not legal.
    register: Vt,
}

/// Merges what it can among the stores beside `store`. `None` if that is nothing.
fn merge_around(cx: &mut Context, store: Value) -> Option<()> {
    require_optimizing(cx)?;
    let vt = access(cx, store).vt;
    let widest = cx.legality().types.iter().map(|legal| legal.bits()).max()?;
    cx.require(
        "two of them fit a legal type",
        vt.is_simple() && vt.bits().is_multiple_of(cx.legality().byte_bits) && vt.bits() * 2 <= widest,
    )?;
    let source = Source::of(cx, store);
    cx.require("the stored value is a constant or comes straight from a load", source.is_some())?;
    let (root, mut found) = candidates::gather(cx, store, source?)?;
    cx.require("another such store hangs from the same chain", found.len() > 1)?;
    found.sort_by_key(|candidate| candidate.offset);

    let merger = Merger { root, candidates: found.iter().map(|one| one.store).collect(), element: vt };
    let (mut merged, mut unexamined) = (false, 0);
    let size = cx.legality().size(vt) as i64;
    for run in found.chunk_by(|a, b| b.offset.wrapping_sub(a.offset) == size) {
        let run: Vec<NodeId> = run.iter().map(|&Candidate { store, .. }| store).collect();
        let (changed, left) = match source? {
            Source::Constant => constants::merge_run(cx, &merger, &run),
            Source::Load => loads::merge_run(cx, &merger, &run),
        };
        (merged, unexamined) = (merged || changed, if run.len() > 1 { left } else { unexamined + 1 });
    }
    // LLVM remembers a failure only if its search for runs has used up the candidates.
    if !merged && unexamined < 2 {
        cx.worklist.barren_roots.insert(root);
    }
    merged.then_some(())
}

impl Merger {
    /// The most of `available` elements that one access can take, at addresses aligned to `align`.
    /// `promoted` gives the register type for a width that is not legal itself, if the target can work with it.
    fn widest(&self, cx: &Context, available: usize, align: u64, promoted: impl Fn(Vt) -> Option<Vt>) -> Option<Width> {
        let legality = cx.legality();
        let most = legality.types.iter().map(|legal| legal.bits()).max()? / self.element.bits();
        (2..=available.min(most as usize)).rev().find_map(|count| {
            let memory = Vt::Int(self.element.bits() * count as u32);
            let register = match legality.conversion(memory) {
                (TypeAction::Legal, _) => memory,
                (TypeAction::Promote, register) => promoted(memory).map(|_| register)?,
                _ => return None,
            };
            legality.allows_access(memory, align).then_some(Width { count, memory, register })
        })
    }

    /// Reports the stages that led to merging the start of `run`, unless that would make a cycle.
    fn approve(&self, cx: &mut Context, run: &[NodeId], width: Width) -> Option<()> {
        let members = &run[..width.count];
        cx.require("no store among them depends on another", dependence::are_independent(cx, members, self.root))?;
        cx.recorder.unlight();
        // A long run is merged in many steps. Each names only its neighbourhood, so that the trace stays linear.
        let nearby = |stores: &[NodeId]| stores[..stores.len().min(32)].to_vec();
        let live: Vec<NodeId> = self.candidates.iter().copied().filter(|&store| cx.is_live(store)).take(32).collect();
        cx.report_part(&CANDIDATES, &live, |cx| {
            cx.mention(live.clone());
            cx.mention(self.root);
        });
        cx.report_part(&RUN, &nearby(run), |cx| cx.mention(nearby(run)));
        cx.report_part(&WIDTH, members, |cx| {
            cx.mention(access(cx, run[0]).align());
            cx.mention(width.memory);
            cx.mention(width.count as u64);
        });
        cx.report_part(&INDEPENDENT, members, |cx| cx.mention(members.to_vec()));
        cx.locate(run[0]);
        Some(())
    }
}

/// LLVM's `getMergeStoreChains`: the wide store waits for all that any member waited for.
fn joint_chain(cx: &mut Context, members: &[NodeId]) -> Value {
    let mut chains: Vec<Value> = Vec::new();
    for chain in members.iter().map(|&store| cx.operand(store, 0)) {
        if !members.contains(&chain.node) && !chains.iter().any(|known| known.node == chain.node) {
            chains.push(chain);
        }
    }
    let joint = cx.token_factor(&chains);
    if !chains.contains(&joint) {
        cx.dag.record_causes(joint.node, EdgeKind::Chain, "One of the stores that were merged waited for it.");
    }
    joint
}

/// The first member's memory operand, widened.
fn joint_memory(cx: &Context, members: &[NodeId], vt: Vt) -> MemOperand {
    let first = access(cx, members[0]);
    MemOperand { base_align: first.align(), tags: Default::default(), ..first.piece(vt, 0) }
}

/// Ends the step of one merge.
fn commit(cx: &mut Context, members: &[NodeId], width: Width, value: Value) {
    members.iter().for_each(|&member| cx.light(member));
    cx.mention(members.to_vec());
    cx.mention(width.memory);
    cx.mention(value);
    cx.commit(&RULES[0].info, members[0]);
}
