//! The two ways through time: the phase bar above the graph, and the buttons and timeline below it.

use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::dom::Relay;
use super::{Props, dom, icon};
use crate::trace::Phase;
use crate::viewer::Direction::{Back, Forward};
use crate::viewer::span::Span;
use crate::viewer::{Action, Spot};

#[component]
pub fn Phases(Props { ui }: &Props) -> Html {
    let bar = use_node_ref();
    let spot = ui.state.spot.as_ref();
    use_effect_with((bar.clone(), spot.map(Spot::phase)), |(bar, _)| {
        // A narrow bar scrolls, and keeps the current phase in its middle.
        if let Some(bar) = bar.cast::<Element>()
            && let Some(current) = dom::find(&bar, "[aria-current]")
        {
            let middle =
                |element: &Element| element.get_bounding_client_rect().x() + f64::from(element.client_width()) / 2.0;
            bar.scroll_by_with_x_and_y(middle(&current) - middle(&bar), 0.0);
        }
    });
    let item = |spot: &Spot, phase: Phase| {
        let count = spot.block().steps(phase).len();
        html! {
            <li key={phase.name()}>
                <button type="button" class={classes!((count == 0).then_some("idle"))} title={spot.block().phase_heading(phase)}
                    data-phase={phase.name()} aria-current={(phase == spot.phase()).then_some("step")}
                    onclick={ui.on(Action::Go(spot.result_of(phase)))}>
                    {spot.block().phase_title(phase)}
                    if count > 0 { <span class="count">{count}<span class="unseen">{" steps"}</span></span> }
                </button>
            </li>
        }
    };
    let items = spot.into_iter().flat_map(|spot| {
        let ran = |&&phase: &&Phase| phase == spot.phase() || spot.block().record(phase).is_some();
        Phase::ALL.iter().filter(ran).map(|&phase| item(spot, phase)).collect::<Vec<_>>()
    });
    html! { <nav class="phases" aria-label="Phases" ref={bar}><ol>{ for items }</ol></nav> }
}

#[component]
pub fn Transport(Props { ui }: &Props) -> Html {
    let (spot, slider) = (ui.state.spot.as_ref(), use_node_ref());
    let (done, count) = ui.state.timeline();
    // A slider clamps its value to its range, so the value is set after the range.
    use_effect_with((slider.clone(), done, count), |(slider, done, _)| {
        slider.cast::<HtmlInputElement>().inspect(|slider| slider.set_value_as_number(*done as f64));
    });
    let oninput = ui.dispatch.relay(|event: InputEvent| dom::value(&event).parse().ok().map(Action::Seek));
    let (play_icon, play_label) = if ui.state.is_playing { (icon::PAUSE, "Pause") } else { (icon::PLAY, "Play") };
    html! {
        <div class="transport" role="group" aria-label="Timeline">
            {icon::FIRST.button("First step", ui.on(Action::End(Back)))}
            {icon::PREVIOUS.button("Previous step", ui.on(Action::Step(Back)))}
            {play_icon.button(play_label, ui.on(Action::TogglePlay))}
            {icon::NEXT.button("Next step", ui.on(Action::Step(Forward)))}
            {icon::LAST.button("Last step", ui.on(Action::End(Forward)))}
            <div class="timeline">
                <svg aria-hidden="true">{ for spot.zip(ui.state.span()).map(|(spot, span)| segments(spot, span)) }</svg>
                <input type="range" ref={slider} aria-label="Step" min="0" max={count.to_string()} {oninput}
                    aria-valuetext={spot.map(|spot| format!("{}: {}", spot.block().phase_title(spot.phase()), spot.title()))} />
            </div>
            <span class="counter">{format!("{done} / {count}")}</span>
        </div>
    }
}

fn segments(spot: &Spot, Span { first, last, .. }: Span) -> Html {
    let percent = |steps: usize| format!("{:.2}%", 100.0 * steps as f64 / (last - first).max(1) as f64);
    let (mut done, mut shapes) = (0, Vec::new());
    for record in &spot.block().phases {
        let [start, end] = [done, done + record.steps.len()].map(|count| count.clamp(first, last) - first);
        done += record.steps.len();
        if start < end {
            let class = classes!("segment", (record.phase == spot.phase()).then_some("current"));
            shapes.push(html! { <rect {class} x={percent(start)} width={percent(end - start)} height="6" rx="2" /> });
            shapes.push(html! { <line class="gap" x1={percent(start)} x2={percent(start)} y1="-1" y2="7" /> });
        }
    }
    html! { <>{ for shapes }</> }
}
