//! From IR to meaning: the reader, alias analysis, lowering, the interpreters, and that no phase changes a result.

mod agreement;
mod alias;
mod generator;
mod lowering;
mod reader;
mod running;
