//! The IR operations without effects, which instructions and constant expressions share.

use smallvec::smallvec;

use super::compute::Data;
use super::{Datum, Machine, Result, fault};
use crate::bits::Bits;
use crate::dag::{Op, Vt};
use crate::ir::{self, Flags, GepStep, Instruction, Type};
use crate::passes::lower::opcodes;

impl Machine<'_> {
    /// `first` is the first operand's type, where that is an aggregate.
    pub(super) fn evaluate(&mut self, instruction: &Instruction, operands: &[Data], first: Type) -> Result<Data> {
        let types = self.program.value_types();
        let range = |path| types.member_range(first, path).or_else(fault);
        let op = match &instruction.op {
            ir::Op::Freeze => return Ok(operands[0].clone()),
            ir::Op::Select if !operands[0][0].vt.is_vector() => {
                return Ok(operands[if operands[0][0].bits().is_one() { 1 } else { 2 }].clone());
            }
            ir::Op::ExtractValue(path) => return Ok(operands[0][range(path)?].into()),
            ir::Op::InsertValue(path) => {
                let mut members = operands[0].clone();
                members[range(path)?].clone_from_slice(&operands[1]);
                return Ok(members);
            }
            ir::Op::Binary(op) => opcodes::binary(*op),
            ir::Op::FNeg => Op::FNeg,
            ir::Op::Select => Op::VSelect,
            ir::Op::ICmp(_) | ir::Op::FCmp(_) => Op::SetCc,
            ir::Op::ExtractElement => Op::ExtractVectorElt,
            ir::Op::InsertElement => Op::InsertVectorElt,
            ir::Op::Cast(_) | ir::Op::ShuffleVector(_) | ir::Op::GetElementPtr { .. } => Op::Bitcast,
            other => return fault(format!("the interpreter does not run `{}`", other.name())),
        };
        let vt = types.vt(instruction.ty).or_else(fault)?;
        let condition = opcodes::condition(&instruction.op).map(|condition| Datum::scalar(Vt::I8, condition.code()));
        let inputs: Vec<&Datum> = operands.iter().map(|data| &data[0]).chain(&condition).collect();
        let op = match &instruction.op {
            ir::Op::Cast(cast) => opcodes::cast(*cast, inputs[0].vt, vt),
            ir::Op::ShuffleVector(mask) => {
                return Ok(smallvec![self.shuffle(vt, [inputs[0], inputs[1]], mask.iter().copied())]);
            }
            ir::Op::GetElementPtr { .. } => return Ok(smallvec![self.element_pointer(instruction, vt, &inputs)]),
            _ => op,
        };
        let result = self.compute(op, &[vt], &inputs)?;
        let lane_of = |lane: usize, input: usize| inputs.get(input).and_then(|datum| datum.lanes.get(lane)).copied();
        let is_poison = |(lane, &result)| {
            lane_of(lane, 0).is_some_and(|a| {
                breaks_promise(op, instruction.flags, inputs[0].vt, a, lane_of(lane, 1).unwrap_or(a), result)
            })
        };
        if self.first_poison.is_none() && result[0].lanes.iter().enumerate().any(is_poison) {
            self.first_poison = Some(instruction.line);
        }
        Ok(result)
    }

    fn element_pointer(&self, gep: &Instruction, vt: Vt, inputs: &[&Datum]) -> Datum {
        let lanes = (0..vt.lanes() as usize).map(|lane| {
            let of_lane = |datum: &Datum| datum.lanes.get(lane).copied().unwrap_or(datum.bits());
            let steps = self.program.layout.gep_steps(&self.program.module, gep).zip(&inputs[1..]);
            let offsets = steps.map(|(step, index)| match step {
                GepStep::Field(offset) => offset,
                GepStep::Element { stride, .. } => stride.wrapping_mul(of_lane(index).low_i64() as u64),
            });
            Bits::new(64, offsets.fold(of_lane(inputs[0]).low_u64(), u64::wrapping_add))
        });
        Datum::of_lanes(vt, lanes)
    }
}

/// Whether an operation on `a` and `b` gives poison.
fn breaks_promise(op: Op, flags: Flags, from: Vt, a: Bits, b: Bits, result: Bits) -> bool {
    let wraps = |unsigned: Op, signed: Op| [unsigned, signed].map(|check| check.overflows(a, b) == Some(true));
    let [unsigned, signed] = match op {
        Op::Add => wraps(Op::UAddO, Op::SAddO),
        Op::Sub => wraps(Op::USubO, Op::SSubO),
        Op::Mul => wraps(Op::UMulO, Op::SMulO),
        Op::Shl | Op::Srl | Op::Sra if b.amount() >= a.width() => return true,
        Op::Shl => [result >> b.amount() != a, result.ashr(b.amount()) != a],
        Op::Truncate => [result.resize(a.width()) != a, result.resize_signed(a.width()) != a],
        Op::Srl | Op::Sra => return flags.contains(Flags::EXACT) && result << b.amount() != a,
        Op::SDiv | Op::SRem if a.is_signed_min() && b.is_ones() => return true,
        Op::UDiv | Op::SDiv => return flags.contains(Flags::EXACT) && result * b != a,
        Op::Or => return flags.contains(Flags::DISJOINT) && a.intersects(b),
        Op::ZeroExtend | Op::UIntToFp => return flags.contains(Flags::NNEG) && a.is_negative(),
        Op::SetCc if flags.contains(Flags::NNAN) => {
            return [a, b].into_iter().any(|x| from.element().decode_float(x).is_some_and(f64::is_nan));
        }
        Op::SetCc => return flags.contains(Flags::SAMESIGN) && a.is_negative() != b.is_negative(),
        Op::FpToSInt | Op::FpToUInt => return op.evaluate(Vt::Int(result.width()), from.element(), &[a]).is_none(),
        _ => return false,
    };
    (unsigned && flags.contains(Flags::NUW)) || (signed && flags.contains(Flags::NSW))
}
