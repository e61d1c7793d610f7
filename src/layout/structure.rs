//! What a layout needs to know of a scene's shape: its cycles, its glued runs and its main chain.

use crate::scene::{EdgeKind, Scene};

pub struct Structure {
    /// For each edge, whether it closes a cycle. Without these edges the scene is acyclic.
    pub closes_cycle: Vec<bool>,
    /// For each node, its other edges to operands, in operand order.
    pub inputs: Groups,
    /// Runs of glued nodes, from the top down.
    pub glued: Vec<Vec<usize>>,
    /// For each node, the node that its users must lie below: the last of its run, or else itself.
    pub run_end: Vec<usize>,
    pub main_chain: Vec<usize>,
}

impl Structure {
    pub fn of(scene: &Scene) -> Self {
        let count = scene.nodes.len();
        let mut by_operand: Vec<usize> = (0..scene.edges.len()).collect();
        by_operand.sort_by_key(|&edge| scene.edges[edge].operand);
        let edges_by_user = |keep: &dyn Fn(usize) -> bool| {
            Groups::new(
                count,
                by_operand.iter().filter(|&&edge| keep(edge)).map(|&edge| (scene.edges[edge].user, edge)),
            )
        };
        let (mut closes_cycle, operands_first) =
            search(scene, &edges_by_user(&|edge| !scene.edges[edge].is_back), |edge| scene.edges[edge].producer);
        closes_cycle.iter_mut().zip(&scene.edges).for_each(|(closes, edge)| *closes |= edge.is_back);
        let inputs = edges_by_user(&|edge| !closes_cycle[edge]);
        let glued = glued_runs(scene, &inputs, &operands_first);
        let mut run_end: Vec<usize> = (0..count).collect();
        for run in &glued {
            run.iter().for_each(|&node| run_end[node] = run[run.len() - 1]);
        }
        let main_chain = main_chain(scene, &inputs, &operands_first);
        let mut structure = Self { closes_cycle, inputs, glued, run_end, main_chain };

        // In a broken DAG, two runs may each wait for the other. Then runs cannot be kept together.
        let is_torn = || search(scene, &structure.inputs, |edge| structure.node_above(scene, edge)).0.contains(&true);
        if !structure.glued.is_empty() && is_torn() {
            structure.glued.clear();
            structure.run_end = (0..count).collect();
        }
        structure
    }

    /// The node that must lie above this edge's user.
    pub fn node_above(&self, scene: &Scene, edge: usize) -> usize {
        let edge = &scene.edges[edge];
        if self.run_end[edge.producer] == self.run_end[edge.user] { edge.producer } else { self.run_end[edge.producer] }
    }
}

/// A depth-first search from the root: the edges that close a cycle, and all nodes with operands before users.
fn search(scene: &Scene, inputs: &Groups, target: impl Fn(usize) -> usize) -> (Vec<bool>, Vec<usize>) {
    #[derive(Clone, Copy, PartialEq)]
    enum State {
        Unseen,
        Open,
        Done,
    }
    let mut states = vec![State::Unseen; scene.nodes.len()];
    let (mut closes_cycle, mut order) = (vec![false; scene.edges.len()], Vec::new());
    let mut stack = Vec::new();
    for start in scene.root.into_iter().chain(0..scene.nodes.len()) {
        if states[start] == State::Unseen {
            stack.push((start, 0));
        }
        while let Some((node, next)) = stack.pop() {
            states[node] = State::Open;
            let Some(&edge) = inputs.of(node).get(next) else {
                states[node] = State::Done;
                order.push(node);
                continue;
            };
            stack.push((node, next + 1));
            match states[target(edge)] {
                State::Unseen => stack.push((target(edge), 0)),
                State::Open => closes_cycle[edge] = true,
                State::Done => {}
            }
        }
    }
    (closes_cycle, order)
}

fn glued_runs(scene: &Scene, inputs: &Groups, operands_first: &[usize]) -> Vec<Vec<usize>> {
    let operands = |node: usize| inputs.of(node).iter().map(|&edge| scene.edges[edge].producer);
    let mut runs: Vec<Vec<usize>> = Vec::new();
    let mut run_of: Vec<Option<usize>> = vec![None; scene.nodes.len()];
    let (mut turn_of, mut seen_by) = (vec![0; scene.nodes.len()], vec![usize::MAX; scene.nodes.len()]);
    for (turn, &node) in operands_first.iter().enumerate() {
        turn_of[node] = turn;
        let mut edges = inputs.of(node).iter().map(|&edge| &scene.edges[edge]);
        let Some(glue) = edges.rfind(|edge| edge.kind == EdgeKind::Glue) else { continue };
        let run = *run_of[glue.producer].get_or_insert_with(|| {
            runs.push(vec![glue.producer]);
            runs.len() - 1
        });
        // A second user of the same glue stays outside the run. So does a node that must wait for an outsider that
        // waits for the run, as a `merge_values` of a call's results does.
        let mut can_join = runs[run].last() == Some(&glue.producer);
        let mut outsiders: Vec<usize> = operands(node).filter(|&operand| run_of[operand] != Some(run)).collect();
        while can_join && let Some(other) = outsiders.pop() {
            can_join = run_of[other] != Some(run);
            if turn_of[other] > turn_of[runs[run][0]] && std::mem::replace(&mut seen_by[other], node) != node {
                outsiders.extend(operands(other));
            }
        }
        if can_join {
            runs[run].push(node);
            run_of[node] = Some(run);
        }
    }
    runs.retain(|run| run.len() > 1);
    runs
}

/// The edges of the longest chain above the root. Of equally long ones it takes the middle, for symmetry.
fn main_chain(scene: &Scene, inputs: &Groups, operands_first: &[usize]) -> Vec<usize> {
    let chains =
        |node: usize| inputs.of(node).iter().copied().filter(|&edge| scene.edges[edge].kind == EdgeKind::Chain);
    let mut lengths = vec![0; scene.nodes.len()];
    for &node in operands_first {
        lengths[node] = chains(node).map(|edge| lengths[scene.edges[edge].producer] + 1).max().unwrap_or(0);
    }
    let (mut path, mut at) = (Vec::new(), scene.root);
    while let Some(node) = at {
        let longest = || chains(node).filter(|&edge| lengths[scene.edges[edge].producer] + 1 == lengths[node]);
        let edge = longest().nth(longest().count().saturating_sub(1) / 2);
        path.extend(edge);
        at = edge.map(|edge| scene.edges[edge].producer);
    }
    path
}

/// Numbers grouped by a key, in one allocation. Each group keeps the order it was given.
#[derive(Default)]
pub struct Groups {
    starts: Vec<usize>,
    items: Vec<usize>,
}

impl Groups {
    pub fn new(keys: usize, pairs: impl Iterator<Item = (usize, usize)> + Clone) -> Self {
        let mut starts = vec![0; keys + 2];
        pairs.clone().for_each(|(key, _)| starts[key + 2] += 1);
        for key in 2..starts.len() {
            starts[key] += starts[key - 1];
        }
        let mut items = vec![0; starts[keys + 1]];
        for (key, item) in pairs {
            items[starts[key + 1]] = item;
            starts[key + 1] += 1;
        }
        Self { starts, items }
    }

    pub fn of(&self, key: usize) -> &[usize] {
        &self.items[self.starts[key]..self.starts[key + 1]]
    }
}
