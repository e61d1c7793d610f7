//! LLVM's `mergeTruncStores`: a value that is stored piece by piece is stored whole instead.

use super::address::Address;
use super::{access, is_simple_store, memory, require_optimizing};
use crate::build;
use crate::dag::{MemOperand, Op, Value, Vt};
use crate::machine::Context;

/// The value under any casts, and how many of its low bits survive them.
fn without_casts(cx: &Context, mut value: Value) -> (Value, u32) {
    let mut bits = cx.width(value);
    while cx.op(value).is_extension() || cx.op(value) == Op::Truncate {
        value = cx.operand(value, 0);
        bits = bits.min(cx.width(value));
    }
    (value, bits)
}

/// Whether two values are known to agree in their lowest `bits`.
fn agree(cx: &Context, a: Value, b: Value, bits: u32) -> bool {
    let ((first, kept_of_first), (second, kept_of_second)) = (without_casts(cx, a), without_casts(cx, b));
    a == b || (first == second && bits <= kept_of_first.min(kept_of_second))
}

/// The wide value that a store takes a piece of, and which piece, counted from the lowest.
fn piece(cx: &Context, store: Value, bits: u32) -> Option<(Value, u32)> {
    let [wide] = cx.operands_of(Op::Truncate, cx.operand(store, 1))?;
    match cx.int_operand(wide, 1).filter(|_| matches!(cx.op(wide), Op::Srl | Op::Sra)).map(|amount| amount.amount()) {
        Some(shift) => {
            (shift % bits == 0 && shift <= cx.width(wide) - bits).then(|| (cx.operand(wide, 0), shift / bits))
        }
        None => Some((wide, 0)),
    }
}

pub fn merge_truncating_stores(cx: &mut Context, last: Value) -> Option<Value> {
    require_optimizing(cx)?;
    let narrow = access(cx, last).vt;
    let is_member = |store: Value| is_simple_store(cx, store) && access(cx, store).vt == narrow;
    (!cx.operations_are_legal() && matches!(narrow, Vt::I8 | Vt::I16 | Vt::I32) && is_member(last)).then_some(())?;
    let (mut stores, mut chain) = (vec![last], cx.operand(last, 0));
    while cx.op(chain) == Op::Store {
        (is_member(chain) && cx.use_count(chain) == 1 && (stores.len() as u32) < 64 / narrow.bits()).then_some(())?;
        stores.push(chain);
        chain = cx.operand(chain, 0);
    }
    let wide = Vt::Int(narrow.bits() * stores.len() as u32);
    cx.require("a run of stores adds up to 16, 32 or 64 bits", stores.len() > 1 && wide.is_round())?;
    super::predicates::require_same(cx, &stores)?;

    let pieces: Vec<(Value, u32)> =
        stores.iter().map(|&store| piece(cx, store, narrow.bits())).collect::<Option<_>>()?;
    let source = pieces.iter().rev().map(|piece| piece.0).max_by_key(|&value| cx.width(value))?;
    let mut offsets = vec![None; stores.len()];
    for (&store, (value, index)) in stores.iter().zip(pieces) {
        cx.require("all pieces come from one value", agree(cx, value, source, (index + 1) * narrow.bits()))?;
        let offset = Address::of(cx, last).distance_to(cx, Address::of(cx, store))?;
        *offsets.get_mut(index as usize)? = Some((offset, store));
    }
    cx.require("the value is as wide as all pieces together", cx.width(source) >= wide.bits())?;
    let mut placed: Vec<(i64, Value)> = offsets.into_iter().collect::<Option<_>>()?;
    let ascends = placed[0].0 < placed[1].0;
    if !ascends {
        placed.reverse();
    }
    let adjacent = placed.windows(2).all(|pair| pair[1].0 - pair[0].0 == narrow.bytes() as i64);
    cx.require("the pieces lie side by side, in either order", adjacent)?;
    let first = memory(cx, placed[0].1);
    cx.require("the address is aligned for the wide store", cx.legality().allows_access(wide, first.align()))?;

    let is_reversed = ascends == cx.target.big_endian;
    cx.require("reversed pieces are bytes, or just two", !is_reversed || narrow == Vt::I8 || stores.len() == 2)?;
    stores.iter().for_each(|&store| cx.light(store));
    cx.mention(stores.iter().rev().map(|store| store.node).collect::<Vec<_>>());
    cx.mention(source);
    cx.mention(wide);
    let mut value = build!(cx, wide, (Truncate source));
    if is_reversed && narrow == Vt::I8 {
        value = build!(cx, wide, (Bswap value));
    } else if is_reversed {
        let half = cx.constant(wide, narrow.bits().into());
        value = build!(cx, wide, (Rotr value half));
    }
    let memory = MemOperand::new(wide, first.pointer.clone(), first.align(), Default::default());
    Some(cx.predicated_as(last, |cx| cx.store(chain, value, cx.address(placed[0].1), memory)))
}
