//! Runs a function as IR, or as the DAGs of any phase, to check that they compute the same.
//!
//! The DAG interpreter obeys only edges. A seed picks one of the orders that they allow, and fills undefined bits,
//! so a missing chain or a reliance on garbage shows as a wrong result.

mod compute;
mod constants;
mod cut;
mod dag;
mod datum;
mod expressions;
mod hardware;
mod ir;
mod library;
mod memory;
mod nodes;
mod order;
mod passing;
mod print;

use std::cell::OnceCell;
use std::rc::Rc;

pub use cut::{Consequence, Cut, Witness};
pub use datum::Datum;

use self::memory::Memory;
use crate::bits::Bits;
use crate::machine::{Context, Failure, FunctionState, Options, Target};
use crate::passes::lower::ValueTypes;
use crate::pipeline::Run;
use crate::trace::{Phase, Position};

/// The most instructions or nodes that one run executes.
pub const MAX_STEPS: u64 = 200_000_000;
pub const MAX_CALL_DEPTH: usize = 10_000;

type Result<T = ()> = std::result::Result<T, Failure>;

fn fault<T>(message: impl Into<String>) -> Result<T> {
    Err(Failure { line: 0, message: message.into() })
}

fn check_depth(frames: usize) -> Result {
    if frames > MAX_CALL_DEPTH {
        fault(format!("calls nest deeper than the limit of {MAX_CALL_DEPTH}"))
    } else {
        Ok(())
    }
}

/// Which form of the program to run.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Stage {
    Ir,
    /// Every block as this phase left it.
    After(Phase),
    /// One block, by its place in its function's trace, at a position. Those before it have finished that phase,
    /// and those after it have not begun it.
    At {
        function: usize,
        block: usize,
        position: Position,
    },
}

#[derive(Clone, PartialEq, Debug)]
pub struct Outcome {
    /// The members of the result.
    pub result: Result<Vec<Datum>>,
    /// What the program printed.
    pub output: Vec<u8>,
    /// The global variables' bytes when it ended.
    pub globals: Vec<u8>,
    /// For each byte of the globals: 1 if the run read it, plus 2 if it wrote it.
    pub touched: Vec<u8>,
    /// When running IR: the first line that broke a promise such as `nsw`, or shifted too far.
    pub first_poison: Option<u32>,
}

/// A module on a target. Each function is compiled when it is first run as DAGs.
pub struct Program {
    module: Rc<crate::ir::Module>,
    layout: Rc<crate::ir::Layout>,
    /// Answers questions about the calling convention.
    cx: Context,
    compiled: Vec<OnceCell<Result<Run>>>,
}

impl Program {
    pub fn new(module: &Rc<crate::ir::Module>, target: &'static Target, options: &Options) -> Self {
        Self {
            module: module.clone(),
            layout: module.layout(target.data_layout),
            cx: Context::new(target, Rc::new(options.clone()), FunctionState::default()),
            compiled: module.functions.iter().map(|_| OnceCell::new()).collect(),
        }
    }

    fn value_types(&self) -> ValueTypes<'_> {
        ValueTypes { types: &self.module.types, layout: &self.layout, target: self.cx.target }
    }

    fn members(&self, ty: crate::ir::Type) -> Result<crate::passes::lower::Members> {
        self.value_types().members(ty).or_else(fault)
    }

    /// A function's finished way through the pipeline.
    pub fn compile(&self, function: usize) -> Result<&Run> {
        let compile = || {
            let mut run = Run::new(&self.module, function, self.cx.target, &self.cx.options)?;
            run.finish().map(|()| run)
        };
        self.compiled[function].get_or_init(compile).as_ref().map_err(Failure::clone)
    }

    /// Reads a function's arguments from decimal text.
    pub fn parse_arguments(&self, function: usize, texts: &[String]) -> Result<Vec<Datum>> {
        let function = &self.module.functions[function];
        if texts.len() != function.arguments.len() {
            let (name, count) = (&function.name, function.arguments.len());
            return fault(format!("`{name}` takes {count} arguments, but {} were given", texts.len()));
        }
        let parse = |(argument, text): (&crate::ir::Argument, &String)| {
            let vt = self.value_types().vt(argument.ty).or_else(fault)?;
            let whole = Bits::parse(crate::bits::MAX_WIDTH, text.trim(), 10).filter(|_| vt.is_scalar_integer());
            let whole = whole.filter(|bits| bits.fits_signed(vt.bits()) || bits.fits_unsigned(vt.bits()));
            match whole.or_else(|| vt.encode_float(text.trim().parse().ok()?)) {
                Some(bits) => Ok(Datum::scalar(vt, bits)),
                None => fault(format!("`{text}` is not a value of type {vt}, for `%{}`", argument.name)),
            }
        };
        function.arguments.iter().zip(texts).map(parse).collect()
    }

    /// Calls a function, with one datum for each member of its arguments.
    pub fn run(&self, function: usize, arguments: &[Datum], stage: Stage, seed: u64) -> Outcome {
        if stage == Stage::After(Phase::Predicate)
            && let Ok(run) = self.compile(function)
            && let Some((module, function)) = &run.context().function.source
        {
            // What now runs on every path may well give poison, which nothing then uses.
            let outcome =
                Self::new(module, self.cx.target, &self.cx.options).run(*function, arguments, Stage::Ir, seed);
            return Outcome { first_poison: None, ..outcome };
        }
        let mut machine = Machine::new(self, seed);
        let result = machine.initialize_globals().map(|()| machine.memory.watch()).and_then(|()| match stage {
            Stage::Ir => machine
                .run_ir(function, arguments.iter().map(|datum| [datum.clone()].into()).collect())
                .map(Vec::from_iter),
            _ => dag::Processor::new(&mut machine, stage).enter(function, arguments),
        });
        let result = machine.exit_status.take().map_or(result, |status| Ok(vec![status]));
        Outcome {
            result,
            touched: machine.memory.touched(),
            globals: machine.memory.globals(),
            output: machine.output,
            first_poison: machine.first_poison,
        }
    }
}

/// What both interpreters work on.
struct Machine<'a> {
    program: &'a Program,
    memory: Memory,
    /// By `GlobalId`.
    addresses: Vec<u64>,
    /// The library routines that DAGs have named, in the order of their addresses.
    symbols: Vec<Rc<str>>,
    stack_pointer: u64,
    output: Vec<u8>,
    /// Set by `exit`, which ends the run like a fault.
    exit_status: Option<Datum>,
    first_poison: Option<u32>,
    random: fastrand::Rng,
    steps: u64,
}

impl<'a> Machine<'a> {
    fn new(program: &'a Program, seed: u64) -> Self {
        let (addresses, symbols, output, exit_status, first_poison, steps) = Default::default();
        let (memory, random) = (Memory::new(program.cx.target.big_endian), fastrand::Rng::with_seed(seed));
        let stack_pointer = memory::STACK_TOP;
        Self { program, memory, addresses, symbols, stack_pointer, output, exit_status, first_poison, random, steps }
    }

    fn count_steps(&mut self, steps: usize) -> Result {
        self.steps += steps as u64;
        if self.steps > MAX_STEPS {
            fault(format!("the run did not end within the limit of {MAX_STEPS} steps"))
        } else {
            Ok(())
        }
    }

    fn allocate_stack(&mut self, size: u64, align: u64) -> u64 {
        self.stack_pointer = self.stack_pointer.saturating_sub(size) & !(align.max(16) - 1);
        self.stack_pointer
    }

    /// Keeps the bytes above the stack pointer free, where a register window needs them.
    fn reserve_window(&mut self) {
        self.allocate_stack(self.program.cx.convention().variations.window.map_or(0, |window| window.reserved), 1);
    }

    fn pointer(&self, address: u64) -> Datum {
        Datum::number(self.program.cx.pointer_type(), address)
    }
}
