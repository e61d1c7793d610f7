//! Groups a function's lines into dumps, schedules, and the events that are logged between them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::line::{self, NodeLine, Operand};
use super::scan::{Entry, Heading, Scanner};
use super::{Error, explain};
use crate::dag::Label;

pub enum Section {
    Dump(Dump),
    /// A node that is printed after a lead such as `Combining:`.
    Event(String, Text),
    /// Each unit is its last node, then the nodes glued above it.
    Schedule(Vec<Vec<Label>>),
}

/// A node line that is known to parse.
#[derive(Clone)]
pub struct Text {
    pub line: u32,
    pub label: Label,
    text: String,
}

impl Text {
    fn new(line: u32, text: String) -> Self {
        let mut node = Self { line, label: Label::Number(0), text };
        node.label = node.parse().label;
        node
    }

    pub fn parse(&self) -> NodeLine<'_> {
        line::parse(&self.text).expect("the scanner passes on only what it has parsed")
    }
}

#[derive(Default)]
pub struct Dump {
    pub line: u32,
    pub heading: Option<Heading>,
    pub stated_nodes: Option<usize>,
    /// It is the tree of a `Cannot select` error, whose first node is the one that failed.
    pub is_failure: bool,
    pub nodes: Vec<Text>,
    /// The node of the last line. LLVM prints a root twice if it has one user.
    pub last: usize,
    places: FxHashMap<Label, usize>,
    leaves: FxHashSet<String>,
    /// Leaves that may stand for several nodes which print alike.
    alike: usize,
}

impl Dump {
    /// How many more nodes its count promises, at least.
    pub fn missing_nodes(&self) -> usize {
        self.stated_nodes.unwrap_or(0).saturating_sub(self.nodes.len() + self.leaves.len() + self.alike)
    }

    fn is_bare(&self) -> bool {
        self.heading.is_none() && self.stated_nodes.is_none() && !self.is_failure
    }

    /// Gives the node back if this dump has another with its label. Trees repeat shared nodes, which is harmless.
    fn add(&mut self, node: Text) -> Option<Text> {
        if let Some(&place) = self.places.get(&node.label) {
            let starts_over = node.text.contains("= EntryToken") && self.is_bare();
            if starts_over || self.nodes[place].text != node.text {
                return Some(node);
            }
            self.last = place;
            return None;
        }
        for operand in node.parse().operands {
            if let Operand::Leaf(leaf) = operand {
                let is_new = self.leaves.insert(format!("{leaf:?}"));
                let hides_its_identity =
                    leaf.details.is_empty() && leaf.types != "ch" && !matches!(leaf.opcode, "undef" | "poison");
                self.alike += usize::from(
                    !is_new && (hides_its_identity || leaf.opcode.ends_with("FP") || leaf.opcode.ends_with("Pool")),
                );
            }
        }
        self.last = self.nodes.len();
        self.places.insert(node.label, self.last);
        self.nodes.push(node);
        None
    }
}

pub fn read(text: &str, first_line: u32, margin: &str, remarks: &mut Vec<Error>) -> Vec<Section> {
    let mut reader =
        Reader { remarks, sections: Vec::new(), state: State::Between, skipped: Vec::new(), is_log: false };
    for (line, entry) in Scanner::new(text, first_line, margin) {
        reader.take(line, entry);
    }
    reader.enter(State::Between);
    reader.sections
}

enum State {
    Between,
    Dump(Box<Dump>),
    /// After a scheduling unit, bare node lines are the nodes glued to it.
    Unit,
    Schedule(Vec<Vec<Label>>),
}

struct Reader<'a> {
    remarks: &'a mut Vec<Error>,
    sections: Vec<Section>,
    state: State,
    /// Lines of other text since the last node of a dump that is not yet complete.
    skipped: Vec<u32>,
    /// Whether LLVM's own headings or events have been seen.
    is_log: bool,
}

impl Reader<'_> {
    fn enter(&mut self, next: State) {
        self.skipped.clear();
        match std::mem::replace(&mut self.state, next) {
            // Within a log, a lone node is someone's debug print.
            State::Dump(dump) if dump.nodes.len() > usize::from(dump.is_bare() && self.is_log) => {
                self.is_log |= dump.heading.is_some();
                self.sections.push(Section::Dump(*dump));
            }
            State::Schedule(units) => self.sections.push(Section::Schedule(units)),
            _ => {}
        }
    }

    fn begin(&mut self, dump: Dump, first: Option<Text>) {
        let mut dump = Box::new(dump);
        first.and_then(|node| dump.add(node));
        self.enter(State::Dump(dump));
    }

    fn take(&mut self, line: u32, entry: Entry) {
        match (entry, &mut self.state) {
            (Entry::Blank, _) => {}
            (Entry::Heading(heading), _) => self.begin(Dump { line, heading: Some(heading), ..Dump::default() }, None),
            (Entry::Count(count), State::Dump(dump)) if dump.nodes.is_empty() => dump.stated_nodes = Some(count),
            (Entry::Count(count), _) => self.begin(Dump { line, stated_nodes: Some(count), ..Dump::default() }, None),
            (Entry::FinalSchedule, _) => self.enter(State::Schedule(Vec::new())),
            (Entry::Unreadable(error), _) => self.remarks.push(Error::new(line, error.message())),
            (Entry::Node { lead, text }, _) if lead.is_empty() => self.take_bare_node(Text::new(line, text)),
            (Entry::Node { lead, text }, _) => self.take_led_node(lead, Text::new(line, text)),
            (Entry::Other(_), State::Dump(dump)) if dump.missing_nodes() > 0 => self.skipped.push(line),
            (Entry::Other(text), State::Schedule(_)) if text.starts_with("SU(") => {}
            (Entry::Other(text), _) => {
                self.remarks.extend(explain::failure_without_node(&text).map(|why| Error::new(line, why)));
                self.enter(State::Between);
            }
        }
    }

    fn take_bare_node(&mut self, node: Text) {
        let line = node.line;
        let left_over = match &mut self.state {
            State::Unit => None,
            State::Schedule(units) => units.last_mut().map(|unit| unit.push(node.label)).and(None),
            State::Between => Some(node),
            State::Dump(dump) => dump.add(node).or_else(|| {
                let skipped =
                    self.skipped.drain(..).map(|line| Error::new(line, "this line of the dump is not a node"));
                self.remarks.extend(skipped);
                None
            }),
        };
        if left_over.is_some() {
            self.begin(Dump { line, ..Dump::default() }, left_over);
        }
    }

    fn take_led_node(&mut self, lead: String, node: Text) {
        if lead.ends_with("Cannot select:") || lead.ends_with("Cannot yet select:") {
            self.remarks.push(Error::new(node.line, explain::failure(&node.parse())));
            return self.begin(Dump { line: node.line, is_failure: true, ..Dump::default() }, Some(node));
        }
        match &mut self.state {
            State::Schedule(units) if lead.starts_with("SU(") => units.push(vec![node.label]),
            _ if lead.contains("SU(") => self.enter(State::Unit),
            _ => {
                self.enter(State::Between);
                self.is_log = true;
                self.sections.push(Section::Event(lead, node));
            }
        }
    }
}
