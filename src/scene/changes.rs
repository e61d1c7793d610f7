//! The part that each node and edge plays in a step or a phase.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Change;
use crate::dag::{Dag, NodeId, Value};
use crate::trace;

#[derive(Default)]
pub(super) struct Changes {
    nodes: FxHashMap<NodeId, Change>,
    /// The operands that changed nodes had before.
    former_uses: FxHashSet<(NodeId, Value)>,
}

impl Changes {
    /// What is about to happen.
    pub fn before(change: &trace::Change, matched: &[NodeId]) -> Self {
        let mut changes = Self::default();
        changes.mark(&change.deleted, Change::Deleted);
        changes.mark(matched, Change::Matched);
        changes
    }

    /// What has happened since the DAG was `former`.
    pub fn after(change: &trace::Change, former: &Dag) -> Self {
        let uses =
            change.changed.iter().flat_map(|&user| former[user].operands.iter().map(move |&value| (user, value)));
        let mut changes = Self { former_uses: uses.collect(), ..Self::default() };
        changes.mark(&change.deleted, Change::Deleted);
        changes.mark(&change.created, Change::New);
        changes.mark(&change.changed, Change::Changed);
        changes
    }

    fn mark(&mut self, nodes: &[NodeId], change: Change) {
        self.nodes.extend(nodes.iter().map(|&id| (id, change)));
    }

    pub fn of_node(&self, id: NodeId) -> Option<Change> {
        self.nodes.get(&id).copied()
    }

    /// The change to one use, whether it is drawn as an edge or as an inline leaf.
    pub fn of_use(&self, user: NodeId, value: Value) -> Option<Change> {
        match self.of_node(user)? {
            change @ (Change::New | Change::Deleted) => Some(change),
            Change::Matched => self.of_node(value.node).filter(|&change| change == Change::Matched),
            Change::Changed => (!self.former_uses.contains(&(user, value))).then_some(Change::New),
        }
    }
}
