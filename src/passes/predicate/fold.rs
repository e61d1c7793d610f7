//! Works out what is known in the blocks before the first loop: constants, comparisons and the branches on them.
//!
//! Each block is folded once, when no loop is left before it. The later ones only follow suit.

use rustc_hash::{FxHashMap, FxHashSet};

use super::body::Body;
use super::facts::{Facts, Ranges};
use crate::bits::Bits;
use crate::dag::{self, Vt};
use crate::ir::{BinaryOp, BlockId, Flags, Instruction, InstructionId, Op, Type, Value, intrinsic_base_name};
use crate::passes::lower::opcodes;

#[derive(Default)]
pub struct Folder {
    /// How many blocks are folded. The next one, if there is one, is a loop's header.
    pub done: usize,
    /// What holds in each folded block.
    inside: FxHashMap<BlockId, Facts>,
    ranges: Ranges,
}

impl Folder {
    /// Returns whether anything changed.
    pub fn fold(&mut self, body: &mut Body) -> bool {
        let blocks = body.order.split_off(self.done);
        let mut later: FxHashSet<BlockId> = blocks.iter().copied().collect();
        let (mut replaced, mut changed) = (FxHashMap::default(), false);
        for block in blocks {
            let from = &body.function[block].predecessors;
            let (count, back) = (from.len(), from.iter().filter(|from| later.contains(from)).count());
            later.remove(&block);
            if count == back && block != BlockId(0) {
                body.successors(block).into_iter().for_each(|to| body.disconnect(block, to));
                body.block(block).instructions.clear();
                changed = true;
                continue;
            }
            if back == 0 && self.done == body.order.len() {
                changed |= self.fold_block(body, block, &mut replaced);
                self.done += 1;
            } else if !replaced.is_empty() {
                body.function[block].instructions.clone().into_iter().for_each(|id| body.substitute(id, &replaced));
            }
            body.order.push(block);
        }
        changed || !replaced.is_empty()
    }

    /// Returns whether the block's branch is decided.
    fn fold_block(&mut self, body: &mut Body, block: BlockId, replaced: &mut FxHashMap<Value, Value>) -> bool {
        let from = body.function[block].predecessors.clone();
        let edges: Vec<Facts> = from.iter().map(|&from| self.on_edge(body, from, block).unwrap_or_default()).collect();
        let mut facts = self.ranges.common(&edges);
        let mut kept = Vec::new();
        for id in body.function[block].instructions.clone() {
            body.substitute(id, replaced);
            let instruction = body.function[id].clone();
            if let Some(simpler) = self.simplify(body, id, &instruction, facts) {
                replaced.insert(Value::Instruction(id), simpler);
                continue;
            } else if instruction.op == Op::Phi {
                let inputs = from.iter().zip(&edges).filter_map(|(&from, &on)| Some((instruction.incoming(from)?, on)));
                self.ranges.note_phi(body, id, inputs);
            } else if body.module.intrinsic(&instruction) == Some("assume") {
                facts = self.ranges.assume(body, facts, instruction.operands[0], true).unwrap_or(facts);
            } else {
                self.ranges.note(body, id, facts);
            }
            kept.push(id);
        }
        body.block(block).instructions = kept;
        self.inside.insert(block, facts);
        let Some(taken) = self.only_successor(body, block) else { return false };
        body.successors(block).into_iter().filter(|&to| to != taken).for_each(|to| body.disconnect(block, to));
        body.jump(block, taken);
        true
    }

    /// What holds on an edge from a folded block. `None` if it is never taken.
    fn on_edge(&mut self, body: &Body, from: BlockId, to: BlockId) -> Option<Facts> {
        let (last, facts) = (body.function.terminator(from), self.inside[&from]);
        match (&last.op, &last.blocks[..]) {
            (Op::Br, &[yes, no]) if yes != no => self.ranges.assume(body, facts, last.operands[0], to == yes),
            _ => Some(facts),
        }
    }

    fn only_successor(&mut self, body: &Body, block: BlockId) -> Option<BlockId> {
        let last = body.function.terminator(block);
        match (&last.op, &last.blocks[..]) {
            (Op::Br, &[yes, no]) if yes == no || self.on_edge(body, block, no).is_none() => Some(yes),
            (Op::Br, &[yes, no]) => self.on_edge(body, block, yes).is_none().then_some(no),
            (Op::Switch, blocks) => {
                body.module.integer(last.operands[0])?;
                Some(blocks[(1..blocks.len()).find(|&case| last.operands[case] == last.operands[0]).unwrap_or(0)])
            }
            _ => None,
        }
    }

    fn simplify(&mut self, body: &mut Body, id: InstructionId, it: &Instruction, facts: Facts) -> Option<Value> {
        let constant = |value: Value| body.module.integer(value);
        let is = |value: Value, test: fn(Bits) -> bool| constant(value).is_some_and(test);
        let bits = match (&it.op, &it.operands[..]) {
            (Op::Phi, &[first, ref rest @ ..]) => return rest.iter().all(|&other| other == first).then_some(first),
            (Op::Freeze, &[value]) => constant(value)?,
            (Op::Select, &[test, yes, no]) => {
                let is_test = it.ty == Type::I1 && is(yes, Bits::is_one) && is(no, Bits::is_zero);
                let chosen = constant(test).map(|test| if test.is_one() { yes } else { no });
                return chosen.or((yes == no).then_some(yes)).or(is_test.then_some(test));
            }
            _ if let Some(bits) = body.evaluate(it) => bits,
            (&Op::Binary(op @ (BinaryOp::And | BinaryOp::Or)), &[a, b]) => {
                let (fixed, other) = if constant(a).is_some() { (a, b) } else { (b, a) };
                let is_ones = constant(fixed).filter(|bits| bits.is_zero() || bits.is_ones())?.is_ones();
                return Some(if is_ones == (op == BinaryOp::And) { other } else { fixed });
            }
            (Op::ICmp(_), _) if it.ty == Type::I1 => {
                let mut is_ruled_out = |truth| self.ranges.assume(body, facts, Value::Instruction(id), truth).is_none();
                let answer =
                    body.compare_offsets(it).or_else(|| [true, false].into_iter().find(|&it| is_ruled_out(!it)));
                Bits::new(1, answer?.into())
            }
            _ => return None,
        };
        Some(body.constant(it.ty, bits))
    }
}

impl Body<'_> {
    fn substitute(&mut self, id: InstructionId, replaced: &FxHashMap<Value, Value>) {
        for index in 0..self.function[id].operands.len() {
            if let Some(&new) = replaced.get(&self.function[id].operands[index]) {
                self.edit(id).operands[index] = new;
            }
        }
    }

    /// The result of an operation on integer constants.
    fn evaluate(&self, it: &Instruction) -> Option<Bits> {
        let to = Vt::Int(self.module.types.integer_bits(it.ty)?);
        let operands = it.as_call().map_or(&it.operands[..], |(.., arguments)| arguments);
        let mut inputs: Vec<Bits> = operands.iter().map(|&value| self.module.integer(value)).collect::<Option<_>>()?;
        let from = Vt::Int(inputs.first()?.width());
        let op = match it.op {
            Op::Binary(op) => opcodes::binary(op),
            Op::Cast(op) => opcodes::cast(op, from, to),
            Op::ICmp(_) => return Some(Bits::new(1, opcodes::condition(&it.op)?.compare(inputs[0], inputs[1]).into())),
            _ => self.integer_intrinsic(it)?,
        };
        if matches!(op, dag::Op::Abs | dag::Op::Ctlz | dag::Op::Cttz) {
            inputs.pop();
        }
        op.evaluate(to, from, &inputs)
    }

    /// The opcode of a call of an intrinsic whose operands and result are of one integer type.
    pub fn integer_intrinsic(&self, call: &Instruction) -> Option<dag::Op> {
        let (op, shape) = opcodes::intrinsic(intrinsic_base_name(self.module.intrinsic(call)?))?;
        (shape.starts_with('i') && opcodes::has_shape(&self.module, &self.function, call, shape)).then_some(op)
    }

    /// What a value is a constant distance from, by additions that all make a promise, and that distance.
    pub fn origin(&self, value: Value, promise: Flags) -> (Value, i128) {
        let step = |&(value, sum): &(Value, i128)| {
            let it = self.module.definition(&self.function, value).filter(|it| it.flags.contains(promise))?;
            let offset = match it.op {
                Op::GetElementPtr { .. } => self.layout.constant_offset(&self.module, it)?,
                Op::Binary(BinaryOp::Add) => self.module.integer(it.operands[1])?.to_i64()?,
                _ => return None,
            };
            (offset >= 0 || promise != Flags::NUW).then_some((it.operands[0], sum + i128::from(offset)))
        };
        std::iter::successors(Some((value, 0)), step).take(4 * super::MOST_TRIPS as usize).last().unwrap_or((value, 0))
    }

    /// Decides a comparison of two values that lie at constant distances from a third.
    fn compare_offsets(&self, comparison: &Instruction) -> Option<bool> {
        let (condition, ty) =
            (opcodes::condition(&comparison.op)?, self.module.type_of(&self.function, comparison.operands[0]));
        // An order follows from the distances only if nothing wraps around.
        let promise = match (ty == Type::POINTER, condition.is_signed()) {
            _ if condition.is_equality() => Flags::empty(),
            (true, true) => return None,
            (true, false) => Flags::INBOUNDS,
            (false, true) => Flags::NSW,
            (false, false) => Flags::NUW,
        };
        let [(base, left), (other, right)] = [0, 1].map(|side| self.origin(comparison.operands[side], promise));
        let is_equal = (left - right).trailing_zeros() >= self.layout.bits(ty).min(128) as u32;
        let order = if is_equal && condition.is_equality() { std::cmp::Ordering::Equal } else { left.cmp(&right) };
        (base == other && !self.module.is_undefined(base)).then(|| condition.holds(Some(order)))
    }
}
