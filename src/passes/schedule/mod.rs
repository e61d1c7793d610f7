//! Scheduling: LLVM's source-order list scheduler, followed by the emission of machine instructions.
//!
//! It works from the root upwards. A unit is available once all its users are placed, and the best available one goes
//! next, which is to say just before them.

mod priority;
mod units;

use std::collections::BTreeMap;

use self::priority::{Reason, goes_later};
use self::units::Unit;
use crate::machine::{Context, Failure};
use crate::passes::mir;
use crate::trace::RuleInfo;

static PLACE: RuleInfo = RuleInfo::new(
    "schedule-unit",
    "ScheduleNodeBottomUp",
    "The schedule fills from its end. All users of {0} are placed, so it takes place {1} of {2}: {3}.",
);
static PLACE_GLUED: RuleInfo = RuleInfo::new(
    "schedule-glued-unit",
    "ScheduleNodeBottomUp",
    "Glue makes one unit of {0}. All its users are placed, so it takes place {1} of {2}: {3}.",
);

/// LLVM looks no further than this in its queue.
const MOST_COMPARED: usize = 1000;

/// The available units, grouped by what outranks every other consideration: the last group is the best.
#[derive(Default)]
struct Queue {
    groups: BTreeMap<(bool, bool, u32), Vec<usize>>,
    /// The units that would open a call sequence inside another.
    delayed: Vec<usize>,
    /// The units that would overwrite flags between their writer and a reader that is placed, the best first.
    held: Vec<usize>,
    arrivals: usize,
}

impl Queue {
    fn push(&mut self, units: &mut [Unit], index: usize) {
        let unit = &mut units[index];
        self.arrivals += 1;
        unit.arrival = self.arrivals;
        self.groups.entry((unit.is_token_factor, unit.order == 0, unit.order)).or_default().push(index);
    }

    fn pop(&mut self, units: &[Unit], cycle: usize) -> Option<(usize, Reason)> {
        let has_other_groups = self.groups.len() > 1;
        let mut group = self.groups.last_entry()?;
        let mut reason = match *group.key() {
            _ if !has_other_groups => Reason::OnlyOne,
            (true, ..) => Reason::NoInstruction,
            (_, true, _) => Reason::NoSource,
            _ => Reason::SourceOrder,
        };
        let (members, mut best) = (group.get_mut(), 0);
        for other in 1..members.len().min(MOST_COMPARED) {
            let other_wins;
            (other_wins, reason) = goes_later(units, members[other], members[best], cycle);
            best = if other_wins { other } else { best };
        }
        let index = members.swap_remove(best);
        if members.is_empty() {
            group.remove();
        }
        Some((index, reason))
    }
}

pub static STEPS: &[&RuleInfo] = &[&PLACE, &PLACE_GLUED];

pub fn run(cx: &mut Context) -> Result<(), Failure> {
    let mut units = units::build(cx);
    let (mut queue, mut cycle, mut open_calls) = (Queue::default(), 0, 0);
    let mut schedule = Vec::with_capacity(units.len());
    // The unit that writes the flags which a placed unit is waiting for.
    let mut live_flags = None;
    if !units.is_empty() {
        queue.push(&mut units, 0);
    }
    while schedule.len() < units.len() {
        let (index, reason) = match queue.pop(&units, cycle) {
            Some((index, _)) if open_calls > 0 && units[index].closes_call => {
                queue.delayed.push(index);
                continue;
            }
            Some((index, _)) if live_flags.is_some_and(|writer| units[index].disturbs_flags(index, writer)) => {
                queue.held.push(index);
                continue;
            }
            Some((index, _)) if !queue.held.is_empty() => (index, Reason::KeepsFlags),
            Some(best) => best,
            None if !queue.held.is_empty() => (queue.held.remove(0), Reason::LosesFlags),
            // The open call needs this one's result, so they do nest.
            None => (queue.delayed.pop().ok_or_else(|| cx.failure(cx.root(), "glue makes a cycle"))?, Reason::OnlyOne),
        };
        cycle = cycle.max(units[index].height);
        units[index].height = cycle;
        open_calls += i32::from(units[index].closes_call) - i32::from(units[index].opens_call);
        for position in 0..units[index].operands.len() {
            let released = units[index].operands[position].unit;
            let operand = &mut units[released];
            operand.height = operand.height.max(cycle + usize::from(!operand.is_token_factor));
            operand.unplaced_users -= 1;
            if operand.unplaced_users == 0 {
                queue.push(&mut units, released);
            }
        }
        let awaited = live_flags;
        live_flags =
            units[index].flags_from.or(awaited.filter(|&writer| !units[index].overwrites_flags && writer != index));
        if live_flags != awaited {
            for held in std::mem::take(&mut queue.held) {
                queue.push(&mut units, held);
            }
        }
        while let Some(delayed) = queue.delayed.pop_if(|_| open_calls == 0) {
            queue.push(&mut units, delayed);
        }
        cycle += 1;
        report(cx, &units[index], [units.len() - schedule.len(), units.len()], reason);
        schedule.push(units[index].nodes.clone());
    }
    schedule.reverse();
    cx.recorder.block.instructions = mir::emit(cx, &schedule);
    cx.recorder.block.schedule = schedule;
    Ok(())
}

fn report(cx: &mut Context, unit: &Unit, place: [usize; 2], reason: Reason) {
    unit.nodes.iter().for_each(|&node| cx.light(node));
    cx.mention(unit.nodes.clone());
    place.into_iter().for_each(|number| cx.mention(number as u64));
    cx.mention(reason.text());
    cx.commit(if unit.nodes.len() > 1 { &PLACE_GLUED } else { &PLACE }, unit.last());
}
