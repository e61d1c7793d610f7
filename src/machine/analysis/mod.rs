//! What can be proved about a value without running it. Every search stops at LLVM's depth limit.

mod facts;
mod known;
mod known_bits;
mod sign_bits;

pub use known::KnownBits;

/// LLVM's `MaxRecursionDepth`.
pub const MAX_DEPTH: u32 = 6;
