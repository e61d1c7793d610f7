//! The function's control-flow graph, to choose a block from.
//!
//! Blocks stand in one column, in the order of their numbers. Jumps forward pass on the right and jumps back on the
//! left, each outside the shorter ones that it spans.

use rustc_hash::FxHashMap;
use yew::prelude::*;

use super::Props;
use super::dom::Relay;
use super::rows::reveal_row;
use crate::viewer::{Action, Spot};

const WIDTH: i32 = 140;
const HEIGHT: i32 = 24;
const PITCH: i32 = 42;
const LANE: i32 = 8;
/// Beyond this, jumps share a lane.
const MOST_LANES: i32 = 10;
const LONGEST_TITLE: usize = 19;

#[component]
pub fn Flow(Props { ui }: &Props) -> Html {
    let (spot, scroller) = (ui.state.live_spot(), use_node_ref());
    let order = spot.map(Spot::blocks_by_number).unwrap_or_default();
    let current = spot.and_then(|spot| order.iter().position(|&index| index == spot.cursor.block));
    use_effect_with((scroller.clone(), current), |(scroller, current)| {
        current.inspect(|&row| reveal_row(scroller, row, PITCH));
    });
    let Some(spot) = spot else { return html! { <p class="empty">{"There are no blocks to show."}</p> } };
    let block = |(row, &index): (usize, &usize)| {
        let (title, y) = (spot.blocks()[index].title(), row as i32 * PITCH);
        let short = title
            .char_indices()
            .nth(LONGEST_TITLE)
            .map_or(title.clone(), |(at, _)| format!("{}…", &title[..title.floor_char_boundary(at - 1)]));
        let onkeydown = ui.dispatch.relay(move |event: KeyboardEvent| {
            matches!(event.key().as_str(), "Enter" | " ")
                .then(|| event.prevent_default())
                .map(|()| Action::PickBlock(row))
        });
        html! {
            <g class="block" role="button" tabindex="0" aria-label={title} aria-pressed={(Some(row) == current).to_string()}
                onclick={ui.on(Action::PickBlock(row))} {onkeydown}>
                <rect y={y.to_string()} width={WIDTH.to_string()} height={HEIGHT.to_string()} rx="6" />
                <text x={(WIDTH / 2).to_string()} y={(y + HEIGHT / 2).to_string()}>{short}</text>
            </g>
        }
    };
    let (jumps, lanes) = jumps(spot, &order);
    let (margin, height) = (lanes * LANE + 12, order.len() as i32 * PITCH - (PITCH - HEIGHT) + 4);
    let width = WIDTH + 2 * margin;
    html! {
        <div class="flow" ref={scroller}>
            <svg role="group" aria-label="Control-flow graph" width={width.to_string()} height={height.to_string()}
                viewBox={format!("{} -2 {width} {height}", -margin)}>
                <path class="jump" d={jumps} />
                { for order.iter().enumerate().map(block) }
            </svg>
        </div>
    }
}

/// One path with every jump in it, and the most lanes that either side needs.
fn jumps(spot: &Spot, order: &[usize]) -> (String, i32) {
    let blocks = order.iter().map(|&index| &spot.blocks()[index]);
    let rows: FxHashMap<u32, usize> = blocks.clone().map(|block| block.number).zip(0..).collect();
    let mut jumps: Vec<(usize, usize)> = Vec::new();
    for (from, block) in blocks.enumerate() {
        jumps.extend(block.successors.iter().filter_map(|number| Some((from, *rows.get(number)?))));
    }
    jumps.sort_by_key(|&(from, to)| (from.abs_diff(to), from, to));
    jumps.dedup();
    let mut lanes_used = [vec![0; order.len()], vec![0; order.len()]];
    let (mut path, mut most) = (String::new(), 0);
    for (from, to) in jumps {
        let middle = |row: usize| row as i32 * PITCH + HEIGHT / 2;
        if to == from + 1 {
            path += &format!("M{} {}v{}m-3 -4l3 4l3 -4", WIDTH / 2, middle(from) + HEIGHT / 2, PITCH - HEIGHT - 1);
            continue;
        }
        let spanned = &mut lanes_used[usize::from(to > from)][from.min(to)..=from.max(to)];
        let lane = (spanned.iter().max().unwrap_or(&0) + 1).min(MOST_LANES);
        spanned.fill(lane);
        most = most.max(lane);
        let (side, out) = if to > from { (WIDTH, 1) } else { (0, -1) };
        let (x, head) = (side + out * (lane * LANE + 8), 4 * out);
        path += &format!(
            "M{side} {}H{x}V{}H{}m{head} -3l{} 3l{head} 3",
            middle(from) + 5,
            middle(to) - 5,
            side + out,
            -head
        );
    }
    (path, most)
}
