//! Rewrites a DAG to use only the types and operations that the target has.
//!
//! `types` and `operations` are LLVM's two legalizers. Each is a loop, and tables of named handlers.
//! `expansions` holds the formulas that both use, and `library` the routines that they call.

pub mod expansions;
pub mod library;
mod operations;
mod types;

pub use operations::{node, operations, vectors};
pub use types::types;

use crate::machine::Target;
use crate::trace::RuleInfo;

/// Every handler that the legalizers may try on a target.
pub fn rules(target: &'static Target) -> impl Iterator<Item = &'static RuleInfo> {
    let own = target.legalizing.operations.iter().chain([&target.legalizing.results]);
    let lowerings =
        own.chain(operations::EXPANSIONS).chain([&operations::MEMORY, &operations::PROMOTIONS]).copied().flatten();
    lowerings.map(|handler| &handler.info).chain(types::rules())
}
