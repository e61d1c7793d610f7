//! LLVM's `computeKnownBits`. Of a vector, it tells what holds in every lane.

use super::{KnownBits, MAX_DEPTH};
use crate::bits::{Bits, MAX_WIDTH};
use crate::dag::{Detail, Extension, Flags, Op, Value};
use crate::machine::Context;

impl Context {
    pub fn known_bits(&self, value: Value) -> KnownBits {
        self.known_bits_at(value, 0)
    }

    /// LLVM's `MaskedValueIsZero`.
    pub fn are_zero(&self, value: Value, mask: Bits) -> bool {
        mask.is_subset_of(self.known_bits(value).zero)
    }

    pub fn is_non_negative(&self, value: Value) -> bool {
        self.known_bits(value).is_non_negative()
    }

    pub fn known_bits_at(&self, value: Value, depth: u32) -> KnownBits {
        let width = self.width(value).min(MAX_WIDTH);
        if let Some(constant) = self.any_int(value).or_else(|| self.float(value)).or_else(|| self.splat(value)) {
            return KnownBits::constant(constant);
        }
        let known = (depth < MAX_DEPTH && self.is_analysed(value)).then(|| self.derive_known_bits(value, depth));
        known.flatten().unwrap_or(KnownBits::unknown(width))
    }

    /// Whether the rules for scalars hold in each lane, or the vector has a rule of its own.
    pub(super) fn is_analysed(&self, value: Value) -> bool {
        use Op::*;
        let op = self.op(value);
        !self.vt(value).is_vector()
            || op.is_logic()
            || op.is_shift()
            || op.is_extension()
            || matches!(
                op,
                Add | Sub
                    | Mul
                    | UMin
                    | UMax
                    | SMin
                    | SMax
                    | Truncate
                    | Select
                    | VSelect
                    | BuildVector
                    | ZeroExtendVectorInReg
                    | Target(_)
            )
    }

    fn derive_known_bits(&self, value: Value, depth: u32) -> Option<KnownBits> {
        use Op::*;
        let (node, width) = (&self[value], self.width(value));
        let operand = |index: usize| self.known_bits_at(node.operands[index], depth + 1);
        let at_most = |most: u32| KnownBits::with_zeros(!Bits::low(width, u32::BITS - most.leading_zeros()));
        let aligned = |align: u64| KnownBits::with_zeros(Bits::low(width, align.trailing_zeros()));
        // Where one unknown operand spoils the result, the other is not searched. That keeps most searches short.
        let informative = |index: usize| Some(operand(index)).filter(|known| !known.known().is_zero());
        let either = |first: usize| Some(informative(first + 1)?.common(operand(first)));
        Some(match node.op {
            MergeValues => operand(value.result as usize),
            UAddO | USubO | SAddO | SSubO | UMulO | SMulO | UAddOCarry | USubOCarry if value.result == 1 => at_most(1),
            SetCc | IsFpClass | Parity => at_most(1),
            And | Or => operand(0).logic(node.op, operand(1)),
            Xor => informative(1)?.logic(Xor, operand(0)),
            Add | Sub => {
                let right = if node.flags.intersects(Flags::NO_WRAP) { operand(1) } else { informative(1)? };
                operand(0).add_or_subtract(node.op == Add, right, node.flags)
            }
            UAddO | SAddO | AddC => operand(0).add_or_subtract(true, operand(1), Flags::NONE),
            USubO | SSubO | SubC => operand(0).add_or_subtract(false, operand(1), Flags::NONE),
            AddE => {
                let sum = operand(0).add_or_subtract(true, operand(1), Flags::NONE);
                sum.add_or_subtract(true, at_most(1), Flags::NONE)
            }
            UMulLoHi | SMulLoHi if value.result == 0 => operand(0).multiply(operand(1)),
            Mul => {
                let mut product = operand(0).multiply(operand(1));
                if node.flags.contains(Flags::NSW) && node.operands[0] == node.operands[1] && !product.is_negative() {
                    product.zero |= Bits::signed_min(width);
                }
                product
            }
            MulHu | UMulLoHi | MulHs | SMulLoHi if width * 2 <= MAX_WIDTH => {
                let extend =
                    if matches!(node.op, MulHu | UMulLoHi) { KnownBits::zero_extend } else { KnownBits::sign_extend };
                extend(operand(0), width * 2)
                    .multiply(extend(operand(1), width * 2))
                    .map(|bits| bits.extract(width, width))
            }
            UDiv => operand(0).divide_unsigned(operand(1)),
            SDiv => {
                let (a, b) = (operand(0), operand(1));
                (a.is_non_negative() && b.is_non_negative()).then(|| a.divide_unsigned(b))?
            }
            URem | SRem => operand(0).remainder(node.op == SRem, operand(1)),
            Shl | Srl | Sra => operand(0).shift(node.op, operand(1), node.flags),
            ShlParts | SrlParts | SraParts => {
                let shift =
                    [(ShlParts, Shl), (SrlParts, Srl), (SraParts, Sra)].iter().find(|pair| pair.0 == node.op)?.1;
                let (low, high) = (operand(0), operand(1));
                let whole = KnownBits { zero: high.zero.concat(low.zero), one: high.one.concat(low.one) };
                whole.shift(shift, operand(2), Flags::NONE).map(|bits| bits.extract(value.result * width, width))
            }
            Rotl | Rotr => {
                let amount = self.int_operand(value, 1)?;
                operand(0).map(|bits| node.op.evaluate_ints(bits, amount).unwrap_or(bits))
            }
            Fshl | Fshr => {
                let (high, low, amount, vt) = (operand(0), operand(1), self.int_operand(value, 2)?, self.vt(value));
                let funnel = |high: Bits, low: Bits| node.op.evaluate(vt, vt, &[high, low, amount]);
                KnownBits { zero: funnel(high.zero, low.zero)?, one: funnel(high.one, low.one)? }
            }
            Select | VSelect => either(1)?,
            BuildVector => {
                (0..node.operands.len()).map(|lane| operand(lane).resize(width)).reduce(KnownBits::common)?
            }
            ExtractVectorElt => operand(0).resize(width),
            SelectCc => either(2)?,
            UMin | UMax | SMin | SMax => operand(0).extremum(node.op, operand(1)),
            USubSat => KnownBits::with_zeros(Bits::high(width, operand(0).leading_zeros())),
            Abs => match operand(0) {
                known if known.is_non_negative() => known,
                known => KnownBits::with_zeros(
                    Bits::low(width, known.trailing_zeros())
                        | Bits::high(width, self.sign_bits_at(node.operands[0], depth + 1) - 1),
                ),
            },
            AbdU => {
                KnownBits::with_zeros(Bits::high(width, operand(0).leading_zeros().min(operand(1).leading_zeros())))
            }
            Cttz | CttzZeroUndef => at_most(operand(0).one.trailing_zeros()),
            Ctlz | CtlzZeroUndef => at_most(operand(0).one.leading_zeros()),
            Ctpop => at_most(operand(0).max().count_ones()),
            Bswap => operand(0).map(Bits::swap_bytes),
            BitReverse => operand(0).map(Bits::reverse_bits),
            ZeroExtend | ZeroExtendVectorInReg => operand(0).zero_extend(width),
            SignExtend => operand(0).sign_extend(width),
            AnyExtend | Truncate => operand(0).resize(width),
            SignExtendInReg => operand(0).resize(self.inner_type(value).bits()).sign_extend(width),
            AssertZext => operand(0).resize(self.inner_type(value).bits()).zero_extend(width),
            AssertAlign => {
                let Detail::Align(align) = node.detail else { return None };
                operand(0).logic(And, aligned(align))
            }
            Bitcast if !self.vt(node.operands[0]).is_vector() => operand(0),
            Freeze if self.is_never_poison(node.operands[0], depth + 1) => operand(0),
            BuildPair => {
                let (low, high) = (operand(0), operand(1));
                KnownBits { zero: high.zero.concat(low.zero), one: high.one.concat(low.one) }
            }
            ExtractElement => {
                let from = self.int_operand(value, 1)?.amount() * width;
                operand(0).map(|bits| bits.extract(from, width))
            }
            FAbs => operand(0).logic(And, KnownBits::constant(Bits::signed_max(width))),
            Load => return self.known_bits_of_load(value),
            FrameIndex | TargetFrameIndex => aligned(self.function.frame.object(self.frame_index_of(value)?).align),
            Target(_) => (self.target.combining.known_bits)(self, value, depth),
            _ => return None,
        })
    }

    fn known_bits_of_load(&self, value: Value) -> Option<KnownBits> {
        let (access, width) = (self.loaded(value)?, self.width(value));
        let in_memory = match access.range.as_deref() {
            Some(&(low, end)) if low.width() == access.vt.bits() && low.ule(end - 1) => {
                KnownBits::between(low, end - 1)
            }
            _ => KnownBits::unknown(access.vt.bits()),
        };
        Some(match access.extension {
            Extension::Zero => in_memory.zero_extend(width),
            Extension::Sign => in_memory.sign_extend(width),
            Extension::Any | Extension::None => in_memory.resize(width),
        })
    }
}
