//! Geometry for a scene: size, rank, order, place, route.
//!
//! Operands lie above their users. All uses of one result share a trunk, which is what gets ordered and placed, so
//! the work grows with the values that are live at once, not with the edges. Everything is computed in integers from
//! the scene alone: the same scene gives the same picture everywhere.

mod anchor;
pub mod card;
pub mod check;
mod geometry;
pub mod layers;
mod order;
mod place;
mod rank;
mod route;
mod structure;
#[cfg(test)]
mod tests;

use crate::scene::Scene;
use card::Card;
pub use geometry::{Point, Rect};
use layers::Layers;
use structure::Structure;

/// The empty border around a picture.
pub const MARGIN: i32 = 16;
/// The room between glued nodes and their frame.
const FRAME_PADDING: i32 = 7;

/// Where everything in a scene goes. `cards`, `nodes` and `edges` are in the scene's order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub width: i32,
    pub height: i32,
    pub cards: Vec<Card>,
    pub nodes: Vec<Rect>,
    /// The corners of each edge, from the result's port to the operand's. Segments are level or upright.
    pub edges: Vec<Vec<Point>>,
    pub frames: Vec<Frame>,
    /// The edges of the longest chain that ends at the root. They are drawn straight.
    pub main_chain: Vec<usize>,
}

/// Nodes that are glued together, from the top down, and the box around them.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub members: Vec<usize>,
    pub bounds: Rect,
}

impl Frame {
    fn around(members: Vec<usize>, nodes: &[Rect]) -> Self {
        let bounds = members.iter().map(|&node| nodes[node]).reduce(Rect::union).unwrap_or_default();
        Self { members, bounds: bounds.grown(FRAME_PADDING) }
    }
}

pub fn lay_out(scene: &Scene) -> Layout {
    match &scene.anchor {
        Some(anchor) => anchor::lay_out_near(scene, anchor),
        None => Placement::afresh(scene).route(scene, &[]),
    }
}

/// The ranked and ordered graph that placing starts from, so that a benchmark can give it to another placer.
pub fn ordered_layers(scene: &Scene) -> Layers {
    Placement::afresh(scene).layers
}

/// A scene whose vertices have their rows and their x.
struct Placement {
    structure: Structure,
    cards: Vec<Card>,
    layers: Layers,
    xs: Vec<i32>,
}

impl Placement {
    fn afresh(scene: &Scene) -> Self {
        let structure = Structure::of(scene);
        let mut cards = card::size_all(scene, &structure.glued);
        let mut layers = Layers::new(scene, &structure, &cards, &rank::rank(scene, &structure));
        order::order(&mut layers, scene.root);
        layers.sort_free_ports(scene, &mut cards);
        Self { xs: place::place(&layers), structure, cards, layers }
    }

    fn right(&self) -> i32 {
        self.layers.vertices.iter().zip(&self.xs).map(|(vertex, x)| x + vertex.width).max().unwrap_or(0)
    }

    /// No row lies higher than `row_tops` says.
    fn route(&self, scene: &Scene, row_tops: &[i32]) -> Layout {
        let routes = route::route(scene, &self.cards, &self.layers, &self.xs, row_tops);
        let frames = Vec::from_iter(self.structure.glued.iter().map(|run| Frame::around(run.clone(), &routes.nodes)));
        Layout {
            width: frames.iter().map(|frame| frame.bounds.right()).fold(self.right(), i32::max) + MARGIN,
            height: routes.height,
            cards: self.cards.clone(),
            nodes: routes.nodes,
            edges: routes.edges,
            frames,
            main_chain: self.structure.main_chain.clone(),
        }
    }
}
