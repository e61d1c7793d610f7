//! What a detailed run records beyond the steps: each visit of a node, the rules that it refused, and the worklist.
//!
//! A detailed run is the same code on the same input, so it makes the same journal, and its positions and ids are the
//! normal run's.

use super::{Position, RuleInfo, Step};
use crate::dag::NodeId;

#[derive(Clone, PartialEq, Debug, Default)]
pub struct Decisions {
    pub visits: Vec<Visit>,
    pub worklists: Vec<Waiting>,
}

/// The combiner or the selector looks at one node.
#[derive(Clone, PartialEq, Debug)]
pub struct Visit {
    /// The DAG that it saw. If a rule fired, that is the next step.
    pub position: Position,
    pub node: NodeId,
    /// In the order in which they were tried.
    pub refusals: Vec<Refusal>,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Refusal {
    pub rule: &'static RuleInfo,
    pub reason: Reason,
    /// The conditions that held first.
    pub checks: Vec<&'static str>,
    /// The stages that an algorithm went through.
    pub parts: Vec<Step>,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Reason {
    /// The pattern does not fit, as this clause says.
    Pattern(String),
    /// The pattern fits, and the rule's own analysis finds nothing to do.
    NothingFound,
    /// The pattern fits, and this named condition does not hold.
    Condition(&'static str),
    SwitchedOff,
}

/// The combiner's worklist at a position.
#[derive(Clone, PartialEq, Debug)]
pub struct Waiting {
    pub position: Position,
    /// The first few to be visited, in that order.
    pub next: Vec<NodeId>,
    pub count: usize,
}

/// One store's bytes, on a diagram of memory.
#[derive(Clone, PartialEq, Debug)]
pub struct Span {
    pub store: NodeId,
    /// From the lowest address on the diagram.
    pub offset: u64,
    pub size: u64,
    /// Adjacent stores share a number. In a diagram about values, it is the store's place from the lowest bits up.
    pub run: usize,
    /// In the order of their addresses. Empty unless the diagram is about values.
    pub bytes: Vec<u64>,
}
