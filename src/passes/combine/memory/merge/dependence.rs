//! LLVM's `checkMergeStoreCandidatesForDependencies`. This is a check for cycles, not for aliasing.
//!
//! Candidates are found along chains, but one may depend on another by a path that mixes chain and data edges.
//! So the search starts from every operand. LLVM 14 left out the chain operand, and could make a cycle.

use crate::dag::{AncestorSearch, NodeId, Op};
use crate::machine::Context;

/// A search that visits more nodes than this refuses the merge.
const MOST_VISITS: usize = 1024;

/// The error is the member that another depends on, or `None` if the search gave up.
pub fn check(cx: &Context, members: &[NodeId], root: NodeId) -> Result<(), Option<NodeId>> {
    // The root precedes every member, so nothing above it can be one.
    let mut search = AncestorSearch::above(root);
    while let Some(node) = search.worklist.pop() {
        if search.visited.insert(node) && cx.op(node) == Op::TokenFactor {
            search.worklist.extend(cx[node].operands.iter().map(|operand| operand.node));
        }
    }
    let limit = MOST_VISITS + search.visited.len();
    let first = usize::from(cx.options.checks_merges_as_llvm14);
    search.worklist.extend(members.iter().flat_map(|&store| &cx[store].operands[first..]).map(|operand| operand.node));
    members.iter().try_for_each(|&store| match search.reaches(cx, store, limit) {
        Some(false) => Ok(()),
        outcome => Err(outcome.map(|_| store)),
    })
}
