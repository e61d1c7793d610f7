//! The syntax of one node line, such as `t7: i32,ch = load<(load (s32) from %ir.p)> t0, t2, undef:i32`.
//!
//! Opcodes, types and details are open sets, so they stay text here.

use crate::dag::{Flags, Label};

#[derive(Clone, PartialEq, Debug)]
pub struct NodeLine<'a> {
    pub label: Label,
    pub head: Head<'a>,
    pub operands: Vec<Operand<'a>>,
    /// `file.c:3:9`, if the line has one.
    pub location: Option<&'a str>,
}

/// A node without its label and operands. It is all there is to an inline leaf.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Head<'a> {
    pub opcode: &'a str,
    /// Separated by commas.
    pub types: &'a str,
    pub flags: Flags,
    /// With any leading space, as it is printed.
    pub details: &'a str,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Operand<'a> {
    Result(Label, u32),
    Leaf(Head<'a>),
    /// `<null>`.
    Missing,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum LineError {
    /// It does not start with a label and a colon.
    NotANode,
    NoTypes,
    NoOpcode,
    /// A symbol's quote is still open. Inline assembly goes on in the next line.
    OpenSymbol,
    OpenBracket,
    BadOperand,
}

impl LineError {
    pub fn message(self) -> &'static str {
        match self {
            Self::NotANode => "this is not a node: it should start like `t7: i32 = add`",
            Self::NoTypes => "the node's result types, and the ` = ` after them, are missing",
            Self::NoOpcode => "the node's opcode is missing",
            Self::OpenSymbol => "a symbol's closing quote is missing",
            Self::OpenBracket => "a bracket or quote is never closed; the line may be cut off",
            Self::BadOperand => "an operand is neither a node such as `t7:1` nor a leaf such as `Constant:i32<5>`",
        }
    }
}

pub fn parse(line: &str) -> Result<NodeLine<'_>, LineError> {
    let (label, rest) = line.trim().split_once(':').ok_or(LineError::NotANode)?;
    let label = parse_label(label).ok_or(LineError::NotANode)?;
    let (types, rest) = rest.split_once(" = ").ok_or(LineError::NoTypes)?;
    let types = types.trim();
    if types.is_empty() || types.split(',').any(str::is_empty) || type_list(types).len() != types.len() {
        return Err(LineError::NoTypes);
    }
    let (opcode, after_opcode) = split_opcode(rest).ok_or(LineError::NoOpcode)?;
    let (flags, tail) = split_flags(after_opcode);

    // Operands start at the first space outside brackets that one follows. A location comes after a comma.
    if rest.ends_with(',') {
        return Err(LineError::BadOperand);
    }
    let mut starts = Vec::new();
    for space in open_spaces(rest, rest.len() - tail.len())? {
        let after_comma = rest[..space].ends_with(',');
        if after_comma || (starts.is_empty() && starts_with_operand(&rest[space + 1..])) {
            starts.push((space - usize::from(after_comma), space + 1));
        }
    }
    let details = &rest[rest.len() - tail.len()..starts.first().map_or(rest.len(), |start| start.0)];
    let mut node =
        NodeLine { label, head: Head { opcode, types, flags, details }, operands: Vec::new(), location: None };
    for (index, &(_, start)) in starts.iter().enumerate() {
        let end = starts.get(index + 1).map_or(rest.len(), |next| next.0);
        match parse_operand(&rest[start..end]) {
            Some(operand) => node.operands.push(operand),
            None if end < rest.len() => return Err(LineError::BadOperand),
            None => match split_late_details(&rest[start..]) {
                Some((operand, details)) => {
                    node.operands.push(operand);
                    node.head.details = details;
                }
                None if is_location(&rest[start..]) => node.location = Some(&rest[start..]),
                None => return Err(LineError::BadOperand),
            },
        }
    }
    Ok(node)
}

pub fn parse_label(text: &str) -> Option<Label> {
    let number = |prefix: &str| text.strip_prefix(prefix).filter(|digits| !digits.starts_with('+'));
    None.or_else(|| number("t")?.parse().ok().map(Label::Number))
        .or_else(|| u64::from_str_radix(number("0x")?, 16).ok().map(Label::Address))
        .or_else(|| number("leaf")?.parse().ok().map(Label::Unnamed))
}

fn parse_operand(text: &str) -> Option<Operand<'_>> {
    if text == "<null>" || text == "..." {
        return Some(Operand::Missing);
    }
    let (label, result) = text.split_once(':').unwrap_or((text, "0"));
    if let (Some(label), Ok(result)) = (parse_label(label), result.parse::<u16>()) {
        return Some(Operand::Result(label, result.into()));
    }
    let (opcode, rest) = split_opcode(text)?;
    let rest = rest.strip_prefix(':').filter(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic()))?;
    let types = type_list(rest);
    let (flags, details) = split_flags(&rest[types.len()..]);
    Some(Operand::Leaf(Head { opcode, types, flags, details }))
}

/// Before LLVM 3.8, details follow the last operand: `0x7f10<LD4[%p]> [ORD=3]`.
fn split_late_details(text: &str) -> Option<(Operand<'_>, &str)> {
    let (operand, details) = text.split_at(text.find([' ', '<'])?);
    let operand = parse_operand(operand).filter(|operand| matches!(operand, Operand::Result(Label::Address(_), _)))?;
    let bracketed = Some(details.trim_start()).filter(|details| details.starts_with('<'));
    Some((operand, bracketed.or((details.starts_with(" [") || details.starts_with(" dbg:")).then_some(details))?))
}

fn starts_with_operand(text: &str) -> bool {
    let first = text.split(", ").next().unwrap_or(text).trim_end_matches(',');
    !first.starts_with("dbg:") && (parse_operand(first).is_some() || split_late_details(first).is_some())
}

pub(super) fn starts_with_flag_or_operand(text: &str) -> bool {
    starts_with_operand(text) || split_flags(&format!(" {text}")).0 != Flags::NONE
}

fn is_location(text: &str) -> bool {
    let place = text.split(" @[").next().unwrap_or(text);
    let is_label = |word: &str| parse_label(word.split(':').next().unwrap_or(word)).is_some();
    place.rsplit_once(':').is_some_and(|(_, number)| number.parse::<u32>().is_ok()) && !place.split(' ').any(is_label)
}

/// The types at the start of `text`.
fn type_list(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_ascii_alphanumeric() && !"_,.".contains(c)).unwrap_or(text.len())]
}

fn split_opcode(text: &str) -> Option<(&str, &str)> {
    const UNKNOWN_INTRINSIC: &str = "Unknown intrinsic";
    if text.starts_with("<<") {
        return Some(text.split_at(text.find(">>")? + 2));
    }
    if text.starts_with(UNKNOWN_INTRINSIC) {
        return Some(text.split_at(UNKNOWN_INTRINSIC.len()));
    }
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_alphanumeric() || "_.".contains(c));
        match rest.strip_prefix("::") {
            Some(after) => rest = after,
            None => return (rest.len() < text.len()).then(|| text.split_at(text.len() - rest.len())),
        }
    }
}

fn split_flags(mut text: &str) -> (Flags, &str) {
    let mut flags = Flags::NONE;
    while let Some(words) = text.strip_prefix(' ') {
        let (word, rest) = words.split_at(words.find([' ', '<', ',', '[']).unwrap_or(words.len()));
        let Some((_, flag)) = Flags::all().iter_names().find(|(name, _)| name.eq_ignore_ascii_case(word)) else {
            break;
        };
        (flags, text) = (flags | flag, rest);
    }
    (flags, text)
}

/// Where, from `at` on, `text` has a space outside all brackets and quotes.
fn open_spaces(text: &str, mut at: usize) -> Result<Vec<usize>, LineError> {
    let (mut spaces, mut depth) = (Vec::new(), 0usize);
    while let Some(&byte) = text.as_bytes().get(at) {
        let rest = || &text[at + 1..];
        at += match byte {
            // A block's name is not quoted, and may hold anything. Its address ends it.
            b'<' if depth == 0 && (text[..at].ends_with("BasicBlock:ch") || &text[..at] == "BasicBlock") => {
                let address = rest().find(" 0x").unwrap_or(0);
                address + rest()[address..].find('>').ok_or(LineError::OpenBracket)? + 1
            }
            b'\'' if depth == 0 => {
                let is_end =
                    |after: &str| after.is_empty() || [", ", " [", " # D:"].iter().any(|next| after.starts_with(next));
                let mut quotes = rest().match_indices('\'').map(|(quote, _)| quote + 1);
                quotes.find(|&after| is_end(&rest()[after..])).ok_or(LineError::OpenSymbol)?
            }
            b'"' | b'`' => rest().find(char::from(byte)).ok_or(LineError::OpenBracket)? + 1,
            b'-' if rest().starts_with("> ") => 1,
            _ => {
                match byte {
                    b'<' | b'(' | b'[' => depth += 1,
                    b'>' | b')' | b']' => depth = depth.saturating_sub(1),
                    b' ' if depth == 0 => spaces.push(at),
                    _ => {}
                }
                0
            }
        };
        at += 1;
    }
    if depth == 0 { Ok(spaces) } else { Err(LineError::OpenBracket) }
}
