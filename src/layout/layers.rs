//! The graph that is ordered and placed: rows of vertices, with links between neighbouring rows only.
//!
//! The first vertices are the scene's nodes. The rest are waypoints, one for each row that a trunk passes.

use std::ops::Range;

use super::FRAME_PADDING;
use super::card::Card;
use super::structure::{Groups, Structure};
use crate::scene::{EdgeKind, Scene};

pub(super) const SEATS: i64 = 1 << 12;
const NODE_MARGIN: i32 = 11;
const WAYPOINT_MARGIN: i32 = 5;

pub struct Layers {
    pub vertices: Vec<Vertex>,
    pub links: Vec<Link>,
    /// The vertices of each rank, from left to right.
    pub rows: Vec<Vec<usize>>,
    /// For each vertex, its links to the row above, by seat.
    pub(super) above: Groups,
    pub(super) below: Groups,
    pub(super) trunks: Vec<Trunk>,
    pub(super) loops: Vec<Loop>,
}

pub struct Vertex {
    pub rank: usize,
    /// Zero for a waypoint.
    pub width: i32,
    /// The room that it keeps free on each side.
    pub margin: i32,
}

pub struct Link {
    pub upper: Pin,
    pub lower: Pin,
    pub(super) pull: Pull,
    /// The operand that it ends at, if the lower vertex is a node.
    pub(super) operand: usize,
}

/// A port, or a waypoint.
#[derive(Clone, Copy)]
pub struct Pin {
    pub vertex: usize,
    pub offset: i32,
    /// Its place on the vertex for ordering, from 0 to `SEATS`. Unlike `offset`, it seldom changes in a step.
    pub(super) seat: i64,
}

/// How much it matters that a link is upright, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pull {
    Branch,
    Sole,
    Trunk,
    MainChain,
    Glue,
}

/// The line that all uses of one result share.
pub(super) struct Trunk {
    pub producer: usize,
    /// One for each rank below the producer, down to the rank above the lowest user.
    pub waypoints: Range<usize>,
    /// The scene's edges, highest user first.
    pub edges: Vec<usize>,
}

/// An edge that closes a cycle, and so must climb.
pub(super) struct Loop {
    pub edge: usize,
    /// One for each rank from the user's down to the producer's.
    pub waypoints: Range<usize>,
}

impl Layers {
    pub(super) fn new(scene: &Scene, structure: &Structure, cards: &[Card], ranks: &[usize]) -> Self {
        let node = |(card, &rank): (&Card, &usize)| Vertex { rank, width: card.width, margin: NODE_MARGIN };
        let mut layers = Self {
            vertices: cards.iter().zip(ranks).map(node).collect(),
            links: Vec::new(),
            rows: vec![Vec::new(); ranks.iter().max().map_or(0, |last| last + 1)],
            above: Groups::default(),
            below: Groups::default(),
            trunks: Vec::new(),
            loops: Vec::new(),
        };
        structure.glued.iter().flatten().for_each(|&node| layers.vertices[node].margin += FRAME_PADDING);
        let mut is_main = vec![false; scene.edges.len()];
        structure.main_chain.iter().for_each(|&edge| is_main[edge] = true);

        let seats = operand_seats(scene, structure);
        let (loops, mut edges): (Vec<usize>, Vec<usize>) =
            (0..scene.edges.len()).partition(|&edge| structure.closes_cycle[edge]);
        let source = |edge: usize| (scene.edges[edge].producer, scene.edges[edge].result);
        edges.sort_by_key(|&edge| (source(edge), ranks[scene.edges[edge].user]));
        for uses in edges.chunk_by(|&a, &b| source(a) == source(b)) {
            layers.add_trunk(scene, structure, cards, uses, &is_main, &seats);
        }
        for edge in loops {
            let climbed = ranks[scene.edges[edge].user]..ranks[scene.edges[edge].producer] + 1;
            let waypoints = layers.add_waypoints(climbed);
            for vertex in waypoints.clone().skip(1) {
                layers.links.push(Link {
                    upper: Pin::at(vertex - 1),
                    lower: Pin::at(vertex),
                    pull: Pull::Trunk,
                    operand: 0,
                });
            }
            layers.loops.push(Loop { edge, waypoints });
        }

        layers.links.sort_by_key(|link| link.lower.seat);
        let links = layers.links.iter().enumerate();
        layers.above = Groups::new(layers.vertices.len(), links.clone().map(|(at, link)| (link.lower.vertex, at)));
        layers.below = Groups::new(layers.vertices.len(), links.map(|(at, link)| (link.upper.vertex, at)));
        layers
    }

    fn add_trunk(
        &mut self,
        scene: &Scene,
        structure: &Structure,
        cards: &[Card],
        uses: &[usize],
        is_main: &[bool],
        seats: &[i64],
    ) {
        let first = &scene.edges[uses[0]];
        let source = Pin {
            vertex: first.producer,
            offset: cards[first.producer].results[first.result].center,
            seat: seat(first.result, scene.nodes[first.producer].results.len()),
        };
        let top = self.vertices[first.producer].rank;
        let depth = |layers: &Self, edge: usize| layers.vertices[scene.edges[edge].user].rank - top - 1;
        let length = depth(self, uses[uses.len() - 1]);
        let main_length = uses.iter().find(|&&edge| is_main[edge]).map_or(0, |&edge| depth(self, edge));
        let waypoints = self.add_waypoints(top + 1..top + 1 + length);
        let pin = |depth: usize| if depth == 0 { source } else { Pin::at(waypoints.start + depth - 1) };

        for depth in 0..length {
            let pull = match depth {
                _ if depth < main_length => Pull::MainChain,
                0 => Pull::Sole,
                _ => Pull::Trunk,
            };
            self.links.push(Link { upper: pin(depth), lower: pin(depth + 1), pull, operand: 0 });
        }
        for &index in uses {
            let edge = &scene.edges[index];
            let in_run = structure.run_end[edge.user] == structure.run_end[edge.producer];
            let pull = match edge.kind {
                EdgeKind::Glue if in_run && depth(self, index) == 0 => Pull::Glue,
                _ if is_main[index] => Pull::MainChain,
                _ if uses.len() == 1 => Pull::Sole,
                _ => Pull::Branch,
            };
            let lower =
                Pin { vertex: edge.user, offset: cards[edge.user].operands[edge.operand].center, seat: seats[index] };
            self.links.push(Link { upper: pin(depth(self, index)), lower, pull, operand: edge.operand });
        }
        self.trunks.push(Trunk { producer: first.producer, waypoints, edges: uses.to_vec() });
    }

    fn add_waypoints(&mut self, ranks: Range<usize>) -> Range<usize> {
        let start = self.vertices.len();
        self.vertices.extend(ranks.map(|rank| Vertex { rank, width: 0, margin: WAYPOINT_MARGIN }));
        start..self.vertices.len()
    }

    /// Puts the ports of unordered nodes in the order in which their edges arrive.
    pub(super) fn sort_free_ports(&mut self, scene: &Scene, cards: &mut [Card]) {
        let columns = self.columns();
        for node in (0..scene.nodes.len()).filter(|&node| scene.nodes[node].unordered) {
            let mut links = self.above.of(node).to_vec();
            links.sort_by_key(|&link| (columns[self.links[link].upper.vertex], self.links[link].upper.seat));
            cards[node].reorder_operands(&Vec::from_iter(links.iter().map(|&link| self.links[link].operand)));
            for link in links {
                self.links[link].lower.offset = cards[node].operands[self.links[link].operand].center;
            }
        }
    }

    /// Each vertex's index within its row.
    pub(super) fn columns(&self) -> Vec<usize> {
        let mut columns = vec![0; self.vertices.len()];
        for row in &self.rows {
            row.iter().enumerate().for_each(|(column, &vertex)| columns[vertex] = column);
        }
        columns
    }
}

impl Pin {
    fn at(vertex: usize) -> Self {
        Self { vertex, offset: 0, seat: SEATS / 2 }
    }
}

fn seat(index: usize, count: usize) -> i64 {
    SEATS * (2 * index as i64 + 1) / (2 * count as i64)
}

/// Selection moves a node's chain from its first operand to its last. The order of rows should not notice.
fn operand_seats(scene: &Scene, structure: &Structure) -> Vec<i64> {
    let mut seats = vec![0; scene.edges.len()];
    let mut inputs = Vec::new();

    for node in 0..scene.nodes.len() {
        inputs.clear();
        inputs.extend_from_slice(structure.inputs.of(node));
        inputs.sort_by_key(|&edge| scene.edges[edge].kind != EdgeKind::Chain);
        inputs.iter().enumerate().for_each(|(index, &edge)| {
            seats[edge] = if scene.nodes[node].unordered { SEATS / 2 } else { seat(index, inputs.len()) }
        });
    }
    seats
}
