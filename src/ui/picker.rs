//! A drop-down list that always shows what the state has chosen.

use std::rc::Rc;

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::dom::Relay;

#[derive(Properties)]
pub struct Props {
    pub label: &'static str,
    pub choices: Rc<Vec<String>>,
    pub chosen: usize,
    /// It must not depend on the state: a list of thousands of functions is rendered only when it changes.
    pub on_pick: Callback<usize>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.chosen == other.chosen && self.choices == other.choices
    }
}

#[component]
pub fn Picker(props: &Props) -> Html {
    let select = use_node_ref();
    use_effect({
        let (select, chosen) = (select.clone(), props.chosen as i32);
        move || _ = select.cast::<HtmlSelectElement>().map(|select| select.set_selected_index(chosen))
    });
    let onchange = props.on_pick.relay({
        let select = select.clone();
        move |_| select.cast::<HtmlSelectElement>()?.selected_index().try_into().ok()
    });
    html! {
        <select ref={select} aria-label={props.label} title={props.label} {onchange}>
            for choice in props.choices.iter() { <option>{choice}</option> }
        </select>
    }
}
