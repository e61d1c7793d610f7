//! The left pane's pickers, and the listings below the editor: dump, schedule, MIR and blocks.

use std::rc::Rc;

use rustc_hash::FxHashSet;
use yew::prelude::*;

use super::code::coloured;
use super::flow::Flow;
use super::picker::Picker;
use super::rows::Rows;
use super::signal::use_signal;
use super::{Hover, Props, Ui};
use crate::dag::NodeId;
use crate::trace::Phase;
use crate::viewer::{Action, Line, Listing, Selection, State};

#[component]
pub fn Pickers(Props { ui }: &Props) -> Html {
    let state = &ui.state;
    let functions =
        state.document.as_ref().map(|document| document.function_names().map(|name| format!("@{name}")).collect());
    let blocks = state.live_spot().map(|spot| {
        let order = spot.blocks_by_number();
        let chosen = order.iter().position(|&index| index == spot.cursor.block).unwrap_or(0);
        let choices = order.iter().map(|&index| spot.blocks()[index].title()).collect::<Vec<_>>();
        html! { <Picker label="Block" choices={Rc::new(choices)} {chosen} on_pick={ui.dispatch.reform(Action::PickBlock)} /> }
    });
    html! {
        <div class="pane-head">
            <h2 class="eyebrow">{if state.is_log() { "Log" } else { "LLVM IR" }}</h2>
            if let Some(choices) = functions {
                <Picker label="Function" choices={Rc::new(choices)} chosen={state.function} on_pick={ui.dispatch.reform(Action::PickFunction)} />
            }
            {blocks}
        </div>
    }
}

/// The tabs. `None` is the control-flow graph.
const TABS: [(&str, Option<Listing>); 4] = [
    ("Dump", Some(Listing::Dump)),
    ("Schedule", Some(Listing::Schedule)),
    ("MIR", Some(Listing::Mir)),
    ("Blocks", None),
];

#[component]
pub fn Listings(Props { ui }: &Props) -> Html {
    // Until the reader picks a tab, it is the one that goes with the phase.
    let picked = use_state_eq(|| None);
    let is_scheduling = ui.state.live_spot().is_some_and(|spot| spot.phase() == Phase::Schedule);
    let (name, listing) = TABS[picked.unwrap_or(usize::from(is_scheduling))];
    let tab = |(index, (title, _)): (usize, (&'static str, _))| {
        let picked = picked.setter();
        html! { <button type="button" aria-pressed={(title == name).to_string()} onclick={move |_| picked.set(Some(index))}>{title}</button> }
    };
    html! {
        <section class="listing" aria-label="Listings">
            <div class="tabs">{ for TABS.into_iter().enumerate().map(tab) }</div>
            if let Some(listing) = listing {
                <Text key={name} ui={ui.clone()} {name} {listing} />
            } else {
                <Flow ui={ui.clone()} />
            }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct TextProps {
    ui: Ui,
    name: &'static str,
    listing: Listing,
}

/// Compares by identity, so that a memo lasts exactly as long as one state.
struct SameState(Rc<State>);

impl PartialEq for SameState {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[component]
fn Text(&TextProps { ref ui, name, listing }: &TextProps) -> Html {
    let state = &ui.state;
    let lines = use_memo(SameState(state.clone()), |state| state.0.listing(listing));
    let hovered = state.counterparts(listing, &use_signal(&ui.hover).nodes);
    let selected = state.counterparts(listing, state.selection.map(Selection::node).as_slice());
    let subject = state.live_spot().and_then(|spot| spot.step()?.matched.first().copied());
    let stepped = state.counterparts(listing, subject.as_slice());
    let among = |nodes: &FxHashSet<NodeId>, line: &Line| line.node.is_some_and(|node| nodes.contains(&node));
    let first = |wanted: &dyn Fn(&Line) -> bool| lines.iter().position(wanted);
    let current = first(&|line| among(&selected, line))
        .or_else(|| first(&|line| line.change.is_some() || among(&stepped, line)))
        .or_else(|| first(&|line| line.node.is_some()).filter(|_| listing == Listing::Mir));
    if lines.is_empty() {
        return html! { <p class="empty">{"There is nothing to list."}</p> };
    }
    let (count, ui) = (lines.len(), ui.clone());
    let row = move |index: usize| {
        let line = &lines[index];
        let class = classes!(
            "line",
            line.change.map(|change| change.name()),
            among(&hovered, line).then_some("lit"),
            among(&selected, line).then_some("selected"),
            (listing != Listing::Dump && among(&stepped, line)).then_some("current"),
        );
        let text = coloured(&ui.state.text_of(line));
        let Some(node) = line.node else { return html! { <div {class}>{text}</div> } };
        let onclick = ui.dispatch.reform({
            let state = ui.state.clone();
            move |_| Action::Select(Some(Selection::Node(state.forerunners(node).first().copied().unwrap_or(node))))
        });
        let onpointerenter =
            ui.pointing(move |ui, _| Some(Hover { nodes: ui.state.forerunners(node), line: ui.state.line_of(node) }));
        html! { <div {class} data-row="" {onclick} {onpointerenter} onpointerleave={ui.pointing(|_, _| None)}>{text}</div> }
    };
    html! { <Rows class="code" label={name} {count} row_height=19 {row} {current} /> }
}
