//! The orders in which a DAG's nodes may run: operands first, glued nodes back to back, and one call at a time.

use crate::dag::{Dag, EdgeKind, NodeId, Op, Use};

/// The nodes that the root needs, in runs of glued nodes.
pub struct Orders {
    units: Vec<Vec<NodeId>>,
    /// By unit: the units that it uses, once for each edge.
    sources: Vec<Vec<usize>>,
    /// By unit: how many edges lead to it.
    uses: Vec<usize>,
    /// By unit: whether it opens a call sequence, and whether it closes one.
    brackets: Vec<[bool; 2]>,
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
        let (mut sources, mut uses) = (vec![Vec::new(); units.len()], vec![0; units.len()]);
        for (unit, nodes) in units.iter().enumerate() {
            for source in nodes.iter().flat_map(|&node| kept(node)).map(|operand| unit_of[operand.node.index()]) {
                if source != unit {
                    sources[unit].push(source);
                    uses[source] += 1;
                }
            }
        }
        let brackets = units.iter().map(|nodes| {
            [(Op::CallSeqStart, "ADJCALLSTACKDOWN"), (Op::CallSeqEnd, "ADJCALLSTACKUP")].map(|(op, selected)| {
                nodes.iter().any(|&node| dag.op(node) == op || dag.op(node).name().starts_with(selected))
            })
        });
        Self { brackets: brackets.collect(), units, sources, uses }
    }

    /// One of the orders, or `None` if there is a cycle.
    pub fn pick(&self, random: &mut fastrand::Rng) -> Option<Vec<NodeId>> {
        self.pick_putting_off(random, |_| 0)
    }

    /// Like `pick`, but the nodes to which `delay` gives 1 run as late as they can, and those with 2 later still.
    pub fn pick_putting_off(&self, random: &mut fastrand::Rng, delay: impl Fn(NodeId) -> u8) -> Option<Vec<NodeId>> {
        // Fixed priorities, unlike a fresh choice at each turn, let a node be put off for as long as its edges allow.
        let priority = |unit: &Vec<NodeId>| (unit.iter().map(|&node| delay(node)).max(), random.u32(..));
        let priorities = Vec::from_iter(self.units.iter().map(priority));
        let mut uses = self.uses.clone();
        let mut ready: std::collections::BinaryHeap<_> =
            (0..uses.len()).filter(|&unit| uses[unit] == 0).map(|unit| (priorities[unit], unit)).collect();
        // As in the scheduler, the order is filled from its end, and calls share the stack, so they do not overlap.
        let (mut order, mut held, mut open_calls) = (Vec::new(), Vec::new(), 0);
        while let Some((priority, unit)) = ready.pop().or_else(|| held.pop()) {
            let [opens, closes] = self.brackets[unit];
            if closes && open_calls > 0 && !ready.is_empty() {
                held.push((priority, unit));
                continue;
            }
            open_calls += i32::from(closes) - i32::from(opens);
            ready.extend(held.drain(..if open_calls == 0 { held.len() } else { 0 }));
            order.extend(self.units[unit].iter().rev());
            for &source in &self.sources[unit] {
                uses[source] -= 1;
                ready.extend((uses[source] == 0).then_some((priorities[source], source)));
            }
        }
        order.reverse();
        uses.iter().all(|&left| left == 0).then_some(order)
    }
}
