//! The meaning of a node's opcode, types and details.

use super::line::Head;
use crate::bits::{Bits, MAX_WIDTH};
use crate::dag::{Cond, Detail, Node, Op, Reg, Vt, intern};

/// The node with typed details if they print as they were written, and otherwise with its text as it is.
pub fn node_of(head: Head, is_selected: Option<bool>) -> Node {
    let types: Vec<Vt> = head.types.split(',').filter(|name| !name.is_empty()).map(Vt::parse).collect();
    let node = |op: Op, detail: Detail| Node::new(op, &types, &[]).with_flags(head.flags).with_detail(detail);
    let typed = typed_detail(head, types.first().copied()).map(|(op, detail)| node(op, detail));
    typed.filter(|node| node.details().to_string() == head.details).unwrap_or_else(|| {
        let op = Op::generic(head.opcode).unwrap_or_else(|| foreign_opcode(head.opcode, is_selected));
        node(op, if head.details.is_empty() { Detail::None } else { Detail::Text(head.details.into()) })
    })
}

/// Only the phase tells a machine node from a target's for sure. Without one, spelling is the best guess.
fn foreign_opcode(name: &str, is_selected: Option<bool>) -> Op {
    let is_selected = is_selected.unwrap_or(name.starts_with(char::is_uppercase));
    if is_selected && !name.contains("::") { Op::Machine(intern(name)) } else { Op::Target(intern(name)) }
}

fn typed_detail(head: Head, vt: Option<Vt>) -> Option<(Op, Detail)> {
    if let Some(condition) = Cond::parse(head.opcode) {
        return Some((Op::CondCode, Detail::Cond(condition)));
    }
    let plain_name = head.opcode.strip_prefix("Opaque");
    let op = Op::generic(plain_name.unwrap_or(head.opcode))?;
    let (text, target_flags) = match head.details.strip_suffix(']').and_then(|text| text.rsplit_once(" [TF=")) {
        Some((text, flags)) => (text, flags.parse().ok()?),
        None => (head.details, 0),
    };
    let inside = || text.strip_prefix('<')?.strip_suffix('>');
    let detail = match op {
        Op::Constant | Op::TargetConstant => {
            let width = vt.map(Vt::bits).filter(|width| (1..=MAX_WIDTH).contains(width))?;
            Detail::Int { value: Bits::parse(width, inside()?, 10)?, opaque: plain_name.is_some() }
        }
        _ if plain_name.is_some() => return None,
        Op::Register => Detail::Register(match text.strip_prefix(" $") {
            Some(name) if !name.contains(' ') => Reg::Physical(intern(name)),
            _ => Reg::Virtual(text.strip_prefix(" %")?.parse().ok()?),
        }),
        Op::FrameIndex | Op::TargetFrameIndex | Op::JumpTable | Op::TargetJumpTable => {
            Detail::Index { index: inside()?.parse().ok()?, target_flags }
        }
        Op::ExternalSymbol | Op::TargetExternalSymbol => {
            Detail::Symbol { name: text.strip_prefix('\'')?.strip_suffix('\'')?.into(), target_flags }
        }
        Op::ValueType => Detail::Type(Vt::parse(text.strip_prefix(':').filter(|name| !name.contains(' '))?)),
        Op::AssertAlign => Detail::Align(inside()?.parse().ok()?),
        _ => return None,
    };
    Some((op, detail))
}
