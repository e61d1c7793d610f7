//! Text from outside: typed, pasted, dropped or picked. What it is comes from its content.

use gloo::file::File;
use gloo::file::callbacks::read_as_text;
use web_sys::{FileList, HtmlInputElement};
use yew::prelude::*;

use super::dom::{self, Relay};
use crate::share;
use crate::viewer::Action;

/// A permalink or saved JSON opens what it holds. Anything else is source.
pub fn entered(text: String) -> Action {
    match share::recognise(&text) {
        Some(Ok(bookmark)) => Action::Load(Box::new(bookmark)),
        Some(Err(message)) => Action::Unreadable(text.into(), message),
        None => Action::Edit(text.into()),
    }
}

/// Reads the first of some files, and sends the action that `use_text` makes of it.
pub fn file_reader(dispatch: &Callback<Action>, use_text: fn(String) -> Action) -> Callback<FileList> {
    let dispatch = dispatch.clone();
    Callback::from(move |files: FileList| {
        let (Some(file), dispatch) = (files.get(0), dispatch.clone()) else { return };
        let reader = read_as_text(&File::from(file), move |text| {
            dispatch
                .emit(text.map_or_else(|error| Action::Refuse(format!("The file cannot be read: {error}")), use_text));
        });
        // Dropping the reader would abort it, and the menu that asked for the file may close first.
        std::mem::forget(reader);
    })
}

/// The files that are dropped, if any are. Dropped text is left to the editor.
pub fn dropped(event: DragEvent) -> Option<FileList> {
    let files = event.data_transfer()?.files().filter(|files| files.length() > 0)?;
    event.prevent_default();
    Some(files)
}

pub fn allow_drop(event: DragEvent) {
    if event.data_transfer().is_some_and(|transfer| transfer.types().includes(&"Files".into(), 0)) {
        event.prevent_default();
    }
}

/// A button that opens the browser's file picker.
pub fn file_button(class: &'static str, label: &'static str, on_files: Callback<FileList>) -> Html {
    let onchange = on_files.relay(|event: Event| input_of(&event)?.files());
    // Picking the same file again must read it again: llc may have been run since.
    let onclick = |event: MouseEvent| _ = input_of(&event).map(|input| input.set_value(""));
    html! { <label class={classes!("button", "file", class)}>{label}<input type="file" class="unseen" {onchange} {onclick} /></label> }
}

fn input_of(event: &Event) -> Option<HtmlInputElement> {
    wasm_bindgen::JsCast::dyn_into(dom::origin(event)?).ok()
}
