//! Boolean formulas over the tests that branches make, shared and simplified as they are built.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::body::Body;
use crate::ir::Value;

/// A branch's condition, or that a switch's value equals one of its cases.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Test {
    pub value: Value,
    pub case: Option<Value>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Condition(usize);

pub const NEVER: Condition = Condition(0);
pub const ALWAYS: Condition = Condition(1);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Formula {
    Constant(bool),
    /// The test has this outcome.
    Is(Test, bool),
    And(Condition, Condition),
    Or(Condition, Condition),
}

pub struct Conditions(IndexSet<Formula, FxBuildHasher>);

impl Conditions {
    pub fn new() -> Self {
        Self([false, true].map(Formula::Constant).into_iter().collect())
    }

    pub fn formula(&self, condition: Condition) -> Formula {
        self.0[condition.0]
    }

    pub fn intern(&mut self, formula: Formula) -> Condition {
        Condition(self.0.insert_full(formula).0)
    }

    pub fn and(&mut self, a: Condition, b: Condition) -> Condition {
        match (a, b) {
            (NEVER, _) | (_, NEVER) => NEVER,
            (ALWAYS, other) | (other, ALWAYS) => other,
            _ => self.intern(Formula::And(a, b)),
        }
    }

    fn or(&mut self, a: Condition, b: Condition) -> Condition {
        match (a, b) {
            (ALWAYS, _) | (_, ALWAYS) => ALWAYS,
            (NEVER, other) | (other, NEVER) => other,
            _ => self.intern(Formula::Or(a, b)),
        }
    }

    /// `yes` if the test holds, and otherwise `no`.
    pub fn choose(&mut self, test: Test, yes: Condition, no: Condition) -> Condition {
        let [holds, fails] = [true, false].map(|outcome| self.intern(Formula::Is(test, outcome)));
        for (this, own, that, other) in [(holds, yes, fails, no), (fails, no, holds, yes)] {
            match self.formula(own) {
                Formula::Constant(true) => return self.or(this, other),
                Formula::Constant(false) => return self.and(that, other),
                // What both sides share is factored out.
                Formula::Or(extra, shared) if shared == other => {
                    let first = self.and(this, extra);
                    return self.or(first, shared);
                }
                Formula::And(extra, shared) if shared == other => {
                    let first = self.or(that, extra);
                    return self.and(first, shared);
                }
                _ => {}
            }
        }
        let sides = (self.and(holds, yes), self.and(fails, no));
        self.or(sides.0, sides.1)
    }

    /// What lies deeper than `depth` is left out. An `or` that is `in_and` gets parentheses.
    pub fn text(&self, body: &Body, condition: Condition, in_and: bool, depth: u32) -> String {
        let inner = |condition, in_and| self.text(body, condition, in_and, depth - 1);
        match self.formula(condition) {
            Formula::Constant(value) => value.to_string(),
            Formula::Is(Test { value, case: None }, outcome) => {
                ["¬", ""][usize::from(outcome)].to_owned() + &body.text(value)
            }
            Formula::Is(Test { value, case: Some(case) }, outcome) => {
                format!("{}{}{}", body.text(value), if outcome { '=' } else { '≠' }, body.text(case))
            }
            _ if depth == 0 => "…".into(),
            Formula::And(a, b) => format!("{} ∧ {}", inner(a, true), inner(b, true)),
            Formula::Or(a, b) if in_and => format!("({} ∨ {})", inner(a, false), inner(b, false)),
            Formula::Or(a, b) => format!("{} ∨ {}", inner(a, false), inner(b, false)),
        }
    }
}
