//! The lessons, from Markdown, and their table of contents.

use std::fs;

use dagscope::draw::Escaped;
use pulldown_cmark::{Options, Parser, html};

use super::{Page, Result};

/// The frame of every page of prose.
pub fn framed(content: &str) -> String {
    format!(
        "<header class=\"site\"><a class=\"brand\" href=\"index.html\">dagscope</a>\
         <nav aria-label=\"Site\"><a href=\"lessons.html\">Lessons</a><a href=\"rules.html\">Rules</a></nav></header>\n\
         <main class=\"prose\">\n{content}</main>\n"
    )
}

pub fn rendered(markdown: &str) -> String {
    let mut body = String::new();
    html::push_html(&mut body, Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_SMART_PUNCTUATION));
    body
}

/// A lesson's file is `NN-name.md`. It starts with its title, and then a line that sums it up.
pub fn pages() -> Result<Vec<Page>> {
    let mut files = fs::read_dir("static/lessons")?.map(|file| Ok(file?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    files.sort();
    let (mut pages, mut contents) = (Vec::new(), String::new());
    for path in files {
        let (markdown, stem) = (fs::read_to_string(&path)?, path.file_stem().unwrap_or_default().to_string_lossy());
        let mut paragraphs = markdown.split("\n\n");
        let title = paragraphs.next().and_then(|line| line.strip_prefix("# ")).ok_or(format!("{stem} has no title"))?;
        let name = format!("lesson-{}", stem.split_once('-').map_or(&*stem, |(_, name)| name));
        let summary = rendered(paragraphs.next().unwrap_or_default());
        contents += &format!("<li><a href=\"{name}.html\">{}</a>{summary}</li>\n", Escaped(title));
        pages.push(Page { name, title: title.to_owned(), body: rendered(&markdown) });
    }
    let links =
        Vec::from_iter(pages.iter().map(|page| format!("href=\"{}.html\">{}</a>", page.name, Escaped(&page.title))));
    for (index, page) in pages.iter_mut().enumerate() {
        let neighbours = [("prev", index.checked_sub(1)), ("next", Some(index + 1))];
        let link = |(rel, at): (&str, Option<usize>)| Some(format!("<a rel=\"{rel}\" {}", links.get(at?)?));
        let onward = String::from_iter(neighbours.into_iter().filter_map(link));
        page.body = framed(&format!("{}<nav class=\"onward\" aria-label=\"Lessons\">{onward}</nav>\n", page.body));
    }
    let body = framed(&format!("<h1>Lessons</h1>\n<ol class=\"contents\">\n{contents}</ol>\n"));
    pages.push(Page { name: "lessons".to_owned(), title: "Lessons".to_owned(), body });
    Ok(pages)
}
