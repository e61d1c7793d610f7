//! Permalinks and exports: the ways in which a state leaves the viewer, and comes back.

pub mod embed;
pub mod excerpt;
pub mod export;
pub mod frames;
pub mod json;
#[cfg(feature = "pdf")]
mod pdf;
pub mod permalink;
mod ranges;

use crate::viewer::Bookmark;

/// The version of permalinks and of saved JSON. Every version that was ever released must still open.
const FORMAT: u32 = 1;

/// The bookmark in a text that is a permalink or saved JSON. Any other text is source.
pub fn recognise(text: &str) -> Option<Result<Bookmark, String>> {
    let text = text.trim_start_matches('\u{feff}').trim_start();
    if permalink::is_link(text) {
        Some(permalink::decode(text).map_err(|error| error.to_string()))
    } else {
        text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"')).then(|| json::read(text))
    }
}
