//! Selects.

use crate::bits::Bits;
use crate::dag::{AncestorSearch, Cond, Extension, MemFlags, MemOperand, Op, Place, Value, Vt};
use crate::machine::{Context, TypeAction};
use crate::passes::combine::setcc::{simplified_choice, simplified_inside};
use crate::{build, rules};

rules! { pub static RULES;
    "foldBoolSelectToLogic" {
        "select-of-bits" "bool:(select bool:c yes no)"
        "A choice between bits, one of them fixed, is plain logic. The other is frozen, as it now always counts."
            => |cx, vt, c, yes, no| Some(match () {
                () if yes == c || cx.is_int(yes, 1) => build!(cx, vt, (Or c (Freeze no))),
                () if no == c || cx.is_int(no, 0) => build!(cx, vt, (And c (Freeze yes))),
                () if cx.is_int(no, 1) => build!(cx, vt, (Or (Xor c 1) (Freeze yes))),
                () if cx.is_int(yes, 0) => build!(cx, vt, (And (Xor c 1) (Freeze no))),
                () => return None,
            });
    }
    "visitSELECT" {
        "select-on-opposite" "(select (xor c 1) yes no)" "Flipping the condition just exchanges the choices."
            => "(select c no yes)";
    }
    "foldSelectOfConstants" {
        "select-zero-or-one" "(select c 0 1)" "Choosing 0 or 1 is the opposite of the condition." => |cx, vt, c| {
            let opposite = cx.logical_not(c);
            Some(cx.resize(Op::ZeroExtend, vt, opposite))
        };
        "select-as-extension" "(select bool:c #yes #no)" "Choosing between 0 and ±1 is extending the condition."
            => |cx, vt, c, yes: Bits, no: Bits| Some(match (yes.to_i64()?, no.to_i64()?) {
                (1, 0) => build!(cx, vt, (ZeroExtend c)),
                (-1, 0) => build!(cx, vt, (SignExtend c)),
                (0, -1) => build!(cx, vt, (SignExtend (Xor:{Vt::I1} c 1))),
                _ => return None,
            });
        "select-by-arithmetic" "(select bool:c #yes #no)"
        "The two constants can be computed from the condition, as 0 or ±1."
            => |cx, vt, c, yes: Bits, no: Bits| Some(match () {
                () if require_arithmetic(cx).is_none() => return None,
                () if yes - 1 == no => build!(cx, vt, (Add (ZeroExtend c) no)),
                () if yes + 1 == no => build!(cx, vt, (Add (SignExtend c) no)),
                () if yes.is_power_of_two() && no.is_zero() => build!(cx, vt, (Shl (ZeroExtend c) {yes.trailing_zeros()})),
                () if yes.is_ones() => build!(cx, vt, (Or (SignExtend c) no)),
                () if no.is_ones() => build!(cx, vt, (Or (SignExtend (Xor:{Vt::I1} c 1)) yes)),
                () => return None,
            });
    }
    "SimplifySelectOps" {
        "select-of-loads" "(select c a@(load! chain _ _) b@(load! chain _ _))"
        "Instead of loading both and choosing, choose the address and load once."
            => |cx, n, c, a, b| load_once(cx, n, &[c], [a, b]);
    }
    "visitSELECT" {
        "select-on-each-condition" "(select bool:logic@(and|or! first second) x y)"
        "Two selects, each on one condition, need no register for the conditions' results."
            => |cx, vt, logic: Op, first, second, x, y| {
            let is_wanted = prefers_sequence(cx, vt) || cx.existing(Op::Select, vt, &[second, x, y]).is_some();
            cx.require("the target prefers two selects, or the inner one exists", is_wanted)?;
            let inner = cx.select(second, x, y);
            Some(if logic == Op::And { cx.select(first, inner, y) } else { cx.select(first, x, inner) })
        };
        "nested-select-needs-both" "(select bool:outer (select! bool:inner x y) y)"
        "x is chosen only if both conditions hold."
            => |cx, outer, inner, x, y| select_once(cx, Op::And, [outer, inner], x, y);
        "nested-select-needs-either" "(select bool:outer x (select! bool:inner x y))"
        "x is chosen if either condition holds."
            => |cx, outer, inner, x, y| select_once(cx, Op::Or, [outer, inner], x, y);
        "select-compares" "(select compare@(setcc a b cc) yes no)"
        "The target has a select that compares, so the setcc moves into it." => |cx, vt, compare, a, b, cc, yes, no| {
            cx.require_operation(Op::SelectCc, vt)?;
            Some(build!(cx, vt, (SelectCc[cx.flags(compare)] a b yes no cc)))
        };
    }
    "visitSELECT_CC" {
        "select-cc-of-one-value" "(select_cc _ _ x x _)" "Both choices are the same." => "x";
        "simplify-select-comparison" "(select_cc a b yes no cc)"
        "The rules for a setcc simplify the comparison inside the select." => |cx, n, vt, a, b, yes, no, cc| {
            let simpler = simplified_inside(cx, n, [a, b, cc])?;
            match cx.operands_of(Op::SetCc, simpler) {
                Some([a, b, cc]) => Some(build!(cx, vt, (SelectCc a b yes no cc))),
                None => cx.is_constant(simpler).then(|| cx.fold_select(simpler, yes, no))?,
            }
        };
    }
    "SimplifySelectOps" {
        "select-cc-of-loads" "(select_cc left right a@(load! chain _ _) b@(load! chain _ _) _)"
        "Instead of loading both and choosing, compare to choose the address, and load once."
            => |cx, n, left, right, a, b| load_once(cx, n, &[left, right], [a, b]);
    }
    "visitSELECT_CC" {
        "select-cc-as-arithmetic" "(select_cc ...)"
        "The rules for a select on a comparison apply to a select_cc too." => |cx, n| simplified_choice(cx, n);
    }
    "SimplifySelectCC" {
        "select-if-negative" "scalar:(select (setcc x #c setlt) value 0)"
        "Shifting the sign over the whole word gives a mask that keeps the value or clears it."
            => |cx, x, c: Bits, value| {
            cx.require("it tests the sign", c.is_zero() || (c.is_one() && value == x))?;
            sign_test_mask(cx, x, value)
        };
        "select-if-bit-set" "scalar:(select (setcc (and x #bit) 0 seteq) 0 value)"
        "Spreading the tested bit over the whole word gives a mask that keeps the value or clears it."
            => |cx, vt, width, x, bit: Bits, value| {
            cx.require("one bit of a value of the same type is tested", bit.is_power_of_two() && cx.vt(x) == vt)?;
            cx.require("the target prefers shifts to a test", (cx.target.combining.spreads_tested_bit)(vt, bit))?;
            Some(build!(cx, vt, (And (Sra (Shl x {bit.leading_zeros()}) {width - 1}) value)))
        };
        "select-power-of-two" "(select (setcc a b cc) #yes #no)"
        "Choosing a power of two or zero is shifting the condition."
            => |cx, vt, a, b, cc: Cond, yes: Bits, no: Bits| {
            cx.require("one choice is zero and the other a power of two", (yes | no).is_power_of_two() && yes != no)?;
            cx.require_usable(Op::SetCc, cx.vt(a))?;
            require_arithmetic(cx)?;
            let cc = if yes.is_zero() { cc.inverse(cx.vt(a).is_integer()) } else { cc };
            let test =
                cx.setcc(if cx.types_are_legal() { cx.legality().setcc_type(cx.vt(a)) } else { Vt::I1 }, a, b, cc);
            let bit = cx.resize(Op::ZeroExtend, vt, test);
            cx.queue(test);
            cx.queue(bit);
            Some(build!(cx, vt, (Shl bit {(yes | no).trailing_zeros()})))
        };
        "select-complement-by-sign" "(select (setcc x #c cc) #yes #no)"
        "The choices are each other's complement, so an xor with the spread sign picks one."
            => |cx, vt, x, c: Bits, cc: Cond, yes: Bits, no: Bits| {
            let tests_sign = (cc == Cond::Gt && c.is_ones()) || (cc == Cond::Lt && c.is_zero());
            cx.require("it tests the sign, and the choices are complements", tests_sign && yes == !no)?;
            let sign = build!(cx, cx.vt(x), (Sra x {c.width() - 1}));
            let sign = cx.resize(Op::SignExtend, vt, sign);
            Some(build!(cx, vt, (Xor sign {if cc == Cond::Lt { no } else { yes }})))
        };
    }
    "foldSelectOfBinops" {
        "select-inside-operation" "(select one:c left right)"
        "Both choices apply one operation to a common operand, so only the other operand is chosen."
            => |cx, vt, c, left, right| {
            let op = cx.op(left);
            (op.is_binary() && cx.op(right) == op && cx[left].types.len() == 1).then_some(())?;
            cx.require("nothing else uses the two operations", cx.has_one_use(left) && cx.has_one_use(right))?;
            let (mut operands, others) = (cx.operands::<2>(left), cx.operands::<2>(right));
            let side = [0, 1].into_iter().find(|&side| operands[1 - side] == others[1 - side])?;
            (cx.vt(operands[side]) == cx.vt(others[side])).then_some(())?;
            operands[side] = cx.select(c, operands[side], others[side]);
            Some(cx.node_with(op, vt, &operands, cx.flags(left) & cx.flags(right)))
        };
    }
}

fn require_arithmetic(cx: &mut Context) -> Option<()> {
    cx.require("the target prefers arithmetic to a select", cx.target.combining.computes_selected_constants)
}

/// LLVM's `shouldNormalizeToSelectSequence`.
fn prefers_sequence(cx: &Context, vt: Vt) -> bool {
    let is_split = matches!(cx.legality().conversion(vt).0, TypeAction::Expand | TypeAction::Split);
    cx.target.combining.prefers_select_sequences && !is_split
}

fn select_once(cx: &mut Context, logic: Op, conditions: [Value; 2], x: Value, y: Value) -> Option<Value> {
    cx.require("the target prefers one select", !prefers_sequence(cx, cx.vt(x)))?;
    let condition = cx.node(logic, Vt::I1, &conditions);
    Some(cx.select(condition, x, y))
}

/// Turns a `select` or `select_cc` of two loads, whose choices follow its `deciders`, into one of their addresses.
fn load_once(cx: &mut Context, select: Value, deciders: &[Value], [a, b]: [Value; 2]) -> Option<Value> {
    let (extension, memory) = joint_load(cx, cx.op(select), deciders, a, b)?;
    let mut operands = cx[select].operands.clone();
    operands[deciders.len()..][..2].copy_from_slice(&[cx.address(a), cx.address(b)]);
    let address = cx.node(cx.op(select), cx.pointer_type(), &operands);
    let load = cx.extending_load(extension, cx.vt(select), cx.operand(a, 0), address, memory);
    cx.combine_to(select, &[load]);
    cx.combine_to(a, &[load, load.result(1)]);
    cx.combine_to(b, &[load, load.result(1)]);
    Some(select)
}

/// LLVM's `foldSelectCCToShiftAnd`: `value` if `x` is negative, and otherwise zero.
pub fn sign_test_mask(cx: &mut Context, x: Value, value: Value) -> Option<Value> {
    let (from, vt) = (cx.vt(x), cx.vt(value));
    cx.require("the tested value is at least as wide", from.is_scalar_integer() && from.bits() >= vt.bits())?;
    let (op, amount) = match cx.int(value).and_then(Bits::exact_log2) {
        Some(bit) => (Op::Srl, from.bits() - 1 - bit),
        None => (Op::Sra, from.bits() - 1),
    };
    let shifted = build!(cx, from, (op x amount));
    cx.queue(shifted);
    let mask = build!(cx, vt, (Truncate shifted));
    cx.queue(mask);
    Some(build!(cx, vt, (And mask value)))
}

/// The one load that can stand for either of two.
fn joint_load(cx: &mut Context, op: Op, deciders: &[Value], a: Value, b: Value) -> Option<(Extension, MemOperand)> {
    let (first, second) = (cx.loaded(a)?.clone(), cx.loaded(b)?.clone());
    let extension = if first.extension == Extension::Any { second.extension } else { first.extension };
    let agree = first.vt == second.vt && [extension, Extension::Any].contains(&second.extension);
    cx.require("the loads are simple and alike", agree && first.is_simple() && second.is_simple())?;
    cx.require("the target can select an address", cx.legality().is_legal_or_custom(op, cx.pointer_type()))?;
    let worklist = [a, b].iter().chain(deciders).map(|value| value.node).collect();
    let mut search = AncestorSearch { worklist, ..Default::default() };
    let is_free = [a, b].iter().all(|load| search.reaches(cx, load.node, 8192) == Some(false));
    cx.require("neither the condition nor the other load depends on a load", is_free)?;
    let flags = first.flags & (second.flags | !(MemFlags::INVARIANT | MemFlags::DEREFERENCEABLE));
    Some((extension, MemOperand::new(first.vt, Place::Unknown, first.align().min(second.align()), flags)))
}
