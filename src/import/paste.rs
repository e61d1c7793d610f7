//! Undoes what mail, terminals, web pages and CI do to a line.

use std::borrow::Cow;

/// A line without colour codes, entities, odd spaces and LLVM's scratch `[ID=n]`.
pub fn clean(line: &str) -> Cow<'_, str> {
    let line = line.trim_end();
    if !line.bytes().any(|byte| !(b' '..=b'~').contains(&byte) || byte == b'&') && !line.contains(" [ID=") {
        return line.into();
    }
    let mut text = without(&without(line, "\x1b[", |c| c.is_ascii_alphabetic()), " [ID=", |c| c == ']');
    if ["&lt;", "&gt;", "&nbsp;", "&#39;", "&#x27;"].iter().any(|entity| text.contains(entity)) {
        let entities =
            [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#39;", "'"), ("&#x27;", "'"), ("&nbsp;", " ")];
        text = entities.iter().fold(text, |text, (entity, c)| text.replace(entity, c)).replace("&amp;", "&");
    }
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\u{feff}' | '\u{200b}' | '\0' => {}
            '‘' | '’' => plain.push('\''),
            '“' | '”' => plain.push('"'),
            '…' => plain.push_str("..."),
            // Full-width punctuation is ASCII's, moved up.
            '！'..='～' => plain.extend(char::from_u32(c as u32 - 0xfee0)),
            _ => plain.push(if c.is_whitespace() { ' ' } else { c }),
        }
    }
    plain.trim_end().to_owned().into()
}

/// Removes each stretch from `start` to the first character that `ends` it.
fn without(text: &str, start: &str, ends: impl Fn(char) -> bool) -> String {
    let mut pieces = text.split(start);
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |kept, piece| kept + piece.split_once(&ends).map_or("", |(_, rest)| rest))
}

/// Strips up to `most` quote marks, comment marks, line numbers, timestamps and FileCheck tags, and `fixed`, the text
/// that this log has before its every line. Returns the rest, and how many were stripped.
pub fn strip_margin<'a>(line: &'a str, fixed: &str, most: usize) -> (&'a str, usize) {
    let (mut rest, mut count) = (line.trim_start(), 0);
    while count < most {
        let word = rest.split(' ').next().unwrap_or_default();
        let is_tag = |tag: &str| {
            !matches!(tag, "ISEL" | "SU") && tag.len() > 2 && !tag.contains(|c: char| c.is_lowercase() || c == '(')
        };
        let length = match rest.as_bytes() {
            _ if !fixed.is_empty() && rest.starts_with(fixed) => fixed.len(),
            [b'/', b'/', ..] => 2,
            [b'>' | b'!' | b';' | b'#' | b'*' | b'|' | b'+' | b'-', ..] => 1,
            [b'0', b'x', ..] => break,
            [b'0'..=b'9', ..] => {
                rest.find(|c: char| !c.is_ascii_digit() && !":.-+TZ/|)".contains(c)).unwrap_or(rest.len())
            }
            [b'[', ..] => rest.find(']').map_or(0, |end| end + 1),
            [b'A'..=b'Z', ..] if word.strip_suffix(':').is_some_and(is_tag) => word.len(),
            _ => 0,
        };
        if length == 0 {
            break;
        }
        (rest, count) = (rest[length..].trim_start(), count + 1);
    }
    (rest, count)
}

/// A node line without the `// note` that someone wrote after it.
pub fn strip_note(text: &str) -> &str {
    let is_outside_symbols = |&(at, _): &(usize, &str)| text[..at].matches('\'').count().is_multiple_of(2);
    text.match_indices(" //").find(is_outside_symbols).map_or(text, |(at, _)| text[..at].trim_end())
}
