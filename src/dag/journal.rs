//! The record of every change to a `Dag`. Applying a journal's edits in order rebuilds the graph.

use super::{Node, NodeId, Value};

#[derive(Clone, PartialEq, Debug)]
pub enum Edit {
    Create(NodeId, Box<Node>),
    SetOperand {
        user: NodeId,
        index: u32,
        value: Value,
    },
    /// The node keeps its id and its users, and becomes this.
    Morph(NodeId, Box<Node>),
    /// Only the flags or details change: more or less is known about the same operation.
    Amend(NodeId, Box<Node>),
    Delete(NodeId),
    SetRoot(Value),
    /// The node list gets this order.
    Reorder(Box<[NodeId]>),
    /// Lineage: `new` takes over all or part of what `old` did. The graph does not change.
    Succeed {
        old: NodeId,
        new: NodeId,
    },
    /// Why `user` must come after `operand`, as a sentence. The graph does not change.
    Cause {
        user: NodeId,
        operand: NodeId,
        cause: &'static str,
    },
}
