//! Questions about a whole source, answered one function at a time, and the second trace that Compare shows.

use std::rc::Rc;

use super::locate::nearest;
use super::state::Task;
use super::{Action, Bookmark, Cursor, Frame, Notice, Place, Selection, Showing, Spot, State, questions};
use crate::dag::NodeId;
use crate::trace::{Position, Trace};

/// What to look for, from the first function on.
#[derive(Clone, Debug, PartialEq)]
pub enum Hunt {
    /// The first step that makes a node with this opcode or label.
    Creation(String),
    Fault,
    /// Where the compared trace first differs.
    Parting,
}

impl State {
    pub(super) fn start_hunt(&mut self, hunt: Hunt) {
        if self.task.is_none() && !self.is_stale() {
            (self.task, self.notice, self.is_stopped) = (Some(Task::Hunt(hunt, 0)), None, false);
        }
    }

    pub(super) fn hunt(&mut self, hunt: Hunt, function: usize) {
        let Some(document) = self.document.clone().filter(|document| function < document.function_count()) else {
            let answer = match hunt {
                Hunt::Creation(query) => format!("No step of any function makes a node called {query}."),
                Hunt::Fault => "Every phase of every function leaves a sound DAG.".to_owned(),
                Hunt::Parting => "In every phase that both have, the two have the same DAGs.".to_owned(),
            };
            (self.task, self.notice) = (None, Some(Notice::Answer(answer)));
            return;
        };
        let compiled = document.compile(function);
        let Some((cursor, node)) = self.look(&hunt, &compiled.trace) else {
            self.task = Some(Task::Hunt(hunt, function + 1));
            return;
        };
        self.task = None;
        self.pick_function(function, None);
        self.goal.selection = node.and_then(|node| {
            let label = compiled.trace.blocks[cursor.block].created(node).label.to_string();
            Some(super::Selected { node: label, operand: None }).filter(|_| self.task.is_some())
        });
        self.goal.place = Spot { compiled, cursor }.place();
    }

    fn look(&self, hunt: &Hunt, trace: &Trace) -> Option<(Cursor, Option<NodeId>)> {
        match hunt {
            Hunt::Creation(query) => questions::first_creation(trace, query).map(|(cursor, node)| (cursor, Some(node))),
            Hunt::Fault => questions::first_fault(trace).map(|(cursor, _)| (cursor, None)),
            Hunt::Parting => {
                let other = self.compared.as_ref()?.document.as_ref()?;
                let theirs = other.counterpart(&trace.function).map(|function| other.compile(function));
                let parting =
                    questions::first_parting(trace, theirs.as_ref().map_or(&Trace::default(), |it| &it.trace));
                parting.map(|cursor| (cursor, None))
            }
        }
    }

    pub(super) fn compare_with(&mut self, other: Option<Bookmark>) {
        let target = other.as_ref().and_then(|other| other.settings.target.as_ref());
        let makers = target.is_some_and(|target| Some(target) != self.settings.target.as_ref());
        if makers != self.view.makers {
            self.set_view(crate::scene::View { makers, ..self.view.clone() });
        }
        self.change = super::Change::Adjusted;
        self.compared = other.map(|bookmark| {
            let mut other = State::default();
            other.apply(Action::Open(Box::new(Bookmark {
                place: Place::default(),
                dag: None,
                compared: None,
                steps: None,
                ..bookmark
            })));
            other.apply(Action::Work);
            Rc::new(other)
        });
    }

    /// Brings the compared trace to where this one is, or a little nearer to that if it has yet to be compiled.
    pub(super) fn keep_compared_in_step(&mut self) {
        let (Some(compared), Some(spot)) = (&self.compared, &self.spot) else { return };
        let Some(document) = compared.document.clone() else { return };
        let function = document.counterpart(&spot.compiled.trace.function);
        let is_ready = function.is_none_or(|function| self.is_stopped || document.work(function));
        let there = function.and_then(|function| document.compiled(function)).and_then(|compiled| {
            let place = Place { step: None, ..spot.place() };
            let Cursor { block, position: end, showing } = nearest(&compiled.trace, &place)?;
            let position = Position { step: spot.cursor.position.step, ..end };
            let cursor = match spot.cursor.showing {
                _ if spot.place().step.is_none() => Cursor { block, position: end, showing },
                _ if position.step > end.step => Cursor { block, position: end, showing: Showing::Dag },
                showing => Cursor { block, position, showing },
            };
            (compiled.trace.blocks[block].number == spot.block().number)
                .then(|| Spot { compiled: compiled.clone(), cursor })
        });
        let view = crate::scene::View { marks: Vec::new(), focus: None, ..self.view.clone() };
        let mut other = State::clone(compared);
        if there != other.spot || view != other.view {
            other.frame = there.as_ref().map(|spot| Rc::new(Frame::at(spot, &view)));
            (other.spot, other.view, other.function) = (there, view, function.unwrap_or(0));
        }
        other.selection = self.twin_of_selection(&other).map(Selection::Node);
        (other.task, other.change) = ((!is_ready).then_some(Task::Compile), self.change);
        self.compared = Some(Rc::new(other));
    }

    /// The other DAG's node that has the selected node's structure.
    fn twin_of_selection(&self, other: &State) -> Option<NodeId> {
        let (node, dag) = (self.selection?.node(), &other.frame.as_ref()?.dag);
        let (shape, shapes) = (*questions::shapes(&self.frame.as_ref()?.dag).get(&node)?, questions::shapes(dag));
        dag.nodes().find(|id| shapes.get(id) == Some(&shape))
    }
}
