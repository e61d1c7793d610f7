//! dagscope: a debugger for LLVM's SelectionDAG.
//!
//! Each module imports only from those listed before it in `docs/architecture.md`.

pub mod bits;
pub mod dag;
pub mod draw;
pub mod import;
pub mod interpret;
pub mod ir;
pub mod layout;
pub mod machine;
pub mod passes;
pub mod pattern;
pub mod pipeline;
pub mod scene;
pub mod share;
pub mod targets;
pub mod trace;
#[cfg(feature = "web")]
pub mod ui;
pub mod viewer;
