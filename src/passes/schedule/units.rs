//! Scheduling units: LLVM's `SUnit`. Each is a node, or a run of glued nodes that nothing may come between.

use rustc_hash::FxHashSet;

use crate::dag::{EdgeKind, NodeId, Op};
use crate::machine::{Context, Semantics};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Edge {
    pub unit: usize,
    pub is_data: bool,
}

#[derive(Default)]
pub struct Unit {
    /// First to run first.
    pub nodes: Vec<NodeId>,
    pub operands: Vec<Edge>,
    /// The units that use one of its values.
    pub readers: Vec<usize>,
    pub unplaced_users: usize,
    /// The IR order of its last node, or zero.
    pub order: u32,
    pub result_count: usize,
    pub is_token_factor: bool,
    pub is_copy_to_register: bool,
    pub is_call: bool,
    pub is_call_argument: bool,
    pub opens_call: bool,
    pub closes_call: bool,
    pub overwrites_flags: bool,
    /// The unit whose flags it reads.
    pub flags_from: Option<usize>,
    /// The Sethi-Ullman number: how many registers it takes to compute.
    pub registers: usize,
    /// Its distance in cycles from the start of the block, and from the end.
    pub depth: usize,
    pub height: usize,
    /// When it became available.
    pub arrival: usize,
}

impl Unit {
    pub fn last(&self) -> NodeId {
        self.nodes[self.nodes.len() - 1]
    }

    /// Whether this unit, number `own`, cannot come between `writer` and a reader of its flags.
    pub fn disturbs_flags(&self, own: usize, writer: usize) -> bool {
        own != writer && (self.overwrites_flags || self.flags_from.is_some_and(|other| other != writer))
    }

    pub fn inputs(&self) -> impl Iterator<Item = usize> {
        self.operands.iter().filter(|edge| edge.is_data).map(|edge| edge.unit)
    }
}

/// Leaves are written into their users, and the entry token is no work.
fn is_passive(cx: &Context, node: NodeId) -> bool {
    cx[node].operands.is_empty() && !cx.op(node).is_machine()
}

/// The run of glued nodes that a node belongs to.
fn glued_run(cx: &Context, node: NodeId) -> Vec<NodeId> {
    let above = |&node: &NodeId| cx.input(node, EdgeKind::Glue).map(|glue| glue.node);
    let below = |&node: &NodeId| Some(cx.value_uses(cx.output(node, EdgeKind::Glue)?).next()?.user);
    std::iter::successors(std::iter::successors(Some(node), above).last(), below).collect()
}

fn unit(cx: &Context, nodes: Vec<NodeId>) -> Unit {
    let (last, instructions) = (&cx[nodes[nodes.len() - 1]], &cx.target.instructions);
    let [opens_call, closes_call] = instructions.call_frame.map(|op| nodes.iter().any(|&node| cx.op(node) == op));
    let calls = |&node: &NodeId| instructions.semantics(cx.op(node)).is_some_and(Semantics::is_call);
    Unit {
        order: last.origin.order,
        result_count: last.types.len(),
        is_token_factor: last.op == Op::TokenFactor,
        is_copy_to_register: last.op == Op::CopyToReg,
        is_call: nodes.iter().any(calls),
        overwrites_flags: nodes.iter().any(|&node| cx.overwrites_flags(node)),
        opens_call,
        closes_call,
        nodes,
        ..Unit::default()
    }
}

/// The units of a DAG that has no dead nodes, the root's first.
pub fn build(cx: &Context) -> Vec<Unit> {
    let (mut units, mut owners) = (Vec::new(), vec![None; cx.next_id().index()]);
    for node in std::iter::once(cx.root().node).chain(cx.nodes()) {
        if !is_passive(cx, node) && owners[node.index()].is_none() {
            let nodes = glued_run(cx, node);
            nodes.iter().for_each(|node| owners[node.index()] = Some(units.len()));
            units.push(unit(cx, nodes));
        }
    }
    for index in 0..units.len() {
        let mut seen = FxHashSet::default();
        for node in units[index].nodes.clone().into_iter().rev() {
            if let Some(flags) = cx.flags_read_by(node) {
                units[index].flags_from = owners[flags.node.index()];
            }
            for &operand in &cx[node].operands {
                let Some(unit) = owners[operand.node.index()].filter(|&unit| unit != index) else { continue };
                let edge = Edge { unit, is_data: cx.edge_kind(operand) == EdgeKind::Data };
                units[unit].is_call_argument |= edge.is_data && units[index].is_call && cx.op(node) == Op::CopyToReg;
                if seen.insert(edge) {
                    units[index].operands.push(edge);
                    units[unit].unplaced_users += 1;
                    units[unit].readers.extend(edge.is_data.then_some(index));
                }
            }
        }
    }
    for node in cx.topological_order() {
        if let Some(index) = owners[node.index()].filter(|&index| units[index].last() == node) {
            measure(&mut units, index);
        }
    }
    units
}

/// Works out a unit's depth and register need from those of its operands.
fn measure(units: &mut [Unit], index: usize) {
    let finish = |edge: &Edge| units[edge.unit].depth + usize::from(!units[edge.unit].is_token_factor);
    let needs = || units[index].inputs().map(|input| units[input].registers);
    let most = needs().max();
    let registers = most.map_or(1, |most| most + needs().filter(|&need| need == most).count() - 1);
    (units[index].depth, units[index].registers) =
        (units[index].operands.iter().map(finish).max().unwrap_or(0), registers);
}
