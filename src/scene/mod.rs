//! What to draw for one position in a trace: plain data, with no geometry.
//!
//! A scene depends only on the position and the view, never on how the position was reached.

mod anchor;
mod build;
mod changes;
mod flow;
mod label;
mod makers;
mod position;
#[cfg(test)]
mod tests;
mod view;

pub use crate::dag::{EdgeKind, Family};
pub use flow::marked_rows;
pub use makers::Maker;
pub use view::{Focus, Mark, View, Visibility};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// Sorted by inherited order key, so that a replacement takes the place of what it replaced.
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// Indexes into `nodes`.
    pub entry: Option<usize>,
    pub root: Option<usize>,
    pub flip_arrows: bool,
    /// How many nodes the view leaves out. Whoever shows the picture says so.
    pub hidden_nodes: usize,
    /// The DAG some steps earlier or later, to whose layout this scene keeps.
    pub anchor: Option<Box<Scene>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// The index of the DAG's own id, which is never reused.
    pub id: u32,
    /// The id of the oldest node that it took over from, or else its own.
    pub order_key: u32,
    /// `t7`.
    pub label: String,
    /// The opcode.
    pub title: String,
    /// Short lines under the title: flags, the memory operand, why a dead node exists.
    pub details: Vec<String>,
    /// The node's whole line in a dump.
    pub text: String,
    pub family: Family,
    /// Set if the view tints nodes by this, and not by family.
    pub maker: Option<Maker>,
    /// An operand that an imported dump names but does not define.
    pub stub: bool,
    pub operands: Vec<Operand>,
    /// The order of its operands means nothing, so their ports may be drawn in any order.
    pub unordered: bool,
    pub results: Vec<Output>,
    /// The root does not reach it.
    pub dead: bool,
    pub change: Option<Change>,
    pub marked: bool,
    /// Short lines: the reader's notes on this node, its leaves and its edges to operands.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    /// A port for an edge, named after the operand. It is `elided` if the view leaves that edge out.
    Port {
        kind: EdgeKind,
        name: String,
        elided: bool,
    },
    Leaf(Leaf),
}

/// A node without operands, drawn inside its user's port.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Leaf {
    pub id: u32,
    pub label: String,
    /// What tells it apart at a glance: `42`, `$x10`, `@table+8`.
    pub short: String,
    /// As a dump spells it: `Constant:i32<42>`.
    pub text: String,
    /// The unused offset of a load or store, which is all but invisible.
    pub quiet: bool,
    pub change: Option<Change>,
    pub marked: bool,
}

/// One result of a node.
#[derive(Clone, Debug, PartialEq)]
pub struct Output {
    /// `i32`, `ch`.
    pub name: String,
    pub kind: EdgeKind,
    pub used: bool,
}

/// One use of a result. `user` and `producer` index the scene's nodes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Edge {
    pub user: usize,
    pub operand: usize,
    pub producer: usize,
    pub result: usize,
    pub kind: EdgeKind,
    /// A data edge to the predicate of a load or store.
    pub is_predicate: bool,
    /// It is known to close a loop, so it is the one that runs upwards.
    pub is_back: bool,
    pub dimmed: bool,
    pub change: Option<Change>,
    pub marked: bool,
}

/// The part that a node or edge plays in the step shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Matched,
    New,
    Changed,
    Deleted,
}

impl Change {
    pub fn name(self) -> &'static str {
        match self {
            Self::Matched => "matched",
            Self::New => "new",
            Self::Changed => "changed",
            Self::Deleted => "deleted",
        }
    }
}

/// Which moment of a step to show. Within a phase, one step's `After` has the same layout as the next one's `Before`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Beat {
    /// The DAG that the step found, with what it matched and what it will delete.
    Before,
    /// The DAG that the step left, with what is new and changed.
    #[default]
    After,
}
