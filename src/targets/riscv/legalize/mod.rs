//! What RISC-V does about its `Custom` operations: LLVM's `LowerOperation` and `ReplaceNodeResults`.

mod addresses;
mod conditions;
mod numbers;
mod words;

use super::constants::is_float_immediate;
use crate::dag::Vt;
use crate::machine::{Legalizing, Lowerings};
use crate::targets::common::addresses::VARIADIC_START;

static OPERATIONS: &[&Lowerings] = &[addresses::LOWERINGS, VARIADIC_START, conditions::LOWERINGS, numbers::LOWERINGS];

pub fn legalizing() -> Legalizing {
    Legalizing { operations: OPERATIONS, results: words::RESULTS, is_float_immediate, jump_table_entry: Vt::I32 }
}
