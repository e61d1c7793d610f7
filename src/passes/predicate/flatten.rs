//! From blocks without loops to one block: their conditions, selects for phis, merging, and guards.
//!
//! A block's condition and a phi's value answer the same question, which way the branches since the block's immediate
//! dominator went, so one walk backwards over those branches gives both.

use rustc_hash::{FxHashMap, FxHashSet};

use super::body::{Body, instruction};
use super::conditions::{ALWAYS, Condition, Conditions, Formula, NEVER, Test};
use super::effects::Effect;
use super::{Result, fail, steps};
use crate::bits::Bits;
use crate::ir::{
    BinaryOp, BlockId, ConstantKind, Dominators, Instruction, InstructionId, IntPredicate, Op, Type, Value,
};

const ENTRY: BlockId = BlockId(0);
/// A longer condition is called by its block's name where another builds on it.
const LONGEST_QUOTED: usize = 24;
const DEEPEST_SHOWN: u32 = 5;

struct Flattener<'a, 'b> {
    body: &'a mut Body<'b>,
    dominators: Dominators,
    /// By block: its place in the order.
    places: FxHashMap<BlockId, usize>,
    formulas: Conditions,
    conditions: FxHashMap<BlockId, Condition>,
    /// The values that every run branches on. Were one poison, the original would be undefined too.
    sound: FxHashSet<Value>,
    /// The line of a branch on each value.
    lines: FxHashMap<Value, u32>,
    /// What has been built before the cursor, by operation and operands.
    built: FxHashMap<(Op, Vec<Value>), Value>,
    computed: FxHashMap<Condition, Value>,
    /// Where new instructions go.
    cursor: (BlockId, usize),
}

impl Body<'_> {
    pub fn flatten(&mut self) -> Result {
        let (dominators, order) = (Dominators::new(&self.function), self.order.clone());
        let (conditions, sound, lines, built, computed) = Default::default();
        let (places, formulas, cursor) = (order.iter().copied().zip(0..).collect(), Conditions::new(), (ENTRY, 0));
        let mut flattener =
            Flattener { body: self, dominators, places, formulas, conditions, sound, lines, built, computed, cursor };
        order.iter().for_each(|&block| flattener.find_condition(block));
        order.iter().try_for_each(|&block| flattener.select_phis(block))?;
        let mut unguarded = FxHashMap::default();
        order[1..].iter().for_each(|&block| flattener.merge(block, &mut unguarded));
        flattener.guard_all(&unguarded)
    }
}

impl Flattener<'_, '_> {
    /// What the branches between a block's immediate dominator and the block amount to. `arrive` gives the outcome of
    /// coming from a predecessor, and `miss` that of passing by. `None` stands for an outcome that does not matter.
    fn decide<T: Copy + PartialEq>(
        &mut self,
        block: BlockId,
        arrive: impl Fn(BlockId) -> Option<T>,
        miss: Option<T>,
        mut choose: impl FnMut(&mut Self, Test, T, T) -> T,
    ) -> Option<T> {
        let top = self.dominators.parent(block)?;
        let mut outcomes: FxHashMap<BlockId, Option<T>> = FxHashMap::default();
        for place in (self.places[&top]..self.places[&block]).rev() {
            let (from, function) = (self.body.order[place], &self.body.function);
            let last = function.terminator(from);
            let outcome = |to: BlockId| match function.body(to).next() {
                _ if to == block => arrive(from),
                Some((_, first)) if first.op == Op::Unreachable => None,
                _ => outcomes.get(&to).copied().unwrap_or(miss),
            };
            let mut arms: Vec<(Test, Option<T>)> = Vec::new();
            let test = |case| Test { value: last.operands[0], case };
            let otherwise = match (&last.op, &last.blocks[..]) {
                (Op::Br, &[yes, no]) => {
                    arms.push((test(None), outcome(yes)));
                    outcome(no)
                }
                (_, [default, cases @ ..]) => {
                    arms.extend((1..).zip(cases).map(|(case, &to)| (test(Some(last.operands[case])), outcome(to))));
                    outcome(*default)
                }
                _ => miss,
            };
            // Cases exclude each other, so those that end like the default need no test.
            let otherwise = otherwise.or(arms.iter().rev().find_map(|arm| arm.1));
            let result = otherwise.map(|otherwise| {
                let arms =
                    arms.into_iter().rev().filter_map(|(test, arm)| Some((test, arm.filter(|&it| it != otherwise)?)));
                arms.fold(otherwise, |rest, (test, arm)| choose(self, test, arm, rest))
            });
            outcomes.insert(from, result);
        }
        outcomes[&top]
    }

    fn find_condition(&mut self, block: BlockId) {
        let choose = |it: &mut Self, test, yes, no| it.formulas.choose(test, yes, no);
        let own = self.decide(block, |_| Some(ALWAYS), Some(NEVER), choose).unwrap_or(ALWAYS);
        let top = self.dominators.parent(block).unwrap_or(block);
        let inherited = self.conditions.get(&top).copied().unwrap_or(ALWAYS);
        let condition = self.formulas.and(inherited, own);
        self.conditions.insert(block, condition);
        let (line, body) = (self.body.function[block].line, &mut *self.body);
        let last = body.function.terminator(block);
        if let Some(&tested) = last.operands.first() {
            self.lines.entry(tested).or_insert(last.line);
            self.sound.extend(Some(tested).filter(|_| condition == ALWAYS && last.op != Op::Ret));
        }
        let quoted = body.conditions.get(&top).and_then(|text| text.strip_prefix("if ")).unwrap_or_default();
        let text = |condition, in_and| self.formulas.text(body, condition, in_and, DEEPEST_SHOWN);
        let (rule, text) = match (inherited, own) {
            (ALWAYS, ALWAYS) => (&steps::ALWAYS, String::new()),
            (_, ALWAYS) => (&steps::SAME_CONDITION, quoted.to_owned()),
            _ if quoted.chars().count() <= LONGEST_QUOTED && !quoted.contains("reached(") => {
                (&steps::CONDITION, text(condition, false))
            }
            _ => (&steps::CONDITION, format!("reached({}) ∧ {}", body.label(top), text(own, true))),
        };
        if body.order.len() > 1 {
            body.conditions.insert(block, if text.is_empty() { "always".into() } else { format!("if {text}").into() });
            body.outdate_label(block);
            body.commit(rule, line, &[body.label(block), text, body.label(top)]);
        }
    }

    /// An instruction at the cursor, unless an equal one has been built.
    fn build(&mut self, name: &str, line: u32, op: Op, ty: Type, operands: &[Value]) -> Value {
        *self.built.entry((op.clone(), operands.to_vec())).or_insert_with(|| {
            self.cursor.1 += 1;
            let (block, next) = self.cursor;
            Value::Instruction(self.body.insert(block, next - 1, instruction(name, line, op, ty, operands)))
        })
    }

    /// A select looks only at the choice that it takes, but `and` and `or` pass poison on. So they need it `frozen`.
    fn test(&mut self, Test { mut value, case }: Test, frozen: bool) -> Value {
        let (line, ty) = (self.lines[&value], self.body.module.type_of(&self.body.function, value));
        if frozen && !self.sound.contains(&value) {
            value = self.build("frozen", line, Op::Freeze, ty, &[value]);
        }
        case.map_or(value, |case| self.build("case", line, Op::ICmp(IntPredicate::Eq), Type::I1, &[value, case]))
    }

    fn select_phis(&mut self, block: BlockId) -> Result {
        self.cursor = (block, 0);
        for id in self.body.phis(block) {
            let phi = self.body.function[id].clone();
            let first_new = InstructionId(self.body.function.instructions.len() as u32);
            let inputs: FxHashMap<BlockId, Value> =
                phi.blocks.iter().copied().zip(phi.operands.iter().copied()).collect();
            let select = |it: &mut Self, test, yes, no| {
                let test = it.test(test, false);
                it.build(&phi.name, phi.line, Op::Select, phi.ty, &[test, yes, no])
            };
            let value = self.decide(block, |from| inputs.get(&from).copied(), None, select).unwrap_or(phi.operands[0]);
            // The phi keeps its id, and so its users. It takes the place of the last select, or else passes a value on.
            let (op, operands) = match value {
                Value::Instruction(last)
                    if last >= first_new && last.index() + 1 == self.body.function.instructions.len() =>
                {
                    self.cursor.1 -= 1;
                    self.body.block(block).instructions.remove(self.cursor.1);
                    let operands = self.body.function[last].operands.clone();
                    self.built.insert((Op::Select, operands.to_vec()), Value::Instruction(id));
                    (Op::Select, operands)
                }
                _ => (Op::Select, [self.body.constant(Type::I1, Bits::ones(1)), value, value].into()),
            };
            let new = self.body.edit(id);
            *new = Instruction { block, ..instruction(&phi.name, phi.line, op, phi.ty, &operands) };
            self.cursor.1 += 1;
            self.body.check_size(phi.line, || "the selects for this phi grow the function".into())?;
            self.body.commit(&steps::PHI, phi.line, &[format!("%{}", phi.name)]);
        }
        Ok(())
    }

    fn merge(&mut self, block: BlockId, unguarded: &mut FxHashMap<InstructionId, Condition>) {
        let body = &mut *self.body;
        let mut frontier = body.frontier.take().unwrap_or_else(|| body.successors(ENTRY));
        frontier.extend(body.successors(block));
        frontier.retain(|&other| other != block);
        frontier.sort_unstable();
        frontier.dedup();
        body.frontier = Some(frontier);
        body.outdate_label(ENTRY);
        body.block(ENTRY).instructions.pop();
        let condition = self.conditions[&block];
        for id in std::mem::take(&mut body.block(block).instructions) {
            body.function.instructions[id.index()].block = ENTRY;
            body.block(ENTRY).instructions.push(id);
            if condition != ALWAYS && body.effect(&body.function[id]) != Effect::None {
                unguarded.insert(id, condition);
                body.unguarded.insert(id, body.conditions[&block].clone());
                body.edit(id);
            }
        }
        body.order.remove(1);
        body.commit(&steps::MERGE, body.function[block].line, &[body.label(block)]);
    }

    fn guard_all(&mut self, unguarded: &FxHashMap<InstructionId, Condition>) -> Result {
        // Those that selects use may lie after the cursor.
        self.built.clear();
        self.cursor = (ENTRY, 0);
        while let Some(&id) = self.body.function[ENTRY].instructions.get(self.cursor.1) {
            if let Some(&condition) = unguarded.get(&id) {
                self.guard(id, condition)?;
            }
            self.cursor.1 += 1;
        }
        Ok(())
    }

    fn guard(&mut self, id: InstructionId, condition: Condition) -> Result {
        let it = self.body.function[id].clone();
        let name = self.body.module.intrinsic(&it).map_or(it.op.name(), crate::ir::intrinsic_base_name).to_owned();
        let predicate = self.compute(condition, it.line);
        let rule = match self.body.effect(&it) {
            Effect::Other => {
                return fail(it.line, format!("this `{name}` is conditional, and cannot take a predicate"));
            }
            Effect::Division => {
                let types = &self.body.module.types;
                let (scalar, lanes) = (types.scalar(it.ty), types.lanes(it.ty));
                let one = Bits::new(types.integer_bits(scalar).expect("integers are divided"), 1);
                let mut one = self.body.constant(scalar, one);
                if let Some(lanes) = lanes {
                    one = Value::Constant(
                        self.body.module.intern(it.ty, ConstantKind::Aggregate(vec![one; lanes as usize])),
                    );
                }
                let divisor = self.build("divisor", it.line, Op::Select, it.ty, &[predicate, it.operands[1], one]);
                self.body.edit(id).operands[1] = divisor;
                &steps::DIVISION
            }
            effect => {
                let guarded = self.body.edit(id);
                (guarded.guard, guarded.range) = (Some(predicate), None);
                if effect == Effect::Trap { &steps::TRAP } else { &steps::ACCESS }
            }
        };
        let note = self.body.unguarded.remove(&id).unwrap_or_default();
        self.body.check_size(it.line, || "this predicate grows the function".into())?;
        self.body.commit(rule, it.line, &[name, note.trim_start_matches("if ").to_owned(), self.body.text(predicate)]);
        Ok(())
    }

    /// The instructions for a condition, parts first.
    fn compute(&mut self, whole: Condition, line: u32) -> Value {
        let mut pending = vec![whole];
        while let Some(&condition) = pending.last() {
            let value = match self.formulas.formula(condition) {
                _ if let Some(&known) = self.computed.get(&condition) => known,
                Formula::Constant(value) => self.body.constant(Type::I1, Bits::new(1, value.into())),
                Formula::Is(test, true) => self.test(test, true),
                Formula::Is(test, false) => {
                    let operands = [self.test(test, true), self.body.constant(Type::I1, Bits::ones(1))];
                    self.build("not", self.lines[&test.value], Op::Binary(BinaryOp::Xor), Type::I1, &operands)
                }
                formula @ (Formula::And(a, b) | Formula::Or(a, b)) => {
                    if let Some(missing) = [a, b].into_iter().find(|part| !self.computed.contains_key(part)) {
                        pending.push(missing);
                        continue;
                    }
                    let op = if formula == Formula::And(a, b) { BinaryOp::And } else { BinaryOp::Or };
                    self.build("when", line, Op::Binary(op), Type::I1, &[self.computed[&a], self.computed[&b]])
                }
            };
            self.computed.insert(condition, value);
            pending.pop();
        }
        self.computed[&whole]
    }
}
