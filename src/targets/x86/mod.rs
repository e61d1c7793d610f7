//! x86-64: the System V convention, and the baseline instruction set with SSE2.

mod combine;
mod condition;
mod emission;
mod instructions;
mod legality;
mod legalize;
mod lowering;
mod nodes;
mod select;
mod semantics;

use std::sync::LazyLock;

use crate::dag::{Float, Scalar, Vt};
use crate::machine::Target;

const LAYOUT: &str = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128";

const V16I8: Vt = Vt::Vector(16, Scalar::Int(8));
const V8I16: Vt = Vt::Vector(8, Scalar::Int(16));
const V4I32: Vt = Vt::Vector(4, Scalar::Int(32));
const V2I64: Vt = Vt::Vector(2, Scalar::Int(64));
const V4F32: Vt = Vt::Vector(4, Scalar::Float(Float::Single));
const V2F64: Vt = Vt::Vector(2, Scalar::Float(Float::Double));

const INTEGERS: &[Vt] = &[Vt::I8, Vt::I16, Vt::I32, Vt::I64];
const FLOATS: &[Vt] = &[Vt::F32, Vt::F64];
const INTEGER_VECTORS: &[Vt] = &[V16I8, V8I16, V4I32, V2I64];
const FLOAT_VECTORS: &[Vt] = &[V4F32, V2F64];
const VECTORS: &[Vt] = &[V16I8, V8I16, V4I32, V2I64, V4F32, V2F64];

pub static X86_64: LazyLock<Target> = LazyLock::new(|| Target {
    name: "x86_64",
    triple: "x86_64-unknown-linux-gnu",
    description: "baseline x86-64 with SSE2 (System V)",
    features: "x86-64,cmov,cx8,fxsr,mmx,sse,sse2,x87",
    clang: "--target=x86_64-linux-gnu",
    uses_fast_isel: true,
    data_layout: LAYOUT,
    pointer: Vt::I64,
    big_endian: false,
    instructions: emission::instruction_set(),
    legality: legality::table(),
    legalizing: legalize::legalizing(),
    selecting: select::selecting(),
    combining: combine::combining(),
    convention: lowering::convention(),
});
