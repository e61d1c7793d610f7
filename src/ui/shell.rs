//! The app around one viewer: the address bar, the back button, storage, and recovery from an internal error.
//!
//! Typed text is stored before anything reads it, so neither a reload nor a crash can lose it.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::sync::atomic::{AtomicBool, Ordering};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, history, window};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, Storage};

use super::{Host, dom, mount};
use crate::draw::Theme;
use crate::import;
use crate::share::permalink;
use crate::viewer::{Action, Bookmark, Change, EXAMPLES, State};

/// In this tab's storage: source that the address does not hold, because it is too new or too long.
const UNSAVED: &str = "dagscope.unsaved";
/// In this tab's storage: the internal error that made the page reload.
const CRASH: &str = "dagscope.crash";
const DRAFTS: &str = "dagscope.drafts";
const THEME: &str = "dagscope.theme";
const MOST_DRAFTS: usize = 4;
/// Browsers refuse to change the address more often than about this.
const ADDRESS_INTERVAL_MS: f64 = 350.0;
/// Browsers refuse longer addresses.
const LONGEST_ADDRESS: usize = 1_000_000;
/// Storage holds about 5 MB in all.
const LARGEST_STORED: usize = 2_000_000;

#[derive(Default)]
struct Shell {
    this: Weak<Shell>,
    state: RefCell<Rc<State>>,
    /// The address has yet to catch up with `state`, with a new entry in the history if this is `Some(true)`.
    pending: Cell<Option<bool>>,
    timer: RefCell<Option<Timeout>>,
    written_at: Cell<Option<f64>>,
    /// The last change that the history tells apart. A run of steps, or of keystrokes, is one entry.
    run: Cell<Option<Change>>,
    /// The source as it was last typed. Typing on from there replaces the newest draft, instead of adding one.
    typed: RefCell<Rc<str>>,
    /// The viewer has yet to report the last keystroke, so `state` is older than what is stored.
    is_behind: Cell<bool>,
    /// The last source that no address or draft may hold: a log, which is confidential, or one that is too large.
    unstored: RefCell<Option<Rc<str>>>,
    /// The source that came from the address. It has been shared already, so it may stay there even if it is a log.
    linked: RefCell<Rc<str>>,
    theme: Cell<Theme>,
}

/// Starts the app in the page's `#app` element.
#[wasm_bindgen(js_name = startApp)]
pub fn start_app() {
    let crash = read(session(), CRASH);
    let mut first = vec![opening(read(session(), UNSAVED))];
    first.extend(crash.clone().map(Action::Crashed));
    std::panic::set_hook(Box::new(|panic| recover(&panic.to_string())));
    // Running out of stack or memory is not a panic, but a trap that only the browser sees.
    for (name, field) in [("error", "error"), ("unhandledrejection", "reason")] {
        let on_trap = move |event: &Event| {
            let error = js_sys::Reflect::get(event, &field.into()).unwrap_or_default();
            if error.has_type::<js_sys::RangeError>() || error.has_type::<js_sys::WebAssembly::RuntimeError>() {
                recover(&String::from(error.unchecked_into::<js_sys::Error>().message()));
            }
        };
        EventListener::new(&window(), name, on_trap).forget();
    }

    let shell = Rc::new_cyclic(|this| Shell { this: this.clone(), ..Shell::default() });
    shell.theme.set(read(local(), THEME).as_deref().and_then(Theme::parse).unwrap_or_default());
    let element = document().get_element_by_id("app").expect("index.html has it");
    element.set_text_content(None);
    let dispatch = mount(&element, shell.clone(), first);
    if crash.is_some() {
        // Failing again this soon means that reloading does not help.
        Timeout::new(500, || write(session(), CRASH, None)).forget();
    }
    EventListener::new(&window(), "popstate", move |_| {
        shell.pending.set(None);
        shell.written_at.set(None);
        write(session(), UNSAVED, None);
        let in_memory = shell.unstored.borrow().clone().filter(|_| is_unlinked_entry());
        in_memory.iter().for_each(|source| shell.keep_typed(source));
        dispatch.emit(in_memory.map_or_else(|| opening(None), Action::Edit));
    })
    .forget();
}

/// What the address asks for, with any source that had not reached it.
fn opening(unsaved: Option<String>) -> Action {
    let fragment = window().location().hash().unwrap_or_default();
    let linked = (fragment.len() > 1).then(|| permalink::decode(&fragment));
    match (linked, unsaved) {
        (Some(Err(error)), _) => Action::Refuse(error.to_string()),
        (Some(Ok(bookmark)), None) => Action::Open(Box::new(bookmark)),
        (None, None) => match written_into_page() {
            Some(bookmark) => Action::Load(Box::new(bookmark)),
            None => Action::Open(Box::new(EXAMPLES[0].bookmark())),
        },
        (linked, Some(source)) => {
            let bookmark = linked.and_then(Result::ok).or_else(written_into_page).unwrap_or_default();
            Action::Load(Box::new(Bookmark { source, dag: None, ..bookmark }))
        }
    }
}

/// What `dagscope open` has put in the page.
fn written_into_page() -> Option<Bookmark> {
    serde_json::from_str(&document().get_element_by_id("opening")?.text_content()?).ok()
}

impl Host for Shell {
    fn lessons_url(&self) -> Option<String> {
        document().get_element_by_id("app")?.get_attribute("data-lessons")
    }

    fn base_url(&self) -> String {
        window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().to_owned()
    }

    fn keyboard(&self) -> EventTarget {
        document().into()
    }

    fn keep_typed(&self, source: &Rc<str>) {
        write(session(), UNSAVED, Some(&**source).filter(|source| source.len() <= LARGEST_STORED));
        let previous = self.typed.replace(source.clone());
        self.is_behind.set(true);
        if source.len() > LARGEST_STORED || import::is_log(source) {
            self.unstored.replace(Some(source.clone()));
            return;
        }
        let mut drafts = stored_drafts();
        // Pasting over everything starts a new draft, as does clearing the editor.
        let is_small_edit = previous == self.state.borrow().source && shares_most_of(&previous, source);
        drafts.retain(|draft| **draft != **source && !(is_small_edit && **draft == *previous));
        if !source.trim().is_empty() {
            drafts.insert(0, source.to_string());
        }
        drafts.truncate(MOST_DRAFTS);
        write(local(), DRAFTS, serde_json::to_string(&drafts).ok().as_deref());
    }

    fn drafts(&self) -> Vec<Rc<str>> {
        self.unstored.borrow().clone().into_iter().chain(stored_drafts().into_iter().map(Rc::from)).collect()
    }

    fn forget_drafts(&self) {
        self.unstored.take();
        write(local(), DRAFTS, None);
    }

    fn theme(&self) -> Theme {
        self.theme.get()
    }

    fn set_theme(&self, theme: Theme) {
        self.theme.set(theme);
        let name = match theme {
            Theme::Auto => None,
            Theme::Light => Some("light"),
            Theme::Dark => Some("dark"),
        };
        write(local(), THEME, name);
    }

    fn state_changed(&self, state: &Rc<State>) {
        if state.source == *self.typed.borrow() || matches!(state.change, Change::Opened | Change::Switched) {
            self.is_behind.set(false);
        }
        let is_new_entry = match state.change {
            Change::Opened => {
                self.run.set(None);
                self.linked.replace(state.source.clone());
                self.state.replace(state.clone());
                return;
            }
            // Work goes on, and nothing that an address holds has changed.
            Change::Passing => {
                self.state.replace(state.clone());
                return;
            }
            Change::Selected | Change::Adjusted => false,
            change => self.run.replace(Some(change)) != Some(change) || change == Change::Switched,
        };
        if is_new_entry {
            self.write_address();
        }
        self.state.replace(state.clone());
        self.pending.set(Some(is_new_entry || self.pending.get() == Some(true)));
        let waited = self.written_at.get().map_or(f64::INFINITY, |then| dom::now() - then);
        let this = self.this.clone();
        // Even when it is due, this waits until the new picture is on its way to the screen.
        let timer = Timeout::new((ADDRESS_INTERVAL_MS - waited).max(0.0) as u32, move || {
            this.upgrade().inspect(|shell| shell.write_address());
        });
        self.timer.replace(Some(timer));
    }
}

impl Shell {
    fn write_address(&self) {
        if self.is_behind.get() {
            return;
        }
        let Some(is_new_entry) = self.pending.take() else { return };
        let state = self.state.borrow().clone();
        let is_shared = *self.linked.borrow() == state.source;
        let may_be_linked = state.source.len() <= LARGEST_STORED && (is_shared || !state.is_log());
        let link = may_be_linked.then(|| permalink::encode(&self.base_url(), &state.bookmark()));
        let link = link.filter(|link| link.len() <= LONGEST_ADDRESS);
        // An entry without a link only notes that its source is the one in memory.
        let (note, address) = (JsValue::from(link.is_none()), link.clone().unwrap_or_else(|| self.base_url()));
        let written = match is_new_entry && (link.is_some() || !is_unlinked_entry()) {
            true => history().push_state_with_url(&note, "", Some(&address)),
            false => history().replace_state_with_url(&note, "", Some(&address)),
        };
        if link.is_some() && written.is_ok() {
            write(session(), UNSAVED, None);
        } else if self.unstored.replace(Some(state.source.clone())).is_none_or(|kept| kept != state.source) {
            write(session(), UNSAVED, Some(&*state.source).filter(|source| source.len() <= LARGEST_STORED));
        }
        self.written_at.set(Some(dom::now()));
    }
}

fn is_unlinked_entry() -> bool {
    history().state().is_ok_and(|note| note.is_truthy())
}

fn stored_drafts() -> Vec<String> {
    read(local(), DRAFTS).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
}

/// Whether more than half of `old` is still there at the start and end of `new`.
fn shares_most_of(old: &str, new: &str) -> bool {
    let same = |(a, b): &(u8, u8)| a == b;
    let start = old.bytes().zip(new.bytes()).take_while(same).count();
    let end = old.bytes().rev().zip(new.bytes().rev()).take_while(same).count();
    2 * (start + end) >= old.len()
}

/// After an internal error nothing in this instance can be trusted, so the page reloads, and opens with the pipeline stopped.
fn recover(message: &str) {
    // A panic ends in a trap, which is no news.
    static HAS_FAILED: AtomicBool = AtomicBool::new(false);
    if HAS_FAILED.swap(true, Ordering::Relaxed) {
        return;
    }
    gloo::console::error!(message);
    let is_first = read(session(), CRASH).is_none();
    write(session(), CRASH, is_first.then_some(message));
    if is_first && read(session(), CRASH).is_some() {
        window().location().reload().ok();
        return;
    }
    let source = match opening(read(session(), UNSAVED)) {
        Action::Open(bookmark) | Action::Load(bookmark) => bookmark.source,
        _ => String::new(),
    };
    write(session(), UNSAVED, None);
    let body = gloo::utils::body();
    body.set_inner_html(
        "<main id=crash><h1>dagscope hit an internal error</h1><pre></pre><p>Please report it, with this page's \
         address. Your input is below. <a href=./>Start again</a></p><textarea aria-label=Input></textarea></main>",
    );
    for (tag, text) in [("pre", message), ("textarea", &source)] {
        dom::find(&body, tag).inspect(|element| element.set_text_content(Some(text)));
    }
}

// Storage may be switched off or full. The address still holds the state then.

fn session() -> Option<Storage> {
    window().session_storage().ok().flatten()
}

fn local() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

fn read(storage: Option<Storage>, key: &str) -> Option<String> {
    storage?.get_item(key).ok().flatten()
}

fn write(storage: Option<Storage>, key: &str, value: Option<&str>) {
    storage
        .and_then(|storage| value.map_or_else(|| storage.remove_item(key), |value| storage.set_item(key, value)).ok());
}
