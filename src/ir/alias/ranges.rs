//! Cheap bounds on an integer value, for indexes: its range, and how many of its low bits are zero.

use super::AliasAnalysis;
use crate::ir::{BinaryOp, CastOp, Flags, Op, Value};

const MAX_DEPTH: u32 = 6;

#[derive(Clone, Copy)]
pub struct Bounds {
    /// The least and greatest value, read as signed.
    pub low: i128,
    pub high: i128,
    pub trailing_zeros: u32,
    pub non_zero: bool,
}

impl Bounds {
    pub fn any(width: u32) -> Self {
        let half = 1 << (width.min(100) - 1);
        Self::between(-half, half - 1)
    }

    pub fn between(low: i128, high: i128) -> Self {
        Self { low, high, trailing_zeros: 0, non_zero: low > 0 || high < 0 }
    }

    /// The bounds after zero extension from `width` bits.
    pub fn unsigned(self, width: u32) -> Self {
        if self.low >= 0 { self } else { Self { low: 0, high: (1 << width.min(100)) - 1, ..self } }
    }

    /// The bounds after wrapping to `width` bits.
    pub fn wrapped(self, width: u32) -> Self {
        let any = Self::any(width);
        if self.low >= any.low && self.high <= any.high {
            self
        } else {
            Self { trailing_zeros: self.trailing_zeros, ..any }
        }
    }
}

impl AliasAnalysis<'_> {
    pub(super) fn width(&self, value: Value) -> u32 {
        self.layout.bits(self.module.type_of(self.function, value)) as u32
    }

    pub(super) fn bounds(&self, value: Value, depth: u32) -> Bounds {
        let width = self.width(value);
        if let Some(constant) = self.module.integer(value).and_then(|bits| bits.to_i64()) {
            return Bounds {
                trailing_zeros: constant.trailing_zeros(),
                ..Bounds::between(constant.into(), constant.into())
            };
        }
        let any = Bounds::any(width);
        let Some(definition) = self.function.instruction(value).filter(|_| depth < MAX_DEPTH && width <= 64) else {
            return any;
        };
        let operand = |index: usize| self.bounds(definition.operands[index], depth + 1);
        match definition.op {
            Op::Cast(CastOp::ZExt) => operand(0).unsigned(self.width(definition.operands[0])),
            Op::Cast(CastOp::SExt) => operand(0),
            Op::Cast(CastOp::Trunc) => operand(0).wrapped(width),
            Op::Select => {
                let (a, b) = (operand(1), operand(2));
                let trailing_zeros = a.trailing_zeros.min(b.trailing_zeros);
                Bounds { trailing_zeros, ..Bounds::between(a.low.min(b.low), a.high.max(b.high)) }
            }
            Op::Binary(op) => binary(op, definition.flags, width, operand(0), operand(1)).wrapped(width),
            _ => match self.module.known_range(self.function, value) {
                Some((low, end)) if low.slt(end) => Bounds::between(low.low_i64().into(), (end.low_i64() - 1).into()),
                _ => any,
            },
        }
    }
}

pub fn binary(op: BinaryOp, flags: Flags, width: u32, a: Bounds, b: Bounds) -> Bounds {
    let any = Bounds::any(width);
    let shift = (b.low == b.high && (0..width.into()).contains(&b.low)).then_some(b.low as u32);
    let (positive, unsigned) = (a.low >= 0 && b.low >= 0, a.unsigned(width));
    let bounds = match (op, shift) {
        (BinaryOp::And, _) if a.low >= 0 || b.low >= 0 => Bounds::between(0, unsigned.high.min(b.unsigned(width).high)),
        (BinaryOp::Or | BinaryOp::Xor, _) if positive => {
            let low = if op == BinaryOp::Or { a.low.max(b.low) } else { 0 };
            Bounds::between(low, ((a.high | b.high) as u128 + 1).next_power_of_two() as i128 - 1)
        }
        (BinaryOp::Add, _) if flags.contains(Flags::NSW) => {
            Bounds::between((a.low + b.low).max(any.low), (a.high + b.high).min(any.high))
        }
        (BinaryOp::Add, _) => Bounds::between(a.low + b.low, a.high + b.high),
        (BinaryOp::Mul, _) if positive => Bounds::between(a.low * b.low, a.high * b.high),
        (BinaryOp::Shl, Some(shift)) => Bounds::between(a.low << shift, a.high << shift),
        (BinaryOp::LShr, Some(shift)) => Bounds::between(unsigned.low >> shift, unsigned.high >> shift),
        (BinaryOp::AShr, Some(shift)) => Bounds::between(a.low >> shift, a.high >> shift),
        (BinaryOp::UDiv, _) if b.low > 0 => Bounds::between(0, unsigned.high / b.low),
        (BinaryOp::URem, _) if b.low > 0 => Bounds::between(0, b.high - 1),
        _ => any,
    };
    let trailing_zeros = match (op, shift) {
        (BinaryOp::And, _) => a.trailing_zeros.max(b.trailing_zeros),
        (BinaryOp::Add | BinaryOp::Sub | BinaryOp::Or | BinaryOp::Xor, _) => a.trailing_zeros.min(b.trailing_zeros),
        (BinaryOp::Mul, _) => a.trailing_zeros + b.trailing_zeros,
        (BinaryOp::Shl, shift) => a.trailing_zeros + shift.unwrap_or(0),
        _ => 0,
    };
    Bounds { trailing_zeros: trailing_zeros.min(width), ..bounds }
}
