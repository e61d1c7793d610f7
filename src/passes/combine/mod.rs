//! The combine pass.

use crate::machine::{Context, Failure};

pub fn run(_cx: &mut Context) -> Result<(), Failure> {
    Ok(())
}
