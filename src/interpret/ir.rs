//! The IR interpreter. It runs instructions in their written order, which is the meaning that DAGs must keep.

use smallvec::smallvec;

use super::compute::Data;
use super::constants::Callee;
use super::library::Arguments;
use super::memory::IR_BLOCKS;
use super::{Datum, Machine, Result, check_depth, fault};
use crate::bits::Bits;
use crate::dag::{Op, Vt};
use crate::ir::{self, Attribute, BlockId, Function, Instruction, RmwOp, Type};
use crate::machine::Failure;
use crate::passes::lower::opcodes;

struct Frame<'a> {
    function: &'a Function,
    /// By `Function::local_index`.
    locals: Vec<Data>,
    /// Where the unnamed arguments lie.
    variadic: u64,
    /// What the stack pointer goes back to on return.
    stack_pointer: u64,
    block: BlockId,
    /// The place in its block of the instruction that is running.
    position: usize,
}

impl<'a> Frame<'a> {
    fn current(&self) -> (ir::InstructionId, &'a Instruction) {
        let id = self.function[self.block].instructions[self.position];
        (id, &self.function[id])
    }
}

impl<'a> Machine<'a> {
    pub(super) fn run_ir(&mut self, function: usize, arguments: Vec<Data>) -> Result<Data> {
        let mut frames = vec![self.frame(function, arguments, self.stack_pointer)?];
        loop {
            let line = frames[frames.len() - 1].current().1.line;
            let locate =
                |failure: Failure| Failure { line: if failure.line == 0 { line } else { failure.line }, ..failure };
            if let Some(result) = self.step(&mut frames).map_err(locate)? {
                return Ok(result);
            }
        }
    }

    /// Runs one instruction. Gives the result once the outermost function returns.
    fn step(&mut self, frames: &mut Vec<Frame<'a>>) -> Result<Option<Data>> {
        self.count_steps(1)?;
        check_depth(frames.len())?;
        let frame = frames.last_mut().expect("a function is running");
        let instruction = frame.current().1;
        let operands = instruction.operands.iter().map(|&value| self.operand(frame, value));
        let mut operands = operands.collect::<Result<Vec<Data>>>()?;
        if let Some(guard) = instruction.guard
            && self.operand(frame, guard)?[0].bits().is_zero()
        {
            let members = self.program.members(instruction.ty)?;
            let nothing = members.iter().map(|member| Datum::garbage(member.0, &mut self.random)).collect();
            self.finish(frame, nothing)?;
        } else if instruction.op == ir::Op::Ret {
            self.stack_pointer = frame.stack_pointer;
            frames.pop();
            let result = operands.pop().unwrap_or_default();
            let Some(caller) = frames.last_mut() else { return Ok(Some(result)) };
            self.finish_call(caller, result)?;
        } else if instruction.as_call().is_some() {
            let Some(callee) = operands.pop().and_then(|callee| callee.first().map(Datum::address)) else {
                return fault("the interpreter does not run inline assembly");
            };
            match self.callee(callee)? {
                Callee::Defined(function) => frames.push(self.call_defined(instruction, function, operands)?),
                Callee::Library(name) => {
                    let result = self.call_undefined(frame, &name, operands)?;
                    self.finish_call(frame, result)?;
                }
            }
        } else if instruction.op.is_terminator() {
            self.enter_block(frame, successor(instruction, &operands)?)?;
        } else {
            let result = self.execute(frame, instruction, operands)?;
            self.finish(frame, result)?;
        }
        Ok(None)
    }

    fn finish(&mut self, frame: &mut Frame, result: Data) -> Result {
        let (id, instruction) = frame.current();
        frame.locals[frame.function.arguments.len() + id.index()] = result;
        frame.position += 1;
        instruction.blocks.first().map_or(Ok(()), |&normal| self.enter_block(frame, normal))
    }

    fn finish_call(&mut self, frame: &mut Frame, result: Data) -> Result {
        let expected = frame.current().1.ty;
        if expected != Type::VOID && !self.has_type(&result, expected) {
            return fault("this call expects a result that its callee does not give");
        }
        self.finish(frame, result)
    }

    fn has_type(&self, data: &Data, ty: Type) -> bool {
        let types = data.iter().map(|datum| datum.vt);
        self.program.members(ty).is_ok_and(|members| members.iter().map(|member| member.0).eq(types))
    }

    /// All phis read their inputs before any takes its value.
    fn enter_block(&mut self, frame: &mut Frame, block: BlockId) -> Result {
        let function = frame.function;
        let inputs = function.phis(block).filter_map(|(_, phi)| phi.incoming(frame.block));
        let inputs = inputs.map(|value| self.operand(frame, value)).collect::<Result<Vec<Data>>>()?;
        (frame.block, frame.position) = (block, inputs.len());
        for ((id, _), data) in function.phis(block).zip(inputs) {
            frame.locals[function.arguments.len() + id.index()] = data;
        }
        Ok(())
    }

    fn frame(&mut self, function: usize, mut arguments: Vec<Data>, stack_pointer: u64) -> Result<Frame<'a>> {
        let function = &self.program.module.functions[function];
        if let Some(error) = &function.unsupported {
            return Err(Failure { line: error.line, message: error.message.clone() });
        }
        let fits = |(argument, data): (&ir::Argument, &Data)| self.has_type(data, argument.ty);
        if arguments.len() < function.arguments.len() || !function.arguments.iter().zip(&arguments).all(fits) {
            return fault(format!("`{}` is called with arguments that it does not take", function.name));
        }
        let variadic = self.store_variadic(arguments.split_off(function.arguments.len()))?;
        arguments.resize(function.local_count(), Data::new());
        Ok(Frame { function, locals: arguments, variadic, stack_pointer, block: BlockId(0), position: 0 })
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

    fn execute(&mut self, frame: &Frame, instruction: &Instruction, operands: Vec<Data>) -> Result<Data> {
        let program = self.program;
        let type_of = |index: usize| program.module.type_of(frame.function, instruction.operands[index]);
        let address = |index: usize| operands[index][0].address();
        match instruction.op {
            ir::Op::Fence(_) => Ok(Data::new()),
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

    fn call_defined(
        &mut self,
        instruction: &Instruction,
        function: usize,
        mut operands: Vec<Data>,
    ) -> Result<Frame<'a>> {
        let (stack_pointer, (call, ..)) = (self.stack_pointer, instruction.as_call().expect("this is a call"));
        for (attributes, operand) in call.signature.parameters.iter().zip(&mut operands) {
            if let (Some(ty), [pointer]) =
                (attributes.pointee.filter(|_| attributes.has(Attribute::BY_VALUE)), &mut operand[..])
            {
                let size = self.program.layout.alloc_size(ty);
                let copy = self.allocate_stack(size, attributes.align.unwrap_or(1).into());
                self.memory.copy(copy, pointer.address(), size)?;
                *pointer = self.pointer(copy);
            }
        }
        self.frame(function, operands, stack_pointer)
    }

    fn call_undefined(&mut self, frame: &Frame, name: &str, operands: Vec<Data>) -> Result<Data> {
        let call = frame.current().1;
        let results: Vec<Vt> = self.program.members(call.ty)?.iter().map(|member| member.0).collect();
        if let Some(name) = name.strip_prefix("llvm.") {
            return self.intrinsic(frame, call, ir::intrinsic_base_name(name), &results, operands);
        }
        let result = self.call_library(name, &mut Given(operands.into_iter().flatten().collect()))?;
        Ok(results.iter().zip(result).map(|(&vt, datum)| Datum::scalar(vt, datum.bits())).collect())
    }

    fn intrinsic(
        &mut self,
        frame: &Frame,
        call: &Instruction,
        name: &str,
        results: &[Vt],
        operands: Vec<Data>,
    ) -> Result<Data> {
        let inputs: Vec<&Datum> = operands.iter().flatten().collect();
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
            ("va_start", [list]) => self.start_list(list.address(), frame.variadic, None)?,
            ("va_copy", [to, from]) => self.copy_list(to.address(), from.address())?,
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
        (ir::Op::Br, _) => Some(0),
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
