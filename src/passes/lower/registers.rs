//! Values that cross blocks. A DAG covers one block, so they travel in virtual registers.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::builder::Builder;
use super::values::results_from;
use super::{Result, steps};
use crate::build;
use crate::dag::{Op, Reg, Value, Vt};
use crate::ir::{self, Attribute, BlockId, Type};
use crate::machine::{Extend, KnownBits, LiveOut, Parts};

const READS_REGISTER: &str = "Another block wrote this register, so reading it waits for nothing in this one.";
const READS_NEXT_PART: &str = "The registers of one value are read in turn. Nothing depends on that order.";
const WRITES_REGISTER: &str = "A copy to a virtual register needs only its value, so its chain is the entry token.";
const ALL_PARTS: &str = "A value is handed on once all of its registers are written, in any order.";

impl Builder<'_> {
    /// The consecutive registers for a value of this type.
    pub fn new_registers(&mut self, ty: Type) -> Result<Range<u32>> {
        let first = self.cx.function.registers.len() as u32;
        for (vt, _) in self.members(ty)? {
            let (register, count) = self.cx.registers_for(vt);
            (0..count).for_each(|_| _ = self.cx.function.new_register(register));
        }
        Ok(first..self.cx.function.registers.len() as u32)
    }

    pub fn copy_from_registers(&mut self, mut register: u32, ty: Type) -> Result<Value> {
        let (mut chain, mut values) = (self.cx.entry(), Parts::new());
        for (vt, _) in self.members(ty)? {
            let (part_type, count) = self.cx.registers_for(vt);
            let mut parts = Parts::new();
            for _ in 0..count {
                let is_new = self.cx.next_id();
                let copy = self.cx.copy_from_reg(chain, Reg::Virtual(register), part_type, None);
                if copy.node >= is_new {
                    self.cx.chained(copy, if chain == self.cx.entry() { READS_REGISTER } else { READS_NEXT_PART });
                }
                parts.push(self.with_known_bits(copy, register));
                (chain, register) = (copy.result(1), register + 1);
            }
            values.push(self.cx.join_parts(&parts, vt, Extend::Any));
        }
        self.merge(&values).map_or_else(|| self.fail("this uses a value that has no members"), Ok)
    }

    /// Tells this DAG what the block that wrote the register proved about its high bits.
    fn with_known_bits(&mut self, copy: Value, register: u32) -> Value {
        let vt = self.cx.vt(copy);
        let Some(&LiveOut { sign_bits, known }) = self.cx.function.live_outs.get(&register) else { return copy };
        match known.leading_zeros() {
            _ if !vt.is_scalar_integer() => copy,
            zeros if zeros == vt.bits() => self.cx.constant(vt, 0),
            0 if sign_bits > 1 => build!(self.cx, vt, (AssertSext copy {Vt::Int(vt.bits() - sign_bits + 1)})),
            0 => copy,
            zeros => build!(self.cx, vt, (AssertZext copy {Vt::Int(vt.bits() - zeros)})),
        }
    }

    /// Copies a value to its registers, as a step of its own, if a later block reads it.
    pub fn export_if_needed(&mut self, value: ir::Value) -> Result {
        if let Some(copy) = self.export_result(value)? {
            self.cx.mention(self.nodes[&value]);
            self.step(&steps::EXPORT, Some(copy));
        }
        Ok(())
    }

    pub fn export_result(&mut self, value: ir::Value) -> Result<Option<Value>> {
        let Some(&register) = self.state.registers.get(&value) else { return Ok(None) };
        self.copy_to_registers(value, register, self.preferred_extension(value))
    }

    /// Makes a value of this block available to the further machine blocks of its terminator.
    pub fn export(&mut self, value: ir::Value) -> Result {
        if !value.is_constant() && !self.state.registers.contains_key(&value) {
            let register = self.new_registers(self.type_of(value))?.start;
            self.state.registers.insert(value, register);
            self.copy_to_registers(value, register, self.preferred_extension(value))?;
        }
        Ok(())
    }

    /// A narrow value is kept sign-extended if most of the users that care want it so.
    fn preferred_extension(&self, value: ir::Value) -> Extend {
        let votes = |user: &ir::Instruction| match &user.op {
            ir::Op::ICmp(ir::IntPredicate::Eq | ir::IntPredicate::Ne) => 0,
            ir::Op::ICmp(predicate) => {
                if predicate.is_signed() {
                    1
                } else {
                    -1
                }
            }
            ir::Op::Call(call) | ir::Op::Invoke(call) => {
                let position = user.operands.iter().position(|&operand| operand == value);
                let attributes = position.and_then(|at| call.signature.parameters.get(at)).copied().unwrap_or_default();
                i32::from(attributes.has(Attribute::SIGN_EXTEND)) - i32::from(attributes.has(Attribute::ZERO_EXTEND))
            }
            _ => 0,
        };
        let applies = self.cx.optimize && matches!(value, ir::Value::Instruction(_));
        if applies && self.users(value).map(votes).sum::<i32>() > 0 { Extend::Sign } else { Extend::Any }
    }

    fn copy_to_registers(&mut self, value: ir::Value, first: u32, extend: Extend) -> Result<Option<Value>> {
        let count = self.members(self.type_of(value))?.len();
        if count == 0 {
            return Ok(None);
        }
        let (mut parts, mut extend) = (Parts::new(), extend);
        let node = self.local_value(value)?;
        for member in results_from(node, count) {
            let (part_type, count) = self.cx.registers_for(self.cx.vt(member));
            let is_free = self.cx.target.combining.is_zero_extend_free;
            if extend == Extend::Any && is_free(self.cx, Some(node), self.cx.vt(node), part_type) {
                extend = Extend::Zero;
            }
            parts.extend(self.cx.split_into_parts(member, part_type, count, extend));
        }
        let mut copies = Parts::new();
        for (part, register) in parts.into_iter().zip(first..) {
            let copy = self.cx.copy_to_reg(self.cx.entry(), Reg::Virtual(register), part, None);
            copies.push(self.cx.chained(copy, WRITES_REGISTER));
        }
        let chain = self.cx.join(&copies, ALL_PARTS);
        self.pending_exports.push(chain);
        Ok(Some(chain))
    }

    fn constant_extension(&self, value: ir::Value) -> Extend {
        let Some(bits) = self.module.integer(value) else { return Extend::Any };
        self.cx.library_extend(Vt::Int(bits.width()), Extend::Zero)
    }

    /// Finds the register that each phi of each successor takes from this block. A constant needs a new one.
    pub fn copy_phi_inputs(&mut self, block: BlockId) -> Result {
        let function = self.function;
        let mut constants = FxHashMap::default();
        for &successor in function.successors(block) {
            let number = self.machine_block(successor);
            if self.cx.function.flow[number].phis.is_empty() || self.state.phi_inputs.contains_key(&number) {
                continue;
            }
            let mut inputs = Vec::new();
            for (id, phi) in function.phis(successor) {
                if !self.state.registers.contains_key(&ir::Value::Instruction(id)) {
                    continue;
                }
                let value = phi.incoming(block).expect("a phi has a value for each predecessor");
                let first = match self.state.registers.get(&value).or(constants.get(&value)) {
                    Some(&first) => first,
                    None => {
                        let first = self.new_registers(phi.ty)?.start;
                        constants.extend(value.is_constant().then_some((value, first)));
                        if let Some(copy) = self.copy_to_registers(value, first, self.constant_extension(value))? {
                            self.cx.mention(format!("%{}", phi.name));
                            self.step(&steps::PHI_INPUT, Some(copy));
                        }
                        first
                    }
                };
                let count: usize = self.members(phi.ty)?.iter().map(|&(vt, _)| self.cx.registers_for(vt).1).sum();
                inputs.extend((first..).take(count));
            }
            self.state.phi_inputs.insert(number, inputs);
        }
        Ok(())
    }

    /// What holds for all inputs of a phi holds for the phi, unless one comes from a block not yet compiled.
    pub fn infer_phi_bits(&mut self, block: BlockId) {
        let is_reachable = |from: &BlockId| self.state.numbers[from.index()].is_some();
        if !self.function[block].predecessors.iter().all(|from| self.state.lowered[from.index()] || !is_reachable(from))
        {
            return;
        }
        for (id, phi) in self.function.phis(block) {
            let Some(bits) = self.module.types.integer_bits(phi.ty) else { continue };
            let (Some(&register), (vt, 1)) =
                (self.state.registers.get(&ir::Value::Instruction(id)), self.cx.registers_for(Vt::Int(bits)))
            else {
                continue;
            };
            let facts = |&value: &ir::Value| match self.module.integer(value) {
                Some(bits) => {
                    let signed = self.constant_extension(value).op() == Op::SignExtend;
                    let bits = if signed { bits.resize_signed(vt.bits()) } else { bits.resize(vt.bits()) };
                    Some(LiveOut { sign_bits: bits.sign_bits(), known: KnownBits::constant(bits) })
                }
                None => self.cx.function.live_outs.get(self.state.registers.get(&value)?).copied(),
            };
            let inputs = phi.operands.iter().zip(&phi.blocks).filter(|(_, from)| is_reachable(from));
            let common = inputs.map(|(value, _)| facts(value)).reduce(|a, b| {
                Some(LiveOut { sign_bits: a?.sign_bits.min(b?.sign_bits), known: a?.known.common(b?.known) })
            });
            self.cx.function.live_outs.extend(common.flatten().map(|common| (register, common)));
        }
    }
}
