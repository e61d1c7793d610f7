//! Cpu0, the target of the tutorial "Creating an LLVM Backend for the Cpu0 Architecture", as a variant of MIPS.
//!
//! Its own nodes, registers and division follow the tutorial. Its other instructions are MIPS's, under MIPS's names.
//! docs/adding-a-target.md walks through this folder.

mod nodes;
mod rules;

use std::sync::LazyLock;

use super::common::addresses::VARIADIC_START;
use super::common::selection::CALL_SEQUENCES;
use super::mips;
use super::mips::select::{integer, operands};
use crate::dag::Op::*;
use crate::dag::Vt;
use crate::machine::Action::Expand;
use crate::machine::{Combining, Legality, Legalizing, Lowerings, Rule, Selecting, Target};

static LOWERINGS: &[&Lowerings] = &[rules::LOWERINGS, VARIADIC_START];
static COMBINES: &[&[Rule]] = &[rules::COMBINES];

pub static CPU0: LazyLock<Target> = LazyLock::new(|| Target {
    name: "cpu0",
    triple: "cpu0-unknown-linux-gnu",
    description: "the tutorial's Cpu0, which LLVM does not have: a small big-endian MIPS with soft float",
    features: "",
    clang: "--target=mips-linux-gnu -msoft-float -mno-abicalls",
    uses_fast_isel: false,
    data_layout: mips::LAYOUT,
    pointer: Vt::I32,
    big_endian: true,
    instructions: nodes::instruction_set(),
    legality: legality(),
    convention: mips::lowering::o32(nodes::JmpLink, nodes::Ret, &["a0", "a1"]),
    legalizing: Legalizing { operations: LOWERINGS, results: &[], ..mips::legalize::legalizing() },
    combining: Combining { rules: COMBINES, ..Combining::DEFAULT },
    selecting: Selecting::new(
        &[rules::HIGH_PRODUCT, rules::PATTERNS, integer::IDIOMS, integer::PATTERNS, CALL_SEQUENCES],
        operands::test,
        operands::operands,
    ),
});

fn legality() -> Legality {
    let mut table = mips::legality::integers(&[Vt::I32]);
    table.set(Expand, &[Vt::I8, Vt::I16], &[SignExtendInReg]);
    table.set(Expand, &[Vt::I32], &[SMulLoHi, UMulLoHi, ShlParts, SrlParts, SraParts, Bswap]);
    table
}
