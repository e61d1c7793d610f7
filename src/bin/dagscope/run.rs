//! `dagscope run`.

use std::io::{self, Write};

use dagscope::interpret::{Program, Stage};
use dagscope::share::export::Error;
use dagscope::trace::Phase;

use crate::input::Input;

#[derive(clap::Args)]
pub struct Run {
    /// The function's arguments, in decimal
    #[arg(long, value_name = "1,2", value_delimiter = ',', allow_hyphen_values = true)]
    args: Vec<String>,
    /// Chooses among the orders that the edges allow, and the values of undefined bits
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    input: Input,
}

impl Run {
    pub fn run(self) -> Result<(), Error> {
        self.input.with_request(|request| {
            let document = request.document.map_err(ToString::to_string)?;
            let place = &request.bookmark.place;
            if place.block.is_some() || place.step.is_some() || request.dag.is_some() {
                return Err("a run covers whole functions: choose only --function and --phase".to_owned().into());
            }
            let function = match (&place.function, document.function_names().len()) {
                (Some(name), _) => document.find_function(name).ok_or(format!("there is no function `{name}`"))?,
                (None, 1) => 0,
                (None, _) => {
                    document.find_function("main").ok_or("there is no `main`: choose one with --function".to_owned())?
                }
            };
            let stage = match &place.phase {
                Some(name) => Stage::After(Phase::parse(name).ok_or(format!("there is no phase `{name}`"))?),
                None => Stage::Ir,
            };
            let model = document.model().ok_or("only IR can be run, and this is a log".to_owned())?;
            let program = Program::new(&model.module, model.target, &model.options);
            let arguments = program.parse_arguments(function, &self.args).map_err(|fault| fault.to_string())?;
            let outcome = program.run(function, &arguments, stage, self.seed);
            let mut out = io::stdout().lock();
            out.write_all(&outcome.output)?;
            if outcome.output.last().is_some_and(|&last| last != b'\n') {
                writeln!(out)?;
            }
            if let Some(line) = outcome.first_poison {
                eprintln!("dagscope: line {line} gives poison; if that is used, other phases may rightly differ");
            }
            let result = outcome.result.map_err(|fault| fault.to_string())?;
            let members: Vec<String> = result.iter().map(ToString::to_string).collect();
            Ok(writeln!(out, "{}", if members.is_empty() { "void".into() } else { members.join(", ") })?)
        })
    }
}
