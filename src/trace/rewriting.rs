//! A function's IR through the steps of the `predicate` phase.
//!
//! Each version of a line is kept once, with the steps during which it stands, so memory is linear in the edits.

use std::fmt::{Display, from_fn};
use std::ops::Range;

use super::{Block, Phase};

#[derive(Clone, PartialEq, Debug, Default)]
pub struct Rewriting {
    /// The line that starts with `define`.
    pub definition: String,
    /// Those that stand at one step are in the function's order.
    pub rows: Vec<Row>,
}

/// An instruction, or a block's label.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct Row {
    pub text: String,
    /// The numbers of steps after which it stands.
    pub steps: Range<usize>,
    /// It takes the place of an earlier version of itself.
    pub is_revision: bool,
    pub head: Option<Box<Head>>,
}

/// What a label's row says of its block.
#[derive(Clone, PartialEq, Debug)]
pub struct Head {
    pub id: u32,
    pub label: String,
    /// When the block is reached, once that is known.
    pub condition: Option<String>,
    /// By id.
    pub successors: Vec<u32>,
    /// The ways out: one for each successor, or one for all.
    pub exits: Vec<&'static str>,
}

impl Rewriting {
    pub fn at(&self, step: usize) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(move |row| row.steps.contains(&step))
    }

    pub fn text(&self, step: usize) -> impl Display {
        from_fn(move |f| {
            writeln!(f, "{} {{", self.definition)?;
            self.at(step).try_for_each(|row| writeln!(f, "{}", row.text))?;
            writeln!(f, "}}")
        })
    }
}

impl Block {
    /// The phases that ran, and whose result is a DAG.
    pub fn dag_phases(&self) -> impl Iterator<Item = Phase> {
        self.phases.iter().map(|record| record.phase).filter(|&phase| phase != Phase::Predicate)
    }

    /// The IR, if that is what a phase changes.
    pub fn ir_in(&self, phase: Phase) -> Option<&Rewriting> {
        self.rewriting.as_deref().filter(|_| phase == Phase::Predicate)
    }
}
