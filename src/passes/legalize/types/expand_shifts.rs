//! Shifts and rotations of an integer type that is too wide.

use super::super::expansions::{READS_SLOT, has, spill};
use super::super::library;
use super::Types;
use crate::bits::Bits;
use crate::dag::{Cond, Flags, MemFlags, MemOperand, Op, Place, Value, Vt};
use crate::{build, handlers};

handlers! { pub(super) static RESULTS: Types;
    "expand-constant-shift" "ExpandShiftByConstant" [Shl Srl Sra]
    "The amount is a constant, so it is known which bits of each {2} half cross into the other."
    => |t, _, op, _, [x, amount]| by_constant(t, op, t.halves(x), t.any_int(amount)?.amount());
    "expand-bounded-shift" "ExpandShiftWithKnownAmountBit" [Shl Srl Sra]
    "It is known whether the amount is below the width of {2}, so no test is needed at run time."
    => |t, _, op, _, [x, amount]| by_bounded_amount(t, op, t.halves(x), amount)?;
    "expand-shift-by-call" "ExpandIntRes_Shift" [Shl Srl Sra]
    "The target has no shift of two registers, or the code is to be small, so {3} shifts the {1}."
    => |t, _, op, vt, [x, amount]| {
        ((t.function.minimize_size || !has(t, Op::ShlParts, t.to)) && t.legality().has_type(t.to)).then_some(())?;
        let amount = t.resize(Op::ZeroExtend, Vt::I32, amount);
        let result = library::call(t, library::routine(op, vt, vt)?, vt, &[x, amount], library::extension(op));
        t.split(result)
    };
    "expand-shift-parts" "ExpandIntRes_Shift" [Shl Srl Sra]
    "The amount is unknown, so one node shifts both {2} halves together. The target will lower it."
    => |t, _, op, _, [x, amount]| {
        let parts = match op {
            Op::Shl => Op::ShlParts,
            Op::Srl => Op::SrlParts,
            _ => Op::SraParts,
        };
        has(t, parts, t.to).then_some(())?;
        let ([low, high], amount) = (t.halves(x), t.cx.resize(Op::ZeroExtend, t.shift_amount_type(t.to), amount));
        let shifted = t.cx.multi(parts, &[t.to, t.to], &[low, high, amount]);
        [shifted, shifted.result(1)]
    };
    "expand-shift-through-stack" "ExpandIntRes_ShiftThroughStack" [Shl Srl Sra]
    "The {1} is stored beside its filling and loaded back from an offset. That leaves a shift by less than a word."
    => |t, _, op, _, [x, amount]| {
        let shifted = through_stack(t, op, x, amount);
        t.split(shifted)
    };
    "expand-rotation" "ExpandIntRes_Rotate" [Rotl Rotr]
    "A rotation of {1} is a funnel shift with the value on both sides."
    => |t, _, op, vt, [x, amount]| {
        let rotated = build!(t, vt, ({if op == Op::Rotl { Op::Fshl } else { Op::Fshr }} x x amount));
        t.split(rotated)
    };
    "expand-funnel-shift" "ExpandIntRes_FunnelShift" [Fshl Fshr]
    "One bit of the amount picks three of the four {2} halves. Two narrower funnel shifts do the rest."
    => |t, _, op, _, [high, low, amount]| {
        let words = [t.halves(low), t.halves(high)].concat();
        let bit = build!(t, t.vt(amount), (And amount {t.to.bits()}));
        let takes_lower = t.compare(bit, if op == Op::Fshl { Cond::Ne } else { Cond::Eq }, 0);
        let amount = t.cx.resize(Op::AnyExtend, t.shift_amount_type(t.to), amount);
        let picked = [0, 1, 2].map(|word| t.select(takes_lower, words[word], words[word + 1]));
        [0, 1].map(|half| build!(t, t.to, (op {picked[half + 1]} {picked[half]} amount)))
    };
}

/// Goes between low-then-high and the direction of the shift: the half that bits leave, then the one that they enter.
fn along(op: Op, [low, high]: [Value; 2]) -> [Value; 2] {
    if op == Op::Shl { [low, high] } else { [high, low] }
}

/// The shift of the half that bits enter, and the opposite shift, which brings those bits over.
fn directions(op: Op) -> (Op, Op) {
    if op == Op::Shl { (Op::Shl, Op::Srl) } else { (Op::Srl, Op::Shl) }
}

/// What is left of a half once all its bits are gone.
fn emptied(t: &mut Types, op: Op, source: Value) -> Value {
    if op == Op::Sra { build!(t, t.to, (Sra source {t.to.bits() - 1})) } else { t.cx.constant(t.to, 0) }
}

fn by_constant(t: &mut Types, op: Op, halves: [Value; 2], amount: u32) -> [Value; 2] {
    let (to, half) = (t.to, t.to.bits());
    let ([source, sink], (onward, back)) = (along(op, halves), directions(op));
    let mut build_half = |is_sink: bool| match (is_sink, amount) {
        (_, 0) => [source, sink][usize::from(is_sink)],
        (false, _) if amount < half => build!(t, to, (op source amount)),
        (true, _) if amount < half => {
            let crossing = build!(t, to, (back source {half - amount}));
            build!(t, to, (Or (onward sink amount) crossing))
        }
        (true, _) if amount < 2 * half => build!(t, to, (op source {amount - half})),
        _ => emptied(t, op, source),
    };
    [build_half(op != Op::Shl), build_half(op == Op::Shl)]
}

fn by_bounded_amount(t: &mut Types, op: Op, halves: [Value; 2], amount: Value) -> Option<[Value; 2]> {
    let (to, count, known) = (t.to, t.vt(amount), t.known_bits(amount));
    let within_half = Bits::new(count.bits(), (to.bits() - 1).into());
    let ([source, sink], (onward, back)) = (along(op, halves), directions(op));
    if known.one.intersects(!within_half) {
        let amount = build!(t, count, (And amount within_half));
        return Some(along(op, [emptied(t, op, source), build!(t, to, (op source amount))]));
    }
    (!within_half).is_subset_of(known.zero).then(|| {
        let rest = build!(t, count, (Xor amount within_half));
        let crossing = build!(t, to, (back (back source 1) rest));
        along(op, [build!(t, to, (op source amount)), build!(t, to, (Or (onward sink amount) crossing))])
    })
}

fn through_stack(t: &mut Types, op: Op, x: Value, amount: Value) -> Value {
    let (vt, count, word) = (t.from, t.vt(amount), t.registers_for(t.from).0);
    let (double, word_log) = (Vt::Int(2 * vt.bits()), word.bits().ilog2());
    let is_whole_words = t.known_bits(amount).trailing_zeros() >= word_log;
    let amount = if is_whole_words { amount } else { t.freeze(amount) };
    let zero = t.constant(vt, 0);
    let padded = match op {
        Op::Shl => build!(t, double, (BuildPair zero x)),
        Op::Srl => build!(t, double, (ZeroExtend x)),
        _ => build!(t, double, (SignExtend x)),
    };
    let slot = spill(t, padded, double);
    let mut offset =
        build!(t, count, (And (Srl[Flags::EXACT] (Shl (Srl amount word_log) word_log) 3) {vt.bytes() as i64 - 1}));
    let mut base = slot.address;
    if (op == Op::Shl) != t.target.big_endian {
        (base, offset) = (t.offset_address(base, vt.bytes() as i64, Flags::NONE), t.negate(offset));
    }
    let address = build!(t, t.pointer_type(), (Add base {t.cx.resize(Op::SignExtend, t.pointer_type(), offset)}));
    let load = t.load(slot.store, address, MemOperand::new(vt, Place::Unknown, word.bytes(), MemFlags::LOAD));
    t.chained(load, READS_SLOT);
    if is_whole_words { load } else { build!(t, vt, (op load (And:count amount {word.bits() - 1}))) }
}
