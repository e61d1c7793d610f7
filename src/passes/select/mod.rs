//! The select pass.

use crate::machine::{Context, Failure};

pub fn run(_cx: &mut Context) -> Result<(), Failure> {
    Ok(())
}
