//! The scene for a bare DAG, for a position in a trace, for one beat of a step, and for a whole phase.

use super::build::Subject;
use super::changes::Changes;
use super::{Beat, Scene, View, anchor, makers};
use crate::dag::{Dag, Edit, NodeId};
use crate::trace::{Block, Phase, Position};

impl Scene {
    /// A DAG that has no trace, such as a pasted dump.
    pub fn of_dag(dag: &Dag, view: &View) -> Self {
        let why_unused = |_| "dead: nothing uses it".to_owned();
        Subject { dag, ids: dag.nodes().collect(), changes: Changes::default(), why_unused: Some(&why_unused) }
            .scene(view)
    }

    /// The DAG at a position, with no step marked.
    pub fn at(block: &Block, position: Position, view: &View) -> Self {
        let scene = in_trace(block, position, &block.dag_at(position), Changes::default(), &[], view);
        scene.anchored(block, anchor::of_dag(block, position), view)
    }

    /// One beat of the step that leads to `position`. At step 0, both beats are the phase's input.
    pub fn of_step(block: &Block, position: Position, beat: Beat, view: &View) -> Self {
        let from = Position { step: position.step.saturating_sub(1), ..position };
        if beat == Beat::After {
            let scene = between(block, from, position, view.keep_deleted, view);
            return scene.anchored(block, anchor::of_step(block, position), view);
        }
        let matched = block.step(position).map_or(&[][..], |step| &step.matched);
        let changes = Changes::before(&block.change(from, position), matched);
        in_trace(block, from, &block.dag_at(from), changes, &[], view).anchored(
            block,
            anchor::of_step(block, position),
            view,
        )
    }

    /// A phase's net change: its result, with what is new and changed, and what it deleted as ghosts.
    pub fn of_phase(block: &Block, phase: Phase, view: &View) -> Self {
        between(block, Position { phase, step: 0 }, block.end_of(phase), true, view)
    }

    /// A focus shows too little of the DAG to keep to another layout.
    fn anchored(self, block: &Block, anchor: Option<Position>, view: &View) -> Self {
        let anchor = anchor.filter(|_| view.focus.is_none());
        let scene_at = |anchor| in_trace(block, anchor, &block.dag_at(anchor), Changes::default(), &[], view);
        Self { anchor: anchor.map(scene_at).map(Box::new), ..self }
    }
}

fn between(block: &Block, from: Position, to: Position, with_ghosts: bool, view: &View) -> Scene {
    let change = block.change(from, to);
    let mut dag = block.dag_at(from);
    let changes = Changes::after(&change, &dag);
    block.journal()[block.edit_count(from)..block.edit_count(to)].iter().for_each(|edit| dag.apply(edit));
    in_trace(block, to, &dag, changes, if with_ghosts { &change.deleted } else { &[] }, view)
}

fn in_trace(block: &Block, position: Position, dag: &Dag, changes: Changes, ghosts: &[NodeId], view: &View) -> Scene {
    let past = Past::of(&block.journal()[..block.edit_count(position)], dag);
    let mut ids: Vec<NodeId> = dag.nodes().chain(ghosts.iter().copied()).collect();
    ids.sort_unstable_by_key(|&id| (past.keys[id.index()], id));
    let why_unused = |id: NodeId| match (past.successors[id.index()], dag[id].origin.line) {
        (Some(successor), _) if !dag[successor].is_leaf() => format!("dead: replaced by {}", dag[successor].label),
        (Some(_), _) => "dead: replaced".to_owned(),
        _ if past.was_used[id.index()] => "dead: its users are gone".to_owned(),
        (_, 0) => "dead: never used".to_owned(),
        (_, line) => format!("dead: made for line {line}, never used"),
    };
    let built = block.end_of(Phase::Initial);
    let mut scene = Subject { dag, ids, changes, why_unused: (position >= built).then_some(&why_unused) }.scene(view);
    scene.nodes.iter_mut().for_each(|node| node.order_key = past.keys[node.id as usize].0);
    if view.makers {
        let makers = makers::of_nodes(block, position, past.keys.len());
        for node in &mut scene.nodes {
            let maker = *node.maker.insert(makers[node.id as usize]);
            node.details.extend(maker.caption().map(|caption| format!("by {caption}")));
        }
    }
    scene
}

/// What the journal so far says of each node.
struct Past {
    /// The order key: the node itself, or the key of the oldest node that it took over from.
    keys: Vec<NodeId>,
    successors: Vec<Option<NodeId>>,
    was_used: Vec<bool>,
}

impl Past {
    fn of(edits: &[Edit], dag: &Dag) -> Self {
        let count = dag.next_id().index();
        let keys = (0..dag.next_id().0).map(NodeId).collect();
        let mut past = Self { keys, successors: vec![None; count], was_used: vec![false; count] };
        for edit in edits {
            match edit {
                Edit::Create(_, node) | Edit::Morph(_, node) => {
                    node.operands.iter().for_each(|operand| past.was_used[operand.node.index()] = true);
                }
                Edit::SetOperand { value, .. } | Edit::SetRoot(value) => past.was_used[value.node.index()] = true,
                &Edit::Succeed { old, new } => {
                    past.successors[old.index()] = Some(new);
                    if new > old {
                        past.keys[new.index()] = past.keys[new.index()].min(past.keys[old.index()]);
                    }
                }
                _ => {}
            }
        }
        past
    }
}
