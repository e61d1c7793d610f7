//! The graph's SVG elements, patched from a display list outside Yew's diff: only what changed is touched.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::draw::{DisplayList, Item, Key};
use crate::layout::Rect;
use crate::ui::dom::{set_attribute, set_class, svg_element};

pub struct Sheet {
    layers: [Element; Key::LAYERS],
    /// What is fading out. It is no longer part of the graph, so it has no `data-` attributes.
    ghosts: Element,
    picture: Rc<DisplayList>,
    /// Each element on the page, with its item's index in `picture`.
    drawn: FxHashMap<Key, (Element, usize)>,
    decorated: Vec<(Element, &'static str)>,
}

impl Sheet {
    pub fn new(parent: &Element) -> Sheet {
        let group = || {
            let group = svg_element("g");
            parent.append_child(&group).ok();
            group
        };
        let ghosts = group();
        set_class(&ghosts, "ghosts", true);
        let layers = std::array::from_fn(|_| group());
        Sheet { layers, ghosts, picture: Rc::default(), drawn: FxHashMap::default(), decorated: Vec::new() }
    }

    pub fn picture(&self) -> &Rc<DisplayList> {
        &self.picture
    }

    /// Makes the page show the items of `picture` that reach into `region`.
    pub fn patch(&mut self, picture: Rc<DisplayList>, region: Rect, animated: bool) {
        self.undecorate();
        self.clear_ghosts();
        let mut stale = std::mem::take(&mut self.drawn);
        for (index, item) in picture.items.iter().enumerate().filter(|(_, item)| item.bounds.intersects(region)) {
            let element = match stale.remove(&item.key) {
                Some((element, old)) if !animated || can_glide(&self.picture.items[old], item) => {
                    update(&element, &self.picture.items[old], item);
                    element
                }
                replaced => {
                    if let Some((element, _)) = replaced {
                        self.remove(&element, animated);
                    }
                    self.add(item, animated)
                }
            };
            self.drawn.insert(item.key, (element, index));
        }
        stale.into_values().for_each(|(element, _)| self.remove(&element, animated));
        self.picture = picture;
    }

    pub fn clear_ghosts(&self) {
        if self.ghosts.has_child_nodes() {
            self.ghosts.set_text_content(None);
        }
    }

    fn add(&mut self, item: &Item, animated: bool) -> Element {
        let element = svg_element(item.tag);
        item.attributes.iter().for_each(|(name, value)| set_attribute(&element, name, value));
        if !item.inner.is_empty() {
            element.set_inner_html(&item.inner);
        }
        if animated {
            set_attribute(&element, "data-entering", "");
        }
        self.layers[item.key.layer()].append_child(&element).ok();
        element
    }

    fn remove(&self, element: &Element, animated: bool) {
        if !animated {
            return element.remove();
        }
        for name in ["data-node", "data-id", "data-edge", "data-from", "data-to", "data-entering"] {
            element.remove_attribute(name).ok();
        }
        self.ghosts.append_child(element).ok();
    }

    /// Ends the fade-in, so that the next animated patch does not start it again.
    pub fn settle(&self) {
        self.clear_ghosts();
        for element in self.matching("[data-entering]") {
            element.remove_attribute("data-entering").ok();
        }
    }

    pub fn undecorate(&mut self) {
        self.decorated.drain(..).for_each(|(element, class)| set_class(&element, class, false));
    }

    pub fn decorate(&mut self, key: Key, class: &'static str) {
        let elements = match (self.drawn.get(&key), key) {
            (Some((element, _)), _) => vec![element.clone()],
            // A leaf is drawn in each of its users' ports.
            (None, Key::Node(id)) => self.matching(&format!("[data-id='{id}']")),
            (None, _) => Vec::new(),
        };
        for element in elements {
            set_class(&element, class, true);
            self.decorated.push((element, class));
        }
    }

    /// Lights the edges that touch any of `nodes`, and the nodes at their other ends.
    pub fn light_neighbours(&mut self, nodes: &[u32]) {
        for item in &self.picture.clone().items {
            if let Key::Edge { user, producer, .. } = item.key
                && (nodes.contains(&user) || nodes.contains(&producer))
                && self.drawn.contains_key(&item.key)
            {
                self.decorate(item.key, "lit");
                for end in [Key::Node(user), Key::Node(producer)] {
                    if self.drawn.contains_key(&end) {
                        self.decorate(end, "lit");
                    }
                }
            }
        }
    }

    pub fn key_of(&self, element: &Element) -> Option<Key> {
        self.drawn.iter().find(|(_, (drawn, _))| drawn == element).map(|(&key, _)| key)
    }

    fn matching(&self, selector: &str) -> Vec<Element> {
        let lists = self.layers.iter().filter_map(|layer| layer.query_selector_all(selector).ok());
        lists.flat_map(|list| (0..list.length()).filter_map(move |index| list.get(index)?.dyn_into().ok())).collect()
    }
}

fn attribute<'a>(item: &'a Item, name: &str) -> Option<&'a str> {
    item.attributes.iter().find(|(candidate, _)| *candidate == name).map(|(_, value)| value.as_str())
}

/// A browser can only morph a path into one with the same commands. Other paths cross-fade.
fn can_glide(old: &Item, new: &Item) -> bool {
    let commands = |item| attribute(item, "d").unwrap_or_default().bytes().filter(u8::is_ascii_alphabetic);
    commands(old).eq(commands(new))
}

fn update(element: &Element, old: &Item, new: &Item) {
    for (name, value) in new.attributes.iter().filter(|(name, value)| attribute(old, name) != Some(value)) {
        set_attribute(element, name, value);
    }
    for (name, _) in old.attributes.iter().filter(|(name, _)| attribute(new, name).is_none()) {
        element.remove_attribute(name).ok();
    }
    if old.inner != new.inner {
        element.set_inner_html(&new.inner);
    }
}
