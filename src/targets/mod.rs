//! The machines that dagscope models, one folder each.

pub mod common;
pub mod cpu0;
pub mod generic;
pub mod mips;
pub mod pred32;
pub mod riscv;
pub mod sparc;
pub mod x86;

use crate::machine::Target;

/// Every target, the default first.
pub fn all() -> [&'static Target; 7] {
    [&riscv::RISCV32, &riscv::RISCV64, &x86::X86_64, &mips::MIPS, &sparc::SPARC, &cpu0::CPU0, &pred32::PRED32]
}

pub fn default() -> &'static Target {
    &riscv::RISCV32
}

pub fn by_name(name: &str) -> Option<&'static Target> {
    all().into_iter().find(|target| target.name == name)
}

pub fn by_triple(triple: &str) -> Option<&'static Target> {
    all().into_iter().find(|target| target.models(triple))
}
