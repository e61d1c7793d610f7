//! The ways in which a run may depart from LLVM 22: `--disable`, and the `--set` keys that every target has.

use super::{Bookmark, Hunt, Settings, State};
use crate::machine::{Options, Target};
use crate::passes::{combine, select};
use crate::trace::RuleInfo;

pub struct Switch {
    pub key: &'static str,
    pub title: &'static str,
    /// Each with its label and what it does. The first is the default.
    pub values: &'static [(&'static str, &'static str, &'static str)],
}

pub const SWITCHES: [Switch; 5] = [
    Switch {
        key: "store-merging",
        title: "Store merging",
        values: &[("on", "On", ""), ("off", "Off", "no store merging")],
    },
    Switch {
        key: "chain-improvement",
        title: "Chain improvement",
        values: &[("on", "On", ""), ("off", "Off", "no chain improvement")],
    },
    Switch {
        key: "ir-alias",
        title: "IR alias analysis",
        values: &[
            ("target", "Default", ""),
            ("on", "On", "IR alias analysis on any target"),
            ("off", "Off", "no IR alias analysis"),
        ],
    },
    Switch {
        key: "merge-check",
        title: "Cycle check",
        values: &[("llvm22", "LLVM 22", ""), ("llvm14", "LLVM 14", "LLVM 14's check for cycles in store merging")],
    },
    Switch {
        key: "optnone",
        title: "optnone",
        values: &[("obey", "Obey", ""), ("ignore", "Ignore", "optnone ignored")],
    },
];

/// The rules that can be switched off. Lowering and legalization have none: nothing could take their place.
fn optional_rules(target: &'static Target) -> impl Iterator<Item = &'static RuleInfo> {
    combine::rules(target).map(|rule| &rule.info).chain(select::rules(target))
}

impl Settings {
    pub(super) fn options(&self, target: &'static Target) -> Result<Options, String> {
        if let Some(name) = self.disable.iter().find(|name| !optional_rules(target).any(|rule| rule.answers_to(name))) {
            return Err(format!("no combine rule or selection pattern is called `{name}`"));
        }
        let mut options = Options { optimize: self.level > 0, disabled: self.disable.clone(), ..Options::default() };
        for Switch { key, values, .. } in SWITCHES {
            let Some(value) = self.set.get(key) else { continue };
            match (key, value.as_str()) {
                _ if !values.iter().any(|known| known.0 == value) => {
                    let allowed = Vec::from_iter(values.iter().map(|known| known.0)).join(" or ");
                    return Err(format!("`{key}` is {allowed}, not `{value}`"));
                }
                ("store-merging", "off") => options.disabled.push("mergeConsecutiveStores".into()),
                ("chain-improvement", "off") => {
                    options.disabled.extend(["FindBetterChain", "parallelizeChainedStores"].map(String::from));
                }
                ("ir-alias", "on" | "off") => options.uses_ir_alias_analysis = Some(value == "on"),
                ("optnone", "ignore") => options.ignore_optnone = true,
                ("merge-check", "llvm14") => options.checks_merges_as_llvm14 = true,
                _ => {}
            }
        }
        Ok(options)
    }

    /// The keys that are not switches: what is assumed about the target of an imported DAG.
    pub(super) fn assumptions(&self) -> impl Iterator<Item = (&str, &str)> {
        let all = self.set.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        all.filter(|(key, _)| !SWITCHES.iter().any(|switch| switch.key == *key))
    }

    /// How this run differs from the normal one, each way in a few words.
    pub fn departures(&self) -> Vec<String> {
        let chosen = SWITCHES.iter().filter_map(|switch| {
            switch.values[1..].iter().find(|known| self.set.get(switch.key).is_some_and(|value| value == known.0))
        });
        chosen.map(|known| known.2.to_owned()).chain(self.disable.iter().map(|rule| format!("no {rule}"))).collect()
    }

    /// The same machine and level, with nothing switched.
    pub fn normal(&self) -> Settings {
        let set = self.assumptions().map(|(key, value)| (key.to_owned(), value.to_owned())).collect();
        Settings { disable: Vec::new(), set, ..self.clone() }
    }

    pub fn with_switch(mut self, switch: &Switch, value: &str) -> Settings {
        self.set.remove(switch.key);
        self.set.extend((value != switch.values[0].0).then(|| (switch.key.to_owned(), value.to_owned())));
        self
    }

    /// Switches a rule off, or on again.
    pub fn toggling(mut self, rule: &str) -> Settings {
        if self.disable.extract_if(.., |name| name == rule).count() == 0 {
            self.disable.push(rule.to_owned());
        }
        self
    }
}

impl State {
    pub fn optional_rules(&self) -> impl Iterator<Item = &'static RuleInfo> + use<> {
        let model = self.document.as_ref().and_then(|document| document.model());
        let target =
            model.map(|model| model.target).or(self.settings.input.as_ref().map(|_| crate::targets::default()));
        target.into_iter().flat_map(optional_rules)
    }

    /// The settings of the compared trace, if it has the same source, so that a link can hold it.
    pub(super) fn compared_settings(&self) -> Option<&Settings> {
        self.compared.as_ref().filter(|other| other.source == self.source).map(|other| &other.settings)
    }

    pub fn is_beside_normal(&self) -> bool {
        !self.settings.departures().is_empty() && self.compared_settings() == Some(&self.settings.normal())
    }

    pub(super) fn compare_under(&mut self, settings: Settings) {
        self.compare_with(Some(Bookmark { source: self.source.to_string(), settings, ..Bookmark::default() }));
    }

    pub(super) fn compare_with_normal(&mut self) {
        self.compare_under(self.settings.normal());
        self.start_hunt(Hunt::Parting);
    }
}
