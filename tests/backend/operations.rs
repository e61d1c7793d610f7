//! Each operation of `operations.txt`, on each type and target, keeps its meaning through legalization and selection.
//!
//! `TARGET=name` checks one target. The rules of the others are then reported as never firing.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use dagscope::interpret::{Datum, Outcome, Program, Stage};
use dagscope::machine::{Options, Target};
use dagscope::passes::{legalize, select};
use dagscope::trace::{Phase, RuleInfo};
use dagscope::{ir, targets};
use fastrand::Rng;

use crate::cases::{self, Case};
use crate::checks;

const OPERAND_SETS: usize = 8;

/// The rules that no case needs to make.
const EXEMPT: &[&[&str]] = &[
    // These accept a node as it is, which is no step.
    &["riscv-keep-constant", "mips-keep-condition"],
    // Only a target with other tables leads to these.
    &["promote-abs", "promote-select-cc", "expand-select-cc", "soften-select-cc", "convert-outside-memory"],
    &["convert-from-wider-integer", "convert-to-wider-integer", "count-in-wider-type", "count-zeros-unless-zero"],
    &["select-in-wider-type"],
    &["separate-product-halves", "resize-shift-amount", "promoted-bitcast", "expanded-bitcast", "unbundle-values"],
    // The combiner nearly always removes what these match, or does not make it.
    &["average-by-logic", "distance-by-select", "expand-parity", "parity-by-folding", "riscv-select-neighbours"],
    &["promote-in-register", "promote-pair", "promoted-pair", "promoted-non-negative", "split-concatenation"],
    &["soften-assertion", "soften-freeze", "soften-magnitude", "soften-pair", "softened-sign", "split-insertion"],
    &["select-sign-from-double", "select-sign-from-float", "select-add-low-part", "select-jump-with-offset"],
    &["select-high-bits-clear", "select-high-bits-set"],
    &["select-mips-low-part", "select-cpu0-low-part", "select-sparc-low-part", "select-sparc-call-indirect"],
    // It needs a global that is local to the program, as in `mir/x86.ll`.
    &["x86-select-symbol"],
    // The interpreter does not run a blockaddress, which is all that SPARC jumps to indirectly.
    &["select-sparc-jump-indirect", "select-sparc-jump-indirect-indexed"],
    &["select-divu-of-words", "select-remu-of-words", "select-word-andi", "select-word-ori", "select-word-xori"],
];

fn rules(target: &'static Target) -> impl Iterator<Item = &'static RuleInfo> {
    legalize::rules(target).chain(select::rules(target))
}

/// Which NaN an operation gives is not defined.
fn same_value(a: &Datum, b: &Datum) -> bool {
    let is_nan = |lane| a.vt.element().decode_float(lane).is_some_and(f64::is_nan);
    a.lanes.len() == b.lanes.len() && a.lanes.iter().zip(&b.lanes).all(|(&x, &y)| x == y || (is_nan(x) && is_nan(y)))
}

fn agree(expected: &Outcome, found: &Outcome) -> bool {
    let (Ok(wanted), Ok(got)) = (&expected.result, &found.result) else { return false };
    same_value(&wanted[0], &got[0]) && expected.globals == found.globals
}

/// Thread-locals where they are not modelled, and callers' frames on MIPS, which LLVM refuses too.
fn is_beyond_the_model(message: &str, target: &Target) -> bool {
    let has_frame_chain = !["mips", "cpu0"].contains(&target.name);
    (!target.convention.variations.has_extras && message.starts_with("thread-local variables are not modelled"))
        || (!has_frame_chain && message.contains("ADDR is not supported"))
}

/// Adds the rules that fired to `fired`, and returns how many runs were compared.
fn check(case: &Case, target: &'static Target, optimize: bool, fired: &mut BTreeSet<&str>) -> Result<usize, String> {
    let module = Rc::new(ir::parse(&case.source).map_err(|error| error.message)?);
    let program = Program::new(&module, target, &Options { optimize, ..Options::default() });
    for function in 0..module.functions.len() {
        let run = match program.compile(function) {
            Err(failure) if is_beyond_the_model(&failure.message, target) => return Ok(0),
            run => run.map_err(|failure| failure.message)?,
        };
        for block in &run.trace().blocks {
            fired.extend(block.all_steps().map(|(_, step)| step.rule.name));
            checks::block(block, target)?;
        }
    }
    let (mut random, mut compared) = (Rng::with_seed(case.source.len() as u64), 0);
    for seed in 0..OPERAND_SETS as u64 {
        let arguments = [(); 3].map(|()| cases::operand(case.vt, &mut random));
        let expected = program.run(0, &arguments, Stage::Ir, 0);
        if expected.result.is_err() || expected.first_poison.is_some() {
            continue;
        }
        let run = |phase| program.run(0, &arguments, Stage::After(phase), seed);
        let found = run(Phase::Select);
        // The interpreter has only the commoner library routines.
        if found.result.as_ref().is_err_and(|fault| fault.message.contains("has no body here")) {
            break;
        }
        compared += 1;
        if !agree(&expected, &found) {
            let mut phases = Phase::ALL.iter().copied().filter(|&phase| phase >= Phase::Initial);
            let phase = phases.find(|&phase| !agree(&expected, &run(phase))).unwrap();
            let arguments = arguments.each_ref().map(|argument| &argument.lanes);
            return Err(format!(
                "after {phase:?}, {arguments:?} give {:?}, not {:?}",
                run(phase).result,
                expected.result
            ));
        }
    }
    Ok(compared)
}

#[test]
fn operations_keep_their_meaning_and_every_rule_fires() {
    let (mut fired, mut failures, mut compared) = (BTreeSet::from_iter(EXEMPT.concat()), 0, 0);
    let (cases, only) = (cases::all(), std::env::var("TARGET").ok());
    for (index, case) in cases.iter().enumerate() {
        let is_wanted = |name: &str| [only.as_deref(), case.target].into_iter().flatten().all(|only| only == name);
        for target in targets::all().into_iter().filter(|target| is_wanted(target.name)) {
            match catch_unwind(AssertUnwindSafe(|| check(case, target, index % 5 != 0, &mut fired))) {
                Ok(Ok(runs)) => compared += runs,
                Ok(Err(why))
                    if !target.has_branches()
                        && (why.ends_with("cannot call") || why.contains("cannot be inlined")) => {}
                Ok(Err(why)) if why.ends_with("is not modelled on x86_64") => {}
                failure => {
                    let function = case.source.split("\n}").next().unwrap().replace('\n', "; ");
                    println!(
                        "{}: {function}\n    {}",
                        target.name,
                        failure.map_or("it panics".into(), Result::unwrap_err)
                    );
                    failures += 1;
                }
            }
        }
    }
    let idle: BTreeSet<&str> = targets::all()
        .into_iter()
        .filter(|target| target.has_branches())
        .flat_map(rules)
        .map(|rule| rule.name)
        .collect();
    let idle: Vec<&&str> = idle.difference(&fired).collect();
    assert!(failures == 0 && idle.is_empty(), "{failures} cases fail, and these rules never fire: {idle:?}");
    assert!(compared > cases.len() * OPERAND_SETS, "most runs were skipped: only {compared} were compared");
}

#[test]
fn rule_names_are_unique() {
    for target in targets::all() {
        let mut seen = BTreeSet::new();
        let combines = dagscope::passes::combine::rules(target).map(|rule| &rule.info);
        let repeated: Vec<&str> =
            rules(target).chain(combines).map(|rule| rule.name).filter(|&name| !seen.insert(name)).collect();
        assert!(repeated.is_empty(), "{repeated:?}");
    }
}

#[test]
fn division_beyond_128_bits_is_refused_by_line() {
    let module =
        Rc::new(ir::parse("define i256 @f(i256 %a, i256 %b) {\n%r = udiv i256 %a, %b\nret i256 %r\n}").unwrap());
    let failure = Program::new(&module, targets::default(), &Options::default()).compile(0).err().unwrap();
    assert!(failure.to_string().starts_with("line 2: udiv on i256 is not supported"), "{failure}");
}
