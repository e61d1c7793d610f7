//! A viewer in someone else's page: what the `<dag-scope>` element is made of. It keeps nothing, and leaves the
//! page's address alone.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget};
use yew::Callback;

use super::{Host, mount};
use crate::draw::Theme;
use crate::share::embed::{Embed, Framing};
use crate::share::permalink;
use crate::viewer::{Action, State};

struct Guest {
    element: Element,
    app_url: String,
    framing: Framing,
    state: RefCell<Rc<State>>,
    on_step: Function,
}

#[wasm_bindgen]
pub struct Embedded {
    guest: Rc<Guest>,
    dispatch: Callback<Action>,
}

#[wasm_bindgen]
impl Embedded {
    /// `attributes` has names and values in turn. `on_step` gets a `State::report` whenever there is a new one.
    #[wasm_bindgen(constructor)]
    pub fn new(
        element: Element,
        content: &str,
        attributes: Vec<String>,
        app_url: String,
        on_step: Function,
    ) -> Result<Embedded, JsError> {
        let attributes = Vec::from_iter(attributes.chunks_exact(2).map(|pair| (pair[0].as_str(), pair[1].as_str())));
        let Embed { bookmark, framing } = Embed::read(content, &attributes).map_err(|why| JsError::new(&why))?;
        let guest = Rc::new(Guest { element, app_url, framing, state: RefCell::default(), on_step });
        let dispatch = mount(&guest.element, guest.clone(), vec![Action::Open(Box::new(bookmark))]);
        Ok(Embedded { guest, dispatch })
    }

    /// Goes to a step, counted from the start of the range.
    pub fn go(&self, index: usize) {
        self.dispatch.emit(Action::Seek(index));
    }

    pub fn step(&self, is_forward: bool) {
        use crate::viewer::Direction::{Back, Forward};
        self.dispatch.emit(Action::Step(if is_forward { Forward } else { Back }));
    }

    pub fn permalink(&self) -> String {
        permalink::encode(&self.guest.app_url, &self.guest.state.borrow().bookmark())
    }
}

/// Tells the script of an internal error, after which no embed of the page can go on.
#[wasm_bindgen(js_name = onFailure)]
pub fn on_failure(report: Function) {
    thread_local!(static REPORT: RefCell<Option<Function>> = const { RefCell::new(None) });
    REPORT.set(Some(report));
    std::panic::set_hook(Box::new(|panic| {
        REPORT.take().map(|report| report.call1(&JsValue::NULL, &panic.to_string().into()));
    }));
}

impl Host for Guest {
    fn base_url(&self) -> String {
        self.app_url.clone()
    }

    fn keyboard(&self) -> EventTarget {
        self.element.clone().into()
    }

    fn framing(&self) -> Option<&Framing> {
        Some(&self.framing)
    }

    fn theme(&self) -> Theme {
        self.framing.theme
    }

    fn state_changed(&self, state: &Rc<State>) {
        let before = self.state.replace(state.clone());
        if !state.is_busy() && (before.is_busy() || before.document.is_none() || before.spot != state.spot) {
            self.on_step.call1(&JsValue::NULL, &report(state).into()).ok();
        }
    }
}

/// The detail of the `step` event, as JSON.
fn report(state: &State) -> String {
    let ((index, count), spot) = (state.timeline(), state.live_spot());
    let step = spot.and_then(|spot| Some((spot.block(), spot.step()?)));
    serde_json::json!({
        "index": index,
        "count": count,
        "phase": spot.map(|spot| spot.phase().name()),
        "rule": step.map(|(_, step)| step.rule.name),
        "sentence": step.map(|(block, step)| block.sentence(step)),
    })
    .to_string()
}
