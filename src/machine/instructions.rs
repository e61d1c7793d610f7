//! A target's own opcodes, a row each: what they mean to a reader and to the interpreter, and how MIR spells them.

use crate::dag::Dag;
use crate::dag::{Reg, Value};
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
    /// What a generic opcode computes. A shift reads its amount modulo the width.
    As(Op),
    /// Reads this type at the sum of the operands.
    Load(Vt, Extension),
    /// Writes the first operand as this type, at the sum of the others.
    Store(Vt),
    /// Writes the last operand as this type, at the sum of the others.
    StoreLast(Vt),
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
    /// Anything else: it may have several results, and use memory and fixed registers. Vectors come as whole bits.
    Run(fn(&mut dyn Hardware, &Dag, NodeId, &[Bits]) -> Option<Outputs>),
    /// A call or a tail call of the address that its first operands give, in the way of `Run`.
    CallThrough {
        is_tail: bool,
        operands: usize,
        callee: fn(&mut dyn Hardware, &Dag, NodeId, &[Bits]) -> Option<Outputs>,
    },
}

impl Semantics {
    pub fn is_call(self) -> bool {
        matches!(self, Self::Call | Self::TailCall | Self::CallThrough { .. })
    }
}

/// A node's data results in order. Those that are left out are undefined.
pub type Outputs = smallvec::SmallVec<[Bits; 3]>;

/// What the interpreter lets an instruction do.
pub trait Hardware {
    fn register(&mut self, name: &'static str, width: u32) -> Bits;
    fn set_register(&mut self, name: &'static str, value: Bits);
    /// `None` if the access faults, as for the others.
    fn load(&mut self, address: u64, width: u32) -> Option<Bits>;
    fn store(&mut self, address: u64, value: Bits) -> Option<()>;
    fn jump(&mut self, address: u64) -> Option<()>;
}

/// The physical registers that one instruction uses without naming them: LLVM's `Defs` and `Uses`.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    /// How many of its results are in registers of its choice. Any further ones are in those that it `writes`.
    pub named_results: usize,
    pub writes: &'static [&'static str],
    pub reads: &'static [&'static str],
}

/// What the scheduler and the emitter must know of a target whose instructions are tied to certain registers.
pub struct FixedRegisters {
    pub signature: fn(Op) -> Option<Signature>,
    /// The register of condition flags. Copying it is costly, so its writer and its readers are kept together.
    pub flags: Option<&'static str>,
    /// MIR's name for each part of a register, from number 1 on.
    pub sub_registers: &'static [&'static str],
    /// The narrower class that a node needs for an operand, or with `None`, for its result.
    pub class: fn(&Dag, NodeId, Option<usize>) -> Option<&'static str>,
}

impl FixedRegisters {
    pub const NONE: Self = Self { signature: |_| None, flags: None, sub_registers: &[], class: |_, _, _| None };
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
    pub fixed: FixedRegisters,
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

impl Context {
    /// The value that this node copies to the flags register.
    pub fn flags_read_by(&self, node: NodeId) -> Option<Value> {
        let [_, register, value] = self.operands_of(Op::CopyToReg, node)?;
        (self.register_of(register)? == Reg::Physical(self.target.instructions.fixed.flags?)).then_some(value)
    }

    /// The result of this node that is read as flags.
    pub fn flags_made_by(&self, node: NodeId) -> Option<Value> {
        self.target.instructions.fixed.flags?;
        self.users(node).find_map(|user| self.flags_read_by(user).filter(|flags| flags.node == node))
    }

    pub fn overwrites_flags(&self, node: NodeId) -> bool {
        let (set, op) = (&self.target.instructions, self.op(node));
        set.fixed.flags.is_some_and(|flags| {
            op == Op::InlineAsm
                || set.semantics(op).is_some_and(Semantics::is_call)
                || (set.fixed.signature)(op).is_some_and(|signature| signature.writes.contains(&flags))
        })
    }
}
