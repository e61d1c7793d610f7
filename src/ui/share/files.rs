//! The buttons that save files.

use gloo::events::EventListener;
use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, HtmlImageElement};
use yew::prelude::*;

use crate::draw::{self, Theme};
use crate::share::export::{self, Format, Remarks};
use crate::ui::{Ui, dom};
use crate::viewer::State;

const SVG: &str = "image/svg+xml";
/// For a sharp picture on slides and dense screens.
const PNG_SCALE: f64 = 2.0;
/// Browsers refuse a canvas with a longer side, or with many more pixels.
const LONGEST_PNG_SIDE: f64 = 16_000.0;
const MOST_PNG_PIXELS: f64 = 1e8;
/// Browsers drop downloads that come faster.
const DOWNLOAD_INTERVAL_MS: u32 = 150;

type Message = UseStateSetter<String>;

fn button(
    ui: &Ui,
    name: &'static str,
    message: &Message,
    act: impl Fn(&State, &str, Theme) -> Result<(), String> + 'static,
) -> Html {
    let (state, message, theme) =
        (ui.state.clone(), message.clone(), if ui.is_dark { Theme::Dark } else { Theme::Light });
    let onclick =
        move |_| message.set(act(&state, state.function_name().unwrap_or("dag"), theme).err().unwrap_or_default());
    html! { <button type="button" class="button" disabled={ui.state.frame.is_none()} {onclick}>{name}</button> }
}

fn text_button(
    ui: &Ui,
    message: &Message,
    range: Option<String>,
    file: (&'static str, Format, &'static str, &'static str),
) -> Html {
    let (name, format, extension, media_type) = file;
    button(ui, name, message, move |state, stem, theme| {
        let text = export::of_state(state, format, range.clone(), theme)?;
        save(&format!("{stem}.{extension}"), Blob::new_with_options(&*text, Some(media_type)));
        Ok(())
    })
}

pub fn of_dag(ui: &Ui, message: &Message) -> Html {
    let files = [
        ("SVG", Format::Svg, "svg", SVG),
        ("DOT", Format::Dot, "dot", "text/vnd.graphviz"),
        ("Dump", Format::Log, "log", "text/plain"),
        ("JSON", Format::Json, "json", "application/json"),
        ("MIR", Format::Mir, "mir", "text/plain"),
    ];
    let png = button(ui, "PNG", message, |state, stem, theme| {
        save_png(format!("{stem}.png"), &export::of_state(state, Format::Svg, None, theme)?);
        Ok(())
    });
    html! { <div class="cluster">{png}{ for files.map(|file| text_button(ui, message, None, file)) }</div> }
}

pub fn of_steps(ui: &Ui, range: Option<String>, message: &Message) -> Html {
    let files =
        [("HTML file", Format::Html, "html", "text/html"), ("Frozen JSON", Format::Json, "json", "application/json")];
    let texts = files.map(|file| text_button(ui, message, range.clone(), file));
    let frames = button(ui, "SVG frames", message, move |state, stem, theme| {
        let stills = export::with_state(state, range.clone(), theme, |request| {
            Ok(request.stills(&request.spots(&mut Remarks::default())?))
        })?;
        for (still, number) in stills.iter().zip(1..) {
            let (name, file) =
                (format!("{stem}-{number}.svg"), Blob::new_with_options(&*draw::svg(&still.picture, theme), Some(SVG)));
            Timeout::new((number - 1) * DOWNLOAD_INTERVAL_MS, move || save(&name, file)).forget();
        }
        Ok(())
    });
    html! { <div class="cluster">{ for texts }{frames}</div> }
}

fn element<T: JsCast>(tag: &str) -> T {
    gloo::utils::document().create_element(tag).expect("tags are our own").unchecked_into()
}

fn save(name: &str, file: Blob) {
    let (url, anchor) = (ObjectUrl::from(file), element::<HtmlElement>("a"));
    dom::set_attribute(&anchor, "href", &url);
    dom::set_attribute(&anchor, "download", name);
    anchor.click();
    // The browser reads the file after this returns.
    Timeout::new(60_000, move || drop(url)).forget();
}

fn save_png(name: String, svg: &str) {
    let (url, image) = (ObjectUrl::from(Blob::new_with_options(svg, Some(SVG))), element::<HtmlImageElement>("img"));
    image.set_src(&url);
    let paint = move |image: HtmlImageElement| {
        let (width, height) = (f64::from(image.natural_width()), f64::from(image.natural_height()));
        let scale =
            PNG_SCALE.min(LONGEST_PNG_SIDE / width.max(height)).min((MOST_PNG_PIXELS / (width * height)).sqrt());
        let canvas = element::<HtmlCanvasElement>("canvas");
        canvas.set_width((width * scale) as u32);
        canvas.set_height((height * scale) as u32);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context
            .draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width * scale, height * scale)
            .ok()?;
        drop(url);
        canvas.to_blob(Closure::once_into_js(move |file: web_sys::Blob| save(&name, file.into())).unchecked_ref()).ok()
    };
    EventListener::once(&image.clone(), "load", move |_| _ = paint(image)).forget();
}
