//! What the reader is looking at, and how that changes: one state, one action enum, one reducer.
//!
//! Nothing here knows the browser. The command line finds its way through a trace with the same code as the page.

mod action;
mod bookmark;
pub mod camera;
pub mod caveats;
mod document;
mod examples;
pub mod explain;
mod frame;
pub mod highlight;
mod hunt;
mod listing;
mod locate;
mod queries;
pub mod questions;
mod reduce;
pub mod sheet;
pub mod span;
mod spot;
mod state;
mod what_if;

pub use action::{Action, Change, Direction, Walk};
pub use bookmark::{Bookmark, Place, Selected, Settings, StepName, numbered};
pub use document::{Compiled, Document, GENERIC, Model, Problem};
pub use examples::{EXAMPLES, Example};
pub use frame::Frame;
pub use hunt::Hunt;
pub use listing::{Line, Listing};
pub use locate::Finder;
pub use queries::StepRow;
pub use spot::{Cursor, Showing, Spot};
pub use state::{Notice, Selection, State};
pub use what_if::{SWITCHES, Switch};
