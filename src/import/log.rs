//! A log, indexed by function. Opening it only finds where functions start; each is parsed when it is wanted.

use std::ops::Range;
use std::rc::Rc;

use super::paste::{clean, strip_margin};
use super::scan::{COUNT_MARK, Entry, Heading, Scanner};
use super::{Error, dot, explain, replay, sections};
use crate::trace::Trace;

const FUNCTION_MARK: &str = "=== ";

/// Whether a text is for `Log::open` rather than LLVM IR.
pub fn is_log(text: &str) -> bool {
    let defines_function = |line: &str| line.trim_start_matches([' ', '\t', '\u{feff}']).starts_with("define ");
    // A test's IR may quote a dump in its comments; a log that prints IR has more than comments.
    if text.lines().take(20_000).any(defines_function) {
        let is_logged = |line: &str| {
            !line.trim_start().starts_with(';') && (line.contains(COUNT_MARK) || line.contains("Cannot select: t"))
        };
        return text.lines().any(is_logged);
    }
    let marks =
        [COUNT_MARK, "Cannot select:", "FastISel is ", "MachineFunction at end of ISel", "# Machine code for function"];
    marks.iter().any(|mark| text.contains(mark))
        || dot::is_dot(text)
        || has_node(text, "")
        || explain::missing_dags(text).is_some()
}

pub struct Log {
    text: Rc<str>,
    /// Fixed text that stands before every line.
    margin: String,
    functions: Vec<Function>,
}

struct Function {
    name: String,
    line: u32,
    bytes: Range<usize>,
    /// On functions after it that have no DAG.
    remarks: Vec<Error>,
}

impl Log {
    pub fn open(text: Rc<str>) -> Result<Self, Error> {
        let text: Rc<str> = match () {
            () if dot::is_dot(&text) => dot::to_dump(&text)?.into(),
            () if !text.contains('\n') => text.replace('\r', "\n").into(),
            () => text,
        };
        let margin =
            text.find(COUNT_MARK).map(|at| clean(&text[line_start(&text, at)..at]).into_owned()).unwrap_or_default();
        let margin = strip_margin(&margin, "", usize::MAX).0.to_owned();
        let (mut functions, mut remarks) = (Vec::<Function>::new(), Vec::new());
        for function in split(&text, &margin) {
            let body = &text[function.bytes.clone()];
            if has_node(body, &margin) {
                functions.push(Function { remarks: std::mem::take(&mut remarks), ..function });
            } else if let Some(why) = explain::missing_dags(body).filter(|_| !function.name.is_empty()) {
                let remark = Error::new(function.line, format!("`{}` has no DAG: {why}", function.name));
                functions.last_mut().map_or(&mut remarks, |last| &mut last.remarks).push(remark);
            }
        }
        if functions.is_empty() {
            sections::read(&text, 1, &margin, &mut remarks);
            let why = explain::missing_dags(&text).map(|why| Error::new(0, why)).or(remarks.into_iter().next());
            return Err(why.unwrap_or(Error::new(0, explain::NO_DUMPS)));
        }
        for function in functions.iter_mut().filter(|function| function.name.is_empty()) {
            let named = text[function.bytes.clone()]
                .split_once("In function: ")
                .and_then(|(_, rest)| rest.split_whitespace().next());
            function.name = named.unwrap_or("dump").to_owned();
        }
        Ok(Self { text, margin, functions })
    }

    pub fn function_names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.functions.iter().map(|function| function.name.as_str())
    }

    /// A function's trace, and remarks on what could not be read or went wrong in LLVM.
    pub fn read(&self, function: usize) -> (Trace, Vec<Error>) {
        let Function { name, line, bytes, remarks } = &self.functions[function];
        let mut remarks = remarks.clone();
        let sections = sections::read(&self.text[bytes.clone()], *line, &self.margin, &mut remarks);
        let blocks = replay::blocks(sections, &mut remarks);
        remarks.sort_by_key(|remark| remark.line);
        (Trace { function: name.clone(), blocks }, remarks)
    }

    pub fn function_at(&self, line: u32) -> Option<usize> {
        self.functions.iter().rposition(|function| function.line <= line)
    }

    /// The first function whose text has `query`.
    pub fn find(&self, query: &str) -> Option<usize> {
        self.functions.iter().position(|function| self.text[function.bytes.clone()].contains(query))
    }
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |newline| newline + 1)
}

fn has_node(text: &str, margin: &str) -> bool {
    Scanner::new(text, 1, margin)
        .any(|(_, entry)| matches!(entry, Entry::Node { lead, .. } if lead.is_empty() || lead.contains(" select:")))
}

/// A function starts at `=== name`, or at a heading that names another function than the heading before it.
fn split(text: &str, margin: &str) -> Vec<Function> {
    let mut functions = vec![Function { name: String::new(), line: 1, bytes: 0..text.len(), remarks: Vec::new() }];
    let (mut headed, mut start) = (None, 0);
    for (raw, line) in text.split_inclusive('\n').zip(1..) {
        let at = start;
        start += raw.len();
        if !raw.contains("===") && !raw.contains("DAG") {
            continue;
        }
        let cleaned = clean(raw);
        let content = strip_margin(&cleaned, margin, usize::MAX).0;
        let last = functions.len() - 1;
        let name = match (content.strip_prefix(FUNCTION_MARK), Heading::parse(content)) {
            (Some(name), _) if !name.ends_with("==") => {
                headed = None;
                name.to_owned()
            }
            (_, Some(Heading { function, .. })) => match headed.replace(function.clone()) {
                Some(before) if before != function => function,
                None if functions[last].name.is_empty() => {
                    functions[last].name = function;
                    continue;
                }
                _ => continue,
            },
            _ => continue,
        };
        functions[last].bytes.end = at;
        functions.push(Function { name, line, bytes: at..text.len(), remarks: Vec::new() });
    }
    functions
}
