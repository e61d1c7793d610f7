//! A pointer as a base, a constant offset and scaled indexes, like BasicAA's `DecomposedGEP`.

use smallvec::SmallVec;

use super::AliasAnalysis;
use super::objects::MAX_LOOKUP;
use super::ranges::Bounds;
use crate::bits::Bits;
use crate::ir::{BinaryOp, CastOp, Flags, GepStep, Op, Value};

const MAX_DEPTH: u32 = 6;

/// A value that is truncated, then sign-extended, then zero-extended, each by this many bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Index {
    pub value: Value,
    truncated: u32,
    sign_extended: u32,
    zero_extended: u32,
}

impl Index {
    fn apply(self, constant: Bits) -> Bits {
        let narrow = constant.width() - self.truncated;
        let signed = narrow + self.sign_extended;
        constant.resize(narrow).resize_signed(signed).resize(signed + self.zero_extended)
    }

    /// The same index in terms of `inner`, which is extended by `bits` to give the value.
    fn through_extension(self, inner: Value, bits: u32, signed: bool) -> Self {
        let mut index = Self { value: inner, truncated: self.truncated.saturating_sub(bits), ..self };
        let extra = bits.saturating_sub(self.truncated);
        if signed {
            index.sign_extended += extra;
        } else if extra > 0 {
            index.zero_extended += std::mem::take(&mut index.sign_extended) + extra;
        }
        index
    }
}

/// `scale * index`.
#[derive(Clone, Copy)]
pub struct Term {
    pub index: Index,
    pub scale: Bits,
    /// The product does not wrap as a signed number.
    pub exact: bool,
}

pub struct Address {
    pub base: Value,
    pub offset: Bits,
    pub terms: SmallVec<[Term; 4]>,
    /// No part of the sum wraps as an unsigned number.
    pub only_increases: bool,
    /// Every step stays within the object that `base` points into.
    pub in_bounds: bool,
}

impl Address {
    /// Adds a term, merging it with one that `is_same` index.
    pub fn add(&mut self, term: Term, is_same: impl Fn(Index, Index) -> bool) {
        match self.terms.iter().position(|known| is_same(known.index, term.index)) {
            Some(at) => self.terms[at] = Term { scale: self.terms[at].scale + term.scale, exact: false, ..term },
            None => self.terms.push(term),
        }
        self.terms.retain(|term| !term.scale.is_zero());
    }
}

/// `term + offset`, and whether it cannot wrap as an unsigned number.
struct Linear {
    term: Term,
    offset: Bits,
    only_increases: bool,
}

impl Linear {
    fn times(self, factor: Bits, flags: Flags) -> Self {
        let exact = self.term.exact && (factor.is_one() || (flags.contains(Flags::NSW) && self.offset.is_zero()));
        Self {
            term: Term { scale: self.term.scale * factor, exact, ..self.term },
            offset: self.offset * factor,
            only_increases: self.only_increases && (factor.is_one() || flags.contains(Flags::NUW)),
        }
    }
}

impl AliasAnalysis<'_> {
    pub(super) fn decompose(&self, pointer: Value) -> Address {
        let width = self.layout.data.pointer_bits;
        let mut address = Address {
            base: pointer,
            offset: Bits::zero(width),
            terms: SmallVec::new(),
            only_increases: true,
            in_bounds: true,
        };
        for _ in 0..MAX_LOOKUP {
            if let Some(original) = self.copied_pointer(address.base) {
                address.base = original;
                continue;
            }
            let definition = self.module.definition(self.function, address.base);
            let Some(gep) = definition.filter(|gep| matches!(gep.op, Op::GetElementPtr { .. })) else { break };
            address.only_increases &= gep.flags.contains(Flags::NUW);
            address.in_bounds &= gep.flags.contains(Flags::INBOUNDS);
            let mut scaling = gep.flags;
            scaling.set(Flags::NSW, gep.flags.contains(Flags::NUSW));
            for step in self.layout.gep_steps(self.module, gep) {
                let (value, stride) = match step {
                    GepStep::Field(offset) => {
                        address.offset = address.offset + Bits::new(width, offset);
                        continue;
                    }
                    GepStep::Element { index, stride } => (index, Bits::new(width, stride)),
                };
                let own = self.width(value);
                let (truncated, sign_extended) = (own.saturating_sub(width), width.saturating_sub(own));
                let linear = self.linear(Index { value, truncated, sign_extended, zero_extended: 0 }, 0);
                let linear = linear.times(stride, scaling);
                address.offset = address.offset + linear.offset;
                address.only_increases &= linear.only_increases;
                address.add(linear.term, |a, b| a == b);
            }
            address.base = gep.operands[0];
        }
        address
    }

    fn linear(&self, index: Index, depth: u32) -> Linear {
        let width = self.layout.data.pointer_bits;
        let term = Term { index, scale: Bits::new(width, 1), exact: true };
        let plain = Linear { term, offset: Bits::zero(width), only_increases: true };
        if let Some(constant) = self.module.integer(index.value) {
            return Linear { term: Term { scale: Bits::zero(width), ..term }, offset: index.apply(constant), ..plain };
        }
        let Some(definition) = self.function.instruction(index.value).filter(|_| depth < MAX_DEPTH) else {
            return plain;
        };
        let op = match definition.op {
            Op::Binary(op) => op,
            Op::Cast(cast @ (CastOp::ZExt | CastOp::SExt)) => {
                let inner = definition.operands[0];
                let bits = self.width(index.value) - self.width(inner);
                let signed = cast == CastOp::SExt;
                return self.linear(index.through_extension(inner, bits, signed), depth + 1);
            }
            _ => return plain,
        };
        let mut flags = if definition.flags.contains(Flags::DISJOINT) { Flags::all() } else { definition.flags };
        let distributes = (index.zero_extended == 0 || flags.contains(Flags::NUW))
            && (index.sign_extended == 0 || flags.contains(Flags::NSW));
        let Some(constant) = self.module.integer(definition.operands[1]).filter(|_| distributes) else { return plain };
        if index.truncated > 0 {
            flags &= Flags::DISJOINT;
        }
        let inner = || self.linear(Index { value: definition.operands[0], ..index }, depth + 1);
        let plus = |offset, only_increases| {
            let inner = inner();
            Linear {
                term: Term { exact: inner.term.exact && flags.contains(Flags::NSW), ..inner.term },
                offset: inner.offset + offset,
                only_increases: inner.only_increases && only_increases,
            }
        };
        match op {
            BinaryOp::Or if !flags.contains(Flags::DISJOINT) => plain,
            BinaryOp::Add | BinaryOp::Or => plus(index.apply(constant), flags.contains(Flags::NUW)),
            BinaryOp::Sub => plus(-index.apply(constant), false),
            BinaryOp::Mul => inner().times(index.apply(constant), flags),
            BinaryOp::Shl if constant.amount() < width => inner().times(Bits::single(width, constant.amount()), flags),
            _ => plain,
        }
    }

    pub(super) fn index_bounds(&self, index: Index) -> Bounds {
        let narrow = self.width(index.value) - index.truncated;
        let bounds = self.bounds(index.value, 0).wrapped(narrow);
        if index.zero_extended > 0 { bounds.unsigned(narrow + index.sign_extended) } else { bounds }
    }

    /// The least distance between two indexes that are one value plus different constants, then extended alike.
    pub(super) fn least_difference(&self, a: Index, b: Index, is_same: impl Fn(Value, Value) -> bool) -> Option<u64> {
        if a.truncated > 0 || a != (Index { value: a.value, ..b }) {
            return None;
        }
        let split = |value| match self.function.instruction(value) {
            Some(sum) if sum.op == Op::Binary(BinaryOp::Add) && self.module.integer(sum.operands[1]).is_some() => {
                (sum.operands[0], self.module.integer(sum.operands[1]))
            }
            _ => (value, Some(Bits::zero(self.width(value)))),
        };
        let ((first, first_offset), (second, second_offset)) = (split(a.value), split(b.value));
        is_same(first, second).then_some(first_offset? - second_offset?)?.abs().to_u64()
    }
}
