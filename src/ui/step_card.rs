//! What the picture is about: a step with its rule and reasons, or a phase as a whole.

use yew::prelude::*;

use super::answers::LostOrdering;
use super::code::{coloured, counted, prose};
use super::{Props, Ui, icon};
use crate::dag::NodeId;
use crate::scene::Beat;
use crate::trace::{Phase, Position, Step};
use crate::viewer::Direction::{Back, Forward};
use crate::viewer::{Action, Selection, Showing, Spot};

/// A list of nodes is cut short after this many.
const MOST_CHIPS: usize = 12;

#[component]
pub fn StepCard(Props { ui }: &Props) -> Html {
    let card = use_node_ref();
    use_effect_with((card.clone(), ui.state.live_spot().map(|spot| spot.cursor.position)), |(card, _)| {
        card.get().and_then(|card| card.parent_element()).inspect(|pane| pane.set_scroll_top(0));
    });
    let Some(spot) = ui.state.live_spot() else { return Html::default() };
    let body = match spot.step() {
        Some(step) => about_step(ui, spot, step),
        None => about_phase(ui, spot),
    };
    let choice = |label, showing| (label, spot.cursor.showing == showing, Action::Go(spot.showing(showing)));
    let is_result = spot.cursor.position == spot.block().end_of(spot.phase()) && spot.cursor.position.step > 0;
    html! {
        <div class="card step" ref={card}>
            <header>
                <h2 class="eyebrow">{if spot.step().is_some() || !is_result { spot.title() } else { "Phase".to_owned() }}</h2>
                if spot.step().is_some() {
                    {ui.segments("Moment", [choice("Before", Showing::Step(Beat::Before)), choice("After", Showing::Step(Beat::After))])}
                } else if is_result && spot.ir().is_none() {
                    {ui.segments("Picture", [choice("Result", Showing::Dag), choice("Net change", Showing::NetChange)])}
                }
            </header>
            {body}
            {super::explain::worklist(ui, spot)}
            if spot.block().is_unnamed(spot.phase()) || !matches!(spot.phase(), Phase::Predicate | Phase::Initial | Phase::Schedule) { <LostOrdering ui={ui.clone()} /> }
            {super::explain::without_rule(ui, spot)}
        </div>
    }
}

fn about_step(ui: &Ui, spot: &Spot, step: &Step) -> Html {
    let (block, position, rule) = (spot.block(), spot.cursor.position, step.rule);
    let firing = |icon: icon::Icon, label, direction| {
        spot.next_firing(rule.name, direction).map(|_| icon.button(label, ui.on(Action::Firing(direction))))
    };
    html! {
        <>
            <h3 class="title">{breakable(rule.llvm)}</h3>
            <div class="subtitle firings">
                <span class="spacer">{(rule.name != rule.llvm).then_some(rule.name)}</span>
                {firing(icon::PREVIOUS, "Previous firing of this rule", Back)}
                {firing(icon::NEXT, "Next firing of this rule", Forward)}
            </div>
            <p class="sentence">{prose(&block.sentence(step))}</p>
            <super::target_sheet::CauseLink ui={ui.clone()} />
            // A pattern of one bare opcode says nothing that the sentence does not.
            if rule.pattern.split(' ').nth(1).is_some_and(|operands| operands != "...)") {
                <p class="quote">{coloured(rule.pattern)}</p>
            }
            {changes(ui, spot, Position { step: position.step - 1, ..position }, &step.matched)}
            {super::explain::inside_step(ui, spot)}
            {checks(step)}
        </>
    }
}

fn checks(step: &Step) -> Option<Html> {
    (!step.checks.is_empty()).then(|| {
        html! { <ul class="checks" aria-label="Checks that held">for check in &step.checks { <li>{icon::CHECK.html()}<span>{prose(check)}</span></li> }</ul> }
    })
}

fn about_phase(ui: &Ui, spot: &Spot) -> Html {
    let (phase, input) = (spot.phase(), Position { step: 0, ..spot.cursor.position });
    let count = spot.block().steps(phase).len();
    let go = |class: &'static str, label: String, action| {
        html! { <button type="button" class={classes!("button", class)} onclick={ui.on(action)}>{label}</button> }
    };
    let goal = ui.state.example().and_then(|example| {
        let (rule, invitation) = example.goal?;
        Some((spot.next_firing(rule, Forward)?, invitation))
    });
    let onward = match (goal, spot.next_step(Forward)) {
        (Some((cursor, invitation)), _) => Some(go("primary", invitation.to_owned(), Action::Go(cursor))),
        (None, Some(_)) => Some(go("primary", "Next step".to_owned(), Action::Step(Forward))),
        (None, None) => None,
    };
    html! {
        <>
            <h3 class="title">{spot.block().phase_title(phase)}</h3>
            if spot.block().is_unnamed(phase) {
                <p>{"This dump has no heading, so the phase that it comes from is not known."}</p>
            } else {
                <p class="subtitle">{if spot.ir().is_some() { "LLVM has no such phase".to_owned() } else { format!("In LLVM's log: “{}”", phase.heading()) }}</p>
                <p>{purpose(phase)}</p>
            }
            if spot.block().record(phase).is_none() {
                <p class="muted">{"This phase did not run on this block."}</p>
            } else if count == 0 {
                <p class="muted">{"It changed nothing in this block."}</p>
            }
            if spot.cursor.showing == Showing::NetChange { {changes(ui, spot, input, &[])} }
            <div class="cluster onward">
                {onward}
                if count > 0 && spot.cursor.position != input {
                    {go("", format!("Replay its {}", counted(count, "step")), Action::Go(spot.at(Position { step: 1, phase })))}
                }
            </div>
            <p class="muted hint">{"Step with "}<kbd>{"←"}</kbd>{" "}<kbd>{"→"}</kbd>{if spot.ir().is_some() { "." } else { ". Click a node to inspect it." }}</p>
        </>
    }
}

pub fn purpose(phase: Phase) -> &'static str {
    match phase {
        Phase::Predicate => {
            "This machine cannot branch. So calls are inlined, loops unrolled and the blocks merged into one, in which each load and store carries the condition of its block."
        }
        Phase::Initial => {
            "Each IR instruction of the block becomes a few nodes. An arrow points from a node to something that it needs."
        }
        Phase::Combine1 => {
            "The combiner visits every node and rewrites it to something simpler, until nothing changes. Any type is still allowed."
        }
        Phase::LegalizeTypes => {
            "Values of a type that the machine has no register for are widened, split in two, or turned into integers."
        }
        Phase::CombineTypes => {
            "The combiner tidies up after type legalization. From here on it may only make legal types."
        }
        Phase::LegalizeVectors => "Vector operations that the machine lacks are rewritten with those that it has.",
        Phase::LegalizeTypes2 => {
            "Rewriting vector operations may have made illegal types, so types are legalized again."
        }
        Phase::CombineVectors => "The combiner tidies up after vector legalization.",
        Phase::Legalize => {
            "Operations that the machine lacks are expanded into others, lowered by the target's own code, or turned into library calls."
        }
        Phase::Combine2 => "The combiner runs once more. It may now only make what the machine can do.",
        Phase::Select => "From the root upwards, patterns replace the nodes with the machine's own instructions.",
        Phase::Schedule => {
            "The nodes are put in one order that obeys every edge and keeps glued nodes together. That order becomes the machine code."
        }
    }
}

/// The nodes that were looked at, made, changed and deleted since `from`.
fn changes(ui: &Ui, spot: &Spot, from: Position, matched: &[NodeId]) -> Html {
    let block = spot.block();
    let change = block.change(from, spot.cursor.position);
    let rows = [
        ("Matched", "matched", matched),
        ("New", "new", &change.created),
        ("Changed", "changed", &change.changed),
        ("Deleted", "deleted", &change.deleted),
    ];
    let row = |(title, class, nodes): (&'static str, &'static str, &[NodeId])| {
        let mut nodes = nodes.to_vec();
        // Leaves come and go with their users, so they are listed only when nothing else is.
        if !nodes.iter().all(|&node| block.created(node).is_leaf()) {
            nodes.retain(|&node| !block.created(node).is_leaf());
        }
        let mut seen = rustc_hash::FxHashSet::default();
        nodes.retain(|&node| seen.insert(node));
        let chip =
            |&node: &NodeId| ui.chip(node, block.node_name(node), class, Action::Select(Some(Selection::Node(node))));
        (!nodes.is_empty()).then(|| html! {
            <>
                <dt>{title}</dt>
                <dd class="cluster">
                    { for nodes.iter().take(MOST_CHIPS).map(chip) }
                    if nodes.len() > MOST_CHIPS { <span class="muted">{format!("and {} more", nodes.len() - MOST_CHIPS)}</span> }
                </dd>
            </>
        })
    };
    html! { <dl class="facts">{ for rows.into_iter().filter_map(row) }</dl> }
}

/// Lets a long name such as `RISCVTargetLowering::LowerCall` break after its class.
fn breakable(name: &'static str) -> Html {
    html! { for part in name.split_inclusive("::") { {part}<wbr /> } }
}
