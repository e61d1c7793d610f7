//! Smaller facts that rules ask for: poison, disjoint bits, powers of two, alignment, and what leaves a block.

use super::MAX_DEPTH;
use crate::bits::Bits;
use crate::dag::{Detail, Flags, Op, Reg, Value, common_alignment};
use crate::machine::{Context, LiveOut};

impl Context {
    /// LLVM's `isGuaranteedNotToBeUndefOrPoison`.
    pub fn is_never_poison(&self, value: Value, depth: u32) -> bool {
        use Op::*;
        match self.op(value) {
            Freeze => true,
            _ if depth >= MAX_DEPTH => false,
            CondCode | ValueType | FrameIndex | TargetFrameIndex | CopyFromReg | Constant | TargetConstant
            | ConstantFp => true,
            _ => {
                !self.can_create_poison(value, true, depth)
                    && self[value].operands.iter().all(|&operand| self.is_never_poison(operand, depth + 1))
            }
        }
    }

    /// LLVM's `canCreateUndefOrPoison`: whether sound operands can still give an unsound result.
    pub fn can_create_poison(&self, value: Value, consider_flags: bool, depth: u32) -> bool {
        use Op::*;
        if consider_flags && self.flags(value).intersects(Flags::POISONING) {
            return true;
        }
        match self.op(value) {
            Freeze | ConcatVectors | SAddSat | UAddSat | SSubSat | USubSat | MulHu | MulHs | SMin | SMax | UMin
            | UMax | SCmp | UCmp | AbdS | AbdU | And | Xor | Or | Add | Sub | Mul | Rotl | Rotr | Fshl | Fshr
            | Bswap | Cttz | Ctlz | Ctpop | BitReverse | Parity | SignExtend | ZeroExtend | Truncate | AnyExtend
            | SignExtendInReg | Bitcast | BuildVector | BuildPair | FAbs | FNeg | FAdd | FSub | FMul | FDiv | FRem
            | FCopySign | Fma | FpExtend | SIntToFp | UIntToFp | Select | SetCc | SelectCc | Abs | SAddO | UAddO
            | SSubO | USubO | SMulO | UMulO => false,
            Shl | Srl | Sra => {
                self.known_bits_at(self.operand(value, 1), depth + 1).max().amount() >= self.width(value)
            }
            Target(_) => (self.target.combining.can_create_poison)(self, value),
            _ => true,
        }
    }

    /// LLVM's `haveNoCommonBitsSet`.
    pub fn are_disjoint(&self, a: Value, b: Value) -> bool {
        let through_casts = |value: Value| match self.op(value) {
            Op::ZeroExtend | Op::Truncate => self.operand(value, 0),
            _ => value,
        };
        // `x & !m` shares no bit with `m`, nor with `y & m`.
        let is_masked_merge = |a: Value, b: Value| {
            let Some(halves) = self.operands_of::<2>(Op::And, through_casts(a)) else { return false };
            let b = through_casts(b);
            let mut masks = halves.into_iter().filter_map(|half| self.complemented(half)).map(through_casts);
            masks.any(|mask| b == mask || self.operands_of::<2>(Op::And, b).is_some_and(|other| other.contains(&mask)))
        };
        is_masked_merge(a, b) || is_masked_merge(b, a) || (self.known_bits(a).zero | self.known_bits(b).zero).is_ones()
    }

    /// Whether an `or` or `xor` computes the same as an `add` would.
    pub fn is_add_like(&self, value: Value) -> bool {
        match self.op(value) {
            Op::Or => {
                self.has_flag(value, Flags::DISJOINT)
                    || self.are_disjoint(self.operand(value, 0), self.operand(value, 1))
            }
            Op::Xor => self.int_operand(value, 1).is_some_and(Bits::is_signed_min),
            _ => false,
        }
    }

    /// LLVM's `isBaseWithConstantOffset`, with the base and the offset.
    pub fn base_and_offset(&self, address: Value) -> Option<(Value, i64)> {
        let offset = self.int_operand(address, 1)?;
        (self.op(address) == Op::Add || self.is_add_like(address)).then(|| (self.operand(address, 0), offset.low_i64()))
    }

    pub fn is_never_zero(&self, value: Value, depth: u32) -> bool {
        let operand = |index: usize| self.is_never_zero(self.operand(value, index), depth + 1);
        let by_structure = match self.op(value) {
            _ if depth >= MAX_DEPTH => return false,
            Op::Or | Op::UMax | Op::UAddSat => operand(1) || operand(0),
            Op::Add => self.has_flag(value, Flags::NUW) && (operand(1) || operand(0)),
            Op::Select => operand(1) && operand(2),
            Op::UMin => operand(1) && operand(0),
            Op::Mul => self.flags(value).intersects(Flags::NO_WRAP) && operand(1) && operand(0),
            Op::Shl if self.flags(value).intersects(Flags::NO_WRAP) => operand(0),
            Op::Shl => self.known_bits_at(self.operand(value, 0), depth + 1).one.bit(0),
            Op::Srl | Op::Sra | Op::UDiv | Op::SDiv => self.has_flag(value, Flags::EXACT) && operand(0),
            Op::Rotl
            | Op::Rotr
            | Op::BitReverse
            | Op::Bswap
            | Op::Ctpop
            | Op::Abs
            | Op::ZeroExtend
            | Op::SignExtend => operand(0),
            _ => false,
        };
        by_structure || !self.known_bits_at(value, depth).one.is_zero()
    }

    /// LLVM's `isKnownToBeAPowerOfTwo`.
    pub fn is_power_of_two(&self, value: Value, depth: u32) -> bool {
        let operand = |index: usize| self.is_power_of_two(self.operand(value, index), depth + 1);
        match self.op(value) {
            _ if depth >= MAX_DEPTH => false,
            Op::Shl if self.is_int(self.operand(value, 0), 1) => true,
            Op::Srl if self.int_operand(value, 0).is_some_and(Bits::is_signed_min) => true,
            Op::Shl | Op::Srl => operand(0) && self.is_never_zero(value, depth),
            Op::Rotl | Op::Rotr | Op::ZeroExtend => operand(0),
            Op::SMin | Op::SMax | Op::UMin | Op::UMax => operand(1) && operand(0),
            Op::Select => operand(2) && operand(1),
            _ => self.splat(value).is_some_and(Bits::is_power_of_two),
        }
    }

    /// LLVM's `InferPtrAlign`: the alignment of an address within a global or a stack object.
    pub fn address_alignment(&self, address: Value) -> Option<u64> {
        let (base, offset) = self.base_and_offset(address).unwrap_or((address, 0));
        match &self[base].detail {
            Detail::Global { global, offset: own, .. } if global.align > 1 => {
                Some(common_alignment(global.align, offset.wrapping_add(*own)))
            }
            _ => Some(common_alignment(self.function.frame.object(self.frame_index_of(base)?).align, offset)),
        }
    }

    /// LLVM's `ComputeLiveOutVRegInfo`: keeps what is known of each virtual register for the blocks that read it.
    pub fn record_live_outs(&mut self) {
        let copies = self.nodes().filter_map(|node| {
            let [_, register, value] = self.operands_of(Op::CopyToReg, node)?;
            let Reg::Virtual(number) = self.register_of(register)? else { return None };
            let facts = || LiveOut { sign_bits: self.sign_bits(value), known: self.known_bits(value) };
            self.vt(value).is_scalar_integer().then(|| (number, facts()))
        });
        let informative: Vec<_> = copies.filter(|(_, out)| out.sign_bits > 1 || !out.known.known().is_zero()).collect();
        self.function.live_outs.extend(informative);
    }
}
