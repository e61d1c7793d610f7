//! From IR to the first DAG of each block.

use crate::machine::{Context, Failure};

pub struct Lowering;

impl Lowering {
    /// Prepares the function in `cx.function.source`.
    pub fn new(_cx: &mut Context) -> Result<Self, Failure> {
        Err(Failure { line: 0, message: "lowering is not written yet".into() })
    }

    /// Builds the next block's DAG, and names it in `cx.recorder.block`. False if no block is left.
    pub fn lower_next_block(&mut self, _cx: &mut Context) -> Result<bool, Failure> {
        Ok(false)
    }
}
