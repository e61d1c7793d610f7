//! The shape of a function's control flow: LLVM's order of blocks, dominators and loops.

use super::{BlockId, Function};

const UNREACHED: u32 = u32::MAX;

/// The nodes reachable from `root`, each before its successors except along back edges.
fn reverse_postorder<'a>(count: usize, root: BlockId, successors: impl Fn(BlockId) -> &'a [BlockId]) -> Vec<BlockId> {
    let mut seen = vec![false; count];
    seen[root.index()] = true;
    let mut order = Vec::new();
    let mut stack = vec![(root, successors(root).iter())];
    while let Some((block, rest)) = stack.last_mut() {
        match rest.find(|next| !std::mem::replace(&mut seen[next.index()], true)) {
            Some(&next) => stack.push((next, successors(next).iter())),
            None => {
                order.push(*block);
                stack.pop();
            }
        }
    }
    order.reverse();
    order
}

#[derive(Clone, Debug)]
pub struct Dominators {
    /// The reachable blocks in reverse postorder, which is the order that LLVM lowers them in.
    pub order: Vec<BlockId>,
    /// Each block's place in `order`.
    ranks: Vec<u32>,
    /// By rank: the immediate dominator's rank.
    parents: Vec<u32>,
    /// By rank: the range that the block's subtree takes in a preorder numbering.
    subtrees: Vec<std::ops::Range<u32>>,
}

impl Dominators {
    pub fn new(function: &Function) -> Self {
        let predecessors = |block: BlockId| function[block].predecessors.as_slice();
        Self::of_graph(function.blocks.len(), BlockId(0), |block| function.successors(block), predecessors)
    }

    /// Post-dominators: a block dominates another here if it lies on every path from that one out of the function.
    pub fn reversed(function: &Function) -> Self {
        let exit = [BlockId(function.blocks.len() as u32)];
        let last: Vec<BlockId> = function.block_ids().filter(|&block| function.successors(block).is_empty()).collect();
        let before = |block: BlockId| if block == exit[0] { last.as_slice() } else { &function[block].predecessors };
        let after = |block| Some(function.successors(block)).filter(|next| !next.is_empty()).unwrap_or(&exit);
        Self::of_graph(function.blocks.len() + 1, exit[0], before, after)
    }

    /// The iterative algorithm of Cooper, Harvey and Kennedy.
    fn of_graph<'a>(
        count: usize,
        root: BlockId,
        successors: impl Fn(BlockId) -> &'a [BlockId],
        predecessors: impl Fn(BlockId) -> &'a [BlockId],
    ) -> Self {
        let order = reverse_postorder(count, root, successors);
        let mut ranks = vec![UNREACHED; count];
        (0..).zip(&order).for_each(|(rank, block)| ranks[block.index()] = rank);
        let mut parents = vec![UNREACHED; order.len()];
        parents[0] = 0;
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (rank, &block) in order.iter().enumerate().skip(1) {
                let known = predecessors(block).iter().rev().map(|from| ranks[from.index()]);
                let known = known.filter(|&from| parents.get(from as usize).is_some_and(|&parent| parent != UNREACHED));
                let common = known.reduce(|mut a, mut b| {
                    while a != b {
                        (a, b) = (a.min(b), parents[a.max(b) as usize]);
                    }
                    a
                });
                let parent = common.unwrap_or(UNREACHED);
                changed |= std::mem::replace(&mut parents[rank], parent) != parent;
            }
        }
        let mut sizes = vec![1; order.len()];
        (1..order.len()).rev().for_each(|rank| sizes[parents[rank] as usize] += sizes[rank]);
        let mut subtrees = vec![0..sizes[0]; order.len()];
        let mut next_free = vec![1; order.len()];
        for rank in 1..order.len() {
            let start = next_free[parents[rank] as usize];
            next_free[parents[rank] as usize] += sizes[rank];
            (subtrees[rank], next_free[rank]) = (start..start + sizes[rank], start + 1);
        }
        Self { order, ranks, parents, subtrees }
    }

    pub fn is_reachable(&self, block: BlockId) -> bool {
        self.ranks[block.index()] != UNREACHED
    }

    /// Whether every path to `block` passes `dominator`. False if either is unreachable.
    pub fn dominates(&self, dominator: BlockId, block: BlockId) -> bool {
        let subtree = |block: BlockId| self.subtrees.get(self.ranks[block.index()] as usize);
        subtree(dominator).zip(subtree(block)).is_some_and(|(outer, inner)| outer.contains(&inner.start))
    }

    pub fn parent(&self, block: BlockId) -> Option<BlockId> {
        let rank = self.ranks[block.index()] as usize;
        self.parents.get(rank).filter(|_| rank > 0).map(|&parent| self.order[parent as usize])
    }
}

/// Natural loops, each named by its header.
#[derive(Clone, Debug)]
pub struct Loops {
    innermost: Vec<Option<BlockId>>,
    /// By header: the loop around it.
    parents: Vec<Option<BlockId>>,
}

impl Loops {
    pub fn new(function: &Function, dominators: &Dominators) -> Self {
        let count = function.blocks.len();
        let mut loops = Self { innermost: vec![None; count], parents: vec![None; count] };
        for &header in dominators.order.iter().rev() {
            let inside = |block: BlockId| {
                function[block].predecessors.iter().filter(|&&from| dominators.dominates(header, from))
            };
            let mut pending: Vec<BlockId> = inside(header).copied().collect();
            if !pending.is_empty() {
                loops.innermost[header.index()] = Some(header);
            }
            while let Some(block) = pending.pop() {
                match loops.around(block).last() {
                    None => {
                        loops.innermost[block.index()] = Some(header);
                        pending.extend(inside(block));
                    }
                    Some(inner) if inner != header => {
                        loops.parents[inner.index()] = Some(header);
                        pending.extend(inside(inner));
                    }
                    Some(_) => {}
                }
            }
        }
        loops
    }

    pub fn innermost(&self, block: BlockId) -> Option<BlockId> {
        self.innermost[block.index()]
    }

    /// The loops that hold a block, from the inside out.
    pub fn around(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        std::iter::successors(self.innermost(block), |header| self.parents[header.index()])
    }

    pub fn contains(&self, header: BlockId, block: BlockId) -> bool {
        self.around(block).any(|found| found == header)
    }
}
