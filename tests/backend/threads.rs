//! The functions that people asked about on llvm-dev give the DAGs that they saw.

use std::rc::Rc;

use dagscope::dag::Dag;
use dagscope::machine::Options;
use dagscope::pipeline::Run;
use dagscope::trace::Phase;
use dagscope::{ir, targets};

fn compile(source: &str, target: &str, options: &Options) -> Result<Run, String> {
    let module = Rc::new(ir::parse(source).unwrap());
    let mut run = Run::new(&module, 0, targets::by_name(target).unwrap(), options).map_err(|e| e.to_string())?;
    run.finish().map(|()| run).map_err(|failure| failure.to_string())
}

/// A line for each node that is not a leaf, operands first, numbered in that order, without flags or memory details.
fn shape(dag: &Dag) -> Vec<String> {
    let order: Vec<_> = dag.topological_order().into_iter().filter(|&node| !dag[node].is_leaf()).collect();
    let line = |&node| {
        let operands = dag[node].operands.iter().map(|&operand| match order.iter().position(|&n| n == operand.node) {
            Some(number) => format!("{number}:{}", operand.result),
            None => dag[operand].inline().to_string(),
        });
        format!("{} = {} {}", dag[node].type_list(), dag[node].name(), operands.collect::<Vec<_>>().join(", "))
    };
    order.iter().map(|node: &dagscope::dag::NodeId| line(node).trim_end().to_owned()).collect()
}

#[test]
fn a_remainder_on_cpu0_is_glued_to_a_copy_from_hi() {
    let source = "define i32 @test_mod() {
        %1 = alloca i32, align 4
        %2 = alloca i32, align 4
        store i32 11, i32* %1, align 4
        store volatile i32 12, i32* %2, align 4
        %3 = load i32, i32* %1, align 4
        %4 = add nsw i32 %3, 1
        %5 = load volatile i32, i32* %2, align 4
        %6 = srem i32 %4, %5
        store i32 %6, i32* %1, align 4
        %7 = load i32, i32* %1, align 4
        ret i32 %7
    }";
    // LLVM 3.9 did not improve chains.
    let disabled = ["FindBetterChain", "parallelizeChainedStores"].map(String::from).into();
    let run = compile(source, "cpu0", &Options { disabled, ..Options::default() }).unwrap();
    let block = &run.trace().blocks[0];
    let dag = block.dag_at(block.end_of(Phase::Combine2));
    assert_eq!(dag.nodes().count(), 19);
    assert_eq!(
        shape(&dag),
        [
            "ch,glue = EntryToken",
            "ch = store 0:0, Constant:i32<11>, FrameIndex:i32<0>, undef:i32",
            "ch = store 1:0, Constant:i32<12>, FrameIndex:i32<1>, undef:i32",
            "i32,ch = load 2:0, FrameIndex:i32<0>, undef:i32",
            "i32,ch = load 3:1, FrameIndex:i32<1>, undef:i32",
            "i32 = add 3:0, Constant:i32<1>",
            "glue = Cpu0ISD::DivRem 5:0, 4:0",
            "i32,ch,glue = CopyFromReg 0:0, Register:i32 $hi, 6:0",
            "ch = store 4:1, 7:0, FrameIndex:i32<0>, undef:i32",
            "ch,glue = CopyToReg 8:0, Register:i32 $v0, 7:0",
            "ch = Cpu0ISD::Ret 9:0, Register:i32 $v0, 9:1",
        ]
    );
}

#[test]
fn the_zero_that_sparc_returns_comes_from_g0() {
    let source = "define i32 @main() {\n%r = alloca i32\nstore i32 0, ptr %r\nret i32 0\n}";
    let run = compile(source, "sparc", &Options::default()).unwrap();
    let block = &run.trace().blocks[0];
    assert_eq!(
        shape(&block.dag_at(block.end_of(Phase::Initial)))[1..],
        [
            "ch = store 0:0, Constant:i32<0>, FrameIndex:i32<0>, undef:i32",
            "ch,glue = CopyToReg 1:0, Register:i32 $i0, Constant:i32<0>",
            "ch = SPISD::RET_GLUE 2:0, Constant:i32<8>, Register:i32 $i0, 2:1",
        ]
    );
    assert!(shape(&block.dag_at(block.end_of(Phase::Select))).contains(&"i32 = COPY Register:i32 $g0".to_owned()));
}

#[test]
fn what_a_target_does_not_model_fails_by_name_and_line() {
    let bodies = [
        ("store i32 1, ptr @own", "line 2: thread-local variables are"),
        ("call void asm sideeffect \"\", \"\"()", "line 2: inline assembly is"),
        (
            "invoke void @f() to label %a unwind label %b\nb:\n%e = landingpad {ptr, i32} cleanup\nbr label %a\na:",
            "line 2: exceptions are",
        ),
    ];
    for target in ["mips", "sparc", "cpu0"] {
        for (body, subject) in bodies {
            let source = format!(
                "define void @f() personality ptr @f {{\n{body}\nret void\n}}\n@own = thread_local global i32 0"
            );
            let failure = compile(&source, target, &Options::default()).err();
            assert_eq!(failure, Some(format!("{subject} not modelled for {target}")));
        }
    }
}

#[test]
fn a_triple_of_a_related_machine_is_not_taken_for_a_modelled_one() {
    let name = |triple| targets::by_triple(triple).map(|target| target.name);
    assert_eq!(["mips-linux-gnu", "sparc", "riscv64gc-unknown-none"].map(name), ["mips", "sparc", "riscv64"].map(Some));
    assert_eq!(["mipsel-linux-gnu", "mips64-linux-gnu", "sparcv9-sun-solaris"].map(name), [None; 3]);
}
