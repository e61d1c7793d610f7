//! On seeded random programs, the one DAG gives the IR's result and memory, and touches nothing that the IR does not.
//!
//! `SEEDS=0..2000` tries more of them.

use std::collections::BTreeSet;

use dagscope::dag::Vt;
use dagscope::interpret::{Datum, Stage};
use dagscope::machine::Semantics;
use dagscope::passes::predicate::STEPS;
use dagscope::targets::pred32::PRED32;
use dagscope::trace::Phase;
use fastrand::Rng;

use crate::{after, generator, load};

const RUNS: u64 = 8;

/// Compares the stages with the IR on each set of arguments, each time in another of the DAG's valid orders.
pub fn check(source: &str, optimize: bool, argument_sets: &[[i32; 3]]) -> BTreeSet<&'static str> {
    let (program, index) = load(source, optimize);
    let [block] = &program.compile(index).unwrap_or_else(|why| panic!("{why}\n{source}")).trace().blocks[..] else {
        panic!("there are several blocks:\n{source}")
    };
    let selected = after(block, Phase::Select);
    selected.verify().unwrap();
    let jumps = |node| {
        let semantics = PRED32.instructions.semantics(selected.op(node));
        matches!(
            semantics,
            Some(Semantics::Branch(_) | Semantics::JumpIndirect | Semantics::Call | Semantics::TailCall)
        )
    };
    assert!(!selected.nodes().any(jumps), "{selected}");
    for (order, numbers) in (0..).zip(argument_sets) {
        let arguments = numbers.map(|number| Datum::number(Vt::I32, number as u32 as u64));
        let expected = program.run(index, &arguments, Stage::Ir, 0);
        assert_eq!(expected.first_poison, None, "{source}");
        let phases = [Phase::Predicate, Phase::Initial, Phase::Combine1, Phase::Select, Phase::Select, Phase::Schedule];
        for (phase, turn) in phases.into_iter().zip(0..) {
            let found = program.run(index, &arguments, Stage::After(phase), 10 * order + turn);
            let context = || format!("after {phase:?}, for {numbers:?}:\n{source}");
            assert_eq!(found.result.as_ref().ok(), expected.result.as_ref().ok(), "{:?} {}", found.result, context());
            assert!(found.globals == expected.globals, "memory differs {}", context());
            let stray = found.touched.iter().zip(&expected.touched).position(|(found, allowed)| found & !allowed != 0);
            assert_eq!(stray, None, "a byte is touched {}", context());
        }
    }
    block.all_steps().map(|(_, step)| step.rule.name).collect()
}

#[test]
fn random_programs_keep_their_meaning_and_touch_nothing_more() {
    let range = std::env::var("SEEDS").unwrap_or("0..70".into());
    let (first, end) = range.split_once("..").expect("SEEDS is a range such as 0..100");
    let mut fired = BTreeSet::new();
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        let mut random = Rng::with_seed(seed);
        let mut number = || if random.u32(..4) == 0 { random.i32(..) } else { random.i32(-2..8) };
        let argument_sets: Vec<[i32; 3]> = (0..RUNS).map(|_| [(); 3].map(|()| number())).collect();
        fired.extend(check(&format!("; Seed {seed}\n{}", generator::program(seed)), seed % 7 != 0, &argument_sets));
    }
    let wanted = STEPS.iter().map(|rule| rule.name).chain([
        "lower-predicated",
        "mergeConsecutiveStores",
        "forward-store",
        "dead-store",
    ]);
    let wanted =
        wanted.chain(PRED32.selecting.rules.iter().map(|rule| rule.info.name).filter(|it| it.ends_with("-if")));
    assert_eq!(
        Vec::from_iter(wanted.filter(|name| !fired.contains(name))),
        ["predicate-trap", "select-trap-if"],
        "these never fire"
    );
}

#[test]
fn the_interpreter_notes_each_byte_that_is_touched() {
    let source = "@g = global [4 x i8] zeroinitializer\ndefine void @f() {\n%v = load i16, ptr @g\n\
                  store i16 %v, ptr getelementptr (i8, ptr @g, i32 1), align 1\nret void\n}";
    let (program, index) = load(source, true);
    assert_eq!(program.run(index, &[], Stage::Ir, 0).touched[..4], [1, 3, 2, 0]);
}

#[test]
fn traps_transfers_bits_and_byval_copies_happen_only_on_their_path() {
    let source = r#"
@from = global [8 x i8] c"abcdefgh", align 4
@to = global [8 x i8] zeroinitializer, align 4
@flag = global i1 false
define i32 @spoil(ptr byval([2 x i32]) align 4 %own) {
  %old = load i32, ptr %own
  store i32 0, ptr %own
  ret i32 %old
}
define i32 @f(i32 %a, i32 %b, i32 %c) {
  switch i32 %a, label %never [ i32 0, label %stop  i32 1, label %copy  i32 2, label %flip  i32 3, label %pass ]
stop:
  call void @llvm.trap()
  unreachable
copy:
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 @to, ptr align 4 @from, i32 7, i1 false)
  ret i32 1
flip:
  %bit = load i1, ptr @flag
  %other = add i1 %bit, true
  store i1 %other, ptr @flag
  %wide = sext i1 %other to i32
  ret i32 %wide
pass:
  %r = call i32 @spoil(ptr byval([2 x i32]) align 4 @from)
  ret i32 %r
never:
  unreachable
}"#;
    assert!(check(source, true, &[0, 1, 2, 3].map(|a| [a, 0, 0])).contains("predicate-trap"));
}
