//! A function's own ends: what every target's `LowerFormalArguments` and `LowerReturn` have in common.

use super::{Assignment, Extend, Location, Part, Parts, Slot, Traits};
use crate::dag::{Flags, MemFlags, MemOperand, Place, Pointer, Reg, Value, Vt};
use crate::machine::Context;

const ON_ENTRY: &str = "An argument is there from the start, so reading it waits for nothing.";
const SAVES_VARIADIC: &str = "The unnamed arguments are saved on entry, before anything can use the va_list.";
const IN_PLACE: &str = "The body starts once every argument that is in memory has been loaded or stored.";
const KEEPS_ADDRESS: &str = "The address of the result is kept from the start, since the function must return it.";
const LEAVES_LAST: &str = "The function returns only after all its stores and calls.";
const KEEPS_RETURNED: &str =
    "Nothing may come between writing a result register and the return: it could overwrite it.";

/// A value that the function receives, in the parts that it arrived in.
pub struct Parameter {
    pub parts: Parts,
    /// Where the first part was.
    pub location: Location,
}

impl Context {
    /// Reads the arguments from their registers and stack slots. Also returns the chain that the body starts from.
    pub fn receive_arguments(
        &mut self,
        values: &[(Vt, Traits)],
        convention: Option<&str>,
        variadic: bool,
    ) -> (Vec<Parameter>, Value) {
        let parts: Vec<Part> = values
            .iter()
            .flat_map(|&(vt, traits)| self.passed_parts(vt, Traits { in_variadic_call: variadic, ..traits }))
            .collect();
        let assignment = self.argument_locations(&parts, convention);
        self.function.frame.has_struct_return = values.iter().any(|(_, traits)| traits.is_struct_return);
        let (mut parameters, mut received) = (Vec::<Parameter>::new(), self.entry());
        let (variations, mut awaited) = (&self.convention().variations, Vec::new());
        for (at, (part, &location)) in parts.iter().zip(&assignment.locations).enumerate() {
            if part.index == 0 {
                parameters.push(Parameter { parts: Parts::new(), location });
            }
            if let (Some((size, _)), Slot::Stack(offset)) = (self.object_on_stack(part), location.slot) {
                let in_registers = assignment.further_words(at).count() as u64 * location.vt.bytes();
                let index = self.fixed_object(size.max(in_registers).max(1), offset as i64);
                self.function.frame.fixed[(-1 - index) as usize].is_immutable = false;
                received = self.frame_index(index);
                awaited.extend(self.complete_object(index, assignment.further_words(at)));
            } else if assignment.further_words(at).next().is_some() {
                let words: Parts = assignment.words(at).map(|word| self.receive(word)).collect();
                received = self.join_words(&words, part.vt).expect("only a double is in two words");
            } else if part.index == 0 || !location.indirect {
                // A narrow integer is read from the low end of its stack slot.
                let is_narrow = location.vt.is_scalar_integer() && part.vt.is_scalar_integer() && !location.indirect;
                let reads_part = is_narrow && matches!(location.slot, Slot::Stack(_)) && !self.target.big_endian;
                received = self.receive(if reads_part { Location { vt: part.vt, ..location } } else { location });
                let is_awaited = variations.waits_for_stack_arguments && matches!(location.slot, Slot::Stack(_));
                awaited.extend(is_awaited.then(|| received.result(1)));
            }
            let value = if location.indirect {
                let offset = (part.index as u64 * part.vt.bytes()) as i64;
                let address = if offset == 0 { received } else { self.offset_address(received, offset, Flags::NONE) };
                self.load_on_entry(part.vt, address, Place::Unknown)
            } else {
                self.take_from_location(received, part.vt, part.traits.extend)
            };
            parameters.last_mut().expect("a value starts with part 0").parts.push(value);
        }
        let mut chain = self.entry();
        let result_address = parameters.iter().zip(values).find(|(_, value)| value.1.is_struct_return);
        if let (Some((parameter, _)), Some(_)) = (result_address, self.convention().variations.result_address) {
            let register = self.function.new_register(self.pointer_type());
            self.function.result_address = Some(register);
            chain = self.copy_to_reg(chain, Reg::Virtual(register), parameter.parts[0], None);
            self.chained(chain, KEEPS_ADDRESS);
        }
        if let Some(homes) = variations.homes.filter(|_| variadic) {
            awaited.extend(self.save_unnamed_at_home(homes, &assignment));
        } else if variadic {
            let saved =
                self.convention().variations.save_variadic.unwrap_or(Self::save_variadic_registers)(self, &assignment);
            chain = self.join(&[chain, saved], SAVES_VARIADIC);
        }
        if !awaited.is_empty() {
            awaited.push(chain);
            chain = self.join(&awaited, IN_PLACE);
        }
        (parameters, chain)
    }

    /// The virtual register into which a physical one is copied where a block starts.
    pub fn add_live_in(&mut self, block: u32, physical: &'static str, vt: Vt) -> Reg {
        let register = self.function.new_register(vt);
        self.function.flow[block].live_ins.push((physical, register));
        Reg::Virtual(register)
    }

    pub fn receive(&mut self, location: Location) -> Value {
        match location.slot {
            Slot::Register(physical) => {
                let register = self.add_live_in(0, self.convention().inner_name(physical), location.vt);
                let copy = self.copy_from_reg(self.entry(), register, location.vt, None);
                self.chained(copy, ON_ENTRY)
            }
            Slot::Stack(offset) => {
                let index = self.fixed_object(location.vt.bytes(), offset as i64);
                let address = self.frame_index(index);
                self.load_on_entry(location.vt, address, Place::Frame(index))
            }
        }
    }

    fn load_on_entry(&mut self, vt: Vt, address: Value, place: Place) -> Value {
        let load = self.load(self.entry(), address, MemOperand::new(vt, place, self.abi_align(vt), MemFlags::LOAD));
        self.chained(load, ON_ENTRY)
    }

    /// Stores the argument registers that no named parameter took, so that they adjoin the arguments on the stack.
    fn save_variadic_registers(&mut self, assignment: &Assignment) -> Value {
        let (all, vt) = (self.convention().variadic_registers, self.pointer_type());
        let free = &all[assignment.used(all)..];
        if free.is_empty() {
            self.function.frame.variadic_start = Some(self.fixed_object(vt.bytes(), assignment.stack_size as i64));
            return self.entry();
        }
        let (word, size) = (vt.bytes() as i64, vt.bytes() * free.len() as u64);
        let index = self.fixed_object(size, -(size as i64));
        self.function.frame.variadic_start = Some(index);
        self.function.frame.variadic_save_size = size.next_multiple_of(2 * vt.bytes());
        if free.len() % 2 == 1 {
            // Padding keeps the stack aligned to two words.
            self.fixed_object(vt.bytes(), -(size as i64) - word);
        }
        let (mut address, mut chains) = (self.frame_index(index), Vec::new());
        for (&physical, position) in free.iter().zip(0..) {
            let value = self.receive(Location { slot: Slot::Register(physical), vt, indirect: false });
            let place = Pointer { place: Place::Frame(index), offset: position * word };
            let store =
                self.store(self.entry(), value, address, MemOperand::new(vt, place, vt.bytes(), MemFlags::STORE));
            chains.push(self.chained(store, SAVES_VARIADIC));
            address = self.offset_address(address, word, Flags::NONE);
        }
        chains.push(self.entry());
        self.join(&chains, SAVES_VARIADIC)
    }

    /// Copies results, which must fit in registers, to theirs, and returns the node that leaves the function.
    pub fn return_values(&mut self, mut chain: Value, values: &[Value], extend: Extend) -> Value {
        let (parts, assignment) =
            self.result_locations(values.iter().map(|&value| self.vt(value))).expect("the results fit in registers");
        let mut pieces = Parts::new();
        for (&value, part) in values.iter().zip(parts.iter().filter(|part| part.index == 0)) {
            pieces.extend(self.split_into_parts(value, part.vt, part.count, extend));
        }
        let (mut operands, mut glue) = (vec![chain], None);
        operands.extend(self.return_operand());
        if let Some(size) = self.convention().variations.call_size {
            operands.push(self.constant(Vt::I32, size + if self.function.result_address.is_some() { 4 } else { 0 }));
        }
        let mut locations: Vec<Vec<Location>> = (0..parts.len()).map(|part| assignment.words(part).collect()).collect();
        if let Some((kept, register)) = self.function.result_address.zip(self.convention().variations.result_address) {
            let vt = self.pointer_type();
            let address = self.copy_from_reg(chain, Reg::Virtual(kept), vt, None);
            pieces.push(self.chained(address, KEEPS_ADDRESS));
            locations.push(vec![Location { slot: Slot::Register(register), vt, indirect: false }]);
        }
        let words =
            pieces.into_iter().zip(locations).flat_map(|(piece, words)| self.fit_to_words(piece, &words, extend));
        for (location, value) in words.collect::<Vec<_>>() {
            let register = self.convention().inner_name(location.slot.register());
            chain = self.copy_to_reg(chain, Reg::Physical(register), value, Some(glue));
            glue = Some(self.glued(chain, LEAVES_LAST, KEEPS_RETURNED).result(1));
            operands.push(self.register(location.vt, Reg::Physical(register)));
        }
        operands[0] = chain;
        operands.extend(glue);
        let exit = self.node(self.convention().ret, Vt::Chain, &operands);
        self.glued(exit, LEAVES_LAST, KEEPS_RETURNED)
    }
}
