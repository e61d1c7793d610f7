//! Branches. A condition made of `and` and `or` may become several blocks, each with a test of its own.

use std::cell::Cell;
use std::rc::Rc;

use smallvec::SmallVec;

use super::builder::{Builder, Lowered};
use super::opcodes::condition;
use super::{Result, steps};
use crate::bits::Bits;
use crate::build;
use crate::dag::{Cond, Op, Value, Vt};
use crate::ir::{self, BinaryOp, BlockId, Instruction, Probability};

const LEAVES_BLOCK: &str = "A branch leaves the block, so it comes after everything that the block must do.";
const OTHERWISE: &str = "This jump is taken only if the conditional branch before it was not.";

/// A machine block that a terminator adds, and what it holds.
pub struct Piece {
    pub block: u32,
    pub work: Work,
}

/// A destination, and how likely it is.
pub type Edge = (u32, Probability);

/// The register that carries a switch's index from its range check to the blocks that use it.
pub type IndexRegister = Rc<Cell<u32>>;

pub enum Work {
    /// LLVM's `CaseBlock`.
    Branch {
        test: Test,
        yes: Edge,
        no: Edge,
    },
    /// Subtracts `first`, and leaves for `outside` if the rest is above `last`.
    RangeCheck {
        value: ir::Value,
        first: Bits,
        last: Bits,
        index: (IndexRegister, Vt),
        inside: Edge,
        outside: Option<Edge>,
    },
    TableJump {
        index: IndexRegister,
        table: usize,
        edges: Vec<Edge>,
    },
    BitTest {
        index: (IndexRegister, Vt),
        mask: u64,
        last: u64,
        yes: Edge,
        no: Edge,
    },
}

#[derive(Clone, Copy)]
pub enum Test {
    Always,
    Holds(ir::Value),
    Compare(ir::Value, Cond, ir::Value),
    Constant(ir::Value, Cond, Bits),
    /// Inclusive at both ends.
    Within(ir::Value, Bits, Bits),
}

/// A part of a condition that still needs its tests.
struct Pending {
    condition: ir::Value,
    inverted: bool,
    block: u32,
    yes: Edge,
    no: Edge,
}

impl Builder<'_> {
    /// The probability of each successor of the current IR block.
    pub fn probabilities(&self) -> SmallVec<[Probability; 2]> {
        let count = self.function.successors(self.ir_block()).len();
        match &self.state.weights {
            Some(weights) => weights.probabilities(self.module, self.function, self.ir_block()),
            None => SmallVec::from_elem(Probability::new(1, count as u64), count),
        }
    }

    pub fn edges(&self, terminator: &Instruction) -> Vec<Edge> {
        terminator.blocks.iter().map(|&block| self.machine_block(block)).zip(self.probabilities()).collect()
    }

    pub fn falls_into(&self, block: u32) -> bool {
        self.cx.function.flow[self.number].next == Some(block)
    }

    pub fn jump(&mut self, to: u32) {
        let target = self.block_node(to);
        let chain = self.control_root();
        let jump = self.cx.node(Op::Br, Vt::Chain, &[chain, target]);
        self.cx.chained(jump, if self.cx.op(chain) == Op::BrCond { OTHERWISE } else { LEAVES_BLOCK });
        self.set_root(jump);
    }

    pub fn jump_unless_next(&mut self, to: u32) {
        if !self.falls_into(to) {
            self.jump(to);
        }
    }

    pub fn jump_if(&mut self, condition: Value, to: u32) {
        let target = self.block_node(to);
        let chain = self.control_root();
        let jump = self.cx.node(Op::BrCond, Vt::Chain, &[chain, condition, target]);
        self.cx.chained(jump, LEAVES_BLOCK);
        self.set_root(jump);
    }

    pub fn branch(&mut self, branch: &Instruction) -> Result<Lowered> {
        let (yes, no) = match self.edges(branch)[..] {
            [yes, no] => (yes, no),
            ref only => {
                self.cx.function.flow.connect(self.number, only.iter().copied());
                if self.cx.optimize && self.falls_into(only[0].0) {
                    return Ok((None, &steps::FALL_THROUGH));
                }
                self.jump(only[0].0);
                return Ok((None, &steps::JUMP));
            }
        };
        let condition = branch.operands[0];
        let may_split = !branch.flags.contains(ir::Flags::UNPREDICTABLE);
        let Some(mut tests) = may_split.then(|| self.split_condition(condition, yes, no)).flatten() else {
            let inverted = self.lower_test(Test::Holds(condition), yes, no)?;
            return Ok((None, if inverted { &steps::INVERTED_BRANCH } else { &steps::BRANCH }));
        };
        for piece in &tests[1..] {
            if let Work::Branch { test, .. } = piece.work {
                compared(test).into_iter().flatten().try_for_each(|value| self.export(value))?;
            }
        }
        let count = tests.len() as u64;
        self.lower_work(&tests.remove(0).work)?;
        self.state.pieces.extend(tests);
        self.cx.mention(count);
        Ok((None, &steps::SPLIT_BRANCH))
    }

    /// Whether a condition is an `and` (true) or an `or` (false) with one use, and its operands.
    fn junction(&self, condition: ir::Value) -> Option<(bool, [ir::Value; 2])> {
        let definition = self.function.instruction(condition).filter(|_| self.function.users(condition).len() == 1)?;
        let is = |value, truth| self.module.integer(value).is_some_and(|bits| bits.is_one() == truth);
        match (&definition.op, &definition.operands[..]) {
            (ir::Op::Binary(BinaryOp::And), &[a, b]) => Some((true, [a, b])),
            (ir::Op::Binary(BinaryOp::Or), &[a, b]) => Some((false, [a, b])),
            (ir::Op::Select, &[a, b, otherwise]) if is(otherwise, false) => Some((true, [a, b])),
            (ir::Op::Select, &[a, then, b]) if is(then, true) => Some((false, [a, b])),
            _ => None,
        }
    }

    fn is_in_block(&self, value: ir::Value) -> bool {
        self.function.instruction(value).is_none_or(|definition| definition.block == self.ir_block())
    }

    /// LLVM's `FindMergedConditions`: a test for each leaf of a tree of `and`s, or of `or`s.
    fn split_condition(&mut self, condition: ir::Value, yes: Edge, no: Edge) -> Option<Vec<Piece>> {
        let (is_and, operands) = self.junction(condition)?;
        let vector =
            |value| self.function.instruction(value).filter(|v| v.op == ir::Op::ExtractElement).map(|v| v.operands[0]);
        if vector(operands[0]).is_some() && vector(operands[0]) == vector(operands[1]) {
            return None;
        }
        if self.is_cheaper_computed(condition, is_and, operands, [yes.1, no.1]) {
            return None;
        }
        let following = self.cx.function.flow[self.number].next;
        let mut pending = vec![Pending { condition, inverted: false, block: self.number, yes, no }];
        let mut tests = Vec::new();
        while let Some(part) = pending.pop() {
            if let Some(condition) = self.negated(part.condition) {
                pending.push(Pending { condition, inverted: !part.inverted, ..part });
            } else if let Some((kind, [left, right])) = self.junction(part.condition)
                && (kind != part.inverted) == is_and
                && [part.condition, left, right].iter().all(|&value| self.is_in_block(value))
            {
                let second = self.cx.function.flow.split_after(part.block);
                // Each operand is assumed to take half of the early exits.
                let (exit, other) = if is_and { (part.no, part.yes) } else { (part.yes, part.no) };
                let half = exit.1.half();
                let orient = |exit, other| if is_and { (other, exit) } else { (exit, other) };
                let (yes, no) = orient((exit.0, half.against(other.1)), (other.0, other.1.against(half)));
                pending.push(Pending { condition: right, block: second, yes, no, ..part });
                let (yes, no) = orient((exit.0, half), (second, half + other.1));
                pending.push(Pending { condition: left, yes, no, ..part });
            } else {
                let work = Work::Branch { test: self.leaf_test(&part), yes: part.yes, no: part.no };
                tests.push(Piece { block: part.block, work });
            }
        }
        if self.is_better_as_one_test(&tests, is_and) {
            self.cx.function.flow[self.number].next = following;
            return None;
        }
        Some(tests)
    }

    fn negated(&self, condition: ir::Value) -> Option<ir::Value> {
        let not = self.function.instruction(condition).filter(|not| not.op == ir::Op::Binary(BinaryOp::Xor))?;
        let truth = not.operands.iter().position(|&operand| self.module.integer(operand).is_some_and(Bits::is_one))?;
        Some(not.operands[1 - truth])
            .filter(|&inner| self.function.users(condition).len() == 1 && self.is_in_block(inner))
    }

    fn leaf_test(&self, part: &Pending) -> Test {
        let can_export = |&value: &ir::Value| match value {
            _ if self.state.registers.contains_key(&value) => true,
            ir::Value::Argument(_) => self.ir_block() == BlockId(0),
            _ => self.is_in_block(value),
        };
        if let Some(comparison) = self.function.instruction(part.condition)
            && let Some(condition) = condition(&comparison.op)
            && (part.block == self.number || comparison.operands.iter().all(can_export))
        {
            let is_integer = matches!(comparison.op, ir::Op::ICmp(_));
            let condition = if part.inverted { condition.inverse(is_integer) } else { condition };
            return Test::Compare(comparison.operands[0], condition, comparison.operands[1]);
        }
        if part.inverted {
            Test::Constant(part.condition, Cond::Ne, Bits::new(1, 1))
        } else {
            Test::Holds(part.condition)
        }
    }

    /// Two comparisons of the same values, or of two values with zero, will fold into one.
    fn is_better_as_one_test(&self, tests: &[Piece], is_and: bool) -> bool {
        let test = |piece: &Piece| if let Work::Branch { test, .. } = piece.work { test } else { Test::Always };
        let [first, second] = tests else { return false };
        match (test(first), test(second)) {
            (Test::Compare(a, first, b), Test::Compare(c, second, d)) => {
                let is_null = self.module.integer(b).is_some_and(Bits::is_zero)
                    || self.module.constant(b) == Some(&ir::ConstantKind::Zero);
                let both_zero =
                    b == d && is_null && first == second && first == if is_and { Cond::Eq } else { Cond::Ne };
                (a, b) == (c, d) || (a, b) == (d, c) || both_zero
            }
            (first, second) => compared(first) == compared(second),
        }
    }

    /// LLVM's `visitSwitchCase`. Returns whether it inverted the test.
    pub fn lower_test(&mut self, test: Test, yes: Edge, no: Edge) -> Result<bool> {
        let mut condition = match test {
            Test::Always => {
                self.cx.function.flow.connect(self.number, [yes]);
                self.jump_unless_next(yes.0);
                return Ok(false);
            }
            Test::Holds(value) => self.value(value)?,
            Test::Compare(left, Cond::Eq, right) if let Some(bits) = self.module.integer(right) => {
                return self.lower_test(Test::Constant(left, Cond::Eq, bits), yes, no);
            }
            Test::Compare(left, condition, right) => {
                let (left, right) = (self.value(left)?, self.value(right)?);
                self.cx.setcc(Vt::I1, left, right, condition)
            }
            Test::Constant(value, condition, bits) => match (self.value(value)?, condition, bits.width()) {
                (value, Cond::Eq, 1) if bits.is_one() => value,
                (value, Cond::Eq, 1) => self.cx.not(value),
                (value, ..) => build!(self.cx, Vt::I1, (SetCc value bits condition)),
            },
            Test::Within(value, low, high) => {
                self.cx.constant_bits(Vt::Int(low.width()), low);
                let value = self.value(value)?;
                if low.is_signed_min() {
                    build!(self.cx, Vt::I1, (SetCc value high {Cond::Le}))
                } else {
                    build!(self.cx, Vt::I1, (SetCc (Sub:{self.cx.vt(value)} value low) {high - low} {Cond::Ule}))
                }
            }
        };
        self.cx.function.flow.connect(self.number, [yes, no]);
        let inverted = self.falls_into(yes.0);
        if inverted {
            condition = build!(self.cx, Vt::I1, (Xor condition 1));
        }
        let (taken, otherwise) = if inverted { (no, yes) } else { (yes, no) };
        self.jump_if(condition, taken.0);
        self.jump(otherwise.0);
        Ok(inverted)
    }

    /// Builds one of the further blocks of a terminator.
    pub fn lower_piece(&mut self, piece: &Piece) -> Result {
        let terminator = self.function.terminator(self.ir_block());
        self.cx.dag.origin = crate::dag::Origin { order: 1, line: terminator.line };
        self.lower_work(&piece.work)?;
        let rule = match piece.work {
            Work::Branch { .. } if terminator.op == ir::Op::Br => &steps::NEXT_CONDITION,
            Work::Branch { .. } => &steps::SWITCH_TEST,
            Work::RangeCheck { .. } => &steps::SWITCH_RANGE,
            Work::TableJump { .. } => &steps::TABLE_JUMP,
            Work::BitTest { .. } => &steps::BIT_TEST,
        };
        self.step(rule, None);
        Ok(())
    }

    pub fn indirect_branch(&mut self, branch: &Instruction) -> Result<Lowered> {
        let edges = self.edges(branch);
        self.cx.function.flow.connect(self.number, edges);
        let [address] = self.operands(branch)?;
        let chain = self.control_root();
        let jump = self.cx.node(Op::BrInd, Vt::Chain, &[chain, address]);
        self.cx.chained(jump, LEAVES_BLOCK);
        self.set_root(jump);
        Ok((None, &steps::INDIRECT_BRANCH))
    }
}

/// The IR values that a test reads.
fn compared(test: Test) -> [Option<ir::Value>; 2] {
    match test {
        Test::Always => [None, None],
        Test::Compare(left, _, right) => [Some(left), Some(right)],
        Test::Holds(value) | Test::Constant(value, ..) | Test::Within(value, ..) => [Some(value), None],
    }
}
