//! What instruction selection asks a target: its patterns, the tests and operands that they name, and two hooks.

use crate::dag::Glossary;
use rustc_hash::FxHashMap;

use super::{Context, Results, Rewrite, Rule};
use crate::dag::{Op, Value};
use crate::pattern::Pattern;

/// Copies a register. Selection makes it from `freeze`.
pub const COPY: Op = Op::Machine("COPY");
/// Defines a register without setting it. Selection makes it from `undef`.
pub const IMPLICIT_DEF: Op = Op::Machine("IMPLICIT_DEF");

/// The part of a register that its second operand numbers.
pub const EXTRACT_SUBREG: Op = Op::Machine("EXTRACT_SUBREG");
/// The first operand, with the second in the part that the third numbers.
pub const INSERT_SUBREG: Op = Op::Machine("INSERT_SUBREG");
/// The second operand as part of a wider register, whose other bits are known to be zero already.
pub const SUBREG_TO_REG: Op = Op::Machine("SUBREG_TO_REG");
/// The same register, seen as a member of the class that the second operand numbers.
pub const COPY_TO_REGCLASS: Op = Op::Machine("COPY_TO_REGCLASS");

pub(super) fn describe_register_part(op: Op) -> Option<Glossary> {
    let (operands, meaning) = match op {
        EXTRACT_SUBREG => ("register, part", "A part of a register, under its own name. It costs at most a copy."),
        INSERT_SUBREG => {
            ("whole, value, part", "A register with a value in one of its parts. It costs at most a copy.")
        }
        SUBREG_TO_REG => (
            "zero, value, part",
            "A value under its register's wider name. The other bits are zero already, so it costs nothing.",
        ),
        COPY_TO_REGCLASS => {
            ("register, class", "The same register as a member of another class. It costs at most a copy.")
        }
        _ => return None,
    };
    Some(Glossary { operands, meaning })
}

/// A rule with its texts parsed.
pub struct Selection {
    pub rule: &'static Rule,
    pub pattern: Pattern,
    pub template: Option<Pattern>,
}

pub struct Selecting {
    /// Every pattern and peephole.
    pub rules: Vec<&'static Rule>,
    /// By the opcode at the top, in the order in which they are tried.
    pub patterns: FxHashMap<Op, Vec<Selection>>,
    /// Answers `name:x` in a pattern. A type's name and `one`, for one use, need no answer.
    pub test: fn(&Context, name: &str, Value) -> bool,
    /// Makes the operands for `name:x` in a template. Each target knows `address`; `imm` needs no answer.
    pub operands: fn(&mut Context, name: &str, Value) -> Results,
    /// LLVM's `PostprocessISelDAG`: rules on the selected instructions.
    pub peepholes: FxHashMap<Op, Vec<Selection>>,
}

impl Selecting {
    /// From lists of rules in the order in which they are tried, with no peepholes.
    pub fn new(
        lists: &[&'static [Rule]],
        test: fn(&Context, &str, Value) -> bool,
        operands: fn(&mut Context, &str, Value) -> Results,
    ) -> Self {
        let rules = lists.iter().copied().flatten().collect();
        Self { rules, patterns: index_patterns(lists), test, operands, peepholes: FxHashMap::default() }
    }
}

pub fn index_patterns(lists: &[&'static [Rule]]) -> FxHashMap<Op, Vec<Selection>> {
    let mut index: FxHashMap<Op, Vec<Selection>> = FxHashMap::default();
    for rule in lists.iter().copied().flatten() {
        let pattern = Pattern::parse(rule.info.pattern);
        let template = if let Rewrite::Template(text) = rule.rewrite { Some(Pattern::parse(text)) } else { None };
        for &op in pattern.root_ops() {
            index.entry(op).or_default().push(Selection { rule, pattern: pattern.clone(), template: template.clone() });
        }
    }
    index
}

/// Declares selection rules that need no sentence of their own: `"name", "pattern" => "template";`.
///
/// In a template, a number is a `TargetConstant`, `$name` is a physical register, and `name:x` stands for the operands
/// that the target makes of `x`. The top instruction has the matched node's types, and gets its chain, its glue, its
/// memory operand and the operands that `...` matched. An inner one has the pointer's type, unless it says otherwise.
/// A type on the top instruction, as in `(MUL:i32 a b)`, is one more result: a fixed register that it also writes.
///
/// The `rules!` macro declares the others. In their sentences `{0}` is the matched opcode and `{1}` the instruction.
#[macro_export]
macro_rules! patterns {
    ($visibility:vis static $list:ident; $($name:expr, $pattern:expr => $template:expr;)*) => {
        $visibility static $list: &[$crate::machine::Rule] = &[$($crate::machine::Rule {
            info: $crate::trace::RuleInfo {
                name: concat!("select-", $name),
                llvm: "SelectCode",
                pattern: $pattern,
                sentence: "The first pattern that fits this {0} gives {1}: {2}",
            },
            rewrite: $crate::machine::Rewrite::Template($template),
        }),*];
    };
}
