//! The folds that LLVM's `getNode` makes before a node exists. They are not steps: the node is simply never built.

use crate::dag::Detail;
use smallvec::SmallVec;

use super::Context;
use crate::bits::Bits;
use crate::build;
use crate::dag::{Cond, Flags, Node, Op, Value, Vt};

impl Context {
    /// A constant, or a vector of constants and undefined lanes.
    pub fn is_constant(&self, value: Value) -> bool {
        let is_number = |value: Value| matches!(self.op(value), Op::Constant | Op::TargetConstant | Op::ConstantFp);
        is_number(value)
            || (self.op(value) == Op::BuildVector
                && self[value].operands.iter().all(|&lane| is_number(lane) || self.is_undef(lane)))
    }

    /// A constant, or an address that can absorb one. Either belongs on the right of a commutative node.
    pub fn is_fixed(&self, value: Value) -> bool {
        self.is_constant(value) || self.absorbs_offset(value)
    }

    fn absorbs_offset(&self, value: Value) -> bool {
        self.op(value) == Op::GlobalAddress
            && self.target.combining.folds_global_offsets
            && self.is_in_this_program(value)
    }

    /// The value of a foldable integer constant, or of a vector with that constant in every lane.
    pub fn splat(&self, value: Value) -> Option<Bits> {
        match &self[value] {
            Node { op: Op::BuildVector, operands, .. } if operands.iter().all(|&lane| lane == operands[0]) => {
                Some(self.int(operands[0])?.resize(self.width(value)))
            }
            _ => self.int(value),
        }
    }

    /// LLVM's `FoldConstantArithmetic`: the result, if all operands are constants.
    pub fn fold_constants(&mut self, op: Op, vt: Vt, operands: &[Value]) -> Option<Value> {
        let is_division = matches!(op, Op::UDiv | Op::SDiv | Op::URem | Op::SRem);
        if is_division && (self.is_undef(operands[1]) || self.is_int(operands[1], 0)) {
            return Some(self.undef(vt));
        }
        if !operands.iter().all(|&operand| self.is_constant(operand)) {
            return self.fold_symbol_offset(op, operands);
        }
        let from = self.vt(*operands.first()?);
        if vt.is_vector() || from.is_vector() {
            return self.fold_lanes(op, vt, operands);
        }
        let values: SmallVec<[Bits; 3]> =
            operands.iter().map(|&operand| self.int(operand).or(self.float(operand))).collect::<Option<_>>()?;
        let sign_extends = op == Op::AnyExtend && (self.target.combining.is_sign_extend_cheaper)(from, vt);
        let result = if sign_extends { Op::SignExtend } else { op }.evaluate(vt, from, &values)?;
        Some(self.constant_bits(vt, result))
    }

    /// LLVM's `FoldSymbolOffset`.
    fn fold_symbol_offset(&mut self, op: Op, operands: &[Value]) -> Option<Value> {
        let (symbol, extra) = match (op, operands) {
            _ if !self.target.combining.folds_global_offsets => return None,
            (Op::Add, &[a, b]) if self.int(a).is_some() => (b, self.int(a)?),
            (Op::Add, &[a, b]) => (a, self.int(b)?),
            (Op::Sub, &[a, b]) => (a, -self.int(b)?),
            _ => return None,
        };
        self.absorbs_offset(symbol).then_some(())?;
        let Detail::Global { global, offset, target_flags } = self[symbol].detail.clone() else { return None };
        Some(self.leaf(
            Op::GlobalAddress,
            self.vt(symbol),
            Detail::Global { global, offset: offset.wrapping_add(extra.low_i64()), target_flags },
        ))
    }

    fn fold_lanes(&mut self, op: Op, vt: Vt, operands: &[Value]) -> Option<Value> {
        let is_lanewise =
            |&operand: &Value| self.op(operand) == Op::BuildVector && self.vt(operand).lanes() == vt.lanes();
        if !operands.iter().all(is_lanewise) || !vt.is_vector() || !self.may_use_type(vt.element()) {
            return None;
        }
        let from = self.vt(operands[0]).element();
        let lane_of = |operand: Value, lane: usize| {
            let scalar = self.operand(operand, lane);
            Some(self.int(scalar).or(self.float(scalar))?.resize(self.width(operand)))
        };
        let lane_result = |lane: usize| {
            let values: SmallVec<[Bits; 3]> = operands.iter().map(|&v| lane_of(v, lane)).collect::<Option<_>>()?;
            op.evaluate(vt.element(), from, &values)
        };
        let results: Vec<Bits> = (0..vt.lanes() as usize).map(lane_result).collect::<Option<_>>()?;
        let lanes: Vec<Value> = results.into_iter().map(|bits| self.constant_bits(vt.element(), bits)).collect();
        Some(self.node(Op::BuildVector, vt, &lanes))
    }

    /// What `getNode` would give instead of this node.
    pub fn fold(&mut self, node: &Node) -> Option<Value> {
        let (op, vt) = (node.op, *node.types.first()?);
        if node.types.len() > 1 {
            return self.fold_overflow(node);
        }
        match (op, &node.operands[..]) {
            (Op::BuildVector | Op::ConcatVectors, parts) => self.fold_vector_assembly(op, vt, parts),
            (_, &[a]) => self.fold_unary(op, vt, a),
            (_, &[a, b]) => self.fold_binary(op, vt, a, b, node.flags),
            (Op::SetCc, &[a, b, condition]) => self.fold_setcc(vt, a, b, self.cond(condition)?),
            (Op::Select | Op::VSelect, &[condition, yes, no]) => self.fold_select(condition, yes, no),
            (Op::InsertVectorElt, &[vector, element, lane]) => match self.int(lane) {
                Some(lane) if lane.amount() >= vt.lanes() => Some(self.undef(vt)),
                _ => self.is_undef(element).then_some(vector),
            },
            (Op::Fshl | Op::Fshr | Op::Fma, operands) => self.fold_constants(op, vt, operands),
            _ => None,
        }
    }

    fn fold_overflow(&mut self, node: &Node) -> Option<Value> {
        match (node.op, &node.operands[..]) {
            (Op::UAddO | Op::SAddO | Op::USubO | Op::SSubO, &[a, b]) if self.is_int(b, 0) => {
                let no_overflow = self.constant(node.types[1], 0);
                Some(self.merge_values(&[a, no_overflow]))
            }
            (Op::UMulLoHi | Op::SMulLoHi, operands) => {
                let high = if node.op == Op::UMulLoHi { Op::MulHu } else { Op::MulHs };
                let high = self.fold_constants(high, node.types[0], operands)?;
                let low = self.fold_constants(Op::Mul, node.types[0], operands)?;
                Some(self.merge_values(&[low, high]))
            }
            _ => None,
        }
    }

    /// Undefined parts make an undefined vector, and a vector put together from its own pieces in order is itself.
    fn fold_vector_assembly(&mut self, op: Op, vt: Vt, parts: &[Value]) -> Option<Value> {
        if op == Op::ConcatVectors && parts.len() == 1 {
            return Some(parts[0]);
        }
        if parts.iter().all(|&part| self.is_undef(part)) {
            return Some(self.undef(vt));
        }
        let extract = if op == Op::BuildVector { Op::ExtractVectorElt } else { Op::ExtractSubvector };
        let source_of = |(index, &part): (usize, &Value)| {
            let [source, first] = self.operands_of(extract, part)?;
            let in_place = self.is_int(first, index as i64 * i64::from(self.vt(part).lanes()));
            (in_place && self.vt(source) == vt).then_some(source)
        };
        let source = source_of((0, &parts[0]));
        if source.is_some() && parts.iter().enumerate().all(|part| source_of(part) == source) {
            return source;
        }
        if op == Op::BuildVector || !parts.iter().all(|&part| self.op(part) == Op::BuildVector || self.is_undef(part)) {
            return None;
        }
        let built = *parts.iter().find(|&&part| !self.is_undef(part))?;
        let lane_type = self.vt(self.operand(built, 0));
        let mut lanes = Vec::new();
        for &part in parts {
            if self.is_undef(part) {
                lanes.extend(std::iter::repeat_n(self.undef(lane_type), self.vt(part).lanes() as usize));
            } else {
                lanes.extend(&self[part].operands);
            }
        }
        lanes.iter().all(|&lane| self.vt(lane) == lane_type).then(|| self.node(Op::BuildVector, vt, &lanes))
    }

    fn fold_unary(&mut self, op: Op, vt: Vt, a: Value) -> Option<Value> {
        use Op::*;
        let is_cast = op.is_extension() || matches!(op, Truncate | Bitcast | FpExtend);
        if matches!(op, TokenFactor | MergeValues) || (is_cast && self.vt(a) == vt) {
            return Some(a);
        }
        if let Some(constant) = self.fold_constants(op, vt, &[a]) {
            return Some(constant);
        }
        if self.is_undef(a) {
            return match op {
                SignExtend | ZeroExtend | Abs | SIntToFp | UIntToFp => Some(self.constant_bits(vt, Bits::zero(1))),
                AnyExtend | Truncate | Bitcast | Bswap | BitReverse | FNeg | FpExtend | FpToSInt | FpToUInt
                | ScalarToVector => Some(self.undef(vt)),
                _ => None,
            };
        }
        match op {
            Freeze => return self.is_never_poison(a, 1).then_some(a),
            Ctpop if vt == Vt::I1 => return Some(a),
            Ctlz | Cttz if vt == Vt::I1 => return Some(self.not(a)),
            _ => {}
        }
        let (inner_op, inner) = (self.op(a), *self[a].operands.first()?);
        let new_bits = vt.element_bits().saturating_sub(self.width(a));
        let restores = inner_op == Truncate && self.vt(inner) == vt;
        match (op, inner_op) {
            (SignExtend | AnyExtend, SignExtend) | (AnyExtend, AnyExtend) | (_, ZeroExtend) if op.is_extension() => {
                Some(self.node_with(inner_op, vt, &[inner], self.flags(a) & Flags::NNEG))
            }
            (AnyExtend, _) if restores => Some(inner),
            (SignExtend, _) if restores => (self.sign_bits(inner) > new_bits).then_some(inner),
            (ZeroExtend, _) if restores && self.op(inner) != And => {
                self.are_zero(inner, Bits::high(vt.element_bits(), new_bits)).then_some(inner)
            }
            (Truncate, Truncate) | (Bitcast, Bitcast) | (FAbs, FNeg) => Some(self.node(op, vt, &[inner])),
            (Truncate, _) if inner_op.is_extension() => Some(self.resize(inner_op, vt, inner)),
            (Bswap, Bswap) | (FNeg, FNeg) => Some(inner),
            _ => None,
        }
    }

    fn fold_binary(&mut self, op: Op, vt: Vt, a: Value, b: Value, flags: Flags) -> Option<Value> {
        use Op::*;
        let right = self.splat(b);
        let is_bit = vt.element() == Vt::I1;
        match op {
            TokenFactor if self.op(a) == EntryToken => return Some(b),
            TokenFactor => return (self.op(b) == EntryToken || a == b).then_some(a),
            And | Mul if right.is_some_and(Bits::is_zero) => return Some(b),
            And if right.is_some_and(Bits::is_ones) => return Some(a),
            Or | Xor | Add | Sub if right.is_some_and(Bits::is_zero) => return Some(a),
            Add | Sub if is_bit => return Some(self.node(Xor, vt, &[a, b])),
            Mul | SMax | UMin if is_bit => return Some(self.node(And, vt, &[a, b])),
            SMin | UMax | SAddSat | UAddSat if is_bit => return Some(self.node(Or, vt, &[a, b])),
            Shl | Srl | Sra => {
                if let Some(simple) = self.fold_shift(a, b) {
                    return Some(simple);
                }
            }
            Rotl | Rotr if is_bit || right.is_some_and(Bits::is_zero) => return Some(a),
            FpRound if self.vt(a) == vt => return Some(a),
            FpRound => return self.fold_constants(op, vt, &[a]),
            FAdd | FSub | FMul | FDiv => {
                if let Some(same) = self.fold_float_identity(op, a, b, flags) {
                    return Some(same);
                }
            }
            AssertSext | AssertZext | SignExtendInReg if self.named_type(b)?.element() == vt.element() => {
                return Some(a);
            }
            SignExtendInReg if self.is_undef(a) => return Some(self.constant(vt, 0)),
            SignExtendInReg => {
                let value = self.splat(a)?.sign_extend_from(self.named_type(b)?.element_bits());
                return Some(self.constant_bits(vt, value));
            }
            ExtractElement => {
                let half = self.int(b)?.amount();
                if self.op(a) == BuildPair {
                    return Some(self.operand(a, half as usize));
                }
                return Some(self.constant_bits(vt, self.any_int(a)? >> (half * vt.bits())));
            }
            ExtractVectorElt => return self.fold_extract_lane(vt, a, b),
            ExtractSubvector => return self.fold_extract_part(vt, a, self.int(b)?.amount()),
            _ => {}
        }
        self.fold_constants(op, vt, &[a, b]).or_else(|| self.fold_undefined_operand(op, vt, a, b))
    }

    fn fold_float_identity(&self, op: Op, a: Value, b: Value, flags: Flags) -> Option<Value> {
        let number = self.vt(b).decode_float(self.float(b)?)?;
        match op {
            Op::FAdd | Op::FSub => (number == 0.0 && number.is_sign_negative() == (op == Op::FAdd)).then_some(a),
            Op::FMul if number == 0.0 && flags.contains(Flags::NNAN | Flags::NSZ) => Some(b),
            _ => (number == 1.0).then_some(a),
        }
    }

    fn fold_undefined_operand(&mut self, op: Op, vt: Vt, a: Value, b: Value) -> Option<Value> {
        use Op::*;
        if !self.is_undef(a) && !self.is_undef(b) {
            return None;
        }
        match op {
            Xor if self.is_undef(a) && self.is_undef(b) => Some(self.constant(vt, 0)),
            Xor | Add | Sub => Some(self.undef(vt)),
            Mul | And | UDiv | SDiv | URem | SRem | SSubSat | USubSat => Some(self.constant(vt, 0)),
            Or | SAddSat | UAddSat => Some(self.constant(vt, -1)),
            _ => None,
        }
    }

    /// LLVM's `simplifyShift`.
    pub fn fold_shift(&mut self, value: Value, amount: Value) -> Option<Value> {
        let (vt, by) = (self.vt(value), self.splat(amount));
        if self.is_undef(value) {
            Some(self.constant(vt, 0))
        } else if self.is_undef(amount) {
            Some(self.undef(vt))
        } else if self.splat(value).is_some_and(Bits::is_zero) || by.is_some_and(Bits::is_zero) {
            Some(value)
        } else if by.is_some_and(|by| by.amount() >= vt.element_bits()) {
            Some(self.undef(vt))
        } else {
            (vt.element() == Vt::I1).then_some(value)
        }
    }

    /// LLVM's `simplifySelect`.
    pub fn fold_select(&self, condition: Value, yes: Value, no: Value) -> Option<Value> {
        match self.splat(condition) {
            _ if self.is_undef(condition) => Some(if self.is_constant(yes) { yes } else { no }),
            _ if self.is_undef(yes) => Some(no),
            _ if self.is_undef(no) || yes == no => Some(yes),
            constant => constant.map(|constant| if constant.is_zero() { no } else { yes }),
        }
    }

    /// LLVM's `FoldSetCC`.
    pub fn fold_setcc(&mut self, vt: Vt, a: Value, b: Value, condition: Cond) -> Option<Value> {
        let operand = self.vt(a);
        let undefined = self.is_undef(a) || self.is_undef(b);
        let answer = match condition {
            Cond::False | Cond::False2 => false,
            Cond::True | Cond::True2 => true,
            _ if operand.is_integer() => match (self.any_int(a), self.any_int(b)) {
                _ if undefined && (condition.is_equality() || a == b) => {
                    return Some(if vt.element() == Vt::I1 { self.undef(vt) } else { self.constant(vt, 0) });
                }
                _ if undefined || a == b => condition.holds_when_equal(),
                (Some(a), Some(b)) => condition.compare(a, b),
                _ => return None,
            },
            _ => match (self.float(a), self.float(b)) {
                (Some(a), Some(b)) => condition.holds(operand.compare_floats(a, b)?),
                (Some(_), None) if !undefined && self.legality().is_condition_legal(condition.swapped(), operand) => {
                    return Some(self.setcc(vt, b, a, condition.swapped()));
                }
                (_, b) if undefined || b.and_then(|b| operand.decode_float(b)).is_some_and(f64::is_nan) => {
                    condition.holds_when_unordered()?
                }
                _ => return None,
            },
        };
        Some(self.boolean(vt, answer))
    }

    fn fold_extract_lane(&mut self, vt: Vt, vector: Value, index: Value) -> Option<Value> {
        let lane = self.int(index).map(Bits::amount);
        if self.is_undef(vector) || self.is_undef(index) || lane.is_some_and(|lane| lane >= self.vt(vector).lanes()) {
            return Some(self.undef(vt));
        }
        let (lane, mut vector) = (lane?, vector);
        let start = vector;
        let scalar = loop {
            match self.op(vector) {
                Op::BuildVector => break self.operand(vector, lane as usize),
                Op::InsertVectorElt => match self.int_operand(vector, 2) {
                    Some(inserted) if inserted.amount() == lane => break self.operand(vector, 1),
                    Some(_) => vector = self.operand(vector, 0),
                    None => return (vector != start).then(|| build!(self, vt, (ExtractVectorElt vector index))),
                },
                Op::ConcatVectors => {
                    let lanes = self.vt(self.operand(vector, 0)).lanes();
                    let part = self.operand(vector, (lane / lanes) as usize);
                    return Some(build!(self, vt, (ExtractVectorElt part {lane % lanes})));
                }
                Op::ExtractSubvector if self.vt(vector).lanes() == 1 => {
                    return Some(self.node(Op::ExtractVectorElt, vt, &self.operands::<2>(vector)));
                }
                _ => return (vector != start).then(|| build!(self, vt, (ExtractVectorElt vector index))),
            }
        };
        Some(if vt.is_integer() { self.resize(Op::AnyExtend, vt, scalar) } else { scalar })
    }

    fn fold_extract_part(&mut self, vt: Vt, vector: Value, first: u32) -> Option<Value> {
        match self.op(vector) {
            _ if self.vt(vector) == vt => Some(vector),
            _ if self.is_undef(vector) => Some(self.undef(vt)),
            Op::ConcatVectors if self.vt(self.operand(vector, 0)) == vt => {
                Some(self.operand(vector, (first / vt.lanes()) as usize))
            }
            Op::InsertSubvector if self.is_int(self.operand(vector, 2), first.into()) => {
                Some(self.operand(vector, 1)).filter(|&part| self.vt(part) == vt)
            }
            _ => None,
        }
    }
}
