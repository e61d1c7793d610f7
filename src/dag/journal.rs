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
    /// Why `user` must come after `operand`. The graph does not change.
    Cause {
        user: NodeId,
        operand: NodeId,
        cause: Cause,
    },
}

/// Why one node must come after another.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Cause {
    Sentence(&'static str),
    /// For a glue edge, which may run beside a chain edge between the same two nodes.
    Glue(&'static str),
    /// A clause, from the search for a better chain.
    Since(&'static str),
}

impl From<&'static str> for Cause {
    fn from(sentence: &'static str) -> Self {
        Self::Sentence(sentence)
    }
}

impl std::fmt::Display for Cause {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Sentence(sentence) | Self::Glue(sentence) => f.write_str(sentence),
            Self::Since(clause) => write!(f, "The combiner kept this order, since {clause}."),
        }
    }
}
