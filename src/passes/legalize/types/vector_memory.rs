//! Vectors in memory: their loads and stores, and lanes whose index is known only at run time.

use super::super::expansions::lane as lane_of;
use super::super::expansions::{READS_SLOT, Spilled, spill, within_object};
use super::Types;
use super::expand_memory::{ALL_PIECES, SAME_PLACE};
use crate::dag::{Extension, MemFlags, MemOperand, Op, Place, Value, Vt};
use crate::machine::Results;
use crate::{build, handlers};

handlers! { pub(super) static RESULTS: Types;
    "load-packed-lanes" "scalarizeVectorLoad" [Load]
    "The lanes of {1} are not whole bytes, so they are loaded as one integer and taken out of that."
    => |t, n, _, vt, [chain, address]| {
        let access = t.access(n).filter(|access| !has_whole_pieces(t, access.vt))?.clone();
        let load = t.load(chain, address, access.piece(Vt::Int(access.vt.bits()), 0));
        let extension = if access.extension == Extension::Sign { Op::SignExtend } else { Op::ZeroExtend };
        let (packed, lane) = (t.vt(load), access.vt.element());
        let lanes: Vec<Value> = (0..vt.lanes()).map(|index| {
            let shifted = build!(t, packed, (Srl load {position(t, access.vt, index)}));
            build!(t, vt.element(), (extension (Truncate:lane {t.zero_extend_in_reg(shifted, lane.bits())})))
        }).collect();
        let vector = t.node(Op::BuildVector, vt, &lanes);
        t.replace(n.result(1), load.result(1));
        t.rewrite(n, vector)
    };
    "reshape-load" "SplitVecRes_LOAD" [Load] "No register holds {1}, so its bytes are loaded in pieces, for {2}."
    => |t, n, _, vt, [chain, mut address]| {
        let (access, piece) = (t.access(n)?.clone(), piece_type(t));
        let in_memory = piece.with_element(access.vt.element());
        let loads: Vec<Value> = (0..u64::from(vt.lanes() / piece.lanes())).map(|index| {
            let offset = index * in_memory.bytes();
            address = within_object(t, address, offset.min(in_memory.bytes()));
            let memory = access.piece(in_memory, offset as i64);
            let load = t.extending_load(access.extension, piece, chain, address, memory);
            t.chained(load, SAME_PLACE)
        }).collect();
        let all = t.join(&loads.iter().map(|load| load.result(1)).collect::<Results>(), ALL_PIECES);
        t.replace(n.result(1), all);
        if piece == t.to { loads.into() } else { t.regroup(loads) }
    };
    "insert-through-stack" "SplitVecRes_INSERT_VECTOR_ELT" [InsertVectorElt]
    "The index is known only at run time, so the {1} is stored on the stack, changed there and loaded back."
    => |t, n, _, vt, [vector, x, index]| {
        (t.int(index).is_none() && t.part_count() == 2).then_some(())?;
        let (slot, address, lane) = spill_for_lane(t, vector, index);
        let x = if t.width(x) < lane.vt.bits() { build!(t, lane.vt, (AnyExtend x)) } else { x };
        let store = t.store(slot.store, x, address, lane);
        t.chained(store, READS_SLOT);
        let load = t.load(store, slot.address, slot.memory);
        t.chained(load, READS_SLOT);
        let changed = if t.vt(load) == vt { load } else { build!(t, vt, (Truncate load)) };
        t.rewrite(n, changed)
    };
}

handlers! { pub(super) static OPERANDS: Types;
    "store-packed-lanes" "scalarizeVectorStore" [Store]
    "The lanes of {1} are not whole bytes, so they are packed into one integer, which is stored."
    => |t, n, _, _, [chain, x, address]| {
        let access = t.access(n).filter(|access| !has_whole_pieces(t, access.vt))?.clone();
        let (vt, lane) = (Vt::Int(access.vt.bits()), access.vt.element());
        let packed = (0..t.from.lanes()).fold(t.constant(vt, 0), |packed, index| {
            let bits = build!(t, vt, (ZeroExtend (Truncate:lane {lane_of(t, x, index)})));
            build!(t, vt, (Or packed (Shl bits {position(t, access.vt, index)})))
        });
        t.cx.store(chain, packed, address, access.piece(vt, 0))
    };
    "reshaped-store" "SplitVecOp_STORE" [Store] "No register holds {1}, so it is stored in pieces, from {2}."
    => |t, n, _, _, [chain, x, mut address]| {
        let (access, piece) = (t.access(n)?.clone(), piece_type(t));
        let in_memory = piece.with_element(access.vt.element());
        let stores: Results = (0..t.from.lanes() / piece.lanes()).map(|index| {
            let value = match t.part_count() {
                2 => t.halves(x)[index as usize],
                _ if piece == t.to => t.get(x),
                _ => {
let wide = t.get(x);
lane_of(t, wide, index)
},
            };
            let offset = u64::from(index) * in_memory.bytes();
            address = within_object(t, address, offset.min(in_memory.bytes()));
            let store = t.store(chain, value, address, access.piece(in_memory, offset as i64));
            t.chained(store, SAME_PLACE)
        }).collect();
        t.join(&stores, ALL_PIECES)
    };
    "extract-through-stack" "SplitVecOp_EXTRACT_VECTOR_ELT" [ExtractVectorElt]
    "The index is known only at run time, so the {1} is stored on the stack and one lane is loaded."
    => |t, _, _, vt, [vector, index]| {
        (t.int(index).is_none() && t.part_count() == 2).then_some(())?;
        let (slot, address, lane) = spill_for_lane(t, vector, index);
        let wide = if vt.bits() < lane.vt.bits() { lane.vt } else { vt };
        let load = t.extending_load(Extension::Any, wide, slot.store, address, lane);
        t.chained(load, READS_SLOT);
        if wide == vt { load } else { build!(t, vt, (Truncate load)) }
    };
}

/// What one access moves. The padding of a widened vector is not in memory, so that goes lane by lane.
fn piece_type(t: &Types) -> Vt {
    if t.to.lanes() > t.from.lanes() { t.from.element() } else { t.to }
}

fn has_whole_pieces(t: &Types, memory: Vt) -> bool {
    t.to.element() == t.from.element() && piece_type(t).with_element(memory.element()).is_byte_sized()
}

/// Where a lane starts in the integer that a vector is packed into.
fn position(t: &Types, vector: Vt, lane: u32) -> u32 {
    vector.element_bits() * if t.target.big_endian { vector.lanes() - 1 - lane } else { lane }
}

/// Stores a vector with whole bytes for each lane. Returns the slot, and the address and the access of one lane.
fn spill_for_lane(t: &mut Types, mut vector: Value, index: Value) -> (Spilled, Value, MemOperand) {
    let (mut vt, pointer) = (t.vt(vector), t.pointer_type());
    if !vt.element().is_round() {
        vt = vt.with_element(Vt::Int(vt.element_bits().next_power_of_two().max(8)));
        vector = build!(t, vt, (AnyExtend vector));
    }
    let (slot, size) = (spill(t, vector, vt), vt.element().bytes());
    // An index out of range gives an undefined result, but must not reach outside the slot.
    let index = t.resize(Op::ZeroExtend, pointer, index);
    let address = build!(t, pointer, (Add {slot.address} (Mul (And index {vt.lanes() - 1}) {size as i64})));
    let lane = MemOperand::new(vt.element(), Place::Unknown, size.min(slot.memory.align()), MemFlags::empty());
    (slot, address, lane)
}
