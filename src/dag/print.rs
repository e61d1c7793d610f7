//! The one printer, in the format of LLVM's `SelectionDAG::dump`.

use std::fmt::{self, Display, Formatter, Write, from_fn};

use super::{Dag, Detail, Flags, Float, Label, Node, NodeId, Op, Reg, Value, Vt};
use crate::bits::Bits;

impl Display for Label {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "t{number}"),
            Self::Unnamed(number) => write!(f, "leaf{number}"),
            Self::Address(address) => write!(f, "{address:#x}"),
        }
    }
}

impl Display for Reg {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Virtual(number) => write!(f, "%{number}"),
            Self::Physical(name) => write!(f, "${name}"),
        }
    }
}

/// Each flag after a space.
impl Display for Flags {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.iter_names().try_for_each(|(name, _)| write!(f, " {}", name.to_lowercase()))
    }
}

fn write_separated<T: Display>(f: &mut Formatter, separator: &str, items: impl IntoIterator<Item = T>) -> fmt::Result {
    items.into_iter().enumerate().try_for_each(|(at, item)| write!(f, "{}{item}", if at == 0 { "" } else { separator }))
}

/// Like C's `%e`, which is how LLVM prints `float` and `double`.
fn write_float(f: &mut Formatter, vt: Option<&Vt>, bits: Bits) -> fmt::Result {
    let value = match vt {
        Some(Vt::Float(Float::Single)) => f32::from_bits(bits.low_u64() as u32).into(),
        Some(Vt::Float(Float::Double)) => f64::from_bits(bits.low_u64()),
        _ => return write!(f, "<APFloat({})>", bits.unsigned()),
    };
    match format!("{value:.6e}").split_once('e') {
        Some((digits, exponent)) => write!(f, "<{digits}e{:+03}>", exponent.parse::<i32>().unwrap_or(0)),
        None if value.is_nan() => f.write_str("<nan>"),
        None => f.write_str(if value < 0.0 { "<-INF>" } else { "<INF>" }),
    }
}

impl Node {
    /// The opcode as dumps spell it.
    pub fn name(&self) -> &'static str {
        match (self.op, &self.detail) {
            (_, Detail::Cond(condition)) => condition.name(),
            (Op::Constant, Detail::Int { opaque: true, .. }) => "OpaqueConstant",
            (Op::TargetConstant, Detail::Int { opaque: true, .. }) => "OpaqueTargetConstant",
            (op, _) => op.name(),
        }
    }

    /// What follows the opcode and flags, such as `<5>` or ` %0`.
    pub fn details(&self) -> impl Display {
        from_fn(|f| {
            let offset_text =
                |offset: i64| from_fn(move |f| write!(f, "{}{offset}", if offset > 0 { " + " } else { " " }));
            match &self.detail {
                Detail::None | Detail::Cond(_) | Detail::RegisterMask(_) => Ok(()),
                Detail::Int { value, .. } => write!(f, "<{value}>"),
                Detail::Float(bits) => write_float(f, self.types.first(), *bits),
                Detail::Register(register) => write!(f, " {register}"),
                Detail::Global { global, offset, .. } => write!(f, "<ptr {}>{}", global.name, offset_text(*offset)),
                Detail::Symbol { name, .. } => write!(f, "'{name}'"),
                Detail::Pool { text, offset, .. } => write!(f, "<{text}>{}", offset_text(*offset)),
                Detail::Index { index, .. } => write!(f, "<{index}>"),
                // LLVM prints the block's host address. Ours has the same form, and ends in the block's number.
                Detail::Block { number, name } => write!(f, "<{name} 0xbb{number:04}>"),
                Detail::BlockAddress { function, label, .. } => write!(f, "<{function}, %{label}> 0"),
                Detail::Type(vt) => write!(f, ":{vt}"),
                Detail::Align(align) => write!(f, "<{align}>"),
                Detail::Shuffle(mask) => {
                    let lanes = mask.iter().map(|&lane| if lane < 0 { "u".into() } else { lane.to_string() });
                    write!(f, "<{}>", from_fn(|f| write_separated(f, ",", lanes.clone())))
                }
                Detail::Memory(access) => write!(f, "<{access}>"),
                Detail::MachineMemory(all) => write!(f, "<Mem:{}>", from_fn(|f| write_separated(f, " ", all.iter()))),
                Detail::Text(text) => f.write_str(text),
            }?;
            match self.detail {
                Detail::Global { target_flags, .. }
                | Detail::Symbol { target_flags, .. }
                | Detail::Pool { target_flags, .. }
                | Detail::Index { target_flags, .. }
                | Detail::BlockAddress { target_flags, .. }
                    if target_flags != 0 =>
                {
                    write!(f, " [TF={target_flags}]")
                }
                _ => Ok(()),
            }
        })
    }

    /// The result types, such as `i32,ch`.
    pub fn type_list(&self) -> impl Display {
        from_fn(|f| write_separated(f, ",", &self.types))
    }

    /// A leaf as it is spelled at each use, such as `Constant:i32<5>`.
    pub fn inline(&self) -> impl Display {
        from_fn(|f| write!(f, "{}:{}{}{}", self.name(), self.type_list(), self.flags, self.details()))
    }
}

impl Dag {
    /// A value as an operand: `t7`, `t7:1`, or a leaf spelled out.
    pub fn operand_text(&self, value: Value) -> impl Display {
        from_fn(move |f| match (&self[value], value.result) {
            (node, _) if node.is_leaf() => node.inline().fmt(f),
            (node, 0) => node.label.fmt(f),
            (node, result) => write!(f, "{}:{result}", node.label),
        })
    }

    /// A node's line of a dump, without indentation.
    pub fn line(&self, id: NodeId) -> impl Display {
        from_fn(move |f| {
            let node = &self[id];
            write!(f, "{}: {} = {}{}{}", node.label, node.type_list(), node.name(), node.flags, node.details())?;
            if !node.operands.is_empty() {
                f.write_char(' ')?;
            }
            write_separated(f, ", ", node.operands.iter().map(|&operand| self.operand_text(operand)))?;
            node.location.iter().try_for_each(|location| write!(f, ", {location}"))
        })
    }

    /// The nodes that get a line in a dump, in order, each with its indentation.
    pub fn dump_order(&self) -> Vec<(NodeId, usize)> {
        let root = self.root.map(|root| root.node);
        let has_line = |id: NodeId| self.op(id) != Op::Stub && (!self[id].is_leaf() || self.use_count(id) == 0);
        let is_nested = |id: NodeId| self.use_count(id) == 1 && Some(id) != root;
        let mut lines = Vec::new();
        let mut placed = vec![false; self.next_id().index()];
        let mut print_tree = |top: NodeId, lines: &mut Vec<(NodeId, usize)>| {
            let start = lines.len();
            let mut stack = vec![(top, 2)];
            while let Some((id, indent)) = stack.pop() {
                if !std::mem::replace(&mut placed[id.index()], true) {
                    lines.push((id, indent));
                    let operands = self[id].operands.iter().map(|operand| operand.node);
                    stack.extend(operands.filter(|&id| has_line(id) && is_nested(id)).map(|id| (id, indent + 2)));
                }
            }
            lines[start..].reverse();
        };
        for top in self.nodes().filter(|&id| has_line(id) && !is_nested(id) && Some(id) != root) {
            print_tree(top, &mut lines);
        }
        let mut last = Vec::new();
        root.into_iter().for_each(|root| print_tree(root, &mut last));
        // Only the nodes of a cycle without outside users are left. LLVM would lose them.
        self.nodes().filter(|&id| has_line(id)).for_each(|id| print_tree(id, &mut lines));
        lines.extend(last);
        lines
    }
}

impl Display for Dag {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "SelectionDAG has {} nodes:", self.nodes().filter(|&id| self.op(id) != Op::Stub).count())?;
        // Deeper indentation would make the dump of a long chain quadratic in size.
        const DEEPEST: usize = 1024;
        self.dump_order()
            .into_iter()
            .try_for_each(|(id, indent)| writeln!(f, "{:1$}{2}", "", indent.min(DEEPEST), self.line(id)))
    }
}
