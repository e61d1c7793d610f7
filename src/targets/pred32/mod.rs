//! pred32: RV32IM without branches or calls, and with predicate registers. LLVM has no such target.
//!
//! It is described as changes to riscv32. That `br` is not legal is what makes the pipeline predicate each function.

mod instructions;
mod rules;
mod select;

use std::sync::LazyLock;

use crate::dag::{Op, Vt};
use crate::machine::{Action, Legality, Rule, Target, index_patterns};

/// Constant sizes up to this many pieces are copied in place, since `memcpy` cannot be called.
const MOST_TRANSFER_STORES: usize = 256;

static COMBINES: &[&[Rule]] = &[rules::COMBINES];

pub static PRED32: LazyLock<Target> = LazyLock::new(|| {
    let description = "RV32IM without branches or calls, with predicate registers, a select and predicated accesses";
    let mut target = Target { name: "pred32", description, ..super::riscv::rv32() };
    add_predicates(&mut target.legality);
    target.legalizing.operations = [&[rules::LOWERINGS], target.legalizing.operations].concat().leak();
    // RISC-V's own combines mostly serve to avoid the branch that a select is there.
    target.combining.rules = COMBINES;
    target.convention.transfer_stores = [MOST_TRANSFER_STORES; 2];
    target.instructions.opcodes.extend(instructions::PREDICATED.iter().map(|row| (row.op, row)));
    target.instructions.register_class = |vt| if vt == Vt::I1 { "pred" } else { "gpr" };
    let own = [select::COMPARISONS, select::PATTERNS];
    target.selecting.rules.extend(own.into_iter().flatten());
    for (op, first) in index_patterns(&own) {
        target.selecting.patterns.entry(op).or_default().splice(..0, first);
    }
    target
});

fn add_predicates(table: &mut Legality) {
    use Op::*;
    table.types.push(Vt::I1);
    table.boolean = Vt::I1;
    table.conditions.clear();
    table.set(Action::Expand, &[Vt::Chain], &[Br, BrCond, BrInd]);
    table.set(Action::Legal, &[Vt::I32], &[Select]);
    table.set(Action::Expand, &[Vt::I1], &[BrCc, SelectCc, SDivRem, UDivRem, SMulLoHi, UMulLoHi]);
    for handler in rules::LOWERINGS {
        table.set(Action::Custom, &[Vt::I1], handler.ops);
    }
}
