//! What if: the menu that switches parts of the model off, and the bar that says so.

use yew::prelude::*;

use crate::ui::dom::{self, Relay};
use crate::ui::menu::Menu;
use crate::ui::{Props, Ui, icon};
use crate::viewer::{Action, SWITCHES, Switch};

#[component]
pub fn WhatIf(Props { ui }: &Props) -> Html {
    html! {
        if !ui.state.is_log() || ui.state.settings.input.is_some() {
            <Menu name="What if" face={html! { "What if" }} button_class="button" class="what-if to-left"><Choices ui={ui.clone()} /></Menu>
        }
    }
}

#[component]
fn Choices(Props { ui }: &Props) -> Html {
    let settings = &ui.state.settings;
    let switch = |switch: &'static Switch| {
        let chosen = settings.set.get(switch.key).map_or(switch.values[0].0, String::as_str);
        let choices = switch.values.iter().map(|&(value, label, _)| {
            (label, value == chosen, Action::WhatIf(settings.clone().with_switch(switch, value).into()))
        });
        html! { <div class="setting"><span>{switch.title}</span>{ui.segments(switch.title, choices)}</div> }
    };
    let mut names = Vec::from_iter(ui.state.optional_rules().flat_map(|rule| [rule.name, rule.llvm]));
    names.sort_unstable();
    names.dedup();
    names.retain(|name| !settings.disable.iter().any(|off| off == name));
    let onchange = ui.dispatch.relay({
        let (names, settings) = (names.clone(), settings.clone());
        move |event: Event| {
            let name = dom::value(&event);
            names.contains(&name.trim()).then(|| Action::WhatIf(settings.clone().toggling(name.trim()).into()))
        }
    });
    let off = |name: &String| {
        html! {
            <li class="setting">
                <code>{name}</code>
                {icon::CLOSE.button("Switch it on again", ui.on(Action::WhatIf(settings.clone().toggling(name).into())))}
            </li>
        }
    };
    html! {
        <>
            <p class="muted">{"Change the compiler, and see what becomes of the DAG."}</p>
            { for SWITCHES.iter().map(switch) }
            <label class="rule-off">
                {"Switch off a rule, or an LLVM function"}
                // The key empties the field once its rule is in the list.
                <input key={settings.disable.len()} class="field" list="rules" spellcheck="false" placeholder="visitADD" {onchange} />
            </label>
            <datalist id="rules">for name in names { <option value={name} /> }</datalist>
            if !settings.disable.is_empty() { <ul>{ for settings.disable.iter().map(off) }</ul> }
        </>
    }
}

pub fn departure_notice(ui: &Ui) -> Option<Html> {
    let departures = Some(ui.state.settings.departures()).filter(|all| !all.is_empty())?;
    let button = |label: &'static str, action| html! { <button type="button" class="button" onclick={ui.on(action)}>{label}</button> };
    Some(html! {
        <div class="notice">
            <p><strong>{"What if: "}</strong>{format!("this run has {}.", departures.join(", "))}</p>
            if !ui.state.is_beside_normal() { {button("Compare with the normal run", Action::CompareWithNormal)} }
            {button("Back to normal", Action::WhatIf(ui.state.settings.normal().into()))}
        </div>
    })
}
