//! Text as it is shown in several panes: coloured code, and sentences that name code.

use yew::prelude::*;

use crate::viewer::highlight::{Token, highlight};

/// Only this many bytes of a line are coloured: a table's initializer can be megabytes long.
const COLOURED_BYTES: usize = 2000;

pub fn coloured(line: &str) -> Html {
    let (start, rest) = line.split_at(line.floor_char_boundary(COLOURED_BYTES));
    let piece = |(token, text): (Token, &str)| match token {
        Token::Plain => html! { {text} },
        _ => html! { <span class={token.class()}>{text}</span> },
    };
    html! { <>{ for highlight(start).into_iter().map(piece) }{rest}</> }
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
