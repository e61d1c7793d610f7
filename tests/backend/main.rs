//! From the combined DAG to machine instructions: legalization, selection, scheduling and MIR.

mod cases;
mod checks;
mod mir;
mod operations;
mod threads;
