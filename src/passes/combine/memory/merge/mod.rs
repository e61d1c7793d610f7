//! LLVM's `mergeConsecutiveStores`: narrow stores to adjacent addresses become one wide store.
//!
//! It gathers candidates, cuts them into runs, finds how much of a run one store can take, checks that this makes
//! no cycle, and only then rewrites. Each merge is one step, and a detailed run gives it those stages as its parts.

mod candidates;
mod constants;
mod dependence;
mod lanes;
mod loads;
pub mod obstacles;
mod stages;

pub use stages::CANDIDATES;

use candidates::{Candidate, Found, Source};
use obstacles::Obstacle;

use super::access;
use crate::dag::{EdgeKind, MemOperand, NodeId, Value, Vt};
use crate::machine::{Context, TypeAction};
use crate::rules;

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

/// One attempt's fixed facts.
struct Merger {
    start: NodeId,
    found: Found,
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

/// When the wide value may be a vector, given that no integer is as wide.
#[derive(Clone, Copy, PartialEq)]
enum Vectors {
    Allowed,
    /// A vector of other constants than zeros must be loaded, which two stores do not pay for.
    OfThreeOrMore,
    Only,
}

/// The kind of value that `store` writes, if a search for others like it is worth starting.
fn mergeable_source(cx: &mut Context, store: NodeId) -> Option<Source> {
    let vt = access(cx, store).vt;
    let widest = cx.legality().types.iter().map(|legal| legal.bits()).max()?;
    let (is_whole, source) =
        (vt.is_simple() && vt.bits().is_multiple_of(cx.legality().byte_bits), Source::of(cx, store));
    let unoptimized = if cx.options.optimize { &obstacles::OPTNONE } else { &obstacles::UNOPTIMIZED };
    for (name, holds, obstacle) in [
        ("optimization is on", cx.optimize, unoptimized),
        ("it stores a machine type of whole bytes", is_whole, &obstacles::ODD_WIDTH),
        ("two of them fit a legal type", vt.bits() * 2 <= widest, &obstacles::TOO_WIDE),
        (
            "the stored value is a constant or a lane, or comes straight from a load",
            source.is_some(),
            &obstacles::COMPUTED,
        ),
    ] {
        if !holds {
            cx.report_detail(&obstacle.info, &[store], |cx| {
                cx.mention(store);
                cx.mention(vt);
                cx.mention(widest);
            });
        }
        cx.require(name, holds)?;
    }
    source
}

/// Cuts candidates that are sorted by address wherever their bytes are not adjacent.
fn runs(candidates: &[Candidate], size: u64) -> impl Iterator<Item = &[Candidate]> {
    candidates.chunk_by(move |a, b| b.offset.wrapping_sub(a.offset) == size as i64)
}

/// Merges what it can among the stores beside `store`. `None` if that is nothing.
fn merge_around(cx: &mut Context, store: Value) -> Option<()> {
    let (start, element) = (store.node, access(cx, store).vt);
    let source = mergeable_source(cx, start)?;
    let merger = Merger { start, found: candidates::gather(cx, start, source)?, element };
    merger.report_search(cx);
    let Found { root, ref candidates, .. } = merger.found;
    cx.require("another such store hangs from the same chain", candidates.len() > 1)?;

    let (mut merged, mut unexamined) = (false, 0);
    for run in runs(candidates, cx.legality().size(element)) {
        let run: Vec<NodeId> = run.iter().map(|&Candidate { store, .. }| store).collect();
        let (changed, left) = match source {
            Source::Constant => constants::merge_run(cx, &merger, &run),
            Source::Load => loads::merge_run(cx, &merger, &run),
            Source::Lane => lanes::merge_run(cx, &merger, &run),
        };
        (merged, unexamined) = (merged || changed, if run.len() > 1 { left } else { unexamined + 1 });
    }
    // LLVM remembers a failure only if its search for runs has used up the candidates.
    if !merged && unexamined < 2 {
        cx.worklist.barren_roots.insert(root);
    }
    if merged {
        Some(())
    } else {
        cx.require("some of them are adjacent, and one store can safely do their work", false)
    }
}

impl Merger {
    /// The most of `run`, from its start, that one access can take at an address aligned to `align`.
    /// `promoted` gives the register type for a width that is not legal itself, if the target can work with it.
    fn widest(
        &self,
        cx: &mut Context,
        run: &[NodeId],
        align: u64,
        promoted: impl Fn(Vt) -> Option<Vt>,
        vectors: Vectors,
    ) -> Option<Width> {
        self.report_search(cx);
        let legality = cx.legality();
        let most = legality.types.iter().map(|legal| legal.bits()).max()? / self.element.bits();
        let mut widest = None;
        for count in 2..=run.len().min(most as usize) {
            let (integer, vector) = (
                Vt::Int(self.element.bits() * count as u32),
                self.element.vector_of(self.element.lanes() * count as u32),
            );
            let is_vector = (vectors != Vectors::OfThreeOrMore || count > 2)
                && legality.has_type(vector)
                && !legality.has_type(integer)
                && cx.may_use_vector_registers();
            let memory = if is_vector || vectors == Vectors::Only { vector } else { integer };
            let register = match legality.conversion(memory) {
                (TypeAction::Legal, _) if is_vector || !memory.is_vector() => Some(memory),
                (TypeAction::Promote, register) => promoted(memory).map(|_| register),
                _ => None,
            };
            let fit: Result<Width, &Obstacle> = match register {
                None => Err(&obstacles::NO_TYPE),
                Some(_) if !legality.allows_access(memory, align) => Err(&obstacles::MISALIGNED),
                Some(register) => Ok(Width { count, memory, register }),
            };
            if cx.is_detailed() {
                stages::width(cx, &run[..count], memory, align, fit);
            }
            widest = fit.ok().or(widest);
        }
        widest
    }

    /// Makes ready to merge the start of `run`, unless that would make a cycle.
    fn approve(&self, cx: &mut Context, run: &[NodeId], width: Width) -> Option<()> {
        let members = &run[..width.count];
        let outcome = dependence::check(cx, members, self.found.root);
        if cx.is_detailed() {
            stages::dependence(cx, members, outcome);
        }
        cx.require("the search finds no store among them that depends on another", outcome.is_ok())?;
        cx.recorder.unlight();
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

fn wide_store(cx: &mut Context, chain: Value, value: Value, members: &[NodeId], width: Width) -> Value {
    let (address, memory) = (cx.address(members[0]), joint_memory(cx, members, width.memory));
    cx.predicated_as(members[0], |cx| cx.store(chain, value, address, memory))
}

/// Replaces the members by one store of `value`, as a step.
fn store_together(cx: &mut Context, members: &[NodeId], width: Width, value: Value) {
    let chain = joint_chain(cx, members);
    let wide = wide_store(cx, chain, value, members, width);
    for &store in members {
        cx.combine_to(store, &[wide]);
    }
    cx.queue(chain);
    commit(cx, members, width, value);
}

/// Ends the step of one merge.
fn commit(cx: &mut Context, members: &[NodeId], width: Width, value: Value) {
    members.iter().for_each(|&member| cx.light(member));
    cx.mention(members.to_vec());
    cx.mention(width.memory);
    cx.mention(value);
    cx.commit(&RULES[0].info, members[0]);
}
