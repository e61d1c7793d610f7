//! The views that say why, and why not. Each asks for the detailed run only while it is open.

mod selection;
mod stages;
mod step;
mod stores;
mod what_if;

pub use selection::{AboutChain, about_unused_chain, why_not};
pub use step::{inside_step, without_rule, worklist};
pub use stores::WhyApart;
pub use what_if::{WhatIf, departure_notice};

use std::rc::Rc;

use yew::prelude::*;

use super::code::{coloured, prose};
use super::{Ui, icon};
use crate::dag::NodeId;
use crate::trace::{Block, Position, Reason, Refusal};
use crate::viewer::{Action, Selection};

#[derive(Properties, PartialEq)]
struct DisclosureProps {
    label: AttrValue,
    /// Until the reader opens or closes it.
    #[prop_or_default]
    is_open: bool,
    /// Called only while it is open.
    body: Callback<(), Html>,
}

#[component]
fn Disclosure(props: &DisclosureProps) -> Html {
    let chosen = use_state_eq(|| None);
    let is_open = chosen.unwrap_or(props.is_open);
    html! {
        <div class="disclosed">
            <button type="button" class="link disclosure" aria-expanded={is_open.to_string()} onclick={move |_| chosen.set(Some(!is_open))}>
                {icon::NEXT.html()}{&props.label}
            </button>
            if is_open { {props.body.emit(())} }
        </div>
    }
}

/// A part that is worked out from the detailed run. If it is `eager`, it starts open wherever that run is quick.
fn detail(ui: &Ui, label: &'static str, eager: bool, body: impl Fn(&Ui, &Rc<Block>) -> Html + 'static) -> Html {
    let is_open = eager && ui.state.live_spot().is_some_and(|spot| spot.is_quick_to_explain());
    let (can_explain, ui) = (ui.state.can_explain(), ui.clone());
    let body = Callback::from(move |()| ui.state.detailed().map(|block| body(&ui, &block)).unwrap_or_default());
    html! { if can_explain { <Disclosure key={label} {label} {is_open} {body} /> } }
}

fn muted(text: impl Into<AttrValue>) -> Html {
    html! { <p class="muted hint">{text.into()}</p> }
}

/// Chips for nodes, each with its opcode.
fn chips(ui: &Ui, block: &Block, nodes: &[NodeId], class: impl Fn(NodeId) -> &'static str) -> Html {
    const MOST: usize = 40;
    let chip = |&id: &NodeId| {
        let node = ui.state.node(id).unwrap_or_else(|| block.created(id));
        let text = if node.is_leaf() { block.node_name(id) } else { format!("{} {}", node.label, node.name()) };
        html! { <li>{ui.chip(id, text, class(id), Action::Select(Some(Selection::Node(id))))}</li> }
    };
    html! {
        <ol class="cluster nodes">
            { for nodes.iter().take(MOST).map(chip) }
            if nodes.len() > MOST { <li class="muted">{format!("and {} more", nodes.len() - MOST)}</li> }
        </ol>
    }
}

fn step_link(ui: &Ui, block: &Block, position: Position) -> Html {
    let (Some(spot), Some(step)) = (ui.state.live_spot(), block.step(position)) else { return Html::default() };
    html! {
        <button type="button" class="link" onclick={ui.on(Action::Go(spot.at(position)))}>
            {format!("{} ({}, step {})", step.rule.name, block.phase_title(position.phase), position.step)}
        </button>
    }
}

/// The rules that were tried at `position`, each with why it failed, and then the one that applied.
fn attempts(ui: &Ui, block: &Block, position: Position, refusals: &[&Refusal], winner: Option<Position>) -> Html {
    // A pattern of one bare opcode says nothing.
    let pattern = |text: &'static str| {
        let says_more = text.contains(':') || text.split(' ').nth(1).is_some_and(|operands| operands != "...)");
        says_more.then(|| html! { <code class="pattern">{coloured(text)}</code> })
    };
    let refused = |refusal: &&Refusal| {
        let stages = refusal.parts.iter().map(|part| crate::viewer::explain::Stage::new(block, part, position));
        let stages = Vec::from_iter(stages.filter(|stage| stage.is_refusal));
        html! {
            <li class="refused">
                {icon::CLOSE.html()}
                <div>
                    <strong>{refusal.rule.name}</strong>{pattern(refusal.rule.pattern)}
                    if stages.is_empty() || !matches!(refusal.reason, Reason::Condition(_)) { <p>{prose(&refusal.why())}</p> }
                    else { {stages::list(ui, block, &stages, "reasons")} }
                </div>
            </li>
        }
    };
    let applied = winner.and_then(|at| {
        let (step, is_here) = (block.step(at)?, ui.state.live_spot()?.cursor.position == at);
        Some(html! {
            <li class="applied">
                {icon::CHECK.html()}
                <div>
                    if is_here { <strong>{step.rule.name}</strong> } else { {step_link(ui, block, at)} }
                    {pattern(step.rule.pattern)}
                    if at.phase == crate::trace::Phase::Select { <p>{format!("It covers {}.", block.list(&crate::viewer::explain::covered(block, at)))}</p> }
                </div>
            </li>
        })
    });
    html! { <ol class="attempts">{ for refusals.iter().map(refused) }{applied}</ol> }
}
