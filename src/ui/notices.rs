//! The bars above the graph: whatever the reader must know in order to trust it.

use yew::prelude::*;

use super::menu::Menu;
use super::{Props, icon};
use crate::viewer::caveats::Remedy;
use crate::viewer::{Action, Hunt, Notice};

const MOST_REMARKS: usize = 2;

#[component]
pub fn Notices(Props { ui }: &Props) -> Html {
    let state = &ui.state;
    let bar = |class: &'static str, text: String, controls: Html| {
        html! { <div class={classes!("notice", class)}><p>{text}</p>{controls}</div> }
    };
    let button = |label: &'static str, action| html! { <button type="button" class="button" onclick={ui.on(action)}>{label}</button> };
    let mut bars = Vec::new();
    match &state.notice {
        Some(Notice::Refused(message)) => {
            bars.push(bar("error", message.clone(), icon::CLOSE.button("Dismiss", ui.on(Action::DismissNotice))));
        }
        Some(Notice::Crashed(message)) => bars.push(bar(
            "error",
            format!("dagscope hit an internal error and restarted. Your input is safe; please report it with this page's link. ({message})"),
            button("Try again", Action::Resume),
        )),
        Some(Notice::Answer(answer)) => {
            bars.push(bar("plain", answer.clone(), icon::CLOSE.button("Dismiss", ui.on(Action::DismissNotice))));
        }
        None if state.is_stopped => bars.push(bar("", "Compiling was cancelled.".to_owned(), button("Resume", Action::Resume))),
        None => {}
    }
    if ui.host.framing().is_none() && state.settings.frozen.is_some() {
        bars.push(bar(
            "",
            "These steps are frozen: you see them as they were saved.".to_owned(),
            button("Compute them afresh", Action::Unbind),
        ));
    } else if ui.host.framing().is_none() && state.steps.is_some() {
        bars.push(bar(
            "plain",
            "This link keeps to a range of steps.".to_owned(),
            button("Show all steps", Action::Unbind),
        ));
    }
    if state.saved.is_some() {
        let (text, offer) = match state.spot {
            Some(_) => ("computes a different one here", button("Show the new DAG", Action::LeaveSavedDag)),
            None => ("cannot compute it", Html::default()),
        };
        bars.push(bar(
            "",
            format!("This is the DAG that was saved in the link. This version of dagscope {text}."),
            offer,
        ));
    }
    if let Some(fault) = state.fault().filter(|_| state.problem().is_some()) {
        bars.push(bar("error", format!("The pipeline stops here. The verifier found {fault}"), Html::default()));
    } else if let Some(fault) = state.fault() {
        bars.push(bar(
            "error",
            format!("This DAG is broken: {fault}"),
            button("Go to the first fault", Action::Hunt(Hunt::Fault)),
        ));
    }
    let remarks = state.live_spot().map_or(&[][..], |spot| &spot.compiled.remarks);
    for remark in remarks.iter().take(MOST_REMARKS) {
        bars.push(bar("", remark.to_string(), button("Show", Action::SelectLine(remark.line))));
    }
    if remarks.len() > MOST_REMARKS {
        let more = remarks.len() - MOST_REMARKS;
        bars.push(bar("", format!("{more} more remarks on this function are marked in the log."), Html::default()));
    }
    let model = state.document.as_ref().and_then(|document| document.model());
    for (caveat, remedy) in model.map(|model| model.caveats(state.function)).unwrap_or_default() {
        let offer = remedy.map(|remedy| match remedy {
            Remedy::UseTarget(own) => button("Use its own target", Action::SetTarget(own.name.to_owned())),
            Remedy::IgnoreOptnone => {
                let mut settings = state.settings.clone();
                settings.set.insert("optnone".to_owned(), "ignore".to_owned());
                button("Ignore optnone", Action::WhatIf(settings.into()))
            }
            Remedy::ImportLog => html! {
                <Menu name="See the real DAGs" face={html! { "See the real DAGs" }} button_class="button" class="to-left">
                    <p>{"dagscope opens logs from any target. Make one, and drop it on this page."}</p>
                    {super::top::logs()}
                </Menu>
            },
        });
        bars.push(bar("", caveat, offer.unwrap_or_default()));
    }
    bars.extend(super::explain::departure_notice(ui));
    if let Some(problem) =
        state.problem().filter(|_| !state.is_stale() && state.saved.is_none() && state.fault().is_none())
    {
        let name = state.function_name().unwrap_or_default();
        bars.push(bar(
            "error",
            format!("@{name} could not be compiled to the end: {problem}"),
            button("Go to where it stops", Action::LastStep),
        ));
    }
    let progress = state.progress().map(|(work, (done, count))| {
        let controls = html! {
            <>
                <progress aria-label="Progress" value={done.to_string()} max={count.to_string()} />
                {button("Cancel", Action::Cancel)}
            </>
        };
        bar("busy", work, controls)
    });
    html! { <div class="notices" role="status">{ for bars }{progress}</div> }
}
