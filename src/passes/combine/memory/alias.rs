//! LLVM's `mayAlias`: whether two memory nodes must keep their order. The first test that decides wins.

use super::address::Address;
use crate::dag::{Access, Detail, MemFlags, NodeId, Place};
use crate::ir::alias::Location;
use crate::machine::{Apart, Context};

#[derive(Clone, Copy)]
pub struct Verdict {
    pub may_alias: bool,
    /// Completes "They may alias, since …" or "They cannot alias, since …".
    pub reason: &'static str,
}

const fn may(reason: &'static str) -> Verdict {
    Verdict { may_alias: true, reason }
}

const fn cannot(reason: &'static str) -> Verdict {
    Verdict { may_alias: false, reason }
}

/// The bytes that an access touches, or that a lifetime marker concerns.
pub fn size(cx: &Context, node: NodeId) -> u64 {
    let object_size = || cx.frame_index_of(cx.operand(node, 1)).map(|index| cx.function.frame.object(index).size);
    cx.access(node).map(|access| cx.legality().size(access.vt)).or_else(object_size).unwrap_or(u64::MAX)
}

pub fn alias(cx: &Context, a: NodeId, b: NodeId) -> Verdict {
    if super::predicates::exclude(cx, a, b) {
        return cannot("their predicates exclude each other, so at most one of them happens");
    } else if cx.address(a) == cx.address(b) {
        return may("they have the same address");
    }
    let accesses = cx.access(a).zip(cx.access(b));
    (accesses.and_then(|(a, b)| by_kind(a, b)))
        .or_else(|| by_address(cx, a, b))
        .or_else(|| accesses.and_then(|(a, b)| by_alignment(cx, a, b).or_else(|| by_assumption(cx, a, b))))
        .or_else(|| accesses.map(|(a, b)| by_ir(cx, a, b)))
        .unwrap_or(may("the distance between their addresses is not known, and a lifetime marker says no more"))
}

fn by_kind(a: &Access, b: &Access) -> Option<Verdict> {
    let spares = |a: &Access, b: &Access| a.flags.contains(MemFlags::INVARIANT) && b.flags.contains(MemFlags::STORE);
    if a.is_volatile() && b.is_volatile() {
        Some(may("both are volatile, and such accesses keep their order"))
    } else if a.ordering.is_some() && b.ordering.is_some() {
        Some(may("both are atomic, and such accesses keep their order"))
    } else {
        (spares(a, b) || spares(b, a)).then_some(cannot("one reads memory that never changes"))
    }
}

fn by_address(cx: &Context, a: NodeId, b: NodeId) -> Option<Verdict> {
    let (from, to) = (Address::of(cx, a), Address::of(cx, b));
    if let Some(distance) = from.distance_to(cx, to) {
        let overlap = distance.unsigned_abs() < size(cx, if distance >= 0 { a } else { b });
        return Some(if overlap { may("their bytes overlap") } else { cannot("their bytes do not overlap") });
    }
    let is_object = |address: Address| {
        matches!(cx[address.base].detail, Detail::Global { .. } | Detail::Pool { .. } | Detail::Index { .. })
    };
    let distinct = match (&cx[from.base].detail, &cx[to.base].detail) {
        (Detail::Index { index: a, .. }, Detail::Index { index: b, .. }) => a != b && (*a >= 0 || *b >= 0),
        (Detail::Global { global: a, .. }, Detail::Global { global: b, .. }) => a != b && !a.is_alias && !b.is_alias,
        (Detail::Pool { .. }, Detail::Pool { .. }) => false,
        _ => is_object(from) && is_object(to),
    };
    distinct.then_some(cannot("they lie in different objects"))
}

fn by_assumption(cx: &Context, a: &Access, b: &Access) -> Option<Verdict> {
    let (&Place::Imported(a, _), &Place::Imported(b, _)) = (&a.pointer.place, &b.pointer.place) else { return None };
    let is_assumed = match &cx.options.apart {
        Apart::All => true,
        Apart::Pairs(pairs) => pairs.contains(&[a, b]) || pairs.contains(&[b, a]),
    };
    Some(match is_assumed {
        true => cannot("the no-alias assumption says so"),
        false => may("the distance between their addresses is not known, and no no-alias assumption covers them"),
    })
}

fn by_alignment(cx: &Context, a: &Access, b: &Access) -> Option<Verdict> {
    let (size, align) = (cx.legality().size(a.vt) as i64, a.base_align as i64);
    let comparable = a.base_align == b.base_align && a.vt.bytes() == b.vt.bytes() && align > size && size > 0;
    let slot = |access: &Access| (access.pointer.offset % size == 0).then_some(access.pointer.offset % align);
    (comparable && (slot(a)? - slot(b)?).abs() >= size)
        .then_some(cannot("they take different places within equally aligned blocks"))
}

fn by_ir(cx: &Context, a: &Access, b: &Access) -> Verdict {
    let lowest = a.pointer.offset.min(b.pointer.offset);
    let locate = |access: &Access| {
        let Place::Ir(pointer, _) = access.pointer.place else { return None };
        let size = access.vt.bytes() + (access.pointer.offset - lowest) as u64;
        Some(Location { pointer, size: Some(size), tags: access.tags })
    };
    match cx.options.uses_ir_alias_analysis {
        Some(false) => may("the distance between their addresses is not known, and IR alias analysis is switched off"),
        None if !cx.target.combining.uses_ir_alias_analysis => {
            may("the distance between their addresses is not known, and this target does not ask IR alias analysis")
        }
        _ => match locate(a).zip(locate(b)).and_then(|(a, b)| cx.ir_alias(a, b)) {
            Some(verdict) => Verdict { may_alias: verdict.may_alias(), reason: verdict.reason() },
            None => may("the distance between their addresses is not known, and one has no IR pointer to ask about"),
        },
    }
}
