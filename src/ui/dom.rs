//! Small helpers over the DOM. Styles are set through the CSSOM, which a strict content security policy allows.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{CssStyleDeclaration, Element, EventTarget, HtmlElement, ResizeObserver, SvgElement};
use yew::prelude::*;

use crate::layout::Rect;

pub fn set_style(element: &Element, property: &str, value: &str) {
    let style: Option<CssStyleDeclaration> =
        element.dyn_ref().map(HtmlElement::style).or_else(|| element.dyn_ref().map(SvgElement::style));
    if let Some(style) = style {
        style.set_property(property, value).ok();
    }
}

pub fn set_attribute(element: &Element, name: &str, value: &str) {
    element.set_attribute(name, value).expect("attribute names are our own constants");
}

pub fn set_class(element: &Element, class: &str, on: bool) {
    element.class_list().toggle_with_force(class, on).expect("class names are our own constants");
}

pub fn svg_element(tag: &str) -> Element {
    gloo::utils::document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag).expect("tags are our own")
}

/// The first descendant that `selector` matches.
pub fn find(root: &Element, selector: &str) -> Option<Element> {
    root.query_selector(selector).ok().flatten()
}

pub fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok().flatten()
}

pub fn focus(element: Option<Element>) {
    if let Some(element) = element.as_ref().and_then(JsCast::dyn_ref::<HtmlElement>) {
        element.focus().ok();
    }
}

/// The element that an event started on, even inside a shadow root.
pub fn origin(event: &Event) -> Option<Element> {
    event.composed_path().get(0).dyn_into().ok()
}

/// The `value` of the input, select or text area that an event came from.
pub fn value(event: &Event) -> String {
    let value = origin(event).and_then(|element| js_sys::Reflect::get(&element, &"value".into()).ok());
    value.and_then(|value| value.as_string()).unwrap_or_default()
}

pub fn size(element: &Element) -> Rect {
    Rect { x: 0, y: 0, width: element.client_width(), height: element.client_height() }
}

/// Where the pointer is, relative to `element`.
pub fn pointer_in(element: &Element, event: &MouseEvent) -> (f64, f64) {
    let corner = element.get_bounding_client_rect();
    // A slide is scaled as a whole to fit the screen.
    let scale = element.dyn_ref().map_or(1.0, |it: &HtmlElement| corner.width() / f64::from(it.offset_width().max(1)));
    ((f64::from(event.client_x()) - corner.x()) / scale, (f64::from(event.client_y()) - corner.y()) / scale)
}

/// Listens, with the right to prevent the default action, until the result is dropped.
pub fn listen<E: JsCast>(target: &EventTarget, name: &'static str, handle: impl Fn(&E) + 'static) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, move |event| handle(event.unchecked_ref()))
}

pub fn media_matches(query: &str) -> bool {
    gloo::utils::window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn wants_motion() -> bool {
    !media_matches("(prefers-reduced-motion: reduce)")
}

/// Milliseconds, on a clock that never goes back.
pub fn now() -> f64 {
    gloo::utils::window().performance().map_or(0.0, |performance| performance.now())
}

/// Calls back whenever an element's size changes, until it is dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub fn new(element: &Element, on_resize: impl Fn() + 'static) -> SizeWatch {
        let callback = Closure::<dyn Fn()>::new(on_resize);
        let observer =
            ResizeObserver::new(callback.as_ref().unchecked_ref()).expect("every browser has ResizeObserver");
        observer.observe(element);
        SizeWatch { observer, _callback: callback }
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

pub trait Relay<T> {
    /// An event handler that passes on whatever `convert` makes of the event, if anything.
    fn relay<E>(&self, convert: impl Fn(E) -> Option<T> + 'static) -> Callback<E>;
}

impl<T: 'static> Relay<T> for Callback<T> {
    fn relay<E>(&self, convert: impl Fn(E) -> Option<T> + 'static) -> Callback<E> {
        let this = self.clone();
        Callback::from(move |event| convert(event).into_iter().for_each(|value| this.emit(value)))
    }
}
