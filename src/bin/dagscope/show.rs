//! `dagscope show`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use dagscope::draw;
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
        if self.input.has_range() && matches!(self.format, Format::Dot | Format::Mir) {
            return Err("`--steps` does not go with dot or mir".to_owned().into());
        }
        if self.input.has_range() && self.format == Format::Svg {
            let path = self.output.ok_or("frames are numbered files: name them with `-o frame.svg`".to_owned())?;
            return self.input.with_request(|request| write_frames(request, &path, remarks));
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
                write_file(path, &bytes)
            }
            None => {
                let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
                write(request, &mut out)?;
                Ok(out.flush()?)
            }
        })
    }
}

/// `frame.svg` becomes `frame-1.svg`, `frame-2.svg` and so on.
fn write_frames(request: &Request, path: &Path, remarks: &mut Remarks) -> Result<(), Error> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    request.stills(&request.spots(remarks)?).iter().zip(1..).try_for_each(|(still, number)| {
        write_file(
            &path.with_file_name(format!("{stem}-{number}.svg")),
            draw::svg(&still.picture, request.theme).as_bytes(),
        )
    })
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    Ok(std::fs::write(path, bytes).map_err(|error| format!("cannot write {}: {error}", path.display()))?)
}
