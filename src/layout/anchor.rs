//! A DAG laid out as near as it can be to its anchor: the same block's DAG some steps earlier or later.
//!
//! A run of steps keeps to the same anchor, so they keep to each other, and yet none depends on the one before.

use rustc_hash::FxHashMap;

use super::card::{self, Card};
use super::layers::{Layers, Link};
use super::structure::{Groups, Structure};
use super::{Layout, MARGIN, Placement, order, place, rank};
use crate::scene::{EdgeKind, Scene};

pub(super) fn lay_out_near(scene: &Scene, anchor: &Scene) -> Layout {
    let fixed = Placement::afresh(anchor);
    let frame = fixed.route(anchor, &[]);
    let mut row_tops = vec![0; fixed.layers.rows.len()];
    frame.nodes.iter().zip(&fixed.layers.vertices).for_each(|(node, vertex)| row_tops[vertex.rank] = node.y);

    let twins = twins(scene, anchor);
    let mut structure = Structure::of(scene);
    // The anchor's main chain stays straight, though another may be the longest for the moment.
    structure.main_chain.clear();
    let mut cards = card::size_all(scene, &structure.glued);
    let wanted = Vec::from_iter(twins.iter().map(|twin| twin.map(|twin| fixed.layers.vertices[twin].rank)));
    let mut layers = Layers::new(scene, &structure, &cards, &ranks_near(scene, &structure, &wanted));
    let mut wishes = inherited_xs(scene, &cards, &layers, &twins, anchor, &fixed);
    let keeps_its_row =
        |vertex: usize| wanted.get(vertex).is_some_and(|&rank| rank == Some(layers.vertices[vertex].rank));
    follow_users(&layers, &mut wishes, scene.nodes.len());
    let wishes = dodge(&layers, wishes, keeps_its_row, fixed.right() + MARGIN);
    order::order_by(&mut layers, &wishes);
    layers.sort_free_ports(scene, &mut cards);
    let xs = place::place_near(&layers, &wishes, scene.nodes.len());
    let layout = Placement { structure, cards, layers, xs }.route(scene, &row_tops);
    Layout { width: layout.width.max(frame.width), height: layout.height.max(frame.height), ..layout }
}

/// For each node, the anchor's node that it is, or that takes its place in the lineage.
fn twins(scene: &Scene, anchor: &Scene) -> Vec<Option<usize>> {
    let mut unclaimed: FxHashMap<u32, usize> =
        anchor.nodes.iter().enumerate().map(|(at, node)| (node.id, at)).collect();
    let mut twins = Vec::from_iter(scene.nodes.iter().map(|node| unclaimed.remove(&node.id)));
    let relatives = anchor.nodes.iter().enumerate().filter(|(_, node)| unclaimed.contains_key(&node.id));
    let mut relatives: FxHashMap<u32, usize> = relatives.map(|(at, node)| (node.order_key, at)).collect();
    // Of several with one key, the newest has the users.
    for (twin, node) in twins.iter_mut().zip(&scene.nodes).rev().filter(|(twin, _)| twin.is_none()) {
        *twin = relatives.remove(&node.order_key);
    }
    twins
}

/// Each node takes the row that it wants unless an operand is in the way. A newcomer sits just above its users.
fn ranks_near(scene: &Scene, structure: &Structure, wanted: &[Option<usize>]) -> Vec<usize> {
    let mut ranks = rank::rank(scene, structure);
    let mut from_top = Vec::from_iter(0..scene.nodes.len());
    from_top.sort_by_key(|&node| ranks[node]);
    for &node in &from_top {
        let highest = structure.inputs.of(node).iter().map(|&edge| ranks[structure.node_above(scene, edge)] + 1).max();
        ranks[node] = highest.max(wanted[node]).unwrap_or(0);
    }
    let edges = (0..scene.edges.len()).filter(|&edge| !structure.closes_cycle[edge]);
    let below =
        Groups::new(scene.nodes.len(), edges.map(|edge| (structure.node_above(scene, edge), scene.edges[edge].user)));
    for &node in from_top.iter().rev().filter(|&&node| wanted[node].is_none() || structure.run_end[node] != node) {
        ranks[node] = below.of(node).iter().map(|&user| ranks[user] - 1).min().unwrap_or(ranks[node]);
    }
    ranks
}

/// The x of each vertex's twin. Cards line up by their chain, or else by their middle.
fn inherited_xs(
    scene: &Scene,
    cards: &[Card],
    layers: &Layers,
    twins: &[Option<usize>],
    anchor: &Scene,
    fixed: &Placement,
) -> Vec<Option<i32>> {
    let axis = |scene: &Scene, cards: &[Card], node: usize| {
        let chain = scene.nodes[node].results.iter().position(|result| result.kind == EdgeKind::Chain);
        chain.map_or(cards[node].width / 2, |chain| cards[node].results[chain].center)
    };
    let mut xs = vec![None; layers.vertices.len()];
    for (node, twin) in twins.iter().enumerate() {
        xs[node] = twin.map(|twin| fixed.xs[twin] + axis(anchor, &fixed.cards, twin) - axis(scene, cards, node));
    }
    let fixed_trunks: FxHashMap<_, _> = (fixed.layers.trunks.iter())
        .map(|trunk| ((Some(trunk.producer), anchor.edges[trunk.edges[0]].result), &trunk.waypoints))
        .collect();
    for trunk in &layers.trunks {
        let twin = fixed_trunks.get(&(twins[trunk.producer], scene.edges[trunk.edges[0]].result));
        let Some(twin) = twin.filter(|twin| !twin.is_empty()) else { continue };
        let top = fixed.layers.vertices[twin.start].rank;
        for vertex in trunk.waypoints.clone() {
            let depth = layers.vertices[vertex].rank.checked_sub(top).filter(|&depth| depth < twin.len());
            xs[vertex] = depth.map(|depth| fixed.xs[twin.start + depth]);
        }
    }
    xs
}

/// Puts each new node above its user.
fn follow_users(layers: &Layers, xs: &mut [Option<i32>], nodes: usize) {
    let mut newcomers = Vec::from_iter((0..nodes).filter(|&node| xs[node].is_none()));
    newcomers.sort_by_key(|&node| layers.vertices[node].rank);
    for &node in newcomers.iter().rev() {
        xs[node] = links(layers, layers.below.of(node))
            .find_map(|link| Some(xs[link.lower.vertex]? + link.lower.offset - link.upper.offset));
    }
}

fn links<'a>(layers: &'a Layers, indexes: &'a [usize]) -> impl Iterator<Item = &'a Link> {
    indexes.iter().map(|&link| &layers.links[link])
}

/// The x that each vertex would like. What has none yet follows its operand, and what is new in its row goes around
/// the nodes that were there.
fn dodge(layers: &Layers, mut xs: Vec<Option<i32>>, stays: impl Fn(usize) -> bool, spare_x: i32) -> Vec<i32> {
    let mut turns = Vec::from_iter(0..layers.vertices.len());
    turns.sort_by_key(|&vertex| (layers.vertices[vertex].rank, !stays(vertex)));
    for row in turns.chunk_by(|&a, &b| layers.vertices[a].rank == layers.vertices[b].rank) {
        let mut taken: Vec<(i32, i32)> = Vec::new();
        for &index in row {
            let vertex = &layers.vertices[index];
            let below_operand = || {
                let mut above = links(layers, layers.above.of(index));
                above.find_map(|link| Some(xs[link.upper.vertex]? + link.upper.offset - link.lower.offset))
            };
            let mut x = xs[index].or_else(below_operand).unwrap_or(spare_x);
            if !stays(index) {
                // A line finds room between any two nodes.
                let margin = if vertex.width == 0 { 0 } else { vertex.margin };
                x = nearest_gap(&taken, x - margin, vertex.width + 2 * margin) + margin;
            }
            if vertex.width > 0 {
                let span = (x - vertex.margin, x + vertex.width + vertex.margin);
                taken.insert(taken.partition_point(|other| *other < span), span);
            }
            xs[index] = Some(x);
        }
    }
    xs.into_iter().flatten().collect()
}

/// The nearest start for something `width` wide that meets none of the sorted spans.
fn nearest_gap(taken: &[(i32, i32)], wish: i32, width: i32) -> i32 {
    let starts = [i32::MIN].into_iter().chain(taken.iter().map(|span| span.1));
    let ends = taken.iter().map(|span| span.0 - width).chain([i32::MAX]);
    let fits = starts.zip(ends).filter(|(start, end)| start <= end || width == 0);
    fits.map(|(start, end)| wish.clamp(start.min(end), end)).min_by_key(|x| x.abs_diff(wish)).unwrap_or(wish)
}
