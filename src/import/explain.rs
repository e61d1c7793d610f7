//! What a log's failures and gaps usually mean, and what to run next.

use super::Error;
use super::line::NodeLine;
use super::replay::Event;
use super::sections::Dump;
use crate::dag::Op;
use crate::trace::Phase;

const FAST_ISEL: &str = "FastISel compiled this without building a DAG, as it does at -O0 and for `optnone` functions. \
    Run llc with `-fast-isel=0`, or have clang leave `optnone` out with `-Xclang -disable-O0-optnone`";
const GLOBAL_ISEL: &str = "GlobalISel compiled this, and it builds no DAG. Run llc with `-global-isel=0 -fast-isel=0`";
const NO_ASSERTIONS: &str = "this llc was built without assertions, so it has no `-debug-only`. Use a build with \
    `-DLLVM_ENABLE_ASSERTIONS=ON`, or one of Compiler Explorer's “assertions” compilers";
pub const NO_DUMPS: &str = "this log has no DAG in it. Run `llc -debug-only=isel,isel-dump FILE 2> log.txt`: the log goes to \
    standard error, and from LLVM 18 on the DAGs need `isel-dump`";

/// Why a log has no DAG, if it shows the reason.
pub fn missing_dags(text: &str) -> Option<&'static str> {
    let has = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    match () {
        () if has(&["Unknown command line argument '-debug", "Unknown command line argument '--debug"]) => {
            Some(NO_ASSERTIONS)
        }
        () if has(&["Enabling fast-isel", "FastISel is enabled"]) => Some(FAST_ISEL),
        () if has(&[
            "IRTranslator",
            "Legalize Machine IR for:",
            "Selecting function:",
            "Assign register banks for:",
        ]) =>
        {
            Some(GLOBAL_ISEL)
        }
        () => None,
    }
}

pub fn failure(node: &NodeLine) -> String {
    let (label, opcode, types) = (node.label, node.head.opcode, node.head.types);
    let advice = match Op::generic(opcode) {
        Some(_) => {
            "The target calls this operation legal for these types but has no pattern for it: add one, or make it \
            Expand or Custom with setOperationAction"
        }
        None => {
            "The target's lowering made this node, and no pattern or Select code matches it: check its operands' types, \
            the pattern's predicates, and whether constants need to be target constants"
        }
    };
    format!("LLVM cannot select {label}, `{opcode}` of type {types}. {advice}")
}

pub fn failure_without_node(line: &str) -> Option<String> {
    let (_, name) = line.split_once("Cannot select: intrinsic ")?;
    Some(format!(
        "LLVM cannot select the intrinsic {name}. Usually it is another target's, or needs a feature that -mattr or the \
         function's `target-features` leaves off"
    ))
}

pub fn short_dump(dump: &Dump) -> String {
    let stated = dump.stated_nodes.unwrap_or(0);
    format!("this dump says that it has {stated} nodes, but {} are missing; it may be cut off", dump.missing_nodes())
}

/// For a phase that no dump ends.
pub fn unfinished(phase: Phase, events: &[Event]) -> Error {
    const LONGEST_ROUND: usize = 40;
    const ROUNDS: usize = 20;
    let is_result = |lead: &str| ["into:", "With:", "with:"].iter().any(|end| lead.ends_with(end));
    let rewrites = events.iter().rev().filter(|(lead, _)| is_result(lead)).take(LONGEST_ROUND * ROUNDS);
    let (lines, opcodes): (Vec<u32>, Vec<&str>) =
        rewrites.map(|(_, text)| (text.line, text.parse().head.opcode)).unzip();
    let repeats = |&round: &usize| {
        round * ROUNDS <= opcodes.len() && (round..round * ROUNDS).all(|at| opcodes[at] == opcodes[at - round])
    };
    match (1..=LONGEST_ROUND).find(repeats) {
        Some(round) => {
            let names: Vec<&str> = opcodes[..round].iter().rev().copied().collect();
            let message = format!(
                "llc seems to hang: to the end of the log, its rewrites give {} over and over",
                names.join(", then ")
            );
            Error::new(lines[round - 1], message)
        }
        None => {
            let message =
                format!("no dump ends the phase {}, so its steps are not checked and may be incomplete", phase.name());
            Error::new(events.last().map_or(0, |(_, text)| text.line), message)
        }
    }
}
