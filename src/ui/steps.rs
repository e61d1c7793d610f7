//! Every step of the block, under its phase, with a filter.

use std::rc::Rc;

use yew::prelude::*;

use super::rows::Rows;
use super::{Props, dom};
use crate::viewer::{Action, StepRow};

#[component]
pub fn Steps(Props { ui }: &Props) -> Html {
    let state = &ui.state;
    let spot = state.live_spot().cloned();
    // The rows depend on the block, not on the position in it.
    let block = spot
        .as_ref()
        .map(|spot| crate::viewer::Spot { cursor: spot.result_of(crate::trace::Phase::Initial), ..spot.clone() });
    let rows: Rc<Vec<StepRow>> = use_memo((block, state.step_filter.clone()), |(block, filter)| {
        block.as_ref().map(|spot| spot.step_rows(filter)).unwrap_or_default()
    });
    let oninput = ui.dispatch.reform(|event: InputEvent| Action::FilterSteps(dom::value(&event)));
    let list = spot.filter(|_| !rows.is_empty()).map(|spot| {
        let here =
            if spot.step().is_some() { StepRow::Step(spot.cursor.position) } else { StepRow::Heading(spot.phase()) };
        let (current, count, ui) = (rows.iter().position(|&row| row == here), rows.len(), ui.clone());
        let row = move |index: usize| {
            let (block, aria_current) = (spot.block(), (rows[index] == here).then_some("step"));
            match rows[index] {
                StepRow::Heading(phase) => html! {
                    <button type="button" class="heading" tabindex="-1" aria-current={aria_current}
                        onclick={ui.on(Action::Go(spot.result_of(phase)))}>{spot.block().phase_title(phase)}</button>
                },
                StepRow::Step(position) => {
                    let step = &block.steps(position.phase)[position.step - 1];
                    html! {
                        <button type="button" tabindex="-1" aria-current={aria_current} title={block.sentence(step)}
                            onclick={ui.on(Action::Go(spot.at(position)))}>
                            <span class="ordinal">{position.step}</span>
                            <span class="rule">{step.rule.name}</span>
                            <span class="summary">{spot.gist(position)}</span>
                        </button>
                    }
                }
            }
        };
        html! { <Rows class="" label="List of steps" {count} row_height=24 {row} {current} /> }
    });
    html! {
        <div class="steps">
            <div class="pane-head">
                <h2 class="eyebrow">{"All steps"}</h2>
                <input class="field" type="search" aria-label="Filter steps by rule or node" placeholder="Filter: rule or t7"
                    spellcheck="false" value={state.step_filter.clone()} {oninput} />
            </div>
            if list.is_none() && !state.step_filter.is_empty() { <p class="empty">{"No step of this block matches."}</p> }
            {list}
        </div>
    }
}
