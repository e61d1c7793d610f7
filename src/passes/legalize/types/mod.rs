//! Type legalization: LLVM's `DAGTypeLegalizer`.
//!
//! A node with an illegal result gets stand-ins of the next type: one wider value, or two halves. It stays in the
//! graph until all its users have switched to them. A node with legal results and an illegal operand is replaced.

mod expand;
mod expand_arithmetic;
mod expand_memory;
mod expand_operands;
mod expand_shifts;
mod half;
mod masks;
mod order;
mod promote;
mod promote_operands;
mod soften;
mod vector_casts;
mod vector_memory;
mod vector_operands;
mod vectors;

use rustc_hash::{FxHashMap, FxHashSet};

pub(super) use self::expand_memory::{ALL_PIECES, SAME_PLACE};
use self::order::Progress;
pub(super) use self::soften::call_frexp;
use self::vector_operands::REDUCTIONS;

use super::expansions::{join, lane, split};
use crate::build;
use crate::dag::{NodeId, Op, Value, Vt};
use crate::machine::{Action, Context, Failure, Handler, Lowerings, Results, TypeAction};
use crate::trace::RuleInfo;

type Handlers = [Handler<fn(&mut Types, Value) -> Option<Results>>];

static UNBUNDLE: RuleInfo = RuleInfo::new(
    "unbundle-illegal-values",
    "DisintegrateMERGE_VALUES",
    "The target has no {0}, so the users of this bundle take its values directly.",
);

fn result_handlers(action: TypeAction) -> &'static [&'static Handlers] {
    static PROMOTE: &[&Handlers] = &[promote::RESULTS, REDUCTIONS];
    static EXPAND: &[&Handlers] =
        &[expand::RESULTS, expand_arithmetic::RESULTS, expand_shifts::RESULTS, expand_memory::RESULTS, REDUCTIONS];
    static SOFTEN: &[&Handlers] = &[REDUCTIONS, soften::RESULTS];
    static HALF: &[&Handlers] = &[REDUCTIONS, half::RESULTS, soften::RESULTS];
    static VECTOR: &[&Handlers] =
        &[masks::USERS, masks::RESULTS, vector_casts::RESULTS, vector_memory::RESULTS, vectors::RESULTS];
    match action {
        TypeAction::Promote => PROMOTE,
        TypeAction::Expand => EXPAND,
        TypeAction::Soften => SOFTEN,
        TypeAction::SoftPromoteHalf => HALF,
        _ => VECTOR,
    }
}

fn operand_handlers(action: TypeAction) -> &'static [&'static Handlers] {
    static PROMOTE: &[&Handlers] = &[promote_operands::OPERANDS];
    static EXPAND: &[&Handlers] = &[expand_operands::OPERANDS, expand_memory::OPERANDS];
    static SOFTEN: &[&Handlers] = &[soften::OPERANDS];
    static HALF: &[&Handlers] = &[half::OPERANDS, soften::OPERANDS];
    static VECTOR: &[&Handlers] = &[
        masks::USERS,
        masks::OPERANDS,
        vector_casts::OPERANDS,
        vector_memory::OPERANDS,
        vector_operands::OPERANDS,
        REDUCTIONS,
    ];
    match action {
        TypeAction::Promote => PROMOTE,
        TypeAction::Expand => EXPAND,
        TypeAction::Soften => SOFTEN,
        TypeAction::SoftPromoteHalf => HALF,
        _ => VECTOR,
    }
}

pub fn rules() -> impl Iterator<Item = &'static RuleInfo> {
    use TypeAction::*;
    let lists = [Promote, Expand, Soften, SoftPromoteHalf, Split]
        .map(|action| [result_handlers(action), operand_handlers(action)]);
    let mut seen = FxHashSet::default();
    let handlers =
        lists.into_iter().flatten().flatten().filter(move |list| seen.insert(list.as_ptr())).copied().flatten();
    handlers.map(|handler| &handler.info)
}

/// Returns whether anything changed.
pub fn types(cx: &mut Context) -> Result<bool, Failure> {
    let is_legal = |node: NodeId| is_exempt(cx, node) || cx[node].types.iter().all(|&vt| is_legal(cx, vt));
    let has_work = !cx.nodes().all(is_legal);
    if has_work {
        Types::new(cx).run()?;
    }
    cx.remove_dead_nodes();
    Ok(has_work)
}

fn is_legal(cx: &Context, vt: Vt) -> bool {
    cx.legality().conversion(vt).0 == TypeAction::Legal
}

/// These are never put in a register, so any type will do.
fn is_exempt(cx: &Context, node: impl Into<NodeId>) -> bool {
    matches!(cx.op(node), Op::TargetConstant | Op::Register)
}

struct Types<'a> {
    cx: &'a mut Context,
    progress: Progress,
    stand_ins: FxHashMap<Value, Results>,
    /// The illegal type at issue, and the type that it turns into.
    from: Vt,
    to: Vt,
    /// The position of the illegal operand.
    index: usize,
}

impl std::ops::Deref for Types<'_> {
    type Target = Context;
    fn deref(&self) -> &Context {
        self.cx
    }
}

impl std::ops::DerefMut for Types<'_> {
    fn deref_mut(&mut self) -> &mut Context {
        self.cx
    }
}

impl<'a> Types<'a> {
    fn new(cx: &'a mut Context) -> Self {
        let progress = Progress::new(cx);
        Self { cx, progress, stand_ins: FxHashMap::default(), from: Vt::Untyped, to: Vt::Untyped, index: 0 }
    }

    fn run(&mut self) -> Result<(), Failure> {
        while let Some(node) = self.next_ready() {
            let is_illegal = |value: Value| !is_exempt(self, value) && !is_legal(self, self.vt(value));
            let result = self.results(node).find(|&result| is_illegal(result));
            let operand = self[node].operands.iter().position(|&operand| is_illegal(operand));
            self.cx.locate(node);
            self.cx.predicate = self.predicate_of(node);
            let was_updated = match (result, operand) {
                (Some(result), _) => self.legalize_result(result).map(|()| false)?,
                (_, Some(index)) => self.legalize_operand(node, index)?,
                _ => false,
            };
            if was_updated { self.revisit(node) } else { self.finish(node) }
        }
        self.cx.predicate = None;
        Ok(())
    }

    fn begin(&mut self, vt: Vt) -> TypeAction {
        let (action, to) = self.legality().conversion(vt);
        (self.from, self.to) = (vt, to);
        // One set of handlers serves every kind of vector.
        if vt.is_vector() { TypeAction::Split } else { action }
    }

    /// Starts the sentence of a step that may or may not happen.
    fn introduce(&mut self, node: NodeId) {
        self.cx.recorder.forget();
        self.cx.mention(self.op(node));
        self.cx.mention(self.from);
        self.cx.mention(self.to);
    }

    fn first_to_accept(
        &mut self,
        lists: &[&'static Handlers],
        value: Value,
    ) -> Result<(&'static RuleInfo, Results), Failure> {
        let op = self.op(value);
        let accepted = lists.iter().copied().flatten().filter(|handler| handler.takes(op)).find_map(|handler| {
            self.introduce(value.node);
            Some((&handler.info, (handler.run)(self, value)?))
        });
        accepted.ok_or_else(|| {
            let advice = match op {
                Op::SDiv | Op::UDiv | Op::SRem | Op::URem => " (llc rewrites it as a loop before it builds any DAG)",
                _ => "",
            };
            let operands = self[value].operands.iter().map(|&operand| self.vt(operand));
            let widest = operands.chain([self.from]).max_by_key(|vt| vt.bits()).unwrap_or(self.from);
            self.failure(value, &format!("{} on {widest} is not supported{advice}", op.name()))
        })
    }

    /// LLVM's `CustomLowerNode`. Returns whether the target replaced the node.
    fn ask_target(&mut self, node: NodeId, lists: &[&'static Lowerings]) -> bool {
        let op = self.op(node);
        if self.legality().action(op, self.from) != Action::Custom {
            return false;
        }
        for handler in lists.iter().copied().flatten().filter(|handler| handler.takes(op)) {
            self.introduce(node);
            if let Some(results) = (handler.run)(self.cx, node.result(0)) {
                self.replace_all(node, &results);
                self.cx.commit(&handler.info, node);
                return true;
            }
        }
        false
    }

    fn legalize_result(&mut self, value: Value) -> Result<(), Failure> {
        let action = self.begin(self.vt(value));
        if self.op(value) == Op::MergeValues {
            self.replace_all(value.node, &self[value].operands.clone());
            self.cx.mention(self.from);
            self.cx.commit(&UNBUNDLE, value);
        } else if !self.ask_target(value.node, &[self.target.legalizing.results]) {
            let (rule, parts) = self.first_to_accept(result_handlers(action), value)?;
            self.set_stand_ins(value, parts);
            self.cx.commit(rule, value);
        }
        Ok(())
    }

    /// Returns whether the node was updated in place, and so needs another look.
    fn legalize_operand(&mut self, node: NodeId, index: usize) -> Result<bool, Failure> {
        let operand = self.operand(node, index);
        let action = self.begin(self.vt(operand));
        self.index = index;
        if self.ask_target(node, self.target.legalizing.operations) {
            return Ok(false);
        }
        let (rule, results) = self.first_to_accept(operand_handlers(action), node.result(0))?;
        let was_updated = results.first().is_some_and(|result| result.node == node);
        if !was_updated {
            self.replace_all(node, &results);
        }
        self.cx.light(operand);
        self.cx.commit(rule, node);
        Ok(was_updated)
    }

    fn replace_all(&mut self, node: NodeId, values: &[Value]) {
        for (result, &value) in self.results(node).zip(values) {
            self.replace(result, value);
        }
    }

    fn set_stand_ins(&mut self, value: Value, mut parts: Results) {
        for part in &mut parts {
            *part = self.admit(*part);
            self.cx.dag.record_succession(value.node, part.node);
        }
        self.stand_ins.insert(value, parts);
    }

    /// Replaces an illegal result by a value of the same type, which then needs no stand-in.
    fn rewrite(&mut self, old: Value, new: Value) -> [Value; 0] {
        self.replace(old, new);
        []
    }

    fn action(&self, value: Value) -> TypeAction {
        self.legality().conversion(self.vt(value)).0
    }

    /// The one stand-in of a value that was promoted, softened, scalarized or widened.
    fn get(&self, value: Value) -> Value {
        self.latest(self.stand_ins[&value][0])
    }

    /// The low and high halves of a value that was expanded or split.
    fn halves(&self, value: Value) -> [Value; 2] {
        [0, 1].map(|half| self.latest(self.stand_ins[&value][half]))
    }

    /// A promoted value with its new bits defined. The extension belongs to the value's IR, not to its user's.
    fn extended(&mut self, value: Value, signed: bool) -> Value {
        let (wide, narrow, origin) = (self.get(value), self.vt(value), self.dag.origin);
        self.cx.locate(value);
        let extended = match signed {
            true => build!(self.cx, self.vt(wide), (SignExtendInReg wide narrow)),
            false => self.cx.zero_extend_in_reg(wide, narrow.bits()),
        };
        self.cx.dag.origin = origin;
        extended
    }

    /// A shift amount or an index, with no undefined bits.
    fn unsigned(&mut self, value: Value) -> Value {
        if self.action(value) == TypeAction::Promote { self.extended(value, false) } else { value }
    }

    /// LLVM's `SExtOrZExtPromotedOperands`: for an unsigned order, either extension will do if both sides get it.
    fn extended_alike(&mut self, values: [Value; 2]) -> [Value; 2] {
        let (narrow, wide) = (self.vt(values[0]), values.map(|value| self.get(value)));
        let signed = (self.target.combining.is_sign_extend_cheaper)(narrow, self.vt(wide[0]));
        let used_bits =
            |value| if signed { self.known_bits(value).max().active_bits() } else { self.significant_bits(value) };
        if wide.iter().all(|&value| used_bits(value) <= narrow.bits()) {
            return wide;
        }
        values.map(|value| self.extended(value, signed))
    }

    /// LLVM's `UpdateNodeOperands`, for the operands at these positions.
    fn update(&mut self, n: Value, changes: &[(usize, Value)]) -> Results {
        let mut operands = self[n].operands.clone();
        for &(index, value) in changes {
            operands[index] = value;
        }
        let updated = self.cx.dag.update_operands(n.node, &operands);
        self.results(updated).collect()
    }

    /// Exchanges low and high on a big-endian target, to go between the order of significance and that of memory.
    fn in_memory_order<T>(&self, [low, high]: [T; 2]) -> [T; 2] {
        if self.target.big_endian { [high, low] } else { [low, high] }
    }

    fn as_integer(&mut self, value: Value) -> Value {
        let vt = Vt::Int(self.vt(value).bits());
        self.cx.bitcast(vt, value)
    }

    /// The bits of a floating-point number or a vector as one integer, built from its stand-ins.
    fn bits_of(&mut self, value: Value) -> Option<Value> {
        match self.action(value) {
            TypeAction::Soften | TypeAction::SoftPromoteHalf | TypeAction::Scalarize => {
                Some(self.as_integer(self.get(value)))
            }
            TypeAction::Split => {
                let halves = self.halves(value).map(|half| self.as_integer(half));
                let [low, high] = self.in_memory_order(halves);
                Some(join(self, low, high))
            }
            TypeAction::Promote if self.vt(value).is_vector() => {
                let vt = Vt::Int(self.vt(value).bits());
                let first = build!(self, vt, (ZeroExtend {lane(self, value, 0)}));
                let add = |bits: Value, index: u32| build!(self, vt, (Or bits (Shl (ZeroExtend {lane(self, value, index)}) index)));
                Some((1..vt.bits()).fold(first, add))
            }
            TypeAction::Widen => {
                let (whole, bits) = (self.as_integer(self.get(value)), self.vt(value).bits());
                let padding = if self.target.big_endian { self.width(whole) - bits } else { 0 };
                Some(build!(self.cx, Vt::Int(bits), (Truncate (Srl:{self.vt(whole)} whole padding))))
            }
            _ => None,
        }
    }

    fn split(&mut self, value: Value) -> [Value; 2] {
        split(self, value)
    }
}
