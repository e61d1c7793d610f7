//! The stages of an algorithm. Pointing at one lights its nodes, and a click keeps them lit.

use yew::prelude::*;

use crate::trace::{Block, Span};
use crate::ui::code::prose;
use crate::ui::{Hover, Ui};
use crate::viewer::Action;
use crate::viewer::explain::Stage;

const MOST_LISTED: usize = 40;

pub fn list(ui: &Ui, block: &Block, stages: &[Stage], class: &'static str) -> Html {
    let row = |(index, stage): (usize, &Stage)| {
        let (is_picked, nodes) = (ui.state.stage.as_deref() == Some(stage), stage.nodes.clone());
        let is_new_function = index == 0 || stages[index - 1].llvm != stage.llvm;
        html! {
            <li class={classes!(stage.is_refusal.then_some("refusal"))}>
                <button type="button" aria-pressed={is_picked.to_string()}
                    onclick={ui.on(Action::Light((!is_picked).then(|| stage.clone().into())))}
                    onpointerenter={ui.pointing(move |_, _| Some(Hover { nodes: nodes.clone(), line: None }))}
                    onpointerleave={ui.pointing(|_, _| None)}>
                    if is_new_function && class == "stages" { <span class="function">{stage.llvm}</span> }
                    {prose(&with_arrows(&stage.text))}
                    if !stage.diagram.is_empty() { {diagram(block, &stage.diagram)} }
                </button>
            </li>
        }
    };
    html! {
        <ol class={classes!("lightable", class)}>
            { for stages.iter().enumerate().take(MOST_LISTED).map(row) }
            if stages.len() > MOST_LISTED { <li class="muted">{format!("and {} more", stages.len() - MOST_LISTED)}</li> }
        </ol>
    }
}

/// Sets the `-chain->` of a path as one unbreakable arrow.
pub fn with_arrows(text: &str) -> String {
    let kinds = ["chain", "data", "glue"];
    kinds.iter().fold(text.to_owned(), |text, kind| text.replace(&format!("-{kind}->"), &format!("`{kind}→`")))
}

/// The stores' bytes in the order of their addresses and, if they have values, the one number that these make.
fn diagram(block: &Block, spans: &[Span]) -> Html {
    let tint = |span: &Span| ["tint-a", "tint-b", "tint-c", "tint-d"][span.run % 4];
    let stored = |(index, span): (usize, &Span)| {
        let has_gap = index > 0 && spans[index - 1].offset + spans[index - 1].size < span.offset;
        let cell = |at: u64| span.bytes.get(at as usize).map(|byte| format!("{byte:02x}"));
        html! {
            <>
                if has_gap { <span class="span gap"><span class="cells"><span>{"…"}</span></span></span> }
                <span class={classes!("span", tint(span))}>
                    <span class="owner">{block.node_name(span.store)}</span>
                    <span class="cells">for at in 0..span.size { <span>{cell(at)}</span> }</span>
                    <span class="offset">{format!("+{}", span.offset)}</span>
                </span>
            </>
        }
    };
    let is_big_endian = spans[0].run > 0;
    let mut digits = Vec::from_iter(spans.iter().flat_map(|span| span.bytes.iter().map(move |byte| (span, byte))));
    if !is_big_endian {
        digits.reverse();
    }
    html! {
        <span class="bytes">
            <span class="row"><span class="what">{"memory"}</span><span class="spans">{ for spans.iter().enumerate().map(stored) }</span></span>
            if !digits.is_empty() {
                <span class="row">
                    <span class="what">{"value"}</span>
                    <span class="number">{"0x"}for (span, byte) in digits { <span class={tint(span)}>{format!("{byte:02x}")}</span> }</span>
                </span>
            }
        </span>
    }
}
