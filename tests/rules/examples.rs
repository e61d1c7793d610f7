//! Writes the examples of the site's page of rules: for each rule, the shortest input found that makes it fire.
//!
//! The inputs are those of the tests. `./x rule-examples` runs this.

#[expect(dead_code, reason = "only the sources are needed here")]
#[path = "../backend/cases.rs"]
mod cases;
mod instance;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::rc::Rc;

use dagscope::machine::{Options, Target};
use dagscope::passes::combine;
use dagscope::pipeline::{self, Run};
use dagscope::{ir, targets};
use fastrand::Rng;

const FOLDERS: &[&str] =
    &["static/examples", "tests/rules", "tests/ir/lowering", "tests/ir/programs", "tests/backend/mir"];
const TRIES: u64 = 600;

#[derive(Default)]
struct Search {
    shortest: BTreeMap<&'static str, Rc<str>>,
}

impl Search {
    fn try_source(&mut self, source: &str, target: &'static Target, optimize: bool) {
        let options = Options { optimize, ..Options::default() };
        let Ok(module) = ir::parse(source).map(Rc::new) else { return };
        let runs = (0..module.functions.len()).filter_map(|function| {
            let mut run = Run::new(&module, function, target, &options).ok()?;
            run.finish().ok().map(|()| run.into_trace())
        });
        let mut fired = BTreeSet::new();
        runs.flat_map(|trace| trace.blocks)
            .for_each(|block| fired.extend(block.all_steps().map(|(_, step)| step.rule.name)));
        let level = if optimize { "" } else { "; level: 0\n" };
        let example: Rc<str> = format!("; dagscope\n; target: {}\n{level}{}\n", target.name, source.trim()).into();
        for &rule in &fired {
            let known = self.shortest.entry(rule).or_insert_with(|| example.clone());
            if example.len() < known.len() {
                *known = example.clone();
            }
        }
    }

    fn try_everywhere(&mut self, source: &str) {
        for target in targets::all() {
            [true, false].into_iter().for_each(|optimize| self.try_source(source, target, optimize));
        }
    }
}

/// Each function of a file, with only the lines outside it that it names.
fn functions_of(file: &str) -> Vec<String> {
    let Ok(module) = ir::parse(file) else { return Vec::new() };
    let alone = |function: &ir::Function| {
        let body = function.span.of(&module.source);
        let is_named = |line: &&str| match line.split([' ', '(']).find(|word| word.starts_with(['@', '%', '!', '#'])) {
            Some(name) if !line.starts_with([' ', ';']) && !line.starts_with("define") => {
                name.starts_with(['%', '!']) || body.contains(name)
            }
            _ => false,
        };
        Vec::from_iter(file.lines().filter(is_named).chain([body])).join("\n")
    };
    module.functions.iter().map(alone).collect()
}

fn main() -> std::io::Result<()> {
    let mut search = Search::default();
    for folder in FOLDERS {
        let mut paths = Vec::from_iter(fs::read_dir(folder)?.flatten().map(|file| file.path()));
        paths.sort();
        for path in paths.iter().filter(|path| path.extension().is_some_and(|extension| extension == "ll")) {
            functions_of(&fs::read_to_string(path)?).iter().for_each(|source| search.try_everywhere(source));
        }
    }
    for case in cases::all() {
        targets::all().into_iter().for_each(|target| search.try_source(&case.source, target, true));
    }
    let mut tried = BTreeSet::new();
    for rule in targets::all()
        .into_iter()
        .flat_map(combine::rules)
        .map(|rule| &rule.info)
        .filter(|rule| tried.insert(rule.name))
    {
        let owners = Vec::from_iter(
            targets::all().into_iter().filter(|target| combine::rules(target).any(|own| own.info.name == rule.name)),
        );
        for mut rng in (0..TRIES).map(Rng::with_seed) {
            if search.shortest.contains_key(rule.name) {
                break;
            }
            let target = owners[rng.usize(..owners.len())];
            instance::function(rule.pattern, &mut rng).inspect(|source| search.try_source(source, target, true));
        }
    }
    let rules = BTreeSet::from_iter(targets::all().into_iter().flat_map(pipeline::rules).map(|(_, rule)| rule.name));
    let missing = Vec::from_iter(rules.iter().filter(|&name| !search.shortest.contains_key(name)));
    println!("{} of {} rules have no example: {missing:?}", missing.len(), rules.len());
    let examples = BTreeSet::from_iter(search.shortest.values().map(|example| &**example));
    fs::write("static/rule-examples.ll", format!("; Written by `./x rule-examples`.\n{}", String::from_iter(examples)))
}
