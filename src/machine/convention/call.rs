//! The nodes of a call: LLVM's `LowerCallTo`, and what every target's `LowerCall` has in common.

use smallvec::SmallVec;

use super::{Assignment, Extend, Location, Part, Parts, Passing, Region, Slot, Traits, Transfer, TransferKind};
use crate::dag::{Detail, Flags, MemFlags, MemOperand, Op, Place, Pointer, Reg, Value, Vt};
use crate::machine::Context;

const OPENS_CALL: &str = "The callee may read or write any memory, so the call waits for the accesses before it.";
const INSIDE_CALL: &str = "The stack space for the arguments exists only once callseq_start has reserved it.";
const STACK_ARGUMENTS: &str =
    "Every argument in memory must be stored before the call; they may be stored in any order.";
const COPY_IN_TURN: &str = "Argument registers are written inside the call sequence, one after the other.";
const KEEPS_ARGUMENT: &str =
    "Nothing may come between writing an argument register and the call: it could overwrite it.";
const AFTER_ARGUMENTS: &str = "The call happens once its arguments are in place.";
const CLOSES_CALL: &str = "The stack space for the arguments is released only after the callee has returned.";
const KEEPS_RESULT: &str =
    "Nothing may come between the call and reading its result registers: it could overwrite them.";
const RESULT_AFTER_CALL: &str = "The result exists only after the call.";
const RESULTS_LOADED: &str = "Whatever follows the call waits until its results have been read from memory.";

/// LLVM's `CallLoweringInfo`.
pub struct CallInfo<'a> {
    pub chain: Value,
    pub callee: Value,
    /// The convention's name, unless it is C's.
    pub convention: Option<&'a str>,
    pub arguments: Vec<(Value, Traits)>,
    /// The type of each result, and its offset should they be returned in memory.
    pub results: SmallVec<[(Vt, u64); 2]>,
    pub result_extend: Extend,
    /// Whether nothing remains to be done after the call, so that it may be a jump.
    pub tail: bool,
    /// Whether the callee takes `...`.
    pub is_variadic: bool,
}

impl CallInfo<'_> {
    pub fn new(chain: Value, callee: Value, arguments: Vec<(Value, Traits)>, result: Option<Vt>) -> Self {
        let results = result.map(|vt| (vt, 0)).into_iter().collect();
        let (convention, result_extend, tail, is_variadic) = Default::default();
        Self { chain, callee, convention, arguments, results, result_extend, tail, is_variadic }
    }
}

pub struct Called {
    /// One node with a result for each of the call's. None for a tail call.
    pub value: Option<Value>,
    /// For a tail call, the node that ends the block.
    pub chain: Value,
    pub is_tail: bool,
}

impl Context {
    pub fn external_symbol(&mut self, name: &str) -> Value {
        self.leaf(Op::ExternalSymbol, self.pointer_type(), Detail::Symbol { name: name.into(), target_flags: 0 })
    }

    /// LLVM's `makeLibCall`. Returns the result and the chain.
    pub fn call_library(
        &mut self,
        name: &str,
        result: Option<Vt>,
        arguments: &[Value],
        extend: Extend,
        chain: Value,
    ) -> (Option<Value>, Value) {
        let callee = self.external_symbol(name);
        let extend = |vt| self.library_extend(vt, extend);
        let traits = |value| Traits { extend: extend(self.vt(value)), ..Traits::default() };
        let arguments = arguments.iter().map(|&value| (value, traits(value))).collect();
        let result_extend = result.map_or(Extend::Any, extend);
        let called = self.call(CallInfo { result_extend, ..CallInfo::new(chain, callee, arguments, result) });
        (called.value, called.chain)
    }

    /// Where registers keep a type sign-extended, library routines expect it so even if it is unsigned.
    pub fn library_extend(&self, vt: Vt, extend: Extend) -> Extend {
        let kept_signed = (self.target.combining.is_sign_extend_cheaper)(vt, self.registers_for(vt).0);
        if extend == Extend::Zero && kept_signed { Extend::Sign } else { extend }
    }

    /// Where results of these types are returned, unless they need memory.
    pub fn result_locations(&self, types: impl IntoIterator<Item = Vt>) -> Option<(Vec<Part>, Assignment)> {
        let parts: Vec<Part> = types.into_iter().flat_map(|vt| self.passed_parts(vt, Traits::default())).collect();
        let assignment = (self.convention().assign)(self, &parts, Passing::Results)?;
        Some((parts, assignment))
    }

    pub fn argument_locations(&self, parts: &[Part], convention: Option<&str>) -> Assignment {
        (self.convention().assign)(self, parts, Passing::Arguments(convention)).expect("the stack takes any argument")
    }

    pub fn call(&mut self, mut info: CallInfo) -> Called {
        let returned = self.result_locations(info.results.iter().map(|result| result.0));
        let result_slot = returned.is_none().then(|| {
            let align = info.results.iter().map(|&(vt, _)| self.preferred_align(vt)).fold(8, u64::max);
            let size =
                info.results.iter().map(|&(vt, offset)| offset + vt.bytes().next_multiple_of(self.abi_align(vt)));
            let result_size = size.max().unwrap_or(0);
            let (index, address) = self.stack_object(result_size, align);
            info.arguments.insert(0, (address, Traits { is_struct_return: true, result_size, ..Traits::default() }));
            (index, address, align)
        });
        let (mut parts, mut values) = (Vec::new(), Vec::new());
        for &(value, traits) in &info.arguments {
            let first = parts.len();
            parts.extend(self.passed_parts(self.vt(value), Traits { in_variadic_call: info.is_variadic, ..traits }));
            values.extend(self.split_into_parts(value, parts[first].vt, parts[first].count, traits.extend));
        }
        let assignment = self.argument_locations(&parts, info.convention);
        let tail_call = self.convention().tail_call.filter(|_| info.tail && self.may_jump(&parts, &assignment));

        let mut chain = self.copy_by_value_arguments(info.chain, &parts, &mut values);
        let sizes = tail_call
            .is_none()
            .then(|| [assignment.stack_size as i64, 0].map(|bytes| self.target_constant(self.pointer_type(), bytes)));
        if let Some([reserved, pushed]) = sizes {
            chain = self.multi(Op::CallSeqStart, &[Vt::Chain, Vt::Glue], &[chain, reserved, pushed]);
            self.chained(chain, OPENS_CALL);
        }
        let (mut chain, mut registers) = self.store_arguments(chain, &parts, &values, &assignment);
        if info.is_variadic {
            registers.extend((self.convention().variations.variadic_argument)(self, &assignment));
        }
        let (before_copies, mut glue, variations) = (chain, None, &self.convention().variations);
        if tail_call.is_some() {
            registers.iter_mut().for_each(|(name, _)| *name = self.convention().inner_name(name));
        }
        for &(register, value) in &registers {
            chain = self.copy_to_reg(chain, Reg::Physical(register), value, Some(glue));
            let cause = if glue.is_none() && tail_call.is_some() { OPENS_CALL } else { COPY_IN_TURN };
            glue = Some(self.glued(chain, cause, KEEPS_ARGUMENT).result(1));
        }
        if variations.call_passes_over_copies {
            chain = before_copies;
        }
        let mut operands = vec![chain, variations.callee.unwrap_or(Self::direct_callee)(self, info.callee)];
        let adjustment = tail_call.and_then(|_| self.return_operand());
        operands.extend(adjustment);
        let in_memory = parts.iter().find(|part| part.traits.is_struct_return && variations.call_size.is_some());
        operands.extend(in_memory.map(|part| self.target_constant(Vt::I32, part.traits.result_size as i64)));
        operands.extend(registers.iter().map(|&(name, value)| self.register(self.vt(value), Reg::Physical(name))));
        operands.push(self.leaf(Op::RegisterMask, Vt::Untyped, Detail::RegisterMask(self.convention().preserved)));
        operands.extend(glue);
        // A tail call that adjusts the stack or the window is a kind of return, and nothing is glued after a return.
        let returns = adjustment.is_some() || (tail_call.is_some() && variations.window.is_some());
        let results = &[Vt::Chain, Vt::Glue][..2 - usize::from(returns)];
        let call = self.multi(tail_call.unwrap_or(self.convention().call), results, &operands);
        self.glued(call, AFTER_ARGUMENTS, KEEPS_ARGUMENT);
        let Some([reserved, popped]) = sizes else {
            self.function.frame.has_tail_call = true;
            return Called { value: None, chain: call, is_tail: true };
        };
        self.function.frame.has_calls = true;
        let end = self.multi(Op::CallSeqEnd, &[Vt::Chain, Vt::Glue], &[call, reserved, popped, call.result(1)]);
        self.glued(end, CLOSES_CALL, KEEPS_RESULT);
        let (results, chain) = match (returned, result_slot) {
            (Some((parts, assignment)), _) => self.copy_results(end, &parts, &assignment, info.result_extend),
            (_, slot) => self.load_results(end, slot.expect("results go to registers or to memory"), &info.results),
        };
        Called { value: (!results.is_empty()).then(|| self.merge_values(&results)), chain, is_tail: false }
    }

    /// A jump leaves the caller's frame, so no argument may live there.
    fn may_jump(&self, parts: &[Part], assignment: &Assignment) -> bool {
        assignment.stack_size == 0
            && !self.function.frame.has_struct_return
            && !assignment.locations.iter().any(|location| location.indirect)
            && !parts.iter().any(|part| part.traits.by_value.is_some() || part.traits.is_struct_return)
    }

    fn direct_callee(&mut self, callee: Value) -> Value {
        let target_flags = self.convention().callee_flags;
        let (op, detail) = match (self.op(callee), self[callee].detail.clone()) {
            (Op::GlobalAddress, Detail::Global { global, offset, .. }) => {
                (Op::TargetGlobalAddress, Detail::Global { global, offset, target_flags })
            }
            (Op::ExternalSymbol, Detail::Symbol { name, .. }) => {
                (Op::TargetExternalSymbol, Detail::Symbol { name, target_flags })
            }
            _ => return callee,
        };
        self.leaf(op, self.pointer_type(), detail)
    }

    /// Copies each `byval` object into this frame, and passes the copy's address instead.
    fn copy_by_value_arguments(&mut self, mut chain: Value, parts: &[Part], values: &mut [Value]) -> Value {
        for (part, value) in parts.iter().zip(values) {
            let in_this_frame = !self.convention().variations.passes_objects_on_stack;
            let Some((size, align)) = part.traits.by_value.filter(|_| in_this_frame) else { continue };
            let (_, copy) = self.stack_object(size.max(1), align);
            let size = self.constant(self.pointer_type(), size as i64);
            let transfer = Transfer::new(TransferKind::Copy, Region::at(copy), Region::at(*value), size, align);
            chain = self.transfer(chain, &transfer).chain;
            *value = copy;
        }
        chain
    }

    /// Stores what is passed in memory. Returns the chain, and what remains to be copied to registers.
    fn store_arguments(
        &mut self,
        chain: Value,
        parts: &[Part],
        values: &[Value],
        assignment: &Assignment,
    ) -> (Value, Vec<(&'static str, Value)>) {
        let (mut stores, mut registers) = (Vec::new(), Vec::new());
        for (index, part) in parts.iter().enumerate() {
            let (value, location) = (values[index], assignment.locations[index]);
            if let (Some((size, align)), Slot::Stack(offset)) = (self.object_on_stack(part), location.slot) {
                let (object, mut start) = ((value, size, align), 0);
                for slot in assignment.further_words(index) {
                    registers.push((slot.register(), self.load_object_word(chain, object, start, &mut stores)));
                    start += location.vt.bytes();
                }
                if start < size {
                    let address = self.stack_argument(chain, offset + start);
                    stores.push(self.copy_object(chain, object, start, address));
                }
                continue;
            }
            let words = match (location.indirect, part.index) {
                (false, _) => self.fit_to_words(value, &Vec::from_iter(assignment.words(index)), part.traits.extend),
                (true, 0) => {
                    vec![(location, self.spill(chain, *part, &values[index..index + part.count], &mut stores))]
                }
                (true, _) => continue,
            };
            for (Location { slot, vt, .. }, value) in words {
                match slot {
                    Slot::Register(register) => registers.push((register, value)),
                    Slot::Stack(offset) => {
                        let address = self.stack_argument(chain, offset);
                        let place = match self.convention().variations.homes {
                            Some(_) => Place::Unknown.into(),
                            None => Pointer { place: Place::Stack, offset: offset as i64 },
                        };
                        let memory = MemOperand::new(vt, place, self.abi_align(vt), MemFlags::STORE);
                        let store = self.store(chain, value, address, memory);
                        stores.push(self.chained(store, INSIDE_CALL));
                    }
                }
            }
        }
        (if stores.is_empty() { chain } else { self.join(&stores, STACK_ARGUMENTS) }, registers)
    }

    /// The address of an argument on the stack.
    fn stack_argument(&mut self, chain: Value, offset: u64) -> Value {
        let base = self.convention().variations.stack_base.map(|base| base(self)).unwrap_or_else(|| {
            let pointer = Reg::Physical(self.convention().stack_pointer);
            let copy = self.copy_from_reg(chain, pointer, self.pointer_type(), None);
            self.chained(copy, INSIDE_CALL)
        });
        self.offset_address(base, offset as i64, Flags::NONE)
    }

    /// The size and alignment of the `byval` object that lies among the stack arguments in place of this part.
    pub fn object_on_stack(&self, part: &Part) -> Option<(u64, u64)> {
        part.traits.by_value.filter(|_| self.convention().variations.passes_objects_on_stack)
    }

    /// Stores a value's parts in a new stack object, and returns its address.
    fn spill(&mut self, chain: Value, part: Part, values: &[Value], stores: &mut Vec<Value>) -> Value {
        let align = self.preferred_align(part.whole).max(self.preferred_align(part.vt));
        let (index, base) = self.stack_object(part.vt.bytes() * part.count as u64, align);
        for (&value, offset) in values.iter().zip((0..).step_by(part.vt.bytes() as usize)) {
            let address = self.offset_address(base, offset, Flags::NONE);
            let memory = MemOperand::new(part.vt, Place::Frame(index), self.abi_align(part.vt), MemFlags::STORE);
            let store = self.store(chain, value, address, memory);
            stores
                .push(self.chained(store, "An argument that is passed by address is stored inside the call sequence."));
        }
        base
    }

    fn copy_results(&mut self, end: Value, parts: &[Part], assignment: &Assignment, extend: Extend) -> (Parts, Value) {
        let (mut chain, mut glue, mut copies) = (end, end.result(1), Parts::new());
        for (index, part) in parts.iter().enumerate() {
            let mut words = Parts::new();
            for location in assignment.words(index) {
                let register = Reg::Physical(location.slot.register());
                let copy = self.copy_from_reg(chain, register, location.vt, Some(Some(glue)));
                words.push(self.glued(copy, RESULT_AFTER_CALL, KEEPS_RESULT));
                (chain, glue) = (copy.result(1), copy.result(2));
            }
            let joined = self.join_words(&words, part.vt);
            copies.push(joined.unwrap_or_else(|| (self.convention().convert)(self, words[0], part.vt)));
        }
        let firsts = parts.iter().enumerate().filter(|(_, part)| part.index == 0);
        (firsts.map(|(at, part)| self.join_parts(&copies[at..at + part.count], part.whole, extend)).collect(), chain)
    }

    fn load_results(&mut self, end: Value, slot: (i32, Value, u64), results: &[(Vt, u64)]) -> (Parts, Value) {
        let (index, base, align) = slot;
        let mut values = Parts::new();
        for &(vt, offset) in results {
            let address = self.offset_address(base, offset as i64, Flags::NUW);
            let place = Pointer { place: Place::Frame(index), offset: offset as i64 };

            let load = self.load(end, address, MemOperand::new(vt, place, align, MemFlags::LOAD));
            values.push(self.chained(load, RESULT_AFTER_CALL));
        }
        let chains: Parts = values.iter().map(|load| load.result(1)).collect();
        (values, self.join(&chains, RESULTS_LOADED))
    }
}
