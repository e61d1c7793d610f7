//! The state of one block's lowering: which node stands for which IR value, and which chains are still loose.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Result, State, steps};
use crate::dag::{self, Detail, Op, Value, Vt};
use crate::ir::alias::AliasAnalysis;
use crate::ir::{self, Instruction};
use crate::machine::{Context, Failure};
use crate::trace::RuleInfo;

const LOADS_BEFORE: &str = "What may write memory waits for every load before it, so that they read the old values. \
                            The loads need no order among themselves.";
const EXPORTS_BEFORE: &str = "The block ends only once its stores and calls are done, and the values that other \
                              blocks need are in their registers.";

pub struct Builder<'a> {
    pub cx: &'a mut Context,
    pub module: &'a ir::Module,
    pub function: &'a ir::Function,
    pub layout: &'a ir::Layout,
    pub aliases: AliasAnalysis<'a>,
    pub(super) state: &'a mut State,
    /// The machine block being built.
    pub number: u32,
    pub nodes: FxHashMap<ir::Value, Value>,
    /// The chains of the loads since the last store or call.
    pub pending_loads: Vec<Value>,
    /// The copies into registers that other blocks read.
    pub pending_exports: Vec<Value>,
    /// The stores that merely put a stack argument where it already is.
    pub elided: FxHashSet<ir::InstructionId>,
    pub has_tail_call: bool,
}

/// What lowering an instruction gave: its value, if it has one, and the rule that tells how.
pub type Lowered = (Option<Value>, &'static RuleInfo);

impl<'a> Builder<'a> {
    pub(super) fn new(
        cx: &'a mut Context,
        module: &'a ir::Module,
        function: &'a ir::Function,
        layout: &'a ir::Layout,
        aliases: AliasAnalysis<'a>,
        state: &'a mut State,
        number: u32,
    ) -> Self {
        let (nodes, pending_loads, pending_exports, elided, has_tail_call) = Default::default();
        Self {
            cx,
            module,
            function,
            layout,
            aliases,
            state,
            number,
            nodes,
            pending_loads,
            pending_exports,
            elided,
            has_tail_call,
        }
    }

    pub fn lower_block(&mut self) -> Result {
        let (function, block) = (self.function, self.ir_block());
        self.state.phi_inputs.clear();
        self.cx.dag.origin = dag::Origin { order: 1, line: function.line };
        if self.number == 0 {
            self.lower_arguments()?;
        }
        if self.cx.optimize {
            self.infer_phi_bits(block);
        }
        self.state.lowered[block.index()] = true;
        for (id, instruction) in function.body(block).skip_while(|(_, phi)| phi.op == ir::Op::Phi) {
            self.cx.dag.origin.line = instruction.line;
            if self.has_tail_call {
                break;
            } else if self.elided.contains(&id) {
                self.step(&steps::ELIDED_COPY, None);
                continue;
            } else if instruction.op.is_terminator() {
                self.copy_phi_inputs(block)?;
            }
            self.cx.dag.origin.order += 1;
            self.cx.predicate = instruction.guard.map(|guard| self.value(guard)).transpose()?;
            let (node, mut rule) = self.lower(Some(id), instruction)?;
            if let Some(predicate) = self.cx.predicate.take().filter(|_| [&steps::LOAD, &steps::STORE].contains(&rule))
            {
                self.cx.mention(predicate);
                rule = &steps::PREDICATED;
            }
            self.nodes.extend(node.map(|node| (ir::Value::Instruction(id), node)));
            self.step(rule, node);
            if !instruction.op.is_terminator() && !self.has_tail_call {
                self.export_if_needed(ir::Value::Instruction(id))?;
            }
        }
        self.control_root();
        Ok(())
    }

    /// Lowers an instruction, or a constant expression, which has no id.
    pub fn lower(&mut self, id: Option<ir::InstructionId>, instruction: &'a Instruction) -> Result<Lowered> {
        use ir::Op::*;
        match &instruction.op {
            Binary(op) => self.binary(*op, instruction),
            FNeg | Freeze => self.unary(instruction),
            Cast(op) => self.cast(*op, instruction),
            ICmp(_) | FCmp(_) => self.compare(instruction),
            Select => self.select(instruction),
            GetElementPtr { .. } => self.element_pointer(instruction),
            Alloca { allocated, align } => self.alloca(id, instruction, *allocated, *align),
            Load(access) | Store(access) if access.ordering.is_some() => self.atomic(instruction, *access),
            AtomicRmw(_, access) | CmpXchg { access, .. } => self.atomic(instruction, *access),
            Load(access) => self.load(id, instruction, *access),
            Store(access) => self.store(instruction, *access),
            Fence(access) => Ok(self.fence(*access)),
            Call(_) | Invoke(_) => self.call(id.expect("a constant calls nothing"), instruction),
            ExtractValue(path) | InsertValue(path) => self.member(instruction, path),
            ExtractElement | InsertElement => self.lane(instruction),
            ShuffleVector(mask) => self.shuffle(instruction, mask),
            VaArg => self.next_variadic_argument(instruction),
            LandingPad => self.landing_pad(instruction),
            Resume => self.resume(instruction),
            Ret => self.ret(instruction),
            Br => self.branch(instruction),
            Switch => self.switch(instruction),
            IndirectBr => self.indirect_branch(instruction),
            Unreachable => Ok((None, &steps::UNREACHABLE)),
            Phi => unreachable!("phis come first in their block"),
        }
    }

    /// Ends a step. Its subject, which its sentence calls `{0}`, is `node` or else the root.
    pub fn step(&mut self, rule: &'static RuleInfo, node: Option<Value>) {
        let subject = node.unwrap_or(self.cx.root());
        self.cx.recorder.mention_first(subject);
        self.cx.commit_line(rule);
    }

    pub fn fail<T>(&self, message: impl Into<String>) -> Result<T> {
        Err(Failure { line: self.cx.dag.origin.line, message: message.into() })
    }

    pub fn ir_block(&self) -> ir::BlockId {
        self.cx.function.flow[self.number].ir
    }

    pub fn machine_block(&self, block: ir::BlockId) -> u32 {
        self.state.numbers[block.index()].expect("a reachable block's successors are reachable")
    }

    pub fn block_node(&mut self, number: u32) -> Value {
        let name = self.cx.function.flow[number].name.clone();
        self.cx.leaf(Op::BasicBlock, Vt::Chain, Detail::Block { number, name })
    }

    /// The users of a value that can run.
    pub fn users(&self, value: ir::Value) -> impl Iterator<Item = &'a Instruction> {
        let function = self.function;
        function
            .users(value)
            .iter()
            .map(move |&id| &function[id])
            .filter(|user| self.state.numbers[user.block.index()].is_some())
    }

    pub fn type_of(&self, value: ir::Value) -> ir::Type {
        self.module.type_of(self.function, value)
    }

    pub fn set_root(&mut self, chain: Value) {
        self.cx.dag.set_root(chain);
    }

    /// The chain for something that may write memory: it follows the pending loads. LLVM's `getRoot`.
    pub fn memory_root(&mut self) -> Value {
        let pending = std::mem::take(&mut self.pending_loads);
        self.gather(pending, LOADS_BEFORE)
    }

    /// The chain for leaving the block: it follows the pending exports. Loads that nothing needs are left behind.
    pub fn control_root(&mut self) -> Value {
        let pending = std::mem::take(&mut self.pending_exports);
        self.gather(pending, EXPORTS_BEFORE)
    }

    fn gather(&mut self, mut pending: Vec<Value>, cause: &'static str) -> Value {
        let root = self.cx.root();
        if pending.is_empty() {
            return root;
        }
        if root != self.cx.entry() && !pending.iter().any(|&chain| self.cx[chain].operands.first() == Some(&root)) {
            pending.push(root);
        }
        let joined = self.cx.join(&pending, cause);
        self.set_root(joined);
        joined
    }

    /// Adds a node that has only an effect: it follows all memory accesses so far, and all later ones follow it.
    pub fn effect(&mut self, op: Op, operands: &[Value]) -> Value {
        self.effect_with_results(op, &[], operands)
    }

    pub fn effect_with_results(&mut self, op: Op, results: &[Vt], operands: &[Value]) -> Value {
        let operands = [&[self.memory_root()], operands].concat();
        let node = self.cx.multi(op, &[results, &[Vt::Chain]].concat(), &operands);
        self.set_root(node.result(results.len() as u32));
        self.cx.chained(node, "It has a side effect, so the builder keeps it in program order with memory accesses.")
    }
}
