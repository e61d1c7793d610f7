//! A scrolling list that renders only the rows in view, so that its length costs nothing.

use std::ops::Range;

use web_sys::Element;
use yew::prelude::*;

use super::dom::{SizeWatch, set_style};

/// Rows are rendered in batches of this many.
const BATCH: usize = 3;

/// The rows of a scrolling element that need rendering, and the handler for its scroll event.
#[hook]
pub fn use_rows_in_view(scroller: &NodeRef, row_height: i32) -> (Range<usize>, Callback<()>) {
    let rows = use_state_eq(|| 0..10 * BATCH);
    let measure = use_callback((scroller.clone(), rows.setter()), move |(), (scroller, rows)| {
        if let Some(scroller) = scroller.cast::<Element>() {
            let row_at = |y: i32| (y / row_height).max(0) as usize;
            let (first, last) =
                (row_at(scroller.scroll_top()), row_at(scroller.scroll_top() + scroller.client_height()));
            rows.set((first / BATCH).saturating_sub(1) * BATCH..(last / BATCH + 2) * BATCH);
        }
    });
    use_effect_with((scroller.clone(), measure.clone(), scroller.get()), |(scroller, measure, _)| {
        let measure = measure.clone();
        let watch = scroller.cast::<Element>().map(|scroller| SizeWatch::new(&scroller, move || measure.emit(())));
        move || drop(watch)
    });
    ((*rows).clone(), measure)
}

/// Scrolls a row into view, a little way in from the edge, unless it is there.
pub fn reveal_row(scroller: &NodeRef, row: usize, row_height: i32) {
    let Some(scroller) = scroller.cast::<Element>() else { return };
    let (top, height) = (row as i32 * row_height, scroller.client_height());
    if top < scroller.scroll_top() || top + 2 * row_height > scroller.scroll_top() + height {
        scroller.set_scroll_top(top - height / 3);
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub class: &'static str,
    pub label: &'static str,
    pub count: usize,
    /// In pixels; the stylesheet reads it as `--row`.
    pub row_height: i32,
    pub row: Callback<usize, Html>,
    /// The row to keep in view.
    pub current: Option<usize>,
}

#[component]
pub fn Rows(props: &Props) -> Html {
    let Props { count, row_height, current, .. } = *props;
    let (scroller, content) = (use_node_ref(), use_node_ref());
    let (in_view, measure) = use_rows_in_view(&scroller, row_height);
    let rows = in_view.start.min(count)..in_view.end.min(count);
    use_effect_with((content.clone(), rows.start, count), move |(content, first, count)| {
        if let Some(content) = content.cast::<Element>() {
            set_style(&content, "--row", &format!("{row_height}px"));
            set_style(&content, "padding-top", &format!("{}px", *first as i32 * row_height));
            set_style(&content, "height", &format!("{}px", *count as i32 * row_height));
        }
    });
    use_effect_with((scroller.clone(), current), move |(scroller, current)| {
        if let Some(row) = *current {
            reveal_row(scroller, row, row_height);
        }
    });
    html! {
        <div class={classes!("rows", props.class)} role="group" aria-label={props.label} tabindex="0"
            ref={scroller} onscroll={measure.reform(drop)}>
            <div class="rows-content" ref={content}>{ for rows.map(|row| html! { <key={row}>{props.row.emit(row)}</> }) }</div>
        </div>
    }
}
