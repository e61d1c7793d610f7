//! The graph pane: Yew renders its frame and tools, and hands each new picture to the canvas.

mod canvas;
mod gestures;
mod minimap;
mod sheet;
mod tools;

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use super::code::counted;
use super::dom::{self, SizeWatch, set_class};
use super::{Hover, Props, Ui};
use crate::dag::{NodeId, Use};
use crate::draw::Key;
use crate::scene::Beat;
use crate::viewer::questions::dependence;
use crate::viewer::{Action, Change, Frame, Selection, Showing, Spot, State};
use canvas::{Canvas, Transition};

/// How long what a step matched stays lit before the graph changes.
const FIRST_BEAT_MS: u32 = 420;
/// Steps that follow each other faster than this skip their first beat.
const HURRY_MS: f64 = 700.0;
/// So do the steps of a graph with more nodes, where a second layout would be felt.
const MOST_NODES_FOR_BEATS: usize = 300;
const ZOOM_STEP: f64 = 1.4;
const PAN_STEP: f64 = 120.0;

/// A camera move that a button or a key asks for.
#[derive(Clone, Copy)]
pub enum Shot {
    In,
    Out,
    Fit,
    Pan(i8, i8),
}

/// The viewer's canvas, once it is on the page.
#[derive(Clone, Default)]
pub struct CanvasHandle(Rc<RefCell<Option<Rc<RefCell<Canvas>>>>>);

impl CanvasHandle {
    fn with(&self, act: impl FnOnce(&mut Canvas)) {
        if let Some(canvas) = &*self.0.borrow() {
            act(&mut canvas.borrow_mut());
        }
    }

    pub fn shoot(&self, shot: Shot) {
        self.with(|canvas| match shot {
            Shot::In => canvas.zoom_by(ZOOM_STEP),
            Shot::Out => canvas.zoom_by(1.0 / ZOOM_STEP),
            Shot::Fit => canvas.fit(),
            Shot::Pan(x, y) => canvas.glide(canvas.camera.panned(f64::from(x) * PAN_STEP, f64::from(y) * PAN_STEP)),
        });
    }
}

/// What the canvas was last told.
#[derive(Default)]
struct Shown {
    state: Rc<State>,
    at_ms: f64,
    second_beat: Option<Timeout>,
}

#[component]
pub fn Graph(Props { ui }: &Props) -> Html {
    let (viewport, svg, minimap) = (use_node_ref(), use_node_ref(), use_node_ref());
    let shown = use_mut_ref(Shown::default);
    use_effect_with((), {
        let (ui, shown, parts) = (ui.clone(), shown.clone(), [&viewport, &svg, &minimap].map(NodeRef::clone));
        move |()| {
            let [viewport, svg, minimap] = parts.map(|part| part.cast::<Element>().expect("it has just been rendered"));
            let alive = start(&ui, shown, &viewport, svg, minimap);
            move || drop(alive)
        }
    });
    use_effect({
        let (ui, svg) = (ui.clone(), svg.clone());
        move || {
            svg.cast().inspect(|svg| set_class(svg, "dark", ui.is_dark));
            update(&ui, &mut shown.borrow_mut());
        }
    });
    let state = &ui.state;
    html! {
        <div class={classes!("graph", state.is_stale().then_some("stale"), state.shows_flow().then_some("of-blocks"))}>
            <div class="viewport" ref={viewport} role="application" aria-roledescription="graph" tabindex="0"
                aria-label="The DAG. Left and right arrows step, up and down walk its edges, and ? lists all keys.">
                <svg class="dag" ref={svg} aria-hidden="true" />
            </div>
            // `if`, not `for`: a list of varying length would make Yew rebuild the viewport beside it.
            if let Some(frame) = &state.frame { {caption(state, frame)} }
            if state.frame.is_none() && !state.is_busy() {
                <p class="blank">{"No DAG to show. Paste LLVM IR or a log from llc, or pick an example."}</p>
            }
            <tools::Tools ui={ui.clone()} />
            {tools::legend(ui)}
            <div class="minimap" ref={minimap} aria-hidden="true" />
        </div>
    }
}

fn caption(state: &State, frame: &Frame) -> Html {
    let heading = state.live_spot().map_or("Saved DAG".to_owned(), |spot| match spot.cursor.showing {
        Showing::Dag if spot.cursor.position == spot.block().end_of(spot.phase()) => {
            spot.block().phase_heading(spot.phase()).to_owned()
        }
        _ => format!("{}, {}", spot.block().phase_title(spot.phase()), spot.title().to_lowercase()),
    });
    let hidden = frame.scene.hidden_nodes;
    html! {
        <p class="caption">
            <strong>{heading}</strong>{format!(" · {}", counted(frame.scene.nodes.len(), if state.shows_flow() { "block" } else { "node" }))}
            if hidden > 0 { <strong>{format!(" · {hidden} more hidden by the view options")}</strong> }
        </p>
    }
}

/// Makes the canvas, and returns what must stay alive for it to work.
fn start(ui: &Ui, shown: Rc<RefCell<Shown>>, viewport: &Element, svg: Element, minimap: Element) -> impl Sized + use<> {
    let canvas = Canvas::new(viewport.clone(), svg, minimap);
    ui.canvas.0.replace(Some(canvas.clone()));
    let on_click = ui.dispatch.reform(|(key, is_marking): (Option<Key>, bool)| {
        let selection = key.and_then(|key| match key {
            Key::Node(id) => Some(Selection::Node(NodeId(id))),
            Key::Edge { user, operand, .. } => Some(Selection::Edge(Use { user: NodeId(user), index: operand })),
            Key::Frame(_) => None,
        });
        selection.filter(|_| is_marking).map_or(Action::Select(selection), Action::ToggleMark)
    });
    let on_hover = Callback::from({
        let hover = ui.hover.clone();
        move |node: Option<u32>| {
            let state = shown.borrow().state.clone();
            hover.set(node.map(|id| Hover::of_node(&state, NodeId(id))).unwrap_or_default());
        }
    });
    let listeners = gestures::attach(&canvas, viewport, gestures::Handlers { on_click, on_hover });
    let hover_watch = ui.hover.watch({
        let (canvas, hover) = (canvas.clone(), ui.hover.clone());
        move || canvas.borrow_mut().hover(hover.get().nodes.iter().map(|node| node.0).collect())
    });
    (listeners, hover_watch, SizeWatch::new(viewport, move || canvas.borrow_mut().resized()))
}

fn update(ui: &Ui, shown: &mut Shown) {
    let (state, before) = (&ui.state, std::mem::replace(&mut shown.state, ui.state.clone()));
    let selected = state.selection.and_then(|selection| key_of(state, selection));
    ui.canvas.with(|canvas| canvas.select(selected));
    ui.canvas.with(|canvas| canvas.trace(traced(state)));
    if state.frame.as_ref().map(Rc::as_ptr) != before.frame.as_ref().map(Rc::as_ptr) {
        let picture = state.frame.as_ref().map(|frame| frame.picture().clone()).unwrap_or_default();
        let is_unhurried = dom::now() - std::mem::replace(&mut shown.at_ms, dom::now()) > HURRY_MS;
        let (transition, canvas) = (transition(&before, state), ui.canvas.clone());
        shown.second_beat = match first_beat(&before, state).filter(|_| is_unhurried && dom::wants_motion()) {
            Some(frame) => {
                canvas.with(|canvas| canvas.show(frame.picture().clone(), transition));
                Some(Timeout::new(FIRST_BEAT_MS, move || canvas.with(|canvas| canvas.show(picture, Transition::Step))))
            }
            None => {
                canvas.with(|canvas| canvas.show(picture, transition));
                None
            }
        };
    }
    if let Some(selection) = state.selection.filter(|_| state.selection != before.selection) {
        // A leaf that is drawn in its users' ports is seen by looking at one of them.
        let user = state
            .frame
            .as_ref()
            .filter(|_| state.is_shown(selection))
            .and_then(|frame| frame.dag.users(selection.node()).next());
        ui.canvas.with(|canvas| {
            canvas.reveal(&[Some(selection.node()), user].map(|node| node.map(|node| Key::Node(node.0))))
        });
    }
}

/// The path between two marked nodes, and what is at fault in a broken DAG.
fn traced(state: &State) -> Vec<Key> {
    let path = state.why().flatten().map(|dependence| dependence.path).unwrap_or_default();
    let at_fault = state.fault().map(|fault| fault.nodes).unwrap_or_default();
    let cycle = at_fault.windows(2).filter_map(|pair| dependence(&state.frame.as_ref()?.dag, pair[0], pair[1]));
    let edges = path.into_iter().chain(cycle.flat_map(|hop| hop.path)).map(Selection::Edge);
    edges
        .chain(at_fault.iter().copied().map(Selection::Node))
        .chain(state.lit())
        .filter_map(|selection| key_of(state, selection))
        .collect()
}

fn key_of(state: &State, selection: Selection) -> Option<Key> {
    match selection {
        Selection::Node(node) => Some(Key::Node(node.0)),
        Selection::Edge(Use { user, index }) => {
            let producer = state.node(user)?.operands.get(index as usize)?.node.0;
            Some(Key::Edge { user: user.0, operand: index, producer })
        }
    }
}

fn transition(before: &State, state: &State) -> Transition {
    let block_of = |state: &State| {
        state.spot.as_ref().map(|spot| (spot.compiled.trace.function.clone(), spot.block().number, state.shows_flow()))
    };
    match state.change {
        _ if before.frame.is_none() || block_of(before) != block_of(state) => Transition::Cut,
        Change::Opened | Change::Switched => Transition::Cut,
        Change::Stepped => Transition::Step,
        // A mark or a dimmed edge is no reason to move the camera; hiding nodes is.
        Change::Adjusted
            if before.view.focus == state.view.focus && before.view.chain_only == state.view.chain_only =>
        {
            Transition::Step
        }
        Change::Adjusted => Transition::Reframe,
        _ => Transition::Jump,
    }
}

/// What the step matched, in the DAG that it found, if the reader has come to that step from before it.
fn first_beat(before: &State, state: &State) -> Option<Frame> {
    let (from, to) = (before.live_spot()?, state.live_spot()?);
    let is_onward = Rc::ptr_eq(&from.compiled, &to.compiled)
        && from.cursor.block == to.cursor.block
        && from.cursor.position < to.cursor.position
        && to.cursor.showing == Showing::Step(Beat::After);
    let is_worth_it = !to.step()?.matched.is_empty() && state.frame.as_ref()?.scene.nodes.len() <= MOST_NODES_FOR_BEATS;
    let lit = Spot { cursor: to.showing(Showing::Step(Beat::Before)), ..to.clone() };
    (is_onward && is_worth_it).then(|| Frame::at(&lit, &state.view))
}
