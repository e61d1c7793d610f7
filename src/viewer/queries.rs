//! Questions that the panes ask of the state.

use super::questions::{Dependence, dependence, fault};
use super::{EXAMPLES, Example, Line, Selected, Selection, Showing, Spot, State};
use crate::dag::{Edit, Fault, Node, NodeId, Use};
use crate::scene::Mark;
use crate::trace::{Block, Mention, Phase, Position, Step};

#[derive(Clone, Copy, PartialEq)]
pub enum StepRow {
    Heading(Phase),
    Step(Position),
}

impl State {
    /// A node of the block as it is now, as it was when it was deleted, or as it will be when it is made.
    pub fn node(&self, id: NodeId) -> Option<&Node> {
        let dag = &self.frame.as_ref().filter(|_| !self.shows_flow())?.dag;
        if id < dag.next_id() { Some(&dag[id]) } else { Some(self.live_spot()?.block().created(id)) }
    }

    /// Whether the picture is a control-flow graph, and no DAG.
    pub fn shows_flow(&self) -> bool {
        self.live_spot().is_some_and(|spot| spot.ir().is_some())
    }

    /// Whether the DAG on show has this node or edge.
    pub fn is_shown(&self, selection: Selection) -> bool {
        let Some(dag) = self.frame.as_ref().map(|frame| &frame.dag) else { return false };
        let is_live = |node: NodeId| node < dag.next_id() && dag.is_live(node);
        match selection {
            Selection::Node(node) => is_live(node),
            Selection::Edge(Use { user, index }) => is_live(user) && (index as usize) < dag[user].operands.len(),
        }
    }

    pub(super) fn find_selection(&self, selected: &Selected) -> Option<Selection> {
        let dag = &self.frame.as_ref()?.dag;
        let in_dag = dag.nodes().find(|&id| dag[id].label.to_string() == selected.node);
        let user = in_dag.or_else(|| labelled(self.live_spot()?.block(), &selected.node))?;
        Some(selected.operand.map_or(Selection::Node(user), |index| Selection::Edge(Use { user, index })))
    }

    /// The mark that a selection has, or would have.
    pub fn mark_for(&self, selection: Selection) -> Option<Mark> {
        let node = self.node(selection.node())?;
        let to = match selection {
            Selection::Node(_) => None,
            Selection::Edge(edge) => Some(self.node(node.operands.get(edge.index as usize)?.node)?.label.to_string()),
        };
        Some(Mark { node: node.label.to_string(), to, note: String::new() })
    }

    pub fn is_marked(&self, selection: Selection) -> bool {
        self.mark_for(selection)
            .is_some_and(|it| self.view.marks.iter().any(|mark| mark.node == it.node && mark.to == it.to))
    }

    pub fn line_of(&self, node: NodeId) -> Option<u32> {
        self.node(node).map(|node| node.origin.line).filter(|&line| line > 0 && !self.is_stale())
    }

    /// In the order in which they were made. A leaf is shared, so it belongs to no one line.
    pub fn nodes_of_line(&self, line: u32) -> Vec<NodeId> {
        let Some(dag) = self.frame.as_ref().filter(|_| !self.is_stale()).map(|frame| &frame.dag) else {
            return Vec::new();
        };
        let mut nodes: Vec<NodeId> =
            dag.nodes().filter(|&id| dag[id].origin.line == line && !dag[id].is_leaf()).collect();
        nodes.sort_unstable();
        nodes
    }

    pub fn selection_line(&self) -> Option<u32> {
        self.line_of(self.selection?.node())
    }

    pub fn step_line(&self) -> Option<u32> {
        Some(self.live_spot()?.step()?.line).filter(|&line| line > 0 && !self.is_stale())
    }

    pub fn block_line(&self) -> Option<u32> {
        let spot = self.live_spot()?;
        if self.is_log() {
            return Some(spot.block().step(spot.cursor.position)?.line).filter(|&line| line > 0 && !self.is_stale());
        }
        let steps = spot.block().steps(Phase::Initial);
        steps.iter().map(|step| step.line).find(|&line| line > 0 && !self.is_stale())
    }

    /// The nodes whose label is `query`, then those whose opcode starts with it, then those whose text has it.
    pub fn search(&self, query: &str) -> Vec<Line> {
        let (Some(frame), query) = (&self.frame, query.trim().to_lowercase()) else { return Vec::new() };
        let mut found: Vec<(u8, Line)> = (frame.dag.nodes())
            .filter_map(|id| {
                let (node, text) = (&frame.dag[id], frame.dag.line(id).to_string());
                let rank = [
                    node.label.to_string() == query,
                    node.name().to_lowercase().starts_with(&query),
                    text.to_lowercase().contains(&query),
                ];
                Some((rank.iter().position(|&fits| fits)? as u8, Line::new(text, Some(id))))
            })
            .collect();
        found.sort_by_key(|&(rank, _)| rank);
        found.into_iter().map(|(_, line)| line).collect()
    }

    /// If exactly two nodes of the DAG are marked: how one depends on the other, if it does.
    pub fn why(&self) -> Option<Option<Dependence>> {
        let dag = &self.frame.as_ref()?.dag;
        let marked: Vec<_> = self.view.marks.iter().filter(|mark| mark.to.is_none()).collect();
        let pair: [&Mark; 2] = marked.try_into().ok()?;
        let [a, b] = pair.map(|mark| dag.nodes().find(|&id| dag[id].label.to_string() == mark.node));
        Some(dependence(dag, a?, b?).or_else(|| dependence(dag, b?, a?)))
    }

    /// What is wrong with the DAG on show. Halfway through a phase, a DAG may well be unfinished, so only a cycle counts.
    pub fn fault(&self) -> Option<Fault> {
        let has_stopped = |spot: &Spot| spot.compiled.failure.is_some() && spot.progress().0 == spot.progress().1;
        let dag = &self.frame.as_ref().filter(|_| self.is_log() || self.live_spot().is_some_and(has_stopped))?.dag;
        let is_result = self.live_spot().is_none_or(|spot| spot.drawn_position() == spot.block().end_of(spot.phase()));
        fault(dag).filter(|fault| is_result || fault.nodes.len() > 1)
    }

    /// The example that is in the editor, as long as it is unchanged.
    pub fn example(&self) -> Option<&'static Example> {
        EXAMPLES.iter().find(|example| example.source == &*self.source)
    }

    /// What a screen reader says after an action.
    pub fn announcement(&self) -> String {
        match (self.selection, &self.frame, self.live_spot()) {
            (Some(selection), Some(frame), _) if self.change == super::Change::Selected && self.is_shown(selection) => {
                let line = frame.dag.line(selection.node());
                match selection {
                    Selection::Node(_) => line.to_string(),
                    Selection::Edge(edge) => format!("Operand {} of {line}", edge.index),
                }
            }
            (_, _, Some(spot)) => match spot.step() {
                Some(step) => {
                    format!("{}: {}. {}", spot.title(), step.rule.llvm, spot.block().summary(spot.cursor.position))
                }
                None => format!("{}: {}", spot.block().phase_title(spot.phase()), spot.title()),
            },
            _ => String::new(),
        }
    }
}

impl Block {
    /// As MIR names it: `bb.2.loop`.
    pub fn title(&self) -> String {
        format!("bb.{}{}{}", self.number, if self.name.is_empty() { "" } else { "." }, self.name)
    }
}

impl Spot {
    /// Such as `Step 4 of 7`.
    pub fn title(&self) -> String {
        let Position { phase, step } = self.cursor.position;
        let count = self.block().steps(phase).len();
        match self.cursor.showing {
            Showing::Step(_) => format!("Step {step} of {count}"),
            Showing::NetChange => "Net change".to_owned(),
            Showing::Dag if step == 0 && count > 0 => "Input".to_owned(),
            Showing::Dag if step < count => format!("Before step {}", step + 1),
            Showing::Dag => "Result".to_owned(),
        }
    }

    /// A few words on what a step was about: what it replaced, or else its subject or what it made.
    pub fn gist(&self, position: Position) -> Option<String> {
        let block = self.block();
        if block.ir_in(position.phase).is_some() {
            let Mention::Text(subject) = block.step(position)?.mentions().first()? else { return None };
            return Some(subject.to_string());
        }
        block.effect(position).or_else(|| {
            let made = block.change(Position { step: position.step - 1, ..position }, position).created;
            let subject = block.step(position)?.matched.first().filter(|_| position.phase != Phase::Initial);
            let id = *subject.or(made.last())?;
            let mut instructions = block.instructions.iter().filter(|_| position.phase == Phase::Schedule);
            if let Some(instruction) = instructions.find(|instruction| instruction.node == Some(id)) {
                return Some(instruction.text.clone());
            }
            let node = block.created(id);
            Some(format!("{} {}", node.label, node.name()))
        })
    }

    /// The block's steps under their phases. `filter` keeps those that touch a node, or whose rule has it in its name.
    pub fn step_rows(&self, filter: &str) -> Vec<StepRow> {
        let (block, filter) = (self.block(), filter.trim().to_lowercase());
        let node = labelled(block, &filter);
        let keeps = |position: Position, step: &Step| match node {
            Some(node) => step.matched.contains(&node) || block.edits(position).iter().any(|edit| touches(edit, node)),
            None => {
                filter.is_empty()
                    || [step.rule.name, step.rule.llvm].iter().any(|name| name.to_lowercase().contains(&filter))
            }
        };
        let (mut rows, mut phase) = (Vec::new(), None);
        for (position, _) in block.all_steps().filter(|&(position, step)| keeps(position, step)) {
            if phase.replace(position.phase) != Some(position.phase) {
                rows.push(StepRow::Heading(position.phase));
            }
            rows.push(StepRow::Step(position));
        }
        rows
    }
}

fn labelled(block: &Block, label: &str) -> Option<NodeId> {
    let number = label.strip_prefix('t')?.parse().ok()?;
    block.journal().iter().find_map(|edit| match edit {
        Edit::Create(id, node) if node.label == crate::dag::Label::Number(number) => Some(*id),
        _ => None,
    })
}

fn touches(edit: &Edit, node: NodeId) -> bool {
    match *edit {
        Edit::Create(id, _) | Edit::Morph(id, _) | Edit::Amend(id, _) | Edit::Delete(id) => id == node,
        Edit::SetOperand { user, .. } => user == node,
        Edit::Succeed { old, new } => old == node || new == node,
        Edit::SetRoot(_) | Edit::Reorder(_) | Edit::Cause { .. } => false,
    }
}
