//! Atomic accesses and fences. Where the target has no instruction, they call the routines that llc's
//! `AtomicExpand` pass would have put in their place.

use super::builder::{Builder, Lowered};
use super::{Result, steps};
use crate::dag::{self, Detail, Extension, MemFlags, MemOperand, Node, Op, Place, Value, Vt};
use crate::ir::{self, Access, Instruction, Ordering, RmwOp};
use crate::machine::{Extend, Parts};

/// The number of an ordering in LLVM, and in C.
fn numbers(ordering: Option<Ordering>) -> (i64, i64) {
    [(1, 0), (2, 0), (4, 2), (5, 3), (6, 4), (7, 5)][ordering.unwrap_or(Ordering::Unordered) as usize]
}

fn update_op(op: RmwOp) -> Option<Op> {
    use Op::*;
    let ops = [AtomicSwap, AtomicLoadAdd, AtomicLoadSub, AtomicLoadAnd, AtomicLoadNand, AtomicLoadOr, AtomicLoadXor];
    ops.into_iter().chain([AtomicLoadMax, AtomicLoadMin, AtomicLoadUMax, AtomicLoadUMin]).nth(op as usize)
}

impl Builder<'_> {
    pub fn fence(&mut self, access: Access) -> Lowered {
        self.memory_root();
        let settings = [numbers(access.ordering).0, (!access.single_thread).into()];
        let operands = settings.map(|setting| self.cx.target_constant(self.cx.pointer_type(), setting));
        self.effect(Op::AtomicFence, &operands);
        (None, &steps::FENCE)
    }

    pub fn atomic(&mut self, instruction: &Instruction, access: Access) -> Result<Lowered> {
        let (pointer, ty) = match (&instruction.op, &instruction.operands[..]) {
            (ir::Op::Store(_), &[value, pointer]) | (_, &[pointer, value, ..]) => (pointer, self.type_of(value)),
            (_, operands) => (operands[0], instruction.ty),
        };
        let vt = self.vt(ty)?;
        if !vt.is_round() || vt.bits() > 128 || access.align.is_some_and(|align| u64::from(align) < vt.bytes()) {
            return self.fail("an atomic access of this size and alignment is not modelled");
        }
        let mut operands =
            instruction.operands.iter().map(|&operand| self.value(operand)).collect::<Result<Parts>>()?;
        if vt.bits() > self.cx.convention().atomic_bits {
            let integer = Vt::Int(vt.bits());
            for operand in &mut operands {
                *operand = if self.cx.vt(*operand) == vt { self.cx.bitcast(integer, *operand) } else { *operand };
            }
            let result = self.atomic_call(instruction, access, &operands, integer)?;
            let is_pair = matches!(instruction.op, ir::Op::CmpXchg { .. });
            return Ok((result.map(|old| if is_pair { old } else { self.cx.bitcast(vt, old) }), &steps::ATOMIC_CALL));
        }
        let both = MemFlags::LOAD | MemFlags::STORE;
        let (op, direction, results): (_, _, &[Vt]) = match instruction.op {
            ir::Op::Load(_) => (Op::AtomicLoad, MemFlags::LOAD, &[vt, Vt::Chain]),
            ir::Op::Store(_) => (Op::AtomicStore, MemFlags::STORE, &[Vt::Chain]),
            ir::Op::AtomicRmw(update, _) => match update_op(update) {
                Some(op) => (op, both, &[vt, Vt::Chain]),
                None => return self.needs_loop(update),
            },
            _ => (Op::AtomicCmpSwapWithSuccess, both, &[vt, Vt::I1, Vt::Chain]),
        };
        let whole = self.memory_operand(instruction, access, pointer, ty);
        let ordering = match (&instruction.op, access.ordering) {
            (ir::Op::CmpXchg { failure, .. }, Some(success)) => {
                Some(dag::intern(&format!("{} {}", success.name(), failure.name())))
            }
            (_, ordering) => ordering.map(Ordering::name),
        };
        let memory = MemOperand { vt, ordering, flags: whole.flags | direction, ..whole };
        operands.insert(0, self.memory_root());
        let detail = Detail::Memory(dag::Access { memory, extension: Extension::None, truncating: false }.into());
        let node = self.cx.raw(Node::new(op, results, &operands).with_detail(detail));
        self.cx.chained(node, "An atomic access stays in program order with every other memory access.");
        self.set_root(node.result(results.len() as u32 - 1));
        Ok(((op != Op::AtomicStore).then_some(node), &steps::ATOMIC))
    }

    fn needs_loop<T>(&self, op: RmwOp) -> Result<T> {
        self.fail(format!(
            "`atomicrmw {}` needs a compare-and-swap loop on this target, which is not modelled",
            op.name()
        ))
    }

    fn atomic_call(
        &mut self,
        instruction: &Instruction,
        access: Access,
        operands: &[Value],
        vt: Vt,
    ) -> Result<Option<Value>> {
        let order = self.cx.constant(Vt::I32, numbers(access.ordering).1);
        let (name, result, arguments) = match instruction.op {
            ir::Op::Load(_) => ("load".into(), Some(vt), vec![operands[0], order]),
            ir::Op::Store(_) => ("store".into(), None, vec![operands[1], operands[0], order]),
            ir::Op::AtomicRmw(op, _) if op as usize > RmwOp::Xor as usize => return self.needs_loop(op),
            ir::Op::AtomicRmw(op, _) => {
                let name = if op == RmwOp::Xchg { "exchange".into() } else { format!("fetch_{}", op.name()) };
                (name, Some(vt), vec![operands[0], operands[1], order])
            }
            ir::Op::CmpXchg { failure, .. } => return Ok(self.compare_exchange_call(operands, order, failure)),
            _ => unreachable!("this is an atomic access"),
        };
        let name = format!("__atomic_{name}_{}", vt.bytes());
        let old = self.call_runtime(&name, result, &arguments, Extend::Any);
        self.cx.mention(name);
        Ok(old)
    }

    /// The routine takes the expected value in memory, and leaves there what it found.
    fn compare_exchange_call(&mut self, operands: &[Value], order: Value, failure: Ordering) -> Option<Value> {
        const THROUGH_SLOT: &str =
            "The routine reads and writes this stack slot, so its store and load surround the call.";
        let vt = self.cx.vt(operands[1]);
        let (index, slot) = self.cx.stack_object(vt.bytes(), self.cx.preferred_align(vt));
        let memory = MemOperand::new(vt, Place::Frame(index), self.cx.preferred_align(vt), MemFlags::empty());
        let chain = self.memory_root();
        let store = self.cx.store(chain, operands[1], slot, memory.clone());
        self.cx.chained(store, THROUGH_SLOT);
        self.set_root(store);
        let on_failure = self.cx.constant(Vt::I32, numbers(Some(failure)).1);
        let name = format!("__atomic_compare_exchange_{}", vt.bytes());
        let succeeded =
            self.call_runtime(&name, Some(Vt::I1), &[operands[0], slot, operands[2], order, on_failure], Extend::Zero)?;
        let found = self.cx.load(self.cx.root(), slot, memory);
        self.cx.chained(found, THROUGH_SLOT);
        self.pending_loads.push(found.result(1));
        self.cx.mention(name);
        self.merge(&[found, succeeded])
    }
}
