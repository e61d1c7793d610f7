//! Running dagscope's combiner on an imported DAG, and the assumptions that this takes.

use yew::prelude::*;

use super::{Props, dom};
use crate::import::rerun::KEYS;
use crate::viewer::Action;

#[component]
pub fn Assumptions(Props { ui }: &Props) -> Html {
    let settings = &ui.state.settings;
    let field = |(key, default, allowed): (&'static str, &'static str, &'static str)| {
        let onchange = ui.dispatch.reform(move |event: Event| Action::Set(key.to_owned(), dom::value(&event)));
        let value = settings.set.get(key).cloned().unwrap_or_else(|| default.to_owned());
        html! { <label title={allowed}>{key}<input class="field" spellcheck="false" {value} {onchange} /></label> }
    };
    html! {
        if settings.input.is_some() {
            <div class="notice assumptions">
                <p>{"This is dagscope's combiner on your DAG, not your log. It assumes a generic target with:"}</p>
                <button type="button" class="button" onclick={ui.on(Action::ToggleRerun)}>{"Back to the log"}</button>
                <div class="cluster">{ for KEYS.map(field) }</div>
            </div>
        }
    }
}
