//! What x86 does about its `Custom` operations: LLVM's `LowerOperation`.

pub mod addresses;
mod atomics;
pub mod choices;
pub mod flags;
mod lanes;
mod numbers;
mod shuffles;
mod vectors;

use crate::dag::Vt;
use crate::machine::{Legalizing, Lowerings};

static OPERATIONS: &[&Lowerings] = &[
    lanes::LOWERINGS,
    shuffles::LOWERINGS,
    vectors::LOWERINGS,
    addresses::LOWERINGS,
    choices::LOWERINGS,
    numbers::LOWERINGS,
    atomics::LOWERINGS,
];

pub fn legalizing() -> Legalizing {
    Legalizing {
        operations: OPERATIONS,
        results: &[],
        is_float_immediate: |_, bits| bits.is_zero(),
        jump_table_entry: Vt::I64,
    }
}
