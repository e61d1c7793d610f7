//! Rules for the nodes that make flags, and for finding simpler flags that answer the same question.

use super::super::condition::{CARRY, Cc, OVERFLOW, ZERO};
use super::super::legalize::choices::float_mask;
use super::super::legalize::flags::{Test, against_zero, bit_test, flag_setter, with_flags};
use super::super::nodes::{ADD, CMP, FCMP, FSETCC, SETCC_CARRY, SUB};
use super::super::select::flags_read;
use crate::bits::Bits;
use crate::dag::NodeId;
use crate::dag::{Cond, Op, Value, Vt};
use crate::machine::Context;
use crate::passes::combine::simplify_demanded;
use crate::{build, rules};

rules! { pub static RULES;
    "combineX86AddSub" {
        "x86-unused-flags" "(X86ISD::ADD|X86ISD::SUB a b)" "Nothing reads the flags, so the generic node will do."
        => |cx, n, op, vt, a, b| {
            cx.require("the flags have no user", !cx.is_value_used(n.result(1)))?;
            let results = [cx.node(generic(op), vt, &[a, b]), cx.constant(Vt::I32, 0)];
            cx.combine_to(n, &results)
        };
        "x86-share-with-flags" "(X86ISD::ADD|X86ISD::SUB a b)"
        "{0} computes the same value, or its negation, so it can use this node's result. One instruction then serves both."
        => |cx, n, op, vt, a, b| {
            let adds_negation = |user: NodeId| cx.operands_of(Op::Add, user).is_some_and(|[x, c]| x == a && cx.int(c).is_some() && cx.int(c) == cx.int(b).map(|b| -b));
            let same = cx.existing(generic(op), vt, &[a, b]).or_else(|| Some(cx.value_uses(a).find(|place| op == SUB && adds_negation(place.user))?.user.result(0)));
            let same = same.filter(|&twin| !cx.is_unused(twin));
            let twin = same.or(cx.existing(generic(op), vt, &[b, a]).filter(|&twin| !cx.is_unused(twin)))?;
            let negates = op == SUB && same.is_none();
            let meets_it = |user| cx.users(n).all(|own| own == user);
            cx.require("it is not just the other arm of one choice", !(negates && cx.use_count(twin) == 1 && cx.users(twin).all(meets_it)))?;
            cx.mention(twin);
            let value = if negates { cx.negate(n) } else { n };
            cx.combine_to(twin, &[value]);
            Some(n)
        };
    }
    "combineCMP" {
        "x86-test-instead-of-shift" "(X86ISD::CMP shift@(srl|shl! x #amount) 0)"
        "Whether a shifted value is zero depends on the bits that stay, and a mask tests those without changing it."
        => |cx, n, shift: Op, x, amount: u32| {
            require_only_zero_flag(cx, n)?;
            let ones = Bits::ones(cx.width(x));
            let mask = if shift == Op::Srl { ones << amount } else { ones >> amount };
            cx.require("the mask fits an instruction", mask.fits_signed(32))?;
            let masked = build!(cx, cx.vt(x), (And x mask));
            Some(against_zero(cx, masked))
        };
        "x86-test-before-extension" "(X86ISD::CMP (zero_extend x) 0)" "An extended value is zero just if the narrow one is."
        => |cx, n, x| require_only_zero_flag(cx, n).map(|()| against_zero(cx, x));
        "x86-test-before-truncation" "(X86ISD::CMP narrow@(truncate x) 0)"
        "The truncation drops only zeros, so the wide value is tested. Its own instruction may have set the flags."
        => |cx, n, narrow, x| {
            cx.require("the dropped bits are zero", cx.vt(x) == Vt::I32 && cx.known_bits(x).max().fits_unsigned(cx.width(narrow)))?;
            require_only_zero_flag(cx, n).map(|()| against_zero(cx, x))
        };
        "x86-narrow-tested-operation" "(X86ISD::CMP narrow@(truncate! inner@(add|sub|and|or|xor! a b)) 0)"
        "Done in the narrow type, the operation sets the right flags itself."
        => |cx, n, narrow, inner: Op, a, b| {
            let is_simple = if inner.is_logic() { inner != Op::And || cx.any_int(b).is_none() } else { flags_read(cx, n) & (CARRY | OVERFLOW) == 0 };
            cx.require("its flags are those of a comparison", is_simple)?;
            let operands = [a, b].map(|x| cx.node(Op::Truncate, cx.vt(narrow), &[x]));
            let result = with_flags(cx, flag_setter(inner)?, &operands);
            Some(if inner == Op::And { against_zero(cx, result) } else { result.result(1) })
        };
    }
    "combineSetCCEFLAGS" {
        "x86-reuse-flags" "(X86ISD::SETCC|X86ISD::BRCOND|X86ISD::CMOV ...)"
        "The condition was turned into a number only to be tested again, so the flags that it came from are read instead."
        => |cx, n, op, vt| {
            let mut operands = cx[n].operands.clone();
            let [.., cc, flags] = &mut operands[..] else { return None };
            let test = earlier_test(cx, Test { cc: Cc::from_code(cx.int(*cc)?), flags: *flags })?;
            (*cc, *flags) = (test.cc.operand(cx), test.flags);
            Some(cx.node(op, vt, &operands))
        };
    }
    "combineBT" {
        "x86-bit-number" "(X86ISD::BT _ bit)" "BT reads only the low bits of the bit's number, which simplifies {0}: {1}."
        => |cx, n, bit| {
            simplify_demanded(cx, bit, Bits::low(cx.width(bit), cx.width(bit).ilog2()))?;
            if cx.is_live(n) {
                cx.queue(n);
            }
            Some(n)
        };
    }
    "foldXor1SetCC" {
        "x86-opposite-condition" "(xor condition@(X86ISD::SETCC ...) 1)" "The flags can be asked the opposite condition."
        => |cx, condition| Some(Test::made_by(cx, condition)?.opposite_if(true).value(cx));
    }
    "combineCompareEqual" {
        "x86-float-equality-by-mask" "(and|or first@(X86ISD::SETCC! _ flags) second@(X86ISD::SETCC! _ flags))"
        "SSE's own comparison tests equality in one step. It gives a mask, of which one bit is kept."
        => |cx, n, op, first, second, flags| {
            let ([a, b], differ) = (cx.operands_of(FCMP, flags)?, op == Op::Or);
            let tests = [first, second].map(|condition| Test::made_by(cx, condition).map(|test| test.cc.opposite_if(differ)));
            (tests == [Some(Cc::Equal), Some(Cc::NoParity)]).then_some(())?;
            let takes_number = |user| matches!(cx.op(user), Op::CopyToReg | Op::SignExtend | Op::ZeroExtend | Op::AnyExtend);
            let is_number = cx.users(n).all(takes_number);
            cx.require("no user wants flags", is_number)?;
            let mask = float_mask(cx, FSETCC, [a, b], if differ { Cond::Une } else { Cond::Oeq })?;
            Some(build!(cx, Vt::I8, (Truncate (And:{cx.vt(a).to_integer()} (Bitcast mask) 1))))
        };
    }
}

fn generic(op: Op) -> Op {
    if op == ADD { Op::Add } else { Op::Sub }
}

fn require_only_zero_flag(cx: &mut Context, flags: Value) -> Option<()> {
    cx.require("only the zero flag is read", flags_read(cx, flags) & !ZERO == 0)
}

/// A boolean seen through casts and masks that keep it, and whether one of those is a mask.
fn source_test(cx: &Context, mut value: Value) -> (Value, bool) {
    let mut is_masked = false;
    loop {
        match cx.op(value) {
            Op::ZeroExtend | Op::Truncate => {}
            Op::And if cx.is_int(cx.operand(value, 1), 1) => is_masked = true,
            _ => return (value, is_masked),
        }
        value = cx.operand(value, 0);
    }
}

/// LLVM's `checkBoolTestSetCCCombine` and `combineCarryThroughADD`.
pub fn earlier_test(cx: &mut Context, Test { cc, flags }: Test) -> Option<Test> {
    let op = Some(cx.op(flags)).filter(|op| matches!(*op, CMP | SUB | ADD))?;
    let ([tested], constant) = (cx.operands(flags), cx.int_operand(flags, 1)?);
    let (source, is_masked) = source_test(cx, tested);
    let made = Test::made_by(cx, source);
    if op == ADD {
        // Adding -1 to a boolean carries just if it is 1.
        (cc == Cc::Below && constant.is_ones()).then_some(())?;
        let is_bit = is_masked && cx.op(tested) == Op::And;
        return made
            .filter(|test| test.cc == Cc::Below)
            .or_else(|| is_bit.then(|| bit_test(cx, tested))?.filter(|test| test.cc == Cc::Below));
    }
    let is_comparison = op == CMP || !cx.is_value_used(flags.result(0));
    (is_comparison && matches!(cc, Cc::Equal | Cc::NotEqual) && constant.amount() <= 1).then_some(())?;
    let flips = (cc == Cc::Equal) == constant.is_zero();
    let test = match cx.op(source) {
        SETCC_CARRY if is_masked || constant.is_zero() => Some(Test { cc: Cc::Below, flags: cx.operand(source, 1) }),
        _ => made,
    };
    Some(test?.opposite_if(flips))
}
