//! `dagscope show`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use dagscope::share::export::{Error, Format, Remarks, Request};

use crate::input::Input;

#[derive(clap::Args)]
pub struct Show {
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// With `--format steps`: add the stages, conditions and edges of each step, and the rules that declined
    #[arg(long)]
    explain: bool,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
}

impl Show {
    pub fn run(self, remarks: &mut Remarks) -> Result<(), Error> {
        if self.explain && self.format != Format::Steps {
            return Err("`--explain` goes with `--format steps`".to_owned().into());
        }
        let mut write = |request: &Request, out: &mut dyn Write| match self.explain {
            true => request.write_explained(out, remarks),
            false => request.write(self.format, out, remarks),
        };
        self.input.with_request(|request| match &self.output {
            Some(path) => {
                // Nothing is written until all is ready, so that bad input leaves an earlier file as it was.
                let mut bytes = Vec::new();
                write(request, &mut bytes)?;
                Ok(std::fs::write(path, bytes).map_err(|error| format!("cannot write {}: {error}", path.display()))?)
            }
            None => {
                let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
                write(request, &mut out)?;
                Ok(out.flush()?)
            }
        })
    }
}
