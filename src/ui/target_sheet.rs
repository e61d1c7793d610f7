//! The target sheet, and the buttons that open it.

use yew::prelude::*;

use super::dialog::Dialog;
use super::{Props, Ui, icon};
use crate::machine::Target;
use crate::viewer::sheet::{self, Row, Section};

fn target_of(ui: &Ui) -> Option<&'static Target> {
    Some(ui.state.document.as_ref()?.model()?.target)
}

#[component]
pub fn SheetButton(Props { ui }: &Props) -> Html {
    let is_open = use_state_eq(|| false);
    let Some(target) = target_of(ui) else { return Html::default() };
    let (open, close) = (is_open.setter(), is_open.setter());
    html! {
        <>
            {icon::TABLE.button("Target sheet", Callback::from(move |_| open.set(true)))}
            if *is_open { {dialog(target, None, Callback::from(move |()| close.set(false)))} }
        </>
    }
}

/// For a legalization step, the row of the target's tables that caused it.
#[component]
pub fn CauseLink(Props { ui }: &Props) -> Html {
    let is_open = use_state_eq(|| false);
    let cause = target_of(ui)
        .zip(ui.state.live_spot())
        .and_then(|(target, spot)| Some((target, sheet::cause_of(target, spot.block(), spot.cursor.position)?)));
    let Some((target, cause)) = cause else { return Html::default() };
    let (open, close) = (is_open.setter(), is_open.setter());
    html! {
        <>
            <button type="button" class="link table-row" onclick={move |_| open.set(true)}>
                {icon::TABLE.html()}<span>{format!("{} says ", target.name)}<code>{cause.to_string()}</code></span>
            </button>
            if *is_open { {dialog(target, Some(&cause), Callback::from(move |()| close.set(false)))} }
        </>
    }
}

fn dialog(target: &'static Target, cause: Option<&Row>, on_close: Callback<()>) -> Html {
    let row = |Row { name, cells }: &Row| {
        let current = cause.is_some_and(|cause| cause.name == *name).then_some("true");
        html! {
            <tr aria-current={current}>
                <th scope="row">{name}</th>
                <td>
                    for (verdict, subject) in cells {
                        <span class="cell"><span class={classes!("verdict", verdict.to_lowercase())}>{*verdict}</span>{subject}</span>
                    }
                </td>
            </tr>
        }
    };
    let section = |Section { title, note, rows }: &Section| {
        html! { <section><h3>{*title}</h3><p class="muted">{*note}</p><table><tbody>{ for rows.iter().map(row) }</tbody></table></section> }
    };
    let sections = sheet::sections(target, cause);
    html! {
        <Dialog title={format!("Target sheet: {}", target.name)} class="target-sheet" {on_close}>
            <p>{format!("{}. These are the very tables that the pipeline consults.", target.description)}</p>
            { for sections.iter().filter(|section| !section.rows.is_empty()).map(section) }
        </Dialog>
    }
}
