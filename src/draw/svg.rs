//! A display list as a standalone SVG file.

use std::fmt;

use super::{DisplayList, STYLESHEET, put};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// Whichever the reader's system prefers.
    #[default]
    Auto,
    Light,
    Dark,
}

impl Theme {
    pub fn parse(name: &str) -> Option<Self> {
        match name {
            "auto" => Some(Self::Auto),
            "light" => Some(Self::Light),
            "dark" => Some(Self::Dark),
            _ => None,
        }
    }
}

pub fn svg(list: &DisplayList, theme: Theme) -> String {
    with_style(list, &format!("<style>\n{}</style>\n", resolved_stylesheet(theme)))
}

/// For a page that has the stylesheet already.
pub fn bare_svg(list: &DisplayList) -> String {
    with_style(list, "")
}

fn with_style(list: &DisplayList, style: &str) -> String {
    let DisplayList { width, height, .. } = list;
    let mut file = String::new();
    let out = &mut file;
    put!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" class="dag" role="img" aria-label="A SelectionDAG" "#);
    put!(out, "width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n");
    *out += style;
    put!(out, "<rect class=\"canvas\" width=\"{width}\" height=\"{height}\"/>\n");
    for item in &list.items {
        put!(out, "<{}", item.tag);
        for (name, value) in &item.attributes {
            put!(out, r#" {name}="{}""#, Escaped(value));
        }
        put!(out, ">{}</{}>\n", item.inner, item.tag);
    }
    file + "</svg>\n"
}

/// The stylesheet with its variables filled in, since few programs but browsers know them.
pub fn resolved_stylesheet(theme: Theme) -> String {
    let mut blocks = STYLESHEET.splitn(3, "}\n");
    let [light, dark, rules] = [(); 3].map(|()| blocks.next().unwrap_or_default());
    let resolve = |palette: &str| {
        let variables = palette.lines().filter_map(|line| line.trim().strip_suffix(';')?.split_once(": "));
        variables.fold(rules.to_owned(), |rules, (name, value)| rules.replace(&format!("var({name})"), value))
    };
    match theme {
        Theme::Light => resolve(light),
        Theme::Dark => resolve(dark),
        Theme::Auto => format!("{}@media (prefers-color-scheme: dark) {{{}}}\n", resolve(light), resolve(dark)),
    }
}

/// Text that stays text in markup, as content or as an attribute's value.
pub struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut done = 0;
        for (at, c) in self.0.char_indices() {
            let replacement = match c {
                '&' => "&amp;",
                '<' => "&lt;",
                '>' => "&gt;",
                '"' => "&quot;",
                '\n' | '\t' => continue,
                // XML has no way to write these.
                '\0'..' ' | '\u{fffe}' | '\u{ffff}' => "?",
                _ => continue,
            };
            out.write_str(&self.0[done..at])?;
            out.write_str(replacement)?;
            done = at + c.len_utf8();
        }
        out.write_str(&self.0[done..])
    }
}
