//! Inside a step: its stages, the patterns tried before it, the worklist after it, and doing without its rule.

use yew::prelude::*;

use super::{attempts, chips, detail, muted, stages};
use crate::trace::{Block, Phase, Position};
use crate::ui::Ui;
use crate::viewer::explain::{self, Stage};
use crate::viewer::{Action, Spot};

pub fn inside_step(ui: &Ui, spot: &Spot) -> Html {
    let (position, rule) = (spot.cursor.position, spot.step().map(|step| step.rule));

    let has_stages = ["mergeConsecutiveStores", "FindBetterChain", "parallelizeChainedStores"];
    let stages = rule.filter(|rule| has_stages.contains(&rule.llvm)).map(|_| {
        detail(ui, "Stages", true, move |ui, block| stages::list(ui, block, &Stage::of_step(block, position), "stages"))
    });
    let patterns = (position.phase == Phase::Select && optional_rule(ui, spot).is_some()).then(|| {
        detail(ui, "Patterns tried", true, move |ui, block| {
            let refusals = Vec::from_iter(explain::attempts_before(block, position));
            attempts(ui, block, position, &refusals, Some(position))
        })
    });
    html! { <><>{stages}</><>{patterns}</></> }
}

pub fn worklist(ui: &Ui, spot: &Spot) -> Html {
    let at = spot.drawn_position();
    html! { if at.phase.name().starts_with("combine") { {detail(ui, "Worklist", false, move |ui, block| waiting(ui, block, at))} } }
}

fn optional_rule(ui: &Ui, spot: &Spot) -> Option<&'static str> {
    let own = spot.step()?.rule;
    ui.state.optional_rules().any(|rule| rule.name == own.name).then_some(own.name)
}

pub fn without_rule(ui: &Ui, spot: &Spot) -> Html {
    html! {
        if let Some(name) = optional_rule(ui, spot) {
            <button type="button" class="link without" onclick={ui.on(Action::WhatIf(ui.state.settings.clone().toggling(name).into()))}>
                {"What if this rule were off?"}
            </button>
        }
    }
}

fn waiting(ui: &Ui, block: &Block, at: Position) -> Html {
    let Some((waiting, passed)) = explain::worklist(block, at) else {
        return muted("The combiner is not running here.");
    };
    let hidden = waiting.count - waiting.next.len();
    html! {
        <div class="worklist">
            if waiting.count == 0 { {muted("The worklist is empty, so the phase ends.")} } else {
                {muted(format!("A stack of {}. The first here is visited next:", crate::ui::code::counted(waiting.count, "node")))}
                {chips(ui, block, &waiting.next, |node| if node == waiting.next[0] { "matched" } else { "" })}
                if hidden > 0 { {muted(format!("and {hidden} more"))} }
            }
            if !passed.is_empty() {
                {muted(format!("Visited just before step {}, and left as they were:", at.step))}
                {chips(ui, block, &passed, |_| "")}
            }
        </div>
    }
}
