//! Splits and joins blocks: inlines every call, outermost first, and joins straight runs and the returns.

use rustc_hash::FxHashMap;

use super::body::{Body, Copied, instruction, nested_order};
use super::{Result, fail, steps};
use crate::bits::Bits;
use crate::ir::{
    Access, Attribute, Attributes, BlockId, ConstantKind, GlobalKind, Instruction, InstructionId, Op, Type, TypeKind,
    Value,
};

impl Body<'_> {
    /// `own` is the function's index in its module.
    pub fn inline_calls(&mut self, own: usize) -> Result {
        // Each copy's function, and the copy that called it.
        let mut frames: Vec<(usize, Option<usize>)> = vec![(own, None)];
        let mut frame_of: FxHashMap<BlockId, usize> = FxHashMap::default();
        let mut at = 0;
        while let Some(&block) = self.order.get(at) {
            at += 1;
            let is_call = |it: &Instruction| it.as_call().is_some() && self.module.intrinsic(it).is_none();
            let Some(index) = self.function.body(block).position(|(_, it)| is_call(it)) else { continue };
            let call = self.function[self.function[block].instructions[index]].clone();
            let (callee, frame) = (self.callee(&call)?, frame_of.get(&block).copied().unwrap_or(0));
            let name = self.text(Value::Global(self.source.functions[callee].global));
            if std::iter::successors(Some(frame), |&inner| frames[inner].1).any(|outer| frames[outer].0 == callee) {
                return fail(call.line, format!("this call of `{name}` is recursive, so inlining would never end"));
            }
            let (copies, rest) = self.inline(block, index, &call, callee)?;
            frame_of.extend(copies.iter().map(|&copy| (copy, frames.len())).chain([(rest, frame)]));
            frames.push((callee, Some(frame)));
            self.order.splice(at..at, copies.into_iter().chain([rest]));
            self.check_size(call.line, || format!("inlining `{name}` grows the function"))?;
            self.commit(&steps::INLINE, call.line, &[name]);
        }
        Ok(())
    }

    fn callee(&self, instruction: &Instruction) -> Result<usize> {
        let (call, callee, _) = instruction.as_call().expect("this is a call");
        let name = self.text(callee);
        let why = match self.module.global(callee).map(|global| &global.kind) {
            Some(&GlobalKind::Function { body: Some(index), .. }) => match &self.source.functions[index] {
                function if let Some(error) = &function.unsupported => return fail(error.line, &error.message),
                function if function.variadic => format!("`{name}` is variadic"),
                function if function.signature.ty != call.signature.ty => format!("`{name}` has another type"),
                _ => return Ok(index),
            },
            Some(_) => format!("`{name}` is external, with no body here"),
            None if let Some(ConstantKind::Assembly { .. }) = self.module.constant(callee) => "it is assembly".into(),
            None => format!("it is indirect, through `{name}`"),
        };
        fail(instruction.line, format!("this call cannot be inlined: {why}"))
    }

    /// Returns the callee's blocks, and the block that has what followed the call.
    fn inline(
        &mut self,
        block: BlockId,
        index: usize,
        call: &Instruction,
        callee: usize,
    ) -> Result<(Vec<BlockId>, BlockId)> {
        let callee = &self.source.functions[callee];
        let rest = self.add_block(&format!("after.{}", callee.name), call.line);
        self.move_tail(block, index, rest);
        let result = (call.ty != Type::VOID).then_some(self.function[rest].instructions[0]);
        match result {
            // The phi keeps the call's id, and so its users.
            Some(id) => {
                *self.edit(id) =
                    Instruction { block: rest, ..instruction(&call.name, call.line, Op::Phi, call.ty, &[]) }
            }
            None => _ = self.block(rest).instructions.remove(0),
        }

        let mut copied = Copied::default();
        for (index, &argument) in (0..).zip(&call.operands[..callee.arguments.len()]) {
            let passed = self.pass(block, call.line, argument, callee.parameter(index));
            copied.values.insert(Value::Argument(index), passed);
        }
        let copies = self.copy_blocks(Some(callee), &nested_order(callee)?, &mut copied);
        self.append(block, instruction("", call.line, Op::Br, Type::VOID, &[]));
        self.jump(block, copies[0]);
        self.redirect_returns(&copies, rest, result);
        [block].iter().chain(&copies).for_each(|&from| self.connect(from));
        copies.iter().for_each(|&copy| self.prune_phis(copy));
        Ok((copies, rest))
    }

    /// A `byval` argument points to a copy of its own.
    fn pass(&mut self, block: BlockId, line: u32, argument: Value, attributes: &Attributes) -> Value {
        let Some(allocated) = attributes.pointee.filter(|_| attributes.has(Attribute::BY_VALUE)) else {
            return argument;
        };
        let count = self.layout.alloc_size(allocated);
        let bytes = self.module.types.intern(TypeKind::Array { count, element: Type::I8 });
        let (align, one) = (attributes.align, self.constant(Type::I32, Bits::new(32, 1)));
        let mut add = |op, ty, operands: &[Value]| {
            Value::Instruction(self.append(block, instruction("byval", line, op, ty, operands)))
        };
        let copy = add(Op::Alloca { allocated, align }, Type::POINTER, &[one]);
        let contents = add(Op::Load(Access::default()), bytes, &[argument]);
        add(Op::Store(Access { align, ..Access::default() }), Type::VOID, &[contents, copy]);
        copy
    }

    /// Turns the returns among `blocks` into jumps, and what they return into the inputs of a phi.
    fn redirect_returns(&mut self, blocks: &[BlockId], to: BlockId, phi: Option<InstructionId>) {
        for &block in blocks {
            let last = self.function.terminator(block);
            if last.op == Op::Ret {
                if let Some((phi, &value)) = phi.zip(last.operands.first()) {
                    self.add_input(phi, value, block);
                }
                self.jump(block, to);
            }
        }
    }

    /// Inlining and unrolling leave many of them. Folding has removed their phis.
    pub fn join_straight_blocks(&mut self) {
        let count = self.order.len();
        for block in self.order.split_off(1) {
            let before = self.order[self.order.len() - 1];
            if self.function.successors(before) == [block]
                && self.function[block].predecessors[..] == [before]
                && self.phis(block).is_empty()
            {
                self.block(before).instructions.pop();
                self.move_tail(block, 0, before);
            } else {
                self.order.push(block);
            }
        }
        if self.order.len() < count {
            self.commit(&steps::JOIN_CHAINS, self.function.line, &[(count - self.order.len()).to_string()]);
        }
    }

    pub fn join_returns(&mut self) {
        let mut returning = self.order.clone();
        returning.retain(|&block| self.function.terminator(block).op == Op::Ret);
        let Some(&first) = returning.first().filter(|&first| Some(first) != self.order.last()) else { return };
        let (line, ty) = (self.function.terminator(first).line, self.function.result);
        let exit = self.add_block("return", line);
        let phi = (ty != Type::VOID).then(|| self.append(exit, instruction("result", line, Op::Phi, ty, &[])));
        self.append(exit, instruction("", line, Op::Ret, Type::VOID, phi.map(Value::Instruction).as_slice()));
        self.redirect_returns(&returning, exit, phi);
        self.block(exit).predecessors = returning.into();
        self.order.push(exit);
        self.commit(&steps::JOIN_RETURNS, line, &[self.label(exit)]);
    }
}
