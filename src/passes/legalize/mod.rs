//! Rewrites a DAG to use only the types and operations that the target has.

use crate::dag::NodeId;
use crate::machine::{Context, Failure};

/// Returns whether anything changed.
pub fn types(_cx: &mut Context) -> Result<bool, Failure> {
    Ok(false)
}

/// Returns whether anything changed.
pub fn vectors(_cx: &mut Context) -> Result<bool, Failure> {
    Ok(false)
}

pub fn operations(_cx: &mut Context) -> Result<(), Failure> {
    Ok(())
}

/// LLVM's `LegalizeOp`, for the last combine. Appends LLVM's `UpdatedNodes`; returns whether the node still stands.
pub fn node(_cx: &mut Context, _node: NodeId, _updated: &mut Vec<NodeId>) -> Result<bool, Failure> {
    Ok(true)
}
