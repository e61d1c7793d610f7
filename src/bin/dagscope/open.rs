//! `dagscope open`.

use std::io::Write;
use std::path::PathBuf;

use dagscope::share::export::{Error, Remarks, Request};

use crate::input::Input;

#[derive(clap::Args)]
pub struct Open {
    /// Write the page to this file, and launch no browser
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
}

impl Open {
    pub fn run(self, remarks: &mut Remarks) -> Result<(), Error> {
        self.input.with_request(|request| {
            let page = page(request, remarks)?;
            if let Some(path) = &self.output {
                return crate::show::write_file(path, &page);
            }
            // Only its owner can read it, since a log is confidential. The browser needs it after we have gone.
            let (mut file, path) = tempfile::Builder::new()
                .prefix("dagscope-")
                .suffix(".html")
                .tempfile()?
                .keep()
                .map_err(|error| error.error)?;
            file.write_all(&page)?;
            println!("{}", path.display());
            Ok(open::that_detached(&path)
                .map_err(|error| format!("cannot launch a browser ({error}); open that file yourself"))?)
        })
    }
}

/// The whole app, with the bookmark where `ui::shell` looks for it.
#[cfg(feature = "app")]
fn page(request: &Request, remarks: &mut Remarks) -> Result<Vec<u8>, Error> {
    const APP: &str = include_str!(env!("DAGSCOPE_APP"));
    // In a script element, only a `<` can end the text.
    let json = serde_json::to_string(&request.pinned(remarks)?).map_err(std::io::Error::from)?.replace('<', "\\u003c");
    let opening = format!("<body>\n<script type=\"application/json\" id=\"opening\">{json}</script>");
    Ok(APP.replacen("<body>", &opening, 1).into_bytes())
}

#[cfg(not(feature = "app"))]
fn page(request: &Request, remarks: &mut Remarks) -> Result<Vec<u8>, Error> {
    let mut page = Vec::new();
    request.write(dagscope::share::export::Format::Html, &mut page, remarks).map(|()| page)
}
