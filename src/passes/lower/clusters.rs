//! Groups the cases of a switch into ranges, jump tables and bit tests: LLVM's `SwitchLowering`.

use rustc_hash::FxHashMap;

use super::branches::Edge;
use crate::bits::Bits;
use crate::ir::Probability;

/// Cases from `low` to `high`, as signed numbers, that one test tells from the rest.
#[derive(Clone)]
pub struct Cluster {
    pub low: Bits,
    pub high: Bits,
    pub probability: Probability,
    pub kind: Kind,
}

#[derive(Clone)]
pub enum Kind {
    /// All go to this block.
    Range(u32),
    /// The ranges that a jump table holds. Its gaps go to the default.
    Table(Vec<Cluster>),
    /// Ranges that fit in a word, with so few destinations that each gets a mask.
    Bits(Vec<Cluster>),
}

impl Cluster {
    pub fn destination(&self) -> Option<u32> {
        if let Kind::Range(block) = self.kind { Some(block) } else { None }
    }

    /// How many values lie between its ends.
    fn size(&self) -> u64 {
        span(self, self)
    }
}

/// The number of values from the start of one cluster to the end of another, capped far above any table's size.
fn span(first: &Cluster, last: &Cluster) -> u64 {
    u64::from((last.high - first.low).amount()) + 1
}

/// Sorts the cases, and joins neighbours that have the same destination.
pub fn ranges(mut cases: Vec<(Bits, Edge)>) -> Vec<Cluster> {
    cases.sort_by(|a, b| b.0.slt(a.0).cmp(&a.0.slt(b.0)));
    let mut clusters: Vec<Cluster> = Vec::new();
    for (value, (block, probability)) in cases {
        match clusters.last_mut() {
            Some(last) if last.destination() == Some(block) && (value - last.high).is_one() => {
                (last.high, last.probability) = (value, last.probability + probability);
            }
            _ => clusters.push(Cluster { low: value, high: value, probability, kind: Kind::Range(block) }),
        }
    }
    clusters
}

pub struct Grouping {
    pub optimize: bool,
    /// The fewest clusters for a table; `None` if tables are forbidden.
    pub table_clusters: Option<usize>,
    /// The least share of a table's entries, in percent, that must be cases.
    pub density: u64,
    pub word_bits: u64,
}

/// Past this many clusters, the quadratic search looks for tables only among so many neighbours.
const MOST_NEIGHBOURS: usize = 2000;

impl Grouping {
    pub fn group(&self, clusters: Vec<Cluster>) -> Vec<Cluster> {
        let clusters = match self.table_clusters {
            Some(fewest) if clusters.len() >= fewest => self.find_tables(clusters, fewest),
            _ => clusters,
        };
        if self.optimize { self.find_bit_tests(clusters) } else { clusters }
    }

    /// Splits the clusters into the fewest dense runs, preferring runs that are tables or single cases.
    fn find_tables(&self, clusters: Vec<Cluster>, fewest: usize) -> Vec<Cluster> {
        let count = clusters.len();
        let mut totals = vec![0];
        clusters.iter().for_each(|cluster| totals.push(totals[totals.len() - 1] + cluster.size()));
        let is_dense =
            |i: usize, j: usize| (totals[j + 1] - totals[i]) * 100 >= span(&clusters[i], &clusters[j]) * self.density;
        let table =
            |run: &[Cluster]| (run.len() >= fewest && !self.suits_bit_tests(run)).then(|| merged(run, Kind::Table));
        if let Some(whole) = is_dense(0, count - 1).then(|| table(&clusters)).flatten() {
            return vec![whole];
        } else if !self.optimize {
            return clusters;
        }
        // For the clusters from each one on: the fewest runs, their score, and where the first run ends.
        let mut best = vec![(0, 0, count); count + 1];
        for i in (0..count).rev() {
            best[i] = (best[i + 1].0 + 1, best[i + 1].1 + 2, i + 1);
            for j in (i + 1..count.min(i + MOST_NEIGHBOURS)).rev().filter(|&j| is_dense(i, j)) {
                let length = j - i + 1;
                let (runs, score) =
                    (best[j + 1].0 + 1, best[j + 1].1 + usize::from(length <= fewest / 2 || length >= fewest));
                if runs < best[i].0 || (runs == best[i].0 && score > best[i].1) {
                    best[i] = (runs, score, j + 1);
                }
            }
        }
        replace_runs(&clusters, |start| best[start].2, table)
    }

    fn find_bit_tests(&self, clusters: Vec<Cluster>) -> Vec<Cluster> {
        let count = clusters.len();
        let mut best = vec![(0, count); count + 1];
        for i in (0..count).rev() {
            best[i] = (best[i + 1].0 + 1, i + 1);
            let ends = (i + 1..count.min(i + self.word_bits as usize)).rev();
            let fitting = ends.filter(|&j| span(&clusters[i], &clusters[j]) <= self.word_bits);
            // LLVM gives up on this start at the first run that has too many destinations.
            for j in fitting.take_while(|&j| destinations(&clusters[i..=j]).is_some_and(|found| found <= 3)) {
                if best[j + 1].0 + 1 < best[i].0 {
                    best[i] = (best[j + 1].0 + 1, j + 1);
                }
            }
        }
        replace_runs(&clusters, |start| best[start].1, |run| self.suits_bit_tests(run).then(|| merged(run, Kind::Bits)))
    }

    fn suits_bit_tests(&self, run: &[Cluster]) -> bool {
        let comparisons: usize = run.iter().map(|cluster| if cluster.low == cluster.high { 1 } else { 2 }).sum();
        span(&run[0], &run[run.len() - 1]) <= self.word_bits
            && matches!((destinations(run), comparisons), (Some(1), 3..) | (Some(2), 5..) | (Some(3), 6..))
    }
}

/// How many blocks a run leads to, if it holds only ranges.
fn destinations(run: &[Cluster]) -> Option<usize> {
    let mut blocks = run.iter().map(Cluster::destination).collect::<Option<Vec<u32>>>()?;
    blocks.sort_unstable();
    blocks.dedup();
    Some(blocks.len())
}

fn merged(run: &[Cluster], kind: fn(Vec<Cluster>) -> Kind) -> Cluster {
    let probability = run.iter().map(|cluster| cluster.probability).sum();
    Cluster { low: run[0].low, high: run[run.len() - 1].high, probability, kind: kind(run.to_vec()) }
}

fn replace_runs(
    clusters: &[Cluster],
    end_of: impl Fn(usize) -> usize,
    replace: impl Fn(&[Cluster]) -> Option<Cluster>,
) -> Vec<Cluster> {
    let (mut result, mut start) = (Vec::new(), 0);
    while start < clusters.len() {
        let run = &clusters[start..end_of(start)];
        match replace(run) {
            Some(cluster) => result.push(cluster),
            None => result.extend_from_slice(run),
        }
        start += run.len();
    }
    result
}

/// A jump table's entries.
pub fn table_entries(ranges: &[Cluster], default: u32) -> Vec<u32> {
    let mut entries = Vec::new();
    for range in ranges {
        entries.resize((range.low - ranges[0].low).amount() as usize, default);
        entries.resize(entries.len() + range.size() as usize, range.destination().unwrap_or(default));
    }
    entries
}

/// For each destination, the mask of its values counted from `first`; the most likely first.
pub fn masks(ranges: &[Cluster], first: Bits) -> Vec<(u64, Edge)> {
    let mut by_block: FxHashMap<u32, usize> = FxHashMap::default();
    let mut masks: Vec<(u64, Edge)> = Vec::new();
    for (range, block) in ranges.iter().filter_map(|range| Some((range, range.destination()?))) {
        let place = *by_block.entry(block).or_insert(masks.len());
        masks.resize(masks.len().max(place + 1), (0, (block, Probability::ZERO)));
        let (mask, (_, probability)) = &mut masks[place];
        *mask |= Bits::range(64, (range.low - first).amount(), (range.high - first).amount() + 1).low_u64();
        *probability = *probability + range.probability;
    }
    masks.sort_by_key(|&(mask, (_, probability))| (std::cmp::Reverse((probability, mask.count_ones())), mask));
    masks
}
