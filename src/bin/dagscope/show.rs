//! `dagscope show`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use dagscope::share::export::{Error, Format, Remarks};

use crate::input::Input;

#[derive(clap::Args)]
pub struct Show {
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
}

impl Show {
    pub fn run(self, remarks: &mut Remarks) -> Result<(), Error> {
        self.input.with_request(|request| match &self.output {
            Some(path) => {
                // Nothing is written until all is ready, so that bad input leaves an earlier file as it was.
                let mut bytes = Vec::new();
                request.write(self.format, &mut bytes, remarks)?;
                Ok(std::fs::write(path, bytes).map_err(|error| format!("cannot write {}: {error}", path.display()))?)
            }
            None => {
                let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
                request.write(self.format, &mut out, remarks)?;
                Ok(out.flush()?)
            }
        })
    }
}
