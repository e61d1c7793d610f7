//! Text as it is shown in several panes: coloured code, and sentences that name code.

use std::fmt::Write;

use yew::prelude::*;

use crate::draw::Escaped;
use crate::viewer::highlight::{Token, highlight};

/// Only this many bytes of a line are coloured: a table's initializer can be megabytes long.
const COLOURED_BYTES: usize = 2000;

/// As markup, which the browser builds several times faster than Yew builds a node for each token.
pub fn coloured(line: &str) -> Html {
    let (start, rest) = line.split_at(line.floor_char_boundary(COLOURED_BYTES));
    let mut markup = String::from("<span>");
    for (token, text) in highlight(start) {
        _ = match token {
            Token::Plain => write!(markup, "{}", Escaped(text)),
            _ => write!(markup, r#"<span class="{}">{}</span>"#, token.class(), Escaped(text)),
        };
    }
    _ = write!(markup, "{}</span>", Escaped(rest));
    Html::from_html_unchecked(markup.into())
}

/// Sets what a sentence has between backticks as code.
pub fn prose(sentence: &str) -> Html {
    let part = |(index, text): (usize, &str)| match index % 2 {
        0 => html! { {text} },
        _ => html! { <code>{text}</code> },
    };
    html! { <>{ for sentence.split('`').enumerate().map(part) }</> }
}

/// `1 step`, `2 steps`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
