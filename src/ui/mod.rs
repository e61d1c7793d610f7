//! The page: the only module that knows Yew or the browser.
//!
//! Components are thin: they read a `State` and send `Action`s. Camera, hover and animation bypass the reducer.
//! A viewer has no global state, and learns about the page around it only through its `Host`.

mod answers;
mod code;
mod compact;
mod compare;
mod dialog;
mod dom;
mod editor;
mod embedded;
mod explain;
mod flow;
mod graph;
mod icon;
mod inspector;
mod keys;
mod listing;
mod menu;
mod notices;
mod opening;
mod phases;
mod picker;
mod rerun;
mod rewriting;
mod root;
mod rows;
mod share;
mod shell;
mod signal;
mod splitter;
mod step_card;
mod steps;
mod target_sheet;
mod top;

use std::rc::Rc;

use web_sys::EventTarget;
use yew::prelude::*;

use root::mount;

use crate::dag::NodeId;
use crate::draw::Theme;
use crate::share::embed::Framing;
use crate::viewer::{Action, State};
use signal::Signal;

/// What a viewer needs from the page that it is in.
pub trait Host {
    /// The address that permalinks point at.
    fn base_url(&self) -> String;
    /// Where the viewer listens for keys.
    fn keyboard(&self) -> EventTarget;
    /// `None` for the whole app.
    fn framing(&self) -> Option<&Framing> {
        None
    }
    /// Where the lessons are, if they are anywhere.
    fn lessons_url(&self) -> Option<String> {
        None
    }
    /// Called with typed text before anything is done with it.
    fn keep_typed(&self, _source: &Rc<str>) {}
    /// What was typed earlier, newest first.
    fn drafts(&self) -> Vec<Rc<str>> {
        Vec::new()
    }
    fn forget_drafts(&self) {}
    fn theme(&self) -> Theme;
    fn set_theme(&self, _theme: Theme) {}
    fn state_changed(&self, state: &Rc<State>);
}

/// What every component is given.
#[derive(Clone)]
pub struct Ui {
    state: Rc<State>,
    dispatch: Callback<Action>,
    hover: Signal<Hover>,
    canvas: graph::CanvasHandle,
    host: Rc<dyn Host>,
    is_dark: bool,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    ui: Ui,
}

impl PartialEq for Ui {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state) && self.is_dark == other.is_dark
    }
}

impl Ui {
    /// A handler that sends an action.
    fn on<E>(&self, action: Action) -> Callback<E> {
        self.dispatch.reform(move |_| action.clone())
    }

    /// A pointer handler that lights, in every pane, what `find` says is under the pointer.
    fn pointing(&self, find: impl Fn(&Ui, &MouseEvent) -> Option<Hover> + 'static) -> Callback<PointerEvent> {
        let ui = self.clone();
        Callback::from(move |event: PointerEvent| ui.hover.set(find(&ui, &event).unwrap_or_default()))
    }

    /// A node's label, which lights the node under the pointer and sends `action` when clicked.
    fn chip(&self, node: NodeId, text: String, class: &'static str, action: Action) -> Html {
        html! {
            <button type="button" class={classes!("chip", class)} onclick={self.on(action)}
                onpointerenter={self.pointing(move |ui, _| Some(Hover::of_node(&ui.state, node)))}
                onpointerleave={self.pointing(|_, _| None)}>{text}</button>
        }
    }

    /// A row of buttons, of which the one marked `true` is pressed.
    fn segments(&self, label: &'static str, choices: impl IntoIterator<Item = (&'static str, bool, Action)>) -> Html {
        let button = |(name, is_chosen, action): (&'static str, bool, Action)| {
            html! { <button type="button" aria-pressed={is_chosen.to_string()} onclick={self.on(action)}>{name}</button> }
        };
        html! { <div class="segments" role="group" aria-label={label}>{ for choices.into_iter().map(button) }</div> }
    }

    fn graph_class(&self) -> Classes {
        classes!("dag", self.is_dark.then_some("dark"))
    }
}

/// What the pointer is over: some nodes, and the line of source that they stand for.
#[derive(Clone, Default, PartialEq)]
struct Hover {
    nodes: Vec<NodeId>,
    line: Option<u32>,
}

impl Hover {
    fn of_node(state: &State, node: NodeId) -> Hover {
        Hover { nodes: vec![node], line: state.line_of(node) }
    }

    fn of_line(state: &State, line: u32) -> Option<Hover> {
        let nodes = state.nodes_of_line(line);
        (!nodes.is_empty()).then_some(Hover { nodes, line: Some(line) })
    }
}
