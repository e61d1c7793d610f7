//! The Share panel: the permalink, and files to save.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::{Props, dom};
use crate::draw::Theme;
use crate::share::excerpt::{Scope, excerpt};
use crate::share::export::{self, Format};
use crate::share::permalink;

const FILES: [(&str, Format, &str, &str); 5] = [
    ("SVG", Format::Svg, "svg", "image/svg+xml"),
    ("DOT", Format::Dot, "dot", "text/vnd.graphviz"),
    ("Dump", Format::Log, "log", "text/plain"),
    ("JSON", Format::Json, "json", "application/json"),
    ("MIR", Format::Mir, "mir", "text/plain"),
];

#[component]
pub fn SharePanel(Props { ui }: &Props) -> Html {
    let base = ui.host.base_url();
    let (scope, renames) = (use_state_eq(|| Scope::Dag), use_state_eq(|| false));
    let is_log = ui.state.is_log();
    let bookmark = if is_log { excerpt(&ui.state, *scope, *renames) } else { Some(ui.state.bookmark()) };
    let link = bookmark.as_ref().map(|bookmark| permalink::encode(&base, bookmark)).unwrap_or_default();
    let scope_button = |(label, choice): (&'static str, Scope)| {
        let (is_chosen, scope) = (*scope == choice, scope.setter());
        html! { <button type="button" aria-pressed={is_chosen.to_string()} onclick={move |_| scope.set(choice)}>{label}</button> }
    };
    let is_renaming = *renames;
    let (message, field) = (use_state_eq(String::new), use_node_ref());
    let copy = {
        let (link, message, field) = (link.clone(), message.setter(), field.clone());
        move |_| {
            field.cast::<HtmlInputElement>().inspect(|field| field.select());
            let say = |text: &'static str| {
                let message = message.clone();
                Closure::new(move |_| message.set(text.to_owned()))
            };
            let by_hand = "The link is selected: copy it with your keyboard.";
            // A page that is not served securely has no clipboard.
            if !gloo::utils::window().is_secure_context() {
                return message.set(by_hand.to_owned());
            }
            let (copied, refused) = (say("Copied."), say(by_hand));
            _ = gloo::utils::window().navigator().clipboard().write_text(&link).then2(&copied, &refused);
            copied.forget();
            refused.forget();
        }
    };
    let save_button = |&(name, format, extension, media_type): &(&'static str, Format, &'static str, &'static str)| {
        let (state, message) = (ui.state.clone(), message.setter());
        let theme = if ui.is_dark { Theme::Dark } else { Theme::Light };
        let onclick = move |_| match export::of_state(&state, format, theme) {
            Ok(text) => save(&format!("{}.{extension}", state.function_name().unwrap_or("dag")), &text, media_type),
            Err(error) => message.set(error),
        };
        html! { <button type="button" class="button" disabled={ui.state.frame.is_none()} {onclick}>{name}</button> }
    };
    let is_local =
        ["http://127.", "http://localhost", "http://[::1]", "file:"].iter().any(|start| base.starts_with(start));
    html! {
        <>
            <h2 class="eyebrow">{"Link to this view"}</h2>
            if is_log {
                <div class="segments" role="group" aria-label="What the link carries">
                    { for [("Whole block", Scope::Block), ("This DAG", Scope::Dag), ("Chosen nodes", Scope::Nodes)].map(scope_button) }
                </div>
                <label class="check">
                    <input type="checkbox" checked={is_renaming} onchange={move |_| renames.set(!is_renaming)} />{"Rename symbols"}
                </label>
                if let Some(bookmark) = &bookmark {
                    <p class="muted">{"Of your log, the link carries only this text, with your marks and their notes:"}</p>
                    <pre class="preview" role="group" aria-label="What the link contains" tabindex="0">{&bookmark.source}</pre>
                } else {
                    <p class="muted">{"There is nothing to carry. Select a node, or mark several."}</p>
                }
            }
            <div class="setting">
                <input class="field spacer" readonly=true aria-label="Permalink" value={link} ref={field} />
                <button type="button" class="button primary" disabled={bookmark.is_none()} onclick={copy}>{"Copy"}</button>
            </div>
            <p class="muted">
                if !is_log { {"The link holds all of your IR, the step, your marks and this very DAG, so it will always show this graph. "} }
                if is_local { {"It points at this machine: others need their own dagscope at the same address."} }
            </p>
            <h2 class="eyebrow">{if is_log { "Save a file (JSON holds the whole log)" } else { "Save a file" }}</h2>
            <div class="cluster">{ for FILES.iter().map(save_button) }</div>
            <p role="status" hidden={message.is_empty()}>{&*message}</p>
        </>
    }
}

fn save(name: &str, text: &str, media_type: &str) {
    let url = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    let anchor = gloo::utils::document().create_element("a").expect("a is a tag");
    dom::set_attribute(&anchor, "href", &url);
    dom::set_attribute(&anchor, "download", name);
    anchor.unchecked_into::<HtmlElement>().click();
    // The browser reads the file after this returns.
    Timeout::new(60_000, move || drop(url)).forget();
}
