//! The bars above the graph: whatever the reader must know in order to trust it.

use yew::prelude::*;

use super::{Props, icon};
use crate::viewer::{Action, Notice};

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
        None if state.is_stopped => bars.push(bar("", "Compiling was cancelled.".to_owned(), button("Resume", Action::Resume))),
        None => {}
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
    if let Some(document) = &state.document {
        if let Some(triple) = document.foreign_triple() {
            let target = document.target.name;
            let (why, offer) = match crate::targets::by_triple(triple) {
                Some(own) => ("", button("Use its own target", Action::SetTarget(own.name.to_owned()))),
                None => (", which dagscope does not model", Html::default()),
            };
            bars.push(bar(
                "",
                format!("This IR is for {triple}{why}. You see it lowered for {target} instead."),
                offer,
            ));
        }
        if !document.options.disabled.is_empty() {
            let rules = document.options.disabled.join(", ");
            bars.push(bar("", format!("This link switches off {rules}, which LLVM would use."), Html::default()));
        }
    }
    if let Some(problem) = state.problem().filter(|_| !state.is_stale() && state.saved.is_none()) {
        let name = state.function_name().unwrap_or_default();
        bars.push(bar("error", format!("@{name} could not be compiled to the end: {problem}"), Html::default()));
    }
    let progress = state.progress().map(|(done, count)| {
        let controls = html! {
            <>
                <progress aria-label="Blocks compiled" value={done.to_string()} max={count.to_string()} />
                {button("Cancel", Action::Cancel)}
            </>
        };
        bar("busy", format!("Compiling @{}…", state.function_name().unwrap_or_default()), controls)
    });
    html! { <div class="notices" role="status">{ for bars }{progress}</div> }
}
