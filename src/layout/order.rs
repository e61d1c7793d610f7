//! The left-to-right order of each row, chosen for few crossings between ports.
//!
//! It starts from a walk up from the root in operand order, which draws any tree without a crossing and changes little
//! when the DAG changes little. The operands of a TokenFactor, and what the root does not reach, are walked in the order
//! of the inherited keys.

use super::layers::{Layers, Pin, Pull, SEATS};

const FEW_CROSSINGS: usize = 8;
const SWAPPING_PASSES: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Above,
    Below,
}

pub fn order(layers: &mut Layers, root: Option<usize>) {
    walk_from(layers, root);
    let mut sorter = Sorter { columns: layers.columns(), rows: std::mem::take(&mut layers.rows), layers };
    sorter.swap_neighbours();
    let mut rows = sorter.rows.clone();
    // Sorting whole rows saves crossings, but a small change to the DAG can then move everything. So it must save many.
    let mut to_beat = (sorter.crossings() * 3 / 4).saturating_sub(FEW_CROSSINGS);
    // One sweep each way is enough: further ones save under 2% more.
    for side in [Side::Above, Side::Below] {
        if to_beat == 0 {
            break;
        }
        sorter.sweep(side);
        sorter.swap_neighbours();
        let crossings = sorter.crossings();
        if crossings < to_beat {
            (to_beat, rows) = (crossings, sorter.rows.clone());
        }
    }
    layers.rows = rows;
    untangle(layers);
}

/// Orders each row by where its vertices would like to be.
pub fn order_by(layers: &mut Layers, wishes: &[i32]) {
    let Layers { vertices, rows, .. } = layers;
    vertices.iter().enumerate().for_each(|(index, vertex)| rows[vertex.rank].push(index));
    rows.iter_mut().for_each(|row| row.sort_by_key(|&vertex| 2 * wishes[vertex] + vertices[vertex].width));
    untangle(layers);
}

fn walk_from(layers: &mut Layers, root: Option<usize>) {
    let mut seen = vec![false; layers.vertices.len()];
    let ends = (0..layers.vertices.len()).filter(|&vertex| layers.below.of(vertex).is_empty());
    let mut stack: Vec<usize> = root.into_iter().chain(ends).rev().collect();
    while let Some(vertex) = stack.pop() {
        if !std::mem::replace(&mut seen[vertex], true) {
            layers.rows[layers.vertices[vertex].rank].push(vertex);
            stack.extend(layers.above.of(vertex).iter().rev().map(|&link| layers.links[link].upper.vertex));
        }
    }
}

/// Glue and the main chain must be upright, so none of their links may cross another.
fn untangle(layers: &mut Layers) {
    let mut columns = layers.columns();
    for row in &mut layers.rows {
        let held_by = |vertex: usize| {
            let links = layers.above.of(vertex).iter().map(|&link| &layers.links[link]);
            links.filter(|link| link.pull >= Pull::MainChain).max_by_key(|link| link.pull).map(|link| link.upper.vertex)
        };
        let mut held: Vec<_> = row.iter().filter_map(|&vertex| Some((columns[held_by(vertex)?], vertex))).collect();
        let places: Vec<usize> = held.iter().map(|&(_, vertex)| columns[vertex]).collect();
        held.sort_unstable();
        for (column, (_, vertex)) in places.into_iter().zip(held) {
            (row[column], columns[vertex]) = (vertex, column);
        }
    }
}

struct Sorter<'a> {
    layers: &'a Layers,
    rows: Vec<Vec<usize>>,
    columns: Vec<usize>,
}

impl Sorter<'_> {
    fn place(&self, pin: Pin) -> i64 {
        self.columns[pin.vertex] as i64 * SEATS + pin.seat
    }

    /// The places of what a vertex is linked to on one side.
    fn neighbours(&self, vertex: usize, side: Side) -> impl ExactSizeIterator<Item = i64> {
        let links = if side == Side::Above { &self.layers.above } else { &self.layers.below };
        links.of(vertex).iter().map(move |&link| {
            let link = &self.layers.links[link];
            self.place(if side == Side::Above { link.upper } else { link.lower })
        })
    }

    /// A waypoint follows its trunk, if that goes on, and not its branches: otherwise trunks snake.
    fn mean_place(&self, vertex: usize, side: Side) -> Option<i64> {
        let is_waypoint = |vertex: usize| self.layers.vertices[vertex].width == 0;
        if side == Side::Below && is_waypoint(vertex) {
            let mut below = self.layers.below.of(vertex).iter().map(|&link| self.layers.links[link].lower);
            if let Some(next) = below.find(|pin| is_waypoint(pin.vertex)) {
                return Some(self.place(next));
            }
        }
        let neighbours = self.neighbours(vertex, side);
        let count = neighbours.len() as i64;
        neighbours.sum::<i64>().checked_div(count)
    }

    /// Sorts each row in turn by the mean place of its neighbours on one side. A vertex with none keeps its column.
    fn sweep(&mut self, side: Side) {
        let mut keyed: Vec<(i64, usize)> = Vec::new();
        let mut places: Vec<usize> = Vec::new();
        for step in 1..self.rows.len() {
            let rank = if side == Side::Above { step } else { self.rows.len() - 1 - step };
            for (column, &vertex) in self.rows[rank].iter().enumerate() {
                if let Some(mean) = self.mean_place(vertex, side) {
                    keyed.push((mean, vertex));
                    places.push(column);
                }
            }
            keyed.sort_by_key(|&(mean, _)| mean);
            for (column, (_, vertex)) in places.drain(..).zip(keyed.drain(..)) {
                (self.rows[rank][column], self.columns[vertex]) = (vertex, column);
            }
        }
    }

    /// Moves each vertex left while that saves crossings. Later passes revisit only the rows next to a change.
    fn swap_neighbours(&mut self) {
        let mut unsettled = vec![true; self.rows.len() + 1];
        for rank in std::iter::repeat_n(0..self.rows.len(), SWAPPING_PASSES).flatten() {
            if !std::mem::take(&mut unsettled[rank]) {
                continue;
            }
            for mut column in 1..self.rows[rank].len() {
                while column > 0 && self.swap_gain(self.rows[rank][column - 1], self.rows[rank][column]) > 0 {
                    self.columns[self.rows[rank][column - 1]] += 1;
                    self.columns[self.rows[rank][column]] -= 1;
                    self.rows[rank].swap(column - 1, column);
                    unsettled[rank.saturating_sub(1)..=rank + 1].fill(true);
                    column -= 1;
                }
            }
        }
    }

    fn swap_gain(&self, left: usize, right: usize) -> i64 {
        let on = |side: Side| -> i64 {
            let against = |a: i64| self.neighbours(right, side).map(|b| (a - b).signum()).sum::<i64>();
            self.neighbours(left, side).map(against).sum()
        };
        on(Side::Above) + on(Side::Below)
    }

    fn crossings(&self) -> usize {
        let (mut total, mut ends, mut seen) = (0, Vec::new(), Vec::<i64>::new());
        for row in &self.rows {
            let links =
                row.iter().flat_map(|&vertex| self.layers.above.of(vertex)).map(|&link| &self.layers.links[link]);
            ends.extend(links.map(|link| (self.place(link.lower), self.place(link.upper))));
            ends.sort_unstable();
            seen.clear();
            // In the order of their lower ends, each inversion of the upper ends is a crossing.
            for (_, upper) in ends.drain(..) {
                let at = seen.partition_point(|&other| other <= upper);
                total += seen.len() - at;
                seen.insert(at, upper);
            }
        }
        total
    }
}
