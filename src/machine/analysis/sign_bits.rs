//! LLVM's `ComputeNumSignBits`: how many leading bits are copies of the sign bit, itself included.

use super::MAX_DEPTH;
use crate::dag::{Extension, Op, Value};
use crate::machine::Context;

impl Context {
    pub fn sign_bits(&self, value: Value) -> u32 {
        self.sign_bits_at(value, 0)
    }

    /// The least width that holds the signed value.
    pub fn significant_bits(&self, value: Value) -> u32 {
        self.width(value) - self.sign_bits(value) + 1
    }

    pub fn sign_bits_at(&self, value: Value, depth: u32) -> u32 {
        use Op::*;
        if let Some(constant) = self.any_int(value) {
            return constant.sign_bits();
        }
        if self.op(value) == SetCc && self.vt(value).is_vector() {
            return self.width(value);
        }
        if depth >= MAX_DEPTH || !self.is_analysed(value) {
            return 1;
        }
        let (node, width) = (&self[value], self.width(value));
        let operand = |index: usize| self.sign_bits_at(node.operands[index], depth + 1);
        let least = |first: usize| match operand(first) {
            1 => 1,
            count => count.min(operand(first + 1)),
        };
        let amount_bounds = || {
            let amount = self.known_bits_at(node.operands[1], depth + 1);
            (amount.max().amount() < width).then(|| (amount.one.amount(), amount.max().amount()))
        };
        let first_answer = match node.op {
            AssertSext => return width - self.inner_type(value).bits() + 1,
            AssertZext => return width - self.inner_type(value).bits(),
            MergeValues => return operand(value.result as usize),
            Freeze if self.is_never_poison(node.operands[0], depth + 1) => return operand(0),
            SignExtend => return width - self.width(node.operands[0]) + operand(0),
            SignExtendInReg => return operand(0).max(width - self.inner_type(value).bits() + 1),
            Sra => return (operand(0) + amount_bounds().map_or(0, |bounds| bounds.0)).min(width),
            Shl => match amount_bounds().and_then(|bounds| self.sign_bits_of_left_shift(value, bounds, depth)) {
                Some(count) => return count,
                None => 1,
            },
            And | Or | Xor => least(0),
            Select | VSelect => return least(1),
            BuildVector if self.width(node.operands[0]) == width => {
                return (0..node.operands.len()).map(operand).min().unwrap_or(1);
            }
            SelectCc => return least(2),
            SMin | SMax | UMin | UMax => return least(0),
            Add | Sub => return self.sign_bits_of_sum(value, depth),
            Mul if least(0) > 1 => return (operand(0) + operand(1)).saturating_sub(width + 1).max(1),
            SRem => return operand(0),
            Truncate => match operand(0).checked_sub(self.width(node.operands[0]) - width) {
                Some(count @ 1..) => return count,
                _ => 1,
            },
            ExtractElement => {
                let above = if self.is_int(node.operands[1], 0) { width } else { 0 };
                return operand(0).saturating_sub(above).clamp(1, width);
            }
            Load => match self.loaded(value).map(|access| (access.extension, width - access.vt.bits())) {
                Some((Extension::Sign, added)) => return added + 1,
                Some((Extension::Zero, added)) if self.loaded(value).is_some_and(|load| load.range.is_none()) => {
                    return added;
                }
                _ => 1,
            },
            Target(_) => (self.target.combining.sign_bits)(self, value, depth),
            _ => 1,
        };
        first_answer.max(self.known_bits_at(value, depth).sign_bits())
    }

    fn sign_bits_of_left_shift(&self, shift: Value, (least, most): (u32, u32), depth: u32) -> Option<u32> {
        let shifted = self.operand(shift, 0);
        // The bits that an extension adds do not matter if the shift pushes them all out.
        let through_extension = self.op(shifted).is_extension().then(|| {
            let inner = self.operand(shifted, 0);
            let added = self.width(shifted) - self.width(inner);
            (added <= least).then(|| added + self.sign_bits_at(inner, depth + 1))
        });
        let remaining = |count: u32| count.checked_sub(most).filter(|&left| left > 0);
        through_extension.flatten().and_then(remaining).or_else(|| remaining(self.sign_bits_at(shifted, depth + 1)))
    }

    fn sign_bits_of_sum(&self, sum: Value, depth: u32) -> u32 {
        let [a, b] = self.operands(sum);
        let is_add = self.op(sum) == Op::Add;
        let (variable, other) = if is_add { (a, b) } else { (b, a) };
        let count = self.sign_bits_at(variable, depth + 1);
        if count > 1 && self.is_int(other, if is_add { -1 } else { 0 }) {
            // Decrementing or negating a boolean gives 0 or -1, and a non-negative number cannot carry.
            let known = self.known_bits_at(variable, depth + 1);
            if (known.zero | 1).is_ones() {
                return self.width(sum);
            } else if known.is_non_negative() {
                return count;
            }
        }
        match if count == 1 { 1 } else { count.min(self.sign_bits_at(other, depth + 1)) } {
            1 => self.known_bits_at(sum, depth).sign_bits(),
            least => least - 1,
        }
    }
}
