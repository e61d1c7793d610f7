//! One source under one set of settings. Each function is compiled when it is first wanted, a block at a time.

use std::cell::{OnceCell, RefCell};
use std::fmt;
use std::rc::Rc;

use super::{Finder, Place, SWITCHES, Settings, Spot};
use crate::dag::Dag;
use crate::import::rerun::{self, Assumptions};
use crate::import::{self, Log};
use crate::ir;
use crate::machine::{Failure, Options, Target};
use crate::passes::mir;
use crate::pipeline::Run;
use crate::targets;
use crate::trace::{Block, Trace};

/// The target that stands for whichever machine an imported DAG is for.
pub const GENERIC: &str = "generic";

pub struct Document {
    content: Content,
    compiled: Vec<OnceCell<Rc<Compiled>>>,
    /// The function that is half compiled.
    run: RefCell<Option<(usize, Run)>>,
    /// The block that was last asked for in detail, with its function and its place.
    detailed: RefCell<Option<([usize; 2], Rc<Block>)>>,
}

enum Content {
    Ir(Model),
    Log(Log),
    /// One DAG of a log, run through our combiner. It has the name of that DAG's function.
    Rerun(Box<Rerun>),
    /// Saved steps of the function with this name.
    Frozen(String),
}

struct Rerun {
    name: String,
    imported: Dag,
    assumptions: Assumptions,
    options: Options,
}

/// IR, and how dagscope's own pipeline is to compile it.
pub struct Model {
    pub module: Rc<ir::Module>,
    pub target: &'static Target,
    pub options: Options,
}

/// A function's trace. After a failure, it ends where the pipeline stopped.
#[derive(Default)]
pub struct Compiled {
    pub trace: Trace,
    pub failure: Option<Problem>,
    /// What an imported log leaves unread or in doubt.
    pub remarks: Vec<Problem>,
    /// The function as MIR. Only `Document::work` prints it.
    pub mir: String,
}

/// What is wrong with a source. Lines and columns count from 1, and are 0 if they are not known.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Problem {
    pub line: u32,
    pub column: u32,
    pub message: String,
}

impl Document {
    /// Reads a source for the target that the settings name or, if they name none, that its triple does.
    pub fn open(source: &str, settings: &Settings) -> Result<Document, Problem> {
        if settings.frozen.is_some() || import::is_log(source) {
            return Document::imported(source.into(), settings);
        }
        let module = ir::parse(source)?;
        let target = match (&settings.target, &module.triple) {
            (Some(name), _) => target_named(name)?,
            (None, None) => targets::default(),
            (None, Some(triple)) => targets::by_triple(triple).ok_or_else(|| {
                let nearest = nearest_target(&module).name;
                format!(
                    "dagscope has no model of `{triple}`; to lower this IR for another target, add `--target {nearest}`"
                )
            })?,
        };
        Document::new(module, target, settings)
    }

    /// Like `open`, but a triple that `follows` accepts overrules the settings, and need not be one that is modelled.
    /// Whoever calls this tells the reader what `Model::caveats` has to say.
    pub fn open_on_nearest_target(
        source: &Rc<str>,
        settings: &Settings,
        follows: impl Fn(&str) -> bool,
    ) -> Result<Document, Problem> {
        if settings.frozen.is_some() || import::is_log(source) {
            return Document::imported(source.clone(), settings);
        }
        let module = ir::parse(source)?;
        let target = match &settings.target {
            Some(name) if !module.triple.as_deref().is_some_and(follows) => target_named(name)?,
            Some(name)
                if let Some(own) =
                    targets::by_name(name).filter(|own| own.triple == nearest_target(&module).triple) =>
            {
                own
            }
            _ => nearest_target(&module),
        };
        Document::new(module, target, settings)
    }

    fn new(module: ir::Module, target: &'static Target, settings: &Settings) -> Result<Document, Problem> {
        if module.functions.is_empty() {
            return Err("there is no function to show: IR needs at least one `define`".to_owned().into());
        }
        if let Some((key, _)) = settings.assumptions().next() {
            let keys = SWITCHES.map(|switch| switch.key).join(", ");
            return Err(format!("no setting is called `{key}`; IR has {keys}").into());
        }
        let options = settings.options(target)?;
        let compiled = module.functions.iter().map(|_| OnceCell::new()).collect();
        let content = Content::Ir(Model { module: Rc::new(module), target, options });
        Ok(Document { content, compiled, run: RefCell::default(), detailed: RefCell::default() })
    }

    fn imported(source: Rc<str>, settings: &Settings) -> Result<Document, Problem> {
        if let Some(frozen) = &settings.frozen {
            return Ok(Document::finished(Content::Frozen(frozen.function.clone()), frozen.trace()?, None));
        }
        let log = Log::open(source)?;
        let compiled = log.function_names().map(|_| OnceCell::new()).collect();
        let document =
            Document { content: Content::Log(log), compiled, run: RefCell::default(), detailed: RefCell::default() };
        match &settings.input {
            Some(input) => document.rerun(input, settings),
            None if settings.set.is_empty() && settings.disable.is_empty() => Ok(document),
            None => {
                Err(format!("a log is shown unchanged; to run the combiner on it, add `--target {GENERIC}`").into())
            }
        }
    }

    fn rerun(&self, input: &Place, settings: &Settings) -> Result<Document, Problem> {
        let assumptions = Assumptions::parse(settings.assumptions())?;
        let function = input.function.as_deref().and_then(|name| self.find_function(name)).unwrap_or(0);
        let (compiled, mut finder) = (self.compile(function), Finder::new(input, None)?);
        let spot = Spot { cursor: *finder.find(&compiled.trace).first().ok_or_else(|| finder.complaint())?, compiled };
        let (imported, options) = (spot.block().dag_at(spot.drawn_position()), settings.options(targets::default())?);
        let (mut block, failure) = rerun::combine(&imported, &assumptions, &options, false);
        (block.number, block.name) = (spot.block().number, spot.block().name.clone());
        let name = spot.compiled.trace.function.clone();
        let trace = Trace { function: name.clone(), blocks: vec![block] };
        Ok(Document::finished(Content::Rerun(Box::new(Rerun { name, imported, assumptions, options })), trace, failure))
    }

    fn finished(content: Content, trace: Trace, failure: Option<Failure>) -> Document {
        let result = Rc::new(Compiled { trace, failure: failure.map(Problem::from), ..Compiled::default() });
        Document { content, compiled: vec![result.into()], run: RefCell::default(), detailed: RefCell::default() }
    }

    /// `None` for an imported log, which is shown as it was written.
    pub fn model(&self) -> Option<&Model> {
        match &self.content {
            Content::Ir(model) => Some(model),
            _ => None,
        }
    }

    pub fn function_count(&self) -> usize {
        self.compiled.len()
    }

    pub fn function_names(&self) -> Box<dyn ExactSizeIterator<Item = &str> + '_> {
        match &self.content {
            Content::Ir(model) => Box::new(model.module.functions.iter().map(|function| function.name.as_str())),
            Content::Log(log) => Box::new(log.function_names()),
            Content::Rerun(rerun) => Box::new(std::iter::once(rerun.name.as_str())),
            Content::Frozen(name) => Box::new(std::iter::once(name.as_str())),
        }
    }

    pub fn find_function(&self, name: &str) -> Option<usize> {
        self.function_names().position(|own| own == name || Some(own) == name.strip_prefix('@'))
    }

    /// The function to compare with another source's. A lone one will do whatever it is called, as a bare dump has no name.
    pub fn counterpart(&self, name: &str) -> Option<usize> {
        self.find_function(name).or((self.function_count() == 1).then_some(0))
    }

    pub fn function_at(&self, line: u32) -> Option<usize> {
        let module = match &self.content {
            Content::Ir(model) => &model.module,
            Content::Log(log) => return log.function_at(line),
            Content::Rerun(_) | Content::Frozen(_) => return None,
        };
        let index = module.functions.iter().rposition(|function| function.line <= line)?;
        let function = &module.functions[index];
        (line < function.line + function.span.of(&module.source).lines().count() as u32).then_some(index)
    }

    pub fn compiled(&self, function: usize) -> Option<&Rc<Compiled>> {
        self.compiled.get(function)?.get()
    }

    /// Compiles one more block of a function, and returns whether the function is done.
    pub fn work(&self, function: usize) -> bool {
        if self.compiled(function).is_none()
            && let Some(compiled) = self.advance(function, true)
        {
            self.compiled[function].get_or_init(|| Rc::new(compiled));
        }
        self.compiled(function).is_some()
    }

    /// A function's whole trace. It is not kept, so that a pass over a large module holds one function at a time.
    pub fn compile(&self, function: usize) -> Rc<Compiled> {
        self.compiled(function).cloned().unwrap_or_else(|| {
            loop {
                if let Some(compiled) = self.advance(function, false) {
                    break Rc::new(compiled);
                }
            }
        })
    }

    /// Compiles a function again as far as some of its blocks, and gives those with their decisions. A log has none.
    pub fn in_detail(&self, function: usize, wanted: std::ops::RangeInclusive<usize>) -> Vec<Block> {
        match &self.content {
            Content::Log(_) | Content::Frozen(_) => Vec::new(),
            Content::Rerun(it) => vec![rerun::combine(&it.imported, &it.assumptions, &it.options, true).0],
            Content::Ir(Model { module, target, options }) => {
                let Ok(mut run) = Run::new(module, function, target, options) else { return Vec::new() };
                let advance = |block| if wanted.contains(&block) { run.advance_in_detail() } else { run.advance() };
                (0..=*wanted.end()).map(advance).find(|outcome| *outcome != Ok(true));
                run.into_trace().blocks.into_iter().skip(*wanted.start()).collect()
            }
        }
    }

    pub fn detailed(&self, function: usize, block: usize) -> Option<Rc<Block>> {
        let mut kept = self.detailed.borrow_mut();
        if kept.as_ref().is_none_or(|(which, _)| *which != [function, block]) {
            *kept = Some(([function, block], Rc::new(self.in_detail(function, block..=block).pop()?)));
        }
        kept.as_ref().map(|(_, block)| block.clone())
    }

    /// How many blocks of a function are compiled, and about how many it has.
    pub fn progress(&self, function: usize) -> (usize, usize) {
        let run = self.run.borrow();
        let done =
            run.as_ref().filter(|(running, _)| *running == function).map_or(0, |(_, run)| run.trace().blocks.len());
        (done, self.model().map_or(0, |model| model.module.functions[function].blocks.len()).max(done + 1))
    }

    fn advance(&self, function: usize, with_mir: bool) -> Option<Compiled> {
        let Model { module, target, options } = match &self.content {
            Content::Ir(model) => model,
            Content::Rerun(_) | Content::Frozen(_) => unreachable!("these are finished when they are opened"),
            Content::Log(log) => {
                let (trace, remarks) = log.read(function);
                let remarks = remarks.into_iter().map(Problem::from).collect();
                return Some(Compiled { trace, remarks, ..Compiled::default() });
            }
        };
        let resumed = self.run.take().filter(|(running, _)| *running == function).map(|(_, run)| Ok(run));
        let mut run = match resumed.unwrap_or_else(|| Run::new(module, function, target, options)) {
            Ok(run) => run,
            Err(failure) => {
                let trace = Trace { function: module.functions[function].name.clone(), ..Trace::default() };
                return Some(Compiled { trace, failure: Some(failure.into()), ..Compiled::default() });
            }
        };
        match run.advance() {
            Ok(true) => self.run.replace(Some((function, run))).and(None),
            outcome => {
                let mir = (with_mir && outcome.is_ok()).then(|| mir::function(run.context(), run.trace()).to_string());
                Some(Compiled {
                    mir: mir.unwrap_or_default(),
                    trace: run.into_trace(),
                    failure: outcome.err().map(Problem::from),
                    remarks: Vec::new(),
                })
            }
        }
    }
}

fn target_named(name: &str) -> Result<&'static Target, String> {
    let names = targets::all().map(|target| target.name).join(", ");
    targets::by_name(name).ok_or_else(|| format!("no target is called `{name}`; the targets are {names}"))
}

/// The module's own target or, failing that, one whose pointers are as wide.
fn nearest_target(module: &ir::Module) -> &'static Target {
    let triple = module.triple.as_deref().unwrap_or_default();
    let is_wide = |triple: &str| triple.split('-').next().is_some_and(|machine| machine.contains("64"));
    let alike = || targets::all().into_iter().find(|target| is_wide(target.triple) == is_wide(triple));
    targets::by_triple(triple).or_else(alike).unwrap_or_else(targets::default)
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Problem { line: 0, message, .. } => write!(f, "{message}"),
            Problem { line, column: 0, message } => write!(f, "line {line}: {message}"),
            Problem { line, column, message } => write!(f, "line {line}, column {column}: {message}"),
        }
    }
}

impl From<ir::Error> for Problem {
    fn from(ir::Error { line, column, message }: ir::Error) -> Self {
        Problem { line, column, message }
    }
}

impl From<import::Error> for Problem {
    fn from(error: import::Error) -> Self {
        Problem { line: error.line, column: 0, message: error.message }
    }
}

impl From<Failure> for Problem {
    fn from(Failure { line, message }: Failure) -> Self {
        Problem { line, column: 0, message }
    }
}

impl From<String> for Problem {
    fn from(message: String) -> Self {
        Problem { message, ..Problem::default() }
    }
}
