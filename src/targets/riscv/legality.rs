//! The types and operations that RISC-V has: the constructor of LLVM's `RISCVTargetLowering`.

use crate::dag::Op::*;
use crate::dag::{Cond, Extension, Float, Vt};
use crate::machine::Action::{Custom, Expand, Legal, Promote};
use crate::machine::Legality;

const EXTENSIONS: [Extension; 3] = [Extension::Any, Extension::Sign, Extension::Zero];

pub fn rv32im() -> Legality {
    let mut table = integers(&[Vt::I32]);
    table.set(Custom, &[Vt::I64], &[Mul]);
    table
}

pub fn rv64imfd() -> Legality {
    let mut table = integers(&[Vt::I64, Vt::F32, Vt::F64]);
    // i32 is not a legal type, but the W instructions compute on it.
    table.set(Custom, &[Vt::I32], &[Load, Add, Sub, Mul, Shl, Sra, Srl, Abs, UAddO, USubO, SAddO, SSubO]);
    table.set(Custom, &[Vt::I32], &[SAddSat, SSubSat, UAddSat, USubSat, Bitcast, FpToSInt, FpToUInt, LRound]);
    table.set(Custom, &[Vt::I8, Vt::I16, Vt::I32], &[SDiv, UDiv, URem]);
    table.set(Custom, &[Vt::I128], &[Mul]);
    table.set(Custom, &[Vt::I64], &[Constant, FpToSIntSat, FpToUIntSat]);

    let floats = [Vt::F32, Vt::F64];
    table.set(Legal, &floats, &[FMinNum, FMaxNum, FCanonicalize, LRint, LlRint, LRound, LlRound]);
    table.set(Expand, &floats, &[SelectCc, BrCc, FSin, FCos, FPow, FRem]);
    table.set(Custom, &floats, &[Select, IsFpClass, FMinimum, FMaximum, FpToFp16, Fp16ToFp]);
    table.set(Custom, &floats, &[FCeil, FFloor, FTrunc, FRint, FRound, FRoundEven]);
    use Cond::*;
    table.set_conditions(
        Expand,
        &floats,
        &[Ogt, Oge, One, Ueq, Ugt, Uge, Ult, Ule, Une, Gt, Ge, Ne, Ordered, Unordered],
    );
    let half = Vt::Float(Float::Half);
    for (wide, narrow) in [(Vt::F32, half), (Vt::F64, half), (Vt::F64, Vt::F32)] {
        table.extending_loads.insert((Extension::Any, wide, narrow), Expand);
        table.truncating_stores.insert((wide, narrow), Expand);
    }
    table
}

/// The base instruction set and the M extension. The first type is the register's.
fn integers(types: &[Vt]) -> Legality {
    let xlen = types[0];
    let mut table = Legality::new(types, xlen, xlen);
    table.set(Expand, &[xlen], &[BrCc, SelectCc, SDivRem, UDivRem, SMulLoHi, UMulLoHi, Rotl, Rotr]);
    table.set(Expand, &[xlen], &[Bswap, BitReverse, Ctpop, Ctlz, Cttz, DynamicStackAlloc]);
    table.set(Expand, &[Vt::I1, Vt::I8, Vt::I16], &[SignExtendInReg]);
    table.set(Expand, &[Vt::Chain], &[BrJt, StackSave, StackRestore, VaArg, VaCopy, VaEnd]);
    table.set(Custom, &[xlen], &[Select, ShlParts, SrlParts, SraParts, FrameAddr, ReturnAddr]);
    table.set(Custom, &[xlen], &[GlobalAddress, GlobalTlsAddress, BlockAddress, ConstantPool, JumpTable]);
    table.set(Custom, &[Vt::Chain], &[BrCond, VaStart]);
    table.set(Legal, &[Vt::Chain], &[Trap, DebugTrap]);
    table.set_conditions(Custom, &[xlen], &[Cond::Gt, Cond::Ugt]);
    table.set_conditions(Expand, &[xlen], &[Cond::Ge, Cond::Uge, Cond::Le, Cond::Ule]);
    for (extension, vt) in EXTENSIONS.into_iter().flat_map(|extension| [(extension, xlen), (extension, Vt::I32)]) {
        table.extending_loads.insert((extension, vt, Vt::I1), Promote);
    }
    table
}
