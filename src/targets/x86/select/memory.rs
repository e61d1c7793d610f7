//! Integer loads and stores, instructions that change memory in place, and atomic ones.

use super::super::instructions::form;
use super::super::nodes::{LADD, LAND, LOR, LSUB, SUB};
use super::arithmetic::{family, is_commutative, is_shorter_negated, step_family, unmasked, with_carry};
use super::moves::{extending_move, high_byte};
use super::{AddressOf, In, Loaded, Operand, Plain, covering, emit, folds, from_32_bits, immediate, reads_whole};
use crate::dag::{Extension, Node, Op, Value, Vt};
use crate::machine::Context;
use crate::passes::select::Covering;
use crate::rules;

rules! { pub static RULES;
    "foldLoadStoreIntoMemOperand" {
        "x86-select-read-modify-write" "(store _ one:scalar:value ...)"
        "The value is loaded, changed and stored back, and nothing else needs it. {1} does all three."
        => |cx, n, value| change_in_place(cx, n, value);
    }
    "SelectCode" {
        "x86-select-store-condition" "(store _ (X86ISD::SETCC! cc flags) ...)" "SETcc can write its byte straight to memory."
        => |cx, n, cc, flags| emit(cx, n, form("SETCC", Vt::I8, "m")?, &[AddressOf(n), Plain(cc), In("eflags", flags)]);
        "x86-select-store-second-byte" "(store _ (truncate!:i8 (srl! x 8)) ...)"
        "Bits 8 to 15 of four registers have names of their own, such as ah, so they are stored without a shift."
        => |cx, n, x| {
            let byte = high_byte(cx, x);
            emit(cx, n, form("MOV8mr_NOREX", Vt::I8, "")?, &[AddressOf(n), Plain(byte)])
        };
        "x86-select-store" "(store|AtomicStore _ scalar:value ...)"
        "The address is taken apart into base, scale, index, displacement and segment, and this {0} gives {1}."
        => |cx, n, value| {
            let (vt, constant) = (cx.vt(value), immediate(cx, value));
            emit(cx, n, form("MOV#", vt, if constant.is_some() { "mi*" } else { "mr" })?, &[AddressOf(n), Plain(constant.unwrap_or(value))])
        };
        "x86-select-load" "scalar:(load|AtomicLoad ...)"
        "The address is taken apart into base, scale, index, displacement and segment, and this {0} gives {1}."
        => |cx, n, op, vt| {
            (op == Op::AtomicLoad || reads_whole(cx, n)).then_some(())?;
            emit(cx, n, form("MOV#", vt, "rm")?, &[AddressOf(n)])
        };
        "x86-select-extending-load" "scalar:(load ...)"
        "A move from memory extends the value. Where it can, it writes 32 bits, which is shortest and clears the rest."
        => |cx, n, vt| {
            let access = cx.access(n)?;
            let may_read_32 = access.extension == Extension::Any && access.is_simple() && access.align() >= 4 && vt == Vt::I64;
            let (op, written) = extending_move(access.extension == Extension::Sign, if may_read_32 { Vt::I32 } else { access.vt }, vt, true)?;
            let covering = covering(cx, n, op, &[AddressOf(n)])?;
            if written == vt {
                return covering.replace(cx, n.node);
            }
            let load = Covering { results: [written].into_iter().collect(), ..covering }.beside(cx, n.node);
            // LLVM's matcher hands the chain on through the renaming, which is the top of its pattern.
            let renaming = from_32_bits(cx, load, vt);
            let operands = [&cx[renaming].operands[..], &[load.result(1)]].concat();
            let top = cx.raw(Node::new(cx.op(renaming), &[vt, Vt::Chain], &operands));
            cx.dag.delete(renaming.node);
            cx.dag.record_succession(n.node, load.node);
            cx.dag.replace_with_node(n.node, top.node);
            cx.dag.delete_unused(vec![n.node]);
            cx.chained(top, "It only renames the loaded register, and passes the load's chain on.");
            Some(load)
        };
        "x86-select-exchange" "(AtomicSwap|AtomicLoadAdd _ _ value)" "This {0} gives {1}: {2}"
        => |cx, n, op, vt, value| {
            emit(cx, n, if op == Op::AtomicSwap { form("XCHG#", vt, "rm") } else { form("LXADD#", vt, "") }?, &[Plain(value), AddressOf(n)])
        };
        "x86-select-locked" "(X86ISD::LADD|X86ISD::LSUB|X86ISD::LAND|X86ISD::LOR|X86ISD::LXOR _ _ value)" "This {0} gives {1}: {2}"
        => |cx, n, op, value| {
            let vt = cx.vt(value);
            if matches!(op, LADD | LSUB) && (cx.is_int(value, 1) || cx.is_int(value, -1)) {
                let family = if cx.is_int(value, 1) == (op == LADD) { "LOCK_INC#" } else { "LOCK_DEC#" };
                return emit(cx, n, form(family, vt, "m")?, &[AddressOf(n)]);
            }
            let families = [(LADD, "LOCK_ADD#"), (LSUB, "LOCK_SUB#"), (LAND, "LOCK_AND#"), (LOR, "LOCK_OR#")];
            let family = families.iter().find(|pair| pair.0 == op).map_or("LOCK_XOR#", |pair| pair.1);
            let constant = immediate(cx, value);
            emit(cx, n, form(family, vt, if constant.is_some() { "mi*" } else { "mr" })?, &[AddressOf(n), Plain(constant.unwrap_or(value))])
        };
        "x86-select-compare-and-swap" "(X86ISD::LCMPXCHG_DAG _ _ new ...)" "This {0} gives {1}: {2}"
        => |cx, n, new| {
            let vt = cx.vt(new);
            let covering = covering(cx, n, form("LCMPXCHG#", vt, "")?, &[AddressOf(n), Plain(new)])?;
            Covering { results: [vt].into_iter().collect(), ..covering }.replace(cx, n.node)
        };
        "x86-select-prefetch" "(Prefetch _ _ _ #locality _)" "This {0} gives {1}: {2}"
        => |cx, n, locality: u32| emit(cx, n, form("PREFETCH", Vt::I8, ["NTA", "T2", "T1", "T0"].get(locality as usize)?)?, &[AddressOf(n)]);
    }
}

fn change_in_place(cx: &mut Context, store: Value, value: Value) -> Option<Value> {
    let (op, vt) = (cx.op(value), cx.vt(value));
    let name = family(op).filter(|&name| name != "IMUL#" && value.result == 0)?;
    let [a, b] = cx.operands(value);
    let negates = matches!(op, Op::Sub | SUB) && cx.is_int(a, 0);
    let is_same_place = |&[load, _]: &[Value; 2]| reads_whole(cx, load) && cx.address(load) == cx.address(store);
    let [load, other] =
        [[a, b], [b, a]].into_iter().take(if is_commutative(op) || negates { 2 } else { 1 }).find(is_same_place)?;
    cx.require("nothing else needs the loaded value", folds(cx, store, value, load))?;
    let chains = Covering::input_chains(cx, store.node, load);
    cx.require("nothing that the store waits for must follow the load", chains.is_some())?;

    let constant = cx.any_int(other);
    let (name, suffix, operand): (_, _, Option<Operand>) = match constant {
        _ if negates && load == b => ("NEG#", "m", None),
        Some(constant) if op == Op::Xor && constant.is_ones() => ("NOT#", "m", None),
        Some(constant) if let Some(step) = step_family(cx, value, constant) => (step, "m", None),
        Some(constant) if is_shorter_negated(cx, value, constant) => {
            ("SUB#", "mi*", Some(Plain(cx.target_constant(vt, (-constant).low_i64()))))
        }
        Some(_) if let Some(constant) = immediate(cx, other) => {
            (name, if op.takes_shift_amount() { "mi" } else { "mi*" }, Some(Plain(constant)))
        }
        _ if op.takes_shift_amount() => (name, "mCL", Some(In("cl", unmasked(cx, value, other)))),
        _ => (name, "mr", Some(Plain(other))),
    };
    let operands: Vec<Operand> = [Loaded(load)].into_iter().chain(operand).collect();
    let covering = covering(cx, store, form(name, vt, suffix)?, &with_carry(cx, value, &operands))?;
    cx.light(value);
    let gives_flags = cx[value].types.len() > 1;
    let changed = if gives_flags && let Some(chain) = chain_without(cx, store, load) {
        let changed = covering.replace_on(cx, store.node, Some(chain));
        cx.chained(changed, "One instruction both loads and stores, so it waits for all that either waited for.")
    } else {
        covering.replace(cx, store.node)?
    };
    if gives_flags && cx.is_live(value) {
        cx.dag.replace_value(value.result(1), changed);
        cx.dag.delete_unused(vec![value.node]);
    }
    Some(changed)
}

/// The store's TokenFactor, with the load's own chain in the place of the load.
fn chain_without(cx: &mut Context, store: Value, load: Value) -> Option<Value> {
    let Node { op: Op::TokenFactor, operands, .. } = &cx[cx.operand(store, 0)] else { return None };
    let is_direct = operands.iter().all(|&chain| cx.op(chain) != Op::TokenFactor);
    let chains = operands.iter().map(|&chain| if chain == load.result(1) { cx.operand(load, 0) } else { chain });
    let chains: Vec<Value> = chains.collect();
    (is_direct && operands.contains(&load.result(1))).then(|| {
        cx.join(&chains, "One instruction does the load and the store, so it waits for all that either waited for.")
    })
}
