//! The layout of an embed: the graph and its timeline, and only the panes that its author asked for.

use yew::prelude::*;

use super::answers::Why;
use super::code::prose;
use super::compare::Graphs;
use super::editor::Editor;
use super::explain::WhyApart;
use super::inspector::{Inspector, Marks};
use super::listing::{Listings, Pickers};
use super::notices::Notices;
use super::phases::{Phases, Transport};
use super::step_card::StepCard;
use super::steps::Steps;
use super::{Props, Ui, dom};
use crate::share::embed::{Framing, Pane};
use crate::share::permalink;
use crate::viewer::Bookmark;

/// `lagging` is for the text panes.
pub fn view(ui: &Ui, lagging: &Ui, framing: &Framing) -> Html {
    let shows = |pane| framing.shows(pane);
    html! {
        <>
            if shows(Pane::Phases) { <Phases ui={ui.clone()} /> }
            <Notices ui={ui.clone()} />
            <div class="compact-panes">
                if shows(Pane::Source) || shows(Pane::Dump) {
                    <div class="column">
                        if shows(Pane::Source) {
                            <div class="source"><Pickers ui={lagging.clone()} /><Editor ui={lagging.clone()} /></div>
                        }
                        if shows(Pane::Dump) { <Listings ui={lagging.clone()} /> }
                    </div>
                }
                <div class="stage"><Graphs ui={ui.clone()} /></div>
                if shows(Pane::Details) || shows(Pane::Steps) {
                    <div class="column">
                        if shows(Pane::Details) { {details(ui)} }
                        if shows(Pane::Steps) { <Steps ui={lagging.clone()} /> }
                    </div>
                }
            </div>
            if !shows(Pane::Details) { {narration(ui)} }
            <div class="compact-foot">
                <Transport ui={ui.clone()} /><span class="muted">{ui.state.description()}</span><OpenLink ui={ui.clone()} />
            </div>
            if !framing.caption.is_empty() { <p class="compact-caption">{prose(&framing.caption)}</p> }
        </>
    }
}

/// The cards about the step and the selection.
pub fn details(ui: &Ui) -> Html {
    html! {
        <div class="details" role="group" aria-label="Step and selection" tabindex="0">
            <StepCard ui={ui.clone()} />
            <Inspector ui={ui.clone()} />
            <WhyApart ui={ui.clone()} />
            <Marks ui={ui.clone()} />
            <Why ui={ui.clone()} />
        </div>
    }
}

/// What the step did, or what the selected node means.
fn narration(ui: &Ui) -> Html {
    let state = &ui.state;
    let selected = state.selection.and_then(|selection| state.node(selection.node()));
    let (title, text) = match (state.problem(), selected, state.live_spot()) {
        (Some(problem), ..) => ("Error".to_owned(), problem.to_string()),
        (_, Some(node), _) => {
            let target = state.document.as_ref().and_then(|document| Some(document.model()?.target));
            let entry = target.map_or(node.op.glossary(), |target| target.describe(node.op));
            (format!("{} {}", node.label, node.name()), entry.map_or("", |entry| entry.meaning).to_owned())
        }
        (_, _, Some(spot)) => match spot.step() {
            Some(step) => (step.rule.llvm.to_owned(), spot.block().sentence(step)),
            None => {
                (spot.block().phase_title(spot.phase()).to_owned(), super::step_card::purpose(spot.phase()).to_owned())
            }
        },
        _ => Default::default(),
    };
    html! { <p class="narration" tabindex="0"><strong>{title}</strong>{" "}{prose(&text)}</p> }
}

/// A link is too slow to make at every step, so it is made when the reader comes near it.
#[component]
fn OpenLink(Props { ui }: &Props) -> Html {
    let aim = {
        let ui = ui.clone();
        Callback::from(move |event: Event| {
            let link = permalink::encode(&ui.host.base_url(), &Bookmark { steps: None, ..ui.state.bookmark() });
            dom::origin(&event).inspect(|anchor| dom::set_attribute(anchor, "href", &link));
        })
    };
    html! {
        <a class="link" href={ui.host.base_url()} target="_blank" rel="noopener" title={ui.state.description()}
            onpointerover={aim.reform(Event::from)} onfocusin={aim.reform(Event::from)} onclick={aim.reform(Event::from)}>
            {"Open in dagscope"}
        </a>
    }
}
