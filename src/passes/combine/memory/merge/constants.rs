//! Merging stores of constants: the values are packed into one integer, in the target's byte order.

use super::Vectors;
use super::candidates::stored_value;
use super::{Merger, Width, stages, store_together};
use crate::bits::Bits;
use crate::dag::{NodeId, Vt};
use crate::dag::{Op, Value};
use crate::machine::Context;
use crate::passes::combine::memory::access;

fn stored_bits(cx: &Context, store: NodeId) -> Bits {
    let value = stored_value(cx, store);
    cx.any_int(value).or(cx.float(value)).expect("a candidate stores a constant").resize(access(cx, store).vt.bits())
}

/// Returns whether it merged anything, and how many stores it left unexamined.
pub fn merge_run(cx: &mut Context, merger: &Merger, mut run: &[NodeId]) -> (bool, usize) {
    let mut merged = false;
    while run.len() > 1 {
        let (legality, align) = (cx.legality(), access(cx, run[0]).align());
        let truncating = |memory: Vt| {
            Some(legality.conversion(memory).1).filter(|&register| legality.is_truncating_store_legal(register, memory))
        };
        let is_zero = run.iter().take(2).all(|&store| stored_bits(cx, store).is_zero());
        let done = match merger.widest(
            cx,
            run,
            align,
            truncating,
            if is_zero { Vectors::Allowed } else { Vectors::OfThreeOrMore },
        ) {
            Some(width) => {
                merged |= merge(cx, merger, run, width).is_some();
                width.count
            }
            None => stages::skip(cx, run, next_hopeful(cx, run)),
        };
        run = &run[done..];
    }
    (merged, run.len())
}

/// After a failure, only a store with a better alignment, or the first zero after other values, can do better.
fn next_hopeful(cx: &Context, run: &[NodeId]) -> usize {
    let is_zero = |index: usize| stored_bits(cx, run[index]).is_zero();
    let is_better_aligned = |index: usize| access(cx, run[index]).align() > access(cx, run[0]).align();
    (1..run.len())
        .find(|&index| is_better_aligned(index) || (is_zero(index) && !is_zero(index - 1)))
        .unwrap_or(run.len())
}

fn merge(cx: &mut Context, merger: &Merger, run: &[NodeId], width: Width) -> Option<()> {
    let members = &run[..width.count];
    let same_flags = members.iter().all(|&store| access(cx, store).flags == access(cx, run[0]).flags);
    cx.require("the stores have the same memory flags", same_flags)?;
    merger.approve(cx, run, width)?;
    let big_endian = cx.target.big_endian;
    let pieces = members.iter().map(|&store| stored_bits(cx, store));
    let packed = pieces.reduce(|lower, higher| if big_endian { lower.concat(higher) } else { higher.concat(lower) })?;
    if cx.is_detailed() {
        stages::pack(cx, members, stored_bits, packed);
    }
    let value = if width.register.is_vector() {
        let lanes: Vec<Value> =
            members.iter().map(|&store| cx.constant_bits(width.register.element(), stored_bits(cx, store))).collect();
        cx.node(Op::BuildVector, width.register, &lanes)
    } else {
        cx.constant_bits(width.register, packed)
    };
    store_together(cx, members, width, value);
    Some(())
}
