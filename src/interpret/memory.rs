//! The address space: code addresses that hold nothing, then globals and the heap, then the stack.

use std::cell::Cell;

use rustc_hash::FxHashMap;

use super::{Datum, Result, fault};
use crate::bits::Bits;
use crate::dag::Vt;

// Everything lies below 2 GB, where absolute relocations reach.
pub const FUNCTIONS: u64 = 0x1000_0000;
pub const SYMBOLS: u64 = 0x1800_0000;
pub const IR_BLOCKS: u64 = 0x2000_0000;
pub const MACHINE_BLOCKS: u64 = 0x2800_0000;
const DATA: u64 = 0x3000_0000;
pub const STACK_TOP: u64 = 0x7000_0000;

/// The room above the first frame for its stack arguments.
pub const ENTRY_ARGUMENTS: u64 = 1 << 16;
const STACK_BYTES: u64 = 16 << 20;
const DATA_BYTES: u64 = 256 << 20;
const PAGE: u64 = 1024;
const READ: u8 = 1;
const WRITTEN: u8 = 2;

pub struct Memory {
    pub big_endian: bool,
    pages: FxHashMap<u64, Box<[u8; PAGE as usize]>>,
    data_end: u64,
    globals_end: u64,
    /// For each byte of the globals, `READ` and `WRITTEN`.
    touched: Vec<Cell<u8>>,
}

impl Memory {
    pub fn new(big_endian: bool) -> Self {
        Self { big_endian, pages: FxHashMap::default(), data_end: DATA, globals_end: DATA, touched: Vec::new() }
    }

    /// Room that is never given back. It is padded, since a widened load may read past an object's end.
    pub fn allocate(&mut self, size: u64, align: u64) -> Result<u64> {
        let start = self.data_end.next_multiple_of(align.max(16));
        if size.saturating_add(start - DATA) > DATA_BYTES {
            return fault(format!("the program needs more than the limit of {} MB", DATA_BYTES >> 20));
        }
        self.data_end = (start + size.max(1)).next_multiple_of(16);
        Ok(start)
    }

    /// Marks all that has been allocated as the globals.
    pub fn end_globals(&mut self) {
        self.globals_end = self.data_end;
    }

    /// Notes from now on which bytes of the globals are touched.
    pub fn watch(&mut self) {
        self.touched = vec![Cell::new(0); (self.globals_end - DATA) as usize];
    }

    pub fn touched(&self) -> Vec<u8> {
        self.touched.iter().map(Cell::get).collect()
    }

    fn touch(&self, address: u64, size: u64, how: u8) {
        let bytes = self.touched.get(address.wrapping_sub(DATA) as usize..).unwrap_or_default();
        bytes.iter().take(size as usize).for_each(|byte| byte.set(byte.get() | how));
    }

    pub fn globals(&self) -> Vec<u8> {
        self.read(DATA, self.globals_end - DATA).unwrap_or_default()
    }

    /// The pages that a range touches: each one's number, and the range's part of it.
    fn pieces(&self, start: u64, size: u64) -> Result<impl Iterator<Item = (u64, std::ops::Range<usize>)> + use<>> {
        let end = start.saturating_add(size);
        let within = |low, high| start >= low && end <= high;
        if size > 0 && !within(DATA, self.data_end) && !within(STACK_TOP - STACK_BYTES, STACK_TOP) {
            return fault(format!("the {size} bytes at {start:#x} are outside the program's memory"));
        }
        Ok((start / PAGE..end.div_ceil(PAGE)).map(move |page| {
            let base = page * PAGE;
            (page, (start.max(base) - base) as usize..(end.min(base + PAGE) - base) as usize)
        }))
    }

    pub fn read(&self, address: u64, size: u64) -> Result<Vec<u8>> {
        self.touch(address, size, READ);
        let mut bytes = Vec::new();
        for (page, range) in self.pieces(address, size)? {
            match self.pages.get(&page) {
                Some(page) => bytes.extend(&page[range]),
                None => bytes.resize(bytes.len() + range.len(), 0),
            }
        }
        Ok(bytes)
    }

    pub fn write(&mut self, address: u64, size: u64, mut bytes: impl Iterator<Item = u8>) -> Result {
        self.touch(address, size, WRITTEN);
        for (page, range) in self.pieces(address, size)? {
            let page = self.pages.entry(page).or_insert_with(|| Box::new([0; PAGE as usize]));
            page[range].iter_mut().zip(&mut bytes).for_each(|(place, byte)| *place = byte);
        }
        Ok(())
    }

    pub fn copy(&mut self, to: u64, from: u64, size: u64) -> Result {
        self.write(to, size, self.read(from, size)?.into_iter())
    }

    /// The bytes up to a zero.
    pub fn string(&self, address: u64) -> Result<Vec<u8>> {
        let bytes = (address..).map(|at| Ok(self.read(at, 1)?[0]));
        bytes.take_while(|byte| *byte != Ok(0)).collect()
    }

    pub fn load(&self, address: u64, vt: Vt) -> Result<Datum> {
        let bytes = self.read(address, vt.bytes())?;
        if vt.is_vector() && !vt.element().is_byte_sized() {
            let packed = Datum::of_lanes(
                Vt::I8.vector_of(bytes.len() as u32),
                bytes.iter().map(|&byte| Bits::new(8, byte.into())),
            );
            return Ok(packed.reinterpret(vt, self.big_endian));
        }
        Ok(Datum::of_lanes(
            vt,
            bytes.chunks(vt.element().bytes() as usize).map(|lane| Bits::from_bytes(lane, self.big_endian)),
        ))
    }

    pub fn store(&mut self, address: u64, datum: &Datum) -> Result {
        let (vt, big_endian) = (datum.vt, self.big_endian);
        if vt.is_vector() && !vt.element().is_byte_sized() {
            return self.store(address, &datum.reinterpret(Vt::I8.vector_of(vt.bytes() as u32), big_endian));
        }
        self.write(address, vt.bytes(), datum.lanes.iter().flat_map(|lane| lane.bytes(big_endian)))
    }
}
