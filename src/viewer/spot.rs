//! A place in a compiled function, and the places next to it.

use std::rc::Rc;

use super::{Compiled, Direction, Place, StepName};
use crate::scene::Beat;
use crate::trace::{Block, Phase, Position, Rewriting, Step};

/// What a picture says about its position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Showing {
    /// Just the DAG: a phase's input or result.
    Dag,
    Step(Beat),
    /// All that the phase did.
    NetChange,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cursor {
    /// An index into the trace's blocks.
    pub block: usize,
    pub position: Position,
    pub showing: Showing,
}

#[derive(Clone)]
pub struct Spot {
    pub compiled: Rc<Compiled>,
    pub cursor: Cursor,
}

impl PartialEq for Spot {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.compiled, &other.compiled) && self.cursor == other.cursor
    }
}

impl Cursor {
    pub fn at_step(block: usize, position: Position) -> Cursor {
        Cursor { block, position, showing: if position.step == 0 { Showing::Dag } else { Showing::Step(Beat::After) } }
    }
}

impl Spot {
    pub fn blocks(&self) -> &[Block] {
        &self.compiled.trace.blocks
    }

    pub fn block(&self) -> &Block {
        &self.blocks()[self.cursor.block]
    }

    pub fn phase(&self) -> Phase {
        self.cursor.position.phase
    }

    /// The step that the picture is about.
    pub fn step(&self) -> Option<&Step> {
        matches!(self.cursor.showing, Showing::Step(_)).then(|| self.block().step(self.cursor.position))?
    }

    pub fn beat(&self) -> Option<Beat> {
        if let Showing::Step(beat) = self.cursor.showing { Some(beat) } else { None }
    }

    /// The IR, in the phase that changes it. The picture is then a control-flow graph, and has none of the DAG's nodes.
    pub fn ir(&self) -> Option<&Rewriting> {
        self.block().ir_in(self.phase())
    }

    /// The position of the DAG that is drawn.
    pub fn drawn_position(&self) -> Position {
        let position = self.cursor.position;
        Position { step: position.step - usize::from(self.cursor.showing == Showing::Step(Beat::Before)), ..position }
    }

    pub fn at(&self, position: Position) -> Cursor {
        Cursor::at_step(self.cursor.block, position)
    }

    pub fn showing(&self, showing: Showing) -> Cursor {
        Cursor { showing, ..self.cursor }
    }

    pub fn result_of(&self, phase: Phase) -> Cursor {
        self.result_in(self.cursor.block, phase)
    }

    pub fn result_in(&self, block: usize, phase: Phase) -> Cursor {
        Cursor { block, position: self.blocks()[block].end_of(phase), showing: Showing::Dag }
    }

    /// How many of the block's steps have happened, and how many it has.
    pub fn progress(&self) -> (usize, usize) {
        let steps_before = |wanted: Option<Phase>| {
            let records = self.block().phases.iter().filter(|record| wanted.is_none_or(|phase| record.phase < phase));
            records.map(|record| record.steps.len()).sum::<usize>()
        };
        (steps_before(Some(self.phase())) + self.cursor.position.step, steps_before(None))
    }

    /// The block after `count` of its steps.
    pub fn after_steps(&self, count: usize) -> Option<Cursor> {
        let start = Position { phase: self.block().phases.first()?.phase, step: 0 };
        std::iter::once(start).chain(self.block().all_steps().map(|(at, _)| at)).nth(count).map(|at| self.at(at))
    }

    pub fn next_step(&self, direction: Direction) -> Option<Cursor> {
        let (done, count) = self.progress();
        match (self.cursor.showing, direction) {
            (Showing::Step(Beat::Before), Direction::Forward) => Some(self.showing(Showing::Step(Beat::After))),
            _ => self.after_steps(direction.neighbour(done, count + 1)?),
        }
    }

    pub fn next_phase(&self, direction: Direction) -> Option<Cursor> {
        let mut phases = self.block().phases.iter().map(|record| record.phase);
        let phase = match direction {
            Direction::Back => phases.rfind(|&phase| phase < self.phase()),
            Direction::Forward => phases.find(|&phase| phase > self.phase()),
        }?;
        let showing = if self.cursor.showing == Showing::NetChange { Showing::NetChange } else { Showing::Dag };
        Some(Cursor { showing, ..self.result_of(phase) })
    }

    /// The blocks' indexes, in the order of their numbers.
    pub fn blocks_by_number(&self) -> Vec<usize> {
        let mut indexes: Vec<usize> = (0..self.blocks().len()).collect();
        indexes.sort_by_key(|&index| self.blocks()[index].number);
        indexes
    }

    pub fn next_block(&self, direction: Direction) -> Option<Cursor> {
        let order = self.blocks_by_number();
        let here = order.iter().position(|&index| index == self.cursor.block)?;
        Some(self.result_in(order[direction.neighbour(here, order.len())?], self.phase()))
    }

    /// Every firing of a rule in the function.
    pub fn firings<'a>(&'a self, rule: &'a str) -> impl DoubleEndedIterator<Item = Cursor> + 'a {
        self.blocks().iter().enumerate().flat_map(move |(index, block)| {
            let steps = block.all_steps().filter(move |(_, step)| step.rule.answers_to(rule));
            steps.map(move |(position, _)| Cursor::at_step(index, position))
        })
    }

    pub fn next_firing(&self, rule: &str, direction: Direction) -> Option<Cursor> {
        let order = |cursor: &Cursor| (cursor.block, cursor.position);
        match direction {
            Direction::Back => self.firings(rule).rfind(|firing| order(firing) < order(&self.cursor)),
            Direction::Forward => self.firings(rule).find(|firing| order(firing) > order(&self.cursor)),
        }
    }

    /// This spot by names, which a later build can find again.
    pub fn place(&self) -> Place {
        let Cursor { position, showing, .. } = self.cursor;
        let step = match self.step() {
            Some(step) => {
                let so_far = &self.block().steps(position.phase)[..position.step];
                let occurrence = so_far.iter().filter(|earlier| earlier.rule.answers_to(step.rule.name)).count();
                Some(StepName::Firing { rule: step.rule.name.to_owned(), occurrence })
            }
            None => (position != self.block().end_of(position.phase)).then_some(StepName::Number(position.step)),
        };
        Place {
            function: Some(self.compiled.trace.function.clone()),
            block: Some(format!("bb.{}", self.block().number)),
            phase: Some(position.phase.name().to_owned()),
            step,
            before: showing == Showing::Step(Beat::Before),
            net_change: showing == Showing::NetChange,
        }
    }
}
