//! Loads and stores of an integer type that is too wide.

use super::super::expansions::within_object;
use super::Types;
use crate::dag::{Extension, Flags, Value, Vt};
use crate::{build, handlers};

pub const SAME_PLACE: &str = "This is one piece of a wider access, and waits for what that waited for.";
pub const ALL_PIECES: &str = "What waited for the whole access now waits for all its pieces, in any order.";

handlers! { pub(super) static RESULTS: Types;
    "expand-short-load" "ExpandIntRes_LOAD" [Load]
    "What is read fits in the low {2} half of the {1}. The high half comes from the extension."
    => |t, n, _, _, [chain, address]| {
        let access = t.access(n).filter(|access| access.vt.bits() <= t.to.bits())?.clone();
        let low = t.cx.extending_load(access.extension, t.to, chain, address, access.memory);
        let high = match access.extension {
            Extension::Sign => build!(t, t.to, (Sra low {t.to.bits() - 1})),
            Extension::Zero => t.cx.constant(t.to, 0),
            _ => t.cx.undef(t.to),
        };
        t.replace(n.result(1), low.result(1));
        [low, high]
    };
    "expand-load" "ExpandRes_NormalLoad" [Load] "No register holds {1}, so each {2} half gets a load of its own."
    => |t, n, _, vt, [chain, address]| {
        let access = t.access(n)?.clone();
        let [low, high] = pieces(t, access.vt);
        let loads = t.in_memory_order([low, high]).map(|(piece, offset)| {
            let address = match access.vt == vt {
                true => within_object(t, address, offset),
                false => t.offset_address(address, offset as i64, Flags::NONE),
            };
            let load = t.cx.extending_load(access.extension, t.to, chain, address, access.piece(piece, offset as i64));
            t.chained(load, SAME_PLACE)
        });
        let both = t.join(&loads.map(|load| load.result(1)), ALL_PIECES);
        t.replace(n.result(1), both);
        t.in_memory_order(loads)
    };
    "expand-vaarg" "ExpandRes_VAARG" [VaArg]
    "A variadic {1} is read as two arguments of {2}, the first at its alignment."
    => |t, n, op, _, [chain, list, source, align]| {
        let (types, unaligned) = ([t.to, Vt::Chain], t.target_constant(Vt::I32, 0));
        let first = t.multi(op, &types, &[chain, list, source, align]);
        let second = t.multi(op, &types, &[first.result(1), list, source, unaligned]);
        t.chained(second, "Reading an argument advances the list, so the halves are read in turn.");
        t.replace(n.result(1), second.result(1));
        t.in_memory_order([first, second])
    };
}

handlers! { pub(super) static OPERANDS: Types;
    "expanded-short-store" "ExpandIntOp_STORE" [Store] "All that is written lies in the low {2} half of the {1}."
    => |t, n, _, _, [chain, x, address]| {
        let memory = t.access(n).filter(|access| access.vt.bits() <= t.to.bits())?.memory.clone();
        t.cx.store(chain, t.halves(x)[0], address, memory)
    };
    "expanded-store" "ExpandOp_NormalStore" [Store] "No register holds {1}, so each {2} half gets a store of its own."
    => |t, n, _, _, [chain, x, address]| {
        let (access, halves) = (t.access(n)?.clone(), t.halves(x));
        let pieces = pieces(t, access.vt);
        let stores: [Value; 2] = t.in_memory_order([0, 1]).map(|half| {
            let (piece, offset) = pieces[half];
            let address = within_object(t, address, offset);
            let store = t.store(chain, halves[half], address, access.piece(piece, offset as i64));
            t.chained(store, SAME_PLACE)
        });
        t.join(&stores, ALL_PIECES)
    };
}

/// The type in memory and the offset of the low half, and of what remains for the high half.
fn pieces(t: &Types, memory: Vt) -> [(Vt, u64); 2] {
    let rest = Vt::Int(memory.bits() - t.to.bits());
    if t.target.big_endian { [(t.to, rest.bytes()), (rest, 0)] } else { [(t.to, 0), (rest, t.to.bytes())] }
}
