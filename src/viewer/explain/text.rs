//! The lines that `--explain` adds to a list of steps: a tab, a kind, a tab and a sentence.

use super::{Stage, attempts_before, before, covered, visits_at};
use crate::dag::{Dag, EdgeKind, NodeId};
use crate::trace::{Block, Position, Refusal, Visit};

fn line(kind: &str, text: &str) -> String {
    format!("\t{kind}\t{}\n", text.replace(['\t', '\n', '\r'], " "))
}

fn refusal_lines(block: &Block, kind: &str, node: NodeId, refusals: &[Refusal]) -> String {
    let mut text = String::new();
    for refusal in refusals.iter().filter(|refusal| refusal.is_near() || kind == "tried") {
        text += &line(kind, &format!("{} on {}: {}", refusal.rule.name, block.node_name(node), refusal.why()));
        text.extend(refusal.parts.iter().map(|part| line("since", &block.sentence(part))));
    }
    text
}

fn declined(block: &Block, visits: &[Visit]) -> String {
    visits.iter().map(|visit| refusal_lines(block, "declined", visit.node, &visit.refusals)).collect()
}

/// What was declined after a phase's last step.
pub fn after_phase(block: &Block, end: Position) -> String {
    declined(block, visits_at(block, end))
}

/// The lines that go before a step's own, and those that go after it. `dag` is the DAG that the step leaves.
pub fn around_step(block: &Block, dag: &Dag, position: Position) -> [String; 2] {
    let Some(step) = block.step(position) else { return Default::default() };
    let (visits, tried) = (visits_at(block, before(position)), attempts_before(block, position));
    let (others, own) = visits.split_at(visits.len() - usize::from(!tried.is_empty()));
    let kind = if position.phase == crate::trace::Phase::Select { "tried" } else { "declined" };
    let mut text: String = own.iter().map(|visit| refusal_lines(block, kind, visit.node, tried)).collect();
    if kind == "tried"
        && let nodes @ [_, _, ..] = &covered(block, position)[..]
    {
        text += &line("covers", &block.list(nodes));
    }
    text.extend(Stage::of_step(block, position).iter().map(|stage| line("stage", &stage.text)));
    text.extend(step.checks.iter().map(|check| line("holds", check)));
    for user in block.change(before(position), position).created {
        for &operand in dag[user].operands.iter().filter(|&&operand| dag.edge_kind(operand) != EdgeKind::Data) {
            let kind = dag.edge_kind(operand);
            let cause = block.cause(user, operand.node, kind, position);
            let ends = format!("{} → {}", dag[user].label, dag[operand].label);
            text.extend(cause.map(|cause| line(kind.name(), &format!("{ends}: {cause}"))));
        }
    }
    [declined(block, others), text]
}
