//! The tokens of LLVM IR. Unicode spaces, a byte order mark and a terminal's colour codes count as plain spaces.

use logos::Logos;

#[derive(Logos, Clone, Copy, PartialEq, Eq, Debug)]
#[logos(skip r"[\s\u{feff}\u{200b}]+")]
#[logos(skip(r";[^\n\r]*", allow_greedy = true))]
#[logos(skip r"\x1b\[[0-9;]*[mK]")]
#[logos(subpattern name = r#"([-a-zA-Z$._0-9]+|"[^"]*")"#)]
pub enum Token {
    #[regex(r"[a-zA-Z_][a-zA-Z0-9_]*")]
    Word,
    #[regex(r"%(?&name)")]
    Local,
    #[regex(r"@(?&name)")]
    Global,
    #[regex(r"\$(?&name)")]
    Comdat,
    #[regex(r"(?&name):")]
    Label,
    #[regex(r"![-a-zA-Z$._\\][-a-zA-Z$._0-9\\]*")]
    MetadataName,
    #[regex(r"![0-9]+")]
    MetadataNumber,
    #[regex(r"#[0-9]+")]
    Group,
    #[regex(r"#dbg_[a-z_]+")]
    DebugRecord,
    #[regex(r"\^[0-9]+")]
    Summary,
    #[regex(r"-?[0-9]+")]
    #[regex(r"[us]0x[0-9a-fA-F]+", priority = 10)]
    Integer,
    #[regex(r"[-+]?[0-9]+\.[0-9]*([eE][-+]?[0-9]+)?")]
    #[regex(r"0x[KLMHR]?[0-9a-fA-F]+")]
    Float,
    #[regex(r#""[^"]*""#)]
    Text,
    #[token("=")]
    Equals,
    #[token(",")]
    Comma,
    #[token("*")]
    Star,
    #[token("!")]
    Bang,
    #[token("|")]
    Bar,
    #[token("...")]
    Ellipsis,
    #[token("(")]
    OpenParen,
    #[token(")")]
    CloseParen,
    #[token("[")]
    OpenBracket,
    #[token("]")]
    CloseBracket,
    #[token("{")]
    OpenBrace,
    #[token("}")]
    CloseBrace,
    #[token("<")]
    Less,
    #[token(">")]
    Greater,
    Invalid,
    End,
}

impl Token {
    /// What to call the token when it is missing.
    pub fn description(self) -> &'static str {
        match self {
            Self::Local => "a local name such as `%x`",
            Self::Global => "a global name such as `@f`",
            Self::Integer => "an integer",
            Self::Text => "a quoted string",
            Self::Group => "an attribute group such as `#0`",
            Self::Equals => "`=`",
            Self::Comma => "`,`",
            Self::OpenParen => "`(`",
            Self::CloseParen => "`)`",
            Self::OpenBracket => "`[`",
            Self::CloseBracket => "`]`",
            Self::OpenBrace => "`{`",
            Self::CloseBrace => "`}`",
            Self::Less => "`<`",
            Self::Greater => "`>`",
            _ => "a keyword",
        }
    }
}

/// The bytes that a name or string stands for: without quotes, and with `\XX` and `\\` decoded.
pub fn unescape(text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    let mut rest = text.trim_matches('"');
    while let Some((before, after)) = rest.split_once('\\') {
        bytes.extend(before.bytes());
        let code = after.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        bytes.push(code.unwrap_or(b'\\'));
        rest = if code.is_some() { &after[2..] } else { after.strip_prefix('\\').unwrap_or(after) };
    }
    bytes.extend(rest.bytes());
    bytes
}
