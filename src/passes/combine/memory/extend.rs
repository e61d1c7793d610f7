//! Extending loads: an extension of a loaded value becomes part of the load.

use super::{access, reload};
use crate::bits::Bits;
use crate::dag::{Extension, NodeId, Op, Value, Vt};
use crate::machine::{Context, Level};
use crate::{build, rules};

pub fn extension_op(extension: Extension) -> Option<Op> {
    match extension {
        Extension::None => None,
        Extension::Any => Some(Op::AnyExtend),
        Extension::Sign => Some(Op::SignExtend),
        Extension::Zero => Some(Op::ZeroExtend),
    }
}

pub fn extension_of(op: Op) -> Extension {
    match op {
        Op::SignExtend => Extension::Sign,
        Op::ZeroExtend => Extension::Zero,
        _ => Extension::Any,
    }
}

rules! { pub static RULES;
    "tryToFoldExtOfLoad" {
        "extend-load" "scalar:(sign_extend|zero_extend|any_extend load@(load ...))"
        "The load can extend the value as it reads it." => |cx, n, load| extend_plain_load(cx, n, load);
    }
    "tryToFoldExtOfExtload" {
        "extend-extending-load" "scalar:(sign_extend|zero_extend|any_extend load@(load! ...))"
        "The load extends already, and can go all the way." => |cx, n, op, vt, load| {
            let old = access(cx, load).extension;
            let extension = if op == Op::AnyExtend { old } else { extension_of(op) };
            cx.require("the extensions agree", old != Extension::None && (old == extension || old == Extension::Any))?;
            require_extending_load(cx, load, extension, vt)?;
            let wide = reload(cx, load, extension, vt);
            replace_extension(cx, n, load, wide)
        };
    }
    "ExtendUsesToFormExtLoad" {
        "extend-load-under-logic" "scalar:(sign_extend|zero_extend logic@(and|or|xor load@(load ...) #c))"
        "The load can do the extending, and the logic operation can work on the wide value."
            => |cx, n, logic, load, c: Bits| extend_under_logic(cx, n, logic, load, c);
    }
    "CombineZExtLogicopShiftLoad" {
        "extend-load-under-shift"
        "scalar:(zero_extend logic@(and|or|xor! shift@(shl|srl! load@(load ...) #amount) #c))"
        "The load can do the extending, and the shift and the logic operation can work on the wide value."
            => |cx, n, vt, logic, shift, load, amount, c: Bits| {
            let (logic_op, shift_op, old) = (cx.op(logic), cx.op(shift), access(cx, load).clone());
            cx.require("a left shift is masked afterwards", shift_op == Op::Srl || logic_op == Op::And)?;
            require_costly_extension(cx, logic, vt)?;
            cx.require("the load does not sign-extend", old.extension != Extension::Sign)?;
            cx.require("the target has that load", cx.legality().is_load_legal(Extension::Zero, vt, old.vt))?;
            cx.require_usable(logic_op, vt)?;
            let compares = comparisons_to_widen(cx, shift.node, load, Op::ZeroExtend, vt)?;
            let wide = reload(cx, load, Extension::Zero, vt);
            let result = build!(cx, vt, (logic_op (shift_op wide amount) c));
            widen_comparisons(cx, &compares, load, wide, Op::ZeroExtend);
            cx.combine_to(n, &[result]);
            retire_load(cx, load, wide, cx.has_one_use(load));
            cx.delete_if_unused(logic);
            Some(n)
        };
    }
}

pub fn require_extending_load(cx: &mut Context, load: Value, extension: Extension, vt: Vt) -> Option<()> {
    let old = access(cx, load);
    let can_be_legalized = !cx.operations_are_legal() && old.is_simple() && !vt.is_vector();
    let is_usable = can_be_legalized || cx.legality().is_load_legal(extension, vt, old.vt);
    cx.require("such an extending load is allowed at this stage", is_usable)
}

pub fn require_costly_extension(cx: &mut Context, narrow: Value, vt: Vt) -> Option<()> {
    cx.require(
        "the extension is not free",
        !(cx.target.combining.is_zero_extend_free)(cx, Some(narrow), cx.vt(narrow), vt),
    )
}

/// Replaces an extension that is its load's only user.
pub fn replace_extension(cx: &mut Context, extension: Value, load: Value, wide: Value) -> Option<Value> {
    cx.combine_to(extension, &[wide]);
    cx.dag.replace_value(load.result(1), wide.result(1));
    cx.delete_if_unused(load);
    Some(extension)
}

/// Hands the narrow load's chain users, and unless it was private its other users too, over to the wide one.
fn retire_load(cx: &mut Context, load: Value, wide: Value, was_private: bool) {
    if was_private {
        cx.dag.replace_value(load.result(1), wide.result(1));
    } else {
        let narrow = build!(cx, cx.vt(load), (Truncate wide));
        cx.combine_to(load, &[narrow, wide.result(1)]);
    }
}

/// LLVM's `ExtendUsesToFormExtLoad`: the load's other users must be comparisons that can be widened too, or take a
/// truncation that costs nothing.
fn comparisons_to_widen(cx: &mut Context, except: NodeId, load: Value, op: Op, vt: Vt) -> Option<Vec<NodeId>> {
    let is_free = (cx.target.combining.is_truncate_free)(vt, cx.vt(load));
    let (mut compares, mut is_live_out) = (Vec::new(), false);
    for user in cx.value_uses(load).map(|place| place.user).filter(|&user| user != except) {
        if let Some([a, b, condition]) = cx.operands_of(Op::SetCc, user).filter(|_| op != Op::AnyExtend) {
            let loses_sign = op == Op::ZeroExtend && cx.cond(condition)?.is_signed();
            (!loses_sign && [a, b].iter().all(|&side| side == load || cx.any_int(side).is_some())).then_some(())?;
            compares.extend((a != b).then_some(user));
        } else {
            is_free.then_some(())?;
            is_live_out |= cx.op(user) == Op::CopyToReg;
        }
    }
    let both_live_out = is_live_out && cx.users(except).any(|user| cx.op(user) == Op::CopyToReg);
    cx.require("the load's other users can take the wide value", !both_live_out || !compares.is_empty())?;
    Some(compares)
}

fn widen_comparisons(cx: &mut Context, compares: &[NodeId], load: Value, wide: Value, op: Op) {
    for &compare in compares {
        let [a, b, condition] = cx.operands(compare);
        let [a, b] = [a, b].map(|side| if side == load { wide } else { build!(cx, cx.vt(wide), (op side)) });
        let widened = build!(cx, cx[compare].types[0], (SetCc a b condition));
        cx.combine_to(compare, &[widened]);
    }
}

fn extend_plain_load(cx: &mut Context, node: Value, load: Value) -> Option<Value> {
    let (mut op, vt) = (cx.op(node), cx.vt(node));
    cx.require("the load does not extend yet", cx.is_load(load, Extension::None))?;
    let is_signed_compare = |user: NodeId| {
        cx.operands_of(Op::SetCc, user)
            .is_some_and(|[_, _, condition]| cx.cond(condition).is_some_and(|c| c.is_signed()))
    };
    if cx.has_flag(node, crate::dag::Flags::NNEG) && cx.users(load).any(is_signed_compare) {
        op = Op::SignExtend;
    }
    if op == Op::AnyExtend {
        cx.require("the target has that load", cx.legality().is_load_legal(Extension::Any, vt, cx.vt(load)))?;
    }
    require_extending_load(cx, load, extension_of(op), vt)?;
    let compares = comparisons_to_widen(cx, node.node, load, op, vt)?;
    let wide = reload(cx, load, extension_of(op), vt);
    widen_comparisons(cx, &compares, load, wide, op);
    if cx.has_one_use(load) {
        return replace_extension(cx, node, load, wide);
    }
    cx.combine_to(node, &[wide]);
    retire_load(cx, load, wide, false);
    Some(node)
}

fn extend_under_logic(cx: &mut Context, node: Value, logic: Value, load: Value, constant: Bits) -> Option<Value> {
    let (op, vt, logic_op, old) = (cx.op(node), cx.vt(node), cx.op(logic), access(cx, load).clone());
    let extension = extension_of(op);
    let is_usable = cx.level < Level::AfterLegalizeVectors && cx.legality().is_legal(logic_op, vt);
    cx.require("the wide logic operation is legal", is_usable)?;
    if op == Op::ZeroExtend {
        require_costly_extension(cx, logic, vt)?;
    }
    let agrees = [Extension::None, Extension::Any, extension].contains(&old.extension);
    cx.require("the target has that load", agrees && cx.legality().is_load_legal(extension, vt, old.vt))?;
    let is_shared = !cx.has_one_use(logic);
    let narrows = logic_op == Op::And && constant.is_mask() && Vt::Int(constant.count_ones()).is_round();
    cx.require("a shared mask would not narrow the load by itself", !(is_shared && narrows && op == Op::ZeroExtend))?;
    let compares = comparisons_to_widen(cx, logic.node, load, op, vt)?;
    let wide = reload(cx, load, extension, vt);
    let constant = if op == Op::SignExtend { constant.resize_signed(vt.bits()) } else { constant };
    let result = build!(cx, vt, (logic_op wide constant));
    widen_comparisons(cx, &compares, load, wide, op);
    let was_private = cx.has_one_use(load);
    cx.combine_to(node, &[result]);
    if is_shared {
        let narrow = build!(cx, cx.vt(logic), (Truncate result));
        cx.combine_to(logic, &[narrow]);
    }
    retire_load(cx, load, wide, was_private);
    Some(node)
}
