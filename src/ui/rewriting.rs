//! The IR beside its control-flow graph, while the `predicate` phase changes it.

use yew::prelude::*;

use super::Props;
use super::code::coloured;
use super::rows::Rows;
use crate::scene::{Change, marked_rows};

#[component]
pub fn ChangingIr(Props { ui }: &Props) -> Html {
    let Some(spot) = ui.state.live_spot().cloned() else { return Html::default() };
    let Some(ir) = spot.ir() else { return Html::default() };
    let rows = marked_rows(ir, spot.cursor.position.step, spot.beat()).map(|(row, change)| (row.text.clone(), change));
    let lines: Vec<(String, Option<Change>)> =
        [(format!("{} {{", ir.definition), None)].into_iter().chain(rows).chain([("}".into(), None)]).collect();
    let changes = |line: &(String, Option<Change>)| line.1.is_some();
    // A label changes with its branch, which may be far below it.
    let current =
        lines.iter().position(|line| changes(line) && line.0.starts_with(' ')).or(lines.iter().position(changes));
    let count = lines.len();
    let row = move |index: usize| {
        let (text, change) = &lines[index];
        html! { <div class={classes!("line", change.map(Change::name))}>{coloured(text)}</div> }
    };
    html! { <div class="changing-ir"><Rows class="code" label="The IR at this step" {count} row_height=19 {row} {current} /></div> }
}
