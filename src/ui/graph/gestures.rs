//! Mouse, wheel and touch on the graph: drag to pan, wheel or pinch to zoom, click to select.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent, ShadowRoot, WheelEvent};
use yew::Callback;

use super::canvas::Canvas;
use crate::draw::Key;
use crate::ui::dom::{self, listen, pointer_in, set_class};

/// A press that moves no further than this, in pixels, is a click.
const CLICK_SLOP: f64 = 4.0;

type Position = (f64, f64);
type PointerHandler = Box<dyn Fn(&PointerEvent, &Element, &RefCell<Canvas>, &mut Press)>;

/// The fingers or the mouse button that are down.
#[derive(Default)]
struct Press {
    pointers: Vec<(i32, Position)>,
    travelled: f64,
}

impl Press {
    /// The middle of the pointers, and how far apart they are.
    fn grip(&self) -> (Position, f64) {
        match self.pointers[..] {
            [(_, a), (_, b), ..] => (((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0), (a.0 - b.0).hypot(a.1 - b.1).max(1.0)),
            [(_, only)] => (only, 1.0),
            [] => ((0.0, 0.0), 1.0),
        }
    }
}

pub struct Handlers {
    /// What was clicked, and whether Shift was held.
    pub on_click: Callback<(Option<Key>, bool)>,
    pub on_hover: Callback<Option<u32>>,
}

pub fn attach(canvas: &Rc<RefCell<Canvas>>, viewport: &Element, handlers: Handlers) -> Vec<EventListener> {
    let Handlers { on_click, on_hover } = handlers;
    let press = Rc::new(RefCell::new(Press::default()));
    let on_pointer = |name, handle: PointerHandler| {
        let (canvas, press, element) = (canvas.clone(), press.clone(), viewport.clone());
        listen(viewport, name, move |event| handle(event, &element, &canvas, &mut press.borrow_mut()))
    };
    let on_leave = on_hover.clone();
    let mut listeners = vec![
        on_pointer("pointerdown", Box::new(|event, viewport, _, press| start(event, viewport, press))),
        on_pointer("pointermove", Box::new(drag)),
        on_pointer("pointercancel", Box::new(|event, viewport, _, press| _ = release(event, viewport, press))),
        on_pointer(
            "pointerup",
            Box::new(move |event, viewport, canvas, press| {
                if release(event, viewport, press) {
                    let clicked = pick(event, viewport, &canvas.borrow());
                    on_click.emit((clicked, event.shift_key()));
                }
            }),
        ),
        listen(viewport, "pointerover", move |event: &PointerEvent| {
            if event.buttons() == 0 {
                on_hover.emit(dom::origin(event).and_then(|element| node_of(&element)));
            }
        }),
        listen(viewport, "pointerleave", move |_: &PointerEvent| on_leave.emit(None)),
        listen(viewport, "wheel", {
            let (canvas, viewport) = (canvas.clone(), viewport.clone());
            move |event| wheel(event, &viewport, &mut canvas.borrow_mut())
        }),
    ];
    let minimap = canvas.borrow().minimap.element.clone();
    listeners.extend(["pointerdown", "pointermove"].map(|name| {
        let canvas = canvas.clone();
        listen(&minimap, name, move |event| drag_minimap(event, &mut canvas.borrow_mut()))
    }));
    listeners
}

fn start(event: &PointerEvent, viewport: &Element, press: &mut Press) {
    if event.button() > 1 {
        return;
    }
    if event.is_primary() {
        *press = Press::default();
    }
    press.pointers.push((event.pointer_id(), pointer_in(viewport, event)));
    viewport.set_pointer_capture(event.pointer_id()).ok();
}

fn drag(event: &PointerEvent, viewport: &Element, canvas: &RefCell<Canvas>, press: &mut Press) {
    let (from, from_spread) = press.grip();
    let Some((_, position)) = press.pointers.iter_mut().find(|(id, _)| *id == event.pointer_id()) else { return };
    *position = pointer_in(viewport, event);
    let (to, to_spread) = press.grip();
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    press.travelled += dx.hypot(dy) + (to_spread - from_spread).abs();
    if press.travelled > CLICK_SLOP {
        set_class(viewport, "dragging", true);
        let mut canvas = canvas.borrow_mut();
        let camera = canvas.camera.panned(dx, dy).zoomed(to_spread / from_spread, to);
        canvas.steer(camera);
    }
}

/// Returns whether this ends a click.
fn release(event: &PointerEvent, viewport: &Element, press: &mut Press) -> bool {
    let was_alone = matches!(press.pointers[..], [(id, _)] if id == event.pointer_id());
    press.pointers.retain(|(id, _)| *id != event.pointer_id());
    set_class(viewport, "dragging", false);
    was_alone && event.is_primary() && press.travelled <= CLICK_SLOP
}

fn wheel(event: &WheelEvent, viewport: &Element, canvas: &mut Canvas) {
    // Until the reader turns to an embed, the wheel scrolls the page.
    if dom::closest(viewport, ".compact:not(:focus-within)").is_some() {
        return;
    }
    event.prevent_default();
    let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
    let (dx, dy) = (event.delta_x() * unit, event.delta_y() * unit);
    // Browsers report a touchpad's pinch as a wheel with Ctrl, in far smaller steps.
    let speed = if event.ctrl_key() && dy.abs() < 50.0 { 0.01 } else { 0.0018 };
    let camera = match event.shift_key() || dx.abs() > dy.abs() {
        true => canvas.camera.panned(-dx, -dy),
        false => canvas.camera.zoomed((-dy * speed).exp(), pointer_in(viewport, event)),
    };
    canvas.steer(camera);
}

fn drag_minimap(event: &PointerEvent, canvas: &mut Canvas) {
    if event.buttons() == 1 {
        let minimap = &canvas.minimap;
        minimap.element.set_pointer_capture(event.pointer_id()).ok();
        let point = minimap.point_at(pointer_in(&minimap.element, event));
        canvas.steer(canvas.camera.centred(point, canvas.screen()));
    }
}

fn node_of(element: &Element) -> Option<u32> {
    dom::closest(element, "[data-id]")?.get_attribute("data-id")?.parse().ok()
}

/// What is under the pointer. An edge is thin, so a near miss counts.
fn pick(event: &PointerEvent, viewport: &Element, canvas: &Canvas) -> Option<Key> {
    let root: ShadowRoot = viewport.get_root_node().dyn_into().ok()?;
    // Each distance is tried twice, a little apart, since the gaps of a dashed edge do not count as hits.
    let around = |distance: i32| {
        [0, 4].map(|aside| [(distance, aside), (-distance, aside), (aside, distance), (aside, -distance)])
    };
    (0..=6).flat_map(around).flatten().find_map(|(dx, dy)| {
        let element = root.element_from_point((event.client_x() + dx) as f32, (event.client_y() + dy) as f32)?;
        match element.has_attribute("data-edge") {
            true => canvas.sheet.key_of(&element),
            false => node_of(&element).map(Key::Node),
        }
    })
}
