//! Which part of the picture is on the screen, and how that follows a change. Pure, so it is tested without a browser.

use rustc_hash::FxHashMap;

use crate::draw::{DisplayList, Key};
use crate::layout::{Point, Rect};

/// Maps picture units to screen pixels: `screen = picture * zoom + (x, y)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub x: f64,
    pub y: f64,
    pub zoom: f64,
}

const MIN_ZOOM: f64 = 0.002;
const MAX_ZOOM: f64 = 4.0;
/// A graph of three nodes should not fill the screen.
const MAX_FITTED_ZOOM: f64 = 1.2;
/// Below this nobody can read a node, so its text is not drawn and no graph opens so small.
pub const READABLE_ZOOM: f64 = 0.36;
/// The zoom at which a graph opens when only a part of it can be read at once.
const CLOSE_UP_ZOOM: f64 = 0.75;

impl Default for Camera {
    fn default() -> Self {
        Camera { x: 0.0, y: 0.0, zoom: 1.0 }
    }
}

pub fn extent(picture: &DisplayList) -> Rect {
    Rect { x: 0, y: 0, width: picture.width, height: picture.height }
}

pub fn encloses(outer: Rect, inner: Rect) -> bool {
    outer.union(inner) == outer
}

impl Camera {
    /// Shows all of `subject` in the middle of `screen`.
    pub fn fitting(subject: Rect, screen: Rect) -> Camera {
        let ratio = |room: i32, size: i32| f64::from(room) / f64::from(size.max(1));
        let zoom = ratio(screen.width, subject.width).min(ratio(screen.height, subject.height));
        Camera { zoom: zoom.clamp(MIN_ZOOM, MAX_FITTED_ZOOM), ..Camera::default() }.centred(subject.center(), screen)
    }

    /// The first look at a picture: all of it if that can be read, else what changed or its first node.
    pub fn opening(picture: &DisplayList, screen: Rect) -> Camera {
        let whole = Camera::fitting(extent(picture), screen);
        let first_node = || nodes(picture).map(|(_, bounds)| bounds).min_by_key(|bounds| bounds.y);
        match picture.changed.or_else(first_node) {
            Some(subject) if whole.zoom < READABLE_ZOOM => Camera { zoom: CLOSE_UP_ZOOM, ..whole }
                .centred(subject.center(), screen)
                .revealing(extent(picture), screen)
                .revealing(subject, screen),
            _ => whole,
        }
    }

    /// Holds the picture still across a new layout: `anchor` keeps its place if it survives, else the median node does.
    pub fn holding(self, before: &DisplayList, after: &DisplayList, anchor: Option<u32>, screen: Rect) -> Camera {
        let view = self.to_picture(screen);
        let was: FxHashMap<u32, Rect> = nodes(before).filter(|(_, bounds)| bounds.intersects(view)).collect();
        let moves: Vec<(u32, Point)> = nodes(after)
            .filter_map(|(id, now)| Some((id, was.get(&id)?.center(), now.center())))
            .map(|(id, from, to)| (id, Point { x: to.x - from.x, y: to.y - from.y }))
            .collect();
        let median = |axis: fn(Point) -> i32| {
            let mut distances: Vec<i32> = moves.iter().map(|&(_, by)| axis(by)).collect();
            distances.sort_unstable();
            distances.get(distances.len() / 2).copied().unwrap_or(0)
        };
        let by = match moves.iter().find(|&&(id, _)| Some(id) == anchor) {
            Some(&(_, by)) => by,
            None => Point { x: median(|by| by.x), y: median(|by| by.y) },
        };
        self.panned(-f64::from(by.x) * self.zoom, -f64::from(by.y) * self.zoom)
    }

    /// Whether this shows the picture about as well as `Camera::opening` would, so that moving is not worth it.
    pub fn frames_well(self, picture: &DisplayList, screen: Rect) -> bool {
        let best = Camera::fitting(extent(picture), screen);
        let shown = self.to_screen(extent(picture));
        let off_centre = |offset: i32, room: i32| offset.abs() > room / 7;
        best.zoom < READABLE_ZOOM
            || (encloses(screen.grown(12), shown)
                && best.zoom < self.zoom * 1.2
                && !off_centre(shown.center().x - screen.center().x, screen.width)
                && !off_centre(shown.center().y - screen.center().y, screen.height))
    }

    pub fn centred(self, point: Point, screen: Rect) -> Camera {
        let offset = |middle: i32, at: i32| f64::from(middle) - f64::from(at) * self.zoom;
        Camera { x: offset(screen.center().x, point.x), y: offset(screen.center().y, point.y), ..self }
    }

    pub fn panned(self, dx: f64, dy: f64) -> Camera {
        Camera { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// Zooms by `factor`, keeping what is under the screen point where it is.
    pub fn zoomed(self, factor: f64, (x, y): (f64, f64)) -> Camera {
        let zoom = (self.zoom * factor).clamp(MIN_ZOOM, MAX_ZOOM);
        let ratio = zoom / self.zoom;
        Camera { x: x - (x - self.x) * ratio, y: y - (y - self.y) * ratio, zoom }
    }

    /// The smallest pan that brings `subject` onto the screen or, if it is too large, fills the screen with it.
    pub fn revealing(self, subject: Rect, screen: Rect) -> Camera {
        let shown = self.to_screen(subject);
        let shift = |to_start: i32, to_end: i32| f64::from(0.clamp(to_start.min(to_end), to_start.max(to_end)));
        self.panned(
            shift(screen.x - shown.x, screen.right() - shown.right()),
            shift(screen.y - shown.y, screen.bottom() - shown.bottom()),
        )
    }

    pub fn to_screen(self, rect: Rect) -> Rect {
        let scaled = |value: i32, offset: f64| (f64::from(value) * self.zoom + offset).round() as i32;
        Rect {
            x: scaled(rect.x, self.x),
            y: scaled(rect.y, self.y),
            width: scaled(rect.width, 0.0),
            height: scaled(rect.height, 0.0),
        }
    }

    pub fn to_picture(self, rect: Rect) -> Rect {
        Camera { x: -self.x / self.zoom, y: -self.y / self.zoom, zoom: 1.0 / self.zoom }.to_screen(rect)
    }
}

/// Each drawn node's id and box.
pub fn nodes(picture: &DisplayList) -> impl Iterator<Item = (u32, Rect)> + '_ {
    picture.items.iter().filter_map(|item| match item.key {
        Key::Node(id) => Some((id, item.bounds)),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Item;

    const SCREEN: Rect = Rect { x: 0, y: 0, width: 800, height: 600 };

    fn square(x: i32, y: i32, side: i32) -> Rect {
        Rect { x, y, width: side, height: side }
    }

    fn picture(xs: &[i32]) -> DisplayList {
        let item = |(id, &x): (u32, &i32)| Item {
            key: Key::Node(id),
            bounds: square(x, 0, 10),
            tag: "g",
            attributes: Vec::new(),
            inner: String::new(),
        };
        DisplayList { items: (0..).zip(xs).map(item).collect(), ..DisplayList::default() }
    }

    #[test]
    fn fitting_centres_the_whole_subject() {
        let subject = square(-500, 100, 1200);
        assert_eq!(Camera::fitting(subject, SCREEN).to_screen(subject), square(100, 0, 600));
    }

    #[test]
    fn zooming_keeps_the_point_under_the_pointer() {
        let camera = Camera { x: 30.0, y: -20.0, zoom: 0.5 };
        let under_pointer = |camera: Camera| camera.to_picture(square(200, 100, 0));
        assert_eq!(under_pointer(camera.zoomed(2.0, (200.0, 100.0))), under_pointer(camera));
    }

    #[test]
    fn revealing_moves_as_little_as_it_can() {
        let camera = Camera::default();
        assert_eq!(camera.revealing(square(10, 10, 50), SCREEN), camera);
        assert_eq!(camera.revealing(square(-100, -100, 2000), SCREEN), camera);
        assert_eq!(camera.revealing(square(900, -30, 50), SCREEN), camera.panned(-150.0, 30.0));
    }

    #[test]
    fn the_anchor_or_else_the_median_node_keeps_its_place() {
        let (before, after) = (picture(&[0, 100, 200]), picture(&[20, 120, 290]));
        let camera = Camera::default();
        assert_eq!(camera.holding(&before, &after, None, SCREEN), camera.panned(-20.0, 0.0));
        assert_eq!(camera.holding(&before, &after, Some(2), SCREEN), camera.panned(-90.0, 0.0));
    }
}
