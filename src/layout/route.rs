//! The y of each row, and the corners of each edge.
//!
//! Edges run upright through rows, at their waypoints, and turn only in the channels between rows, so they cannot pass
//! through a node. In a channel each trunk has one level track, which all its branches share.

use smallvec::SmallVec;

use super::card::Card;
use super::layers::{Layers, Loop, Trunk};
use super::{MARGIN, Point, Rect};
use crate::scene::Scene;

/// The room above a channel's first track, which holds an arrowhead, and below its last.
const HEADROOM: i32 = 15;
const FOOTROOM: i32 = 12;
/// Nets on one track keep this far apart.
const NET_GAP: i32 = 14;
/// Upright lines closer than this would read as one.
const TOO_CLOSE: i32 = 4;
const SIDESTEP: i32 = 5;

pub struct Routes {
    pub nodes: Vec<Rect>,
    pub edges: Vec<Vec<Point>>,
    pub height: i32,
}

type Pins = SmallVec<[i32; 2]>;

/// What one trunk joins in one channel: the x of its pins on the upper and the lower side.
#[derive(Default)]
struct Net {
    tops: Pins,
    bottoms: Pins,
    low: i32,
    high: i32,
    track: i32,
    /// Bottom pins that lie under another net's line, and the x at which to come down instead.
    sidesteps: Vec<(i32, i32)>,
}

/// The room above one row. Lines that go straight through it have no net.
#[derive(Default)]
struct Channel {
    nets: Vec<Net>,
    first_track: i32,
    pitch: i32,
    bottom: i32,
}

pub fn route(scene: &Scene, cards: &[Card], layers: &Layers, xs: &[i32], row_tops: &[i32]) -> Routes {
    let size = |(card, &x): (&Card, &i32)| Rect { x, y: 0, width: card.width, height: card.height };
    let channels = (0..=layers.rows.len()).map(|_| Channel::default()).collect();
    let mut router = Router { scene, cards, layers, xs, channels, nodes: cards.iter().zip(xs).map(size).collect() };
    let trunk_nets: Vec<_> = layers.trunks.iter().map(|trunk| router.add_trunk(trunk)).collect();
    let loop_turns: Vec<_> = layers.loops.iter().map(|climb| router.add_loop(climb)).collect();
    let height = router.stack_rows(row_tops);

    let mut edges = vec![Vec::new(); scene.edges.len()];
    for (trunk, nets) in layers.trunks.iter().zip(trunk_nets) {
        router.trace_trunk(trunk, &nets, &mut edges);
    }
    for (climb, turns) in layers.loops.iter().zip(loop_turns) {
        edges[climb.edge] = router.trace_loop(climb, &turns);
    }
    Routes { nodes: router.nodes, edges, height }
}

struct Router<'a> {
    scene: &'a Scene,
    cards: &'a [Card],
    layers: &'a Layers,
    xs: &'a [i32],
    /// One above each row, and one below the last.
    channels: Vec<Channel>,
    nodes: Vec<Rect>,
}

/// A loop's way through one channel.
struct Turn {
    channel: usize,
    net: Option<usize>,
    from: i32,
    to: i32,
}

impl Router<'_> {
    fn rank(&self, vertex: usize) -> usize {
        self.layers.vertices[vertex].rank
    }

    fn result_port(&self, edge: usize) -> Point {
        let edge = &self.scene.edges[edge];
        let node = self.nodes[edge.producer];
        Point { x: node.x + self.cards[edge.producer].results[edge.result].center, y: node.bottom() }
    }

    fn operand_port(&self, edge: usize) -> Point {
        let edge = &self.scene.edges[edge];
        let node = self.nodes[edge.user];
        Point { x: node.x + self.cards[edge.user].operands[edge.operand].center, y: node.y }
    }

    /// For each channel that a trunk passes: the channel, the edges that end below it, and the x at which it goes on.
    fn stages<'t>(&self, trunk: &'t Trunk) -> Vec<(usize, &'t [usize], Option<i32>)> {
        let onward = trunk.waypoints.clone().map(|vertex| Some(self.xs[vertex])).chain([None]);
        let mut edges = &trunk.edges[..];
        let stage = |(channel, onward)| {
            let count = edges.iter().take_while(|&&edge| self.rank(self.scene.edges[edge].user) == channel).count();
            let ending;
            (ending, edges) = edges.split_at(count);
            (channel, ending, onward)
        };
        (self.rank(trunk.producer) + 1..).zip(onward).map(stage).collect()
    }

    fn add_trunk(&mut self, trunk: &Trunk) -> Vec<Option<usize>> {
        let mut top = Some(self.result_port(trunk.edges[0]).x);
        let stages = self.stages(trunk);
        let add = |(channel, ending, onward): (usize, &[usize], Option<i32>)| {
            let bottoms: Pins = ending.iter().map(|&edge| self.operand_port(edge).x).chain(onward).collect();
            self.channels[channel].add(std::mem::replace(&mut top, onward), bottoms)
        };
        stages.into_iter().map(add).collect()
    }

    /// A loop turns below its producer, climbs, and turns again above its user.
    fn add_loop(&mut self, climb: &Loop) -> Vec<Turn> {
        let (first, last, xs) = (climb.waypoints.start, climb.waypoints.end - 1, self.xs);
        let (start, end) = (self.result_port(climb.edge).x, self.operand_port(climb.edge).x);
        let channel = self.rank(last) + 1;
        let mut turns =
            vec![Turn { channel, net: self.channels[channel].add([start, xs[last]], []), from: start, to: xs[last] }];
        for vertex in (first + 1..=last).rev() {
            let (channel, from, to) = (self.rank(vertex), xs[vertex], xs[vertex - 1]);
            turns.push(Turn { channel, net: self.channels[channel].add([to], [from]), from, to });
        }
        let channel = self.rank(first);
        turns.push(Turn { channel, net: self.channels[channel].add([], [xs[first], end]), from: xs[first], to: end });
        turns
    }

    /// Gives channels and rows their y, and returns the picture's height.
    fn stack_rows(&mut self, row_tops: &[i32]) -> i32 {
        let mut y = MARGIN;
        for (index, channel) in self.channels.iter_mut().enumerate() {
            let is_outer = index == 0 || index == self.layers.rows.len();
            let top = if is_outer && channel.nets.is_empty() { y } else { channel.lay_tracks(y) };
            let top = row_tops.get(index).map_or(top, |&least| top.max(least));
            y = top;
            for &vertex in self.layers.rows.get(index).into_iter().flatten() {
                if let Some(node) = self.nodes.get_mut(vertex) {
                    node.y = top;
                    y = y.max(node.bottom());
                }
            }
        }
        y + MARGIN
    }

    fn trace_trunk(&self, trunk: &Trunk, nets: &[Option<usize>], edges: &mut [Vec<Point>]) {
        let mut shared = vec![self.result_port(trunk.edges[0])];
        for ((channel, ending, onward), &net) in self.stages(trunk).into_iter().zip(nets) {
            for &edge in ending {
                let (corners, port) = (&mut edges[edge], self.operand_port(edge));
                corners.reserve(shared.len() + 3);
                corners.extend_from_slice(&shared);
                self.channels[channel].descend(net, port.x, corners);
                corners.push(port);
            }
            if let Some(x) = onward {
                self.channels[channel].descend(net, x, &mut shared);
            }
        }
    }

    fn trace_loop(&self, climb: &Loop, turns: &[Turn]) -> Vec<Point> {
        let corners = turns.iter().filter_map(|turn| {
            let y = self.channels[turn.channel].y_of(turn.net?);
            Some([turn.from, turn.to].map(|x| Point { x, y }))
        });
        let (start, end) = (self.result_port(climb.edge), self.operand_port(climb.edge));
        [start].into_iter().chain(corners.flatten()).chain([end]).collect()
    }
}

impl Channel {
    fn add(&mut self, tops: impl IntoIterator<Item = i32>, bottoms: impl IntoIterator<Item = i32>) -> Option<usize> {
        let mut net =
            Net { tops: tops.into_iter().collect(), bottoms: bottoms.into_iter().collect(), ..Net::default() };
        let pins = net.tops.iter().chain(&net.bottoms).copied();
        (net.low, net.high) = (pins.clone().min()?, pins.max()?);
        (net.low < net.high).then(|| {
            net.bottoms.sort_unstable();
            self.nets.push(net);
            self.nets.len() - 1
        })
    }

    fn y_of(&self, net: usize) -> i32 {
        self.first_track + self.nets[net].track * self.pitch
    }

    /// Continues a line from above to the pin at `x` below.
    fn descend(&self, net: Option<usize>, x: i32, corners: &mut Vec<Point>) {
        let (Some(net), Some(&Point { x: from, .. })) = (net, corners.last()) else { return };
        if from == x {
            return;
        }
        let y = self.y_of(net);
        corners.push(Point { x: from, y });
        match self.nets[net].sidesteps.iter().find(|&&(pin, aside)| pin == x && aside != from) {
            Some(&(_, aside)) => {
                let back = self.bottom - FOOTROOM / 2;
                corners.extend([Point { x: aside, y }, Point { x: aside, y: back }, Point { x, y: back }]);
            }
            None => corners.push(Point { x, y }),
        }
    }

    /// Gives each net a track, in a channel that starts at `top`. Returns where the channel ends.
    fn lay_tracks(&mut self, top: i32) -> i32 {
        let stack = self.stack();
        let mut tracks = 1;
        for (depth, &index) in stack.iter().enumerate() {
            let (mut track, mut sidesteps) = (0, Vec::new());
            let net = &self.nets[index];
            for (other_depth, other) in stack.iter().map(|&other| &self.nets[other]).enumerate() {
                if other_depth < depth && net.meets(other) {
                    track = track.max(other.track + 1);
                } else if other_depth > depth && net.meets(other) {
                    let aside =
                        |(pin, line): (i32, i32)| (pin, if line > pin { pin - SIDESTEP } else { pin + SIDESTEP });
                    sidesteps.extend(net.pins_under(other).map(aside));
                }
            }
            tracks = tracks.max(track + 1);
            (self.nets[index].track, self.nets[index].sidesteps) = (track, sidesteps);
        }
        self.pitch = if tracks > 12 { 5 } else { 7 };
        // Heights come in steps of two tracks, so that one more edge seldom moves the rows below.
        let room = tracks + tracks % 2;
        self.first_track = top + HEADROOM + (room - tracks) * self.pitch / 2;
        self.bottom = top + HEADROOM + (room - 1) * self.pitch + FOOTROOM;
        self.bottom
    }

    /// The nets from the top down. Each in turn is put where it crosses the others least.
    fn stack(&self) -> Vec<usize> {
        let mut from_left: Vec<usize> = (0..self.nets.len()).collect();
        from_left.sort_by_key(|&net| self.nets[net].low);
        let mut stack: Vec<usize> = Vec::with_capacity(from_left.len());
        for index in from_left {
            let net = &self.nets[index];
            let (mut cost, mut best) = (0, (0, 0));
            for (depth, other) in stack.iter().map(|&other| &self.nets[other]).enumerate() {
                if net.meets(other) {
                    cost += other.cost_above(net) - net.cost_above(other);
                    best = best.min((cost, depth + 1));
                }
            }
            stack.insert(best.1, index);
        }
        stack
    }
}

impl Net {
    fn meets(&self, other: &Self) -> bool {
        self.low < other.high + NET_GAP && other.low < self.high + NET_GAP
    }

    /// Each of this net's bottom pins that lies under one of the other's top pins, with that pin.
    fn pins_under(&self, other: &Self) -> impl Iterator<Item = (i32, i32)> {
        other.tops.iter().filter_map(|&line| {
            let pin = *self.bottoms.get(self.bottoms.partition_point(|&pin| pin <= line - TOO_CLOSE))?;
            (pin < line + TOO_CLOSE).then_some((pin, line))
        })
    }

    /// The crossings if this net's track is above the other's. Lines that would run on top of each other count more.
    fn cost_above(&self, other: &Self) -> i32 {
        let through_other =
            self.bottoms.partition_point(|&x| x <= other.high) - self.bottoms.partition_point(|&x| x < other.low);
        let through_self = other.tops.iter().filter(|&&x| (self.low..=self.high).contains(&x)).count();
        (through_other + through_self + 100 * self.pins_under(other).count()) as i32
    }
}
