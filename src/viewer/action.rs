//! Everything that can happen to a viewer.

use std::rc::Rc;

use super::explain::Stage;
use super::{Bookmark, Cursor, Hunt, Selection, Settings};
use crate::scene::View;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Shows what an address holds.
    Open(Box<Bookmark>),
    /// Shows what no address holds yet: an example, a draft, or typing that a reload interrupted.
    Load(Box<Bookmark>),
    /// A link or a file cannot be opened, for this reason.
    Refuse(String),
    /// The page was reloaded after this internal error. The pipeline stays stopped until `Resume`.
    Crashed(String),
    DismissNotice,
    /// Leaves a link's saved DAG for the one that this build computes.
    LeaveSavedDag,
    /// Leaves frozen steps, or a range of steps, for the whole trace.
    Unbind,

    Edit(Rc<str>),
    /// Like `Edit`, for text that is known to be unusable, and why.
    Unreadable(Rc<str>, String),
    SetTarget(String),
    SetLevel(u8),
    /// Runs our combiner on the imported DAG on show, or goes back to the log.
    ToggleRerun,
    Set(String, String),
    /// Runs again with other rules and switches.
    WhatIf(Box<Settings>),
    /// Does a little of what `State::is_busy` says is left.
    Work,
    Cancel,
    Resume,

    PickFunction(usize),
    /// By its place in the order of block numbers.
    PickBlock(usize),
    Go(Cursor),
    /// Goes to a step and selects what it is about.
    Follow(Cursor, Selection),
    /// Goes to a step by its number on the timeline.
    Seek(usize),
    Step(Direction),
    End(Direction),
    Phase(Direction),
    Block(Direction),
    /// Goes to the end of the trace, which after a failure is where the pipeline stopped.
    LastStep,
    /// Goes to another firing of the step's rule, in any block of the function.
    Firing(Direction),
    TogglePlay,
    /// The clock's step while playing.
    Tick,
    ToggleBeat,
    ToggleNetChange,

    Select(Option<Selection>),
    /// Selects the next node of a line of source, in whichever function and block has it.
    SelectLine(u32),
    Walk(Walk),
    FilterSteps(String),
    /// Lights the nodes of a stage, going to a DAG that has them.
    Light(Option<Rc<Stage>>),

    Hunt(Hunt),
    /// Shows a second trace beside this one, or stops doing so.
    Compare(Option<Box<Bookmark>>),
    /// Shows the run without any "what if" beside this one, and goes to where they first part.
    CompareWithNormal,

    SetView(View),
    ToggleFocus,
    MarkSelection,
    ToggleMark(Selection),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Back,
    Forward,
}

impl Direction {
    /// The neighbour of `index` among `count` things, if it has one on this side.
    pub fn neighbour(self, index: usize, count: usize) -> Option<usize> {
        match self {
            Direction::Back => index.checked_sub(1),
            Direction::Forward => Some(index + 1).filter(|&next| next < count),
        }
    }
}

/// A move of the selection along the graph's edges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Walk {
    Operand,
    User,
    /// Takes back the last move, and makes it along a neighbouring edge.
    Sibling(Direction),
    /// Selects the edge of the last move.
    Edge,
}

/// What the last action amounted to. It decides how the picture moves, and what the back button undoes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Change {
    #[default]
    Opened,
    /// Another source, target, function or block.
    Switched,
    Typed,
    Jumped,
    Stepped,
    Adjusted,
    Selected,
    /// Nothing that a permalink holds.
    Passing,
}
