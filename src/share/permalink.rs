//! Permalinks: `#v1.PAYLOAD.end`, where the payload is a bookmark as JSON, compressed by zlib, in URL-safe base64.
//!
//! The closing word tells a cut-off link from a damaged one, and keeps a final `-` or `_` from being taken for
//! punctuation. Browsers never send a fragment to a server.

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::FORMAT;
use crate::viewer::Bookmark;

/// Where `./x serve` serves the app.
pub const LOCAL_BASE: &str = "http://127.0.0.1:8080/";
const MAX_UNPACKED_MB: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    NotALink,
    CutOff,
    Damaged,
    TooLarge,
    Newer(u32),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::NotALink => {
                write!(f, "This is not a dagscope link: the part after its # should start with \"v1.\".")
            }
            Error::CutOff => write!(f, "This link is cut off: a whole one ends in \".end\". Copy all of it again."),
            Error::Damaged => write!(f, "This link is damaged: some of its characters were lost or changed."),
            Error::TooLarge => write!(f, "This link unpacks to more than the limit of {MAX_UNPACKED_MB} MB."),
            Error::Newer(format) => write!(f, "This link has format {format}. It needs a newer dagscope."),
        }
    }
}

impl std::error::Error for Error {}

/// A link to the app at `base`. Any fragment that `base` has is replaced.
pub fn encode(base: &str, bookmark: &Bookmark) -> String {
    let json = serde_json::to_vec(bookmark).expect("a bookmark is plain data");
    let payload = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&json, 6));
    format!("{}#v{FORMAT}.{payload}.end", base.split('#').next().unwrap_or_default())
}

/// The app's page, given that or its folder with or without a final slash.
pub fn page_at(address: &str) -> String {
    let is_page = address.ends_with('/') || address.ends_with(".html") || address.contains(['#', '?']);
    if is_page { address.to_owned() } else { format!("{address}/") }
}

/// Whether only this machine can open the address.
pub fn is_local(address: &str) -> bool {
    ["http://127.", "http://localhost", "http://[::1]", "file:"].iter().any(|start| address.starts_with(start))
}

/// Whether text is meant as a link, or as a link's fragment, rather than as a file's name or contents.
pub fn is_link(text: &str) -> bool {
    let text = text.trim_start().trim_start_matches('<');
    ["http://", "https://", "file://", "#v"].iter().any(|start| text.starts_with(start))
}

/// Reads a link or its fragment, even one that a mail program has wrapped or a sentence has punctuated.
pub fn decode(link: &str) -> Result<Bookmark, Error> {
    let (_, fragment) = link.split_once('#').ok_or(Error::NotALink)?;
    let mut fragment =
        ["%20", "%0A", "%0D", "%09", "%3E"].iter().fold(fragment.to_owned(), |text, gap| text.replace(gap, ""));
    fragment.retain(|c| !c.is_whitespace() && c != '>');
    let mut parts = fragment.strip_prefix('v').ok_or(Error::NotALink)?.splitn(3, '.');
    match parts.next().unwrap_or_default().parse() {
        Ok(FORMAT) => {}
        Ok(format) if format > FORMAT => return Err(Error::Newer(format)),
        _ if fragment == "v" => return Err(Error::CutOff),
        _ => return Err(Error::NotALink),
    }
    let payload = parts.next().unwrap_or_default();
    let is_whole = parts.next().is_some_and(|rest| rest.starts_with("end"));
    let unreadable = if is_whole { Error::Damaged } else { Error::CutOff };
    let packed = URL_SAFE_NO_PAD.decode(payload).map_err(|_| unreadable.clone())?;
    let json = decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED_MB << 20)
        .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { Error::TooLarge } else { unreadable })?;
    serde_json::from_slice(&json).map_err(|_| Error::Damaged)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> (Bookmark, String) {
        let bookmark = Bookmark { source: "; é <b> #\r\ndefine void @f() { ret void }".into(), ..Bookmark::default() };
        let link = encode("http://127.0.0.1/app/#old", &bookmark);
        (bookmark, link)
    }

    #[test]
    fn opens_as_people_pass_it_on() {
        let (bookmark, link) = sample();
        let (start, end) = link.split_at(60);
        for passed_on in
            [link.clone(), format!("<{link}>."), format!("{start}\r\n> {end}"), format!("{start}%20{end})")]
        {
            assert_eq!(decode(&passed_on).as_ref(), Ok(&bookmark), "{passed_on}");
        }
    }

    #[test]
    fn every_cut_says_so() {
        let (_, link) = sample();
        for length in link.find('#').unwrap() + 2..link.len() - ".end".len() {
            assert_eq!(decode(&link[..length]), Err(Error::CutOff), "{}", &link[..length]);
        }
    }

    #[test]
    fn other_faults_are_named() {
        let (_, link) = sample();
        assert_eq!(decode(&format!("{}{}", &link[..50], &link[54..])), Err(Error::Damaged));
        assert_eq!(decode(&link.replace("#v1.", "#v2.")), Err(Error::Newer(2)));
        assert_eq!(decode("http://127.0.0.1/#top"), Err(Error::NotALink));
    }

    #[test]
    fn refuses_to_unpack_past_the_limit() {
        let huge = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&vec![b' '; (MAX_UNPACKED_MB + 1) << 20], 1));
        assert_eq!(decode(&format!("#v1.{huge}.end")), Err(Error::TooLarge));
    }
}
