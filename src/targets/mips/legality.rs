//! The types and operations that MIPS has: the constructors of LLVM's `MipsTargetLowering` and its subclass.

use crate::dag::Op::*;
use crate::dag::Vt;
use crate::machine::Action::{Custom, Expand, Legal};
use crate::machine::Legality;

pub fn mips32r2() -> Legality {
    let floats = [Vt::F32, Vt::F64];
    let mut table = integers(&[Vt::I32, Vt::F32, Vt::F64]);
    table.set(Custom, &[Vt::I32], &[SDivRem, UDivRem, SMulLoHi, UMulLoHi, MulHs, MulHu]);
    table.set(Custom, &[Vt::I32], &[ShlParts, SrlParts, SraParts, Load, Store, Select, FpToSInt]);
    table.set(Expand, &[Vt::I32], &[FpToUInt, UIntToFp]);
    table.set(Custom, &[Vt::I64], &[Bitcast]);
    table.set(Custom, &[Vt::Chain], &[BrCond, AtomicFence]);
    table.set(Custom, &floats, &[Select, SetCc, FAbs, FCopySign]);
    table.set(Expand, &floats, &[SelectCc, BrCc]);
    table.set_plain_floating_point();
    table.misaligned_types.extend([Vt::I32, Vt::I64]);
    table
}

/// What every machine of this family has. The first type is the register's.
pub fn integers(types: &[Vt]) -> Legality {
    let mut table = Legality::new(types, Vt::I32, Vt::I32);
    table.set(Expand, &[Vt::I32], &[SDiv, UDiv, SRem, URem, BrCc, SelectCc, Rotl, Ctpop, Cttz, DynamicStackAlloc]);
    table.set(Expand, &[Vt::I1], &[SignExtendInReg]);
    table.set(Expand, &[Vt::Chain], &[BrJt, StackSave, StackRestore, VaArg, VaCopy, VaEnd]);
    table.set(Custom, &[Vt::I32], &[GlobalAddress, BlockAddress, ConstantPool, JumpTable, FrameAddr, ReturnAddr]);
    table.set(Custom, &[Vt::Chain], &[VaStart]);
    table.set(Legal, &[Vt::Chain], &[Trap]);
    table.promote_loads_of_bits(Vt::I32);
    table.wraps_shift_amounts = true;
    table
}
