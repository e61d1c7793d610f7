//! A target's own tables, as a sheet for the reader, and the row of it that caused a legalization step.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::dag::{Detail, Extension, Op, Vt};
use crate::machine::{Action, Context, FunctionState, Legality, Part, Passing, Slot, Target, Traits, TypeAction};
use crate::passes::legalize;
use crate::trace::{Block, Mention, Phase, Position};

/// More arguments than any convention has registers for.
const PROBED_ARGUMENTS: usize = 20;
const COMMON_TYPES: &str = "i1 i8 i16 i32 i64 i128 f16 f32 f64 f128 v2i32 v4i32 v8i32 v2i64 v16i8 v8i16 v4f32 v2f64";
const ALIGNMENT: &str = "misaligned access";

pub struct Section {
    pub title: &'static str,
    pub note: &'static str,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// Unique in the sheet.
    pub name: String,
    /// Each verdict, and what it applies to.
    pub cells: Vec<(&'static str, String)>,
}

impl std::fmt::Display for Row {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let cells = self.cells.iter().map(|(verdict, subject)| format!("{verdict} {subject}").trim_end().to_owned());
        write!(f, "{}: {}", self.name, Vec::from_iter(cells).join("; "))
    }
}

/// `cause` is added if the sheet would not list it, as with a type that is seldom seen.
pub fn sections(target: &'static Target, cause: Option<&Row>) -> Vec<Section> {
    let legality = &target.legality;
    let mut types = Vec::from_iter(COMMON_TYPES.split(' ').map(|name| type_row(legality, Vt::parse(name))));
    let mut sections = vec![
        Section {
            title: "Registers",
            note: "Where the calling convention puts successive values of one type. The rest go in memory.",
            rows: registers(target),
        },
        Section {
            title: "Operations",
            note: "What is not listed is legal. Expand rewrites with other operations, Promote uses a wider type, \
                   LibCall calls a routine, and Custom runs the target's own code.",
            rows: operations(legality),
        },
        Section { title: "Conditions", note: "The comparisons that no instruction makes.", rows: conditions(legality) },
        Section {
            title: "Memory",
            note: "Extending loads and truncating stores that are not listed are legal.",
            rows: memory(legality),
        },
    ];
    let is_listed =
        |row: &Row| types.iter().chain(sections.iter().flat_map(|it| &it.rows)).any(|it| it.name == row.name);
    let unlisted = cause.filter(|row| !is_listed(row)).cloned();
    match unlisted {
        Some(row) if Vt::known(&row.name).is_some() => types.push(row),
        row => sections[1].rows.extend(row),
    }
    let note = "A type is legal if a register holds it. Any other is turned into a legal one, a step at a time.";
    sections.insert(0, Section { title: "Types", note, rows: types });
    sections
}

/// The row that made the legalizer take the step to a position, cut down to the verdict that applied.
pub fn cause_of(target: &'static Target, block: &Block, position: Position) -> Option<Row> {
    let (legality, step) = (&target.legality, block.step(position)?);

    let vt =
        step.mentions().iter().find_map(|mention| if let Mention::Type(vt) = mention { Some(*vt) } else { None })?;
    if !legalize::rules(target).any(|rule| rule.name == step.rule.name) {
        return None;
    }
    let node = block.created(*step.matched.first()?);
    let verdict = |name: String, action: Action, subject: String| {
        (action != Action::Legal).then(|| Row { name, cells: vec![(action_name(action), subject)] })
    };
    if matches!(position.phase, Phase::LegalizeTypes | Phase::LegalizeTypes2) {
        return Some(type_row(legality, vt));
    }
    if let (Op::Load | Op::Store, Detail::Memory(access)) = (node.op, &node.detail) {
        let conversion = if node.op == Op::Load {
            let action = legality.load_action(access.extension, node.types[0], access.vt);
            verdict(load_name(access.extension, access.vt), action, node.types[0].to_string())
                .filter(|_| node.types[0] != access.vt)
        } else {
            let value = block.created(node.operands[1].node).types[node.operands[1].result as usize];
            verdict(store_name(access.vt), legality.store_action(value, access.vt), value.to_string())
                .filter(|_| value != access.vt)
        };
        let alignment = || (!legality.allows_access(access.vt, access.align())).then(|| alignment_row(legality));
        if let Some(row) = conversion.or_else(alignment) {
            return Some(row);
        }
    }
    let condition = node.operands.iter().find_map(|operand| match block.created(operand.node).detail {
        Detail::Cond(test) => Some(test),
        _ => None,
    });
    condition
        .and_then(|test| verdict(test.name().to_owned(), legality.condition_action(test, vt), vt.to_string()))
        .or_else(|| verdict(node.op.name().to_owned(), legality.action(node.op, vt), vt.to_string()))
}

fn type_row(legality: &Legality, vt: Vt) -> Row {
    let (action, next) = legality.conversion(vt);
    let verdict = match action {
        TypeAction::Legal => return Row { name: vt.to_string(), cells: vec![("Legal", String::new())] },
        TypeAction::Promote => "Promote",
        TypeAction::Expand => "Expand",
        TypeAction::Soften | TypeAction::SoftPromoteHalf => "Soften",
        TypeAction::Scalarize => "Scalarize",
        TypeAction::Split => "Split",
        TypeAction::Widen => "Widen",
    };
    let count = if matches!(action, TypeAction::Expand | TypeAction::Split) { "two " } else { "" };
    Row { name: vt.to_string(), cells: vec![(verdict, format!("to {count}{next}"))] }
}

fn registers(target: &'static Target) -> Vec<Row> {
    let cx = Context::new(target, Rc::default(), FunctionState::default());
    let used = |vt: Vt, passing: Passing| {
        let part = Part { vt, whole: vt, index: 0, count: 1, traits: Traits::default() };
        let assignments =
            (1..=PROBED_ARGUMENTS).rev().map(|count| (target.convention.assign)(&cx, &vec![part; count], passing));
        let locations = assignments.flatten().next().map(|assignment| assignment.locations).unwrap_or_default();
        let names = locations.iter().filter_map(|location| match location.slot {
            Slot::Register(name) => Some(format!("${name}")),
            Slot::Stack(_) => None,
        });
        Vec::from_iter(names).join(" ")
    };
    let row = |&vt: &Vt| {
        let cells = [("Arguments", used(vt, Passing::Arguments(None))), ("Results", used(vt, Passing::Results))];
        Row { name: format!("{vt} values"), cells: cells.into_iter().filter(|(_, names)| !names.is_empty()).collect() }
    };
    target.legality.types.iter().map(row).filter(|row| !row.cells.is_empty()).collect()
}

fn operations(legality: &Legality) -> Vec<Row> {
    let listed = legality.operations.iter().map(|(&(op, vt), &action)| (op, vt, action));
    // Legal is worth saying only where it is not the default.
    let listed =
        listed.filter(|&(op, _, action)| action != Action::Legal || legality.expanded_by_default.contains(&op));
    let mut rows = grouped(listed.map(|(op, vt, action)| (op.name().to_owned(), vt, action)));
    for name in legality.expanded_by_default.iter().map(|op| op.name()) {
        match rows.iter_mut().find(|row| row.name == name) {
            Some(row) => row.cells.push(("Expand", "any other type".to_owned())),
            None => rows.push(Row { name: name.to_owned(), cells: vec![("Expand", "any type".to_owned())] }),
        }
    }
    rows.sort_by_key(|row| row.name.to_lowercase());
    rows
}

fn conditions(legality: &Legality) -> Vec<Row> {
    let listed = legality.conditions.iter().filter(|(_, action)| **action != Action::Legal);
    grouped(listed.map(|(&(test, vt), &action)| (test.name().to_owned(), vt, action)))
}

fn memory(legality: &Legality) -> Vec<Row> {
    let loads = (legality.extending_loads.iter())
        .map(|(&(extension, value, memory), &action)| (load_name(extension, memory), value, action));
    let stores =
        legality.truncating_stores.iter().map(|(&(value, memory), &action)| (store_name(memory), value, action));
    let mut rows = grouped(loads.chain(stores).filter(|&(.., action)| action != Action::Legal));
    rows.insert(0, alignment_row(legality));
    rows
}

fn alignment_row(legality: &Legality) -> Row {
    let cell = if legality.misaligned_access { ("Legal", "") } else { ("Expand", "into aligned pieces") };
    Row { name: ALIGNMENT.to_owned(), cells: vec![(cell.0, cell.1.to_owned())] }
}

fn load_name(extension: Extension, memory: Vt) -> String {
    let kind = match extension {
        Extension::Sign => "sextload",
        Extension::Zero => "zextload",
        _ => "extload",
    };
    format!("{kind} from {memory}")
}

fn store_name(memory: Vt) -> String {
    format!("truncstore to {memory}")
}

/// A row for each name, in order, with the types of each action.
fn grouped(entries: impl Iterator<Item = (String, Vt, Action)>) -> Vec<Row> {
    let mut table: BTreeMap<String, BTreeMap<&'static str, Vec<Vt>>> = BTreeMap::new();
    for (name, vt, action) in entries {
        table.entry(name).or_default().entry(action_name(action)).or_default().push(vt);
    }
    let cell = |(verdict, mut types): (&'static str, Vec<Vt>)| {
        types.sort_by_key(|vt| (vt.is_vector(), vt.is_float(), vt.bits(), vt.lanes(), vt.to_string()));
        (verdict, Vec::from_iter(types.iter().map(Vt::to_string)).join(" "))
    };
    table.into_iter().map(|(name, actions)| Row { name, cells: actions.into_iter().map(cell).collect() }).collect()
}

fn action_name(action: Action) -> &'static str {
    match action {
        Action::Legal => "Legal",
        Action::Promote => "Promote",
        Action::Expand => "Expand",
        Action::LibCall => "LibCall",
        Action::Custom => "Custom",
    }
}
