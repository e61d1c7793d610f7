//! LLVM's `SimplifyMultipleUseDemandedBits`: an existing value that one user may take instead. It changes nothing.

use crate::bits::Bits;
use crate::dag::{Op, Value};
use crate::machine::{Context, KnownBits, MAX_DEPTH};

/// A value that equals `value` in the demanded bits.
pub fn bypass(cx: &mut Context, value: Value, demanded: Bits, depth: u32) -> Option<Value> {
    if depth >= MAX_DEPTH || cx.is_undef(value) || !cx.vt(value).is_scalar_integer() {
        return None;
    }
    if demanded.is_zero() {
        return Some(cx.undef(cx.vt(value)));
    }
    let known = |index: usize| cx.known_bits_at(cx.operand(value, index), depth + 1);
    let index = match cx.op(value) {
        op @ (Op::And | Op::Or | Op::Xor) => deciding_operand(op, known(0), known(1), demanded)?,
        Op::Add => [0, 1].into_iter().find(|index| known(1 - index).zero.is_ones())?,
        Op::Shl | Op::Srl => shifts_only_sign_bits(cx, value, demanded, depth).then_some(0)?,
        Op::SignExtendInReg => {
            let (inner, bits) = (cx.operand(value, 0), cx.inner_type(value).bits());
            (demanded.active_bits() <= bits || cx.sign_bits_at(inner, depth + 1) > cx.width(value) - bits)
                .then_some(0)?
        }
        Op::Freeze => cx.is_never_poison(cx.operand(value, 0), depth + 1).then_some(0)?,
        _ => return None,
    };
    Some(cx.operand(value, index))
}

/// The operand of a logic operation that alone gives all demanded bits.
pub fn deciding_operand(op: Op, left: KnownBits, right: KnownBits, demanded: Bits) -> Option<usize> {
    let decided_by = |own: KnownBits, other: KnownBits| match op {
        Op::And => own.zero | other.one,
        Op::Or => own.one | other.zero,
        _ => other.zero,
    };
    [decided_by(left, right), decided_by(right, left)].into_iter().position(|bits| demanded.is_subset_of(bits))
}

/// Whether the demanded bits are copies of the sign bit both before and after a logical shift.
pub fn shifts_only_sign_bits(cx: &Context, shift: Value, demanded: Bits, depth: u32) -> bool {
    let most = cx.known_bits_at(cx.operand(shift, 1), depth + 1).max().amount();
    let upper = cx.width(shift) - demanded.trailing_zeros();
    let sign_bits = || cx.sign_bits_at(cx.operand(shift, 0), depth + 1);
    match cx.op(shift) {
        _ if most >= cx.width(shift) => false,
        Op::Shl => upper + most <= cx.width(shift) && sign_bits() >= upper + most,
        _ => demanded.leading_zeros() >= most && sign_bits() >= upper,
    }
}
