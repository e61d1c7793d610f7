//! Builds the result of a one-line rule.

use smallvec::SmallVec;

use crate::dag::{Op, Value, Vt};
use crate::machine::{Context, IntoOperand};
use crate::pattern::{Match, Pattern};

pub fn build(cx: &mut Context, template: &Pattern, found: &Match) -> Value {
    operand(cx, template, found, (Op::MergeValues, cx.vt(found.root), &[]))
}

/// `place` is the node that the result is for: its opcode, its type and its operands so far.
fn operand(cx: &mut Context, template: &Pattern, found: &Match, place: (Op, Vt, &[Value])) -> Value {
    let (user, vt, before) = place;
    match template {
        Pattern::Named(name, _) => found[name],
        Pattern::Int(number) => number.into_operand(cx, user, vt, before),
        Pattern::Cond(condition) => cx.condition(*condition),
        Pattern::Type(named) => cx.value_type(*named),
        Pattern::Undef => cx.undef(vt),
        Pattern::Node(node) => {
            let vt = node.vt.or(node.type_name.map(|name| cx.vt(found[name]))).unwrap_or(vt);
            let mut operands = SmallVec::<[Value; 5]>::new();
            for inner in &node.operands {
                operands.push(operand(cx, inner, found, (node.ops[0], vt, &operands)));
            }
            cx.node(node.ops[0], vt, &operands)
        }
        Pattern::Any | Pattern::Constant | Pattern::Tested(..) => panic!("{template:?} does not say what to build"),
    }
}
