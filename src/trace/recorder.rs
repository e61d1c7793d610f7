//! Cuts a DAG's journal into phases and steps while a pass runs.
//!
//! Every edit belongs to a step: the next one committed, or the last one if none follows in its phase.

use super::{Block, Mention, Phase, PhaseRecord, Position, Reason, Refusal, RuleInfo, Step, Visit, Waiting};
use crate::dag::{Dag, Edit, NodeId};

/// Named when a phase changes the graph without any step of its own.
pub static DELETE_UNUSED: RuleInfo =
    RuleInfo::new("delete-unused", "RemoveDeadNodes", "Nothing uses {0}. What has no user is deleted.");

#[derive(Default)]
pub struct Recorder {
    /// The block so far. Its journal is filled in by `finish`.
    pub block: Block,
    matched: Vec<NodeId>,
    checks: Vec<&'static str>,
    /// The last condition that failed, and how many had held by then.
    failed: Option<(&'static str, usize)>,
    mentions: Vec<Mention>,
    parts: Vec<Step>,
}

impl Recorder {
    pub fn begin_phase(&mut self, phase: Phase, dag: &Dag) {
        let start = dag.journal().len();
        self.block.phases.push(PhaseRecord { phase, steps: Vec::new(), edits: start..start });
    }

    pub fn end_phase(&mut self, dag: &Dag) {
        self.forget();
        let is_first = self.block.phases.last().is_some_and(|record| record.steps.is_empty());
        self.commit_deletions(dag, is_first);
        if let Some(record) = self.block.phases.last_mut() {
            record.edits.end = dag.journal().len();
            if let Some(last) = record.steps.last_mut() {
                last.end = record.edits.end;
            }
        }
    }

    fn committed_edits(&self) -> usize {
        self.block.phases.last().map_or(0, |record| record.steps.last().map_or(record.edits.start, |step| step.end))
    }

    /// Makes a step of the deletions since the last one, if a reader would see them.
    /// Leaves are not drawn on their own, so by default their deletion just joins a neighbouring step.
    pub fn commit_deletions(&mut self, dag: &Dag, count_leaves: bool) {
        let edits = &dag.journal()[self.committed_edits()..];
        let first_new = edits.iter().find_map(|edit| if let Edit::Create(id, _) = edit { Some(*id) } else { None });
        let was_shown = |id: NodeId| first_new.is_none_or(|new| id < new) && (count_leaves || !dag[id].is_leaf());
        let deleted: Vec<NodeId> = (edits.iter())
            .filter_map(|edit| if let Edit::Delete(id) = *edit { was_shown(id).then_some(id) } else { None })
            .collect();
        if !deleted.is_empty() {
            self.forget();
            self.matched.clone_from(&deleted);
            self.mention(deleted);
            self.commit(&DELETE_UNUSED, dag, 0);
        }
    }

    pub fn light(&mut self, node: NodeId) {
        self.matched.push(node);
    }

    pub fn check(&mut self, name: &'static str) {
        if !self.checks.contains(&name) {
            self.checks.push(name);
        }
    }

    pub fn fail(&mut self, name: &'static str) {
        self.failed = Some((name, self.checks.len()));
    }

    pub fn has_parts(&self) -> bool {
        !self.parts.is_empty()
    }

    pub fn mention(&mut self, mention: impl Into<Mention>) {
        self.mentions.push(mention.into());
    }

    /// Makes a node the coming step's `{0}`, ahead of what it has mentioned so far.
    pub fn mention_first(&mut self, mention: impl Into<Mention>) {
        self.mentions.insert(0, mention.into());
    }

    /// Whether a step has been started, by marking a node, and not yet committed.
    pub fn is_gathering(&self) -> bool {
        !self.matched.is_empty()
    }

    pub fn unlight(&mut self) {
        self.matched.clear();
    }

    /// Adds the edits since the last step to that step.
    pub fn extend_last_step(&mut self, dag: &Dag) {
        if let Some(last) = self.block.phases.last_mut().and_then(|record| record.steps.last_mut()) {
            last.end = dag.journal().len();
        }
    }

    /// Where the next mention will go, for `commit_part`.
    pub fn mention_count(&self) -> usize {
        self.mentions.len()
    }

    /// Drops what was gathered for a step that did not happen.
    pub fn forget(&mut self) {
        self.matched.clear();
        self.checks.clear();
        self.failed = None;
        self.mentions.clear();
        self.parts.clear();
    }

    /// Adds a stage to the step in progress. It takes the mentions from `first_mention` on.
    pub fn commit_part(&mut self, rule: &'static RuleInfo, dag: &Dag, matched: &[NodeId], first_mention: usize) {
        let (matched, mentions, end) = (matched.to_vec(), self.mentions.split_off(first_mention), dag.journal().len());
        self.parts.push(Step { rule, line: 0, matched, checks: Vec::new(), mentions, parts: Vec::new(), end });
    }

    /// Ends a step, with every edit since the step before.
    pub fn commit(&mut self, rule: &'static RuleInfo, dag: &Dag, line: u32) {
        let step = Step {
            rule,
            line,
            matched: self.matched.drain(..).collect(),
            checks: self.checks.drain(..).collect(),
            mentions: self.mentions.drain(..).collect(),
            parts: std::mem::take(&mut self.parts),
            end: dag.journal().len(),
        };
        self.block.phases.last_mut().expect("a step belongs to a phase").steps.push(step);
    }

    /// Like `commit`, for a step about one node.
    pub fn commit_on(&mut self, rule: &'static RuleInfo, dag: &Dag, subject: NodeId) {
        self.matched.retain(|&node| node != subject);
        self.matched.insert(0, subject);
        self.commit(rule, dag, dag[subject].origin.line);
    }

    pub fn finish(self, dag: Dag) -> Block {
        let journal = dag.into_journal();
        let creations = journal.iter().zip(0..).filter(|(edit, _)| matches!(edit, Edit::Create(..)));
        Block { creations: creations.map(|(_, index)| index).collect(), journal, ..self.block }
    }
}

/// What only a detailed run records. In any other, these do nothing.
impl Recorder {
    pub fn record_in_detail(&mut self) {
        self.block.decisions = Some(Box::default());
    }

    pub fn is_detailed(&self) -> bool {
        self.block.decisions.is_some()
    }

    /// The visit of `node` that is going on, which starts now if there is none.
    pub fn visit(&mut self, node: NodeId) -> Option<&mut Visit> {
        let visits = &mut self.block.decisions.as_mut()?.visits;
        let record = self.block.phases.last()?;
        let position = Position { phase: record.phase, step: record.steps.len() };
        if visits.last().is_none_or(|last| (last.position, last.node) != (position, node)) {
            visits.push(Visit { position, node, refusals: Vec::new() });
        }
        visits.last_mut()
    }

    /// A rule's pattern fitted, and its code declined.
    #[inline]
    pub fn decline(&mut self, rule: &'static RuleInfo, node: NodeId) {
        if self.is_detailed() {
            // A rule may go on after a failed condition, which then was not what stopped it.
            let failed = self.failed.filter(|&(_, held)| held == self.checks.len());
            self.refuse(rule, node, failed.map_or(Reason::NothingFound, |(name, _)| Reason::Condition(name)));
        }
    }

    /// A pattern may fit in several ways. The one that gets furthest is kept.
    pub fn refuse(&mut self, rule: &'static RuleInfo, node: NodeId, reason: Reason) {
        if !self.is_detailed() {
            return;
        }
        let (checks, parts) = match reason {
            Reason::Pattern(_) | Reason::SwitchedOff => Default::default(),
            _ => (self.checks.clone(), std::mem::take(&mut self.parts)),
        };
        let Some(Visit { refusals, .. }) = self.visit(node) else { return };
        let refusal = Refusal { rule, reason, checks, parts };
        let progress = |it: &Refusal| (matches!(it.reason, Reason::Condition(_)), it.checks.len());
        match refusals.iter_mut().find(|earlier| std::ptr::eq(earlier.rule, rule)) {
            Some(earlier) if progress(earlier) < progress(&refusal) => *earlier = refusal,
            Some(_) => {}
            None => refusals.push(refusal),
        }
    }

    /// Keeps the worklist, next node first, once for each position.
    pub fn note_worklist(&mut self, mut waiting: impl Iterator<Item = NodeId>) {
        const MOST_KEPT: usize = 40;
        let (Some(decisions), Some(record)) = (&mut self.block.decisions, self.block.phases.last()) else { return };
        let position = Position { phase: record.phase, step: record.steps.len() };
        if decisions.worklists.last().is_none_or(|last| last.position != position) {
            let next: Vec<NodeId> = waiting.by_ref().take(MOST_KEPT).collect();
            decisions.worklists.push(Waiting { position, count: next.len() + waiting.count(), next });
        }
    }
}
