//! The x of each vertex.
//!
//! As in Brandes and Köpf's method, links that should be upright join vertices into rigid blocks, but here they line
//! up ports, not centres. Blocks then settle towards what they are linked to. layout-rs's placer is not used
//! because it knows no ports; docs/performance.md has more.

use super::MARGIN;
use super::layers::{Layers, Link, Pull};
use super::structure::Groups;

const SHOVING_ROUNDS: usize = 8;
const SLIDING_ROUNDS: usize = 4;
/// How much wider than it must be a picture may get, for shorter edges.
const SPARE_WIDTH: i32 = 48;
/// A link that misses upright by no more than this looks like a mistake.
const SMALL_JOG: i32 = 20;
/// How often a trunk may bend, in rows, where upright trunks would make the picture too wide.
const BAND: usize = 16;

pub fn place(layers: &Layers) -> Vec<i32> {
    let mut blocks = Blocks::new(layers, |link| link.pull >= Pull::Trunk);
    // Overlapping upright trunks can form a staircase far wider than any row.
    let room = |&vertex: &usize| layers.vertices[vertex].width + 2 * layers.vertices[vertex].margin;
    let widest_row: i32 = layers.rows.iter().map(|row| row.iter().map(room).sum()).max().unwrap_or(0);
    let band = if blocks.width > 2 * widest_row + SPARE_WIDTH { BAND } else { usize::MAX };
    let is_rigid = |link: &Link| {
        link.pull
            >= if layers.vertices[link.lower.vertex].rank.is_multiple_of(band) { Pull::MainChain } else { Pull::Trunk }
    };
    if band == BAND {
        blocks = Blocks::new(layers, is_rigid);
    }
    let draft = blocks.settle(None);

    let mut xs = Blocks::new(layers, |link| is_rigid(link) || jog(link, &draft) <= SMALL_JOG).settle(Some(&draft));
    let left = left_edge(layers, &xs);
    xs.iter_mut().for_each(|x| *x += MARGIN / 2 - left);
    xs
}

/// Keeps each vertex as near to its wish as glue and its neighbours allow.
pub fn place_near(layers: &Layers, wishes: &[i32], nodes: usize) -> Vec<i32> {
    let is_rigid = |link: &Link| {
        link.pull == Pull::Glue || jog(link, wishes) <= if link.pull == Pull::Trunk { SMALL_JOG } else { SMALL_JOG / 2 }
    };
    let blocks = Blocks::new(layers, is_rigid);
    let members = Groups::new(blocks.limits.len(), blocks.members.iter().map(|&(block, _)| block).zip(0..));
    let wish_of = |block: usize| {
        // A block follows its nodes, if it has any, and they come first.
        let members = members.of(block);
        let voters = members.iter().filter(|&&vertex| vertex < nodes || members[0] >= nodes);
        let mut votes = Vec::from_iter(voters.map(|&vertex| wishes[vertex] - blocks.members[vertex].1));
        let middle = votes.len() / 2;
        *votes.select_nth_unstable(middle).1
    };
    let mut xs = Vec::from_iter((0..blocks.limits.len()).map(wish_of));
    let blocks = Blocks { limits: vec![(i32::MIN, i32::MAX); xs.len()], ..blocks };
    blocks.make_room(&mut xs);
    let mut xs = blocks.vertex_xs(&xs);
    let overhang = (MARGIN / 2 - left_edge(layers, &xs)).max(0);
    xs.iter_mut().for_each(|x| *x += overhang);
    xs
}

/// By how much a link misses being upright.
fn jog(link: &Link, xs: &[i32]) -> i32 {
    (xs[link.upper.vertex] + link.upper.offset - xs[link.lower.vertex] - link.lower.offset).abs()
}

fn left_edge(layers: &Layers, xs: &[i32]) -> i32 {
    layers.vertices.iter().zip(xs).map(|(vertex, x)| x - vertex.margin).min().unwrap_or(0)
}

struct Blocks {
    width: i32,

    /// For each vertex, its block and its x within it.
    members: Vec<(usize, i32)>,
    left_to_right: Vec<usize>,
    /// The least and greatest x of each block in a picture of the width allowed.
    limits: Vec<(i32, i32)>,
    gaps: Vec<Gap>,
    gaps_left: Groups,
    gaps_right: Groups,
    springs: Vec<Spring>,
    springs_of: Groups,
}

/// `right` must lie at least `distance` right of `left`.
struct Gap {
    left: usize,
    right: usize,
    distance: i32,
}

/// `block` would like to lie `distance` right of `anchor`.
struct Spring {
    block: usize,
    anchor: usize,
    distance: i32,
    weight: i32,
    is_above: bool,
}

impl Blocks {
    fn new(layers: &Layers, is_rigid: impl Fn(&Link) -> bool) -> Self {
        let (count, members) = align(layers, is_rigid);
        let mut gaps: Vec<Gap> = Vec::new();
        let mut latest_gap = vec![usize::MAX; count];
        for pair in layers.rows.iter().flat_map(|row| row.windows(2)) {
            let ((left, left_x), (right, right_x)) = (members[pair[0]], members[pair[1]]);
            let (first, second) = (&layers.vertices[pair[0]], &layers.vertices[pair[1]]);
            let distance = left_x + first.width + first.margin + second.margin - right_x;
            // Long blocks run side by side for many rows, and one gap serves for them all.
            match gaps.get_mut(latest_gap[left]) {
                Some(gap) if gap.right == right => gap.distance = gap.distance.max(distance),
                _ => {
                    latest_gap[left] = gaps.len();
                    gaps.push(Gap { left, right, distance });
                }
            }
        }
        let mut springs = Vec::new();
        for link in &layers.links {
            let ((upper, upper_x), (lower, lower_x)) = (members[link.upper.vertex], members[link.lower.vertex]);
            if upper != lower {
                let distance = upper_x + link.upper.offset - lower_x - link.lower.offset;
                let weight = if link.pull == Pull::Branch { 4 } else { 6 };
                springs.push(Spring { block: lower, anchor: upper, distance, weight, is_above: true });
                springs.push(Spring { block: upper, anchor: lower, distance: -distance, weight, is_above: false });
            }
        }
        let gaps_left = Groups::new(count, gaps.iter().enumerate().map(|(at, gap)| (gap.right, at)));
        let gaps_right = Groups::new(count, gaps.iter().enumerate().map(|(at, gap)| (gap.left, at)));
        let springs_of = Groups::new(count, springs.iter().enumerate().map(|(at, spring)| (spring.block, at)));

        let mut waiting: Vec<usize> = (0..count).map(|block| gaps_left.of(block).len()).collect();
        let mut left_to_right: Vec<usize> = (0..count).filter(|&block| waiting[block] == 0).collect();
        for next in 0..count {
            for &gap in gaps_right.of(left_to_right[next]) {
                waiting[gaps[gap].right] -= 1;
                if waiting[gaps[gap].right] == 0 {
                    left_to_right.push(gaps[gap].right);
                }
            }
        }
        let limits = vec![(i32::MIN, i32::MAX); count];
        let mut blocks =
            Self { width: 0, members, left_to_right, limits, gaps, gaps_left, gaps_right, springs, springs_of };
        blocks.limit_width(layers);
        blocks
    }

    /// Allows little more than the least width. Otherwise a long run of upright links drifts off diagonally.
    fn limit_width(&mut self, layers: &Layers) {
        let (mut lows, mut highs) = (vec![i32::MIN; self.limits.len()], vec![i32::MAX; self.limits.len()]);
        for (vertex, &(block, x)) in layers.vertices.iter().zip(&self.members) {
            lows[block] = lows[block].max(vertex.margin - x);
            highs[block] = highs[block].min(-x - vertex.width - vertex.margin);
        }
        self.shove_right(&mut lows);
        self.shove_left(&mut highs);
        self.width = lows.iter().zip(&highs).map(|(low, high)| low - high).max().unwrap_or(0) + SPARE_WIDTH;
        self.limits = lows.into_iter().zip(highs).map(|(low, high)| (low, high + self.width)).collect();
    }

    /// The x of each vertex, starting from a draft or else from the middle.
    fn settle(&self, draft: Option<&[i32]>) -> Vec<i32> {
        let mut xs: Vec<i32> = self.limits.iter().map(|&(low, high)| low.midpoint(high)).collect();
        for (&(block, offset), x) in self.members.iter().zip(draft.unwrap_or_default()) {
            xs[block] = (x - offset).clamp(self.limits[block].0, self.limits[block].1);
        }
        self.make_room(&mut xs);
        let mut wishes = Vec::new();
        for round in 0..SHOVING_ROUNDS + SLIDING_ROUNDS {
            // Blocks are numbered from the top. Following those already moved lines up a whole path in one round.
            let downwards = round % 2 == 0;
            for step in 0..xs.len() {
                let block = if downwards { step } else { xs.len() - 1 - step };
                let (low, high) = match round {
                    0..SHOVING_ROUNDS => self.limits[block],
                    _ => (self.leftmost(block, &xs), self.rightmost(block, &xs)),
                };
                xs[block] = self.wish(block, &xs, downwards, &mut wishes).unwrap_or(xs[block]).clamp(low, high);
            }
            self.make_room(&mut xs);
        }
        self.vertex_xs(&xs)
    }

    fn vertex_xs(&self, xs: &[i32]) -> Vec<i32> {
        self.members.iter().map(|&(block, offset)| xs[block] + offset).collect()
    }

    fn leftmost(&self, block: usize, xs: &[i32]) -> i32 {
        let limits = self.gaps_left.of(block).iter().map(|&gap| xs[self.gaps[gap].left] + self.gaps[gap].distance);
        limits.fold(self.limits[block].0, i32::max)
    }

    fn rightmost(&self, block: usize, xs: &[i32]) -> i32 {
        let limits = self.gaps_right.of(block).iter().map(|&gap| xs[self.gaps[gap].right] - self.gaps[gap].distance);
        limits.fold(self.limits[block].1, i32::min)
    }

    fn shove_right(&self, xs: &mut [i32]) {
        self.left_to_right.iter().for_each(|&block| xs[block] = xs[block].max(self.leftmost(block, xs)));
    }

    fn shove_left(&self, xs: &mut [i32]) {
        self.left_to_right.iter().rev().for_each(|&block| xs[block] = xs[block].min(self.rightmost(block, xs)));
    }

    /// Ends all overlap. Shoving everything right does so, as does shoving left, and therefore so does their mean.
    fn make_room(&self, xs: &mut [i32]) {
        let mut shoved_right = xs.to_vec();
        self.shove_right(&mut shoved_right);
        self.shove_left(xs);
        xs.iter_mut().zip(shoved_right).for_each(|(x, other)| *x = (*x + other) >> 1);
    }

    /// Where a block's links are shortest: their weighted median. A tie goes to the links on one side.
    fn wish(&self, block: usize, xs: &[i32], prefer_above: bool, wishes: &mut Vec<(i32, i32)>) -> Option<i32> {
        wishes.clear();
        for spring in self.springs_of.of(block).iter().map(|&spring| &self.springs[spring]) {
            let weight = spring.weight + i32::from(prefer_above == spring.is_above);
            wishes.push((xs[spring.anchor] + spring.distance, weight));
        }
        wishes.sort_unstable();
        let mut balance: i32 = wishes.iter().map(|&(_, weight)| -weight).sum();
        let at = wishes.iter().position(|&(_, weight)| {
            balance += 2 * weight;
            balance >= 0
        })?;
        Some(if balance == 0 { wishes[at].0.midpoint(wishes[at + 1].0) } else { wishes[at].0 })
    }
}

/// Joins vertices into blocks along links that cross no stronger one. Returns the count and `Blocks::members`.
fn align(layers: &Layers, is_rigid: impl Fn(&Link) -> bool) -> (usize, Vec<(usize, i32)>) {
    let columns = layers.columns();
    let mut members = vec![(usize::MAX, 0); layers.vertices.len()];
    let (mut count, mut candidates) = (0, Vec::new());
    let mut upright: Vec<(usize, usize)> = Vec::new();
    for row in &layers.rows {
        let links = row.iter().flat_map(|&vertex| layers.above.of(vertex)).map(|&link| &layers.links[link]);
        candidates.extend(links.filter(|link| is_rigid(link)));
        candidates.sort_by_key(|link| std::cmp::Reverse(link.pull));
        upright.clear();
        for link in candidates.drain(..) {
            let (upper, lower) = (columns[link.upper.vertex], columns[link.lower.vertex]);
            let at = upright.partition_point(|other| other.0 < upper);
            let clear_left = at == 0 || upright[at - 1].1 < lower;
            if clear_left && upright.get(at).is_none_or(|other| other.0 > upper && other.1 > lower) {
                upright.insert(at, (upper, lower));
                let (block, x) = members[link.upper.vertex];
                // Glued cards are equally wide, and stack flush wherever their ports are.
                let shift = if link.pull == Pull::Glue { 0 } else { link.upper.offset - link.lower.offset };
                members[link.lower.vertex] = (block, x + shift);
            }
        }
        for &vertex in row {
            if members[vertex].0 == usize::MAX {
                members[vertex].0 = count;
                count += 1;
            }
        }
    }
    (count, members)
}
