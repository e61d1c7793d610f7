//! SPARC V8: big-endian, with register windows, condition codes and a floating-point unit.

mod emission;
pub mod instructions;
mod legality;
mod legalize;
mod lowering;
pub mod nodes;
mod select;
mod semantics;

use std::sync::LazyLock;

use crate::dag::{Scalar, Vt};
use crate::machine::{Combining, KnownBits, Target};

const LAYOUT: &str = "E-m:e-p:32:32-i64:64-i128:128-f128:64-n32-S64";

/// An even and an odd register, which one instruction loads or stores together.
const PAIR: Vt = Vt::Vector(2, Scalar::Int(32));

pub static SPARC: LazyLock<Target> = LazyLock::new(|| Target {
    name: "sparc",
    triple: "sparc-unknown-linux-gnu",
    description: "SPARC V8, with hard float",
    features: "v8",
    clang: "--target=sparc-linux-gnu -mcpu=v8",
    uses_fast_isel: false,
    data_layout: LAYOUT,
    pointer: Vt::I32,
    big_endian: true,
    instructions: emission::instruction_set(),
    legality: legality::v8(),
    legalizing: legalize::legalizing(),
    selecting: select::selecting(),
    combining: Combining {
        known_bits: |cx, value, depth| match cx.op(value) {
            nodes::SELECT_ICC | nodes::SELECT_FCC => {
                let [yes, no] = cx.operands(value).map(|choice| cx.known_bits_at(choice, depth + 1));
                yes.common(no)
            }
            _ => KnownBits::unknown(cx.width(value)),
        },
        ..Combining::DEFAULT
    },
    convention: lowering::convention(),
});
