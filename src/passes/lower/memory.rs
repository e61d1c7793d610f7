//! Loads, stores and stack allocation. The builder is cautious: it orders every store with every other access.

use super::builder::{Builder, Lowered};
use super::values::results_from;
use super::{Result, steps};
use crate::build;
use crate::dag::{Detail, Flags, MemFlags, MemOperand, Op, Place, Pointer, Value, Vt};
use crate::ir::{self, Access, Instruction, Type};
use crate::machine::Parts;

pub const AFTER_WRITES: &str = "A load waits for the last store or call, which might have written what it reads. The \
                                builder does not check whether it did.";
const VOLATILE: &str = "A volatile access stays in program order with every other memory access.";
const CONSTANT_MEMORY: &str = "It reads constant memory, which nothing can write, so it waits for nothing.";
const AFTER_ACCESSES: &str = "A store waits for the loads, stores and calls before it, which might touch the same \
                              bytes. The builder does not check whether they do.";
const NOTHING_EARLIER: &str =
    "No store or call comes before it in this block, so it waits only for the block to start.";
const ALL_MEMBERS: &str =
    "An aggregate is accessed member by member, in any order. What follows waits for all of them.";

/// The most accesses that one aggregate makes side by side.
const MAX_PARALLEL_CHAINS: usize = 64;

impl Builder<'_> {
    /// How a memory operand names an IR pointer.
    pub fn place(&self, pointer: ir::Value) -> Place {
        let name = match pointer {
            ir::Value::Argument(index) => ["%ir.", &self.function.arguments[index as usize].name].concat(),
            ir::Value::Instruction(id) => ["%ir.", &self.function[id].name].concat(),
            ir::Value::Global(_) => self.module.operand_text(self.function, pointer),
            ir::Value::Constant(_) => format!("`ptr {}`", self.module.operand_text(self.function, pointer)),
        };
        Place::Ir(pointer, name.into())
    }

    /// The memory operand of a whole access of type `ty`, but for its `vt`.
    pub fn memory_operand(
        &self,
        instruction: &Instruction,
        access: Access,
        pointer: ir::Value,
        ty: Type,
    ) -> MemOperand {
        let align = access.align.map_or(self.layout.align(ty), u64::from);
        let mut flags = MemFlags::empty();
        flags.set(MemFlags::VOLATILE, access.volatile);
        flags.set(MemFlags::NON_TEMPORAL, instruction.flags.contains(ir::Flags::NONTEMPORAL));
        flags.set(MemFlags::INVARIANT, instruction.flags.contains(ir::Flags::INVARIANT));
        if matches!(instruction.op, ir::Op::Load(_)) {
            flags.set(
                MemFlags::DEREFERENCEABLE,
                self.aliases.is_dereferenceable(pointer, self.layout.store_size(ty), align),
            );
        }
        MemOperand { tags: instruction.tags, ..MemOperand::new(Vt::Untyped, self.place(pointer), align, flags) }
    }

    /// Makes one access for each member, and returns the chain after them all.
    fn access_members(
        &mut self,
        mut root: Value,
        base: Value,
        whole: &MemOperand,
        members: &[(Vt, u64)],
        cause: &'static str,
        mut access: impl FnMut(&mut Self, Value, Value, MemOperand) -> Value,
    ) -> Parts {
        let mut chains = Parts::new();
        for &(vt, offset) in members {
            if chains.len() == MAX_PARALLEL_CHAINS {
                root = self.cx.join(&std::mem::take(&mut chains), ALL_MEMBERS);
            }
            let address = self.cx.offset_address(base, offset as i64, Flags::NUW);
            let pointer = Pointer { place: whole.pointer.place.clone(), offset: offset as i64 };
            let chain = access(self, root, address, MemOperand { vt, pointer, ..whole.clone() });
            let is_first = root == self.cx.entry() && cause != CONSTANT_MEMORY;
            chains.push(self.cx.chained(chain, if is_first { NOTHING_EARLIER } else { cause }));
        }
        chains
    }

    pub fn load(&mut self, id: Option<ir::InstructionId>, load: &Instruction, access: Access) -> Result<Lowered> {
        let (pointer, members) = (load.operands[0], self.members(load.ty)?);
        let base = self.value(pointer)?;
        if members.is_empty() {
            return Ok((None, &steps::NOTHING));
        }
        let mut memory = self.memory_operand(load, access, pointer, load.ty);
        memory.range =
            id.and_then(|id| self.module.known_range(self.function, ir::Value::Instruction(id))).map(Into::into);
        let (root, cause, rule) = if access.volatile {
            (self.memory_root(), VOLATILE, &steps::VOLATILE_LOAD)
        } else if members.len() > MAX_PARALLEL_CHAINS {
            (self.memory_root(), AFTER_WRITES, &steps::LOAD)
        } else if self.cx.optimize && self.aliases.is_constant_memory(pointer, load.tags) {
            memory.flags |= MemFlags::INVARIANT;
            (self.cx.entry(), CONSTANT_MEMORY, &steps::CONSTANT_LOAD)
        } else {
            (self.cx.root(), AFTER_WRITES, &steps::LOAD)
        };
        let mut values = Parts::new();
        let chains = self.access_members(root, base, &memory, &members, cause, |builder, root, address, memory| {
            values.push(builder.cx.load(root, address, memory));
            values[values.len() - 1].result(1)
        });
        if cause != CONSTANT_MEMORY {
            let chain = self.cx.join(&chains, ALL_MEMBERS);
            if access.volatile { self.set_root(chain) } else { self.pending_loads.push(chain) }
        }
        self.cx.mention(root);
        Ok((self.merge(&values), rule))
    }

    pub fn store(&mut self, store: &Instruction, access: Access) -> Result<Lowered> {
        let ty = self.type_of(store.operands[0]);
        let members = self.members(ty)?;
        if members.is_empty() {
            return Ok((None, &steps::NOTHING));
        }
        let [value, base] = self.operands(store)?;
        let memory = self.memory_operand(store, access, store.operands[1], ty);
        let (root, cause) = (self.memory_root(), if access.volatile { VOLATILE } else { AFTER_ACCESSES });
        let mut values = results_from(value, members.len());
        let chains = self.access_members(root, base, &memory, &members, cause, |builder, root, address, memory| {
            builder.cx.store(root, values.next().expect("each member has a value"), address, memory)
        });
        let chain = self.cx.join(&chains, ALL_MEMBERS);
        self.set_root(chain);
        self.cx.mention(root);
        Ok((None, &steps::STORE))
    }

    pub fn alloca(
        &mut self,
        id: Option<ir::InstructionId>,
        alloca: &Instruction,
        allocated: Type,
        align: Option<u32>,
    ) -> Result<Lowered> {
        if let Some(&index) = id.and_then(|id| self.state.frame_indexes.get(&id)) {
            self.cx.mention(index);
            return Ok((None, &steps::STATIC_ALLOCA));
        }
        let (vt, stack_align) = (self.cx.pointer_type(), self.cx.convention().stack_align as i64);
        let [count] = self.operands(alloca)?;
        let count = self.cx.resize(Op::ZeroExtend, vt, count);
        let each = self.cx.constant(Vt::I64, self.layout.alloc_size(allocated) as i64);
        let each = self.cx.resize(Op::ZeroExtend, vt, each);
        let size = build!(self.cx, vt, (And (Add[Flags::NUW] (Mul count each) {stack_align - 1}) {-stack_align}));
        let align = self.layout.preferred_align(allocated).max(align.unwrap_or(1).into()) as i64;
        self.memory_root();
        let align = self.cx.constant(vt, if align > stack_align { align } else { 0 });
        Ok((Some(self.effect_with_results(Op::DynamicStackAlloc, &[vt], &[size, align])), &steps::DYNAMIC_ALLOCA))
    }

    /// The leaf that names an IR pointer. LLVM prints an address here; we print the name.
    pub fn source_value(&mut self, pointer: ir::Value) -> Value {
        let text = format!("<{}>", self.module.operand_text(self.function, pointer));
        self.cx.leaf(Op::SrcValue, Vt::Chain, Detail::Text(text.into()))
    }

    pub fn next_variadic_argument(&mut self, instruction: &Instruction) -> Result<Lowered> {
        let vt = self.vt(instruction.ty)?;
        let source = self.source_value(instruction.operands[0]);
        let [list] = self.operands(instruction)?;
        self.memory_root();
        let align = self.cx.target_constant(Vt::I32, self.layout.align(instruction.ty) as i64);
        Ok((Some(self.effect_with_results(Op::VaArg, &[vt], &[list, source, align])), &steps::VA_ARG))
    }
}
