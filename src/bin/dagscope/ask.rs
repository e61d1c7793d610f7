//! `dagscope check`, `why` and `diff`. Each answers yes or no, which becomes the exit code.

use std::io::{self, Write};
use std::rc::Rc;

use dagscope::dag::{Dag, Fault, NodeId, Op};
use dagscope::share::export::{Error, Remarks};
use dagscope::trace::{Block, Phase, Position};
use dagscope::viewer::explain::{self, Merging};
use dagscope::viewer::{Compiled, Cursor, GENERIC, Spot, questions};

use crate::input::Input;

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    input: Input,
    /// Also list the memory accesses that a chain ordered at the start of the phase, and no longer does
    #[arg(long)]
    lost_ordering: bool,
}

impl Check {
    pub fn run(self, remarks: &mut Remarks) -> Result<bool, Error> {
        let (mut checked, mut broken) = (0, Vec::new());
        self.input.with_request(|request| {
            request.each_function(remarks, |compiled, cursors| {
                checked += cursors.len();
                for &cursor in cursors.iter().filter(|_| self.lost_ordering) {
                    print_lost_ordering(&Spot { compiled: compiled.clone(), cursor })?;
                }
                for in_block in cursors.chunk_by(|a, b| a.block == b.block) {
                    let Some((spot, fault)) = first_fault(compiled, in_block) else { continue };
                    broken.push(format!("function `{}`: ", compiled.trace.function));
                    writeln!(io::stdout(), "{}: {fault}", describe(&spot))?;
                }
                Ok(true)
            })
        })?;
        // A broken DAG stops the pipeline. That is the answer here, not an error.
        remarks.failures.retain(|failure| !broken.iter().any(|function| failure.starts_with(function)));
        if broken.is_empty() {
            writeln!(
                io::stdout(),
                "{checked} {} checked, and none is broken",
                if checked == 1 { "DAG" } else { "DAGs" }
            )?;
        }
        Ok(broken.is_empty())
    }
}

fn print_lost_ordering(spot: &Spot) -> io::Result<()> {
    let (block, mut out) = (spot.block(), io::stdout().lock());
    let Some(lost) = questions::lost_ordering(block, block.input_of(spot.phase()), spot.cursor.position) else {
        return writeln!(
            out,
            "{}: more than {} accesses, too many to compare",
            describe(spot),
            questions::MOST_ACCESSES
        );
    };
    lost.iter().try_for_each(|order| {
        let (later, earlier) = (block.node_name(order.later), block.node_name(order.earlier));
        let rest = if order.is_still_ordered { "a path through data still orders them" } else { "nothing orders them" };
        writeln!(out, "{}: no chain keeps {later} after {earlier} any more; {rest}", describe(spot))
    })
}

/// The first broken DAG among these of one block, at the step from which it stays broken.
fn first_fault(compiled: &Rc<Compiled>, cursors: &[Cursor]) -> Option<(Spot, Fault)> {
    let block = &compiled.trace.blocks[cursors[0].block];
    let positions = cursors.iter().map(|cursor| cursor.position);
    let (end, fault) =
        block.replay(positions, |at, dag| questions::fault(dag).map_or(Ok(()), |fault| Err((at, fault)))).err()?;
    Some((
        Spot {
            compiled: compiled.clone(),
            cursor: Cursor::at_step(cursors[0].block, questions::broken_since(block, end)),
        },
        fault,
    ))
}

#[derive(clap::Args)]
pub struct Why {
    #[command(flatten)]
    input: Input,
    /// The node that may depend on the other, such as t22
    #[arg(value_name = "A")]
    node: String,
    /// The node that it may depend on
    #[arg(value_name = "B")]
    on: String,
    /// If both are stores, also say why the combiner does not merge them
    #[arg(long)]
    explain: bool,
}

impl Why {
    pub fn run(self, remarks: &mut Remarks) -> Result<bool, Error> {
        let (mut found, mut detailed) = (None, None);
        self.input.with_request(|request| {
            request.each_function(remarks, |compiled, cursors| {
                found = cursors.iter().find_map(|&cursor| {
                    let spot = Spot { compiled: compiled.clone(), cursor };
                    let dag = spot.block().dag_at(spot.drawn_position());
                    Some((find(&dag, &self.node)?, find(&dag, &self.on)?, dag, spot))
                });
                if let (Some((.., spot)), Ok(document), true) = (&found, request.document, self.explain) {
                    let function = document.find_function(&compiled.trace.function).unwrap_or(0);
                    detailed = document.detailed(function, spot.cursor.block);
                }
                Ok(found.is_none())
            })
        })?;
        let Self { node: a, on: b, .. } = &self;
        let (node, on, dag, spot) = found.ok_or(format!("no DAG here has both {a} and {b}"))?;
        let mut out = io::stdout().lock();
        if self.explain {
            let block =
                detailed.ok_or(format!("a log does not say why; add `--target {GENERIC}` to ask our combiner"))?;
            print_merging(&mut out, &block, spot.drawn_position(), [node, on])?;
        }
        let Some(dependence) = questions::dependence(&dag, node, on) else {
            let reverse = if dag.depends_on(on, node) { format!(", but {b} depends on {a}") } else { String::new() };
            writeln!(out, "{a} does not depend on {b}{reverse} ({})", describe(&spot))?;
            return Ok(false);
        };
        write!(out, "{a}")?;
        for operand in dependence.path.iter().map(|&hop| dag.used_value(hop)) {
            write!(out, " -{}-> {}", dag.edge_kind(operand).name(), dag[operand].label)?;
        }
        let verdict = if dependence.merging_makes_cycle { "would" } else { "would not" };
        writeln!(out, "\nMerging the two {verdict} make a cycle ({}).", describe(&spot))?;
        Ok(true)
    }
}

fn print_merging(out: &mut impl Write, block: &Block, at: Position, pair: [NodeId; 2]) -> io::Result<()> {
    let step = |at: Position| {
        format!("{}, step {} ({})", at.phase.name(), at.step, block.steps(at.phase)[at.step - 1].rule.name)
    };
    let are_stores = pair.iter().all(|&node| block.created(node).op == Op::Store);
    match explain::merging(block, at, &pair).filter(|_| are_stores) {
        None => writeln!(out, "These are not two stores that the combiner sees."),
        Some(Merging::Merged(at)) => writeln!(out, "They merge in {}.", step(at)),
        Some(Merging::Overtaken(at)) => writeln!(out, "One is gone before merging is tried, in {}.", step(at)),
        Some(Merging::Apart(apart)) => {
            let reasons = Vec::from_iter(apart.reasons.iter().map(|reason| reason.text.as_str())).join(" ");
            writeln!(out, "{}. {reasons}\nTo change it: {}", apart.obstacle.title, apart.obstacle.advice)
        }
    }
}

fn find(dag: &Dag, label: &str) -> Option<NodeId> {
    dag.nodes().find(|&id| dag[id].label.to_string() == label)
}

#[derive(clap::Args)]
pub struct Diff {
    #[command(flatten)]
    input: Input,
    /// The file to compare it with. The flags apply to both [default: FILE without any --disable or switch]
    #[arg(value_name = "OTHER")]
    other: Option<String>,
}

impl Diff {
    pub fn run(self, remarks: &mut Remarks) -> Result<bool, Error> {
        let mut sides = [Vec::new(), Vec::new()];
        let other =
            self.other.as_ref().map_or_else(|| self.input.normal_run(), |file| Ok(self.input.with_file(file)))?;
        for (input, functions) in [&self.input, &other].into_iter().zip(&mut sides) {
            input.with_request(|request| {
                request.each_function(remarks, |compiled, cursors| {
                    functions.push((compiled.clone(), cursors.to_vec()));
                    Ok(true)
                })
            })?;
        }
        let [ours, theirs] = sides;
        let mut out = io::stdout().lock();
        // Lone functions are compared whatever they are called, since a bare dump has no name.
        let is_same =
            |a: &Compiled, b: &Compiled| a.trace.function == b.trace.function || ours.len() + theirs.len() == 2;
        for (own, others, which) in [(&ours, &theirs, "first"), (&theirs, &ours, "second")] {
            if let Some((only, _)) = own.iter().find(|(a, _)| !others.iter().any(|(b, _)| is_same(a, b))) {
                writeln!(out, "only the {which} file has the function `{}`", only.trace.function)?;
                return Ok(false);
            }
        }
        let mut compared = 0;
        for (compiled, cursors) in &ours {
            let Some((other, other_cursors)) = theirs.iter().find(|(other, _)| is_same(compiled, other)) else {
                continue;
            };
            let spots = |compiled: &Rc<Compiled>, cursors: &[Cursor]| {
                let spots = cursors.iter().map(|&cursor| Spot { compiled: compiled.clone(), cursor });
                Vec::from_iter(spots.filter(|spot| spot.phase() != Phase::Schedule))
            };
            let (left, right) = (spots(compiled, cursors), spots(other, other_cursors));
            let is_lone = left.len() + right.len() == 2;
            for (own, others, which) in [(&left, &right, "first"), (&right, &left, "second")] {
                if let Some(only) =
                    own.iter().find(|a| !is_lone && !others.iter().any(|b| a.block().number == b.block().number))
                {
                    writeln!(out, "only the {which} file has {}", describe(only))?;
                    return Ok(false);
                }
            }
            for a in &left {
                let is_counterpart =
                    |b: &&Spot| is_lone || (b.block().number, b.phase()) == (a.block().number, a.phase());
                let Some(b) = right.iter().find(is_counterpart) else { continue };
                compared += 1;
                if report_difference(&mut out, a, b)? {
                    return Ok(false);
                }
            }
        }
        if compared == 0 {
            return Err("the two files have no phase in common to compare".to_owned().into());
        }
        writeln!(out, "no difference in structure; DAGs compared: {compared}")?;
        Ok(true)
    }
}

/// Prints the topmost nodes that only one side has. Everything below them differs as a consequence.
fn report_difference(out: &mut impl Write, a: &Spot, b: &Spot) -> io::Result<bool> {
    const MOST_LINES: usize = 12;
    let dags = [a, b].map(|spot| spot.block().dag_at(spot.drawn_position()));
    if questions::is_same_structure(&dags[0], &dags[1]) {
        return Ok(false);
    }
    writeln!(out, "they first part in {}", describe(&Spot { cursor: a.result_of(a.phase()), ..a.clone() }))?;
    let shapes = dags.each_ref().map(questions::shapes);
    for (side, sign) in ['<', '>'].into_iter().enumerate() {
        let (dag, theirs) = (&dags[side], std::collections::HashSet::<_>::from_iter(shapes[1 - side].values()));
        let reached = dag.reachable();
        let differs =
            |id: NodeId| !dag[id].is_leaf() && shapes[side].get(&id).is_none_or(|shape| !theirs.contains(shape));
        let is_topmost = |id: NodeId| differs(id) && !dag[id].operands.iter().any(|operand| differs(operand.node));
        for id in dag.nodes().filter(|&id| reached[id.index()] && is_topmost(id)).take(MOST_LINES) {
            writeln!(out, "{sign} {}", dag.line(id))?;
        }
    }
    Ok(true)
}

fn describe(spot: &Spot) -> String {
    let Position { phase, step } = spot.cursor.position;
    let place = format!("`{}`, bb.{}, {}", spot.compiled.trace.function, spot.block().number, phase.name());
    spot.step().map_or(place.clone(), |own| format!("{place}, step {step} ({})", own.rule.name))
}
