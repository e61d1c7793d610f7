//! What an instruction does beyond giving a value, and so what it needs once it runs on every path.

use super::body::Body;
use super::steps;
use crate::ir::{BinaryOp, Instruction, InstructionId, Op, Value, intrinsic_base_name};
use crate::passes::lower::opcodes;

#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    None,
    /// It tells the optimizer something, which may be true only where it stood.
    Hint,
    /// A plain load.
    Read,
    Access,
    Trap,
    Division,
    /// The machine has no way to leave it out.
    Other,
}

impl Body<'_> {
    pub fn effect(&self, it: &Instruction) -> Effect {
        match &it.op {
            Op::Load(access) | Op::Store(access) if access.ordering.is_some() => Effect::Other,
            Op::Load(access) if !access.volatile => Effect::Read,
            Op::Load(_) | Op::Store(_) => Effect::Access,
            Op::Binary(op @ (BinaryOp::UDiv | BinaryOp::URem | BinaryOp::SDiv | BinaryOp::SRem)) => {
                let may_overflow = matches!(op, BinaryOp::SDiv | BinaryOp::SRem);
                match self.module.splat_integer(it.operands[1]) {
                    Some(by) if !(by.is_zero() || (may_overflow && by.is_ones())) => Effect::None,
                    _ => Effect::Division,
                }
            }
            Op::Alloca { .. } if self.module.integer(it.operands[0]).is_none() => Effect::Other,
            Op::AtomicRmw(..) | Op::CmpXchg { .. } | Op::Fence(_) | Op::VaArg => Effect::Other,
            Op::Call(_) => match intrinsic_base_name(self.module.intrinsic(it).unwrap_or_default()) {
                "memcpy" | "memcpy.inline" | "memmove" | "memset" | "memset.inline" => Effect::Access,
                "trap" | "ubsantrap" | "debugtrap" => Effect::Trap,
                "lifetime.start" | "lifetime.end" | "prefetch" => Effect::Hint,
                "ptrmask" | "objectsize" | "is.constant" | "invariant.start" => Effect::None,
                name if opcodes::HINTS.contains(&name) => Effect::Hint,
                name if opcodes::PASS_THROUGH.contains(&name) || opcodes::intrinsic(name).is_some() => Effect::None,
                _ => Effect::Other,
            },
            _ => Effect::None,
        }
    }

    pub fn drop_unused(&mut self) {
        let all = self.order.iter().flat_map(|&block| self.function.body(block));
        let matters = |it: &Instruction| {
            it.op.is_terminator() || matches!(self.effect(it), Effect::Access | Effect::Trap | Effect::Other)
        };
        let mut pending: Vec<InstructionId> = all.filter(|(_, it)| matters(it)).map(|(id, _)| id).collect();
        let mut is_needed = vec![false; self.function.instructions.len()];
        while let Some(id) = pending.pop() {
            if !std::mem::replace(&mut is_needed[id.index()], true) {
                let operands = self.function[id].operands.iter();
                pending
                    .extend(operands.filter_map(|&it| if let Value::Instruction(id) = it { Some(id) } else { None }));
            }
        }
        let mut count = 0;
        for block in self.order.clone() {
            count += self.block(block).instructions.extract_if(.., |id| !is_needed[id.index()]).count();
        }
        if count > 0 {
            self.commit(&steps::DROP_UNUSED, self.function.line, &[count.to_string()]);
        }
    }
}
