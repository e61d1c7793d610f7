//! SPARC's own DAG nodes: what lowering and legalization make where no generic node fits.

use super::super::common::semantics::truncate_to_word;
use super::semantics::*;
use crate::dag::Op;
use crate::machine::Semantics::*;
use crate::opcode_table;

opcode_table! { pub static NODES: Target "SPISD::";
    CALL "chain, callee, register"
        "Calls a function. The o registers listed carry its arguments, which it will see as i registers." => Call;
    TAIL_CALL "chain, callee, register"
        "Jumps to a function that will return to our caller. Its arguments go where ours came, in the i registers."
        => TailCall;
    RET_GLUE "chain, distance from the call, register"
        "Returns to 8 bytes after the call, past its delay slot; or 12, past the size of a returned struct." => Return;
    Hi "symbol" "The upper 22 bits of an address: %hi." => Compute(|v| Some(v[0] << 10));
    Lo "symbol" "The lower 10 bits of an address: %lo. A load or store can absorb them." => As(Op::Freeze);
    CMPICC "left, right" "Subtracts, only to set the integer condition codes for the node glued to it."
        => Run(|hardware, _, _, v| with_flags(hardware, Op::Sub, false, v));
    CMPFCC "left, right" "Compares two numbers, and sets the floating-point condition codes for the node glued to it."
        => Run(|hardware, _, _, v| compare_floats(hardware, v));
    BRICC "chain, destination, condition code, glue" "Branches on the integer condition codes." => Run(branch);
    BRFCC "chain, destination, condition code, glue" "Branches on the floating-point condition codes." => Run(branch);
    SELECT_ICC "if true, if false, condition code, glue"
        "Chooses by the integer condition codes. V8 has no such instruction, so it ends up as a branch." => Run(choose);
    SELECT_FCC "if true, if false, condition code, glue"
        "Chooses by the floating-point condition codes. V8 has no such instruction, so it ends up as a branch."
        => Run(choose);
    FTOI "value" "Converts to a signed integer, which stays in a floating-point register." => Compute(truncate_to_word);
    ITOF "bits" "Converts a signed integer that is in a floating-point register." => Run(from_word);
    FLUSHW "chain" "Writes the callers' register windows to their stack frames." => Nothing;
}
