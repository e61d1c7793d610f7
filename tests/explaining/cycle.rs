//! The cycle that LLVM 14's store merging could make (D118943), through the command line.
//!
//! `pointer-chase.dag` has the shape of the DAG that was reported to llvm-dev in January 2022.

use std::process::Command;

const SCOPES: &str = "tests/explaining/store-cycle.ll --target riscv64";
const TYPES: &str = "static/examples/store-cycle.ll";
const IMPORTED: &str = "tests/explaining/pointer-chase.dag --target generic --set byte-bits=16 --set max-store-bits=64 --set misaligned=true";

#[track_caller]
fn run(line: &str, code: i32) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_dagscope")).args(line.split(' ')).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(output.status.code(), Some(code), "{out}{errors}");
    out + &errors
}

#[test]
fn the_merge_is_declined_for_the_path_and_llvm_14_makes_the_cycle() {
    for input in [SCOPES, TYPES, &format!("{TYPES} --target riscv64"), IMPORTED] {
        let steps = run(&format!("show {input} --format steps --explain"), 0);
        assert!(!steps.contains("\tmergeConsecutiveStores\t"), "{steps}");
        let reason = steps.lines().find(|line| line.contains("depends on another: ")).expect(input);
        let kinds = Vec::from_iter(reason.split(' ').filter(|word| word.ends_with("->")));
        assert_eq!(kinds, ["-chain->", "-data->", "-chain->"], "{reason}");
        run(&format!("check {input}"), 0);

        let verdict = run(&format!("check {input} --set merge-check=llvm14"), 1);
        assert!(
            verdict.contains("(mergeConsecutiveStores): a cycle: ") && verdict.matches('→').count() == 3,
            "{verdict}"
        );
        assert!(run(&format!("show {input} --set merge-check=llvm14"), 2).contains("the verifier found a cycle"));
    }
}

#[test]
fn why_names_the_obstacle_and_the_way_out() {
    let answer = run(&format!("why {IMPORTED} t22 t7 --explain"), 0);
    assert!(answer.starts_with("Merging would make a cycle.") && answer.contains("To change it: Break"), "{answer}");
}

#[test]
fn the_rechaining_step_says_why_it_is_legal() {
    let step = run(&format!("show {TYPES} --format steps --explain --rule rechain-load"), 0);
    assert!(
        step.contains("their !tbaa tags name types that cannot share memory") && step.contains("by way of data"),
        "{step}"
    );
}

#[test]
fn without_ir_alias_analysis_there_is_nothing_to_merge() {
    run(&format!("check {TYPES} --set merge-check=llvm14 --set ir-alias=off"), 0);
    assert!(run(&format!("diff {TYPES} --set ir-alias=off"), 1).contains("first part in `f`, bb.0, combine1"));
    run(&format!("diff {TYPES} --set ir-alias=on"), 0);
}

#[test]
fn a_wrong_switch_names_what_is_allowed() {
    assert!(run(&format!("show {TYPES} --set merge-check=llvm3"), 2).contains("llvm22 or llvm14"));
    assert!(run(&format!("show {TYPES} --set endian=big"), 2).contains("store-merging"));
    assert!(run(&format!("show {TYPES} --explain"), 2).contains("--format steps"));
}
