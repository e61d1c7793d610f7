//! Which DAG's layout a position keeps to.
//!
//! A phase's result is laid out afresh if lowering, selection or much change has led to it. The steps between two such
//! results keep to the one with more nodes, which has room for the other's.

use crate::dag::NodeId;
use crate::trace::{Block, Phase, Position};

/// A result is laid out afresh once more than one node in this many has come or gone.
const TOLERATED_DRIFT: usize = 3;

/// The anchor of the DAG at a position, unless that is laid out afresh.
pub fn of_dag(block: &Block, position: Position) -> Option<Position> {
    let (fresh, next) = surrounding(block, position);
    let is_here = |result: &Position| block.edit_count(*result) == block.edit_count(position);
    next.map_or(Some(fresh), |(result, anchor)| (!is_here(&result)).then_some(anchor)).filter(|anchor| !is_here(anchor))
}

/// The anchor of both beats of the step that leads to a position, so that the step itself changes the DAG in place.
pub fn of_step(block: &Block, position: Position) -> Position {
    let (fresh, next) = surrounding(block, position);
    next.map_or(fresh, |(_, anchor)| anchor)
}

/// The last fresh result before a position's phase; and that phase's own with its steps' anchor, if it is fresh too.
fn surrounding(block: &Block, position: Position) -> (Position, Option<(Position, Position)>) {
    let drawn = |nodes: &[NodeId]| nodes.iter().filter(|&&id| !block.created(id).is_leaf()).count();
    let (mut fresh, mut size) = (Position { phase: Phase::Initial, step: 0 }, 0);
    for record in block.phases.iter().filter(|record| !record.steps.is_empty()) {
        if position <= (Position { phase: record.phase, step: 0 }) && record.phase != Phase::Initial {
            break;
        }
        let result = block.end_of(record.phase);
        let net = block.change(fresh, result);
        let (created, deleted) = (drawn(&net.created), drawn(&net.deleted));
        if matches!(record.phase, Phase::Initial | Phase::Select) || (created + deleted) * TOLERATED_DRIFT > size {
            if position.phase == record.phase {
                return (fresh, Some((result, if created > deleted { result } else { fresh })));
            }
            (fresh, size) = (result, (size + created).saturating_sub(deleted));
        }
    }
    (fresh, None)
}
