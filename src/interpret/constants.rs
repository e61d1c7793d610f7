//! Where globals and code lie, and what constants are worth.

use smallvec::smallvec;

use super::compute::Data;
use super::memory::{FUNCTIONS, IR_BLOCKS, SYMBOLS};
use super::{Datum, Machine, Result, fault};
use crate::dag::Vt;
use crate::ir::{self, ConstantKind, GlobalKind};

/// What lies at the address of a call.
pub enum Callee {
    Defined(usize),
    Library(std::rc::Rc<str>),
}

impl Machine<'_> {
    pub(super) fn initialize_globals(&mut self) -> Result {
        let (module, layout) = (&*self.program.module, &self.program.layout);
        for (global, index) in module.globals.iter().zip(0..) {
            let address = match global.kind {
                _ if global.linkage == ir::Linkage::ExternWeak => 0,
                GlobalKind::Variable { ty, .. } => self.memory.allocate(
                    layout.alloc_size(ty),
                    layout.preferred_align(ty).max(global.align.unwrap_or(1).into()),
                )?,
                _ => FUNCTIONS + 4 * index,
            };
            self.addresses.push(address);
        }
        self.memory.end_globals();
        for (index, global) in module.globals.iter().enumerate() {
            if let GlobalKind::Alias(target) = global.kind {
                self.addresses[index] = self.constant(target)?.first().map_or(0, Datum::address);
            }
        }
        for (index, global) in module.globals.iter().enumerate() {
            if let GlobalKind::Variable { initializer: Some(value), .. } = global.kind {
                self.store_constant(self.addresses[index], value)?;
            }
        }
        Ok(())
    }

    /// Memory starts as zeros, so those need no writing.
    fn store_constant(&mut self, address: u64, value: ir::Value) -> Result {
        let (module, layout) = (&*self.program.module, &self.program.layout);
        let ty = if let ir::Value::Constant(id) = value { module[id].ty } else { ir::Type::POINTER };
        match module.constant(value) {
            Some(ConstantKind::Zero | ConstantKind::Undef | ConstantKind::Poison) => Ok(()),
            Some(ConstantKind::Bytes(bytes)) => self.memory.write(address, bytes.len() as u64, bytes.iter().copied()),
            Some(ConstantKind::Aggregate(members)) if module.types.is_aggregate(ty) => {
                (0..).zip(members).try_for_each(|(index, &member)| {
                    self.store_constant(address + layout.member_offset(&module.types, ty, index), member)
                })
            }
            _ => self.constant(value)?.iter().try_for_each(|datum| self.memory.store(address, datum)),
        }
    }

    pub(super) fn constant(&mut self, value: ir::Value) -> Result<Data> {
        let module = &*self.program.module;
        let ir::Constant { ty, kind } = match value {
            ir::Value::Global(id) => return Ok(smallvec![self.pointer(self.addresses[id.index()])]),
            ir::Value::Constant(id) => &module[id],
            _ => unreachable!("a constant refers to no local value"),
        };
        if let ConstantKind::Metadata | ConstantKind::Assembly { .. } = kind {
            return Ok(Data::new());
        }
        let members = self.program.members(*ty)?;
        Ok(match kind {
            ConstantKind::Integer(bits) | ConstantKind::Float(bits) => smallvec![Datum::scalar(members[0].0, *bits)],
            ConstantKind::Bytes(bytes) => bytes.iter().map(|&byte| Datum::number(Vt::I8, byte.into())).collect(),
            ConstantKind::Aggregate(values) => {
                let parts = values
                    .iter()
                    .map(|&value| self.constant(value))
                    .collect::<Result<Vec<Data>>>()?
                    .into_iter()
                    .flatten();
                if module.types.is_aggregate(*ty) {
                    parts.collect()
                } else {
                    smallvec![Datum::of_lanes(members[0].0, parts.map(|lane| lane.bits()))]
                }
            }
            ConstantKind::Expression(expression) => {
                let operands =
                    expression.operands.iter().map(|&value| self.constant(value)).collect::<Result<Vec<Data>>>()?;
                self.evaluate(expression, &operands, ir::Type::VOID)?
            }
            ConstantKind::BlockAddress { function, label } => smallvec![self.block_address(*function, label)?],
            _ => members.iter().map(|member| Datum::zero(member.0)).collect(),
        })
    }

    pub(super) fn block_address(&self, function: ir::GlobalId, label: &str) -> Result<Datum> {
        let module = &self.program.module;
        let GlobalKind::Function { body: Some(body), .. } = module[function].kind else {
            return fault("a blockaddress names no body");
        };
        match module.functions[body].blocks.iter().position(|block| *block.label == *label) {
            Some(index) => Ok(self.pointer(IR_BLOCKS + 4 * index as u64)),
            None => fault(format!("a blockaddress names the missing block `%{label}`")),
        }
    }

    /// The address of a symbol that a DAG names.
    pub(super) fn symbol_address(&mut self, name: &std::rc::Rc<str>) -> u64 {
        let index = self.symbols.iter().position(|known| known == name).unwrap_or_else(|| {
            self.symbols.push(name.clone());
            self.symbols.len() - 1
        });
        SYMBOLS + 4 * index as u64
    }

    pub(super) fn callee(&self, address: u64) -> Result<Callee> {
        let slot = |base: u64| (address.wrapping_sub(base) / 4).min(u32::MAX.into()) as usize;
        match (self.program.module.globals.get(slot(FUNCTIONS)), self.symbols.get(slot(SYMBOLS))) {
            (Some(ir::Global { kind: GlobalKind::Function { body: Some(body), .. }, .. }), _) => {
                Ok(Callee::Defined(*body))
            }
            (Some(global), _) => Ok(Callee::Library(global.name.as_str().into())),
            (_, Some(name)) => Ok(Callee::Library(name.clone())),
            _ => fault(format!("a call goes to {address:#x}, where there is no function")),
        }
    }
}
