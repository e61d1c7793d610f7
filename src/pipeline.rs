//! The one table of phases, and a run of it over a function, block by block.

use std::rc::Rc;

use crate::ir;
use crate::machine::{Context, Failure, FunctionState, Level, Options, Target};
use crate::passes::lower::Lowering;
use crate::passes::{combine, legalize, lower, predicate, schedule, select};
use crate::trace::{Phase, RuleInfo, Trace};

struct Pass {
    phase: Phase,
    /// The pass runs only if this earlier phase changed something.
    after_change_in: Option<Phase>,
    /// Returns whether it changed something.
    run: fn(&mut Context) -> Result<bool, Failure>,
}

fn combine_at(cx: &mut Context, level: Level) -> Result<bool, Failure> {
    cx.level = level;
    combine::run(cx).map(|()| true)
}

const fn always(phase: Phase, run: fn(&mut Context) -> Result<bool, Failure>) -> Pass {
    Pass { phase, after_change_in: None, run }
}

const fn after(earlier: Phase, phase: Phase, run: fn(&mut Context) -> Result<bool, Failure>) -> Pass {
    Pass { phase, after_change_in: Some(earlier), run }
}

/// What follows lowering: LLVM's `CodeGenAndEmitDAG`.
const PASSES: &[Pass] = &[
    always(Phase::Combine1, |cx| combine_at(cx, Level::BeforeLegalizeTypes)),
    always(Phase::LegalizeTypes, legalize::types),
    after(Phase::LegalizeTypes, Phase::CombineTypes, |cx| combine_at(cx, Level::AfterLegalizeTypes)),
    always(Phase::LegalizeVectors, |cx| {
        cx.level = Level::AfterLegalizeTypes;
        legalize::vectors(cx)
    }),
    after(Phase::LegalizeVectors, Phase::LegalizeTypes2, legalize::types),
    after(Phase::LegalizeVectors, Phase::CombineVectors, |cx| combine_at(cx, Level::AfterLegalizeVectors)),
    always(Phase::Legalize, |cx| legalize::operations(cx).map(|()| true)),
    always(Phase::Combine2, |cx| combine_at(cx, Level::AfterLegalizeDag)),
    always(Phase::Select, |cx| {
        if cx.optimize {
            cx.record_live_outs();
        }
        select::run(cx).map(|()| true)
    }),
    always(Phase::Schedule, |cx| schedule::run(cx).map(|()| true)),
];

/// Every rule that may fire on a target, each with the name of its stage.
pub fn rules(target: &'static Target) -> impl Iterator<Item = (&'static str, &'static RuleInfo)> {
    let predicating = predicate::STEPS.iter().filter(|_| !target.has_branches()).map(|&rule| ("Predication", rule));
    let lowering = lower::STEPS.iter().map(|&rule| ("Lowering", rule));
    let combining = combine::rules(target).map(|rule| ("Combining", &rule.info));
    let legalizing = legalize::rules(target).map(|rule| ("Legalizing", rule));
    let selecting = select::rules(target).map(|rule| ("Selection", rule));
    let scheduling = schedule::STEPS.iter().map(|&rule| ("Scheduling", rule));
    predicating.chain(lowering).chain(combining).chain(legalizing).chain(selecting).chain(scheduling)
}

/// One function on its way through the phases. Blocks must be compiled in order, since known bits cross them.
pub struct Run {
    cx: Context,
    lowering: Lowering,
    trace: Trace,
}

impl Run {
    /// Starts on `module.functions[function]`.
    pub fn new(
        module: &Rc<ir::Module>,
        function: usize,
        target: &'static Target,
        options: &Options,
    ) -> Result<Self, Failure> {
        let source = &module.functions[function];
        if let Some(error) = &source.unsupported {
            return Err(Failure { line: error.line, message: error.message.clone() });
        }
        let state = FunctionState { source: Some((module.clone(), function)), ..FunctionState::default() };
        let mut cx = Context::new(target, Rc::new(options.clone()), state);
        if !target.has_branches() {
            cx.recorder.begin_phase(Phase::Predicate, &cx.dag);
            predicate::run(&mut cx)?;
            cx.recorder.end_phase(&cx.dag);
        }
        let lowering = Lowering::new(&mut cx)?;
        Ok(Self { cx, lowering, trace: Trace { function: source.name.clone(), blocks: Vec::new() } })
    }

    /// The blocks so far. After a failure, the last one ends where it failed.
    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub fn into_trace(self) -> Trace {
        self.trace
    }

    /// What the blocks so far have in common: the frame, the registers and so on.
    pub fn context(&self) -> &Context {
        &self.cx
    }

    /// Compiles one more block. False if none is left. A run that has failed must not be advanced again.
    pub fn advance(&mut self) -> Result<bool, Failure> {
        self.cx.recorder.begin_phase(Phase::Initial, &self.cx.dag);
        if !self.lowering.lower_next_block(&mut self.cx)? {
            self.cx.finish_block();
            return Ok(false);
        }
        self.cx.recorder.end_phase(&self.cx.dag);
        let outcome = run_passes(&mut self.cx);
        self.trace.blocks.push(self.cx.finish_block());
        outcome.map(|()| true)
    }

    /// Like `advance`, and the block also records its decisions.
    pub fn advance_in_detail(&mut self) -> Result<bool, Failure> {
        self.cx.recorder.record_in_detail();
        self.advance()
    }

    /// Compiles all remaining blocks.
    pub fn finish(&mut self) -> Result<(), Failure> {
        while self.advance()? {}
        Ok(())
    }
}

fn run_passes(cx: &mut Context) -> Result<(), Failure> {
    let mut changed = Vec::new();
    for pass in PASSES {
        if pass.after_change_in.is_some_and(|earlier| !changed.contains(&earlier)) {
            continue;
        } else if !cx.target.has_branches() {
            predicate::refuse_calls(cx)?;
        }
        cx.recorder.begin_phase(pass.phase, &cx.dag);
        let outcome = (pass.run)(cx);
        cx.recorder.end_phase(&cx.dag);
        if outcome? {
            changed.push(pass.phase);
        } else if pass.phase == Phase::LegalizeVectors {
            // LLVM reports this phase only if it did something.
            cx.recorder.block.phases.pop();
        }
    }
    Ok(())
}
