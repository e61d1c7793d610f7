//! Rules that start at a store, apart from merging.

use super::address::Address;
use super::alias::{alias, size};
use super::chains::{improve_chain, parallelize_stores};
use super::predicates::require_implied;
use super::truncating_stores::merge_truncating_stores;
use super::{access, is_simple_store, memory, refine_alignment, require_optimizing, require_simple, restore};
use crate::bits::Bits;
use crate::dag::{Extension, Flags, Op, Value, Vt};
use crate::machine::{Action, Context};
use crate::passes::combine::demanded::{bypass, simplify_demanded};
use crate::{build, rules};

rules! { pub static RULES;
    "visitSTORE" {
        "store-of-bitcast" "(store chain (bitcast x) address _)" "The same bits can be stored without the bitcast."
            => |cx, n, chain, x, address| {
            let (old, vt) = (access(cx, n).clone(), cx.vt(x));
            let may_change = (!cx.operations_are_legal() && old.is_simple()) || cx.legality().is_legal(Op::Store, vt);
            cx.require("it is a plain store, whose type may change", !old.truncating && may_change)?;
            cx.require("the address is aligned for the new type", cx.legality().allows_access(vt, old.align()))?;
            Some(cx.store(chain, x, address, old.piece(vt, 0)))
        };
        "store-of-undef" "(store chain undef ...)" "Memory may as well keep what it holds as get an undefined value."
            => |cx, n, chain| cx.require("the store is not volatile", !access(cx, n).is_volatile()).map(|()| chain);
    }
    "InferPtrAlign" {
        "refine-store-alignment" "(store ...)"
        "The address is known to be aligned to {0} bytes, and the store now says so."
            => |cx, n| refine_alignment(cx, n);
    }
    "mergeTruncStores" {
        "mergeTruncStores" "(store ...)" "{0} store the pieces of {1} side by side, so one store of {2} does it."
            => |cx, n| merge_truncating_stores(cx, n);
    }
    "parallelizeChainedStores" {
        "parallelizeChainedStores" "(store (store ...) ...)"
        "{0} write different bytes, so they need not wait for each other. Side by side, they can be merged."
            => |cx, n| parallelize_stores(cx, n);
    }
    "FindBetterChain" {
        "rechain-store" "(store ...)"
        "The store {0} need not wait for {1}, since {2}. It now waits only for what it may alias."
            => |cx, n| improve_chain(cx, n);
    }
    "visitSTORE" {
        "store-of-extension" "(store _ (zero_extend|sign_extend|any_extend x) ...)"
        "The store drops just the bits that the extension adds."
        => |cx, n, x| {
            cx.require("the target can store the narrow value", access(cx, n).vt == cx.vt(x) && cx.legality().is_legal_or_custom(Op::Store, cx.vt(x)))?;
            Some(restore(cx, n, x))
        };
        "store-demanded-bits" "(store _ scalar:value ...)"
        "The store writes only the low bits of its value, which simplifies {0}: {1}."
            => |cx, n, value| {
            let stored = stored_bits(cx, n)?;
            cx.queue(value);
            simplify_demanded(cx, value, stored)?;
            if cx.is_live(n) {
                cx.queue(n);
            }
            Some(n)
        };
        "store-bypass" "(store _ scalar:value ...)" "In the bits that are stored, {0} equals a simpler value."
            => |cx, n, value| {
            let stored = stored_bits(cx, n)?;
            let simpler = match cx.int(value) {
                Some(constant) => Some(cx.constant_bits(cx.vt(value), constant & stored)).filter(|&new| new != value),
                None => bypass(cx, value, stored, 0),
            }?;
            cx.mention(value);
            Some(restore(cx, n, simpler))
        };
        "store-of-loaded-value" "(store chain value address ...)"
        "The store writes back what {0} has just read from the same place." => |cx, n, chain, value, address| {
            let load = cx.operands_of(Op::Truncate, value).map_or(value, |[wide]| wide);
            let is_same_place = cx.loaded(load)?.vt == access(cx, n).vt && cx.address(load) == address;
            cx.require("the load has the same address and width", is_same_place)?;
            require_simple(cx, n)?;
            require_implied(cx, "the load happens whenever the store does", n, load)?;
            cx.require("nothing between them can write", only_reads_between(cx, chain, load.result(1), 2))?;
            cx.light(load);
            cx.mention(load);
            Some(chain)
        };
        "repeated-store" "(store earlier@(store _ value address ...) value address ...)"
        "The store before it has just written the same value to the same place." => |cx, n, earlier| {
            require_both_simple(cx, n, earlier)?;
            cx.require("they have the same width", access(cx, n).vt == access(cx, earlier).vt)?;
            require_implied(cx, "the earlier store happens whenever this one does", n, earlier)?;
            Some(earlier)
        };
        "dead-store" "(store earlier@(store! chain ...) ...)"
        "All that {0} writes is overwritten before anything can read it." => |cx, n, earlier, chain| {
            require_both_simple(cx, n, earlier)?;
            cx.require("the later store covers the earlier one", covers(cx, n, earlier))?;
            require_implied(cx, "the later store happens whenever the earlier one does", earlier, n)?;
            cx.mention(earlier);
            cx.combine_to(earlier, &[chain]);
            Some(n)
        };
        "truncating-store" "(store _ (truncate|fp_round! x ...) ...)" "The store itself can drop the high bits."
            => |cx, n, x| {
            let action = cx.legality().store_action(cx.vt(x), access(cx, n).vt);
            let is_usable = action == Action::Legal || (action == Action::Custom && !cx.operations_are_legal());
            cx.require("the target has such a truncating store", is_usable && cx.legality().has_type(cx.vt(x)))?;
            Some(restore(cx, n, x))
        };
    }
    "visitLIFETIME_END" {
        "store-before-end-of-life" "(lifetime.end ...)"
        "{0} writes to a stack object that dies before anything reads it."
            => |cx, n| {
            let store = store_to_dying_object(cx, n)?;
            cx.light(store);
            cx.mention(store);
            cx.combine_to(store, &[cx.operand(store, 0)]);
            Some(n)
        };
    }
}

rules! { pub static LATE;
    "replaceStoreOfFPConstant" {
        "store-of-float-constant" "(store _ (ConstantFP) ...)"
        "A floating-point constant is easier to make, and to store, as an integer." => |cx, n| cx.predicated_as(n, |cx| store_as_integer(cx, n));
    }
    "ReduceLoadOpStoreWidth" {
        "narrow-masked-store" "(store chain (or! (and load@(load _ address _) #mask) inserted) address _)"
        "Only {0} of the bytes change, so only they are stored, and the load is not needed."
            => |cx, n, chain, load, mask: Bits, inserted| {
            require_simple(cx, n)?;
            let is_plain = cx.is_load(load, Extension::None) && !access(cx, n).truncating;
            let follows = chain == load.result(1)
                || (cx.op(chain) == Op::TokenFactor
                    && cx.has_one_use(load.result(1))
                    && cx[chain].operands.contains(&load.result(1)));
            cx.require("the store directly follows a plain load of the same place", is_plain && follows)?;
            store_changed_bytes(cx, n, !mask, inserted)
        };
        "narrow-updated-bytes" "(store chain logic@(and|or|xor! load@(load! _ address _) #c) address _)"
        "The constant changes only some bytes, so only an {0} is loaded, changed and stored."
        => |cx, n, chain, logic: Op, load, c: Bits| {
            let is_plain = cx.is_load(load, Extension::None) && !access(cx, n).truncating && access(cx, load).is_simple();
            cx.require("the store directly follows a plain load of the same place", is_plain && chain == load.result(1))?;
            require_simple(cx, n)?;
            update_changed_bytes(cx, n, logic, load, c)
        };
    }
}

fn stored_bits(cx: &mut Context, store: Value) -> Option<Bits> {
    cx.require("the store truncates", access(cx, store).truncating)?;
    Some(Bits::low(cx.width(cx.operand(store, 1)), access(cx, store).vt.bits()))
}

fn require_both_simple(cx: &mut Context, a: Value, b: Value) -> Option<()> {
    require_optimizing(cx)?;
    require_simple(cx, a)?;
    require_simple(cx, b)
}

fn covers(cx: &Context, outer: Value, inner: Value) -> bool {
    Address::of(cx, outer).covers(cx, size(cx, outer.node), Address::of(cx, inner), size(cx, inner.node))
}

/// LLVM's `reachesChainWithoutSideEffects`.
fn only_reads_between(cx: &Context, chain: Value, earlier: Value, depth: u32) -> bool {
    let operands = &cx[chain].operands;
    match cx.op(chain) {
        _ if chain == earlier => true,
        _ if depth == 0 => false,
        Op::TokenFactor => {
            (operands.contains(&earlier) && cx.has_one_use(earlier))
                || operands.iter().all(|&above| only_reads_between(cx, above, earlier, depth - 1))
        }
        Op::Load => access(cx, chain).is_simple() && only_reads_between(cx, operands[0], earlier, depth - 1),
        _ => false,
    }
}

fn store_to_dying_object(cx: &Context, end: Value) -> Option<Value> {
    let mut chains = vec![cx.operand(end, 0)];
    while let Some(chain) = chains.pop() {
        match cx.op(chain) {
            _ if !cx.has_one_use(chain) => {}
            Op::TokenFactor => chains.extend(cx[chain].operands.iter().rev()),
            Op::LifetimeStart | Op::LifetimeEnd if !alias(cx, chain.node, end.node).may_alias => {
                chains.push(cx.operand(chain, 0));
            }
            _ if is_simple_store(cx, chain) && covers(cx, end, chain) => return Some(chain),
            _ => {}
        }
    }
    None
}

fn store_as_integer(cx: &mut Context, store: Value) -> Option<Value> {
    let [chain, value, address] = cx.operands(store);
    let (old, bits, legality) = (memory(cx, store), cx.float(value)?, cx.legality());
    cx.require("it is a whole float or double", old.vt == cx.vt(value) && matches!(old.vt, Vt::F32 | Vt::F64))?;
    let integer = old.vt.to_integer();
    let has_type = if integer == Vt::I32 { cx.may_use_type(integer) } else { legality.has_type(integer) };
    if (has_type && !cx.operations_are_legal() && old.is_simple()) || legality.is_legal_or_custom(Op::Store, integer) {
        let value = cx.constant_bits(integer, bits);
        return Some(cx.store(chain, value, address, old.piece(integer, 0)));
    }
    let can_split = integer == Vt::I64 && old.is_simple() && legality.is_legal_or_custom(Op::Store, Vt::I32);
    cx.require("the target can store it as one integer or as two", can_split)?;
    let halves = if cx.target.big_endian { [bits >> 32, bits] } else { [bits, bits >> 32] };
    let [first, second] = halves.map(|half| cx.constant_bits(Vt::I32, half));
    let first = cx.store(chain, first, address, old.piece(Vt::I32, 0));
    let address = cx.offset_address(address, 4, Flags::NONE);
    let second = cx.store(chain, second, address, old.piece(Vt::I32, 4));
    Some(cx.join(&[first, second], "What waited for the whole store now waits for both of its halves."))
}

fn store_changed_bytes(cx: &mut Context, store: Value, changed: Bits, inserted: Value) -> Option<Value> {
    let (vt, shift, narrow) = (cx.vt(inserted), changed.trailing_zeros(), Vt::Int(changed.count_ones()));
    let is_field = changed.is_shifted_mask() && matches!(narrow.bits(), 8 | 16 | 32) && shift % narrow.bits() == 0;
    cx.require("the mask clears one aligned run of bytes", is_field && matches!(vt, Vt::I16 | Vt::I32 | Vt::I64))?;
    cx.require("the inserted value lies within those bytes", cx.are_zero(inserted, !changed))?;
    let is_legal = cx.may_use_type(narrow);
    cx.require("the target has the narrow store", is_legal || cx.legality().is_truncating_store_legal(vt, narrow))?;
    cx.require("the address is aligned for it", cx.legality().allows_access(narrow, access(cx, store).align()))?;
    let offset = i64::from(if cx.target.big_endian { vt.bits() - shift - narrow.bits() } else { shift } / 8);
    let value = build!(cx, vt, (Srl inserted shift));
    let address = cx.offset_address(cx.address(store), offset, Flags::NONE);
    let value = if is_legal { build!(cx, narrow, (Truncate value)) } else { value };
    cx.mention(narrow.bytes());
    Some(cx.store(cx.operand(store, 0), value, address, memory(cx, store).piece(narrow, offset)))
}

fn update_changed_bytes(cx: &mut Context, store: Value, logic: Op, load: Value, constant: Bits) -> Option<Value> {
    let (vt, changed) =
        (cx.vt(load), Some(if logic == Op::And { !constant } else { constant }).filter(|bits| !bits.is_zero())?);
    let (lowest, end) = (changed.trailing_zeros() & !7, changed.active_bits().next_multiple_of(8));
    let is_good = |narrow: &Vt| {
        cx.legality().is_legal_or_custom(logic, *narrow) && (cx.target.combining.is_narrowing_profitable)(vt, *narrow)
    };
    let narrow =
        [8, 16, 32].into_iter().filter(|&bits| bits >= end - lowest && bits < vt.bits()).map(Vt::Int).find(is_good);
    cx.require("the target does well with a narrower type", narrow.is_some())?;
    let (narrow, shift) = (narrow?, end.saturating_sub(narrow?.bits()));
    let offset = i64::from(if cx.target.big_endian { vt.bits() - shift - narrow.bits() } else { shift } / 8);
    let [read, written] = [load, store].map(|node| memory(cx, node).piece(narrow, offset));
    cx.require(
        "the address is aligned for it",
        cx.legality().allows_access(narrow, read.align().min(written.align())),
    )?;
    cx.mention(narrow);
    let address = cx.offset_address(cx.address(store), offset, Flags::NONE);
    let part = cx.load(cx.operand(load, 0), address, read);
    let value = build!(cx, narrow, (logic part {constant >> shift}));
    for node in [address, part, value] {
        cx.queue(node);
    }
    let narrow_store = cx.store(part.result(1), value, address, written);
    cx.dag.replace_value(load.result(1), part.result(1));
    Some(narrow_store)
}
