//! `generic`: a stand-in for the unknown target of an imported DAG, made from stated assumptions. It only combines.

use std::sync::{Mutex, PoisonError};

use crate::dag::Vt;
use crate::machine::{Combining, Legality, Target};

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Machine {
    pub big_endian: bool,
    /// Integers up to this width are legal, and so can be stored.
    pub max_store_bits: u32,
    pub misaligned: bool,
    /// The bits at one address.
    pub byte_bits: u32,
    pub pointer: Vt,
}

/// Built once for each set of assumptions.
pub fn target(machine: Machine) -> &'static Target {
    static BUILT: Mutex<Vec<(Machine, &Target)>> = Mutex::new(Vec::new());
    let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
    let known = built.iter().find(|entry| entry.0 == machine).map(|entry| entry.1);
    known.unwrap_or_else(|| built.push_mut((machine, Box::leak(Box::new(describe(machine))))).1)
}

fn describe(machine: Machine) -> Target {
    let widths = std::iter::successors(Some(machine.byte_bits), |bits| Some(bits * 2));
    let types: Vec<Vt> = widths.take_while(|&bits| bits <= machine.max_store_bits).map(Vt::Int).collect();
    let mut legality = Legality::new(&types, machine.pointer, machine.pointer);
    (legality.misaligned_access, legality.byte_bits) = (machine.misaligned, machine.byte_bits);
    Target {
        name: "generic",
        triple: "unknown",
        description: "a target that is known only by the assumptions given",
        pointer: machine.pointer,
        big_endian: machine.big_endian,
        legality,
        combining: Combining::DEFAULT,
        // The other phases never run, so nothing consults the rest.
        ..super::riscv::rv32()
    }
}
