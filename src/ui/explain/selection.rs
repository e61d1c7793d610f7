//! Why the selected edge is there and what it prevents; and what was tried on the selected node.

use yew::prelude::*;

use super::{Disclosure, attempts, chips, detail, muted, stages, step_link};
use crate::dag::{Dag, EdgeKind, NodeId, Op, Use};
use crate::interpret::{Consequence, Witness};
use crate::trace::{Block, Phase, Position, Refusal};
use crate::ui::Ui;
use crate::ui::code::{counted, prose};
use crate::viewer::explain;

/// A longer order is shown without the nodes that only compute.
const MOST_IN_ORDER: usize = 16;

pub fn about_unused_chain(dag: &Dag, node: NodeId) -> Option<Html> {
    let reason = explain::unused_chain(dag, node)?;
    Some(html! { <p class="aside"><strong>{"Its "}<code>{"ch"}</code>{" result is unused. "}</strong>{reason}</p> })
}

pub fn why_not(ui: &Ui, node: NodeId) -> Html {
    detail(ui, "Why not? The rules that were tried", false, move |ui, block| {
        let at = ui.state.live_spot().map(|spot| spot.drawn_position());
        let Some(visit) = at.and_then(|at| explain::attempts_at(block, at, node)) else {
            return muted("Neither the combiner nor the selector tries a rule on this node.");
        };
        let Position { phase, step } = visit.position;
        let (idle, near): (Vec<&Refusal>, Vec<_>) =
            visit.refusals.iter().partition(|it| !it.is_near() && phase != Phase::Select);
        let others = Callback::from({
            let (ui, block, idle) = (ui.clone(), block.clone(), Vec::from_iter(idle.iter().map(|&it| it.clone())));
            move |()| attempts(&ui, &block, Position { phase, step }, &Vec::from_iter(&idle), None)
        });
        let when = if step == 0 { "before the first step".to_owned() } else { format!("after step {step}") };
        html! {
            <>
                {muted(format!("Its visit in {}, {when}:", block.phase_title(phase)))}
                if near.is_empty() && visit.winner.is_none() { <p>{"No rule came near to applying."}</p> }
                else { {attempts(ui, block, visit.position, &near, visit.winner)} }
                if !idle.is_empty() {
                    <Disclosure label={format!("{} that did not come near", counted(idle.len(), "rule"))} body={others} />
                }
                if block.created(node).op == Op::Store {
                    <p class="aside">{prose("Mark two or more stores (Shift-click, or the flag above) to ask why they do not merge. If your C has \
                        more stores than this IR, clang has merged them already, or made a `memset` of them.")}</p>
                }
            </>
        }
    })
}

#[derive(Properties, PartialEq)]
pub struct EdgeProps {
    pub ui: Ui,
    pub edge: Use,
}

/// For a chain or glue edge.
#[component]
pub fn AboutChain(EdgeProps { ui, edge }: &EdgeProps) -> Html {
    let (Some(spot), Some(frame), edge) = (ui.state.live_spot(), &ui.state.frame, *edge) else {
        return Html::default();
    };
    let (dag, at) = (&frame.dag, spot.drawn_position());
    let is_searched = matches!(spot.block().created(edge.user).op, Op::Load | Op::Store)
        && dag.edge_kind(dag.used_value(edge)) == EdgeKind::Chain
        && dag.op(dag.used_value(edge)) != Op::EntryToken;
    let verdicts = is_searched.then(|| {
        let frame = frame.clone();
        detail(ui, "Is it needed?", true, move |ui, block| verdicts(ui, block, &frame.dag, at, edge))
    });
    let body = Callback::from({
        let ui = ui.clone();
        move |()| html! { <CutEdge ui={ui.clone()} {edge} /> }
    });
    html! {
        <>
            <>{verdicts}</>
            // The key closes it at each step, since the search takes longer than a frame.
            if !ui.state.is_log() {
                <Disclosure key={format!("{}.{} {} {}", edge.user.0, edge.index, at.phase.name(), at.step)} label="What if it were cut?" {body} />
            }
        </>
    }
}

fn verdicts(ui: &Ui, block: &Block, dag: &Dag, at: Position, edge: Use) -> Html {
    let stages = explain::chain_verdicts(block, dag, at, edge);
    let removal =
        stages.iter().find(|stage| !stage.is_refusal).map(|it| Position { step: it.position.step + 1, ..it.position });
    let lead = match (removal, stages.iter().any(|stage| stage.is_refusal)) {
        (Some(_), false) => "No: it is only caution, which a later step removes.",
        (Some(_), true) => "In part: a later step keeps only some of what it waits for.",
        (None, true) => "The combiner checks, and keeps the order.",
        (None, false) => "No search for a better chain examines this edge in this run.",
    };
    html! {
        <>
            <p>{lead}</p>
            if !stages.is_empty() { {stages::list(ui, block, &stages, "reasons")} }
            if let Some(position) = removal { <p class="hint">{step_link(ui, block, position)}</p> }
        </>
    }
}

#[component]
fn CutEdge(EdgeProps { ui, edge }: &EdgeProps) -> Html {
    let consequence = use_memo((ui.state.spot.clone(), *edge), |_| ui.state.cut(*edge));
    let (Some(consequence), Some(spot), Some(frame)) = (&*consequence, ui.state.live_spot(), &ui.state.frame) else {
        return Html::default();
    };
    let (dag, block) = (&frame.dag, spot.block());
    let body = match consequence {
        Consequence::StillOrdered(path) => {
            let path = stages::with_arrows(&dag.path_text(path));
            html! { <p>{prose(&format!("Nothing: other edges keep the same order ({path})."))}</p> }
        }
        Consequence::NoneFound(runs) => html! {
            <p>{format!("The search found no wrong value, in {} with different inputs and orders. That does not prove that there is none.", counted(*runs, "run"))}</p>
        },
        Consequence::CannotRun(why) => html! { <p>{prose(&format!("The interpreter could not try it: {why}."))}</p> },
        Consequence::Wrong(Witness { arguments, assumptions, order, difference }) => {
            let ends = [edge.user, dag.used_value(*edge).node];
            let has_effect = |node: NodeId| block.created(node).types.contains(&crate::dag::Vt::Chain);
            let shown = order
                .iter()
                .copied()
                .filter(|&node| order.len() <= MOST_IN_ORDER || has_effect(node) || ends.contains(&node));
            html! {
                <>
                    <p class="outcome">{prose(difference)}</p>
                    if !arguments.is_empty() {
                        {muted("With these inputs:")}
                        <p class="quote">{arguments.join("\n")}</p>
                    }
                    {muted("In this order, which the other edges allow:")}
                    {chips(ui, block, &Vec::from_iter(shown), |node| if ends.contains(&node) { "deleted" } else { "" })}
                    if !assumptions.is_empty() { {muted(assumptions.join(" "))} }
                </>
            }
        }
    };
    html! { <div class="cut">{body}</div> }
}
