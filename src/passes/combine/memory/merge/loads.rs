//! Merging stores of loaded values: a copy made piece by piece becomes one wide load and one wide store.

use super::candidates::stored_value;
use super::{Merger, Width, commit, joint_chain, joint_memory, obstacles, stages};
use crate::build;
use crate::dag::{Extension, MemFlags, NodeId, Op, Vt};
use crate::machine::Context;
use crate::passes::combine::memory::access;
use crate::passes::combine::memory::address::Address;

/// Returns whether it merged anything, and how many stores it left unexamined.
pub fn merge_run(cx: &mut Context, merger: &Merger, mut run: &[NodeId]) -> (bool, usize) {
    let mut merged = false;
    while run.len() > 1 {
        let load_of = |store: NodeId| stored_value(cx, store).node;
        let distance = |from: NodeId, to: NodeId| Address::of(cx, from).distance_to(cx, Address::of(cx, to));
        let (legality, size) = (cx.legality(), cx.legality().size(merger.element) as i64);
        let pair = Vt::Int(2 * merger.element.bits());
        let is_reversed = run.len() == 2
            && distance(load_of(run[1]), load_of(run[0])) == Some(size)
            && (cx.has_operation(Op::Rotl, pair) || cx.has_operation(Op::Rotr, pair));
        let first = load_of(run[usize::from(is_reversed)]);
        let in_order = (0..run.len().min(64)).map(|index| load_of(run[if is_reversed { 1 - index } else { index }]));
        let continues = |&(load, index): &(NodeId, i64)| {
            cx.operand(load, 0) == cx.operand(first, 0) && distance(first, load) == Some(index * size)
        };
        let loads: Vec<NodeId> = in_order.zip(0..).take_while(continues).map(|(load, _)| load).collect();

        let extending = |memory: Vt| {
            let register = legality.conversion(memory).1;
            let extensions = [Extension::Zero, Extension::Sign, Extension::Any];
            let can_load = extensions.into_iter().all(|extension| legality.is_load_legal(extension, register, memory));
            (can_load && legality.is_truncating_store_legal(register, memory)).then_some(register)
        };
        let (load_align, store_align) = (access(cx, first).align(), access(cx, run[0]).align());
        if loads.len() < run.len().min(64) {
            merger.report_search(cx);
            stages::refuse(cx, &obstacles::LOADS_APART, &run[..=loads.len()], run[0]);
        }
        let done = match merger.widest(
            cx,
            &run[..loads.len()],
            load_align.min(store_align),
            extending,
            super::Vectors::Allowed,
        ) {
            Some(width) => {
                merged |= merge(cx, merger, run, &loads[..width.count], width, is_reversed).is_some();
                width.count
            }
            None => {
                let is_better_aligned = |&store: &NodeId| {
                    access(cx, stored_value(cx, store)).align() > load_align || access(cx, store).align() > store_align
                };
                let count = run[1..].iter().position(is_better_aligned).map_or(run.len(), |skipped| skipped + 1);
                stages::skip(cx, run, count)
            }
        };
        run = &run[done..];
    }
    (merged, run.len())
}

fn merge(
    cx: &mut Context,
    merger: &Merger,
    run: &[NodeId],
    loads: &[NodeId],
    width: Width,
    rotate: bool,
) -> Option<()> {
    merger.approve(cx, run, width)?;
    stages::loads(cx, loads);
    let members = &run[..width.count];
    let chain = joint_chain(cx, members);
    cx.queue(chain);
    let mut memory = joint_memory(cx, loads, width.memory);
    memory.flags = loads.iter().fold(MemFlags::all() - MemFlags::INVARIANT, |all, &load| all & access(cx, load).flags);
    let [load_chain, from] = cx.operands(loads[0]);
    let wide_load =
        cx.predicated_as(loads[0], |cx| cx.extending_load(Extension::Any, width.register, load_chain, from, memory));
    let value = if rotate { build!(cx, width.register, (Rotl wide_load {width.memory.bits() / 2})) } else { wide_load };
    let wide_store = super::wide_store(cx, chain, value, members, width);
    for &load in loads {
        cx.dag.replace_value(load.result(1), wide_load.result(1));
    }
    for &store in members {
        let (store, wide_store) = (cx.current(store.result(0)), cx.current(wide_store));
        let stored = cx.operand(store, 1);
        cx.combine_to(store, &[wide_store]);
        cx.delete_if_unused(stored);
    }
    commit(cx, members, width, value);
    Some(())
}
