//! Operations that the target lacks for a vector type that it has: LLVM's `LegalizeVectors`.

use super::super::expansions::{self as formula, READS_SLOT, Spilled, has, spill};
use super::super::expansions::{combiner, lane, moved_lanes, reduced_in_turn, unrolled};
use super::rewrite;
use crate::dag::{Cond, Family, NodeId, Op, Value};
use crate::dag::{MemFlags, MemOperand, Place, Vt};
use crate::machine::Action;
use crate::machine::{Context, Failure};
use crate::{build, handlers};

handlers! { pub(super) static EXPANSIONS: Context;
    "vector-extremum" "expandIntMINMAX" [SMin SMax UMin UMax Abs]
    "The target has no {0} for {1}, so a comparison of whole vectors chooses each lane."
    => |cx, n, op, vt, [a]| {
        has_masks(cx, vt).then_some(())?;
        let (b, first_wins) = if op == Op::Abs { (cx.negate(a), Cond::Gt) } else { (cx.operand(n, 1), formula::prefers_first(op)) };
        build!(cx, vt, (VSelect (SetCc a b first_wins) a b))
    };
    "vector-saturation" "expandAddSubSat" [UAddSat USubSat]
    "The target has no {0} for {1}. A comparison finds the lanes that wrapped, and its mask fills or clears them."
    => |cx, _, op, vt, [a, b]| match op {
        _ if !has_masks(cx, vt) => return None,
        Op::UAddSat => build!(cx, vt, (Or (SetCc a (Add a b) {Cond::Ugt}) (Add a b))),
        _ => build!(cx, vt, (And (SetCc a b {Cond::Ugt}) (Sub a b))),
    };
    "vector-rotate" "expandROT" [Rotl Rotr]
    "The target has no {0} for {1}, so two opposite shifts of whole vectors are joined by an or."
    => |cx, _, op, vt, [x, amount]| (has_masks(cx, vt) && cx.is_constant(amount)).then(|| formula::rotate(cx, op, x, amount))?;
    "vector-reduction" "expandVecReduce" []
    "The upper half of the lanes is shuffled down and combined with the lower, until one lane is left. llc does this \
     to the IR, before it builds any DAG."
    => |cx, n, op, vt, []| {
        let (step, &[mut vector]) = (combiner(op)?, &cx[n].operands[..]) else { return None };
        let (whole, flags) = (Some(cx.vt(vector)).filter(|&whole| has(cx, Op::VectorShuffle, whole))?, cx.flags(n));
        for half in (0..whole.lanes().ilog2()).rev().map(|power| 1 << power) {
            let mask: Vec<i32> = (0..whole.lanes() as i32).map(|lane| if lane < half { lane + half } else { -1 }).collect();
            vector = build!(cx, whole, (step[flags] vector {cx.shuffle(vector, vector, &mask)}));
        }
        build!(cx, vt, (ExtractVectorElt vector 0))
    };
    "lane-through-stack" "ExpandExtractFromVectorThroughStack" [ExtractVectorElt InsertVectorElt]
    "No instruction takes this lane number, so the {1} is stored on the stack, where the number is part of an address."
    => |cx, n, op, vt, [vector, value]| {
        (cx.legality().action(op, cx.vt(vector)) == Action::Custom).then_some(())?;
        let (Spilled { address: start, store, memory }, element) = (spill(cx, vector, cx.vt(vector)), cx.vt(vector).element());
        // A number out of range gives an undefined result, but must not reach outside the slot.
        let (word, index) = (cx.vt(start), *cx[n].operands.last()?);
        let address = build!(cx, word, (Add start (Mul (And index {memory.vt.lanes() - 1}) {element.bytes() as i64})));
        let lane = MemOperand::new(element, Place::Unknown, element.bytes(), MemFlags::empty());
        let load = if op == Op::ExtractVectorElt {
            cx.extending_load(crate::dag::Extension::Any, vt, store, address, lane)
        } else {
            let changed = cx.store(store, value, address, lane);
            cx.chained(changed, READS_SLOT);
            cx.load(changed, start, memory)
        };
        cx.chained(load, READS_SLOT)
    };
    "reduce-lane-by-lane" "expandVecReduce" []
    "No instruction does {0}, so the lanes are extracted, and combined one after the other."
    => |cx, n, _, _, []| reduced_in_turn(cx, n)?;
    "unroll-vector" "UnrollVectorOp" []
    "The target has no {0} for {1}, so each lane is computed by itself. That is right, though LLVM may know a shorter way."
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

/// Whether this is a vector type that the target compares and shifts whole.
fn has_masks(cx: &Context, vt: Vt) -> bool {
    vt.is_vector() && has(cx, Op::SetCc, vt) && has(cx, Op::Shl, vt)
}

/// Rewrites arithmetic on vectors while its lanes may still have illegal types. Returns whether anything changed.
pub fn vectors(cx: &mut Context) -> Result<bool, Failure> {
    let computes_on_vectors = |cx: &Context, node: NodeId| {
        // Where the target moves lanes in its own way, the combiner first sees what the other lowerings make of them.
        let (op, vt) = (cx.op(node), cx[node].types[0]);
        let moves_lanes = matches!(op, Op::BuildVector | Op::ScalarToVector | Op::VectorShuffle | Op::InsertVectorElt);
        let waits = moves_lanes && cx.legality().is_legal_or_custom(Op::VectorShuffle, vt);
        !waits
            && op.family() == Family::Arithmetic
            && (cx[node].types[0].is_vector() || combiner(cx.op(node)).is_some())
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
