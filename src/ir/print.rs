//! Instructions as text, for a reader. Attributes and metadata are left out.

use super::{BlockId, Flags, Function, Instruction, Module, Op, Type, Value};

impl Module {
    /// A function's first line, without its brace.
    pub fn definition_text(&self, function: &Function) -> String {
        let arguments = (0..function.arguments.len() as u32).map(Value::Argument);
        let (result, name) = (self.types.text(function.result), &self[function.global].spelling);
        format!("define {result} @{name}({})", self.typed_list(function, arguments))
    }

    fn typed_list(&self, function: &Function, values: impl IntoIterator<Item = Value>) -> String {
        let typed = |value| {
            format!("{} {}", self.types.text(self.type_of(function, value)), self.operand_text(function, value))
        };
        values.into_iter().map(typed).collect::<Vec<_>>().join(", ")
    }

    pub fn instruction_text(&self, function: &Function, instruction: &Instruction) -> String {
        let Instruction { op, operands, blocks, .. } = instruction;
        let (ty, plain) = (self.types.text(instruction.ty), |value| self.operand_text(function, value));
        let typed = |values: &[Value]| self.typed_list(function, values.iter().copied());
        let pair = || format!("{}, {}", typed(&operands[..1]), plain(operands[1]));
        let label = |block: BlockId| format!("%{}", function[block].label);
        let edges = || operands.iter().copied().zip(blocks.iter().copied());
        let rest = match op {
            Op::Binary(_) => pair(),
            Op::ICmp(predicate) => format!("{} {}", predicate.name(), pair()),
            Op::FCmp(predicate) => format!("{} {}", predicate.name(), pair()),
            Op::Cast(_) => format!("{} to {ty}", typed(operands)),
            Op::Load(_) => format!("{ty}, {}", typed(operands)),
            Op::GetElementPtr { source: inner } | Op::Alloca { allocated: inner, .. } => {
                format!("{}, {}", self.types.text(*inner), typed(operands))
            }
            Op::ExtractValue(path) | Op::InsertValue(path) => {
                path.iter().fold(typed(operands), |text, index| format!("{text}, {index}"))
            }
            Op::Phi => {
                let inputs = edges().map(|(value, from)| format!("[ {}, {} ]", plain(value), label(from)));
                format!("{ty} {}", inputs.collect::<Vec<_>>().join(", "))
            }
            Op::Switch => {
                let mut cases = edges().map(|(value, to)| format!("{}, label {} ", typed(&[value]), label(to)));
                format!("{}[ {}]", cases.next().unwrap_or_default(), cases.collect::<String>())
            }
            Op::Ret if operands.is_empty() => ty,
            _ if let Some((_, callee, arguments)) = instruction.as_call() => {
                format!("{ty} {}({})", plain(callee), typed(arguments))
            }
            _ => {
                let parts = operands.iter().map(|&value| typed(&[value]));
                parts.chain(blocks.iter().map(|&to| format!("label {}", label(to)))).collect::<Vec<_>>().join(", ")
            }
        };
        let mut text = if instruction.ty == Type::VOID { String::new() } else { format!("%{} = ", instruction.name) };
        text += op.name();
        let keywords = Flags::INBOUNDS | Flags::NUW | Flags::NSW | Flags::EXACT | Flags::DISJOINT | Flags::NNEG;
        for (name, _) in (instruction.flags & keywords).iter_names() {
            text += &format!(" {}", name.to_ascii_lowercase());
        }
        if matches!(op, Op::Load(access) | Op::Store(access) if access.volatile) {
            text += " volatile";
        }
        let guard = instruction.guard.map(|guard| format!(" if {}", plain(guard))).unwrap_or_default();
        format!("{text} {rest}{guard}").trim_end().to_owned()
    }
}
