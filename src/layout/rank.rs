//! The row of each node: operands above users, and glued nodes in consecutive rows.
//!
//! layout-rs ranks from the bottom, which puts each node just above its first user. A node then rises if that
//! shortens more trunks than it lengthens.

use layout_rs::adt::dag::{DAG, NodeHandle};

use super::structure::{Groups, Structure};
use crate::scene::{EdgeKind, Scene};

pub fn rank(scene: &Scene, structure: &Structure) -> Vec<usize> {
    let count = scene.nodes.len();
    if count == 0 {
        return Vec::new();
    }
    let edges = (0..scene.edges.len()).filter(|&edge| !structure.closes_cycle[edge]);
    let mut graph = DAG::new();
    graph.set_validate(false);
    graph.new_nodes(count);
    for edge in edges.clone() {
        graph.add_edge(NodeHandle::new(scene.edges[edge].user), NodeHandle::new(structure.node_above(scene, edge)));
    }
    graph.recompute_node_ranks();

    let mut ranks = vec![0; count];
    for (rank, row) in graph.ranks().iter().rev().enumerate() {
        row.iter().for_each(|node| ranks[node.get_index()] = rank);
    }
    let uses = Groups::new(count, edges.map(|edge| (scene.edges[edge].producer, edge)));
    let mut stays = vec![false; count];
    structure.glued.iter().flatten().chain(&scene.root).for_each(|&node| stays[node] = true);
    for node in graph.ranks().iter().rev().flatten().map(NodeHandle::get_index).filter(|&node| !stays[node]) {
        ranks[node] = best_rank(scene, structure, &uses, &ranks, node);
    }
    ranks
}

/// A value is best read next to where it is made; a chain may as well be long.
fn cost_of_length(kind: EdgeKind) -> u32 {
    if kind == EdgeKind::Chain { 1 } else { 2 }
}

fn best_rank(scene: &Scene, structure: &Structure, uses: &Groups, ranks: &[usize], node: usize) -> usize {
    let inputs = structure.inputs.of(node);
    let highest = inputs.iter().map(|&edge| ranks[structure.node_above(scene, edge)] + 1).max().unwrap_or(0);
    if highest == ranks[node] || scene.entry == Some(node) || uses.of(node).is_empty() {
        return highest;
    }
    let uses_of = |producer: usize, result: usize| {
        uses.of(producer).iter().map(|&edge| &scene.edges[edge]).filter(move |edge| edge.result == result)
    };
    let results = 0..scene.nodes[node].results.len();
    let loss: u32 =
        results.filter_map(|result| uses_of(node, result).next()).map(|edge| cost_of_length(edge.kind)).sum();

    // Rising shortens an operand's trunk only until another user is its lowest.
    let mut gains: Vec<(usize, u32)> = Vec::new();
    for edge in inputs.iter().map(|&edge| &scene.edges[edge]) {
        let mut others = uses_of(edge.producer, edge.result).filter(|other| other.user != node);
        let lowest =
            others.try_fold(0, |low, other| (ranks[other.user] < ranks[node]).then(|| ranks[other.user].max(low)));
        // A shared trunk matters little, so siblings stay in one row.
        gains.extend(lowest.map(|lowest| (lowest, if lowest == 0 { cost_of_length(edge.kind) } else { 1 })));
    }
    gains.sort_unstable();
    let mut gain = 0;
    for (until, weight) in gains {
        gain += weight;
        if gain > loss {
            return until.max(highest);
        }
    }
    ranks[node]
}
