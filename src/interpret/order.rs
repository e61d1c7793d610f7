//! The orders in which a DAG's nodes may run: operands first, glued nodes back to back, and nothing else fixed.

use crate::dag::{Dag, EdgeKind, NodeId, Use};

/// The nodes that the root needs, in runs of glued nodes.
pub struct Orders {
    units: Vec<Vec<NodeId>>,
    /// By unit: the units that use it, once for each edge.
    users: Vec<Vec<usize>>,
    /// By unit: how many edges it waits for.
    waits: Vec<usize>,
}

impl Orders {
    pub fn new(dag: &Dag) -> Self {
        Self::without(dag, None)
    }

    /// As if one edge ordered nothing. The same nodes still run.
    pub fn without(dag: &Dag, cut: Option<Use>) -> Self {
        let kept = |user: NodeId| {
            let operands = dag[user].operands.iter().zip(0..);
            operands.filter(move |&(_, index)| cut != Some(Use { user, index })).map(|(&operand, _)| operand)
        };
        let glue_of = |node: NodeId| kept(node).find(|&operand| dag.edge_kind(operand) == EdgeKind::Glue);
        let count = dag.next_id().index();
        let (mut needed, mut pending) = (vec![false; count], vec![dag.root().node]);
        let mut glued_user = vec![None; count];
        while let Some(node) = pending.pop() {
            if !std::mem::replace(&mut needed[node.index()], true) {
                pending.extend(dag[node].operands.iter().map(|operand| operand.node));
                glue_of(node).into_iter().for_each(|glue| glued_user[glue.node.index()] = Some(node));
            }
        }
        let firsts = dag.nodes().filter(|&node| needed[node.index()] && glue_of(node).is_none());
        let units: Vec<Vec<NodeId>> =
            firsts.map(|first| std::iter::successors(Some(first), |node| glued_user[node.index()]).collect()).collect();
        let mut unit_of = vec![0; count];
        units.iter().enumerate().for_each(|(unit, nodes)| nodes.iter().for_each(|node| unit_of[node.index()] = unit));
        let (mut users, mut waits) = (vec![Vec::new(); units.len()], vec![0; units.len()]);
        for (unit, nodes) in units.iter().enumerate() {
            for source in nodes.iter().flat_map(|&node| kept(node)).map(|operand| unit_of[operand.node.index()]) {
                if source != unit {
                    users[source].push(unit);
                    waits[unit] += 1;
                }
            }
        }
        Self { units, users, waits }
    }

    /// One of the orders, or `None` if there is a cycle.
    pub fn pick(&self, random: &mut fastrand::Rng) -> Option<Vec<NodeId>> {
        self.pick_putting_off(random, |_| 0)
    }

    /// Like `pick`, but the nodes to which `delay` gives 1 run as late as they can, and those with 2 later still.
    pub fn pick_putting_off(&self, random: &mut fastrand::Rng, delay: impl Fn(NodeId) -> u8) -> Option<Vec<NodeId>> {
        // Fixed priorities, unlike a fresh choice at each turn, let a node be put off for as long as its edges allow.
        let priority = |unit: &Vec<NodeId>| (unit.iter().map(|&node| u8::MAX - delay(node)).min(), random.u32(..));
        let priorities = Vec::from_iter(self.units.iter().map(priority));
        let mut waits = self.waits.clone();
        let mut ready: std::collections::BinaryHeap<_> =
            (0..waits.len()).filter(|&unit| waits[unit] == 0).map(|unit| (priorities[unit], unit)).collect();
        let mut order = Vec::new();
        while let Some((_, unit)) = ready.pop() {
            order.extend(&self.units[unit]);
            for &user in &self.users[unit] {
                waits[user] -= 1;
                ready.extend((waits[user] == 0).then_some((priorities[user], user)));
            }
        }
        waits.iter().all(|&wait| wait == 0).then_some(order)
    }
}
