//! Comparisons, branches and selects. Each becomes a node that makes flags and a node that reads them.

use super::super::condition::Cc;
use super::super::nodes::{BRCOND, CMOV, CMP, FAND, FANDN, FCMP, FOR, FSETCC, SETCC_CARRY, SUB};
use super::super::semantics::FLOAT_TESTS;
use super::flags::{self, Test, may_fold_load, with_flags};
use crate::bits::Bits;
use crate::dag::{Cond, Op, Value, Vt};
use crate::machine::Context;
use crate::{build, handlers};

handlers! { pub(super) static LOWERINGS: Context;
    "x86-compare" "LowerSETCC" [SetCc]
    "A comparison takes two steps here: {3} sets the flags, and a SETCC turns one condition on them into 0 or 1."
    => |cx, n, _, _, []| {
        let test = setcc_test(cx, n)?;
        cx.mention(cx.op(test.flags));
        test.value(cx)
    };
    "x86-compare-float-equality" "LegalizeSetCCCondCode" [SetCc]
    "A NaN sets the zero flag as equal floats do, so the parity flag, which only a NaN sets, must be tested too."
    => |cx, _, _, vt, [a, b, condition]| {
        let differ = Some(cx.cond(condition)?).filter(|_| !vt.is_vector())? == Cond::Une;
        let flags = build!(cx, Vt::I32, (FCMP a b));
        let [equal, ordered] = [Cc::Equal, Cc::NoParity].map(|cc| Test { cc, flags }.opposite_if(differ).value(cx));
        build!(cx, vt, ({if differ { Op::Or } else { Op::And }} equal ordered))
    };
    "x86-branch-on-float-equality" "LowerBRCOND" [BrCond]
    "Floats differ if the zero flag is clear or, for a NaN, the parity flag is set. That takes two branches."
    => |cx, n, _, _, [chain, condition, destination]| {
        let [a, b, test] = cx.operands_of(Op::SetCc, condition).filter(|&[a, _, _]| cx.vt(a).is_float())?;
        let destination = match cx.cond(test)? {
            Cond::Une => destination,
            Cond::Oeq => {
                let otherwise = cx.users(n).next().filter(|&user| cx.use_count(n) == 1 && cx.op(user) == Op::Br)?;
                let other = cx.operand(otherwise, 1);
                cx.dag.update_operands(otherwise, &[n, destination]);
                other
            }
            _ => return None,
        };
        let flags = build!(cx, Vt::I32, (FCMP a b));
        let first = branch(cx, chain, destination, Test { cc: Cc::NotEqual, flags });
        cx.chained(first, "A branch leaves the block, so it comes after everything that the block must do.");
        let second = branch(cx, first, destination, Test { cc: Cc::Parity, flags });
        cx.chained(second, "This branch is reached only if the one before it was not taken.")
    };
    "x86-branch" "LowerBRCOND" [BrCond]
    "A branch reads the flags. {3} sets them, and the BRCOND names the condition on which it jumps."
    => |cx, n, _, _, [_, condition, destination]| {
        let test = branch_test(cx, condition)?;
        cx.mention(cx.op(test.flags));
        branch(cx, cx.operand(cx.current(n), 0), destination, test)
    };
    "x86-select-by-mask" "LowerSELECT" [Select]
    "SSE has no conditional move. Its comparison gives a mask, which keeps one float and clears the other."
    => |cx, _, _, vt, [condition, yes, no]| {
        let is_private = vt.is_float() && !vt.is_vector() && cx.use_count(condition) == 1;
        let [a, b, test] = cx.operands_of(Op::SetCc, condition).filter(|&[a, _, _]| is_private && cx.vt(a) == vt)?;
        let mask = float_mask(cx, FSETCC, [a, b], cx.cond(test)?)?;
        build!(cx, vt, (FOR (FANDN mask no) (FAND mask yes)))
    };
    "x86-select" "LowerSELECT" [Select]
    "{3} sets the flags, and {4}."
    => |cx, n, _, _, [condition]| {
        let test = select_test(cx, condition);
        let [_, yes, no] = cx.operands(cx.current(n));
        let (result, how) = choose(cx, test, yes, no);
        cx.mention(cx.op(test.flags));
        cx.mention(how);
        result
    };
}

fn branch(cx: &mut Context, chain: Value, destination: Value, test: Test) -> Value {
    build!(cx, Vt::Chain, (BRCOND chain destination {test.cc.operand(cx)} {test.flags}))
}

pub fn cmov(cx: &mut Context, test: Test, yes: Value, no: Value) -> Value {
    build!(cx, cx.vt(yes), (CMOV no yes {test.cc.operand(cx)} {test.flags}))
}

/// All ones if the subtraction that made these flags borrowed.
pub fn borrow_mask(cx: &mut Context, vt: Vt, flags: Value) -> Value {
    build!(cx, vt, (SETCC_CARRY {Cc::Below.operand(cx)} flags))
}

/// An SSE comparison, for the conditions that it has in one order of operands or the other.
pub fn float_mask(cx: &mut Context, op: Op, [a, b]: [Value; 2], condition: Cond) -> Option<Value> {
    let is_like = |own: Cond, wanted: Cond| {
        own == wanted || (wanted.holds_when_unordered().is_none() && own.to_signed() == wanted)
    };
    let code = |wanted| FLOAT_TESTS.iter().position(|&own| is_like(own, wanted));
    let (a, b, code) =
        code(condition).map(|code| (a, b, code)).or(code(condition.swapped()).map(|code| (b, a, code)))?;
    Some(build!(cx, cx.vt(a), (op a b {cx.target_constant(Vt::I8, code as i64)})))
}

/// `>` becomes `>=` where the constant stays as short, since that reads one flag fewer.
fn setcc_test(cx: &mut Context, setcc: Value) -> Option<Test> {
    let [a, mut b, condition] = cx.operands_of(Op::SetCc, setcc).filter(|_| !cx.vt(setcc).is_vector())?;
    let mut condition = cx.cond(condition)?;
    if let Some(constant) = cx.any_int(b).filter(|constant| !constant.is_zero()) {
        let has_next =
            (condition == Cond::Gt && !constant.is_signed_max()) || (condition == Cond::Ugt && !constant.is_ones());
        if has_next && (constant + 1).fits_signed(if constant.fits_signed(8) { 8 } else { 32 }) {
            (b, condition) = (cx.constant_bits(cx.vt(b), constant + 1), condition.toggle_equal());
        }
    }
    flags::comparison(cx, a, b, condition)
}

/// The source of a truncation that drops only zeros, or else the value itself.
fn before_lossless_truncation(cx: &Context, value: Value) -> Value {
    let source = cx.operands_of(Op::Truncate, value).map(|[wide]| wide);
    source.filter(|&wide| cx.known_bits(wide).max().fits_unsigned(cx.width(value))).unwrap_or(value)
}

fn branch_test(cx: &mut Context, condition: Value) -> Option<Test> {
    if let Some([a, b, test]) = cx.operands_of(Op::SetCc, condition) {
        let (test, constant) = (cx.cond(test)?, cx.any_int(b).map(Bits::amount));
        if test.is_equality()
            && let Some(constant @ ..=1) = constant
            && let Some(overflow) = flags::overflow_test(cx, a)
        {
            return Some(overflow.opposite_if((test == Cond::Eq) == (constant == 0)));
        } else if let Some(test) = flags::comparison(cx, a, b, test) {
            return Some(test);
        }
    }
    flags::overflow_test(cx, condition).or_else(|| {
        let mut bit = before_lossless_truncation(cx, condition);
        if !(cx.op(bit) == Op::And && cx.is_int(cx.operand(bit, 1), 1)) {
            bit = build!(cx, cx.vt(bit), (And bit 1));
        }
        let zero = cx.constant(cx.vt(bit), 0);
        flags::comparison(cx, bit, zero, Cond::Ne)
    })
}

fn select_test(cx: &mut Context, condition: Value) -> Test {
    let known = setcc_test(cx, condition)
        .or_else(|| Test::made_by(cx, condition))
        .or_else(|| flags::overflow_test(cx, condition));
    known.unwrap_or_else(|| {
        let value = before_lossless_truncation(cx, condition);
        let bit = cx.has_one_use(value).then(|| flags::bit_test(cx, value)).flatten();
        bit.unwrap_or_else(|| Test { cc: Cc::NotEqual, flags: flags::test(cx, value, Cc::NotEqual) })
    })
}

/// The chosen value, and how it is chosen.
fn choose(cx: &mut Context, test: Test, yes: Value, no: Value) -> (Value, &'static str) {
    const BY_MASK: &str = "since one choice is 0 or -1, a mask does without a conditional move";
    let vt = cx.vt(yes);
    if let Some(result) = choose_by_mask(cx, test, yes, no) {
        return (result, BY_MASK);
    }
    let source = |cx: &Context, value: Value| {
        cx.operands_of(Op::Truncate, value).filter(|&[wide]| cx.op(wide) != Op::CopyFromReg)
    };
    let [wide_yes, wide_no] = match (source(cx, yes), source(cx, no)) {
        (Some([a]), Some([b])) if vt == Vt::I8 && cx.vt(a) == cx.vt(b) => [a, b],
        _ if vt == Vt::I8 || (vt == Vt::I16 && !may_fold_load(cx, yes) && !may_fold_load(cx, no)) => {
            [yes, no].map(|value| cx.node(Op::AnyExtend, Vt::I32, &[value]))
        }
        _ => return (cmov(cx, test, yes, no), "a CMOV chooses by them"),
    };
    let chosen = cmov(cx, test, wide_yes, wide_no);
    (
        cx.node(Op::Truncate, vt, &[chosen]),
        "a wider CMOV chooses by them: there is none for bytes, and that for 16 bits is slow",
    )
}

fn choose_by_mask(cx: &mut Context, test: Test, yes: Value, no: Value) -> Option<Value> {
    let (vt, [yes_is_ones, no_is_ones]) = (cx.vt(yes), [yes, no].map(|value| cx.is_int(value, -1)));
    if cx.op(test.flags) == SUB && matches!(test.cc, Cc::Below | Cc::AboveOrEqual) {
        ((yes_is_ones || no_is_ones) && (cx.is_int(yes, 0) || cx.is_int(no, 0))).then_some(())?;
        let mask = borrow_mask(cx, vt, test.flags);
        return Some(if yes_is_ones == (test.cc == Cc::Below) { mask } else { cx.not(mask) });
    }
    let [x, zero] = cx.operands_of(CMP, test.flags).filter(|&[_, zero]| cx.is_int(zero, 0))?;
    match test.cc {
        Cc::Equal if cx.op(x) == Op::And && cx.is_int(cx.operand(x, 1), 1) && cx.is_int(yes, 0) && no_is_ones => {
            let bit = cx.resize(Op::AnyExtend, vt, cx.operand(x, 0));
            Some(build!(cx, vt, (Sub 0 (And bit 1))))
        }
        Cc::Equal | Cc::NotEqual if yes_is_ones || no_is_ones => {
            // 0 - x borrows unless x is zero, and x - 1 only if it is.
            let operands =
                if yes_is_ones == (test.cc == Cc::NotEqual) { [zero, x] } else { [x, cx.constant(cx.vt(x), 1)] };
            let flags = with_flags(cx, SUB, &operands).result(1);
            Some(build!(cx, vt, (Or {borrow_mask(cx, vt, flags)} {if no_is_ones { yes } else { no }})))
        }
        Cc::Sign if vt.bits() >= 32 && x == yes && cx.is_int(no, 0) && cx.is_unused(test.flags) => {
            Some(build!(cx, vt, (And (Sra x {vt.bits() - 1}) x)))
        }
        _ => None,
    }
}
