//! Finishes what Trunk has built: packs the scripts, and writes the lessons, the rules and the single-file app.
//!
//! `site FOLDER SINGLE_FILE` is run by `./x`, from the root of the checkout.

mod lessons;
mod rules;

use std::fs;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use dagscope::draw::Escaped;
use dagscope::share::embed::SCRIPT;

const VERSION: &str = env!("CARGO_PKG_VERSION");

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A page of prose. Its links to other pages are `href="NAME.html"`.
pub struct Page {
    pub name: String,
    pub title: String,
    pub body: String,
}

fn main() -> Result {
    let [folder, single_file] =
        <[PathBuf; 2]>::try_from(Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from)))
            .map_err(|_| "usage: site FOLDER SINGLE_FILE")?;
    let versioned = |path: &Path| fs::read_to_string(path).map(|text| text.replace("{{version}}", VERSION));
    let scripts = [
        (SCRIPT.replace(".js", ".engine.js"), engine_script(&folder)?),
        (SCRIPT.to_owned(), versioned("static/js/dagscope.js".as_ref())?),
        ("start.js".to_owned(), versioned("static/js/start.js".as_ref())?),
    ];
    let mut pages = lessons::pages()?;
    pages.push(rules::page()?);
    let index = versioned(&folder.join("index.html"))?;

    fs::write(folder.join("index.html"), &index)?;
    scripts.iter().try_for_each(|(name, script)| fs::write(folder.join(name), script))?;
    let template = versioned("static/lessons/page.html".as_ref())?;
    for Page { name, title, body } in &pages {
        let page = template.replace("{{title}}", &Escaped(title).to_string()).replace("{{body}}", body);
        fs::write(folder.join(format!("{name}.html")), page)?;
    }
    fs::create_dir_all(single_file.parent().ok_or("the single file needs a folder")?)?;
    Ok(fs::write(single_file, one_file(&scripts, &pages)?)?)
}

/// Replaces Trunk's bindings and WebAssembly with one script that holds both.
fn engine_script(folder: &Path) -> Result<String> {
    let [bindings, wasm] = ["dagscope-web.js", "dagscope-web_bg.wasm"].map(|name| folder.join(name));
    let packed = STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&fs::read(&wasm)?, 9));
    let script = format!(
        "(() => {{\n{}\nObject.assign((globalThis[\"dagscope-{VERSION}\"] ??= {{}}), {{ engine: wasm_bindgen, packed: \"{packed}\" }});\n}})();\n",
        fs::read_to_string(&bindings)?
    );
    [bindings, wasm].iter().try_for_each(fs::remove_file)?;
    Ok(script)
}

fn one_file(scripts: &[(String, String)], pages: &[Page]) -> Result<String> {
    let relinked = |body: &str| {
        let relink = |body: String, page: &Page| {
            body.replace(&format!("href=\"{}.html", page.name), &format!("href=\"?page={}", page.name))
        };
        pages.iter().fold(body.replace("href=\"index.html", "href=\"?"), relink)
    };
    let templates =
        pages.iter().map(|page| format!("<template id=\"page-{}\">{}</template>\n", page.name, relinked(&page.body)));
    let scripts = scripts.iter().map(|(_, script)| format!("<script>\n{script}</script>\n"));
    Ok(fs::read_to_string("static/single-file.html")?
        .replace("{{icon}}", &STANDARD.encode(fs::read("static/favicon.svg")?))
        .replace(
            "{{styles}}",
            &(fs::read_to_string("static/css/shell.css")? + &fs::read_to_string("static/css/prose.css")?),
        )
        .replace("{{content}}", &String::from_iter(templates.chain(scripts))))
}
