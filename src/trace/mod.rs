//! The record of one function's way through the phases: the only thing that the viewer sees.
//!
//! A block keeps its DAG's journal, cut into steps. Any position is rebuilt by replaying the journal up to it,
//! so memory is linear in the edits.

mod decisions;
mod lineage;
mod log;
mod phase;
mod recorder;
mod rewriting;
mod step;

use std::ops::Range;

pub use decisions::{Decisions, Reason, Refusal, Span, Visit, Waiting};
pub use lineage::{Change, History};
pub use phase::Phase;
pub use recorder::{DELETE_UNUSED, Recorder};
pub use rewriting::{Head, Rewriting, Row};
pub use step::{Mention, RuleInfo, Step};

use crate::dag::{Dag, Edit, Node, NodeId};

#[derive(Clone, PartialEq, Debug, Default)]
pub struct Trace {
    pub function: String,
    /// In the order in which LLVM compiles them, which is not that of their numbers.
    pub blocks: Vec<Block>,
}

/// One machine basic block, and so one DAG.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct Block {
    /// The N of `%bb.N`.
    pub number: u32,
    /// The IR block's name, which may be empty. A switch or a split condition gives several blocks one name.
    pub name: String,
    pub successors: Vec<u32>,
    /// It starts with an imported dump without a heading, which is kept as `Phase::Initial`.
    pub lacks_heading: bool,
    pub phases: Vec<PhaseRecord>,
    /// The scheduled units in order, each a node with those glued to it, first to run first.
    pub schedule: Vec<Vec<NodeId>>,
    pub instructions: Vec<Instruction>,
    /// Only a detailed run has them.
    pub decisions: Option<Box<Decisions>>,
    /// The IR through the `predicate` phase, which leaves a function only this block.
    pub rewriting: Option<Box<Rewriting>>,
    journal: Vec<Edit>,
    /// For each node, the edit that created it.
    creations: Vec<u32>,
}

/// A phase that ran. One that LLVM skips has no record.
#[derive(Clone, PartialEq, Debug)]
pub struct PhaseRecord {
    pub phase: Phase,
    pub steps: Vec<Step>,
    /// Its part of the journal.
    edits: Range<usize>,
}

/// A machine instruction as MIR spells it, and the node that it came from.
#[derive(Clone, PartialEq, Debug)]
pub struct Instruction {
    pub text: String,
    pub node: Option<NodeId>,
}

/// A state of a block's DAG: after `step` steps of `phase`. Step 0 is the phase's input.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Position {
    pub phase: Phase,
    pub step: usize,
}

impl Block {
    pub fn record(&self, phase: Phase) -> Option<&PhaseRecord> {
        self.phases.iter().find(|record| record.phase == phase)
    }

    /// Whether a phase only stands for a dump that may come from any.
    pub fn is_unnamed(&self, phase: Phase) -> bool {
        self.lacks_heading && phase == Phase::Initial
    }

    pub fn phase_title(&self, phase: Phase) -> &'static str {
        if self.is_unnamed(phase) { "Dump" } else { phase.title() }
    }

    pub fn phase_heading(&self, phase: Phase) -> &'static str {
        if self.is_unnamed(phase) { "A dump without a heading" } else { phase.heading() }
    }

    /// The first DAG of a phase. A dump without a heading begins with the step that reads it.
    pub fn input_of(&self, phase: Phase) -> Position {
        Position { phase, step: self.is_unnamed(phase).into() }
    }

    pub fn steps(&self, phase: Phase) -> &[Step] {
        self.record(phase).map_or(&[], |record| &record.steps)
    }

    /// Every step, with the position that it leads to.
    pub fn all_steps(&self) -> impl DoubleEndedIterator<Item = (Position, &Step)> {
        self.phases.iter().flat_map(|PhaseRecord { phase, steps, .. }| {
            steps.iter().enumerate().map(|(index, step)| (Position { phase: *phase, step: index + 1 }, step))
        })
    }

    /// The step that leads to a position.
    pub fn step(&self, position: Position) -> Option<&Step> {
        self.steps(position.phase).get(position.step.checked_sub(1)?)
    }

    /// The result of a phase.
    pub fn end_of(&self, phase: Phase) -> Position {
        Position { phase, step: self.steps(phase).len() }
    }

    pub fn journal(&self) -> &[Edit] {
        &self.journal
    }

    /// How much of the journal has happened at a position. A skipped phase stands at the end of the one before.
    pub fn edit_count(&self, position: Position) -> usize {
        match self.phases.iter().rfind(|record| record.phase <= position.phase) {
            None => 0,
            Some(record) if record.phase < position.phase || position.step >= record.steps.len() => record.edits.end,
            Some(record) => record.steps[..position.step].last().map_or(record.edits.start, |step| step.end),
        }
    }

    /// The edits of the step that leads to a position.
    pub fn edits(&self, position: Position) -> &[Edit] {
        let before = Position { step: position.step.saturating_sub(1), ..position };
        &self.journal[self.edit_count(before)..self.edit_count(position)]
    }

    /// The DAG at a position. Nodes deleted before it can still be read by their ids.
    pub fn dag_at(&self, position: Position) -> Dag {
        let mut dag = Dag::default();
        self.journal[..self.edit_count(position)].iter().for_each(|edit| dag.apply(edit));
        dag
    }

    /// Replays the block once, showing `visit` the DAG at each of `positions`, which must be in order.
    pub fn replay<E>(
        &self,
        positions: impl IntoIterator<Item = Position>,
        mut visit: impl FnMut(Position, &Dag) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut dag, mut done) = (Dag::default(), 0);
        positions.into_iter().try_for_each(|position| {
            let count = self.edit_count(position);
            self.journal[std::mem::replace(&mut done, count)..count].iter().for_each(|edit| dag.apply(edit));
            visit(position, &dag)
        })
    }

    /// A node as it was created. Its label and origin never change.
    pub fn created(&self, id: NodeId) -> &Node {
        match &self.journal[self.creations[id.index()] as usize] {
            Edit::Create(_, node) => node,
            other => unreachable!("{other:?} is listed as a creation"),
        }
    }
}
