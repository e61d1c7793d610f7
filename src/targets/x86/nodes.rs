//! x86's own DAG nodes. Where one gives flags, they are an ordinary `i32` value until selection ties them to EFLAGS.

use super::instructions::{Does, SAVE_VECTORS};
use super::semantics;
use crate::dag::{Glossary, Op};
use crate::machine::Semantics::{Call, Return, TailCall};

pub struct Node {
    pub op: Op,
    pub glossary: Glossary,
    /// As for an instruction. It is empty if the operands are plain values.
    pub layout: &'static str,
    pub does: Does,
}

macro_rules! nodes {
    ($($name:ident $operands:literal $meaning:literal => $does:tt $($layout:literal)?;)*) => {
        $(
            #[doc = $meaning]
            #[allow(non_upper_case_globals, reason = "opcodes are spelled as LLVM spells them")]
            pub const $name: Op = Op::Target(concat!("X86ISD::", stringify!($name)));
        )*
        pub static NODES: &[Node] = &[$(Node {
            op: $name,
            glossary: Glossary { operands: $operands, meaning: $meaning },
            layout: concat!($($layout)?),
            does: nodes!(@does $does),
        }),*];
    };
    (@does { $semantics:expr }) => { Does::Plain($semantics) };
    (@does ($compute:ident)) => { nodes!(@does ($compute Bitcast)) };
    (@does ($compute:ident $op:ident)) => { Does::Work(semantics::$compute, Op::$op) };
}

nodes! {
    CALL "chain, callee, register" "Calls a function. The registers listed carry its arguments, and the mask names those that survive." => {Call};
    TC_RETURN "chain, callee, stack adjustment, register" "Jumps to a function that will return to our caller." => {TailCall};
    RET_GLUE "chain, bytes to pop, register" "Returns. The registers listed carry the result, and glue keeps their copies adjacent." => {Return};
    VASTART_SAVE_XMM_REGS "chain, count, area, offset, register" "Saves the vector argument registers for va_arg, unless the caller used none." => {SAVE_VECTORS};
    Wrapper "symbol" "A symbol's address. An instruction can hold it as a displacement or an immediate." => (unary);
    WrapperRIP "symbol" "A symbol's address, to be reached from the instruction pointer." => (unary);

    CMP "left, right" "The flags of a subtraction." => (flags_only Sub);
    FCMP "left, right" "The flags of a comparison of floats. They read as for unsigned integers, and a NaN sets parity." => (compare_floats);
    BT "value, bit" "Flags whose carry is one bit of the value." => (test_bit);
    SETCC "condition, flags" "1 if the flags meet the condition, and otherwise 0." => (set_if ZeroExtend);
    SETCC_CARRY "condition, flags" "All ones if the carry flag is set, and otherwise zero." => (set_if SignExtend);
    CMOV "if false, if true, condition, flags" "Chooses a value by the flags." => (choose);
    BRCOND "chain, destination, condition, flags" "Jumps if the flags meet the condition." => (branch) "J";

    ADD "left, right" "A sum, and its flags." => (arithmetic Add);
    SUB "left, right" "A difference, and its flags. A comparison is a SUB of which only the flags are used." => (arithmetic Sub);
    AND "left, right" "A bitwise and, and its flags." => (arithmetic And);
    OR "left, right" "A bitwise or, and its flags." => (arithmetic Or);
    XOR "left, right" "A bitwise xor, and its flags." => (arithmetic Xor);
    ADC "left, right, flags" "Adds the operands and the carry flag, and gives new flags." => (arithmetic Add);
    SBB "left, right, flags" "Subtracts the right operand and the carry flag, and gives new flags." => (arithmetic Sub);
    SMUL "left, right" "A product, and flags that tell whether it overflowed as a signed number." => (multiply SMulO);
    UMUL "left, right" "A product, and flags that tell whether it overflowed as an unsigned number." => (multiply UMulO);
    MUL_IMM "value, factor" "A product with 3, 5 or 9, which one LEA can compute." => (bitwise Mul);
    BSF "if zero, value" "The number of the lowest set bit, and flags." => (scan_bits Cttz);
    BSR "if zero, value" "The number of the highest set bit, and flags." => (scan_bits Ctlz);

    LADD "chain, address, value" "Adds to memory atomically. It gives flags, but not the old value." => (arithmetic Add) "p";
    LSUB "chain, address, value" "Subtracts from memory atomically. It gives flags, but not the old value." => (arithmetic Sub) "p";
    LAND "chain, address, value" "Ands into memory atomically. It gives flags, but not the old value." => (arithmetic And) "p";
    LOR "chain, address, value" "Ors into memory atomically. It gives flags, but not the old value." => (arithmetic Or) "p";
    LXOR "chain, address, value" "Xors into memory atomically. It gives flags, but not the old value." => (arithmetic Xor) "p";
    LCMPXCHG_DAG "chain, address, new value, size" "Atomically replaces memory if it equals the accumulator, which gets the old value." => (compare_and_exchange) "p";

    FSETCC "left, right, test" "All ones if two floats meet the test, and otherwise zero, in a float register." => (compare_lanes);
    FAND "left, right" "Bitwise and of two floats." => (bitwise And);
    FANDN "mask, value" "The bits of a float that the mask lacks." => (and_not);
    FOR "left, right" "Bitwise or of two floats." => (bitwise Or);
    FMIN "left, right" "The left float if it is smaller, and otherwise the right one, even if that is NaN." => (extreme_float FMinNum);
    FMAX "left, right" "The left float if it is larger, and otherwise the right one, even if that is NaN." => (extreme_float FMaxNum);
    CVTTS2SI "vector" "The low lane as a signed integer. Out of range, it is the lowest integer." => (lanewise FpToSInt);

    ANDNP "mask, value" "The bits of a vector that the mask lacks." => (and_not);
    PCMPEQ "left, right" "All ones in each lane where the operands are equal." => (compare_lanes);
    PCMPGT "left, right" "All ones in each lane where the left operand is greater, signed." => (compare_lanes SMax);
    CMPP "left, right, test" "All ones in each lane where the floats meet the test." => (compare_lanes);
    PMULUDQ "left, right" "The 64-bit products of the low 32 bits of each lane." => (multiply_even_lanes);
    VSHLI "vector, amount" "Shifts each lane left by a constant." => (shift_lanes Shl);
    VSRLI "vector, amount" "Shifts each lane right by a constant, filling with zeros." => (shift_lanes Srl);
    VSRAI "vector, amount" "Shifts each lane right by a constant, filling with its sign." => (shift_lanes Sra);
    VSHL "vector, amount" "Shifts each lane left by the amount's low 64 bits." => (shift_lanes Shl);
    VSRL "vector, amount" "Shifts each lane right by the amount's low 64 bits, filling with zeros." => (shift_lanes Srl);
    VSRA "vector, amount" "Shifts each lane right by the amount's low 64 bits, filling with its sign." => (shift_lanes Sra);
    VSHLDQ "vector, bytes" "Shifts the whole vector left by bytes." => (shift_bytes Shl);
    VSRLDQ "vector, bytes" "Shifts the whole vector right by bytes." => (shift_bytes Srl);
    UNPCKL "even lanes, odd lanes" "Interleaves the low halves of two vectors." => (interleave);
    UNPCKH "even lanes, odd lanes" "Interleaves the high halves of two vectors." => (interleave Srl);
    PACKSS "low half, high half" "Narrows the lanes of two vectors to signed ones of half the width, saturating." => (pack SMin);
    PACKUS "low half, high half" "Narrows the lanes of two vectors to unsigned ones of half the width, saturating." => (pack UMin);
    PSHUFD "vector, picks" "Permutes four lanes. Two bits of the constant pick each." => (shuffle);
    PSHUFLW "vector, picks" "Permutes the low four of eight lanes." => (shuffle);
    PSHUFHW "vector, picks" "Permutes the high four of eight lanes." => (shuffle Srl);
    SHUFP "low source, high source, picks" "Fills the low half from one vector and the high half from the other." => (shuffle);
    MOVSS "vector, low lane" "The first vector, with the low 32 bits of the second." => (replace_low_lane);
    MOVSD "vector, low lane" "The first vector, with the low 64 bits of the second." => (replace_low_lane);
    PEXTRW "vector, lane" "One 16-bit lane, zero-extended." => (extract_lane);
    PINSRW "vector, value, lane" "Replaces one 16-bit lane." => (insert_lane);
    MOVMSK "vector" "The top bit of each lane, side by side in an integer." => (sign_mask);
}
