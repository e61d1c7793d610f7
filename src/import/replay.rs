//! A function's sections as a trace.
//!
//! Logged rewrites are replayed as far as the log spells them out. Then the DAG is made equal to the next dump, in one
//! step that says so. Each phase therefore ends in exactly what LLVM printed, and no step names a rule that it guessed.

use rustc_hash::{FxHashMap, FxHashSet};

use super::graph::Graph;
use super::line::Operand;
use super::scan::Heading;
use super::sections::{Dump, Section, Text};
use super::{Error, explain};
use crate::dag::{Edit, Label, NodeId, Op, Value, Vt};
use crate::trace::{Block, Phase, Recorder, RuleInfo};

static READ: RuleInfo = RuleInfo::new("read-dump", "SelectionDAG::dump", "The DAG that is printed at line {0}.");
static DIFFERENCE: RuleInfo = RuleInfo::new(
    "difference",
    "SelectionDAG::dump",
    "All that differs in the dump at line {0}, with nodes matched by label. The log does not say how it came about.",
);
static NOT_LOGGED: RuleInfo = RuleInfo::new(
    "not-logged",
    "SelectionDAG::dump",
    "These edits were not logged. They are what is left between the logged steps and the dump at line {0}.",
);
static COMBINE: RuleInfo = RuleInfo::new(
    "logged-combine",
    "DAGCombiner::Run",
    "LLVM's combiner replaced {0} with {1}. The log does not name the combine.",
);
static LEGALIZE: RuleInfo =
    RuleInfo::new("logged-legalization", "ReplacedNode", "LLVM's legalizer replaced {0} with {1}.");
static RETYPE: RuleInfo = RuleInfo::new(
    "logged-type-action",
    "DAGTypeLegalizer::run",
    "The log says of {0}: “{1}”. What that makes is not logged, and appears at the end of the phase.",
);
static SELECT: RuleInfo = RuleInfo::new("logged-selection", "SelectCodeCommon", "LLVM selected {1} for {0}.");
static UPDATE: RuleInfo = RuleInfo::new("logged-update", "UpdateNodeOperands", "LLVM changed {0} in place.");

/// A log that hangs has no end, and its first events already show what repeats.
const MOST_EVENTS_WITHOUT_A_DUMP: usize = 5000;

pub type Event = (String, Text);

pub fn blocks(sections: Vec<Section>, remarks: &mut Vec<Error>) -> Vec<Block> {
    let mut blocks: Vec<Replay> = Vec::new();
    // The block that headings and events go on with. Bare dumps in between are blocks of their own.
    let mut current: Option<usize> = None;
    let mut events: Vec<Event> = Vec::new();
    for section in sections {
        match section {
            Section::Event(lead, node) => events.push((lead, node)),
            Section::Schedule(units) => current.into_iter().for_each(|at| blocks[at].schedule(&units)),
            Section::Dump(dump) => {
                if dump.missing_nodes() > 0 {
                    remarks.push(Error::new(dump.line, explain::short_dump(&dump)));
                }
                let heading = dump.heading.clone().filter(|heading| heading.phase.is_some());
                if let Some(at) =
                    current.filter(|&at| heading.as_ref().is_some_and(|heading| blocks[at].goes_on_with(heading)))
                {
                    blocks[at].phase_to(dump, &std::mem::take(&mut events), remarks);
                    continue;
                }
                let takes_over = heading.is_some() || current.is_none_or(|at| blocks[at].heading.is_none());
                if takes_over {
                    current
                        .into_iter()
                        .for_each(|at| blocks[at].unfinished_phase(&std::mem::take(&mut events), remarks));
                    events.clear();
                    current = Some(blocks.len());
                }
                let earlier = blocks
                    .last()
                    .map(|block| &block.dump)
                    .filter(|earlier| heading.is_none() && is_later_state(&dump, earlier));
                blocks.push(Replay::new(heading, earlier, dump, remarks));
            }
        }
    }
    current.into_iter().for_each(|at| blocks[at].unfinished_phase(&events, remarks));
    // Bare dumps take the numbers that no heading has.
    let free = blocks
        .iter()
        .filter_map(|block| block.heading.as_ref())
        .map(|heading| heading.block_number.saturating_add(1))
        .max();
    for (block, number) in blocks.iter_mut().filter(|block| block.heading.is_none()).zip(0..) {
        block.recorder.block.number = free.unwrap_or(0).saturating_add(number);
    }
    blocks.into_iter().map(|replay| replay.recorder.finish(replay.graph.dag)).collect()
}

/// Labels restart in every block, so two bare dumps count as one DAG only if many nodes keep label and opcode.
fn is_later_state(dump: &Dump, earlier: &Dump) -> bool {
    let names: FxHashSet<_> = earlier.nodes.iter().map(|node| (node.label, node.parse().head.opcode)).collect();
    let kept = dump.nodes.iter().filter(|node| names.contains(&(node.label, node.parse().head.opcode))).count();
    !dump.is_failure && kept > 1 && 2 * kept > dump.nodes.len().min(earlier.nodes.len())
}

struct Replay {
    heading: Option<Heading>,
    graph: Graph,
    recorder: Recorder,
    /// The latest dump, and the phase that it ended.
    dump: Dump,
    phase: Phase,
}

impl Replay {
    fn new(heading: Option<Heading>, earlier: Option<&Dump>, dump: Dump, remarks: &mut Vec<Error>) -> Self {
        let phase = heading.as_ref().and_then(|heading| heading.phase).unwrap_or(Phase::Initial);
        let mut recorder = Recorder::default();
        (recorder.block.number, recorder.block.name) = match &heading {
            Some(heading) => (heading.block_number, heading.block_name.clone()),
            None if dump.is_failure => (0, "cannot-select".to_owned()),
            None => (0, format!("line-{}", dump.line)),
        };
        recorder.block.lacks_heading = heading.is_none();
        let mut replay = Self { heading, graph: Graph::default(), recorder, dump: Dump::default(), phase };
        replay.recorder.begin_phase(phase, &replay.graph.dag);
        if let Some(earlier) = earlier {
            replay.step_to(earlier, &READ, &mut Vec::new());
        }
        replay.step_to(&dump, if earlier.is_some() { &DIFFERENCE } else { &READ }, remarks);
        replay.recorder.end_phase(&replay.graph.dag);
        Self { dump, ..replay }
    }

    fn goes_on_with(&self, next: &Heading) -> bool {
        self.heading.as_ref().is_some_and(|own| own.block_number == next.block_number) && next.phase > Some(self.phase)
    }

    fn step_to(&mut self, dump: &Dump, rule: &'static RuleInfo, remarks: &mut Vec<Error>) {
        let start = self.graph.dag.journal().len();
        self.graph.become_dump(dump, remarks);
        if self.graph.dag.journal()[start..].iter().any(|edit| !matches!(edit, Edit::Reorder(_))) {
            if dump.is_failure {
                self.recorder.light(self.graph.dag.root().node);
            }
            self.recorder.mention(dump.line);
            self.recorder.commit(rule, &self.graph.dag, dump.line);
        }
    }

    fn phase_to(&mut self, dump: Dump, events: &[Event], remarks: &mut Vec<Error>) {
        self.phase = dump.heading.as_ref().and_then(|heading| heading.phase).unwrap_or(self.phase);
        self.recorder.begin_phase(self.phase, &self.graph.dag);
        self.play(events, &dump.nodes);
        let was_logged = !self.recorder.block.steps(self.phase).is_empty();
        self.step_to(&dump, if was_logged { &NOT_LOGGED } else { &DIFFERENCE }, remarks);
        self.recorder.end_phase(&self.graph.dag);
        self.dump = dump;
    }

    /// The events after a block's last dump, as when llc crashed or hung.
    fn unfinished_phase(&mut self, events: &[Event], remarks: &mut Vec<Error>) {
        let has = |lead: &str| events.iter().any(|event| event.0.starts_with(lead));
        let candidates: &[Phase] = match () {
            () if has("Morphed node") => &[Phase::Select],
            () if has("Legalizing:") => &[Phase::Legalize],
            () if has("Legalizing node") => &[Phase::LegalizeTypes, Phase::LegalizeTypes2],
            () if has("Combining") => &[Phase::Combine1, Phase::CombineTypes, Phase::CombineVectors, Phase::Combine2],
            () => &[],
        };
        let Some(&phase) = candidates.iter().find(|&&phase| phase > self.phase) else { return };
        remarks.push(explain::unfinished(phase, events));
        self.phase = phase;
        self.recorder.begin_phase(phase, &self.graph.dag);
        self.play(&events[..events.len().min(MOST_EVENTS_WITHOUT_A_DUMP)], &[]);
        self.recorder.end_phase(&self.graph.dag);
    }

    fn schedule(&mut self, units: &[Vec<Label>]) {
        if self.phase != Phase::Select {
            return;
        }
        let unit = |labels: &Vec<Label>| {
            labels[1..].iter().chain(&labels[..1]).filter_map(|&label| self.graph.find(label)).collect()
        };
        self.recorder.block.schedule = units.iter().map(unit).collect();
        self.phase = Phase::Schedule;
        self.recorder.begin_phase(self.phase, &self.graph.dag);
        self.recorder.end_phase(&self.graph.dag);
    }

    fn play(&mut self, events: &[Event], next_dump: &[Text]) {
        self.graph.is_selected = Some(self.phase == Phase::Select);
        // For a node that the DAG lacks: its latest line so far or, if its creation was not logged, its first later one.
        let later = events.iter().map(|event| &event.1).chain(next_dump).rev();
        let known = later.chain(&self.dump.nodes).map(|text| (text.label, text)).collect();
        let is_combine =
            matches!(self.phase, Phase::Combine1 | Phase::CombineTypes | Phase::CombineVectors | Phase::Combine2);
        let mut player = Player { graph: &mut self.graph, recorder: &mut self.recorder, known };
        let (mut visited, mut replaced) = (None, None);
        for (lead, text) in events {
            player.known.insert(text.label, text);
            let rule = if is_combine { &COMBINE } else { &LEGALIZE };
            match lead.trim_start_matches(['.', ' ']) {
                "Combining:" => visited = Some(text),
                "into:" => visited.take().into_iter().for_each(|old| player.replace(rule, old, text, true)),
                "With:" | "With chain:" => {
                    replaced.take().into_iter().for_each(|old| player.replace(rule, old, text, false))
                }
                "with:" => replaced.take().into_iter().for_each(|old| player.replace(rule, old, text, true)),
                "Morphed node:" => player.rewrite(&SELECT, text),
                lead if lead.starts_with("Replacing") || lead == "replacing:" => replaced = Some(text),
                lead if is_type_action(lead) => player.note(lead, text),
                // A constant shows its label only here, before the line that morphs it.
                lead if lead.starts_with("ISEL") || lead == "Selecting:" => _ = player.existing(text),
                _ => {}
            }
        }
    }
}

fn is_type_action(lead: &str) -> bool {
    ["Promote ", "Expand ", "Soften ", "Soft promote ", "Split ", "Widen ", "Scalarize "]
        .iter()
        .any(|verb| lead.starts_with(verb))
}

struct Player<'a> {
    graph: &'a mut Graph,
    recorder: &'a mut Recorder,
    known: FxHashMap<Label, &'a Text>,
}

impl<'a> Player<'a> {
    fn existing(&mut self, text: &Text) -> Option<NodeId> {
        self.graph.identify(&text.parse()).filter(|&id| self.graph.dag.op(id) != Op::Stub)
    }

    /// Writes a node, and whatever it needs that the DAG lacks.
    fn define(&mut self, text: &'a Text) -> NodeId {
        let (mut texts, mut seen, mut next) = (vec![text], FxHashSet::from_iter([text.label]), 0);
        while let Some(&text) = texts.get(next) {
            next += 1;
            for operand in text.parse().operands {
                if let Operand::Result(label, _) = operand
                    && self.graph.find(label).is_none()
                    && seen.insert(label)
                {
                    texts.extend(self.known.get(&label));
                }
            }
        }
        self.graph.define(&texts, &mut Vec::new())[0]
    }

    /// The log prints nodes, not results. Only where it replaces a whole node with its like do all results move.
    fn replace(&mut self, rule: &'static RuleInfo, old: &Text, text: &'a Text, whole: bool) {
        if old.label == text.label {
            return self.rewrite(&UPDATE, text);
        }
        let Some(old) = self.existing(old) else { return };
        let new = self.existing(text).unwrap_or_else(|| self.define(text));
        let dag = &self.graph.dag;
        let moves: Vec<(Value, Value)> = match whole && dag[old].types == dag[new].types {
            true => dag.results(old).zip(dag.results(new)).collect(),
            false => {
                dag.results(old).take(1).zip(dag.results(new).find(|&to| dag[old].types[0] == dag.vt(to))).collect()
            }
        };
        self.move_uses(&moves);
        self.graph.dag.record_succession(old, new);
        self.graph.dag.delete_unused(vec![old]);
        self.recorder.mention(old);
        self.recorder.mention(new);
        self.commit(rule, old, text);
    }

    fn rewrite(&mut self, rule: &'static RuleInfo, text: &'a Text) {
        let parsed = text.parse();
        let Some(id) = self.graph.find(text.label) else { return };
        let former = self.graph.dag[id].clone();
        let types: Vec<Vt> = parsed.head.types.split(',').map(Vt::parse).collect();
        // As in LLVM, the chain and the glue keep their users when the results before them change.
        let mut moves = Vec::new();
        for from in self.graph.dag.results(id).filter(|&from| self.graph.dag.is_value_used(from)) {
            let vt = self.graph.dag.vt(from);
            let place = if matches!(vt, Vt::Chain | Vt::Glue) {
                types.iter().position(|&own| own == vt)
            } else {
                Some(from.result as usize)
            };
            let Some(place) = place.filter(|&place| place < types.len()) else { return };
            moves.push((from, id.result(place as u32)));
        }
        self.define(text);
        self.move_uses(&moves);
        self.graph.dag.delete_unused(former.operands.iter().map(|operand| operand.node).collect());
        self.recorder.mention(id);
        self.recorder.mention(self.graph.dag.op(id));
        self.commit(rule, id, text);
    }

    fn move_uses(&mut self, moves: &[(Value, Value)]) {
        let dag = &mut self.graph.dag;
        let mut edits = Vec::new();
        for &(from, value) in moves.iter().filter(|(from, to)| from != to) {
            let uses = dag.value_uses(from).filter(|place| place.user != value.node);
            edits.extend(uses.map(|place| Edit::SetOperand { user: place.user, index: place.index, value }));
            edits.extend((dag.root() == from).then_some(Edit::SetRoot(value)));
        }
        edits.into_iter().for_each(|edit| dag.edit(edit));
    }

    fn note(&mut self, lead: &str, text: &Text) {
        let Some(id) = self.existing(text) else { return };
        self.recorder.mention(id);
        self.recorder.mention(lead.trim_end_matches(':').to_owned());
        self.commit(&RETYPE, id, text);
    }

    fn commit(&mut self, rule: &'static RuleInfo, subject: NodeId, text: &Text) {
        self.recorder.light(subject);
        self.recorder.commit(rule, &self.graph.dag, text.line);
    }
}
