//! A function's arguments and its return.

use rustc_hash::FxHashMap;

use super::builder::{Builder, Lowered};
use super::{Result, steps};
use crate::dag::{Flags, MemFlags, MemOperand, Op, Place, Reg, Value, common_alignment};
use crate::ir::{self, Attribute, Attributes, BlockId, Instruction, InstructionId};
use crate::machine::{Extend, Parameter, Parts, Slot, Traits};

const SAVES_ADDRESS: &str = "The address for the result is saved on entry, before the body runs.";
const STORES_RESULT: &str = "The result is stored through the hidden pointer after all else that the block does.";
const READ_BEFORE_REUSE: &str =
    "The argument's stack slot now serves as a variable, so it is read before any store to it.";

pub fn extension(attributes: &Attributes) -> Extend {
    if attributes.has(Attribute::SIGN_EXTEND) {
        Extend::Sign
    } else if attributes.has(Attribute::ZERO_EXTEND) {
        Extend::Zero
    } else {
        Extend::Any
    }
}

impl Builder<'_> {
    pub fn traits(&self, attributes: &Attributes) -> Traits {
        let copied = attributes.pointee.filter(|_| attributes.has(Attribute::BY_VALUE));
        let align = |ty| attributes.align.map_or(self.layout.align(ty), u64::from);
        Traits {
            extend: extension(attributes),
            by_value: copied.map(|ty| (self.layout.alloc_size(ty), align(ty))),
            is_struct_return: attributes.has(Attribute::STRUCT_RETURN),
            result_size: attributes.pointee.map_or(0, |ty| self.layout.alloc_size(ty)),
            ..Traits::default()
        }
    }

    pub fn lower_arguments(&mut self) -> Result {
        let function = self.function;
        let results = self.members(function.result)?;
        let returns_in_memory = self.cx.result_locations(results.iter().map(|result| result.0)).is_none();
        let hidden = (self.cx.pointer_type(), Traits { is_struct_return: true, ..Traits::default() });
        let mut values: Vec<_> = returns_in_memory.then_some(hidden).into_iter().collect();
        for (argument, attributes) in function.arguments.iter().zip(&function.signature.parameters) {
            values.extend(self.members(argument.ty)?.iter().map(|member| (member.0, self.traits(attributes))));
        }
        let convention = function.signature.convention.as_deref();
        let (parameters, mut root) = self.cx.receive_arguments(&values, convention, function.variadic);
        let mut parameters = parameters.iter().zip(&values);
        if returns_in_memory && let Some((address, _)) = parameters.next() {
            let register = self.cx.function.new_register(hidden.0);
            self.state.result_address = Some(register);
            root = self.cx.copy_to_reg(root, Reg::Virtual(register), address.parts[0], None);
            self.cx.chained(root, SAVES_ADDRESS);
        }
        self.set_root(root);
        let on_stack = parameters.clone().any(|(parameter, _)| matches!(parameter.location.slot, Slot::Stack(_)));
        let copies = if on_stack { self.argument_copies() } else { FxHashMap::default() };
        let mut reused_slots = Vec::new();
        for (argument, index) in function.arguments.iter().zip(0..) {
            let value = ir::Value::Argument(index);
            let own: Vec<_> = parameters.by_ref().take(self.members(argument.ty)?.len()).collect();
            if let (Some(&(alloca, store)), Some((first, _))) = (copies.get(&index), own.first())
                && self.reuse_stack_slot(first, alloca)
            {
                self.elided.insert(store);
                reused_slots.extend(own.iter().flat_map(|(parameter, _)| &parameter.parts).map(|load| load.result(1)));
            }
            if function.users(value).iter().any(|user| !self.elided.contains(user)) {
                let joined = own.iter().map(|(own, (vt, traits))| self.cx.join_parts(&own.parts, *vt, traits.extend));
                let joined: Parts = joined.collect();
                self.define_argument(value, &joined)?;
            }
        }
        if !reused_slots.is_empty() {
            reused_slots.push(root);
            root = self.cx.join(&reused_slots, READ_BEFORE_REUSE);
            self.set_root(root);
        }
        self.cx.mention(values.len() as u64);
        self.step(if values.is_empty() && !function.variadic { &steps::ENTRY } else { &steps::ARGUMENTS }, None);
        Ok(())
    }

    fn define_argument(&mut self, value: ir::Value, members: &[Value]) -> Result {
        let Some(node) = self.merge(members) else { return Ok(()) };
        self.nodes.insert(value, node);
        if self.cx.op(node) == Op::CopyFromReg
            && let Some(Reg::Virtual(register)) = self.cx.register_of(self.cx.operand(node, 1))
        {
            // It is in a register of its own type already, which other blocks can read as well.
            self.state.registers.insert(value, register);
        } else if self.users(value).any(|user| user.block != BlockId(0) || user.op == ir::Op::Switch) {
            self.export(value)?;
        }
        Ok(())
    }

    /// For each argument whose store is the first thing that touches an alloca, that alloca and store.
    fn argument_copies(&self) -> FxHashMap<u32, (InstructionId, InstructionId)> {
        let function = self.function;
        let (mut copies, mut touched) = (FxHashMap::default(), rustc_hash::FxHashSet::default());
        for (id, instruction) in function.body(BlockId(0)) {
            if let (ir::Op::Store(_), &[value @ ir::Value::Argument(index), pointer @ ir::Value::Instruction(alloca)]) =
                (&instruction.op, &instruction.operands[..])
                && let ir::Op::Alloca { allocated, .. } = function[alloca].op
                && self.state.frame_indexes.contains_key(&alloca)
                && !touched.contains(&pointer)
                && !function.parameter(index).has(Attribute::BY_VALUE)
                && self.layout.bits(self.type_of(value)) == self.layout.alloc_size(allocated).saturating_mul(8)
            {
                copies.entry(index).or_insert((alloca, id));
            }
            touched.extend(instruction.operands.iter().map(|&operand| self.aliases.underlying_object(operand)));
        }
        copies
    }

    /// Lets an alloca be the stack slot that its argument arrived in, if that fits.
    fn reuse_stack_slot(&mut self, parameter: &Parameter, alloca: InstructionId) -> bool {
        let first = parameter.parts[0];
        let fixed = self.cx.loaded(first).and_then(|_| self.cx.frame_index_of(self.cx.address(first)));
        let (Some(fixed), frame) = (fixed, &mut self.cx.function.frame) else { return false };
        let (slot, local) = (frame.object(fixed), frame.object(self.state.frame_indexes[&alloca]));
        if slot.size != local.size || slot.align < local.align {
            return false;
        }
        frame.fixed[(-1 - fixed) as usize].is_immutable = false;
        self.state.frame_indexes.insert(alloca, fixed);
        true
    }

    pub fn ret(&mut self, instruction: &Instruction) -> Result<Lowered> {
        let mut chain = self.control_root();
        let address = self.state.result_address.map(|register| {
            let address = self.cx.copy_from_reg(chain, Reg::Virtual(register), self.cx.pointer_type(), None);
            self.cx.chained(address, STORES_RESULT)
        });
        let mut values =
            instruction.operands.first().map(|&value| self.member_values(value)).transpose()?.unwrap_or_default();
        if let Some(base) = address {
            let (ty, mut stores) = (self.function.result, Parts::new());
            for (value, (vt, offset)) in values.drain(..).zip(self.members(ty)?) {
                let address = self.cx.offset_address(base, offset as i64, Flags::NUW);
                let align = common_alignment(self.layout.preferred_align(ty), offset as i64);
                let store =
                    self.cx.store(chain, value, address, MemOperand::new(vt, Place::Unknown, align, MemFlags::STORE));
                stores.push(self.cx.chained(store, STORES_RESULT));
            }
            chain = self.cx.join(&stores, "The function returns once every part of its result is stored.");
        }
        let exit = self.cx.return_values(chain, &values, extension(&self.function.signature.result));
        self.set_root(exit);
        let rule = match (address, values.is_empty()) {
            (Some(_), _) => &steps::RETURN_IN_MEMORY,
            (None, true) => &steps::RETURN_VOID,
            (None, false) => &steps::RETURN,
        };
        Ok((None, rule))
    }
}
