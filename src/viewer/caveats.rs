//! Where the model is not what the IR asks for. The reader is always told.

use super::Model;
use crate::ir::{Attribute, Function};
use crate::machine::Target;
use crate::targets;

/// Systems whose conventions are those of Linux, as far as a DAG shows.
const PLAIN_SYSTEMS: [&str; 8] = ["unknown", "pc", "linux", "gnu", "musl", "none", "elf", ""];
/// It concerns only the linker.
const HARMLESS_FEATURE: &str = "relax";
const MOST_NAMED_FEATURES: usize = 6;

#[derive(Clone, Copy)]
pub enum Remedy {
    /// Only the user's own llc can show the real DAGs.
    ImportLog,
    UseTarget(&'static Target),
    IgnoreOptnone,
}

impl Model {
    /// Each as a sentence, with what can be done about it.
    pub fn caveats(&self, function: usize) -> Vec<(String, Option<Remedy>)> {
        let function = self.module.functions.get(function);
        let machine = self.other_machine().or_else(|| Some((self.other_variant(function?)?, Some(Remedy::ImportLog))));
        machine.into_iter().chain(function.and_then(|function| self.unoptimized(function))).collect()
    }

    fn other_machine(&self) -> Option<(String, Option<Remedy>)> {
        let (triple, name) = (self.module.triple.as_deref()?, self.target.name);
        let (why, remedy) = match targets::by_triple(triple) {
            Some(own) if own.triple == self.target.triple => return None,
            Some(own) => ("", Remedy::UseTarget(own)),
            None => (", which dagscope does not model", Remedy::ImportLog),
        };
        Some((format!("This IR is for {triple}{why}. You see it lowered for {name} instead."), Some(remedy)))
    }

    /// If the IR is for the modelled machine, but for another system, CPU or features.
    pub fn other_variant(&self, function: &Function) -> Option<String> {
        let (triple, target) = (self.module.triple.as_deref().unwrap_or(self.target.triple), self.target);
        targets::by_triple(triple).filter(|own| own.triple == target.triple)?;
        let attribute = |key| self.module.string_attribute(function, key);
        let is_modelled = |name: &&str| *name == HARMLESS_FEATURE || target.features.split(',').any(|own| own == *name);
        let features =
            attribute("target-features").unwrap_or_default().split(',').filter_map(|it| it.strip_prefix('+'));
        let features = Vec::from_iter(features.filter(|name| !is_modelled(name)));
        let more = if features.len() > MOST_NAMED_FEATURES { " and more" } else { "" };
        let wishes = [
            triple
                .split('-')
                .skip(1)
                .any(|part| !PLAIN_SYSTEMS.contains(&part))
                .then(|| format!("the conventions of {triple}")),
            attribute("target-cpu").filter(|cpu| !is_modelled(cpu)).map(|cpu| format!("the CPU {cpu}")),
            (!features.is_empty())
                .then(|| format!("+{}{more}", features[..features.len().min(MOST_NAMED_FEATURES)].join(", +"))),
        ];
        let wishes = Vec::from_iter(wishes.into_iter().flatten()).join("; ");
        (!wishes.is_empty()).then(|| {
            format!(
                "This IR asks for what dagscope does not model: {wishes}. It is lowered for {} on Linux.",
                target.description
            )
        })
    }

    fn unoptimized(&self, function: &Function) -> Option<(String, Option<Remedy>)> {
        let is_marked = self.options.optimize && !self.options.ignore_optnone && function.has(Attribute::OPTIMIZE_NONE);
        let marked = is_marked.then_some(
            "This function is marked optnone, as clang does without -O, so it is lowered at -O0 and nothing merges.",
        );
        let fast = (self.target.uses_fast_isel && (is_marked || !self.options.optimize)).then_some(
            "At -O0, llc would try FastISel on this target, which builds no DAG. You see what llc -fast-isel=0 builds.",
        );
        let text = Vec::from_iter(marked.into_iter().chain(fast)).join(" ");
        (!text.is_empty()).then_some((text, is_marked.then_some(Remedy::IgnoreOptnone)))
    }
}
