//! What the journal says about where nodes and edges came from, and what became of them.

use rustc_hash::FxHashSet;

use super::{Block, Position};
use crate::dag::{Cause, Edit, NodeId};

/// The net difference between two positions. A node made and deleted between them is in no list.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct Change {
    pub created: Vec<NodeId>,
    /// Nodes that survive with other operands, another opcode or other details.
    pub changed: Vec<NodeId>,
    pub deleted: Vec<NodeId>,
}

/// A node's life. Each position is the one that the step in question leads to.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct History {
    /// `None` for a node that is there before the first step.
    pub created: Option<Position>,
    pub changed: Vec<Position>,
    pub deleted: Option<Position>,
    /// The nodes that it took over from.
    pub replaced: Vec<(NodeId, Position)>,
    /// The nodes that took over from it.
    pub replaced_by: Vec<(NodeId, Position)>,
}

impl Block {
    pub fn change(&self, from: Position, to: Position) -> Change {
        let start = self.edit_count(from);
        let edits = &self.journal[start..self.edit_count(to).max(start)];
        let mut settled: FxHashSet<NodeId> = FxHashSet::default();
        let mut change = Change::default();
        let is_new = |id: NodeId| self.creations[id.index()] as usize >= start;
        for edit in edits.iter().rev() {
            match *edit {
                Edit::Delete(id) if settled.insert(id) && !is_new(id) => change.deleted.push(id),
                Edit::Create(id, _) if settled.insert(id) => change.created.push(id),
                Edit::SetOperand { user: id, .. } | Edit::Morph(id, _) | Edit::Amend(id, _)
                    if !is_new(id) && settled.insert(id) =>
                {
                    change.changed.push(id)
                }
                _ => {}
            }
        }
        for list in [&mut change.created, &mut change.changed, &mut change.deleted] {
            list.sort_unstable();
        }
        change
    }

    /// Each edit that belongs to a step, with the position that the step leads to.
    fn edits_by_step(&self) -> impl DoubleEndedIterator<Item = (Position, &Edit)> {
        self.all_steps().flat_map(|(position, _)| self.edits(position).iter().map(move |edit| (position, edit)))
    }

    pub fn history(&self, node: NodeId) -> History {
        let mut history = History::default();
        for (position, edit) in self.edits_by_step() {
            match *edit {
                Edit::Create(id, _) if id == node => history.created = Some(position),
                Edit::Delete(id) if id == node => history.deleted = Some(position),
                Edit::SetOperand { user: id, .. } | Edit::Morph(id, _) | Edit::Amend(id, _)
                    if id == node && history.created != Some(position) =>
                {
                    history.changed.push(position)
                }
                Edit::Succeed { old, new } if new == node => history.replaced.push((old, position)),
                Edit::Succeed { old, new } if old == node => history.replaced_by.push((new, position)),
                _ => {}
            }
        }
        history.changed.dedup();
        history.replaced.dedup();
        history.replaced_by.dedup();
        history
    }

    /// The step, up to `at`, that gave `user` its operand `index`. A shared leaf thus has an origin for each use.
    pub fn use_origin(&self, user: NodeId, index: u32, at: Position) -> Option<Position> {
        let sets_it = |edit: &Edit| match *edit {
            Edit::SetOperand { user: id, index: slot, .. } => id == user && slot == index,
            Edit::Create(id, _) | Edit::Morph(id, _) => id == user,
            _ => false,
        };
        self.edits_by_step().rfind(|&(position, edit)| position <= at && sets_it(edit)).map(|(position, _)| position)
    }

    /// Why `user` must follow `operand`. An edge inherits the cause of the one between the nodes that they replaced.
    pub fn cause(&self, user: NodeId, operand: NodeId, at: Position) -> Option<Cause> {
        let (mut users, mut operands) = (FxHashSet::from_iter([user]), FxHashSet::from_iter([operand]));
        let edits = &self.journal[..self.edit_count(at)];
        let direct = edits.iter().rev().find_map(|edit| match *edit {
            Edit::Cause { user: from, operand: to, cause } if (from, to) == (user, operand) => Some(cause),
            _ => None,
        });
        direct.or_else(|| {
            edits.iter().rev().find_map(|edit| match *edit {
                Edit::Cause { user, operand, cause } if users.contains(&user) && operands.contains(&operand) => {
                    Some(cause)
                }
                Edit::Succeed { old, new } => {
                    for family in [&mut users, &mut operands].into_iter().filter(|family| family.contains(&new)) {
                        family.insert(old);
                    }
                    None
                }
                _ => None,
            })
        })
    }
}
