//! A DAG that is still being built, laid out as a part of the finished one, so that no step moves anything.

use rustc_hash::FxHashMap;

use super::{Frame, Layout, MARGIN, Rect, card};
use crate::scene::{Edge, Scene};

/// `None` if the scene is not a part of the plan, as when a later step rewires a node.
pub fn reveal(scene: &Scene, plan: &Scene, planned: &Layout) -> Option<Layout> {
    let node_in_plan: FxHashMap<u32, usize> = plan.nodes.iter().enumerate().map(|(at, node)| (node.id, at)).collect();
    let ends = |scene: &Scene, edge: &Edge| {
        (scene.nodes[edge.user].id, edge.operand, scene.nodes[edge.producer].id, edge.result)
    };
    let edge_in_plan: FxHashMap<_, usize> =
        plan.edges.iter().enumerate().map(|(at, edge)| (ends(plan, edge), at)).collect();
    let route = |edge: &Edge| Some(planned.edges[*edge_in_plan.get(&ends(scene, edge))?].clone());
    let edges = scene.edges.iter().map(route).collect::<Option<_>>()?;
    let mut layout = Layout { width: planned.width, height: planned.height, edges, ..Layout::default() };

    let mut node_in_scene = vec![None; plan.nodes.len()];
    let mut spare_y = MARGIN;
    for (index, node) in scene.nodes.iter().enumerate() {
        let (card, bounds) = match node_in_plan.get(&node.id) {
            Some(&at) if node.fits_in(&plan.nodes[at]) => {
                node_in_scene[at] = Some(index);
                (planned.cards[at].clone(), planned.nodes[at])
            }
            Some(_) => return None,
            // It has no edge, or that would have been missed above: a leaf that waits for its first user.
            None => {
                let card = card::size(node);
                let bounds = Rect { x: planned.width, y: spare_y, width: card.width, height: card.height };
                spare_y = bounds.bottom() + MARGIN;
                (layout.width, layout.height) = (layout.width.max(bounds.right() + MARGIN), layout.height.max(spare_y));
                (card, bounds)
            }
        };
        layout.cards.push(card);
        layout.nodes.push(bounds);
    }
    let runs = planned.frames.iter().map(|frame| frame.members.iter().filter_map(|&at| node_in_scene[at]).collect());
    layout.frames =
        runs.filter(|run: &Vec<usize>| run.len() > 1).map(|run| Frame::around(run, &layout.nodes)).collect();
    Some(layout)
}
