//! The machine function's control flow, which lowering builds up block by block.

use std::rc::Rc;

use crate::ir::{self, Probability};

#[derive(Clone, Debug, Default)]
pub struct ControlFlow {
    /// By number. A block that lowering made and then dropped keeps its number, but is not in the layout.
    pub blocks: Vec<MachineBlock>,
    /// The destinations of each jump table.
    pub jump_tables: Vec<Vec<u32>>,
}

#[derive(Clone, Debug)]
pub struct MachineBlock {
    /// The IR block that it is, or is a piece of.
    pub ir: ir::BlockId,
    pub name: Rc<str>,
    /// The probabilities add up to one.
    pub successors: Vec<(u32, Probability)>,
    pub phis: Vec<Phi>,
    /// The physical registers that hold a value on entry, each with the virtual register that it is copied to.
    pub live_ins: Vec<(&'static str, u32)>,
    pub is_landing_pad: bool,
    pub address_taken: bool,
    /// The block that follows it in the layout.
    pub next: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Phi {
    pub register: u32,
    /// A register, and the block that it comes from.
    pub incoming: Vec<(u32, u32)>,
}

impl std::ops::Index<u32> for ControlFlow {
    type Output = MachineBlock;
    fn index(&self, number: u32) -> &MachineBlock {
        &self.blocks[number as usize]
    }
}

impl std::ops::IndexMut<u32> for ControlFlow {
    fn index_mut(&mut self, number: u32) -> &mut MachineBlock {
        &mut self.blocks[number as usize]
    }
}

impl ControlFlow {
    /// The numbers of the blocks, in the order of their code.
    pub fn layout(&self) -> impl Iterator<Item = u32> + '_ {
        std::iter::successors((!self.blocks.is_empty()).then_some(0), |&number| self[number].next)
    }

    /// Adds a block, directly after `previous` in the layout.
    pub fn insert(&mut self, previous: Option<u32>, ir: ir::BlockId, name: Rc<str>) -> u32 {
        let number = self.blocks.len() as u32;
        let next = previous.and_then(|previous| self[previous].next.replace(number));
        let (successors, phis, live_ins) = Default::default();
        let (is_landing_pad, address_taken) = (false, false);
        self.blocks.push(MachineBlock { ir, name, successors, phis, live_ins, is_landing_pad, address_taken, next });
        number
    }

    /// Adds another piece of the same IR block, directly after `previous`.
    pub fn split_after(&mut self, previous: u32) -> u32 {
        self.insert(Some(previous), self[previous].ir, self[previous].name.clone())
    }

    /// Sets where a block leads, from weights of any scale. Edges to one block merge.
    pub fn connect(&mut self, from: u32, edges: impl IntoIterator<Item = (u32, Probability)>) {
        let mut places = rustc_hash::FxHashMap::default();
        let mut merged: Vec<(u32, u64)> = Vec::new();
        for (to, weight) in edges {
            let place = *places.entry(to).or_insert(merged.len());
            if place == merged.len() {
                merged.push((to, 0));
            }
            merged[place].1 += u64::from(weight.0);
        }
        let total: u64 = merged.iter().map(|edge| edge.1).sum();
        let share = |weight| match total {
            0 => Probability::new(1, merged.len() as u64),
            _ => Probability::new(weight, total),
        };
        self[from].successors = merged.iter().map(|&(to, weight)| (to, share(weight))).collect();
    }
}
