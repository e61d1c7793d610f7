//! What x86's instructions and nodes compute. `instructions` finds their operands and puts their results away.

use smallvec::smallvec;

use super::condition::{CARRY, Cc, OVERFLOW, PARITY, SIGN, ZERO};
use crate::bits::Bits;
use crate::dag::{Cond, Op, Vt};
use crate::machine::Outputs;

/// One execution of an instruction.
pub struct Work<'a> {
    /// The named operands, and then the fixed registers that it reads.
    pub v: &'a [Bits],
    /// The generic operation that its table row names.
    pub op: Op,
    /// The types of its first operand and of its result.
    pub from: Vt,
    pub to: Vt,
}

/// Gives the named or stored result, if there is one, and then the fixed registers that are written.
pub type Compute = fn(&Work) -> Option<Outputs>;

fn flags(result: Bits, carry: bool, overflow: bool) -> Bits {
    let is_even = result.resize(8).count_ones().is_multiple_of(2);
    let set = [
        (carry, CARRY),
        (is_even, PARITY),
        (result.is_zero(), ZERO),
        (result.is_negative(), SIGN),
        (overflow, OVERFLOW),
    ];
    Bits::new(32, set.iter().filter(|flag| flag.0).map(|flag| flag.1).sum())
}

fn with_flags(op: Op, a: Bits, b: Bits, carry: bool) -> Option<Outputs> {
    let (width, b) = (a.width(), b.resize_signed(a.width()));
    let exactly = |extend: fn(Bits, u32) -> Bits| {
        let exact = op.evaluate_ints(extend(a, 2 * width), extend(b, 2 * width))?;
        Some(if carry { op.evaluate_ints(exact, Bits::new(2 * width, 1))? } else { exact })
    };
    let (unsigned, signed) = (exactly(Bits::resize)?, exactly(Bits::resize_signed)?);
    let result = unsigned.resize(width);
    Some(smallvec![result, flags(result, !unsigned.fits_unsigned(width), !signed.fits_signed(width))])
}

/// A third operand is the flags, whose carry comes in.
pub fn arithmetic(w: &Work) -> Option<Outputs> {
    with_flags(w.op, w.v[0], w.v[1], w.v.get(2).is_some_and(|flags| flags.low_u64() & CARRY != 0))
}

pub fn flags_only(w: &Work) -> Option<Outputs> {
    Some(smallvec![arithmetic(w)?[1]])
}

pub fn step(w: &Work) -> Option<Outputs> {
    with_flags(w.op, w.v[0], Bits::new(8, 1), false)
}

pub fn negate(w: &Work) -> Option<Outputs> {
    with_flags(Op::Sub, Bits::zero(w.v[0].width()), w.v[0], false)
}

pub fn complement(w: &Work) -> Option<Outputs> {
    Some(smallvec![!w.v[0]])
}

/// The generic operation on one value: a move, an extension or a byte swap.
pub fn unary(w: &Work) -> Option<Outputs> {
    Some(smallvec![w.op.evaluate(Vt::Int(w.to.bits()), Vt::Int(w.v[0].width()), &w.v[..1])?])
}

pub fn fill(w: &Work) -> Option<Outputs> {
    Some(smallvec![Bits::from_i64(w.to.bits(), if w.op == Op::Or { -1 } else { 0 })])
}

/// The hardware reads five bits of the amount, or six in a 64-bit shift.
pub fn shift(w: &Work) -> Option<Outputs> {
    let (&amount, values) = w.v.split_last()?;
    let (width, vt) = (values[0].width(), Vt::Int(values[0].width()));
    let amount = Bits::new(width, amount.low_u64() % u64::from(width.max(32)));
    Some(smallvec![match *values {
        [own, other] if w.op == Op::Fshr => w.op.evaluate(vt, vt, &[other, own, amount])?,
        [own, other] => w.op.evaluate(vt, vt, &[own, other, amount])?,
        _ => w.op.evaluate_ints(values[0], amount)?,
    }])
}

/// The low half of a product, and flags that tell whether it is the whole.
pub fn multiply(w: &Work) -> Option<Outputs> {
    let (a, b) = (w.v[0], w.v[1].resize_signed(w.v[0].width()));
    let overflows = w.op.overflows(a, b)?;
    Some(smallvec![a * b, flags(a * b, overflows, overflows)])
}

/// Both halves, and the flags. A product of bytes has its flags second, and is whole in the third.
pub fn multiply_wide(w: &Work) -> Option<Outputs> {
    let [low, flags] = multiply(w)?[..] else { return None };
    let high = if w.op == Op::UMulO { Op::MulHu } else { Op::MulHs }.evaluate_ints(w.v[0], w.v[1])?;
    Some(if low.width() == 8 { smallvec![low, flags, high.concat(low)] } else { smallvec![low, high, flags] })
}

pub fn divide(w: &Work) -> Option<Outputs> {
    let dividend = w.v.get(2).map_or(w.v[1], |high| high.concat(w.v[1]));
    let (width, signed) = (w.v[0].width(), w.op == Op::SDiv);
    let divisor = if signed { w.v[0].resize_signed(2 * width) } else { w.v[0].resize(2 * width) };
    let quotient = w.op.evaluate_ints(dividend, divisor)?;
    Some(smallvec![quotient.resize(width), (dividend - quotient * divisor).resize(width)])
}

pub fn spread_sign(w: &Work) -> Option<Outputs> {
    Some(smallvec![w.v[0], w.v[0].ashr(w.v[0].width() - 1)])
}

fn numbered_bit(w: &Work) -> Bits {
    Bits::single(w.v[0].width(), w.v[1].low_u64() as u32 % w.v[0].width())
}

pub fn test_bit(w: &Work) -> Option<Outputs> {
    Some(smallvec![Bits::new(32, if w.v[0].intersects(numbered_bit(w)) { CARRY } else { 0 })])
}

pub fn change_bit(w: &Work) -> Option<Outputs> {
    Some(smallvec![w.op.evaluate_ints(w.v[0], if w.op == Op::And { !numbered_bit(w) } else { numbered_bit(w) })?])
}

pub fn scan_bits(w: &Work) -> Option<Outputs> {
    let [otherwise, x] = *w.v else { return None };
    let index = if w.op == Op::Cttz { x.trailing_zeros() } else { x.active_bits().wrapping_sub(1) };
    Some(smallvec![if x.is_zero() { otherwise } else { Bits::new(x.width(), index.into()) }, flags(x, false, false)])
}

fn holds(w: &Work) -> bool {
    Cc::from_code(w.v[w.v.len() - 2]).holds(w.v[w.v.len() - 1])
}

pub fn choose(w: &Work) -> Option<Outputs> {
    Some(smallvec![w.v[usize::from(holds(w))]])
}

/// The condition as a bit, extended by the row's operation.
pub fn set_if(w: &Work) -> Option<Outputs> {
    Some(smallvec![w.op.evaluate(w.to, Vt::I1, &[Bits::new(1, holds(w).into())])?])
}

pub fn branch(w: &Work) -> Option<Outputs> {
    holds(w).then(|| smallvec![w.v[0]])
}

/// Takes the new value and then the one in memory. Gives what is stored, and then the old value.
pub fn exchange(w: &Work) -> Option<Outputs> {
    Some(smallvec![w.op.evaluate_ints(w.v[0], w.v[1]).unwrap_or(w.v[0]), w.v[1]])
}

pub fn compare_and_exchange(w: &Work) -> Option<Outputs> {
    let (found, new, expected) = (w.v[0], w.v[1], w.v[w.v.len() - 1]);
    Some(smallvec![if found == expected { new } else { found }, found, with_flags(Op::Sub, expected, found, false)?[1]])
}

pub fn compare_floats(w: &Work) -> Option<Outputs> {
    let set = w
        .from
        .compare_floats(w.v[0], w.v[1])?
        .map_or(ZERO | PARITY | CARRY, |order| [CARRY, ZERO, 0][(order as i8 + 1) as usize]);
    Some(smallvec![Bits::new(32, set)])
}

/// The conditions of `cmpps`, by its immediate.
pub const FLOAT_TESTS: [Cond; 8] =
    [Cond::Oeq, Cond::Olt, Cond::Ole, Cond::Unordered, Cond::Une, Cond::Uge, Cond::Ugt, Cond::Ordered];

impl Work<'_> {
    fn lane(&self, operand: usize, index: u32) -> Bits {
        self.v[operand].extract(index * self.from.element_bits(), self.from.element_bits())
    }

    /// The result, from a function that gives each of its lanes.
    fn lanes(&self, lane: &dyn Fn(u32) -> Option<Bits>) -> Option<Outputs> {
        let (width, whole) = (self.to.element_bits(), self.to.bits());
        let add = |all: Bits, index: u32| Some(all | lane(index)?.resize(width).resize(whole) << (index * width));
        Some(smallvec![(0..self.to.lanes()).try_fold(Bits::zero(whole), add)?])
    }

    /// A field of the immediate, which is the last operand.
    fn field(&self, from: u32, width: u32) -> u32 {
        self.v[self.v.len() - 1].resize(8).extract(from, width).amount()
    }
}

/// The generic operation in each lane. Lanes that the operand lacks, and conversions that do not fit, are as in SSE.
pub fn lanewise(w: &Work) -> Option<Outputs> {
    let (from, to) = (w.from.element(), w.to.element());
    w.lanes(&|index| {
        let operands: smallvec::SmallVec<[Bits; 2]> =
            (0..w.v.len()).map(|operand| w.lane(operand, index.min(w.from.lanes() - 1))).collect();
        match w.op {
            _ if index >= w.from.lanes() => Some(Bits::zero(1)),
            Op::FSqrt => from.encode_float(from.decode_float(operands[0])?.sqrt()),
            Op::FpToSInt => w.op.evaluate(to, from, &operands).or(Some(Bits::signed_min(to.bits()))),
            op => op.evaluate(to, from, &operands),
        }
    })
}

pub fn bitwise(w: &Work) -> Option<Outputs> {
    Some(smallvec![w.op.evaluate_ints(w.v[0], w.v[1])?])
}

pub fn and_not(w: &Work) -> Option<Outputs> {
    Some(smallvec![!w.v[0] & w.v[1]])
}

/// The second operand wins a tie, and wins if either is NaN.
pub fn extreme_float(w: &Work) -> Option<Outputs> {
    let test = if w.op == Op::FMinNum { Cond::Olt } else { Cond::Ogt };
    w.lanes(&|index| {
        let [a, b] = [0, 1].map(|operand| w.lane(operand, index));
        Some(if test.holds(w.from.element().compare_floats(a, b)?) { a } else { b })
    })
}

/// All ones in each lane where the comparison holds.
pub fn compare_lanes(w: &Work) -> Option<Outputs> {
    w.lanes(&|index| {
        let [a, b] = [0, 1].map(|operand| w.lane(operand, index));
        let holds = match w.op {
            _ if w.from.is_float() => FLOAT_TESTS[w.field(0, 3) as usize].holds(w.from.element().compare_floats(a, b)?),
            Op::SMax => b.slt(a),
            _ => a == b,
        };
        Some(Bits::from_i64(64, -i64::from(holds)))
    })
}

/// One amount serves all lanes, and is not reduced modulo their width.
pub fn shift_lanes(w: &Work) -> Option<Outputs> {
    w.lanes(&|index| w.op.evaluate_ints(w.lane(0, index), Bits::new(64, w.v[1].low_u64().min(64))))
}

pub fn shift_bytes(w: &Work) -> Option<Outputs> {
    Some(smallvec![w.op.evaluate_ints(w.v[0], Bits::new(128, 8 * w.v[1].low_u64()))?])
}

pub fn multiply_even_lanes(w: &Work) -> Option<Outputs> {
    w.lanes(&|index| Some(w.lane(0, index).resize(32).resize(64) * w.lane(1, index).resize(32).resize(64)))
}

/// Interleaves the low halves of two vectors, or with `Srl`, their high halves.
pub fn interleave(w: &Work) -> Option<Outputs> {
    let first = if w.op == Op::Srl { w.from.lanes() / 2 } else { 0 };
    w.lanes(&|index| Some(w.lane(index as usize % 2, first + index / 2)))
}

/// Narrows signed lanes, saturating to the signed range, or with `UMin`, to the unsigned one.
pub fn pack(w: &Work) -> Option<Outputs> {
    let (bits, count) = (w.to.element_bits(), w.from.lanes());
    let lowest = if w.op == Op::UMin { 0 } else { -1 << (bits - 1) };
    w.lanes(&|index| {
        Some(Bits::from_i64(
            bits,
            w.lane((index / count) as usize, index % count).low_i64().clamp(lowest, lowest + (1 << bits) - 1),
        ))
    })
}

/// Each field of the immediate picks a lane. With two vectors, the low half comes from the first. Of eight lanes, only
/// the low four are shuffled, or with `Srl`, the high four.
pub fn shuffle(w: &Work) -> Option<Outputs> {
    let count = w.from.lanes().min(4);
    let (first, bits) = (if w.op == Op::Srl { 4 } else { 0 }, count.ilog2());
    w.lanes(&|index| {
        let source = usize::from(w.v.len() == 3 && index >= count / 2);
        let place = index.checked_sub(first).filter(|&place| place < count);
        Some(w.lane(source, place.map_or(index, |place| first + w.field(place * bits, bits))))
    })
}

pub fn replace_low_lane(w: &Work) -> Option<Outputs> {
    w.lanes(&|index| Some(w.lane(usize::from(index == 0), index)))
}

pub fn extract_lane(w: &Work) -> Option<Outputs> {
    Some(smallvec![w.lane(0, w.field(0, 3))])
}

pub fn insert_lane(w: &Work) -> Option<Outputs> {
    w.lanes(&|index| Some(if index == w.field(0, 3) { w.v[1] } else { w.lane(0, index) }))
}

pub fn sign_mask(w: &Work) -> Option<Outputs> {
    Some(smallvec![Bits::new(
        32,
        (0..w.from.lanes()).map(|index| u64::from(w.lane(0, index).is_negative()) << index).sum()
    )])
}
