//! MIPS32 release 2: big-endian, with the o32 convention and a floating-point unit.

mod combine;
pub mod emission;
pub mod instructions;
pub mod legality;
pub mod legalize;
pub mod lowering;
pub mod nodes;
pub mod select;
pub mod semantics;

use std::sync::LazyLock;

use crate::dag::Vt;
use crate::machine::Target;

pub const LAYOUT: &str = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64";

pub static MIPS: LazyLock<Target> = LazyLock::new(|| Target {
    name: "mips",
    triple: "mips-unknown-linux-gnu",
    description: "mips32r2, big-endian, with hard float (o32, no abicalls)",
    features: "mips32r2,noabicalls,fpxx,nooddspreg",
    clang: "--target=mips-linux-gnu -march=mips32r2 -mno-abicalls",
    uses_fast_isel: false,
    data_layout: LAYOUT,
    pointer: Vt::I32,
    big_endian: true,
    instructions: emission::instruction_set(),
    legality: legality::mips32r2(),
    legalizing: legalize::legalizing(),
    selecting: select::selecting(),
    combining: combine::COMBINING,
    convention: lowering::convention(),
});
