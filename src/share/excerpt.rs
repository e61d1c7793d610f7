//! The part of a confidential log that goes into a link, and nothing more.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::export::{Remarks, Request};
use crate::draw::Theme;
use crate::viewer::{Bookmark, Document, Place, Selection, State};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    /// The result of each of the block's phases.
    Block,
    Dag,
    /// The selected node and the marked ones.
    Nodes,
}

/// A bookmark whose source is only that part of what is on show.
pub fn excerpt(state: &State, scope: Scope, renames: bool) -> Option<Bookmark> {
    let dag = &state.frame.as_ref()?.dag;
    let (text, phase) = match (scope, state.live_spot()) {
        (Scope::Block, Some(spot)) => (spot.block().log(&spot.compiled.trace.function).to_string(), spot.place().phase),
        (Scope::Nodes, _) => {
            let is_chosen =
                |id| state.selection.map(Selection::node) == Some(id) || state.is_marked(Selection::Node(id));
            let chosen = dag.dump_order().into_iter().filter(|&(id, _)| is_chosen(id));
            (chosen.map(|(id, _)| format!("{}\n", dag.line(id))).collect(), None)
        }
        _ => (dag.to_string(), None),
    };
    let source = if renames { rename_symbols(&text) } else { text };
    let selection = state.selection.and_then(|selection| state.name_of(selection));
    let place = Place { phase, ..Place::default() };
    let bookmark = Bookmark { source, place, selection, view: state.view.clone(), ..Bookmark::default() };
    let document = Document::open(&bookmark.source, &bookmark.settings);
    let request = Request { bookmark: &bookmark, document: document.as_ref(), dag: None, theme: Theme::Auto };
    request.pinned(&mut Remarks::default()).ok()
}

/// What a name from the user's program follows in a dump.
const BEFORE_NAMES: [&str; 9] =
    ["@", "%ir.", "%ir-block.", "BasicBlock:ch<", "BasicBlock<", "%struct.", "%class.", "%union.", "MCSymbol<"];

/// Replaces the names of functions, globals, values, blocks and types, each always by the same new name, and drops
/// source locations. Opcodes, registers and constants stay.
fn rename_symbols(text: &str) -> String {
    let mut names: FxHashMap<String, usize> = FxHashMap::default();
    let mut alias = |name: &str| {
        let next = names.len() + 1;
        if name.is_empty() { String::new() } else { format!("s{}", names.entry(name.to_owned()).or_insert(next)) }
    };
    let mut out = String::new();
    for line in text.lines() {
        let mut rest = line;
        while let Some(first) = rest.chars().next() {
            let prefix = BEFORE_NAMES.iter().find(|prefix| rest.starts_with(**prefix));
            let word = name_length(rest);
            let taken = if let Some(prefix) = prefix {
                let end = prefix.len() + name_length(&rest[prefix.len()..]);
                _ = write!(out, "{prefix}{}", alias(&rest[prefix.len()..end]));
                end
            } else if rest.starts_with("%\"") {
                _ = write!(out, "%{}", alias(&rest[1..=name_length(&rest[1..])]));
                1 + name_length(&rest[1..])
            } else if first == '\'' {
                // An external symbol, inline assembly, or a heading's `function:block`.
                let quoted = rest[1..].split('\'').next().unwrap_or_default();
                _ = write!(out, "'{}'", quoted.split(':').map(&mut alias).collect::<Vec<_>>().join(":"));
                (quoted.len() + 2).min(rest.len())
            } else if first == ';' || is_source_location(rest) {
                rest.len()
            } else {
                let length = if first == '"' { 1 } else { word.max(first.len_utf8()) };
                out += &rest[..length];
                length
            };
            rest = &rest[taken..];
        }
        out.push('\n');
    }
    out
}

fn name_length(text: &str) -> usize {
    match text.strip_prefix('"') {
        Some(quoted) => quoted.find('"').map_or(text.len(), |end| end + 2),
        None => text.find(|c: char| !c.is_alphanumeric() && !"_.$-".contains(c)).unwrap_or(text.len()),
    }
}

/// Such as `, src/secret.c:12:3`, which ends a line.
fn is_source_location(text: &str) -> bool {
    let word = text.strip_prefix(", ").and_then(|text| text.split(' ').next()?.split_once(':'));
    word.is_some_and(|(file, line)| file.contains('.') && line.starts_with(|c: char| c.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn renaming_is_consistent_and_leaves_no_name() {
        let text = "Initial selection DAG: %bb.0 'launch:entry'\n\
            t3: i32,ch = load<(load (s32) from @key)> t0, GlobalAddress:i32<ptr @key> 0, undef:i32, src/rocket.c:4:2\n\
            t5: ch = store<(store (s32) into %ir.\"a b\")> t3:1, ExternalSymbol:i32'launch', t2\n\
            t7: ch = br t5, BasicBlock:ch<if.then 0x55>";
        let expected = "Initial selection DAG: %bb.0 's1:s2'\n\
            t3: i32,ch = load<(load (s32) from @s3)> t0, GlobalAddress:i32<ptr @s3> 0, undef:i32\n\
            t5: ch = store<(store (s32) into %ir.s4)> t3:1, ExternalSymbol:i32's1', t2\n\
            t7: ch = br t5, BasicBlock:ch<s5 0x55>\n";
        assert_eq!(super::rename_symbols(text), expected);
    }
}
