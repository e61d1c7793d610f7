//! The display list: keyed SVG elements, which the page patches in and an export writes out.

use crate::layout::Rect;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DisplayList {
    /// The whole picture is `0 0 width height`, margins included.
    pub width: i32,
    pub height: i32,
    /// In painting order, so sorted by layer.
    pub items: Vec<Item>,
    /// The box around all that the step matched or changed, for the camera to follow.
    pub changed: Option<Rect>,
}

/// One SVG element.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub key: Key,
    /// Nothing is painted outside it.
    pub bounds: Rect,
    pub tag: &'static str,
    /// The values are not escaped. A node's place is its `transform`, so moving it changes nothing else.
    pub attributes: Vec<(&'static str, String)>,
    /// The element's children, as markup in which all text is escaped.
    pub inner: String,
}

/// What an item stands for, by the DAG's own node ids: the same thing has the same key at every step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Key {
    /// The frame around glued nodes, named after the first.
    Frame(u32),
    Edge {
        user: u32,
        operand: u32,
        producer: u32,
    },
    Node(u32),
}

impl Key {
    pub const LAYERS: usize = 3;

    /// Items of a higher layer are painted over those of a lower one.
    pub fn layer(self) -> usize {
        match self {
            Self::Frame(_) => 0,
            Self::Edge { .. } => 1,
            Self::Node(_) => 2,
        }
    }
}
