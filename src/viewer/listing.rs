//! The texts beside the graph, and which of their lines go with which nodes.
//!
//! The schedule and the MIR name the nodes of the last phase. Lineage links them with the nodes on show.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Selection, State};
use crate::dag::{Edit, NodeId};
use crate::scene::Change;
use crate::trace::Phase;

#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    Dump,
    Schedule,
    Mir,
}

/// A line of a listing, and the node that it stands for.
#[derive(Clone, Default, PartialEq)]
pub struct Line {
    /// Empty in a dump, whose lines are printed only when they are seen: use `State::text_of`.
    pub text: String,
    pub node: Option<NodeId>,
    pub change: Option<Change>,
    indent: usize,
}

/// A narrow pane has no room for the indentation of a long chain.
const DEEPEST_INDENT: usize = 24;

impl Line {
    pub(super) fn new(text: String, node: Option<NodeId>) -> Line {
        Line { text, node, ..Line::default() }
    }
}

impl State {
    pub fn listing(&self, listing: Listing) -> Vec<Line> {
        match (listing, &self.frame, self.live_spot()) {
            (Listing::Dump, Some(frame), _) if !self.shows_flow() => {
                let changes: FxHashMap<u32, Change> =
                    frame.scene.nodes.iter().filter_map(|node| Some((node.id, node.change?))).collect();
                let line = |(id, indent): (NodeId, usize)| Line {
                    node: Some(id),
                    change: changes.get(&id.0).copied(),
                    indent: indent.saturating_sub(2).min(DEEPEST_INDENT),
                    text: String::new(),
                };
                frame.dag.dump_order().into_iter().map(line).collect()
            }
            (Listing::Schedule, _, Some(spot)) => {
                let (block, dag) = (spot.block(), spot.block().dag_at(spot.block().end_of(Phase::Schedule)));
                let width = block.schedule.len().to_string().len();
                let mut lines = Vec::new();
                for (number, unit) in (1..).zip(&block.schedule) {
                    for (index, &node) in unit.iter().enumerate() {
                        // Glued nodes share their unit's number.
                        let label = if index == 0 { format!("{number}") } else { "+".to_owned() };
                        lines.push(Line::new(format!("{label:>width$}  {}", dag.line(node)), Some(node)));
                    }
                }
                lines
            }
            (Listing::Mir, _, Some(spot)) => {
                // The file has phis and copies of arguments, too, which come from no node.
                let body = spot.compiled.mir.lines().skip_while(|line| *line != "body: |").skip(1);
                let (heading, mut unmatched) = (format!("bb.{}", spot.block().number), &[][..]);
                let line = |text: &str| {
                    if let Some(name) = text.split([' ', ':']).next().filter(|name| name.starts_with("bb.")) {
                        unmatched = if name == heading { &spot.block().instructions } else { &[] };
                    }
                    let is_next = unmatched.first().is_some_and(|next| next.text == text.trim_start());
                    Line::new(
                        text.to_owned(),
                        if is_next { unmatched.split_off_first().and_then(|it| it.node) } else { None },
                    )
                };
                body.filter_map(|line| line.strip_prefix("  ")).map(line).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn text_of(&self, line: &Line) -> String {
        match (line.node, &self.frame) {
            (Some(node), Some(frame)) if line.text.is_empty() => {
                format!("{:1$}{2}", "", line.indent, frame.dag.line(node))
            }
            _ => line.text.clone(),
        }
    }

    /// The nodes of a listing that stand for some nodes on show.
    pub fn counterparts(&self, listing: Listing, nodes: &[NodeId]) -> FxHashSet<NodeId> {
        let mut family: FxHashSet<NodeId> = nodes.iter().copied().collect();
        if listing != Listing::Dump && !nodes.is_empty() {
            for (old, new) in self.later_successions() {
                if family.contains(&old) {
                    family.insert(new);
                }
            }
        }
        family
    }

    /// The nodes on show that are, or will become, a node of a listing.
    pub fn forerunners(&self, node: NodeId) -> Vec<NodeId> {
        let mut family = FxHashSet::from_iter([node]);
        if !self.is_shown(Selection::Node(node)) {
            for (old, new) in self.later_successions().rev() {
                if family.contains(&new) {
                    family.insert(old);
                }
            }
        }
        let mut shown: Vec<NodeId> = family.into_iter().filter(|&node| self.is_shown(Selection::Node(node))).collect();
        shown.sort_unstable();
        shown
    }

    /// Each replacement that is yet to come, as the old node and the new.
    fn later_successions(&self) -> impl DoubleEndedIterator<Item = (NodeId, NodeId)> {
        let edits =
            self.live_spot().map(|spot| &spot.block().journal()[spot.block().edit_count(spot.drawn_position())..]);
        edits.unwrap_or_default().iter().filter_map(|edit| match *edit {
            Edit::Succeed { old, new } => Some((old, new)),
            _ => None,
        })
    }
}
