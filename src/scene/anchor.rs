//! Which DAG's layout a position keeps to.
//!
//! A phase's result is laid out afresh if lowering, selection or much change has led to it. The steps between two such
//! results keep to the one with more nodes, which has room for the other's.

use crate::dag::NodeId;
use crate::trace::{Block, Phase, Position};

/// A result is laid out afresh once more than one node in this many has come or gone.
const TOLERATED_DRIFT: usize = 3;
/// The eye can follow so few nodes as they glide, and gains more from seeing each rewrite's new shape.
const FEW_NODES: usize = 15;

/// The anchor of the DAG at a position, unless that is laid out afresh.
pub fn of_dag(block: &Block, position: Position) -> Option<Position> {
    let (anchor, fresh) = anchor_and_fresh_result(block, position);
    anchor.filter(|_| block.edit_count(fresh) != block.edit_count(position))
}

/// The anchor of both beats of the step that leads to a position, so that the step itself changes the DAG in place.
pub fn of_step(block: &Block, position: Position) -> Option<Position> {
    anchor_and_fresh_result(block, position).0
}

/// The anchor of a position's phase, and the last fresh result up to the end of that phase.
fn anchor_and_fresh_result(block: &Block, position: Position) -> (Option<Position>, Position) {
    let drawn = |nodes: &[NodeId]| nodes.iter().filter(|&&id| !block.created(id).is_leaf()).count();
    let (mut fresh, mut size) = (Position { phase: Phase::Initial, step: 0 }, 0);
    for record in block.phases.iter().filter(|record| !record.steps.is_empty()) {
        if position <= (Position { phase: record.phase, step: 0 }) && record.phase != Phase::Initial {
            break;
        }
        let result = block.end_of(record.phase);
        let net = block.change(fresh, result);
        let (created, deleted) = (drawn(&net.created), drawn(&net.deleted));
        let (keeps_shape, next_size) =
            (matches!(record.phase, Phase::Initial | Phase::Select), (size + created).saturating_sub(deleted));
        let is_small = size.max(next_size) <= FEW_NODES;
        if keeps_shape || is_small || (created + deleted) * TOLERATED_DRIFT > size {
            if position.phase == record.phase {
                return ((keeps_shape || !is_small).then_some(if next_size > size { result } else { fresh }), result);
            }
            (fresh, size) = (result, next_size);
        }
    }
    (Some(fresh), fresh)
}
