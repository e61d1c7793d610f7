//! Answers to "why?" and "why not?", read from a block that was compiled again in detail. Nothing is decided here.

mod edges;
mod rules;
mod stores;
mod text;

pub use edges::{chain_verdicts, unused_chain};
pub use rules::{Attempts, attempts_at, attempts_before, covered, worklist};
pub use stores::{Apart, Merging, merging};
pub use text::{after_phase, around_step};

use std::rc::Rc;

use super::{Cursor, Selection, Showing, Spot, State};
use crate::dag::{NodeId, Op, Pointer, Use};
use crate::interpret::{Consequence, Cut, Program};
use crate::passes::combine::{STOPS, obstacles};
use crate::scene::Beat;
use crate::trace::{Block, Phase, Position, Span, Step, Visit};

/// A function with fewer edits than this, up to the block on show, is compiled again well within a frame.
const QUICK_EDITS: usize = 2000;

/// One stage of an algorithm, in words.
#[derive(Clone, PartialEq, Debug)]
pub struct Stage {
    /// The LLVM function that does it.
    pub llvm: &'static str,
    pub text: String,
    pub is_refusal: bool,
    pub nodes: Vec<NodeId>,
    pub diagram: Vec<Span>,
    /// The DAG in which its nodes are found.
    pub position: Position,
}

impl Stage {
    /// `position` is that of the DAG that the algorithm found.
    pub fn new(block: &Block, part: &Step, position: Position) -> Stage {
        let is_obstacle = obstacles::OBSTACLES.iter().any(|obstacle| std::ptr::eq(&obstacle.info, part.rule));
        let next = Position { step: position.step + 1, ..position };
        let is_made_by_step = |&node: &NodeId| block.is_created_after(node, position);
        Stage {
            llvm: part.rule.llvm,
            text: block.sentence(part),
            is_refusal: is_obstacle || std::ptr::eq(part.rule, &STOPS),
            nodes: part.matched.clone(),
            diagram: part.diagram().unwrap_or_default().to_vec(),
            position: if part.matched.iter().any(is_made_by_step) { next } else { position },
        }
    }

    /// The stages of the step that leads to a position.
    pub fn of_step(block: &Block, position: Position) -> Vec<Stage> {
        let parts = block.step(position).map_or(&[][..], |step| &step.parts);
        parts.iter().map(|part| Stage::new(block, part, before(position))).collect()
    }
}

fn before(position: Position) -> Position {
    Position { step: position.step.saturating_sub(1), ..position }
}

fn visits(block: &Block) -> &[Visit] {
    block.decisions.as_ref().map_or(&[], |decisions| &decisions.visits)
}

/// The visits that saw the DAG at a position. The last of them makes the next step, if any does.
fn visits_at(block: &Block, position: Position) -> &[Visit] {
    let all = visits(block);
    &all[all.partition_point(|visit| visit.position < position)
        ..all.partition_point(|visit| visit.position <= position)]
}

/// What stays the same when a load or store is rebuilt on another chain, or with a value of a legal type.
type Identity<'a> = (Op, u32, &'a Pointer, u64);

fn identity(block: &Block, id: NodeId) -> Option<Identity<'_>> {
    let node = block.created(id);
    let crate::dag::Detail::Memory(access) = &node.detail else { return None };
    Some((node.op, node.origin.line, &access.pointer, access.vt.bytes()))
}

impl Spot {
    pub fn is_quick_to_explain(&self) -> bool {
        self.blocks()[..=self.cursor.block].iter().map(|block| block.journal().len()).sum::<usize>() < QUICK_EDITS
    }

    /// Where to see a stage's nodes: here if that will do.
    fn cursor_for(&self, stage: &Stage, is_shown: bool) -> Cursor {
        match self.cursor.position {
            _ if is_shown => self.cursor,
            here if here.step > 0 && before(here) == stage.position => self.showing(Showing::Step(Beat::Before)),
            _ => self.at(stage.position),
        }
    }
}

impl State {
    /// The block on show with its decisions. `None` for a log, whose compiler did not tell us them.
    pub fn detailed(&self) -> Option<Rc<Block>> {
        let spot = self.live_spot().filter(|_| !self.is_stale())?;
        self.document.as_ref()?.detailed(self.function, spot.cursor.block)
    }

    /// Whether `detailed` has something to give.
    pub fn can_explain(&self) -> bool {
        self.live_spot().is_some() && !self.is_stale() && (!self.is_log() || self.settings.input.is_some())
    }

    pub(super) fn cursor_for(&self, stage: &Stage) -> Option<Cursor> {
        let is_shown = stage.nodes.iter().all(|&node| self.is_shown(Selection::Node(node)));
        Some(self.live_spot()?.cursor_for(stage, is_shown))
    }

    /// The nodes of the stage that the reader has picked, and the edges among them.
    pub fn lit(&self) -> Vec<Selection> {
        let (Some(stage), Some(frame)) = (&self.stage, &self.frame) else { return Vec::new() };
        let nodes: rustc_hash::FxHashSet<NodeId> = stage.nodes.iter().copied().collect();
        let mut lit = Vec::new();
        for &user in stage.nodes.iter().filter(|&&node| frame.dag.is_live(node)) {
            let inside = frame.dag[user].operands.iter().zip(0..).filter(|(operand, _)| nodes.contains(&operand.node));
            lit.extend(inside.map(|(_, index)| Selection::Edge(Use { user, index })));
            lit.push(Selection::Node(user));
        }
        lit
    }

    /// The marked nodes, if they are two or more stores.
    pub fn marked_stores(&self) -> Option<Vec<NodeId>> {
        let marks = Vec::from_iter(self.view.marks.iter().filter(|mark| mark.to.is_none()));
        let (dag, block) = (&self.frame.as_ref().filter(|_| marks.len() > 1)?.dag, self.live_spot()?.block());
        let store = |mark: &&crate::scene::Mark| {
            let node = dag.nodes().find(|&id| dag[id].label.to_string() == mark.node)?;
            (block.created(node).op == Op::Store).then_some(node)
        };
        marks.iter().map(store).collect()
    }

    /// What the interpreter finds without an edge. `None` unless the source is IR.
    pub fn cut(&self, edge: Use) -> Option<Consequence> {
        let (spot, model) = (self.live_spot().filter(|_| !self.is_stale())?, self.document.as_ref()?.model()?);
        // Lowering only adds nodes, and its DAG cannot run until it is whole.
        let is_lowering = spot.phase() == Phase::Initial;
        let position = if is_lowering { spot.block().end_of(Phase::Initial) } else { spot.drawn_position() };
        let cut = Cut { function: self.function, block: spot.cursor.block, position, edge };
        Some(Program::new(&model.module, model.target, &model.options).cut(cut))
    }
}
