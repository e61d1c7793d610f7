//! A modal sheet that is open for as long as it is rendered.

use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{dom, icon};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    pub class: &'static str,
    pub on_close: Callback<()>,
    /// An element with `aria-current` is scrolled into view.
    pub children: Html,
}

#[component]
pub fn Dialog(Props { title, class, on_close, children }: &Props) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            dialog.show_modal().ok();
            dom::find(&dialog, "[aria-current]").inspect(|current| current.scroll_into_view());
        }
    });
    let close = {
        let dialog = dialog.clone();
        move || _ = dialog.cast::<HtmlDialogElement>().map(|dialog| dialog.close())
    };
    let on_backdrop = {
        let close = close.clone();
        move |event: MouseEvent| _ = dom::origin(&event).filter(JsCast::has_type::<HtmlDialogElement>).map(|_| close())
    };
    html! {
        <dialog class={*class} aria-label={title} ref={dialog} onclick={on_backdrop} onclose={on_close.reform(drop)}>
            <div class="dialog-head"><h2>{title}</h2>{icon::CLOSE.button("Close", Callback::from(move |_| close()))}</div>
            <div class="dialog-body" role="group" aria-label={title} tabindex="0">{children.clone()}</div>
        </dialog>
    }
}
