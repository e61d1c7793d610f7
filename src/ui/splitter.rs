//! The draggable line between two panes. It sets a CSS variable on their parent, and the grid does the rest.

use web_sys::Element;
use yew::prelude::*;

use super::dom::{origin, pointer_in, set_style};

/// Which of the parent's edges the resized pane lies against.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Left,
    Right,
    Top,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: &'static str,
    pub side: Side,
    /// Holds the pane's share of the parent.
    pub variable: &'static str,
    /// The share, in percent, that the stylesheet starts with.
    pub initial: f64,
}

#[component]
pub fn Splitter(&Props { label, side, variable, initial }: &Props) -> Html {
    let share = use_state_eq(|| initial);
    let most = if side == Side::Top { 90.0 } else { 45.0 };
    let resize = {
        let share = share.clone();
        move |parent: &Element, percent: f64| {
            let percent = percent.clamp(10.0, most);
            set_style(parent, variable, &format!("{percent}%"));
            share.set(percent);
        }
    };
    let onpointerdown = |event: PointerEvent| {
        event.prevent_default();
        origin(&event).map(|handle| handle.set_pointer_capture(event.pointer_id()));
    };
    let onpointermove = {
        let resize = resize.clone();
        move |event: PointerEvent| {
            let held = origin(&event).filter(|handle| handle.has_pointer_capture(event.pointer_id()));
            let Some(parent) = held.and_then(|handle| handle.parent_element()) else { return };
            let (x, y) = pointer_in(&parent, &event);
            let fraction = match side {
                Side::Left => x / f64::from(parent.client_width()),
                Side::Right => 1.0 - x / f64::from(parent.client_width()),
                Side::Top => y / f64::from(parent.client_height()),
            };
            resize(&parent, fraction * 100.0);
        }
    };
    let now = *share;
    let onkeydown = move |event: KeyboardEvent| {
        let change = match (side, event.key().as_str()) {
            (Side::Left, "ArrowRight") | (Side::Right, "ArrowLeft") | (Side::Top, "ArrowDown") => 2.0,
            (Side::Left, "ArrowLeft") | (Side::Right, "ArrowRight") | (Side::Top, "ArrowUp") => -2.0,
            _ => return,
        };
        event.prevent_default();
        if let Some(parent) = origin(&event).and_then(|handle| handle.parent_element()) {
            resize(&parent, now + change);
        }
    };
    html! {
        <div class="splitter" role="separator" tabindex="0" aria-label={label}
            aria-orientation={if side == Side::Top { "horizontal" } else { "vertical" }}
            aria-valuenow={now.round().to_string()} aria-valuemin="10" aria-valuemax={most.to_string()}
            {onpointerdown} {onpointermove} {onkeydown} />
    }
}
