//! A control-flow graph as a scene, for the phase that changes the IR: a node is a block, and an edge a jump.

use rustc_hash::FxHashMap;

use super::{Beat, Change, Edge, EdgeKind, Family, Node, Operand, Output, Scene, label};
use crate::trace::{Rewriting, Row};

/// The lines of IR after `step` steps or, if that step is shown, at one of its beats, each with its part in the step.
pub fn marked_rows(ir: &Rewriting, step: usize, beat: Option<Beat>) -> impl Iterator<Item = (&Row, Option<Change>)> {
    let change = move |row: &Row| match beat? {
        Beat::Before => (row.steps.end == step).then_some(Change::Matched),
        Beat::After if row.steps.start == step => Some(if row.is_revision { Change::Changed } else { Change::New }),
        Beat::After => None,
    };
    ir.at(step.saturating_sub((beat == Some(Beat::Before)).into())).map(move |row| (row, change(row)))
}

impl Scene {
    pub fn of_flow(ir: &Rewriting, step: usize, beat: Option<Beat>) -> Self {
        let (mut scene, mut heads) = (Scene { flip_arrows: true, entry: Some(0), ..Scene::default() }, Vec::new());
        for (row, change) in marked_rows(ir, step, beat) {
            if let Some(head) = &row.head {
                let exit = |name: &&str| Output { name: (*name).into(), kind: EdgeKind::Data, used: true };
                let is_conditional = head.condition.as_ref().is_some_and(|condition| condition.starts_with("if "));
                scene.nodes.push(Node {
                    id: head.id,
                    order_key: heads.len() as u32,
                    label: format!("b{}", head.id),
                    title: format!("%{}", head.label),
                    details: head.condition.as_deref().map(label::wrap).unwrap_or_default(),
                    text: row.text.clone(),
                    family: if is_conditional { Family::Target } else { Family::Control },
                    results: head.exits.iter().map(exit).collect(),
                    unordered: true,
                    change,
                    ..Node::default()
                });
                heads.push(head);
            } else if let Some(block) = scene.nodes.last_mut() {
                block.change = block.change.or(change.map(|it| if it == Change::New { Change::Changed } else { it }));
            }
        }
        let places: FxHashMap<u32, usize> = heads.iter().map(|head| head.id).zip(0..).collect();
        for (producer, head) in heads.iter().enumerate() {
            for (index, user) in head.successors.iter().filter_map(|id| places.get(id).copied()).enumerate() {
                let (ports, result) = (&mut scene.nodes[user].operands, index.min(head.exits.len() - 1));
                scene.edges.push(Edge {
                    user,
                    operand: ports.len(),
                    producer,
                    result,
                    is_back: user <= producer,
                    ..Edge::default()
                });
                ports.push(Operand::Port { kind: EdgeKind::Data, name: format!("b{}", head.id), elided: false });
            }
        }
        scene.edges.sort_by_key(|edge| (edge.user, edge.operand));
        scene.root = scene.nodes.len().checked_sub(1);
        scene
    }
}
