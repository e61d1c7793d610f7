//! What a merge tells the reader about its stages. Only a detailed run gets here.

use super::candidates::Candidate;
use super::obstacles::{self, Obstacle};
use super::{Merger, Width};
use crate::bits::Bits;
use crate::dag::{NodeId, Op, Vt};
use crate::machine::Context;
use crate::trace::{RuleInfo, Span};

/// Of a long list of stores, a diagram shows this many.
const MOST_DRAWN: usize = 32;

const GATHER: &str = "getStoreMergeCandidates";
const CHECK: &str = "checkMergeStoreCandidatesForDependencies";
static ROOT: RuleInfo = RuleInfo::new(
    "merge-root",
    GATHER,
    "The search starts at {0}. Its chain, {1}, is the root that candidates hang from.",
);
static ROOT_ABOVE_LOAD: RuleInfo = RuleInfo::new(
    "merge-root-above-load",
    GATHER,
    "The search starts at {0}. Its chain is the load {2}, so the root is that load's chain, {1}. Candidates hang from \
     the root, or from a load on it.",
);
pub static CANDIDATES: RuleInfo = RuleInfo::new(
    "merge-candidates",
    GATHER,
    "A candidate has the same width and kind of value, and lies at a known distance. The search finds {0}.",
);
static RUN: RuleInfo =
    RuleInfo::new("merge-run", "getConsecutiveStores", "Sorted by address, {0} follow each other without a gap.");
static WIDTH: RuleInfo = RuleInfo::new(
    "merge-width",
    "allowsMemoryAccess",
    "{0} stores would make one of {1}, which the target has, and allows at an address aligned to {2}.",
);
static INDEPENDENT: RuleInfo = RuleInfo::new(
    "merge-independent",
    CHECK,
    "None of {0} depends on another, by any kind of edge, so making them one node makes no cycle.",
);
static UNSEEN: RuleInfo = RuleInfo::new(
    "merge-check-llvm14",
    CHECK,
    "LLVM 14's check searches from the values and addresses of {0}, but not from their chains. It finds no dependence.",
);
static PACK: RuleInfo = RuleInfo::new(
    "merge-pack",
    "mergeStoresOfConstantsOrVecElts",
    "The target is {0}-endian, so the store at the lowest address gives the {1} bits: {2}.",
);
static LOADS: RuleInfo = RuleInfo::new(
    "merge-loads",
    "tryStoreMergeOfLoads",
    "The values come from {0}, which are adjacent too and share a chain, so they become one load.",
);

/// Reports an obstacle whose sentence names its stores, and then `other`.
pub fn refuse(cx: &mut Context, obstacle: &'static Obstacle, stores: &[NodeId], other: NodeId) {
    cx.report_detail(&obstacle.info, stores, |cx| {
        cx.mention(stores.to_vec());
        cx.mention(other);
    });
}

impl Merger {
    /// The root, the candidates and their runs. Each step of one search repeats them, for the stores that are left.
    pub(super) fn report_search(&self, cx: &mut Context) {
        if !cx.is_detailed() || cx.recorder.has_parts() {
            return;
        }
        let (start, root, chain) = (self.start, self.found.root, cx.operand(self.start, 0).node);
        let rule = if cx.op(chain) == Op::Load { &ROOT_ABOVE_LOAD } else { &ROOT };
        cx.report_part(rule, &[start, chain, root], |cx| {
            [start, root, chain].into_iter().for_each(|it| cx.mention(it))
        });
        let live: Vec<Candidate> = self.found.candidates.iter().copied().filter(|it| cx.is_live(it.store)).collect();
        let stores: Vec<NodeId> = live.iter().map(|it| it.store).collect();
        if !stores.is_empty() {
            cx.report_part(&CANDIDATES, &stores, |cx| cx.mention(stores.clone()));
        }
        for &obstacle in obstacles::OBSTACLES {
            let rejected = self.found.rejected.iter().filter(|it| std::ptr::eq(it.1, obstacle));
            let rejected: Vec<NodeId> = rejected.map(|it| it.0).collect();
            if !rejected.is_empty() {
                refuse(cx, obstacle, &rejected, start);
            }
        }
        let size = cx.legality().size(self.element);
        let runs = Vec::from_iter(super::runs(&live, size));
        let spans = runs.iter().enumerate().flat_map(|(run, members)| members.iter().map(move |it| (run, it)));
        let spans = spans.take(MOST_DRAWN).map(|(run, &Candidate { store, offset })| Span {
            store,
            offset: offset.abs_diff(live[0].offset),
            size,
            run,
            bytes: Vec::new(),
        });
        let spans: Vec<Span> = spans.collect();
        if stores.len() > 1 {
            cx.report_part(if runs.len() > 1 { &obstacles::GAP.info } else { &RUN }, &stores, |cx| {
                if runs.len() > 1 {
                    cx.mention(runs.len() as u64)
                } else {
                    cx.mention(stores.clone())
                }
                cx.mention(spans);
            });
        }
    }
}

/// One width that was tried for the start of a run.
pub fn width(cx: &mut Context, stores: &[NodeId], memory: Vt, align: u64, fit: Result<Width, &'static Obstacle>) {
    cx.report_part(fit.map_or_else(|obstacle| &obstacle.info, |_| &WIDTH), stores, |cx| {
        cx.mention(stores.len() as u64);
        cx.mention(memory);
        cx.mention(align);
        cx.mention(cx.legality().size(memory).next_power_of_two());
    });
}

/// The stores that are passed over when no width fits the first of `run`. Returns their count.
pub fn skip(cx: &mut Context, run: &[NodeId], count: usize) -> usize {
    if count > 1 {
        let concerned = &run[..run.len().min(count + 1)];
        cx.report_detail(&obstacles::SKIPPED.info, concerned, |cx| cx.mention(run[1..count].to_vec()));
    }
    count
}

pub fn dependence(cx: &mut Context, members: &[NodeId], outcome: Result<(), Option<NodeId>>) {
    let needed = match outcome {
        Ok(()) => {
            let rule = if cx.options.checks_merges_as_llvm14 { &UNSEEN } else { &INDEPENDENT };
            return cx.report_part(rule, members, |cx| cx.mention(members.to_vec()));
        }
        Err(None) => return refuse(cx, &obstacles::SEARCH_LIMIT, members, members[0]),
        Err(Some(needed)) => needed,
    };
    let path = members.iter().find_map(|&store| cx.path(store, needed)).unwrap_or_default();
    cx.report_part(&obstacles::DEPENDENT.info, &[&path, members].concat(), |cx| cx.mention(cx.path_text(&path)));
}

pub fn pack(cx: &mut Context, members: &[NodeId], pieces: impl Fn(&Context, NodeId) -> Bits, packed: Bits) {
    let (big_endian, unit) = (cx.target.big_endian, cx.legality().byte_bits);
    let span = |(index, &store): (usize, &NodeId)| {
        let piece = pieces(cx, store);
        let size = piece.width() / unit;
        let byte = |at: u32| (piece >> (unit * if big_endian { size - 1 - at } else { at })).resize(unit).low_u64();
        let bytes = (0..size).map(byte).collect();
        Span {
            store,
            offset: index as u64 * u64::from(size),
            size: size.into(),
            run: if big_endian { members.len() - 1 - index } else { index },
            bytes,
        }
    };
    let spans: Vec<Span> = members.iter().enumerate().map(span).collect();
    cx.report_part(&PACK, members, |cx| {
        cx.mention(if big_endian { "big" } else { "little" });
        cx.mention(if big_endian { "highest" } else { "lowest" });
        cx.mention(format!("{:#01$x}", packed.low_u128(), 2 + packed.width() as usize / 4));
        cx.mention(spans);
    });
}

pub fn loads(cx: &mut Context, loads: &[NodeId]) {
    cx.report_detail(&LOADS, loads, |cx| cx.mention(loads.to_vec()));
}
