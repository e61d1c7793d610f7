//! RISC-V: RV32IM with soft float, and RV64IMFD.

mod combine;

use std::sync::LazyLock;

use crate::dag::Vt;
use crate::machine::{Legality, Target};

pub static RISCV32: LazyLock<Target> = LazyLock::new(|| Target {
    name: "riscv32",
    triple: "riscv32-unknown-linux-gnu",
    description: "generic-rv32 with the M extension, soft float (ilp32)",
    data_layout: "e-m:e-p:32:32-i64:64-n32-S128",
    pointer: Vt::I32,
    big_endian: false,
    glossary: |_| None,
    legality: Legality::new(&[Vt::I32], Vt::I32, Vt::I32),
    combining: combine::combining(Vt::I32),
});

pub static RISCV64: LazyLock<Target> = LazyLock::new(|| Target {
    name: "riscv64",
    triple: "riscv64-unknown-linux-gnu",
    description: "generic-rv64 with the M, F and D extensions (lp64d)",
    data_layout: "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128",
    pointer: Vt::I64,
    big_endian: false,
    glossary: |_| None,
    legality: Legality::new(&[Vt::I64, Vt::F32, Vt::F64], Vt::I64, Vt::I64),
    combining: combine::combining(Vt::I64),
});
