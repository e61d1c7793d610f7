//! The `predicate` phase: rewrites a function's IR into one block, for a machine that can neither branch nor call.
//!
//! Blocks are kept in one order throughout, in which only a loop's back edges lead backwards and each loop's blocks
//! stand together. So every stage is one sweep along that order.

mod body;
mod conditions;
mod effects;
mod facts;
mod flatten;
mod fold;
mod history;
mod inline;
mod steps;
mod unroll;

use std::rc::Rc;

use self::body::Body;
pub use self::steps::STEPS;
use crate::dag::Detail;
use crate::machine::{Context, Failure};

/// The most instructions that a function may come to, counting those that are folded away again.
pub const MOST_INSTRUCTIONS: usize = 20_000;
/// The most trips of one loop.
pub const MOST_TRIPS: u32 = 256;

type Result<T = ()> = std::result::Result<T, Failure>;

fn fail<T>(line: u32, message: impl Into<String>) -> Result<T> {
    Err(Failure { line, message: message.into() })
}

/// Puts the rewritten function in the place of the context's source.
pub fn run(cx: &mut Context) -> Result {
    let (source, index) = cx.function.source.clone().expect("predication needs IR");
    let mut body = Body::new(cx, &source, index)?;
    body.sort_blocks()?;
    body.inline_calls(index)?;
    body.unroll_loops()?;
    body.drop_unused();
    body.join_straight_blocks();
    body.join_returns();
    body.flatten()?;
    let (module, rewriting) = body.finish();
    cx.function.source = Some((Rc::new(module), 0));
    cx.recorder.block.rewriting = Some(Box::new(rewriting));
    Ok(())
}

/// Lowering and legalization call a library for what the machine lacks, and there is no body to inline.
pub fn refuse_calls(cx: &Context) -> Result {
    let is_call = |op| op == cx.convention().call || Some(op) == cx.convention().tail_call;
    let Some(call) = cx.nodes().find(|&node| is_call(cx.op(node))) else { return Ok(()) };
    let routine = if let Detail::Symbol { name, .. } = &cx[cx.operand(call, 1)].detail { name } else { "" };
    let target = cx.target.name;
    fail(cx[call].origin.line, format!("this needs the library routine `{routine}`, and {target} cannot call"))
}
