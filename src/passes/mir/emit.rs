//! From scheduled nodes to instructions on virtual registers: LLVM's `InstrEmitter`.

use super::flags;
use crate::machine::{COPY_TO_REGCLASS, EXTRACT_SUBREG, INSERT_SUBREG, SUBREG_TO_REG};
use rustc_hash::FxHashMap;
use rustc_hash::FxHashSet;

use super::AssemblyGroup;
use crate::dag::{Detail, EdgeKind, Flags, NodeId, Op, Reg, Value, Vt};
use crate::machine::{Context, Semantics};
use crate::trace::Instruction;

struct Emitter<'a> {
    cx: &'a mut Context,
    registers: FxHashMap<Value, Reg>,
    instructions: Vec<Instruction>,
    /// The value that the flags register holds.
    flags: Option<Value>,
    /// The flags that are overwritten before they are read.
    lost_flags: FxHashSet<Value>,
}

pub fn emit(cx: &mut Context, schedule: &[Vec<NodeId>]) -> Vec<Instruction> {
    let lost_flags = flags::lost(cx, schedule);
    let mut emitter =
        Emitter { cx, registers: FxHashMap::default(), instructions: Vec::new(), flags: None, lost_flags };
    for &node in schedule.iter().flatten() {
        if let Some(text) = emitter.node(node) {
            emitter.instructions.push(Instruction { text, node: Some(node) });
        }
        emitter.copy_fixed_results(node);
        emitter.flags = flags::after(emitter.cx, node, emitter.flags);
    }
    emitter.instructions
}

/// A register where it is written: a virtual one names its class.
pub(super) fn definition(cx: &Context, register: Reg) -> String {
    match register {
        Reg::Virtual(number) => {
            format!("{register}:{}", (cx.target.instructions.register_class)(cx.function.registers[number as usize]))
        }
        Reg::Physical(_) => register.to_string(),
    }
}

/// A symbol in quotes, with LLVM's escapes, unless it is a plain name.
fn symbol(name: &str) -> String {
    if name.starts_with(|c: char| !c.is_ascii_digit()) && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
        return format!("&{name}");
    }
    let spell = |byte: u8| match byte {
        b' '..=b'~' if !b"\"\\".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:02X}"),
    };
    format!("&\"{}\"", name.bytes().map(spell).collect::<String>())
}

fn with_offset(base: String, offset: i64) -> String {
    match offset {
        0 => base,
        _ => format!("{base} {} {}", if offset < 0 { '-' } else { '+' }, offset.unsigned_abs()),
    }
}

impl Emitter<'_> {
    fn node(&mut self, node: NodeId) -> Option<String> {
        let register = self.cx[node].operands.get(1).and_then(|&operand| self.cx.register_of(operand));
        match (self.cx.op(node), register) {
            (Op::CopyFromReg, Some(source @ Reg::Virtual(_))) => {
                self.registers.insert(node.result(0), source);
                None
            }
            (Op::CopyFromReg, _) if self.cx.flags_made_by(node).is_some() => None,
            (Op::CopyToReg, Some(register)) if let Some(flags) = self.cx.flags_read_by(node) => {
                self.restore_flags(register, flags)
            }
            (Op::CopyFromReg, Some(source)) => Some(format!("{} = COPY {source}", self.define(node.result(0)))),
            (Op::CopyToReg, Some(destination)) => {
                let source = self.operand(self.cx.operand(node, 2));
                (source != destination.to_string())
                    .then(|| format!("{} = COPY {source}", definition(self.cx, destination)))
            }
            (Op::LifetimeStart, _) => Some(format!("LIFETIME_START {}", self.operand(self.cx.operand(node, 1)))),
            (Op::LifetimeEnd, _) => Some(format!("LIFETIME_END {}", self.operand(self.cx.operand(node, 1)))),
            (Op::EhLabel, _) => {
                let function = self.cx.function.source.as_ref().map_or(0, |source| source.1);
                Some(format!("EH_LABEL <mcsymbol .Leh{function}_{}_{}>", self.cx.recorder.block.number, node.0))
            }
            (Op::InlineAsm, _) => Some(self.assembly(node)),
            (EXTRACT_SUBREG | INSERT_SUBREG | SUBREG_TO_REG | COPY_TO_REGCLASS, _) => Some(self.register_part(node)),
            (Op::Machine(name), _) => Some(self.instruction(node, name, false)),
            _ => None,
        }
    }

    /// Flags that were overwritten are computed again if that has no other effect, and otherwise copied back.
    fn restore_flags(&mut self, register: Reg, flags: Value) -> Option<String> {
        match self.cx.op(flags) {
            _ if self.flags == Some(flags) => None,
            Op::Machine(name) if flags::can_be_remade(self.cx, flags) => Some(self.instruction(flags.node, name, true)),
            _ => Some(format!("{register} = COPY {}", self.operand(flags))),
        }
    }

    /// A result in a fixed register moves to a virtual one at once. Flags do so only if they must be saved.
    fn copy_fixed_results(&mut self, node: NodeId) {
        let fixed = &self.cx.target.instructions.fixed;
        let flags = self.cx.flags_made_by(node);
        let mut copies: Vec<(Value, &str)> = Vec::new();
        if let Some(signature) = (fixed.signature)(self.cx.op(node)) {
            let results = self.cx.results(node).filter(|&result| self.cx.edge_kind(result) == EdgeKind::Data);
            copies.extend(results.skip(signature.named_results).zip(signature.writes.iter().copied()));
            copies.retain(|&(result, _)| Some(result) != flags && self.cx.is_value_used(result));
        }
        let saved = flags.filter(|&flags| self.lost_flags.contains(&flags) && !flags::can_be_remade(self.cx, flags));
        for (result, register) in copies.into_iter().chain(saved.zip(fixed.flags)) {
            let text = format!("{} = COPY ${register}", self.define(result));
            self.instructions.push(Instruction { text, node: Some(node) });
        }
    }

    /// The pseudo-instructions that only rename a register or a part of one.
    fn register_part(&mut self, node: NodeId) -> String {
        let (op, last) =
            (self.cx.op(node), if matches!(self.cx.op(node), INSERT_SUBREG | SUBREG_TO_REG) { 2 } else { 1 });
        let number = self.cx.int_operand(node, last).map_or(0, |number| number.low_u64() as usize);
        let part =
            self.cx.target.instructions.fixed.sub_registers.get(number.wrapping_sub(1)).copied().unwrap_or_default();
        let sources: Vec<String> = (0..last).map(|index| self.constrained_operand(node, index)).collect();
        let (result, sources) = (self.define(node.result(0)), sources.join(", "));
        match op {
            COPY_TO_REGCLASS => format!("{result} = COPY {sources}"),
            EXTRACT_SUBREG => format!("{result} = COPY {sources}.{part}"),
            _ => format!("{result} = {} {sources}, %subreg.{part}", op.name()),
        }
    }

    /// An operand, copied to a narrower class of registers if the instruction needs that.
    fn constrained_operand(&mut self, node: NodeId, index: usize) -> String {
        let (set, value) = (&self.cx.target.instructions, self.cx.operand(node, index));
        let class =
            (set.operand_class)(self.cx.op(node), index).or_else(|| (set.fixed.class)(self.cx, node, Some(index)));
        match class {
            Some(class) => self.copy_to_class(value, class, node),
            None => self.operand(value),
        }
    }

    /// A value that is copied to a virtual register is computed straight into it.
    fn define(&mut self, value: Value) -> String {
        let copies = self.cx.value_uses(value).filter(|place| self.cx.op(place.user) == Op::CopyToReg);
        let mut destinations = copies.filter_map(|place| self.cx.register_of(self.cx.operand(place.user, 1)));
        let (reused, vt) = (destinations.find(|register| matches!(register, Reg::Virtual(_))), self.cx.vt(value));
        drop(destinations);
        let register = reused.unwrap_or_else(|| Reg::Virtual(self.cx.function.new_register(vt)));
        self.registers.insert(value, register);
        match (self.cx.target.instructions.fixed.class)(self.cx, value.node, None) {
            Some(class) => format!("{register}:{class}"),
            None => definition(self.cx, register),
        }
    }

    fn operand(&self, value: Value) -> String {
        if let Some(register) = self.registers.get(&value) {
            return register.to_string();
        }
        let (text, target_flags) = match self.cx[value].detail.clone() {
            Detail::Int { value, .. } => (value.to_string(), 0),
            Detail::Register(register) => (register.to_string(), 0),
            Detail::RegisterMask(name) => (name.to_owned(), 0),
            Detail::Block { number, .. } => (format!("%bb.{number}"), 0),
            Detail::Global { global, offset, target_flags } => {
                (with_offset(global.name.to_string(), offset), target_flags)
            }
            Detail::Symbol { name, target_flags } => (symbol(&name), target_flags),
            Detail::Pool { index, offset, target_flags, .. } => {
                (with_offset(format!("%const.{index}"), offset), target_flags)
            }
            Detail::BlockAddress { function, label, target_flags } => {
                (format!("blockaddress({function}, %ir-block.{label})"), target_flags)
            }
            Detail::Index { index, target_flags } => match self.cx.op(value) {
                Op::TargetJumpTable => (format!("%jump-table.{index}"), target_flags),
                _ if index < 0 => (format!("%fixed-stack.{}", -1 - index), 0),
                _ => (format!("%stack.{index}"), 0),
            },
            _ => unreachable!("{} is used before it is scheduled", self.cx.line(value.node)),
        };
        match self.cx.target.instructions.relocation(target_flags) {
            Some(relocation) => format!("target-flags({}) {text}", relocation.name),
            None => text,
        }
    }

    /// If it is `repeated` for the sake of its flags, its other results go to registers that nothing reads.
    fn instruction(&mut self, node: NodeId, name: &str, repeated: bool) -> String {
        let (set, op) = (&self.cx.target.instructions, self.cx.op(node));
        let is_data = |cx: &Context, value: Value| cx.edge_kind(value) == EdgeKind::Data;
        let lists_registers = match set.semantics(op) {
            Some(Semantics::Return) => 0,
            Some(Semantics::Call | Semantics::TailCall) => 1,
            Some(Semantics::CallThrough { operands, .. }) => operands,
            _ => usize::MAX,
        };
        let (mut operands, mut implicit) = (Vec::new(), Vec::new());
        for (index, value) in self.cx[node].operands.clone().into_iter().enumerate() {
            if index >= lists_registers && self.cx.op(value) == Op::Register {
                implicit.push(format!("implicit {}", self.operand(value)));
            } else if is_data(self.cx, value) {
                operands.push(self.constrained_operand(node, index));
            }
        }
        operands.extend((set.implicit_operands)(self.cx, node).iter().map(|&operand| operand.to_owned()));
        let signature = (set.fixed.signature)(op);
        if let Some(signature) = signature {
            let is_read = self.cx.output(node, EdgeKind::Glue).is_some_and(|glue| self.cx.is_value_used(glue))
                || self.cx.flags_made_by(node).is_some();
            let mark = |register| if Some(register) == set.fixed.flags && !is_read { "dead " } else { "" };
            operands
                .extend(signature.writes.iter().map(|&register| format!("implicit-def {}${register}", mark(register))));
            operands.extend(signature.reads.iter().map(|register| format!("implicit ${register}")));
        }
        operands.extend(implicit);
        if matches!(set.semantics(op), Some(Semantics::Call | Semantics::CallThrough { is_tail: false, .. })) {
            operands.extend(self.results_read_after(node).map(|register| format!("implicit-def {register}")));
        }
        let results: Vec<Value> = self.cx.results(node).filter(|&result| is_data(self.cx, result)).collect();
        let named = results.into_iter().take(signature.map_or(usize::MAX, |signature| signature.named_results));
        let results: Vec<String> =
            named.map(|result| if repeated { self.scratch(result) } else { self.define(result) }).collect();
        // Other flags are promises about the generic operation, which an instruction need not share.
        let name = if self.cx.has_flag(node, Flags::NOFPEXCEPT) { format!("nofpexcept {name}") } else { name.into() };
        let mut text = if results.is_empty() { name } else { format!("{} = {name}", results.join(", ")) };
        if !operands.is_empty() {
            text = format!("{text} {}", operands.join(", "));
        }
        if let Detail::MachineMemory(accesses) = &self.cx[node].detail {
            text = format!("{text} :: {}", accesses.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "));
        }
        text
    }

    fn scratch(&mut self, like: Value) -> String {
        let vt = self.cx.vt(like);
        let register = Reg::Virtual(self.cx.function.new_register(vt));
        definition(self.cx, register)
    }

    /// The physical registers that the nodes glued after a call copy from.
    fn results_read_after(&self, call: NodeId) -> impl Iterator<Item = Reg> {
        let below = |&node: &NodeId| Some(self.cx.value_uses(self.cx.output(node, EdgeKind::Glue)?).next()?.user);
        let copies = std::iter::successors(Some(call), below).filter(|&node| self.cx.op(node) == Op::CopyFromReg);
        copies.filter_map(|copy| self.cx.register_of(self.cx.operand(copy, 1)))
    }

    fn copy_to_class(&mut self, value: Value, class: &str, user: NodeId) -> String {
        let vt: Vt = self.cx.vt(value);
        let register = Reg::Virtual(self.cx.function.new_register(vt));
        self.instructions
            .push(Instruction { text: format!("{register}:{class} = COPY {}", self.operand(value)), node: Some(user) });
        register.to_string()
    }

    fn assembly(&mut self, node: NodeId) -> String {
        let (groups, values) = (AssemblyGroup::all(self.cx, node), &self.cx[node].operands);
        let mut operands = vec![self.operand(values[1]), self.operand(values[3])];
        for group in &groups {
            operands.push(group.description.to_string());
            for (index, &value) in values[group.position + 1..][..group.count()].iter().enumerate() {
                operands.push(match (group.definition(), self.cx.register_of(value), group.tied_to()) {
                    (Some(kind), Some(register @ Reg::Physical(_)), _) => format!("implicit-{kind} {register}"),
                    (Some(kind), Some(register), _) => format!("{kind} {}", definition(self.cx, register)),
                    // MIR has neither the chain nor the source location among the operands.
                    (.., Some(output)) => {
                        format!("{}(tied-def {})", self.operand(value), groups[output].position + index - 1)
                    }
                    _ => self.operand(value),
                });
            }
        }
        format!("INLINEASM {}", operands.join(", "))
    }
}
