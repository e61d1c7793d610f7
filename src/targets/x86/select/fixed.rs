//! Division and wide multiplication, whose operands and results are in fixed registers. Glue holds each sequence together.

use super::super::instructions::{accumulator, form};
use super::super::nodes::SMUL;
use super::{In, Loaded, Operand, Plain, address, covering, folds, inner, low_part, zero};
use crate::dag::{Detail, Node, Op, Reg, Value, Vt};
use crate::machine::Context;
use crate::passes::select::Covering;
use crate::rules;

const NO_ORDER: &str = "The copy touches no memory, so it hangs off the entry token. Glue decides where it goes.";
const KEEPS_OPERANDS: &str =
    "The instruction reads fixed registers, so nothing may come between it and the copies that fill them.";
const KEEPS_RESULTS: &str =
    "The results are in fixed registers, which anything in between could overwrite before they are copied.";

rules! { pub static RULES;
    "Select" {
        "x86-select-divide" "(sdivrem|udivrem dividend divisor)"
        "A division takes its dividend in the D and A registers, and leaves the quotient in A and the remainder in D. \
         Copies fill and empty them, and glue keeps all of it together."
        => |cx, n, op, vt, dividend, divisor| {
            let signed = op == Op::SDivRem;
            let glue = place_dividend(cx, dividend, signed && !cx.is_non_negative(dividend))?;
            run_and_copy(cx, n, form(if signed { "IDIV#" } else { "DIV#" }, vt, source(cx, n, divisor).0)?, divisor, glue)
        };
        "x86-select-wide-multiply" "(smul_lohi|umul_lohi ...)"
        "A full product takes one operand in the A register, and leaves its halves in A and D. Copies fill and empty \
         them, and glue keeps all of it together."
        => |cx, n, op, vt| {
            let [a, b] = with_load_second(cx, n);
            let glue = copy_in(cx, accumulator(vt, false), a, None);
            run_and_copy(cx, n, form(if op == Op::SMulLoHi { "IMUL#" } else { "MUL#" }, vt, source(cx, n, b).0)?, b, glue)
        };
        "x86-select-accumulator-multiply" "scalar:(mul|X86ISD::SMUL|X86ISD::UMUL ...)"
        "Only the form of multiplication that works on the A register does this, so a glued copy puts one operand there."
        => |cx, n, op, vt| {
            (vt == Vt::I8 || !matches!(op, Op::Mul | SMUL)).then_some(())?;
            let [a, b] = with_load_second(cx, n);
            let (suffix, b) = source(cx, n, b);
            let covering = covering(cx, n, form(if op == SMUL { "IMUL#" } else { "MUL#" }, vt, suffix)?, &[b, In(accumulator(vt, false), a)])?;
            let results = [vt, vt, Vt::I32][usize::from(vt == Vt::I8)..].into();
            let product = Covering { results, ..covering }.replace(cx, n.node)?;
            if vt != Vt::I8 {
                // The high half comes between the product and the flags.
                cx.dag.replace_value(product.result(1), product.result(2));
            }
            Some(product)
        };
    }
}

fn with_load_second(cx: &Context, product: Value) -> [Value; 2] {
    let [a, b] = cx.operands(product);
    if !folds(cx, product, product, b) && folds(cx, product, product, a) { [b, a] } else { [a, b] }
}

fn source(cx: &Context, root: Value, value: Value) -> (&'static str, Operand) {
    if folds(cx, root, root, value) { ("m", Loaded(value)) } else { ("r", Plain(value)) }
}

/// Returns the glue.
fn copy_in(cx: &mut Context, register: &'static str, value: Value, glue: Option<Value>) -> Value {
    let copy = cx.copy_to_reg(cx.entry(), Reg::Physical(register), value, Some(glue));
    cx.glued(copy, NO_ORDER, KEEPS_OPERANDS).result(1)
}

/// Extends the dividend to twice its width, in the registers that a division reads. Returns the glue.
fn place_dividend(cx: &mut Context, dividend: Value, signed: bool) -> Option<Value> {
    let vt = cx.vt(dividend);
    if vt == Vt::I8 {
        let extended = inner(cx, form(if signed { "MOVSX#" } else { "MOVZX#" }, Vt::I16, "rr8")?, Vt::I16, &[dividend]);
        return Some(copy_in(cx, "ax", extended, None));
    }
    let glue = copy_in(cx, accumulator(vt, false), dividend, None);
    if signed {
        let op = ["CWD", "CDQ", "CQO"].into_iter().find_map(|name| form(name, vt, ""))?;
        let spread = cx.raw(Node::new(op, &[Vt::Glue], &[glue]));
        return Some(cx.glued(spread, NO_ORDER, KEEPS_OPERANDS));
    }
    let zero = zero(cx, vt)?;
    Some(copy_in(cx, accumulator(vt, true), zero, Some(glue)))
}

/// Makes the instruction, and replaces the two results of `root` by copies from its two registers.
fn run_and_copy(cx: &mut Context, root: Value, op: Op, operand: Value, glue: Value) -> Option<Value> {
    let (vt, is_folded) = (cx.vt(root), op.name().ends_with('m'));
    let mut node = Node::new(op, &[Vt::Glue], &[operand, glue]);
    if is_folded {
        let operands = [&address::of_access(cx, operand)[..], &[cx.operand(operand, 0), glue]].concat();
        let accesses = Detail::MachineMemory([cx.access(operand)?.memory.clone()].into());
        node = Node::new(op, &[Vt::Chain, Vt::Glue], &operands).with_detail(accesses);
    }
    let instruction = cx.raw(node);
    cx.glued(instruction, "The instruction does the load, and so waits for what that waited for.", KEEPS_OPERANDS);
    let mut glue = instruction.result(is_folded.into());
    // ah cannot be copied to every register, so it is extended first.
    let extends_remainder = vt == Vt::I8 && cx.is_value_used(root.result(1));
    let mut results = [root, root.result(1)];
    if extends_remainder {
        let family = if op.name().starts_with('I') { "MOVSX#" } else { "MOVZX#" };
        let operands = [cx.register(vt, Reg::Physical("ah")), glue];
        let extended = cx.raw(Node::new(form(family, Vt::I32, "rr8_NOREX")?, &[Vt::I32, Vt::Glue], &operands));
        glue = cx.glued(extended, NO_ORDER, KEEPS_RESULTS).result(1);
        results[1] = low_part(cx, extended, vt);
    }
    for (result, is_high) in results.iter_mut().zip([false, true]) {
        if result.node == root.node && cx.is_value_used(*result) {
            *result = cx.copy_from_reg(cx.entry(), Reg::Physical(accumulator(vt, is_high)), vt, Some(Some(glue)));
            glue = cx.glued(*result, NO_ORDER, KEEPS_RESULTS).result(2);
        }
    }
    cx.dag.replace_node(root.node, &results);
    if is_folded {
        cx.dag.replace_value(operand.result(1), instruction);
    }
    cx.dag.record_succession(root.node, instruction.node);
    cx.dag.delete_unused(vec![root.node]);
    Some(instruction)
}
