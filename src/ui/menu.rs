//! A button that opens a panel below itself. Escape, a click elsewhere or a choice closes it.

use web_sys::Element;
use yew::prelude::*;

use super::dom::{self, Relay, listen};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The button's accessible name, and what a key finds it by.
    pub name: AttrValue,
    pub face: Html,
    pub button_class: &'static str,
    #[prop_or_default]
    pub class: &'static str,
    /// Rendered only while open. An element with `data-closes` closes the menu when it is clicked.
    pub children: Html,
}

#[component]
pub fn Menu(props: &Props) -> Html {
    let is_open = use_state_eq(|| false);
    let (menu, button) = (use_node_ref(), use_node_ref());
    use_effect_with(*is_open, {
        let (menu, is_open) = (menu.clone(), is_open.setter());
        move |&opened| {
            let listeners = menu.cast::<Element>().filter(|_| opened).map(|menu| {
                dom::focus(dom::find(&menu, ".panel .field").or_else(|| dom::find(&menu, "button")));
                ["pointerdown", "focusin"].map(|name| {
                    let (menu, is_open) = (menu.clone(), is_open.clone());
                    listen(&gloo::utils::document(), name, move |event: &Event| {
                        if !event.composed_path().includes(&menu, 0) {
                            is_open.set(false);
                        }
                    })
                })
            });
            move || drop(listeners)
        }
    });
    let close = use_callback((button.clone(), is_open.setter()), |(), (button, is_open)| {
        dom::focus(button.cast());
        is_open.set(false);
    });
    let opened = *is_open;
    let onkeydown =
        close.relay(move |event: KeyboardEvent| (opened && event.key() == "Escape").then(|| event.prevent_default()));
    let on_choice = close.relay(|event: MouseEvent| dom::closest(&dom::origin(&event)?, "[data-closes]").map(drop));
    let on_file = close.relay(|event: Event| dom::closest(&dom::origin(&event)?, "[type=file]").map(drop));
    html! {
        <div class={classes!("menu", props.class)} ref={menu} {onkeydown}>
            <button type="button" class={props.button_class} ref={button} aria-label={&props.name} title={&props.name}
                aria-expanded={opened.to_string()} onclick={move |_| is_open.set(!opened)}>
                {props.face.clone()}
            </button>
            if opened {
                <div class="panel" onclick={on_choice} onchange={on_file}>{props.children.clone()}</div>
            }
        </div>
    }
}
