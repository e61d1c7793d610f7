//! Calls and invokes, tail calls, and the two ends of exception handling.

use super::arguments::extension;
use super::builder::{Builder, Lowered};
use super::{Result, steps};
use crate::build;
use crate::dag::{Op, Value, Vt};
use crate::ir::{self, Attribute, BinaryOp, CastOp, ConstantKind, Instruction, InstructionId, MemoryEffects};
use crate::machine::{CallInfo, Called, Extend, Traits};

impl<'a> Builder<'a> {
    pub fn call(&mut self, id: InstructionId, instruction: &'a Instruction) -> Result<Lowered> {
        let (_, callee, _) = instruction.as_call().expect("this is a call");
        if instruction.op.is_terminator() {
            self.require_extras("exceptions are")?;
        }
        let lowered = if let Some(name) = self.module.intrinsic(instruction) {
            self.intrinsic(id, instruction, name)?
        } else if let Some(ConstantKind::Assembly { .. }) = self.module.constant(callee) {
            self.require_extras("inline assembly is")?;
            self.inline_assembly(instruction)?
        } else if let Some(lowered) = self.library_call(id, instruction)? {
            lowered
        } else {
            self.ordinary_call(id, instruction)?
        };
        if instruction.op.is_terminator() {
            let value = ir::Value::Instruction(id);
            self.nodes.extend(lowered.0.map(|node| (value, node)));
            self.export_result(value)?;
            let edges = self.edges(instruction);
            self.jump(edges[0].0);
            self.cx.function.flow.connect(self.number, edges);
        }
        Ok(lowered)
    }

    /// Fails where the target's model has none of inline assembly, exceptions and thread-locals.
    pub fn require_extras(&self, what_is: &str) -> Result {
        match self.cx.convention().variations.has_extras {
            true => Ok(()),
            false => self.fail(format!("{what_is} not modelled for {}", self.cx.target.name)),
        }
    }

    fn ordinary_call(&mut self, id: InstructionId, instruction: &Instruction) -> Result<Lowered> {
        let (call, callee, operands) = instruction.as_call().expect("this is a call");
        let signature = &call.signature;
        let (named, is_variadic) = match &self.module.types[signature.ty] {
            ir::TypeKind::Function { parameters, variadic, .. } => (parameters.len(), *variadic),
            _ => (operands.len(), false),
        };
        let name = self.module.operand_text(self.function, callee);
        let callee = self.value(callee)?;
        let mut arguments = Vec::new();
        for (index, (&operand, attributes)) in operands.iter().zip(&signature.parameters).enumerate() {
            let traits = Traits { is_variadic: index >= named, ..self.traits(attributes) };
            arguments.extend(self.member_values(operand)?.into_iter().map(|value| (value, traits)));
        }
        let may_unwind = instruction.op.is_terminator();
        let mut chain = self.memory_root();
        if may_unwind {
            self.control_root();
            chain = self.exception_label();
        }
        let called = self.cx.call(CallInfo {
            chain,
            callee,
            convention: signature.convention.as_deref(),
            arguments,
            results: self.members(instruction.ty)?,
            result_extend: extension(&signature.result),
            tail: self.is_tail_call(id, None),
            is_variadic,
        });
        if call.must_tail && !called.is_tail {
            return self.fail("this call is marked `musttail`, but its arguments do not allow a tail call");
        }
        self.finish_call(&called);
        if may_unwind {
            self.exception_label();
        }
        self.cx.function.frame.returns_twice |= signature.function.has(Attribute::RETURNS_TWICE);
        self.cx.mention(name);
        let value = called.value.map(|value| self.with_known_range(id, value));
        Ok((
            value,
            if called.is_tail {
                &steps::TAIL_CALL
            } else if may_unwind {
                &steps::INVOKE
            } else {
                &steps::CALL
            },
        ))
    }

    pub fn finish_call(&mut self, called: &Called) {
        self.set_root(called.chain);
        if called.is_tail {
            self.has_tail_call = true;
            self.pending_exports.clear();
        }
    }

    fn exception_label(&mut self) -> Value {
        let label = self.effect(Op::EhLabel, &[]);
        self.cx.chained(label, "The exception tables name the code between two labels, so the call stays between them.")
    }

    /// Turns a promised range that starts at zero into known zero bits.
    fn with_known_range(&mut self, id: InstructionId, value: Value) -> Value {
        let range = self.module.known_range(self.function, ir::Value::Instruction(id));
        let Some((_, end)) = range.filter(|(low, _)| low.is_zero()) else { return value };
        let narrow = Vt::Int((end - 1).active_bits().max(1));
        let mut results: Vec<Value> = self.cx.results(value.node).collect();
        results[0] = build!(self.cx, self.cx.vt(value), (AssertZext value narrow));
        let merged = self.cx.merge_values(&results);
        const PASSED_ON: &str =
            "merge_values only passes on the results of the copy, with the value now wrapped in an assertion.";
        if results.len() > 1 { self.cx.glued(merged, PASSED_ON, PASSED_ON) } else { merged }
    }

    /// LLVM's `isInTailCallPosition`. `returned` is what the callee is known to return, if that is an argument.
    pub fn is_tail_call(&self, id: InstructionId, returned: Option<ir::Value>) -> bool {
        let (function, instruction) = (self.function, &self.function[id]);
        let (ir::Op::Call(call), exit) = (&instruction.op, function.terminator(instruction.block)) else {
            return false;
        };
        let disabled =
            || !call.must_tail && self.module.string_attribute(function, "disable-tail-calls") == Some("true");
        let mut between = function.body(instruction.block).rev().skip(1).take_while(|&(other, _)| other != id);
        if !call.tail || exit.op != ir::Op::Ret || disabled() || !between.all(|(_, other)| self.is_harmless(other)) {
            return false;
        }
        let Some(&result) = exit.operands.first().filter(|&&result| !self.module.is_undefined(result)) else {
            return true;
        };
        let own = ir::Value::Instruction(id);
        let (wanted, given) = (&function.signature.result, &call.signature.result);
        let extends_alike = extension(wanted) == extension(given)
            || (extension(wanted) == Extend::Any && function.users(own).is_empty());
        extends_alike && (returned == Some(result) || self.origin_of(result) == self.origin_of(own))
    }

    /// Whether an instruction may simply be dropped when a tail call before it ends the function.
    fn is_harmless(&self, instruction: &Instruction) -> bool {
        use ir::Op::{Alloca, AtomicRmw, Binary, Call, CmpXchg, Fence, Load, Store, VaArg};
        match &instruction.op {
            Call(call) => {
                let name = self.module.intrinsic(instruction).unwrap_or_default();
                let attributes = call.signature.function;
                ["lifetime.end", "assume", "experimental.noalias.scope.decl"].iter().any(|hint| name.starts_with(hint))
                    || (attributes.memory == MemoryEffects::all() && attributes.has(Attribute::SPECULATABLE))
            }
            Binary(BinaryOp::UDiv | BinaryOp::URem | BinaryOp::SDiv | BinaryOp::SRem) => {
                self.module.splat_integer(instruction.operands[1]).is_some_and(|by| !by.is_zero() && !by.is_ones())
            }
            op => !matches!(op, Load(_) | Store(_) | AtomicRmw(..) | CmpXchg { .. } | Fence(_) | VaArg | Alloca { .. }),
        }
    }

    /// Looks through instructions that need no code.
    fn origin_of(&self, value: ir::Value) -> ir::Value {
        let source = |&value: &ir::Value| {
            let definition = self.function.instruction(value)?;
            let first = *definition.operands.first()?;
            match &definition.op {
                ir::Op::Cast(CastOp::BitCast | CastOp::IntToPtr | CastOp::PtrToInt) => {
                    (self.vt(definition.ty).ok()? == self.vt(self.type_of(first)).ok()?).then_some(first)
                }
                ir::Op::GetElementPtr { .. } => {
                    (self.layout.constant_offset(self.module, definition)? == 0).then_some(first)
                }
                ir::Op::Call(call) => {
                    let returned = call.signature.parameters.iter().position(|p| p.has(Attribute::RETURNED))?;
                    Some(definition.operands[returned])
                }
                _ => None,
            }
        };
        std::iter::successors(Some(value), source).last().unwrap_or(value)
    }

    pub fn landing_pad(&mut self, instruction: &Instruction) -> Result<Lowered> {
        self.require_extras("exceptions are")?;
        let (members, pointer) = (self.members(instruction.ty)?, self.cx.pointer_type());
        if members.len() != 2 || !members.iter().all(|member| member.0.is_scalar_integer()) {
            return self.fail("a landingpad must give a pointer and a selector");
        }
        instruction.operands.iter().rev().for_each(|&clause| _ = self.type_id(clause));
        let registers =
            self.cx.convention().exception_registers.map(|name| self.cx.add_live_in(self.number, name, pointer));
        let values = [0, 1].map(|index| {
            let copy = self.cx.copy_from_reg(self.cx.entry(), registers[index], pointer, None);
            self.cx.chained(copy, "The unwinder sets this register before the block starts.");
            self.cx.resize(Op::ZeroExtend, members[index].0, copy)
        });
        Ok((self.merge(&values), &steps::LANDING_PAD))
    }

    pub fn resume(&mut self, instruction: &Instruction) -> Result<Lowered> {
        self.require_extras("exceptions are")?;
        let [exception] = self.operands(instruction)?;
        self.call_runtime("_Unwind_Resume", None, &[exception], Extend::Any);
        Ok((None, &steps::RESUME))
    }

    /// A call that one of llc's IR passes would have put in place of an instruction.
    pub fn call_runtime(
        &mut self,
        name: &str,
        result: Option<Vt>,
        arguments: &[Value],
        result_extend: Extend,
    ) -> Option<Value> {
        let callee = self.cx.external_symbol(name);
        let arguments = arguments.iter().map(|&value| (value, Traits::default())).collect();
        let info = CallInfo { result_extend, ..CallInfo::new(self.memory_root(), callee, arguments, result) };
        let called = self.cx.call(info);
        self.finish_call(&called);
        called.value
    }
}
