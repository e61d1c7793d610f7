//! A value that a few components watch, for what changes too often to go through the reducer.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use yew::prelude::*;

pub struct Signal<T>(Rc<Shared<T>>);

struct Shared<T> {
    value: RefCell<T>,
    watchers: RefCell<Vec<Weak<dyn Fn()>>>,
}

/// Watching ends when this is dropped.
pub type Watch = Rc<dyn Fn()>;

impl<T: Clone + PartialEq> Signal<T> {
    pub fn get(&self) -> T {
        self.0.value.borrow().clone()
    }

    pub fn set(&self, value: T) {
        if *self.0.value.borrow() == value {
            return;
        }
        self.0.value.replace(value);
        self.0.watchers.borrow_mut().retain(|watcher| watcher.strong_count() > 0);
        // A watcher may render a component that starts to watch.
        let watchers: Vec<Watch> = self.0.watchers.borrow().iter().filter_map(Weak::upgrade).collect();
        watchers.iter().for_each(|watcher| watcher());
    }

    pub fn watch(&self, on_change: impl Fn() + 'static) -> Watch {
        let watch: Watch = Rc::new(on_change);
        self.0.watchers.borrow_mut().push(Rc::downgrade(&watch));
        watch
    }
}

/// Reads a signal, and renders the component again when it changes.
#[hook]
pub fn use_signal<T: Clone + PartialEq + 'static>(signal: &Signal<T>) -> T {
    let redraw = use_force_update();
    use_memo(signal.clone(), |signal| signal.watch(move || redraw.force_update()));
    signal.get()
}

impl<T: Default> Default for Signal<T> {
    fn default() -> Self {
        Signal(Rc::new(Shared { value: RefCell::default(), watchers: RefCell::default() }))
    }
}

impl<T> Clone for Signal<T> {
    fn clone(&self) -> Self {
        Signal(self.0.clone())
    }
}

impl<T> PartialEq for Signal<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
