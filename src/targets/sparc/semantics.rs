//! SPARC's condition codes, the register Y, and register pairs.

use smallvec::smallvec;

use super::super::common::semantics::{float_type, product};
use crate::bits::Bits;
use crate::dag::{Cond, Dag, NodeId, Op};
use crate::machine::{Hardware, Outputs};

/// The integer conditions, with the code that a branch has for each.
pub const INTEGER_CODES: [(Cond, i64); 10] = {
    use Cond::*;
    [(Eq, 1), (Le, 2), (Lt, 3), (Ule, 4), (Ult, 5), (Ne, 9), (Gt, 10), (Ge, 11), (Ugt, 12), (Uge, 13)]
};

/// The floating-point conditions, in the order of their codes, which start at `FIRST_FLOAT_CODE`.
pub const FLOAT_CONDITIONS: [Cond; 16] = {
    use Cond::*;
    [False, Une, One, Ult, Olt, Ugt, Ogt, Unordered, True, Oeq, Ueq, Oge, Uge, Ole, Ule, Ordered]
};
pub const FIRST_FLOAT_CODE: i64 = 16;

/// LLVM's numbers for the even and the odd register of a pair.
pub const HALVES: [i64; 2] = [1, 3];

/// The bits of `icc`, from the lowest: carry, overflow, zero and negative.
fn flags(hardware: &mut dyn Hardware) -> [bool; 4] {
    let icc = hardware.register("icc", 4);
    [0, 1, 2, 3].map(|bit| icc.bit(bit))
}

/// Adds or subtracts, and sets `icc`.
pub fn with_flags(hardware: &mut dyn Hardware, op: Op, uses_carry: bool, v: &[Bits]) -> Option<Outputs> {
    let carry = Bits::new(33, (uses_carry && flags(hardware)[0]).into());
    let exact = |extend: fn(Bits, u32) -> Bits| op.evaluate_ints(extend(v[0], 33), extend(v[1], 33) + carry);
    let (unsigned, signed) = (exact(Bits::resize)?, exact(Bits::resize_signed)?);
    let result = unsigned.resize(32);
    let set = [unsigned.bit(32), !signed.fits_signed(32), result.is_zero(), result.is_negative()];
    hardware.set_register("icc", Bits::new(4, set.iter().rev().fold(0, |bits, &bit| bits << 1 | u64::from(bit))));
    Some(smallvec![result])
}

/// `fcc0` is kept as the set of the codes that hold.
pub fn compare_floats(hardware: &mut dyn Hardware, v: &[Bits]) -> Option<Outputs> {
    let order = float_type(v[0]).compare_floats(v[0], v[1])?;
    let codes = FLOAT_CONDITIONS.iter().rev().fold(0, |bits, condition| bits << 1 | u64::from(condition.holds(order)));
    hardware.set_register("fcc0", Bits::new(16, codes));
    None
}

fn holds(hardware: &mut dyn Hardware, code: Bits) -> bool {
    if code.low_i64() >= FIRST_FLOAT_CODE {
        return hardware.register("fcc0", 16).bit(code.amount() % 16);
    }
    let [carry, overflow, zero, negative] = flags(hardware);
    let less = negative != overflow;
    [false, zero, zero || less, less, carry || zero, carry, negative, overflow][code.amount() as usize % 8]
        != code.bit(3)
}

pub fn branch(hardware: &mut dyn Hardware, _: &Dag, _: NodeId, v: &[Bits]) -> Option<Outputs> {
    holds(hardware, v[1]).then(|| hardware.jump(v[0].low_u64()))?.map(|()| Outputs::new())
}

pub fn choose(hardware: &mut dyn Hardware, _: &Dag, _: NodeId, v: &[Bits]) -> Option<Outputs> {
    Some(smallvec![if holds(hardware, v[2]) { v[0] } else { v[1] }])
}

/// The high half goes to Y.
pub fn multiply(hardware: &mut dyn Hardware, signed: bool, v: &[Bits]) -> Option<Outputs> {
    let [low, high] = [0, 32].map(|from| product(signed, v).extract(from, 32));
    hardware.set_register("y", high);
    Some(smallvec![low, high])
}

/// Y holds the high half of the dividend.
pub fn divide(hardware: &mut dyn Hardware, op: Op, v: &[Bits]) -> Option<Outputs> {
    let divisor = if op == Op::SDiv { v[1].resize_signed(64) } else { v[1].resize(64) };
    Some(smallvec![op.evaluate_ints(hardware.register("y", 32).concat(v[0]), divisor)?])
}

/// Where a register lies among the bits of the pair that is a node's first operand. The even one is lane 0 of a
/// vector, and the high word of a double.
fn position(dag: &Dag, node: NodeId, half: Bits) -> u32 {
    32 * u32::from((half.low_i64() == HALVES[1]) == dag.vt(dag.operand(node, 0)).is_vector())
}

pub fn read_half(_: &mut dyn Hardware, dag: &Dag, node: NodeId, v: &[Bits]) -> Option<Outputs> {
    Some(smallvec![v[0].extract(position(dag, node, v[1]), 32)])
}

pub fn write_half(_: &mut dyn Hardware, dag: &Dag, node: NodeId, v: &[Bits]) -> Option<Outputs> {
    let from = position(dag, node, v[2]);
    Some(smallvec![v[0] & !Bits::range(64, from, from + 32) | v[1].resize(64) << from])
}

/// Converts the signed integer that a floating-point register holds.
pub fn from_word(_: &mut dyn Hardware, dag: &Dag, node: NodeId, v: &[Bits]) -> Option<Outputs> {
    Some(smallvec![Op::SIntToFp.evaluate(dag[node].types[0], crate::dag::Vt::I32, v)?])
}

pub fn callee(_: &mut dyn Hardware, _: &Dag, _: NodeId, v: &[Bits]) -> Option<Outputs> {
    Some(smallvec![v[0] + v[1]])
}
