//! Reads patterns. They are part of the program, so a malformed one is a bug and panics.

use super::{NodePattern, Pattern};
use crate::dag::{Cond, Op, Vt};

struct Parser {
    whole: &'static str,
    rest: &'static str,
}

impl Pattern {
    pub fn parse(text: &'static str) -> Self {
        let mut parser = Parser { whole: text, rest: text };
        let pattern = parser.pattern();
        assert!(parser.rest.is_empty(), "text is left over in the pattern {text}");
        pattern
    }
}

impl Parser {
    fn eat(&mut self, token: &str) -> bool {
        let rest = self.rest.strip_prefix(token);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    /// A name or a number. `::` belongs to a name, and so does a dot before a letter.
    fn word(&mut self) -> &'static str {
        let bytes = self.rest.as_bytes();
        let mut end = 0;
        loop {
            end += match bytes[end..] {
                [b':', b':', ..] => 2,
                [b'.', next, ..] if next.is_ascii_alphabetic() => 1,
                [c, ..] if c.is_ascii_alphanumeric() || b"_-$".contains(&c) => 1,
                _ => break,
            };
        }
        assert!(end > 0, "expected a name at `{}` in the pattern {}", self.rest, self.whole);
        let word;
        (word, self.rest) = self.rest.split_at(end);
        word
    }

    fn pattern(&mut self) -> Pattern {
        if self.eat("(") {
            return Pattern::Node(self.node());
        }
        if self.eat("#") {
            return Pattern::Named(self.word(), Box::new(Pattern::Constant));
        }
        match self.word() {
            name if self.eat("@") => Pattern::Named(name, Box::new(self.pattern())),
            test if self.eat(":") => Pattern::Tested(test, Box::new(self.pattern())),
            "_" => Pattern::Any,
            "undef" => Pattern::Undef,
            word => (word.parse().ok().map(Pattern::Int))
                .or_else(|| Cond::parse(word).map(Pattern::Cond))
                .or_else(|| Vt::known(word).map(Pattern::Type))
                .unwrap_or_else(|| Pattern::Named(word, Box::new(Pattern::Any))),
        }
    }

    fn node(&mut self) -> NodePattern {
        let mut ops = Vec::new();
        while ops.is_empty() || self.eat("|") {
            let name = self.word();
            ops.push(Op::generic(name).unwrap_or(if name.contains("::") {
                Op::Target(name)
            } else {
                Op::Machine(name)
            }));
        }
        let result = if self.eat(".") { self.word().parse().expect("a result number") } else { 0 };
        let one_use = self.eat("!");
        let type_name = self.eat(":").then(|| self.word());
        let (mut operands, mut allows_more) = (Vec::new(), false);
        while !self.eat(")") {
            self.rest = self.rest.trim_start();
            if self.eat("...") {
                allows_more = true;
            } else {
                operands.push(self.pattern());
            }
        }
        NodePattern { ops, one_use, type_name, vt: type_name.and_then(Vt::known), result, operands, allows_more }
    }
}
