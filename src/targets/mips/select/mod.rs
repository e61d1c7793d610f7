//! MIPS's instruction selection: LLVM's `MipsSEDAGToDAGISel`, and the patterns of its instruction files.
//!
//! Rules are tried in the order of these lists, which is LLVM's: larger patterns before smaller ones.

mod extended;
pub mod integer;
pub mod operands;

use crate::machine::Selecting;
use crate::targets::common::selection::CALL_SEQUENCES;

pub fn selecting() -> Selecting {
    let lists =
        [extended::NODES, extended::SINGLE, extended::DOUBLE, integer::IDIOMS, integer::PATTERNS, CALL_SEQUENCES];
    Selecting::new(&lists, operands::test, operands::operands)
}
