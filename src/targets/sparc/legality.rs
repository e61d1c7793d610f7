//! The types and operations that SPARC has: the constructor of LLVM's `SparcTargetLowering`.

use super::PAIR;
use crate::dag::Op::*;
use crate::dag::{Family, Op, Vt};
use crate::machine::Action::{Custom, Expand, Legal, LibCall};
use crate::machine::Legality;

pub fn v8() -> Legality {
    let scalars = [Vt::I32, Vt::F32, Vt::F64];
    let mut table = Legality::new(&[Vt::I32, Vt::F32, Vt::F64, PAIR], Vt::I32, Vt::I32);
    table.set(Expand, &scalars, &[Select, SetCc, Bitcast, FCopySign]);
    table.set(Custom, &scalars, &[SelectCc, BrCc]);
    table.set(Legal, &[Vt::I32], &[AddC, AddE, SubC, SubE]);
    table.set(Expand, &[Vt::I32], &[Mul, MulHs, MulHu, SRem, URem, SDivRem, UDivRem, FpToUInt, UIntToFp]);
    table.set(Expand, &[Vt::I32], &[Rotl, Rotr, Bswap, Ctpop, Ctlz, Cttz, ShlParts, SrlParts, SraParts]);
    table.set(LibCall, &[Vt::I32], &[CtlzZeroUndef]);
    table.set(Expand, &[Vt::I1, Vt::I8, Vt::I16], &[SignExtendInReg]);
    table.set(Custom, &[Vt::I32], &[GlobalAddress, BlockAddress, ConstantPool, FrameAddr, ReturnAddr]);
    table.set(Custom, &[Vt::I32], &[FpToSInt, SIntToFp, DynamicStackAlloc]);
    table.set(Custom, &[Vt::I64], &[Load, Store]);
    table.set(Custom, &[Vt::F64], &[FNeg, FAbs]);
    table.set(Expand, &[Vt::Chain], &[BrCond, BrJt, StackSave, StackRestore, VaArg, VaCopy, VaEnd]);
    table.set(Custom, &[Vt::Chain], &[VaStart]);
    table.set(Legal, &[Vt::Chain], &[Trap, DebugTrap]);
    table.set_plain_floating_point();
    table.promote_loads_of_bits(Vt::I32);

    // A pair can be loaded, stored, built and taken apart, and nothing else.
    let computed: Vec<Op> = Op::GENERIC.iter().copied().filter(|op| op.family() == Family::Arithmetic).collect();
    table.set(Expand, &[PAIR], &computed);
    table.set(Expand, &[PAIR], &[Bitcast, InsertVectorElt, ScalarToVector, VectorShuffle]);
    table.set(Custom, &[PAIR], &[ExtractVectorElt]);
    table
}
