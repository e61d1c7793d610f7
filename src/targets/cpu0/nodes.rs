//! Cpu0's own nodes, and the instructions that use HI and LO as fixed registers.
#![allow(non_upper_case_globals, reason = "opcodes are spelled as LLVM spells them")]

use crate::bits::Bits;
use crate::dag::Op;
use crate::machine::Semantics::*;
use crate::machine::{FixedRegisters, Hardware, InstructionSet, Outputs, Signature};
use crate::opcode_table;
use crate::targets::common::selection::CALL_FRAME;
use crate::targets::mips::semantics::{divide, multiply, upper, word_of};
use crate::targets::mips::{emission, instructions};

opcode_table! { pub static NODES: Target "Cpu0ISD::";
    JmpLink "chain, callee, register"
        "Calls a function. The registers listed carry its arguments, and the mask names those that survive." => Call;
    Ret "chain, register" "Returns. The registers listed carry the result, and glue keeps their copies adjacent."
        => Return;
    Hi "symbol" "The upper 16 bits of an address." => Compute(upper);
    Lo "symbol" "The lower 16 bits of an address, which are signed." => As(Op::Freeze);
    DivRem "dividend, divisor"
        "Signed division. Its only result is glue: the quotient is left in the register LO, and the remainder in HI."
        => Run(|hardware, _, _, v| fill(hardware, divide(true, v)));
    DivRemU "dividend, divisor"
        "Unsigned division. Its only result is glue: the quotient is left in the register LO, and the remainder in HI."
        => Run(|hardware, _, _, v| fill(hardware, divide(false, v)));
}

opcode_table! { pub static INSTRUCTIONS: Machine "";
    SDIV "dividend, divisor" "Signed division: the quotient in LO, the remainder in HI."
        => Run(|hardware, _, _, v| fill(hardware, divide(true, v)));
    UDIV "dividend, divisor" "Unsigned division: the quotient in LO, the remainder in HI."
        => Run(|hardware, _, _, v| fill(hardware, divide(false, v)));
    MULT "left, right" "The signed product, in HI and LO." => Run(|hardware, _, _, v| fill(hardware, multiply(true, v)));
    MULTu "left, right" "The unsigned product, in HI and LO."
        => Run(|hardware, _, _, v| fill(hardware, multiply(false, v)));
    MFHI "glue" "Moves HI to a general register."
        => Run(|hardware, _, _, _| Some(Outputs::from_slice(&[hardware.register("hi", 32)])));
}

fn fill(hardware: &mut dyn Hardware, both: Option<Bits>) -> Option<Outputs> {
    hardware.set_register("lo", word_of(both?, 0)?);
    hardware.set_register("hi", word_of(both?, 1)?);
    None
}

pub fn instruction_set() -> InstructionSet {
    let tables = [NODES, INSTRUCTIONS, CALL_FRAME, instructions::INTEGER];
    InstructionSet {
        opcodes: tables.into_iter().flatten().map(|row| (row.op, row)).collect(),
        fixed: FixedRegisters { signature, ..FixedRegisters::NONE },
        ..emission::instruction_set()
    }
}

fn signature(op: Op) -> Option<Signature> {
    match op {
        SDIV | UDIV | MULT | MULTu | instructions::MUL => {
            Some(Signature { named_results: 1, writes: &["hi", "lo"], reads: &[] })
        }
        MFHI => Some(Signature { named_results: 1, writes: &[], reads: &["hi"] }),
        _ => None,
    }
}
