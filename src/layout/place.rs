//! The x of each vertex.
//!
//! As in Brandes and Köpf's method, links that should be upright join vertices into rigid blocks, but here they line
//! up ports, not centres. Blocks then settle towards what they are linked to. layout-rs's placer knows no ports and is
//! quadratic; docs/performance.md has the measurement.

use super::MARGIN;
use super::layers::{Layers, Pull};
use super::structure::Groups;

const SHOVING_ROUNDS: usize = 8;
const SLIDING_ROUNDS: usize = 4;

pub fn place(layers: &Layers) -> Vec<i32> {
    let blocks = Blocks::new(layers);
    let mut xs = vec![0; blocks.count];
    blocks.make_room(&mut xs);
    let mut springs = Vec::new();
    for _ in 0..SHOVING_ROUNDS {
        for &block in &blocks.left_to_right {
            xs[block] = blocks.best_range(block, &xs, &mut springs).map_or(xs[block], |(low, high)| low.midpoint(high));
        }
        blocks.make_room(&mut xs);
    }
    for _ in 0..SLIDING_ROUNDS {
        for &block in blocks.left_to_right.iter().chain(blocks.left_to_right.iter().rev()) {
            blocks.slide(block, &mut xs, &mut springs);
        }
    }
    let mut xs: Vec<i32> = blocks.members.iter().map(|&(block, offset)| xs[block] + offset).collect();
    let left = layers.vertices.iter().zip(&xs).map(|(vertex, x)| x - vertex.margin).min().unwrap_or(0);
    xs.iter_mut().for_each(|x| *x += MARGIN / 2 - left);
    xs
}

struct Blocks {
    count: usize,
    /// For each vertex, its block and its x within it.
    members: Vec<(usize, i32)>,
    left_to_right: Vec<usize>,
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
}

impl Blocks {
    fn new(layers: &Layers) -> Self {
        let (count, members) = align(layers);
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
                let weight = if link.pull == Pull::Branch { 2 } else { 3 };
                springs.push(Spring { block: lower, anchor: upper, distance, weight });
                springs.push(Spring { block: upper, anchor: lower, distance: -distance, weight });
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
        Self { count, members, left_to_right, gaps, gaps_left, gaps_right, springs, springs_of }
    }

    fn leftmost(&self, block: usize, xs: &[i32]) -> i32 {
        let limits = self.gaps_left.of(block).iter().map(|&gap| xs[self.gaps[gap].left] + self.gaps[gap].distance);
        limits.max().unwrap_or(i32::MIN)
    }

    fn rightmost(&self, block: usize, xs: &[i32]) -> i32 {
        let limits = self.gaps_right.of(block).iter().map(|&gap| xs[self.gaps[gap].right] - self.gaps[gap].distance);
        limits.min().unwrap_or(i32::MAX)
    }

    /// Ends all overlap. Shoving everything right does so, as does shoving left, and therefore so does their mean.
    fn make_room(&self, xs: &mut [i32]) {
        let mut shoved_right = xs.to_vec();
        for &block in &self.left_to_right {
            shoved_right[block] = shoved_right[block].max(self.leftmost(block, &shoved_right));
        }
        for &block in self.left_to_right.iter().rev() {
            xs[block] = xs[block].min(self.rightmost(block, xs));
        }
        xs.iter_mut().zip(shoved_right).for_each(|(x, other)| *x = (*x + other) >> 1);
    }

    /// Where a block's links are shortest: their weighted median. At either end of the range, one of them is upright.
    fn best_range(&self, block: usize, xs: &[i32], wishes: &mut Vec<(i32, i32)>) -> Option<(i32, i32)> {
        let springs = self.springs_of.of(block).iter().map(|&spring| &self.springs[spring]);
        wishes.clear();
        wishes.extend(springs.map(|spring| (xs[spring.anchor] + spring.distance, spring.weight)));
        wishes.sort_unstable();
        let mut balance: i32 = wishes.iter().map(|&(_, weight)| -weight).sum();
        let at = wishes.iter().position(|&(_, weight)| {
            balance += 2 * weight;
            balance >= 0
        })?;
        Some((wishes[at].0, wishes[if balance == 0 { at + 1 } else { at }].0))
    }

    /// Moves a block as far towards a best place as its neighbours allow.
    fn slide(&self, block: usize, xs: &mut [i32], wishes: &mut Vec<(i32, i32)>) {
        let Some((low, high)) = self.best_range(block, xs, wishes) else { return };
        let (leftmost, rightmost) = (self.leftmost(block, xs), self.rightmost(block, xs));
        let reachable = [low, high].into_iter().filter(|x| (leftmost..=rightmost).contains(x));
        let nearest = reachable.min_by_key(|x| (x - xs[block]).abs());
        xs[block] = nearest.unwrap_or_else(|| xs[block].clamp(low, high).clamp(leftmost, rightmost));
    }
}

/// Joins vertices into blocks along links that cross no stronger one. Returns the count and `Blocks::members`.
fn align(layers: &Layers) -> (usize, Vec<(usize, i32)>) {
    let columns = layers.columns();
    let mut members = vec![(usize::MAX, 0); layers.vertices.len()];
    let (mut count, mut candidates) = (0, Vec::new());
    let mut upright: Vec<(usize, usize)> = Vec::new();
    for row in &layers.rows {
        let links = row.iter().flat_map(|&vertex| layers.above.of(vertex)).map(|&link| &layers.links[link]);
        candidates.extend(links.filter(|link| link.pull >= Pull::Trunk));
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
