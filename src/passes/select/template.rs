//! Builds the instructions of a selection rule's template. The `patterns!` macro says what a template means.

use smallvec::smallvec;

use super::Covering;
use crate::dag::{Detail, EdgeKind, Flags, Node, Op, Reg, Value, Vt};
use crate::machine::{Context, Results};
use crate::pattern::{Match, NodePattern, Pattern};

/// Turns the matched node into the top instruction, in place unless an equal one exists.
pub fn build(cx: &mut Context, pattern: &Pattern, template: &Pattern, found: &Match) -> Value {
    let Pattern::Node(top) = template else { return operands(cx, template, found)[0] };
    let (root, matched) = (found.root, cx[found.root].clone());
    let mut node = Node { op: top.ops[0], detail: Detail::None, ..matched.clone() };
    node.operands = top.operands.iter().flat_map(|operand| operands(cx, operand, found)).collect();
    let unnamed = matched.operands.iter().skip(named_operands(pattern));
    node.operands.extend(unnamed.copied().filter(|&operand| cx.edge_kind(operand) == EdgeKind::Data));
    if let Some(implicit) = top.vt {
        let own = matched.types.iter().copied().filter(|vt| !matches!(vt, Vt::Chain | Vt::Glue));
        let (results, operands) = (own.chain([implicit]).collect(), node.operands.to_vec());
        let covering = Covering { op: node.op, results, operands, load: None, fixed: smallvec![] };
        return covering.replace_on(cx, root.node, cx.input(root, EdgeKind::Chain));
    }
    node.operands.extend([EdgeKind::Chain, EdgeKind::Glue].into_iter().filter_map(|kind| cx.input(root, kind)));
    if (cx.target.instructions.may_raise_exception)(node.op) {
        node.flags |= Flags::NOFPEXCEPT;
    }
    if let Some(access) = cx.access(root) {
        node.detail = Detail::MachineMemory([access.memory.clone()].into());
    }
    cx.dag.morph(root.node, node).result(0)
}

fn named_operands(pattern: &Pattern) -> usize {
    match pattern {
        Pattern::Node(node) => node.operands.len(),
        Pattern::Named(_, inner) | Pattern::Tested(_, inner) => named_operands(inner),
        _ => 0,
    }
}

fn operands(cx: &mut Context, template: &Pattern, found: &Match) -> Results {
    let word = cx.pointer_type();
    smallvec![match template {
        Pattern::Named(name, _) => match name.strip_prefix('$') {
            Some(register) => cx.register(word, Reg::Physical(register)),
            None => found[name],
        },
        Pattern::Int(number) => cx.target_constant(word, *number),
        Pattern::Tested(name, inner) => {
            let value = operands(cx, inner, found)[0];
            match *name {
                "imm" => cx.leaf(Op::TargetConstant, cx.vt(value), cx[value].detail.clone()),
                _ => return (cx.target.selecting.operands)(cx, name, value),
            }
        }
        Pattern::Node(NodePattern { ops, vt, operands: inner, .. }) => {
            let inner: Results = inner.iter().flat_map(|operand| operands(cx, operand, found)).collect();
            cx.raw(Node::new(ops[0], &[vt.unwrap_or(word)], &inner))
        }
        _ => panic!("{template:?} does not say what to build"),
    }]
}
