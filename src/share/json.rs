//! Saved JSON: a bookmark, which opens it again, and the trace as data for other programs.
//!
//! These field names are format 1 (see docs/command-line.md). Fields may be added, but none may change its meaning.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::FORMAT;
use super::export::{Error, Remarks, Request};
use crate::dag::{Dag, NodeId, Value};
use crate::trace::{Block, Position};
use crate::viewer::{Bookmark, Cursor};

const NAME: &str = "dagscope";

#[derive(Serialize)]
struct FunctionData<'a> {
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    blocks: Vec<BlockData<'a>>,
}

#[derive(Serialize)]
struct BlockData<'a> {
    number: u32,
    name: &'a str,
    successors: &'a [u32],
    phases: Vec<PhaseData>,
    schedule: Vec<Vec<String>>,
    instructions: Vec<&'a str>,
}

#[derive(Serialize)]
struct PhaseData {
    phase: &'static str,
    heading: &'static str,
    steps: Vec<StepData>,
    /// The DAG after those steps.
    nodes: Vec<NodeData>,
    root: String,
    /// The IR after those steps, in the phase that changes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    ir: Option<String>,
}

#[derive(Serialize)]
struct StepData {
    rule: &'static str,
    llvm: &'static str,
    summary: String,
    line: u32,
    matched: Vec<String>,
    created: Vec<NodeData>,
    changed: Vec<NodeData>,
    deleted: Vec<String>,
    root: String,
}

#[derive(Serialize)]
struct NodeData {
    id: String,
    opcode: &'static str,
    types: Vec<String>,
    operands: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    details: String,
}

/// Writes `bookmark`, and the trace of what `scope` leaves open, one function at a time.
pub(super) fn write(
    bookmark: &Bookmark,
    scope: &Request,
    out: &mut dyn Write,
    remarks: &mut Remarks,
) -> Result<(), Error> {
    write!(out, "{{\"format\":\"{NAME}\",\"version\":{FORMAT},\n\"bookmark\":")?;
    serde_json::to_writer(&mut *out, bookmark).map_err(io::Error::from)?;
    write!(out, ",\n\"functions\":[")?;
    let mut separator = "";
    let outcome = scope.each_function(remarks, |compiled, cursors| {
        let cursors = scope.with_ir_steps(compiled, cursors);
        let in_blocks = cursors.chunk_by(|a, b| a.block == b.block);
        let function = FunctionData {
            name: &compiled.trace.function,
            error: compiled.failure.as_ref().map(ToString::to_string),
            blocks: in_blocks.map(|cursors| block_data(&compiled.trace.blocks[cursors[0].block], cursors)).collect(),
        };
        writeln!(out, "{}", std::mem::replace(&mut separator, ","))?;
        serde_json::to_writer(&mut *out, &function).map_err(io::Error::from)?;
        Ok(true)
    });
    writeln!(out, "\n]}}")?;
    outcome
}

pub fn read(text: &str) -> Result<Bookmark, String> {
    #[derive(Deserialize)]
    struct File<B> {
        format: String,
        version: u32,
        bookmark: B,
    }
    let unreadable = |error: serde_json::Error| match error.is_eof() {
        true => "This JSON is cut off.".to_owned(),
        false => format!("This is not JSON that dagscope saved: {error}."),
    };
    let File { format, version, bookmark } =
        serde_json::from_str::<File<serde_json::Value>>(text).map_err(unreadable)?;
    match version {
        _ if format != NAME => Err(format!("This is not JSON that dagscope saved: its format is `{format}`.")),
        FORMAT => serde_json::from_value(bookmark).map_err(unreadable),
        _ => Err(format!("This JSON has format {version}. It needs a newer dagscope.")),
    }
}

fn block_data<'a>(block: &'a Block, cursors: &[Cursor]) -> BlockData<'a> {
    let labels = |ids: &[NodeId]| ids.iter().map(|&id| block.created(id).label.to_string()).collect();
    let steps_to = |end: Position| (end.step.min(1)..=end.step).map(move |step| Position { step, ..end });
    let (mut phases, mut steps) = (Vec::new(), Vec::new());
    let mut ends = cursors.iter().map(|cursor| cursor.position).peekable();
    _ = block.replay(ends.clone().flat_map(steps_to), |position, dag| {
        let root = value_name(dag, dag.root());
        if let Some(step) = block.step(position) {
            let change = block.change(Position { step: position.step - 1, ..position }, position);
            steps.push(StepData {
                rule: step.rule.name,
                llvm: step.rule.llvm,
                summary: block.summary(position),
                line: step.line,
                matched: labels(&step.matched),
                created: node_data(dag, change.created),
                changed: node_data(dag, change.changed),
                deleted: labels(&change.deleted),
                root: root.clone(),
            });
        }
        if let Some(Position { phase, .. }) = ends.next_if_eq(&position) {
            let (steps, nodes) = (std::mem::take(&mut steps), node_data(dag, dag.nodes()));
            let ir = block.ir_in(phase).map(|ir| ir.text(position.step).to_string());
            phases.push(PhaseData { phase: phase.name(), heading: phase.heading(), steps, nodes, root, ir });
        }
        Ok::<_, ()>(())
    });
    BlockData {
        number: block.number,
        name: &block.name,
        successors: &block.successors,
        phases,
        schedule: block.schedule.iter().map(|unit| labels(unit)).collect(),
        instructions: block.instructions.iter().map(|instruction| instruction.text.as_str()).collect(),
    }
}

fn node_data(dag: &Dag, ids: impl IntoIterator<Item = NodeId>) -> Vec<NodeData> {
    let data = |node: &crate::dag::Node| NodeData {
        id: node.label.to_string(),
        opcode: node.name(),
        types: node.types.iter().map(ToString::to_string).collect(),
        operands: node.operands.iter().map(|&operand| value_name(dag, operand)).collect(),
        details: format!("{}{}", node.flags, node.details()),
    };
    ids.into_iter().map(|id| data(&dag[id])).collect()
}

fn value_name(dag: &Dag, value: Value) -> String {
    format!("{}:{}", dag[value].label, value.result)
}
