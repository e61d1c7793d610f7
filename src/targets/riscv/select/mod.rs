//! RISC-V's instruction selection: LLVM's `RISCVDAGToDAGISel`, and the patterns of its instruction files.
//!
//! Rules are tried in the order of these lists, which is LLVM's: hand-written code first, then larger patterns before
//! smaller ones.

mod addresses;
mod float;
mod integer;
mod masks;
mod operands;
mod users;
mod words;

use crate::dag::Vt;
use crate::machine::{Selecting, index_patterns};

pub fn selecting(xlen: Vt) -> Selecting {
    let mut lists = vec![masks::RULES, integer::CONSTANTS];
    if xlen == Vt::I64 {
        lists.extend([float::CONSTANTS, float::SINGLE, float::DOUBLE, float::MOVES, words::RULES, words::PATTERNS]);
    }
    lists.extend([integer::IDIOMS, integer::PATTERNS]);
    Selecting {
        patterns: index_patterns(&lists),
        test: operands::test,
        operands: operands::operands,
        peepholes: index_patterns(&[words::PEEPHOLES]),
    }
}
