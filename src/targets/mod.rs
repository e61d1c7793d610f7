//! The machines that dagscope models, one folder each.

pub mod generic;
pub mod pred32;
pub mod riscv;

use crate::machine::Target;

/// Every target, the default first.
pub fn all() -> [&'static Target; 3] {
    [&riscv::RISCV32, &riscv::RISCV64, &pred32::PRED32]
}

pub fn default() -> &'static Target {
    &riscv::RISCV32
}

pub fn by_name(name: &str) -> Option<&'static Target> {
    all().into_iter().find(|target| target.name == name)
}

/// The target for a triple's architecture, which may name extensions too, as in `riscv64gc`.
pub fn by_triple(triple: &str) -> Option<&'static Target> {
    all().into_iter().find(|target| triple.starts_with(target.name))
}
