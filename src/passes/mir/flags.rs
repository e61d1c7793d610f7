//! Which value the flags register holds at each point of a schedule.

use rustc_hash::FxHashSet;

use crate::dag::{EdgeKind, NodeId, Value};
use crate::machine::Context;

/// What the flags register holds after a node, given what it held before.
pub fn after(cx: &Context, node: NodeId, before: Option<Value>) -> Option<Value> {
    cx.flags_read_by(node).or_else(|| cx.flags_made_by(node)).or(before.filter(|_| !cx.overwrites_flags(node)))
}

/// The flags that something overwrites between their writer and a reader.
pub fn lost(cx: &Context, schedule: &[Vec<NodeId>]) -> FxHashSet<Value> {
    let (mut lost, mut held) = (FxHashSet::default(), None);
    for &node in schedule.iter().flatten() {
        lost.extend(cx.flags_read_by(node).filter(|&wanted| held != Some(wanted)));
        held = after(cx, node, held);
    }
    lost
}

/// Whether the instruction that makes these flags can run twice, as in LLVM's `CopyAndMoveSuccessors`.
pub fn can_be_remade(cx: &Context, flags: Value) -> bool {
    cx.op(flags).is_machine() && cx[flags].operands.iter().all(|&operand| cx.edge_kind(operand) == EdgeKind::Data)
}
