//! A viewer's whole state, by name: what permalinks and saved JSON store, and what the command line's flags fill in.
//!
//! The field names, with those of `View`, are format 1, which must open for ever. A field may be added if its default
//! keeps old links as they were. None may be renamed, and no default may change.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::import::frozen::Frozen;
use crate::scene::View;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub source: String,
    #[serde(default)]
    pub settings: Settings,
    #[serde(default)]
    pub place: Place,
    #[serde(default, skip_serializing_if = "is_default")]
    pub selection: Option<Selected>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub view: View,
    /// The DAG that was on show, as dump text. It is drawn whenever this build computes another one there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dag: Option<String>,
    /// Only this range of the block's steps can be reached. See `span`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub steps: Option<String>,
    /// A second run of the same source, shown beside this one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub compared: Option<Settings>,
}

/// How the source is compiled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// If there is none, the module's triple chooses. A stored bookmark always names one.
    pub target: Option<String>,
    /// The 0 or 2 of `-O`.
    pub level: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub disable: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub set: BTreeMap<String, String>,
    /// The DAG of an imported log that our combiner is run on. Without it, a log is shown unchanged.
    #[serde(skip_serializing_if = "is_default")]
    pub input: Option<Place>,
    /// Steps that are shown as they were saved, so that nothing is compiled.
    #[serde(skip_serializing_if = "is_default")]
    pub frozen: Option<Rc<Frozen>>,
}

impl Default for Settings {
    fn default() -> Self {
        Settings { target: None, level: 2, disable: Vec::new(), set: BTreeMap::new(), input: None, frozen: None }
    }
}

/// Where in the trace. What is left out is left open: all of it for text, the first of it for a picture.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Place {
    #[serde(skip_serializing_if = "is_default")]
    pub function: Option<String>,
    /// `bb.N`, or an IR block's name.
    #[serde(skip_serializing_if = "is_default")]
    pub block: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub phase: Option<String>,
    /// The phase's result, if there is none.
    #[serde(skip_serializing_if = "is_default")]
    pub step: Option<StepName>,
    /// Show what the step found, not what it left.
    #[serde(skip_serializing_if = "is_default")]
    pub before: bool,
    /// Show all that the phase changed.
    #[serde(skip_serializing_if = "is_default")]
    pub net_change: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum StepName {
    /// Within a block's phase; 0 is its input.
    Number(usize),
    /// Counted from 1 over all that the place leaves open. Unlike a number, it survives changes to other rules.
    Firing { rule: String, occurrence: usize },
}

impl StepName {
    /// Reads `RULE[:K]`.
    pub fn firing(text: &str) -> Result<Self, String> {
        numbered(text, 1).map(|(rule, occurrence)| Self::Firing { rule, occurrence })
    }
}

/// Splits `NAME:N`. The name may have colons of its own, as in `RISCVTargetLowering::LowerCall`.
pub fn numbered<N: std::str::FromStr>(text: &str, default: N) -> Result<(String, N), String> {
    match text.rsplit_once(':').filter(|(name, _)| !name.ends_with(':')) {
        Some((name, number)) => {
            Ok((name.to_owned(), number.parse().map_err(|_| format!("`{number}` is not a number"))?))
        }
        None => Ok((text.to_owned(), default)),
    }
}

/// A node by its label, or the edge at one of its operands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Selected {
    pub node: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub operand: Option<u32>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
