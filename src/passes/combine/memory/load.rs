//! Rules that start at a load.

use super::address::Address;
use super::chains::{Walk, improve_chain};
use super::predicates::require_implied;
use super::{access, memory, refine_alignment, require_optimizing, require_simple};
use crate::dag::{Extension, MemFlags, MemOperand, Op, Value};
use crate::machine::Context;
use crate::{build, rules};

rules! { pub static RULES;
    "visitLOAD" {
        "dead-load" "(load chain ...)" "Nothing uses the loaded value, so the load drops out of its chain."
            => |cx, n, chain| {
            require_simple(cx, n)?;
            cx.require("the value has no user", !cx.is_value_used(n))?;
            cx.dag.replace_value(n.result(1), chain);
            cx.queue_users(chain);
            if cx.is_live(n) && cx.is_unused(n) {
                cx.delete_and_requeue(n.node);
            }
            Some(n)
        };
    }
    "ForwardStoreValueToDirectLoad" {
        "forward-store" "(load ...)" "The load reads what {0} has just written, so it takes that value directly."
            => |cx, n| forward_store(cx, n);
    }
    "InferPtrAlign" {
        "refine-load-alignment" "(load ...)"
        "The address is known to be aligned to {0} bytes, and the load now says so."
            => |cx, n| refine_alignment(cx, n);
    }
    "FindBetterChain" {
        "rechain-load" "(load ...)"
        "The load {0} need not wait for {1}, since {2}. It now waits only for what it may alias."
            => |cx, n| improve_chain(cx, n);
    }
    "CombineConsecutiveLoads" {
        "pair-of-loads" "(build_pair low@(load chain _ _) high@(load chain _ _))"
        "The two halves lie side by side in memory, so one load reads both." => |cx, vt, chain, low, high| {
            let [first, second] = if cx.target.big_endian { [high, low] } else { [low, high] };
            let is_plain = |&half: &Value| {
                cx.is_load(half, Extension::None) && access(cx, half).is_simple() && cx.use_count(half) == 1
            };
            cx.require("the loads are simple, and have no other user", [low, high].iter().all(is_plain))?;
            let (old, distance) = (memory(cx, first), Address::of(cx, first).distance_to(cx, Address::of(cx, second)));
            cx.require("the loads are adjacent", distance == Some(old.vt.bytes() as i64))?;
            let is_allowed = cx.may_use(Op::Load, vt) && cx.legality().allows_access(vt, old.align());
            cx.require("the wide load is allowed at this alignment", is_allowed)?;
            Some(cx.load(chain, cx.address(first), MemOperand::new(vt, old.pointer.clone(), old.align(), MemFlags::LOAD)))
        };
    }
    "visitBITCAST" {
        "bitcast-of-load" "(bitcast load@(load! chain address _))" "The bits can be loaded as {0} in the first place."
            => |cx, vt, load, chain, address| {
            let old = access(cx, load).clone();
            let may_change = (!cx.operations_are_legal() && old.is_simple()) || cx.legality().is_legal(Op::Load, vt);
            cx.require("it is a plain load, whose type may change", old.extension == Extension::None && may_change)?;
            cx.require("the address is aligned for the new type", cx.legality().allows_access(vt, old.align()))?;
            cx.mention(vt);
            let new = cx.load(chain, address, old.piece(vt, 0));
            cx.dag.replace_value(load.result(1), new.result(1));
            Some(new)
        };
    }
}

/// LLVM's `getUniqueStoreFeeding`: the store that the load directly follows, and the load's distance from it.
fn feeding_store(cx: &Context, load: Value) -> Option<(Value, i64)> {
    let chain = cx.operand(load, 0);
    let chain = cx.operands_of(Op::CallSeqStart, chain).map_or(chain, |[above]| above);
    let related = |&store: &Value| {
        let store = Some(store).filter(|&store| cx.op(store) == Op::Store)?;
        Some((store, Address::of(cx, store).distance_to(cx, Address::of(cx, load))?))
    };
    if cx.op(chain) != Op::TokenFactor {
        return related(&chain);
    }
    let (store, distance) = cx[chain].operands.iter().find_map(related)?;
    Walk::new(cx, store.node, chain).obstacles().all(|obstacle| obstacle.chain == store).then_some((store, distance))
}

fn forward_store(cx: &mut Context, load: Value) -> Option<Value> {
    require_optimizing(cx)?;
    require_simple(cx, load)?;
    let feeding = feeding_store(cx, load);
    cx.require("it directly follows a store at a known distance", feeding.is_some())?;
    let (store, distance) = feeding?;
    require_simple(cx, store)?;
    require_implied(cx, "the store happens whenever the load does", load, store)?;
    let (read, written, vt) = (access(cx, load).clone(), access(cx, store).clone(), cx.vt(load));
    let spare = i64::from(written.vt.bits()) - i64::from(read.vt.bits());
    // On a big-endian target the low bytes come last. Those at the same address take a shift.
    let can_shift = spare <= i64::from(read.vt.bits()) && cx.legality().is_legal(Op::Srl, written.vt);
    let shifts = cx.target.big_endian && spare > 0 && distance == 0 && can_shift;
    let low_bytes = if cx.target.big_endian { spare / i64::from(cx.legality().byte_bits) } else { 0 };
    let is_whole = !cx.target.big_endian || spare == 0 || (read.vt.is_byte_sized() && written.vt.is_byte_sized());
    cx.require(
        "the load reads the low bytes of what the store wrote, or bytes that a shift brings down",
        (distance == low_bytes || shifts) && spare >= 0 && is_whole,
    )?;
    let mut value = cx.operand(store, 1);
    let needs_only_mask = read.vt == vt || (vt.is_scalar_integer() && read.extension != Extension::Sign);
    if written.vt == read.vt && cx.vt(value) == vt && needs_only_mask {
        value = cx.zero_extend_in_reg(value, read.vt.element_bits());
    } else {
        let both_integers = written.vt.is_scalar_integer() && read.vt.is_scalar_integer();
        let convertible = !written.truncating && cx.may_use_type(read.vt) && (written.vt == read.vt || both_integers);
        cx.require("the stored value can be converted to the loaded type", convertible)?;
        if shifts {
            value = build!(cx, written.vt, (Srl value spare));
        }
        if written.vt != read.vt {
            value = build!(cx, read.vt, (Truncate value));
        }
        if let Some(extension) = super::extend::extension_op(read.extension) {
            cx.require("the load extends an integer", vt.is_integer())?;
            value = build!(cx, vt, (extension value));
        }
    }
    cx.light(store);
    cx.mention(store);
    cx.combine_to(load, &[value, cx.operand(load, 0)])
}
