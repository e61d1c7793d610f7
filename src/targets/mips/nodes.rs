//! MIPS's own DAG nodes: what lowering and legalization make where no generic node fits.

use super::super::common::semantics::truncate_to_word;
use super::semantics::*;
use crate::dag::Op;
use crate::machine::Semantics::*;
use crate::opcode_table;

opcode_table! { pub static NODES: Target "MipsISD::";
    JmpLink "chain, callee, register"
        "Calls a function. The registers listed carry its arguments, and the mask names those that survive." => Call;
    Ret "chain, register" "Returns. The registers listed carry the result, and glue keeps their copies adjacent."
        => Return;
    Hi "symbol" "The upper 16 bits of an address: %hi." => Compute(upper);
    Lo "symbol" "The lower 16 bits of an address, which are signed: %lo. A load or store can absorb them."
        => As(Op::Freeze);
    Mult "left, right" "Multiplies signed numbers into the accumulator, the register pair HI and LO."
        => Compute(|v| multiply(true, v));
    Multu "left, right" "Multiplies unsigned numbers into the accumulator, the register pair HI and LO."
        => Compute(|v| multiply(false, v));
    MAdd "left, right, accumulator" "Adds a signed product to the accumulator."
        => Compute(|v| accumulate(Op::Add, true, v));
    MAddu "left, right, accumulator" "Adds an unsigned product to the accumulator."
        => Compute(|v| accumulate(Op::Add, false, v));
    MSub "left, right, accumulator" "Subtracts a signed product from the accumulator."
        => Compute(|v| accumulate(Op::Sub, true, v));
    MSubu "left, right, accumulator" "Subtracts an unsigned product from the accumulator."
        => Compute(|v| accumulate(Op::Sub, false, v));
    DivRem "dividend, divisor" "Signed division into the accumulator: the quotient in LO, the remainder in HI."
        => Compute(|v| divide(true, v));
    DivRemU "dividend, divisor" "Unsigned division into the accumulator: the quotient in LO, the remainder in HI."
        => Compute(|v| divide(false, v));
    MFLO "accumulator" "Reads LO. The accumulator is a value, of type Untyped, so no glue is needed."
        => Compute(|v| word_of(v[0], 0));
    MFHI "accumulator" "Reads HI. The accumulator is a value, of type Untyped, so no glue is needed."
        => Compute(|v| word_of(v[0], 1));
    MTLOHI "low, high" "Fills the accumulator from two registers." => Compute(join_words);
    Ext "value, position, size" "A field of bits, moved down to bit 0." => Compute(extract_field);
    Ins "field, position, size, value" "The value with one field of bits replaced." => Compute(insert_field);
    LWL "chain, address, value" "Loads the bytes from an address to the end of its word into the top of a value."
        => Run(|hardware, _, _, v| load_part(hardware, true, v));
    LWR "chain, address, value" "Loads the bytes of a word up to an address into the bottom of a value."
        => Run(|hardware, _, _, v| load_part(hardware, false, v));
    SWL "chain, value, address" "Stores the top of a value, from an address to the end of its word."
        => Run(|hardware, _, _, v| store_part(hardware, true, v));
    SWR "chain, value, address" "Stores the bottom of a value, from the start of a word up to an address."
        => Run(|hardware, _, _, v| store_part(hardware, false, v));
    Sync "chain, kind" "Orders all memory accesses before it and after it." => Nothing;
    FPCmp "left, right, condition code" "Compares two numbers, and sets the flag fcc0 for the node glued to it."
        => Run(|hardware, _, _, v| compare_floats(hardware, v));
    FPBrcond "chain, wanted flag, flag, destination, glue" "Branches if the flag fcc0 has the wanted value."
        => Branch(|v| v[0] == v[1]);
    CMovFP_T "if set, flag, if clear, glue" "Chooses the first value if the flag fcc0 is set."
        => Compute(|v| move_if(true, v));
    CMovFP_F "if clear, flag, if set, glue" "Chooses the first value if the flag fcc0 is clear."
        => Compute(|v| move_if(false, v));
    TruncIntFP "value" "Converts to a signed integer, which stays in a floating-point register."
        => Compute(truncate_to_word);
    BuildPairF64 "low, high" "A double, from two integer registers." => Compute(join_words);
    ExtractElementF64 "value, half" "The low (0) or high (1) word of a double."
        => Compute(|v| word_of(v[0], v[1].amount()));
}
