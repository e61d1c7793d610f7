//! Geometry for a scene: rank, order, place, route.

mod geometry;

pub use geometry::{Point, Rect};
