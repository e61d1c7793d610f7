//! The y of each row, and the corners of each edge.
//!
//! Edges run upright through rows, at their waypoints, and turn only in the channels between rows, so they cannot pass
//! through a node. In a channel each trunk has one level track, which all its branches share.

use smallvec::SmallVec;

use super::card::Card;
use super::layers::{Layers, Pin};
use super::{MARGIN, Point, Rect};
use crate::scene::Scene;

/// The room above a channel's first track, which holds an arrowhead, and below its last.
const HEADROOM: i32 = 16;
const FOOTROOM: i32 = 13;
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

/// What one trunk joins in one channel: the x of its pins on the upper and the lower side.
#[derive(Default)]
struct Net {
    tops: SmallVec<[i32; 2]>,
    bottoms: SmallVec<[i32; 2]>,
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

pub fn route(scene: &Scene, cards: &[Card], layers: &Layers, xs: &[i32]) -> Routes {
    let x = |pin: Pin| xs[pin.vertex] + pin.offset;
    let rank = |vertex: usize| layers.vertices[vertex].rank;
    let result_x = |edge: usize| {
        let edge = &scene.edges[edge];
        xs[edge.producer] + cards[edge.producer].results[edge.result].center
    };
    let operand_x = |edge: usize| {
        let edge = &scene.edges[edge];
        xs[edge.user] + cards[edge.user].operands[edge.operand].center
    };

    let mut channels: Vec<Channel> = (0..=layers.rows.len()).map(|_| Channel::default()).collect();
    // For each trunk in turn and each channel that it passes, its net there.
    let mut trunk_nets: Vec<Option<usize>> = Vec::new();
    for trunk in &layers.trunks {
        let mut edges = trunk.edges.iter().peekable();
        let mut top = trunk.source;
        for next in trunk.waypoints.clone().map(Some).chain([None]) {
            let below = rank(top.vertex) + 1;
            let ending = std::iter::from_fn(|| edges.next_if(|&&edge| rank(scene.edges[edge].user) == below));
            let bottoms = ending.map(|&edge| operand_x(edge)).chain(next.map(|vertex| xs[vertex]));
            trunk_nets.push(channels[below].add([x(top)], bottoms));
            top = next.map_or(top, Pin::at);
        }
    }
    // A loop turns below its producer, climbs, and turns again above its user.
    let mut loop_turns: Vec<Vec<(usize, Option<usize>, i32, i32)>> = Vec::new();
    for climb in &layers.loops {
        let (first, last) = (climb.waypoints.start, climb.waypoints.end - 1);
        let (start, end) = (result_x(climb.edge), operand_x(climb.edge));
        let mut turns = vec![(rank(last) + 1, channels[rank(last) + 1].add([start, xs[last]], []), start, xs[last])];
        for vertex in (first + 1..=last).rev() {
            let net = channels[rank(vertex)].add([xs[vertex - 1]], [xs[vertex]]);
            turns.push((rank(vertex), net, xs[vertex], xs[vertex - 1]));
        }
        turns.push((rank(first), channels[rank(first)].add([], [xs[first], end]), xs[first], end));
        loop_turns.push(turns);
    }

    let mut nodes = vec![Rect::default(); cards.len()];
    let mut y = MARGIN;
    for (index, channel) in channels.iter_mut().enumerate() {
        let is_outer = index == 0 || index == layers.rows.len();
        y = if is_outer && channel.nets.is_empty() { y } else { channel.lay_tracks(y) };
        let top = y;
        for &node in layers.rows.get(index).into_iter().flatten().filter(|&&vertex| vertex < cards.len()) {
            nodes[node] = Rect { x: xs[node], y: top, width: cards[node].width, height: cards[node].height };
            y = y.max(nodes[node].bottom());
        }
    }

    let mut edges = vec![Vec::new(); scene.edges.len()];
    let start = |edge: usize| Point { x: result_x(edge), y: nodes[scene.edges[edge].producer].bottom() };
    let end = |edge: usize| Point { x: operand_x(edge), y: nodes[scene.edges[edge].user].y };
    let mut nets = trunk_nets.into_iter();
    for trunk in &layers.trunks {
        let mut shared = vec![start(trunk.edges[0])];
        let mut branches = trunk.edges.iter().peekable();
        let waypoints = trunk.waypoints.clone().map(Some).chain([None]);
        for (below, (next, net)) in (rank(trunk.source.vertex) + 1..).zip(waypoints.zip(nets.by_ref())) {
            while let Some(&edge) = branches.next_if(|&&edge| rank(scene.edges[edge].user) == below) {
                let mut corners = Vec::with_capacity(shared.len() + 3);
                corners.extend_from_slice(&shared);
                channels[below].descend(net, operand_x(edge), &mut corners);
                corners.push(end(edge));
                edges[edge] = corners;
            }
            if let Some(vertex) = next {
                channels[below].descend(net, xs[vertex], &mut shared);
            }
        }
    }
    for (climb, turns) in layers.loops.iter().zip(loop_turns) {
        let corners = &mut edges[climb.edge];
        corners.push(start(climb.edge));
        for (channel, net, from, to) in turns {
            corners.extend(
                net.into_iter().flat_map(|net| [from, to].map(|x| Point { x, y: channels[channel].y_of(net) })),
            );
        }
        corners.push(end(climb.edge));
    }
    Routes { nodes, edges, height: y + MARGIN }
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
