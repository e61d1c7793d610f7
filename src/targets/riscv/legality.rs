//! The types and operations that RISC-V has: the constructor of LLVM's `RISCVTargetLowering`.

use crate::dag::Op::*;
use crate::dag::{Cond, Vt};
use crate::machine::Action::{Custom, Expand, Legal};
use crate::machine::Legality;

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
    table.separate_float_conversions();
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
    [xlen, Vt::I32].into_iter().for_each(|vt| table.promote_loads_of_bits(vt));
    table
}
