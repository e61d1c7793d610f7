//! What the generic opcodes without effects compute, on scalars and vectors. Both interpreters use it.

use smallvec::{SmallVec, smallvec};

use super::{Datum, Machine, Result, fault};
use crate::bits::Bits;
use crate::dag::{Cond, Op, Vt};

/// A node's results, or the members of an IR value.
pub type Data = SmallVec<[Datum; 1]>;

impl Machine<'_> {
    pub(super) fn compute(&mut self, op: Op, types: &[Vt], operands: &[&Datum]) -> Result<Data> {
        if op == Op::MergeValues {
            return Ok(operands.iter().map(|&datum| datum.clone()).collect());
        } else if let Some(datum) = self.rearrange(op, types[0], operands) {
            return Ok(smallvec![datum]);
        } else if let Some(step) = reduction(op) {
            let mut lanes = operands.iter().flat_map(|operand| operand.lanes.iter().copied());
            let (element, first) = (operands[0].vt.element(), lanes.next());
            let total = first.and_then(|first| lanes.try_fold(first, |a, b| step.evaluate(element, element, &[a, b])));
            return total.map_or_else(|| unknown(op, element), |total| Ok(smallvec![Datum::scalar(types[0], total)]));
        }
        let mut results: Data = types.iter().map(|&vt| Datum::empty(vt)).collect();
        let named = operands.iter().find(|operand| operand.lanes.is_empty()).map(|operand| operand.vt.element());
        for lane in 0..types[0].lanes() as usize {
            let of_lane = |operand: &&Datum| operand.lanes.get(lane).or(operand.lanes.first()).copied();
            let values: SmallVec<[Bits; 5]> = operands.iter().filter_map(of_lane).collect();
            let from = operands[0].vt.element();
            if let Some(pair) = pair(op, from, &values) {
                // A flag is all ones in a vector lane.
                let second = if types[0].is_vector() { pair[1].resize_signed(256) } else { pair[1] };
                results
                    .iter_mut()
                    .zip([pair[0], second])
                    .for_each(|(result, bits)| result.lanes.push(bits.resize(result.vt.element_bits())));
            } else {
                let bits = self.scalar(op, types[0], from, named, &values)?;
                results[0].lanes.push(bits.resize(types[0].element_bits()));
            }
        }
        Ok(results)
    }

    /// Widens with undefined bits.
    pub(super) fn any_extend(&mut self, bits: Bits, width: u32) -> Bits {
        bits.resize(width) | Datum::garbage(Vt::Int(width), &mut self.random).bits() << bits.width()
    }

    fn scalar(&mut self, op: Op, vt: Vt, from: Vt, named: Option<Vt>, v: &[Bits]) -> Result<Bits> {
        let (to, width) = (vt.element(), vt.element_bits());
        let truth = |holds: bool| Bits::from_i64(width, i64::from(holds) * if vt.is_vector() { -1 } else { 1 });
        let holds = |condition: Bits| match Cond::from_code(condition) {
            condition if from.is_integer() => Some(condition.compare(v[0], v[1])),
            condition => Some(condition.holds(from.compare_floats(v[0], v[1])?)),
        };
        let narrow = named.map_or(width, Vt::bits);
        let result = match op {
            Op::Freeze
            | Op::AssertSext
            | Op::AssertZext
            | Op::AssertAlign
            | Op::AssertNoFpClass
            | Op::FCanonicalize => Some(v[0]),
            Op::AnyExtend | Op::AnyExtendVectorInReg => Some(self.any_extend(v[0], width)),
            Op::ZeroExtendVectorInReg => Some(v[0]),
            Op::SignExtendVectorInReg => Some(v[0].resize_signed(width)),
            Op::SignExtendInReg => Some(v[0].sign_extend_from(narrow)),
            Op::SetCc => holds(v[2]).map(truth),
            Op::SetCcCarry => {
                let below = |borrow: bool| Bits::new(1, borrow.into());
                Some(truth(Cond::from_code(v[3]).compare(v[0].concat(below(false)), v[1].concat(below(v[2].bit(0))))))
            }
            Op::SelectCc => holds(v[4]).map(|holds| if holds { v[2] } else { v[3] }),
            Op::Select | Op::VSelect => Some(if v[0].bit(0) { v[1] } else { v[2] }),
            Op::BuildPair => Some(v[1].concat(v[0])),
            Op::ExtractElement => Some(v[0] >> (v[1].amount() * width)),
            Op::FpRound => op.evaluate(to, from, &v[..1]),
            Op::UDiv | Op::SDiv | Op::URem | Op::SRem | Op::UDivRem | Op::SDivRem if v[1].is_zero() => {
                return fault("division by zero");
            }
            Op::CtlzZeroUndef | Op::CttzZeroUndef if v[0].is_zero() => {
                Some(Datum::garbage(to, &mut self.random).bits())
            }
            Op::Shl | Op::Srl | Op::Sra if v[1].amount() >= width => Some(Datum::garbage(to, &mut self.random).bits()),
            Op::FpToSInt | Op::FpToUInt | Op::SDiv | Op::SRem
                if from.is_integer() || from.decode_float(v[0]).is_some() =>
            {
                op.evaluate(to, from, v).or_else(|| Some(Datum::garbage(to, &mut self.random).bits()))
            }
            Op::FpToSIntSat | Op::FpToUIntSat => {
                from.decode_float(v[0]).map(|number| saturate(op == Op::FpToSIntSat, narrow, number))
            }
            Op::IsFpClass => float_class(from, v[0]).map(|class| truth(v[1].bit(class))),
            _ => op.evaluate(to, from, v).or_else(|| mathematics(op, to, from, v)),
        };
        result.map_or_else(|| unknown(op, from), Ok)
    }

    /// The opcodes that move lanes or bits about.
    fn rearrange(&mut self, op: Op, vt: Vt, operands: &[&Datum]) -> Option<Datum> {
        let index = || operands[operands.len() - 1].bits().amount() as usize;
        let all = || operands.iter().flat_map(|operand| operand.lanes.iter().copied());
        let mut garbage = || Datum::garbage(vt, &mut self.random);
        let overwrite = |mut vector: Datum, first: usize, part: &Datum| {
            vector
                .lanes
                .iter_mut()
                .skip(first)
                .zip(&part.lanes)
                .for_each(|(lane, new)| *lane = new.resize(lane.width()));
            vector
        };
        Some(match op {
            Op::Bitcast => operands[0].reinterpret(vt, self.memory.big_endian),
            Op::BuildVector | Op::ConcatVectors => Datum::of_lanes(vt, all()),
            Op::ScalarToVector => overwrite(garbage(), 0, operands[0]),
            Op::InsertVectorElt | Op::InsertSubvector => overwrite(operands[0].clone(), index(), operands[1]),
            Op::ExtractSubvector => Datum::of_lanes(vt, all().skip(index()).take(vt.lanes() as usize)),
            Op::ExtractVectorElt => match operands[0].lanes.get(index()) {
                Some(&lane) => Datum::scalar(vt, self.any_extend(lane, vt.bits())),
                None => garbage(),
            },
            _ => return None,
        })
    }

    pub(super) fn shuffle(&mut self, vt: Vt, sources: [&Datum; 2], mask: impl Iterator<Item = Option<u32>>) -> Datum {
        let all: Vec<Bits> = sources.iter().flat_map(|source| source.lanes.iter().copied()).collect();
        let garbage = Datum::garbage(vt, &mut self.random).lanes;
        Datum::of_lanes(vt, mask.zip(garbage).map(|(lane, garbage)| lane.map_or(garbage, |lane| all[lane as usize])))
    }
}

fn unknown<T>(op: Op, vt: Vt) -> Result<T> {
    fault(format!("the interpreter does not know {} on {vt}", op.name()))
}

fn reduction(op: Op) -> Option<Op> {
    use Op::*;
    Some(match op {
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

/// The opcodes with two results.
fn pair(op: Op, from: Vt, v: &[Bits]) -> Option<[Bits; 2]> {
    let (flag, width) = (|set: bool| Bits::new(1, set.into()), from.bits());
    let both = |second: Op| Some([op.evaluate_ints(v[0], v[1])?, second.evaluate_ints(v[0], v[1])?]);
    let halves = |whole: Bits| Some([whole.resize(width), whole.extract(width, width)]);
    match op {
        Op::UAddO | Op::SAddO | Op::USubO | Op::SSubO | Op::UMulO | Op::SMulO => {
            Some([op.evaluate_ints(v[0], v[1])?, flag(op.overflows(v[0], v[1])?)])
        }
        Op::UMulLoHi => both(Op::MulHu),
        Op::SMulLoHi => both(Op::MulHs),
        Op::UDivRem => both(Op::URem),
        Op::SDivRem => both(Op::SRem),
        Op::UAddOCarry | Op::USubOCarry => {
            let step = if op == Op::UAddOCarry { Op::UAddO } else { Op::USubO };
            let (first, carry) = (step.evaluate_ints(v[0], v[1])?, v[2].resize(1).resize(width));
            Some([
                step.evaluate_ints(first, carry)?,
                flag(step.overflows(v[0], v[1])? || step.overflows(first, carry)?),
            ])
        }
        Op::ShlParts => halves(v[1].concat(v[0]) << v[2].amount()),
        Op::SrlParts => halves(v[1].concat(v[0]) >> v[2].amount()),
        Op::SraParts => halves(v[1].concat(v[0]).ashr(v[2].amount())),
        _ => None,
    }
}

fn saturate(signed: bool, width: u32, number: f64) -> Bits {
    let shift = 128 - width.min(128);
    if signed {
        Bits::from_u128(128, (number as i128).clamp(i128::MIN >> shift, i128::MAX >> shift) as u128).resize_signed(256)
    } else {
        Bits::from_u128(128, (number as u128).min(u128::MAX >> shift))
    }
}

/// The bit of `is_fpclass`'s mask that a number belongs to.
fn float_class(vt: Vt, bits: Bits) -> Option<u32> {
    use std::num::FpCategory::{Infinite, Nan, Normal, Subnormal, Zero};
    let number = vt.decode_float(bits)?;
    let size = match if vt == Vt::F32 { (number as f32).classify() } else { number.classify() } {
        Nan => return Some(bits.bit(if vt == Vt::F32 { 22 } else { 51 }).into()),
        Zero => 0,
        Subnormal => 1,
        Normal => 2,
        Infinite => 3,
    };
    Some(if bits.is_negative() { 5 - size } else { 6 + size })
}

/// What constant folding leaves alone, because it may depend on the host's library.
fn mathematics(op: Op, to: Vt, from: Vt, v: &[Bits]) -> Option<Bits> {
    let x = from.decode_float(*v.first()?)?;
    let y = || from.decode_float(*v.get(1)?);
    to.encode_float(match op {
        Op::LRound | Op::LlRound => return Some(Bits::from_i64(to.bits(), x.round() as i64)),
        Op::LRint | Op::LlRint => return Some(Bits::from_i64(to.bits(), x.round_ties_even() as i64)),
        Op::FMinimum | Op::FMaximum if x.is_nan() || y()?.is_nan() => f64::NAN,
        Op::FMinimum => std::cmp::min_by(x, y()?, f64::total_cmp),
        Op::FMaximum => std::cmp::max_by(x, y()?, f64::total_cmp),
        Op::FRoundEven | Op::FRint | Op::FNearbyInt => x.round_ties_even(),
        Op::FRound => x.round(),
        Op::FSqrt => x.sqrt(),
        Op::FSin => x.sin(),
        Op::FCos => x.cos(),
        Op::FTan => x.tan(),
        Op::FAsin => x.asin(),
        Op::FAcos => x.acos(),
        Op::FAtan => x.atan(),
        Op::FSinh => x.sinh(),
        Op::FCosh => x.cosh(),
        Op::FTanh => x.tanh(),
        Op::FExp => x.exp(),
        Op::FExp2 => x.exp2(),
        Op::FExp10 => 10f64.powf(x),
        Op::FLog => x.ln(),
        Op::FLog2 => x.log2(),
        Op::FLog10 => x.log10(),
        Op::FPow => x.powf(y()?),
        Op::FAtan2 => x.atan2(y()?),
        Op::FPowI => x.powi(v[1].low_i64() as i32),
        Op::FLdexp => x * 2f64.powi(v[1].low_i64() as i32),
        _ => return None,
    })
}
