//! Operation legalization: LLVM's `SelectionDAGLegalize`. Every type is legal by now, and stays so.

mod control;
mod float;
mod integer;
mod memory;
mod promote;
mod vectors;

pub(super) use self::memory::MEMORY;
pub use self::vectors::vectors;
use super::expansions::combiner;
use crate::dag::{Node, NodeId, Op, Vt};
use crate::machine::{Action, Context, Failure, Lowerings, Results};
use crate::trace::RuleInfo;

pub(super) static EXPANSIONS: &[&Lowerings] =
    &[vectors::EXPANSIONS, integer::EXPANSIONS, control::EXPANSIONS, float::EXPANSIONS, float::LIBRARY];
pub(super) static PROMOTIONS: &Lowerings = promote::PROMOTIONS;

/// Visits users before their operands, and goes round again for the nodes that this makes.
pub fn operations(cx: &mut Context) -> Result<(), Failure> {
    cx.dag.sort_topologically();
    let (mut visited, mut updated) = (Vec::new(), Vec::new());
    let mut found_more = true;
    while std::mem::take(&mut found_more) {
        visited.resize(cx.next_id().index(), false);
        for id in cx.nodes().rev().collect::<Vec<_>>() {
            if cx.is_live(id) && !cx.is_unused(id) && !visited[id.index()] {
                found_more = true;
                visited[id.index()] = rewrite(cx, id, &mut updated)?.is_none_or(|rule| {
                    delete_if_unused(cx, id);
                    cx.commit(rule, id);
                    false
                });
            }
            delete_if_unused(cx, id);
        }
    }
    cx.remove_dead_nodes();
    Ok(())
}

fn delete_if_unused(cx: &mut Context, node: NodeId) {
    if cx.is_live(node) && cx.is_unused(node) && cx.op(node) != Op::EntryToken {
        cx.dag.delete(node);
    }
}

/// LLVM's `LegalizeOp`, for the last combine. Appends LLVM's `UpdatedNodes`; returns whether the node still stands.
pub fn node(cx: &mut Context, node: NodeId, updated: &mut Vec<NodeId>) -> Result<bool, Failure> {
    Ok(rewrite(cx, node, updated)?.map(|rule| cx.commit(rule, node)).is_none())
}

/// The type under which the target's table lists this node.
fn deciding_type(cx: &Context, node: &Node) -> Vt {
    use Op::*;
    match node.op {
        SIntToFp | UIntToFp | FpToFp16 | LRound | LlRound | LRint | LlRint | IsFpClass | SetCc | SetCcCarry
        | ExtractVectorElt => cx.vt(node.operands[0]),
        SignExtendInReg if !node.types[0].is_vector() => cx.named_type(node.operands[1]).unwrap_or(node.types[0]),
        BrCc => cx.vt(node.operands[2]),
        VaArg | StackSave => Vt::Chain,
        _ if combiner(node.op).is_some() => cx.vt(node.operands[node.operands.len() - 1]),
        AtomicStore => cx.vt(node.operands[1]),
        _ => node.types[0],
    }
}

fn action(cx: &Context, node: &Node, vt: Vt) -> Action {
    use Op::*;
    let listed = cx.legality().action(node.op, vt);
    match node.op {
        Target(_) | Machine(_) | TargetConstant | Register => Action::Legal,
        MergeValues | Poison => Action::Expand,
        op if combiner(op).is_some() => Action::Expand,
        Shl | Srl | Sra | Rotl | Rotr if cx.vt(node.operands[1]) != cx.shift_amount_type(vt) => Action::Expand,
        SetCc => match cx.cond(node.operands[2]).map(|condition| cx.legality().condition_action(condition, vt)) {
            None | Some(Action::Legal) => listed,
            Some(other) => other,
        },
        _ => listed,
    }
}

/// Replaces a node that the target cannot take as it is. Returns the rule, for the caller to commit.
fn rewrite(cx: &mut Context, node: NodeId, updated: &mut Vec<NodeId>) -> Result<Option<&'static RuleInfo>, Failure> {
    let vt = deciding_type(cx, &cx[node]);
    let action = action(cx, &cx[node], vt);
    let outcome = match (cx.access(node).map(|access| access.vt), action) {
        (Some(memory), _) if matches!(cx.op(node), Op::Load | Op::Store) => {
            let is_custom = cx.legality().action(cx.op(node), memory) == Action::Custom;
            match is_custom.then(|| first_to_accept(cx, cx.target.legalizing.operations, node, memory)).flatten() {
                None if memory::is_legal(cx, node) => {
                    cx.recorder.forget();
                    return Ok(None);
                }
                own => own.or_else(|| first_to_accept(cx, &[MEMORY], node, memory)),
            }
        }
        (_, Action::Legal) => return Ok(None),
        (_, Action::Custom) => first_to_accept(cx, cx.target.legalizing.operations, node, vt)
            .or_else(|| first_to_accept(cx, EXPANSIONS, node, vt)),
        (_, Action::LibCall) => first_to_accept(cx, &[float::LIBRARY], node, vt),
        (_, Action::Promote) => first_to_accept(cx, &[PROMOTIONS], node, vt),
        _ => first_to_accept(cx, EXPANSIONS, node, vt),
    };
    let Some((rule, results)) = outcome else {
        return Err(cx.failure(node, &format!("{} is not supported", cx.op(node).name())));
    };
    if results[0].node == node {
        cx.recorder.forget();
        return Ok(None);
    }
    cx.dag.replace_node(node, &results);
    updated.extend(results.iter().map(|&result| cx.current(result).node));
    updated.push(node);
    Ok(Some(rule))
}

fn first_to_accept(
    cx: &mut Context,
    lists: &[&'static Lowerings],
    node: NodeId,
    vt: Vt,
) -> Option<(&'static RuleInfo, Results)> {
    let op = cx.op(node);
    cx.locate(node);
    lists.iter().copied().flatten().filter(|handler| handler.takes(op)).find_map(|handler| {
        cx.recorder.forget();
        cx.mention(op);
        cx.mention(vt);
        cx.mention(cx[node].types[0]);
        Some((&handler.info, cx.predicated_as(node, |cx| (handler.run)(cx, node.result(0)))?))
    })
}
