//! The options that choose what a picture shows. They are part of permalinks, so nodes are named by label.

use serde::{Deserialize, Serialize};

use super::EdgeKind;

/// How a DAG is viewed. The default shows everything, as LLVM's own pictures do.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    pub data: Visibility,
    pub chain: Visibility,
    pub glue: Visibility,
    /// Keep only the nodes that a chain touches, and only chain edges.
    pub chain_only: bool,
    pub focus: Option<Focus>,
    /// Draw constants, registers and other leaves as nodes, not inside their users' ports.
    pub leaves_as_nodes: bool,
    /// Point arrows the way that values flow, from operand to user.
    pub flip_arrows: bool,
    /// After a step, keep the nodes that it deleted in the picture, as ghosts.
    pub keep_deleted: bool,
    /// Say which nodes come from the calling convention, from legalization and from the target's own combines.
    pub makers: bool,
    pub marks: Vec<Mark>,
}

impl View {
    pub fn visibility(&self, kind: EdgeKind) -> Visibility {
        match kind {
            EdgeKind::Chain => self.chain,
            _ if self.chain_only => Visibility::Hidden,
            EdgeKind::Data => self.data,
            EdgeKind::Glue => self.glue,
        }
    }
}

/// How one kind of edge is drawn. Hidden edges take no room in the layout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Visibility {
    #[default]
    Shown,
    Dimmed,
    Hidden,
}

/// Keep only what lies within `radius` edges of a node. It has no effect on a DAG without that node.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Focus {
    pub node: String,
    pub radius: u32,
}

/// A reader's own highlight on a node, or on the edges from that node to one of its operands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub node: String,
    /// The operand's label, if the mark is on an edge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

impl Mark {
    /// Reads `NODE[,OPERAND][=NOTE]`.
    pub fn parse(text: &str) -> Self {
        let (subject, note) = text.split_once('=').unwrap_or((text, ""));
        let (node, to) = subject.split_once(',').map_or((subject, None), |(node, to)| (node, Some(to.to_owned())));
        Self { node: node.to_owned(), to, note: note.to_owned() }
    }
}
