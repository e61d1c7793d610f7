//! Which of two available units goes later in the block, and why: LLVM's `src_ls_rr_sort` and `BURRSort`.

use std::cmp::Ordering;

use super::units::Unit;

#[derive(Clone, Copy)]
pub enum Reason {
    OnlyOne,
    NoInstruction,
    NoSource,
    SourceOrder,
    Registers,
    NearItsUse,
    FewerInputs,
    Latency,
    Arrival,
    KeepsFlags,
    LosesFlags,
}

impl Reason {
    pub fn text(self) -> &'static str {
        match self {
            Self::OnlyOne => "nothing else is available",
            Self::NoInstruction => "a TokenFactor costs nothing, and placing it frees its operands",
            Self::NoSource => "it belongs to no IR instruction, so it goes right before its first use",
            Self::SourceOrder => "of all that is available, it comes last in the IR",
            Self::Registers => "among its IR instruction's nodes, it takes the fewest registers to compute",
            Self::NearItsUse => "among its IR instruction's nodes, it has the nearest use",
            Self::FewerInputs => "among its IR instruction's nodes, it reads the fewest values",
            Self::Latency => "among its IR instruction's nodes, it makes the shortest wait",
            Self::Arrival => "of several equal choices, it became available first",
            Self::KeepsFlags => "a better choice must wait, as it would overwrite flags that a later instruction reads",
            Self::LosesFlags => {
                "all that is available overwrites flags that are read later, so those are made again or saved"
            }
        }
    }
}

/// The lower this is, the nearer to its users a unit belongs.
fn register_need(unit: &Unit, rival: &Unit) -> usize {
    let need = match (unit.inputs().next().is_some(), !unit.readers.is_empty()) {
        _ if unit.is_token_factor || unit.is_copy_to_register => 0,
        // A store ends the lives of its operands, so it belongs right after them.
        (true, false) => 0xffff,
        (false, true) => 0,
        _ => unit.registers,
    };
    if rival.is_call && unit.is_call_argument { need.saturating_sub(unit.result_count) } else { need }
}

/// The height of a unit's earliest use. A copy to a register counts as part of what follows it.
fn nearest_use(units: &[Unit], unit: &Unit) -> usize {
    let height = |&reader: &usize| if units[reader].is_copy_to_register { 1 } else { units[reader].height };
    unit.readers.iter().map(height).max().unwrap_or(0)
}

/// Whether `a` should be placed first, and so run later than `b`. Both come from the same IR instruction.
pub fn goes_later(units: &[Unit], a: usize, b: usize, cycle: usize) -> (bool, Reason) {
    let (a, b) = (&units[a], &units[b]);
    let needs = (register_need(a, b), register_need(b, a));
    let ignores_latency = (a.is_call && needs.1 > 0) || (b.is_call && needs.0 > 0);
    let waits = |unit: &Unit| (unit.height > cycle, unit.height, std::cmp::Reverse(unit.depth));
    let tests = [
        (needs.0.cmp(&needs.1), Reason::Registers),
        (nearest_use(units, b).cmp(&nearest_use(units, a)), Reason::NearItsUse),
        (a.inputs().count().cmp(&b.inputs().count()), Reason::FewerInputs),
        (if ignores_latency { Ordering::Equal } else { waits(a).cmp(&waits(b)) }, Reason::Latency),
    ];
    let decisive = tests.into_iter().find(|test| test.0.is_ne());
    decisive.map_or((a.arrival < b.arrival, Reason::Arrival), |(ordering, reason)| (ordering.is_lt(), reason))
}
