//! Calls of `llvm.*` functions, most of which have a node of their own.

use super::builder::{Builder, Lowered};
use super::opcodes::{self, flags};
use super::{Result, steps};
use crate::bits::Bits;
use crate::build;
use crate::dag::{Access, Detail, Extension, Flags, MemFlags, MemOperand, Node, Op, Value, Vt};
use crate::ir::{self, Instruction, InstructionId, Type};
use crate::machine::{Parts, TransferKind};

impl<'a> Builder<'a> {
    pub fn has_shape(&self, call: &Instruction, shape: &str) -> bool {
        opcodes::has_shape(self.module, self.function, call, shape)
    }

    pub fn intrinsic(&mut self, id: InstructionId, call: &'a Instruction, full_name: &str) -> Result<Lowered> {
        let name = ir::intrinsic_base_name(full_name);
        let arguments = &call.operands[..call.operands.len() - 1];
        let is = |shape| self.has_shape(call, shape);
        let pointer = self.cx.pointer_type();
        match name {
            "memcpy" | "memcpy.inline" if is("ppII") || is("ppIII") => self.transfer(id, TransferKind::Copy, name),
            "memmove" if is("ppII") || is("ppIII") => self.transfer(id, TransferKind::Move, name),
            "memset" | "memset.inline" if is("pIII") || is("pIIII") => self.transfer(id, TransferKind::Set, name),
            "lifetime.start" | "lifetime.end" if is("p") || is("Ip") => {
                Ok(self.lifetime(name, arguments[arguments.len() - 1]))
            }
            _ if opcodes::HINTS.contains(&name) && call.ty == Type::VOID => Ok((None, &steps::HINT)),
            "invariant.start" => Ok((Some(self.cx.undef(pointer)), &steps::HINT)),
            _ if opcodes::PASS_THROUGH.contains(&name)
                && arguments.first().is_some_and(|&first| self.type_of(first) == call.ty) =>
            {
                Ok((Some(self.value(arguments[0])?), &steps::PASS_THROUGH))
            }
            "is.constant" | "objectsize" | "eh.typeid.for" if self.module.types.integer_bits(call.ty).is_some() => {
                self.query(call, name, arguments)
            }
            "modf" | "sincos" if is("F") => self.two_result_call(call, name),
            "ptrmask" if is("pI") && call.ty == Type::POINTER => {
                let [address, mask] = self.operands(call)?;
                let mask = self.cx.resize(Op::ZeroExtend, pointer, mask);
                let node = self.cx.node(Op::And, pointer, &[address, mask]);
                Ok(self.computed(node, Op::And, &steps::INTRINSIC))
            }
            "returnaddress" | "frameaddress" if is("I") && call.ty == Type::POINTER => {
                let op = if name == "frameaddress" { Op::FrameAddr } else { Op::ReturnAddr };
                let depth = self.operands::<1>(call)?;
                let node = self.cx.node(op, pointer, &depth);
                Ok(self.computed(node, op, &steps::INTRINSIC))
            }
            _ => match opcodes::intrinsic(name) {
                Some((op, shape)) if is(shape) && call.ty != Type::VOID => self.computation(call, name, op),
                _ => self.effect_intrinsic(call, name),
            },
        }
    }

    fn effect_intrinsic(&mut self, call: &Instruction, name: &str) -> Result<Lowered> {
        let is = |shape| self.has_shape(call, shape);
        let (op, pointers) = match name {
            "stacksave" if call.ty == Type::POINTER => {
                let node = self.effect_with_results(Op::StackSave, &[self.cx.pointer_type()], &[]);
                return Ok(self.computed(node, Op::StackSave, &steps::EFFECT));
            }
            _ if call.ty != Type::VOID => return self.unknown_intrinsic(call),
            "prefetch" if is("pIII") => return self.prefetch(call),
            "trap" | "ubsantrap" => (Op::Trap, 0),
            "debugtrap" => (Op::DebugTrap, 0),
            "stackrestore" if is("p") => (Op::StackRestore, 1),
            "va_start" if is("p") && self.function.variadic => (Op::VaStart, 1),
            "va_end" if is("p") => (Op::VaEnd, 1),
            "va_copy" if is("pp") => (Op::VaCopy, 2),
            _ => return self.unknown_intrinsic(call),
        };
        let pointers = &call.operands[..pointers];
        let named = pointers.iter().filter(|_| op != Op::StackRestore);
        let sources: Parts = named.map(|&pointer| self.source_value(pointer)).collect();
        let mut operands = pointers.iter().map(|&pointer| self.value(pointer)).collect::<Result<Parts>>()?;
        operands.extend(sources.into_iter().chain(self.cx.predicate));
        self.effect(op, &operands);
        self.cx.mention(op);
        Ok((None, &steps::EFFECT))
    }

    pub fn unknown_intrinsic(&self, call: &Instruction) -> Result<Lowered> {
        let name = self.module.intrinsic(call).unwrap_or_default();
        match opcodes::intrinsic(ir::intrinsic_base_name(name)) {
            Some(_) => self.fail(format!("`llvm.{name}` does not take or give these types")),
            None => self.fail(format!("the intrinsic `llvm.{name}` is not modelled, or not with these types")),
        }
    }

    fn computation(&mut self, call: &Instruction, name: &str, op: Op) -> Result<Lowered> {
        let types: Vec<Vt> = self.members(call.ty)?.iter().map(|member| member.0).collect();
        let arguments = &call.operands[..call.operands.len() - 1];
        // A constant last argument is a setting, not an operand.
        let has_setting = matches!(op, Op::Abs | Op::Ctlz | Op::Cttz | Op::IsFpClass);
        let setting = self.module.integer(arguments[arguments.len() - 1]).map_or(0, |bits| bits.low_u64());
        let values = arguments[..arguments.len() - usize::from(has_setting)].iter().map(|&value| self.value(value));
        let mut operands = values.collect::<Result<Parts>>()?;
        let (first, mut flags) = (self.cx.vt(operands[0]), flags(call));
        if !opcodes::gives(op, &operands.iter().map(|&operand| self.cx.vt(operand)).collect::<Vec<_>>(), &types) {
            return self.unknown_intrinsic(call);
        }
        let (vt, mut op) = (types[0], op);
        match op {
            Op::Ctlz if setting == 1 => op = Op::CtlzZeroUndef,
            Op::Cttz if setting == 1 => op = Op::CttzZeroUndef,
            Op::Fshl | Op::Fshr if operands[0] == operands[1] => {
                op = if op == Op::Fshl { Op::Rotl } else { Op::Rotr };
                operands.remove(0);
            }
            Op::FpToSIntSat | Op::FpToUIntSat => operands.push(self.cx.value_type(vt.element())),
            Op::IsFpClass => {
                operands.push(self.cx.target_constant(Vt::I32, setting as i64));
                flags = Flags::NOFPEXCEPT;
            }
            Op::Fma if name == "fmuladd" && !self.cx.legality().is_legal(Op::Fma, first.element()) => {
                let sum = build!(self.cx, vt, (FAdd[flags] (FMul[flags] {operands[0]} {operands[1]}) {operands[2]}));
                return Ok((Some(sum), &steps::MULTIPLY_ADD));
            }
            Op::FPowI if let Some(power) = self.small_power(operands[0], operands[1]) => {
                return Ok((Some(power), &steps::POWER));
            }
            Op::VecReduceSeqFAdd | Op::VecReduceSeqFMul if flags.contains(Flags::REASSOC) => {
                let (step, all) = if op == Op::VecReduceSeqFAdd {
                    (Op::FAdd, Op::VecReduceFAdd)
                } else {
                    (Op::FMul, Op::VecReduceFMul)
                };
                operands[1] = self.cx.node_with(all, vt, &operands[1..], flags);
                op = step;
            }
            _ => {}
        }
        let node = self.cx.multi_with(op, &types, &operands, flags);
        Ok(self.computed(node, op, &steps::INTRINSIC))
    }

    /// A constant power by repeated squaring: LLVM's `ExpandPowI`.
    fn small_power(&mut self, mut base: Value, exponent: Value) -> Option<Value> {
        let (vt, exponent) = (self.cx.vt(base), self.cx.int(exponent)?.to_i64()?);
        let (mut rest, mut product) = (exponent.unsigned_abs(), None);
        if self.cx.function.optimize_size && rest != 0 && rest.count_ones() + rest.ilog2() >= 7 {
            return None;
        }
        let one = vt.element().encode_float(1.0)?;
        while rest != 0 {
            if rest % 2 == 1 {
                product = Some(product.map_or(base, |product| self.cx.node(Op::FMul, vt, &[product, base])));
            }
            base = self.cx.node(Op::FMul, vt, &[base, base]);
            rest /= 2;
        }
        Some(match product {
            None => self.cx.constant_bits(vt, one),
            Some(product) if exponent < 0 => build!(self.cx, vt, (FDiv one product)),
            Some(product) => product,
        })
    }

    /// Questions to the compiler, which get the cautious answer.
    fn query(&mut self, call: &Instruction, name: &str, arguments: &[ir::Value]) -> Result<Lowered> {
        let answer = match (name, arguments) {
            ("is.constant", &[value]) => self.module.constant(value).is_some().into(),
            ("objectsize", &[_, least, ..]) => {
                if self.module.integer(least).is_some_and(Bits::is_one) {
                    0
                } else {
                    -1
                }
            }
            ("eh.typeid.for", &[ty]) => self.type_id(ty),
            _ => return self.unknown_intrinsic(call),
        };
        Ok((Some(self.cx.constant(self.vt(call.ty)?, answer)), &steps::QUERY))
    }

    /// Exception types are numbered from 1 as the function first mentions them.
    pub fn type_id(&mut self, ty: ir::Value) -> i64 {
        let known = &mut self.state.exception_types;
        let index = known.iter().position(|&other| other == ty).unwrap_or_else(|| {
            known.push(ty);
            known.len() - 1
        });
        index as i64 + 1
    }

    fn lifetime(&mut self, name: &str, pointer: ir::Value) -> Lowered {
        let index = match self.aliases.underlying_object(pointer) {
            ir::Value::Instruction(alloca) if self.cx.optimize => self.state.frame_indexes.get(&alloca).copied(),
            _ => None,
        };
        let Some(index) = index else { return (None, &steps::HINT) };
        self.memory_root();
        let object =
            self.cx.leaf(Op::TargetFrameIndex, self.cx.pointer_type(), Detail::Index { index, target_flags: 0 });
        let marker = self.effect(if name == "lifetime.start" { Op::LifetimeStart } else { Op::LifetimeEnd }, &[object]);
        self.cx.chained(
            marker,
            "Accesses to a stack object must stay within its lifetime, so the builder orders the marker like a store.",
        );
        (None, &steps::LIFETIME)
    }

    fn prefetch(&mut self, call: &Instruction) -> Result<Lowered> {
        let [address] = self.operands(call)?;
        let settings =
            [1, 2, 3].map(|index| self.module.integer(call.operands[index]).map_or(0, |bits| bits.low_i64()));
        let mut operands = vec![self.cx.root(), address];
        operands.extend(settings.map(|setting| self.cx.target_constant(Vt::I32, setting)));
        let direction = if settings[0] == 0 { MemFlags::LOAD } else { MemFlags::STORE };
        let memory = MemOperand::new(Vt::I8, self.place(call.operands[0]), 1, direction);
        let detail = Detail::Memory(Access { memory, extension: Extension::None, truncating: false }.into());
        let node = self.cx.raw(Node::new(Op::Prefetch, &[Vt::Chain], &operands).with_detail(detail));
        self.cx.chained(node, "A prefetch is ordered like a load: after the last store or call.");
        self.pending_loads.push(node);
        self.memory_root();
        self.cx.mention(Op::Prefetch);
        Ok((None, &steps::EFFECT))
    }
}
