//! The short texts on a node and in its ports. They come from what a dump prints, so imports look like our own DAGs.

use crate::dag::{Label, Node, Op};

const LONGEST_LINE: usize = 26;
const MOST_DETAIL_LINES: usize = 4;
const LONGEST_LEAF: usize = 20;

/// The lines under the opcode: flags, and details without the metadata that only the full line needs.
pub fn details(node: &Node) -> Vec<String> {
    let details = node.details().to_string();
    let text = match bracketed(&details) {
        Some(memory) if memory.starts_with('(') || memory.starts_with("Mem:") => memory_access(memory, node.name()),
        _ if node.is_leaf() => String::new(),
        _ => details,
    };
    let mut lines = wrap(&format!("{} {text}", node.flags));
    if lines.len() > MOST_DETAIL_LINES {
        lines.truncate(MOST_DETAIL_LINES);
        lines[MOST_DETAIL_LINES - 1].push('…');
    }
    lines
}

/// A leaf that is drawn as a node has its value in its title: `Constant<0>`.
pub fn title(node: &Node) -> String {
    match node.op {
        Op::Stub => "not in the dump".to_owned(),
        _ if node.is_leaf() && !node.op.is_machine() => match value(node) {
            Some(value) if node.op == Op::Register => format!("{} {value}", node.name()),
            Some(value) => format!("{}<{value}>", node.name()),
            None => node.name().to_owned(),
        },
        _ => node.name().to_owned(),
    }
}

/// What a port calls its operand. The end of an address is enough to find it by.
pub fn port(node: &Node) -> String {
    match node.label {
        Label::Address(address) => format!("…{:04x}", address & 0xffff),
        label => label.to_string(),
    }
}

/// What tells an inline leaf apart at a glance.
pub fn leaf(node: &Node) -> String {
    match (node.op, value(node)) {
        (Op::FrameIndex | Op::TargetFrameIndex, Some(index)) => format!("frame {index}"),
        (Op::JumpTable | Op::TargetJumpTable, Some(index)) => format!("table {index}"),
        (Op::RegisterMask, _) => "mask".to_owned(),
        (Op::Machine(_) | Op::Target(_) | Op::MdNode | Op::SrcValue, _) | (_, None) => shortened(node.name()),
        (_, Some(value)) => value,
    }
}

fn value(node: &Node) -> Option<String> {
    let details = node.details().to_string();
    let details = details.split(" [").next().unwrap_or_default();
    let (inside, offset) = details.strip_prefix('<').and_then(|rest| rest.rsplit_once('>')).unwrap_or((details, ""));
    let value = match node.op {
        Op::BasicBlock => match inside.rsplit_once(' ') {
            Some(("", address)) => format!("…{}", address.get(address.len().saturating_sub(4)..).unwrap_or(address)),
            Some((name, _)) => name.to_owned(),
            None => inside.to_owned(),
        },
        Op::ConstantFp | Op::TargetConstantFp => {
            inside.parse().map_or(inside.to_owned(), |value: f64| format!("{value:?}"))
        }
        _ => inside.strip_prefix("ptr ").unwrap_or(inside).trim_matches([' ', ':', '\'']).to_owned(),
    };
    let offset = if offset == " 0" { String::new() } else { offset.replace(' ', "") };
    (!value.is_empty()).then(|| shortened(&value) + &offset)
}

fn bracketed(text: &str) -> Option<&str> {
    Some(text.strip_prefix('<')?.rsplit_once('>')?.0)
}

/// `(store (s8) into %ir.p, align 4, !tbaa !7), trunc to i8` becomes `s8 into %p, align 4, trunc to i8`.
fn memory_access(text: &str, opcode: &str) -> String {
    let text = text.trim_start_matches("Mem:").replace(") (", "; ").replace(['(', ')'], "").replace("%ir.", "%");
    let is_kept = |part: &&str| !part.starts_with('!') && !part.starts_with("basealign");
    let parts: Vec<&str> = text.split(", ").filter(is_kept).collect();
    let parts = parts.join(", ");
    parts.split(' ').filter(|&word| word != opcode && word != "dereferenceable").collect::<Vec<_>>().join(" ")
}

fn shortened(text: &str) -> String {
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match words.char_indices().nth(LONGEST_LEAF) {
        Some((end, _)) => format!("{}…", &words[..end]),
        None => words,
    }
}

/// Breaks at commas if it can, then at spaces, and inside a word only if that is longer than a line.
pub fn wrap(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for clause in text.split_inclusive(", ") {
        let clause = clause.split_whitespace().collect::<Vec<_>>().join(" ");
        for word in clause.split(|c| c == ' ' && clause.len() > LONGEST_LINE) {
            for piece in word.chars().collect::<Vec<_>>().chunks(LONGEST_LINE) {
                match lines.last_mut().filter(|line| line.chars().count() + piece.len() < LONGEST_LINE) {
                    Some(line) => line.extend([' '].iter().chain(piece)),
                    None => lines.push(piece.iter().collect()),
                }
            }
        }
    }
    lines
}
