//! A target's own opcodes, a row each: what they mean to a reader and to the interpreter, and how MIR spells them.

use rustc_hash::FxHashMap;

use super::{Context, FunctionState};
use crate::bits::Bits;
use crate::dag::{Extension, Glossary, NodeId, Op, Vt};

/// What a node does, in terms of its data operands in order, with chain and glue left out.
///
/// A `TargetConstant` is its value, a condition is `Cond::code`, and a symbol is its relocation's part of its address.
#[derive(Clone, Copy)]
pub enum Semantics {
    /// A pure function, or `None` where the result is undefined.
    Compute(fn(&[Bits]) -> Option<Bits>),
    /// Reads this type at the sum of the operands.
    Load(Vt, Extension),
    /// Writes the first operand as this type, at the sum of the others.
    Store(Vt),
    /// Jumps to the last operand, a block, if the test holds of those before it.
    Branch(fn(&[Bits]) -> bool),
    /// Jumps to the address that is the sum of the operands.
    JumpIndirect,
    /// Calls the first operand. The others name the registers that it reads.
    Call,
    TailCall,
    Return,
    Trap,
    /// Changes no register and no memory.
    Nothing,
}

/// A target node or a machine instruction.
pub struct Opcode {
    pub op: Op,
    pub glossary: Glossary,
    pub semantics: Semantics,
}

/// What the `[TF=n]` of a symbol stands for.
pub struct Relocation {
    pub target_flags: u8,
    /// As MIR spells it.
    pub name: &'static str,
    /// The part of an address that an instruction gets.
    pub part: fn(Bits) -> Bits,
}

pub struct InstructionSet {
    pub opcodes: FxHashMap<Op, &'static Opcode>,
    pub relocations: &'static [Relocation],
    /// The register that always reads as zero, if there is one.
    pub zero_register: Option<&'static str>,
    /// The instructions that open and close a call sequence.
    pub call_frame: [Op; 2],
    /// Whether an instruction could raise a floating-point exception. Those that selection makes promise not to.
    pub may_raise_exception: fn(Op) -> bool,
    pub register_class: fn(Vt) -> &'static str,
    /// The narrower class that an instruction needs for an operand.
    pub operand_class: fn(Op, usize) -> Option<&'static str>,
    /// The registers that an instruction reads or writes without naming them, as MIR lists them.
    pub implicit_operands: fn(&Context, NodeId) -> &'static [&'static str],
    /// The lines of a MIR function's `machineFunctionInfo`.
    pub function_info: fn(&FunctionState) -> Vec<String>,
}

impl InstructionSet {
    pub fn semantics(&self, op: Op) -> Option<Semantics> {
        self.opcodes.get(&op).map(|row| row.semantics)
    }

    pub fn relocation(&self, target_flags: u8) -> Option<&Relocation> {
        self.relocations.iter().find(|relocation| relocation.target_flags == target_flags)
    }
}

/// Declares a constant for each opcode, and their table. A row is `NAME "operand roles" "meaning" => semantics;`.
#[macro_export]
macro_rules! opcode_table {
    (pub static $table:ident: $kind:ident $prefix:literal;
        $($name:ident $operands:literal $meaning:literal => $semantics:expr;)*
    ) => {
        $(
            #[doc = $meaning]
            #[allow(non_upper_case_globals, reason = "opcodes are spelled as LLVM spells them")]
            pub const $name: $crate::dag::Op = $crate::dag::Op::$kind(concat!($prefix, stringify!($name)));
        )*

        pub static $table: &[$crate::machine::Opcode] = &[$($crate::machine::Opcode {
            op: $name,
            glossary: $crate::dag::Glossary { operands: $operands, meaning: $meaning },
            semantics: $semantics,
        }),*];
    };
}
