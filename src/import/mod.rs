//! Reading what LLVM prints: logs, pasted dumps, `Cannot select` trees and .dot files.
//!
//! An import is shown as it was written: nothing here folds, merges or repairs a node. Text flows through `paste`
//! (what mail and terminals did to it), `scan` (what each line is), `sections` (dumps, and the events between them) and
//! `replay` (a trace). A line that looks like a node and cannot be read becomes a remark.

mod dot;
pub mod dump;
mod explain;
pub mod frozen;
mod graph;
pub mod line;
mod log;
mod node;
mod paste;
mod replay;
pub mod rerun;
mod scan;
mod sections;

use std::fmt;

pub use log::{Log, is_log};

/// Why a text cannot be read, or a remark on a part of it.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Error {
    /// From 1; zero if it concerns the whole text.
    pub line: u32,
    pub message: String,
}

impl Error {
    fn new(line: u32, message: impl Into<String>) -> Self {
        Self { line, message: message.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            0 => f.write_str(&self.message),
            line => write!(f, "line {line}: {}", self.message),
        }
    }
}

impl std::error::Error for Error {}
