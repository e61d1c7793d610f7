//! LLVM's `SimplifyDemandedBits`: walks down from a value, tracking which bits anyone looks at, until it finds one
//! node that something simpler can stand in for.
//!
//! A node with several users is only simplified in ways that hold for all its bits.

mod arithmetic;
mod bypass;
mod casts;
mod logic;
mod shifts;

pub use bypass::bypass;

use crate::bits::Bits;
use crate::dag::Vt;
use crate::dag::{Flags, Op, Value};
use crate::machine::{Context, KnownBits, MAX_DEPTH};
use crate::{build, rules};

rules! { pub static RULES;
    "SimplifyDemandedBits" {
        "demanded-bits"
        "scalar:(add|mul|mulhu|and|or|xor|shl|srl|sra|rotl|rotr|fshl|fshr|sign_extend_inreg|truncate ...)"
        "Tracking which bits are used and which are known simplifies {0}: {1}." => |cx, n, op, width| {
            (op != Op::Truncate || !super::rules::truncate::awaits_extension(cx, n)).then_some(())?;
            simplify_demanded(cx, n, Bits::ones(width)).map(|()| n)
        };
    }
}

/// Replaces one node at or below `value`, given that only `demanded` bits of it are used.
/// It mentions that node and the reason, as the step's `{0}` and `{1}`.
pub fn simplify_demanded(cx: &mut Context, value: Value, demanded: Bits) -> Option<()> {
    let Simpler { old, new, reason } = walk(cx, value, demanded, 0).err()?;
    cx.light(old);
    cx.mention(old);
    cx.mention(reason);
    cx.queue(value);
    cx.dag.replace_value(old, new);
    cx.queue_with_users(cx.current(new));
    cx.delete_if_unused(old);
    Some(())
}

struct Simpler {
    old: Value,
    new: Value,
    reason: &'static str,
}

/// What is known about a value, unless the walk has ended with a simplification.
type Outcome<T = KnownBits> = Result<T, Simpler>;

/// One node on the walk.
#[derive(Clone, Copy)]
struct Visit {
    value: Value,
    demanded: Bits,
    depth: u32,
}

fn walk(cx: &mut Context, value: Value, mut demanded: Bits, depth: u32) -> Outcome {
    use Op::*;
    let (width, vt) = (cx.width(value), cx.vt(value));
    if let Some(constant) = cx.any_int(value) {
        return Ok(KnownBits::constant(constant));
    }
    if cx.is_undef(value) || !vt.is_scalar_integer() {
        return Ok(KnownBits::unknown(width));
    }
    if cx.use_count(value) != 1 {
        demanded = Bits::ones(width);
    } else if demanded.is_zero() {
        return Err(Simpler { old: value, new: cx.undef(vt), reason: "none of its bits is used" });
    }
    if depth >= MAX_DEPTH {
        return Ok(KnownBits::unknown(width));
    }
    cx.locate(value);
    let visit = Visit { value, demanded, depth };
    let known = match cx.op(value) {
        And => visit.and(cx)?,
        Or => visit.or(cx)?,
        Xor => visit.xor(cx)?,
        Add | Sub | Mul => visit.arithmetic(cx)?,
        Shl => visit.shift_left(cx)?,
        Srl => visit.shift_right(cx)?,
        Sra => visit.shift_right_signed(cx)?,
        Rotl | Rotr | Fshl | Fshr => visit.rotate(cx)?,
        Bswap => visit.swap_bytes(cx)?,
        ZeroExtend | SignExtend | AnyExtend => visit.extend(cx)?,
        SignExtendInReg => visit.extend_in_register(cx)?,
        Truncate => visit.truncate(cx)?,
        BuildPair => visit.pair(cx)?,
        AssertZext => visit.assertion(cx)?,
        Select => visit.operand(cx, 2, demanded)?.common(visit.operand(cx, 1, demanded)?),
        SelectCc => visit.operand(cx, 3, demanded)?.common(visit.operand(cx, 2, demanded)?),
        Load if cx.is_load(value, crate::dag::Extension::Zero) => return Ok(cx.known_bits_at(value, depth)),
        Load => KnownBits::unknown(width),
        _ => cx.known_bits_at(value, depth),
    };
    let is_opaque = |&operand: &Value| cx.any_int(operand) != cx.int(operand);
    if demanded.is_subset_of(known.known()) && !cx[value].operands.iter().any(is_opaque) {
        return visit.becomes(cx.constant_bits(vt, known.one), "every bit that is used is known");
    }
    Ok(known)
}

impl Visit {
    fn becomes<T>(self, new: Value, reason: &'static str) -> Outcome<T> {
        Err(Simpler { old: self.value, new, reason })
    }

    fn operand(self, cx: &mut Context, index: usize, demanded: Bits) -> Outcome {
        let outcome = walk(cx, cx.operand(self.value, index), demanded, self.depth + 1);
        cx.locate(self.value);
        outcome
    }

    /// Like `operand`, for a node whose flags make promises about bits that the operand may now change.
    fn promised_operand(self, cx: &mut Context, index: usize, demanded: Bits) -> Outcome {
        let promises = Flags::NO_WRAP | Flags::DISJOINT | Flags::NNEG;
        self.operand(cx, index, demanded)
            .inspect_err(|_| cx.dag.set_flags(self.value.node, cx.flags(self.value) - promises))
    }

    /// The type of half the width, if an operation is as good there and the casts to and from it cost nothing.
    fn free_half(self, cx: &Context) -> Option<Vt> {
        let (vt, costs) = (cx.vt(self.value), &cx.target.combining);
        Some(Vt::Int(vt.bits() / 2))
            .filter(|&half| (costs.is_truncate_free)(vt, half) && (costs.is_zero_extend_free)(cx, None, half, vt))
    }

    /// LLVM's `ShrinkDemandedOp`.
    fn shrink_operation(self, cx: &mut Context) -> Outcome<()> {
        let fits = |half: &Vt| self.demanded.active_bits() <= half.bits() && cx.use_count(self.value) == 1;
        let Some(half) = self.free_half(cx).filter(fits) else { return Ok(()) };
        let (op, flags, [x, y]) = (cx.op(self.value), cx.flags(self.value) & Flags::DISJOINT, cx.operands(self.value));
        let new = build!(cx, cx.vt(x), (AnyExtend (op[flags]:half (Truncate x) (Truncate y))));
        self.becomes(new, "only its low half is used, and the target computes that at no greater cost")
    }

    /// Reads past operands that have other users, where they add nothing to the bits that this node needs.
    fn bypass_operands(self, cx: &mut Context, count: usize, demanded: Bits) -> Outcome<()> {
        let mut operands = cx[self.value].operands.clone();
        for operand in &mut operands[..count] {
            *operand = bypass(cx, *operand, demanded, self.depth + 1).unwrap_or(*operand);
        }
        if operands == cx[self.value].operands {
            return Ok(());
        }
        let new = cx.node(cx.op(self.value), cx.vt(self.value), &operands);
        self.becomes(new, "it can read past a shared operand, which does not change the bits that it needs")
    }
}
