//! What the journal says about where nodes and edges came from, and what became of them.

use rustc_hash::FxHashSet;

use super::{Block, Position};
use crate::dag::{Cause, Detail, EdgeKind, Edit, Node, NodeId, Op};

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

    /// One node as it is at a position, without a replay of the whole DAG.
    pub fn node_at(&self, id: NodeId, position: Position) -> Node {
        let mut node = self.created(id).clone();
        for edit in self.journal.get(self.creations[id.index()] as usize..self.edit_count(position)).unwrap_or_default()
        {
            match edit {
                Edit::Morph(changed, into) | Edit::Amend(changed, into) if *changed == id => node = (**into).clone(),
                &Edit::SetOperand { user, index, value } if user == id => node.operands[index as usize] = value,
                _ => {}
            }
        }
        node
    }

    pub fn is_created_after(&self, node: NodeId, position: Position) -> bool {
        self.creations[node.index()] as usize >= self.edit_count(position)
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

    /// Why `user` must follow `operand`. An edge inherits the cause of the one between the nodes that they replaced
    /// or, failing that, between those that they were made from.
    pub fn cause(&self, user: NodeId, operand: NodeId, kind: EdgeKind, at: Position) -> Option<Cause> {
        let descents = [Descent::None, Descent::Replaced, Descent::MadeFrom];
        let (original, cause) =
            descents.into_iter().find_map(|descent| self.find_cause([user, operand], kind, at, descent))?;
        let place = |id: NodeId| match &self.created(id).detail {
            Detail::Memory(access) => Some((&access.pointer, access.vt.bytes())),
            _ => None,
        };
        // What was said of one access need not be true of another.
        Some(match cause {
            _ if original == operand => cause,
            _ if self.created(operand).op == Op::EntryToken => {
                "All that it waited for has been moved or removed, so it waits only for the block to start.".into()
            }
            Cause::Since(_) if place(original) != place(operand) => {
                "It had to wait for a node that has since been moved, merged or removed. This took that node's place."
                    .into()
            }
            _ => cause,
        })
    }

    /// The latest cause between the ancestors of an edge's two ends, with the operand that it was recorded for.
    fn find_cause(&self, ends: [NodeId; 2], kind: EdgeKind, at: Position, descent: Descent) -> Option<(NodeId, Cause)> {
        let mut families = ends.map(|end| FxHashSet::from_iter([end]));
        self.journal[..self.edit_count(at)].iter().enumerate().rev().find_map(|(index, edit)| {
            match *edit {
                Edit::Cause { user, operand, cause }
                    if families[0].contains(&user) && families[1].contains(&operand) =>
                {
                    return (matches!(cause, Cause::Glue(_)) == (kind == EdgeKind::Glue)).then_some((operand, cause));
                }
                Edit::Succeed { old, new } if descent != Descent::None => {
                    families
                        .iter_mut()
                        .filter(|family| family.contains(&new))
                        .for_each(|family| _ = family.insert(old));
                }
                Edit::Create(node, _) if descent == Descent::MadeFrom => {
                    for family in families.iter_mut().filter(|family| family.contains(&node)) {
                        let (position, step) = self.all_steps().find(|(_, step)| step.end > index)?;
                        let deleted = self.edits(position).iter().filter_map(|edit| match *edit {
                            Edit::Delete(old) => Some(old),
                            _ => None,
                        });
                        family.extend(deleted.chain(step.matched.iter().copied()));
                    }
                }
                _ => {}
            }
            None
        })
    }
}

/// Which nodes count as a node's ancestors.
#[derive(Clone, Copy, PartialEq)]
enum Descent {
    None,
    Replaced,
    /// Also those that the step that made it looked at or deleted, as when a narrow load is built beside a wide one.
    MadeFrom,
}
