//! The viewer's outermost component: it holds the state, runs the reducer and its clocks, and lays out the panes.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use web_sys::{CssStyleSheet, Element, ShadowRootInit, ShadowRootMode};
use yew::prelude::*;

use super::compare::Graphs;
use super::dom::Relay;
use super::editor::Editor;

use super::keys;
use super::listing::{Listings, Pickers};
use super::notices::Notices;
use super::phases::{Phases, Transport};
use super::rerun::Assumptions;
use super::splitter::{Side, Splitter};

use super::steps::Steps;
use super::top::Top;
use super::{Host, Hover, Ui, compact, dom, opening};
use crate::draw::{self, Theme};
use crate::viewer::{Action, Change, State};

const STYLESHEETS: &[&str] = &[
    draw::STYLESHEET,
    include_str!("../../static/css/base.css"),
    include_str!("../../static/css/code.css"),
    include_str!("../../static/css/stage.css"),
    include_str!("../../static/css/side.css"),
    include_str!("../../static/css/explain.css"),
    include_str!("../../static/css/panes.css"),
    include_str!("../../static/css/sheets.css"),
    include_str!("../../static/css/compact.css"),
];

/// How long the pipeline may run before the browser gets a turn.
const WORK_MS: f64 = 24.0;
/// A source of more bytes than this is read again only once the typing pauses.
const READ_AT_ONCE: usize = 100_000;
const TYPING_PAUSE_MS: u32 = 300;
/// How long the text panes may lag behind a step, which thus reaches the screen without waiting for them.
const CATCH_UP_MS: u32 = 50;
const PLAY_MS: u32 = 1300;
const DARK_QUERY: &str = "(prefers-color-scheme: dark)";

/// Starts a viewer in an open shadow root of `element`, and returns the way to send it actions.
pub fn mount(element: &Element, host: Rc<dyn Host>, first: Vec<Action>) -> Callback<Action> {
    let shadow = element.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open)).expect("the element is ours");
    let stylesheet = CssStyleSheet::new().expect("every browser can construct a stylesheet");
    stylesheet.replace_sync(&STYLESHEETS.concat()).expect("the stylesheet was just constructed");
    js_sys::Reflect::set(&shadow, &"adoptedStyleSheets".into(), &js_sys::Array::of1(&stylesheet)).ok();
    let root = gloo::utils::document().create_element("div").expect("div is a tag");
    dom::set_style(&root, "display", "contents");
    if let Some(height) = host.framing().and_then(|framing| framing.height) {
        dom::set_style(&root, "--height-of-graph", &format!("{height}px"));
    }
    shadow.append_child(&root).ok();
    let app = yew::Renderer::<Viewer>::with_root_and_props(root, Start { host, first }).render();
    Callback::from(move |action| app.send_message(Message::Act(action)))
}

#[derive(Properties)]
struct Start {
    host: Rc<dyn Host>,
    first: Vec<Action>,
}

impl PartialEq for Start {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.host, &other.host)
    }
}

enum Message {
    Act(Action),

    CatchUp,
    ThemeChanged,
}

struct Viewer {
    ui: Ui,
    element: NodeRef,
    /// Sends the next `Work` or `Tick`, if one is due.
    clock: Option<Timeout>,
    /// While the text panes lag: the state that they show, and the timer that ends this.
    lag: Option<(Rc<State>, Timeout)>,
    _listeners: Vec<EventListener>,
}

impl Component for Viewer {
    type Message = Message;
    type Properties = Start;

    fn create(context: &Context<Self>) -> Self {
        let (Start { host, first }, link) = (context.props(), context.link().clone());
        let mut listeners = Vec::new();
        if let Ok(Some(query)) = gloo::utils::window().match_media(DARK_QUERY) {
            let link = link.clone();
            listeners.push(EventListener::new(&query, "change", move |_| link.send_message(Message::ThemeChanged)));
        }
        let ui = Ui {
            state: Rc::default(),
            dispatch: link.callback({
                let host = host.clone();
                // Yew may put off handling a message, and a reload does not wait for it.
                move |action| {
                    if let Action::Edit(source) | Action::Unreadable(source, _) = &action {
                        host.keep_typed(source);
                    }
                    Message::Act(action)
                }
            }),
            hover: Default::default(),
            canvas: Default::default(),
            host: host.clone(),
            is_dark: is_dark(host.theme()),
        };
        let element = NodeRef::default();
        // Not by a message, which Yew may put off: the next key would then find the focus where it was.
        listeners.push(dom::listen(&host.keyboard(), "keydown", {
            let (ui, element) = (ui.clone(), element.clone());
            move |event| {
                if let (Some(viewer), Some(command)) = (element.cast(), keys::command_for(event)) {
                    keys::run(&command, &ui, &viewer);
                }
            }
        }));
        let mut viewer = Viewer { ui, element, clock: None, lag: None, _listeners: listeners };
        viewer.act(first.iter().cloned());
        viewer
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Act(action) => {
                let (before, link) = (self.ui.state.clone(), context.link().clone());
                self.act([action]);
                let start = || (before, Timeout::new(CATCH_UP_MS, move || link.send_message(Message::CatchUp)));
                self.lag = (self.ui.state.change == Change::Stepped).then(|| self.lag.take().unwrap_or_else(start));
            }
            Message::CatchUp => self.lag = None,
            Message::ThemeChanged => self.ui.is_dark = is_dark(self.ui.host.theme()),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let ui = &self.ui;
        let lagging = Ui { state: self.lag.as_ref().map_or(&ui.state, |(state, _)| state).clone(), ..ui.clone() };
        let status = html! { <p class="unseen" role="status">{ui.state.announcement()}</p> };
        if let Some(framing) = ui.host.framing() {
            return html! {
                <div class={classes!("viewer", "compact", ui.is_dark.then_some("dark"))} ref={&self.element}>
                    {compact::view(ui, &lagging, framing)}{status}
                </div>
            };
        }
        let on_theme = context.link().callback({
            let (host, other) = (ui.host.clone(), if ui.is_dark { Theme::Light } else { Theme::Dark });
            move |_| {
                // Choosing what the system has anyway means following the system again.
                host.set_theme(if is_dark(other) == is_dark(Theme::Auto) { Theme::Auto } else { other });
                Message::ThemeChanged
            }
        });
        html! {
            <div class={classes!("viewer", ui.is_dark.then_some("dark"))} ref={&self.element}
                ondragover={opening::allow_drop} ondrop={opening::file_reader(&ui.dispatch, opening::entered).relay(opening::dropped)}>
                <Top ui={ui.clone()} {on_theme} />
                <main class="panes">
                    <div class="inputs">
                        <section class="source" aria-label="Source">
                            <Pickers ui={lagging.clone()} />
                            <Editor ui={lagging.clone()} />
                        </section>
                        <Splitter label="Editor height" side={Side::Top} variable="--editor" initial=52.0 />
                        <Listings ui={lagging.clone()} />
                    </div>
                    <Splitter label="Source width" side={Side::Left} variable="--left" initial=25.0 />
                    <section class="stage" aria-label="Graph">
                        <Phases ui={ui.clone()} />
                        <Notices ui={ui.clone()} />
                        <Assumptions ui={ui.clone()} />
                        <Graphs ui={ui.clone()} />
                        <Transport ui={ui.clone()} />
                    </section>
                    <Splitter label="Details width" side={Side::Right} variable="--right" initial=22.0 />
                    <section class="side" aria-label="Details">
                        {compact::details(ui)}
                        <Splitter label="Details height" side={Side::Top} variable="--details" initial=66.0 />
                        <Steps ui={lagging.clone()} />
                    </section>
                    {status}
                </main>
            </div>
        }
    }
}

impl Viewer {
    fn act(&mut self, actions: impl IntoIterator<Item = Action>) {
        let started = dom::now();
        let mut state = State::clone(&self.ui.state);
        let mut is_typing_at_length = false;
        for action in actions {
            if let Action::Edit(source) | Action::Unreadable(source, _) = &action {
                // A paste or a file is not followed by more typing.
                is_typing_at_length =
                    source.len() > READ_AT_ONCE && source.len().abs_diff(state.source.len()) < READ_AT_ONCE / 2;
            }
            state.apply(action);
        }
        while state.is_busy() && !is_typing_at_length && dom::now() - started < WORK_MS {
            state.apply(Action::Work);
        }
        let next = match (state.is_busy(), state.is_playing) {
            (true, _) => Some((if is_typing_at_length { TYPING_PAUSE_MS } else { 0 }, Action::Work)),
            (false, true) => Some((PLAY_MS, Action::Tick)),
            (false, false) => None,
        };
        let dispatch = self.ui.dispatch.clone();
        self.clock = next.map(|(delay, action)| Timeout::new(delay, move || dispatch.emit(action)));
        if !matches!(state.change, Change::Selected | Change::Passing) {
            self.ui.hover.set(Hover::default());
        }
        self.ui.state = Rc::new(state);
        self.ui.host.state_changed(&self.ui.state);
    }
}

fn is_dark(theme: Theme) -> bool {
    match theme {
        Theme::Auto => dom::media_matches(DARK_QUERY),
        Theme::Light => false,
        Theme::Dark => true,
    }
}
