//! Rules for loads, stores and chains, and the analyses that they share.

mod address;
mod alias;
pub mod chains;
pub mod extend;
pub mod load;
pub mod load_combine;
pub mod merge;
pub mod narrow;
mod predicates;
pub mod store;
pub mod token_factor;
mod truncating_stores;

use crate::dag::{Access, Extension, MemOperand, NodeId, Op, Value, Vt};
use crate::machine::Context;

/// The details of a node that is known to be a load or a store.
fn access(cx: &Context, node: impl Into<NodeId>) -> &Access {
    cx.access(node).expect("a load or store has a memory operand")
}

fn memory(cx: &Context, node: impl Into<NodeId>) -> MemOperand {
    access(cx, node).memory.clone()
}

fn is_simple_store(cx: &Context, node: impl Into<NodeId> + Copy) -> bool {
    cx.op(node) == Op::Store && access(cx, node).is_simple()
}

/// The same load with another extension or result type.
pub fn reload(cx: &mut Context, load: Value, extension: Extension, vt: Vt) -> Value {
    let [chain, address] = cx.operands(load);
    cx.predicated_as(load, |cx| cx.extending_load(extension, vt, chain, address, memory(cx, load)))
}

/// The same store of another value, which it truncates if need be.
fn restore(cx: &mut Context, store: Value, value: Value) -> Value {
    cx.predicated_as(store, |cx| cx.store(cx.operand(store, 0), value, cx.address(store), memory(cx, store)))
}

fn require_optimizing(cx: &mut Context) -> Option<()> {
    cx.require("optimization is on", cx.optimize)
}

fn require_simple(cx: &mut Context, node: Value) -> Option<()> {
    cx.require("the access is neither volatile nor atomic", access(cx, node).is_simple())
}

/// Raises an access's alignment to what its address is known to have. The visit then starts afresh.
fn refine_alignment(cx: &mut Context, node: Value) -> Option<Value> {
    require_optimizing(cx)?;
    let (align, old) = (cx.address_alignment(cx.address(node))?, access(cx, node));
    let is_better = align > old.align() && (old.pointer.offset as u64).is_multiple_of(align) && old.ordering.is_none();
    cx.require("the address is better aligned than the access says", is_better)?;
    let mut refined = access(cx, node).clone();
    refined.memory.base_align = align;
    cx.dag.set_detail(node.node, crate::dag::Detail::Memory(refined.into()));
    cx.mention(align);
    cx.queue(node);
    Some(node)
}
