//! Results of an integer type that is too wide, for operations that only move bits. The stand-ins are two halves.

use super::super::expansions::{READS_SLOT, saturating_conversion, spill, within_object};
use super::super::library;
use super::Types;
use crate::dag::{Cond, Detail, Flags, Op, Value, Vt};
use crate::machine::{Extend, TypeAction};
use crate::{build, handlers};

handlers! { pub(super) static RESULTS: Types;
    "expand-constant" "ExpandIntRes_Constant" [Constant]
    "No register holds {1}, so this constant is cut into two of {2}."
    => |t, n, op, _, []| {
        let (Detail::Int { value, opaque }, to) = (t[n].detail.clone(), t.to) else { return None };
        [0, to.bits()].map(|from| t.leaf(op, to, Detail::Int { value: value.extract(from, to.bits()), opaque }))
    };
    "expand-undef" "SplitRes_UNDEF" [Undef Poison] "Both {2} halves of an undefined {1} are undefined."
    => |t, _, _, _, []| [t.cx.undef(t.to); 2];
    "expand-pair" "ExpandRes_BUILD_PAIR" [BuildPair] "This {1} was made of two {2} halves, which now stand for it."
    => |_, _, _, _, [low, high]| [low, high];
    "expand-element" "ExpandRes_EXTRACT_ELEMENT" [ExtractElement] "The chosen half is an {1}, and so is halved again."
    => |t, _, op, _, [x, index]| {
        let half = t.halves(x)[usize::from(t.is_int(index, 1))];
        [0, 1].map(|index| build!(t, t.to, (op half index)))
    };
    "expand-logic" "ExpandIntRes_Logical" [And Or Xor]
    "{0} treats each bit by itself, so {1} takes one for each {2} half."
    => |t, n, op, _, [a, b]| {
        let (a, b, flags) = (t.halves(a), t.halves(b), t.flags(n) & Flags::DISJOINT);
        [0, 1].map(|half| build!(t, t.to, (op[flags] {a[half]} {b[half]})))
    };
    "expand-freeze" "SplitRes_FREEZE" [Freeze] "Each {2} half of the {1} is frozen."
    => |t, _, _, _, [x]| t.halves(x).map(|half| t.freeze(half));
    "expand-select" "SplitRes_Select" [Select] "One condition chooses both {2} halves of the {1}."
    => |t, _, _, _, [condition, yes, no]| {
        let (yes, no) = (t.halves(yes), t.halves(no));
        [0, 1].map(|half| t.select(condition, yes[half], no[half]))
    };
    "expand-select-cc" "SplitRes_SELECT_CC" [SelectCc] "One comparison chooses both {2} halves of the {1}."
    => |t, _, op, _, [a, b, yes, no, condition]| {
        let (yes, no) = (t.halves(yes), t.halves(no));
        [0, 1].map(|half| build!(t, t.to, (op a b {yes[half]} {no[half]} condition)))
    };
    "expand-extension" "ExpandIntRes_ZERO_EXTEND" [AnyExtend ZeroExtend SignExtend]
    "The operand goes into the low {2} half of the {1}. The high half is only what {0} fills in."
    => |t, _, op, _, [x]| {
        (t.width(x) <= t.to.bits()).then_some(())?;
        let low = build!(t, t.to, (op x));
        [low, filling(t, op, low)]
    };
    "expand-long-extension" "ExpandIntRes_ZERO_EXTEND" [AnyExtend ZeroExtend SignExtend]
    "The operand is in {1} already. {0} fills in the rest of its high {2} half."
    => |t, _, op, _, [x]| {
        let ([low, high], excess) = (t.split(t.get(x)), t.width(x) - t.to.bits());
        match op {
            Op::SignExtend => [low, build!(t, t.to, (SignExtendInReg high {Vt::Int(excess)}))],
            Op::ZeroExtend => [low, t.zero_extend_in_reg(high, excess)],
            _ => [low, high],
        }
    };
    "expand-in-register" "ExpandIntRes_SIGN_EXTEND_INREG" [SignExtendInReg AssertSext AssertZext]
    "{0} applies to the {2} half in which the narrow type ends. A half above that is only filling."
    => |t, n, op, _, [x, narrow]| {
        let [low, high] = t.halves(x);
        match t.inner_type(n).bits().saturating_sub(t.to.bits()) {
            0 => {
                let low = build!(t, t.to, (op low narrow));
                [low, filling(t, if op == Op::AssertZext { Op::ZeroExtend } else { Op::SignExtend }, low)]
            }
            excess => [low, build!(t, t.to, (op high {Vt::Int(excess)}))],
        }
    };
    "expand-truncate" "ExpandIntRes_TRUNCATE" [Truncate]
    "The two {2} halves of the {1} are cut straight from the operand."
    => |t, _, op, _, [x]| [build!(t, t.to, (op x)), build!(t, t.to, (op (Srl:{t.vt(x)} x {t.to.bits()})))];
    "expand-reversal" "ExpandIntRes_BSWAP" [Bswap BitReverse] "The {2} halves change places, and each is reversed."
    => |t, _, op, _, [x]| {
        let [low, high] = t.halves(x);
        [high, low].map(|half| build!(t, t.to, (op half)))
    };
    "expand-population" "ExpandIntRes_CTPOP" [Ctpop] "The set bits of each {2} half are counted, and the counts added."
    => |t, _, op, _, [x]| {
        let [low, high] = t.halves(x);
        let high = build!(t, t.to, (op high));
        [build!(t, t.to, (Add (op low) high)), t.cx.constant(t.to, 0)]
    };
    "expand-parity" "ExpandIntRes_PARITY" [Parity] "The parity of {1} is that of the xor of its halves."
    => |t, _, op, _, [x]| {
        let [low, high] = t.halves(x);
        [build!(t, t.to, (op (Xor low high))), t.cx.constant(t.to, 0)]
    };
    "expand-zero-count" "ExpandIntRes_CTLZ" [Ctlz CtlzZeroUndef Cttz CttzZeroUndef]
    "Zeros are counted in the nearer {2} half. If that is all zeros, the count goes on in the other."
    => |t, _, op, _, [x]| {
        let ([low, high], leading) = (t.halves(x), matches!(op, Op::Ctlz | Op::CtlzZeroUndef));
        let stops_early = t.compare(if leading { high } else { low }, Cond::Ne, 0);
        let ops = if leading { [op, Op::CtlzZeroUndef] } else { [Op::CttzZeroUndef, op] };
        let counts = [(ops[0], low), (ops[1], high)].map(|(op, half)| build!(t, t.to, (op half)));
        let [near, far] = if leading { [counts[1], counts[0]] } else { counts };
        [build!(t, t.to, (Select stops_early near (Add far {t.to.bits()}))), t.cx.constant(t.to, 0)]
    };
    "expand-bitcast" "ExpandRes_BITCAST" [Bitcast] "The operand's bits are taken as two halves of {2}."
    => |t, _, _, _, [x]| {
        if t.action(x) == TypeAction::Split {
            t.in_memory_order(t.halves(x)).map(|half| t.cx.bitcast(t.to, half))
        } else if let Some(bits) = t.bits_of(x) {
            t.split(bits)
        } else if t.vt(x).is_vector() && t.legality().has_type(t.to.vector_of(2)) {
            let pair = t.cx.bitcast(t.to.vector_of(2), x);
            let lanes = [0, 1].map(|lane| build!(t, t.to, (ExtractVectorElt pair lane)));
            t.in_memory_order(lanes)
        } else {
            let slot = spill(t.cx, x, t.cx.vt(x));
            let halves = [0, t.to.bytes()].map(|offset| {
                let address = within_object(t, slot.address, offset);
                let load = t.cx.load(slot.store, address, slot.memory.piece(t.to, offset as i64));
                t.chained(load, READS_SLOT)
            });
            t.in_memory_order(halves)
        }
    };
    "expand-conversion" "ExpandIntRes_FP_TO_XINT" [FpToSInt FpToUInt LRound LlRound LRint LlRint]
    "No instruction converts to {1}, so {3} is called."
    => |t, _, op, vt, [x]| {
        let x = if t.width(x) == 16 { build!(t, Vt::F32, (FpExtend x)) } else { x };
        let name = library::routine(op, t.vt(x), vt)?;
        let result = library::call(t, name, vt, &[x], Extend::Sign);
        t.split(result)
    };
    "expand-saturating-conversion" "ExpandIntRes_FP_TO_XINT_SAT" [FpToSIntSat FpToUIntSat]
    "The number is converted to {1} plainly, and comparisons put the limits in place of a result that is out of range."
    => |t, n, _, _, []| {
        let result = saturating_conversion(t, n)?;
        t.split(result)
    };
    "expand-lane" "ExpandRes_EXTRACT_VECTOR_ELT" [ExtractVectorElt]
    "The vector is taken as twice as many lanes of {2}, and two neighbours are extracted."
    => |t, _, op, vt, [vector, index]| {
        let (lanes, count) = (t.vt(vector).lanes(), t.vt(index));
        let vector = build!(t, t.to.vector_of(2 * lanes), (Bitcast (AnyExtend:{vt.vector_of(lanes)} vector)));
        let first = build!(t, count, (Add index index));
        let halves = [0, 1].map(|half| build!(t, t.to, (op vector (Add:count first half))));
        t.in_memory_order(halves)
    };
}

/// The high half that an extension puts above `low`.
fn filling(t: &mut Types, extension: Op, low: Value) -> Value {
    match extension {
        Op::SignExtend => build!(t, t.to, (Sra low {t.to.bits() - 1})),
        Op::ZeroExtend => t.cx.constant(t.to, 0),
        _ => t.cx.undef(t.to),
    }
}
