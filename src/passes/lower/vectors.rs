//! Lanes and shuffles. A DAG's shuffle keeps its length, so one that changes it is put together from other nodes.

use super::builder::{Builder, Lowered};
use super::{Result, steps};
use crate::build;
use crate::dag::{Op, Value, Vt};
use crate::ir::Instruction;

impl Builder<'_> {
    pub fn lane(&mut self, instruction: &Instruction) -> Result<Lowered> {
        let mut operands =
            instruction.operands.iter().map(|&operand| self.value(operand)).collect::<Result<Vec<_>>>()?;
        let last = operands.len() - 1;
        operands[last] = self.cx.resize(Op::ZeroExtend, self.cx.pointer_type(), operands[last]);
        let op = if last == 1 { Op::ExtractVectorElt } else { Op::InsertVectorElt };
        let node = self.cx.node(op, self.vt(instruction.ty)?, &operands);
        Ok(self.computed(node, op, &steps::LANE))
    }

    pub fn shuffle(&mut self, instruction: &Instruction, mask: &[Option<u32>]) -> Result<Lowered> {
        let (sources, vt) = (self.operands::<2>(instruction)?, self.vt(instruction.ty)?);
        let lanes = self.cx.vt(sources[0]).lanes();
        let node = match vt.lanes().cmp(&lanes) {
            std::cmp::Ordering::Equal => {
                let node = self.masked(sources, mask, |lane| lane);
                return Ok(self.computed(node, Op::VectorShuffle, &steps::LANE));
            }
            std::cmp::Ordering::Greater => self.lengthen(sources, mask, vt),
            std::cmp::Ordering::Less => self.shorten(sources, mask, vt),
        };
        Ok((Some(node), &steps::RESIZING_SHUFFLE))
    }

    /// A shuffle of two vectors, with the mask's lanes renumbered, and undefined past its end.
    fn masked(&mut self, [first, second]: [Value; 2], mask: &[Option<u32>], renumber: impl Fn(u32) -> u32) -> Value {
        let mut lanes: Vec<i32> = mask.iter().map(|lane| lane.map_or(-1, |lane| renumber(lane) as i32)).collect();
        lanes.resize(self.cx.vt(first).lanes() as usize, -1);
        self.cx.shuffle(first, second, &lanes)
    }

    fn lengthen(&mut self, sources: [Value; 2], mask: &[Option<u32>], vt: Vt) -> Value {
        let part = self.cx.vt(sources[0]);
        let lanes = part.lanes();
        // Which source a run of the mask copies whole, if it copies any.
        let copied = |run: &[Option<u32>]| {
            let source = run.iter().flatten().next().map(|lane| lane / lanes);
            (0..)
                .zip(run)
                .all(|(at, lane)| lane.is_none() || *lane == source.map(|source| source * lanes + at))
                .then_some(source)
        };
        let runs: Option<Vec<_>> = mask.chunks(lanes as usize).map(copied).collect();
        if let Some(runs) = runs.filter(|_| vt.lanes().is_multiple_of(lanes)) {
            let parts: Vec<Value> = runs
                .iter()
                .map(|run| run.map_or_else(|| self.cx.undef(part), |source| sources[source as usize]))
                .collect();
            return self.cx.node(Op::ConcatVectors, vt, &parts);
        }
        let padded = vt.vector_of(vt.lanes().next_multiple_of(lanes));
        let mut parts = vec![self.cx.undef(part); (padded.lanes() / lanes) as usize];
        let sources = sources.map(|source| {
            parts[0] = source;
            self.cx.node(Op::ConcatVectors, padded, &parts)
        });
        let shuffled =
            self.masked(sources, mask, |lane| if lane < lanes { lane } else { lane - lanes + padded.lanes() });
        if padded == vt { shuffled } else { build!(self.cx, vt, (ExtractSubvector shuffled 0)) }
    }

    fn shorten(&mut self, sources: [Value; 2], mask: &[Option<u32>], vt: Vt) -> Value {
        let (lanes, length) = (self.cx.vt(sources[0]).lanes(), vt.lanes());
        let (mut starts, mut fits) = ([None; 2], true);
        for &lane in mask.iter().flatten() {
            let start = lane % lanes / length * length;
            fits &= start + length <= lanes
                && starts[(lane / lanes) as usize].replace(start).is_none_or(|old| old == start);
        }
        if fits {
            let parts = [0, 1].map(|side| match starts[side] {
                Some(start) => build!(self.cx, vt, (ExtractSubvector {sources[side]} start)),
                None => self.cx.undef(vt),
            });
            return self.masked(parts, mask, |lane| lane / lanes * length + lane % lanes % length);
        }
        let element = |lane: &Option<u32>| match *lane {
            Some(lane) => {
                build!(self.cx, vt.element(), (ExtractVectorElt {sources[(lane / lanes) as usize]} {lane % lanes}))
            }
            None => self.cx.undef(vt.element()),
        };
        let elements: Vec<Value> = mask.iter().map(element).collect();
        self.cx.node(Op::BuildVector, vt, &elements)
    }
}
