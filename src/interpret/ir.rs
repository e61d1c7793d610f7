//! The IR interpreter. It runs instructions in their written order, which is the meaning that DAGs must keep.

use smallvec::smallvec;

use super::compute::Data;
use super::constants::Callee;
use super::library::Arguments;
use super::memory::IR_BLOCKS;
use super::{Datum, Machine, Result, fault};
use crate::bits::Bits;
use crate::dag::{Op, Vt};
use crate::ir::{self, Attribute, BlockId, Flags, Function, GepStep, Instruction, RmwOp, Type};
use crate::machine::Failure;
use crate::passes::lower::opcodes;

struct Frame<'a> {
    function: &'a Function,
    /// By `Function::local_index`.
    locals: Vec<Data>,
    /// Where the unnamed arguments lie.
    variadic: u64,
}

impl<'a> Machine<'a> {
    pub(super) fn run_ir(&mut self, function: usize, mut arguments: Vec<Data>) -> Result<Data> {
        let function = &self.program.module.functions[function];
        if let Some(error) = &function.unsupported {
            return Err(Failure { line: error.line, message: error.message.clone() });
        }
        let fits = |(argument, data): (&ir::Argument, &Data)| {
            self.program
                .members(argument.ty)
                .is_ok_and(|members| members.iter().map(|m| m.0).eq(data.iter().map(|d| d.vt)))
        };
        if arguments.len() < function.arguments.len() || !function.arguments.iter().zip(&arguments).all(fits) {
            return fault(format!("`{}` is called with arguments that it does not take", function.name));
        }
        let stack_pointer = self.enter()?;
        let variadic = self.store_variadic(arguments.split_off(function.arguments.len()))?;
        arguments.resize(function.local_count(), Data::new());
        let result = self.run_blocks(&mut Frame { function, locals: arguments, variadic })?;
        self.leave(stack_pointer);
        Ok(result)
    }

    /// Lays unnamed arguments out as a `va_list` that is a plain pointer expects them.
    fn store_variadic(&mut self, arguments: Vec<Data>) -> Result<u64> {
        let arguments: Vec<Datum> = arguments.into_iter().flatten().collect();
        let start = self.allocate_stack(arguments.iter().map(|datum| 2 * datum.vt.bytes().max(8)).sum(), 16);
        let mut next = start;
        arguments
            .iter()
            .try_for_each(|datum| self.memory.store(self.program.variadic_slot(&mut next, datum.vt), datum))?;
        Ok(start)
    }

    fn operand(&mut self, frame: &Frame, value: ir::Value) -> Result<Data> {
        match frame.function.local_index(value) {
            Some(index) => Ok(frame.locals[index].clone()),
            None => self.constant(value),
        }
    }

    fn run_blocks(&mut self, frame: &mut Frame<'a>) -> Result<Data> {
        let (function, mut block, mut previous) = (frame.function, BlockId(0), BlockId(0));
        let slot = |id: ir::InstructionId| function.arguments.len() + id.index();
        loop {
            self.count_steps(function[block].instructions.len())?;
            let inputs = function.phis(block).filter_map(|(_, phi)| phi.incoming(previous));
            let inputs = inputs.map(|value| self.operand(frame, value)).collect::<Result<Vec<Data>>>()?;
            let phis = inputs.len();
            function.phis(block).zip(inputs).for_each(|((id, _), data)| frame.locals[slot(id)] = data);
            for (id, instruction) in function.body(block).skip(phis) {
                let locate = |failure: Failure| Failure {
                    line: if failure.line == 0 { instruction.line } else { failure.line },
                    ..failure
                };
                let operands = instruction.operands.iter().map(|&value| self.operand(frame, value));
                let mut operands = operands.collect::<Result<Vec<Data>>>().map_err(locate)?;
                if instruction.op == ir::Op::Ret {
                    return Ok(operands.pop().unwrap_or_default());
                } else if instruction.op.is_terminator() {
                    (previous, block) = (block, successor(instruction, &operands).map_err(locate)?);
                }
                frame.locals[slot(id)] = self.execute(frame, instruction, operands).map_err(locate)?;
            }
        }
    }

    fn execute(&mut self, frame: &Frame, instruction: &Instruction, operands: Vec<Data>) -> Result<Data> {
        let program = self.program;
        let type_of = |index: usize| program.module.type_of(frame.function, instruction.operands[index]);
        let address = |index: usize| operands[index][0].address();
        match instruction.op {
            ir::Op::Br | ir::Op::Switch | ir::Op::IndirectBr | ir::Op::Fence(_) => Ok(Data::new()),
            ir::Op::Call(_) | ir::Op::Invoke(_) => self.call_ir(frame, instruction, operands),
            ir::Op::Alloca { allocated, align } => {
                let size = program.layout.alloc_size(allocated).saturating_mul(address(0)).max(1);
                let start = self.allocate_stack(size, align.unwrap_or(1).into());
                Ok(smallvec![self.pointer(start)])
            }
            ir::Op::Load(_) => program
                .members(instruction.ty)?
                .iter()
                .map(|&(vt, offset)| self.memory.load(address(0).wrapping_add(offset), vt))
                .collect(),
            ir::Op::Store(_) => {
                let members = program.members(type_of(0))?.into_iter().zip(&operands[0]);
                members
                    .into_iter()
                    .try_for_each(|((_, offset), datum)| self.memory.store(address(1).wrapping_add(offset), datum))?;
                Ok(Data::new())
            }
            ir::Op::AtomicRmw(op, _) => Ok(smallvec![self.update_atomically(op, address(0), &operands[1][0])?]),
            ir::Op::CmpXchg { .. } => {
                let old = self.memory.load(address(0), operands[1][0].vt)?;
                let succeeds = old == operands[1][0];
                self.memory.store(address(0), if succeeds { &operands[2][0] } else { &old })?;
                Ok(smallvec![old, Datum::number(Vt::I1, succeeds.into())])
            }
            ir::Op::VaArg => {
                Ok(smallvec![self.next_variadic(address(0), program.value_types().vt(instruction.ty).or_else(fault)?)?])
            }
            _ => self.evaluate(instruction, &operands, instruction.operands.first().map_or(Type::VOID, |_| type_of(0))),
        }
    }

    pub(super) fn update_atomically(&mut self, op: RmwOp, address: u64, operand: &Datum) -> Result<Datum> {
        use Op::*;
        let old = self.memory.load(address, operand.vt)?;
        let step =
            [Freeze, Add, Sub, And, And, Or, Xor, SMax, SMin, UMax, UMin, FAdd, FSub, FMaxNum, FMinNum][op as usize];
        let inputs: &[&Datum] = if op == RmwOp::Xchg { &[operand] } else { &[&old, operand] };
        let new = self.compute(step, &[operand.vt], inputs)?.remove(0);
        self.memory.store(address, &if op == RmwOp::Nand { Datum::scalar(new.vt, !new.bits()) } else { new })?;
        Ok(old)
    }

    /// The operations without effects. `first` is the first operand's type, where that is an aggregate.
    pub(super) fn evaluate(&mut self, instruction: &Instruction, operands: &[Data], first: Type) -> Result<Data> {
        let types = self.program.value_types();
        let range = |path| types.member_range(first, path).or_else(fault);
        let op = match &instruction.op {
            ir::Op::Freeze => return Ok(operands[0].clone()),
            ir::Op::Select if !operands[0][0].vt.is_vector() => {
                return Ok(operands[if operands[0][0].bits().is_one() { 1 } else { 2 }].clone());
            }
            ir::Op::ExtractValue(path) => return Ok(operands[0][range(path)?].into()),
            ir::Op::InsertValue(path) => {
                let mut members = operands[0].clone();
                members[range(path)?].clone_from_slice(&operands[1]);
                return Ok(members);
            }
            ir::Op::Binary(op) => opcodes::binary(*op),
            ir::Op::FNeg => Op::FNeg,
            ir::Op::Select => Op::VSelect,
            ir::Op::ICmp(_) | ir::Op::FCmp(_) => Op::SetCc,
            ir::Op::ExtractElement => Op::ExtractVectorElt,
            ir::Op::InsertElement => Op::InsertVectorElt,
            ir::Op::Cast(_) | ir::Op::ShuffleVector(_) | ir::Op::GetElementPtr { .. } => Op::Bitcast,
            other => return fault(format!("the interpreter does not run `{}`", other.name())),
        };
        let vt = types.vt(instruction.ty).or_else(fault)?;
        let condition = opcodes::condition(&instruction.op).map(|condition| Datum::scalar(Vt::I8, condition.code()));
        let inputs: Vec<&Datum> = operands.iter().map(|data| &data[0]).chain(&condition).collect();
        let op = match &instruction.op {
            ir::Op::Cast(cast) => opcodes::cast(*cast, inputs[0].vt, vt),
            ir::Op::ShuffleVector(mask) => {
                return Ok(smallvec![self.shuffle(vt, [inputs[0], inputs[1]], mask.iter().copied())]);
            }
            ir::Op::GetElementPtr { .. } => return Ok(smallvec![self.element_pointer(instruction, vt, &inputs)]),
            _ => op,
        };
        let result = self.compute(op, &[vt], &inputs)?;
        let lane_of = |lane: usize, input: usize| inputs.get(input).and_then(|datum| datum.lanes.get(lane)).copied();
        let is_poison = |(lane, &result)| {
            lane_of(lane, 0).is_some_and(|a| {
                breaks_promise(op, instruction.flags, inputs[0].vt, a, lane_of(lane, 1).unwrap_or(a), result)
            })
        };
        if self.first_poison.is_none() && result[0].lanes.iter().enumerate().any(is_poison) {
            self.first_poison = Some(instruction.line);
        }
        Ok(result)
    }

    fn element_pointer(&self, gep: &Instruction, vt: Vt, inputs: &[&Datum]) -> Datum {
        let lanes = (0..vt.lanes() as usize).map(|lane| {
            let of_lane = |datum: &Datum| datum.lanes.get(lane).copied().unwrap_or(datum.bits());
            let steps = self.program.layout.gep_steps(&self.program.module, gep).zip(&inputs[1..]);
            let offsets = steps.map(|(step, index)| match step {
                GepStep::Field(offset) => offset,
                GepStep::Element { stride, .. } => stride.wrapping_mul(of_lane(index).low_i64() as u64),
            });
            Bits::new(64, offsets.fold(of_lane(inputs[0]).low_u64(), u64::wrapping_add))
        });
        Datum::of_lanes(vt, lanes)
    }

    fn call_ir(&mut self, frame: &Frame, instruction: &Instruction, mut operands: Vec<Data>) -> Result<Data> {
        let program = self.program;
        let Some(callee) = operands.pop().and_then(|callee| callee.first().map(Datum::address)) else {
            return fault("the interpreter does not run inline assembly");
        };
        let results: Vec<Vt> = program.members(instruction.ty)?.iter().map(|member| member.0).collect();
        let result = match (program.module.intrinsic(instruction), self.callee(callee)?) {
            (Some(name), _) => self.intrinsic(frame, instruction, ir::intrinsic_base_name(name), &results, operands)?,
            (_, Callee::Library(name)) => {
                let result = self.call_library(&name, &mut Given(operands.into_iter().flatten().collect()))?;
                results.iter().zip(result).map(|(&vt, datum)| Datum::scalar(vt, datum.bits())).collect()
            }
            (_, Callee::Defined(function)) => {
                let (stack_pointer, (call, ..)) = (self.stack_pointer, instruction.as_call().expect("this is a call"));
                for (attributes, operand) in call.signature.parameters.iter().zip(&mut operands) {
                    if let (Some(ty), [pointer]) =
                        (attributes.pointee.filter(|_| attributes.has(Attribute::BY_VALUE)), &mut operand[..])
                    {
                        let copy =
                            self.allocate_stack(program.layout.alloc_size(ty), attributes.align.unwrap_or(1).into());
                        self.memory.copy(copy, pointer.address(), program.layout.alloc_size(ty))?;
                        *pointer = self.pointer(copy);
                    }
                }
                let result = self.run_ir(function, operands)?;
                self.stack_pointer = stack_pointer;
                result
            }
        };
        match results.iter().copied().eq(result.iter().map(|datum| datum.vt)) {
            false if !results.is_empty() => fault("this call expects a result that its callee does not give"),
            _ => Ok(result),
        }
    }

    fn intrinsic(
        &mut self,
        frame: &Frame,
        call: &Instruction,
        name: &str,
        results: &[Vt],
        operands: Vec<Data>,
    ) -> Result<Data> {
        let (inputs, pointer): (Vec<&Datum>, _) = (operands.iter().flatten().collect(), self.program.cx.pointer_type());
        if let Some((op, shape)) = opcodes::intrinsic(name)
            && opcodes::has_shape(&self.program.module, frame.function, call, shape)
            && opcodes::gives(op, &inputs.iter().map(|datum| datum.vt).collect::<Vec<_>>(), results)
        {
            if name == "fmuladd" && !self.program.cx.legality().is_legal(Op::Fma, results[0].element()) {
                let product = self.compute(Op::FMul, results, &inputs[..2])?;
                return self.compute(Op::FAdd, results, &[&product[0], inputs[2]]);
            } else if !matches!(op, Op::Abs | Op::Ctlz | Op::Cttz) {
                return self.compute(op, results, &inputs);
            }
            let is_excluded = |&lane: &Bits| if op == Op::Abs { lane.is_signed_min() } else { lane.is_zero() };
            if inputs[1].bits().is_one() && inputs[0].lanes.iter().any(is_excluded) {
                self.first_poison.get_or_insert(call.line);
            }
            return self.compute(op, results, &inputs[..1]);
        }
        match (name, &inputs[..]) {
            ("memcpy" | "memcpy.inline" | "memmove" | "memset" | "memset.inline", _) => {
                self.call_library(name.trim_end_matches(".inline"), &mut Given(inputs.into_iter().cloned().collect()))?;
            }
            ("va_start", [list]) => self.memory.store(list.address(), &self.pointer(frame.variadic))?,
            ("va_copy", [to, from]) => self.memory.copy(to.address(), from.address(), pointer.bytes())?,
            ("stacksave", _) => return Ok(smallvec![self.pointer(self.stack_pointer)]),
            ("stackrestore", [saved]) => self.stack_pointer = saved.address(),
            ("trap" | "debugtrap" | "ubsantrap", _) => return fault("the program traps"),
            ("ptrmask", [address, mask]) => return Ok(smallvec![self.pointer(address.address() & mask.address())]),
            (_, [first, ..]) if opcodes::PASS_THROUGH.contains(&name) => return Ok(smallvec![(*first).clone()]),
            ("lifetime.start" | "lifetime.end" | "va_end" | "prefetch", _) => {}
            _ if opcodes::HINTS.contains(&name) => {}
            _ => return fault(format!("the interpreter does not know `llvm.{name}`")),
        }
        Ok(Data::new())
    }
}

fn successor(terminator: &Instruction, operands: &[Data]) -> Result<BlockId> {
    let index = match (&terminator.op, operands) {
        (ir::Op::Br, [condition]) => Some(condition[0].bits().is_zero().into()),
        (ir::Op::Br | ir::Op::Invoke(_), _) => Some(0),
        (ir::Op::Switch, [value, cases @ ..]) => {
            Some(cases.iter().position(|case| case == value).map_or(0, |case| case + 1))
        }
        (ir::Op::IndirectBr, [target]) => {
            terminator.blocks.iter().position(|block| IR_BLOCKS + 4 * u64::from(block.0) == target[0].address())
        }
        _ => None,
    };
    index.map_or_else(
        || fault(format!("control has nowhere to go from this `{}`", terminator.op.name())),
        |index| Ok(terminator.blocks[index]),
    )
}

/// Whether an operation on `a` and `b` gives poison.
fn breaks_promise(op: Op, flags: Flags, from: Vt, a: Bits, b: Bits, result: Bits) -> bool {
    let wraps = |unsigned: Op, signed: Op| [unsigned, signed].map(|check| check.overflows(a, b) == Some(true));
    let [unsigned, signed] = match op {
        Op::Add => wraps(Op::UAddO, Op::SAddO),
        Op::Sub => wraps(Op::USubO, Op::SSubO),
        Op::Mul => wraps(Op::UMulO, Op::SMulO),
        Op::Shl | Op::Srl | Op::Sra if b.amount() >= a.width() => return true,
        Op::Shl => [result >> b.amount() != a, result.ashr(b.amount()) != a],
        Op::Truncate => [result.resize(a.width()) != a, result.resize_signed(a.width()) != a],
        Op::Srl | Op::Sra => return flags.contains(Flags::EXACT) && result << b.amount() != a,
        Op::SDiv | Op::SRem if a.is_signed_min() && b.is_ones() => return true,
        Op::UDiv | Op::SDiv => return flags.contains(Flags::EXACT) && result * b != a,
        Op::Or => return flags.contains(Flags::DISJOINT) && a.intersects(b),
        Op::ZeroExtend | Op::UIntToFp => return flags.contains(Flags::NNEG) && a.is_negative(),
        Op::SetCc => return flags.contains(Flags::SAMESIGN) && a.is_negative() != b.is_negative(),
        Op::FpToSInt | Op::FpToUInt => return op.evaluate(Vt::Int(result.width()), from.element(), &[a]).is_none(),
        _ => return false,
    };
    (unsigned && flags.contains(Flags::NUW)) || (signed && flags.contains(Flags::NSW))
}

/// The arguments of a library call in IR, which come with their own types.
struct Given(Vec<Datum>);

impl Arguments for Given {
    fn fetch(&mut self, _: &Machine, types: &[Vt], _: usize) -> Result<Vec<Datum>> {
        if self.0.len() < types.len() {
            return fault("this call has too few arguments");
        }
        Ok(types.iter().zip(&self.0).map(|(&vt, given)| Datum::scalar(vt, given.bits())).collect())
    }
}
