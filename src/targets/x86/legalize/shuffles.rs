//! Shuffles with SSE2, which has no general one for lanes below 32 bits. The cheapest fitting instruction goes first.
//!
//! A lowering may leave simpler generic shuffles, which are lowered in their turn.

use super::super::nodes::{
    ANDNP, MOVSD, MOVSS, PACKSS, PACKUS, PSHUFD, PSHUFHW, PSHUFLW, SHUFP, UNPCKH, UNPCKL, VSRLDQ,
};
use super::super::{V2F64, V2I64, V4F32, V4I32, V8I16, V16I8};
use super::vectors::with_immediate;
use crate::dag::{Detail, Op, Value, Vt};
use crate::machine::Context;
use crate::{build, handlers};

handlers! { pub(super) static LOWERINGS: Context;
    "x86-shuffle-wider-lanes" "canWidenShuffleElements" [VectorShuffle]
    "The lanes move in pairs, so they are shuffled as lanes of twice the width."
    => |cx, n, _, vt, [a, b]| {
        let pair = |pair: &[i32]| match *pair {
            [-1, -1] => Some(-1),
            [low, high] => [low, high - 1].into_iter().find(|&low| low >= 0 && low % 2 == 0 && fits(pair, |at| low + at)).map(|low| low / 2),
            _ => None,
        };
        let is_worth_it = vt.element_bits() < 32 || (vt.element_bits() == 32 && (vt.is_float() || !cx.is_undef(b)));
        let mask: Vec<i32> = mask(cx, n).chunks(2).map(pair).collect::<Option<_>>().filter(|_| is_worth_it)?;
        let wide = if vt.is_float() { V2F64 } else { Vt::Int(2 * vt.element_bits()).vector_of(vt.lanes() / 2) };
        shuffled_as(cx, wide, [a, b], &mask, vt)
    };
    "x86-permute" "lowerV4I32Shuffle" [VectorShuffle]
    "PSHUFD makes any permutation of four 32-bit lanes."
    => |cx, n, _, vt, [a, b]| {
        let mask = match mask(cx, n)[..] {
            _ if !cx.is_undef(b) || !matches!(vt, V4I32 | V2I64) => return None,
            [low, high] => vec![2 * low, 2 * low + 1, 2 * high, 2 * high + 1].into_iter().map(|lane| lane.max(-1)).collect(),
            ref lanes => lanes.to_vec(),
        };
        let words = cx.bitcast(V4I32, a);
        build!(cx, vt, (Bitcast {with_immediate(cx, PSHUFD, &[words], picks(&mask))}))
    };
    "x86-interleave" "lowerShuffleWithUNPCK" [VectorShuffle]
    "The shuffle interleaves halves of its operands, as an unpack instruction does."
    => |cx, n, _, vt, [a, b]| {
        let (mask, count) = (mask(cx, n), vt.lanes() as i32);
        let ways = [(UNPCKL, 0), (UNPCKH, count / 2)].into_iter().flat_map(|half| [[0, 0], [0, 1], [1, 0]].map(|sides| (half, sides)));
        let ((op, _), sides) = ways.into_iter().find(|&((_, first), sides)| fits(&mask, |at| first + at / 2 + count * sides[at as usize % 2]))?;
        cx.node(op, vt, &sides.map(|side| [a, b][side as usize]))
    };
    "x86-replace-low-lane" "lowerShuffleAsElementInsertion" [VectorShuffle]
    "Only the low lane comes from the other vector, so a move of that lane does it."
    => |cx, n, _, vt, [a, b]| {
        let (op, floats) = match vt.lanes() {
            2 => (MOVSD, V2F64),
            4 => (MOVSS, V4F32),
            _ => return None,
        };
        let (mask, count) = (mask(cx, n), vt.lanes() as i32);
        let kept = [0, 1].into_iter().find(|&kept| !cx.is_undef(b) && fits(&mask, |at| at + count * (kept ^ i32::from(at == 0))))? as usize;
        build!(cx, vt, (Bitcast (op:floats (Bitcast {[a, b][kept]}) (Bitcast {[b, a][kept]}))))
    };
    "x86-pick-lanes" "lowerShuffleWithSHUFPS" [VectorShuffle]
    "SHUFP fills each half from one vector. Where a half needs both, a SHUFP before it gathers those lanes; LLVM can \
     sometimes save one."
    => |cx, n, _, vt, [a, b]| {
        let floats = [V2F64, V4F32].into_iter().find(|floats| floats.lanes() == vt.lanes())?;
        let (mask, count, sources) = (mask(cx, n), vt.lanes() as i32, [a, b].map(|x| cx.bitcast(floats, x)));
        let source = |lane: i32| sources[usize::from(lane >= count)];
        let (mut operands, mut lanes) = (Vec::new(), Vec::new());
        for half in mask.chunks(mask.len() / 2) {
            match *half {
                [first, second] if first.min(second) >= 0 && source(first) != source(second) => {
                    operands.push(with_immediate(cx, SHUFP, &[source(first), source(second)], picks(&[first % 4, -1, second % 4, -1])));
                    lanes.extend([0, 2]);
                }
                _ => {
                    operands.push(source(half.iter().copied().max()?));
                    lanes.extend(half.iter().map(|lane| lane % count));
                }
            }
        }
        build!(cx, vt, (Bitcast {with_immediate(cx, SHUFP, &operands, picks(&lanes))}))
    };
    "x86-shift-bytes" "lowerShuffleAsShift" [VectorShuffle]
    "Every lane moves down by the same distance, so the whole register is shifted."
    => |cx, n, _, vt, [a, b]| {
        let mask = Some(mask(cx, n)).filter(|_| cx.is_undef(b))?;
        let distance = (1..vt.lanes() as i32).find(|distance| fits(&mask, |at| at + distance))?;
        let bytes = cx.bitcast(V16I8, a);
        build!(cx, vt, (Bitcast {with_immediate(cx, VSRLDQ, &[bytes], distance as u32 * vt.element().bytes() as u32)}))
    };
    "x86-pack" "lowerShuffleWithPACK" [VectorShuffle]
    "Taking every second lane truncates wider ones. A pack does that once they are in a range that it does not saturate."
    => |cx, n, _, vt, [a, b]| {
        let mask = mask(cx, n);
        [2, 4, 8].into_iter().find(|stride| fits(&mask, |at| at * stride))?;
        let wide = if vt == V16I8 { V8I16 } else { V4I32 };
        let [a, b] = [a, b].map(|x| cx.bitcast(wide, x));
        let is_signed = [a, b].iter().all(|&x| cx.is_undef(x) || cx.sign_bits(x) > vt.element_bits());
        let in_range = [a, b].map(|x| match vt {
            _ if is_signed || cx.is_undef(x) => x,
            V16I8 => build!(cx, wide, (And x 255)),
            _ => build!(cx, wide, (Sra (Shl x 16) 16)),
        });
        let packed = cx.node(if is_signed || vt == V8I16 { PACKSS } else { PACKUS }, vt, &in_range);
        cx.shuffle(packed, packed, &mask.iter().map(|&lane| if lane < 0 { -1 } else { lane / 2 }).collect::<Vec<_>>())
    };
    "x86-splat-byte" "lowerV16I8Shuffle" [VectorShuffle]
    "Interleaving the vector with itself doubles each byte, and the 16-bit lane with this one is then spread."
    => |cx, n, _, vt, [a]| {
        let lane = only_lane(&mask(cx, n)).filter(|_| vt == V16I8)?;
        let doubled = cx.node(if lane < 8 { UNPCKL } else { UNPCKH }, vt, &[a, a]);
        shuffled_as(cx, V8I16, [doubled, doubled], &[lane % 8; 8], vt)
    };
    "x86-splat-word" "lowerV8I16GeneralSingleInputShuffle" [VectorShuffle]
    "The lane is spread over its half of the vector, and that half is copied to the other."
    => |cx, n, _, vt, [a]| {
        let lane = only_lane(&mask(cx, n)).filter(|_| vt == V8I16)?;
        let half = with_immediate(cx, if lane < 4 { PSHUFLW } else { PSHUFHW }, &[a], picks(&[lane % 4; 4]));
        shuffled_as(cx, V2I64, [half, half], &[lane / 4; 2], vt)
    };
    "x86-permute-halves" "lowerV8I16GeneralSingleInputShuffle" [VectorShuffle]
    "Each half of the result comes from one half of an operand. Those are put in place, and then permuted within."
    => |cx, n, _, vt, [a, b]| {
        let mask = Some(mask(cx, n)).filter(|_| vt == V8I16)?;
        let source = |half: &[i32]| half.iter().max().map(|&lane| lane >> 2).filter(|&source| half.iter().all(|&lane| lane < 0 || lane >> 2 == source));
        let sources: Vec<i32> = mask.chunks(4).map(source).collect::<Option<_>>()?;
        let mut result = shuffled_as(cx, V2I64, [a, b], &sources, vt);
        for (half, op) in mask.chunks(4).zip([PSHUFLW, PSHUFHW]) {
            let within: Vec<i32> = half.iter().map(|lane| lane % 4).collect();
            result = if fits(&within, |at| at) { result } else { with_immediate(cx, op, &[result], picks(&within)) };
        }
        result
    };
    "x86-blend" "lowerShuffleAsBitBlend" [VectorShuffle]
    "No lane changes its place, so a constant mask chooses between the operands."
    => |cx, n, _, vt, [a, b]| {
        let (mask, count) = (mask(cx, n), vt.lanes() as i32);
        fits(&mask.iter().map(|lane| lane % count).collect::<Vec<_>>(), |at| at).then_some(())?;
        let lanes: Vec<Value> = mask.iter().map(|&lane| cx.constant(vt.element(), -i64::from(lane < count))).collect();
        let keeps_first = cx.node(Op::BuildVector, vt, &lanes);
        build!(cx, vt, (Or (And a keeps_first) (ANDNP keeps_first b)))
    };
    "x86-shuffle-by-lanes" "lowerVECTOR_SHUFFLE" [VectorShuffle]
    "SSE2 has no such shuffle of {1}, so each lane is extracted and inserted. That is right, but plainer than LLVM, \
     which searches for a sequence of whole-vector shuffles."
    => |cx, n, _, vt, [a, b]| {
        let (mask, count) = (mask(cx, n), vt.lanes() as i32);
        let take = |lane: i32| if lane < 0 { cx.undef(vt.element()) } else { build!(cx, vt.element(), (ExtractVectorElt {[a, b][usize::from(lane >= count)]} {lane % count})) };
        let lanes: Vec<Value> = mask.into_iter().map(take).collect();
        cx.node(Op::BuildVector, vt, &lanes)
    };
}

fn mask(cx: &Context, shuffle: Value) -> Vec<i32> {
    if let Detail::Shuffle(mask) = &cx[shuffle].detail { mask.to_vec() } else { Vec::new() }
}

/// Whether every lane that is defined is the expected one.
fn fits(mask: &[i32], expected: impl Fn(i32) -> i32) -> bool {
    mask.iter().zip(0..).all(|(&lane, at)| lane < 0 || lane == expected(at))
}

fn only_lane(mask: &[i32]) -> Option<i32> {
    mask.iter().copied().max().filter(|&lane| fits(mask, |_| lane))
}

/// The immediate that picks two or four lanes. An undefined one repeats the only lane there is, or stays in place.
fn picks(mask: &[i32]) -> u32 {
    let (only, bits) = (only_lane(mask), mask.len().ilog2());
    mask.iter()
        .zip(0..)
        .map(|(&lane, at)| (if lane < 0 { only.unwrap_or(at).max(0) } else { lane } as u32) << (bits * at as u32))
        .sum()
}

fn shuffled_as(cx: &mut Context, lanes: Vt, operands: [Value; 2], mask: &[i32], vt: Vt) -> Value {
    let [a, b] = operands.map(|x| cx.bitcast(lanes, x));
    let shuffled = cx.shuffle(a, b, mask);
    cx.bitcast(vt, shuffled)
}
