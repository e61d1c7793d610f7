//! Every phase computes what the IR does, in several of the orders that its edges allow.
//!
//! `SEEDS=0..5000` tries more random programs, and `TARGET=name` gives them all to one target.
//! A failure is reduced and printed as a file for `tests/ir/programs`.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use dagscope::interpret::{Outcome, Program, Stage};
use dagscope::ir;
use dagscope::machine::{Options, Target};
use dagscope::targets;
use dagscope::trace::Phase;

use crate::generator;

const ORDERS: u64 = 2;

#[test]
fn random_programs_keep_their_meaning() {
    let range = std::env::var("SEEDS").unwrap_or("0..150".into());
    let (first, end) = range.split_once("..").expect("SEEDS is a range such as 0..100");
    let (mut failures, mut causes) = (Vec::new(), Vec::new());
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        let chosen = std::env::var("TARGET").ok().and_then(|name| targets::by_name(&name));
        let target = chosen.unwrap_or(targets::all()[seed as usize % targets::all().len()]);
        let machine = Machine { target, optimize: seed % 5 != 0 };
        let source = machine.without_poison(generator::program(seed));
        let Some(found) = machine.disagreement(&source) else { continue };
        if !causes.contains(&found.cause) {
            let reduced = machine.reduce(source, &found.cause);
            let detail = machine.disagreement(&reduced).map(|found| found.detail).unwrap_or_default();
            let level = if machine.optimize { 2 } else { 0 };
            println!("; Seed {seed}, {} -O{level}: {}\n; {detail}\n{reduced}", machine.target.name, found.cause);
            causes.push(found.cause);
        }
        failures.push(seed);
    }
    assert!(failures.is_empty(), "these seeds fail: {failures:?}");
}

/// Each file's first line gives the result of its `main` on a little-endian target.
#[test]
fn saved_programs_keep_their_meaning() {
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/ir/programs")).unwrap() {
        let path = entry.unwrap().path();
        let source = std::fs::read_to_string(&path).unwrap();
        let expected = source.lines().find_map(|line| line.strip_prefix("; Returns "));
        for (target, optimize) in targets::all().into_iter().flat_map(|target| [(target, true), (target, false)]) {
            // Such a program walks its `va_list` as a plain pointer, which x86's is not.
            if source.contains("va_start") && target.convention.variations.variadic_area_ends.is_some() {
                continue;
            }
            let machine = Machine { target, optimize };
            let result = machine.meaning(&source).expect("the program parses").result.unwrap();
            assert!(
                target.big_endian || expected.is_none_or(|expected| expected == result[0].to_string()),
                "{path:?} returns {}",
                result[0]
            );
            if let Some(found) = machine.disagreement(&source) {
                panic!("{path:?} on {}: {}\n{}", target.name, found.cause, found.detail);
            }
        }
    }
}

struct Machine {
    target: &'static Target,
    optimize: bool,
}

struct Disagreement {
    /// What a reduced program must still show.
    cause: String,
    detail: String,
}

/// What a machine without branches cannot do.
fn is_past_a_limit(message: &str) -> bool {
    ["cannot call", "cannot be inlined", "is unbounded", "is recursive"].iter().any(|limit| message.contains(limit))
}

fn agree(a: &Outcome, b: &Outcome) -> bool {
    (&a.result, &a.globals, &a.output) == (&b.result, &b.globals, &b.output)
}

impl Machine {
    fn load(&self, source: &str) -> Option<(Program, usize, usize)> {
        let module = Rc::new(ir::parse(source).ok()?);
        let main = module.functions.iter().position(|function| function.name == "main")?;
        let options = Options { optimize: self.optimize, ..Options::default() };
        Some((Program::new(&module, self.target, &options), main, module.functions.len()))
    }

    fn meaning(&self, source: &str) -> Option<Outcome> {
        self.load(source).map(|(program, main, _)| program.run(main, &[], Stage::Ir, 0))
    }

    /// The generator makes promises at random. This drops the ones that the run breaks.
    fn without_poison(&self, mut source: String) -> String {
        loop {
            let outcome = self.meaning(&source).unwrap_or_else(|| panic!("{:?}\n{source}", ir::parse(&source).err()));
            let Some(broken) = outcome.first_poison else {
                assert!(outcome.result.is_ok(), "{:?}\n{source}", outcome.result);
                return source;
            };
            let mut lines: Vec<String> = source.lines().map(String::from).collect();
            let line = &mut lines[broken as usize - 1];
            let promises = [" nuw", " nsw", " exact", " disjoint", " nneg", " samesign"];
            let plain =
                promises.iter().fold(line.replace("i1 true", "i1 false"), |line, promise| line.replace(promise, ""));
            assert_ne!(*line, plain, "poison without a promise");
            *line = plain;
            source = lines.join("\n") + "\n";
        }
    }

    fn disagreement(&self, source: &str) -> Option<Disagreement> {
        let (program, main, functions) = self.load(source)?;
        let expected = program.run(main, &[], Stage::Ir, 0);
        if expected.result.is_err() || expected.first_poison.is_some() {
            return None;
        }
        for function in 0..functions {
            let detail = match catch_unwind(AssertUnwindSafe(|| program.compile(function).err())) {
                Ok(None) => continue,
                Ok(Some(failure)) if !self.target.has_branches() && is_past_a_limit(&failure.message) => {
                    return None;
                }
                Ok(Some(failure)) => failure.message,
                Err(panic) => panic.downcast_ref::<String>().cloned().unwrap_or("a panic".into()),
            };
            return Some(Disagreement { cause: detail.chars().filter(|c| !c.is_numeric()).take(50).collect(), detail });
        }
        let differs =
            |stage| (0..ORDERS).map(|seed| program.run(main, &[], stage, seed)).find(|found| !agree(found, &expected));
        let (phase, found) = Phase::ALL
            .iter()
            .filter(|&&phase| phase >= Phase::Initial)
            .find_map(|&phase| Some((phase, differs(Stage::After(phase))?)))?;
        let detail = match found.result {
            Err(fault) => fault.to_string(),
            result if result == expected.result => "memory differs".into(),
            result => format!("{result:?} instead of {:?}", expected.result),
        };
        // Only the combiner leaves a whole program after each of its steps.
        let combines = [Phase::Combine1, Phase::CombineTypes, Phase::CombineVectors, Phase::Combine2].contains(&phase);
        let blocks = program.compile(0).ok()?.trace().blocks.iter().enumerate().filter(|_| combines);
        let steps = blocks.flat_map(|(block, record)| {
            record.all_steps().map(move |(position, step)| (block, record.number, position, step))
        });
        let steps: Vec<_> = steps.filter(|found| found.2.phase == phase).collect();
        let first_wrong = steps
            .partition_point(|&(block, _, position, _)| differs(Stage::At { function: 0, block, position }).is_none());
        Some(match steps.get(first_wrong) {
            Some((_, number, position, step)) => Disagreement {
                cause: format!("{} is wrong", step.rule.name),
                detail: format!("{} step {} in %bb.{number}: {detail}", phase.name(), position.step),
            },
            None => Disagreement { cause: format!("{} is wrong", phase.name()), detail },
        })
    }

    /// Deletes instructions, and puts constants in place of their results, while the cause stays the same.
    fn reduce(&self, mut source: String, cause: &str) -> String {
        loop {
            let before = source.len();
            for index in (0..source.lines().count()).rev() {
                let mut candidates =
                    ["0", "1", "-1"].into_iter().filter_map(|value| without_line(&source, index, value));
                if let Some(smaller) =
                    candidates.find(|smaller| self.disagreement(smaller).is_some_and(|found| found.cause == cause))
                {
                    source = smaller;
                }
            }
            if source.len() == before {
                return source;
            }
        }
    }
}

fn without_line(source: &str, index: usize, value: &str) -> Option<String> {
    let mut lines: Vec<&str> = source.lines().collect();
    let line = lines.remove(index);
    let name = line.trim().split_once(" = ").map(|(name, _)| name).filter(|name| name.starts_with('%'));
    let rest = lines.join("\n") + "\n";
    let smaller = name.map_or(rest.clone(), |name| {
        [",", ")", " ", "\n"]
            .iter()
            .fold(rest.clone(), |text, end| text.replace(&format!("{name}{end}"), &format!("{value}{end}")))
    });
    let is_new = value == "0" || smaller != rest;
    (is_new && !line.ends_with(generator::KEEP) && line.starts_with([' ', '@'])).then_some(smaller)
}
