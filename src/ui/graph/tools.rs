//! What floats over the graph: search, view options, zoom, and the legend.

use yew::prelude::*;

use super::Shot;
use crate::scene::{EdgeKind, Focus, View, Visibility};
use crate::ui::code::{coloured, counted};
use crate::ui::dom::Relay;
use crate::ui::menu::Menu;
use crate::ui::{Hover, Props, Ui, dom, icon};
use crate::viewer::{Action, Hunt, Line, Selection};

const MOST_RESULTS: usize = 40;

const EDGES: [(EdgeKind, &str, &str); 3] = [
    (EdgeKind::Data, "Data", "uses a value"),
    (EdgeKind::Chain, "Chain", "must come after"),
    (EdgeKind::Glue, "Glue", "must come directly after"),
];

type Flag = fn(&mut View) -> &mut bool;

const FLAGS: [(&str, Flag); 5] = [
    ("Only chains, and the nodes on them", |view| &mut view.chain_only),
    ("Arrows the way that values flow", |view| &mut view.flip_arrows),
    ("Constants and registers as nodes", |view| &mut view.leaves_as_nodes),
    ("Keep what a step deleted", |view| &mut view.keep_deleted),
    ("Tint nodes by what made them", |view| &mut view.makers),
];

#[component]
pub fn Tools(Props { ui }: &Props) -> Html {
    let shoot = |shot| {
        let canvas = ui.canvas.clone();
        Callback::from(move |_| canvas.shoot(shot))
    };
    html! {
        <div class="tools">
            <Menu name="Search nodes" face={icon::SEARCH.html()} button_class="icon-button"><Search ui={ui.clone()} /></Menu>
            <Menu name="View options" face={icon::SLIDERS.html()} button_class="icon-button"><Options ui={ui.clone()} /></Menu>
            <hr />
            <span class="zoom">{icon::MINUS.button("Zoom out", shoot(Shot::Out))}</span>
            <span class="zoom">{icon::PLUS.button("Zoom in", shoot(Shot::In))}</span>
            {icon::FIT.button("Fit the graph", shoot(Shot::Fit))}
        </div>
    }
}

fn changed(ui: &Ui, change: impl FnOnce(&mut View)) -> Action {
    let mut view = ui.state.view.clone();
    change(&mut view);
    Action::SetView(view)
}

fn with_edges(ui: &Ui, kind: EdgeKind, visibility: Visibility) -> Action {
    changed(ui, |view| {
        view.chain_only &= kind == EdgeKind::Chain;
        match kind {
            EdgeKind::Data => view.data = visibility,
            EdgeKind::Chain => view.chain = visibility,
            EdgeKind::Glue => view.glue = visibility,
        }
    })
}

pub fn legend(ui: &Ui) -> Html {
    let entry = |(kind, name, meaning): (EdgeKind, &'static str, &'static str)| {
        let (class, next, verb) = match ui.state.view.visibility(kind) {
            Visibility::Shown => ("shown", Visibility::Dimmed, "dim"),
            Visibility::Dimmed => ("dimmed", Visibility::Hidden, "hide"),
            Visibility::Hidden => ("hidden", Visibility::Shown, "show"),
        };
        html! {
            <button type="button" {class} title={format!("{name}: {meaning}. Click to {verb} these edges.")}
                onclick={ui.on(with_edges(ui, kind, next))}>
                <svg class={ui.graph_class()} aria-hidden="true"><path class={classes!("edge", kind.name())} d="M2 5h21" /></svg>
                {name}
            </button>
        }
    };
    let has_predicates =
        ui.state.frame.as_ref().is_some_and(|frame| frame.scene.edges.iter().any(|edge| edge.is_predicate));
    html! {
        <div class="legend" role="group" aria-label="Legend">
            { for EDGES.map(entry) }
            if has_predicates {
                <span title="Predicate: a data edge. The access happens only if this value is true.">
                    <svg class={ui.graph_class()} aria-hidden="true"><path class="edge predicate" d="M2 5h13l4 -4l4 4l-4 4l-4 -4m2 0l2 -2l2 2l-2 2z" /></svg>
                    {"Predicate"}
                </span>
            }
        </div>
    }
}

#[component]
fn Options(Props { ui }: &Props) -> Html {
    let view = &ui.state.view;
    let edges = |(kind, name, _): (EdgeKind, &'static str, &str)| {
        let choices = [("Show", Visibility::Shown), ("Dim", Visibility::Dimmed), ("Hide", Visibility::Hidden)]
            .map(|(label, choice)| (label, view.visibility(kind) == choice, with_edges(ui, kind, choice)));
        html! { <div class="setting">{format!("{name} edges")}{ui.segments(name, choices)}</div> }
    };
    let flag = |(label, flag): (&'static str, Flag)| {
        let checked = *flag(&mut view.clone());
        let onchange = ui.on(changed(ui, |view| *flag(view) = !checked));
        html! { <label class="check"><input type="checkbox" {checked} {onchange} />{label}</label> }
    };
    let within = |Focus { node, radius }: &Focus| {
        let to = |radius| ui.on(changed(ui, |view| view.focus = Some(Focus { node: node.clone(), radius })));
        html! {
            <div class="cluster">
                <span class="spacer">{format!("Within {} of {node}", counted(*radius as usize, "edge"))}</span>
                {icon::MINUS.button("Fewer edges", to(radius.saturating_sub(1).max(1)))}
                {icon::PLUS.button("More edges", to(radius.saturating_add(1)))}
                {icon::CLOSE.button("Show all nodes", ui.on(changed(ui, |view| view.focus = None)))}
            </div>
        }
    };
    html! { <>{view.focus.as_ref().map(within)}{ for EDGES.map(edges) }<div>{ for FLAGS.map(flag) }</div></> }
}

#[component]
fn Search(Props { ui }: &Props) -> Html {
    let query = use_state_eq(String::new);
    let found = if query.trim().is_empty() { Vec::new() } else { ui.state.search(&query) };
    let result = |Line { text, node, .. }: &Line| {
        let node = *node;
        html! {
            <li><button type="button" data-closes="" onclick={ui.on(Action::Select(node.map(Selection::Node)))}
                onpointerenter={ui.pointing(move |ui, _| Some(Hover::of_node(&ui.state, node?)))}
                onpointerleave={ui.pointing(|_, _| None)}>{coloured(text)}</button></li>
        }
    };
    // Enter selects each match in turn.
    let selected = found.iter().position(|line| line.node.map(Selection::Node) == ui.state.selection);
    let next = found.get(selected.map_or(0, |index| (index + 1) % found.len())).and_then(|line| line.node);
    let onkeydown = ui.dispatch.relay(move |event: KeyboardEvent| {
        next.filter(|_| event.key() == "Enter").map(|node| Action::Select(Some(Selection::Node(node))))
    });
    let status = match found.len() {
        0 if query.trim().is_empty() => "Enter selects each match in turn.".to_owned(),
        0 => "No node of this DAG matches.".to_owned(),
        count @ ..=MOST_RESULTS => counted(count, "node"),
        count => format!("The first {MOST_RESULTS} of {count} nodes"),
    };
    let wanted = query.trim().to_owned();
    let oninput = move |event: InputEvent| query.set(dom::value(&event));
    html! {
        <>
            <input class="field" aria-label="Id, opcode or text" placeholder="t7, store, $x10…" spellcheck="false" {oninput} {onkeydown} />
            <p class="muted" role="status">{status}</p>
            if !wanted.is_empty() {
                <button type="button" class="link" data-closes="" onclick={ui.on(Action::Hunt(Hunt::Creation(wanted.clone())))}>
                    {format!("Find the first step, in any function, that makes {wanted}")}
                </button>
            }
            if !found.is_empty() { <ul class="choices">{ for found.iter().take(MOST_RESULTS).map(result) }</ul> }
        </>
    }
}
