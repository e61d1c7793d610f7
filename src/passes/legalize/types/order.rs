//! The order of type legalization: a node is visited once all its operands have been, and new nodes join as they
//! come into use. It is LLVM's order, since that decides the order of the new nodes, and so of later combines.

use rustc_hash::FxHashMap;

use super::Types;
use crate::dag::{Dag, Edit, NodeId, Value};

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// Created or changed by the legalizer, and not yet looked at.
    New,
    /// There from the start, with no operand visited yet.
    Untouched,
    /// The number of operands that are still to be visited.
    Waiting(usize),
    Done,
}

pub(super) struct Progress {
    states: Vec<State>,
    ready: Vec<NodeId>,
    replacements: FxHashMap<Value, Value>,
}

impl Progress {
    pub fn new(dag: &Dag) -> Self {
        let states = vec![State::Untouched; dag.next_id().index()];
        let mut progress = Self { states, ready: Vec::new(), replacements: FxHashMap::default() };
        for node in dag.nodes().filter(|&node| dag[node].operands.is_empty()) {
            progress.set(node, State::Waiting(0));
        }
        progress
    }

    fn get(&self, node: NodeId) -> State {
        self.states.get(node.index()).copied().unwrap_or(State::New)
    }

    fn set(&mut self, node: NodeId, state: State) {
        if self.states.len() <= node.index() {
            self.states.resize(node.index() + 1, State::New);
        }
        self.states[node.index()] = state;
        if state == State::Waiting(0) {
            self.ready.push(node);
        }
    }

    fn is_unseen(&self, node: NodeId) -> bool {
        matches!(self.get(node), State::New | State::Untouched)
    }
}

impl Types<'_> {
    pub(super) fn next_ready(&mut self) -> Option<NodeId> {
        loop {
            let node = self.progress.ready.pop()?;
            if self.is_live(node) && self.progress.get(node) == State::Waiting(0) {
                return Some(node);
            }
        }
    }

    pub(super) fn finish(&mut self, node: NodeId) {
        self.progress.set(node, State::Done);
        for user in self.cx.users(node) {
            match self.progress.get(user) {
                State::Waiting(count @ 1..) => self.progress.set(user, State::Waiting(count - 1)),
                State::Untouched => self.progress.set(user, State::Waiting(self.cx[user].operands.len() - 1)),
                _ => {}
            }
        }
    }

    /// Queues a node again after its operands have changed.
    pub(super) fn revisit(&mut self, node: NodeId) {
        self.progress.set(node, State::New);
        let twin = self.analyze(node);
        if twin != node {
            self.replace_all(node, &self.results(twin).collect::<Vec<_>>());
        }
    }

    /// What has taken a value's place, if anything has.
    pub(super) fn latest(&self, mut value: Value) -> Value {
        loop {
            value = self.current(value);
            match self.progress.replacements.get(&value) {
                Some(&next) => value = next,
                None => return value,
            }
        }
    }

    /// LLVM's `AnalyzeNewValue`.
    pub(super) fn admit(&mut self, value: Value) -> Value {
        let node = self.analyze(self.current(value).node);
        self.settled(node.result(value.result))
    }

    fn settled(&self, value: Value) -> Value {
        if self.progress.get(value.node) == State::Done { self.latest(value) } else { value }
    }

    /// LLVM's `AnalyzeNewNode`: queues a node and its unseen ancestors, operands first.
    /// Returns the node, or the twin that it proves to have once replaced operands are brought up to date.
    fn analyze(&mut self, top: NodeId) -> NodeId {
        if !self.progress.is_unseen(top) {
            return top;
        }
        let mut twins: FxHashMap<NodeId, NodeId> = FxHashMap::default();
        let mut stack = vec![(top, 0)];
        while let Some((node, next)) = stack.pop() {
            if let Some(operand) = self[node].operands.get(next) {
                stack.push((node, next + 1));
                if self.progress.is_unseen(operand.node) && !twins.contains_key(&operand.node) {
                    stack.push((operand.node, 0));
                }
                continue;
            }
            let mut operands = self[node].operands.clone();
            for operand in &mut operands {
                *operand = self.settled(twins.get(&operand.node).unwrap_or(&operand.node).result(operand.result));
            }
            let kept = self.cx.dag.update_operands(node, &operands);
            if kept != node {
                self.progress.set(node, State::New);
                twins.insert(node, kept);
            }
            if self.progress.is_unseen(kept) {
                let waiting = operands.iter().filter(|operand| self.progress.get(operand.node) != State::Done);
                self.progress.set(kept, State::Waiting(waiting.count()));
            }
        }
        twins.get(&top).copied().unwrap_or(top)
    }

    /// LLVM's `ReplaceValueWith`.
    pub(super) fn replace(&mut self, old: Value, new: Value) {
        let new = self.admit(new);
        let mut changed = Vec::new();
        loop {
            self.redirect(old, self.latest(new), &mut changed);
            while let Some(node) = changed.pop() {
                if !self.is_live(node) || self.progress.get(node) != State::New {
                    continue;
                }
                let twin = self.analyze(node);
                for result in self.results(node).filter(|_| twin != node) {
                    self.redirect(result, self.settled(twin.result(result.result)), &mut changed);
                }
            }
            // Merging duplicates can give the old value new users.
            if self.latest(new) == old || !self.is_value_used(old) {
                return;
            }
        }
    }

    /// Replaces uses, and lists the users that must be analyzed again.
    fn redirect(&mut self, old: Value, new: Value, changed: &mut Vec<NodeId>) {
        if old == new {
            return;
        }
        self.progress.replacements.insert(old, new);
        let start = self.journal().len();
        self.cx.dag.replace_value(old, new);
        for edit in &self.cx.journal()[start..] {
            match *edit {
                Edit::SetOperand { user, .. } => {
                    self.progress.set(user, State::New);
                    changed.push(user);
                }
                Edit::Delete(merged) => changed.push(self.cx.current(merged.result(0)).node),
                _ => {}
            }
        }
    }
}
