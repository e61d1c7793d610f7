//! BasicAA: what the way two pointers are computed says about whether they can meet.

use smallvec::SmallVec;

use super::linear::{Address, Index, Term};
use super::objects::MAX_LOOKUP;
use super::ranges::Bounds;
use super::{AliasAnalysis, Verdict};
use crate::ir::{Dominators, Instruction, Op, Value};

/// A pointer, and how many bytes follow it; without a size, any bytes around it.
type Access = (Value, Option<u64>);

/// How many pairs of pointers one query may look at, which also bounds its recursion.
const BUDGET: u32 = 100;

pub struct Query<'a> {
    analysis: &'a AliasAnalysis<'a>,
    /// Past a phi, one IR value may stand for its values in two iterations of a loop.
    across_iterations: bool,
    /// The questions being answered. Meeting one again assumes no alias, which is sound by induction.
    open: SmallVec<[(Access, Access, bool); 4]>,
    spent: u32,
}

impl<'a> Query<'a> {
    pub fn new(analysis: &'a AliasAnalysis<'a>) -> Self {
        Self { analysis, across_iterations: false, open: SmallVec::new(), spent: 0 }
    }

    pub fn check(&mut self, a: Access, b: Access) -> Verdict {
        let analysis = self.analysis;
        let [a, b] = [a, b].map(|(pointer, size)| {
            let copies = std::iter::successors(Some(pointer), |&pointer| analysis.copied_pointer(pointer));
            (copies.take(MAX_LOOKUP).last().unwrap_or(pointer), size)
        });
        if [a, b].iter().any(|&(pointer, size)| size == Some(0) || analysis.module.is_undefined(pointer)) {
            return Verdict::NoMemory;
        } else if self.is_same(a.0, b.0) {
            return Verdict::SameAddress;
        }
        let (first, second) = (analysis.underlying_object(a.0), analysis.underlying_object(b.0));
        if let Some(verdict) = self.by_objects(a, first, second).or_else(|| self.by_objects(b, second, first)) {
            return verdict;
        }
        let question = (a.min(b), a.max(b), self.across_iterations);
        self.spent += 1;
        if self.open.contains(&question) {
            return Verdict::DistinctObjects;
        } else if self.spent > BUDGET {
            return Verdict::UnrelatedPointers;
        }
        self.open.push(question);
        let verdict = self.by_structure(a, b);
        self.open.pop();
        verdict
    }

    fn is_same(&self, a: Value, b: Value) -> bool {
        let repeats = |instruction: &Instruction| self.blocks_in_cycles()[instruction.block.index()];
        a == b && !(self.across_iterations && self.analysis.function.instruction(a).is_some_and(repeats))
    }

    /// Errs towards a cycle: marks all that lies, in reverse postorder, between the ends of a backward edge.
    fn blocks_in_cycles(&self) -> &[bool] {
        let function = self.analysis.function;
        self.analysis.cache.in_cycle.get_or_init(|| {
            let order = Dominators::new(function).order;
            let mut ranks = vec![0; function.blocks.len()];
            order.iter().enumerate().for_each(|(rank, block)| ranks[block.index()] = rank);
            let mut in_cycle = vec![true; function.blocks.len()];
            let mut earliest = usize::MAX;
            for (rank, &block) in order.iter().enumerate().rev() {
                earliest = function.successors(block).iter().map(|to| ranks[to.index()]).fold(earliest, usize::min);
                in_cycle[block.index()] = earliest <= rank;
            }
            in_cycle
        })
    }

    /// The tests that need only the objects: `access` lies in `own`, and the other access in `other`.
    fn by_objects(&self, access: Access, own: Value, other: Value) -> Option<Verdict> {
        let analysis = self.analysis;
        let too_small = || {
            let global = analysis.module.global(other);
            let known = global.is_none_or(|global| global.definitive_initializer().is_some());
            let size = analysis.object_size(other).filter(|_| known);
            let size = size.and_then(|size| size.checked_next_multiple_of(analysis.pointer_align(other)));
            size.is_some_and(|size| size < analysis.dereferenceable_bytes(access.0).max(access.1.unwrap_or(0)))
        };
        let local = own != other && analysis.is_local_object(other);
        Some(if analysis.is_invalid_pointer(own) {
            Verdict::NoMemory
        } else if own != other && analysis.is_identified_object(own) && analysis.is_identified_object(other) {
            Verdict::DistinctObjects
        } else if local && matches!(own, Value::Argument(_)) {
            Verdict::ArgumentAndLocal
        } else if local && analysis.is_escape_source(own) && !analysis.is_captured(other) {
            Verdict::NotCaptured
        } else if too_small() {
            Verdict::ObjectTooSmall
        } else {
            return None;
        })
    }

    fn by_structure(&mut self, a: Access, b: Access) -> Verdict {
        let AliasAnalysis { module, function, .. } = *self.analysis;
        let find = |wanted: fn(&Op) -> bool| {
            [(a, b), (b, a)].into_iter().find_map(|(this, other)| {
                Some((module.definition(function, this.0).filter(|definition| wanted(&definition.op))?, this, other))
            })
        };
        let mut verdict = Verdict::UnrelatedPointers;
        if let Some((_, this, other)) = find(|op| matches!(op, Op::GetElementPtr { .. })) {
            verdict = self.offsets(this, other);
        }
        let undecided = |verdict| matches!(verdict, Verdict::UnrelatedPointers | Verdict::UnknownDistance);
        if undecided(verdict)
            && let Some((phi, this, other)) = find(|op| *op == Op::Phi)
        {
            verdict = self.phi(phi, this, other).unwrap_or(verdict);
        }
        if undecided(verdict)
            && let Some((select, this, other)) = find(|op| *op == Op::Select)
        {
            let partner = function.instruction(other.0).filter(|partner| partner.op == Op::Select);
            let partner = partner.filter(|partner| self.is_same(partner.operands[0], select.operands[0]));
            let arms = [1, 2].map(|arm| (select.operands[arm], partner.map_or(other.0, |p| p.operands[arm])));
            verdict = self.all_apart(arms, this.1, other.1).unwrap_or(verdict);
        }
        verdict
    }

    fn all_apart(
        &mut self,
        pairs: impl IntoIterator<Item = (Value, Value)>,
        first_size: Option<u64>,
        second_size: Option<u64>,
    ) -> Option<Verdict> {
        let mut first_verdict = None;
        for (a, b) in pairs {
            let verdict = self.check((a, first_size), (b, second_size));
            if verdict.may_alias() {
                return None;
            }
            first_verdict.get_or_insert(verdict);
        }
        first_verdict
    }

    fn phi(&mut self, phi: &Instruction, this: Access, other: Access) -> Option<Verdict> {
        let analysis = self.analysis;
        let as_phi = |value| analysis.function.instruction(value).filter(|found| found.op == Op::Phi);
        if let Some(partner) = as_phi(other.0).filter(|partner| partner.block == phi.block && !self.across_iterations) {
            let partners = phi.blocks.iter().filter_map(|&from| partner.incoming(from));
            return self.all_apart(phi.operands.iter().copied().zip(partners), this.1, other.1);
        }
        let (mut sources, mut size) = (SmallVec::<[Value; 4]>::new(), this.1);
        for &source in phi.operands.iter().filter(|&&source| source != this.0) {
            if analysis.underlying_object(source) == this.0 {
                // The pointer advances in a loop, so it may be anywhere in its object.
                size = None;
            } else if !sources.contains(&source) {
                sources.push(source);
            }
        }
        if sources.len() > 1 && sources.iter().any(|&source| as_phi(source).is_some()) {
            return None;
        }
        let before = std::mem::replace(&mut self.across_iterations, true);
        let verdict = self.all_apart(sources.into_iter().map(|source| (source, other.0)), size, other.1);
        self.across_iterations = before;
        verdict
    }

    fn offsets(&mut self, a: Access, b: Access) -> Verdict {
        let (mut first, second) = (self.analysis.decompose(a.0), self.analysis.decompose(b.0));
        if first.base == a.0 && second.base == b.0 {
            return Verdict::UnrelatedPointers;
        }
        let ahead = [self.is_ahead(&first, &second, b.1), self.is_ahead(&second, &first, a.1)].contains(&true);
        first.offset = first.offset - second.offset;
        for term in second.terms {
            first.add(Term { scale: -term.scale, ..term }, |a, b| self.is_same_index(a, b));
        }
        let lead = first.terms.is_empty().then(|| i128::from(first.offset.low_i64()));
        let starts_outside = |in_bounds: bool, lead: Option<i128>, object: Value, size: Option<u64>| {
            let is_start = self.analysis.is_start_of_object(object);
            in_bounds && is_start && lead.zip(size).is_some_and(|(lead, size)| lead >= i128::from(size))
        };
        if starts_outside(first.in_bounds, lead, second.base, b.1)
            || starts_outside(second.in_bounds && second.base != b.0, lead.map(|lead| -lead), first.base, a.1)
        {
            return Verdict::BeforeObject;
        }
        if first.offset.is_zero() && first.terms.is_empty() {
            return self.check((first.base, a.1), (second.base, b.1));
        }
        match (self.check((first.base, None), (second.base, None)), a.1.zip(b.1)) {
            (Verdict::SameAddress, _) if ahead => Verdict::DisjointOffsets,
            (Verdict::SameAddress, Some((a, b))) => self.distance(&first, a.into(), b.into()),
            (Verdict::SameAddress | Verdict::Overlap, _) => Verdict::UnknownDistance,
            (verdict, _) => verdict,
        }
    }

    fn is_same_index(&self, a: Index, b: Index) -> bool {
        a == b && self.is_same(a.value, b.value)
    }

    /// Whether `a` adds all that `b` adds and at least `size` more, without wrapping.
    fn is_ahead(&self, a: &Address, b: &Address, size: Option<u64>) -> bool {
        let covered = |term: &Term| {
            a.terms.iter().any(|own| self.is_same_index(own.index, term.index) && term.scale.ule(own.scale))
        };
        let lead = a.offset.low_u64().checked_sub(b.offset.low_u64());
        a.only_increases && b.terms.iter().all(covered) && lead.zip(size).is_some_and(|(lead, size)| lead >= size)
    }

    /// Decides from the difference of two addresses, which must stay outside `-first_size + 1 .. second_size`.
    fn distance(&self, difference: &Address, first_size: i128, second_size: i128) -> Verdict {
        let analysis = self.analysis;
        let width = difference.offset.width();
        let offset = i128::from(difference.offset.low_i64());
        let apart = |low, high| low >= second_size || high <= -first_size;
        if difference.terms.is_empty() {
            return if apart(offset, offset) { Verdict::DisjointOffsets } else { Verdict::Overlap };
        }
        let (mut stride, mut low, mut high) = (0, offset, offset);
        let any = Bounds::any(width);
        for term in &difference.terms {
            let bounds = analysis.index_bounds(term.index).wrapped(width);
            let scale = i128::from(term.scale.low_i64());
            // A product that may wrap keeps only its power of two.
            let factor = if term.exact { scale.abs() } else { 1 << scale.trailing_zeros() };
            stride = greatest_common_divisor(stride, factor << bounds.trailing_zeros.min(16));
            let (a, b) = (bounds.low * scale, bounds.high * scale);
            let (least, most) =
                if term.exact { (a.min(b).max(any.low), a.max(b).min(any.high)) } else { (a.min(b), a.max(b)) };
            (low, high) = (low.saturating_add(least), high.saturating_add(most));
        }
        let within = offset.rem_euclid(stride);
        if within >= second_size && stride - within >= first_size {
            return Verdict::DisjointStrides;
        } else if low >= any.low && high <= any.high && apart(low, high) {
            return Verdict::DisjointRanges;
        }
        let step = match difference.terms[..] {
            [only] if only.exact && analysis.index_bounds(only.index).non_zero => Some((1, only.scale)),
            [a, b] if a.scale == -b.scale && a.exact && b.exact => {
                analysis.least_difference(a.index, b.index, |a, b| self.is_same(a, b)).map(|least| (least, a.scale))
            }
            _ => None,
        };
        match step.map(|(count, scale)| i128::from(count) * i128::from(scale.low_i64()).abs()) {
            Some(step) if offset - step <= -first_size && offset + step >= second_size => Verdict::DistinctIndexes,
            _ => Verdict::UnknownDistance,
        }
    }
}

fn greatest_common_divisor(mut a: i128, mut b: i128) -> i128 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
