//! How RISC-V's instructions are written as MIR: relocations, register classes and implicit operands.

use super::instructions::*;
use super::nodes::NODES;
use super::semantics::rounding;
use crate::bits::Bits;
use crate::dag::{NodeId, Op, Vt};
use crate::machine::FixedRegisters;
use crate::machine::{Context, FunctionState, InstructionSet, Relocation};
use crate::targets::common::selection::{ADJCALLSTACKDOWN, ADJCALLSTACKUP, CALL_FRAME};

/// The target flags of symbols: LLVM's `RISCVII::MO_*`.
pub mod flag {
    pub const CALL: u8 = 1;
    pub const LO: u8 = 3;
    pub const HI: u8 = 4;
    pub const TPREL_LO: u8 = 8;
    pub const TPREL_HI: u8 = 9;
    pub const TPREL_ADD: u8 = 10;
}

fn low_part(address: Bits) -> Bits {
    address.sign_extend_from(12)
}

/// Rounded, since the low part is signed.
fn high_part(address: Bits) -> Bits {
    (address - low_part(address)) >> 12
}

static RELOCATIONS: &[Relocation] = &[
    Relocation { target_flags: flag::CALL, name: "riscv-call", part: |address| address },
    Relocation { target_flags: flag::LO, name: "riscv-lo", part: low_part },
    Relocation { target_flags: flag::HI, name: "riscv-hi", part: high_part },
    Relocation { target_flags: flag::TPREL_LO, name: "riscv-tprel-lo", part: low_part },
    Relocation { target_flags: flag::TPREL_HI, name: "riscv-tprel-hi", part: high_part },
    Relocation { target_flags: flag::TPREL_ADD, name: "riscv-tprel-add", part: |address| address },
];

pub fn instruction_set() -> InstructionSet {
    InstructionSet {
        opcodes: [NODES, CALL_FRAME, INTEGER, FLOATING_POINT].into_iter().flatten().map(|row| (row.op, row)).collect(),
        relocations: RELOCATIONS,
        zero_register: Some("x0"),
        call_frame: [ADJCALLSTACKDOWN, ADJCALLSTACKUP],
        register_class: |vt| match vt {
            Vt::F32 => "fpr32",
            Vt::F64 => "fpr64",
            _ => "gpr",
        },
        may_raise_exception,
        operand_class,
        implicit_operands,
        function_info,
        fixed: FixedRegisters::NONE,
    }
}

/// Loads, stores and the instructions that only move bits raise none.
fn may_raise_exception(op: Op) -> bool {
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| op.name().starts_with(prefix));
    starts(&["F", "PseudoF"]) && !starts(&["FSGNJ", "FMV", "FCLASS"]) && FLOATING_POINT.iter().any(|row| row.op == op)
}

fn operand_class(op: Op, operand: usize) -> Option<&'static str> {
    if operand == 0 && op == PseudoTAILIndirect {
        return Some("gprtc");
    }
    (operand == 0 && [PseudoCALLIndirect, PseudoBRIND].contains(&op)).then_some("gprjalr")
}

fn implicit_operands(cx: &Context, node: NodeId) -> &'static [&'static str] {
    let (op, last) = (cx.op(node), cx[node].operands.len().saturating_sub(1));
    let rounds = cx.target.describe(op).is_some_and(|glossary| glossary.operand(last) == "rounding mode");
    match op {
        _ if [ADJCALLSTACKDOWN, ADJCALLSTACKUP].contains(&op) => &["implicit-def dead $x2", "implicit $x2"],
        _ if [PseudoCALL, PseudoCALLIndirect].contains(&op) => &["implicit-def dead $x1", "implicit-def $x2"],
        _ if [PseudoTAIL, PseudoTAILIndirect].contains(&op) => &["implicit $x2"],
        _ if rounds && cx.is_int(cx.operand(node, last), rounding::DYNAMIC) => &["implicit $frm"],
        _ => &[],
    }
}

fn function_info(function: &FunctionState) -> Vec<String> {
    let Some(start) = function.frame.variadic_start else { return Vec::new() };
    vec![format!("varArgsFrameIndex: {start}"), format!("varArgsSaveSize: {}", function.frame.variadic_save_size)]
}
