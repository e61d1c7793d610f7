//! Geometry to a display list, and that to SVG. One routine serves the page and every export.

mod list;

pub use list::{DisplayList, Item, Key};
