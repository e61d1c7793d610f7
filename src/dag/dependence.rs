//! Which nodes depend on which, along every kind of edge.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Dag, NodeId};

/// LLVM's `hasPredecessorHelper`: a search towards the entry token that several queries can share.
#[derive(Default)]
pub struct AncestorSearch {
    pub visited: FxHashSet<NodeId>,
    /// Nodes whose operands are still to be seen.
    pub worklist: Vec<NodeId>,
}

impl AncestorSearch {
    pub fn above(node: NodeId) -> Self {
        Self { visited: FxHashSet::default(), worklist: vec![node] }
    }

    /// Whether the search reaches `wanted`, or `None` if it gives up after visiting `limit` nodes.
    pub fn reaches(&mut self, dag: &Dag, wanted: NodeId, limit: usize) -> Option<bool> {
        while !self.visited.contains(&wanted) {
            let Some(node) = self.worklist.pop() else { return Some(false) };
            let operands = dag[node].operands.iter().map(|operand| operand.node);
            self.worklist.extend(operands.filter(|&operand| self.visited.insert(operand)));
            if self.visited.len() >= limit && !self.visited.contains(&wanted) {
                return None;
            }
        }
        Some(true)
    }
}

impl Dag {
    /// Whether `node` needs `ancestor`, directly or not.
    pub fn depends_on(&self, node: NodeId, ancestor: NodeId) -> bool {
        AncestorSearch::above(node).reaches(self, ancestor, usize::MAX) == Some(true)
    }

    /// A shortest path of one edge or more from `node` up to `ancestor`, both included.
    pub fn path(&self, node: NodeId, ancestor: NodeId) -> Option<Vec<NodeId>> {
        let mut reached_from = FxHashMap::default();
        let mut queue = VecDeque::from([node]);
        while !reached_from.contains_key(&ancestor) {
            let user = queue.pop_front()?;
            for operand in &self[user].operands {
                reached_from.entry(operand.node).or_insert_with(|| {
                    queue.push_back(operand.node);
                    user
                });
            }
        }
        let mut path = vec![ancestor, reached_from[&ancestor]];
        while path[path.len() - 1] != node {
            path.push(reached_from[&path[path.len() - 1]]);
        }
        path.reverse();
        Some(path)
    }

    /// A path with the kind of each edge: `t9 -chain-> t8 -data-> t5`.
    pub fn path_text(&self, path: &[NodeId]) -> String {
        let hops = path.windows(2).filter_map(|pair| {
            let operand = self[pair[0]].operands.iter().find(|operand| operand.node == pair[1])?;
            Some(format!(" -{}-> {}", self.edge_kind(*operand).name(), self[pair[1]].label))
        });
        path.first().map(|&first| self[first].label.to_string()).into_iter().chain(hops).collect()
    }

    /// For each id, whether the root needs that node.
    pub fn reachable(&self) -> Vec<bool> {
        let mut reached = vec![false; self.next_id().index()];
        let mut stack: Vec<NodeId> = self.root.iter().map(|root| root.node).collect();
        while let Some(node) = stack.pop() {
            if !std::mem::replace(&mut reached[node.index()], true) {
                stack.extend(self[node].operands.iter().map(|operand| operand.node));
            }
        }
        reached
    }

    /// Operands before users, in the order of LLVM's `AssignTopologicalOrder`. Nodes on or below a cycle are left out.
    pub fn topological_order(&self) -> Vec<NodeId> {
        let mut waiting = vec![0; self.next_id().index()];
        let mut order = Vec::new();
        for node in self.nodes() {
            match self[node].operands.len() {
                0 => order.push(node),
                count => waiting[node.index()] = count,
            }
        }
        let mut next = 0;
        while let Some(&node) = order.get(next) {
            next += 1;
            for user in self.users(node) {
                waiting[user.index()] -= 1;
                if waiting[user.index()] == 0 {
                    order.push(user);
                }
            }
        }
        order
    }

    /// Some cycle, from user to operand, with its first node repeated at the end.
    pub fn find_cycle(&self) -> Option<Vec<NodeId>> {
        let mut settled = vec![false; self.next_id().index()];
        for node in self.topological_order() {
            settled[node.index()] = true;
        }
        let unsettled = |node: &NodeId| !settled[node.index()] && self.is_live(*node);
        let mut node = self.nodes().find(unsettled)?;
        let mut seen = FxHashSet::default();
        while seen.insert(node) {
            node = self[node].operands.iter().map(|operand| operand.node).find(unsettled)?;
        }
        self.path(node, node)
    }
}
