//! Unrolls loops by peeling one trip at a time off the first of them, until folding shows that no further trip can
//! start. No trip count is computed, so early exits and bounds that depend on an outer loop need nothing special.

use rustc_hash::{FxHashMap, FxHashSet};

use super::body::{Body, Copied, instruction};
use super::fold::Folder;
use super::{MOST_TRIPS, Result, fail, steps};
use crate::ir::{BlockId, InstructionId, Op, Value};

impl Body<'_> {
    pub fn unroll_loops(&mut self) -> Result {
        let mut folder = Folder::default();
        if folder.fold(self) {
            self.commit(&steps::FOLD, self.function.line, &[]);
        }
        // The loops that are partly unrolled, outermost first, with their trips so far.
        let mut open: Vec<(BlockId, u32)> = Vec::new();
        while let Some(&header) = self.order.get(folder.done) {
            let (label, line) = (self.label(header), self.function[header].line);
            let trip = open.pop_if(|(last, _)| *last == header).map_or(1, |(_, trips)| trips + 1);
            if trip > MOST_TRIPS {
                let why = format!("is unbounded, or has no constant bound within the limit of {MOST_TRIPS} trips");
                return fail(line, format!("the loop at `{label}` {why}"));
            }
            open.push((header, trip));
            self.peel(folder.done);
            let (outermost, trips) = open[0];
            self.check_size(self.function[outermost].line, || {
                format!("unrolling the loop at `{}` grows the function, in trip {trips},", self.label(outermost))
            })?;
            folder.fold(self);
            open.retain(|&(header, _)| !self.function[header].instructions.is_empty());
            let is_left = open.last().is_some_and(|last| last.0 == header);
            self.commit(if is_left { &steps::PEEL } else { &steps::LAST_TRIP }, line, &[label, trip.to_string()]);
        }
        Ok(())
    }

    /// The blocks of the loop whose header is at `start`: up to the last that jumps back to one of them.
    fn loop_at(&self, start: usize) -> Vec<BlockId> {
        let (mut blocks, mut seen, mut awaited) = (Vec::new(), FxHashSet::default(), FxHashSet::default());
        for &block in &self.order[start..] {
            blocks.push(block);
            seen.insert(block);
            awaited.remove(&block);
            let from = self.function[block].predecessors.iter().filter(|from| !seen.contains(from));
            // Only the header has predecessors before the loop.
            awaited.extend(from.filter(|from| blocks.len() > 1 || self.order[start..].contains(from)).copied());
            if awaited.is_empty() {
                break;
            }
        }
        blocks
    }

    fn peel(&mut self, start: usize) {
        let (blocks, mut copied) = (self.loop_at(start), Copied::default());
        let copies = self.copy_blocks(None, &blocks, &mut copied);
        let (header, first) = (blocks[0], copies[0]);
        for from in self.function[header].predecessors.clone() {
            if !copied.blocks.contains_key(&from) {
                self.rename_block(self.last(from), header, first);
                self.block(first).predecessors.push(from);
                self.disconnect(from, header);
            }
        }
        self.prune_phis(first);
        for (&block, &copy) in blocks.iter().zip(&copies) {
            self.rename_block(self.last(copy), first, header);
            self.connect(copy);
            for to in self.successors(block) {
                for phi in self.phis(to).into_iter().filter(|_| to == header || !copied.blocks.contains_key(&to)) {
                    let input = self.function[phi].incoming(block).expect("a phi has an input for each predecessor");
                    self.add_input(phi, copied.value(input), copy);
                }
            }
        }
        let after = self.order[start + blocks.len()..].to_vec();
        self.order.splice(start..start, copies);
        for value in self.used_after(&after, &copied) {
            self.merge_versions(value, &blocks, &copied, &after);
        }
    }

    /// The loop's values that later blocks use, other than by a phi on an edge that leaves the loop.
    fn used_after(&self, after: &[BlockId], copied: &Copied) -> Vec<InstructionId> {
        let mut used = Vec::new();
        for (_, user) in after.iter().flat_map(|&block| self.function.body(block)) {
            for (index, &operand) in user.operands.iter().enumerate() {
                if let Value::Instruction(id) = operand
                    && copied.values.contains_key(&operand)
                    && !(user.op == Op::Phi && copied.blocks.contains_key(&user.blocks[index]))
                {
                    used.push(id);
                }
            }
        }
        used.sort_unstable();
        used.dedup();
        used
    }

    /// After the loop, a value may now come from the loop or from its copy. Phis choose where their paths meet.
    fn merge_versions(&mut self, id: InstructionId, blocks: &[BlockId], copied: &Copied, after: &[BlockId]) {
        let (value, model) = (Value::Instruction(id), self.function[id].clone());
        // At the end of each block, if every path there has passed the definition or its copy.
        let mut versions: FxHashMap<BlockId, Value> = FxHashMap::default();
        let mut seen = FxHashSet::default();
        for &block in blocks {
            let mut earlier = self.function[block].predecessors.iter().filter(|from| seen.contains(*from));
            if block == model.block || (block != blocks[0] && earlier.all(|from| versions.contains_key(from))) {
                versions.extend([(block, value), (copied.blocks[&block], copied.value(value))]);
            }
            seen.insert(block);
        }
        let mut later: FxHashSet<BlockId> = after.iter().copied().collect();
        let mut made = Vec::new();
        for &block in after {
            let from = self.function[block].predecessors.clone();
            let inputs = from.iter().filter(|from| !later.contains(from)).map(|from| versions.get(from).copied());
            let inputs: Option<Vec<Value>> = inputs.collect();
            later.remove(&block);
            let Some(inputs) = inputs.filter(|inputs| !inputs.is_empty()) else { continue };
            if inputs.iter().all(|&input| input == inputs[0]) {
                versions.insert(block, inputs[0]);
                continue;
            }
            let phi = self.insert(block, 0, instruction(&model.name, model.line, Op::Phi, model.ty, &[]));
            versions.insert(block, Value::Instruction(phi));
            for from in from {
                self.add_input(phi, versions.get(&from).copied().unwrap_or(Value::Instruction(phi)), from);
            }
            made.push(phi);
        }
        for &block in after {
            for user in self.function[block].instructions.clone().into_iter().filter(|user| !made.contains(user)) {
                for index in 0..self.function[user].operands.len() {
                    let found = &self.function[user];
                    let place = if found.op == Op::Phi { found.blocks[index] } else { block };
                    if found.operands[index] == value
                        && let Some(&version) = versions.get(&place)
                    {
                        self.edit(user).operands[index] = version;
                    }
                }
            }
        }
    }
}
