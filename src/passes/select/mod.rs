//! Instruction selection: from the root upwards, each node becomes the instructions of the first pattern that fits.
//!
//! Users are selected before their operands. An operand that a pattern absorbs loses that user, and dies with its last.

mod covering;
mod template;

pub use covering::{Covering, can_absorb};

use rustc_hash::FxHashMap;

use crate::dag::{Dag, Node, NodeId, Op, Value, Vt};
use crate::machine::{COPY, Context, Failure, IMPLICIT_DEF, Rewrite, Selection, Target};
use crate::passes::mir::AssemblyGroup;
use crate::pattern::{Host, Pattern};
use crate::trace::{Reason, RuleInfo};

static DROP_ASSERTION: RuleInfo = RuleInfo::new(
    "drop-assertion",
    "SelectCodeCommon",
    "{0} only recorded a fact for the combiner and for patterns. It needs no instruction.",
);
static UNDEF: RuleInfo = RuleInfo::new(
    "select-undef",
    "Select_UNDEF",
    "Any value will do, so IMPLICIT_DEF takes a register as it is. That costs no instruction.",
);
static FREEZE: RuleInfo = RuleInfo::new(
    "select-freeze",
    "Select_FREEZE",
    "A register always holds one fixed value, so a COPY is all that freeze needs.",
);
static ASSEMBLY: RuleInfo = RuleInfo::new(
    "select-assembly-addresses",
    "SelectInlineAsmMemoryOperands",
    "Each memory operand of the inline assembly gets the form of address that a load would have.",
);

/// Answers the tests that selection patterns name.
struct Matcher<'a>(&'a mut Context);

impl Host for Matcher<'_> {
    fn dag(&self) -> &Dag {
        &self.0.dag
    }

    fn test(&mut self, name: &'static str, value: Value) -> bool {
        match (name, Vt::known(name)) {
            (_, Some(vt)) => self.0.vt(value) == vt,
            ("one", _) => self.0.has_one_use(value),
            _ => (self.0.target.selecting.test)(self.0, name, value),
        }
    }
}

pub fn rules(target: &'static Target) -> impl Iterator<Item = &'static RuleInfo> {
    target.selecting.rules.iter().map(|rule| &rule.info)
}

pub fn run(cx: &mut Context) -> Result<(), Failure> {
    cx.dag.sort_topologically();
    visit_upwards(cx, select)?;
    cx.remove_dead_nodes();
    visit_upwards(cx, |cx, node| {
        apply_first(cx, &cx.target.selecting.peepholes, node);
        Ok(())
    })?;
    cx.remove_dead_nodes();
    Ok(())
}

fn visit_upwards(cx: &mut Context, visit: fn(&mut Context, NodeId) -> Result<(), Failure>) -> Result<(), Failure> {
    let mut pending: Vec<NodeId> = cx.nodes().collect();
    while let Some(node) = pending.pop() {
        if cx.is_live(node) && !cx.is_unused(node) {
            let first_new = cx.next_id().0;
            cx.locate(node);
            visit(cx, node)?;
            // A rule may leave generic nodes behind. Each comes after its users, and before the operands that it may absorb.
            for made in (first_new..cx.next_id().0).rev().map(NodeId).filter(|&made| !stays(cx.op(made))) {
                let place_of = |user: NodeId| {
                    if stays(cx.op(user)) { None } else { pending.iter().rposition(|&waiting| waiting == user) }
                };
                pending.insert(cx.users(made).filter_map(place_of).min().unwrap_or(pending.len()), made);
            }
        } else if cx.is_live(node) && !stays(cx.op(node)) {
            cx.dag.delete_unused(vec![node]);
        }
    }
    Ok(())
}

/// The nodes that the scheduler and the emitter take as they are.
fn stays(op: Op) -> bool {
    use Op::*;
    matches!(
        op,
        Machine(_) | EntryToken | TokenFactor | CopyFromReg | CopyToReg | LifetimeStart | LifetimeEnd | EhLabel
    ) || matches!(op, BasicBlock | Register | RegisterMask | MdNode)
        || op.name().starts_with("Target")
}

fn select(cx: &mut Context, node: NodeId) -> Result<(), Failure> {
    let Node { op, types, operands, .. } = cx[node].clone();
    let (rule, selected) = match op {
        _ if stays(op) || apply_first(cx, &cx.target.selecting.patterns, node) => return Ok(()),
        Op::AssertSext | Op::AssertZext | Op::AssertAlign | Op::AssertNoFpClass => (&DROP_ASSERTION, operands[0]),
        Op::Undef | Op::Poison => (&UNDEF, cx.dag.morph(node, Node::new(IMPLICIT_DEF, &types, &[])).result(0)),
        Op::Freeze => (&FREEZE, cx.dag.morph(node, Node::new(COPY, &types, &operands)).result(0)),
        Op::InlineAsm => {
            let operands = with_addresses(cx, node);
            if operands[..] == cx[node].operands[..] {
                return Ok(());
            }
            (&ASSEMBLY, cx.dag.morph(node, Node::new(op, &types, &operands)).result(0))
        }
        _ => return Err(cx.failure(node, "no instruction can be selected")),
    };
    replace(cx, node, selected);
    cx.mention(op);
    cx.commit(rule, node);
    Ok(())
}

/// The operands of inline assembly, with each pointer turned into the parts of an address.
fn with_addresses(cx: &mut Context, node: NodeId) -> Vec<Value> {
    let mut operands = cx[node].operands.to_vec();
    for group in AssemblyGroup::all(cx, node).iter().rev().filter(|group| group.is_memory()) {
        let address = (cx.target.selecting.operands)(cx, "address", operands[group.position + 1]);
        operands[group.position] = cx.target_constant(Vt::I32, group.with_count(address.len()));
        operands.splice(group.position + 1..group.position + 2, address);
    }
    operands
}

fn replace(cx: &mut Context, old: NodeId, new: Value) {
    if old != new.node && cx.is_live(old) {
        let values: Vec<Value> = cx.results(old).map(|result| new.result(new.result + result.result)).collect();
        cx.dag.replace_node(old, &values);
        cx.dag.delete_unused(vec![old]);
    }
}

/// Returns whether a rule fitted.
fn apply_first(cx: &mut Context, rules: &'static FxHashMap<Op, Vec<Selection>>, node: NodeId) -> bool {
    let op = cx.op(node);
    for Selection { rule, pattern, template } in rules.get(&op).into_iter().flatten() {
        let selected = pattern.search(&mut Matcher(cx), node.result(0), |Matcher(cx), found| {
            cx.recorder.forget();
            cx.is_enabled(&rule.info).then_some(())?;
            let selected = match (template, &rule.rewrite) {
                (Some(template), _) => template::build(cx, pattern, template, found),
                (_, Rewrite::Code(select)) => select(cx, found)?,
                _ => unreachable!("a rule has a template or code"),
            };
            found.nodes.iter().for_each(|&covered| cx.light(covered));
            Some(selected)
        });
        if let Some(selected) = selected {
            replace(cx, node, selected);
            let instruction = cx.op(selected);
            cx.mention(op);
            cx.mention(instruction);
            cx.mention(cx.target.describe(instruction).map_or("", |glossary| glossary.meaning));
            cx.commit(&rule.info, node);
            return true;
        } else if !cx.is_live(node) {
            // A rule rewrote an operand, which made this node the twin of another.
            return true;
        }
        if cx.is_detailed() {
            record_refusal(cx, &rule.info, pattern, node);
        }
    }
    cx.recorder.forget();
    false
}

/// Says why a rule that was just tried on `node` did not select it.
fn record_refusal(cx: &mut Context, rule: &'static RuleInfo, pattern: &Pattern, node: NodeId) {
    match pattern.miss(&mut Matcher(cx), node.result(0)) {
        Some(miss) => cx.recorder.refuse(rule, node, Reason::Pattern(miss.describe(&cx.dag))),
        None if cx.is_enabled(rule) => cx.recorder.decline(rule, node),
        None => cx.recorder.refuse(rule, node, Reason::SwitchedOff),
    }
}
