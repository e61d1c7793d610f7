//! The instructions of the I, M, F and D extensions that selection uses, under LLVM's names.

use super::semantics::*;
use crate::bits::Bits;
use crate::dag::{Cond, Extension, Op, Vt};
use crate::machine::Semantics::*;
use crate::opcode_table;

fn select(v: &[Bits]) -> Option<Bits> {
    choose(*BRANCH_CONDITIONS.get(v[2].low_u64() as usize)?, v)
}

opcode_table! { pub static INTEGER: Machine "";
    LUI "immediate" "Loads 20 bits into bits 12 to 31, and sign-extends." => Compute(upper);
    ADD "left, right" "Adds two registers." => Compute(|v| integer(Op::Add, v));
    ADDI "value, immediate" "Adds a register and a signed 12-bit immediate." => Compute(|v| integer(Op::Add, v));
    AND "left, right" "Ands two registers." => Compute(|v| integer(Op::And, v));
    ANDI "value, immediate" "Ands a register and a signed 12-bit immediate." => Compute(|v| integer(Op::And, v));
    OR "left, right" "Ors two registers." => Compute(|v| integer(Op::Or, v));
    ORI "value, immediate" "Ors a register and a signed 12-bit immediate." => Compute(|v| integer(Op::Or, v));
    XOR "left, right" "Xors two registers." => Compute(|v| integer(Op::Xor, v));
    XORI "value, immediate" "Xors a register and a signed 12-bit immediate." => Compute(|v| integer(Op::Xor, v));
    SUB "left, right" "Subtracts one register from another." => Compute(|v| integer(Op::Sub, v));
    SLL "value, amount" "Shifts left by the low bits of a register." => Compute(|v| integer(Op::Shl, v));
    SLLI "value, amount" "Shifts left by an immediate." => Compute(|v| integer(Op::Shl, v));
    SLLW "value, amount" "Shifts the low 32 bits left, and sign-extends." => Compute(|v| word(Op::Shl, v));
    SLLIW "value, amount" "Shifts the low 32 bits left by an immediate, and sign-extends."
        => Compute(|v| word(Op::Shl, v));
    SRL "value, amount" "Shifts right, filling with zeros, by the low bits of a register."
        => Compute(|v| integer(Op::Srl, v));
    SRLI "value, amount" "Shifts right, filling with zeros, by an immediate." => Compute(|v| integer(Op::Srl, v));
    SRLW "value, amount" "Shifts the low 32 bits right, filling with zeros, and sign-extends."
        => Compute(|v| word(Op::Srl, v));
    SRLIW "value, amount" "Shifts the low 32 bits right, filling with zeros, by an immediate, and sign-extends."
        => Compute(|v| word(Op::Srl, v));
    SRA "value, amount" "Shifts right, filling with the sign, by the low bits of a register."
        => Compute(|v| integer(Op::Sra, v));
    SRAI "value, amount" "Shifts right, filling with the sign, by an immediate." => Compute(|v| integer(Op::Sra, v));
    SRAW "value, amount" "Shifts the low 32 bits right, filling with the sign, and sign-extends."
        => Compute(|v| word(Op::Sra, v));
    SRAIW "value, amount" "Shifts the low 32 bits right, filling with the sign, by an immediate, and sign-extends."
        => Compute(|v| word(Op::Sra, v));
    SLT "left, right" "1 if the first is less, as signed numbers; else 0." => Compute(|v| set_if(Cond::Lt, v));
    SLTI "value, immediate" "1 if the register is less than the immediate, as signed numbers; else 0."
        => Compute(|v| set_if(Cond::Lt, v));
    SLTU "left, right" "1 if the first is less, as unsigned numbers; else 0." => Compute(|v| set_if(Cond::Ult, v));
    SLTIU "value, immediate" "1 if the register is less than the immediate, as unsigned numbers; else 0."
        => Compute(|v| set_if(Cond::Ult, v));
    ADDW "left, right" "Adds the low 32 bits, and sign-extends." => Compute(|v| word(Op::Add, v));
    ADDIW "value, immediate" "Adds an immediate to the low 32 bits, and sign-extends. With 0, it only extends."
        => Compute(|v| word(Op::Add, v));
    SUBW "left, right" "Subtracts the low 32 bits, and sign-extends." => Compute(|v| word(Op::Sub, v));
    MUL "left, right" "The low half of the product." => Compute(|v| integer(Op::Mul, v));
    MULW "left, right" "The low 32 bits of the product, sign-extended." => Compute(|v| word(Op::Mul, v));
    MULH "left, right" "The high half of the signed product." => Compute(|v| integer(Op::MulHs, v));
    MULHU "left, right" "The high half of the unsigned product." => Compute(|v| integer(Op::MulHu, v));
    MULHSU "signed, unsigned" "The high half of the product of a signed and an unsigned number."
        => Compute(multiply_mixed);
    DIV "dividend, divisor" "The signed quotient." => Compute(|v| integer(Op::SDiv, v));
    DIVW "dividend, divisor" "The signed quotient of the low 32 bits, sign-extended." => Compute(|v| word(Op::SDiv, v));
    DIVU "dividend, divisor" "The unsigned quotient." => Compute(|v| integer(Op::UDiv, v));
    DIVUW "dividend, divisor" "The unsigned quotient of the low 32 bits, sign-extended."
        => Compute(|v| word(Op::UDiv, v));
    REM "dividend, divisor" "The signed remainder." => Compute(|v| integer(Op::SRem, v));
    REMW "dividend, divisor" "The signed remainder of the low 32 bits, sign-extended."
        => Compute(|v| word(Op::SRem, v));
    REMU "dividend, divisor" "The unsigned remainder." => Compute(|v| integer(Op::URem, v));
    REMUW "dividend, divisor" "The unsigned remainder of the low 32 bits, sign-extended."
        => Compute(|v| word(Op::URem, v));
    LB "base, offset, chain" "Loads a byte, and sign-extends it." => Load(Vt::I8, Extension::Sign);
    LBU "base, offset, chain" "Loads a byte, and zero-extends it." => Load(Vt::I8, Extension::Zero);
    LH "base, offset, chain" "Loads 16 bits, and sign-extends them." => Load(Vt::I16, Extension::Sign);
    LHU "base, offset, chain" "Loads 16 bits, and zero-extends them." => Load(Vt::I16, Extension::Zero);
    LW "base, offset, chain" "Loads 32 bits, which RV64 sign-extends." => Load(Vt::I32, Extension::Sign);
    LWU "base, offset, chain" "Loads 32 bits, and zero-extends them." => Load(Vt::I32, Extension::Zero);
    LD "base, offset, chain" "Loads 64 bits." => Load(Vt::I64, Extension::None);
    FLW "base, offset, chain" "Loads a float." => Load(Vt::F32, Extension::None);
    FLD "base, offset, chain" "Loads a double." => Load(Vt::F64, Extension::None);
    SB "value, base, offset, chain" "Stores the low byte." => Store(Vt::I8);
    SH "value, base, offset, chain" "Stores the low 16 bits." => Store(Vt::I16);
    SW "value, base, offset, chain" "Stores 32 bits." => Store(Vt::I32);
    SD "value, base, offset, chain" "Stores 64 bits." => Store(Vt::I64);
    FSW "value, base, offset, chain" "Stores a float." => Store(Vt::F32);
    FSD "value, base, offset, chain" "Stores a double." => Store(Vt::F64);
    BEQ "left, right, destination, chain" "Branches if the registers are equal."
        => Branch(|v| Cond::Eq.compare(v[0], v[1]));
    BNE "left, right, destination, chain" "Branches if the registers differ."
        => Branch(|v| Cond::Ne.compare(v[0], v[1]));
    BLT "left, right, destination, chain" "Branches if the first is less, as signed numbers."
        => Branch(|v| Cond::Lt.compare(v[0], v[1]));
    BGE "left, right, destination, chain" "Branches if the first is not less, as signed numbers."
        => Branch(|v| Cond::Ge.compare(v[0], v[1]));
    BLTU "left, right, destination, chain" "Branches if the first is less, as unsigned numbers."
        => Branch(|v| Cond::Ult.compare(v[0], v[1]));
    BGEU "left, right, destination, chain" "Branches if the first is not less, as unsigned numbers."
        => Branch(|v| Cond::Uge.compare(v[0], v[1]));
    PseudoBR "destination, chain" "Jumps to a block." => Branch(|_| true);
    PseudoBRIND "base, offset, chain" "Jumps to the address in a register." => JumpIndirect;
    PseudoCALL "callee, register" "Calls a symbol. It becomes auipc and jalr." => Call;
    PseudoCALLIndirect "callee, register" "Calls the address in a register." => Call;
    PseudoTAIL "callee, register" "Jumps to a function that will return to our caller." => TailCall;
    PseudoTAILIndirect "callee, register" "Jumps to a function, by its address, that will return to our caller."
        => TailCall;
    PseudoRET "register" "Returns. The registers listed carry the result." => Return;
    PseudoMovAddr "upper part, lower part"
        "A symbol's address: lui and addi, kept as one so that it is cheap to compute again."
        => Compute(|v| integer(Op::Add, &[upper(v)?, v[1]]));
    PseudoAddTPRel "offset, thread pointer, symbol" "Adds the thread pointer, marked so that the linker may remove it."
        => Compute(|v| integer(Op::Add, v));
    PseudoLA_TLS_IE "symbol" "Loads a thread-local's distance from the thread pointer out of the global offset table."
        => Compute(|v| Some(v[0]));
    Select_GPR_Using_CC_GPR "left, right, comparison, if true, if false"
        "Chooses an integer. After selection it becomes a branch and a phi." => Compute(select);
    Select_FPR32_Using_CC_GPR "left, right, comparison, if true, if false"
        "Chooses a float. After selection it becomes a branch and a phi." => Compute(select);
    Select_FPR64_Using_CC_GPR "left, right, comparison, if true, if false"
        "Chooses a double. After selection it becomes a branch and a phi." => Compute(select);
    FENCE "earlier accesses, later accesses, chain" "Orders memory accesses: 2 stands for reads, 1 for writes."
        => Nothing;
    FENCE_TSO "chain" "Orders all memory accesses, except earlier writes before later reads." => Nothing;
    UNIMP "chain" "An illegal instruction, which traps." => Trap;
    EBREAK "chain" "Stops in the debugger." => Trap;
}

opcode_table! { pub static FLOATING_POINT: Machine "";
    FADD_S "left, right, rounding mode" "Adds floats." => Compute(|v| float(Op::FAdd, &v[..2]));
    FSUB_S "left, right, rounding mode" "Subtracts floats." => Compute(|v| float(Op::FSub, &v[..2]));
    FMUL_S "left, right, rounding mode" "Multiplies floats." => Compute(|v| float(Op::FMul, &v[..2]));
    FDIV_S "left, right, rounding mode" "Divides floats." => Compute(|v| float(Op::FDiv, &v[..2]));
    FSQRT_S "value, rounding mode" "A float's square root." => Compute(square_root);
    FMIN_S "left, right" "The smaller float, ignoring a NaN." => Compute(|v| float(Op::FMinNum, v));
    FMAX_S "left, right" "The larger float, ignoring a NaN." => Compute(|v| float(Op::FMaxNum, v));
    FMADD_S "a, b, c, rounding mode" "a × b + c on floats, rounded once."
        => Compute(|v| float(Op::Fma, &[v[0], v[1], v[2]]));
    FMSUB_S "a, b, c, rounding mode" "a × b − c on floats, rounded once."
        => Compute(|v| float(Op::Fma, &[v[0], v[1], flip_sign(v[2])]));
    FNMSUB_S "a, b, c, rounding mode" "c − a × b on floats, rounded once."
        => Compute(|v| float(Op::Fma, &[flip_sign(v[0]), v[1], v[2]]));
    FNMADD_S "a, b, c, rounding mode" "−a × b − c on floats, rounded once."
        => Compute(|v| float(Op::Fma, &[flip_sign(v[0]), v[1], flip_sign(v[2])]));
    FSGNJ_S "magnitude, sign" "The first float with the sign of the second." => Compute(|v| with_sign_of(v[0], v[1]));
    FSGNJN_S "magnitude, sign" "The first float with the opposite sign to the second."
        => Compute(|v| with_sign_of(v[0], !v[1]));
    FSGNJX_S "magnitude, sign" "The first float with the xor of both signs."
        => Compute(|v| with_sign_of(v[0], v[0] ^ v[1]));
    FEQ_S "left, right" "1 if the first float is equal to the second; 0 if not, or if one is NaN."
        => Compute(|v| compare_floats(Cond::Oeq, v));
    FLT_S "left, right" "1 if the first float is less than the second; 0 if not, or if one is NaN."
        => Compute(|v| compare_floats(Cond::Olt, v));
    FLE_S "left, right" "1 if the first float is at most the second; 0 if not, or if one is NaN."
        => Compute(|v| compare_floats(Cond::Ole, v));
    FCLASS_S "value" "Sets one of ten bits, for a float's sign and class." => Compute(classify);
    FCVT_W_S "value, rounding mode" "Converts a float to a signed 32-bit integer, saturating."
        => Compute(|v| to_integer(true, 32, v));
    FCVT_S_W "value, rounding mode" "Converts a signed 32-bit integer to a float."
        => Compute(|v| from_integer(Op::SIntToFp, Vt::F32, 32, v));
    FCVT_WU_S "value, rounding mode" "Converts a float to an unsigned 32-bit integer, saturating."
        => Compute(|v| to_integer(false, 32, v));
    FCVT_S_WU "value, rounding mode" "Converts an unsigned 32-bit integer to a float."
        => Compute(|v| from_integer(Op::UIntToFp, Vt::F32, 32, v));
    FCVT_L_S "value, rounding mode" "Converts a float to a signed 64-bit integer, saturating."
        => Compute(|v| to_integer(true, 64, v));
    FCVT_S_L "value, rounding mode" "Converts a signed 64-bit integer to a float."
        => Compute(|v| from_integer(Op::SIntToFp, Vt::F32, 64, v));
    FCVT_LU_S "value, rounding mode" "Converts a float to an unsigned 64-bit integer, saturating."
        => Compute(|v| to_integer(false, 64, v));
    FCVT_S_LU "value, rounding mode" "Converts an unsigned 64-bit integer to a float."
        => Compute(|v| from_integer(Op::UIntToFp, Vt::F32, 64, v));
    PseudoFROUND_S "value, limit, rounding mode"
        "Rounds a float by way of an integer, unless it is too large to have a fraction." => Compute(round);
    FADD_D "left, right, rounding mode" "Adds doubles." => Compute(|v| float(Op::FAdd, &v[..2]));
    FSUB_D "left, right, rounding mode" "Subtracts doubles." => Compute(|v| float(Op::FSub, &v[..2]));
    FMUL_D "left, right, rounding mode" "Multiplies doubles." => Compute(|v| float(Op::FMul, &v[..2]));
    FDIV_D "left, right, rounding mode" "Divides doubles." => Compute(|v| float(Op::FDiv, &v[..2]));
    FSQRT_D "value, rounding mode" "A double's square root." => Compute(square_root);
    FMIN_D "left, right" "The smaller double, ignoring a NaN." => Compute(|v| float(Op::FMinNum, v));
    FMAX_D "left, right" "The larger double, ignoring a NaN." => Compute(|v| float(Op::FMaxNum, v));
    FMADD_D "a, b, c, rounding mode" "a × b + c on doubles, rounded once."
        => Compute(|v| float(Op::Fma, &[v[0], v[1], v[2]]));
    FMSUB_D "a, b, c, rounding mode" "a × b − c on doubles, rounded once."
        => Compute(|v| float(Op::Fma, &[v[0], v[1], flip_sign(v[2])]));
    FNMSUB_D "a, b, c, rounding mode" "c − a × b on doubles, rounded once."
        => Compute(|v| float(Op::Fma, &[flip_sign(v[0]), v[1], v[2]]));
    FNMADD_D "a, b, c, rounding mode" "−a × b − c on doubles, rounded once."
        => Compute(|v| float(Op::Fma, &[flip_sign(v[0]), v[1], flip_sign(v[2])]));
    FSGNJ_D "magnitude, sign" "The first double with the sign of the second." => Compute(|v| with_sign_of(v[0], v[1]));
    FSGNJN_D "magnitude, sign" "The first double with the opposite sign to the second."
        => Compute(|v| with_sign_of(v[0], !v[1]));
    FSGNJX_D "magnitude, sign" "The first double with the xor of both signs."
        => Compute(|v| with_sign_of(v[0], v[0] ^ v[1]));
    FEQ_D "left, right" "1 if the first double is equal to the second; 0 if not, or if one is NaN."
        => Compute(|v| compare_floats(Cond::Oeq, v));
    FLT_D "left, right" "1 if the first double is less than the second; 0 if not, or if one is NaN."
        => Compute(|v| compare_floats(Cond::Olt, v));
    FLE_D "left, right" "1 if the first double is at most the second; 0 if not, or if one is NaN."
        => Compute(|v| compare_floats(Cond::Ole, v));
    FCLASS_D "value" "Sets one of ten bits, for a double's sign and class." => Compute(classify);
    FCVT_W_D "value, rounding mode" "Converts a double to a signed 32-bit integer, saturating."
        => Compute(|v| to_integer(true, 32, v));
    FCVT_D_W "value, rounding mode" "Converts a signed 32-bit integer to a double."
        => Compute(|v| from_integer(Op::SIntToFp, Vt::F64, 32, v));
    FCVT_WU_D "value, rounding mode" "Converts a double to an unsigned 32-bit integer, saturating."
        => Compute(|v| to_integer(false, 32, v));
    FCVT_D_WU "value, rounding mode" "Converts an unsigned 32-bit integer to a double."
        => Compute(|v| from_integer(Op::UIntToFp, Vt::F64, 32, v));
    FCVT_L_D "value, rounding mode" "Converts a double to a signed 64-bit integer, saturating."
        => Compute(|v| to_integer(true, 64, v));
    FCVT_D_L "value, rounding mode" "Converts a signed 64-bit integer to a double."
        => Compute(|v| from_integer(Op::SIntToFp, Vt::F64, 64, v));
    FCVT_LU_D "value, rounding mode" "Converts a double to an unsigned 64-bit integer, saturating."
        => Compute(|v| to_integer(false, 64, v));
    FCVT_D_LU "value, rounding mode" "Converts an unsigned 64-bit integer to a double."
        => Compute(|v| from_integer(Op::UIntToFp, Vt::F64, 64, v));
    PseudoFROUND_D "value, limit, rounding mode"
        "Rounds a double by way of an integer, unless it is too large to have a fraction." => Compute(round);
    FCVT_S_D "value, rounding mode" "Rounds a double to a float."
        => Compute(|v| Op::FpRound.evaluate(Vt::F32, Vt::F64, &v[..1]));
    FCVT_D_S "value, rounding mode" "Widens a float to a double."
        => Compute(|v| Op::FpExtend.evaluate(Vt::F64, Vt::F32, &v[..1]));
    FMV_W_X "bits" "Moves 32 bits to a floating-point register." => Compute(|v| Some(v[0].resize(32)));
    FMV_X_W "value" "Moves a float's bits to an integer register, and sign-extends."
        => Compute(|v| Some(v[0].resize_signed(64)));
    FMV_D_X "bits" "Moves 64 bits to a floating-point register." => Compute(|v| Some(v[0]));
    FMV_X_D "value" "Moves a double's bits to an integer register." => Compute(|v| Some(v[0]));
}
