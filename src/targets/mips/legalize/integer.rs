//! Addresses, the accumulator, unaligned words and shifts of two registers.

use super::super::emission::{HIGH, LOW};
use super::super::nodes::*;
use crate::dag::{Detail, Node, Op, Value, Vt};
use crate::machine::{Context, Results};
use crate::targets::common::addresses::{frame_pointer, high_plus_low, return_address};
use crate::{build, handlers};

const FIRST_PART: &str = "This is the first part of an unaligned access, and waits for what that waited for.";
const SECOND_PART: &str = "The two parts of an unaligned access are done in turn, so one chain covers both.";

handlers! { pub(super) static LOWERINGS: Context;
    "mips-address" "getAddrNonPIC" [GlobalAddress ConstantPool JumpTable BlockAddress]
    "No instruction holds a whole address. Hi gives its upper 16 bits and Lo the rest; the linker fills both in."
    => |cx, n, _, _, []| high_plus_low(cx, n, [(Hi, HIGH), (Lo, LOW)]);
    "mips-frame-address" "lowerFRAMEADDR" [FrameAddr] "The frame pointer is a register. No caller's can be found."
    => |cx, _, _, _, [depth]| cx.is_int(depth, 0).then(|| frame_pointer(cx, "fp"))?;
    "mips-return-address" "lowerRETURNADDR" [ReturnAddr] "The return address arrives in ra. No caller's can be found."
    => |cx, _, _, _, [depth]| cx.is_int(depth, 0).then(|| return_address(cx, "ra"))?;
    "mips-accumulator" "lowerMulDiv" [SMulLoHi UMulLoHi MulHs MulHu SDivRem UDivRem]
    "The instruction for {0} writes the accumulator, HI and LO. MFLO and MFHI read it from there."
    => |cx, _, op, vt, [a, b]| {
        let fills = match op {
            Op::SMulLoHi | Op::MulHs => Mult,
            Op::UMulLoHi | Op::MulHu => Multu,
            Op::SDivRem => DivRem,
            _ => DivRemU,
        };
        let (accumulator, is_high) = (build!(cx, Vt::Untyped, (fills a b)), matches!(op, Op::MulHs | Op::MulHu));
        [MFLO, MFHI][usize::from(is_high)..].iter().map(|&read| build!(cx, vt, (read accumulator))).collect::<Results>()
    };
    "mips-unaligned-load" "lowerLOAD" [Load]
    "The word may straddle two aligned ones. LWL loads its part of the first, and LWR merges in the rest."
    => |cx, n, _, vt, [chain, address]| {
        is_unaligned(cx, n).then_some(())?;
        let nothing = cx.undef(vt);
        let left = part(cx, n, LWL, &[chain, address, nothing], FIRST_PART);
        let last = build!(cx, vt, (Add address 3));
        let right = part(cx, n, LWR, &[left.result(1), last, left], SECOND_PART);
        [right, right.result(1)]
    };
    "mips-unaligned-store" "lowerSTORE" [Store]
    "The word may straddle two aligned ones. SWL stores its part of the first, and SWR the rest."
    => |cx, n, _, _, [chain, x, address]| {
        is_unaligned(cx, n).then_some(())?;
        let left = part(cx, n, SWL, &[chain, x, address], FIRST_PART);
        let last = build!(cx, Vt::I32, (Add address 3));
        part(cx, n, SWR, &[left, x, last], SECOND_PART)
    };
    "mips-shift-parts" "lowerShiftLeftParts" [ShlParts SrlParts SraParts]
    "A shift reads only 5 bits of its amount. Both words are shifted by those, and bit 5 selects which result goes where."
    => |cx, _, op, _, [low, high, amount]| shift_parts(cx, op, [low, high], amount);
    "mips-fence" "lowerATOMIC_FENCE" [AtomicFence] "One kind of sync serves for every ordering."
    => |cx, _, _, vt, [chain]| build!(cx, vt, (Sync chain {cx.constant(Vt::I32, 0)}));
    "mips-keep-condition" "lowerSELECT" [Select BrCond] "The condition is in a general register, so {0} stays."
    => |_, n, _, _, []| n;
}

fn is_unaligned(cx: &Context, node: Value) -> bool {
    cx.access(node).is_some_and(|access| access.vt == Vt::I32 && access.align() < 4)
}

fn part(cx: &mut Context, whole: Value, op: Op, operands: &[Value], cause: &'static str) -> Value {
    let detail: Detail = cx[whole].detail.clone();
    let node = cx.raw(Node::new(op, &cx[whole].types, operands).with_detail(detail));
    cx.chained(node, cause)
}

fn shift_parts(cx: &mut Context, op: Op, [low, high]: [Value; 2], amount: Value) -> [Value; 2] {
    let (vt, is_left) = (cx.vt(low), op == Op::ShlParts);
    let (source, sink, onward, back) =
        if is_left { (low, high, Op::Shl, Op::Srl) } else { (high, low, Op::Srl, Op::Shl) };
    let rest = build!(cx, vt, (Xor amount 31));
    let crossing = build!(cx, vt, (back (back source 1) rest));
    let kept = build!(cx, vt, (onward sink amount));
    let joined = cx.node(Op::Or, vt, &if is_left { [kept, crossing] } else { [crossing, kept] });
    let shifted = build!(cx, vt, ({if op == Op::SraParts { Op::Sra } else { onward }} source amount));
    let is_long = build!(cx, vt, (And amount 32));
    let filling = if op == Op::SraParts { build!(cx, vt, (Sra source 31)) } else { cx.constant(vt, 0) };
    let choices =
        if is_left { [(filling, shifted), (shifted, joined)] } else { [(shifted, joined), (filling, shifted)] };
    choices.map(|(long, short)| cx.select(is_long, long, short))
}
