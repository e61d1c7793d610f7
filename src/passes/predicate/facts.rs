//! The ranges of integers along a path. They bound a loop whose limit is not a constant but, say, `min(n, 8)`.

use rustc_hash::FxHashMap;

use super::body::Body;
use crate::dag::{self, Cond};
use crate::ir::alias::ranges::{Bounds, binary};
use crate::ir::{BinaryOp, CastOp, Flags, GepStep, Instruction, InstructionId, Op, Value};
use crate::passes::lower::opcodes;

/// How many instructions deep a range is worked out again in the light of a path's facts.
const DEPTH: u32 = 3;
/// One condition is taken apart only so far.
const MOST_PARTS: usize = 32;

#[derive(Clone, Copy, PartialEq)]
struct Range {
    /// The least and greatest value, read as signed.
    low: i128,
    high: i128,
    /// The least value, read as unsigned.
    floor: i128,
    trailing_zeros: u32,
}

impl From<Bounds> for Range {
    fn from(Bounds { low, high, trailing_zeros, .. }: Bounds) -> Self {
        Self { low, high, floor: low.max(0), trailing_zeros }
    }
}

impl Range {
    fn between(low: i128, high: i128) -> Self {
        Bounds::between(low, high).into()
    }

    fn bounds(self) -> Bounds {
        Bounds { trailing_zeros: self.trailing_zeros, ..Bounds::between(self.low, self.high) }
    }

    fn unsigned(self, width: u32) -> Bounds {
        Bounds { low: self.floor, ..self.bounds().unsigned(width) }
    }

    fn either(self, other: Self) -> Self {
        let (floor, trailing_zeros) = (self.floor.min(other.floor), self.trailing_zeros.min(other.trailing_zeros));
        Self { low: self.low.min(other.low), high: self.high.max(other.high), floor, trailing_zeros }
    }

    /// `None` if no value is in both.
    fn both(self, other: Self) -> Option<Self> {
        let (floor, trailing_zeros) = (self.floor.max(other.floor), self.trailing_zeros.max(other.trailing_zeros));
        let (low, high, unit) = (self.low.max(other.low), self.high.min(other.high), 1 << trailing_zeros.min(64));
        let low = (if low >= 0 { low.max(floor) } else { low } + unit - 1) & -unit;
        let high = if high < floor { high.min(-1) } else { high } & -unit;
        (low <= high).then_some(Self { low, high, floor: floor.max(low), trailing_zeros })
    }

    /// The values that can stand in this relation to one of `other`'s.
    fn related(self, condition: Cond, other: Self) -> Option<Self> {
        let (strict, only) =
            (i128::from(!condition.holds_when_equal()), (other.low == other.high).then_some(other.low));
        self.both(match condition {
            Cond::Eq => other,
            Cond::Ne => Self {
                low: self.low + i128::from(only == Some(self.low)),
                high: self.high - i128::from(only == Some(self.high)),
                floor: self.floor + i128::from(only == Some(self.floor)),
                ..self
            },
            Cond::Lt | Cond::Le => Self { high: other.high - strict, ..self },
            Cond::Gt | Cond::Ge => Self { low: other.low + strict, ..self },
            Cond::Ult | Cond::Ule if other.low >= 0 => Self::between(0, other.high - strict),
            Cond::Ugt | Cond::Uge => Self { floor: other.floor + strict, ..self },
            _ => self,
        })
    }
}

/// What the branches on a path have shown: its newest fact, from which the older ones are linked. Zero is none.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Facts(usize);

#[derive(Clone, Copy)]
struct Fact {
    value: Value,
    range: Range,
    older: Facts,
}

#[derive(Default)]
pub struct Ranges {
    /// The range of each instruction where it is defined.
    defined: FxHashMap<Value, Range>,
    /// Those of all paths, oldest first.
    facts: Vec<Fact>,
    /// The oldest fact about each value, at which a search can stop.
    oldest: FxHashMap<Value, Facts>,
}

fn width(body: &Body, value: Value) -> Option<u32> {
    body.module.types.integer_bits(body.module.type_of(&body.function, value)).filter(|&width| width <= 64)
}

impl Ranges {
    /// A path's facts, newest first, down to `last`.
    fn path(&self, facts: Facts, last: Facts) -> impl Iterator<Item = Fact> {
        let fact = move |at: Facts| (at >= last).then(|| self.facts[at.0 - 1]);
        std::iter::successors(fact(facts), move |newer| fact(newer.older))
    }

    fn get(&self, facts: Facts, value: Value) -> Option<Range> {
        self.path(facts, *self.oldest.get(&value)?).find(|fact| fact.value == value).map(|fact| fact.range)
    }

    fn add(&mut self, older: Facts, value: Value, range: Range) -> Facts {
        self.facts.push(Fact { value, range, older });
        self.oldest.entry(value).or_insert(Facts(self.facts.len()));
        Facts(self.facts.len())
    }

    /// What holds whichever of some paths was taken.
    pub fn common(&mut self, paths: &[Facts]) -> Facts {
        let fork = |mut a: Facts, mut b: Facts| {
            while a != b {
                (a, b) = (a.min(b), self.facts[a.max(b).0 - 1].older);
            }
            a
        };
        let Some(shared) = paths.iter().copied().reduce(fork) else { return Facts::default() };
        let widen = |Fact { value, .. }| {
            let first = self.get(paths[0], value)?;
            Some((value, paths.iter().try_fold(first, |range, &path| Some(range.either(self.get(path, value)?)))?))
        };
        let mut kept: Vec<(Value, Range)> = self.path(paths[0], Facts(shared.0 + 1)).filter_map(widen).collect();
        kept.sort_by_key(|fact| fact.0);
        kept.dedup();
        kept.into_iter().fold(shared, |facts, (value, range)| self.add(facts, value, range))
    }

    pub fn note(&mut self, body: &Body, id: InstructionId, facts: Facts) {
        let value = Value::Instruction(id);
        self.defined.extend(self.of(body, facts, value, DEPTH).map(|range| (value, range)));
    }

    pub fn note_phi(&mut self, body: &Body, id: InstructionId, inputs: impl Iterator<Item = (Value, Facts)>) {
        let range = inputs.filter_map(|(value, facts)| self.of(body, facts, value, DEPTH)).reduce(Range::either);
        self.defined.extend(range.map(|range| (Value::Instruction(id), range)));
    }

    /// `None` for anything but an integer of up to 64 bits.
    fn of(&self, body: &Body, facts: Facts, value: Value, depth: u32) -> Option<Range> {
        let width = width(body, value)?;
        if let Some(number) = body.module.integer(value).map(|bits| i128::from(bits.low_i64())) {
            return Some(Range {
                trailing_zeros: number.trailing_zeros().min(width),
                ..Range::between(number, number)
            });
        }
        let computed = body.function.instruction(value).filter(|_| depth > 0).and_then(|it| {
            computed(body, it, width, |index| self.of(body, facts, *it.operands.get(index)?, depth - 1))
        });
        let promised = body.module.known_range(&body.function, value).filter(|&(low, end)| low.slt(end));
        let promised = promised.map(|(low, end)| Range::between(low.low_i64().into(), (end.low_i64() - 1).into()));
        let known =
            [computed, promised, self.defined.get(&value).copied(), self.get(facts, value)].into_iter().flatten();
        Some(known.fold(Bounds::any(width).into(), |range: Range, other| range.both(other).unwrap_or(range)))
    }

    /// The facts once a condition is known to be true, or false. `None` if it cannot be.
    pub fn assume(&mut self, body: &Body, mut facts: Facts, condition: Value, truth: bool) -> Option<Facts> {
        let bit = |truth: bool| Range::between(-i128::from(truth), -i128::from(truth));
        let mut pending = vec![(condition, Cond::Eq, bit(truth))];
        for _ in 0..MOST_PARTS {
            let Some((value, relation, other)) = pending.pop() else { break };
            let Some(before) = self.of(body, facts, value, DEPTH) else { continue };
            let range = before.related(relation, other)?;
            if range != before && !value.is_constant() {
                facts = self.add(facts, value, range);
            }
            let Some(it) = body.function.instruction(value) else { continue };
            let of = |index: usize| self.of(body, facts, it.operands[index], DEPTH);
            let constant = |index: usize| body.module.integer(it.operands[index]);
            let truth = (width(body, value) == Some(1) && range.low == range.high).then_some(range.low != 0);
            let is = |index: usize, truth: bool| (it.operands[index], Cond::Eq, bit(truth));
            match (&it.op, truth) {
                (Op::Binary(BinaryOp::And), Some(truth @ true)) | (Op::Binary(BinaryOp::Or), Some(truth @ false)) => {
                    pending.extend([is(0, truth), is(1, truth)]);
                }
                (Op::Binary(BinaryOp::Xor), Some(truth)) => {
                    pending.extend(constant(1).map(|c| is(0, truth != c.is_one())))
                }
                (Op::Select, Some(truth)) => {
                    let is_ruled_out = |&arm: &usize| constant(arm).is_some_and(|c| c.is_one() != truth);
                    pending.extend(
                        [1, 2].into_iter().filter(is_ruled_out).flat_map(|arm| [is(0, arm == 2), is(3 - arm, truth)]),
                    );
                }
                (Op::ICmp(_), Some(truth)) => {
                    let Some(test) = opcodes::condition(&it.op) else { continue };
                    let holds = if truth { test } else { test.inverse(true) };
                    for (side, holds) in [(0, holds), (1, holds.swapped())] {
                        pending.extend(match of(1 - side) {
                            Some(other) => Some((it.operands[side], holds, other)),
                            None => about_index(body, it.operands[side], holds, it.operands[1 - side]),
                        });
                    }
                }
                // Optimizers write `a <= x && x <= b` as one comparison of `x - a`.
                (Op::Binary(BinaryOp::Add), _) if let Some(by) = constant(1) => {
                    let (width, by) = (by.width(), i128::from(by.low_i64()));
                    let operand = Bounds::between(range.low - by, range.high - by).wrapped(width);
                    pending.push((it.operands[0], Cond::Eq, operand.into()));
                }
                _ => {}
            }
        }
        Some(facts)
    }
}

/// What comparing `&base[index]` with `&base[3]`, say, shows about the index.
fn about_index(body: &Body, pointer: Value, holds: Cond, other: Value) -> Option<(Value, Cond, Range)> {
    let gep =
        body.function.instruction(pointer).filter(|it| it.flags.contains(Flags::INBOUNDS) && !holds.is_signed())?;
    let [GepStep::Element { index, stride }] = Vec::from_iter(body.layout.gep_steps(&body.module, gep))[..] else {
        return None;
    };
    let [(base, start), (same, end)] = [gep.operands[0], other].map(|it| body.origin(it, Flags::INBOUNDS));
    let count = (end - start).checked_div(stride.into()).filter(|count| count * i128::from(stride) == end - start)?;
    (base == same).then_some((index, holds.to_signed(), Range::between(count, count)))
}

/// An instruction's range, from those of its operands.
fn computed(body: &Body, it: &Instruction, width: u32, operand: impl Fn(usize) -> Option<Range>) -> Option<Range> {
    let bounds = match it.op {
        Op::Cast(CastOp::ZExt) => operand(0)?.unsigned(self::width(body, it.operands[0])?),
        Op::Cast(CastOp::SExt | CastOp::Trunc) => operand(0)?.bounds(),
        Op::Select => return Some(operand(1)?.either(operand(2)?)),
        Op::Binary(op) => arithmetic(op, it, width, operand(0)?, operand(1)?),
        Op::Call(_) => {
            let (op, a, b) = (body.integer_intrinsic(it)?, operand(0)?, operand(1)?);
            let is_signed = matches!(op, dag::Op::SMin | dag::Op::SMax);
            let [a, b] = [a, b].map(|range| if is_signed { range.bounds() } else { range.unsigned(width) });
            match op {
                dag::Op::SMin | dag::Op::UMin => Bounds::between(a.low.min(b.low), a.high.min(b.high)),
                dag::Op::SMax | dag::Op::UMax => Bounds::between(a.low.max(b.low), a.high.max(b.high)),
                dag::Op::USubSat => Bounds::between((a.low - b.high).max(0), (a.high - b.low).max(0)),
                _ => return None,
            }
        }
        _ => return None,
    };
    Some(bounds.wrapped(width).into())
}

/// What alias analysis knows, and the further cases that loop bounds need.
fn arithmetic(op: BinaryOp, it: &Instruction, width: u32, a: Range, b: Range) -> Bounds {
    let general = binary(op, it.flags, width, a.bounds(), b.bounds());
    // The mask only rounds down: it has every bit of the value above its own trailing zeros.
    let rounds = || {
        let used = (a.high as u128 + 1).next_power_of_two() as i128 - 1;
        used & !(b.low | ((1 << b.trailing_zeros) - 1)) == 0
    };
    let (low, high) = match op {
        BinaryOp::Sub => (a.low - b.high, a.high - b.low),
        BinaryOp::SRem if b.low > 0 => (if a.low < 0 { 1 - b.high } else { 0 }, b.high - 1),
        BinaryOp::UDiv if b.low > 0 => (a.floor / b.high, general.high),
        BinaryOp::SDiv if b.low > 0 && b.low == b.high => (a.low / b.low, a.high / b.low),
        BinaryOp::And if a.low >= 0 && b.low == b.high && rounds() => (a.low & b.low, a.high & b.low),
        _ => return general,
    };
    Bounds { low, high, ..general }
}
