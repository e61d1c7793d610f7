//! The viewer's one state. It is cheap to clone, and changes only through `State::apply`.

use std::rc::Rc;

use super::span::Span;
use super::{Bookmark, Change, Document, Frame, Hunt, Place, Problem, Selected, Settings, Spot};
use crate::dag::{NodeId, Use};
use crate::scene::{Mark, View};

#[derive(Clone, Default)]
pub struct State {
    /// What is in the editor, whether or not it can be read.
    pub source: Rc<str>,
    pub settings: Settings,
    /// The last source that could be read.
    pub document: Option<Rc<Document>>,
    /// An index into the document's functions.
    pub function: usize,
    /// While there is work to do or the source has an error, these two are the last good ones.
    pub spot: Option<Spot>,
    pub frame: Option<Rc<Frame>>,
    /// Set while the frame is a link's saved DAG, because this build computes another one there.
    pub saved: Option<Rc<Bookmark>>,
    /// A second trace, kept at the same place as this one.
    pub compared: Option<Rc<State>>,
    pub view: View,
    pub selection: Option<Selection>,
    /// The stage of an explanation whose nodes are lit.
    pub stage: Option<Rc<super::explain::Stage>>,
    pub step_filter: String,
    /// The range of steps that can be reached, if it is not all.
    pub steps: Option<String>,
    pub is_playing: bool,
    pub is_stopped: bool,
    pub notice: Option<Notice>,
    pub change: Change,
    pub(super) task: Option<Task>,
    pub(super) unreadable: Option<Problem>,
    /// Where to go once the function is compiled.
    pub(super) goal: Goal,
    pub(super) walked: Option<Walked>,
    /// A label means another node in each block, so a block's marks are put aside while another is shown.
    pub(super) marks_elsewhere: Vec<((String, u32), Vec<Mark>)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Selection {
    Node(NodeId),
    Edge(Use),
}

impl Selection {
    /// The node, or the edge's user.
    pub fn node(self) -> NodeId {
        match self {
            Selection::Node(node) | Selection::Edge(Use { user: node, .. }) => node,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Refused(String),
    Crashed(String),
    /// A hunt found nothing.
    Answer(String),
}

#[derive(Clone, PartialEq)]
pub(super) enum Task {
    Read,
    Compile,
    /// With the function to look at next.
    Hunt(Hunt, usize),
}

#[derive(Clone, Default)]
pub(super) struct Goal {
    pub place: Place,
    pub selection: Option<Selected>,
    /// A link's saved DAG.
    pub dag: Option<String>,
    /// A line of source, to be preferred to the place's block.
    pub line: Option<u32>,
    /// What asked for it, which is what arriving amounts to.
    pub change: Change,
}

/// The last move along an edge.
#[derive(Clone, Copy)]
pub(super) struct Walked {
    pub edge: Use,
    pub to_operand: bool,
}

impl State {
    /// Whether `Action::Work` has something to do.
    pub fn is_busy(&self) -> bool {
        (self.task.is_some() || self.compared.as_ref().is_some_and(|other| other.is_busy() && self.spot.is_some()))
            && !self.is_stopped
    }

    /// During long work: what it is, how much of it is done, and about how much there is.
    pub fn progress(&self) -> Option<(String, (usize, usize))> {
        let document = self.document.as_ref().filter(|_| self.is_busy())?;
        match self.task.as_ref()? {
            Task::Read => None,
            Task::Compile => Some((format!("Compiling {}…", self.function_name()?), document.progress(self.function))),
            Task::Hunt(_, function) => Some(("Searching…".to_owned(), (*function, document.function_count()))),
        }
    }

    /// Whether the frame, if there is one, shows something other than the source.
    pub fn is_stale(&self) -> bool {
        self.saved.is_none() && (matches!(self.task, Some(Task::Read | Task::Compile)) || self.unreadable.is_some())
    }

    /// What is wrong with the source, or keeps the function from being compiled.
    pub fn problem(&self) -> Option<&Problem> {
        let failure = || self.document.as_ref()?.compiled(self.function)?.failure.as_ref();
        if self.task.is_some() { None } else { self.unreadable.as_ref().or_else(failure) }
    }

    /// Whether the source is an imported log, or looks like one. Logs are confidential.
    pub fn is_log(&self) -> bool {
        match &self.document {
            _ if self.settings.frozen.is_some() => crate::import::is_log(&self.source),
            Some(document) if self.task != Some(Task::Read) && self.unreadable.is_none() => document.model().is_none(),
            _ => crate::import::is_log(&self.source),
        }
    }

    /// What kind of trace this is, in a few words.
    pub fn description(&self) -> String {
        match &self.settings.target {
            _ if self.is_log() => "an imported log".to_owned(),
            Some(name) if crate::targets::by_name(name).is_some_and(|target| !target.has_branches()) => {
                format!("{name} (not in LLVM) at -O{}", self.settings.level)
            }
            Some(target) => format!("the model of {target} at -O{}", self.settings.level),
            None => "IR".to_owned(),
        }
    }

    pub fn function_name(&self) -> Option<&str> {
        self.document.as_ref()?.function_names().nth(self.function)
    }

    /// The spot that the frame shows, unless that is a link's saved DAG.
    pub fn live_spot(&self) -> Option<&Spot> {
        self.spot.as_ref().filter(|_| self.saved.is_none())
    }

    pub fn span(&self) -> Option<Span> {
        let spot = self.spot.as_ref()?;
        // An edit may have taken away an end of the range.
        self.steps.as_deref().into_iter().chain([".."]).find_map(|range| spot.span(range).ok())
    }

    /// How many of the steps that can be reached have happened, and how many there are.
    pub fn timeline(&self) -> (usize, usize) {
        let along =
            |(spot, span): (&Spot, Span)| (spot.progress().0.saturating_sub(span.first), span.last - span.first);
        self.spot.as_ref().zip(self.span()).map(along).unwrap_or_default()
    }

    /// The state by names, for a permalink.
    pub fn bookmark(&self) -> Bookmark {
        let Goal { place, selection, dag, .. } = self.here();
        let shown = || self.frame.as_ref().filter(|_| !self.is_stale()).map(|frame| frame.dag.to_string());
        let (source, settings, view) = (self.source.to_string(), self.settings.clone(), self.view.clone());
        Bookmark {
            source,
            settings,
            place,
            selection,
            view,
            dag: dag.or_else(shown),
            steps: self.steps.clone(),
            compared: self.compared_settings().cloned(),
        }
    }

    /// Where the reader is or, until there is something to show, wants to be.
    pub(super) fn here(&self) -> Goal {
        let selection = self.selection.and_then(|selection| self.name_of(selection));
        match (&self.saved, &self.spot) {
            (Some(saved), _) => {
                Goal { place: saved.place.clone(), selection, dag: saved.dag.clone(), ..Goal::default() }
            }
            (None, Some(spot)) if !self.is_stale() => Goal { place: spot.place(), selection, ..Goal::default() },
            _ => self.goal.clone(),
        }
    }

    pub fn name_of(&self, selection: Selection) -> Option<Selected> {
        let operand = match selection {
            Selection::Node(_) => None,
            Selection::Edge(edge) => Some(edge.index),
        };
        Some(Selected { node: self.node(selection.node())?.label.to_string(), operand })
    }
}
