//! The reducer: what each action does to the state.

use std::rc::Rc;

use super::locate::{complaint, nearest};
use super::state::{Goal, Task, Walked};
use super::{Action, Bookmark, Change, Cursor, Direction, Document, Frame, Notice, Place};
use super::{Selection, Settings, Showing, Spot, State, StepName, Walk};
use crate::dag::Use;
use crate::scene::{Beat, Focus, Mark, View};
use crate::trace::Phase;

/// The radius that a focus starts with.
const NEIGHBOURHOOD: u32 = 2;

impl State {
    pub fn apply(&mut self, action: Action) {
        self.change = Change::Passing;
        match action {
            Action::Open(bookmark) => self.open(*bookmark, Change::Opened),
            Action::Load(bookmark) => self.open(*bookmark, Change::Switched),
            Action::Refuse(message) => self.notice = Some(Notice::Refused(message)),
            Action::Crashed(message) => (self.notice, self.is_stopped) = (Some(Notice::Crashed(message)), true),
            Action::DismissNotice => self.notice = None,
            Action::Unbind => {
                self.start(Task::Read, Change::Switched);
                self.steps = None;
            }
            Action::LeaveSavedDag => self.go(Change::Jumped, |spot| Some(spot.cursor)),

            Action::Edit(source) => {
                self.start(Task::Read, Change::Typed);
                if self.settings.input.is_some() || crate::import::is_log(&source) {
                    self.settings = Settings::default();
                }
                self.source = source;
            }
            Action::Unreadable(source, message) => {
                self.apply(Action::Edit(source));
                (self.task, self.unreadable) = (None, Some(message.into()));
            }
            Action::SetTarget(target) => {
                self.start(Task::Read, Change::Switched);
                self.settings.target = Some(target);
            }
            Action::SetLevel(level) => {
                self.start(Task::Read, Change::Switched);
                self.settings.level = level;
            }
            Action::ToggleRerun => {
                self.start(Task::Read, Change::Switched);
                let input = self.settings.input.is_none().then(|| std::mem::take(&mut self.goal.place));
                self.goal.place = self.settings.input.take().unwrap_or_default();
                (self.settings, self.goal.selection) = (Settings { input, ..Settings::default() }, None);
            }
            Action::Set(key, value) => {
                self.start(Task::Read, Change::Typed);
                self.settings.set.insert(key, value);
            }
            Action::WhatIf(settings) => {
                let is_done_comparing = self.is_beside_normal() && settings.departures().is_empty();
                self.start(Task::Read, Change::Switched);
                (self.settings, self.goal.selection) = (*settings, None);
                self.compared.take_if(|_| is_done_comparing);
            }
            Action::Work if self.is_stopped => {}
            Action::Work => self.work(),
            Action::Cancel if matches!(self.task, Some(Task::Hunt(..))) => self.task = None,
            Action::Cancel => self.is_stopped = true,
            Action::Resume => (self.is_stopped, self.notice) = (false, None),

            Action::PickFunction(function) => self.pick_function(function, None),
            Action::PickBlock(place) => {
                self.go(Change::Jumped, |spot| {
                    Some(spot.result_in(*spot.blocks_by_number().get(place)?, spot.phase()))
                });
            }
            Action::Go(cursor) => self.go(Change::Jumped, |_| Some(cursor)),
            Action::Follow(cursor, selection) => {
                self.go(Change::Jumped, |_| Some(cursor));
                self.selection = Some(selection);
            }
            Action::Seek(count) => self.seek(count),
            Action::Step(direction) => self.go(Change::Stepped, |spot| spot.next_step(direction)),
            Action::End(Direction::Back) => self.go(Change::Jumped, |spot| spot.after_steps(0)),
            Action::End(Direction::Forward) => self.go(Change::Jumped, |spot| spot.after_steps(spot.progress().1)),
            Action::Phase(direction) => self.go(Change::Jumped, |spot| spot.next_phase(direction)),
            Action::Block(direction) => self.go(Change::Jumped, |spot| spot.next_block(direction)),
            Action::LastStep => self.go(Change::Jumped, |spot| {
                Some(Cursor::at_step(spot.blocks().len() - 1, spot.blocks().last()?.all_steps().next_back()?.0))
            }),
            Action::Firing(direction) => {
                self.go(Change::Jumped, |spot| spot.next_firing(spot.step()?.rule.name, direction))
            }
            Action::TogglePlay if self.is_playing => self.is_playing = false,
            Action::TogglePlay | Action::Tick => self.play(),
            Action::ToggleBeat => self.go(Change::Stepped, |spot| match spot.cursor.showing {
                Showing::Step(Beat::After) => Some(spot.showing(Showing::Step(Beat::Before))),
                Showing::Step(Beat::Before) => Some(spot.showing(Showing::Step(Beat::After))),
                _ => None,
            }),
            Action::ToggleNetChange => self.go(Change::Jumped, |spot| match spot.cursor.showing {
                Showing::NetChange => Some(spot.result_of(spot.phase())),
                _ => Some(Cursor { showing: Showing::NetChange, ..spot.result_of(spot.phase()) }),
            }),

            Action::Select(selection) => self.select(selection),
            Action::SelectLine(line) => self.select_line(line),
            Action::Walk(walk) => _ = self.walk(walk),
            Action::FilterSteps(filter) => self.step_filter = filter,
            Action::Light(stage) => {
                let cursor = stage.as_ref().and_then(|stage| self.cursor_for(stage));
                self.go(Change::Stepped, |spot| cursor.filter(|&cursor| cursor != spot.cursor));
                self.stage = stage;
            }

            Action::Hunt(hunt) => self.start_hunt(hunt),
            Action::Compare(other) => self.compare_with(other.map(|other| *other)),
            Action::CompareWithNormal => self.compare_with_normal(),

            Action::SetView(view) => self.set_view(view),
            Action::ToggleFocus => self.toggle_focus(),
            Action::MarkSelection => _ = self.selection.map(|selection| self.toggle_mark(selection)),
            Action::ToggleMark(selection) => self.toggle_mark(selection),
        }
        self.keep_compared_in_step();
    }

    fn open(&mut self, bookmark: Bookmark, change: Change) {
        let Bookmark { source, settings, place, selection, view, dag, steps, compared } = bookmark;
        let was_in_link = self.compared_settings().is_some();
        // The back button mostly stays within one source, whose traces are worth keeping.
        let is_same = *self.source == source && self.settings == settings && !self.is_stale();
        let document = self.document.take().filter(|_| is_same);
        let function = document.as_ref().and_then(|document| document.find_function(place.function.as_deref()?));
        *self = State {
            task: Some(if function.is_some() { Task::Compile } else { Task::Read }),
            function: function.unwrap_or(0),
            goal: Goal { place, selection, dag, line: None, change },
            source: source.into(),
            settings,
            compared: self.compared.take().filter(|_| document.is_some() && !was_in_link),
            document,
            view,
            steps,
            change,
            ..State::default()
        };
        if let Some(settings) = compared {
            self.compare_under(settings);
            self.change = change;
        }
    }

    /// Sets off work that ends as near as it can to where the reader is now.
    fn start(&mut self, task: Task, change: Change) {
        self.goal = Goal { dag: None, change, ..self.here() };
        self.settings.frozen.take_if(|_| task == Task::Read);
        (self.task, self.change) = (Some(task), change);
        (self.saved, self.notice, self.is_playing, self.is_stopped) = (None, None, false, false);
    }

    pub(super) fn pick_function(&mut self, function: usize, line: Option<u32>) {
        // The picker lists the last source that could be read.
        if self.unreadable.is_none() && self.task != Some(Task::Read) {
            self.start(Task::Compile, Change::Switched);
            self.function = function;
            let (function, phase) = (self.function_name().map(str::to_owned), self.goal.place.phase.take());
            self.goal = Goal {
                place: Place { function, phase, ..Place::default() },
                line,
                selection: None,
                ..self.goal.clone()
            };
        }
    }

    fn work(&mut self) {
        match (self.task.clone(), self.document.clone()) {
            (Some(Task::Hunt(hunt, function)), _) => self.hunt(hunt, function),
            (Some(Task::Read), _) => self.read(),
            (Some(Task::Compile), Some(document)) if document.work(self.function) => self.arrive(),
            _ => {}
        }
    }

    fn read(&mut self) {
        let known_triple = self.document.as_ref().and_then(|document| document.model()?.module.triple.as_deref());
        // A link's target is kept whatever its module says; a pasted module's triple is followed.
        let follows_triple = |triple: &str| self.goal.change == Change::Typed && Some(triple) != known_triple;
        match Document::open_on_nearest_target(&self.source, &self.settings, follows_triple) {
            Ok(document) => {
                let named = self.goal.place.function.as_deref().map(|name| document.find_function(name));
                if named == Some(None) && self.goal.dag.is_none() && self.goal.change != Change::Opened {
                    // Another program altogether: nothing that pointed into the old one applies.
                    self.goal = Goal { change: self.goal.change, ..Goal::default() };
                    (self.view.marks, self.view.focus, self.spot) = (Vec::new(), None, None);
                }
                self.function = named.flatten().unwrap_or(0);
                if self.settings.frozen.is_none() {
                    self.settings.target = document.model().map(|model| model.target.name.to_owned());
                }
                (self.document, self.unreadable, self.task) = (Some(Rc::new(document)), None, Some(Task::Compile));
            }
            Err(problem) => {
                (self.unreadable, self.task, self.change) = (Some(problem), None, self.goal.change);
                self.prefer_saved_dag();
            }
        }
    }

    fn arrive(&mut self) {
        let compiled = self.document.as_ref().and_then(|document| document.compiled(self.function)).cloned();
        let spot =
            compiled.and_then(|compiled| Some(Spot { cursor: nearest(&compiled.trace, &self.goal.place)?, compiled }));
        // Step 0 of no phase in particular is the start of the range.
        let is_at_start = self.goal.place.phase.is_none() && self.goal.place.step == Some(StepName::Number(0));
        let start = spot.as_ref().zip(self.steps.as_deref()).and_then(|(spot, range)| spot.span(range).ok());
        let spot = spot
            .map(|spot| Spot { cursor: start.filter(|_| is_at_start).map_or(spot.cursor, |span| span.start), ..spot });
        self.task = None;
        if let Some(spot) = spot.as_ref().filter(|_| self.goal.change == Change::Opened && self.goal.dag.is_none()) {
            self.notice =
                self.notice.take().or(complaint(spot, &self.goal.place, self.steps.as_deref()).map(Notice::Refused));
        }
        self.show(spot);
        self.prefer_saved_dag();
        self.selection = self.goal.selection.as_ref().and_then(|selected| self.find_selection(selected));
        if let Some(line) = self.goal.line.take() {
            self.select_line(line);
        }
        self.change = self.goal.change;
    }

    fn prefer_saved_dag(&mut self) {
        let computed = self.frame.as_deref().filter(|_| self.unreadable.is_none());
        if let Some(frame) = Frame::saved_instead(self.goal.dag.as_deref(), computed, &self.view) {
            let (place, dag) = (self.goal.place.clone(), self.goal.dag.clone());
            (self.saved, self.frame) =
                (Some(Rc::new(Bookmark { place, dag, ..Bookmark::default() })), Some(Rc::new(frame)));
        }
    }

    fn go(&mut self, change: Change, next: impl FnOnce(&Spot) -> Option<Cursor>) {
        self.is_playing = false;
        let Some(spot) = self.spot.as_ref().filter(|_| !self.is_stale()) else { return };
        let Some(cursor) = next(spot) else { return };
        let is_elsewhere = cursor.block != spot.cursor.block || self.saved.is_some();
        self.change = if is_elsewhere { Change::Switched } else { change };
        self.selection = self.selection.filter(|_| !is_elsewhere);
        self.saved = None;
        self.show(Some(Spot { cursor, compiled: spot.compiled.clone() }));
        self.selection = self.selection.filter(|_| !self.shows_flow());
    }

    fn show(&mut self, spot: Option<Spot>) {
        let span = spot.as_ref().zip(self.steps.as_deref()).and_then(|(spot, range)| spot.span(range).ok());
        let spot = spot.map(|spot| span.into_iter().fold(spot, Spot::clamped));
        let block_of = |spot: &Spot| (spot.compiled.trace.function.clone(), spot.block().number);
        if let Some(left) = self.spot.as_ref().map(block_of)
            && let entered = spot.as_ref().map(block_of)
            && Some(&left) != entered.as_ref()
        {
            self.marks_elsewhere.push((left, std::mem::take(&mut self.view.marks)));
            let kept = self.marks_elsewhere.extract_if(.., |(block, _)| Some(&*block) == entered.as_ref()).last();
            (self.view.marks, self.view.focus) = (kept.map(|(_, marks)| marks).unwrap_or_default(), None);
        }
        self.frame = spot.as_ref().map(|spot| Rc::new(Frame::at(spot, &self.view)));
        (self.spot, self.walked, self.stage) = (spot, None, None);
    }

    fn seek(&mut self, count: usize) {
        let first = self.span().map_or(0, |span| span.first);
        self.go(Change::Stepped, |spot| spot.after_steps(first + count));
    }

    fn play(&mut self) {
        match self.timeline() {
            (done, count) if done < count => self.go(Change::Stepped, |spot| spot.next_step(Direction::Forward)),
            _ => self.seek(0),
        }
        self.is_playing = matches!(self.timeline(), (done, count) if done < count);
    }

    fn select(&mut self, selection: Option<Selection>) {
        let selection = selection.filter(|_| !self.shows_flow());
        (self.selection, self.walked, self.change) = (selection, None, Change::Selected);
    }

    fn select_line(&mut self, line: u32) {
        let Some(document) = self.document.as_ref().filter(|_| !self.is_stale()) else { return };
        match document.function_at(line) {
            Some(function) if function != self.function => return self.pick_function(function, Some(line)),
            _ => {}
        }
        if self.nodes_of_line(line).is_empty() && self.is_log() {
            // A line of a log belongs to the last step that starts at or before it.
            self.go(Change::Jumped, |spot| {
                let steps = spot
                    .blocks()
                    .iter()
                    .enumerate()
                    .flat_map(|(index, block)| block.all_steps().map(move |(at, step)| (step.line, index, at)));
                steps
                    .filter(|&(start, ..)| (1..=line).contains(&start))
                    .max()
                    .map(|(_, index, at)| Cursor::at_step(index, at))
            });
        } else if self.nodes_of_line(line).is_empty() {
            let has_line = |spot: &Spot, index: usize| {
                spot.blocks()[index].steps(Phase::Initial).iter().any(|step| step.line == line)
            };
            self.go(Change::Jumped, |spot| {
                let block = (0..spot.blocks().len()).find(|&index| has_line(spot, index))?;
                (block != spot.cursor.block).then(|| spot.result_in(block, spot.phase()))
            });
        }
        let nodes = self.nodes_of_line(line);
        // The last node of a line is its result. Further clicks go through the others.
        let selected = nodes.iter().position(|&node| self.selection == Some(Selection::Node(node)));
        let next = nodes[..selected.filter(|&index| index > 0).unwrap_or(nodes.len())].last();
        (self.selection, self.walked) = (next.copied().map(Selection::Node), None);
        if self.change == Change::Passing {
            self.change = Change::Selected;
        }
    }

    fn walk(&mut self, walk: Walk) -> Option<()> {
        let frame = self.frame.clone()?;
        let dag = &frame.dag;
        let edges_of = |node, to_operand| -> Vec<Use> {
            let operands = (0..dag[node].operands.len() as u32).map(|index| Use { user: node, index });
            if to_operand { operands.collect() } else { dag.uses(node).collect() }
        };
        let to_operand = walk == Walk::Operand;
        let walked = match (walk, self.selection.filter(|&selection| self.is_shown(selection)), self.walked) {
            (Walk::Edge, _, walked) => {
                self.select(Some(Selection::Edge(walked?.edge)));
                return None;
            }
            (Walk::Sibling(direction), _, walked) => {
                let Walked { edge, to_operand } = walked?;
                let edges = edges_of(if to_operand { edge.user } else { dag.used_value(edge).node }, to_operand);
                let index = edges.iter().position(|&other| other == edge)?;
                let step = if direction == Direction::Forward { 1 } else { edges.len() - 1 };
                Walked { edge: edges[(index + step) % edges.len()], to_operand }
            }
            (_, Some(Selection::Edge(edge)), _) => Walked { edge, to_operand },
            (_, Some(Selection::Node(node)), _) => {
                let edges = edges_of(node, to_operand);
                let leads_on = |edge: &&Use| !dag[dag.used_value(**edge)].is_leaf();
                Walked { edge: *edges.iter().find(leads_on).or(edges.first())?, to_operand }
            }
            (_, None, _) => {
                let start = if to_operand { frame.scene.root } else { frame.scene.entry };
                self.select(Some(Selection::Node(crate::dag::NodeId(frame.scene.nodes.get(start.unwrap_or(0))?.id))));
                return None;
            }
        };
        let node = if walked.to_operand { dag.used_value(walked.edge).node } else { walked.edge.user };
        self.select(Some(Selection::Node(node)));
        self.walked = Some(walked);
        None
    }

    pub(super) fn set_view(&mut self, view: View) {
        (self.view, self.change) = (view, Change::Adjusted);
        self.frame = match self.live_spot() {
            Some(spot) => Some(Frame::at(spot, &self.view)),
            None => self.frame.as_ref().map(|frame| Frame::of_dag(frame.dag.clone(), &self.view)),
        }
        .map(Rc::new);
    }

    fn toggle_focus(&mut self) {
        let node = self.selection.and_then(|selection| self.node(selection.node())).map(|node| node.label.to_string());
        let node = node.filter(|node| self.view.focus.as_ref().is_none_or(|focus| focus.node != *node));
        self.set_view(View { focus: node.map(|node| Focus { node, radius: NEIGHBOURHOOD }), ..self.view.clone() });
    }

    fn toggle_mark(&mut self, selection: Selection) {
        let Some(Mark { node, to, .. }) = self.mark_for(selection) else { return };
        let mut view = self.view.clone();
        if view.marks.extract_if(.., |mark| mark.node == node && mark.to == to).count() == 0 {
            view.marks.push(Mark { node, to, note: String::new() });
        }
        self.set_view(view);
    }
}
