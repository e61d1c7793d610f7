//! How x86's instructions are written as MIR: relocations, register classes and parts of registers.

use super::instructions::{TABLE, operand_count};
use crate::dag::{Dag, NodeId, Op, Vt};
use crate::machine::{EXTRACT_SUBREG, FixedRegisters, InstructionSet, Relocation};

/// The target flags of symbols: LLVM's `X86II::MO_*`.
pub mod flag {
    pub const GOTPCREL: u8 = 5;
    pub const PLT: u8 = 7;
    pub const GOTTPOFF: u8 = 11;
    pub const TPOFF: u8 = 13;
}

/// The numbers of a register's parts.
pub mod part {
    pub const LOW_BYTE: i64 = 1;
    pub const HIGH_BYTE: i64 = 2;
    pub const LOW_16: i64 = 4;
    pub const LOW_32: i64 = 6;
}

pub const OPEN_CALL: Op = Op::Machine("ADJCALLSTACKDOWN64");
pub const CLOSE_CALL: Op = Op::Machine("ADJCALLSTACKUP64");

static RELOCATIONS: &[Relocation] = &[
    Relocation { target_flags: flag::GOTPCREL, name: "x86-gotpcrel", part: std::convert::identity },
    Relocation { target_flags: flag::PLT, name: "x86-plt", part: std::convert::identity },
    Relocation { target_flags: flag::GOTTPOFF, name: "x86-gottpoff", part: std::convert::identity },
    Relocation { target_flags: flag::TPOFF, name: "x86-tpoff", part: std::convert::identity },
];

pub fn instruction_set() -> InstructionSet {
    InstructionSet {
        opcodes: TABLE.opcodes.clone(),
        relocations: RELOCATIONS,
        zero_register: None,
        call_frame: [OPEN_CALL, CLOSE_CALL],
        register_class: |vt| match vt {
            Vt::I8 => "gr8",
            Vt::I16 => "gr16",
            Vt::I32 => "gr32",
            Vt::I64 => "gr64",
            Vt::F32 => "fr32",
            Vt::F64 => "fr64",
            _ => "vr128",
        },
        may_raise_exception: |op| TABLE.rows.get(&op).is_some_and(|row| row.signature.reads.contains(&"mxcsr")),
        operand_class: |_, _| None,
        implicit_operands: |_, _| &[],
        function_info: |_| Vec::new(),
        fixed: FixedRegisters {
            signature: |op| TABLE.rows.get(&op).map(|row| row.signature),
            flags: Some("eflags"),
            sub_registers: &["sub_8bit", "sub_8bit_hi", "sub_8bit_hi_phony", "sub_16bit", "sub_16bit_hi", "sub_32bit"],
            class,
        },
    }
}

/// An index cannot be rsp. An instruction that names ah, bh, ch or dh has no REX prefix, and so no r8 to r15.
/// A tail call's address must be in registers that the epilogue does not restore.
fn class(dag: &Dag, node: NodeId, operand: Option<usize>) -> Option<&'static str> {
    let (op, name) = (dag.op(node), dag.op(node).name());
    let takes_high_byte = op == EXTRACT_SUBREG && dag.is_int(dag.operand(node, 1), part::HIGH_BYTE);
    let Some(position) = operand else {
        return if takes_high_byte { Some("gr8_norex") } else { name.ends_with("rr8_NOREX").then_some("gr32_norex") };
    };
    let value =
        Some(dag.operand(node, position)).filter(|&value| !dag[value].is_leaf() || dag.op(value).is_machine())?;
    if takes_high_byte {
        return Some(["gr16_abcd", "gr32_abcd", "gr64_abcd"][dag.vt(value).bytes().ilog2() as usize - 1]);
    }
    if op == EXTRACT_SUBREG {
        return (dag.vt(value) == Vt::I64 && dag[node].types[0] != Vt::I32).then_some("gr64_with_sub_8bit");
    }
    let letters = TABLE.rows.get(&op)?.layout.chars();
    let before_address: usize = letters.clone().map(operand_count).take_while(|&count| count != 5).sum();
    let is_index = letters.map(operand_count).any(|count| count == 5) && position == before_address + 2;
    match dag.vt(value) {
        Vt::I8 if name.ends_with("NOREX") => Some("gr8_norex"),
        Vt::I64 if name.ends_with("NOREX") => Some(if is_index { "gr64_norex_nosp" } else { "gr64_norex" }),
        Vt::I64 if name.starts_with("TCRETURN") => Some("gr64_tc"),
        _ => is_index.then_some("gr64_nosp"),
    }
}
