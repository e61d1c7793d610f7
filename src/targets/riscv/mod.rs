//! RISC-V: RV32IM with soft float, and RV64IMFD.

mod combine;
mod comparison;
mod constants;
mod emission;
pub mod instructions;
mod legality;
mod legalize;
mod lowering;
pub mod nodes;
mod select;
mod semantics;

use std::sync::LazyLock;

use crate::dag::Vt;
use crate::machine::Target;

const LAYOUT32: &str = "e-m:e-p:32:32-i64:64-n32-S128";
const LAYOUT64: &str = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128";

pub static RISCV32: LazyLock<Target> = LazyLock::new(rv32);

/// A fresh description, for a target that is a variation on it.
pub fn rv32() -> Target {
    Target {
        name: "riscv32",
        triple: "riscv32-unknown-linux-gnu",
        description: "generic-rv32 with the M extension, soft float (ilp32)",
        features: "generic-rv32,32bit,i,m,zmmul",
        clang: "--target=riscv32-linux-gnu -march=rv32im -mabi=ilp32",
        uses_fast_isel: false,
        data_layout: LAYOUT32,
        pointer: Vt::I32,
        big_endian: false,
        instructions: emission::instruction_set(),
        legality: legality::rv32im(),
        legalizing: legalize::legalizing(),
        selecting: select::selecting(Vt::I32),
        combining: combine::combining(Vt::I32),
        convention: lowering::convention(Vt::I32, LAYOUT32),
    }
}

pub static RISCV64: LazyLock<Target> = LazyLock::new(|| Target {
    name: "riscv64",
    triple: "riscv64-unknown-linux-gnu",
    description: "generic-rv64 with the M, F and D extensions (lp64d)",
    features: "generic-rv64,64bit,i,m,f,d,zicsr,zmmul",
    clang: "--target=riscv64-linux-gnu -march=rv64imfd -mabi=lp64d",
    uses_fast_isel: false,
    data_layout: LAYOUT64,
    pointer: Vt::I64,
    big_endian: false,
    instructions: emission::instruction_set(),
    legality: legality::rv64imfd(),
    legalizing: legalize::legalizing(),
    selecting: select::selecting(Vt::I64),
    combining: combine::combining(Vt::I64),
    convention: lowering::convention(Vt::I64, LAYOUT64),
});
