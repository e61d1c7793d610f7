//! Colours one line of IR, of a dump or of MIR. Never fails: the pieces always add up to the line.

/// What a piece of a line is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Plain,
    Comment,
    String,
    Number,
    Type,
    Keyword,
    Local,
    Global,
    Metadata,
    Chain,
    Glue,
}

impl Token {
    /// The class that the stylesheet colours.
    pub fn class(self) -> &'static str {
        match self {
            Token::Plain => "",
            Token::Comment => "tk-comment",
            Token::String => "tk-string",
            Token::Number => "tk-number",
            Token::Type => "tk-type",
            Token::Keyword => "tk-keyword",
            Token::Local => "tk-local",
            Token::Global => "tk-global",
            Token::Metadata => "tk-metadata",
            Token::Chain => "tk-chain",
            Token::Glue => "tk-glue",
        }
    }
}

/// Splits a line into coloured pieces.
pub fn highlight(line: &str) -> Vec<(Token, &str)> {
    let mut pieces: Vec<(Token, &str)> = Vec::new();
    let mut start = 0;
    // The operation is the first word of a line or of what follows its `=`, whatever it is called.
    let mut expects_operation = true;
    while start < line.len() {
        let (token, length) = next_piece(&line[start..], expects_operation);
        let text = &line[start..start + length];
        expects_operation = matches!(text, "=" | "tail" | "musttail") || (expects_operation && text.trim().is_empty());
        match pieces.last_mut() {
            Some((last, joined)) if *last == token => *joined = &line[start - joined.len()..start + length],
            _ => pieces.push((token, text)),
        }
        start += length;
    }
    pieces
}

fn next_piece(rest: &str, expects_operation: bool) -> (Token, usize) {
    let first = rest.chars().next().unwrap_or_default();
    match first {
        ';' => (Token::Comment, rest.len()),
        '"' => (Token::String, name_length(rest)),
        '%' | '$' => (Token::Local, 1 + name_length(&rest[1..])),
        '@' => (Token::Global, 1 + name_length(&rest[1..])),
        '!' | '#' => (Token::Metadata, 1 + name_length(&rest[1..])),
        _ if is_name_character(first) => {
            let length = word_length(rest);
            (classify(&rest[..length], rest[length..].starts_with(':'), expects_operation), length)
        }
        _ => (Token::Plain, first.len_utf8()),
    }
}

fn classify(word: &str, before_colon: bool, expects_operation: bool) -> Token {
    let numbered = |prefix: &[char]| {
        word.strip_prefix(prefix).is_some_and(|digits| !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()))
    };
    match word {
        "ch" => Token::Chain,
        "glue" => Token::Glue,
        "ptr" | "void" | "half" | "float" | "double" | "fp128" | "label" => Token::Type,
        "true" | "false" | "null" | "undef" | "poison" | "zeroinitializer" => Token::Number,
        _ if numbered(&['i', 'f']) => Token::Type,
        _ if numbered(&['t']) || (expects_operation && before_colon) => Token::Local,
        _ if word.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit()) => Token::Number,
        _ if expects_operation => Token::Keyword,
        _ => Token::Plain,
    }
}

fn is_name_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '-' | '$')
}

fn name_length(text: &str) -> usize {
    match text.strip_prefix('"') {
        Some(quoted) => quoted.find('"').map_or(text.len(), |end| end + 2),
        None => text.find(|c| !is_name_character(c)).unwrap_or(text.len()),
    }
}

/// Like a name, but `RISCVISD::CALL` is one word.
fn word_length(text: &str) -> usize {
    let length = name_length(text);
    match text[length..].strip_prefix("::") {
        Some(rest) => length + 2 + name_length(rest),
        None => length,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(line: &str, expected: &str) {
        let pieces = highlight(line);
        assert_eq!(pieces.iter().map(|(_, text)| *text).collect::<String>(), line);
        let coloured = pieces.iter().filter(|(token, _)| *token != Token::Plain);
        assert_eq!(coloured.map(|(token, text)| format!("{token:?}({text})")).collect::<Vec<_>>().join(" "), expected);
    }

    #[test]
    fn colours_ir() {
        check(
            r#"  %a.b = load i32, ptr @"é x", align 4, !tbaa !3 ; why"#,
            r#"Local(%a.b) Keyword(load) Type(i32) Type(ptr) Global(@"é x") Number(4) Metadata(!tbaa) Metadata(!3) Comment(; why)"#,
        );
    }

    #[test]
    fn colours_a_dump() {
        check("t9: ch,glue = RISCVISD::CALL t8", "Local(t9) Chain(ch) Glue(glue) Keyword(RISCVISD::CALL) Local(t8)");
    }

    #[test]
    fn survives_half_typed_text() {
        check("é % \"open", "Local(%) String(\"open)");
    }
}
