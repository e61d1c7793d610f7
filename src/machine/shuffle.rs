//! Making a `vector_shuffle`, in the canonical form of LLVM's `getVectorShuffle`.

use super::Context;
use crate::dag::{Detail, Node, Op, Value};

impl Context {
    /// Lane `i` of the result is lane `mask[i]` of the two vectors laid end to end, or undefined if that is negative.
    pub fn shuffle(&mut self, mut first: Value, mut second: Value, mask: &[i32]) -> Value {
        let (vt, lanes) = (self.vt(first), mask.len() as i32);
        let renumber = |&lane: &i32| match lane {
            _ if lane < 0 || self.is_undef(if lane < lanes { first } else { second }) => -1,
            _ if first == second => lane % lanes,
            _ => lane,
        };
        let mut mask: Vec<i32> = mask.iter().map(renumber).collect();
        if mask.iter().all(|&lane| lane < 0) {
            return self.undef(vt);
        } else if mask.iter().all(|&lane| lane < 0 || lane >= lanes) {
            first = second;
            mask.iter_mut().filter(|lane| **lane >= 0).for_each(|lane| *lane -= lanes);
        }
        if mask.iter().all(|&lane| lane < lanes) && !self.is_undef(second) {
            second = self.undef(vt);
        }
        if (0..).zip(&mask).all(|(at, &lane)| lane < 0 || lane == at) {
            return first;
        }
        if self.is_undef(second) && self.op(first) == Op::BuildVector {
            let elements = &self[first].operands;
            if elements.iter().all(|&element| element == elements[0]) {
                return first;
            } else if mask.iter().all(|&lane| lane == mask[0]) {
                return self.node(Op::BuildVector, vt, &vec![elements[mask[0] as usize]; mask.len()]);
            }
        }
        self.raw(Node::new(Op::VectorShuffle, &[vt], &[first, second]).with_detail(Detail::Shuffle(mask.into())))
    }
}
