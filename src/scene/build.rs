//! From a DAG and a view to a scene.

use std::collections::VecDeque;

use super::changes::Changes;
use super::{Change, Edge, EdgeKind, Leaf, Mark, Node, Operand, Output, Scene, View, Visibility, label};
use crate::dag::{Dag, NodeId, Op, Value};

/// A DAG with what its trace knows about it.
pub(super) struct Subject<'a> {
    pub dag: &'a Dag,
    /// Live nodes and ghosts, by order key.
    pub ids: Vec<NodeId>,
    pub changes: Changes,
    /// Why an unused node exists. `None` while the DAG is still being built, when its root means little.
    pub why_unused: Option<&'a dyn Fn(NodeId) -> String>,
}

impl Subject<'_> {
    pub fn scene(&self, view: &View) -> Scene {
        let dag = self.dag;
        let is_inline = |id: NodeId| dag[id].is_leaf() && !view.leaves_as_nodes;
        let mut is_used = vec![false; dag.next_id().index()];
        self.ids.iter().flat_map(|&id| &dag[id].operands).for_each(|operand| is_used[operand.node.index()] = true);
        // As in a dump, a leaf that nothing uses stands alone.
        let stands_alone =
            |&id: &NodeId| !is_inline(id) || !is_used[id.index()] || (dag.is_live(id) && dag.use_count(id) == 0);
        let mut shown: Vec<NodeId> = self.ids.iter().copied().filter(stands_alone).collect();
        let all = shown.len();
        if view.chain_only {
            let on_chain = |id: NodeId| dag.input(id, EdgeKind::Chain).or(dag.output(id, EdgeKind::Chain));
            shown.retain(|&id| on_chain(id).is_some());
        }
        if let Some(focus) = &view.focus
            && let Some(&center) = self.ids.iter().find(|&&id| dag[id].label.to_string() == focus.node)
        {
            let near = self.neighbourhood(view, center, focus.radius, is_inline);
            shown.retain(|id| near[id.index()]);
        }

        let mut builder = Builder {
            subject: self,
            view,
            places: vec![None; dag.next_id().index()],
            reached: dag.reachable(),
            edges: Vec::new(),
        };
        shown.iter().enumerate().for_each(|(place, id)| builder.places[id.index()] = Some(place));
        let nodes = shown.iter().enumerate().map(|(place, &id)| builder.node(place, id)).collect();
        Scene {
            nodes,
            edges: builder.edges,
            entry: shown.iter().position(|&id| dag.op(id) == Op::EntryToken),
            root: shown.iter().position(|&id| id == dag.root().node),
            flip_arrows: view.flip_arrows,
            hidden_nodes: all - shown.len(),

            anchor: None,
        }
    }

    /// Which nodes lie within `radius` visible edges of `center`. No path leads through an inline leaf.
    fn neighbourhood(&self, view: &View, center: NodeId, radius: u32, is_inline: impl Fn(NodeId) -> bool) -> Vec<bool> {
        let mut neighbours = vec![Vec::new(); self.dag.next_id().index()];
        for &user in &self.ids {
            for &operand in &self.dag[user].operands {
                let is_visible =
                    kind_of(self.dag, operand).is_some_and(|kind| view.visibility(kind) != Visibility::Hidden);
                if operand.node == center || (is_visible && !is_inline(operand.node)) {
                    neighbours[user.index()].push(operand.node);
                    neighbours[operand.node.index()].push(user);
                }
            }
        }
        let mut near = vec![false; neighbours.len()];
        // An inline leaf is only seen in its users.
        let mut queue = VecDeque::from([(center, radius.max(is_inline(center).into()))]);
        while let Some((id, left)) = queue.pop_front() {
            if !std::mem::replace(&mut near[id.index()], true) && left > 0 {
                queue.extend(neighbours[id.index()].iter().map(|&next| (next, left - 1)));
            }
        }
        near
    }
}

struct Builder<'a> {
    subject: &'a Subject<'a>,
    view: &'a View,
    /// Each node's index in the scene.
    places: Vec<Option<usize>>,
    reached: Vec<bool>,
    edges: Vec<Edge>,
}

impl<'a> Builder<'a> {
    fn node(&mut self, place: usize, id: NodeId) -> Node {
        let Subject { dag, changes, why_unused, .. } = self.subject;
        let label = dag[id].label.to_string();
        let mut details = label::details(&dag[id]);
        let why_dead =
            why_unused.filter(|_| dag.is_live(id) && !self.reached[id.index()] && dag.op(id) != Op::EntryToken);
        if let Some(why) = why_dead.filter(|_| dag.use_count(id) == 0) {
            details.extend(label::wrap(&why(id)));
        }
        let marks = self.marks(&label, None);
        let mut notes: Vec<String> = marks.iter().flat_map(|mark| label::wrap(&mark.note)).collect();
        let operands =
            (0..dag[id].operands.len()).map(|index| self.operand(place, id, &label, index, &mut notes)).collect();
        Node {
            id: id.0,
            order_key: id.0,
            title: label::title(&dag[id]),
            details,
            text: dag.line(id).to_string(),
            family: dag.op(id).family(),
            maker: None,
            stub: dag.op(id) == Op::Stub,
            operands,
            results: dag
                .results(id)
                .map(|value| Output {
                    name: dag.vt(value).to_string(),
                    kind: dag.edge_kind(value),
                    used: !dag.is_live(id) || dag.is_value_used(value),
                })
                .collect(),
            unordered: dag.op(id) == Op::TokenFactor,
            dead: why_dead.is_some(),
            change: changes.of_node(id),
            marked: !marks.is_empty(),
            notes,
            label,
        }
    }

    fn operand(
        &mut self,
        place: usize,
        user: NodeId,
        user_label: &str,
        index: usize,
        notes: &mut Vec<String>,
    ) -> Operand {
        let Subject { dag, changes, .. } = self.subject;
        let value = dag.operand(user, index);
        let producer = &dag[value];
        let label = producer.label.to_string();
        let is_inline = producer.is_leaf() && !self.view.leaves_as_nodes;
        let mut marks = self.marks(user_label, Some(&label));
        if is_inline {
            marks.extend(self.marks(&label, None));
        }
        let marked = !marks.is_empty();
        let name = if is_inline { label::leaf(producer) } else { label::port(producer) };
        if marked && !dag[user].operands[..index].iter().any(|earlier| earlier.node == value.node) {
            let noted = marks.iter().filter(|mark| !mark.note.is_empty());
            notes.extend(noted.flat_map(|mark| label::wrap(&format!("{name}: {}", mark.note))));
        }

        let change = changes.of_use(user, value);
        if is_inline {
            let is_offset = matches!((dag.op(user), index), (Op::Load, 2) | (Op::Store, 3));
            let quiet = is_offset && dag.is_undef(value);
            // The user's own mark covers the leaves that come or go with it.
            let change =
                change.filter(|&change| !quiet && (change == Change::Matched || changes.of_node(user) != Some(change)));
            let text = producer.inline().to_string();
            return Operand::Leaf(Leaf { id: value.node.0, label, short: name, text, quiet, change, marked });
        }
        let Some(kind) = kind_of(dag, value) else { return Operand::Port { kind: EdgeKind::Data, name, elided: true } };
        let visibility = self.view.visibility(kind);
        let Some(producer) = self.places[value.node.index()].filter(|_| visibility != Visibility::Hidden) else {
            return Operand::Port { kind, name, elided: true };
        };
        let (result, dimmed) = (value.result as usize, visibility == Visibility::Dimmed);
        let (is_predicate, is_back) = (dag.predicate_index(user) == Some(index), false);
        self.edges.push(Edge {
            user: place,
            operand: index,
            producer,
            result,
            kind,
            is_predicate,
            is_back,
            dimmed,
            change,
            marked,
        });
        Operand::Port { kind, name, elided: false }
    }

    fn marks(&self, node: &str, to: Option<&str>) -> Vec<&'a Mark> {
        self.view.marks.iter().filter(|mark| mark.node == node && mark.to.as_deref() == to).collect()
    }
}

/// A ghost may have used a result that its operand has since lost.
fn kind_of(dag: &Dag, value: Value) -> Option<EdgeKind> {
    ((value.result as usize) < dag[value].types.len()).then(|| dag.edge_kind(value))
}
