//! Puts values where the calling convention wants them, and finds them there: the two ends of a run of DAGs.

use rustc_hash::FxHashMap;

use super::library::Arguments;
use super::{Datum, Machine, Program, Result, fault};
use crate::bits::Bits;
use crate::dag::{Scalar, Vt};
use crate::machine::{Assignment, Extend, Location, Part, Slot, Traits};

const TWO_WORDS: Vt = Vt::Vector(2, Scalar::Int(32));

pub type Registers = FxHashMap<&'static str, Datum>;

/// The traits of the hidden argument that says where a large result goes.
pub fn result_address() -> Traits {
    Traits { is_struct_return: true, ..Traits::default() }
}

impl Program {
    /// Where the next unnamed argument lies in a `va_list` that is a plain pointer, which this advances.
    pub(super) fn variadic_slot(&self, next: &mut u64, vt: Vt) -> u64 {
        let word = self.cx.pointer_type().bytes();
        let most = self.cx.convention().variations.argument_align[1];
        let start = next.next_multiple_of(self.cx.abi_align(vt).min(most).max(word));
        *next = start + vt.bytes().next_multiple_of(word);
        start + if self.cx.target.big_endian { word.saturating_sub(vt.bytes()) } else { 0 }
    }

    pub(super) fn place_arguments(&self, values: &[(Vt, Traits)], convention: Option<&str>) -> (Vec<Part>, Assignment) {
        let parts: Vec<Part> = values.iter().flat_map(|&(vt, traits)| self.cx.passed_parts(vt, traits)).collect();
        let assignment = self.cx.argument_locations(&parts, convention);
        (parts, assignment)
    }
}

impl Machine<'_> {
    /// Makes a `va_list` start at `stack`, or first at two offsets into an area of saved registers.
    pub(super) fn start_list(&mut self, list: u64, stack: u64, saved: Option<(u64, [u64; 2])>) -> Result {
        let Some(ends) = self.program.cx.convention().variations.variadic_area_ends else {
            return self.memory.store(list, &self.pointer(stack));
        };
        let (area, offsets) = saved.unwrap_or((0, ends));
        let fields = [
            Datum::number(Vt::I32, offsets[0]),
            Datum::number(Vt::I32, offsets[1]),
            self.pointer(stack),
            self.pointer(area),
        ];
        [0, 4, 8, 16].iter().zip(&fields).try_for_each(|(offset, field)| self.memory.store(list + offset, field))
    }

    pub(super) fn copy_list(&mut self, to: u64, from: u64) -> Result {
        let cx = &self.program.cx;
        self.memory.copy(
            to,
            from,
            cx.pointer_type().bytes() * if cx.convention().variations.variadic_area_ends.is_some() { 3 } else { 1 },
        )
    }

    pub(super) fn next_variadic(&mut self, mut list: u64, vt: Vt) -> Result<Datum> {
        if let Some(ends) = self.program.cx.convention().variations.variadic_area_ends {
            let kind = u64::from(!vt.is_scalar_integer());
            let used = self.memory.load(list + 4 * kind, Vt::I32)?.address();
            if used < ends[kind as usize] {
                self.memory.store(list + 4 * kind, &Datum::number(Vt::I32, used + (8 << kind)))?;
                return self.memory.load(self.memory.load(list + 16, Vt::I64)?.address() + used, vt);
            }
            list += 8;
        }
        let mut next = self.memory.load(list, self.program.cx.pointer_type())?.address();
        let slot = self.program.variadic_slot(&mut next, vt);
        self.memory.store(list, &self.pointer(next))?;
        self.memory.load(slot, vt)
    }

    /// Where a part lies among the bits of its value, or of its lane.
    fn part_position(&self, part: &Part) -> (usize, u32) {
        let each = (part.count / part.whole.lanes() as usize).max(1);
        let within = if self.memory.big_endian { each - 1 - part.index % each } else { part.index % each };
        (part.index / each, within as u32 * part.vt.bits())
    }

    pub(super) fn write_values(
        &mut self,
        registers: &mut Registers,
        values: &[Datum],
        (parts, assignment): &(Vec<Part>, Assignment),
    ) -> Result {
        let (mut index, mut buffer) = (0, 0);
        for (at, (part, location)) in parts.iter().zip(&assignment.locations).enumerate() {
            let (lane, shift) = self.part_position(part);
            let words: Vec<_> = assignment.words(at).collect();
            let location = &Location { vt: if words.len() == 2 { part.vt } else { location.vt }, ..*location };
            let (bits, width) = (values[index].lanes[lane], shift + location.vt.bits());
            let mut piece = match part.traits.extend {
                _ if part.vt.is_vector() && part.count > 1 => {
                    let size = part.vt.lanes() as usize;
                    Datum::of_lanes(part.vt, values[index].lanes[part.index * size..][..size].iter().copied())
                }
                _ if part.vt.is_vector() => values[index].reinterpret(part.vt, self.memory.big_endian),
                Extend::Sign => Datum::scalar(location.vt, bits.resize_signed(width) >> shift),
                Extend::Zero => Datum::scalar(location.vt, bits.resize(width) >> shift),
                Extend::Any => Datum::scalar(location.vt, self.any_extend(bits, width) >> shift),
            };
            index += usize::from(part.index + 1 == part.count);
            if location.indirect {
                if part.index == 0 {
                    buffer = self.memory.allocate(part.count as u64 * part.vt.bytes(), 16)?;
                }
                self.memory.store(buffer + part.index as u64 * part.vt.bytes(), &piece)?;
                piece = self.pointer(buffer);
            }
            let pieces = match words.len() {
                2 => piece
                    .reinterpret(TWO_WORDS, self.memory.big_endian)
                    .lanes
                    .iter()
                    .map(|&word| Datum::scalar(Vt::I32, word))
                    .collect(),
                _ => vec![piece],
            };
            for (word, piece) in words.iter().zip(pieces) {
                match word.slot {
                    Slot::Register(name) => _ = registers.insert(name, piece),
                    Slot::Stack(offset) => self.memory.store(self.stack_pointer + offset, &piece)?,
                }
            }
        }
        Ok(())
    }

    pub(super) fn read_values(
        &self,
        registers: &Registers,
        (parts, assignment): &(Vec<Part>, Assignment),
    ) -> Result<Vec<Datum>> {
        let mut values = Vec::new();
        for (at, (part, location)) in parts.iter().zip(&assignment.locations).enumerate() {
            let read = |location: Location| match location.slot {
                Slot::Register(name) => registers
                    .get(name)
                    .cloned()
                    .map_or_else(|| fault(format!("${name} is read, but was never written")), Ok),
                Slot::Stack(offset) => self.memory.load(self.stack_pointer + offset, location.vt),
            };
            let mut piece = match &assignment.words(at).map(read).collect::<Result<Vec<_>>>()?[..] {
                [whole] => whole.clone(),
                words => Datum::of_lanes(TWO_WORDS, words.iter().map(Datum::bits))
                    .reinterpret(part.vt, self.memory.big_endian),
            };
            if location.indirect {
                piece = self.memory.load(piece.address() + part.index as u64 * part.vt.bytes(), part.vt)?;
            }
            if part.vt.is_vector() {
                // Selection drops bitcasts, so the register may have been written as another vector type.
                piece = piece.reinterpret(part.vt, self.memory.big_endian);
            }
            if part.vt.is_vector() && part.count > 1 {
                values.extend((part.index == 0).then(|| Datum::empty(part.whole)));
                values.last_mut().expect("a value starts with part 0").lanes.extend(piece.lanes);
                continue;
            } else if part.vt.is_vector() {
                values.push(piece.reinterpret(part.whole, self.memory.big_endian));
                continue;
            } else if part.index == 0 {
                values.push(Datum::zero(part.whole));
            }
            let (lane, shift) = self.part_position(part);
            let bits: &mut Bits = &mut values.last_mut().expect("a value starts with part 0").lanes[lane];
            *bits |= piece.bits().resize(part.vt.bits()).resize(bits.width()) << shift;
        }
        Ok(values)
    }
}

/// The arguments of a library call in a DAG.
pub struct Passed<'a> {
    pub registers: &'a Registers,
    /// Whether a pointer for the result comes first.
    pub hidden: bool,
}

impl Arguments for Passed<'_> {
    fn fetch(&mut self, machine: &Machine, types: &[Vt], named: usize) -> Result<Vec<Datum>> {
        let traits = |index| Traits { is_variadic: index >= named, ..Traits::default() };
        let hidden = self.hidden.then(|| (machine.program.cx.pointer_type(), result_address()));
        let values: Vec<_> =
            hidden.into_iter().chain(types.iter().enumerate().map(|(index, &vt)| (vt, traits(index)))).collect();
        let mut found = machine.read_values(self.registers, &machine.program.place_arguments(&values, None))?;
        Ok(found.split_off(self.hidden.into()))
    }
}
