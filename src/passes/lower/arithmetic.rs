//! Instructions that only compute: arithmetic, comparisons, selects, casts and addresses.

use super::builder::{Builder, Lowered};
use super::opcodes::{self, condition, flags};
use super::{Result, steps};
use crate::bits::Bits;
use crate::build;
use crate::dag::{Cond, Detail, Flags, Op, Value, Vt};
use crate::ir::{self, BinaryOp, CastOp, GepStep, Instruction, IntPredicate};
use crate::machine::{Parts, TypeAction};

impl Builder<'_> {
    pub fn binary(&mut self, op: BinaryOp, instruction: &Instruction) -> Result<Lowered> {
        let op = opcodes::binary(op);
        let [left, mut right] = self.operands(instruction)?;
        let vt = self.cx.vt(left);
        if op.is_shift() {
            right = self.cx.resize(Op::ZeroExtend, self.cx.shift_amount_type(vt), right);
        }
        let node = self.cx.node_with(op, vt, &[left, right], flags(instruction));
        Ok(self.computed(node, op, if op.is_shift() { &steps::SHIFT } else { &steps::ARITHMETIC }))
    }

    /// Names the rule, unless the node is not the one asked for because `getNode` folded it.
    pub fn computed(&mut self, node: Value, op: Op, rule: &'static crate::trace::RuleInfo) -> Lowered {
        self.cx.mention(op);
        (Some(node), if self.cx.op(node) == op { rule } else { &steps::FOLDED })
    }

    pub fn unary(&mut self, instruction: &Instruction) -> Result<Lowered> {
        let op = if instruction.op == ir::Op::FNeg { Op::FNeg } else { Op::Freeze };
        let members = self.member_values(instruction.operands[0])?;
        let values: Parts =
            members.iter().map(|&v| self.cx.node_with(op, self.cx.vt(v), &[v], flags(instruction))).collect();
        Ok(match values[..] {
            [node] => self.computed(node, op, &steps::ARITHMETIC),
            _ => (self.merge(&values), &steps::EACH_MEMBER),
        })
    }

    pub fn compare(&mut self, instruction: &Instruction) -> Result<Lowered> {
        let [left, right] = self.operands(instruction)?;
        let mut condition = condition(&instruction.op).expect("this is a comparison");
        let is_order = !matches!(condition, Cond::False | Cond::True | Cond::Ordered | Cond::Unordered);
        if instruction.flags.contains(ir::Flags::NNAN) && is_order {
            condition = condition.to_signed();
        }
        let vt = self.vt(instruction.ty)?;
        let node = build!(self.cx, vt, (SetCc[flags(instruction)] left right condition));
        Ok(self.computed(node, Op::SetCc, &steps::COMPARE))
    }

    pub fn select(&mut self, instruction: &Instruction) -> Result<Lowered> {
        let condition = self.value(instruction.operands[0])?;
        let (yes, no) = (self.member_values(instruction.operands[1])?, self.member_values(instruction.operands[2])?);
        if let Some(node) = self.select_idiom(instruction)? {
            return Ok((Some(node), &steps::SELECT_IDIOM));
        }
        let op = if self.cx.vt(condition).is_vector() { Op::VSelect } else { Op::Select };
        let choose = |(yes, no)| self.cx.node_with(op, self.cx.vt(yes), &[condition, yes, no], flags(instruction));
        let values: Parts = yes.into_iter().zip(no).map(choose).collect();
        Ok(match values[..] {
            [node] => self.computed(node, op, &steps::SELECT),
            _ => (self.merge(&values), &steps::EACH_MEMBER),
        })
    }

    /// A select that is an absolute value, or a minimum or maximum that the target has.
    fn select_idiom(&mut self, select: &Instruction) -> Result<Option<Value>> {
        use IntPredicate::{Sge, Sgt, Sle, Slt, Uge, Ugt, Ule, Ult};
        let [tested, yes, no] = [0, 1, 2].map(|index| select.operands[index]);
        let Some(Instruction { op: ir::Op::ICmp(predicate), operands, .. }) = self.function.instruction(tested) else {
            return Ok(None);
        };
        let (left, right) = (operands[0], operands[1]);
        if self.type_of(left) != select.ty || self.users(tested).any(|user| user.op != ir::Op::Select) {
            return Ok(None);
        }
        let vt = self.vt(select.ty)?;
        let negates = |negation, value| {
            self.function.instruction(negation).is_some_and(|sub| {
                sub.op == ir::Op::Binary(BinaryOp::Sub)
                    && self.module.splat_integer(sub.operands[0]).is_some_and(Bits::is_zero)
                    && sub.operands[1] == value
            })
        };
        let tests_positive = match (predicate, self.module.splat_integer(right).and_then(Bits::to_i64)) {
            (Sgt, Some(0 | -1)) | (Sge, Some(0 | 1)) => Some(true),
            (Slt, Some(0 | 1)) => Some(false),
            _ => None,
        };
        if let Some(positive) =
            tests_positive.filter(|_| (left == yes || left == no) && (negates(yes, no) || negates(no, yes)))
        {
            let value = self.value(if negates(yes, no) { no } else { yes })?;
            let magnitude = self.cx.node(Op::Abs, vt, &[value]);
            return Ok(Some(if positive == (left == yes) { magnitude } else { self.cx.negate(magnitude) }));
        }
        let ops = match predicate {
            Slt | Sle => [Op::SMin, Op::SMax],
            Sgt | Sge => [Op::SMax, Op::SMin],
            Ult | Ule => [Op::UMin, Op::UMax],
            Ugt | Uge => [Op::UMax, Op::UMin],
            _ => return Ok(None),
        };
        let Some(order) = [(yes, no), (no, yes)].iter().position(|&pair| pair == (left, right)) else {
            return Ok(None);
        };
        let (legality, mut legal) = (self.cx.legality(), vt);
        while let (action, next) = legality.conversion(legal)
            && action != TypeAction::Legal
        {
            legal = next;
        }
        if !legality.is_legal_or_custom(ops[order], legal) {
            return Ok(None);
        }
        let operands = [self.value(left)?, self.value(right)?];
        Ok(Some(self.cx.node(ops[order], vt, &operands)))
    }

    pub fn cast(&mut self, cast: CastOp, instruction: &Instruction) -> Result<Lowered> {
        let ([value], vt, flags) = (self.operands(instruction)?, self.vt(instruction.ty)?, flags(instruction));
        let from = self.cx.vt(value);
        let op = match cast {
            CastOp::BitCast
                if from == vt
                    && let Some(bits) = self.module.integer(instruction.operands[0]) =>
            {
                let opaque = self.cx.leaf(Op::Constant, vt, Detail::Int { value: bits, opaque: true });
                return Ok((Some(opaque), &steps::OPAQUE_CONSTANT));
            }
            _ if from == vt => return Ok((Some(value), &steps::SAME_BITS)),
            CastOp::ZExt
                if flags.contains(Flags::NNEG) && (self.cx.target.combining.is_sign_extend_cheaper)(from, vt) =>
            {
                let node = self.cx.node(Op::SignExtend, vt, &[value]);
                return Ok(self.computed(node, Op::SignExtend, &steps::CHEAPER_EXTENSION));
            }
            CastOp::FpTrunc => {
                let is_exact = self.cx.target_constant(self.cx.pointer_type(), 0);
                let node = self.cx.node_with(Op::FpRound, vt, &[value, is_exact], flags);
                return Ok(self.computed(node, Op::FpRound, &steps::CAST));
            }
            _ => opcodes::cast(cast, from, vt),
        };
        let node = self.cx.node_with(op, vt, &[value], flags);
        Ok(self.computed(node, op, &steps::CAST))
    }

    pub fn element_pointer(&mut self, gep: &Instruction) -> Result<Lowered> {
        let vt = self.vt(gep.ty)?;
        let base = self.value(gep.operands[0])?;
        let (mut address, width) = (self.broadcast(base, vt), vt.element_bits());
        let (never_wraps, never_overflows) = (gep.flags.contains(ir::Flags::NUW), gep.flags.contains(ir::Flags::NUSW));
        let when = |holds: bool, flags| if holds { flags } else { Flags::NONE };
        for step in self.layout.gep_steps(self.module, gep) {
            let offset = match step {
                GepStep::Field(offset) => Bits::new(width, offset),
                GepStep::Element { index, stride } if let Some(index) = self.module.splat_integer(index) => {
                    index.resize_signed(width) * Bits::new(width, stride)
                }
                GepStep::Element { index, stride } => {
                    let (index, stride) = (self.value(index)?, Bits::new(width, stride));
                    let index = self.broadcast(index, vt.with_element(self.cx.vt(index).element()));
                    let index = self.cx.resize(Op::SignExtend, vt, index);
                    let scaling = when(never_wraps, Flags::NUW) | when(never_overflows, Flags::NSW);
                    let scaled = match stride.exact_log2() {
                        Some(0) => index,
                        Some(shift) => build!(self.cx, vt, (Shl[scaling] index shift)),
                        None => build!(self.cx, vt, (Mul[scaling] index stride)),
                    };
                    address = build!(self.cx, vt, (Add[when(never_wraps, Flags::NUW)] address scaled));
                    continue;
                }
            };
            if !offset.is_zero() {
                let flags = when(never_wraps || (never_overflows && !offset.is_negative()), Flags::NUW);
                address = build!(self.cx, vt, (Add[flags] address offset));
            }
        }
        Ok((Some(address), if address == base { &steps::SAME_ADDRESS } else { &steps::ADDRESS }))
    }

    /// The value in every lane of `vt`, unless it has that type already.
    fn broadcast(&mut self, value: Value, vt: Vt) -> Value {
        if self.cx.vt(value) == vt {
            value
        } else {
            self.cx.node(Op::BuildVector, vt, &vec![value; vt.lanes() as usize])
        }
    }
}
