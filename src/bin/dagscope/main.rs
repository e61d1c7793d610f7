//! The command line. Each subcommand has a file; what they share is in `input`.

mod ask;
mod input;
mod link;
mod open;
mod run;
mod show;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;
use dagscope::share::export::{Error, Remarks};

/// A debugger for LLVM's SelectionDAG
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Print the DAGs or the steps, or draw one DAG
    Show(show::Show),
    /// View it in the browser, or write that page
    Open(open::Open),
    /// Print a permalink to one DAG
    Link(link::Link),
    /// Verify each DAG; exit 1 if one is broken
    Check(ask::Check),
    /// Print the path by which node A depends on node B; exit 1 if there is none
    Why(ask::Why),
    /// Print where two traces first part; exit 1 if they do
    Diff(ask::Diff),
    /// Interpret a function, as IR or as the DAGs of a phase, and print its result last
    Run(run::Run),
}

const ANSWER_IS_NO: u8 = 1;
const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    let mut remarks = Remarks::default();
    let outcome = match Command::parse() {
        Command::Show(show) => show.run(&mut remarks).map(|()| true),
        Command::Open(open) => open.run(&mut remarks).map(|()| true),
        Command::Link(link) => link.run(&mut remarks).map(|()| true),
        Command::Check(check) => check.run(&mut remarks),
        Command::Why(why) => why.run(&mut remarks),
        Command::Diff(diff) => diff.run(&mut remarks),
        Command::Run(run) => run.run().map(|()| true),
    };
    if remarks.used_saved_dag {
        eprintln!("dagscope: this is the DAG that was saved; this build computes another (add --recompute to see it)");
    }
    remarks.warnings.iter().for_each(|warning| eprintln!("dagscope: {warning}"));
    let mut errors = remarks.failures;
    let success = if matches!(outcome, Ok(false)) { ANSWER_IS_NO.into() } else { ExitCode::SUCCESS };
    match outcome {
        // The reader has seen enough, as with `| head`.
        Err(Error::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {}
        Err(error) => errors.push(error.to_string()),
        Ok(_) => {}
    }
    errors.iter().for_each(|error| eprintln!("dagscope: {error}"));
    if errors.is_empty() { success } else { BAD_INPUT.into() }
}
