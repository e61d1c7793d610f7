//! A range of a block's steps, written `A..B`.
//!
//! Each end is a number on the block's timeline, `PHASE:N`, a phase, `RULE[:K]`, or nothing. A range starts before a
//! phase or a rule and ends after it, so `combine1..combine1` is that phase and `visitADD..visitADD` is one step.

use super::{Cursor, Finder, Place, Showing, Spot, StepName};
use crate::trace::{Phase, Position};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub start: Cursor,
    /// How many of the block's steps have happened at each end.
    pub first: usize,
    pub last: usize,
}

/// The same range in a form that needs no phase beside it: bare numbers and open ends then count within that phase.
pub fn within_phase(range: &str, phase: Option<&str>) -> String {
    let (Some(phase), Some((first, last))) = (phase, range.split_once("..")) else { return range.to_owned() };
    let qualified = |end: &str| match end.trim() {
        "" => phase.to_owned(),
        end if end.parse::<usize>().is_ok() => format!("{phase}:{end}"),
        end => end.to_owned(),
    };
    format!("{}..{}", qualified(first), qualified(last))
}

impl Spot {
    pub fn span(&self, range: &str) -> Result<Span, String> {
        let (first, last) = range.split_once("..").ok_or(format!("a range of steps is written A..B, not `{range}`"))?;
        let (start, end) = (self.end_of_range(first.trim(), true)?, self.end_of_range(last.trim(), false)?);
        let [first, last] = [start, end].map(|cursor| Spot { cursor, ..self.clone() }.progress().0);
        if first <= last { Ok(Span { start, first, last }) } else { Err(format!("`{range}` ends before it starts")) }
    }

    fn end_of_range(&self, name: &str, is_start: bool) -> Result<Cursor, String> {
        let count = self.progress().1;
        let number = if name.is_empty() { Ok(if is_start { 0 } else { count }) } else { name.parse() };
        if let Ok(number) = number {
            return self.after_steps(number).ok_or(format!("this block has {count} steps, not {number}"));
        }
        let (phase, step) = match (Phase::parse(name), StepName::firing(name)?) {
            (Some(_), _) => (Some(name.to_owned()), is_start.then_some(StepName::Number(0))),
            (_, StepName::Firing { rule, occurrence }) if Phase::parse(&rule).is_some() => {
                (Some(rule), Some(StepName::Number(occurrence)))
            }
            (_, firing) => (None, Some(firing)),
        };
        let place = Place { block: self.place().block, phase, step, ..Place::default() };
        let mut finder = Finder::new(&place, None)?;
        let cursor = *finder.find(&self.compiled.trace).first().ok_or_else(|| finder.complaint())?;
        let before = Position { step: cursor.position.step.saturating_sub(1), ..cursor.position };
        let starts_before = is_start && matches!(place.step, Some(StepName::Firing { .. }));
        Ok(if starts_before { Cursor { position: before, showing: Showing::Dag, ..cursor } } else { cursor })
    }

    /// This spot, or the nearest one in the span.
    pub fn clamped(self, span: Span) -> Spot {
        let cursor = match self.progress().0 {
            done if done <= span.first && self.cursor.position != span.start.position => span.start,
            done if done == span.first && span.start.showing == Showing::Dag => span.start,
            done if done > span.last => self.after_steps(span.last).unwrap_or(span.start),
            _ => self.cursor,
        };
        Spot { cursor, ..self }
    }

    /// The start of a span, and each of its steps.
    pub fn through(&self, span: Span) -> impl Iterator<Item = Spot> {
        let steps = self.block().all_steps().take(span.last).skip(span.first).map(|(position, _)| self.at(position));
        std::iter::once(span.start).chain(steps).map(|cursor| Spot { cursor, ..self.clone() })
    }
}
