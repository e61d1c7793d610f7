//! Geometry to a display list, and that to SVG. One routine serves the page and every export.
//!
//! Markup has no `style` attribute, no id and no script, and text from a DAG enters it only through `Escaped`.

mod dot;
mod edge;
mod list;
mod node;
mod svg;

pub use dot::dot;
pub use list::{DisplayList, Item, Key};
pub use svg::{Escaped, Theme, bare_svg, resolved_stylesheet, svg};

use crate::layout::{self, Frame, Rect};
use crate::scene::{Operand, Scene};

/// The look of a picture whose root is `<svg class="dag">`. The class `dark` switches the theme.
pub const STYLESHEET: &str = include_str!("graph.css");

/// Lays a scene out and draws it.
pub fn display_list(scene: &Scene) -> DisplayList {
    let layout = layout::lay_out(scene);
    let mut items: Vec<Item> = layout.frames.iter().map(|frame| frame_item(scene, frame)).collect();

    // Uses of one result overlap, so the plainest are painted first.
    let mut edges: Vec<_> = scene.edges.iter().zip(&layout.edges).collect();
    edges.sort_by_key(|(edge, _)| (!edge.dimmed, edge.marked || edge.change.is_some(), !scene.nodes[edge.user].dead));
    items.extend(edges.into_iter().map(|(edge, corners)| edge::item(scene, edge, corners)));

    let mut changed = Vec::new();
    for ((node, card), &bounds) in scene.nodes.iter().zip(&layout.cards).zip(&layout.nodes) {
        items.push(node::item(node, card, bounds));
        let leaf_changed = |operand: &Operand| matches!(operand, Operand::Leaf(leaf) if leaf.change.is_some());
        if node.change.is_some() || node.operands.iter().any(leaf_changed) {
            changed.push(bounds);
        }
    }
    DisplayList { width: layout.width, height: layout.height, items, changed: changed.into_iter().reduce(Rect::union) }
}

fn frame_item(scene: &Scene, frame: &Frame) -> Item {
    let Rect { x, y, width, height } = frame.bounds;
    let numbers = [("x", x), ("y", y), ("width", width), ("height", height), ("rx", 11)];
    let mut attributes = vec![("class", "frame".to_owned())];
    attributes.extend(numbers.map(|(name, value)| (name, value.to_string())));
    let key = Key::Frame(scene.nodes[frame.members[0]].id);
    Item { key, bounds: frame.bounds.grown(1), tag: "rect", attributes, inner: String::new() }
}

/// A `class` attribute's value.
fn classes<const N: usize>(names: [Option<&str>; N]) -> String {
    names.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// `write!` to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        let _ = std::fmt::Write::write_fmt($out, format_args!($($format)*));
    }};
}
use put;
