//! The icons, each one path on a 16 by 16 grid, and the button that shows one.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Icon(&'static str);

pub const FIRST: Icon = Icon("M4 3.5v9M12 3.5 7.5 8l4.5 4.5");
pub const PREVIOUS: Icon = Icon("M10 3.5 5.5 8l4.5 4.5");
pub const NEXT: Icon = Icon("M6 3.5 10.5 8 6 12.5");
pub const LAST: Icon = Icon("M12 3.5v9M4 3.5 8.5 8 4 12.5");
pub const PLAY: Icon = Icon("M5 3v10l8-5z");
pub const PAUSE: Icon = Icon("M5.5 3.5v9M10.5 3.5v9");
pub const DOWN: Icon = Icon("M4.5 6.5 8 10l3.5-3.5");
pub const PLUS: Icon = Icon("M8 3.5v9M3.5 8h9");
pub const MINUS: Icon = Icon("M3.5 8h9");
pub const FIT: Icon = Icon("M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10");
pub const CLOSE: Icon = Icon("M4 4l8 8M12 4l-8 8");
pub const SEARCH: Icon = Icon("M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.5 10.5l3 3");
pub const SLIDERS: Icon = Icon(
    "M2.5 5H8m3 0h2.5M2.5 11H5m3 0h5.5M9.5 3.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3zM6.5 9.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3z",
);
pub const LINK: Icon = Icon("M6.5 9.5l3-3M7 4.5l1-1a3.2 3.2 0 0 1 4.5 4.5l-1 1M9 11.5l-1 1A3.2 3.2 0 0 1 3.5 8l1-1");
pub const THEME: Icon = Icon("M13.5 9.5A5.8 5.8 0 1 1 6.5 2.5a4.9 4.9 0 0 0 7 7z");
pub const HELP: Icon =
    Icon("M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM6.2 6.3A1.8 1.8 0 1 1 8.8 7.9c-.5.3-.8.6-.8 1.2M8 11.3v.1");
pub const INFO: Icon = Icon("M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM8 7.5V11M8 5v.1");
pub const TABLE: Icon = Icon("M2.5 3h11v10h-11zM2.5 6.5h11M2.5 9.8h11M6.5 3v10");
pub const CHECK: Icon = Icon("M3.5 8.5l3 3 6-7");
pub const FILTER: Icon = Icon("M2.5 4h11M4.5 8h7M6.5 12h3");
pub const MARK: Icon = Icon("M4 14V2.5h8.5l-2 3 2 3H4");
pub const FOCUS: Icon = Icon("M8 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM8 1.5V6M8 10v4.5M1.5 8H6M10 8h4.5");

impl Icon {
    pub fn html(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d={self.0} /></svg> }
    }

    /// A button with only this icon; `label` is its name and its tooltip.
    pub fn button(self, label: &'static str, onclick: Callback<MouseEvent>) -> Html {
        html! { <button type="button" class="icon-button" aria-label={label} title={label} {onclick}>{self.html()}</button> }
    }
}
