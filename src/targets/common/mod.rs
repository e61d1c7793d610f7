//! What several targets do alike, written once: addresses, the ends of a call, and the tests that patterns name.

pub mod addresses;
pub mod selection;
pub mod semantics;
