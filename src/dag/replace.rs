//! Replacing uses. A user that thereby becomes a duplicate is merged into its twin, which may cascade.

use smallvec::SmallVec;

use super::graph::Life;
use super::{Dag, Edit, NodeId, Use, Value};

/// One replacement in progress. Merges nest to any depth, so these live on an explicit stack.
struct Replacement {
    from: NodeId,
    /// For each result, what replaces it.
    to: SmallVec<[Option<Value>; 3]>,
    /// Oldest first, so that popping follows the use list.
    pending: SmallVec<[Use; 4]>,
    /// Set if `from` is a duplicate that dies afterwards.
    twin: Option<NodeId>,
}

impl Dag {
    /// LLVM's `ReplaceAllUsesOfValueWith`. The old node is not deleted.
    pub fn replace_value(&mut self, from: Value, to: Value) {
        self.replace_results(from.node, (0..=from.result).map(|result| (result == from.result).then_some(to)));
    }

    /// LLVM's `ReplaceAllUsesWith`, with one value for each result. The old node is not deleted.
    pub fn replace_node(&mut self, from: NodeId, to: &[Value]) {
        self.replace_results(from, to.iter().copied().map(Some));
    }

    /// Replaces each result by the same result of another node.
    pub fn replace_with_node(&mut self, from: NodeId, to: NodeId) {
        self.replace_results(from, self.results(to).map(Some));
    }

    /// The value that stands for this one now, if its node was merged into a twin.
    pub fn current(&self, mut value: Value) -> Value {
        while let Life::MergedInto(twin) = self.life[value.node.index()] {
            value.node = twin;
        }
        value
    }

    fn replace_results(&mut self, from: NodeId, to: impl Iterator<Item = Option<Value>>) {
        let mut stack: SmallVec<[Replacement; 2]> = SmallVec::new();
        stack.push(self.begin_replacement(from, to, None));
        while let Some(top) = stack.last_mut() {
            let Some(Use { user, .. }) = top.pending.last().copied() else {
                let done = stack.pop().expect("the stack has a top");
                self.finish_replacement(&done);
                continue;
            };
            if let Some(twin) = self.redirect_user(user, top) {
                self.absorb(twin, &self[user].clone());
                stack.push(self.begin_replacement(user, self.results(twin).map(Some), Some(twin)));
            }
        }
    }

    fn begin_replacement(
        &mut self,
        from: NodeId,
        to: impl Iterator<Item = Option<Value>>,
        twin: Option<NodeId>,
    ) -> Replacement {
        let to: SmallVec<[_; 3]> = to.zip(0..).map(|(to, result)| to.filter(|&to| to != from.result(result))).collect();
        let mut successors: SmallVec<[NodeId; 3]> = to.iter().flatten().map(|value| value.node).collect();
        successors.dedup();
        for successor in successors {
            self.record_succession(from, successor);
        }
        let mut pending: SmallVec<[Use; 4]> = self.uses(from).collect();
        pending.reverse();
        Replacement { from, to, pending, twin }
    }

    /// Redirects the adjacent uses by one user. Returns its twin if it now has one.
    fn redirect_user(&mut self, user: NodeId, replacement: &mut Replacement) -> Option<NodeId> {
        let mut changed = false;
        while let Some(Use { index, .. }) = replacement.pending.last().copied().filter(|next| next.user == user) {
            replacement.pending.pop();
            let Some(value) = self.substitute(replacement, self[user].operands[index as usize]) else { continue };
            if self.is_live(user) {
                if !std::mem::replace(&mut changed, true) {
                    self.unshare(user);
                }
                self.edit(Edit::SetOperand { user, index, value });
            }
        }
        let twin = changed.then(|| self.find(&self[user]))?;
        if twin.is_none() {
            self.share(user);
        }
        twin
    }

    fn substitute(&self, replacement: &Replacement, old: Value) -> Option<Value> {
        let new = replacement.to.get(old.result as usize).filter(|_| old.node == replacement.from)?;
        new.map(|new| self.current(new))
    }

    fn finish_replacement(&mut self, replacement: &Replacement) {
        if let Some(root) = self.root.and_then(|root| self.substitute(replacement, root)) {
            self.set_root(root);
        }
        if let Some(twin) = replacement.twin.filter(|_| self.is_live(replacement.from)) {
            self.delete(replacement.from);
            self.life[replacement.from.index()] = Life::MergedInto(twin);
        }
    }
}
