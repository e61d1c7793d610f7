//! The card for two or more marked stores: why they are not merged, and what to change.

use yew::prelude::*;

use super::{Disclosure, muted, stages, step_link};
use crate::ui::Props;
use crate::ui::code::prose;
use crate::viewer::explain::{self, Apart, Merging};

#[component]
pub fn WhyApart(Props { ui }: &Props) -> Html {
    let stores = ui.state.marked_stores().filter(|_| ui.state.can_explain());
    let answer = use_memo((ui.state.spot.clone(), stores), |(spot, stores)| {
        let (at, stores, block) = (spot.as_ref()?.drawn_position(), stores.as_ref()?, ui.state.detailed()?);
        Some((explain::merging(&block, at, stores), block))
    });
    let card = use_node_ref();
    use_effect_with((card.clone(), answer.is_some()), |(card, _)| crate::ui::inspector::bring_into_pane(card));
    let Some((answer, block)) = &*answer else { return Html::default() };
    let body = match answer {
        None => muted("The combiner never sees these stores."),
        Some(Merging::Merged(at)) => {
            html! { <><h3 class="title">{"They do merge"}</h3><p>{step_link(ui, block, *at)}</p></> }
        }
        Some(Merging::Overtaken(at)) => html! {
            <>
                <h3 class="title">{"Another rule comes first"}</h3>
                <p>{"One of them is gone before merging is tried: "}{step_link(ui, block, *at)}</p>
            </>
        },
        Some(Merging::Apart(apart)) => {
            let Apart { obstacle, reasons, stages: all } = &**apart;
            let body = Callback::from({
                let (ui, block, all) = (ui.clone(), block.clone(), all.clone());
                move |()| stages::list(&ui, &block, &all, "stages")
            });
            html! {
                <>
                    <h3 class="title">{obstacle.title}</h3>
                    <p class="subtitle">{obstacle.info.llvm}</p>
                    {stages::list(ui, block, reasons, "reasons")}
                    <p class="aside"><strong>{"To change it: "}</strong>{prose(obstacle.advice)}</p>
                    if all.len() > 1 { <Disclosure label="The whole attempt" {body} /> }
                </>
            }
        }
    };
    html! { <div class="card apart" ref={card}><header><h2 class="eyebrow">{"Why not merged?"}</h2></header>{body}</div> }
}
