//! Merging stores of vector lanes: the lanes are gathered in a vector, which is stored whole.

use super::super::access;
use super::candidates::stored_value;
use super::{Merger, Vectors, stages, store_together};
use crate::dag::{NodeId, Op, Value};
use crate::machine::Context;

/// Returns whether it merged anything, and how many stores it left unexamined.
pub fn merge_run(cx: &mut Context, merger: &Merger, mut run: &[NodeId]) -> (bool, usize) {
    let mut merged = false;
    while run.len() > 1 && !cx.operations_are_legal() {
        let align = access(cx, run[0]).align();
        let Some(width) = merger.widest(cx, run, align, |_| None, Vectors::Only) else {
            let count = (1..run.len()).find(|&index| access(cx, run[index]).align() > align).unwrap_or(run.len());
            run = &run[stages::skip(cx, run, count)..];
            continue;
        };
        let members = &run[..width.count];
        let lanes: Vec<Value> = members.iter().map(|&store| stored_value(cx, store)).collect();
        let are_whole = lanes.iter().all(|&lane| cx.vt(lane) == width.memory.element()) && !merger.element.is_vector();
        if are_whole && merger.approve(cx, run, width).is_some() {
            let vector = cx.node(Op::BuildVector, width.memory, &lanes);
            store_together(cx, members, width, vector);
            merged = true;
        }
        run = &run[width.count..];
    }
    (merged, run.len())
}
