//! The source editor: a plain text area, so that undo, input methods and screen readers all work, over a coloured copy.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlTextAreaElement};
use yew::prelude::*;

use super::code::coloured;
use super::dom::{self, Relay, set_style};
use super::opening::entered;
use super::rows::{reveal_row, use_rows_in_view};
use super::signal::use_signal;
use super::{Hover, Props, Ui};
use crate::viewer::{Action, Change, Problem};

/// The stylesheet's `--row` and the text area's top padding, in pixels.
const ROW: i32 = 20;
const PADDING: i32 = 8;
/// A source of more bytes than this can be read and stepped through, but not edited.
const LARGEST_EDITABLE: usize = 2_000_000;

#[component]
pub fn Editor(Props { ui }: &Props) -> Html {
    let state = &ui.state;
    let is_editable = state.source.len() <= LARGEST_EDITABLE;
    let (editor, area) = (use_node_ref(), use_node_ref());
    let lines = use_memo(state.source.clone(), |source| {
        std::iter::once(0).chain(source.match_indices('\n').map(|(at, _)| at + 1)).collect::<Vec<_>>()
    });
    let (in_view, measure) = use_rows_in_view(&area, ROW);
    let rows = in_view.start.min(lines.len())..in_view.end.min(lines.len());
    let hovered = use_signal(&ui.hover).line;
    let (current, selected) = (state.step_line(), state.selection_line());

    // What was typed here is never written back: more may have been typed since, and it would clear the undo history.
    let (written, typed) = (use_mut_ref(Rc::<str>::default), use_mut_ref(Vec::<Rc<str>>::new));
    use_effect({
        let (area, source, typed) = (area.clone(), state.source.clone(), typed.clone());
        move || {
            if Rc::ptr_eq(&written.replace(source.clone()), &source) {
                return;
            }
            let mut typed = typed.borrow_mut();
            if let Some(at) = typed.iter().position(|text| Rc::ptr_eq(text, &source)) {
                typed.drain(..=at);
            } else if let Some(area) = text_area(&area).filter(|area| area.value() != *source) {
                typed.clear();
                area.set_value(&source);
                area.scroll_to_with_x_and_y(0.0, 0.0);
            }
        }
    });
    use_effect_with((editor.clone(), rows.start, lines.len()), |(editor, first, count)| {
        if let Some(editor) = editor.cast::<Element>() {
            set_style(&editor, "--height", &format!("{}px", *count as i32 * ROW + 2 * PADDING));
            set_style(&editor, "--first", &format!("{}px", *first as i32 * ROW));
            set_style(&editor, "--digits", &count.to_string().len().max(2).to_string());
        }
    });
    use_effect_with((area.clone(), selected.or(current).or(state.block_line())), {
        let was_typed = state.change == Change::Typed && is_editable;
        move |(area, line)| {
            if let Some(line) = line.filter(|_| !was_typed) {
                reveal_row(area, line as usize - 1, ROW);
            }
        }
    });

    let onscroll = {
        let (editor, area) = (editor.clone(), area.clone());
        move |_| {
            if let (Some(editor), Some(area)) = (editor.cast::<Element>(), area.cast::<Element>()) {
                set_style(&editor, "--scroll-x", &format!("{}px", area.scroll_left()));
                set_style(&editor, "--scroll-y", &format!("{}px", area.scroll_top()));
            }
            measure.emit(());
        }
    };
    let onpointerleave = ui.pointing(|_, _| None);
    let onpointermove = ui.pointing(|ui, event| Hover::of_line(&ui.state, line_under(event)?));
    let onclick = ui.dispatch.relay(|event: MouseEvent| line_under(&event).map(Action::SelectLine));
    let oninput = use_callback(ui.dispatch.clone(), {
        let (area, burst) = (area.clone(), Rc::new(Cell::new(0)));
        move |_: InputEvent, dispatch| {
            let (area, burst, dispatch, typed) = (area.clone(), burst.clone(), dispatch.clone(), typed.clone());
            let send = move || {
                let Some(action) = text_area(&area).map(|area| entered(area.value())) else { return };
                if let Action::Edit(text) | Action::Unreadable(text, _) = &action {
                    typed.borrow_mut().push(text.clone());
                }
                dispatch.emit(action);
            };
            // Dictation and input methods fire an event for every line that they insert. Only the first and last count.
            if burst.replace(burst.get() + 1) == 0 {
                send();
                let finish = move || _ = (burst.take() > 1).then(&send);
                let on_leaving = finish.clone();
                let leaving = EventListener::new(&gloo::utils::window(), "pagehide", move |_| on_leaving());
                Timeout::new(0, move || {
                    drop(leaving);
                    finish();
                })
                .forget();
            }
        }
    });
    // A text area would take minutes over a huge paste, so that never reaches it.
    let onpaste = ui.dispatch.relay(|event: Event| {
        let text = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text/plain").ok()?;
        (text.len() > LARGEST_EDITABLE).then(|| event.prevent_default()).map(|()| entered(text))
    });
    let remarks = state.live_spot().map_or(&[][..], |spot| &spot.compiled.remarks);
    let row = |index: usize| {
        let end = lines.get(index + 1).map_or(state.source.len(), |next| next - 1);
        let text = state.source[lines[index]..end].trim_end_matches('\r');
        let line = Some(index as u32 + 1);
        let problem = state.problem().into_iter().chain(remarks).find(|problem| Some(problem.line) == line);
        let class = classes!(
            "line",
            (line == hovered).then_some("lit"),
            (line == selected).then_some("selected"),
            (line == current).then_some("current"),
            problem.is_some().then_some("error"),
        );
        html! {
            <div key={index} {class}>
                <span class="number">{index + 1}</span>
                <div class="window"><div class="text">
                    { for problem.map(|problem| squiggle(text, problem.column)) }{coloured(text)}
                </div></div>
            </div>
        }
    };
    html! {
        <>
            <div class="editor" ref={editor}>
                <div class="backdrop" aria-hidden="true">{ for rows.map(row) }</div>
                if is_editable {
                    <textarea ref={area.clone()} aria-label="LLVM IR or log" wrap="off"
                        readonly={ui.host.framing().is_some_and(|framing| !framing.is_editable)}
                        placeholder="Paste LLVM IR or a log, or drop a file"
                        spellcheck="false" autocapitalize="off" autocomplete="off" autocorrect="off"
                        aria-invalid={state.problem().is_some().to_string()}
                        {oninput} {onpaste} {onscroll} {onpointermove} {onclick} {onpointerleave} />
                } else {
                    <div class="reader" ref={area.clone()} role="group" aria-label="Source" tabindex="0"
                        {onscroll} {onpointermove} {onclick} {onpointerleave} />
                }
            </div>
            if !is_editable {
                <p class="read-only">
                    {format!("{} MB: too large to edit. ", state.source.len() / 1_000_000)}
                    <button type="button" class="link" onclick={ui.on(Action::Edit("".into()))}>{"Close it"}</button>
                </p>
            }
            <div role="alert">{ for state.problem().map(|problem| problem_bar(ui, problem, area)) }</div>
        </>
    }
}

/// `None` while the source is too large to edit.
fn text_area(area: &NodeRef) -> Option<HtmlTextAreaElement> {
    area.get()?.dyn_into().ok()
}

fn line_under(event: &MouseEvent) -> Option<u32> {
    let area = dom::origin(event)?;
    let y = dom::pointer_in(&area, event).1 as i32 + area.scroll_top() - PADDING;
    u32::try_from(y).ok().map(|y| y / ROW as u32 + 1)
}

/// Underlines the word that starts at a column.
fn squiggle(text: &str, column: u32) -> Html {
    let start = text.char_indices().nth(column.saturating_sub(1) as usize).map_or(text.len(), |(at, _)| at);
    let word = text[start..].split_whitespace().next().unwrap_or("_");
    html! { <span class="squiggle">{&text[..start]}<span>{word}</span></span> }
}

fn problem_bar(ui: &Ui, problem: &Problem, area: NodeRef) -> Html {
    let (line, column, source) = (problem.line, problem.column, Rc::clone(&ui.state.source));
    let go_there = move |_| {
        reveal_row(&area, line as usize - 1, ROW);
        let Some(text_area) = text_area(&area) else { return };
        // A text area counts in UTF-16 units, and each line break as one.
        let before: usize = source.lines().take(line as usize - 1).map(|text| text.encode_utf16().count() + 1).sum();
        let caret = before as u32 + column.saturating_sub(1);
        text_area.focus().ok();
        text_area.set_selection_range(caret, caret).ok();
    };
    html! {
        <p class="problem">
            if line > 0 {
                <button type="button" onclick={go_there}>
                    {format!("Line {line}")}{(column > 0).then(|| format!(", column {column}"))}
                </button>{": "}
            }
            {&problem.message}
        </p>
    }
}
