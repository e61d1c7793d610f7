//! LLVM's `getStoreMergeCandidates`: the stores that might merge with a given one. It follows chain edges only.

use super::obstacles::{self, Obstacle};
use super::stages;
use crate::dag::{MemFlags, NodeId, Op, Use, Value};
use crate::machine::Context;
use crate::passes::combine::memory::access;
use crate::passes::combine::memory::address::Address;

const MOST_USES_EXAMINED: usize = 1024;

/// Where a stored value comes from. A store of any other value is never merged here.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Constant,
    Load,
    Lane,
}

pub fn stored_value(cx: &Context, store: impl Into<NodeId>) -> Value {
    cx.through_bitcasts(cx.operand(store, 1))
}

impl Source {
    pub fn of(cx: &Context, store: impl Into<NodeId>) -> Option<Self> {
        match cx.op(stored_value(cx, store)) {
            Op::Constant | Op::ConstantFp => Some(Self::Constant),
            Op::Load => Some(Self::Load),
            Op::ExtractVectorElt => Some(Self::Lane),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub store: NodeId,
    /// Bytes from the store that the search began at.
    pub offset: i64,
}

pub struct Found {
    /// What the candidates hang from.
    pub root: NodeId,
    /// By address. The store that the search began at is found like any other.
    pub candidates: Vec<Candidate>,
    /// Kept only in a detailed run.
    pub rejected: Vec<(NodeId, &'static Obstacle)>,
}

fn is_private_load(cx: &Context, store: NodeId, start: NodeId) -> bool {
    let load = stored_value(cx, store);
    access(cx, load).is_simple() && access(cx, load).vt == access(cx, start).vt && cx.has_one_use(load)
}

/// The distance of `store` from `start`, which is at `address`, if the two could merge.
fn judge(
    cx: &Context,
    start: NodeId,
    address: Address,
    source: Source,
    store: NodeId,
) -> Result<i64, &'static Obstacle> {
    let unless = |holds: bool, obstacle: &'static Obstacle| if holds { Ok(()) } else { Err(obstacle) };
    let (ours, theirs) = (access(cx, start), access(cx, store));
    unless(theirs.is_simple(), &obstacles::NOT_SIMPLE)?;
    unless(!(ours.flags ^ theirs.flags).contains(MemFlags::NON_TEMPORAL), &obstacles::NON_TEMPORAL)?;
    unless(cx.predicate_of(start) == cx.predicate_of(store), &obstacles::OTHER_PREDICATE)?;
    let same_type = if ours.vt.is_integer() { ours.vt.bits() == theirs.vt.bits() } else { ours.vt == theirs.vt };
    unless(same_type, &obstacles::OTHER_WIDTH)?;
    unless(Source::of(cx, store).ok_or(&obstacles::COMPUTED)? == source, &obstacles::OTHER_SOURCE)?;
    if source == Source::Load {
        let load_address = |store: NodeId| Address::of(cx, stored_value(cx, store));
        unless(is_private_load(cx, store, start), &obstacles::UNSUITABLE_LOAD)?;
        let predicate = |store: NodeId| cx.predicate_of(stored_value(cx, store));
        unless(predicate(start) == predicate(store), &obstacles::OTHER_PREDICATE)?;
        load_address(start).distance_to(cx, load_address(store)).ok_or(&obstacles::UNRELATED_LOAD)?;
    }
    address.distance_to(cx, Address::of(cx, store)).ok_or(&obstacles::UNKNOWN_DISTANCE)
}

pub fn gather(cx: &mut Context, start: NodeId, source: Source) -> Option<Found> {
    let (address, chain) = (Address::of(cx, start), cx.operand(start, 0).node);
    cx.require("the address is not undef", !cx.is_undef(address.base))?;
    let is_suitable = source != Source::Load || is_private_load(cx, start, start);
    if !is_suitable {
        stages::refuse(cx, &obstacles::UNSUITABLE_LOAD, &[start], start);
        return cx.require("the value comes from a plain load that nothing else uses", false).and(None);
    }
    if cx.worklist.barren_roots.contains(&chain) {
        if cx.is_detailed() {
            let stores = cx.users(chain).take(MOST_USES_EXAMINED).filter(|&user| cx.op(user) == Op::Store);
            let stores: Vec<NodeId> = stores.collect();
            stages::refuse(cx, &obstacles::BARREN, &stores, chain);
        }
        return cx.require("no search from its chain has just failed", false).and(None);
    }

    let climbs = cx.op(chain) == Op::Load;
    let root = if climbs { cx.operand(chain, 0).node } else { chain };
    let mut found = Found { root, candidates: Vec::new(), rejected: Vec::new() };
    let mut consider = |Use { user: store, index }: Use| {
        if index == 0 && cx.op(store) == Op::Store {
            match judge(cx, start, address, source, store) {
                Ok(offset) => found.candidates.push(Candidate { store, offset }),
                Err(obstacle) if cx.is_detailed() => found.rejected.push((store, obstacle)),
                Err(_) => {}
            }
        }
    };
    for place in cx.uses(root).take(MOST_USES_EXAMINED) {
        if climbs && place.index == 0 && cx.op(place.user) == Op::Load {
            cx.uses(place.user).for_each(&mut consider);
        }
        consider(place);
    }
    found.candidates.sort_by_key(|candidate| candidate.offset);
    Some(found)
}
