//! From IR to meaning: the reader, alias analysis, lowering, the interpreters, and that no phase changes a result.

mod agreement;
mod generator;
