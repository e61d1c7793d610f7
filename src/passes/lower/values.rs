//! IR values as the DAG has them. An aggregate is one node with a result for each scalar in it.

use std::rc::Rc;

use super::builder::{Builder, Lowered};
use super::{Members, Result, ValueTypes, steps};
use crate::bits::Bits;
use crate::dag::{self, Detail, Op, Value, Vt};
use crate::ir::{self, ConstantKind, GlobalKind, Instruction, Type};
use crate::machine::Parts;

impl<'a> Builder<'a> {
    fn value_types(&self) -> ValueTypes<'a> {
        ValueTypes { types: &self.module.types, layout: self.layout, target: self.cx.target }
    }

    pub fn vt(&self, ty: Type) -> Result<Vt> {
        self.value_types().vt(ty).or_else(|message| self.fail(message))
    }

    pub fn members(&self, ty: Type) -> Result<Members> {
        self.value_types().members(ty).or_else(|message| self.fail(message))
    }

    /// The node of a value, which must have at least one member: LLVM's `getValue`.
    pub fn value(&mut self, value: ir::Value) -> Result<Value> {
        if let Some(&node) = self.nodes.get(&value) {
            return Ok(node);
        } else if let Some(&register) = self.state.registers.get(&value) {
            return self.copy_from_registers(register, self.type_of(value));
        }
        self.local_value(value)
    }

    /// Like `value`, but never from a register.
    pub fn local_value(&mut self, value: ir::Value) -> Result<Value> {
        if let Some(&node) = self.nodes.get(&value) {
            return Ok(node);
        }
        let node = match value {
            ir::Value::Global(id) => {
                if self.module[id].thread_local.is_some() {
                    self.require_extras("thread-local variables are")?;
                }
                self.global_address(id)
            }
            ir::Value::Constant(id) => self.constant(&self.module[id])?,
            ir::Value::Instruction(id) if let Some(&index) = self.state.frame_indexes.get(&id) => {
                self.cx.frame_index(index)
            }
            _ => return self.fail("this uses a value that has no members"),
        };
        self.nodes.insert(value, node);
        Ok(node)
    }

    pub fn operands<const N: usize>(&mut self, instruction: &Instruction) -> Result<[Value; N]> {
        let mut nodes = [self.cx.entry(); N];
        for (node, &operand) in nodes.iter_mut().zip(&instruction.operands) {
            *node = self.value(operand)?;
        }
        Ok(nodes)
    }

    /// A result for each member of a value; none if it is empty.
    pub fn member_values(&mut self, value: ir::Value) -> Result<Parts> {
        match self.members(self.type_of(value))?.len() {
            0 => Ok(Parts::new()),
            count => Ok(results_from(self.value(value)?, count).collect()),
        }
    }

    pub fn merge(&mut self, values: &[Value]) -> Option<Value> {
        (!values.is_empty()).then(|| self.cx.merge_values(values))
    }

    fn global_address(&mut self, id: ir::GlobalId) -> Value {
        let (source, value) = (&self.module[id], ir::Value::Global(id));
        let global = self.state.globals.entry(id).or_insert_with(|| {
            let (name, align) = (format!("@{}", source.spelling).into(), self.aliases.pointer_align(value));
            Rc::new(dag::Global { name, value, align, is_alias: matches!(source.kind, GlobalKind::Alias(_)) })
        });
        let op = if source.thread_local.is_some() { Op::GlobalTlsAddress } else { Op::GlobalAddress };
        let detail = Detail::Global { global: global.clone(), offset: 0, target_flags: 0 };
        self.cx.leaf(op, self.cx.pointer_type(), detail)
    }

    fn constant(&mut self, constant: &'a ir::Constant) -> Result<Value> {
        let is_aggregate = self.module.types.is_aggregate(constant.ty);
        let mut nodes = Parts::new();
        match &constant.kind {
            ConstantKind::Integer(bits) | ConstantKind::Float(bits) => {
                return Ok(self.cx.constant_bits(self.vt(constant.ty)?, *bits));
            }
            ConstantKind::Poison if !is_aggregate => return Ok(self.cx.poison(self.vt(constant.ty)?)),
            ConstantKind::Zero | ConstantKind::Undef | ConstantKind::Poison => {
                for (vt, _) in self.members(constant.ty)? {
                    let is_zero = constant.kind == ConstantKind::Zero;
                    nodes.push(if is_zero { self.cx.constant_bits(vt, Bits::zero(1)) } else { self.cx.undef(vt) });
                }
            }
            ConstantKind::Aggregate(members) => {
                for &member in members {
                    nodes.extend(self.member_values(member)?);
                }
                if !is_aggregate {
                    return Ok(self.cx.node(Op::BuildVector, self.vt(constant.ty)?, &nodes));
                }
            }
            ConstantKind::Bytes(bytes) => nodes.extend(bytes.iter().map(|&byte| self.cx.constant(Vt::I8, byte.into()))),
            ConstantKind::Expression(expression) => {
                // Only the instruction that uses it makes a step.
                nodes.extend(self.lower(None, expression)?.0);
                self.cx.recorder.forget();
            }
            ConstantKind::BlockAddress { function, label } => {
                let own = self.function.block_ids().find(|&block| self.function[block].label == *label);
                if let Some(number) =
                    own.filter(|_| *function == self.function.global).and_then(|b| self.state.numbers[b.index()])
                {
                    self.cx.function.flow[number].address_taken = true;
                }
                let function = format!("@{}", self.module[*function].spelling).into();
                let detail = Detail::BlockAddress { function, label: (**label).into(), target_flags: 0 };
                return Ok(self.cx.leaf(Op::BlockAddress, self.cx.pointer_type(), detail));
            }
            ConstantKind::Assembly { .. } | ConstantKind::Metadata => {}
        }
        self.merge(&nodes).map_or_else(|| self.fail("this constant cannot be used as a value"), Ok)
    }

    /// `extractvalue` and `insertvalue`, which only regroup results.
    pub fn member(&mut self, instruction: &Instruction, path: &[u32]) -> Result<Lowered> {
        let range = self
            .value_types()
            .member_range(self.type_of(instruction.operands[0]), path)
            .or_else(|message| self.fail(message))?;
        let mut values = self.members_or_undef(instruction.operands[0])?;
        let Some(&inserted) = instruction.operands.get(1) else {
            return Ok((self.merge(&values[range]), &steps::EXTRACT_MEMBER));
        };
        values[range].copy_from_slice(&self.members_or_undef(inserted)?);
        Ok((self.merge(&values), &steps::INSERT_MEMBER))
    }

    fn members_or_undef(&mut self, value: ir::Value) -> Result<Parts> {
        let values = self.member_values(value)?;
        let undefined = self.module.is_undefined(value);
        Ok(values
            .into_iter()
            .map(|member| if undefined { self.cx.undef(self.cx.vt(member)) } else { member })
            .collect())
    }
}

/// `count` results of a node, starting with `first`.
pub fn results_from(first: Value, count: usize) -> impl Iterator<Item = Value> {
    (first.result..).take(count).map(move |result| first.result(result))
}
