//! LLVM's `getStoreMergeCandidates`: the stores that might merge with a given one. It follows chain edges only.

use crate::dag::{MemFlags, NodeId, Op, Use, Value};
use crate::machine::Context;
use crate::passes::combine::memory::address::Address;
use crate::passes::combine::memory::{access, is_simple_store};

const MOST_USES_EXAMINED: usize = 1024;

/// Where a stored value comes from. A store of any other value is never merged here.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Constant,
    Load,
}

pub fn stored_value(cx: &Context, store: impl Into<NodeId>) -> Value {
    cx.through_bitcasts(cx.operand(store, 1))
}

impl Source {
    pub fn of(cx: &Context, store: impl Into<NodeId>) -> Option<Self> {
        match cx.op(stored_value(cx, store)) {
            Op::Constant | Op::ConstantFp => Some(Self::Constant),
            Op::Load => Some(Self::Load),
            _ => None,
        }
    }
}

pub struct Candidate {
    pub store: NodeId,
    /// Bytes from the store that the search began at.
    pub offset: i64,
}

/// The root that the candidates hang from, and the candidates, `start` among them.
pub fn gather(cx: &Context, start: Value, source: Source) -> Option<(NodeId, Vec<Candidate>)> {
    let (address, ours) = (Address::of(cx, start), access(cx, start));
    let is_private_load = |store: NodeId| {
        let load = stored_value(cx, store);
        access(cx, load).is_simple() && access(cx, load).vt == ours.vt && cx.has_one_use(load)
    };
    let chain = cx.operand(start, 0).node;
    let is_hopeless = cx.is_undef(address.base) || cx.worklist.barren_roots.contains(&chain);
    if is_hopeless || (source == Source::Load && !is_private_load(start.node)) {
        return None;
    }
    let is_alike = |store: NodeId| {
        let theirs = access(cx, store);
        let same_type = if ours.vt.is_integer() { ours.vt.bits() == theirs.vt.bits() } else { ours.vt == theirs.vt };
        let load_address = |store: NodeId| Address::of(cx, stored_value(cx, store));
        let related_load = || load_address(start.node).distance_to(cx, load_address(store)).is_some();
        same_type
            && !(ours.flags ^ theirs.flags).contains(MemFlags::NON_TEMPORAL)
            && Source::of(cx, store) == Some(source)
            && (source == Source::Constant || (is_private_load(store) && related_load()))
    };
    let candidate = |Use { user: store, index }: Use| {
        let offset = (index == 0 && is_simple_store(cx, store) && is_alike(store))
            .then(|| address.distance_to(cx, Address::of(cx, store)))??;
        Some(Candidate { store, offset })
    };

    let climbs = cx.op(chain) == Op::Load;
    let root = if climbs { cx.operand(chain, 0).node } else { chain };
    let mut found = Vec::new();
    for place in cx.uses(root).take(MOST_USES_EXAMINED) {
        if climbs && place.index == 0 && cx.op(place.user) == Op::Load {
            found.extend(cx.uses(place.user).filter_map(candidate));
        }
        found.extend(candidate(place));
    }
    Some((root, found))
}
