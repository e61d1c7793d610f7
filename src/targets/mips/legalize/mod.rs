//! What MIPS does about its `Custom` operations: LLVM's `LowerOperation` and `ReplaceNodeResults`.

mod float;
mod integer;

use super::super::common::addresses::VARIADIC_START;
use crate::dag::Vt;
use crate::machine::{Legalizing, Lowerings};

static OPERATIONS: &[&Lowerings] = &[float::LOWERINGS, integer::LOWERINGS, VARIADIC_START];

pub fn legalizing() -> Legalizing {
    let is_float_immediate = |_, bits: crate::bits::Bits| bits.is_zero();
    Legalizing { operations: OPERATIONS, results: float::RESULTS, is_float_immediate, jump_table_entry: Vt::I32 }
}
