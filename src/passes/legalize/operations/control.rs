//! Comparisons, jumps, the stack pointer and variadic arguments, where the target has nothing of its own.

use super::super::expansions::has;
use crate::dag::{Cond, Extension, MemFlags, MemOperand, Op, Place, Reg, Value, Vt};
use crate::machine::{Action, Context};
use crate::{build, handlers};

const STACK_POINTER: &str = "The stack pointer is read and written in program order, and not in the middle of a call.";
const LIST: &str = "The va_list is in memory, and is read before it is written.";

handlers! { pub(super) static EXPANSIONS: Context;
    "comparison-by-select-cc" "ExpandNode" [SetCc]
    "No instruction puts the result of a comparison in a register, so a select_cc chooses 1 or 0."
    => |cx, n, _, vt, [a, b, condition]| {
        can_test(cx, cx.cond(condition)?, a).then_some(())?;
        build!(cx, vt, (SelectCc[cx.flags(n)] a b 1 0 condition))
    };
    "select-by-select-cc" "ExpandNode" [Select]
    "The target chooses only by comparing, so the select takes in its comparison, or compares its condition with zero."
    => |cx, n, _, vt, [condition, yes, no]| {
        let [a, b, test] = cx.operands_of(Op::SetCc, condition).unwrap_or_else(|| against_zero(cx, condition));
        build!(cx, vt, (SelectCc[cx.flags(n)] a b yes no test))
    };
    "branch-by-br-cc" "ExpandNode" [BrCond]
    "The target branches only by comparing, so the branch takes in its comparison, or tests its condition's low bit."
    => |cx, _, _, vt, [chain, condition, destination]| {
        let comparison = cx.operands_of(Op::SetCc, condition).filter(|&[a, _, _]| has(cx, Op::BrCc, cx.vt(a)));
        let [a, b, test] = comparison.unwrap_or_else(|| {
            let is_bit = cx.is_undef(condition) || cx.operands_of(Op::And, condition).is_some_and(|[_, c]| cx.is_int(c, 1));
            let bit = if is_bit { condition } else { cx.zero_extend_in_reg(condition, 1) };
            against_zero(cx, bit)
        });
        build!(cx, vt, (BrCc chain test a b destination))
    };
    "swap-comparison" "LegalizeSetCCCondCode" [SetCc]
    "The target lacks this comparison of {1}, but has its mirror image, so the operands change places."
    => |cx, n, _, vt, [a, b, condition]| {
        let mirrored = Some(cx.cond(condition)?.swapped()).filter(|&mirrored| can_test(cx, mirrored, a))?;
        build!(cx, vt, (SetCc[cx.flags(n)] b a mirrored))
    };
    "opposite-comparison" "LegalizeSetCCCondCode" [SetCc]
    "The target lacks this comparison of {1}, so it makes the opposite one, and an xor flips the answer."
    => |cx, n, _, vt, [a, b, condition]| {
        let opposite = cx.cond(condition)?.inverse(cx.vt(a).is_integer());
        let ways = [(a, b, opposite), (b, a, opposite.swapped())];
        let (a, b, opposite) = ways.into_iter().find(|way| can_test(cx, way.2, a))?;
        build!(cx, vt, (Xor (SetCc[cx.flags(n)] a b opposite) 1))
    };
    "compare-twice" "LegalizeSetCCCondCode" [SetCc]
    "No one comparison of {1} treats NaN in this way, so two are combined. Only NaN is not equal to itself."
    => |cx, _, _, vt, [a, b, condition]| {
        let condition = cx.cond(condition)?;
        let ordered = match condition {
            Cond::Ordered | Cond::Unordered => build!(cx, vt, (And (SetCc a a {Cond::Oeq}) (SetCc b b {Cond::Oeq}))),
            Cond::One | Cond::Ueq => build!(cx, vt, (Or (SetCc a b {Cond::Ogt}) (SetCc a b {Cond::Olt}))),
            _ => return None,
        };
        if condition.holds_when_unordered()? { cx.logical_not(ordered) } else { ordered }
    };
    "select-on-nan" "LegalizeSetCCCondCode" [SelectCc]
    "The target cannot ask whether a number is NaN. It asks whether it equals itself, and the choices change places."
    => |cx, _, op, vt, [a, b, yes, no, condition]| {
        (cx.cond(condition)? == Cond::Unordered && !can_test(cx, Cond::Unordered, a)).then_some(())?;
        let [a, b] = [a, b].map(|x| cx.compare(x, Cond::Oeq, x));
        build!(cx, vt, (op (And:{cx.vt(a)} a b) 0 no yes {Cond::Ne}))
    };
    "separate-select-cc" "ExpandNode" [SelectCc]
    "The target has no select_cc, so a setcc compares and a select chooses."
    => |cx, n, _, vt, [a, b, yes, no, condition]| {
        build!(cx, vt, (Select[cx.flags(n)] {cx.compare(a, cx.cond(condition)?, b)} yes no))
    };
    "jump-through-table" "ExpandNode" [BrJt]
    "The destination is loaded from the jump table, and an indirect branch goes there."
    => |cx, _, _, _, [chain, table, index]| {
        let (entry, pointer) = (cx.target.legalizing.jump_table_entry, cx.pointer_type());
        let address = build!(cx, pointer, (Add table (Shl index {entry.bytes().ilog2()})));
        let memory = MemOperand::new(entry, Place::JumpTable, entry.bytes(), MemFlags::LOAD);
        let destination = cx.extending_load(Extension::Sign, pointer, chain, address, memory);
        cx.chained(destination, "The load takes the jump's place at the end of the block.");
        let jump = build!(cx, Vt::Chain, (BrInd {destination.result(1)} destination));
        cx.chained(jump, "The jump ends the block, so it comes after everything else.")
    };
    "drop-operation" "ExpandNode" [VaEnd Prefetch]
    "On this target {0} needs no code, so its users wait for its chain instead."
    => |_, _, _, _, [chain]| chain;
    "trap-for-debugger" "ExpandNode" [DebugTrap] "The target has one kind of trap, which serves for the debugger too."
    => |cx, _, _, vt, [chain]| build!(cx, vt, (Trap chain));
    "read-stack-pointer" "ExpandNode" [StackSave] "Saving the stack is a copy from the stack pointer."
    => |cx, _, _, vt, [chain]| {
        let copy = cx.copy_from_reg(chain, stack_pointer(cx), vt, None);
        [copy, copy.result(1)]
    };
    "write-stack-pointer" "ExpandNode" [StackRestore] "Restoring the stack is a copy to the stack pointer."
    => |cx, _, _, _, [chain, saved]| cx.copy_to_reg(chain, stack_pointer(cx), saved, None);
    "move-stack-pointer" "ExpandDYNAMIC_STACKALLOC" [DynamicStackAlloc]
    "The size is subtracted from the stack pointer. An empty call sequence keeps other users of the stack away."
    => |cx, _, _, vt, [chain, size, align]| {
        let (zero, align) = (cx.target_constant(vt, 0), cx.any_int(align)?);
        let start = cx.multi(Op::CallSeqStart, &[Vt::Chain, Vt::Glue], &[chain, zero, zero]);
        let old = cx.copy_from_reg(start, stack_pointer(cx), vt, None);
        let mut new = build!(cx, vt, (Sub old size));
        if align.low_u64() > cx.convention().stack_align {
            new = build!(cx, vt, (And new {-align}));
        }
        let copy = cx.copy_to_reg(old.result(1), stack_pointer(cx), new, None);
        let end = cx.multi(Op::CallSeqEnd, &[Vt::Chain, Vt::Glue], &[copy, zero, zero]);
        for node in [start, old, copy, end] {
            cx.chained(node, STACK_POINTER);
        }
        [new, end]
    };
    "read-variadic-argument" "expandVAArg" [VaArg]
    "The va_list is a pointer. It is loaded, aligned, stored back past the argument, and the argument is loaded."
    => |cx, _, _, vt, [chain, list, _, align]| {
        let (pointer, align) = (cx.pointer_type(), cx.any_int(align)?.low_u64());
        let [least, most] = cx.convention().variations.argument_align;
        let align = align.min(most) as i64;
        let position = cx.load(chain, list, plain(pointer));
        let aligned = if align > least as i64 { build!(cx, pointer, (And (Add position {align - 1}) {-align})) } else { position };
        let next = build!(cx, pointer, (Add aligned {vt.bytes() as i64}));
        let store = cx.store(position.result(1), next, list, plain(pointer));
        let argument = cx.load(store, aligned, MemOperand { base_align: vt.bytes().min(most), ..plain(vt) });
        for node in [position, store, argument] {
            cx.chained(node, LIST);
        }
        [argument, argument.result(1)]
    };
    "copy-variadic-list" "expandVACopy" [VaCopy] "The va_list is a pointer, so a load and a store copy it."
    => |cx, _, _, _, [chain, destination, source]| {
        let position = cx.load(chain, source, plain(cx.pointer_type()));
        cx.chained(position, LIST);
        let store = cx.store(position.result(1), position, destination, plain(cx.pointer_type()));
        cx.chained(store, LIST)
    };
}

fn against_zero(cx: &mut Context, value: Value) -> [Value; 3] {
    [value, cx.constant(cx.vt(value), 0), cx.condition(Cond::Ne)]
}

fn can_test(cx: &Context, condition: Cond, operand: Value) -> bool {
    matches!(cx.legality().condition_action(condition, cx.vt(operand)), Action::Legal | Action::Custom)
}

fn stack_pointer(cx: &Context) -> Reg {
    Reg::Physical(cx.convention().stack_pointer)
}

/// An aligned access to memory of which nothing else is known.
fn plain(vt: Vt) -> MemOperand {
    MemOperand::new(vt, Place::Unknown, vt.bytes(), MemFlags::empty())
}
