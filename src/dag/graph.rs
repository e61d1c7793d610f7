//! The `Dag` itself, and the edits that touch one node: create, update operands, morph and delete.

use std::rc::Rc;

use hashbrown::HashTable;

use super::uses::UseLists;
use super::{Cause, Detail, EdgeKind, Edit, Flags, Label, Node, NodeId, Op, Origin, Use, Value, Vt};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Life {
    Live,
    Deleted,
    MergedInto(NodeId),
}

/// Deleted nodes stay readable, as they were when they died.
#[derive(Clone, Default)]
pub struct Dag {
    nodes: Vec<Node>,
    pub(super) life: Vec<Life>,
    pub(super) uses: UseLists,
    /// LLVM's node list. It may still name deleted nodes.
    pub(super) list: Vec<NodeId>,
    pub(super) root: Option<Value>,
    shared: HashTable<NodeId>,
    journal: Vec<Edit>,
    /// What is added to a new node's id to give its label.
    label_offset: u32,
    /// Given to the nodes that are created from now on.
    pub origin: Origin,
    /// Nodes that rules can be tried on, but that are not in the graph. Their ids count down from the highest.
    supposed: Vec<Node>,
}

impl<N: Into<NodeId>> std::ops::Index<N> for Dag {
    type Output = Node;
    fn index(&self, node: N) -> &Node {
        let id = node.into();
        let supposed = || self.supposed.get(!id.0 as usize);
        self.nodes.get(id.index()).or_else(supposed).expect("the node has been created")
    }
}

impl Dag {
    /// A DAG of just the entry token. `Dag::default()` has no node at all.
    pub fn with_entry() -> Self {
        let mut dag = Self::default();
        let entry = dag.create(Node::new(Op::EntryToken, &[Vt::Chain, Vt::Glue], &[]));
        dag.set_root(entry.result(0));
        dag
    }

    pub fn journal(&self) -> &[Edit] {
        &self.journal
    }

    pub fn into_journal(self) -> Vec<Edit> {
        self.journal
    }

    /// The id that the next node will get.
    pub fn next_id(&self) -> NodeId {
        NodeId(self.nodes.len() as u32)
    }

    /// Repeats an edit from a journal, without recording it. A DAG built this way is for reading.
    pub fn apply(&mut self, edit: &Edit) {
        match edit {
            Edit::Create(id, node) => {
                self.uses.attach(*id, node.operands.iter().map(|operand| operand.node));
                self.nodes.push((**node).clone());
                self.life.push(Life::Live);
                self.list.push(*id);
            }
            &Edit::SetOperand { user, index, value } => {
                let old = std::mem::replace(&mut self.nodes[user.index()].operands[index as usize], value);
                self.uses.unlink(Use { user, index }, old.node);
                self.uses.link(Use { user, index }, value.node);
            }
            Edit::Morph(id, node) => {
                self.unlink_operands(*id);
                self.uses.attach(*id, node.operands.iter().map(|operand| operand.node));
                self.nodes[id.index()] = (**node).clone();
            }
            Edit::Amend(id, node) => self.nodes[id.index()] = (**node).clone(),
            Edit::Delete(id) => {
                self.unlink_operands(*id);
                self.life[id.index()] = Life::Deleted;
            }
            Edit::SetRoot(root) => self.root = Some(*root),
            Edit::Reorder(list) => self.list = list.to_vec(),
            Edit::Succeed { .. } | Edit::Cause { .. } => {}
        }
    }

    fn unlink_operands(&mut self, user: NodeId) {
        for (operand, index) in self.nodes[user.index()].operands.iter().zip(0..) {
            self.uses.unlink(Use { user, index }, operand.node);
        }
    }

    /// Applies and records one edit, with no sharing and no check. Only an import, which must not fold, needs this.
    pub fn edit(&mut self, edit: Edit) {
        self.apply(&edit);
        self.journal.push(edit);
    }

    /// The node that `create` would reuse for this one.
    pub fn find(&self, node: &Node) -> Option<NodeId> {
        self.shared.find(node.identity_hash(), |&id| self[id].is_duplicate_of(node)).copied()
    }

    /// Adds a node, unless an equal one exists.
    pub fn create(&mut self, node: Node) -> NodeId {
        if let Some(existing) = self.find(&node) {
            self.absorb(existing, &node);
            return existing;
        }
        let origin = if node.is_leaf() { Origin { order: 0, ..self.origin } } else { self.origin };
        let id = self.import(Node {
            label: Label::Number(self.next_id().0.wrapping_add(self.label_offset)),
            origin,
            ..node
        });
        self.share(id);
        id
    }

    /// Makes a node readable until `stop_supposing`, without journalling it or counting it as a user of its operands.
    pub fn suppose(&mut self, node: Node) -> Value {
        self.supposed.push(node);
        NodeId(!(self.supposed.len() as u32 - 1)).result(0)
    }

    pub fn stop_supposing(&mut self) {
        self.supposed.clear();
    }

    /// Adds a node exactly as given, even if it is a duplicate. Its operands may be nodes that are imported later.
    pub fn import(&mut self, node: Node) -> NodeId {
        let id = self.next_id();
        self.edit(Edit::Create(id, Box::new(node)));
        id
    }

    /// Prepares imported nodes for rewriting: new nodes are shared with them, and labelled after them.
    pub fn resume_editing(&mut self) {
        let highest = self.nodes().filter_map(|id| self[id].label.number()).max().unwrap_or(0);
        self.label_offset = highest.wrapping_add(1).wrapping_sub(self.next_id().0);
        for id in self.nodes().collect::<Vec<_>>() {
            if self.find(&self[id]).is_none() {
                self.share(id);
            }
        }
    }

    /// One node now serves for two: it keeps only the promises that both made, and the better alignment.
    pub(super) fn absorb(&mut self, kept: NodeId, duplicate: &Node) {
        self.set_flags(kept, self[kept].flags & duplicate.flags);
        if let (Detail::Memory(ours), Detail::Memory(theirs)) = (&self[kept].detail, &duplicate.detail) {
            let mut access = (**ours).clone();
            if theirs.base_align >= ours.base_align {
                (access.memory.base_align, access.memory.pointer) = (theirs.base_align, theirs.pointer.clone());
            }
            if ours.range != theirs.range {
                access.memory.range = None;
            }
            if ours.tags != theirs.tags {
                access.memory.tags = Default::default();
            }
            self.set_detail(kept, Detail::Memory(Rc::new(access)));
        }
    }

    pub fn set_flags(&mut self, id: NodeId, flags: Flags) {
        if self[id].flags != flags {
            self.edit(Edit::Amend(id, Box::new(self[id].clone().with_flags(flags))));
        }
    }

    /// Changes what is known about a memory access. The access itself must stay the same.
    pub fn set_detail(&mut self, id: NodeId, detail: Detail) {
        if self[id].detail != detail {
            self.edit(Edit::Amend(id, Box::new(self[id].clone().with_detail(detail))));
        }
    }

    pub(super) fn share(&mut self, id: NodeId) {
        let nodes = &self.nodes;
        if nodes[id.index()].can_be_shared() {
            self.shared.insert_unique(nodes[id.index()].identity_hash(), id, |id| nodes[id.index()].identity_hash());
        }
    }

    pub(super) fn unshare(&mut self, id: NodeId) {
        if let Ok(entry) = self.shared.find_entry(self[id].identity_hash(), |&other| other == id) {
            entry.remove();
        }
    }

    /// Changes operands in place. If that would make a duplicate, nothing changes and the existing node is returned.
    pub fn update_operands(&mut self, user: NodeId, operands: &[Value]) -> NodeId {
        if self[user].operands[..] == *operands {
            return user;
        }
        let updated = Node { operands: operands.into(), ..self[user].clone() };
        if let Some(existing) = self.find(&updated) {
            self.absorb(existing, &updated);
            return existing;
        }
        self.unshare(user);
        for (&value, index) in operands.iter().zip(0..) {
            if self[user].operands[index as usize] != value {
                self.edit(Edit::SetOperand { user, index, value });
            }
        }
        self.share(user);
        user
    }

    /// Turns a node into another, keeping its id and users, and deletes the operands that this leaves unused.
    /// If that would make a duplicate, nothing changes and the existing node is returned.
    pub fn morph(&mut self, id: NodeId, into: Node) -> NodeId {
        if let Some(existing) = self.find(&into) {
            if self[id].origin.order < self[existing].origin.order {
                self.edit(Edit::Amend(existing, Box::new(Node { origin: self[id].origin, ..self[existing].clone() })));
            }
            return existing;
        }
        let former = self[id].operands.clone();
        self.unshare(id);
        self.edit(Edit::Morph(id, Box::new(Node { label: self[id].label, origin: self[id].origin, ..into })));
        self.share(id);
        self.delete_unused(former.iter().map(|operand| operand.node).collect());
        id
    }

    /// Deletes one node that nothing uses. Its operands stay.
    pub fn delete(&mut self, id: NodeId) {
        debug_assert!(self.is_live(id) && self.uses.count(id) == 0, "deleting {}", self.line(id));
        self.unshare(id);
        self.edit(Edit::Delete(id));
    }

    /// Deletes those of `candidates` that are unused, last first, and then whatever only they used.
    pub fn delete_unused(&mut self, mut candidates: Vec<NodeId>) {
        while let Some(id) = candidates.pop() {
            if self.is_live(id) && self.is_unused(id) && self[id].op != Op::EntryToken {
                self.delete(id);
                candidates.extend(self[id].operands.iter().map(|operand| operand.node));
            }
        }
    }

    /// LLVM's `RemoveDeadNodes`.
    pub fn delete_all_unused(&mut self) {
        self.delete_unused(self.nodes().filter(|&id| self.is_unused(id)).collect());
    }

    pub fn set_root(&mut self, root: Value) {
        if self.root != Some(root) {
            self.edit(Edit::SetRoot(root));
        }
    }

    /// Puts the node list in the order of LLVM's `AssignTopologicalOrder`.
    pub fn sort_topologically(&mut self) {
        self.edit(Edit::Reorder(self.topological_order().into()));
    }

    /// Records that `new` takes over from `old`, where no replacement of uses says so, as when a value is split.
    pub fn record_succession(&mut self, old: NodeId, new: NodeId) {
        if old != new {
            self.edit(Edit::Succeed { old, new });
        }
    }

    /// Records why `user` must come after `operand`.
    pub fn record_cause(&mut self, user: NodeId, operand: NodeId, cause: impl Into<Cause>) {
        self.edit(Edit::Cause { user, operand, cause: cause.into() });
    }

    /// Records one cause for all of `user`'s edges of a kind.
    pub fn record_causes(&mut self, user: NodeId, kind: EdgeKind, cause: &'static str) {
        let cause = if kind == EdgeKind::Glue { Cause::Glue(cause) } else { Cause::Sentence(cause) };
        for operand in self[user].operands.clone() {
            if self.edge_kind(operand) == kind {
                self.record_cause(user, operand.node, cause);
            }
        }
    }
}
