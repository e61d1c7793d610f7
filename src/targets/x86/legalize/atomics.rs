//! Atomic operations. x86 orders memory strongly, so only a store followed by a load ever needs a fence.

use super::super::condition::Cc;
use super::super::instructions::accumulator;
use super::super::nodes::{LADD, LAND, LCMPXCHG_DAG, LOR, LSUB, LXOR};
use super::flags::Test;
use crate::dag::{Node, Op, Reg, Value, Vt};
use crate::handlers;
use crate::machine::Context;

const IN_ORDER: &str = "An atomic access stays in program order with every other memory access.";
const KEEPS_ACCUMULATOR: &str =
    "CMPXCHG reads and writes the accumulator, and sets the flags. Nothing may come between it and those copies.";

handlers! { pub(super) static LOWERINGS: Context;
    "x86-compiler-fence" "LowerATOMIC_FENCE" [AtomicFence]
    "The hardware keeps this order anyway, so only the compiler must be held back."
    => |cx, _, _, _, [chain, ordering, scope]| {
        (!cx.is_int(ordering, 7) || cx.is_int(scope, 0)).then(|| cx.node(Op::MemBarrier, Vt::Chain, &[chain]))?
    };
    "x86-full-fence" "emitLockedStackOp" [AtomicFence]
    "Any locked instruction is a full fence, and one that changes nothing on the stack is faster than MFENCE."
    => |cx, _, _, _, [chain]| {
        let [base, index, segment] = [("rsp", Vt::I64), ("noreg", Vt::I64), ("noreg", Vt::I16)].map(|(name, vt)| cx.register(vt, Reg::Physical(name)));
        let [scale, displacement, zero] = [(Vt::I8, 1), (Vt::I32, -64), (Vt::I32, 0)].map(|(vt, number)| cx.target_constant(vt, number));
        let operands = [base, scale, index, displacement, segment, zero, chain];
        cx.raw(Node::new(Op::Machine("OR32mi8Locked"), &[Vt::I32, Vt::Chain], &operands)).result(1)
    };
    "x86-atomic-store" "LowerATOMIC_STORE" [AtomicStore]
    "A plain store could be overtaken by a later load. An exchange is locked, and so cannot."
    => |cx, n, _, _, [chain, value, address]| match cx.access(n)?.ordering {
        Some("seq_cst") => like(cx, n, Op::AtomicSwap, &[cx.vt(value), Vt::Chain], &[chain, address, value]).result(1),
        _ => n,
    };
    "x86-locked-update" "lowerAtomicArith" [AtomicLoadAdd AtomicLoadSub AtomicLoadAnd AtomicLoadOr AtomicLoadXor]
    "Nothing uses the old value, so an ordinary instruction with a lock prefix will do."
    => |cx, n, op, vt, [chain, address, value]| {
        let locked = [(Op::AtomicLoadAdd, LADD), (Op::AtomicLoadSub, LSUB), (Op::AtomicLoadAnd, LAND), (Op::AtomicLoadOr, LOR), (Op::AtomicLoadXor, LXOR)];
        let (_, locked) = locked.into_iter().find(|pair| pair.0 == op && !cx.is_value_used(n))?;
        [cx.undef(vt), like(cx, n, locked, &[Vt::I32, Vt::Chain], &[chain, address, value]).result(1)]
    };
    "x86-fetch-and-add" "lowerAtomicArith" [AtomicLoadAdd AtomicLoadSub]
    "XADD is the only update that gives the old value, so a subtraction adds the negation."
    => |cx, n, op, vt, [chain, address, value]| {
        let addend = if op == Op::AtomicLoadSub { cx.negate(value) } else { value };
        let old = like(cx, n, Op::AtomicLoadAdd, &[vt, Vt::Chain], &[chain, address, addend]);
        [old, old.result(1)]
    };
    "x86-compare-and-swap" "LowerCMP_SWAP" [AtomicCmpSwapWithSuccess]
    "CMPXCHG expects the old value in the accumulator. It leaves there what it found, and sets the zero flag on success."
    => |cx, n, _, vt, [chain, address, expected, new]| {
        let register = Reg::Physical(accumulator(vt, false));
        let copy = cx.copy_to_reg(chain, register, expected, Some(None));
        let operands = [copy, address, new, cx.target_constant(Vt::I8, vt.bytes() as i64), copy.result(1)];
        let swap = like(cx, n, LCMPXCHG_DAG, &[Vt::Chain, Vt::Glue], &operands);
        let found = cx.copy_from_reg(swap, register, vt, Some(Some(swap.result(1))));
        let flags = cx.copy_from_reg(found.result(1), Reg::Physical("eflags"), Vt::I32, Some(Some(found.result(2))));
        for node in [copy, swap, found, flags] {
            cx.glued(node, IN_ORDER, KEEPS_ACCUMULATOR);
        }
        [found, Test { cc: Cc::Equal, flags }.value(cx), flags.result(1)]
    };
}

/// Another node for the same access.
fn like(cx: &mut Context, access: Value, op: Op, types: &[Vt], operands: &[Value]) -> Value {
    cx.raw(Node::new(op, types, operands).with_detail(cx[access].detail.clone()))
}
