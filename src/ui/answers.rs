//! The cards that answer an engineer's questions: why one marked node depends on another, and what order was lost.

use yew::prelude::*;

use super::{Props, Ui};
use crate::dag::NodeId;
use crate::trace::Position;
use crate::viewer::questions::{self, Dependence, LostOrder, MOST_ACCESSES};
use crate::viewer::{Action, Selection};

const MOST_LISTED: usize = 30;

fn chip(ui: &Ui, node: NodeId) -> Html {
    let text = ui.state.node(node).map(|it| format!("{} {}", it.label, it.name())).unwrap_or_default();
    ui.chip(node, text, "", Action::Select(Some(Selection::Node(node))))
}

/// Shown while exactly two nodes are marked. The graph lights the same path.
#[component]
pub fn Why(Props { ui }: &Props) -> Html {
    let (Some(frame), Some(answer)) = (&ui.state.frame, ui.state.why()) else { return Html::default() };
    let dag = &frame.dag;
    let body = match answer {
        None => html! { <p>{"Neither marked node depends on the other, so merging them would make no cycle."}</p> },
        Some(Dependence { path, merging_makes_cycle }) => html! {
            <>
                <dl class="facts">
                    <dt>{"from"}</dt><dd>{chip(ui, path[0].user)}</dd>
                    for &edge in path.iter().take(MOST_LISTED) {
                        <dt>{format!("by {}", super::inspector::kind_name(dag.edge_kind(dag.used_value(edge))))}</dt>
                        <dd>{chip(ui, dag.used_value(edge).node)}</dd>
                    }
                </dl>
                if path.len() > MOST_LISTED { <p class="muted">{format!("and {} more edges", path.len() - MOST_LISTED)}</p> }
                <p>{match merging_makes_cycle {
                    true => "Merging the two now would make a cycle: a node between them would come both before and after.",
                    false => "Nothing lies between them, so merging the two would make no cycle.",
                }}</p>
            </>
        },
    };
    html! { <div class="card why"><header><h2 class="eyebrow">{"Dependence"}</h2></header>{body}</div> }
}

/// What the step, or the whole phase, did to the order of memory accesses. It is worked out only while open.
#[component]
pub fn LostOrdering(Props { ui }: &Props) -> Html {
    let is_open = use_state_eq(|| false);
    let Some(spot) = ui.state.live_spot().filter(|spot| spot.cursor.position.step > 0) else { return Html::default() };
    let to = spot.cursor.position;
    let (from, subject) =
        if spot.step().is_some() { (to.step - 1, "step") } else { (spot.block().input_of(to.phase).step, "phase") };
    let row = |order: &LostOrder| {
        html! {
            <li>
                {chip(ui, order.later)}{" after "}{chip(ui, order.earlier)}
                <span class="muted">{if order.is_still_ordered { " A path through data still orders them." } else { " Nothing orders them now." }}</span>
            </li>
        }
    };
    let answer = is_open.then(|| match questions::lost_ordering(spot.block(), Position { step: from, ..to }, to) {
        None => html! { <p class="muted">{format!("This block has more than the limit of {MOST_ACCESSES} accesses.")}</p> },
        Some(lost) if lost.is_empty() => html! { <p class="muted">{format!("This {subject} took no access off another's chain.")}</p> },
        Some(lost) => html! {
            <>
                <p class="muted">{format!("After this {subject}, chains no longer keep:")}</p>
                <ul class="orders">{ for lost.iter().take(MOST_LISTED).map(row) }</ul>
                if lost.len() > MOST_LISTED { <p class="muted">{format!("and {} more pairs", lost.len() - MOST_LISTED)}</p> }
            </>
        },
    });
    let opened = *is_open;
    html! {
        <>
            <button type="button" class="link disclosure" aria-expanded={opened.to_string()} onclick={move |_| is_open.set(!opened)}>
                {super::icon::NEXT.html()}{"Lost ordering"}
            </button>
            {answer}
        </>
    }
}
