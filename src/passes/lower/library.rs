//! The memory intrinsics, and the C library functions that the builder recognises.

use super::builder::{Builder, Lowered};
use super::{Result, opcodes, steps};
use crate::bits::Bits;
use crate::build;
use crate::dag::{Cond, Detail, MemFlags, MemOperand, Op, Place, Value, Vt};
use crate::ir::{self, Attribute, Instruction, InstructionId, IntPredicate, Linkage, MemoryEffects, Type};
use crate::machine::{Extend, Parts, Region, Transfer, TransferKind};

/// The most bytes of a constant that are read to expand a memcpy.
const MOST_CONSTANT_BYTES: u64 = 1024;

impl Builder<'_> {
    pub fn transfer(&mut self, id: InstructionId, kind: TransferKind, name: &str) -> Result<Lowered> {
        let instruction = &self.function[id];
        let (call, _, arguments) = instruction.as_call().expect("this is a call");
        let [destination, source, size] = self.operands(instruction)?;
        if instruction.ty != Type::VOID || (kind == TransferKind::Set && self.cx.vt(source) != Vt::I8) {
            return self.fail(format!("`llvm.{name}` does not take or give these types"));
        }
        let ends = &call.signature.parameters[..if kind == TransferKind::Set { 1 } else { 2 }];
        let align = match *arguments {
            // Before LLVM 7 the alignment was an argument.
            [_, _, _, align, _] => {
                self.module.integer(align).map(Bits::low_u64).filter(|align| align.is_power_of_two())
            }
            _ => ends.iter().map(|end| end.align).min().flatten().map(u64::from),
        };
        let volatile = self.module.integer(arguments[arguments.len() - 1]).is_none_or(|flag| !flag.is_zero());
        let chain = self.memory_root();
        let is_dereferenceable = |size| self.aliases.is_dereferenceable(arguments[1], size, 1);
        let mut from = Region::at(source);
        if kind != TransferKind::Set {
            from.place = self.place(arguments[1]);
            from.is_dereferenceable = Some(&is_dereferenceable);
            from.is_constant = self.cx.optimize && self.aliases.is_constant_memory(arguments[1], instruction.tags);
            from.bytes = self.cx.int(size).and_then(|size| self.constant_bytes(source, size.to_u64()?));
        }
        let to = Region { place: self.place(arguments[0]), ..Region::at(destination) };
        let transfer = Transfer {
            volatile,
            never_call: name.ends_with("inline"),
            tail: self.is_tail_call(id, Some(arguments[0])),
            tags: instruction.tags,
            ..Transfer::new(kind, to, from, size, align.unwrap_or(1))
        };
        let called = self.cx.transfer(chain, &transfer);
        self.finish_call(&called);
        self.cx.mention(kind.name());
        Ok((None, if called.is_tail || called.value.is_some() { &steps::TRANSFER_CALL } else { &steps::TRANSFER }))
    }

    /// What `size` bytes at an address hold, if it points into a constant global.
    fn constant_bytes(&self, address: Value, size: u64) -> Option<Vec<u8>> {
        let (base, extra) = match self.cx.operands_of(Op::Add, address) {
            Some([base, offset]) => (base, self.cx.int(offset)?.low_i64()),
            None => (address, 0),
        };
        let Detail::Global { global, offset, .. } = &self.cx[base].detail else { return None };
        let initializer =
            self.module.global(global.value).filter(|global| global.is_constant())?.definitive_initializer()?;
        let start = u64::try_from(offset + extra).ok().filter(|_| size <= MOST_CONSTANT_BYTES)?;
        self.layout.constant_bytes(self.module, initializer, start..start + size)
    }

    pub fn library_call(&mut self, id: InstructionId, instruction: &Instruction) -> Result<Option<Lowered>> {
        let (ir::Op::Call(call), Some((_, callee, arguments))) = (&instruction.op, instruction.as_call()) else {
            return Ok(None);
        };
        let attributes = call.signature.function;
        let Some(global) = self.module.global(callee).filter(|global| global.linkage != Linkage::Local) else {
            return Ok(None);
        };
        let name = global.name.as_str();
        let may_be_builtin = matches!(name, "memcmp" | "bcmp") || attributes.memory.contains(MemoryEffects::NO_WRITE);
        if !may_be_builtin
            || attributes.has(Attribute::NO_BUILTIN | Attribute::STRICT_FLOAT)
            || self.module.string_attribute(self.function, "no-builtins").is_some()
        {
            return Ok(None);
        } else if matches!(name, "memcmp" | "bcmp") && self.has_shape(instruction, "ppI") && instruction.ty == Type::I32
        {
            return self.compare_memory(id, arguments);
        }
        let Some((op, _)) = opcodes::math_function(name).filter(|(_, shape)| self.has_shape(instruction, shape)) else {
            return Ok(None);
        };
        let operands = arguments.iter().map(|&argument| self.value(argument)).collect::<Result<Parts>>()?;
        let node = self.cx.node_with(op, self.vt(instruction.ty)?, &operands, opcodes::flags(instruction));
        Ok(Some(self.computed(node, op, &steps::MATH_CALL)))
    }

    /// `modf` and `sincos`, whose C functions give results through pointers.
    pub fn two_result_call(&mut self, call: &Instruction, name: &str) -> Result<Lowered> {
        let [value] = self.operands(call)?;
        let vt = self.cx.vt(value);
        if !matches!(vt, Vt::F32 | Vt::F64) || !self.members(call.ty)?.iter().map(|member| member.0).eq([vt, vt]) {
            return self.unknown_intrinsic(call);
        }
        let returned = (name == "modf").then_some(vt);
        let slots: Vec<_> =
            (usize::from(returned.is_some())..2).map(|_| self.cx.stack_object(vt.bytes(), vt.bytes())).collect();
        let arguments: Parts = [value].into_iter().chain(slots.iter().map(|slot| slot.1)).collect();
        let name = format!("{name}{}", if vt == Vt::F32 { "f" } else { "" });
        let mut results: Parts = self.call_runtime(&name, returned, &arguments, Extend::Any).into_iter().collect();
        for (index, slot) in slots {
            let load = self.cx.load(
                self.cx.root(),
                slot,
                MemOperand::new(vt, Place::Frame(index), vt.bytes(), MemFlags::LOAD),
            );
            self.pending_loads.push(load.result(1));
            results.push(
                self.cx.chained(load, "The routine writes this result to a stack slot, so it is read after the call."),
            );
        }
        self.cx.mention(name);
        Ok((self.merge(&results), &steps::TWO_RESULT_CALL))
    }

    /// Two or four bytes that are only tested for equality are compared as integers.
    fn compare_memory(&mut self, id: InstructionId, arguments: &[ir::Value]) -> Result<Option<Lowered>> {
        let tests_zero = |user: &Instruction| {
            matches!(user.op, ir::Op::ICmp(IntPredicate::Eq | IntPredicate::Ne))
                && self.module.integer(user.operands[1]).is_some_and(Bits::is_zero)
        };
        let size = self.value(arguments[2])?;
        let result = match self.cx.int(size).map(Bits::amount) {
            Some(0) => self.cx.constant(Vt::I32, 0),
            Some(bytes @ (2 | 4)) if self.users(ir::Value::Instruction(id)).all(tests_zero) => {
                let vt = Vt::Int(8 * bytes);
                let (left, right) = (self.compared_bytes(arguments[0], vt)?, self.compared_bytes(arguments[1], vt)?);
                build!(self.cx, Vt::I32, (ZeroExtend (SetCc:{Vt::I1} left right {Cond::Ne})))
            }
            _ => return Ok(None),
        };
        Ok(Some((Some(result), &steps::COMPARE_MEMORY)))
    }

    fn compared_bytes(&mut self, pointer: ir::Value, vt: Vt) -> Result<Value> {
        let address = self.value(pointer)?;
        if let Some(bytes) = self.constant_bytes(address, vt.bytes()) {
            return Ok(self.cx.constant_bits(vt, Bits::from_bytes(&bytes, self.cx.target.big_endian)));
        }
        let load = self.cx.load(self.cx.root(), address, MemOperand::new(vt, self.place(pointer), 1, MemFlags::LOAD));
        self.pending_loads.push(load.result(1));
        Ok(self.cx.chained(load, super::memory::AFTER_WRITES))
    }
}
