//! Machine instructions, in the MIR format that `llc -start-before=finalize-isel` reads.
//!
//! `emit` turns one block's schedule into instructions. `module` and `function` write the file around them.

mod assembly;
mod emit;
mod file;
mod flags;

pub use assembly::AssemblyGroup;
pub use emit::emit;
pub use file::{function, module};
