//! One instruction for a node and the loads below it: what LLVM's matcher does for chains, glue and fixed registers.

use smallvec::SmallVec;

use crate::dag::{AncestorSearch, Detail, EdgeKind, Flags, Node, NodeId, Op, Reg, Value, Vt};
use crate::machine::Context;

const MERGED: &str = "One instruction does several accesses, so it waits for all that any of them waited for.";
const COPY_ANYWHERE: &str = "The copy needs only its value. Glue, not this chain, decides where it goes.";
const COPY_IN_PLACE: &str = "The instruction that reads this register is on a chain, and the copy goes just before it.";
const KEEPS_REGISTER: &str =
    "The instruction reads a fixed register, so nothing may come between it and the copy that fills that register.";

/// A search for a cycle gives up after this many nodes, and the load is then left alone.
const MOST_SEARCHED: usize = 8192;

/// LLVM's `IsLegalToFold`: whether `root` can take over a load that `user`, at or below it, reads.
/// It cannot if it also needs the load by some other path, since it would then have to run before itself.
pub fn can_absorb(cx: &Context, root: NodeId, user: NodeId, load: Value) -> bool {
    if !cx.optimize || !cx.has_one_use(load) {
        return false;
    }
    let operands = [root, user].into_iter().flat_map(|node| &cx[node].operands);
    let others = operands.filter(|operand| cx.edge_kind(**operand) == EdgeKind::Data).map(|operand| operand.node);
    let worklist = others.filter(|&other| other != load.node && other != user).collect();
    let mut search = AncestorSearch { worklist, visited: [user].into_iter().collect() };
    !cx.is_value_used(load.result(1)) || search.reaches(cx, load.node, MOST_SEARCHED) == Some(false)
}

/// An instruction that is about to stand for a node.
pub struct Covering {
    pub op: Op,
    /// Its data results. They begin with those of the node.
    pub results: SmallVec<[Vt; 3]>,
    pub operands: Vec<Value>,
    /// The load that it does itself.
    pub load: Option<Value>,
    /// What must be in fixed registers when it runs.
    pub fixed: SmallVec<[(&'static str, Value); 2]>,
}

impl Covering {
    /// The chain for an instruction that covers `root` and a load: LLVM's `HandleMergeInputChains`.
    /// `None` if something that `root` waits for must come after the load.
    pub fn input_chains(cx: &Context, root: NodeId, load: Value) -> Option<Vec<Value>> {
        let Some(own) = cx.input(root, EdgeKind::Chain) else { return Some(vec![cx.operand(load, 0)]) };
        let mut search = AncestorSearch::default();
        let mut seen: rustc_hash::FxHashSet<NodeId> = [load.node].into_iter().collect();
        let (mut pending, mut chains) = (vec![own, cx.operand(load, 0)], Vec::new());
        while let Some(chain) = pending.pop() {
            match cx.op(chain) {
                _ if !seen.insert(chain.node) => {}
                Op::EntryToken => {}
                Op::TokenFactor => pending.extend(cx[chain].operands.iter().rev()),
                _ => chains.push(chain),
            }
        }
        search.worklist.extend(chains.iter().filter(|&&chain| chain != cx.operand(load, 0)).map(|chain| chain.node));
        (search.reaches(cx, load.node, MOST_SEARCHED) == Some(false)).then_some(chains)
    }

    /// Turns `root` into the instruction, and hands it the users of the load's chain.
    pub fn replace(self, cx: &mut Context, root: NodeId) -> Option<Value> {
        let chain = match self.load {
            Some(load) => match Self::input_chains(cx, root, load)?[..] {
                [] => Some(cx.entry()),
                ref chains => Some(cx.join(chains, MERGED)),
            },
            None => cx.input(root, EdgeKind::Chain),
        };
        let is_merged = self.fixed.is_empty() && self.load.is_some_and(|load| chain != Some(cx.operand(load, 0)));
        let instruction = self.replace_on(cx, root, chain);
        Some(if is_merged { cx.chained(instruction, MERGED) } else { instruction })
    }

    /// The instruction as a new node, for a `root` that it only helps to replace.
    pub fn beside(self, cx: &mut Context, root: NodeId) -> Value {
        let node = self.node(cx, root, cx.input(root, EdgeKind::Chain));
        cx.raw(node)
    }

    /// Like `replace`, where the caller has worked out the chain.
    pub fn replace_on(self, cx: &mut Context, root: NodeId, chain: Option<Value>) -> Value {
        let old = cx[root].clone();
        let node = self.node(cx, root, chain);
        let new = cx.dag.morph(root, node);
        if !self.fixed.is_empty() {
            cx.glued(new.result(0), COPY_IN_PLACE, KEEPS_REGISTER);
        }
        let new_chain = new.result(self.results.len() as u32);
        let results = old.types.iter().zip(0..).map(|(vt, index)| match vt {
            Vt::Chain => new_chain,
            Vt::Glue => new.result(cx[new].types.len() as u32 - 1),
            _ => new.result(index),
        });
        let results: Vec<Value> = results.collect();
        cx.dag.replace_node(root, &results);
        cx.dag.delete_unused(vec![root].into_iter().filter(|&root| root != new).collect());
        if let Some(load) = self.load {
            cx.dag.record_succession(load.node, new);
            if cx.is_live(load) {
                cx.dag.replace_value(load.result(1), new_chain);
                cx.dag.delete_unused(vec![load.node]);
            }
        }
        cx.current(new.result(0))
    }

    fn node(&self, cx: &mut Context, root: NodeId, mut chain: Option<Value>) -> Node {
        let mut glue = cx.input(root, EdgeKind::Glue);
        for &(register, value) in &self.fixed {
            let copy = cx.copy_to_reg(chain.unwrap_or(cx.entry()), Reg::Physical(register), value, Some(glue));
            cx.glued(copy, if chain.is_some() { COPY_IN_PLACE } else { COPY_ANYWHERE }, KEEPS_REGISTER);
            (chain, glue) = (chain.map(|_| copy), Some(copy.result(1)));
        }
        let mut node = Node::new(self.op, &self.results, &self.operands).with_flags(cx.flags(root));
        node.operands.extend(chain.into_iter().chain(glue));
        node.types
            .extend(chain.map(|_| Vt::Chain).into_iter().chain(cx.output(root, EdgeKind::Glue).map(|_| Vt::Glue)));
        node.flags.set(Flags::NOFPEXCEPT, (cx.target.instructions.may_raise_exception)(self.op));
        let accesses = [root].into_iter().chain(self.load.map(|load| load.node)).filter_map(|node| cx.access(node));
        let accesses: Vec<_> = accesses.map(|access| access.memory.clone()).collect();
        if !accesses.is_empty() {
            node.detail = Detail::MachineMemory(accesses.into());
        }
        node
    }
}
