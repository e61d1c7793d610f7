//! `dagscope link`.

use std::io::{self, Write};

use dagscope::share::export::{Error, Remarks};
use dagscope::share::permalink;

use crate::input::Input;

#[derive(clap::Args)]
pub struct Link {
    /// Where the app is served [default: the page that made FILE if that is a link, else $DAGSCOPE_BASE_URL, else
    /// the address of `./x serve`]
    #[arg(long, value_name = "URL")]
    base: Option<String>,
    #[command(flatten)]
    input: Input,
}

impl Link {
    pub fn run(self, remarks: &mut Remarks) -> Result<(), Error> {
        let base = (self.base)
            .or_else(|| self.input.page().map(str::to_owned))
            .or_else(|| std::env::var("DAGSCOPE_BASE_URL").ok().filter(|base| !base.is_empty()))
            .unwrap_or_else(|| permalink::LOCAL_BASE.to_owned());
        self.input.with_request(|request| {
            Ok(writeln!(io::stdout(), "{}", permalink::encode(&base, &request.pinned(remarks)?))?)
        })
    }
}
