//! An independent check of a DAG: it reads only the graph, and trusts no pass.

use std::fmt;

use super::opcode::Shape;
use super::{Dag, EdgeKind, NodeId, Op, Vt};

#[derive(Clone, PartialEq, Debug)]
pub struct Fault {
    pub nodes: Vec<NodeId>,
    pub message: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Dag {
    /// Checks operands, types and glue of every node, and that there is no cycle.
    pub fn verify(&self) -> Result<(), Fault> {
        for id in self.nodes() {
            if let Some(problem) = self.problem(id) {
                return Err(Fault { nodes: vec![id], message: format!("{problem}: {}", self.line(id)) });
            }
        }
        let Some(nodes) = self.find_cycle() else { return Ok(()) };
        let labels: Vec<String> = nodes.iter().map(|&id| self[id].label.to_string()).collect();
        Err(Fault { nodes, message: format!("a cycle: {}", labels.join(" → ")) })
    }

    fn problem(&self, id: NodeId) -> Option<&'static str> {
        let node = &self[id];
        if node.operands.iter().any(|&operand| !self.is_live(operand)) {
            return Some("an operand is deleted");
        }
        if node.operands.iter().any(|&operand| self.op(operand) == Op::Stub) {
            return None;
        }
        if node.operands.iter().any(|operand| operand.result as usize >= self[*operand].types.len()) {
            return Some("an operand names a result that does not exist");
        }
        let glue = self.output(id, EdgeKind::Glue);
        if glue.is_some_and(|glue| self.value_uses(glue).filter(|place| !self.is_unused(place.user)).count() > 1) {
            return Some("its glue has more than one user");
        }
        (!self.is_well_typed(id)).then_some("an operand has the wrong type")
    }

    pub fn is_well_typed(&self, id: NodeId) -> bool {
        let node = &self[id];
        let types: Vec<Vt> = node.operands.iter().map(|&operand| self.vt(operand)).collect();
        let Some(&result) = node.types.first() else { return false };
        if types.iter().chain(&node.types).any(|vt| matches!(vt, Vt::Foreign(_))) {
            return true;
        }
        match (node.op.shape(), &types[..]) {
            (Shape::Any, _) | (Shape::Leaf, []) => true,
            (Shape::Same(count), _) => types.len() == count && types.iter().all(|&vt| vt == result),
            (Shape::Shift, &[value, amount]) => value == result && amount.is_integer(),
            (Shape::Widen, &[from]) => from.lanes() == result.lanes() && from.bits() < result.bits(),
            (Shape::Narrow, &[from, ..]) => from.lanes() == result.lanes() && from.bits() > result.bits(),
            (Shape::Reinterpret, &[from]) => from.bits() == result.bits(),
            (Shape::InRegister, &[value, Vt::Chain]) => value == result,
            (Shape::Compare, &[a, b, Vt::Chain]) => a == b,
            (Shape::Select, &[condition, a, b]) => condition.is_integer() && a == result && b == result,
            (Shape::Chained, &[Vt::Chain, ..]) => true,
            (Shape::Chains, _) => types.iter().all(|&vt| vt == Vt::Chain),
            _ => false,
        }
    }
}
