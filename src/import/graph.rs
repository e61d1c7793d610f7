//! A `Dag` that follows a log. Nodes are known by their labels, and inline leaves by their text.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Error;
use super::line::{Head, NodeLine, Operand};
use super::node::node_of;
use super::sections::{Dump, Text};
use crate::dag::{Dag, Edit, Label, Node, NodeId, Op, Origin, Value, Vt};
use crate::trace::Phase;

/// More results than this on an undefined node are taken for a typing error.
const MOST_STUB_RESULTS: u32 = 256;

#[derive(Default)]
pub struct Graph {
    pub dag: Dag,
    /// Whether unknown opcodes are machine instructions, if that is known.
    pub is_selected: Option<bool>,
    by_label: FxHashMap<Label, NodeId>,
    leaves: FxHashMap<String, NodeId>,
    unnamed: u32,
    /// The nodes that `define` is about to write, since a line may use one that a later line defines.
    drafts: FxHashMap<NodeId, Node>,
    next_draft: u32,
}

impl Graph {
    pub fn find(&self, label: Label) -> Option<NodeId> {
        self.by_label.get(&label).copied().filter(|&id| self.exists(id))
    }

    /// The node that a line stands for. A leaf that was only seen inline is recognised by its text.
    pub fn identify(&mut self, line: &NodeLine) -> Option<NodeId> {
        self.find(line.label).or_else(|| {
            let id = self.find_leaf(line.head).filter(|_| line.operands.is_empty())?;
            let is_anonymous = matches!(self.node(id).label, Label::Unnamed(_)) && !self.drafts.contains_key(&id);
            is_anonymous.then(|| *self.by_label.entry(line.label).insert_entry(id).get())
        })
    }

    fn exists(&self, id: NodeId) -> bool {
        self.dag.is_live(id) || self.drafts.contains_key(&id)
    }

    fn node(&self, id: NodeId) -> &Node {
        self.drafts.get(&id).unwrap_or_else(|| &self.dag[id])
    }

    fn find_leaf(&self, head: Head) -> Option<NodeId> {
        let key = key_of(&node_of(head, self.is_selected));
        self.leaves
            .get(&key)
            .copied()
            .filter(|&id| self.exists(id) && self.node(id).is_leaf() && key_of(self.node(id)) == key)
    }

    fn draft(&mut self, node: Node) -> NodeId {
        let id = NodeId(self.next_draft);
        self.next_draft += 1;
        self.drafts.insert(id, node);
        id
    }

    fn fresh_label(&mut self) -> Label {
        self.unnamed += 1;
        while self.by_label.contains_key(&Label::Unnamed(self.unnamed)) {
            self.unnamed += 1;
        }
        Label::Unnamed(self.unnamed)
    }

    /// Creates or overwrites the nodes of these lines, exactly as written, and returns them.
    pub fn define(&mut self, texts: &[&Text], faults: &mut Vec<Error>) -> Vec<NodeId> {
        self.next_draft = self.dag.next_id().0;
        let lines: Vec<NodeLine> = texts.iter().map(|text| text.parse()).collect();
        // The entry token is node 0, as in our own DAGs, wherever its line is.
        let mut order: Vec<usize> = (0..lines.len()).collect();
        order.sort_by_key(|&at| lines[at].head.opcode != "EntryToken");
        let mut ids = vec![NodeId(0); lines.len()];
        for at in order {
            let line = &lines[at];
            let (location, origin) = (line.location.map(Into::into), Origin { order: 0, line: texts[at].line });
            let mut node = Node { label: line.label, location, origin, ..node_of(line.head, self.is_selected) };
            let leaf_key = (line.operands.is_empty() && node.is_leaf()).then(|| key_of(&node));
            ids[at] = match self.identify(line) {
                Some(id) => {
                    // Selection does not turn a target's node into an instruction without renaming it.
                    node.op = if self.node(id).op.name() == node.op.name() { self.node(id).op } else { node.op };
                    self.drafts.insert(id, node);
                    id
                }
                None => self.draft(node),
            };
            self.by_label.insert(line.label, ids[at]);
            self.leaves.extend(leaf_key.map(|key| (key, ids[at])));
        }
        // Operands are filled in last, so until then `is_leaf` would hold for every draft.
        let mut operands = Vec::new();
        for (at, line) in lines.iter().enumerate() {
            let resolve = |(index, &operand)| {
                let value = self.resolve(ids[at], index, operand);
                value.unwrap_or_else(|message| {
                    faults.push(Error::new(texts[at].line, message));
                    let label = self.fresh_label();
                    self.stub(label, 0, false)
                })
            };
            operands.push(line.operands.iter().enumerate().map(resolve).collect());
        }
        for (id, operands) in ids.iter().zip(operands) {
            self.drafts.entry(*id).and_modify(|node| node.operands = operands);
        }
        self.write_drafts();
        ids
    }

    fn write_drafts(&mut self) {
        let mut drafts: Vec<(NodeId, Node)> = self.drafts.drain().collect();
        drafts.sort_unstable_by_key(|&(id, _)| id);
        let (old, new): (Vec<_>, Vec<_>) = drafts.into_iter().partition(|&(id, _)| id < self.dag.next_id());
        for (_, node) in new {
            self.dag.import(node);
        }
        for (id, node) in old {
            if (Node { origin: self.dag[id].origin, ..node.clone() }) != self.dag[id] {
                self.dag.edit(Edit::Morph(id, Box::new(node)));
            }
        }
    }

    fn resolve(&mut self, user: NodeId, index: usize, operand: Operand) -> Result<Value, String> {
        let (label, result) = match operand {
            Operand::Result(label, result) => (label, result),
            Operand::Missing => (self.fresh_label(), 0),
            Operand::Leaf(head) => return Ok(self.find_leaf(head).unwrap_or_else(|| self.add_leaf(head)).result(0)),
        };
        match self.find(label).filter(|&id| self.node(id).op != Op::Stub) {
            Some(id) if (result as usize) < self.node(id).types.len() => Ok(id.result(result)),
            None if result < MOST_STUB_RESULTS => {
                let is_chain = self.node(user).op.glossary().is_some_and(|entry| entry.operand(index) == "chain");
                Ok(self.stub(label, result, is_chain))
            }
            _ => Err(format!("{label} has no result {result}")),
        }
    }

    fn add_leaf(&mut self, head: Head) -> NodeId {
        let node = Node { label: self.fresh_label(), ..node_of(head, self.is_selected) };
        let key = key_of(&node);
        let id = self.draft(node);
        self.leaves.insert(key, id);
        id
    }

    fn stub(&mut self, label: Label, result: u32, is_chain: bool) -> Value {
        let id = self.find(label).unwrap_or_else(|| self.draft(Node { label, ..Node::new(Op::Stub, &[], &[]) }));
        let mut node = self.node(id).clone();
        node.types.resize(node.types.len().max(result as usize + 1), Vt::parse("?"));
        if is_chain {
            node.types[result as usize] = Vt::Chain;
        }
        self.drafts.insert(id, node);
        self.by_label.insert(label, id);
        id.result(result)
    }

    /// Edits the DAG until it is the dump's, keeping each node whose label the dump still has.
    pub fn become_dump(&mut self, dump: &Dump, faults: &mut Vec<Error>) {
        self.is_selected = dump.heading.as_ref().and_then(|heading| heading.phase).map(|phase| phase == Phase::Select);
        let labels: FxHashSet<Label> = dump.nodes.iter().map(|node| node.label).collect();
        self.by_label.retain(|label, id| labels.contains(label) || self.dag.op(*id) == Op::Stub);
        let ids = self.define(&Vec::from_iter(&dump.nodes), faults);

        let mut is_listed = vec![false; self.dag.next_id().index()];
        ids.iter().for_each(|id| is_listed[id.index()] = true);
        let mut list = Vec::new();
        for &id in &ids {
            let operands = self.dag[id].operands.iter().map(|operand| operand.node);
            list.extend(operands.filter(|id| !std::mem::replace(&mut is_listed[id.index()], true)).chain([id]));
        }
        for id in Vec::from_iter(self.dag.nodes().filter(|id| !is_listed[id.index()])) {
            self.dag.edit(Edit::Delete(id));
        }
        self.dag.edit(Edit::Reorder(list.into()));

        // A dump ends with its root, and a tree starts with it. Neither says which result: the chain, if there is one.
        let (Some(&first), Some(&last)) = (ids.first(), ids.get(dump.last)) else { return };
        let is_tree = dump.stated_nodes.is_none()
            && dump.last + 1 == ids.len()
            && self.dag.use_count(first) == 0
            && self.dag.use_count(last) > 0;
        let root = if dump.is_failure || is_tree { first } else { last };
        let result = self.dag[root].types.iter().position(|&vt| vt == Vt::Chain).unwrap_or(0);
        self.dag.set_root(root.result(result as u32));
    }
}

fn key_of(leaf: &Node) -> String {
    leaf.inline().to_string()
}
