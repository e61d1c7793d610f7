//! What a backend engineer asks of a DAG or a trace, whether it is ours or imported.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};

use super::Cursor;
use crate::dag::{Dag, Detail, EdgeKind, Edit, Family, Fault, NodeId, Op, Use};
use crate::trace::{Block, Phase, Position, Trace};

/// `lost_ordering` compares every pair of accesses, and refuses a block with more than this.
pub const MOST_ACCESSES: usize = 2000;

/// What is wrong with a DAG, if anything.
pub fn fault(dag: &Dag) -> Option<Fault> {
    dag.verify().err().or_else(|| {
        // In an excerpt, what reaches a store may simply have been left out.
        let (reached, is_excerpt) = (dag.reachable(), dag.nodes().any(|id| dag.op(id) == Op::Stub));
        let has_effect = |id: NodeId| matches!(dag[id].name(), "store" | "AtomicStore" | "callseq_end");
        // Lowering may build a store, then build it again on another chain and abandon the first.
        let is_twin =
            |a: NodeId, b: NodeId| dag.op(a) == dag.op(b) && dag[a].operands.get(1..) == dag[b].operands.get(1..);
        let is_redone = |id: NodeId| {
            dag.op(id) == Op::Store && dag.nodes().any(|other| reached[other.index()] && is_twin(id, other))
        };
        let lost = dag.nodes().find(|&id| !is_excerpt && has_effect(id) && !reached[id.index()] && !is_redone(id))?;
        Some(Fault { nodes: vec![lost], message: format!("the root does not reach {}", dag.line(lost)) })
    })
}

/// The first phase whose result is broken, and the step of it from which the DAG stays broken.
pub fn first_fault(trace: &Trace) -> Option<(Cursor, Fault)> {
    trace.blocks.iter().enumerate().find_map(|(index, block)| {
        let ends = block.phases.iter().map(|record| block.end_of(record.phase));
        let (end, found) = block.replay(ends, |end, dag| fault(dag).map_or(Ok(()), |found| Err((end, found)))).err()?;
        Some((Cursor::at_step(index, broken_since(block, end)), found))
    })
}

/// The step of its phase from which the DAG is broken all the way to `end`.
pub fn broken_since(block: &Block, end: Position) -> Position {
    let mut since = end;
    _ = block.replay((0..=end.step).map(|step| Position { step, ..end }), |position, dag| {
        since = if fault(dag).is_some() { since.min(position) } else { end };
        Ok::<_, ()>(())
    });
    since
}

/// The first step that makes a node with this label or opcode, in any case.
pub fn first_creation(trace: &Trace, query: &str) -> Option<(Cursor, NodeId)> {
    let fits = |edit: &Edit| match edit {
        Edit::Create(id, node) | Edit::Morph(id, node) => {
            let names = [node.name(), node.name().rsplit("::").next()?, &node.label.to_string()];
            names.iter().any(|name| name.eq_ignore_ascii_case(query)).then_some(*id)
        }
        _ => None,
    };
    trace.blocks.iter().enumerate().find_map(|(index, block)| {
        block.all_steps().find_map(|(at, _)| Some((Cursor::at_step(index, at), block.edits(at).iter().find_map(fits)?)))
    })
}

/// How one node depends on another.
#[derive(Clone, PartialEq, Debug)]
pub struct Dependence {
    /// A shortest path, from the dependent node on.
    pub path: Vec<Use>,
    /// Some path passes through a third node, which one node made of the two would both precede and follow.
    pub merging_makes_cycle: bool,
}

pub fn dependence(dag: &Dag, node: NodeId, on: NodeId) -> Option<Dependence> {
    let edge = |pair: &[NodeId]| {
        let index = dag[pair[0]].operands.iter().position(|operand| operand.node == pair[1])?;
        Some(Use { user: pair[0], index: index as u32 })
    };
    Some(Dependence {
        path: dag.path(node, on)?.windows(2).filter_map(edge).collect(),
        merging_makes_cycle: dag[node]
            .operands
            .iter()
            .any(|operand| operand.node != on && dag.depends_on(operand.node, on)),
    })
}

/// Two memory accesses that chains alone used to order.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct LostOrder {
    pub earlier: NodeId,
    pub later: NodeId,
    /// A path with other kinds of edge still orders them.
    pub is_still_ordered: bool,
}

/// The accesses that chains order at `from` but not at `to`, named as they are at `to`. `None` if there are too many.
pub fn lost_ordering(block: &Block, from: Position, to: Position) -> Option<Vec<LostOrder>> {
    let (before, after) = (block.dag_at(from), block.dag_at(to));
    let is_access = |dag: &Dag, id: NodeId| {
        dag.op(id).family() == Family::Memory || dag[id].details().to_string().starts_with("<Mem:")
    };
    let reached = before.reachable();
    let old: Vec<NodeId> = before.nodes().filter(|&id| reached[id.index()] && is_access(&before, id)).collect();
    if old.len() > MOST_ACCESSES {
        return None;
    }
    let mut heirs = old.clone();
    for edit in &block.journal()[block.edit_count(from)..block.edit_count(to).max(block.edit_count(from))] {
        if let Edit::Succeed { old, new } = *edit
            && is_access(&after, new)
            && (!after.is_live(old) || after.use_count(old) == 0)
        {
            heirs.iter_mut().filter(|heir| **heir == old).for_each(|heir| *heir = new);
        }
    }
    // A dump does not say what replaced an access. A new one with the same memory operand stands for it, if only one has.
    let spelling = |dag: &Dag, id: NodeId| (dag.op(id), dag[id].details().to_string());
    let fresh = Vec::from_iter(
        after.nodes().filter(|&id| !before.is_live(id) && is_access(&after, id)).map(|id| (spelling(&after, id), id)),
    );
    for heir in heirs.iter_mut().filter(|heir| !after.is_live(**heir)) {
        let gone = spelling(&after, *heir);
        if let [&(_, only)] = Vec::from_iter(fresh.iter().filter(|new| new.0 == gone))[..] {
            *heir = only;
        }
    }
    let mut lost = Vec::new();
    for (later, &heir) in old.iter().zip(&heirs).filter(|(_, heir)| after.is_live(**heir)) {
        let (was, is, is_at_all) =
            (above(&before, *later, true), above(&after, heir, true), above(&after, heir, false));
        for (earlier, &other) in old.iter().zip(&heirs) {
            if was[earlier.index()] && other != heir && after.is_live(other) && !is[other.index()] {
                lost.push(LostOrder { earlier: other, later: heir, is_still_ordered: is_at_all[other.index()] });
            }
        }
    }
    lost.sort_by_key(|order| (order.later, order.earlier));
    lost.dedup();
    Some(lost)
}

/// For each node, whether `node` depends on it.
fn above(dag: &Dag, node: NodeId, only_chains: bool) -> Vec<bool> {
    let (mut seen, mut stack) = (vec![false; dag.next_id().index()], vec![node]);
    while let Some(user) = stack.pop() {
        let operands =
            dag[user].operands.iter().filter(|&&operand| !only_chains || dag.edge_kind(operand) != EdgeKind::Data);
        stack.extend(operands.map(|operand| operand.node).filter(|id| !std::mem::replace(&mut seen[id.index()], true)));
    }
    seen
}

/// For each node, a hash of it and all that it depends on. Labels and the order of a TokenFactor's operands do not count.
pub fn shapes(dag: &Dag) -> FxHashMap<NodeId, u64> {
    let mut shapes: FxHashMap<NodeId, u64> = FxHashMap::default();
    for id in dag.topological_order() {
        let node = &dag[id];
        let mut operands: Vec<_> =
            node.operands.iter().map(|operand| (shapes[&operand.node], operand.result)).collect();
        if node.op == Op::TokenFactor {
            operands.sort_unstable();
        }
        let mut details = node.details().to_string();
        if matches!(node.detail, Detail::Block { .. } | Detail::Text(_)) && node.name() == "BasicBlock" {
            // What follows the name is an address in the compiler's own memory.
            details.truncate(details.rfind(' ').unwrap_or(0));
        }
        let mut hasher = FxHasher::default();
        (node.name(), node.type_list().to_string(), node.flags.to_string() + &details, operands).hash(&mut hasher);
        shapes.insert(id, hasher.finish());
    }
    shapes
}

/// Whether the roots of two DAGs reach the same structure, however it is numbered.
pub fn is_same_structure(a: &Dag, b: &Dag) -> bool {
    let of_root = |dag: &Dag| shapes(dag).get(&dag.root().node).copied();
    // The root of a DAG with a cycle has no shape.
    of_root(a).map_or_else(|| a.to_string() == b.to_string(), |shape| Some(shape) == of_root(b))
}

/// Where `ours` first differs from `theirs`: the first phase that both have and whose results differ, and in it the
/// first step that makes other nodes. A block that `theirs` lacks differs from its start.
pub fn first_parting(ours: &Trace, theirs: &Trace) -> Option<Cursor> {
    ours.blocks.iter().enumerate().find_map(|(index, block)| {
        let mut phases = block.dag_phases().filter(|&phase| phase != Phase::Schedule);
        let Some(other) = theirs.blocks.iter().find(|other| other.number == block.number) else {
            return Some(Cursor::at_step(index, block.end_of(phases.next()?)));
        };
        let result = |block: &Block, phase| block.dag_at(block.end_of(phase));
        let phase = phases.find(|&phase| {
            other.record(phase).is_some() && !is_same_structure(&result(block, phase), &result(other, phase))
        })?;
        let made = |block: &Block, step| {
            let created = block.change(Position { phase, step: step - 1 }, Position { phase, step }).created;
            created.into_iter().map(|id| block.created(id).name()).collect::<Vec<_>>()
        };
        let (count, shared) = (block.steps(phase).len(), block.steps(phase).len().min(other.steps(phase).len()));
        let step = (1..=shared).find(|&step| made(block, step) != made(other, step));
        Some(Cursor::at_step(
            index,
            Position { phase, step: step.unwrap_or(if shared < count { shared + 1 } else { count }) },
        ))
    })
}
