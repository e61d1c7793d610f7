//! What one node does. A target's own nodes and instructions take their meaning from its tables.

use super::hardware::holds_own_address;
use crate::machine::{COPY_TO_REGCLASS, EXTRACT_SUBREG, INSERT_SUBREG, SUBREG_TO_REG};
use smallvec::{SmallVec, smallvec};

use super::compute::Data;
use super::dag::{Exit, Frame, Processor};
use super::memory::{IR_BLOCKS, MACHINE_BLOCKS};
use super::{Datum, Result, Stage, fault};
use crate::bits::Bits;
use crate::dag::{Dag, Detail, EdgeKind, Extension, NodeId, Op, Reg, Value, Vt};
use crate::ir;
use crate::machine::Semantics;
use crate::trace::{Phase, Position};

impl Processor<'_, '_> {
    pub fn execute(&mut self, frame: &mut Frame, dag: &Dag, id: NodeId) -> Result<Data> {
        let node = &dag[id];
        if node.is_leaf() && !node.op.is_machine() {
            // Registers are read when they are used, and a schedule lists no leaves.
            return Ok(Data::new());
        }
        let data = node.operands.iter().filter(|&&operand| dag.edge_kind(operand) == EdgeKind::Data);
        let mut inputs =
            data.map(|&operand| self.input(frame, dag, operand)).collect::<Result<SmallVec<[Datum; 4]>>>()?;
        let (program, vt) = (self.machine.program, node.types[0]);
        if dag.predicate_index(id).is_some() && inputs.pop().is_some_and(|predicate| predicate.bits().is_zero()) {
            return Ok((vt != Vt::Chain).then(|| Datum::zero(vt)).into_iter().collect());
        } else if let Some(semantics) = program.cx.target.instructions.semantics(node.op) {
            self.adjust_stack(node.op, &inputs);
            if let Semantics::Run(_) | Semantics::CallThrough { .. } = semantics {
                return self.on_hardware(frame, semantics, dag, id, &inputs);
            }
            return self.by_table(frame, semantics, vt, &inputs);
        }
        let word = program.cx.pointer_type();
        let result = match (node.op, &inputs[..]) {
            (Op::CopyFromReg | Op::Machine("COPY"), [value]) => value.clone(),
            (EXTRACT_SUBREG | COPY_TO_REGCLASS | SUBREG_TO_REG | INSERT_SUBREG, [.., value, part]) => {
                self.register_part(node.op, value, part, vt)
            }
            (Op::Machine("IMPLICIT_DEF"), _) => Datum::garbage(vt, &mut self.machine.random),
            (Op::AssertZext | Op::AssertSext, [value, narrow]) if self.is_before(Phase::Combine2) => {
                // The facts about other blocks' registers come from their final DAGs, which fill bits that are
                // still undefined at this stage.
                let narrow = value.bits().resize(narrow.vt.bits());
                Datum::scalar(vt, if node.op == Op::AssertSext { narrow.resize_signed(vt.bits()) } else { narrow })
            }
            (Op::Load, [address, ..]) if holds_own_address(dag, id) => address.clone(),
            (Op::Load | Op::AtomicLoad, [address, ..]) if let Some(access) = dag.access(id) => {
                self.load_extended(address.address(), access.vt, access.extension, vt)?
            }
            (Op::AddC | Op::AddE | Op::SubC | Op::SubE, [a, b]) => {
                // The carry travels along the glue.
                let glue = dag.input(id, EdgeKind::Glue);
                let carry = glue.map_or(Ok(Datum::zero(Vt::I1)), |glue| self.input(frame, dag, glue))?;
                let op = if matches!(node.op, Op::AddC | Op::AddE) { Op::UAddOCarry } else { Op::USubOCarry };
                return self.machine.compute(op, &[vt, Vt::I1], &[a, b, &carry]);
            }
            (op, [_, _]) if op.is_shift() && self.is_on_hardware_terms() => return self.like(op, vt, &inputs),
            (Op::Select, [condition, yes, no]) if self.is_on_hardware_terms() => {
                if condition.bits().is_zero() {
                    no.clone()
                } else {
                    yes.clone()
                }
            }
            (op, [address, operand]) if let Some(update) = atomic_update(op) => {
                self.machine.update_atomically(update, address.address(), operand)?
            }
            (Op::AtomicCmpSwapWithSuccess, [address, expected, new]) => {
                let old = self.machine.memory.load(address.address(), vt)?;
                let succeeds = old.bits() == expected.bits();
                if succeeds {
                    self.machine.memory.store(address.address(), new)?;
                }
                return Ok(smallvec![old, Datum::number(node.types[1], succeeds.into())]);
            }
            (Op::VaArg, [list, ..]) => self.machine.next_variadic(list.address(), vt)?,
            (Op::StackSave, _) => self.machine.pointer(self.machine.stack_pointer),
            (Op::DynamicStackAlloc, [size, align]) => {
                let space = self.machine.allocate_stack(size.address(), align.address());
                self.machine.reserve_window();
                Datum::number(word, space)
            }
            (Op::VectorShuffle, [first, second]) if let Detail::Shuffle(mask) = &node.detail => {
                self.machine.shuffle(vt, [first, second], mask.iter().map(|&lane| u32::try_from(lane).ok()))
            }
            _ if vt == Vt::Chain && node.op != Op::MergeValues => {
                return self.effect(frame, dag, id, &inputs).map(|()| Data::new());
            }
            (op, []) => return fault(format!("the interpreter does not know {}", op.name())),
            (op, _) => return self.machine.compute(op, &node.types, &inputs.iter().collect::<SmallVec<[_; 4]>>()),
        };
        Ok(smallvec![result])
    }

    /// Whether the target's lowerings may have made shifts and selects that count on what its instructions do.
    fn is_on_hardware_terms(&self) -> bool {
        let phase = match self.stage {
            Stage::After(phase) | Stage::At { position: Position { phase, .. }, .. } => phase,
            Stage::Ir => return false,
        };
        self.machine.program.cx.legality().wraps_shift_amounts && phase >= Phase::Legalize
    }

    /// What an instruction computes that is like a generic opcode.
    fn like(&mut self, op: Op, vt: Vt, inputs: &[Datum]) -> Result<Data> {
        let wrapped = op.is_shift().then(|| Datum::number(vt, inputs[1].address() % u64::from(vt.bits())));
        let operands: SmallVec<[&Datum; 4]> =
            wrapped.as_ref().map_or(inputs.iter().collect(), |by| smallvec![&inputs[0], by]);
        self.machine.compute(op, &[vt], &operands)
    }

    fn is_before(&self, later: Phase) -> bool {
        match self.stage {
            Stage::After(phase) => phase < later,
            Stage::At { position: Position { phase, .. }, .. } => phase <= later,
            Stage::Ir => true,
        }
    }

    fn effect(&mut self, frame: &mut Frame, dag: &Dag, id: NodeId, inputs: &[Datum]) -> Result {
        let (op, cx) = (dag.op(id), &self.machine.program.cx);
        match (op, inputs) {
            (Op::CopyToReg, [_, value]) => match dag.register_of(dag.operand(id, 1)) {
                Some(Reg::Physical(name)) if name == cx.convention().stack_pointer => {
                    self.machine.stack_pointer = value.address()
                }
                Some(Reg::Physical(name)) => {
                    // A variadic function saves whole registers, of which its caller may have set only a part.
                    let widths = cx.convention().variations.register_widths.iter().find(|names| names.contains(&name));
                    self.registers.extend(widths.map(|&[.., whole]| (whole, value.clone())));
                    self.registers.insert(cx.convention().outer_name(name), value.clone());
                }
                Some(Reg::Virtual(register)) => _ = frame.virtual_registers.insert(register, value.clone()),
                None => return fault("this copy names no register"),
            },
            (Op::Store | Op::AtomicStore, [value, address, ..]) if let Some(access) = dag.access(id) => {
                self.machine
                    .memory
                    .store(address.address(), &Datum::of_lanes(access.vt, value.lanes.iter().copied()))?;
            }
            (Op::Br | Op::BrInd, [target]) => jump(frame, target.address())?,
            (Op::BrCond, [condition, target]) if condition.bits().bit(0) => jump(frame, target.address())?,
            (Op::BrCc, [condition, left, right, target]) => {
                if self.machine.compute(Op::SetCc, &[Vt::I1], &[left, right, condition])?[0].bits().is_one() {
                    jump(frame, target.address())?;
                }
            }
            (Op::BrJt, [table, index]) => {
                let vt = cx.convention().jump_table_entry;
                let entry = table.address().wrapping_add(index.address().wrapping_mul(vt.bytes()));
                jump(frame, self.machine.memory.load(entry, vt)?.address())?;
            }
            (Op::CallSeqStart | Op::CallSeqEnd, _) => self.adjust_stack(op, inputs),
            (Op::StackRestore, [saved]) => self.machine.stack_pointer = saved.address(),
            (Op::VaStart, [list, ..]) if let Some(start) = frame.function.state.frame.variadic_start => {
                let saved = frame
                    .function
                    .state
                    .frame
                    .variadic_save_area
                    .map(|(area, offsets)| (object_address(frame, area), offsets));
                self.machine.start_list(list.address(), object_address(frame, start), saved)?;
            }
            (Op::VaCopy, [to, from, ..]) => self.machine.copy_list(to.address(), from.address())?,
            (Op::Trap | Op::DebugTrap, _) => return fault("the program traps"),
            (Op::EntryToken | Op::TokenFactor | Op::BrCond | Op::LifetimeStart | Op::LifetimeEnd, _) => {}
            (Op::Prefetch | Op::MemBarrier | Op::AtomicFence | Op::VaEnd | Op::EhLabel, _) => {}
            _ => return fault(format!("the interpreter does not know {}", op.name())),
        }
        Ok(())
    }

    /// Reserves or releases the room for a call's stack arguments.
    fn adjust_stack(&mut self, op: Op, inputs: &[Datum]) {
        let target = self.machine.program.cx.target;
        let size = || inputs[0].address().next_multiple_of(target.convention.stack_align);
        let [start, end] = target.instructions.call_frame;
        if op == Op::CallSeqStart || op == start {
            self.machine.stack_pointer = self.machine.stack_pointer.wrapping_sub(size());
        } else if op == Op::CallSeqEnd || op == end {
            self.machine.stack_pointer = self.machine.stack_pointer.wrapping_add(size());
        }
    }

    fn load_extended(&mut self, address: u64, memory: Vt, extension: Extension, vt: Vt) -> Result<Datum> {
        let loaded = self.machine.memory.load(address, memory)?;
        let op = match extension {
            _ if memory == vt => return Ok(loaded),
            _ if vt.is_float() => Op::FpExtend,
            Extension::Sign => Op::SignExtend,
            Extension::Zero => Op::ZeroExtend,
            Extension::Any | Extension::None => Op::AnyExtend,
        };
        Ok(self.machine.compute(op, &[vt], &[&loaded])?.remove(0))
    }

    fn by_table(&mut self, frame: &mut Frame, semantics: Semantics, vt: Vt, inputs: &[Datum]) -> Result<Data> {
        let values: SmallVec<[Bits; 5]> = inputs.iter().map(Datum::bits).collect();
        let width = self.machine.program.cx.pointer_type().bits();
        let sum = |parts: &[Bits]| {
            parts.iter().fold(Bits::zero(width), |sum, part| sum + part.resize_signed(width)).low_u64()
        };
        match semantics {
            Semantics::Compute(compute) => {
                let result = compute(&values).map(|bits| Datum::scalar(vt, bits));
                return Ok(smallvec![result.unwrap_or_else(|| Datum::garbage(vt, &mut self.machine.random))]);
            }
            Semantics::As(op) => return self.like(op, vt, inputs),
            Semantics::StoreLast(memory) => {
                let last = values.len() - 1;
                let value = Datum::of_lanes(memory, inputs[last].lanes.iter().copied());
                self.machine.memory.store(sum(&values[..last]), &value)?
            }
            Semantics::Load(memory, extension) => {
                return Ok(smallvec![self.load_extended(sum(&values), memory, extension, vt)?]);
            }
            Semantics::Store(memory) => {
                self.machine.memory.store(sum(&values[1..]), &Datum::scalar(memory, values[0]))?
            }
            Semantics::Branch(is_taken) if is_taken(&values) => jump(frame, values[values.len() - 1].low_u64())?,
            Semantics::JumpIndirect => jump(frame, sum(&values))?,
            Semantics::Call => self.call(frame, values[0].low_u64())?,
            Semantics::TailCall => {
                self.call(frame, values[0].low_u64())?;
                frame.exit = Some(Exit::Return);
            }
            Semantics::Return => frame.exit = Some(Exit::Return),
            Semantics::Trap => return fault("the program traps"),
            Semantics::Branch(_) | Semantics::Nothing | Semantics::Run(_) | Semantics::CallThrough { .. } => {}
        }
        Ok(Data::new())
    }

    fn input(&mut self, frame: &mut Frame, dag: &Dag, value: Value) -> Result<Datum> {
        let convention = self.machine.program.cx.convention();
        let stack = convention.stack_pointer;
        // No chain orders a sum with the stack pointer itself. Like an address mode, it is computed where it is used.
        if let Some([base, offset]) = dag.operands_of(Op::Add, value)
            && dag.register_of(base) == Some(Reg::Physical(stack))
            && let Some(offset) = dag.any_int(offset)
        {
            return Ok(self.machine.pointer(self.machine.stack_pointer.wrapping_add_signed(offset.low_i64())));
        }
        if let Some(result) = frame.results[value.node.index()].get(value.result as usize) {
            return Ok(result.clone());
        }
        let (node, vt) = (&dag[value], dag.vt(value));
        let (address, target_flags) = match &node.detail {
            _ if !node.is_leaf() => return fault(format!("{} is used before it has run", node.label)),
            Detail::Int { value, .. } | Detail::Float(value) => return Ok(Datum::scalar(vt, *value)),
            Detail::Cond(condition) => return Ok(Datum::scalar(Vt::I8, condition.code())),
            Detail::Type(named) => return Ok(Datum::empty(*named)),
            // Inside a register window, the caller's stack pointer is the frame pointer.
            Detail::Register(Reg::Physical(name)) if *name != stack && *name == convention.inner_name(stack) => {
                (frame.base, 0)
            }
            Detail::Register(Reg::Physical(name)) => return Ok(self.physical(name, vt)),
            Detail::Register(Reg::Virtual(register)) if let Some(held) = frame.virtual_registers.get(register) => {
                return Ok(held.clone());
            }
            Detail::Block { number, .. } => (MACHINE_BLOCKS + 4 * u64::from(*number), 0),
            Detail::Global { global, offset, target_flags } => {
                (self.machine.constant(global.value)?[0].address().wrapping_add_signed(*offset), *target_flags)
            }
            Detail::Symbol { name, target_flags } => (self.machine.symbol_address(name), *target_flags),
            Detail::Pool { index, offset, target_flags, .. } => {
                (frame.function.pool[*index as usize].wrapping_add_signed(*offset), *target_flags)
            }
            Detail::Index { index, .. } if dag.frame_index_of(value).is_some() => (object_address(frame, *index), 0),
            Detail::Index { index, target_flags } => (frame.function.jump_tables[*index as usize], *target_flags),
            _ if matches!(node.op, Op::BlockAddress | Op::TargetBlockAddress) => {
                return fault("the interpreter does not run a blockaddress in a DAG");
            }
            _ if vt.bits() == 0 => return Ok(Datum::empty(vt)),
            // Each use of an undefined value may see different bits.
            _ => return Ok(Datum::garbage(vt, &mut self.machine.random)),
        };
        let (address, instructions) = (self.machine.pointer(address), &self.machine.program.cx.target.instructions);
        let relocation = instructions.relocation(target_flags);
        Ok(relocation
            .map_or(address.clone(), |relocation| Datum::scalar(address.vt, (relocation.part)(address.bits()))))
    }
}

fn object_address(frame: &Frame, index: i32) -> u64 {
    match usize::try_from(index) {
        Ok(index) => frame.objects[index],
        Err(_) => frame.base.wrapping_add_signed(frame.function.state.frame.object(index).offset),
    }
}

/// The first jump that a block takes is the one that counts.
pub(super) fn jump(frame: &mut Frame, address: u64) -> Result {
    let flow = &frame.function.state.flow;
    let slot = |base: u64| u32::try_from(address.wrapping_sub(base) / 4).ok();
    let machine = slot(MACHINE_BLOCKS).filter(|&number| (number as usize) < flow.blocks.len());
    let Some(number) =
        machine.or_else(|| flow.layout().find(|&number| Some(flow[number].ir) == slot(IR_BLOCKS).map(ir::BlockId)))
    else {
        return fault(format!("a jump goes to {address:#x}, where there is no block"));
    };
    frame.exit.get_or_insert(Exit::Jump(number));
    Ok(())
}

fn atomic_update(op: Op) -> Option<ir::RmwOp> {
    use ir::RmwOp::*;
    Some(match op {
        Op::AtomicSwap => Xchg,
        Op::AtomicLoadAdd => Add,
        Op::AtomicLoadSub => Sub,
        Op::AtomicLoadAnd => And,
        Op::AtomicLoadOr => Or,
        Op::AtomicLoadXor => Xor,
        _ => return None,
    })
}
