//! What the interpreters report, and that the DAG's obeys nothing but edges.

use std::collections::BTreeSet;
use std::rc::Rc;

use dagscope::interpret::{Outcome, Program, Stage};
use dagscope::machine::Options;
use dagscope::trace::Phase;
use dagscope::{ir, targets};

fn run(source: &str, arguments: &[&str], stage: Stage, seed: u64) -> Outcome {
    let program = Program::new(&Rc::new(ir::parse(source).unwrap()), targets::default(), &Options::default());
    let arguments = program.parse_arguments(0, &arguments.iter().map(ToString::to_string).collect::<Vec<_>>());
    program.run(0, &arguments.unwrap(), stage, seed)
}

fn result(outcome: Outcome) -> String {
    outcome.result.map_or_else(|fault| fault.to_string(), |members| members[0].to_string())
}

#[test]
fn arguments_and_results_follow_the_convention() {
    let source = "define i128 @f(i8 signext %a, i128 %b, double %c) {\n%x = sext i8 %a to i128\n\
                  %y = fptosi double %c to i32\n%z = sext i32 %y to i128\n%s = add i128 %x, %b\n\
                  %r = add i128 %s, %z\nret i128 %r\n}";
    for stage in [Stage::Ir, Stage::After(Phase::Initial), Stage::After(Phase::Schedule)] {
        assert_eq!(result(run(source, &["-3", "36893488147419103232", "10.5"], stage, 0)), "36893488147419103239");
    }
}

#[test]
fn faults_name_their_line() {
    let fault =
        |body: &str| result(run(&format!("define i32 @f(i32 %a) {{\n{body}\nret i32 %r\n}}"), &["0"], Stage::Ir, 0));
    assert_eq!(fault("%r = udiv i32 1, %a"), "line 2: division by zero");
    assert_eq!(fault("%r = load i32, ptr null"), "line 2: the 4 bytes at 0x0 are outside the program's memory");
    assert_eq!(fault("%r = call i32 @f(i32 1)"), "line 2: calls nest deeper than the limit of 10000");
}

#[test]
fn prints_like_c() {
    let source = "@s = constant [26 x i8] c\"%d %04x %lld %.2f %.2s%%\\0A\\00\"\ndefine i32 @f() {\n\
                  %r = call i32 (ptr, ...) @printf(ptr @s, i32 -1, i32 255, i64 5000000000, double 1.5, ptr @s)\n\
                  ret i32 %r\n}";
    for stage in [Stage::Ir, Stage::After(Phase::Select)] {
        assert_eq!(run(source, &[], stage, 0).output, b"-1 00ff 5000000000 1.50 %d%\n");
    }
}

/// The metadata is a lie, so the combiner cuts a chain that matters.
#[test]
fn a_missing_chain_shows_as_a_wrong_result() {
    let source = "@g = global i32 1\n@p = global ptr @g\ndefine i32 @f() {\n%p = load ptr, ptr @p\n\
                  store i32 2, ptr %p, !noalias !0\n%r = load i32, ptr @g, !alias.scope !0\nret i32 %r\n}\n\
                  !0 = !{!1}\n!1 = distinct !{!1, !2}\n!2 = distinct !{!2}";
    let results =
        |phase| (0..20).map(|seed| result(run(source, &[], Stage::After(phase), seed))).collect::<BTreeSet<_>>();
    assert_eq!(results(Phase::Initial), ["2".into()].into());
    assert_eq!(results(Phase::Combine1), ["1".into(), "2".into()].into());
}
