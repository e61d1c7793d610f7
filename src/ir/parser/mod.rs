//! Reads IR as LLVM 3.9 to 22 write it. This file holds the cursor over tokens that the other files share.
//!
//! Attribute groups, metadata and globals may be used without being defined, so a lone function reads too.

mod attributes;
mod body;
mod constants;
mod instructions;
mod items;
mod lexer;
mod mistakes;
mod types;

pub use lexer::unescape;

use std::borrow::Cow;
use std::str::FromStr;

use logos::Logos;
use rustc_hash::FxHashMap;

use self::lexer::Token;
use super::{Error, GlobalId, MAX_NESTING, Module, Span, verify};

pub const MAX_SOURCE_BYTES: usize = 64 << 20;

/// Reads a module and checks that it is well formed.
pub fn parse(source: &str) -> std::result::Result<Module, Error> {
    if source.len() > MAX_SOURCE_BYTES {
        return Err(Error::at(source, 0, format!("the IR is larger than the limit of {} MB", MAX_SOURCE_BYTES >> 20)));
    }
    let mut parser = Parser::new(source);
    parser.module().map_err(|failure| match mistakes::other_language(source) {
        Some(advice) => Error::at(source, 0, advice),
        None => Error::at(source, failure.offset, failure.message),
    })?;
    let module = Module { source: source.into(), ..parser.module };
    module.functions.iter().try_for_each(|function| verify::function(&module, function))?;
    Ok(module)
}

struct Failure {
    offset: u32,
    message: String,
}

type Result<T = ()> = std::result::Result<T, Box<Failure>>;

fn fail<T>(offset: u32, message: impl Into<String>) -> Result<T> {
    Err(Box::new(Failure { offset, message: message.into() }))
}

struct Parser<'a> {
    source: &'a str,
    lexer: logos::Lexer<'a, Token>,
    token: Token,
    text: &'a str,
    /// Where the current token starts.
    offset: u32,
    previous_end: u32,
    /// An offset and its line number, from which `line` counts on.
    counted: (u32, u32),
    nesting: usize,
    module: Module,
    globals: FxHashMap<&'a str, GlobalId>,
    named_types: FxHashMap<&'a str, types::NamedType>,
    type_depths: FxHashMap<super::Type, usize>,
    groups: FxHashMap<&'a str, attributes::Group>,
    inline_nodes: u32,
    locals: body::Locals<'a>,
    /// The first construct of the current function or global that is valid but not modelled.
    unsupported: Option<Failure>,
}

impl<'a> Parser<'a> {
    fn new(source: &'a str) -> Self {
        Self {
            source,
            lexer: Token::lexer(source),
            token: Token::End,
            text: "",
            offset: 0,
            previous_end: 0,
            counted: (0, 1),
            nesting: 0,
            module: Module::default(),
            globals: FxHashMap::default(),
            named_types: FxHashMap::default(),
            type_depths: FxHashMap::default(),
            groups: FxHashMap::default(),
            inline_nodes: 0,
            locals: body::Locals::default(),
            unsupported: None,
        }
    }

    /// Moves to the next token, and returns the text of the one just left.
    fn bump(&mut self) -> &'a str {
        self.previous_end = self.offset + self.text.len() as u32;
        self.token = self.lexer.next().map_or(Token::End, |token| token.unwrap_or(Token::Invalid));
        self.offset = self.lexer.span().start as u32;
        std::mem::replace(&mut self.text, self.lexer.slice())
    }

    fn seek(&mut self, offset: u32) {
        self.lexer = Token::lexer(self.source);
        self.lexer.bump(offset as usize);
        (self.offset, self.text) = (offset, "");
        self.bump();
    }

    fn peek(&self) -> Token {
        self.lexer.clone().next().map_or(Token::End, |token| token.unwrap_or(Token::Invalid))
    }

    fn eat(&mut self, token: Token) -> bool {
        let found = self.token == token;
        if found {
            self.bump();
        }
        found
    }

    fn eat_word(&mut self, word: &str) -> bool {
        self.text == word && self.eat(Token::Word)
    }

    fn expect(&mut self, token: Token) -> Result<&'a str> {
        if self.token == token { Ok(self.bump()) } else { self.expected(token.description()) }
    }

    fn expect_word(&mut self, word: &str) -> Result {
        if self.eat_word(word) { Ok(()) } else { self.expected(&format!("`{word}`")) }
    }

    fn keyword<T>(&mut self, what: &str, parse: fn(&str) -> Option<T>) -> Result<T> {
        let Some(value) = parse(self.text) else { return self.expected(what) };
        self.bump();
        Ok(value)
    }

    fn expected<T>(&self, what: &str) -> Result<T> {
        match self.token {
            Token::End => fail(self.previous_end, format!("expected {what}, but the text ends here")),
            _ if self.text.starts_with('"') && self.token == Token::Invalid => {
                fail(self.offset, "this string has no closing quote")
            }
            _ => fail(self.offset, format!("expected {what}, found `{:.40}`", self.text)),
        }
    }

    fn number<T: FromStr>(&mut self) -> Result<T> {
        let offset = self.offset;
        let text = self.expect(Token::Integer)?;
        text.parse().or_else(|_| fail(offset, format!("`{text:.40}` is out of range here")))
    }

    fn string(&mut self) -> Result<String> {
        Ok(String::from_utf8_lossy(&lexer::unescape(self.expect(Token::Text)?)).into())
    }

    /// The inside of the quoted string that comes next.
    fn string_span(&mut self) -> Result<Span> {
        let start = self.offset + 1;
        self.expect(Token::Text)?;
        Ok(Span { start, end: self.previous_end - 1 })
    }

    fn starts_line(&self) -> bool {
        self.token == Token::End || self.source[self.previous_end as usize..self.offset as usize].contains(['\n', '\r'])
    }

    /// The current token's line. Calls must come in source order.
    fn line(&mut self) -> u32 {
        let (from, line) = self.counted;
        let between = &self.source.as_bytes()[from as usize..self.offset as usize];
        self.counted = (self.offset, line + between.iter().filter(|&&byte| byte == b'\n').count() as u32);
        self.counted.1
    }

    /// Items separated by commas, up to and including `close`.
    fn list<T>(&mut self, close: Token, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while self.token != close {
            items.push(item(self)?);
            if !self.eat(Token::Comma) {
                break;
            }
        }
        self.expect(close)?;
        Ok(items)
    }

    /// Every recursive rule goes through here, which bounds the stack.
    fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.nesting >= MAX_NESTING {
            return self.too_deep();
        }
        self.nesting += 1;
        let result = rule(self);
        self.nesting -= 1;
        result
    }

    fn too_deep<T>(&self) -> Result<T> {
        fail(self.offset, format!("this nests deeper than the limit of {MAX_NESTING} levels"))
    }

    /// Skips from `open`, if it comes next, past its `close`.
    fn skip_group(&mut self, open: Token, close: Token) -> Result {
        let mut depth = usize::from(self.eat(open));
        while depth > 0 {
            if self.token == Token::End {
                return self.expected(close.description());
            }
            depth = depth + usize::from(self.token == open) - usize::from(self.token == close);
            self.bump();
        }
        Ok(())
    }

    fn skip_parentheses(&mut self) -> Result {
        self.skip_group(Token::OpenParen, Token::CloseParen)
    }

    fn skip_line(&mut self) {
        self.bump();
        while !self.starts_line() {
            self.bump();
        }
    }

    fn note_unsupported(&mut self, offset: u32, what: impl Into<Cow<'static, str>>) {
        self.unsupported.get_or_insert_with(|| Failure { offset, message: format!("{} is not modelled", what.into()) });
    }
}

/// The key under which a name is looked up: `%"x"` and `%x` are the same.
fn key(token: &str) -> &str {
    token[1..].trim_matches('"')
}
