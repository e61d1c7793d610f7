//! A switch as a tree of comparisons, whose leaves test ranges, jump through tables or test bits.

use std::cmp::Ordering;

use super::branches::{Edge, IndexRegister, Piece, Test, Work};
use super::builder::{Builder, Lowered};
use super::clusters::{self, Cluster, Grouping, Kind};
use super::{Result, steps};
use crate::bits::Bits;
use crate::build;
use crate::dag::{Cond, Detail, Op, Reg, Vt};
use crate::ir::{self, Instruction, Probability};

/// The most clusters that are tested one after the other.
const LEAF_SIZE: usize = 3;

/// Clusters that one block must tell apart, and what is known of the value there.
struct Subtree {
    block: u32,
    clusters: Vec<Cluster>,
    at_least: Option<Bits>,
    below: Option<Bits>,
    default: Edge,
}

struct Switch {
    value: ir::Value,
    default: u32,
    /// Each further block, with its rank in LLVM's order: bit tests, then tables, then plain comparisons.
    pieces: Vec<((u8, Bits), Piece)>,
    /// The lowest case of each table, in the order of their numbers.
    tables: Vec<Bits>,
    first_table: usize,
}

/// Likelier clusters first, and then lower ones.
fn by_likelihood(a: &Cluster, b: &Cluster) -> Ordering {
    b.probability.cmp(&a.probability).then(by_value(a.low, b.low))
}

fn by_value(a: Bits, b: Bits) -> Ordering {
    b.slt(a).cmp(&a.slt(b))
}

impl Builder<'_> {
    pub fn switch(&mut self, instruction: &Instruction) -> Result<Lowered> {
        let edges = self.edges(instruction);
        let cases = instruction.operands[1..].iter().filter_map(|&case| self.module.integer(case));
        let mut clusters = clusters::ranges(cases.zip(edges[1..].iter().copied()).collect());
        if clusters.is_empty() {
            self.lower_test(Test::Always, edges[0], edges[0])?;
            return Ok((None, &steps::EMPTY_SWITCH));
        }
        let default = edges[0].0;
        let first_table = self.cx.function.flow.jump_tables.len();
        let mut switch =
            Switch { value: instruction.operands[0], default, pieces: Vec::new(), tables: Vec::new(), first_table };
        let to_default = edges.iter().filter(|edge| edge.0 == default).map(|edge| edge.1).sum();
        let mut root = Subtree {
            block: self.number,
            clusters: Vec::new(),
            at_least: None,
            below: None,
            default: (default, to_default),
        };
        let balances = self.cx.optimize && !self.cx.function.minimize_size;
        if balances {
            self.peel_dominant_case(&mut switch, &mut clusters, &mut root)?;
        }
        root.clusters = self.grouping().group(clusters);
        for cluster in &root.clusters {
            if let Kind::Table(ranges) = &cluster.kind {
                switch.tables.push(cluster.low);
                self.cx.function.flow.jump_tables.push(clusters::table_entries(ranges, default));
            }
        }
        let bit_tests = root.clusters.iter().filter(|cluster| matches!(cluster.kind, Kind::Bits(_))).count();
        let counts = [root.clusters.len() - switch.tables.len() - bit_tests, switch.tables.len(), bit_tests];
        let mut pending = vec![root];
        while let Some(subtree) = pending.pop() {
            if balances && subtree.clusters.len() > LEAF_SIZE {
                self.split_subtree(&mut switch, subtree, &mut pending)?;
            } else {
                self.test_in_turn(&mut switch, subtree)?;
            }
        }
        switch.pieces.sort_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(by_value(a.1, b.1)));
        self.state.pieces.extend(switch.pieces.into_iter().map(|(_, piece)| piece));
        counts.into_iter().for_each(|count| self.cx.mention(count as u64));
        Ok((None, &steps::SWITCH))
    }

    fn grouping(&self) -> Grouping {
        let forbidden = self.module.string_attribute(self.function, "no-jump-tables") == Some("true");
        Grouping {
            optimize: self.cx.optimize,
            table_clusters: (!forbidden).then_some(self.cx.convention().jump_table_cases),
            density: if self.cx.function.optimize_size { 40 } else { 10 },
            word_bits: self.cx.pointer_type().bits().into(),
        }
    }

    /// A case that is taken two times out of three is tested before anything else.
    fn peel_dominant_case(&mut self, switch: &mut Switch, clusters: &mut Vec<Cluster>, rest: &mut Subtree) -> Result {
        let dominant = clusters.iter().position(|cluster| cluster.probability >= Probability::new(66, 100));
        let Some(index) = dominant.filter(|_| clusters.len() > 1) else { return Ok(()) };
        let peeled = clusters.remove(index);
        let remaining = Probability::ONE - peeled.probability;
        rest.block = self.cx.function.flow.split_after(self.number);
        self.export(switch.value)?;
        let default = (rest.block, remaining);
        self.test_in_turn(
            switch,
            Subtree { block: self.number, clusters: vec![peeled], at_least: None, below: None, default },
        )?;
        for probability in clusters.iter_mut().map(|cluster| &mut cluster.probability).chain([&mut rest.default.1]) {
            *probability = Probability::new(probability.0.into(), remaining.0.into());
        }
        Ok(())
    }

    /// Builds the work now if it belongs to this block, and otherwise keeps it for later.
    fn place_work(&mut self, switch: &mut Switch, rank: (u8, Bits), block: u32, work: Work) -> Result {
        if block == self.number {
            return self.lower_work(&work);
        }
        switch.pieces.push((rank, Piece { block, work }));
        Ok(())
    }

    fn place_test(&mut self, switch: &mut Switch, block: u32, test: Test, yes: Edge, no: Edge) -> Result {
        self.place_work(switch, (2, Bits::zero(1)), block, Work::Branch { test, yes, no })
    }

    /// LLVM's `splitWorkItem`: compares with a pivot that has as much probability on either side.
    fn split_subtree(&mut self, switch: &mut Switch, mut tree: Subtree, pending: &mut Vec<Subtree>) -> Result {
        let default = (tree.default.0, tree.default.1.half());
        let (middle, weights) = balance(&tree.clusters, default.1);
        let right = tree.clusters.split_off(middle);
        let pivot = right[0].low;
        let sides = [(tree.clusters, tree.at_least, Some(pivot)), (right, Some(pivot), tree.below)];
        let (mut previous, mut targets) = (tree.block, Vec::new());
        for (clusters, at_least, below) in sides {
            match &clusters[..] {
                [Cluster { low, high, kind: Kind::Range(block), .. }]
                    if at_least == Some(*low) && below == Some(*high + 1) =>
                {
                    targets.push(*block);
                }
                _ => {
                    previous = self.cx.function.flow.split_after(previous);
                    targets.push(previous);
                    pending.push(Subtree { block: previous, clusters, at_least, below, default });
                    self.export(switch.value)?;
                }
            }
        }
        let test = Test::Constant(switch.value, Cond::Lt, pivot);
        self.place_test(switch, tree.block, test, (targets[0], weights[0]), (targets[1], weights[1]))
    }

    /// Two cases of one block that differ in a single bit need only one comparison.
    fn test_pair(&mut self, switch: &Switch, tree: &Subtree) -> Result<bool> {
        let [a, b] = &tree.clusters[..] else { return Ok(false) };
        let is_pair =
            a.low == a.high && b.low == b.high && a.destination() == b.destination() && tree.block == self.number;
        let Some(block) = a.destination().filter(|_| is_pair && (a.low ^ b.low).is_power_of_two()) else {
            return Ok(false);
        };
        let value = self.value(switch.value)?;
        let either = build!(self.cx, self.cx.vt(value), (Or value {a.low ^ b.low}));
        let matches = build!(self.cx, Vt::I1, (SetCc either {a.low | b.low} {Cond::Eq}));
        self.cx.function.flow.connect(self.number, [(block, a.probability + b.probability), tree.default]);
        self.jump_if(matches, block);
        self.jump(tree.default.0);
        Ok(true)
    }

    /// LLVM's `lowerWorkItem`: tests the clusters one after the other, the likeliest first.
    fn test_in_turn(&mut self, switch: &mut Switch, mut tree: Subtree) -> Result {
        if self.test_pair(switch, &tree)? {
            return Ok(());
        }
        let last = tree.clusters.len() - 1;
        if self.cx.optimize {
            tree.clusters.sort_by(by_likelihood);
            // Where it costs nothing, the last test is the one that can fall through to the next block.
            let (next, least) = (self.cx.function.flow[tree.block].next, tree.clusters[last].probability);
            let falls =
                |cluster: &Cluster| cluster.probability == least && next.is_some() && cluster.destination() == next;
            if let Some(index) = tree.clusters[..last].iter().rposition(falls) {
                tree.clusters.swap(index, last);
            }
        }
        let mut unhandled = tree.default.1 + tree.clusters.iter().map(|cluster| cluster.probability).sum();
        let mut leaf = Leaf { block: tree.block, last_placed: tree.block, otherwise: None, default: tree.default };
        for (index, cluster) in tree.clusters.iter().enumerate() {
            let mut otherwise = tree.default.0;
            if index < last {
                otherwise = self.place_block(&mut leaf);
                self.export(switch.value)?;
            }
            unhandled = unhandled - cluster.probability;
            leaf.otherwise = (index < last || !self.is_unreachable(otherwise)).then_some((otherwise, unhandled));
            match &cluster.kind {
                &Kind::Range(block) => {
                    let test = match leaf.otherwise {
                        None => Test::Always,
                        Some(_) if cluster.low == cluster.high => Test::Constant(switch.value, Cond::Eq, cluster.low),
                        Some(_) => Test::Within(switch.value, cluster.low, cluster.high),
                    };
                    self.place_test(switch, leaf.block, test, (block, cluster.probability), (otherwise, unhandled))?;
                }
                Kind::Table(ranges) => self.plan_table(switch, &mut leaf, cluster, ranges)?,
                Kind::Bits(ranges) => self.plan_bit_tests(switch, &mut leaf, cluster, ranges, otherwise)?,
            }
            leaf.block = otherwise;
        }
        Ok(())
    }

    fn is_unreachable(&self, block: u32) -> bool {
        let mut body = self.function.body(self.cx.function.flow[block].ir);
        body.find(|(_, first)| first.op != ir::Op::Phi).is_some_and(|(_, first)| first.op == ir::Op::Unreachable)
    }

    fn place_block(&mut self, leaf: &mut Leaf) -> u32 {
        leaf.last_placed = self.cx.function.flow.split_after(leaf.last_placed);
        leaf.last_placed
    }

    fn plan_table(&mut self, switch: &mut Switch, leaf: &mut Leaf, cluster: &Cluster, ranges: &[Cluster]) -> Result {
        let block = self.place_block(leaf);
        let table = switch.first_table + switch.tables.partition_point(|low| low.slt(cluster.low));
        let entries = &self.cx.function.flow.jump_tables[table];
        // The default is assumed to be reached as often through a gap as from outside the table.
        let gaps = if entries.contains(&leaf.default.0) { leaf.default.1.half() } else { Probability::ZERO };
        let mut edges: Vec<Edge> = entries.iter().map(|&entry| (entry, Probability::ZERO)).collect();
        let weights = ranges.iter().filter_map(|range| Some((range.destination()?, range.probability)));
        edges.extend(weights.filter(|edge| edge.0 != switch.default));
        edges.extend(entries.contains(&switch.default).then_some((switch.default, gaps)));
        let index = IndexRegister::default();
        let check = Work::RangeCheck {
            value: switch.value,
            first: cluster.low,
            last: cluster.high - cluster.low,
            index: (index.clone(), self.cx.pointer_type()),
            inside: (block, cluster.probability + gaps),
            outside: leaf.otherwise.map(|(block, probability)| (block, probability - gaps)),
        };
        self.place_work(switch, (1, cluster.low), leaf.block, check)?;
        self.place_work(switch, (1, cluster.low), block, Work::TableJump { index, table, edges })
    }

    fn plan_bit_tests(
        &mut self,
        switch: &mut Switch,
        leaf: &mut Leaf,
        cluster: &Cluster,
        ranges: &[Cluster],
        default: u32,
    ) -> Result {
        let word = self.cx.pointer_type();
        let width = cluster.low.width();
        // Small positive cases can index the masks as they are, without a subtraction.
        let as_they_are = Bits::zero(width).slt(cluster.low) && cluster.high.amount() < word.bits();
        let first = if as_they_are { Bits::zero(width) } else { cluster.low };
        let is_gapless = !as_they_are && ranges.windows(2).all(|pair| pair[1].low == pair[0].high + 1);
        let masks = clusters::masks(ranges, first);
        let fits = self.cx.legality().has_type(Vt::Int(width))
            && masks.iter().all(|mask| Bits::new(64, mask.0).fits_unsigned(width));
        let index = (IndexRegister::default(), if fits { Vt::Int(width) } else { word });
        let blocks: Vec<u32> = masks.iter().map(|_| self.place_block(leaf)).collect();
        let gaps = if is_gapless { Probability::ZERO } else { leaf.default.1.half() };
        let (last, mut unhandled) = (cluster.high - first, cluster.probability + gaps);
        let outside = leaf.otherwise.map(|(block, probability)| (block, probability - gaps));
        let check = Work::RangeCheck {
            value: switch.value,
            first,
            last,
            index: index.clone(),
            inside: (blocks[0], unhandled),
            outside,
        };
        self.place_work(switch, (0, cluster.low), leaf.block, check)?;
        for (position, &(mask, yes)) in masks.iter().enumerate() {
            unhandled = unhandled - yes.1;
            // If some mask must match, the last needs no test.
            let skips_last = (is_gapless || outside.is_none()) && position + 2 == masks.len();
            let no =
                if skips_last { masks[position + 1].1.0 } else { blocks.get(position + 1).copied().unwrap_or(default) };
            let test = Work::BitTest { index: index.clone(), mask, last: last.low_u64(), yes, no: (no, unhandled) };
            self.place_work(switch, (0, cluster.low), blocks[position], test)?;
            if skips_last {
                break;
            }
        }
        Ok(())
    }

    pub fn lower_work(&mut self, work: &Work) -> Result {
        const READS_INDEX: &str =
            "The range check's block wrote this register, so reading it waits for nothing in this one.";
        match *work {
            Work::Branch { test, yes, no } => _ = self.lower_test(test, yes, no)?,
            Work::RangeCheck { value, first, last, index: (ref register, vt), inside, outside } => {
                let value = self.value(value)?;
                let offset = build!(self.cx, self.cx.vt(value), (Sub value first));
                let index = self.cx.resize(Op::ZeroExtend, vt, offset);
                register.set(self.cx.function.new_register(vt));
                let chain = self.control_root();
                let copy = self.cx.copy_to_reg(chain, Reg::Virtual(register.get()), index, None);
                self.cx.chained(copy, "The index is handed to the next block after all else that this block must do.");
                self.set_root(copy);
                self.cx.function.flow.connect(self.number, outside.into_iter().chain([inside]));
                if let Some((default, _)) = outside {
                    let boolean = self.cx.legality().boolean;
                    let beyond = build!(self.cx, boolean, (SetCc offset last {Cond::Ugt}));
                    self.jump_if(beyond, default);
                }
                self.jump_unless_next(inside.0);
            }
            Work::TableJump { ref index, table, ref edges } => {
                let vt = self.cx.pointer_type();
                let index = self.cx.copy_from_reg(self.cx.entry(), Reg::Virtual(index.get()), vt, None);
                self.cx.chained(index, READS_INDEX);
                let table = self.cx.leaf(Op::JumpTable, vt, Detail::Index { index: table as i32, target_flags: 0 });
                let jump = self.cx.node(Op::BrJt, Vt::Chain, &[index.result(1), table, index]);
                self.cx.chained(jump, "The jump ends the block, after its index has been read.");
                self.set_root(jump);
                self.cx.function.flow.connect(self.number, edges.iter().copied());
            }
            Work::BitTest { index: (ref register, vt), mask, last, yes, no } => {
                let index = self.cx.copy_from_reg(self.cx.entry(), Reg::Virtual(register.get()), vt, None);
                self.cx.chained(index, READS_INDEX);
                let boolean = self.cx.legality().boolean;
                let is_set = match u64::from(mask.count_ones()) {
                    1 => build!(self.cx, boolean, (SetCc index {mask.trailing_zeros()} {Cond::Eq})),
                    ones if ones == last => build!(self.cx, boolean, (SetCc index {mask.trailing_ones()} {Cond::Ne})),
                    _ => build!(self.cx, boolean, (SetCc (And:vt (Shl 1 index) {mask as i64}) 0 {Cond::Ne})),
                };
                self.cx.function.flow.connect(self.number, [yes, no]);
                self.jump_if(is_set, yes.0);
                self.jump_unless_next(no.0);
            }
        }
        Ok(())
    }
}

/// Where one cluster of a leaf is tested.
struct Leaf {
    block: u32,
    /// New blocks go after this one.
    last_placed: u32,
    /// Where the values outside the cluster go, unless there can be none.
    otherwise: Option<Edge>,
    default: Edge,
}

/// Where to cut the clusters, and the probability of either side.
fn balance(clusters: &[Cluster], default_share: Probability) -> (usize, [Probability; 2]) {
    let (mut left, mut right) = (0, clusters.len() - 1);
    let mut weights = [left, right].map(|end| clusters[end].probability + default_share);
    for turn in 0..clusters.len() - 2 {
        if weights[0] < weights[1] || (weights[0] == weights[1] && turn % 2 == 1) {
            left += 1;
            weights[0] = weights[0] + clusters[left].probability;
        } else {
            right -= 1;
            weights[1] = weights[1] + clusters[right].probability;
        }
    }
    // A leaf holds three clusters, so fill a short side if no cluster is tested later for it.
    loop {
        let (low, high) = clusters.split_at(right);
        if low.len().min(high.len()) >= LEAF_SIZE || low.len().max(high.len()) <= LEAF_SIZE {
            return (right, weights);
        }
        let (moved, from, to) =
            if low.len() < high.len() { (&high[0], high, low) } else { (&low[right - 1], low, high) };
        let rank = |side: &[Cluster]| side.iter().filter(|other| by_likelihood(other, moved).is_lt()).count();
        if rank(to) > rank(from) {
            return (right, weights);
        }
        right = if low.len() < high.len() { right + 1 } else { right - 1 };
    }
}
