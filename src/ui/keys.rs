//! The one table of keys, and the help sheet that is made from it.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::dialog::Dialog;
use super::graph::Shot;
use super::{Ui, dom, icon};
use crate::viewer::Direction::{Back, Forward};
use crate::viewer::{Action, Walk};

#[derive(Clone)]
pub enum Command {
    Act(Action),
    Camera(Shot),
    /// Clicks the element that this selector finds.
    Click(&'static str),
    Focus(&'static str),
}

use Command::{Act, Camera, Click, Focus};

/// What some keys do, and the command of each. A key is named as `KeyboardEvent.key` names it.
type Binding = (&'static str, &'static [(&'static str, Command)]);

const GROUPS: &[(&str, &[Binding])] = &[
    (
        "Steps",
        &[
            (
                "Previous or next step",
                &[("ArrowLeft", Act(Action::Step(Back))), ("ArrowRight", Act(Action::Step(Forward)))],
            ),
            ("First or last step", &[("Home", Act(Action::End(Back))), ("End", Act(Action::End(Forward)))]),
            ("Previous or next phase", &[("[", Act(Action::Phase(Back))), ("]", Act(Action::Phase(Forward)))]),
            ("Previous or next block", &[(",", Act(Action::Block(Back))), (".", Act(Action::Block(Forward)))]),
            (
                "Previous or next firing of this rule",
                &[("N", Act(Action::Firing(Back))), ("n", Act(Action::Firing(Forward)))],
            ),
            ("Play or pause", &[("p", Act(Action::TogglePlay))]),
            ("Before or after the step", &[("b", Act(Action::ToggleBeat))]),
            ("The phase's net change", &[("c", Act(Action::ToggleNetChange))]),
        ],
    ),
    (
        "Nodes",
        &[
            ("Search", &[("/", Click("[aria-label='Search nodes']"))]),
            (
                "Walk to an operand or a user",
                &[("ArrowUp", Act(Action::Walk(Walk::Operand))), ("ArrowDown", Act(Action::Walk(Walk::User)))],
            ),
            (
                "Take the previous or next edge instead",
                &[("j", Act(Action::Walk(Walk::Sibling(Back)))), ("k", Act(Action::Walk(Walk::Sibling(Forward))))],
            ),
            ("Select the edge just walked", &[("e", Act(Action::Walk(Walk::Edge)))]),
            ("Mark the selection", &[("m", Act(Action::MarkSelection))]),
            ("Show only its neighbourhood", &[("f", Act(Action::ToggleFocus))]),
            ("Select nothing", &[("Escape", Act(Action::Select(None)))]),
        ],
    ),
    (
        "Camera",
        &[
            ("Zoom out or in", &[("-", Camera(Shot::Out)), ("+", Camera(Shot::In))]),
            ("Fit the graph", &[("0", Camera(Shot::Fit))]),
            (
                "Pan",
                &[
                    ("w", Camera(Shot::Pan(0, 1))),
                    ("a", Camera(Shot::Pan(1, 0))),
                    ("s", Camera(Shot::Pan(0, -1))),
                    ("d", Camera(Shot::Pan(-1, 0))),
                ],
            ),
        ],
    ),
    (
        "Page",
        &[
            ("Edit the IR (Esc leaves it)", &[("i", Focus(".editor textarea"))]),
            ("Examples", &[("x", Click("[aria-label='Examples']"))]),
            ("View options", &[("v", Click("[aria-label='View options']"))]),
            ("Target sheet", &[("g", Click("[aria-label='Target sheet']"))]),
            ("Share", &[("l", Click("[aria-label='Share']"))]),
            ("Light or dark", &[("t", Click("[aria-label='Light or dark']"))]),
            ("This sheet", &[("?", Click("[aria-label='Help']"))]),
        ],
    ),
];

/// The command for a key press, unless the element that has the focus needs that key.
pub fn command_for(event: &KeyboardEvent) -> Option<Command> {
    if event.default_prevented() || event.ctrl_key() || event.meta_key() || event.alt_key() || event.is_composing() {
        return None;
    }
    let key = event.key();
    let within = |selector| dom::origin(event).is_some_and(|element| dom::closest(&element, selector).is_some());
    let is_sideways = matches!(key.as_str(), "ArrowLeft" | "ArrowRight");
    let scrolls = matches!(key.as_str(), "ArrowUp" | "ArrowDown" | "Home" | "End");
    if within("textarea, .field") {
        return (key == "Escape").then_some(Focus(".viewport"));
    }
    if within("dialog") || (within("select") && !is_sideways) || (within(".rows, .flow, .panel") && scrolls) {
        return None;
    }
    // On most keyboards `+` is Shift and `=`.
    let key = if key == "=" { "+" } else { &key };
    let mut keys = GROUPS.iter().flat_map(|(_, bindings)| *bindings).flat_map(|(_, keys)| *keys);
    let (_, command) = keys.find(|(name, _)| *name == key)?;
    event.prevent_default();
    Some(command.clone())
}

pub fn run(command: &Command, ui: &Ui, viewer: &Element) {
    match command {
        Act(action) => ui.dispatch.emit(action.clone()),
        Camera(shot) => ui.canvas.shoot(*shot),
        Click(selector) => _ = dom::find(viewer, selector).map(|button| button.unchecked_into::<HtmlElement>().click()),
        Focus(selector) => dom::focus(dom::find(viewer, selector)),
    }
}

#[component]
pub fn Help() -> Html {
    let is_open = use_state_eq(|| false);
    let (open, close) = (is_open.setter(), is_open.setter());
    let cap = |key: &'static str| match key {
        "ArrowLeft" => "←",
        "ArrowRight" => "→",
        "ArrowUp" => "↑",
        "ArrowDown" => "↓",
        "Escape" => "Esc",
        _ => key,
    };
    let row = |&(meaning, keys): &Binding| {
        html! { <div><dt>{meaning}</dt><dd>{ for keys.iter().map(|&(key, _)| html! { <kbd>{cap(key)}</kbd> }) }</dd></div> }
    };
    html! {
        <>
            {icon::HELP.button("Help", Callback::from(move |_| open.set(true)))}
            if *is_open {
                <Dialog title="Keys and gestures" class="help" on_close={move |()| close.set(false)}>
                    <p class="muted">
                        {"Arrows point from a node to what it needs, so the entry token is on top and the root at the \
                          bottom. Drag to pan; scroll or pinch to zoom. Click a node, an edge or a line of text to select \
                          it, and Shift-click to mark it."}
                    </p>
                    <div class="help-groups">
                        for &(title, bindings) in GROUPS {
                            <section><h3 class="eyebrow">{title}</h3><dl>{ for bindings.iter().map(row) }</dl></section>
                        }
                    </div>
                </Dialog>
            }
        </>
    }
}
