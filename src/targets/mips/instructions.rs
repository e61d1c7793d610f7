//! The instructions that selection uses, under LLVM's names.

use super::super::common::semantics::{set_if, truncate_to_word};
use super::semantics::*;
use crate::dag::{Cond, Extension, Op, Vt};
use crate::machine::Semantics::*;
use crate::opcode_table;

opcode_table! { pub static INTEGER: Machine "";
    LUi "immediate" "Loads 16 bits into the upper half of a register." => Compute(upper);
    ADDu "left, right" "Adds two registers. The u means only that overflow does not trap." => As(Op::Add);
    ADDiu "value, immediate" "Adds a register and a signed 16-bit immediate." => As(Op::Add);
    LEA_ADDiu "stack object, offset" "A stack object's address. It becomes an ADDiu once the frame is laid out."
        => As(Op::Add);
    SUBu "left, right" "Subtracts one register from another." => As(Op::Sub);
    MUL "left, right" "The low half of the product. It spoils HI and LO, which its second result stands for."
        => As(Op::Mul);
    AND "left, right" "Ands two registers." => As(Op::And);
    ANDi "value, immediate" "Ands a register and an unsigned 16-bit immediate." => As(Op::And);
    OR "left, right" "Ors two registers." => As(Op::Or);
    ORi "value, immediate" "Ors a register and an unsigned 16-bit immediate." => As(Op::Or);
    XOR "left, right" "Xors two registers." => As(Op::Xor);
    XORi "value, immediate" "Xors a register and an unsigned 16-bit immediate." => As(Op::Xor);
    NOR "left, right" "The bits set in neither register. With zero, the complement." => Compute(|v| Some(!(v[0] | v[1])));
    SLL "value, amount" "Shifts left by an immediate." => As(Op::Shl);
    SLLV "value, amount" "Shifts left by the low 5 bits of a register." => As(Op::Shl);
    SRL "value, amount" "Shifts right, filling with zeros, by an immediate." => As(Op::Srl);
    SRLV "value, amount" "Shifts right, filling with zeros, by the low 5 bits of a register." => As(Op::Srl);
    SRA "value, amount" "Shifts right, filling with the sign, by an immediate." => As(Op::Sra);
    SRAV "value, amount" "Shifts right, filling with the sign, by the low 5 bits of a register." => As(Op::Sra);
    ROTR "value, amount" "Rotates right by an immediate." => As(Op::Rotr);
    ROTRV "value, amount" "Rotates right by the low 5 bits of a register." => As(Op::Rotr);
    CLZ "value" "Counts leading zeros." => As(Op::Ctlz);
    CLO "value" "Counts leading ones." => Compute(|v| Op::Ctlz.evaluate(Vt::I32, Vt::I32, &[!v[0]]));
    SLT "left, right" "1 if the first is less, as signed numbers; else 0." => Compute(|v| set_if(Cond::Lt, v));
    SLTi "value, immediate" "1 if the register is less than the immediate, as signed numbers; else 0."
        => Compute(|v| set_if(Cond::Lt, v));
    SLTu "left, right" "1 if the first is less, as unsigned numbers; else 0." => Compute(|v| set_if(Cond::Ult, v));
    SLTiu "value, immediate" "1 if the register is less than the immediate, as unsigned numbers; else 0."
        => Compute(|v| set_if(Cond::Ult, v));
    MOVZ_I_I "if zero, condition, otherwise" "Moves a register if another is zero." => Compute(|v| move_if(false, v));
    MOVN_I_I "if not zero, condition, otherwise" "Moves a register unless another is zero."
        => Compute(|v| move_if(true, v));
    LB "base, offset, chain" "Loads a byte, and sign-extends it." => Load(Vt::I8, Extension::Sign);
    LBu "base, offset, chain" "Loads a byte, and zero-extends it." => Load(Vt::I8, Extension::Zero);
    LH "base, offset, chain" "Loads 16 bits, and sign-extends them." => Load(Vt::I16, Extension::Sign);
    LHu "base, offset, chain" "Loads 16 bits, and zero-extends them." => Load(Vt::I16, Extension::Zero);
    LW "base, offset, chain" "Loads 32 bits." => Load(Vt::I32, Extension::None);
    SB "value, base, offset, chain" "Stores the low byte." => Store(Vt::I8);
    SH "value, base, offset, chain" "Stores the low 16 bits." => Store(Vt::I16);
    SW "value, base, offset, chain" "Stores 32 bits." => Store(Vt::I32);
    BEQ "left, right, destination, chain" "Branches if the registers are equal." => Branch(|v| v[0] == v[1]);
    BNE "left, right, destination, chain" "Branches if the registers differ." => Branch(|v| v[0] != v[1]);
    BLTZ "value, destination, chain" "Branches if the register is negative." => Branch(|v| v[0].is_negative());
    BGEZ "value, destination, chain" "Branches unless the register is negative." => Branch(|v| !v[0].is_negative());
    BGTZ "value, destination, chain" "Branches if the register is positive." => Branch(|v| v[0].low_i64() > 0);
    BLEZ "value, destination, chain" "Branches unless the register is positive." => Branch(|v| v[0].low_i64() <= 0);
    J "destination, chain" "Jumps to a block." => Branch(|_| true);
    PseudoIndirectBranch "address, chain" "Jumps to the address in a register." => JumpIndirect;
    JAL "callee, register" "Calls a symbol, leaving the return address in a register." => Call;
    JALRPseudo "callee, register" "Calls the address in a register." => Call;
    RetRA "register" "Returns. The registers listed carry the result." => Return;
    SYNC "kind, chain" "Orders all memory accesses before it and after it." => Nothing;
    TRAP "chain" "Stops the program. It becomes a break." => Trap;
}

opcode_table! { pub static EXTENDED: Machine "";
    SEB "value" "Sign-extends the low byte." => Compute(|v| Some(v[0].sign_extend_from(8)));
    SEH "value" "Sign-extends the low 16 bits." => Compute(|v| Some(v[0].sign_extend_from(16)));
    WSBH "value" "Swaps the two bytes of each half." => Compute(|v| Some(v[0].swap_bytes().rotate_left(16)));
    EXT "value, position, size" "A field of bits, moved down to bit 0." => Compute(extract_field);
    INS "field, position, size, value" "Replaces one field of bits." => Compute(insert_field);
    LWL "base, offset, value, chain" "Loads the bytes from an address to the end of its word into the top of a register."
        => Run(|hardware, _, _, v| load_part(hardware, true, v));
    LWR "base, offset, value, chain" "Loads the bytes of a word up to an address into the bottom of a register."
        => Run(|hardware, _, _, v| load_part(hardware, false, v));
    SWL "value, base, offset, chain" "Stores the top of a register, from an address to the end of its word."
        => Run(|hardware, _, _, v| store_part(hardware, true, v));
    SWR "value, base, offset, chain" "Stores the bottom of a register, from the start of a word up to an address."
        => Run(|hardware, _, _, v| store_part(hardware, false, v));
    PseudoMULT "left, right" "The signed product, in HI and LO." => Compute(|v| multiply(true, v));
    PseudoMULTu "left, right" "The unsigned product, in HI and LO." => Compute(|v| multiply(false, v));
    PseudoMADD "left, right, accumulator" "Adds a signed product to HI and LO."
        => Compute(|v| accumulate(Op::Add, true, v));
    PseudoMADDU "left, right, accumulator" "Adds an unsigned product to HI and LO."
        => Compute(|v| accumulate(Op::Add, false, v));
    PseudoMSUB "left, right, accumulator" "Subtracts a signed product from HI and LO."
        => Compute(|v| accumulate(Op::Sub, true, v));
    PseudoMSUBU "left, right, accumulator" "Subtracts an unsigned product from HI and LO."
        => Compute(|v| accumulate(Op::Sub, false, v));
    PseudoSDIV "dividend, divisor" "Signed division: the quotient in LO, the remainder in HI."
        => Compute(|v| divide(true, v));
    PseudoUDIV "dividend, divisor" "Unsigned division: the quotient in LO, the remainder in HI."
        => Compute(|v| divide(false, v));
    PseudoMFLO "accumulator" "Moves LO to a general register." => Compute(|v| word_of(v[0], 0));
    PseudoMFHI "accumulator" "Moves HI to a general register." => Compute(|v| word_of(v[0], 1));
    PseudoMTLOHI "low, high" "Moves two general registers to LO and HI." => Compute(join_words);
}

opcode_table! { pub static FLOATING_POINT: Machine "";
    LWC1 "base, offset, chain" "Loads a float." => Load(Vt::F32, Extension::None);
    LDC1 "base, offset, chain" "Loads a double." => Load(Vt::F64, Extension::None);
    SWC1 "value, base, offset, chain" "Stores a float." => Store(Vt::F32);
    SDC1 "value, base, offset, chain" "Stores a double." => Store(Vt::F64);
    MTC1 "bits" "Moves 32 bits to a floating-point register." => As(Op::Bitcast);
    MFC1 "value" "Moves a float's bits to a general register." => As(Op::Bitcast);
    BuildPairF64 "low, high" "Moves two general registers into a double." => Compute(join_words);
    ExtractElementF64 "value, half" "Moves the low (0) or high (1) word of a double to a general register."
        => Compute(|v| word_of(v[0], v[1].amount()));
    CVT_D32_S "value" "Widens a float to a double." => As(Op::FpExtend);
    CVT_S_D32 "value" "Rounds a double to a float." => As(Op::FpRound);
    BC1T "flag, destination, chain, glue" "Branches if the flag is set." => Branch(|v| !v[0].is_zero());
    BC1F "flag, destination, chain, glue" "Branches if the flag is clear." => Branch(|v| v[0].is_zero());
    MOVT_I "if set, flag, if clear, glue" "Moves a register if the flag is set." => Compute(|v| move_if(true, v));
    MOVF_I "if clear, flag, if set, glue" "Moves a register if the flag is clear." => Compute(|v| move_if(false, v));
    FADD_S "left, right" "Adds floats." => As(Op::FAdd);
    FSUB_S "left, right" "Subtracts floats." => As(Op::FSub);
    FMUL_S "left, right" "Multiplies floats." => As(Op::FMul);
    FDIV_S "dividend, divisor" "Divides floats." => As(Op::FDiv);
    FSQRT_S "value" "A float's square root." => As(Op::FSqrt);
    FNEG_S "value" "Negates a float." => As(Op::FNeg);
    FABS_S "value" "A float's magnitude." => As(Op::FAbs);
    MADD_S "addend, left, right" "Multiplies floats, rounds, and adds." => Compute(|v| multiply_then(Op::FAdd, v));
    MSUB_S "subtrahend, left, right" "Multiplies floats, rounds, and subtracts."
        => Compute(|v| multiply_then(Op::FSub, v));
    FCMP_S32 "left, right, condition code" "Compares floats, and sets the flag fcc0."
        => Run(|hardware, _, _, v| compare_floats(hardware, v));
    TRUNC_W_S "value" "Converts a float to a signed integer, in a floating-point register."
        => Compute(truncate_to_word);
    PseudoCVT_S_W "value" "Moves a signed integer to a floating-point register, and converts it to a float."
        => As(Op::SIntToFp);
    MOVZ_I_S "if zero, condition, otherwise" "Moves a float if a register is zero." => Compute(|v| move_if(false, v));
    MOVN_I_S "if not zero, condition, otherwise" "Moves a float unless a register is zero."
        => Compute(|v| move_if(true, v));
    MOVT_S "if set, flag, if clear, glue" "Moves a float if the flag is set." => Compute(|v| move_if(true, v));
    MOVF_S "if clear, flag, if set, glue" "Moves a float if the flag is clear." => Compute(|v| move_if(false, v));
    FADD_D32 "left, right" "Adds doubles." => As(Op::FAdd);
    FSUB_D32 "left, right" "Subtracts doubles." => As(Op::FSub);
    FMUL_D32 "left, right" "Multiplies doubles." => As(Op::FMul);
    FDIV_D32 "dividend, divisor" "Divides doubles." => As(Op::FDiv);
    FSQRT_D32 "value" "A double's square root." => As(Op::FSqrt);
    FNEG_D32 "value" "Negates a double." => As(Op::FNeg);
    FABS_D32 "value" "A double's magnitude." => As(Op::FAbs);
    MADD_D32 "addend, left, right" "Multiplies doubles, rounds, and adds." => Compute(|v| multiply_then(Op::FAdd, v));
    MSUB_D32 "subtrahend, left, right" "Multiplies doubles, rounds, and subtracts."
        => Compute(|v| multiply_then(Op::FSub, v));
    FCMP_D32 "left, right, condition code" "Compares doubles, and sets the flag fcc0."
        => Run(|hardware, _, _, v| compare_floats(hardware, v));
    TRUNC_W_D32 "value" "Converts a double to a signed integer, in a floating-point register."
        => Compute(truncate_to_word);
    PseudoCVT_D32_W "value" "Moves a signed integer to a floating-point register, and converts it to a double."
        => As(Op::SIntToFp);
    MOVZ_I_D32 "if zero, condition, otherwise" "Moves a double if a register is zero." => Compute(|v| move_if(false, v));
    MOVN_I_D32 "if not zero, condition, otherwise" "Moves a double unless a register is zero."
        => Compute(|v| move_if(true, v));
    MOVT_D32 "if set, flag, if clear, glue" "Moves a double if the flag is set." => Compute(|v| move_if(true, v));
    MOVF_D32 "if clear, flag, if set, glue" "Moves a double if the flag is clear." => Compute(|v| move_if(false, v));
}
