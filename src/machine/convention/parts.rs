//! Splitting a value into the legal types that registers hold, and joining it again.

use smallvec::{SmallVec, smallvec};

use super::{Extend, Part, Traits};
use crate::build;
use crate::dag::{Float, Op, Value, Vt};
use crate::machine::{Context, TypeAction};

pub type Parts = SmallVec<[Value; 4]>;

const HALF: Vt = Vt::Float(Float::Half);

impl Context {
    /// The type and number of the registers that hold a value.
    pub fn registers_for(&self, vt: Vt) -> (Vt, usize) {
        if vt == Vt::I1 {
            // Not in a predicate register, even where there are some.
            return self.registers_for(Vt::Int(2));
        } else if self.legality().has_type(vt) {
            return (vt, 1);
        } else if let (TypeAction::Promote, legal @ Vt::Vector(..)) = self.legality().conversion(vt) {
            return (legal, 1);
        } else if vt.is_vector() {
            let piece = self.vector_piece(vt);
            let (register, each) = self.registers_for(piece);
            return (register, each * vt.lanes().div_ceil(piece.lanes()) as usize);
        }
        let register = self.registers_for(self.legality().conversion(vt).1).0;
        (register, vt.bits().div_ceil(register.bits()) as usize)
    }

    /// What an illegal vector is cut into, or widened to: a legal vector, or else its element.
    fn vector_piece(&self, vt: Vt) -> Vt {
        match self.legality().conversion(vt) {
            (TypeAction::Legal | TypeAction::Promote, _) => vt,
            (TypeAction::Widen, wider) if self.legality().has_type(wider) => wider,
            (TypeAction::Split, half) => self.vector_piece(half),
            _ => vt.element(),
        }
    }

    /// The parts in which a value is passed to or from a function.
    pub fn passed_parts(&self, whole: Vt, traits: Traits) -> impl Iterator<Item = Part> + use<> {
        let in_float_register = whole == HALF && self.legality().has_type(Vt::F32) && !self.legality().has_type(HALF);
        let (vt, count) = if in_float_register { (Vt::F32, 1) } else { self.registers_for(whole) };
        (0..count).map(move |index| Part { vt, whole, index, count, traits })
    }

    /// LLVM's `getCopyToParts`.
    pub fn split_into_parts(&mut self, value: Value, part: Vt, count: usize, extend: Extend) -> Parts {
        let vt = self.vt(value);
        if vt == part {
            return smallvec![value];
        } else if vt.is_vector() && part.is_vector() && vt.bits() == part.bits() {
            return smallvec![self.bitcast(part, value)];
        } else if vt.is_vector() && vt.lanes() == part.lanes() && part.is_vector() {
            return smallvec![self.node(extend.op(), part, &[value])];
        } else if vt.is_vector() {
            return self.split_vector(value, part, count);
        } else if vt == HALF && part == Vt::F32 {
            // The upper half is all ones, so that the register reads as a NaN.
            let boxed = build!(self, Vt::I32, (Or (AnyExtend (Bitcast:{Vt::I16} value)) {-0x10000}));
            return smallvec![self.bitcast(part, boxed)];
        }
        let total = Vt::Int(part.bits() * count as u32);
        let mut value = value;
        if total.bits() != vt.bits() {
            value = self.bitcast(vt.to_integer(), value);
            value = self.resize(extend.op(), total, value);
        }
        let mut parts = self.halve(value, part, count);
        if self.target.big_endian {
            parts.reverse();
        }
        parts
    }

    /// Cuts a value into exactly `count` parts, least significant first.
    fn halve(&mut self, mut value: Value, part: Vt, count: usize) -> Parts {
        let even = 1 << count.ilog2();
        let even_type = Vt::Int(part.bits() * even as u32);
        let mut rest = Parts::new();
        if count == 1 {
            return smallvec![self.bitcast(part, value)];
        } else if even < count {
            let odd_type = Vt::Int(part.bits() * (count - even) as u32);
            let high = build!(self, odd_type, (Truncate (Srl:{self.vt(value)} value {even_type.bits()})));
            rest = self.halve(high, part, count - even);
            value = self.node(Op::Truncate, even_type, &[value]);
        }
        let mut parts: Parts = smallvec![self.bitcast(even_type, value)];
        while parts.len() < even {
            let half = Vt::Int(self.width(parts[0]) / 2);
            let mut split = |whole: Value| {
                let high = build!(self, half, (ExtractElement whole 1));
                [build!(self, half, (ExtractElement whole 0)), high]
            };
            parts = parts.into_iter().flat_map(&mut split).collect();
        }
        parts.into_iter().map(|piece| self.bitcast(part, piece)).chain(rest).collect()
    }

    fn split_vector(&mut self, vector: Value, part: Vt, count: usize) -> Parts {
        let vt = self.vt(vector);
        let piece = self.vector_piece(vt);
        let mut lanes_of = |piece: Vt| -> Parts {
            let extract = if piece.is_vector() { Op::ExtractSubvector } else { Op::ExtractVectorElt };
            let starts = (0..vt.lanes()).step_by(piece.lanes() as usize);
            starts.map(|start| build!(self, piece, (extract vector start))).collect()
        };
        if piece.lanes() > vt.lanes() {
            let mut lanes = lanes_of(vt.element());
            lanes.resize(piece.lanes() as usize, self.undef(vt.element()));
            return smallvec![self.node(Op::BuildVector, piece, &lanes)];
        } else if count == 1 && part.bits() == vt.bits() {
            return smallvec![self.bitcast(part, vector)];
        }
        let pieces = lanes_of(piece);
        let each = count / pieces.len();
        pieces.into_iter().flat_map(|piece| self.split_into_parts(piece, part, each, Extend::Any)).collect()
    }

    /// LLVM's `getCopyFromParts`. `extend` says what is known of the bits that are dropped.
    pub fn join_parts(&mut self, parts: &[Value], vt: Vt, extend: Extend) -> Value {
        if self.vt(parts[0]) == vt {
            return parts[0];
        } else if vt.is_vector() && self.vt(parts[0]).is_vector() && vt.bits() == self.vt(parts[0]).bits() {
            return self.bitcast(vt, parts[0]);
        } else if vt.is_vector() && vt.lanes() == self.vt(parts[0]).lanes() && self.vt(parts[0]).is_vector() {
            return self.node(Op::Truncate, vt, parts);
        } else if vt.is_vector() {
            return self.join_vector(parts, vt);
        }
        let mut ordered = Parts::from_slice(parts);
        if self.target.big_endian {
            ordered.reverse();
        }
        let mut value = self.pair_up(&ordered);
        if self.width(value) > vt.bits() {
            let wide = self.vt(value);
            value = match extend {
                Extend::Sign if vt.is_integer() => build!(self, wide, (AssertSext value vt)),
                Extend::Zero if vt.is_integer() => build!(self, wide, (AssertZext value vt)),
                _ => value,
            };
            value = self.node(Op::Truncate, vt.to_integer(), &[value]);
        }
        self.bitcast(vt, value)
    }

    /// One integer from its parts, least significant first.
    fn pair_up(&mut self, parts: &[Value]) -> Value {
        let total = Vt::Int(self.vt(parts[0]).bits() * parts.len() as u32);
        if let [only] = *parts {
            return self.bitcast(total, only);
        }
        let (low, high) = parts.split_at(parts.len().next_power_of_two() / 2);
        let (low, high) = (self.pair_up(low), self.pair_up(high));
        if parts.len().is_power_of_two() {
            return build!(self, total, (BuildPair low high));
        }
        let high = build!(self, total, (Shl (AnyExtend high) {self.width(low)}));
        build!(self, total, (Or (ZeroExtend low) high))
    }

    fn join_vector(&mut self, parts: &[Value], vt: Vt) -> Value {
        let piece = self.vector_piece(vt);
        match *parts {
            [wide] if piece.lanes() > vt.lanes() => build!(self, vt, (ExtractSubvector wide 0)),
            _ => {
                let each = parts.len() / (vt.lanes() / piece.lanes()) as usize;
                let pieces: Parts =
                    parts.chunks(each).map(|parts| self.join_parts(parts, piece, Extend::Any)).collect();
                self.node(if piece.is_vector() { Op::ConcatVectors } else { Op::BuildVector }, vt, &pieces)
            }
        }
    }
}
