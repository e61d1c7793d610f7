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
use crate::machine::{Rule, Selecting, index_patterns};
use crate::targets::common::selection::CALL_SEQUENCES;

pub fn selecting(xlen: Vt) -> Selecting {
    let only_rv64 = |lists: &[&'static [Rule]]| if xlen == Vt::I64 { lists.to_vec() } else { Vec::new() };
    let lists = [
        vec![masks::RULES, integer::CONSTANTS],
        only_rv64(&[float::CONSTANTS, float::SINGLE, float::DOUBLE, float::MOVES, words::IDIOMS]),
        vec![integer::IDIOMS],
        only_rv64(&[words::FOR_WORD_USERS, words::PATTERNS]),
        vec![integer::PATTERNS, CALL_SEQUENCES],
    ]
    .concat();
    Selecting {
        rules: lists.iter().copied().flatten().chain(words::PEEPHOLES).collect(),
        patterns: index_patterns(&lists),
        test: operands::test,
        operands: operands::operands,
        peepholes: index_patterns(&[words::PEEPHOLES]),
    }
}
