//! memcpy, memmove and memset: as a few loads and stores where the size allows, and otherwise as a call.

use super::{CallInfo, Called, Traits};
use crate::bits::Bits;
use crate::build;
use crate::dag::{Detail, Extension, Flags, MemFlags, MemOperand, Op, Place, Pointer, Value, Vt, common_alignment};
use crate::ir;
use crate::machine::Context;

const AFTER_EARLIER: &str = "Each piece of an expanded memcpy, memmove or memset waits for the accesses before it, \
                             but not for the other pieces.";
const ALL_PIECES: &str = "What follows an expanded memcpy, memmove or memset waits for all of its pieces.";
const READ_FIRST: &str = "The two regions of a memmove may overlap, so every load comes before any store.";

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum TransferKind {
    Copy,
    Move,
    Set,
}

impl TransferKind {
    pub fn name(self) -> &'static str {
        ["memcpy", "memmove", "memset"][self as usize]
    }
}

/// One end of a transfer. For the source of a memset, `value` is the byte.
pub struct Region<'a> {
    pub value: Value,
    pub place: Place,
    /// Whether so many bytes from its start are known to exist.
    pub is_dereferenceable: Option<&'a dyn Fn(u64) -> bool>,
    pub is_constant: bool,
    /// What it holds, if that is known.
    pub bytes: Option<Vec<u8>>,
}

impl Region<'_> {
    pub fn at(value: Value) -> Self {
        Self { value, place: Place::Unknown, is_dereferenceable: None, is_constant: false, bytes: None }
    }
}

pub struct Transfer<'a> {
    pub kind: TransferKind,
    pub destination: Region<'a>,
    pub source: Region<'a>,
    pub size: Value,
    /// What both ends are known to be aligned to.
    pub align: u64,
    pub volatile: bool,
    pub never_call: bool,
    /// Whether a call may be a tail call.
    pub tail: bool,
    pub tags: ir::AliasTags,
}

impl<'a> Transfer<'a> {
    pub fn new(kind: TransferKind, destination: Region<'a>, source: Region<'a>, size: Value, align: u64) -> Self {
        let (volatile, never_call, tail, tags) = Default::default();
        Self { kind, destination, source, size, align, volatile, never_call, tail, tags }
    }

    fn access(&self, region: &Region, (vt, offset): Piece, align: u64) -> MemOperand {
        let pointer = Pointer { place: region.place.clone(), offset: offset as i64 };
        let flags = if self.volatile { MemFlags::VOLATILE } else { MemFlags::empty() };
        // A type tag describes the whole transfer, not its pieces.
        MemOperand { tags: ir::AliasTags { tbaa: None, ..self.tags }, ..MemOperand::new(vt, pointer, align, flags) }
    }
}

/// A type, and the offset at which it is loaded or stored.
type Piece = (Vt, u64);

/// A memcpy that may not become a call still has this limit.
const MOST_PIECES: usize = 1 << 16;

impl Context {
    /// LLVM's `getMemcpy`, `getMemmove` and `getMemset`. `Called::value` is set only if it made an ordinary call.
    pub fn transfer(&mut self, chain: Value, transfer: &Transfer) -> Called {
        if let Some(chain) = self.expand_transfer(chain, transfer) {
            return Called { value: None, chain, is_tail: false };
        }
        let pointer = self.pointer_type();
        let callee = self.external_symbol(transfer.kind.name());
        let size = self.resize(Op::ZeroExtend, pointer, transfer.size);
        let arguments = [transfer.destination.value, transfer.source.value, size].map(|v| (v, Traits::default()));
        self.call(CallInfo { tail: transfer.tail, ..CallInfo::new(chain, callee, arguments.into(), Some(pointer)) })
    }

    fn expand_transfer(&mut self, chain: Value, transfer: &Transfer) -> Option<Value> {
        let size = self.int(transfer.size)?.to_u64()?;
        if size == 0 || self.is_undef(transfer.source.value) {
            return Some(chain);
        }
        // A local object's alignment can simply be raised.
        let local = self.frame_index_of(transfer.destination.value).filter(|&index| index >= 0);
        let pieces = self.plan_transfer(size, local.is_none().then_some(transfer.align), transfer)?;
        let mut align = transfer.align;
        if let Some(index) = local {
            align = align.max(self.abi_align(pieces[0].0).min(self.convention().stack_align));
            let object = &mut self.function.frame.objects[index as usize];
            object.align = object.align.max(align);
        }
        let source_align = self.address_alignment(transfer.source.value).unwrap_or(1).max(transfer.align);
        let chains = match transfer.kind {
            TransferKind::Copy => self.copy_pieces(chain, transfer, &pieces, align, source_align),
            TransferKind::Move => {
                let loads: Vec<Value> = pieces
                    .iter()
                    .map(|&piece| self.load_piece(chain, transfer, piece, piece.0, source_align))
                    .collect();
                let loaded = self.join(&loads.iter().map(|load| load.result(1)).collect::<Vec<_>>(), READ_FIRST);
                let stores = pieces.iter().zip(loads).map(|(&piece, load)| {
                    let store = self.store_piece(loaded, transfer, piece, load, align);
                    self.chained(store, READ_FIRST)
                });
                stores.collect()
            }
            TransferKind::Set => self.set_pieces(chain, transfer, &pieces, align),
        };
        Some(self.join(&chains, ALL_PIECES))
    }

    /// Whether the compiler may use vector registers where the IR has no vector.
    pub fn may_use_vector_registers(&self) -> bool {
        let source = self.function.source.as_ref();
        source.is_none_or(|(module, function)| !module.functions[*function].has(ir::Attribute::NO_IMPLICIT_FLOAT))
    }

    /// LLVM's `findOptimalMemOpLowering`: the widest integers that the alignment allows, then narrower ones.
    fn plan_transfer(&self, size: u64, align: Option<u64>, transfer: &Transfer) -> Option<Vec<Piece>> {
        let variations = &self.convention().variations;
        let factor = if transfer.kind == TransferKind::Set { variations.memset_factor } else { 1 };
        let usual = factor * self.convention().transfer_stores[usize::from(self.function.optimize_size)];
        let own =
            variations.memcpy_stores.filter(|_| transfer.kind == TransferKind::Copy && !self.function.optimize_size);
        let usual = own.unwrap_or(usual);
        let vector = variations.transfer_vector.filter(|vt| size >= vt.bytes() && self.may_use_vector_registers());
        let limit = if transfer.never_call { MOST_PIECES } else { usual };
        let misaligned = self.legality().allows_access(self.pointer_type(), 1);
        let may_overlap = misaligned && !transfer.volatile && transfer.kind != TransferKind::Move;
        let mut bytes =
            vector.unwrap_or(self.pointer_type()).bytes().min(align.filter(|_| !misaligned).unwrap_or(u64::MAX));
        let (mut pieces, mut offset) = (Vec::new(), 0);
        while offset < size {
            while bytes > size - offset {
                if may_overlap
                    && !pieces.is_empty()
                    && self.legality().allows_access(Vt::Int(8 * bytes as u32), 1)
                    && bytes / 2 < size - offset
                {
                    offset = size - bytes;
                } else {
                    bytes /= 2;
                }
            }
            if pieces.len() == limit {
                return None;
            }
            pieces.push((vector.filter(|vt| vt.bytes() == bytes).unwrap_or(Vt::Int(8 * bytes as u32)), offset));
            offset += bytes;
        }
        Some(pieces)
    }

    fn copy_pieces(
        &mut self,
        chain: Value,
        transfer: &Transfer,
        pieces: &[Piece],
        align: u64,
        from: u64,
    ) -> Vec<Value> {
        let (mut constant_stores, mut pairs) = (Vec::new(), Vec::new());
        for &piece in pieces {
            if let Some(bits) = self.known_piece(transfer, piece) {
                let value = self.constant_bits(piece.0, bits);
                let store = self.store_piece(chain, transfer, piece, value, align);
                constant_stores.push(self.chained(store, AFTER_EARLIER));
            } else {
                let register = self.legality().conversion(piece.0).1;
                let load = self.load_piece(chain, transfer, piece, register, common_alignment(from, piece.1 as i64));
                let store = self.store_piece(chain, transfer, piece, load, align);
                pairs.extend([load.result(1), self.chained(store, AFTER_EARLIER)]);
            }
        }
        constant_stores.extend(pairs);
        constant_stores
    }

    /// A piece of a constant source, if it is better stored as an immediate than loaded.
    fn known_piece(&self, transfer: &Transfer, (vt, offset): Piece) -> Option<Bits> {
        let bytes = transfer
            .source
            .bytes
            .as_ref()
            .filter(|_| !transfer.volatile)?
            .get(offset as usize..(offset + vt.bytes()) as usize)?;
        Some(Bits::from_bytes(bytes, self.target.big_endian))
            .filter(|&bits| bits.is_zero() || (!vt.is_vector() && (self.convention().prefers_immediate)(bits)))
    }

    fn load_piece(&mut self, chain: Value, transfer: &Transfer, piece: Piece, vt: Vt, align: u64) -> Value {
        let source = &transfer.source;
        let mut memory = transfer.access(source, piece, align);
        let exists = source.is_dereferenceable.is_some_and(|exists| exists(piece.1 + piece.0.bytes()));
        memory.flags.set(MemFlags::DEREFERENCEABLE, exists);
        memory.flags.set(MemFlags::INVARIANT, source.is_constant && transfer.kind == TransferKind::Copy);
        let address = self.offset_address(source.value, piece.1 as i64, Flags::NUW);
        let load = self.extending_load(Extension::Any, vt, chain, address, memory);
        self.chained(load, AFTER_EARLIER)
    }

    fn store_piece(&mut self, chain: Value, transfer: &Transfer, piece: Piece, value: Value, align: u64) -> Value {
        let address = self.offset_address(transfer.destination.value, piece.1 as i64, Flags::NUW);
        self.store(chain, value, address, transfer.access(&transfer.destination, piece, align))
    }

    fn set_pieces(&mut self, chain: Value, transfer: &Transfer, pieces: &[Piece], align: u64) -> Vec<Value> {
        let (byte, widest) = (transfer.source.value, pieces[0].0);
        let wide = self.repeat_byte(byte, widest);
        let stores = pieces.iter().map(|&piece| {
            let value = if piece.0 == widest || (self.target.combining.is_truncate_free)(widest, piece.0) {
                self.node(Op::Truncate, piece.0, &[wide])
            } else {
                self.repeat_byte(byte, piece.0)
            };
            let store = self.store_piece(chain, transfer, piece, value, align);
            self.chained(store, AFTER_EARLIER)
        });
        stores.collect()
    }

    /// LLVM's `getMemsetValue`. A constant is opaque, so that it is built once and shared by the stores.
    fn repeat_byte(&mut self, byte: Value, vt: Vt) -> Value {
        let (element, is_free) = (vt.element(), self.convention().variations.stores_immediates);
        let lane = match self.any_int(byte) {
            Some(bits) => {
                let opaque = vt.is_vector() || !(bits.is_zero() || is_free);
                self.leaf(Op::Constant, element, Detail::Int { value: bits.splat(element.bits()), opaque })
            }
            None if element == Vt::I8 => byte,
            None => build!(self, element, (Mul (ZeroExtend byte) {Bits::new(8, 1).splat(element.bits())})),
        };
        if vt.is_vector() { self.node(Op::BuildVector, vt, &vec![lane; vt.lanes() as usize]) } else { lane }
    }
}
