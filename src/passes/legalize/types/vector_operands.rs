//! Nodes with legal results that use a vector that has been split, widened or scalarized.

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
}

/// The operation by which a reduction combines two lanes.
fn combiner(reduction: Op) -> Option<Op> {
    use Op::*;
    Some(match reduction {
        VecReduceAdd => Add,
        VecReduceMul => Mul,
        VecReduceAnd => And,
        VecReduceOr => Or,
        VecReduceXor => Xor,
        VecReduceSMax => SMax,
        VecReduceSMin => SMin,
        VecReduceUMax => UMax,
        VecReduceUMin => UMin,
        VecReduceFAdd | VecReduceSeqFAdd => FAdd,
        VecReduceFMul | VecReduceSeqFMul => FMul,
        VecReduceFMax => FMaxNum,
        VecReduceFMin => FMinNum,
        _ => return None,
    })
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
    => |t, n, op, vt, []| {
        let (combine, flags) = (combiner(op)?, t.flags(n));
        let (&vector, start) = t[n].operands.split_last()?;
        let mut terms = start.to_vec();
        terms.extend((0..t.vt(vector).lanes()).map(|index| t.lane(vector, index)));
        let reduced = terms.into_iter().reduce(|sum, term| build!(t, vt, (combine[flags] sum term)))?;
        t.rewrite(n, reduced)
    };
}
