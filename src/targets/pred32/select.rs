//! The patterns that are tried before RISC-V's: predicates, selects and predicated accesses.

use super::instructions::*;
use crate::dag::{Cond, Node, Vt};
use crate::{patterns, rules};

rules! { pub static COMPARISONS;
    "Select" {
        "select-pred-compare" "(setcc a b cc)"
        "A comparison writes a predicate register. There are six, and the other four exchange their operands."
        => |cx, vt, a, b, cc: Cond| {
            let tests =
                [(Cond::Eq, CMPEQ), (Cond::Ne, CMPNE), (Cond::Lt, CMPLT), (Cond::Ge, CMPGE), (Cond::Ult, CMPLTU), (Cond::Uge, CMPGEU)];
            let fitting = |(cc, operands)| Some((tests.into_iter().find(|test| test.0 == cc)?.1, operands));
            let (op, operands) = [(cc, [a, b]), (cc.swapped(), [b, a])].into_iter().find_map(fitting)?;
            let operands = operands.map(|operand| (cx.target.selecting.operands)(cx, "register", operand)[0]);
            let predicate = cx.raw(Node::new(op, &[Vt::I1], &operands));
            Some(if vt == Vt::I1 { predicate } else { cx.raw(Node::new(MVFROMP, &[vt], &[predicate])) })
        };
    }
}

patterns! { pub static PATTERNS;
    "pset", "i1:c@(Constant)" => "(PSET imm:c)";
    "pnot", "(xor:i1 p -1)" => "(PNOT p)";
    "pand", "(and:i1 p q)" => "(PAND p q)";
    "por", "(or:i1 p q)" => "(POR p q)";
    "pxor", "(xor:i1 p q)" => "(PXOR p q)";
    "to-predicate", "(truncate:i1 x)" => "(MVTOP x)";
    "from-predicate", "(zero_extend|any_extend i1:p)" => "(MVFROMP p)";
    "spread-predicate", "(sign_extend i1:p)" => "(SUB $x0 (MVFROMP p))";
    "sel", "(select i1:p yes no)" => "(SEL p register:yes register:no)";
    "sel-by-register", "(select x yes no)" => "(SEL (MVTOP:i1 x) register:yes register:no)";
    "lb-if", "8-bit:signed:(load _ at _ p)" => "(LB_IF address:at p)";
    "lbu-if", "8-bit:(load _ at _ p)" => "(LBU_IF address:at p)";
    "lhu-if", "16-bit:unsigned:(load _ at _ p)" => "(LHU_IF address:at p)";
    "lh-if", "16-bit:(load _ at _ p)" => "(LH_IF address:at p)";
    "lw-if", "32-bit:(load _ at _ p)" => "(LW_IF address:at p)";
    "sb-if", "8-bit:(store _ x at _ p)" => "(SB_IF x address:at p)";
    "sh-if", "16-bit:(store _ x at _ p)" => "(SH_IF x address:at p)";
    "sw-if", "32-bit:(store _ x at _ p)" => "(SW_IF x address:at p)";
    "trap-if", "(trap|debugtrap _ p)" => "(TRAP_IF p)";
}
