//! The Share panel: a link or an embed, and files to save.

mod files;

use wasm_bindgen::prelude::*;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::{Props, dom};
use crate::share::excerpt::{Scope, excerpt};
use crate::share::{embed, permalink};
use crate::viewer::{Bookmark, Spot};

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Link,
    Iframe,
    Element,
    Markdown,
}

/// Which steps an embed or a file has.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Step,
    Phase,
    Block,
}

impl Extent {
    fn range(self, spot: &Spot) -> String {
        match (self, spot.step()) {
            (Extent::Step, Some(step)) => {
                let is_so_far = |firing: &crate::viewer::Cursor| {
                    firing.block == spot.cursor.block && firing.position <= spot.cursor.position
                };
                format!("{0}:{1}..{0}:{1}", step.rule.name, spot.firings(step.rule.name).filter(is_so_far).count())
            }
            (Extent::Step, None) => format!("{0}:{1}..{0}:{1}", spot.phase().name(), spot.cursor.position.step),
            (Extent::Phase, _) => format!("{0}..{0}", spot.phase().name()),
            (Extent::Block, _) => "..".to_owned(),
        }
    }
}

/// A row of buttons that sets a state.
fn chooser<T: Copy + PartialEq + 'static>(
    label: &'static str,
    chosen: &UseStateHandle<T>,
    choices: &[(&'static str, T)],
) -> Html {
    let button = |&(name, choice): &(&'static str, T)| {
        let (is_chosen, chosen) = (**chosen == choice, chosen.setter());
        html! { <button type="button" aria-pressed={is_chosen.to_string()} onclick={move |_| chosen.set(choice)}>{name}</button> }
    };
    html! { <div class="segments" role="group" aria-label={label}>{ for choices.iter().map(button) }</div> }
}

#[component]
pub fn SharePanel(Props { ui }: &Props) -> Html {
    let (form, extent) = (use_state_eq(|| Form::Link), use_state_eq(|| Extent::Block));
    let (scope, renames) = (use_state_eq(|| Scope::Dag), use_state_eq(|| false));
    let (hosted_at, message, field) = (use_state_eq(String::new), use_state_eq(String::new), use_node_ref());
    let (own_url, is_log) = (ui.host.base_url(), ui.state.is_log());
    let base = if hosted_at.trim().is_empty() { own_url.clone() } else { permalink::page_at(hosted_at.trim()) };
    let range = ui.state.live_spot().map(|spot| extent.range(spot));
    let bookmark = match is_log {
        true => excerpt(&ui.state, *scope, *renames),
        false if *form == Form::Link || *extent == Extent::Block => Some(ui.state.bookmark()),
        false => Some(Bookmark { steps: range.clone(), ..ui.state.bookmark() }),
    };
    let link = bookmark.as_ref().map(|bookmark| permalink::encode(&base, bookmark)).unwrap_or_default();
    let markup = bookmark.as_ref().and_then(|bookmark| match *form {
        Form::Link => None,
        Form::Iframe => Some(embed::iframe(&link)),
        Form::Element => Some(embed::element(bookmark, &link)),
        Form::Markdown => Some(embed::markdown(bookmark, &link)),
    });
    let on_copy = {
        let (text, message, field) = (markup.clone().unwrap_or_else(|| link.clone()), message.setter(), field.clone());
        move |_| copy(&text, &field, &message)
    };
    let (is_renaming, is_local) = (*renames, permalink::is_local(&own_url));
    let forms =
        [("Link", Form::Link), ("Iframe", Form::Iframe), ("Element", Form::Element), ("Markdown", Form::Markdown)];
    let extents = [("This step", Extent::Step), ("This phase", Extent::Phase), ("All steps", Extent::Block)];
    let extent_chooser = chooser("Which steps", &extent, &extents);
    html! {
        <>
            <div class="setting">
                {chooser("What to share", &form, &forms)}
                <button type="button" class="button primary" disabled={bookmark.is_none()} onclick={on_copy}>{"Copy"}</button>
            </div>
            if let Some(markup) = markup {
                <textarea class="field markup" readonly=true wrap="off" aria-label="Markup" value={markup} ref={field} />
                if !is_log { {extent_chooser.clone()} }
                <div><dag-scope key={link.clone()} height="300" aria-label="Preview" role="group">{&link}</dag-scope></div>
            } else {
                <input class="field" readonly=true aria-label="Permalink" value={link} ref={field} />
            }
            <p role="status" hidden={message.is_empty()}>{&*message}</p>
            if is_log {
                {chooser("What the link carries", &scope, &[("Whole block", Scope::Block), ("This DAG", Scope::Dag), ("Chosen nodes", Scope::Nodes)])}
                <label class="check">
                    <input type="checkbox" checked={is_renaming} onchange={move |_| renames.set(!is_renaming)} />{"Rename symbols"}
                </label>
                if let Some(bookmark) = &bookmark {
                    <p class="muted">{"Of your log, the link carries only this text, with your marks and their notes:"}</p>
                    <pre class="preview" role="group" aria-label="What the link contains" tabindex="0">{&bookmark.source}</pre>
                } else {
                    <p class="muted">{"There is nothing to carry. Select a node, or mark several."}</p>
                }
            } else if *form == Form::Link {
                <p class="muted">{"The link holds all of your IR, the step, your marks and this very DAG, so it will always show this graph."}</p>
            }
            if is_local {
                <label class="hosting">
                    {"This dagscope is on your machine, so others cannot open its links. Save the HTML file, or say where they can reach one:"}
                    <input class="field" type="url" placeholder="https://…/dagscope/"
                        oninput={move |event: InputEvent| hosted_at.set(dom::value(&event))} />
                </label>
            }
            <div class="setting"><h2 class="eyebrow">{"Save steps"}</h2>if *form == Form::Link || is_log { {extent_chooser} }</div>
            {files::of_steps(ui, range, &message.setter())}
            <h2 class="eyebrow">{if is_log { "Save this DAG (JSON holds the whole log)" } else { "Save this DAG" }}</h2>
            {files::of_dag(ui, &message.setter())}
        </>
    }
}

fn copy(text: &str, field: &NodeRef, message: &UseStateSetter<String>) {
    if let Some(field) = field.get() {
        field.dyn_ref().map(HtmlInputElement::select).or_else(|| field.dyn_ref().map(HtmlTextAreaElement::select));
    }
    let say = |text: &'static str| {
        let message = message.clone();
        Closure::new(move |_| message.set(text.to_owned()))
    };
    let by_hand = "It is selected: copy it with your keyboard.";
    // A page that is not served securely has no clipboard.
    if !gloo::utils::window().is_secure_context() {
        return message.set(by_hand.to_owned());
    }
    let (copied, refused) = (say("Copied."), say(by_hand));
    _ = gloo::utils::window().navigator().clipboard().write_text(text).then2(&copied, &refused);
    copied.forget();
    refused.forget();
}
