//! C programs, from clang's -O1 and -O2 output, through the command line, against clang's native build of them.
//!
//! Each file in `programs` has a function `int entry(int, int)`. `CLANG` names the compiler; the default is clang-22.

use std::path::Path;
use std::process::Command;

const ARGUMENTS: [[i32; 2]; 10] = [
    [0, 0],
    [7, 2],
    [-50, 3],
    [99, 0],
    [12345, 1],
    [5, 100],
    [-7, -2],
    [i32::MIN, -1],
    [0x1234_5678, 4],
    [-1, 987_654_321],
];

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn clang_output_is_one_block_and_agrees_with_the_native_build() {
    let clang = || Command::new(std::env::var("CLANG").unwrap_or("clang-22".into()));
    let (home, work) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pred32"), Path::new(env!("CARGO_TARGET_TMPDIR")));
    for name in ["clamp", "null-load", "division", "bubble-sort", "crc8", "bounds"] {
        let (source, native) = (home.join(format!("programs/{name}.c")), work.join(name));
        output(clang().arg(&source).arg(home.join("programs/main.c")).arg("-o").arg(&native));
        let expected = output(Command::new(&native).args(ARGUMENTS.as_flattened().iter().map(i32::to_string)));
        assert_eq!(expected.lines().count(), ARGUMENTS.len());
        for level in ["-O1", "-O2"] {
            let ir = work.join(format!("{name}{level}.ll"));
            output(
                clang()
                    .args(["--target=riscv32", "-march=rv32im", level, "-S", "-emit-llvm", "-o"])
                    .arg(&ir)
                    .arg(&source),
            );
            let dagscope = |arguments: &[&str]| {
                output(
                    Command::new(env!("CARGO_BIN_EXE_dagscope")).args(arguments).arg(&ir).args(["--target", "pred32"]),
                )
            };
            let log = dagscope(&["show"]);
            let jumps = ["%bb.1", "= br", "BR", "BasicBlock", "call", "CALL", "TAIL", "Select_GPR"];
            assert!(log.contains("Selected selection DAG: %bb.0 'entry:"), "{name} {level}");
            assert_eq!(jumps.into_iter().find(|jump| log.contains(jump)), None, "{name} {level}");
            for ([a, b], expected) in ARGUMENTS.into_iter().zip(expected.lines()) {
                let found = dagscope(&["run", "--function", "entry", "--phase", "isel", "--args", &format!("{a},{b}")]);
                assert_eq!(found.trim(), expected, "{name} {level} for {a}, {b}");
            }
        }
    }
}

#[test]
fn the_command_line_lists_prints_and_draws_the_phase() {
    let dagscope = |arguments: &[&str]| {
        let example = concat!(env!("CARGO_MANIFEST_DIR"), "/static/examples/no-branches.ll");
        let mut command = Command::new(env!("CARGO_BIN_EXE_dagscope"));
        output(command.args(arguments).args([example, "--target", "pred32", "--function", "clip_pair"]))
    };
    assert!(dagscope(&["show", "--format", "steps"]).starts_with("predicate\tinline-call\t"));
    let (input, result) =
        (dagscope(&["show", "--phase", "predicate", "--step", "0"]), dagscope(&["show", "--phase", "predicate"]));
    assert!(input.contains("call void @clip") && input.contains("br i1 %more"), "{input}");
    assert!(!result.contains("br ") && result.contains("store i32 %most, ptr %at.1 if %over"), "{result}");
    assert!(dagscope(&["show", "--rule", "block-condition", "--format", "svg"]).contains("if %over"));
    // Only DAGs are counted, and come first.
    assert!(dagscope(&["show", "--dag", "1"]).contains("Initial selection DAG"));
    assert!(dagscope(&["show", "--format", "dot"]).contains("arrowtail=diamond"));
    assert!(dagscope(&["show", "--format", "json"]).contains(r#""ir":"define void @clip_pair"#));
}
