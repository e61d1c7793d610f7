//! A trace as text or as a picture, for the command line and for the page's downloads.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::rc::Rc;

use super::{frames, json};
use crate::draw::{self, Theme};

use crate::passes::mir;
use crate::pipeline::Run;
use crate::trace::{Block, Phase, Position};
use crate::viewer::span::Span;
use crate::viewer::{Bookmark, Compiled, Cursor, Document, Finder, Frame, Place, Problem, Spot, State, explain};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// The DAGs, as `llc -debug-only=isel` prints them
    #[default]
    Log,
    /// A line for each step: phase, rule and summary, separated by tabs
    Steps,
    /// Steps and DAGs as data, in a file that dagscope opens again
    Json,
    /// Machine instructions, in a file that `llc -start-before=finalize-isel` reads
    Mir,
    /// One DAG for Graphviz
    Dot,
    /// One DAG as a picture
    Svg,
    /// One DAG, or a page for each of `--steps`
    #[cfg(feature = "pdf")]
    Pdf,
    /// A page that steps without script
    Html,
}

/// What to export.
pub struct Request<'a> {
    pub bookmark: &'a Bookmark,
    /// The bookmark's source, read.
    pub document: Result<&'a Document, &'a Problem>,
    /// Picks, from 1, one of the DAGs that the bookmark's place leaves open.
    pub dag: Option<usize>,
    pub theme: Theme,
}

/// What the reader should know about an export that was nevertheless written.
#[derive(Debug, Default, PartialEq)]
pub struct Remarks {
    /// The functions that could not be compiled, each with the reason.
    pub failures: Vec<String>,
    /// What an imported log leaves unread or in doubt.
    pub warnings: Vec<String>,
    /// This build computes another DAG than the bookmark has saved, so the saved one was used.
    pub used_saved_dag: bool,
}

#[derive(Debug)]
pub enum Error {
    Refused(String),
    Output(io::Error),
}

/// The first DAG that a request leaves open.
pub struct Found {
    /// `None` if the frame is the bookmark's saved DAG.
    pub spot: Option<Spot>,
    pub frame: Frame,
}

impl Request<'_> {
    pub fn write(&self, format: Format, out: &mut dyn Write, remarks: &mut Remarks) -> Result<(), Error> {
        match format {
            Format::Mir => return self.write_mir(out, remarks),
            Format::Html => {
                return Ok(
                    out.write_all(frames::page(&self.stills(&self.spots_of_page(remarks)?), self.theme).as_bytes())?
                );
            }
            #[cfg(feature = "pdf")]
            Format::Pdf => return self.write_pdf(out, remarks),
            Format::Json if self.bookmark.steps.is_some() => return self.write_frozen(out, remarks),
            Format::Log | Format::Steps if self.bookmark.steps.is_some() => {
                return self.write_range(format, out, remarks);
            }
            _ => {}
        }
        let is_picture = matches!(format, Format::Dot | Format::Svg);
        if is_picture || (format == Format::Log && self.bookmark.dag.is_some()) {
            let Found { frame, spot } = self.first(remarks)?;
            match format {
                Format::Dot => return Ok(out.write_all(draw::dot(&frame.scene).as_bytes())?),
                Format::Svg => return Ok(out.write_all(draw::svg(frame.picture(), self.theme).as_bytes())?),
                _ if spot.is_none() => return Ok(write!(out, "{}", frame.dag)?),
                _ => *remarks = Remarks::default(),
            }
        }
        if format == Format::Json {
            let mut bookmark = self.pinned(&mut Remarks::default())?;
            if self.dag.is_none() {
                bookmark.place = self.bookmark.place.clone();
            }
            return json::write(&bookmark, self, out, remarks);
        }
        let is_whole =
            self.dag.is_none() && Place { function: None, ..self.bookmark.place.clone() } == Place::default();
        self.each_function(remarks, |compiled, cursors| {
            let text = match format {
                Format::Steps => {
                    steps(compiled, &self.with_ir_steps(compiled, cursors), self.bookmark.place.step.is_some())
                }
                _ if is_whole => compiled.trace.to_string(),
                _ => dumps(compiled, cursors),
            };
            out.write_all(text.as_bytes())?;
            Ok(true)
        })
    }

    /// The `steps` format, with all that a detailed run records about each step.
    pub fn write_explained(&self, out: &mut dyn Write, remarks: &mut Remarks) -> Result<(), Error> {
        let document = self.document.map_err(Problem::to_string)?;
        self.each_function(remarks, |compiled, cursors| {
            let (function, first) = (document.find_function(&compiled.trace.function).unwrap_or(0), cursors[0].block);
            let detailed = document.in_detail(function, first..=cursors[cursors.len() - 1].block);
            for Cursor { block, position: end, .. } in self.with_ir_steps(compiled, cursors) {
                let block = detailed.get(block - first).unwrap_or(&compiled.trace.blocks[block]);
                let only_last = self.bookmark.place.step.is_some();
                block.replay(steps_to(end, only_last), |position, dag| {
                    let [before, after] = explain::around_step(block, dag, position);
                    write!(out, "{before}{}{after}", step_line(block, position))
                })?;
                if !only_last {
                    out.write_all(explain::after_phase(block, end).as_bytes())?;
                }
            }
            Ok(true)
        })
    }

    /// A list of every step also has those that come before the first DAG.
    pub(super) fn with_ir_steps(&self, compiled: &Compiled, cursors: &[Cursor]) -> Vec<Cursor> {
        let (place, block) = (&self.bookmark.place, &compiled.trace.blocks[cursors[0].block]);
        let is_wanted =
            block.rewriting.is_some() && self.dag.is_none() && place.phase.is_none() && place.step.is_none();
        let first = is_wanted.then(|| Cursor { position: block.end_of(Phase::Predicate), ..cursors[0] });
        first.into_iter().chain(cursors.iter().copied()).collect()
    }

    /// llc needs every function of the module, so the bookmark's place does not narrow this.
    fn write_mir(&self, out: &mut dyn Write, remarks: &mut Remarks) -> Result<(), Error> {
        let document = self.document.map_err(Problem::to_string)?;
        let model = document.model().ok_or("MIR is made from IR, and this is a log".to_owned())?;
        write!(out, "{}", mir::module(&model.module, model.target))?;
        for (function, name) in document.function_names().enumerate() {
            let run = Run::new(&model.module, function, model.target, &model.options);
            match run.and_then(|mut run| run.finish().map(|()| run)) {
                Ok(run) => write!(out, "{}", mir::function(run.context(), run.trace()))?,
                Err(why) => remarks.failures.push(format!("function `{name}`: {why}")),
            }
        }
        Ok(())
    }

    pub(super) fn first_spot(&self, remarks: &mut Remarks) -> Result<Spot, Error> {
        let mut spot = None;
        self.each_function(remarks, |compiled, cursors| {
            spot = Some(Spot { compiled: compiled.clone(), cursor: cursors[0] });
            Ok(false)
        })?;
        Ok(spot.expect("a search that finds nothing is an error"))
    }

    pub(super) fn span_of(&self, spot: &Spot) -> Result<Span, String> {
        spot.span(self.bookmark.steps.as_deref().unwrap_or(".."))
    }

    pub fn first(&self, remarks: &mut Remarks) -> Result<Found, Error> {
        let spot = self.first_spot(remarks).and_then(|spot| match self.bookmark.steps {
            Some(_) => Ok(spot.clone().clamped(self.span_of(&spot)?)),
            None => Ok(spot),
        });
        let computed = spot.as_ref().ok().map(|spot| Frame::at(spot, &self.bookmark.view));
        if let Some(frame) = Frame::saved_instead(self.bookmark.dag.as_deref(), computed.as_ref(), &self.bookmark.view)
        {
            *remarks = Remarks { used_saved_dag: true, ..Remarks::default() };
            return Ok(Found { spot: None, frame });
        }
        Ok(Found { spot: Some(spot?), frame: computed.expect("there is a spot") })
    }

    /// The bookmark with nothing left open, and with the DAG that it shows: what a permalink stores.
    pub fn pinned(&self, remarks: &mut Remarks) -> Result<Bookmark, Error> {
        let mut bookmark = self.bookmark.clone();
        if let (Found { spot: Some(spot), frame }, Ok(document)) = (self.first(remarks)?, self.document) {
            (bookmark.place, bookmark.dag) = (spot.place(), Some(frame.dag.to_string()));
            if bookmark.settings.frozen.is_none() {
                bookmark.settings.target = document.model().map(|model| model.target.name.to_owned());
            }
        }
        Ok(bookmark)
    }

    /// Shows `visit` each function that has any of the positions left open, for as long as it returns true.
    pub fn each_function(
        &self,
        remarks: &mut Remarks,
        mut visit: impl FnMut(&Rc<Compiled>, &[Cursor]) -> Result<bool, Error>,
    ) -> Result<(), Error> {
        let (document, place) = (self.document.map_err(Problem::to_string)?, &self.bookmark.place);
        let functions = match &place.function {
            Some(name) => document
                .find_function(name)
                .map(|only| only..only + 1)
                .ok_or(format!("no function is called `{name}`"))?,
            None => 0..document.function_count(),
        };
        let mut finder = Finder::new(place, self.dag)?;
        let mut has_found = false;
        for function in functions {
            let compiled = document.compile(function);
            remarks
                .failures
                .extend(compiled.failure.iter().map(|why| format!("function `{}`: {why}", compiled.trace.function)));
            remarks.warnings.extend(compiled.remarks.iter().map(Problem::to_string));
            let variant = document.model().and_then(|model| model.other_variant(&model.module.functions[function]));
            remarks.warnings.extend(variant.filter(|caveat| !remarks.warnings.contains(caveat)));
            let cursors = finder.find(&compiled.trace);
            has_found |= !cursors.is_empty();
            if (!cursors.is_empty() && !visit(&compiled, &cursors)?) || finder.is_done() {
                break;
            }
        }
        if has_found { Ok(()) } else { Err(finder.complaint().into()) }
    }
}

/// Makes a request of what the page shows, or of a range of its block's steps.
pub fn with_state<T>(
    state: &State,
    steps: Option<String>,
    theme: Theme,
    run: impl FnOnce(&Request) -> Result<T, Error>,
) -> Result<T, String> {
    let (bookmark, stale) =
        (Bookmark { steps, ..state.bookmark() }, Problem::from("the source has not been compiled".to_owned()));
    let document = state.document.as_deref().filter(|_| !state.is_stale()).ok_or(state.problem().unwrap_or(&stale));
    run(&Request { bookmark: &bookmark, document, dag: None, theme }).map_err(|error| error.to_string())
}

/// What the page saves: a range of steps, or the DAG on show or, as JSON, its function's whole trace.
pub fn of_state(state: &State, format: Format, steps: Option<String>, theme: Theme) -> Result<String, String> {
    with_state(state, steps, theme, |request| {
        let (mut text, mut remarks) = (Vec::new(), Remarks::default());
        if format == Format::Json && request.bookmark.steps.is_none() {
            let place = Place { function: state.function_name().map(str::to_owned), ..Place::default() };
            let scope = Bookmark { place, ..Bookmark::default() };
            json::write(request.bookmark, &Request { bookmark: &scope, ..*request }, &mut text, &mut remarks)?;
        } else {
            request.write(format, &mut text, &mut remarks)?;
        }
        Ok(String::from_utf8_lossy(&text).into_owned())
    })
}

pub(super) fn dumps(compiled: &Rc<Compiled>, cursors: &[Cursor]) -> String {
    let function = &compiled.trace.function;
    let mut text = format!("=== {function}\n");
    for in_block in cursors.chunk_by(|a, b| a.block == b.block) {
        let block = &compiled.trace.blocks[in_block[0].block];
        let drawn = in_block.iter().map(|&cursor| Spot { compiled: compiled.clone(), cursor }.drawn_position());
        _ = block.replay(drawn, |position, dag| match position.phase {
            // Halfway through scheduling there is no final schedule, and a reader wants the DAG.
            Phase::Schedule if position != block.end_of(Phase::Schedule) => writeln!(text, "\n{dag}"),
            _ => writeln!(text, "\n{}", block.dump(function, position, dag)),
        });
    }
    text
}

/// The steps that lead to a position from its phase's input or, if `only_last`, just the last of them.
fn steps_to(end: Position, only_last: bool) -> impl Iterator<Item = Position> {
    (if only_last { end.step.max(1) } else { 1 }..=end.step).map(move |step| Position { step, ..end })
}

fn step_line(block: &Block, position: Position) -> String {
    let rule = block.step(position).map_or("", |step| step.rule.name);
    format!("{}\t{rule}\t{}\n", position.phase.name(), block.summary(position).replace(['\t', '\n', '\r'], " "))
}

pub(super) fn steps(compiled: &Compiled, cursors: &[Cursor], only_last: bool) -> String {
    let lines = |&Cursor { block, position, .. }| {
        steps_to(position, only_last).map(move |position| step_line(&compiled.trace.blocks[block], position))
    };
    cursors.iter().flat_map(lines).collect()
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Error::Refused(message) => f.write_str(message),
            Error::Output(error) => write!(f, "cannot write the output: {error}"),
        }
    }
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Error::Refused(message)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Error::Output(error)
    }
}
