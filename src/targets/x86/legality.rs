//! The types and operations that x86-64 has with SSE2: the constructor of LLVM's `X86TargetLowering`.

use super::{FLOAT_VECTORS, FLOATS, INTEGER_VECTORS, INTEGERS, V2F64, V2I64, V4F32, V4I32, V8I16, V16I8, VECTORS};
use crate::dag::Op::*;
use crate::dag::{Cond, Extension, Float, Op, Vt};
use crate::machine::Action::{Custom, Expand, Legal, Promote};
use crate::machine::Legality;

const EXTENSIONS: [Extension; 3] = [Extension::Any, Extension::Sign, Extension::Zero];

pub fn table() -> Legality {
    let mut table = Legality::new(&[INTEGERS, FLOATS, VECTORS].concat(), Vt::I8, Vt::I8);
    (table.misaligned_access, table.promotes_masks) = (true, true);
    table.unmodelled = [Float::Half, Float::Brain, Float::Quad].map(Vt::Float).into();
    integers(&mut table);
    floats(&mut table);
    vectors(&mut table);
    table
}

fn integers(table: &mut Legality) {
    table.set(Expand, INTEGERS, &[BrCc, SelectCc, MulHs, MulHu, SDiv, UDiv, SRem, URem, Ctpop]);
    table.set(
        Custom,
        INTEGERS,
        &[Select, SetCc, SAddO, UAddO, SSubO, USubO, SMulO, UMulO, UAddOCarry, USubOCarry, SetCcCarry],
    );
    table.set(Custom, INTEGERS, &[Ctlz, CtlzZeroUndef, Fshl, Fshr, Parity, AbdS, AbdU]);
    table.set(Custom, INTEGERS, &[AtomicCmpSwapWithSuccess, AtomicStore, AtomicLoadAdd, AtomicLoadSub]);
    table.set(Custom, INTEGERS, &[AtomicLoadAnd, AtomicLoadOr, AtomicLoadXor]);
    table.set(Custom, &[Vt::I16, Vt::I32, Vt::I64], &[Abs]);
    table.set(Custom, &[Vt::I32, Vt::I64], &[Cttz]);
    table.set(Legal, &[Vt::I32, Vt::I64], &[CttzZeroUndef]);
    table.set(Custom, &[Vt::I8, Vt::I16], &[Cttz, CttzZeroUndef]);
    table.set(Expand, &[Vt::I16], &[Bswap]);
    table.set(Expand, INTEGERS, &[AtomicLoadNand, AtomicLoadMin, AtomicLoadMax, AtomicLoadUMin, AtomicLoadUMax]);
    table.set(Expand, &[Vt::I1], &[SignExtendInReg]);
    table.set(Expand, &[Vt::I64], &[DynamicStackAlloc]);
    table.set(Custom, &[Vt::I64], &[ShlParts, SrlParts, SraParts, FrameAddr, ReturnAddr]);
    table.set(
        Custom,
        &[Vt::I64],
        &[GlobalAddress, GlobalTlsAddress, ExternalSymbol, BlockAddress, ConstantPool, JumpTable],
    );
    table.set(Expand, &[Vt::Chain], &[BrJt, StackSave, StackRestore, VaEnd]);
    table.set(Custom, &[Vt::Chain], &[BrCond, VaStart, VaArg, VaCopy, AtomicFence]);
    table.set(Legal, &[Vt::Chain], &[Trap, DebugTrap, Prefetch]);
    for &vt in INTEGERS {
        table.extending_loads.extend(EXTENSIONS.map(|extension| ((extension, vt, Vt::I1), Promote)));
        // A narrow store names the narrow part of the register, so there is no truncating one.
        table.truncating_stores.extend(INTEGERS.iter().map(|&narrow| ((vt, narrow), Expand)));
    }
}

fn floats(table: &mut Legality) {
    table.set(Expand, FLOATS, &[BrCc, SelectCc, FSin, FCos, FPow, FRem, Fma]);
    table.set(Custom, FLOATS, &[Select, SetCc, FAbs, FNeg, FCopySign, FMinNum, FMaxNum]);
    table.set_conditions(Custom, FLOATS, &[Cond::Oeq, Cond::Une]);
    table.set(Promote, &[Vt::I8, Vt::I16], &[SIntToFp, UIntToFp, FpToSInt, FpToUInt]);
    table.set(Promote, &[Vt::I32], &[UIntToFp, FpToUInt]);
    table.set(Custom, &[Vt::I64], &[UIntToFp, FpToUInt]);
    table.extending_loads.insert((Extension::Any, Vt::F64, Vt::F32), Expand);
    table.truncating_stores.insert((Vt::F64, Vt::F32), Expand);
}

fn vectors(table: &mut Legality) {
    let arithmetic = Op::GENERIC.iter().copied().filter(|op| op.family() == crate::dag::Family::Arithmetic);
    table.set(Expand, VECTORS, &arithmetic.collect::<Vec<_>>());
    table.set(Legal, VECTORS, &[Bitcast, Freeze]);
    for (&wide, narrow) in VECTORS
        .iter()
        .flat_map(|wide| [Vt::I1, Vt::I8, Vt::I16, Vt::I32, Vt::F32].map(|lane| (wide, wide.with_element(lane))))
    {
        table.extending_loads.extend(EXTENSIONS.map(|extension| ((extension, wide, narrow), Expand)));
        table.truncating_stores.insert((wide, narrow), Expand);
    }
    table.set(Custom, VECTORS, &[BuildVector, ScalarToVector, VectorShuffle, InsertVectorElt, ExtractVectorElt]);
    table.set(Custom, VECTORS, &[SetCc, Select, VSelect]);
    table.set(Custom, INTEGER_VECTORS, &[AnyExtendVectorInReg, SignExtendVectorInReg, ZeroExtendVectorInReg]);
    table.set(Legal, INTEGER_VECTORS, &[Add, Sub, And, Or, Xor]);
    table.set(Custom, INTEGER_VECTORS, &[Mul, Shl, Srl, Sra, Abs, SMin, SMax, UMin, UMax]);
    table.set(Legal, &[V16I8, V8I16], &[SAddSat, UAddSat, SSubSat, USubSat, AvgCeilU]);
    table.set(Legal, &[V16I8], &[UMin, UMax]);
    table.set(Legal, &[V8I16], &[Mul, MulHs, MulHu, SMin, SMax]);
    table.set(Legal, &[V4I32], &[SIntToFp, FpToSInt]);
    table.set(Legal, &[V4I32, V2I64, V4F32, V2F64], &[ScalarToVector]);
    table.set(Legal, FLOAT_VECTORS, &[FAdd, FSub, FMul, FDiv, FSqrt]);
    table.set(Custom, FLOAT_VECTORS, &[FAbs, FNeg, FCopySign]);
}
