//! A detailed run is the normal run, and in it no step, stage or edge lacks its reason.
//!
//! `CORPUS=DIR TARGET=riscv32 cargo test --test explaining coverage -- --nocapture` checks a folder of IR as well.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use dagscope::dag::{EdgeKind, Edit};
use dagscope::trace::Block;
use dagscope::viewer::Document;

use super::settings;

#[derive(Default)]
struct Tally {
    steps: usize,
    edges: usize,
    /// By kind, with an example of each.
    faults: BTreeMap<String, String>,
}

impl Tally {
    fn block(&mut self, place: &str, normal: &Block, detailed: &Block) {
        let mut fault = |kind: String| _ = self.faults.entry(kind).or_insert_with(|| place.to_owned());
        let rules = |block: &Block| Vec::from_iter(block.all_steps().map(|(at, step)| (at, step.rule.name)));
        if normal.journal() != detailed.journal() || rules(normal) != rules(detailed) {
            fault("the detailed run differs".into());
        }
        let visits = detailed.decisions.iter().flat_map(|decisions| &decisions.visits);
        let refused = visits.flat_map(|visit| &visit.refusals).flat_map(|refusal| &refusal.parts);
        for step in detailed.all_steps().flat_map(|(_, step)| step.parts.iter().chain([step])).chain(refused) {
            let sentence = detailed.sentence(step);
            if sentence.split(' ').count() < 3 || (0..5).any(|index| sentence.contains(&format!("{{{index}}}"))) {
                fault(format!("{} says: {sentence}", step.rule.name));
            }
        }
        _ = normal.replay(normal.all_steps().map(|(at, _)| at), |at, dag| {
            self.steps += 1;
            let touched = normal.edits(at).iter().filter_map(|edit| match *edit {
                Edit::Create(user, _) | Edit::Morph(user, _) | Edit::SetOperand { user, .. } => Some(user),
                _ => None,
            });
            for user in HashSet::<_>::from_iter(touched).into_iter().filter(|&user| dag.is_live(user)) {
                for &operand in dag[user].operands.iter().filter(|&&operand| dag.edge_kind(operand) != EdgeKind::Data) {
                    self.edges += 1;
                    if normal.cause(user, operand.node, dag.edge_kind(operand), at).is_none() {
                        let (rule, kind) = (normal.step(at).unwrap().rule.name, dag.edge_kind(operand).name());
                        fault(format!("{rule} leaves a {kind} edge of {} without a cause", dag[user].name()));
                    }
                }
            }
            Ok::<_, ()>(())
        });
    }

    fn file(&mut self, path: &Path, words: &str) {
        let document = Document::open(&std::fs::read_to_string(path).unwrap(), &settings(words)).unwrap();
        for function in 0..document.function_count() {
            let trace = &document.compile(function).trace;
            let detailed = document.in_detail(function, 0..=trace.blocks.len().saturating_sub(1));
            assert_eq!(detailed.len(), trace.blocks.len());
            for (normal, detailed) in trace.blocks.iter().zip(&detailed) {
                self.block(
                    &format!("{} {words} @{} bb.{}", path.display(), trace.function, normal.number),
                    normal,
                    detailed,
                );
            }
        }
    }
}

fn files(folder: &str) -> impl Iterator<Item = PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "ll"))
}

#[test]
fn every_step_and_every_chain_and_glue_edge_has_a_reason() {
    let mut tally = Tally::default();
    if let Ok(folder) = std::env::var("CORPUS") {
        files(&folder).for_each(|path| tally.file(&path, &std::env::var("TARGET").unwrap_or_default()));
    } else {
        for target in dagscope::targets::all() {
            files("static/examples").chain(files("tests/rules")).for_each(|path| tally.file(&path, target.name));
        }
    }
    println!("{} steps, {} chain and glue edges", tally.steps, tally.edges);
    assert!(tally.edges > 1000);
    assert!(tally.faults.is_empty(), "{:#?}", tally.faults);
}
