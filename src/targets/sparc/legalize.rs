//! What SPARC does about its `Custom` operations: LLVM's `LowerOperation` and `ReplaceNodeResults`.

use super::PAIR;
use super::emission::{HIGH, LOW};
use super::lowering::RESERVED;
use super::nodes::*;
use super::semantics::{FIRST_FLOAT_CODE, FLOAT_CONDITIONS, HALVES, INTEGER_CODES};
use crate::dag::{Cond, Node, Reg, Value, Vt};
use crate::machine::{Context, EXTRACT_SUBREG, IMPLICIT_DEF, INSERT_SUBREG, Legalizing, Lowerings};
use crate::targets::common::addresses::*;
use crate::{build, handlers};

const KEEPS_CODES: &str =
    "The comparison's result is in the condition codes, which any other comparison would overwrite.";
const STACK_POINTER: &str = "The stack pointer is read and written in program order.";
/// Where a window's i6 and i7 are saved in its frame.
const SAVED_FRAME_POINTER: i64 = 56;
const SAVED_RETURN_ADDRESS: i64 = 60;

static OPERATIONS: &[&Lowerings] = &[LOWERINGS];

pub fn legalizing() -> Legalizing {
    Legalizing { operations: OPERATIONS, results: RESULTS, is_float_immediate: |_, _| false, jump_table_entry: Vt::I32 }
}

handlers! { static LOWERINGS: Context;
    "sparc-address" "makeAddress" [GlobalAddress ConstantPool BlockAddress]
    "No instruction holds a whole address. Hi gives its upper 22 bits and Lo the other 10; the linker fills both in."
    => |cx, n, _, _, []| high_plus_low(cx, n, [(Hi, HIGH), (Lo, LOW)]);
    "sparc-branch" "LowerBR_CC" [BrCc]
    "A comparison of {1} sets the condition codes, and a branch, glued to it, tests them."
    => |cx, _, _, vt, [chain, condition, a, b, destination]| {
        let (glue, code, is_float) = set_codes(cx, a, b, cx.cond(condition)?)?;
        let branch = build!(cx, vt, ({if is_float { BRFCC } else { BRICC }} chain destination code glue));
        cx.glued(branch, "The branch ends the block, so it comes after everything else.", KEEPS_CODES)
    };
    "sparc-select" "LowerSELECT_CC" [SelectCc]
    "A comparison sets the condition codes, and a select, glued to it, chooses by them."
    => |cx, _, _, vt, [a, b, yes, no, condition]| {
        let (glue, code, is_float) = set_codes(cx, a, b, cx.cond(condition)?)?;
        let select = build!(cx, vt, ({if is_float { SELECT_FCC } else { SELECT_ICC }} yes no code glue));
        cx.glued(select, KEEPS_CODES, KEEPS_CODES)
    };
    "sparc-store-pair" "LowerSTORE" [Store]
    "One instruction stores a pair of registers, which LLVM knows as v2i32, so the {1} is stored as that."
    => |cx, n, _, _, [chain, x, address]| {
        let memory = cx.access(n).filter(|access| access.vt == Vt::I64)?.piece(PAIR, 0);
        let pair = cx.bitcast(PAIR, x);
        cx.store(chain, pair, address, memory)
    };
    "sparc-lane-of-pair" "LowerOperation" [ExtractVectorElt]
    "Each lane of a pair is a register of its own, so a variable lane is a choice between the two."
    => |cx, n, op, vt, [pair, lane]| match cx.int(lane) {
        Some(_) => n,
        None => build!(cx, vt, (SelectCc lane 0 (op pair 0) (op pair 1) {Cond::Eq})),
    };
    "sparc-to-integer" "LowerFP_TO_SINT" [FpToSInt]
    "The conversion leaves the integer in a floating-point register, so a bitcast moves it out."
    => |cx, _, _, vt, [x]| build!(cx, vt, (Bitcast (FTOI:{Vt::F32} x)));
    "sparc-from-integer" "LowerSINT_TO_FP" [SIntToFp]
    "The conversion takes the integer from a floating-point register, so a bitcast moves it there."
    => |cx, _, _, vt, [x]| build!(cx, vt, (ITOF (Bitcast:{Vt::F32} x)));
    "sparc-sign-of-double" "LowerF64Op" [FNeg FAbs]
    "V8 has {0} only for floats. A double is two of those registers, and the even one has its sign."
    => |cx, _, op, vt, [x]| {
        let [even, odd] = HALVES.map(|half| build!(cx, Vt::F32, (EXTRACT_SUBREG x half)));
        let even = build!(cx, Vt::F32, (op even));
        join_halves(cx, vt, [even, odd])
    };
    "sparc-vastart" "LowerVASTART" [VaStart]
    "A va_list is a pointer. The first unnamed argument is at a fixed distance from the frame pointer, i6."
    => |cx, _, _, _, [chain, list]| {
        cx.function.frame.is_address_taken = true;
        let offset = cx.function.frame.object(cx.function.frame.variadic_start?).offset;
        let first = build!(cx, Vt::I32, (Add {cx.register(Vt::I32, Reg::Physical("i6"))} offset));
        start_list(cx, chain, list, first)
    };
    "sparc-move-stack-pointer" "LowerDYNAMIC_STACKALLOC" [DynamicStackAlloc]
    "The 96 bytes at the stack pointer are reserved for the register window, so the new space lies above them."
    => |cx, _, _, vt, [chain, size, align]| {
        let (reserved, align) = (RESERVED as i64, cx.any_int(align)?);
        let old = cx.copy_from_reg(chain, Reg::Physical("o6"), vt, None);
        let mut space = build!(cx, vt, (Sub (Add old reserved) (Add size 8)));
        if align.low_u64() > cx.convention().stack_align {
            space = build!(cx, vt, (And space {-align}));
        }
        let new = build!(cx, vt, (Sub space reserved));
        let copy = cx.copy_to_reg(old.result(1), Reg::Physical("o6"), new, None);
        cx.chained(old, STACK_POINTER);
        [space, cx.chained(copy, STACK_POINTER)]
    };
    "sparc-frame-address" "LowerFRAMEADDR" [FrameAddr]
    "The frame pointer is i6. A caller's is in its register window, which must first be written to the stack."
    => |cx, _, _, _, [depth]| match cx.any_int(depth)?.amount() {
        0 => frame_pointer(cx, "i6"),
        depth => saved_in_window(cx, depth, SAVED_FRAME_POINTER)?,
    };
    "sparc-return-address" "LowerRETURNADDR" [ReturnAddr]
    "The return address arrives in i7. A caller's is in its register window, which must first be written to the stack."
    => |cx, _, _, _, [depth]| match cx.any_int(depth)?.amount() {
        0 => return_address(cx, "i7"),
        depth => saved_in_window(cx, depth, SAVED_RETURN_ADDRESS)?,
    };
}

handlers! { static RESULTS: Context;
    "sparc-load-pair" "ReplaceNodeResults" [Load]
    "One instruction loads a pair of registers, which LLVM knows as v2i32, so the {1} is loaded as that."
    => |cx, n, _, vt, [chain, address]| {
        let memory = cx.access(n).filter(|access| access.vt == vt)?.piece(PAIR, 0);
        let pair = cx.load(chain, address, memory);
        [cx.bitcast(vt, pair), pair.result(1)]
    };
}

/// Compares. Returns the glue, the code to test, and whether the floating-point codes are meant.
fn set_codes(cx: &mut Context, a: Value, b: Value, condition: Cond) -> Option<(Value, Value, bool)> {
    // A comparison that has already become 1 or 0 is made again, rather than tested.
    let is_truth =
        matches!(cx.op(a), SELECT_ICC | SELECT_FCC) && cx.is_int(cx.operand(a, 0), 1) && cx.is_int(cx.operand(a, 1), 0);
    let ([a, b], code) = match () {
        () if is_truth && condition == Cond::Ne && cx.is_int(b, 0) => {
            (cx.operands(cx.operand(a, 3)), cx.any_int(cx.operand(a, 2))?.low_i64())
        }
        () if cx.vt(a).is_float() => {
            let number = FLOAT_CONDITIONS.iter().position(|&known| known == condition.ordered())?;
            ([a, b], FIRST_FLOAT_CODE + if condition == Cond::Ne { 1 } else { number as i64 })
        }
        () => ([a, b], INTEGER_CODES.iter().find(|row| row.0 == condition)?.1),
    };
    let is_float = code >= FIRST_FLOAT_CODE;
    let glue = build!(cx, Vt::Glue, ({if is_float { CMPFCC } else { CMPICC }} a b));
    Some((glue, cx.constant(Vt::I32, code), is_float))
}

/// A pair of registers, from its even and its odd one.
pub fn join_halves(cx: &mut Context, vt: Vt, halves: [Value; 2]) -> Value {
    let empty = cx.raw(Node::new(IMPLICIT_DEF, &[vt], &[]));
    halves.into_iter().zip(HALVES).fold(empty, |pair, (value, half)| build!(cx, vt, (INSERT_SUBREG pair value half)))
}

/// A register of the function that is `depth` calls above this one.
fn saved_in_window(cx: &mut Context, depth: u32, offset: i64) -> Option<Value> {
    (depth <= DEEPEST_FRAME).then_some(())?;
    cx.function.frame.is_address_taken = true;
    let flush = cx.node(FLUSHW, Vt::Chain, &[cx.entry()]);
    cx.chained(flush, "The callers' windows do not change while this function runs.");
    let own = cx.copy_from_reg(flush, Reg::Physical("i6"), Vt::I32, None);
    cx.chained(own, "The callers' registers are in memory only after the flush.");
    let frame = (1..depth).fold(own, |frame, _| saved_word(cx, flush, frame, SAVED_FRAME_POINTER));
    Some(saved_word(cx, flush, frame, offset))
}
