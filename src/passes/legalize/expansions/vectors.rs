//! Vector operations, lane by lane.

use crate::build;
use crate::dag::{Cond, Detail, Family, Op, Value, Vt};
use crate::machine::Context;

pub fn lane(cx: &mut Context, vector: Value, index: u32) -> Value {
    build!(cx, cx.vt(vector).element(), (ExtractVectorElt vector index))
}

/// LLVM's `UnrollVectorOp`: for each lane, the node that does the operation on it.
pub fn unrolled(cx: &mut Context, n: Value) -> Option<Vec<Value>> {
    let node = cx[n].clone();
    (node.op.family() == Family::Arithmetic && node.types[0].is_vector()).then_some(())?;
    let types: Vec<Vt> = node.types.iter().map(|vt| vt.element()).collect();
    let scalars = (0..node.types[0].lanes()).map(|index| {
        let scalar = |&x: &Value| match cx.named_type(x) {
            Some(narrow) => cx.value_type(narrow.element()),
            None if cx.vt(x).is_vector() => lane(cx, x, index),
            None => x,
        };
        let operands: Vec<Value> = node.operands.iter().map(scalar).collect();
        match (node.op, &operands[..]) {
            // A vector's true is all ones, and a scalar's is 1.
            (Op::SetCc, &[a, b, condition]) => {
                let holds = build!(cx, cx.legality().setcc_type(cx.vt(a)), (SetCc[node.flags] a b condition));
                build!(cx, types[0], (Select holds {-1} 0))
            }
            (Op::VSelect, &[mask, yes, no]) => build!(cx, types[0], (Select {cx.compare(mask, Cond::Ne, 0)} yes no)),
            _ => cx.multi_with(node.op, &types, &operands, node.flags),
        }
    });
    Some(scalars.collect())
}

/// The lanes of a node that only moves lanes, each extracted from where it was.
pub fn moved_lanes(cx: &mut Context, n: Value) -> Option<Vec<Value>> {
    let (sources, element) = (sources(cx, n)?, cx.vt(n).element());
    let lanes = sources.into_iter().map(|source| match source {
        Some((vector, index)) => lane(cx, vector, index),
        None => cx.undef(element),
    });
    Some(lanes.collect())
}

/// For each lane of a node that only moves lanes, the vector and the index that it comes from.
pub fn sources(cx: &Context, n: Value) -> Option<Vec<Option<(Value, u32)>>> {
    let (node, lanes) = (&cx[n], 0..cx.vt(n).lanes());
    let size = cx.vt(node.operands[0]).lanes();
    let across = |index: u32| Some((node.operands[(index / size) as usize], index % size));
    Some(match (node.op, &node.detail) {
        (_, Detail::Shuffle(mask)) => mask.iter().map(|&index| across(u32::try_from(index).ok()?)).collect(),
        (Op::ConcatVectors, _) => lanes.map(across).collect(),
        (Op::ExtractSubvector, _) => {
            let first = cx.int_operand(n, 1)?.amount();
            lanes.map(|index| Some((node.operands[0], first + index))).collect()
        }
        _ => {
            let (part, first) = (node.operands[1], cx.int_operand(n, 2)?.amount());
            let inserted = first..first + cx.vt(part).lanes();
            lanes
                .map(|index| if inserted.contains(&index) { Some((part, index - first)) } else { across(index) })
                .collect()
        }
    })
}

/// The operation by which a reduction combines two lanes.
pub fn combiner(reduction: Op) -> Option<Op> {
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

/// LLVM's `expandVecReduce`.
pub fn reduced_in_turn(cx: &mut Context, n: Value) -> Option<Value> {
    let (combine, flags, vt) = (combiner(cx.op(n))?, cx.flags(n), cx.vt(n));
    let (&vector, start) = cx[n].operands.split_last()?;
    let mut terms = start.to_vec();
    terms.extend((0..cx.vt(vector).lanes()).map(|index| lane(cx, vector, index)));
    terms.into_iter().reduce(|sum, term| build!(cx, vt, (combine[flags] sum term)))
}
