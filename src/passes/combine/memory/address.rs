//! LLVM's `BaseIndexOffset`: an address as base + index + constant, so that two can be compared.

use crate::dag::{Detail, NodeId, Op, Value};
use crate::machine::Context;

#[derive(Clone, Copy)]
pub struct Address {
    pub base: Value,
    /// With whether it is sign-extended.
    index: Option<(Value, bool)>,
    offset: i64,
}

impl Address {
    /// The address of a load, a store or a lifetime marker.
    pub fn of(cx: &Context, node: impl Into<NodeId> + Copy) -> Self {
        let (mut base, mut offset) = (cx.address(node), 0i64);
        while let Some(constant) = cx.int_operand(base, 1) {
            match cx.op(base) {
                Op::Add => {}
                Op::Or if cx.are_zero(cx.operand(base, 0), constant) => {}
                _ => break,
            }
            (base, offset) = (cx.operand(base, 0), offset.wrapping_add(constant.low_i64()));
        }
        let Some([inner, index]) = cx.operands_of(Op::Add, base).filter(|&[_, index]| cx.op(index) != Op::Mul) else {
            return Self { base, index: None, offset };
        };
        let unextended = |value: Value| cx.operands_of(Op::SignExtend, value).map_or((value, false), |[x]| (x, true));
        let mut index = unextended(index);
        if let (Op::Add, Some(constant)) = (cx.op(index.0), cx.int_operand(index.0, 1)) {
            offset = offset.wrapping_add(constant.low_i64());
            index = unextended(cx.operand(index.0, 0));
        }
        Self { base: inner, index: Some(index), offset }
    }

    /// How many bytes after this address `other` is, if that is known.
    pub fn distance_to(self, cx: &Context, other: Self) -> Option<i64> {
        let between_bases = match (&cx[self.base].detail, &cx[other.base].detail) {
            _ if self.index != other.index => return None,
            _ if self.base == other.base => 0,
            (Detail::Global { global: a, offset: from, .. }, Detail::Global { global: b, offset: to, .. })
                if a == b =>
            {
                to - from
            }
            (Detail::Pool { index: a, offset: from, .. }, Detail::Pool { index: b, offset: to, .. }) if a == b => {
                to - from
            }
            _ => match (cx.frame_index_of(self.base)?, cx.frame_index_of(other.base)?) {
                (a, b) if a == b => 0,
                (a @ ..0, b @ ..0) => cx.function.frame.object(b).offset - cx.function.frame.object(a).offset,
                _ => return None,
            },
        };
        Some(other.offset.wrapping_sub(self.offset).wrapping_add(between_bases))
    }

    /// Whether the `bytes` from here include all `other_bytes` from `other`.
    pub fn covers(self, cx: &Context, bytes: u64, other: Self, other_bytes: u64) -> bool {
        self.distance_to(cx, other).is_some_and(|distance| distance >= 0 && distance as u64 + other_bytes <= bytes)
    }
}
