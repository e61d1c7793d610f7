//! The instructions that selection uses, under LLVM's names: `rr` takes two registers, and `ri` an immediate.

use super::super::common::semantics::{float, truncate_to_word};
use super::PAIR;
use super::semantics::*;
use crate::dag::{Extension, Op, Vt};
use crate::machine::Semantics::*;
use crate::opcode_table;

opcode_table! { pub static INSTRUCTIONS: Machine "";
    SETHIi "immediate" "Loads 22 bits into the top of a register, and clears the other 10." => Compute(|v| Some(v[0] << 10));
    ADDrr "left, right" "Adds two registers." => As(Op::Add);
    ADDri "value, immediate" "Adds a register and a signed 13-bit immediate." => As(Op::Add);
    ANDrr "left, right" "Ands two registers." => As(Op::And);
    ANDri "value, immediate" "Ands a register and a signed 13-bit immediate." => As(Op::And);
    ORrr "left, right" "Ors two registers." => As(Op::Or);
    ORri "value, immediate" "Ors a register and a signed 13-bit immediate." => As(Op::Or);
    XORrr "left, right" "Xors two registers." => As(Op::Xor);
    XORri "value, immediate" "Xors a register and a signed 13-bit immediate." => As(Op::Xor);
    SUBrr "left, right" "Subtracts one register from another." => As(Op::Sub);
    ANDNrr "left, right" "Ands a register and the complement of another." => Compute(|v| Some(v[0] & !v[1]));
    ORNrr "left, right" "Ors a register and the complement of another." => Compute(|v| Some(v[0] | !v[1]));
    XNORrr "left, right" "Xors a register and the complement of another." => Compute(|v| Some(v[0] ^ !v[1]));
    SLLrr "value, amount" "Shifts left by the low 5 bits of a register." => As(Op::Shl);
    SLLri "value, amount" "Shifts left by an immediate." => As(Op::Shl);
    SRLrr "value, amount" "Shifts right, filling with zeros, by the low 5 bits of a register." => As(Op::Srl);
    SRLri "value, amount" "Shifts right, filling with zeros, by an immediate." => As(Op::Srl);
    SRArr "value, amount" "Shifts right, filling with the sign, by the low 5 bits of a register." => As(Op::Sra);
    SRAri "value, amount" "Shifts right, filling with the sign, by an immediate." => As(Op::Sra);
    ADDCCrr "left, right" "Adds a register, and sets the condition codes."
        => Run(|hardware, _, _, v| with_flags(hardware, Op::Add, false, v));
    ADDCCri "value, immediate" "Adds an immediate, and sets the condition codes."
        => Run(|hardware, _, _, v| with_flags(hardware, Op::Add, false, v));
    ADDErr "left, right, glue" "Adds a register and the carry, and sets the condition codes."
        => Run(|hardware, _, _, v| with_flags(hardware, Op::Add, true, v));
    ADDEri "value, immediate, glue" "Adds an immediate and the carry, and sets the condition codes."
        => Run(|hardware, _, _, v| with_flags(hardware, Op::Add, true, v));
    SUBCCrr "left, right" "Subtracts a register, and sets the condition codes. That is also how SPARC compares."
        => Run(|hardware, _, _, v| with_flags(hardware, Op::Sub, false, v));
    SUBCCri "value, immediate" "Subtracts an immediate, and sets the condition codes. That is also how SPARC compares."
        => Run(|hardware, _, _, v| with_flags(hardware, Op::Sub, false, v));
    SUBErr "left, right, glue" "Subtracts a register and the borrow, and sets the condition codes."
        => Run(|hardware, _, _, v| with_flags(hardware, Op::Sub, true, v));
    SUBEri "value, immediate, glue" "Subtracts an immediate and the borrow, and sets the condition codes."
        => Run(|hardware, _, _, v| with_flags(hardware, Op::Sub, true, v));
    SMULrr "left, right" "The signed product of two registers. Its high half goes to the register Y."
        => Run(|hardware, _, _, v| multiply(hardware, true, v));
    SMULri "value, immediate" "The signed product with an immediate. Its high half goes to the register Y."
        => Run(|hardware, _, _, v| multiply(hardware, true, v));
    UMULrr "left, right" "The unsigned product of two registers. Its high half goes to the register Y."
        => Run(|hardware, _, _, v| multiply(hardware, false, v));
    UMULri "value, immediate" "The unsigned product with an immediate. Its high half goes to the register Y."
        => Run(|hardware, _, _, v| multiply(hardware, false, v));
    SDIVrr "dividend, divisor, glue" "Signed division of 64 bits, whose high half is in the register Y."
        => Run(|hardware, _, _, v| divide(hardware, Op::SDiv, v));
    UDIVrr "dividend, divisor, glue" "Unsigned division of 64 bits, whose high half is in the register Y."
        => Run(|hardware, _, _, v| divide(hardware, Op::UDiv, v));

    LDSBrr "base, index, chain" "Loads a byte, sign-extended, from the sum of two registers."
        => Load(Vt::I8, Extension::Sign);
    LDSBri "base, offset, chain" "Loads a byte, sign-extended, from a register plus an offset."
        => Load(Vt::I8, Extension::Sign);
    LDUBrr "base, index, chain" "Loads a byte, zero-extended, from the sum of two registers."
        => Load(Vt::I8, Extension::Zero);
    LDUBri "base, offset, chain" "Loads a byte, zero-extended, from a register plus an offset."
        => Load(Vt::I8, Extension::Zero);
    LDSHrr "base, index, chain" "Loads 16 bits, sign-extended, from the sum of two registers."
        => Load(Vt::I16, Extension::Sign);
    LDSHri "base, offset, chain" "Loads 16 bits, sign-extended, from a register plus an offset."
        => Load(Vt::I16, Extension::Sign);
    LDUHrr "base, index, chain" "Loads 16 bits, zero-extended, from the sum of two registers."
        => Load(Vt::I16, Extension::Zero);
    LDUHri "base, offset, chain" "Loads 16 bits, zero-extended, from a register plus an offset."
        => Load(Vt::I16, Extension::Zero);
    LDrr "base, index, chain" "Loads 32 bits from the sum of two registers." => Load(Vt::I32, Extension::None);
    LDri "base, offset, chain" "Loads 32 bits from a register plus an offset." => Load(Vt::I32, Extension::None);
    LDDrr "base, index, chain" "Loads a pair of registers from the sum of two registers."
        => Load(PAIR, Extension::None);
    LDDri "base, offset, chain" "Loads a pair of registers from a register plus an offset."
        => Load(PAIR, Extension::None);
    LDFrr "base, index, chain" "Loads a float from the sum of two registers." => Load(Vt::F32, Extension::None);
    LDFri "base, offset, chain" "Loads a float from a register plus an offset." => Load(Vt::F32, Extension::None);
    LDDFrr "base, index, chain" "Loads a double from the sum of two registers." => Load(Vt::F64, Extension::None);
    LDDFri "base, offset, chain" "Loads a double from a register plus an offset." => Load(Vt::F64, Extension::None);
    STBrr "base, index, value, chain" "Stores the low byte at the sum of two registers." => StoreLast(Vt::I8);
    STBri "base, offset, value, chain" "Stores the low byte at a register plus an offset." => StoreLast(Vt::I8);
    STHrr "base, index, value, chain" "Stores the low 16 bits at the sum of two registers." => StoreLast(Vt::I16);
    STHri "base, offset, value, chain" "Stores the low 16 bits at a register plus an offset." => StoreLast(Vt::I16);
    STrr "base, index, value, chain" "Stores 32 bits at the sum of two registers." => StoreLast(Vt::I32);
    STri "base, offset, value, chain" "Stores 32 bits at a register plus an offset." => StoreLast(Vt::I32);
    STDrr "base, index, value, chain" "Stores a pair of registers at the sum of two registers." => StoreLast(PAIR);
    STDri "base, offset, value, chain" "Stores a pair of registers at a register plus an offset." => StoreLast(PAIR);
    STFrr "base, index, value, chain" "Stores a float at the sum of two registers." => StoreLast(Vt::F32);
    STFri "base, offset, value, chain" "Stores a float at a register plus an offset." => StoreLast(Vt::F32);
    STDFrr "base, index, value, chain" "Stores a double at the sum of two registers." => StoreLast(Vt::F64);
    STDFri "base, offset, value, chain" "Stores a double at a register plus an offset." => StoreLast(Vt::F64);
    EXTRACT_SUBREG "pair, part" "The even (1) or odd (3) register of a pair. It needs no instruction." => Run(read_half);
    INSERT_SUBREG "pair, value, part" "A pair with its even (1) or odd (3) register replaced." => Run(write_half);

    BA "destination, chain" "Branches always." => Branch(|_| true);
    BCOND "destination, condition code, chain, glue" "Branches on the integer condition codes." => Run(branch);
    FBCOND "destination, condition code, chain, glue" "Branches on the floating-point condition codes." => Run(branch);
    BINDrr "base, index, chain" "Jumps to the sum of two registers." => JumpIndirect;
    BINDri "base, offset, chain" "Jumps to a register plus an offset." => JumpIndirect;
    CALL "callee, register" "Calls a symbol, leaving its own address in o7." => Call;
    CALLrr "base, index, register" "Calls the sum of two registers."
        => CallThrough { is_tail: false, operands: 2, callee };
    CALLri "base, offset, register" "Calls a register plus an offset."
        => CallThrough { is_tail: false, operands: 2, callee };
    TAIL_CALL "callee, register" "Jumps to a function that will return to our caller." => TailCall;
    TAIL_CALLri "base, offset, register" "Jumps to a function, by its address, that will return to our caller."
        => CallThrough { is_tail: true, operands: 2, callee };
    RETL "distance from the call, register" "Returns. The registers listed carry the result." => Return;
    SELECT_CC_Int_ICC "if true, if false, condition code, glue"
        "Chooses an integer by the integer condition codes. It becomes a branch and a phi." => Run(choose);
    SELECT_CC_Int_FCC "if true, if false, condition code, glue"
        "Chooses an integer by the floating-point condition codes. It becomes a branch and a phi." => Run(choose);
    SELECT_CC_FP_ICC "if true, if false, condition code, glue"
        "Chooses a float by the integer condition codes. It becomes a branch and a phi." => Run(choose);
    SELECT_CC_FP_FCC "if true, if false, condition code, glue"
        "Chooses a float by the floating-point condition codes. It becomes a branch and a phi." => Run(choose);
    SELECT_CC_DFP_ICC "if true, if false, condition code, glue"
        "Chooses a double by the integer condition codes. It becomes a branch and a phi." => Run(choose);
    SELECT_CC_DFP_FCC "if true, if false, condition code, glue"
        "Chooses a double by the floating-point condition codes. It becomes a branch and a phi." => Run(choose);
    TA1 "chain" "Stops in the debugger." => Trap;
    TA3 "chain" "Has the operating system write the callers' register windows to their stack frames." => Nothing;
    TA5 "chain" "Stops the program." => Trap;
    NOP "chain" "Does nothing. V8 keeps every later access behind a load anyway." => Nothing;
    STBAR "chain" "Keeps later stores behind earlier ones." => Nothing;
    V8BAR "chain" "Orders all memory accesses. It becomes an STBAR and an atomic access to the stack." => Nothing;

    FADDS "left, right" "Adds floats." => As(Op::FAdd);
    FSUBS "left, right" "Subtracts floats." => As(Op::FSub);
    FMULS "left, right" "Multiplies floats." => As(Op::FMul);
    FDIVS "dividend, divisor" "Divides floats." => As(Op::FDiv);
    FSQRTS "value" "A float's square root." => As(Op::FSqrt);
    FCMPS "left, right" "Compares floats, and sets the floating-point condition codes."
        => Run(|hardware, _, _, v| compare_floats(hardware, v));
    FSTOI "value" "Converts a float to a signed integer, in a floating-point register." => Compute(truncate_to_word);
    FITOS "bits" "Converts a signed integer in a floating-point register to a float." => Run(from_word);
    FADDD "left, right" "Adds doubles." => As(Op::FAdd);
    FSUBD "left, right" "Subtracts doubles." => As(Op::FSub);
    FMULD "left, right" "Multiplies doubles." => As(Op::FMul);
    FDIVD "dividend, divisor" "Divides doubles." => As(Op::FDiv);
    FSQRTD "value" "A double's square root." => As(Op::FSqrt);
    FCMPD "left, right" "Compares doubles, and sets the floating-point condition codes."
        => Run(|hardware, _, _, v| compare_floats(hardware, v));
    FDTOI "value" "Converts a double to a signed integer, in a floating-point register." => Compute(truncate_to_word);
    FITOD "bits" "Converts a signed integer in a floating-point register to a double." => Run(from_word);
    FNEGS "value" "Negates a float, or the top half of a double." => As(Op::FNeg);
    FABSS "value" "The magnitude of a float, or of the top half of a double." => As(Op::FAbs);
    FSTOD "value" "Widens a float to a double." => As(Op::FpExtend);
    FDTOS "value" "Rounds a double to a float." => As(Op::FpRound);
    FSMULD "left, right" "Multiplies two floats, giving a double." => Compute(|v| {
        let [a, b] = [0, 1].map(|side| Op::FpExtend.evaluate(Vt::F64, Vt::F32, &[v[side]]));
        float(Op::FMul, &[a?, b?])
    });
}
