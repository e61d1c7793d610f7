//! The first DAGs of the files in `lowering/`, against their blessed dumps. `BLESS=1` rewrites those.
//!
//! Each file's first line names its target and level.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::rc::Rc;

use dagscope::dag::EdgeKind;
use dagscope::machine::Options;
use dagscope::passes::lower::STEPS;
use dagscope::pipeline::Run;
use dagscope::trace::{Phase, Trace};
use dagscope::{ir, targets};

fn cases() -> Vec<(PathBuf, Vec<Trace>)> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/ir/lowering")).unwrap();
    let compile = |path: PathBuf| {
        let source = std::fs::read_to_string(&path).unwrap();
        let words: Vec<&str> = source.split_whitespace().take(3).collect();
        let options = Options { optimize: words[2].starts_with("-O2"), ..Options::default() };
        let module = Rc::new(ir::parse(&source).unwrap());
        let trace = |function| {
            let mut run = Run::new(&module, function, targets::by_name(words[1]).unwrap(), &options).unwrap();
            run.finish().unwrap_or_else(|failure| panic!("{path:?}: {failure}"));
            run.into_trace()
        };
        let traces = (0..module.functions.len()).map(trace).collect();
        (path, traces)
    };
    files
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|end| end == "ll"))
        .map(compile)
        .collect()
}

#[test]
fn first_dags_are_as_blessed() {
    for (path, traces) in cases() {
        let mut text = String::new();
        for (trace, block) in traces.iter().flat_map(|trace| trace.blocks.iter().map(move |block| (trace, block))) {
            let position = block.end_of(Phase::Initial);
            text += &block.dump(&trace.function, position, &block.dag_at(position)).to_string();
        }
        let blessed = path.with_extension("dag");
        if std::env::var_os("BLESS").is_some() {
            std::fs::write(&blessed, &text).unwrap();
        }
        let expected = std::fs::read_to_string(&blessed).unwrap();
        let difference = text.lines().zip(expected.lines()).find(|(ours, theirs)| ours != theirs);
        assert!(text == expected, "{blessed:?} differs, first at {difference:#?}");
    }
}

#[test]
fn every_step_is_made_and_every_edge_has_a_cause() {
    let mut unseen: BTreeSet<&str> = STEPS.iter().map(|rule| rule.name).collect();
    // Only a target with atomic instructions makes this one.
    unseen.remove("lower-atomic");
    // `tests/pred32` makes this one.
    unseen.remove("lower-predicated");
    for (path, traces) in cases() {
        for block in traces.iter().flat_map(|trace| &trace.blocks) {
            for step in block.steps(Phase::Initial) {
                unseen.remove(step.rule.name);
                assert!(!block.sentence(step).contains('{'), "{path:?}: {}", block.sentence(step));
            }
            let position = block.end_of(Phase::Initial);
            let dag = block.dag_at(position);
            assert!(dag.verify().is_ok(), "{path:?}: {:?}", dag.verify());
            for user in dag.nodes() {
                for operand in dag[user].operands.iter().filter(|&&operand| dag.edge_kind(operand) != EdgeKind::Data) {
                    assert!(
                        block.cause(user, operand.node, dag.edge_kind(*operand), position).is_some(),
                        "{path:?}: {}",
                        dag.line(user)
                    );
                }
            }
        }
    }
    assert!(unseen.is_empty(), "no case makes {unseen:?}");
}
