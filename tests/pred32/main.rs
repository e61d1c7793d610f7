//! pred32: whole functions compile to one block that means what they did, or are refused with a line and a cause.

mod combining;
mod generator;
mod meaning;
mod native;
mod phase;

use std::rc::Rc;

use dagscope::dag::{Dag, Op};
use dagscope::interpret::Program;
use dagscope::ir;
use dagscope::machine::Options;
use dagscope::targets::pred32::PRED32;
use dagscope::trace::{Block, Phase};

/// The program, and the index of its function `f`.
fn load(source: &str, optimize: bool) -> (Program, usize) {
    let module = Rc::new(ir::parse(source).unwrap_or_else(|error| panic!("{error}\n{source}")));
    let index = module.functions.iter().position(|function| function.name == "f").unwrap();
    (Program::new(&module, &PRED32, &Options { optimize, ..Options::default() }), index)
}

fn compile(source: &str) -> Block {
    let (program, index) = load(source, true);
    let [only] = &program.compile(index).unwrap_or_else(|why| panic!("{why}\n{source}")).trace().blocks[..] else {
        panic!("there are several blocks")
    };
    only.clone()
}

fn after(block: &Block, phase: Phase) -> Dag {
    block.dag_at(block.end_of(phase))
}

fn count(dag: &Dag, op: Op) -> usize {
    dag.nodes().filter(|&node| dag.op(node) == op).count()
}
