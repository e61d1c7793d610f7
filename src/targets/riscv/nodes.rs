//! RISC-V's own DAG nodes: what lowering and legalization make where no generic node fits.

use super::semantics::*;
use crate::dag::{Cond, Op};
use crate::machine::Semantics::*;
use crate::opcode_table;

opcode_table! { pub static NODES: Target "RISCVISD::";
    CALL "chain, callee, register"
        "Calls a function. The registers listed carry its arguments, and the mask names those that survive." => Call;
    TAIL "chain, callee, register" "Jumps to a function that will return to our caller." => TailCall;
    RET_GLUE "chain, register" "Returns. The registers listed carry the result, and glue keeps their copies adjacent."
        => Return;
    BR_CC "chain, left, right, comparison, destination"
        "Compares two registers and branches, with one of the six comparisons that RISC-V has."
        => Branch(|v| Cond::from_code(v[2]).compare(v[0], v[1]));
    SELECT_CC "left, right, comparison, if true, if false"
        "Chooses a value by comparing two registers. There is no such instruction, so it ends up as a branch."
        => Compute(|v| choose(Cond::from_code(v[2]), v));
    HI "symbol" "The upper 20 bits of an address." => Compute(upper);
    ADD_LO "upper part, symbol" "Adds the low 12 bits of an address. A load or store can absorb it."
        => Compute(|v| integer(Op::Add, v));
    ADD_TPREL "offset, thread pointer, symbol" "Adds the thread pointer, marked so that the linker may remove it."
        => Compute(|v| integer(Op::Add, v));
    MULHSU "signed, unsigned" "The high half of the product of a signed and an unsigned number."
        => Compute(multiply_mixed);
    SLLW "value, amount" "Shifts the low 32 bits left, and sign-extends." => Compute(|v| word(Op::Shl, v));
    SRLW "value, amount" "Shifts the low 32 bits right, filling with zeros, and sign-extends."
        => Compute(|v| word(Op::Srl, v));
    SRAW "value, amount" "Shifts the low 32 bits right, filling with their sign." => Compute(|v| word(Op::Sra, v));
    DIVW "dividend, divisor" "Signed division of the low 32 bits, sign-extended." => Compute(|v| word(Op::SDiv, v));
    DIVUW "dividend, divisor" "Unsigned division of the low 32 bits, sign-extended." => Compute(|v| word(Op::UDiv, v));
    REMUW "dividend, divisor" "The unsigned remainder of the low 32 bits, sign-extended."
        => Compute(|v| word(Op::URem, v));
    FMV_W_X_RV64 "bits" "The low 32 bits of an integer register as a float. A bitcast would need the illegal i32."
        => Compute(|v| Some(v[0].resize(32)));
    FMV_X_ANYEXTW_RV64 "value" "A float's bits in the low half of an integer register."
        => Compute(|v| Some(v[0].resize_signed(64)));
    FCVT_X "value, rounding mode" "Converts to a signed 64-bit integer, saturating."
        => Compute(|v| to_integer(true, 64, v));
    FCVT_XU "value, rounding mode" "Converts to an unsigned 64-bit integer, saturating."
        => Compute(|v| to_integer(false, 64, v));
    FCVT_W_RV64 "value, rounding mode" "Converts to a signed 32-bit integer, saturating, and sign-extends."
        => Compute(|v| to_integer(true, 32, v));
    FCVT_WU_RV64 "value, rounding mode" "Converts to an unsigned 32-bit integer, saturating, and sign-extends."
        => Compute(|v| to_integer(false, 32, v));
    FROUND "value, limit, rounding mode"
        "Rounds by way of an integer. A number as large as the limit is whole already, and is left alone."
        => Compute(round);
    FCLASS "value" "Sets one of ten bits, for the number's sign and class." => Compute(classify);
    FMIN "left, right" "The smaller number, ignoring a NaN." => Compute(|v| float(Op::FMinNum, v));
    FMAX "left, right" "The larger number, ignoring a NaN." => Compute(|v| float(Op::FMaxNum, v));
}
