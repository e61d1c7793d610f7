//! A range of steps kept as text, so that it stays as it was whatever a later pipeline would compute.
//!
//! The field names are part of format 1.

use serde::{Deserialize, Serialize};

use super::graph::Graph;
use super::{Error, dump};
use crate::dag::{Edit, NodeId, intern};
use crate::trace::{Block, Phase, Position, Recorder, RuleInfo, Trace};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frozen {
    pub function: String,
    pub block: u32,
    pub block_name: String,
    /// The DAG before the first step, as a dump, and its phase.
    pub dag: String,
    pub phase: String,
    pub steps: Vec<FrozenStep>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FrozenStep {
    pub phase: String,
    pub rule: String,
    pub llvm: String,
    pub sentence: String,
    pub line: u32,
    pub matched: Vec<String>,
    /// Pairs of labels: a node, and one that took over from it.
    pub replaced: Vec<(String, String)>,
    pub dag: String,
}

impl Frozen {
    /// The `count` steps that follow a position.
    pub fn of(function: &str, block: &Block, start: Position, count: usize) -> Frozen {
        let label = |id: NodeId| block.created(id).label.to_string();
        let positions = block.all_steps().map(|(position, _)| position).filter(|&position| position > start);
        let mut steps = Vec::new();
        let Ok(()) = block.replay(positions.take(count), |position, dag| {
            let successions = block.edits(position).iter().filter_map(|edit| match *edit {
                Edit::Succeed { old, new } => Some((label(old), label(new))),
                _ => None,
            });
            let replaced: Vec<_> = successions.collect();
            steps.extend(block.step(position).map(|step| FrozenStep {
                phase: position.phase.name().to_owned(),
                rule: step.rule.name.to_owned(),
                llvm: step.rule.llvm.to_owned(),
                sentence: block.sentence(step),
                line: step.line,
                matched: step.matched.iter().map(|&id| label(id)).collect(),
                replaced,
                dag: dag.to_string(),
            }));
            Ok::<_, std::convert::Infallible>(())
        });
        let (function, block_name, phase) = (function.to_owned(), block.name.clone(), start.phase.name().to_owned());
        Frozen { function, block: block.number, block_name, dag: block.dag_at(start).to_string(), phase, steps }
    }

    pub fn trace(&self) -> Result<Trace, Error> {
        let phase_of =
            |name: &str| Phase::parse(name).ok_or_else(|| Error::new(0, format!("no phase is called `{name}`")));
        let (mut graph, mut recorder) = (Graph::default(), Recorder::default());
        (recorder.block.number, recorder.block.name) = (self.block, self.block_name.clone());
        dump::read_into(&mut graph, &self.dag)?;
        let mut phase = phase_of(&self.phase)?;
        recorder.begin_phase(phase, &graph.dag);
        for step in &self.steps {
            match phase_of(&step.phase)? {
                next if next < phase => return Err(Error::new(0, "the saved steps are out of order")),
                next if next > phase => {
                    recorder.end_phase(&graph.dag);
                    recorder.begin_phase(next, &graph.dag);
                    phase = next;
                }
                _ => {}
            }
            let former = Vec::from_iter(step.replaced.iter().map(|(old, _)| labelled(&graph, old)));
            let matched = Vec::from_iter(step.matched.iter().map(|label| labelled(&graph, label)));
            dump::read_into(&mut graph, &step.dag)?;
            for (old, (_, new)) in former.into_iter().zip(&step.replaced) {
                if let (Some(old), Some(new)) = (old, labelled(&graph, new)) {
                    graph.dag.record_succession(old, new);
                }
            }
            matched.into_iter().flatten().for_each(|id| recorder.light(id));
            recorder.mention(step.sentence.clone());
            let rule = Box::leak(Box::new(RuleInfo::new(intern(&step.rule), intern(&step.llvm), "{0}")));
            recorder.commit(rule, &graph.dag, step.line);
        }
        recorder.end_phase(&graph.dag);
        Ok(Trace { function: self.function.clone(), blocks: vec![recorder.finish(graph.dag)] })
    }
}

fn labelled(graph: &Graph, label: &str) -> Option<NodeId> {
    graph.dag.nodes().find(|&id| graph.dag[id].label.to_string() == label)
}
