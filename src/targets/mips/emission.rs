//! How MIPS's instructions are written as MIR: relocations, register classes and implicit operands.
#![allow(non_upper_case_globals, reason = "opcodes are spelled as LLVM spells them")]

use super::super::common::selection::{ADJCALLSTACKDOWN, ADJCALLSTACKUP, CALL_FRAME};
use super::instructions::*;
use super::nodes::NODES;
use crate::dag::{NodeId, Op, Vt};
use crate::machine::{Context, FixedRegisters, InstructionSet, Relocation, Signature};

/// The target flags of symbols: LLVM's `MipsII::MO_ABS_*`.
pub const HIGH: u8 = 4;
pub const LOW: u8 = 5;

static RELOCATIONS: &[Relocation] = &[
    // Rounded, since the low part is signed.
    Relocation { target_flags: HIGH, name: "mips-abs-hi", part: |address| (address + 0x8000) >> 16 },
    Relocation { target_flags: LOW, name: "mips-abs-lo", part: |address| address.sign_extend_from(16) },
];

pub fn instruction_set() -> InstructionSet {
    let tables = [NODES, CALL_FRAME, INTEGER, EXTENDED, FLOATING_POINT];
    InstructionSet {
        opcodes: tables.into_iter().flatten().map(|row| (row.op, row)).collect(),
        relocations: RELOCATIONS,
        zero_register: Some("zero"),
        call_frame: [ADJCALLSTACKDOWN, ADJCALLSTACKUP],
        register_class: |vt| match vt {
            Vt::F32 => "fgr32",
            Vt::F64 => "afgr64",
            Vt::Untyped => "acc64",
            _ => "gpr32",
        },
        may_raise_exception: |op| rounds(op) || starts(op, &["MADD", "MSUB", "TRUNC", "FNEG_D", "FABS_D"]),
        operand_class: |_, _| None,
        implicit_operands,
        function_info: |_| Vec::new(),
        fixed: FixedRegisters { signature, ..FixedRegisters::NONE },
    }
}

fn starts(op: Op, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| op.name().starts_with(prefix))
}

/// Whether an instruction reads the rounding mode.
fn rounds(op: Op) -> bool {
    starts(op, &["FADD", "FSUB", "FMUL", "FDIV", "FSQRT", "CVT", "MADD", "MSUB"])
}

fn signature(op: Op) -> Option<Signature> {
    match op {
        MUL => Some(Signature { named_results: 1, writes: &["hi0", "lo0"], reads: &[] }),
        FCMP_S32 | FCMP_D32 => Some(Signature { named_results: 0, writes: &["fcc0"], reads: &[] }),
        _ => None,
    }
}

fn implicit_operands(cx: &Context, node: NodeId) -> &'static [&'static str] {
    match cx.op(node) {
        ADJCALLSTACKDOWN | ADJCALLSTACKUP => &["implicit-def dead $sp", "implicit $sp"],
        JAL | JALRPseudo => &["implicit-def dead $ra", "implicit-def $sp"],
        // A branch that turns out to be too far needs the assembler's register.
        BEQ | BNE | BLTZ | BGEZ | BGTZ | BLEZ | J | BC1T | BC1F => &["implicit-def dead $at"],
        op if rounds(op) => &["implicit $fcr31"],
        _ => &[],
    }
}
