//! How SPARC's instructions are written as MIR: relocations, register classes and implicit operands.
#![allow(non_upper_case_globals, reason = "opcodes are spelled as LLVM spells them")]

use super::super::common::selection::{ADJCALLSTACKDOWN, ADJCALLSTACKUP, CALL_FRAME};
use super::PAIR;
use super::instructions::*;
use super::nodes::NODES;
use crate::dag::{Op, Vt};
use crate::machine::{FixedRegisters, InstructionSet, Relocation, Signature};

/// The target flags of symbols: the ELF relocations `R_SPARC_HI22` and `R_SPARC_LO10`.
pub const HIGH: u8 = 9;
pub const LOW: u8 = 12;

/// LLVM has no spelling for these in MIR, and so cannot read back even its own.
static RELOCATIONS: &[Relocation] = &[
    Relocation { target_flags: HIGH, name: "sparc-hi", part: |address| address >> 10 },
    Relocation { target_flags: LOW, name: "sparc-lo", part: |address| address.resize(10) },
];

pub fn instruction_set() -> InstructionSet {
    let sub_registers = &["sub_even", "sub_even64", "sub_odd"];
    InstructionSet {
        opcodes: [NODES, CALL_FRAME, INSTRUCTIONS].into_iter().flatten().map(|row| (row.op, row)).collect(),
        relocations: RELOCATIONS,
        zero_register: Some("g0"),
        call_frame: [ADJCALLSTACKDOWN, ADJCALLSTACKUP],
        register_class: |vt| match vt {
            Vt::F32 => "fpregs",
            Vt::F64 => "lowdfpregs",
            PAIR => "intpair",
            _ => "intregs",
        },
        may_raise_exception: |_| false,
        operand_class: |_, _| None,
        implicit_operands: |cx, node| match cx.op(node) {
            ADJCALLSTACKDOWN | ADJCALLSTACKUP => &["implicit-def dead $o6", "implicit $o6"],
            CALL | CALLrr | CALLri => &["implicit $o6"],
            _ => &[],
        },
        function_info: |_| Vec::new(),
        fixed: FixedRegisters { signature, sub_registers, ..FixedRegisters::NONE },
    }
}

fn signature(op: Op) -> Option<Signature> {
    let (writes, reads): (&[&str], &[&str]) = match op {
        FCMPS | FCMPD => return Some(Signature { named_results: 0, writes: &["fcc0"], reads: &[] }),
        ADDCCrr | ADDCCri | SUBCCrr | SUBCCri => (&["icc"], &[]),
        ADDErr | ADDEri | SUBErr | SUBEri => (&["icc"], &["icc"]),
        SMULrr | SMULri | UMULrr | UMULri => (&["y"], &[]),
        SDIVrr | UDIVrr => (&["y"], &["y"]),
        BCOND | SELECT_CC_Int_ICC | SELECT_CC_FP_ICC | SELECT_CC_DFP_ICC => (&[], &["icc"]),
        FBCOND | SELECT_CC_Int_FCC | SELECT_CC_FP_FCC | SELECT_CC_DFP_FCC => (&[], &["fcc0"]),
        _ => return None,
    };
    Some(Signature { named_results: 1, writes, reads })
}
