//! Everything that a pass or a target hook works with: LLVM's `SelectionDAG` object, and the recorder.
//!
//! Reading goes straight to the `Dag` (`cx.op(value)`); raw edits go through `cx.dag`.

use std::fmt;
use std::rc::Rc;

use super::{FunctionState, Legality, Target, Worklist};
use crate::dag::{Dag, Label, NodeId, Op, Value, Vt};
use crate::ir::alias::{AliasAnalysis, AliasCache, Location, Verdict};
use crate::trace::{Block, Mention, Recorder, RuleInfo};

#[derive(Clone, PartialEq, Debug)]
pub struct Options {
    /// -O2 rather than -O0.
    pub optimize: bool,
    /// Whether an `optnone` function is optimized like any other.
    pub ignore_optnone: bool,
    /// Rules that never fire, by their own name or their LLVM function's.
    pub disabled: Vec<String>,
    pub apart: Apart,
    /// Whether the combiner consults IR alias analysis, if that is not left to the target.
    pub uses_ir_alias_analysis: Option<bool>,
    /// Store merging's check for cycles leaves out chain operands, as it did in LLVM 14.
    pub checks_merges_as_llvm14: bool,
}

/// The accesses of an imported DAG that are assumed not to alias, where their addresses do not decide.
#[derive(Clone, PartialEq, Debug)]
pub enum Apart {
    All,
    Pairs(Vec<[Label; 2]>),
}

impl Default for Apart {
    fn default() -> Self {
        Self::Pairs(Vec::new())
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            optimize: true,
            ignore_optnone: false,
            disabled: Vec::new(),
            apart: Apart::default(),
            uses_ir_alias_analysis: None,
            checks_merges_as_llvm14: false,
        }
    }
}

/// How much of the DAG is already legal, and so must stay legal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Level {
    BeforeLegalizeTypes,
    AfterLegalizeTypes,
    AfterLegalizeVectors,
    AfterLegalizeDag,
}

/// Why one function cannot be compiled.
#[derive(Clone, PartialEq, Debug)]
pub struct Failure {
    /// The line of IR, from 1; zero if it is not known.
    pub line: u32,
    pub message: String,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.line > 0 {
            write!(f, "line {}: ", self.line)?;
        }
        f.write_str(&self.message)
    }
}

pub struct Context {
    pub dag: Dag,
    pub target: &'static Target,
    pub function: FunctionState,
    pub options: Rc<Options>,
    /// False at -O0, and in an `optnone` function.
    pub optimize: bool,
    pub level: Level,
    /// The predicate that new loads and stores get.
    pub predicate: Option<Value>,
    pub worklist: Worklist,
    pub recorder: Recorder,
    alias_cache: AliasCache,
}

impl std::ops::Deref for Context {
    type Target = Dag;
    fn deref(&self) -> &Dag {
        &self.dag
    }
}

impl Context {
    pub fn new(target: &'static Target, options: Rc<Options>, function: FunctionState) -> Self {
        Self {
            dag: Dag::with_entry(),
            target,
            function,
            optimize: options.optimize,
            options,
            level: Level::BeforeLegalizeTypes,
            predicate: None,
            worklist: Worklist::default(),
            recorder: Recorder::default(),
            alias_cache: AliasCache::default(),
        }
    }

    /// Hands over the block's record, and starts a fresh DAG.
    pub fn finish_block(&mut self) -> Block {
        self.level = Level::BeforeLegalizeTypes;
        std::mem::take(&mut self.recorder).finish(std::mem::replace(&mut self.dag, Dag::with_entry()))
    }

    pub fn legality(&self) -> &'static Legality {
        &self.target.legality
    }

    pub fn pointer_type(&self) -> Vt {
        self.target.pointer
    }

    pub fn types_are_legal(&self) -> bool {
        self.level >= Level::AfterLegalizeTypes
    }

    pub fn operations_are_legal(&self) -> bool {
        self.level >= Level::AfterLegalizeVectors
    }

    /// Whether a new node may have this type now.
    pub fn may_use_type(&self, vt: Vt) -> bool {
        !self.types_are_legal() || self.legality().has_type(vt)
    }

    /// Whether a new node may have this opcode now.
    pub fn may_use(&self, op: Op, vt: Vt) -> bool {
        !self.operations_are_legal() || self.legality().is_legal(op, vt)
    }

    /// LLVM's `hasOperation`: the target has it, or can still lower it in its own way.
    pub fn has_operation(&self, op: Op, vt: Vt) -> bool {
        self.legality().is_legal_or_custom(op, vt) && self.may_use(op, vt)
    }

    /// LLVM's `isTypeDesirableForOp`.
    pub fn is_desirable(&self, op: Op, vt: Vt) -> bool {
        self.legality().has_type(vt) && (self.target.combining.is_type_desirable)(op, vt)
    }

    /// Whether a new operation may have this type now, and should.
    pub fn may_choose(&self, op: Op, vt: Vt) -> bool {
        !self.types_are_legal() || self.is_desirable(op, vt)
    }

    /// New nodes from now on stand for the same IR as this one: LLVM's `SDLoc(node)`.
    pub fn locate(&mut self, node: impl Into<NodeId>) {
        self.dag.origin = self.dag[node].origin;
    }

    pub fn is_enabled(&self, rule: &RuleInfo) -> bool {
        !self.options.disabled.iter().any(|name| rule.answers_to(name))
    }

    /// A named condition of the step in progress: `cx.require("the mask keeps only low bits", mask.is_mask())?`.
    pub fn require(&mut self, name: &'static str, holds: bool) -> Option<()> {
        if holds {
            self.recorder.check(name)
        } else {
            self.recorder.fail(name)
        }
        holds.then_some(())
    }

    pub fn require_one_use(&mut self, value: Value) -> Option<()> {
        self.require("nothing else uses the inner value", self.has_one_use(value))
    }

    pub fn require_usable(&mut self, op: Op, vt: Vt) -> Option<()> {
        self.require("the new operation is allowed at this stage", self.may_use(op, vt))
    }

    pub fn require_operation(&mut self, op: Op, vt: Vt) -> Option<()> {
        self.require("the target has the new operation", self.has_operation(op, vt))
    }

    /// Fills the next `{n}` of the coming step's sentence.
    pub fn mention(&mut self, mention: impl Into<Mention>) {
        self.recorder.mention(mention);
    }

    /// Marks a node as one that the coming step looked at.
    pub fn light(&mut self, node: impl Into<NodeId>) {
        self.recorder.light(node.into());
    }

    /// Ends a step about `subject`, with every edit since the step before.
    pub fn commit(&mut self, rule: &'static RuleInfo, subject: impl Into<NodeId>) {
        self.recorder.commit_on(rule, &self.dag, subject.into());
    }

    /// Ends a step about the current line of IR.
    pub fn commit_line(&mut self, rule: &'static RuleInfo) {
        self.recorder.commit(rule, &self.dag, self.dag.origin.line);
    }

    /// Adds a stage to the step in progress, about `nodes`, with what `describe` mentions.
    pub fn report_part(&mut self, rule: &'static RuleInfo, nodes: &[NodeId], describe: impl FnOnce(&mut Self)) {
        let first_mention = self.recorder.mention_count();
        describe(self);
        self.recorder.commit_part(rule, &self.dag, nodes, first_mention);
    }

    /// Whether this is a second run, which records all that a reader may ask about. It must edit nothing more.
    pub fn is_detailed(&self) -> bool {
        self.recorder.is_detailed()
    }

    /// Like `report_part`, in a detailed run only. Such a part is also kept if the rule then declines.
    pub fn report_detail(&mut self, rule: &'static RuleInfo, nodes: &[NodeId], describe: impl FnOnce(&mut Self)) {
        if self.is_detailed() {
            self.report_part(rule, nodes, describe);
        }
    }

    /// What IR alias analysis says of two places in the function. An imported DAG has no IR to ask.
    pub fn ir_alias(&self, a: Location, b: Location) -> Option<Verdict> {
        let (module, function) = self.function.source.as_ref()?;
        let layout = module.layout(self.target.data_layout);
        Some(AliasAnalysis::new(module, &module.functions[*function], &layout, &self.alias_cache).alias(a, b))
    }

    /// Deletes every unused node, as a step if that removes more than leaves.
    pub fn remove_dead_nodes(&mut self) {
        self.dag.delete_all_unused();
        self.recorder.commit_deletions(&self.dag, false);
    }

    /// A failure that points at the IR of a node.
    pub fn failure(&self, node: impl Into<NodeId>, what: &str) -> Failure {
        let node = node.into();
        Failure { line: self[node].origin.line, message: format!("{what}: {}", self.line(node)) }
    }
}
