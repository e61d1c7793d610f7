//! The graph on the screen: a sheet seen through a camera.
//!
//! Panning and zooming only change a CSS transform, which the browser applies without painting. The sheet is
//! painted again when the camera rests at a new zoom, or leaves the region that is drawn.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use web_sys::Element;

use super::minimap::Minimap;
use super::sheet::Sheet;
use crate::draw::{DisplayList, Key};
use crate::layout::Rect;
use crate::ui::dom::{self, set_attribute, set_class, set_style};
use crate::viewer::camera::{self, Camera, READABLE_ZOOM, encloses, extent};

/// A picture with no more items than this is drawn whole, so that the browser's own search and print see all of it.
const DRAWN_WHOLE: usize = 240;
/// With more items in view, an animation would stutter.
const MOST_ANIMATED: usize = 400;
/// A little longer than the stylesheet's `--glide`.
const GLIDE_MS: u32 = 320;
const REST_MS: u32 = 120;
/// Room for the tools above the graph and the legend below it.
const MARGIN: (i32, i32) = (8, 36);

/// How a picture relates to the one before it.
#[derive(Clone, Copy, PartialEq)]
pub enum Transition {
    /// The same DAG, a step on: hold still.
    Step,
    /// The same DAG, but far on: frame it again unless the user has taken the camera.
    Jump,
    /// Another part of the same DAG: frame it again.
    Reframe,
    /// Another DAG.
    Cut,
}

pub struct Canvas {
    this: Weak<RefCell<Canvas>>,
    viewport: Element,
    svg: Element,
    scaled: Element,
    pub sheet: Sheet,
    pub minimap: Minimap,
    pub camera: Camera,
    /// The viewport's size, kept so that a pan never asks the browser for a layout.
    size: Rect,
    painted_zoom: f64,
    drawn_region: Rect,
    /// The user has panned or zoomed, so the camera is theirs.
    steered: bool,
    rest: Option<Timeout>,
    selected: Option<Key>,
    hovered: Vec<u32>,
    /// A path or a cycle that answers a question.
    traced: Vec<Key>,
}

impl Canvas {
    pub fn new(viewport: Element, svg: Element, minimap: Element) -> Rc<RefCell<Canvas>> {
        let scaled = dom::svg_element("g");
        svg.append_child(&scaled).ok();
        Rc::new_cyclic(|this| {
            RefCell::new(Canvas {
                this: this.clone(),
                size: dom::size(&viewport),
                viewport,
                svg,
                sheet: Sheet::new(&scaled),
                scaled,
                minimap: Minimap::new(minimap),
                camera: Camera::default(),
                painted_zoom: 0.0,
                drawn_region: Rect::default(),
                steered: false,
                rest: None,
                selected: None,
                hovered: Vec::new(),
                traced: Vec::new(),
            })
        })
    }

    /// The part of the viewport that no tool covers.
    pub fn screen(&self) -> Rect {
        let (x, y) = MARGIN;
        Rect { x, y, width: (self.size.width - 2 * x).max(1), height: (self.size.height - 2 * y).max(1) }
    }

    pub fn show(&mut self, picture: Rc<DisplayList>, transition: Transition) {
        self.steered &= matches!(transition, Transition::Step | Transition::Jump);
        self.camera = self.camera_for(&picture, transition);
        let view = self.camera.to_picture(self.size);
        let in_view = picture.items.iter().filter(|item| item.bounds.intersects(view)).count();
        let animated = transition != Transition::Cut && in_view <= MOST_ANIMATED && dom::wants_motion();
        set_class(&self.viewport, "gliding", animated);
        self.minimap.show(&picture);
        self.draw(picture, animated);
        if animated { self.aim(GLIDE_MS) } else { self.come_to_rest() }
    }

    fn camera_for(&self, picture: &DisplayList, transition: Transition) -> Camera {
        let screen = self.screen();
        let anchor = self.selected.iter().find_map(|&key| camera::nodes(picture).find(|&(id, _)| key == Key::Node(id)));
        let held = self.camera.holding(self.sheet.picture(), picture, anchor.map(|(id, _)| id), screen);
        let is_free = !self.steered && anchor.is_none();
        let is_lost = !camera::nodes(picture).any(|(_, bounds)| held.to_screen(bounds).intersects(screen));
        match picture.changed {
            _ if matches!(transition, Transition::Cut | Transition::Reframe) => Camera::opening(picture, screen),
            _ if is_free && (transition == Transition::Jump || !held.frames_well(picture, screen)) => {
                Camera::opening(picture, screen)
            }
            // A selected node keeps its place for as long as any of the change can be seen beside it.
            Some(changed) if anchor.is_some() && held.to_screen(changed).intersects(screen) => held,
            Some(changed) => held.revealing(changed.grown(16), screen),
            None if is_lost => Camera::opening(picture, screen),
            None => held,
        }
    }

    /// Moves the camera under the user's hand.
    pub fn steer(&mut self, camera: Camera) {
        self.steered = true;
        self.move_to(camera, false);
    }

    /// Moves the camera at a button's or a key's request.
    pub fn glide(&mut self, camera: Camera) {
        self.steered |= camera != self.camera;
        self.move_to(camera, dom::wants_motion());
    }

    pub fn zoom_by(&mut self, factor: f64) {
        let middle = self.size.center();
        self.glide(self.camera.zoomed(factor, (middle.x.into(), middle.y.into())));
    }

    pub fn fit(&mut self) {
        let whole = Camera::fitting(extent(self.sheet.picture()), self.screen());
        self.glide(whole);
        self.steered = whole.zoom < READABLE_ZOOM;
    }

    /// Brings the first of `keys` that is in the picture into view, close enough to be read.
    pub fn reveal(&mut self, keys: &[Option<Key>]) {
        let items = &self.sheet.picture().items;
        let Some(item) = keys.iter().find_map(|&key| items.iter().find(|item| Some(item.key) == key)) else { return };
        let bounds = item.bounds;
        if self.camera.zoom < READABLE_ZOOM {
            self.glide(Camera::default().centred(bounds.center(), self.screen()));
        } else {
            self.glide(self.camera.revealing(bounds, self.screen()));
        }
    }

    pub fn resized(&mut self) {
        let size = dom::size(&self.viewport);
        if size != std::mem::replace(&mut self.size, size) {
            let camera = if self.steered { self.camera } else { Camera::opening(self.sheet.picture(), self.screen()) };
            self.move_to(camera, false);
        }
    }

    pub fn select(&mut self, key: Option<Key>) {
        if key != std::mem::replace(&mut self.selected, key) {
            self.decorate();
        }
    }

    pub fn trace(&mut self, keys: Vec<Key>) {
        if keys != self.traced {
            self.traced = keys;
            self.decorate();
        }
    }

    pub fn hover(&mut self, nodes: Vec<u32>) {
        self.hovered = nodes;
        self.decorate();
    }

    fn decorate(&mut self) {
        self.sheet.undecorate();
        self.traced.iter().for_each(|&key| self.sheet.decorate(key, "selected"));
        let mut centres = self.hovered.clone();
        self.hovered.iter().for_each(|&id| self.sheet.decorate(Key::Node(id), "lit"));
        if let Some(key) = self.selected {
            self.sheet.decorate(key, "selected");
            if let Key::Node(id) = key {
                centres.push(id);
            }
        }
        if !centres.is_empty() {
            self.sheet.light_neighbours(&centres);
        }
    }

    fn move_to(&mut self, camera: Camera, animated: bool) {
        self.camera = camera;
        set_class(&self.viewport, "gliding", animated);
        let picture = self.sheet.picture().clone();
        let view = camera.to_picture(self.size);
        if !encloses(self.drawn_region, view) && !encloses(self.drawn_region, extent(&picture)) {
            self.draw(picture, false);
        }
        self.aim(if animated { GLIDE_MS } else { REST_MS });
    }

    fn draw(&mut self, picture: Rc<DisplayList>, animated: bool) {
        let view = self.camera.to_picture(self.size);
        self.drawn_region = match picture.items.len() {
            ..=DRAWN_WHOLE => extent(&picture).grown(1),
            _ => view.grown(view.width.max(view.height) / 4),
        };
        set_class(&self.svg, "far", self.camera.zoom < READABLE_ZOOM);
        self.sheet.patch(picture, self.drawn_region, animated);
        self.decorate();
    }

    fn aim(&mut self, rest_after_ms: u32) {
        self.apply_camera();
        let this = self.this.clone();
        self.rest = Some(Timeout::new(rest_after_ms, move || {
            if let Some(canvas) = this.upgrade() {
                let mut canvas = canvas.borrow_mut();
                canvas.sheet.settle();
                canvas.come_to_rest();
            }
        }));
    }

    /// Paints the sheet at the camera's zoom, so that it is sharp.
    fn come_to_rest(&mut self) {
        set_class(&self.viewport, "gliding", false);
        let zoom = self.camera.zoom;
        if zoom != std::mem::replace(&mut self.painted_zoom, zoom) {
            set_attribute(&self.scaled, "transform", &format!("scale({zoom})"));
            set_style(&self.svg, "--zoom", &zoom.to_string());
            // Zooming in leaves far more drawn than can be seen.
            self.draw(self.sheet.picture().clone(), false);
        }
        self.apply_camera();
    }

    fn apply_camera(&self) {
        // Whole pixels keep text sharp.
        let (x, y, scale) = (self.camera.x.round(), self.camera.y.round(), self.camera.zoom / self.painted_zoom);
        set_style(&self.svg, "transform", &format!("translate({x}px, {y}px) scale({scale})"));
        self.minimap.frame(self.camera.to_picture(self.size));
    }
}
