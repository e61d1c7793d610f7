//! Operations that the target lacks for a vector type that it has: LLVM's `LegalizeVectors`.

use super::super::expansions::{combiner, lane, moved_lanes, reduced_in_turn, unrolled};
use super::rewrite;
use crate::dag::{Cond, Family, NodeId, Op, Value};
use crate::machine::{Context, Failure};
use crate::{build, handlers};

handlers! { pub(super) static EXPANSIONS: Context;
    "reduce-lane-by-lane" "expandVecReduce" []
    "No instruction does {0}, so the lanes are extracted, and combined one after the other."
    => |cx, n, _, _, []| reduced_in_turn(cx, n)?;
    "unroll-vector" "UnrollVectorOp" [] "The target has no {0} for {1}, so each lane is computed by itself."
    => |cx, n, _, vt, []| {
        (cx[n].types.len() == 1).then_some(())?;
        let lanes = unrolled(cx, n)?;
        cx.node(Op::BuildVector, vt, &lanes)
    };
    "shuffle-lane-by-lane" "ExpandNode" [VectorShuffle]
    "No instruction shuffles {1}, so each lane is extracted from where it is, and a vector is built of them."
    => |cx, n, _, vt, []| {
        let lanes = moved_lanes(cx, n)?;
        cx.node(Op::BuildVector, vt, &lanes)
    };
    "insert-by-rebuilding" "ExpandINSERT_VECTOR_ELT" [InsertVectorElt ScalarToVector]
    "No instruction writes one lane of {1}, so the whole vector is built again."
    => |cx, n, op, vt, [x]| {
        let (old, new, at) = match op {
            Op::ScalarToVector => (cx.undef(vt), x, cx.constant(cx.pointer_type(), 0)),
            _ => (x, cx.operand(n, 1), cx.operand(n, 2)),
        };
        let choose = |index| {
            let kept = build!(cx, cx.vt(new), (AnyExtend {lane(cx, old, index)}));
            build!(cx, cx.vt(new), (Select {cx.compare(at, Cond::Eq, index)} new kept))
        };
        let lanes: Vec<Value> = (0..vt.lanes()).map(choose).collect();
        cx.node(Op::BuildVector, vt, &lanes)
    };
}

/// Rewrites arithmetic on vectors while its lanes may still have illegal types. Returns whether anything changed.
pub fn vectors(cx: &mut Context) -> Result<bool, Failure> {
    let computes_on_vectors = |cx: &Context, node: NodeId| {
        cx.op(node).family() == Family::Arithmetic && (cx[node].types[0].is_vector() || combiner(cx.op(node)).is_some())
    };
    if !cx.nodes().any(|node| computes_on_vectors(cx, node)) {
        return Ok(false);
    }
    cx.dag.sort_topologically();
    let (mut pending, mut changed) = (cx.nodes().rev().collect::<Vec<_>>(), false);
    while let Some(node) = pending.pop() {
        let first_new = cx.next_id().0;
        if cx.is_live(node)
            && !cx.is_unused(node)
            && computes_on_vectors(cx, node)
            && let Some(rule) = rewrite(cx, node, &mut Vec::new())?
        {
            cx.commit(rule, node);
            pending.extend((first_new..cx.next_id().0).rev().map(NodeId));
            changed = true;
        }
    }
    cx.remove_dead_nodes();
    Ok(changed)
}
