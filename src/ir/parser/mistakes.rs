//! Recognises what people paste instead of IR, once it has failed to parse.

/// What the text is, if it is not IR, and how to get IR instead.
pub fn other_language(source: &str) -> Option<&'static str> {
    let lines = || source.trim_start_matches('\u{feff}').lines().map(str::trim);
    let any_starts = |starts: &[&str]| lines().any(|line| starts.iter().any(|start| line.starts_with(start)));
    let has_statements =
        || lines().any(|line| line.ends_with([';', '}']) && line.contains(';') && !line.starts_with(';'));
    if source.starts_with("BC") && source.contains('\0') {
        Some("this is LLVM bitcode; `llvm-dis FILE -o -` prints it as IR")
    } else if source.contains('\0') {
        Some("this is a binary file, not IR; `clang -O2 -S -emit-llvm FILE.c -o -` makes IR from the source")
    } else if any_starts(&["--- |", "body:", "# Machine code for function"]) {
        Some("this is MIR, which comes after instruction selection; use the IR that it was made from")
    } else if any_starts(&["define", "declare", "@", "target "]) {
        None
    } else if any_starts(&["fn ", "pub fn ", "use std::"]) {
        Some("this looks like Rust; `rustc -O --crate-type=lib --emit=llvm-ir FILE.rs` makes IR of it")
    } else if any_starts(&[".text", ".globl", ".section", ".file"]) {
        Some("this looks like assembly; add `-emit-llvm` to the clang command that made it, to get IR")
    } else if any_starts(&["#include", "#define"]) || (source.contains('{') && has_statements()) {
        Some("this looks like C or C++; `clang -O2 -S -emit-llvm FILE.c -o -` makes IR of it")
    } else {
        None
    }
}
