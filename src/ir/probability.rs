//! How likely each edge of the control flow is, as LLVM's `BranchProbabilityInfo` guesses it.
//!
//! Switch lowering tests likely cases first, so these guesses shape the DAGs.

use std::ops::{Add, Sub};

use smallvec::SmallVec;

use super::{
    Attribute, BlockId, Dominators, FloatPredicate, Function, IntPredicate, Loops, Metadata, Module, Op, Type,
};

/// A fraction of 2^31. Sums and differences saturate.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Probability(pub u32);

impl Probability {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1 << 31);

    /// `part` out of `whole`.
    pub fn new(part: u64, whole: u64) -> Self {
        let (part, whole) = (u128::from(part), u128::from(whole.max(part).max(1)));
        Self((((part << 31) + whole / 2) / whole) as u32)
    }

    pub fn half(self) -> Self {
        Self(self.0 / 2)
    }

    /// The chance of this, given that one of `self` and `other` happens.
    pub fn against(self, other: Self) -> Self {
        if self == other { Self::ONE.half() } else { Self::new(self.0.into(), u64::from(self.0) + u64::from(other.0)) }
    }
}

impl Add for Probability {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0)).min(Self::ONE)
    }
}

impl Sub for Probability {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl std::iter::Sum for Probability {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::ZERO, Add::add)
    }
}

const NEVER: u64 = 0;
const RARELY: u64 = 1;
const COLD: u64 = 0xffff;
const USUAL: u64 = 0xfffff;
const TRIP_COUNT: u64 = 31;

/// How often blocks and loops are expected to run, where something such as an `unreachable` tells.
pub struct BranchWeights {
    loops: Loops,
    blocks: Vec<Option<u64>>,
    /// By header.
    whole_loops: Vec<Option<u64>>,
}

impl BranchWeights {
    pub fn new(function: &Function, dominators: &Dominators) -> Self {
        let unknown = vec![None; function.blocks.len()];
        let mut weights =
            Self { loops: Loops::new(function, dominators), blocks: unknown.clone(), whole_loops: unknown };
        let seeds: Vec<_> = dominators.order.iter().filter_map(|&b| Some((b, own_weight(function, b)?))).collect();
        if !seeds.is_empty() {
            let after = Dominators::reversed(function);
            Spread { weights: &mut weights, function, dominators, after, blocks: Vec::new(), loops: Vec::new() }
                .run(seeds);
        }
        weights
    }

    /// The probability of each successor of a block.
    pub fn probabilities(&self, module: &Module, function: &Function, block: BlockId) -> SmallVec<[Probability; 2]> {
        let count = function.successors(block).len();
        let weights = profiled(module, function, block)
            .or_else(|| self.estimated(function, block))
            .or_else(|| by_comparison(module, function, block).map(SmallVec::from_buf))
            .filter(|weights| weights.iter().any(|&weight| weight > 0))
            .unwrap_or_else(|| SmallVec::from_elem(1, count));
        let total = weights.iter().sum();
        weights.into_iter().map(|weight| Probability::new(weight, total)).collect()
    }

    fn enters_loop(&self, from: BlockId, to: BlockId) -> bool {
        self.loops.innermost(to).is_some_and(|header| !self.loops.contains(header, from))
    }

    fn edge(&self, from: BlockId, to: BlockId) -> Option<u64> {
        match self.loops.innermost(to) {
            Some(header) if self.enters_loop(from, to) => self.whole_loops[header.index()],
            _ => self.blocks[to.index()],
        }
    }

    fn estimated(&self, function: &Function, block: BlockId) -> Option<SmallVec<[u64; 2]>> {
        let weight = |&to: &BlockId| match self.edge(block, to) {
            weight if weight != Some(NEVER) && self.enters_loop(to, block) => {
                Some((weight.unwrap_or(USUAL) / TRIP_COUNT).max(RARELY))
            }
            weight => weight,
        };
        let weights = function.successors(block).iter().map(weight);
        weights.clone().any(|weight| weight.is_some()).then(|| weights.map(|weight| weight.unwrap_or(USUAL)).collect())
    }
}

fn own_weight(function: &Function, block: BlockId) -> Option<u64> {
    let calls = |attribute| {
        function
            .body(block)
            .any(|(_, found)| matches!(&found.op, Op::Call(call) if call.signature.function.has(attribute)))
    };
    if function.terminator(block).op == Op::Unreachable {
        Some(if calls(Attribute::NO_RETURN) { RARELY } else { NEVER })
    } else if function.body(block).any(|(_, instruction)| instruction.op == Op::LandingPad) {
        Some(RARELY)
    } else {
        calls(Attribute::COLD).then_some(COLD)
    }
}

fn profiled(module: &Module, function: &Function, block: BlockId) -> Option<SmallVec<[u64; 2]>> {
    let terminator = function.terminator(block);
    let operands = module.metadata(terminator.profile?);
    let weights: SmallVec<_> =
        operands.iter().filter_map(|operand| Some(module.metadata_integer(operand)?.resize(32).low_u64())).collect();
    let named = matches!(operands.first(), Some(Metadata::Text(name)) if name.of(&module.source) == "branch_weights");
    (named && weights.len() == terminator.blocks.len()).then_some(weights)
}

/// Pointers are rarely equal, integers rarely zero or negative, and floats rarely equal or NaN.
fn by_comparison(module: &Module, function: &Function, block: BlockId) -> Option<[u64; 2]> {
    use IntPredicate::{Eq, Ne, Sgt, Slt};
    const LIKELY: [u64; 2] = [20, 12];
    const UNLIKELY: [u64; 2] = [12, 20];
    let branch = Some(function.terminator(block)).filter(|terminator| terminator.op == Op::Br)?;
    let comparison = function.instruction(*branch.operands.first()?)?;
    let predicate = match comparison.op {
        Op::ICmp(predicate) => predicate,
        Op::FCmp(FloatPredicate::Oeq | FloatPredicate::Ueq) => return Some(UNLIKELY),
        Op::FCmp(FloatPredicate::One | FloatPredicate::Une) => return Some(LIKELY),
        Op::FCmp(FloatPredicate::Ord) => return Some([USUAL, RARELY]),
        Op::FCmp(FloatPredicate::Uno) => return Some([RARELY, USUAL]),
        _ => return None,
    };
    let [left, right] = [comparison.operands[0], comparison.operands[1]];
    let tests_one_bit = function.instruction(left).is_some_and(|mask| {
        mask.op == Op::Binary(super::BinaryOp::And)
            && module.integer(mask.operands[1]).is_some_and(|bits| bits.is_power_of_two())
    });
    let constant = if module.type_of(function, left) == Type::POINTER {
        matches!(predicate, Eq | Ne).then_some(0)?
    } else {
        module.integer(right).filter(|_| !tests_one_bit)?.to_i64()?
    };
    match (predicate, constant) {
        (Eq, 0 | -1) | (Slt, 0 | 1) => Some(UNLIKELY),
        (Ne | Sgt, 0 | -1) => Some(LIKELY),
        _ => None,
    }
}

/// Carries known weights backwards, to the blocks and loops that can only lead to them.
struct Spread<'a> {
    weights: &'a mut BranchWeights,
    function: &'a Function,
    dominators: &'a Dominators,
    after: Dominators,
    blocks: Vec<BlockId>,
    loops: Vec<BlockId>,
}

impl Spread<'_> {
    fn run(mut self, seeds: Vec<(BlockId, u64)>) {
        seeds.into_iter().for_each(|(block, weight)| self.assign(block, weight));
        let mut exits = vec![Vec::new(); self.function.blocks.len()];
        for &block in &self.dominators.order {
            for &to in self.function.successors(block) {
                let left =
                    self.weights.loops.around(block).take_while(|&header| !self.weights.loops.contains(header, to));
                left.for_each(|header| exits[header.index()].push(to));
            }
        }
        loop {
            if let Some(header) = self.loops.pop() {
                if self.weights.whole_loops[header.index()].is_none()
                    && let Some(weight) = self.heaviest(header, &exits[header.index()])
                {
                    self.weights.whole_loops[header.index()] = Some(weight.max(RARELY));
                    self.blocks.extend(&self.function[header].predecessors);
                }
            } else if let Some(block) = self.blocks.pop() {
                if self.weights.blocks[block.index()].is_none()
                    && let Some(weight) = self.heaviest(block, self.function.successors(block))
                {
                    self.assign(block, weight);
                }
            } else {
                return;
            }
        }
    }

    fn heaviest(&self, from: BlockId, targets: &[BlockId]) -> Option<u64> {
        targets.iter().try_fold(None, |most, &to| Some(most.max(Some(self.weights.edge(from, to)?))))?
    }

    /// Gives the weight to the block, and to those of its dominators that always lead to it.
    fn assign(&mut self, block: BlockId, weight: u64) {
        let dominators = self.dominators;
        for earlier in std::iter::successors(Some(block), |&block| dominators.parent(block)) {
            if earlier != block && !self.after.dominates(block, earlier) {
                return;
            } else if self.weights.enters_loop(block, earlier) {
                self.loops.extend(self.weights.loops.innermost(earlier));
            } else if !self.weights.enters_loop(earlier, block) {
                if self.weights.blocks[earlier.index()].is_some() {
                    return;
                }
                self.weights.blocks[earlier.index()] = Some(weight);
                for &from in &self.function[earlier].predecessors {
                    if self.weights.enters_loop(earlier, from) {
                        self.loops.extend(self.weights.loops.innermost(from));
                    } else {
                        self.blocks.push(from);
                    }
                }
            }
        }
    }
}
