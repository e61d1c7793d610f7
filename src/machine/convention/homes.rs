//! Argument registers that each have a word of the caller's stack set aside, directly below the arguments in memory.
//!
//! A callee that stores them there has all its arguments in one run, as a `va_list` or a `byval` object needs.

use super::{Assignment, Location, Region, Slot, Transfer, TransferKind};
use crate::build;
use crate::dag::{Extension, Flags, MemFlags, MemOperand, Place, Pointer, Value};
use crate::machine::Context;

const GOES_HOME: &str = "The register is stored on entry, so that it adjoins the arguments on the stack.";
const READS_OBJECT: &str = "The object is read inside the call sequence, after every earlier store to it.";

#[derive(Clone, Copy)]
pub struct Homes {
    pub registers: &'static [&'static str],
    /// Of the first home, from the stack pointer at the call.
    pub offset: u64,
}

impl Context {
    fn store_at_home(&mut self, value: Value, index: i32, offset: i64) -> Value {
        let (vt, base) = (self.pointer_type(), self.frame_index(index));
        let address = self.offset_address(base, offset, Flags::NONE);
        let memory = MemOperand::new(vt, Pointer { place: Place::Frame(index), offset }, vt.bytes(), MemFlags::STORE);
        let store = self.store(self.entry(), value, address, memory);
        self.chained(store, GOES_HOME)
    }

    /// Stores the registers that no named parameter took. Returns the stores.
    pub(super) fn save_unnamed_at_home(&mut self, homes: Homes, assignment: &Assignment) -> Vec<Value> {
        let (vt, start) = (self.pointer_type(), assignment.unnamed_start);
        let free = homes.registers.iter().skip(((start - homes.offset) / vt.bytes()) as usize);
        // With a window, va_start counts from the frame pointer, and the first home can stand for the start.
        let shares_first = self.convention().variations.window.is_some() && free.len() > 0;
        let first = self.fixed_object(vt.bytes(), start as i64);
        self.function.frame.variadic_start = Some(first);
        let stores = free.zip((start..).step_by(vt.bytes() as usize)).map(|(&register, offset)| {
            let value = self.receive(Location { slot: Slot::Register(register), vt, indirect: false });
            let home =
                if shares_first && offset == start { first } else { self.fixed_object(vt.bytes(), offset as i64) };
            self.store_at_home(value, home, 0)
        });
        stores.collect()
    }

    /// Stores the registers that hold the first words of a `byval` object. Returns the stores.
    pub(super) fn complete_object(&mut self, object: i32, words: impl Iterator<Item = Slot>) -> Vec<Value> {
        let vt = self.pointer_type();
        let stores = words.zip((0..).step_by(vt.bytes() as usize)).map(|(slot, offset)| {
            let kept = self.add_live_in(0, slot.register(), vt);
            let value = self.register(vt, kept);
            self.store_at_home(value, object, offset)
        });
        stores.collect()
    }

    /// Loads the first words of a `byval` object, for their registers. Adds the loads' chains to `chains`.
    pub(super) fn load_object_word(
        &mut self,
        chain: Value,
        (object, size, align): (Value, u64, u64),
        start: u64,
        chains: &mut Vec<Value>,
    ) -> Value {
        let (vt, mut offset, mut word) = (self.pointer_type(), start, None);
        for bytes in [4, 2, 1] {
            if offset + bytes > size.min(start + vt.bytes()) {
                continue;
            }
            let address = self.offset_address(object, offset as i64, Flags::NONE);
            let piece = crate::dag::Vt::Int(8 * bytes as u32);
            let memory = MemOperand::new(piece, Place::Unknown, align.min(bytes), MemFlags::LOAD);
            let load = self.extending_load(Extension::Zero, vt, chain, address, memory);
            chains.push(self.chained(load, READS_OBJECT).result(1));
            let below = if self.target.big_endian { start + vt.bytes() - offset - bytes } else { offset - start };
            let placed = build!(self, vt, (Shl load {8 * below as u32}));
            word = Some(word.map_or(placed, |word| build!(self, vt, (Or word placed))));
            offset += bytes;
        }
        word.expect("a register holds at least one byte of its object")
    }

    /// Copies a `byval` object, from an offset on, to its place among the stack arguments.
    pub(super) fn copy_object(
        &mut self,
        chain: Value,
        (object, size, align): (Value, u64, u64),
        start: u64,
        to: Value,
    ) -> Value {
        let from = self.offset_address(object, start as i64, Flags::NONE);
        let size = self.constant(self.pointer_type(), (size - start) as i64);
        let align = if self.convention().variations.homes.is_some() { align.min(4) } else { align };
        let transfer = Transfer::new(TransferKind::Copy, Region::at(to), Region::at(from), size, align);
        self.transfer(chain, &Transfer { never_call: true, ..transfer }).chain
    }
}
