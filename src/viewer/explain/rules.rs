//! The rules and patterns that were tried on a node, and the combiner's worklist.

use super::{before, visits, visits_at};
use crate::dag::{Edit, NodeId, Vt};
use crate::trace::{Block, Phase, Position, Reason, Refusal, Waiting};

/// One visit of a node.
pub struct Attempts<'a> {
    pub position: Position,
    /// In the order in which they were tried.
    pub refusals: &'a [Refusal],
    /// The step that ended the visit, if a rule applied.
    pub winner: Option<Position>,
}

impl Refusal {
    /// Whether more fitted than the node's opcode.
    pub fn is_near(&self) -> bool {
        let has_shape = self.rule.pattern.matches(['(', '#']).count() > 1;
        self.reason != Reason::NothingFound
            && (has_shape || !self.checks.is_empty() || !self.parts.is_empty() || self.reason == Reason::SwitchedOff)
    }

    /// A sentence.
    pub fn why(&self) -> String {
        match &self.reason {
            Reason::Pattern(clause) => format!("{clause}."),
            Reason::Condition(condition) => format!("It requires that {condition}."),
            Reason::SwitchedOff => "It is switched off for this run.".to_owned(),
            Reason::NothingFound => "Its pattern fits, but its own code finds no case that it handles.".to_owned(),
        }
    }
}

/// What was tried on the subject of the step that leads to a position.
pub fn attempts_before(block: &Block, position: Position) -> &[Refusal] {
    let (step, visit) = (block.step(position), visits_at(block, before(position)).last());
    let own = visit.filter(|visit| step.is_some_and(|step| step.matched.contains(&visit.node)));
    own.map_or(&[], |visit| &visit.refusals)
}

/// The nodes whose work a step of selection takes on: its subject, and all down to what its instructions still use.
pub fn covered(block: &Block, position: Position) -> Vec<NodeId> {
    const MOST: usize = 16;
    let mut covered = Vec::from_iter(block.step(position).and_then(|step| step.matched.first().copied()));
    let mut used = Vec::from_iter(block.edits(position).iter().filter_map(|edit| match *edit {
        Edit::Morph(node, _) | Edit::Create(node, _) | Edit::Succeed { new: node, .. } => Some(node),
        _ => None,
    }));
    let (made, mut next) = (used.len(), 0);
    while let Some(&id) = used.get(next).filter(|_| next < made + MOST) {
        // An inner instruction may be one that an earlier step made.
        let node = block.node_at(id, position);
        if node.op.is_machine() || block.is_created_after(id, before(position)) {
            used.extend(node.operands.iter().map(|operand| operand.node));
        }
        next += 1;
    }
    next = 0;
    while let Some(&id) = covered.get(next).filter(|_| next < MOST) {
        for operand in block.node_at(id, before(position)).operands {
            let node = block.created(operand.node);
            let is_value = !matches!(node.types.get(operand.result as usize), Some(Vt::Chain | Vt::Glue));
            if is_value && !node.is_leaf() && !used.contains(&operand.node) && !covered.contains(&operand.node) {
                covered.push(operand.node);
            }
        }
        next += 1;
    }
    covered
}

/// The visit of a node that is nearest to `at`: within the phase if it has one, and the next rather than the last.
pub fn attempts_at(block: &Block, at: Position, node: NodeId) -> Option<Attempts<'_>> {
    let own = visits(block).iter().filter(|visit| visit.node == node && visit.position.phase != Phase::Select);
    let combined = own.map(|visit| {
        let next = Position { step: visit.position.step + 1, ..visit.position };
        let is_last = visits_at(block, visit.position).last().is_some_and(|last| std::ptr::eq(last, visit));
        let has_won = is_last && block.step(next).is_some_and(|step| step.matched.contains(&node));
        Attempts { position: visit.position, refusals: &visit.refusals, winner: has_won.then_some(next) }
    });
    let selected =
        block.all_steps().find(|(at, step)| at.phase == Phase::Select && step.matched.first() == Some(&node));
    let selected = selected.map(|(step, _)| Attempts {
        position: before(step),
        refusals: attempts_before(block, step),
        winner: Some(step),
    });
    let mut all = Vec::from_iter(combined.chain(selected));
    if all.iter().any(|it| it.position.phase == at.phase) {
        all.retain(|it| it.position.phase == at.phase);
    }
    let index = all.iter().position(|it| it.position >= at).or(all.len().checked_sub(1))?;
    Some(all.swap_remove(index))
}

/// What waits to be visited at a position of a combine phase, and the nodes visited in vain since the step before it.
pub fn worklist(block: &Block, at: Position) -> Option<(&Waiting, Vec<NodeId>)> {
    let lists = &block.decisions.as_ref()?.worklists;
    let waiting = lists.iter().find(|list| list.position >= at).filter(|list| list.position.phase == at.phase)?;
    let subjects = block.step(at).map_or(&[][..], |step| &step.matched);
    let mut passed =
        Vec::from_iter(visits_at(block, before(at)).iter().filter(|_| at.step > 0).map(|visit| visit.node));
    passed.pop_if(|last| subjects.contains(last));
    Some((waiting, passed))
}
