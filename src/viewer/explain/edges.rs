//! What the combiner made of a chain edge, and why a chain result may have no user.

use super::{Stage, before, identity, visits};
use crate::dag::{Dag, EdgeKind, MemFlags, NodeId, Op, Reg, Use};
use crate::passes::combine::{PASSES, STOPS};
use crate::trace::{Block, Position, Step};

/// The verdicts of the search for a better chain on an edge of the DAG at `at`: the next search's, or else the last one's.
/// A verdict that is no refusal is a step that removes the edge.
pub fn chain_verdicts(block: &Block, dag: &Dag, at: Position, edge: Use) -> Vec<Stage> {
    let operand = dag.used_value(edge).node;
    let ends = if dag.op(operand) == Op::TokenFactor { dag[operand].operands.to_vec() } else { Vec::new() };
    let ends = Vec::from_iter(ends.iter().map(|value| value.node).chain([operand]));
    let is_same = |a: NodeId, b: NodeId| a == b || identity(block, a).is_some_and(|it| Some(it) == identity(block, b));
    let concerns = |part: &Step| {
        [&PASSES, &STOPS].iter().any(|&rule| std::ptr::eq(rule, part.rule))
            && is_same(part.matched[0], edge.user)
            && ends.iter().any(|&end| is_same(end, part.matched[1]))
    };
    let steps = block.all_steps().map(|(position, step)| (before(position), &step.parts, true));
    let refusals =
        visits(block).iter().flat_map(|visit| visit.refusals.iter().map(|it| (visit.position, &it.parts, false)));
    let searches = refusals.chain(steps).filter_map(|(position, parts, has_moved)| {
        let counts =
            |part: &&Step| concerns(part) && (std::ptr::eq(part.rule, &STOPS) || (has_moved && position >= at));
        let stages = Vec::from_iter(parts.iter().filter(counts).map(|part| Stage::new(block, part, position)));
        (!stages.is_empty()).then_some((position, stages))
    });
    let (earlier, later): (Vec<_>, Vec<_>) = searches.partition(|search| search.0 < at);
    let next = later.into_iter().min_by_key(|search| search.0);
    next.or_else(|| earlier.into_iter().max_by_key(|search| search.0)).map(|search| search.1).unwrap_or_default()
}

/// Why nothing waits for a node's chain result, if nothing does.
pub fn unused_chain(dag: &Dag, node: NodeId) -> Option<&'static str> {
    dag.output(node, EdgeKind::Chain).filter(|&chain| !dag.is_value_used(chain))?;
    let is_glued = |node: NodeId| {
        dag.input(node, EdgeKind::Glue).is_some()
            || dag.output(node, EdgeKind::Glue).is_some_and(|it| dag.is_value_used(it))
    };
    let register = || dag.register_of(*dag[node].operands.get(1)?);
    let memory = match &dag[node].detail {
        crate::dag::Detail::MachineMemory(operands) => operands.first(),
        _ => dag.access(node).map(|access| &access.memory),
    };
    let never_changes = |flags: MemFlags, place: &crate::dag::Place| {
        use crate::dag::Place::{ConstantPool, Got, JumpTable};
        flags.contains(MemFlags::INVARIANT) || matches!(place, ConstantPool | Got | JumpTable)
    };
    Some(match dag.op(node) {
        Op::EntryToken => "Nothing waits for the start of the block yet.",
        _ if dag.is_unused(node) => {
            "Nothing uses any result of it. Unless a later step of lowering joins it to the root, it is deleted."
        }
        Op::CopyFromReg if is_glued(node) => {
            "A CopyFromReg always has a chain result, since a register, like memory, can change. Here glue already \
             holds the copy next to the node that sets the register, and nothing later has to wait for it."
        }
        Op::CopyFromReg if matches!(register(), Some(Reg::Virtual(_))) => {
            "A CopyFromReg always has a chain result, since a physical register, like memory, can change. This one \
             reads a virtual register, which is set only once, so nothing has to wait for it."
        }
        Op::CopyFromReg => {
            "A CopyFromReg always has a chain result, since a register, like memory, can change. Nothing in this block \
             was told to wait for this read; its value alone keeps it alive."
        }
        _ if memory.is_some_and(|it| never_changes(it.flags, &it.pointer.place)) => {
            "A load always has a chain result, for a later store to wait on. This one reads memory that never changes, \
             so no store has to."
        }
        _ if memory.is_some_and(|it| !it.flags.contains(MemFlags::STORE)) => {
            "A load always has a chain result, for a later store or call to wait on. None in this block has been made \
             to wait for this one; its value alone keeps it alive."
        }
        _ if is_glued(node) => "Glue ties it to its neighbour, which orders it more tightly than a chain would.",
        _ => {
            "Its kind of node always has a chain result. Nothing later was made to wait for it; its value keeps it alive."
        }
    })
}
