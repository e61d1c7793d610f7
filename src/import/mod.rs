//! Reading what LLVM prints.
//!
//! An import is shown as it was written: nothing here folds, merges or repairs a node.

pub mod dump;
pub mod line;
