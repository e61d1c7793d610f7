//! Every combine rule fires, and keeps the meaning of the function that it fires in, on random operands.
//!
//! A rule's inputs are made from its own pattern. Where chance would not meet its conditions, a function named after
//! it in `cases.ll` does. `RULE=name` checks one rule, and `ROUNDS=n` tries more inputs.

mod instance;

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use dagscope::interpret::{Program, Stage};
use dagscope::ir;
use dagscope::machine::{Options, Target};
use dagscope::passes::combine;
use dagscope::targets;
use dagscope::trace::{Phase, RuleInfo};
use fastrand::Rng;

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rules/cases.ll");
/// Bundles must go before legalization, and Cpu0 can select a division only after its combine.
const INDISPENSABLE: [&str; 2] = ["unbundle", "cpu0-divide"];
const MOST_TRIES: u64 = 1500;
const ARGUMENT_SETS: u64 = 6;

fn cases() -> ir::Module {
    ir::parse(&std::fs::read_to_string(CASES).unwrap()).unwrap()
}

fn all_rules() -> Vec<&'static RuleInfo> {
    let mut seen = BTreeSet::new();
    let rules = targets::all()
        .into_iter()
        .filter(|target| target.has_branches())
        .flat_map(combine::rules)
        .map(|rule| &rule.info);
    rules.filter(|&rule| seen.insert(std::ptr::from_ref(rule))).collect()
}

#[test]
fn names_are_unique() {
    let mut names = BTreeSet::new();
    for rule in all_rules() {
        assert!(names.insert(rule.name), "two rules are called {}", rule.name);
    }
}

/// Each makes what the other matches.
mod looping {
    dagscope::rules! { pub static RULES;
        "test" {
            "there" "(udiv x y)" "" => "(sdiv x y)";
            "back" "(sdiv x y)" "" => "(udiv x y)";
        }
    }
}

#[test]
fn a_loop_is_reported_with_its_rules() {
    let mut target = Target { name: "looping", ..targets::riscv::rv32() };
    target.combining.rules = vec![looping::RULES].leak();
    let module = Rc::new(ir::parse("define i32 @f(i32 %a, i32 %b) {\n%r = udiv i32 %a, %b\nret i32 %r\n}").unwrap());
    let program = Program::new(&module, Box::leak(Box::new(target)), &Options::default());
    let failure = program.compile(0).err().expect("the rules never settle");
    assert_eq!(
        failure.to_string(),
        "line 2: the combiner does not settle, as these rules undo each other: back, there"
    );
}

#[test]
fn every_case_is_for_a_rule() {
    let (module, rules) = (cases(), all_rules());
    for function in module.functions.iter().filter(|function| !function.name.starts_with("callee.")) {
        assert!(rules.iter().any(|rule| rule.name == function.name), "no rule is called {}", function.name);
    }
}

#[test]
fn every_rule_fires_and_is_right() {
    let cases = Rc::new(cases());
    let (only, rounds) = (std::env::var("RULE").ok(), std::env::var("ROUNDS").map_or(5, |n| n.parse().unwrap()));
    let mut problems = Vec::new();
    for rule in all_rules().into_iter().filter(|rule| only.as_ref().is_none_or(|name| name == rule.name)) {
        let firings = match cases.functions.iter().position(|function| function.name == rule.name) {
            Some(function) => check_case(rule, &cases, function),
            None => check_instances(rule, rounds),
        };
        match firings {
            Ok(0) => problems.push(format!("; {} never fires: give it a function in cases.ll", rule.name)),
            Ok(_) => {}
            Err(problem) => problems.push(problem),
        }
    }
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
}

fn check_case(rule: &RuleInfo, module: &Rc<ir::Module>, function: usize) -> Result<u64, String> {
    let settings = targets::all().into_iter().flat_map(|target| [(target, false), (target, true)]);
    settings
        .zip(0..)
        .map(|((target, alone), seed)| Trial { rule, target, alone }.run(module, function, seed).map(u64::from))
        .sum()
}

fn check_instances(rule: &RuleInfo, rounds: u64) -> Result<u64, String> {
    let has_rule =
        |&target: &&Target| target.has_branches() && combine::rules(target).any(|other| other.info.name == rule.name);
    let (mut firings, targets) = (0, targets::all().into_iter().filter(has_rule).collect::<Vec<_>>());
    for seed in 0..MOST_TRIES.max(rounds * 20) {
        let mut rng = Rng::with_seed(seed);
        let target = targets[rng.usize(..targets.len())];
        let Some(source) = instance::function(rule.pattern, &mut rng) else { continue };
        let module = Rc::new(ir::parse(&source).unwrap_or_else(|error| panic!("{error}\n{source}")));
        let fired = Trial { rule, target, alone: rng.bool() }.run(&module, 0, seed);
        firings += u64::from(fired.map_err(|problem| format!("{problem}\n{source}"))?);
        if firings == rounds {
            break;
        }
    }
    Ok(firings)
}

struct Trial<'a> {
    rule: &'a RuleInfo,
    target: &'static Target,
    /// With the other rules off, none can get there first.
    alone: bool,
}

impl Trial<'_> {
    /// Whether the rule fired and its result was checked.
    fn run(&self, module: &Rc<ir::Module>, function: usize, seed: u64) -> Result<bool, String> {
        let others = all_rules().into_iter().filter(|other| self.alone && other.name != self.rule.name);
        // A rule's name may also be that of an LLVM function.
        let others = others.filter(|other| !self.rule.answers_to(other.name) && !INDISPENSABLE.contains(&other.name));
        let options = Options { disabled: others.map(|other| other.name.into()).collect(), ..Options::default() };
        let program = Program::new(module, self.target, &options);
        let alone = if self.alone { ", alone" } else { "" };
        let problem = |what: String| format!("; {} on {}{alone}: {what}", self.rule.name, self.target.name);

        let compiled =
            catch_unwind(AssertUnwindSafe(|| program.compile(function))).map_err(|_| problem("a panic".into()))?;
        let trace = match compiled {
            Ok(run) => run.trace(),
            // A rule may count on another to finish its work.
            Err(failure) if self.alone && failure.message.contains("does not settle") => return Ok(false),
            Err(failure) if !self.target.has_branches() && failure.message.ends_with("cannot call") => {
                return Ok(false);
            }
            Err(failure) => return Err(problem(failure.to_string())),
        };
        if !trace.blocks.iter().flat_map(|block| block.all_steps()).any(|(_, step)| step.rule == self.rule) {
            return Ok(false);
        }
        for block in &trace.blocks {
            let verified = block.replay(block.all_steps().map(|(position, _)| position), |_, dag| dag.verify());
            verified.map_err(|fault| problem(fault.message))?;
        }
        let (mut rng, mut checked) = (Rng::with_seed(seed), false);
        for order in 0..ARGUMENT_SETS {
            let numbers = Vec::from_iter(
                module.functions[function].arguments.iter().map(|_| instance::interesting(64, &mut rng)),
            );
            let arguments =
                program.parse_arguments(function, &Vec::from_iter(numbers.iter().map(ToString::to_string))).unwrap();
            let expected = program.run(function, &arguments, Stage::Ir, 0);
            if expected.result.is_err() || expected.first_poison.is_some() {
                continue;
            }
            for phase in [Phase::Combine1, Phase::Combine2] {
                let found = program.run(function, &arguments, Stage::After(phase), order);
                if (&found.result, &found.globals) != (&expected.result, &expected.globals) {
                    let (phase, found) = (phase.name(), found.result);
                    return Err(problem(format!(
                        "wrong after {phase} for {numbers:?}: {found:?}, not {:?}",
                        expected.result
                    )));
                }
            }
            checked = true;
        }
        Ok(checked)
    }
}
