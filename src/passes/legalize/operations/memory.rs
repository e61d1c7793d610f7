//! Loads and stores of odd sizes, or at addresses that are not aligned enough.

use super::super::expansions::{READS_SLOT, stack_slot, within_object};
use super::super::types::{ALL_PIECES, SAME_PLACE};
use crate::dag::{Access, Extension, MemOperand, NodeId, Op, Value, Vt};
use crate::machine::{Action, Context, Results};
use crate::{build, handlers};

fn value_type(cx: &Context, node: NodeId) -> Vt {
    if cx.op(node) == Op::Load { cx[node].types[0] } else { cx.vt(cx.operand(node, 1)) }
}

/// Whether the target can convert between the type in the register and the type in memory.
fn converts(cx: &Context, node: NodeId, access: &Access) -> bool {
    let vt = value_type(cx, node);
    let action = match cx.op(node) {
        _ if vt == access.vt => Action::Legal,
        Op::Load => cx.legality().load_action(access.extension, vt, access.vt),
        _ => cx.legality().store_action(vt, access.vt),
    };
    action == Action::Legal
}

pub fn is_legal(cx: &Context, node: NodeId) -> bool {
    cx.access(node).is_none_or(|access| {
        access.vt.is_round() && converts(cx, node, access) && cx.legality().allows_access(access.vt, access.align())
    })
}

handlers! { pub static MEMORY: Context;
    "load-whole-bytes" "LegalizeLoadOps" [Load]
    "Memory is read in whole bytes. A stored {1} has zeros in the rest of its last byte."
    => |cx, n, _, vt, [chain, address]| {
        let access = cx.access(n).filter(|access| !access.vt.is_byte_sized())?.clone();
        let whole = Vt::Int(8 * access.vt.bytes() as u32);
        let extension = if access.extension == Extension::Zero { Extension::Zero } else { Extension::Any };
        let load = cx.extending_load(extension, vt, chain, address, access.piece(whole, 0));
        let value = match access.extension {
            Extension::Sign => build!(cx, vt, (SignExtendInReg load {access.vt})),
            _ if extension == Extension::Zero || whole == vt => build!(cx, vt, (AssertZext load {access.vt})),
            _ => load,
        };
        [value, load.result(1)]
    };
    "store-whole-bytes" "LegalizeStoreOps" [Store]
    "Memory is written in whole bytes, so the bits above the {1} are cleared."
    => |cx, n, _, _, [chain, x, address]| {
        let access = cx.access(n).filter(|access| !access.vt.is_byte_sized())?.clone();
        let x = cx.zero_extend_in_reg(x, access.vt.bits());
        cx.store(chain, x, address, access.piece(Vt::Int(8 * access.vt.bytes() as u32), 0))
    };
    "split-odd-access" "LegalizeLoadOps" [Load Store] "No instruction moves {1}, so the {0} is split at a power of two."
    => |cx, n, _, _, []| {
        let bits = Some(cx.access(n)?.vt.bits()).filter(|bits| !bits.is_power_of_two())?;
        in_two_pieces(cx, n, 1 << bits.ilog2())?
    };
    "truncate-outside-memory" "LegalizeStoreOps" [Store]
    "No store truncates to {1}, so the truncation is a node of its own."
    => |cx, n, _, _, [chain, x, address]| {
        let access = cx.access(n).filter(|access| access.vt.is_scalar_integer() && !converts(cx, n.node, access))?;
        let memory = Some(access.memory.clone()).filter(|memory| cx.legality().has_type(memory.vt))?;
        let narrow = cx.node(Op::Truncate, memory.vt, &[x]);
        cx.store(chain, narrow, address, memory)
    };
    "convert-outside-memory" "LegalizeLoadOps" [Load Store]
    "No {0} converts to or from {1}, so the conversion is a node of its own."
    => |cx, n, op, vt, [chain]| {
        let access = cx.access(n).filter(|access| access.vt.is_float() && !converts(cx, n.node, access))?;
        let (memory, address) = (access.memory.clone(), cx.address(n));
        if op == Op::Load {
            let load = cx.load(chain, address, memory);
            Results::from_slice(&[build!(cx, vt, (FpExtend load)), load.result(1)])
        } else {
            let inexact = cx.target_constant(cx.pointer_type(), 0);
            let rounded = build!(cx, memory.vt, (FpRound {cx.operand(n, 1)} inexact));
            Results::from_slice(&[cx.store(chain, rounded, address, memory)])
        }
    };
    "split-unaligned-access" "expandUnalignedLoad" [Load Store]
    "The address may not be aligned for {1}, which the target requires, so the {0} is split in halves."
    => |cx, n, _, _, []| {
        let bits = Some(cx.access(n)?.vt).filter(|vt| vt.is_scalar_integer())?.bits();
        in_two_pieces(cx, n, bits / 2)?
    };
    "load-unaligned-float" "expandUnalignedLoad" [Load]
    "The address may not be aligned for {1}, so its bits are loaded as integers, which can be split."
    => |cx, n, _, vt, [chain, address]| {
        let (integer, memory) = (Vt::Int(vt.bits()), cx.access(n)?.memory.clone());
        if cx.legality().has_type(integer) {
            let bits = cx.load(chain, address, memory.piece(integer, 0));
            [cx.bitcast(vt, bits), bits.result(1)]
        } else {
            let (slot, in_slot) = stack_slot(cx, vt);
            let copied = copy_by_words(cx, chain, (address, &memory), (slot, &in_slot));
            let load = cx.load(copied, slot, in_slot);
            [cx.chained(load, READS_SLOT), copied]
        }
    };
    "store-unaligned-float" "expandUnalignedStore" [Store]
    "The address may not be aligned for {1}, so its bits are stored as integers, which can be split."
    => |cx, n, _, _, [chain, x, address]| {
        let (integer, memory) = (Vt::Int(cx.vt(x).bits()), cx.access(n)?.memory.clone());
        if cx.legality().has_type(integer) {
            let bits = cx.bitcast(integer, x);
            cx.store(chain, bits, address, memory.piece(integer, 0))
        } else {
            let (slot, in_slot) = stack_slot(cx, memory.vt);
            let store = cx.store(chain, x, slot, in_slot.clone());
            cx.chained(store, SAME_PLACE);
            copy_by_words(cx, store, (slot, &in_slot), (address, &memory))
        }
    };
}

/// Copies a value from one address to another through integer registers, and returns the chain.
fn copy_by_words(cx: &mut Context, chain: Value, from: (Value, &MemOperand), to: (Value, &MemOperand)) -> Value {
    let (size, register) = (from.1.vt.bytes(), cx.pointer_type());
    let stores = (0..size).step_by(register.bytes() as usize).map(|offset| {
        let word = Vt::Int(8 * register.bytes().min(size - offset) as u32);
        let [source, destination] = [from.0, to.0].map(|address| within_object(cx, address, offset));
        let load = cx.extending_load(Extension::Any, register, chain, source, from.1.piece(word, offset as i64));
        cx.chained(load, "This word is copied on behalf of an unaligned access, and takes its place in the chain.");
        let store = cx.store(load.result(1), load, destination, to.1.piece(word, offset as i64));
        cx.chained(store, "The word is stored after it has been loaded.")
    });
    let stores: Vec<Value> = stores.collect();
    cx.join(&stores, ALL_PIECES)
}

/// Splits an integer load or store into its first `first_bits` in memory, and the rest.
fn in_two_pieces(cx: &mut Context, n: Value, first_bits: u32) -> Option<Results> {
    let (access, vt, chain, address) = (cx.access(n)?.clone(), value_type(cx, n.node), cx.operand(n, 0), cx.address(n));
    let sizes = [first_bits, access.vt.bits() - first_bits];
    let low = usize::from(cx.target.big_endian);
    let pieces = [0, 1].map(|index| {
        let offset = index as u64 * u64::from(first_bits / 8);
        let (address, memory) =
            (within_object(cx, address, offset), access.piece(Vt::Int(sizes[index]), offset as i64));
        let piece = if cx.op(n) == Op::Load {
            let extension =
                if index == low || access.extension == Extension::None { Extension::Zero } else { access.extension };
            cx.extending_load(extension, vt, chain, address, memory)
        } else {
            let x = cx.operand(n, 1);
            let part = match cx.int(x) {
                _ if index != low => build!(cx, vt, (Srl x {sizes[low]})),
                Some(_) if access.vt.is_round() => cx.zero_extend_in_reg(x, sizes[low]),
                _ => x,
            };
            cx.store(chain, part, address, memory)
        };
        cx.chained(piece, SAME_PLACE)
    });
    if cx.op(n) == Op::Store {
        return Some(Results::from_slice(&[cx.join(&pieces, ALL_PIECES)]));
    }
    let high = build!(cx, vt, (Shl {pieces[1 - low]} {sizes[low]}));
    let value = cx.node(Op::Or, vt, &if access.vt.is_round() { [high, pieces[low]] } else { [pieces[low], high] });
    Some(Results::from_slice(&[value, cx.join(&pieces.map(|piece| piece.result(1)), ALL_PIECES)]))
}
