//! The whole graph in small, with a frame around what is in view. It shows only while something is out of view.

use std::fmt::Write;

use web_sys::Element;

use crate::draw::DisplayList;
use crate::layout::{Point, Rect};
use crate::ui::dom::{self, set_attribute, set_class, set_style};
use crate::viewer::camera::{self, encloses, extent};

const LONGEST_SIDE: f64 = 150.0;
/// A graph that is one long chain is stretched to this, so that there is something to point at.
const SHORTEST_SIDE: f64 = 48.0;

pub struct Minimap {
    pub element: Element,
    nodes: Element,
    frame: Element,
    extent: Rect,
    scale: (f64, f64),
}

impl Minimap {
    pub fn new(element: Element) -> Minimap {
        element.set_inner_html("<svg><path/></svg><div></div>");
        let part = |tag| dom::find(&element, tag).expect("it was just written");
        Minimap { nodes: part("path"), frame: part("div"), element, extent: Rect::default(), scale: (1.0, 1.0) }
    }

    pub fn show(&mut self, picture: &DisplayList) {
        self.extent = extent(picture);
        let (width, height) = (f64::from(picture.width.max(1)), f64::from(picture.height.max(1)));
        let side = |length: f64| (length * LONGEST_SIDE / width.max(height)).max(SHORTEST_SIDE).round();
        self.scale = (side(width) / width, side(height) / height);
        set_style(&self.element, "width", &format!("{}px", side(width)));
        set_style(&self.element, "height", &format!("{}px", side(height)));
        let mut outline = String::new();
        for (_, bounds) in camera::nodes(picture) {
            let Rect { x, y, width, height } = self.shrunk(bounds);
            write!(outline, "M{x} {y}h{width}v{height}h-{width}z").ok();
        }
        set_attribute(&self.nodes, "d", &outline);
    }

    pub fn frame(&self, view: Rect) {
        // The picture's own margin may be out of view.
        set_class(&self.element, "shown", !encloses(view.grown(24), self.extent));
        let Rect { x, y, width, height } = self.shrunk(view);
        set_style(&self.frame, "transform", &format!("translate({x}px, {y}px)"));
        set_style(&self.frame, "width", &format!("{}px", width.max(4)));
        set_style(&self.frame, "height", &format!("{}px", height.max(4)));
    }

    /// The point of the picture that a point of the minimap stands for.
    pub fn point_at(&self, (x, y): (f64, f64)) -> Point {
        Point { x: (x / self.scale.0) as i32, y: (y / self.scale.1) as i32 }
    }

    fn shrunk(&self, rect: Rect) -> Rect {
        let (across, down) = self.scale;
        let scaled = |value: i32, scale: f64| (f64::from(value) * scale).round() as i32;
        Rect {
            x: scaled(rect.x, across),
            y: scaled(rect.y, down),
            width: scaled(rect.width, across).max(1),
            height: scaled(rect.height, down).max(1),
        }
    }
}
