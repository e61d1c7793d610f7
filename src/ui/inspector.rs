//! The selected node or edge: what it means, what it touches, and its history. Below it, the reader's marks.

use yew::prelude::*;

use super::code::{coloured, prose};
use super::{Props, Ui, dom, explain, icon};
use crate::dag::{Dag, EdgeKind, NodeId, Use};
use crate::scene::Mark;
use crate::trace::Position;
use crate::viewer::{Action, Selection, Spot};

/// The entry token of a large block has thousands of users.
const MOST_LISTED: usize = 24;

#[component]
pub fn Inspector(Props { ui }: &Props) -> Html {
    let (state, card) = (&ui.state, use_node_ref());
    use_effect_with((card.clone(), state.selection), |(card, _)| bring_into_pane(card));
    let (Some(selection), Some(frame)) = (state.selection, &state.frame) else { return Html::default() };
    let Some(node) = state.node(selection.node()) else { return Html::default() };
    let label = node.label.to_string();
    let toggle = |icon: icon::Icon, name: &'static str, is_on: bool, action| {
        html! {
            <button type="button" class="icon-button" aria-label={name} title={name} aria-pressed={is_on.to_string()}
                onclick={ui.on(action)}>{icon.html()}</button>
        }
    };
    let is_focus = state.view.focus.as_ref().is_some_and(|focus| focus.node == label);
    let is_filter = state.step_filter == label;
    let (kind, body) = match selection {
        Selection::Edge(edge) if state.is_shown(selection) => (html! { "Edge" }, about_edge(ui, &frame.dag, edge)),
        _ => (html! { <>{"Node "}<code>{&label}</code></> }, about_node(ui, &frame.dag, selection.node())),
    };
    html! {
        <div class="card inspector" ref={card}>
            <header>
                <h2 class="eyebrow">{kind}</h2>
                {toggle(icon::MARK, "Mark it", state.is_marked(selection), Action::MarkSelection)}
                {toggle(icon::FOCUS, "Show only its neighbourhood", is_focus, Action::ToggleFocus)}
                {toggle(icon::FILTER, "List only its steps", is_filter, Action::FilterSteps(if is_filter { String::new() } else { label }))}
                {icon::CLOSE.button("Select nothing", ui.on(Action::Select(None)))}
            </header>
            {body}
        </div>
    }
}

/// Only the side pane scrolls: on a phone, scrolling the page would take the graph from under the finger.
pub fn bring_into_pane(card: &NodeRef) {
    if let Some(card) = card.cast::<web_sys::Element>()
        && let Some(pane) = card.parent_element()
    {
        let below = card.get_bounding_client_rect().bottom() - pane.get_bounding_client_rect().bottom();
        let above = card.get_bounding_client_rect().top() - pane.get_bounding_client_rect().top();
        pane.scroll_by_with_x_and_y(0.0, below.max(0.0).min(above));
    }
}

pub fn kind_name(kind: EdgeKind) -> &'static str {
    match kind {
        EdgeKind::Data => "data",
        EdgeKind::Chain => "chain",
        EdgeKind::Glue => "glue",
    }
}

fn select(node: NodeId) -> Action {
    Action::Select(Some(Selection::Node(node)))
}

fn about_node(ui: &Ui, dag: &Dag, id: NodeId) -> Html {
    let state = &ui.state;
    let Some(node) = state.node(id) else { return Html::default() };
    let glossary = state
        .document
        .as_ref()
        .and_then(|document| document.model())
        .map_or(node.op.glossary(), |model| model.target.describe(node.op));
    let operand = |index: usize| {
        let (value, edge) = (node.operands[index], Use { user: id, index: index as u32 });
        let role = glossary.map(|glossary| glossary.operand(index)).filter(|role| !role.is_empty());
        html! {
            <>
                <dt><button type="button" class="role" title="Select this edge" onclick={ui.on(Action::Select(Some(Selection::Edge(edge))))}>
                    {role.map_or_else(|| format!("operand {index}"), str::to_owned)}
                </button></dt>
                <dd>{ui.chip(value.node, dag.operand_text(value).to_string(), kind_name(dag.edge_kind(value)), select(value.node))}</dd>
            </>
        }
    };
    let user = |edge: Use| {
        let text = format!("{} {}", dag[edge.user].label, dag[edge.user].name());
        ui.chip(edge.user, text, kind_name(dag.edge_kind(dag.used_value(edge))), select(edge.user))
    };
    let mut users: Vec<Use> = if state.is_shown(Selection::Node(id)) { dag.uses(id).collect() } else { Vec::new() };
    users.sort_by_key(|edge| edge.user);
    users.dedup_by_key(|edge| (edge.user, dag.used_value(*edge)));
    let more = |count: usize| {
        (count > MOST_LISTED)
            .then(|| html! { <span class="muted">{format!("and {} more", count - MOST_LISTED)}</span> })
    };
    html! {
        <>
            <h3 class="title">{node.name()}</h3>
            { for glossary.map(|glossary| html! { <p>{prose(glossary.meaning)}</p> }) }
            if state.is_shown(Selection::Node(id)) {
                <p class="quote">{coloured(&dag.line(id).to_string())}</p>
                <dl class="facts">
                    { for (0..node.operands.len().min(MOST_LISTED)).map(operand) }
                    { for more(node.operands.len()).map(|more| html! { <><dt>{"…"}</dt><dd>{more}</dd></> }) }
                    <dt>{"used by"}</dt>
                    <dd class="cluster">
                        { for users.iter().copied().take(MOST_LISTED).map(user) }{more(users.len())}
                        if dag.use_count(id) == 0 { {if dag.root().node == id { "nothing: it is the root" } else { "nothing" }} }
                    </dd>
                </dl>
                {explain::about_unused_chain(dag, id)}
                {explain::why_not(ui, id)}
            } else {
                <p class="muted">{if id < dag.next_id() { "It has been deleted by now." } else { "It does not exist yet." }}</p>
            }
            { for state.live_spot().map(|spot| history(ui, spot, id)) }
        </>
    }
}

fn step_link(ui: &Ui, spot: &Spot, position: Position, selection: Selection) -> Html {
    let rule = spot.block().step(position).map_or("", |step| step.rule.name);
    html! {
        <button type="button" class="link" onclick={ui.on(Action::Follow(spot.at(position), selection))}>
            {rule}<span class="muted">{format!("{}, step {}", spot.block().phase_title(position.phase), position.step)}</span>
        </button>
    }
}

fn history(ui: &Ui, spot: &Spot, id: NodeId) -> Html {
    let (block, life) = (spot.block(), spot.block().history(id));
    let link = |&position: &Position| step_link(ui, spot, position, Selection::Node(id));
    // What it replaced is last seen in the step before; what replaced it, in the step itself.
    let relative = |&(node, position): &(NodeId, Position), back: usize| {
        let cursor = spot.at(Position { step: position.step - back, ..position });
        ui.chip(node, block.node_name(node), "", Action::Follow(cursor, Selection::Node(node)))
    };
    let rows: [(&str, Vec<Html>); 5] = [
        ("made by", life.created.iter().map(link).collect()),
        ("replaced", life.replaced.iter().take(MOST_LISTED).map(|other| relative(other, 1)).collect()),
        ("changed by", life.changed.iter().take(MOST_LISTED).map(link).collect()),
        ("became", life.replaced_by.iter().take(MOST_LISTED).map(|other| relative(other, 0)).collect()),
        ("deleted by", life.deleted.iter().map(link).collect()),
    ];
    let rows: Vec<Html> = (rows.into_iter().filter(|(_, items)| !items.is_empty()))
        .map(|(title, items)| html! { <><dt>{title}</dt><dd class="cluster">{ for items }</dd></> })
        .collect();
    html! { if !rows.is_empty() { <h3 class="eyebrow">{"History"}</h3><dl class="facts history">{ for rows }</dl> } }
}

fn about_edge(ui: &Ui, dag: &Dag, edge: Use) -> Html {
    let value = dag.used_value(edge);
    let (user, operand, kind) = (dag[edge.user].label, dag[value].label, dag.edge_kind(value));
    let (title, meaning) = match kind {
        EdgeKind::Data => ("Data edge", format!("{user} uses the {} that {operand} computes.", dag.vt(value))),
        EdgeKind::Chain => ("Chain edge", format!("{user} must come after {operand}. No value passes between them.")),
        EdgeKind::Glue => ("Glue edge", format!("{user} must come directly after {operand}, with nothing in between.")),
    };
    let spot = ui.state.live_spot();
    let cause = spot
        .filter(|_| kind != EdgeKind::Data)
        .and_then(|spot| spot.block().cause(edge.user, value.node, kind, spot.drawn_position()));
    let origin = spot.and_then(|spot| {
        Some(step_link(
            ui,
            spot,
            spot.block().use_origin(edge.user, edge.index, spot.drawn_position())?,
            Selection::Edge(edge),
        ))
    });
    let end = |node: NodeId| ui.chip(node, format!("{} {}", dag[node].label, dag[node].name()), "", select(node));
    html! {
        <>
            <h3 class="title">{title}</h3>
            <p>{meaning}{ for cause.map(|cause| html! { <>{" "}{prose(&cause.to_string())}</> }) }</p>
            <dl class="facts">
                <dt>{"user"}</dt><dd>{end(edge.user)}</dd>
                <dt>{format!("operand {}", edge.index)}</dt><dd>{end(value.node)}</dd>
                if let Some(origin) = origin { <dt>{"made by"}</dt><dd>{origin}</dd> }
            </dl>
            if kind != EdgeKind::Data { <explain::AboutChain ui={ui.clone()} {edge} /> }
        </>
    }
}

#[component]
pub fn Marks(Props { ui }: &Props) -> Html {
    let view = &ui.state.view;
    let row = |(index, Mark { node, to, note }): (usize, &Mark)| {
        let name = to.as_ref().map_or_else(|| node.clone(), |to| format!("{node} → {to}"));
        let (mut without, noted) = (view.clone(), view.clone());
        without.marks.remove(index);
        let oninput = ui.dispatch.reform(move |event: InputEvent| {
            let mut view = noted.clone();
            view.marks[index].note = dom::value(&event);
            Action::SetView(view)
        });
        html! {
            <li>
                <span class="chip">{&name}</span>
                <input class="field" aria-label={format!("Note on {name}")} placeholder="Add a note" maxlength="200" value={note.clone()} {oninput} />
                {icon::CLOSE.button("Remove this mark", ui.on(Action::SetView(without)))}
            </li>
        }
    };
    html! {
        if !view.marks.is_empty() {
            <div class="card">
                <header><h2 class="eyebrow">{"Marks"}</h2></header>
                <ul class="marks">{ for view.marks.iter().enumerate().map(row) }</ul>
            </div>
        }
    }
}
