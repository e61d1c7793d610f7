//! Rules that many opcodes share: constant folding, canonical order, and the folds that `getNode` would have made.

use crate::dag::{Flags, Node, Op, Value};
use crate::machine::Context;
use crate::rules;

rules! { pub static RULES;
    "visitMERGE_VALUES" {
        "unbundle" "(merge_values ...)" "The users of each result take the bundled value directly." => |cx, n| {
            cx.queue_users(n);
            // Redirecting a user can merge it into a twin, whose uses then need redirecting too.
            while cx.is_live(n) && !cx.is_unused(n) {
                let values = cx[n].operands.clone();
                cx.dag.replace_node(n.node, &values);
            }
            cx.delete_and_requeue(n.node);
            Some(n)
        };
    }
    "FoldConstantArithmetic" {
        "fold-constants"
        "(add|sub|mul|mulhu|mulhs|sdiv|udiv|srem|urem|and|or|xor|shl|srl|sra|rotl|rotr|fshl|fshr|smin|smax|umin|umax|\
          abs|abds|abdu|scmp|ucmp|saddsat|uaddsat|ssubsat|usubsat|bswap|bitreverse|ctpop|ctlz|cttz|ctlz_zero_undef|\
          cttz_zero_undef|sign_extend|zero_extend|any_extend|truncate|bitcast|fadd|fsub|fmul|fdiv|frem|fma|fneg|fabs|\
          fcopysign|fp_extend|sint_to_fp|uint_to_fp|fp_to_sint|fp_to_uint|fminnum|fmaxnum|ffloor|fceil|ftrunc ...)"
        "The operands are constants, so the result is one too." => |cx, n, op, vt| {
            let operands = cx[n].operands.clone();
            cx.require("every operand is a constant", operands.iter().all(|&operand| cx.is_fixed(operand)))?;
            let makes_float = vt.is_float() && !cx.vt(operands[0]).is_float();
            cx.require("a new float constant is allowed", !makes_float || cx.may_use(Op::ConstantFp, vt))?;
            cx.fold_constants(op, vt, &operands)
        };
    }
    "canonicalizeCommutativeBinop" {
        "constant-to-the-right"
        "(add|mul|mulhu|mulhs|umul_lohi|smul_lohi|and|or|xor|smin|smax|umin|umax|saddsat|uaddsat|saddo|uaddo|\
          addc|adde|fadd|fmul ...)"
        "A constant goes on the right, where every other rule looks for it." => |cx, n| {
            let [a, b] = cx.operands(n);
            cx.require("only the left operand is a constant", cx.is_fixed(a) && !cx.is_fixed(b))?;
            rebuild(cx, n)
        };
    }
    "getNode" {
        "trivial-operation"
        "(add|sub|mul|sdiv|udiv|srem|urem|and|or|xor|shl|srl|sra|rotl|rotr|select|vselect|sign_extend_inreg|bswap|bitcast|\
          fadd|fsub|fmul|fdiv|fneg|extract_vector_elt|extract_subvector|BUILD_VECTOR|concat_vectors ...)"
        "With the operands that it has now, this operation is trivial." => |cx, n, vt| {
            let is_bit_arithmetic = vt.element_bits() == 1 && matches!(cx.op(n), Op::Add | Op::Sub | Op::Mul);
            (!is_bit_arithmetic).then_some(())?;
            cx.fold(&cx[n].clone())
        };
    }
    "foldBinOpIntoSelect" {
        "operation-into-select" "(add|sub|mul|sdiv|udiv|srem|urem|and|or|xor|shl|srl|sra ...)"
        "Both values that the select can give are constants, so the operation is done on each of them now."
            => |cx, n| push_into_select(cx, n);
    }
    "visitFREEZE" {
        "needless-freeze" "(freeze x)" "The value can be neither undef nor poison."
            => |cx, x| cx.require("the value is well defined", cx.is_never_poison(x, 0)).map(|()| x);
        "share-freeze" "(freeze x)" "The other users of {0} take its frozen value too, so that all agree."
            => |cx, n, x| {
            cx.require("the value has other users", !cx.is_undef(x) && !cx.has_one_use(x))?;
            cx.mention(x);
            cx.dag.replace_value(n, x);
            freeze_for_all_users(cx, x);
            Some(n)
        };
        "freeze-operands" "(freeze x)" "The operation makes no poison itself, so its operands are frozen instead."
            => |cx, n, x| push_freeze(cx, n, x);
    }
}

rules! { pub static LAST;
    "combine" {
        "commuted-twin" "(add|mul|mulhu|mulhs|umul_lohi|smul_lohi|and|or|xor|smin|smax|umin|umax|fadd|fmul ...)"
        "The same operation exists already, with its operands the other way round." => |cx, n| {
            let [a, b] = cx.operands(n);
            (a != b && cx.any_int(b).is_none()).then_some(())?;
            let twin = cx.find(&Node::new(cx.op(n), &cx[n].types, &[b, a]))?;
            cx.dag.set_flags(twin, cx.flags(twin) & cx.flags(n));
            Some(twin.result(0))
        };
    }
}

/// Builds the node afresh, which folds and orders its operands.
fn rebuild(cx: &mut Context, node: Value) -> Option<Value> {
    let Node { op, types, operands, flags, .. } = cx[node].clone();
    Some(cx.multi_with(op, &types, &operands, flags)).filter(|&new| new != node)
}

fn push_into_select(cx: &mut Context, node: Value) -> Option<Value> {
    let (op, vt, operands) = (cx.op(node), cx.vt(node), cx.operands::<2>(node));
    let side = operands.iter().position(|&operand| cx.op(operand) == Op::Select && cx.has_one_use(operand))?;
    let ([condition, yes, no], other) = (cx.operands(operands[side]), operands[1 - side]);
    let (yes_bits, no_bits) = (cx.int(yes)?, cx.int(no)?);
    let is_mask = matches!(op, Op::And | Op::Or) && yes_bits == !no_bits && (yes_bits.is_zero() || no_bits.is_zero());
    cx.require("the other operand is a constant, or the select is a mask", is_mask || cx.int(other).is_some())?;
    let mut apply = |arm: Value| {
        let ordered = if side == 0 { [arm, other] } else { [other, arm] };
        let decides = cx.is_int(arm, if op == Op::And { 0 } else { -1 });
        if is_mask { Some(if decides { arm } else { other }) } else { cx.fold_constants(op, vt, &ordered) }
    };
    let (yes, no) = (apply(yes)?, apply(no)?);
    Some(cx.select(condition, yes, no))
}

fn freeze_for_all_users(cx: &mut Context, value: Value) {
    let frozen = cx.freeze(value);
    if frozen != value {
        cx.dag.replace_value(value, frozen);
        cx.dag.update_operands(frozen.node, &[value]);
    }
}

fn push_freeze(cx: &mut Context, freeze: Value, inner: Value) -> Option<Value> {
    let op = cx.op(inner);
    let is_harmless = !matches!(op, Op::Srl | Op::Sra) && !cx.can_create_poison(inner, false, 0);
    cx.require("the operation cannot make poison", is_harmless && cx[inner].types.len() == 1)?;
    cx.require_one_use(inner)?;
    let operands = cx[inner].operands.clone();
    let is_doubtful =
        |&index: &usize| !cx.is_never_poison(operands[index], 1) && !operands[..index].contains(&operands[index]);
    let doubtful: Vec<usize> = (0..operands.len()).filter(is_doubtful).collect();
    let allows_many =
        matches!(op, Op::SetCc | Op::SelectCc | Op::BuildVector | Op::BuildPair | Op::ConcatVectors | Op::FMul);
    cx.require("only one operand may be poison", doubtful.len() <= 1 || allows_many)?;
    for index in doubtful {
        let operand = cx.operand(cx.operand(freeze, 0), index);
        if !cx.is_undef(operand) {
            freeze_for_all_users(cx, operand);
        }
        if !cx.is_live(freeze) {
            return Some(freeze);
        }
    }
    let Node { types, mut operands, flags, .. } = cx[cx.operand(freeze, 0)].clone();
    for operand in &mut operands {
        *operand = if cx.is_undef(*operand) { cx.freeze(*operand) } else { *operand };
    }
    Some(cx.node_with(op, types[0], &operands, flags - Flags::POISONING))
}
