//! Results of a vector type that the target lacks. A vector is widened to a power of two lanes, split in halves until
//! it has one lane, and then replaced by that scalar.

use super::super::expansions::{lane, moved_lanes, split, unrolled};
use super::Types;
use crate::dag::{Family, Op, Value, Vt};
use crate::machine::{Results, TypeAction};
use crate::{build, handlers};

handlers! { pub(super) static RESULTS: Types;
    "reshape-undef" "SplitRes_UNDEF" [Undef Poison] "An undefined {1} is undefined as {2} too."
    => |t, _, _, _, []| (0..t.part_count()).map(|_| t.cx.undef(t.to)).collect::<Results>();
    "reshape-lanes" "SplitVecRes_BUILD_VECTOR" [BuildVector ScalarToVector]
    "No register holds {1}, so its lanes are regrouped as {2}."
    => |t, n, _, _, []| t.regroup(t[n].operands.to_vec());
    "split-concatenation" "SplitVecRes_CONCAT_VECTORS" [ConcatVectors] "Each {2} half is made of half of the pieces."
    => |t, n, op, _, []| {
        let pieces = Some(t[n].operands.clone()).filter(|_| t.part_count() == 2)?;
        pieces.chunks(pieces.len() / 2).map(|half| t.cx.node(op, t.to, half)).collect::<Results>()
    };
    "split-subvector" "SplitVecRes_EXTRACT_SUBVECTOR" [ExtractSubvector]
    "Each {2} half is taken straight from the source."
    => |t, _, op, _, [vector, first]| {
        let first = t.int(first).filter(|_| t.part_count() == 2)?.amount();
        [first, first + t.to.lanes()].map(|first| build!(t, t.to, (op vector first)))
    };
    "split-insertion" "SplitVecRes_INSERT_VECTOR_ELT" [InsertVectorElt]
    "The lane is in one {2} half; the other is unchanged."
    => |t, _, op, _, [vector, x, index]| {
        let (index, lanes) = (t.int(index).filter(|_| t.part_count() == 2)?.amount(), t.to.lanes());
        let (mut halves, half) = (t.halves(vector), usize::from(index >= lanes));
        halves[half] = build!(t, t.to, (op {halves[half]} x {index % lanes}));
        halves
    };
    "reshape-insertion" "WidenVecRes_INSERT_VECTOR_ELT" [InsertVectorElt]
    "The lane is inserted into the {2} that stands for the {1}."
    => |t, _, op, _, [vector, x, index]| match t.to.is_vector() {
        true => build!(t, t.to, (op {t.get(vector)} x index)),
        false => t.regroup(vec![x])[0],
    };
    "reshape-permutation" "SplitVecRes_VECTOR_SHUFFLE" [VectorShuffle ConcatVectors ExtractSubvector InsertSubvector]
    "{0} only moves lanes, so each is extracted from where it was, and they are regrouped as {2}."
    => |t, n, _, _, []| {
        let lanes = moved_lanes(t, n)?;
        t.regroup(lanes)
    };
    "reshape-bitcast" "SplitVecRes_BITCAST" [Bitcast] "No register holds {1}, so the operand's bits are taken as {2}."
    => |t, _, _, _, [x]| bitcast(t, x);
    "unroll-widened" "WidenVecRes_BinaryCanTrap" [SDiv UDiv SRem URem FDiv FRem]
    "Padding {1} to {2} would divide by undefined lanes, so each real lane is computed by itself."
    => |t, _, op, vt, [a, b]| {
        (t.to.lanes() > vt.lanes()).then_some(())?;
        let lanes = (0..vt.lanes()).map(|index| build!(t, vt.element(), (op {lane(t, a, index)} {lane(t, b, index)})));
        let lanes = lanes.collect();
        t.regroup(lanes)
    };
    "split-lanewise" "SplitVecRes_BinOp" [] "No register holds {1}, so {0} is done on each {2} half."
    => |t, n, _, _, []| lanewise(t, n, TypeAction::Split)?;
    "scalarize-lanewise" "ScalarizeVecRes_BinOp" [] "{1} has a single lane, so {0} is done on a plain {2}."
    => |t, n, _, _, []| lanewise(t, n, TypeAction::Scalarize)?;
    "widen-lanewise" "WidenVecRes_Binary" [] "{0} is done on {2}, whose lanes beyond those of {1} are never used."
    => |t, n, _, _, []| lanewise(t, n, TypeAction::Widen)?;
    "unroll-for-result" "UnrollVectorOp" []
    "No register holds the {1} that {0} gives, and its operands are treated otherwise, so each lane is computed by itself. \
     LLVM may know a shorter way."
    => |t, n, _, _, []| {
        let scalars = unrolled(t, n.result(0))?;
        let lanes = |result: u32| scalars.iter().map(|&lane| if result == 0 { lane } else { lane.result(result) }).collect();
        for other in t.results(n.node).filter(|&other| other != n) {
            let lanes: Vec<Value> = lanes(other.result);
            let built = t.cx.node(Op::BuildVector, t.cx.vt(other), &lanes);
            t.replace(other, built);
        }
        t.regroup(lanes(n.result))
    };
}

impl Types<'_> {
    pub(super) fn part_count(&self) -> usize {
        if self.to.lanes() < self.from.lanes() { 2 } else { 1 }
    }

    /// The stand-ins for a vector that starts with these lanes.
    pub(super) fn regroup(&mut self, mut lanes: Vec<Value>) -> Results {
        if !self.to.is_vector() {
            return smallvec::smallvec![build!(self.cx, self.to, ({narrowing(self.to)} {lanes[0]}))];
        }
        let size = self.to.lanes() as usize;
        let element = self.to.element();
        if self.width(lanes[0]) < element.bits() {
            lanes.iter_mut().for_each(|lane| *lane = self.cx.node(Op::AnyExtend, element, &[*lane]));
        }
        let lane_type = self.vt(lanes[0]);
        lanes.resize_with(size * self.part_count(), || self.cx.undef(lane_type));
        lanes.chunks(size).map(|part| self.cx.node(Op::BuildVector, self.to, part)).collect()
    }
}

/// An integer lane may be given in a wider type than the vector's.
fn narrowing(element: Vt) -> Op {
    if element.is_integer() { Op::Truncate } else { Op::Bitcast }
}

fn bitcast(t: &mut Types, x: Value) -> Results {
    let (from, to) = (t.from, t.to);
    let parts: Results = match (t.part_count(), t.action(x)) {
        (2, TypeAction::Split) => t.halves(x).into_iter().collect(),
        (2, TypeAction::Expand) => t.in_memory_order(t.halves(x)).into_iter().collect(),
        (2, _) => {
            let bits = t.as_integer(x);
            let halves = split(t, bits);
            t.in_memory_order(halves).into_iter().collect()
        }
        (_, TypeAction::Scalarize) if !to.is_vector() => smallvec::smallvec![t.get(x)],
        _ if !to.is_vector() => smallvec::smallvec![x],
        _ => {
            let padding = if t.target.big_endian { to.bits() - from.bits() } else { 0 };
            smallvec::smallvec![build!(t, Vt::Int(to.bits()), (Shl (AnyExtend {t.as_integer(x)}) padding))]
        }
    };
    parts.into_iter().map(|part| t.bitcast(to, part)).collect()
}

/// An operation that treats each lane by itself is the same operation on the stand-ins.
fn lanewise(t: &mut Types, n: Value, action: TypeAction) -> Option<Results> {
    let node = t[n].clone();
    let is_lanewise = node.op.family() == Family::Arithmetic
        || matches!(node.op, Op::Freeze | Op::AssertSext | Op::AssertZext | Op::AssertNoFpClass);
    // An overflow flag's type may be treated otherwise than the value's, or widened to another length.
    let results_differ =
        node.types.len() > 1 && (n.result != 0 || action == TypeAction::Widen || t.action(n.result(1)) != action);
    if !is_lanewise || t.action(n) != action || results_differ {
        return None;
    }
    let to = t.to;
    let reshaped = |vt: Vt| if vt.is_vector() { to.with_element(vt.element()) } else { vt };
    let types: Vec<Vt> = node.types.iter().map(|&vt| reshaped(vt)).collect();
    let mut parts = Results::new();
    for part in 0..t.part_count() {
        let mut operands = Vec::new();
        for &x in &node.operands {
            operands.push(match t.named_type(x) {
                Some(narrow) => t.value_type(reshaped(narrow)),
                None if !t.vt(x).is_vector() => x,
                None if action == TypeAction::Split && t.action(x) != action => {
                    build!(t, reshaped(t.vt(x)), (ExtractSubvector x {part as u32 * to.lanes()}))
                }
                None if t.action(x) != action
                    || (action == TypeAction::Widen && t.vt(t.get(x)).lanes() != to.lanes()) =>
                {
                    return None;
                }
                None if action == TypeAction::Split => t.halves(x)[part],
                None => t.get(x),
            });
        }
        parts.push(match node.op {
            _ if to.is_vector() => t.multi_with(node.op, &types, &operands, node.flags),
            // A vector's true is all ones, and a scalar's is 1.
            Op::SetCc => build!(t, to, (SignExtend {t.node_with(Op::SetCc, Vt::I1, &operands, node.flags)})),
            Op::VSelect => build!(t, to, (Select (Truncate:{Vt::I1} {operands[0]}) {operands[1]} {operands[2]})),
            op => t.multi_with(op, &types, &operands, node.flags),
        });
    }
    for result in t.results(n.node).skip(1) {
        t.set_stand_ins(result, parts.iter().map(|part| part.result(result.result)).collect());
    }
    Some(parts)
}
