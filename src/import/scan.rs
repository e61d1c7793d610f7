//! What each line of a log is. A node that was wrapped over several lines comes out whole.

use std::iter::Peekable;
use std::str::Lines;

use super::line::{self, LineError};
use super::paste::{clean, strip_margin, strip_note};
use crate::trace::Phase;

pub enum Entry {
    Blank,
    Heading(Heading),
    Count(usize),
    /// `lead` is what stands before the label, such as `Combining:`. In a dump there is nothing.
    Node {
        lead: String,
        text: String,
    },
    /// It starts like a node of a dump.
    Unreadable(LineError),
    FinalSchedule,
    Other(String),
}

#[derive(Clone, PartialEq, Debug)]
pub struct Heading {
    /// `None` for a stage that LLVM 22 does not have.
    pub phase: Option<Phase>,
    pub block_number: u32,
    pub function: String,
    pub block_name: String,
}

const HEADING_MARK: &str = " selection DAG:";
pub const COUNT_MARK: &str = "SelectionDAG has ";

impl Heading {
    pub fn parse(line: &str) -> Option<Self> {
        let (stage, rest) = line.split_once(HEADING_MARK)?;
        let (block, names) = rest.split_once('\'').unwrap_or((rest, ""));
        let number = block.trim().strip_prefix("%bb.").or(block.trim().strip_prefix("BB#"));
        let (function, block_name) = names.trim_end_matches('\'').rsplit_once(':').unwrap_or_default();
        let is_stage =
            |phase: &&Phase| phase.heading().strip_suffix(" selection DAG").is_some_and(|own| stage.ends_with(own));
        let phase = Phase::ALL.iter().filter(is_stage).max_by_key(|phase| phase.heading().len()).copied();
        let block_number =
            number.and_then(|number| number.parse().ok()).or(phase.and(rest.trim().is_empty().then_some(0)))?;
        Some(Self { phase, block_number, function: function.to_owned(), block_name: block_name.to_owned() })
    }
}

pub struct Scanner<'a> {
    lines: Peekable<Lines<'a>>,
    number: u32,
    margin: &'a str,
}

impl<'a> Scanner<'a> {
    /// `margin` is any fixed text that stands before every line.
    pub fn new(text: &'a str, first_line: u32, margin: &'a str) -> Self {
        Self { lines: text.lines().peekable(), number: first_line - 1, margin }
    }

    fn classify(&mut self, raw: &str) -> Entry {
        let cleaned = clean(raw);
        let (text, margins) = strip_margin(&cleaned, self.margin, usize::MAX);
        if text.is_empty() || text == "..." || text.starts_with("```") || text.ends_with(": <multiple use>") {
            return Entry::Blank;
        }
        if let Some(start) = find_node(text) {
            return match (self.whole_node(&text[start..], margins), start) {
                (Ok(node), _) => Entry::Node { lead: text[..start].trim_end().to_owned(), text: node },
                (Err(error), 0) => Entry::Unreadable(error),
                (Err(_), _) => Entry::Other(text.to_owned()),
            };
        }
        if let Some(heading) = Heading::parse(text) {
            return Entry::Heading(heading);
        }
        let count = text.split_once(COUNT_MARK).and_then(|(_, rest)| rest.split_once(" nodes")?.0.parse().ok());
        match count {
            Some(count) => Entry::Count(count),
            None if text.starts_with("Final schedule") => Entry::FinalSchedule,
            None => Entry::Other(text.to_owned()),
        }
    }

    /// Takes further lines while the node is incomplete, or they can only be more of it.
    fn whole_node(&mut self, start: &str, margins: usize) -> Result<String, LineError> {
        /// Bounds the work on a bracket or quote that never closes.
        const MOST_LINES: usize = 400;
        let mut text = strip_note(start).to_owned();
        let mut outcome = line::parse(&text).map(drop);
        let (mut ahead, mut whole) = (self.lines.clone(), outcome.map(|()| text.clone()));
        let mut taken = 0;
        for (raw, count) in ahead.by_ref().zip(1..=MOST_LINES as u32) {
            if outcome == Err(LineError::OpenSymbol) && margins == 0 {
                // Inline assembly keeps its line breaks and tabs.
                text = format!("{text}\n{raw}");
            } else {
                let cleaned = clean(raw);
                let next = strip_note(strip_margin(&cleaned, self.margin, margins).0);
                let is_break = next.is_empty() || find_node(next).is_some() || next.contains(": <multiple use>");
                if is_break || (outcome.is_ok() && !continues_a_node(next)) {
                    break;
                }
                text = format!("{text} {next}");
            }
            outcome = line::parse(&text).map(drop);
            if outcome.is_ok() {
                (whole, taken) = (Ok(text.clone()), count);
            }
        }
        for _ in 0..taken {
            self.lines.next();
        }
        self.number += taken;
        whole
    }
}

impl Iterator for Scanner<'_> {
    type Item = (u32, Entry);

    fn next(&mut self) -> Option<Self::Item> {
        let raw = self.lines.next()?;
        self.number += 1;
        Some((self.number, self.classify(raw)))
    }
}

/// Where a node's definition starts: a label and a colon, at the start or after a lead such as `Combining:`.
fn find_node(text: &str) -> Option<usize> {
    text.match_indices(':').find_map(|(colon, _)| {
        let (before, after) = (&text[..colon], &text[colon + 1..]);
        let label = before.rsplit([' ', ':']).next()?;
        line::parse_label(label)?;
        let start = colon - label.len();
        let has_types = after.trim_start().split_once(" =").is_some_and(|(types, _)| !types.contains(' '));
        // At the start of a line, the rest may have been wrapped away.
        let is_cut =
            start == 0 && (after.is_empty() || after.strip_prefix(' ').is_some_and(|types| !types.contains(' ')));
        (has_types || is_cut).then_some(start)
    })
}

fn continues_a_node(text: &str) -> bool {
    let word = text.split([' ', ',']).next().unwrap_or_default();
    let is_offset = word.parse::<i64>().is_ok()
        && text[word.len()..].chars().next().is_none_or(|c| c == ',' || text.contains(" [TF="));
    let is_detail = text.starts_with(['<', '%', '$', '+']) && !text.contains(" = ");
    let is_mark = ["[ORD=", "[TF=", "# D:", "@[ ", "dbg:"].iter().any(|mark| text.starts_with(mark));
    is_offset || is_detail || is_mark || line::starts_with_flag_or_operand(text)
}
