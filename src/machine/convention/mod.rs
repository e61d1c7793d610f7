//! How values cross the edges of a function. A target says where each part goes; the code here builds the nodes.
//!
//! Lowering uses this for the calls of the IR, and legalization for calls of library routines.

mod call;
mod entry;
mod homes;
mod parts;
mod transfer;

pub use call::{CallInfo, Called};
pub use entry::Parameter;
pub use homes::Homes;
pub use parts::Parts;
pub use transfer::{Region, Transfer, TransferKind};

use super::{Context, FrameObject};
use crate::bits::Bits;
use crate::dag::{EdgeKind, Op, Value, Vt, common_alignment};
use crate::ir;

pub struct Convention {
    pub layout: ir::DataLayout,
    pub stack_pointer: &'static str,
    pub thread_pointer: Option<&'static str>,
    pub stack_align: u64,
    pub call: Op,
    pub tail_call: Option<Op>,
    pub ret: Op,
    /// MIR's name for the registers that a call preserves.
    pub preserved: &'static str,
    /// The `TF` of a direct call's callee.
    pub callee_flags: u8,
    /// Places each part, or says that results cannot be returned in registers.
    pub assign: fn(&Context, &[Part], Passing) -> Option<Assignment>,
    /// Moves a value between its own type and its location's, in either direction.
    pub convert: fn(&mut Context, Value, Vt) -> Value,
    /// The registers that a variadic function stores just below its stack arguments.
    pub variadic_registers: &'static [&'static str],
    /// Where a landing pad finds the exception and its selector.
    pub exception_registers: [&'static str; 2],
    /// The fewest cases that are worth a jump table.
    pub jump_table_cases: usize,
    /// The type of a jump table's entries, each of which is a block's address.
    pub jump_table_entry: Vt,
    /// The most stores that may replace a memcpy, memmove or memset: normally, and when optimizing for size.
    pub transfer_stores: [usize; 2],
    /// Whether a constant that memcpy would load is better as an immediate.
    pub prefers_immediate: fn(Bits) -> bool,
    /// The widest atomic access that needs no library call.
    pub atomic_bits: u32,
    /// The registers that a letter of an inline assembly constraint stands for, given the operand's type.
    pub register_class: fn(&Context, &str, Vt) -> Option<RegisterClass>,
    /// The physical register that inline assembly means by a name, for a value or a clobber, and the type that it holds.
    pub named_register: fn(&Context, &str, Option<Vt>) -> Option<NamedRegister>,
    pub variations: Variations,
}

type NamedRegister = (&'static str, Vt);

/// Where a target departs from the usual way of calling, returning and copying memory.
pub struct Variations {
    /// Whether a `byval` object itself lies among the stack arguments, where the usual way passes its address.
    pub passes_objects_on_stack: bool,
    /// Makes the callee operand of a call, if that is more than the symbol with `callee_flags`.
    pub callee: Option<fn(&mut Context, Value) -> Value>,
    /// A further register that a call of a variadic function sets.
    pub variadic_argument: fn(&mut Context, &Assignment) -> Option<(&'static str, Value)>,
    /// Saves the unnamed register arguments in the target's own way, and returns the chain.
    pub save_variadic: Option<fn(&mut Context, &Assignment) -> Value>,
    /// Where the saved integer and float registers end in their area, if a `va_list` is not a plain pointer but keeps
    /// two such offsets, the address of the stack arguments and that of the area.
    pub variadic_area_ends: Option<[u64; 2]>,
    /// The names that a register has at each width, ending with the whole.
    pub register_widths: &'static [[&'static str; 4]],
    /// An `i32` target constant that follows the chain of a return, and the callee of a tail call.
    pub return_operand: Option<fn(&Context) -> i64>,
    /// The register in which a function hands back the address that it stored its result at.
    pub result_address: Option<&'static str>,
    /// The vector type in which memcpy, memmove and memset move whole blocks.
    pub transfer_vector: Option<Vt>,
    /// How many times `transfer_stores` a memset may take.
    pub memset_factor: usize,
    /// Whether a store can hold any constant that memset needs.
    pub stores_immediates: bool,
    /// The latency up to which the second half of an `and` or `or` is computed anyway, to save a branch.
    pub eager_condition_cost: Option<u32>,
    /// The most stores that may replace a memcpy, if that is not `transfer_stores`.
    pub memcpy_stores: Option<usize>,
    pub window: Option<Window>,
    pub homes: Option<Homes>,
    /// The least and the most that an unnamed argument is aligned to.
    pub argument_align: [u64; 2],
    /// Cuts a value that has `Assignment::further_words` into its two words, in the order of memory, and joins them.
    pub split_double: Option<(SplitDouble, JoinDouble)>,
    /// The stack pointer as the base of stack arguments, where it is not read by a copy inside the call sequence.
    pub stack_base: Option<fn(&mut Context) -> Value>,
    /// The bytes that a return skips from the call. Where a result is returned in memory, a call is followed by its size
    /// as well.
    pub call_size: Option<i64>,
    /// Whether only glue ties a call to the copies of its arguments, while its chain goes to what is before them.
    pub call_passes_over_copies: bool,
    /// Whether the body waits until the arguments on the stack are loaded.
    pub waits_for_stack_arguments: bool,
    /// Whether a frame can be aligned beyond `stack_align`. If not, such an object is allocated at run time.
    pub realigns_stack: bool,
    /// Whether inline assembly, exceptions and thread-locals are modelled.
    pub has_extras: bool,
}

type SplitDouble = fn(&mut Context, Value) -> [Value; 2];
type JoinDouble = fn(&mut Context, [Value; 2], Vt) -> Value;

/// Registers that a call renames. Assignments use the caller's names.
#[derive(Clone, Copy)]
pub struct Window {
    pub outer: &'static [&'static str],
    pub inner: &'static [&'static str],
    /// The bytes above the stack pointer that are never free.
    pub reserved: u64,
}

impl Convention {
    /// LLVM's defaults, for a target without tail calls, inline assembly, exceptions or thread-locals.
    pub fn plain(
        layout: &str,
        stack_pointer: &'static str,
        [call, ret]: [Op; 2],
        assign: fn(&Context, &[Part], Passing) -> Option<Assignment>,
    ) -> Self {
        Self {
            layout: ir::DataLayout::parse(layout),
            stack_pointer,
            thread_pointer: None,
            stack_align: 8,
            call,
            tail_call: None,
            ret,
            preserved: "",
            callee_flags: 0,
            assign,
            convert: |cx, value, vt| cx.bitcast(vt, value),
            variadic_registers: &[],
            exception_registers: [""; 2],
            jump_table_cases: 4,
            jump_table_entry: Vt::I32,
            transfer_stores: [8, 4],
            prefers_immediate: |_| false,
            atomic_bits: 0,
            register_class: |_, _, _| None,
            named_register: |_, _, _| None,
            variations: Variations { has_extras: false, ..Variations::NONE },
        }
    }

    /// What a function calls the register that its caller knows by this name.
    pub fn inner_name(&self, outer: &'static str) -> &'static str {
        self.variations.window.map_or(outer, |window| renamed(outer, window.outer, window.inner))
    }

    pub fn outer_name(&self, inner: &'static str) -> &'static str {
        self.variations.window.map_or(inner, |window| renamed(inner, window.inner, window.outer))
    }
}

fn renamed(name: &'static str, from: &[&str], to: &[&'static str]) -> &'static str {
    from.iter().position(|&known| known == name).map_or(name, |index| to[index])
}

impl Variations {
    pub const NONE: Self = Self {
        passes_objects_on_stack: false,
        callee: None,
        variadic_argument: |_, _| None,
        save_variadic: None,
        variadic_area_ends: None,
        register_widths: &[],
        return_operand: None,
        result_address: None,
        transfer_vector: None,
        memset_factor: 1,
        stores_immediates: false,
        eager_condition_cost: None,
        memcpy_stores: None,
        window: None,
        homes: None,
        argument_align: [1, u64::MAX],
        split_double: None,
        stack_base: None,
        call_size: None,
        call_passes_over_copies: false,
        waits_for_stack_arguments: false,
        realigns_stack: true,
        has_extras: true,
    };
}

#[derive(Clone, Copy, Debug)]
pub struct RegisterClass {
    /// LLVM's number for it, which inline assembly's operand descriptions hold.
    pub id: u32,
    pub vt: Vt,
}

/// What fills the bits that a register has beyond its value.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub enum Extend {
    #[default]
    Any,
    Sign,
    Zero,
}

impl Extend {
    pub fn op(self) -> Op {
        match self {
            Self::Any => Op::AnyExtend,
            Self::Sign => Op::SignExtend,
            Self::Zero => Op::ZeroExtend,
        }
    }
}

/// What the convention needs to know of an argument or result, beside its type.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traits {
    pub extend: Extend,
    /// For a `byval` pointer: the size and alignment of the object, which the caller copies.
    pub by_value: Option<(u64, u64)>,
    pub is_struct_return: bool,
    /// Passed to a function's `...`.
    pub is_variadic: bool,
    /// Passed to a function that has a `...`.
    pub in_variadic_call: bool,
    /// The size of what a struct return points at.
    pub result_size: u64,
}

/// One register's worth of a value: LLVM's `InputArg` and `OutputArg`.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub vt: Vt,
    /// The type of the value that it is part of.
    pub whole: Vt,
    /// It is part `index` of `count`.
    pub index: usize,
    pub count: usize,
    pub traits: Traits,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Passing<'a> {
    /// With the name of the convention, unless it is C's.
    Arguments(Option<&'a str>),
    Results,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Slot {
    Register(&'static str),
    /// This far above the stack pointer at the call.
    Stack(u64),
}

impl Slot {
    /// The register of a result, or of a word that is known to be in one.
    fn register(self) -> &'static str {
        let Self::Register(name) = self else { unreachable!("this is in a register") };
        name
    }
}

/// LLVM's `CCValAssign`.
#[derive(Clone, Copy, Debug)]
pub struct Location {
    pub slot: Slot,
    pub vt: Vt,
    /// The slot holds the address of the whole value. All its parts have the same location.
    pub indirect: bool,
}

/// A location for each part so far: LLVM's `CCState`.
#[derive(Default, Debug)]
pub struct Assignment {
    pub locations: Vec<Location>,
    pub stack_size: u64,
    /// By part: where the second word of a double goes, or the registers that take the first words of a `byval` object.
    pub further_words: Vec<(usize, Slot)>,
    /// Where there are `Homes`: the offset that the next argument would have.
    pub unnamed_start: u64,
    taken: Vec<&'static str>,
}

impl Assignment {
    pub fn further_words(&self, part: usize) -> impl Iterator<Item = Slot> + '_ {
        let first = self.further_words.partition_point(|word| word.0 < part);
        self.further_words[first..].iter().take_while(move |word| word.0 == part).map(|word| word.1)
    }

    /// A part's location, and that of its second word if it is a double in two.
    pub fn words(&self, part: usize) -> impl Iterator<Item = Location> + '_ {
        let first = self.locations[part];
        std::iter::once(first).chain(self.further_words(part).map(move |slot| Location { slot, ..first }))
    }

    /// How many of these registers are taken, counting from the first.
    pub fn used(&self, registers: &[&'static str]) -> usize {
        registers.iter().take_while(|register| self.taken.contains(register)).count()
    }

    /// Takes the first of these registers that is free.
    pub fn register(&mut self, registers: &[&'static str]) -> Option<Slot> {
        let &register = registers.get(self.used(registers))?;
        self.taken.push(register);
        Some(Slot::Register(register))
    }

    pub fn stack(&mut self, size: u64, align: u64) -> Slot {
        let offset = self.stack_size.next_multiple_of(align);
        self.stack_size = offset + size;
        Slot::Stack(offset)
    }
}

impl Context {
    pub fn convention(&self) -> &'static Convention {
        &self.target.convention
    }

    fn alignments(&self, vt: Vt) -> (u64, u64) {
        let class = match vt {
            Vt::Vector(..) => 'v',
            Vt::Float(_) => 'f',
            _ => 'i',
        };
        self.convention().layout.alignments(class, vt.bits().into())
    }

    /// The alignment that the data layout requires of a type.
    pub fn abi_align(&self, vt: Vt) -> u64 {
        self.alignments(vt).0
    }

    pub fn preferred_align(&self, vt: Vt) -> u64 {
        self.alignments(vt).1
    }

    /// A new stack object, and its address.
    pub fn stack_object(&mut self, size: u64, align: u64) -> (i32, Value) {
        let index = self.function.frame.add(FrameObject { size, align, ..FrameObject::default() });
        (index, self.frame_index(index))
    }

    pub fn fixed_object(&mut self, size: u64, offset: i64) -> i32 {
        let align = common_alignment(self.convention().stack_align, offset);
        self.function.frame.add_fixed(FrameObject { size, align, offset, is_immutable: true, ..FrameObject::default() })
    }

    /// A part as its location holds it. A narrow integer is extended as its attributes ask.
    fn fit_to_location(&mut self, value: Value, location: Vt, extend: Extend) -> Value {
        if self.vt(value).is_scalar_integer() && location.is_scalar_integer() {
            return self.resize(extend.op(), location, value);
        }
        (self.convention().convert)(self, value, location)
    }

    /// A part as its one or two locations hold it.
    fn fit_to_words(&mut self, value: Value, words: &[Location], extend: Extend) -> Vec<(Location, Value)> {
        match self.convention().variations.split_double.filter(|_| words.len() == 2) {
            Some((split, _)) => words.iter().copied().zip(split(self, value)).collect(),
            None => vec![(words[0], self.fit_to_location(value, words[0].vt, extend))],
        }
    }

    /// The double that arrived in these two words.
    fn join_words(&mut self, words: &[Value], vt: Vt) -> Option<Value> {
        Some(self.convention().variations.split_double?.1(self, words.try_into().ok()?, vt))
    }

    /// The reverse of `fit_to_location`.
    fn take_from_location(&mut self, value: Value, part: Vt, extend: Extend) -> Value {
        if self.vt(value).is_scalar_integer() && part.is_scalar_integer() {
            return self.join_parts(&[value], part, extend);
        }
        (self.convention().convert)(self, value, part)
    }

    fn return_operand(&mut self) -> Option<Value> {
        let number = self.convention().variations.return_operand?(self);
        Some(self.target_constant(Vt::I32, number))
    }

    /// Gives the cause of a node's chain edges, and returns the node.
    pub fn chained(&mut self, node: Value, cause: &'static str) -> Value {
        self.dag.record_causes(node.node, EdgeKind::Chain, cause);
        node
    }

    /// Gives the cause of a node's chain and glue edges, and returns the node.
    pub fn glued(&mut self, node: Value, chain_cause: &'static str, glue_cause: &'static str) -> Value {
        self.dag.record_causes(node.node, EdgeKind::Glue, glue_cause);
        self.chained(node, chain_cause)
    }

    /// A chain that follows all of `chains`, with the cause of its edges if it needs a new TokenFactor.
    pub fn join(&mut self, chains: &[Value], cause: &'static str) -> Value {
        let next = self.next_id();
        let joined = self.token_factor(chains);
        if joined.node >= next { self.chained(joined, cause) } else { joined }
    }
}
