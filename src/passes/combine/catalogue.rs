//! Every combine rule of a target, in the order in which they are tried, indexed by opcode.

use std::sync::{Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use super::rules::*;
use super::{demanded, memory, template};
use crate::dag::{Op, Value};
use crate::machine::{Context, Rewrite, Rule, Target};
use crate::pattern::{Match, Pattern};

/// For one opcode, the order here is the order of LLVM's `visit…` function.
static GENERIC: &[&[Rule]] = &[
    general::RULES,
    add::RULES,
    subtract::RULES,
    carry::RULES,
    multiply::RULES,
    divide::RULES,
    and::RULES,
    or::RULES,
    xor::RULES,
    conditions::RULES,
    logic::RULES,
    rotate::RULES,
    shift_left::RULES,
    shift_right::RULES,
    memory::load_combine::RULES,
    extend::EARLY,
    truncate::RULES,
    demanded::RULES,
    add::LATE,
    and::LATE,
    logic::LATE,
    shift_right::LATE,
    memory::extend::RULES,
    extend::RULES,
    truncate::LATE,
    compare::RULES,
    compare_constant::RULES,
    compare::LATE,
    select::RULES,
    branch::RULES,
    intrinsics::RULES,
    float::RULES,
    vector::RULES,
    memory::token_factor::RULES,
    memory::load::RULES,
    memory::store::RULES,
    memory::merge::RULES,
    memory::store::LATE,
];

/// The generic rules, then the target's own, then the last resorts.
pub fn rules(target: &Target) -> impl Iterator<Item = &'static Rule> + use<> {
    GENERIC.iter().chain(target.combining.rules).chain([&promote::RULES, &general::LAST]).flat_map(|list| list.iter())
}

pub struct Entry {
    pub rule: &'static Rule,
    pub pattern: Pattern,
    /// Not one of the target's own rules.
    is_generic: bool,
    template: OnceLock<Pattern>,
}

impl Entry {
    pub fn rewrite(&self, cx: &mut Context, found: &Match) -> Option<Value> {
        match self.rule.rewrite {
            Rewrite::Code(code) => code(cx, found),
            Rewrite::Template(text) => {
                Some(template::build(cx, self.template.get_or_init(|| Pattern::parse(text)), found))
            }
        }
    }
}

pub struct Catalogue {
    by_opcode: FxHashMap<Op, Vec<&'static Entry>>,
}

impl Catalogue {
    /// Built once for each target.
    pub fn of(target: &'static Target) -> &'static Self {
        static BUILT: Mutex<Vec<(&str, &Catalogue)>> = Mutex::new(Vec::new());
        let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
        let known = built.iter().find(|entry| entry.0 == target.name).map(|entry| entry.1);
        known.unwrap_or_else(|| built.push_mut((target.name, Box::leak(Box::new(Self::new(target))))).1)
    }

    fn new(target: &Target) -> Self {
        let generic_count: usize = GENERIC.iter().map(|list| list.len()).sum();
        let entries = rules(target).enumerate().map(|(index, rule)| Entry {
            is_generic: index < generic_count,
            rule,
            pattern: Pattern::parse(rule.info.pattern),
            template: OnceLock::new(),
        });
        let mut by_opcode: FxHashMap<Op, Vec<&Entry>> = FxHashMap::default();
        for entry in &*entries.collect::<Vec<_>>().leak() {
            entry.pattern.root_ops().iter().for_each(|&op| by_opcode.entry(op).or_default().push(entry));
        }
        // An `or` or `xor` is treated as an addition only after its own rules have failed.
        for op in [Op::Or, Op::Xor] {
            by_opcode
                .entry(op)
                .or_default()
                .sort_by_key(|entry| (!entry.is_generic, matches!(entry.pattern, Pattern::Tested("addlike", _))));
        }
        Self { by_opcode }
    }

    pub fn candidates(&self, op: Op) -> &[&'static Entry] {
        self.by_opcode.get(&op).map_or(&[], Vec::as_slice)
    }
}
