//! The files in `mir/` against their blessed machine instructions. `BLESS=1` rewrites those.
//!
//! Each file's triple names its target.

use std::rc::Rc;

use dagscope::machine::Options;
use dagscope::passes::mir;
use dagscope::pipeline::Run;
use dagscope::{ir, targets};

use crate::checks;

#[test]
fn machine_instructions_are_as_blessed() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/backend/mir")).unwrap();
    for path in files.map(|entry| entry.unwrap().path()).filter(|path| path.extension().is_some_and(|end| end == "ll"))
    {
        let module = Rc::new(ir::parse(&std::fs::read_to_string(&path).unwrap()).unwrap());
        let target = targets::by_triple(module.triple.as_deref().unwrap()).unwrap();
        let mut text = String::new();
        for function in 0..module.functions.len() {
            let mut run = Run::new(&module, function, target, &Options::default()).unwrap();
            run.finish().unwrap_or_else(|failure| panic!("{path:?}: {failure}"));
            run.trace().blocks.iter().try_for_each(|block| checks::block(block, target)).unwrap();
            text += &mir::function(run.context(), run.trace()).to_string();
        }
        let blessed = path.with_extension("mir");
        if std::env::var_os("BLESS").is_some() {
            std::fs::write(&blessed, &text).unwrap();
        }
        let expected = std::fs::read_to_string(&blessed).unwrap();
        let difference = text.lines().zip(expected.lines()).find(|(ours, theirs)| ours != theirs);
        assert!(text == expected, "{blessed:?} differs, first at {difference:#?}");
    }
}

#[test]
fn a_module_for_another_machine_loses_its_triple_and_cpu() {
    let source = "target triple = \"x86_64-pc-linux\"\ndefine void @f() #0 {\n ret void\n}
        attributes #0 = { \"target-cpu\"=\"x86-64\" }";
    let text = mir::module(&ir::parse(source).unwrap(), targets::default()).to_string();
    assert!(
        text.contains("triple = \"riscv32-") && !text.contains("x86_64-pc") && !text.contains("\"target-cpu"),
        "{text}"
    );
}

#[test]
fn a_deep_chain_needs_no_deep_stack() {
    let steps: String = (0..10_000).map(|at| format!("%v{} = mul i16 %v{at}, %v{at}\n", at + 1)).collect();
    let module = Rc::new(ir::parse(&format!("define i16 @f(i16 %v0) {{\n{steps}ret i16 %v10000\n}}")).unwrap());
    let mut run = Run::new(&module, 0, targets::default(), &Options::default()).unwrap();
    run.finish().unwrap();
    assert_eq!(run.trace().blocks[0].instructions.iter().filter(|line| line.text.contains("MUL")).count(), 10_000);
}
