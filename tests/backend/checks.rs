//! What must hold of every compiled block. These read only the trace, and trust no pass.

use dagscope::dag::{Dag, EdgeKind, NodeId, Op};
use dagscope::machine::Target;
use dagscope::trace::{Block, Phase};

pub const PHASES: [Phase; 4] = [Phase::LegalizeTypes, Phase::Legalize, Phase::Select, Phase::Schedule];

pub fn block(block: &Block, target: &Target) -> Result<(), String> {
    let steps = || block.all_steps().filter(|(position, _)| PHASES.contains(&position.phase));
    if let Some(sentence) = steps().map(|(_, step)| block.sentence(step)).find(|sentence| sentence.contains('{')) {
        return Err(format!("a sentence is not filled in: {sentence}"));
    }
    // Checking after each step is quadratic, so a large block is checked after each phase.
    let is_small = steps().count() < 150;
    let positions = steps().map(|step| step.0).filter(|&position| is_small || position == block.end_of(position.phase));
    block.replay(positions, |position, dag| dag.verify().map_err(|fault| format!("after {position:?}, {fault}")))?;

    let legal = block.dag_at(block.end_of(Phase::Legalize));
    let has_legal_types = |&node: &NodeId| {
        legal.op(node) == Op::TargetConstant
            || legal[node].types.iter().all(|&vt| vt.bits() == 0 || target.legality.has_type(vt))
    };
    if let Some(node) = legal.nodes().find(|node| !has_legal_types(node)) {
        return Err(format!("an illegal type is left: {}", legal.line(node)));
    }
    let end = block.end_of(Phase::Select);
    let dag = block.dag_at(end);
    for user in dag.nodes().filter(|_| is_small) {
        let mut ordered = dag[user].operands.iter().filter(|&&operand| dag.edge_kind(operand) != EdgeKind::Data);
        if ordered.any(|operand| block.cause(user, operand.node, dag.edge_kind(*operand), end).is_none()) {
            return Err(format!("an edge has no cause: {}", dag.line(user)));
        }
    }
    schedule(&block.schedule.concat(), &dag, target)
}

fn schedule(order: &[NodeId], dag: &Dag, target: &Target) -> Result<(), String> {
    let does_work = |node: NodeId| !dag[node].operands.is_empty() || dag.op(node).is_machine();
    let mut places = vec![None; dag.next_id().index()];
    let mut is_in_call = false;
    for (place, &node) in order.iter().enumerate() {
        let broken = |rule: &str| Err(format!("{rule}: {}", dag.line(node)));
        if dag[node].operands.iter().any(|operand| does_work(operand.node) && places[operand.node.index()].is_none()) {
            return broken("it is scheduled before an operand");
        }
        if dag.input(node, EdgeKind::Glue).is_some_and(|glue| places[glue.node.index()] != Some(place - 1)) {
            return broken("it is apart from the node that it is glued to");
        }
        if places[node.index()].replace(place).is_some() {
            return broken("it is scheduled twice");
        }
        if let Some(which) = target.instructions.call_frame.iter().position(|&op| op == dag.op(node))
            && std::mem::replace(&mut is_in_call, which == 0) == (which == 0)
        {
            return broken("two call sequences overlap");
        }
    }
    let missing = dag.nodes().find(|&node| does_work(node) && places[node.index()].is_none());
    missing.map_or(Ok(()), |node| Err(format!("it is not scheduled: {}", dag.line(node))))
}
