//! The combiner's worklist, and the replacements that keep it up to date. Its order is LLVM's.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Context;
use crate::dag::{NodeId, Op, Value};

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unqueued,
    Queued,
    Visited,
}

/// A stack without duplicates. Deleted nodes stay on it until they are popped.
#[derive(Default)]
pub struct Worklist {
    stack: Vec<NodeId>,
    states: Vec<State>,
    /// Recently queued or created nodes, which are deleted before the next pop if they have no user.
    suspects: IndexSet<NodeId, FxBuildHasher>,
    /// Nodes from this one on are not yet among the suspects.
    first_unseen: u32,
    /// Chains under which no stores could be merged, since the DAG last changed.
    pub barren_roots: FxHashSet<NodeId>,
}

impl Worklist {
    fn state(&mut self, node: NodeId) -> &mut State {
        if self.states.len() <= node.index() {
            self.states.resize(node.index() + 1, State::Unqueued);
        }
        &mut self.states[node.index()]
    }
}

impl Context {
    /// Starts a run of the combiner with every node queued.
    pub fn queue_all(&mut self) {
        self.worklist = Worklist { first_unseen: self.next_id().0, ..Worklist::default() };
        for node in self.dag.nodes() {
            *self.worklist.state(node) = State::Queued;
            self.worklist.stack.push(node);
            if self.dag.is_unused(node) {
                self.worklist.suspects.insert(node);
            }
        }
    }

    fn suspect_new_nodes(&mut self) {
        let unseen = std::mem::replace(&mut self.worklist.first_unseen, self.dag.next_id().0);
        self.worklist.suspects.extend((unseen..self.dag.next_id().0).map(NodeId));
    }

    /// A node that is already queued keeps its place.
    pub fn queue(&mut self, node: impl Into<NodeId>) {
        let node = node.into();
        self.suspect_new_nodes();
        self.worklist.suspects.insert(node);
        if std::mem::replace(self.worklist.state(node), State::Queued) != State::Queued {
            self.worklist.stack.push(node);
        }
    }

    pub fn queue_unless_visited(&mut self, node: NodeId) {
        if *self.worklist.state(node) != State::Visited {
            self.queue(node);
        }
    }

    pub fn queue_users(&mut self, node: impl Into<NodeId>) {
        for user in self.users(node).collect::<smallvec::SmallVec<[NodeId; 8]>>() {
            self.queue(user);
        }
    }

    pub fn queue_with_users(&mut self, node: impl Into<NodeId> + Copy) {
        self.queue_users(node);
        self.queue(node);
    }

    /// Deletes the recently made or queued nodes that have no user.
    pub fn prune(&mut self) {
        self.suspect_new_nodes();
        while let Some(node) = self.worklist.suspects.pop() {
            self.delete_if_unused(node);
        }
    }

    pub fn pop_queued(&mut self) -> Option<NodeId> {
        if self.is_detailed() {
            self.recorder
                .note_worklist(self.worklist.stack.iter().rev().copied().filter(|&node| self.dag.is_live(node)));
        }
        loop {
            let node = self.worklist.stack.pop()?;
            if self.is_live(node) {
                *self.worklist.state(node) = State::Visited;
                return Some(node);
            }
        }
    }

    /// Deletes an unused node and whatever only it used. Operands that survive are queued: they have lost a user.
    pub fn delete_if_unused(&mut self, node: impl Into<NodeId>) -> bool {
        let node = node.into();
        let can_go = |cx: &Self, node: NodeId| cx.is_unused(node) && cx.op(node) != Op::EntryToken;
        if !self.is_live(node) || !can_go(self, node) {
            return false;
        }
        let mut pending: IndexSet<NodeId, FxBuildHasher> = IndexSet::from_iter([node]);
        while let Some(node) = pending.pop() {
            if can_go(self, node) {
                pending.extend(self[node].operands.iter().map(|operand| operand.node));
                self.dag.delete(node);
            } else {
                self.queue(node);
            }
        }
        true
    }

    /// LLVM's `deleteAndRecombine`: deletes one node, and queues the operands that this may kill.
    pub fn delete_and_requeue(&mut self, node: NodeId) {
        for operand in self[node].operands.clone() {
            if self.use_count(operand) == 1 || self[operand].types.len() > 1 {
                self.queue(operand);
            }
        }
        self.dag.delete(node);
    }

    /// LLVM's `CombineTo`: replaces every result of a node. Returns the node itself, which is how a rule says
    /// that it did the replacement.
    pub fn combine_to(&mut self, node: impl Into<NodeId>, results: &[Value]) -> Option<Value> {
        self.replace_and_queue(node.into(), results, true)
    }

    /// Like `combine_to`, without queueing the new values and their users.
    pub fn combine_to_quietly(&mut self, node: impl Into<NodeId>, results: &[Value]) -> Option<Value> {
        self.replace_and_queue(node.into(), results, false)
    }

    fn replace_and_queue(&mut self, node: NodeId, results: &[Value], queue: bool) -> Option<Value> {
        self.dag.replace_node(node, results);
        for &result in results.iter().filter(|_| queue) {
            self.queue_with_users(self.current(result));
        }
        if self.is_live(node) && self.is_unused(node) {
            self.delete_and_requeue(node);
        }
        Some(node.result(0))
    }
}
