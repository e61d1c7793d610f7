//! Finds the positions that a `Place` leaves open, one function after another.

use super::{Cursor, Place, Showing, Spot, StepName};
use crate::scene::Beat;
use crate::trace::{Block, Phase, Position, Trace};

pub struct Finder<'a> {
    place: &'a Place,
    phase: Option<Phase>,
    /// If only one position is wanted: how many are yet to be passed over.
    to_skip: Option<usize>,
    seen: usize,
    has_seen_block: bool,
}

impl<'a> Finder<'a> {
    /// `dag` picks, from 1, one of the positions that would be found without it.
    pub fn new(place: &'a Place, dag: Option<usize>) -> Result<Self, String> {
        let phase = place.phase.as_deref().map(|name| {
            let names: Vec<_> = Phase::ALL.iter().map(|phase| phase.name()).collect();
            Phase::parse(name)
                .ok_or_else(|| format!("no phase is called `{name}`; the phases are {}", names.join(", ")))
        });
        let only = match &place.step {
            Some(StepName::Firing { occurrence, .. }) => Some(*occurrence),
            _ => dag,
        };
        let to_skip = only.map(|number| number.checked_sub(1).ok_or("firings and DAGs count from 1")).transpose()?;
        Ok(Finder { place, phase: phase.transpose()?, to_skip, seen: 0, has_seen_block: false })
    }

    /// The next function's share of the positions.
    pub fn find(&mut self, trace: &Trace) -> Vec<Cursor> {
        let mut found = Vec::new();
        for (index, block) in trace.blocks.iter().enumerate() {
            if self.place.block.as_deref().is_none_or(|name| is_called(block, name)) {
                self.has_seen_block = true;
                found.extend(self.positions(block).into_iter().map(|position| self.cursor(index, position)));
            }
        }
        let seen_before = self.seen;
        self.seen += found.len();
        match self.to_skip {
            Some(skip) => {
                skip.checked_sub(seen_before).and_then(|index| found.get(index)).into_iter().copied().collect()
            }
            None => found,
        }
    }

    /// Whether later functions can add nothing.
    pub fn is_done(&self) -> bool {
        self.to_skip.is_some_and(|skip| self.seen > skip)
    }

    /// Why nothing was found.
    pub fn complaint(&self) -> String {
        let seen = self.seen;
        match (&self.place.block, &self.place.step) {
            (Some(block), _) if !self.has_seen_block => format!("no block is called `{block}`"),
            (_, Some(StepName::Firing { rule, .. })) if seen == 0 => format!("`{rule}` never fires here"),
            (_, Some(StepName::Firing { rule, .. })) => format!("the last firing of `{rule}` here is number {seen}"),
            (_, Some(StepName::Number(step))) if seen == 0 => format!("no phase here has a step {step}"),
            _ if seen == 0 && self.phase == Some(Phase::Predicate) => {
                "no function here has a `predicate` phase, which only a target without branches runs".to_owned()
            }
            _ if seen == 0 => "there is no DAG to show".to_owned(),
            _ => format!("the last DAG here is number {seen}"),
        }
    }

    fn positions(&self, block: &Block) -> Vec<Position> {
        // The phase before the first DAG is found only by its name, or by that of one of its rules.
        let phases = match (self.phase, &self.place.step) {
            (Some(Phase::Predicate), _) if block.rewriting.is_none() => Vec::new(),
            (Some(only), _) => vec![only],
            (None, Some(StepName::Firing { .. })) => Phase::ALL.to_vec(),
            (None, _) => block.dag_phases().collect(),
        };
        let ends = phases.iter().map(|&phase| block.end_of(phase));
        match &self.place.step {
            None => ends.collect(),
            &Some(StepName::Number(step)) => {
                ends.filter(|end| step <= end.step).map(|end| Position { step, ..end }).collect()
            }
            Some(StepName::Firing { rule, .. }) => (block.all_steps())
                .filter(|(position, step)| phases.contains(&position.phase) && step.rule.answers_to(rule))
                .map(|(position, _)| position)
                .collect(),
        }
    }

    fn cursor(&self, block: usize, position: Position) -> Cursor {
        let showing = match self.place {
            Place { step: None, net_change: true, .. } => Showing::NetChange,
            Place { step: None, .. } => Showing::Dag,
            _ if position.step == 0 => Showing::Dag,
            Place { before, .. } => Showing::Step(if *before { Beat::Before } else { Beat::After }),
        };
        Cursor { block, position, showing }
    }
}

fn is_called(block: &Block, name: &str) -> bool {
    let name = name.strip_prefix('%').unwrap_or(name);
    name.strip_prefix("bb.").and_then(|number| number.parse().ok()) == Some(block.number)
        || block.name == name
        || block.title() == name
}

/// The first position that a place leaves open or, if it has none, the closest that the trace has.
pub fn nearest(trace: &Trace, place: &Place) -> Option<Cursor> {
    let without_step = Place { step: None, ..place.clone() };
    let without_block = Place { block: None, ..without_step.clone() };
    [place, &without_step, &without_block, &Place::default()]
        .into_iter()
        .find_map(|place| Finder::new(place, None).ok()?.find(trace).first().copied())
}

/// What is wrong with a place or a range that an author wrote, given the spot that came nearest.
pub(super) fn complaint(spot: &Spot, place: &Place, range: Option<&str>) -> Option<String> {
    let trace = &spot.compiled.trace;
    let misnamed = place
        .function
        .as_ref()
        .filter(|name| name.trim_start_matches('@') != trace.function && **name != trace.function);
    let missing = || match Finder::new(place, None) {
        Ok(mut finder) => finder.find(trace).is_empty().then(|| finder.complaint()),
        Err(why) => Some(why),
    };
    let why = misnamed
        .map(|name| format!("no function is called `{name}`"))
        .or_else(missing)
        .or_else(|| spot.span(range?).err())?;
    Some(format!("This is not the place that was asked for: {why}."))
}
