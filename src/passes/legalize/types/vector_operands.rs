//! Nodes with legal results that use a vector that has been split, widened or scalarized.

use super::super::expansions::{combiner, moved_lanes, reduced_in_turn, unrolled};
use super::Types;
use crate::dag::Op;
use crate::machine::TypeAction;
use crate::{build, handlers};

handlers! { pub(super) static OPERANDS: Types;
    "reshaped-lane" "SplitVecOp_EXTRACT_VECTOR_ELT" [ExtractVectorElt]
    "The lane is taken from the {2} that now holds it."
    => |t, n, op, vt, [vector, index]| match t.action(vector) {
        TypeAction::Scalarize if vt.is_integer() => build!(t, vt, (AnyExtend {t.get(vector)})),
        TypeAction::Scalarize => t.get(vector),
        TypeAction::Widen => build!(t, vt, (op {t.get(vector)} index)),
        _ => {
            let (lane, lanes) = (t.int(index)?.amount(), t.to.lanes());
            let index = t.cx.constant(t.vt(index), (lane % lanes).into());
            t.update(n, &[(0, t.halves(vector)[usize::from(lane >= lanes)]), (1, index)])[0]
        }
    };
    "reshaped-bitcast" "SplitVecOp_BITCAST" [Bitcast]
    "The bits of the {1} are gathered from the {2} that now holds them."
    => |t, _, op, vt, [x]| match t.action(x) {
        TypeAction::Scalarize => build!(t, vt, (op {t.get(x)})),
        _ => build!(t, vt, (op {t.bits_of(x)?})),
    };
    "subvector-of-half" "SplitVecOp_EXTRACT_SUBVECTOR" [ExtractSubvector] "The lanes lie in one {2} half of the {1}."
    => |t, _, op, vt, [x, first]| {
        let (first, half) = (t.int(first)?.amount(), t.to.lanes());
        (t.action(x) == TypeAction::Split && first % half + vt.lanes() <= half).then_some(())?;
        build!(t, vt, (op {t.halves(x)[usize::from(first >= half)]} {first % half}))
    };
    "gather-reshaped-lanes" "WidenVecOp_CONCAT_VECTORS" [ConcatVectors ExtractSubvector InsertSubvector]
    "No register holds {1}, so each lane is extracted from where it is, and the result is built from them."
    => |t, n, _, vt, []| {
        let lanes = moved_lanes(t, n)?;
        t.node(Op::BuildVector, vt, &lanes)
    };
    "unroll-for-operand" "UnrollVectorOp" [] "No register holds the {1} that {0} takes, so each lane is computed by itself. LLVM may know a shorter way."
    => |t, n, _, vt, []| {
        let lanes = unrolled(t, n)?;
        t.node(Op::BuildVector, vt, &lanes)
    };
}

handlers! { pub(super) static REDUCTIONS: Types;
    "halve-reduction" "SplitVecOp_VECREDUCE" []
    "The two halves of the vector are combined lane by lane, which leaves half as many lanes to reduce."
    => |t, n, op, vt, []| {
        let (combine, &[vector]) = (combiner(op)?, &t[n].operands[..]) else { return None };
        let ([low, high], flags) = ((t.action(vector) == TypeAction::Split).then(|| t.halves(vector))?, t.flags(n));
        let reduced = build!(t, vt, (op[flags] (combine[flags]:{t.vt(low)} low high)));
        t.rewrite(n, reduced)
    };
    "unroll-reduction" "expandVecReduce" [] "The lanes are extracted, and combined one after the other."
    => |t, n, _, _, []| {
        let reduced = reduced_in_turn(t, n)?;
        t.rewrite(n, reduced)
    };
}
