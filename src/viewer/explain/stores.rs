//! Why some stores were not merged: of all that the combiner's attempts say about them, the one that got furthest.

use super::{Identity, Stage, before, identity, visits};
use crate::dag::{Edit, NodeId, Op};
use crate::passes::combine::obstacles::{self, OBSTACLES, Obstacle};
use crate::passes::combine::{CANDIDATES, STOPS};
use crate::trace::{Block, Position, Reason, Step};

const MERGE: &str = "mergeConsecutiveStores";

pub enum Merging {
    /// They are one store after this step.
    Merged(Position),
    /// This step deletes or rewrites one of them before any attempt to merge it.
    Overtaken(Position),
    Apart(Box<Apart>),
}

pub struct Apart {
    pub obstacle: &'static Obstacle,
    /// The obstacle in words and, where it has one, its cause.
    pub reasons: Vec<Stage>,
    /// All of the attempt that got furthest.
    pub stages: Vec<Stage>,
}

/// One search for stores to merge.
struct Attempt<'a> {
    position: Position,
    /// `None` if it merged something.
    start: Option<NodeId>,
    parts: &'a [Step],
}

/// A store in all its forms: on other chains, and within the wider stores that it was merged into.
struct Family<'a> {
    block: &'a Block,
    forms: Vec<Identity<'a>>,
}

impl Family<'_> {
    fn has(&self, node: NodeId) -> bool {
        identity(self.block, node).is_some_and(|form| self.forms.contains(&form))
    }

    fn meets(&self, nodes: &[NodeId]) -> bool {
        nodes.iter().any(|&node| self.has(node))
    }
}

/// `stores` are two or more nodes of the DAG at `at`. `None` if the combiner never saw them.
pub fn merging(block: &Block, at: Position, stores: &[NodeId]) -> Option<Merging> {
    let family = |&store: &NodeId| Some(Family { block, forms: vec![identity(block, store)?] });
    let mut families: Vec<Family> = stores.iter().map(family).collect::<Option<_>>()?;
    for (position, step) in block.all_steps().filter(|(_, step)| step.rule.name == MERGE) {
        let wide = block.edits(position).iter().find_map(|edit| match *edit {
            Edit::Succeed { old, new } if old == step.matched[0] => identity(block, new),
            _ => None,
        });
        let joined = Vec::from_iter(families.extract_if(.., |family| family.meets(&step.matched)));
        if !joined.is_empty() {
            families.push(Family { block, forms: joined.into_iter().flat_map(|it| it.forms).chain(wide).collect() });
        }
        if families.len() == 1 {
            return Some(Merging::Merged(position));
        }
    }
    let attempts = attempts(block);
    // Of many stores, the pair that came nearest to merging has the most telling reason.
    let pairs = families.iter().enumerate().flat_map(|(index, a)| families[..index].iter().map(move |b| [a, b]));
    let answers = pairs.take(64).filter_map(|pair| apart(block, at, &attempts, pair));
    answers.max_by_key(|answer| if let Merging::Apart(apart) = answer { 1 + rank(apart.obstacle) } else { 0 })
}

fn rank(obstacle: &Obstacle) -> usize {
    OBSTACLES.iter().position(|&other| std::ptr::eq(other, obstacle)).unwrap_or(0)
}

fn attempts(block: &Block) -> Vec<Attempt<'_>> {
    let refused = visits(block).iter().flat_map(|visit| {
        let merges = visit.refusals.iter().filter(|refusal| refusal.rule.name == MERGE);
        merges.map(|refusal| Attempt { position: visit.position, start: Some(visit.node), parts: &refusal.parts })
    });
    let merged = block.all_steps().filter(|(_, step)| step.rule.name == MERGE);
    refused.chain(merged.map(|(at, step)| Attempt { position: before(at), start: None, parts: &step.parts })).collect()
}

fn apart(block: &Block, at: Position, attempts: &[Attempt], pair: [&Family; 2]) -> Option<Merging> {
    let is_own = |attempt: &Attempt, family: &Family| attempt.start.is_some_and(|start| family.has(start));
    // What was wrong with one store early in a phase may have been folded away by its end.
    let is_final = |index: usize, family: &Family| {
        let mut rest =
            attempts[index + 1..].iter().take_while(|it| it.position.phase == attempts[index].position.phase);
        is_own(&attempts[index], family) && !rest.any(|later| is_own(later, family))
    };
    let mut found = Vec::new();
    for (index, attempt) in attempts.iter().enumerate() {
        let candidates = attempt.parts.iter().find(|part| std::ptr::eq(part.rule, &CANDIDATES));
        let is_inside =
            |family: &Family| is_own(attempt, family) || candidates.is_some_and(|it| family.meets(&it.matched));
        for part in attempt.parts {
            let Some(&obstacle) = OBSTACLES.iter().find(|it| std::ptr::eq(&it.info, part.rule)) else { continue };
            let applies = |[a, b]: [&Family; 2]| match obstacle.is_joint {
                true => a.meets(&part.matched) && b.meets(&part.matched),
                false => a.meets(&part.matched) && (is_inside(b) || is_final(index, a)),
            };
            if applies(pair) || applies([pair[1], pair[0]]) {
                found.push((obstacle, attempt, part));
            }
        }
    }
    // The narrowest width that has both says the most; and the reader knows the nodes of the DAG on show.
    let best = found.iter().max_by_key(|(obstacle, attempt, part)| {
        let Position { phase, step } = attempt.position;
        (
            rank(obstacle),
            phase <= at.phase,
            if phase <= at.phase { phase as i32 } else { -(phase as i32) },
            step,
            !part.matched.len(),
        )
    });
    if let Some(&(obstacle, attempt, part)) = best {
        let stage = |part| Stage::new(block, part, attempt.position);
        let apart = Apart { obstacle, reasons: vec![stage(part)], stages: attempt.parts.iter().map(stage).collect() };
        return Some(Merging::Apart(Box::new(apart)));
    }
    if let Some(unseen) = pair.iter().find(|family| !attempts.iter().any(|attempt| is_own(attempt, family))) {
        let removal = block.all_steps().rfind(|&(position, _)| {
            block.edits(position).iter().any(|edit| matches!(*edit, Edit::Delete(node) if unseen.has(node)))
        });
        return removal.map(|(position, _)| Merging::Overtaken(position));
    }
    Some(Merging::Apart(Box::new(never_met(block, at, pair))))
}

/// No search saw both, so they hang from different chains. The search for a better chain says why.
fn never_met(block: &Block, at: Position, pair: [&Family; 2]) -> Apart {
    let is_ours = |node: NodeId| pair.iter().any(|family| family.has(node));
    let own = Vec::from_iter(visits(block).iter().filter(|visit| is_ours(visit.node)));
    let refusals = || own.iter().flat_map(|visit| visit.refusals.iter().map(|refusal| (visit.position, refusal)));
    let is_off = |name: &str| refusals().any(|(_, it)| it.rule.llvm == name && it.reason == Reason::SwitchedOff);
    let stops = refusals().flat_map(|(position, refusal)| refusal.parts.iter().map(move |part| (position, part)));
    let stop = stops.filter(|(_, part)| std::ptr::eq(part.rule, &STOPS)).max_by_key(|&(position, part)| {
        let order = |index: usize| block.created(part.matched[index]).origin.order;
        (is_ours(part.matched[1]), order(1), order(0), position.phase == at.phase, !(position.phase as usize))
    });
    let obstacle = match stop {
        _ if is_off(MERGE) => &obstacles::SWITCHED_OFF,
        _ if is_off("FindBetterChain") => &obstacles::CHAINS_KEPT,
        Some((_, part)) if is_ours(part.matched[1]) && block.created(part.matched[1]).op == Op::Store => {
            &obstacles::IN_TURN
        }
        _ => &obstacles::OTHER_CHAIN,
    };
    let cause = stop.filter(|_| !is_off(MERGE)).map(|(position, part)| Stage::new(block, part, position));
    let (llvm, text) = (obstacle.info.llvm, obstacle.info.sentence.to_owned());
    let (nodes, position) = cause.as_ref().map_or((Vec::new(), at), |cause| (cause.nodes.clone(), cause.position));
    let first = Stage { llvm, text, is_refusal: true, nodes, diagram: Vec::new(), position };
    Apart { obstacle, reasons: [first].into_iter().chain(cause).collect(), stages: Vec::new() }
}
