//! Whether a branch on an `and` or `or` should compute both halves rather than branch twice: LLVM's
//! `shouldKeepJumpConditionsTogether`. It weighs the instructions that only the second half needs.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::builder::Builder;
use crate::dag::Vt;
use crate::ir::{self, BinaryOp, CastOp, InstructionId, IntPredicate, Op, Probability};
use crate::machine::MAX_DEPTH;

type Instructions = IndexSet<InstructionId, FxBuildHasher>;

impl Builder<'_> {
    /// `odds` are those of the branch being taken and not.
    pub fn is_cheaper_computed(
        &self,
        condition: ir::Value,
        is_and: bool,
        halves: [ir::Value; 2],
        odds: [Probability; 2],
    ) -> bool {
        let Some(mut allowed) = self.cx.convention().variations.eager_condition_cost else { return false };
        let is_equality = |&half: &ir::Value| {
            self.function.instruction(half).is_some_and(|test| test.op == Op::ICmp(IntPredicate::Eq))
        };
        if halves.iter().all(is_equality) {
            if !is_and {
                return false;
            }
            allowed += 1;
        }
        if odds[usize::from(!is_and)].0 > Probability::new(4, 5).0 {
            return false;
        }
        let (mut needed_anyway, mut extra) = (Instructions::default(), Instructions::default());
        self.collect_inputs(halves[0], &mut needed_anyway, &Instructions::default(), 0);
        if !self.collect_inputs(halves[1], &mut extra, &needed_anyway, 0) {
            return false;
        }
        for _ in 0..MAX_DEPTH {
            let is_outside = |user: &InstructionId| ir::Value::Instruction(*user) != condition && !extra.contains(user);
            let shared =
                extra.iter().position(|&id| self.function.users(ir::Value::Instruction(id)).iter().any(is_outside));
            shared.map(|shared| extra.shift_remove_index(shared));
        }
        extra.iter().map(|&id| self.latency(&self.function[id])).sum::<u32>() <= allowed
    }

    /// Adds the instructions that a value needs, apart from the `known` ones. False if they lie too deep to find all.
    fn collect_inputs(&self, value: ir::Value, found: &mut Instructions, known: &Instructions, depth: u32) -> bool {
        match value {
            _ if depth >= MAX_DEPTH => false,
            ir::Value::Instruction(id) if !known.contains(&id) && found.insert(id) => {
                self.function[id].operands.iter().all(|&operand| self.collect_inputs(operand, found, known, depth + 1))
            }
            _ => true,
        }
    }

    /// In cycles, as LLVM's cost model has it for a typical machine.
    fn latency(&self, instruction: &ir::Instruction) -> u32 {
        let types =
            || Some((self.vt(self.type_of(*instruction.operands.first()?)).ok()?, self.vt(instruction.ty).ok()?));
        let (costs, (from, to)) = (&self.cx.target.combining, types().unwrap_or((Vt::Untyped, Vt::Untyped)));
        let extends_load = || {
            self.function.instruction(instruction.operands[0]).is_some_and(|source| matches!(source.op, Op::Load(_)))
        };
        match &instruction.op {
            Op::Phi
            | Op::Freeze
            | Op::ExtractValue(_)
            | Op::Alloca { .. }
            | Op::Cast(CastOp::BitCast | CastOp::PtrToInt | CastOp::IntToPtr) => 0,
            Op::Cast(CastOp::Trunc) if (costs.is_truncate_free)(from, to) => 0,
            Op::Cast(CastOp::ZExt) if (costs.is_zero_extend_free)(self.cx, None, from, to) => 0,
            Op::Cast(CastOp::ZExt | CastOp::SExt) if extends_load() => 0,
            Op::GetElementPtr { .. } => {
                (instruction.operands[1..].iter().filter(|index| !index.is_constant()).count() > 1).into()
            }
            Op::Load(_)
            | Op::FCmp(_)
            | Op::Binary(BinaryOp::Mul | BinaryOp::UDiv | BinaryOp::SDiv | BinaryOp::URem | BinaryOp::SRem) => 4,
            _ if to.is_float() => 3,
            _ => 1,
        }
    }
}
