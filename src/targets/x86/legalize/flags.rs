//! Finding a node whose flags answer a comparison: LLVM's `emitFlagsForSetcc`, `EmitCmp` and `EmitTest`.

use super::super::condition::{CARRY, Cc, OVERFLOW};
use super::super::nodes::{ADD, AND, BT, CMP, FCMP, OR, SETCC, SMUL, SUB, UMUL, XOR};
use crate::bits::Bits;
use crate::build;
use crate::dag::{Cond, Extension, Flags, Op, Value, Vt};
use crate::machine::Context;

/// A condition, and the flags that it is asked of.
#[derive(Clone, Copy)]
pub struct Test {
    pub cc: Cc,
    pub flags: Value,
}

impl Test {
    /// The test that an `X86ISD::SETCC` makes.
    pub fn made_by(cx: &Context, value: Value) -> Option<Self> {
        let [cc, flags] = cx.operands_of(SETCC, value)?;
        Some(Self { cc: Cc::from_code(cx.int(cc)?), flags })
    }

    pub fn opposite_if(self, flip: bool) -> Self {
        Self { cc: self.cc.opposite_if(flip), ..self }
    }

    /// The answer as a byte.
    pub fn value(self, cx: &mut Context) -> Value {
        build!(cx, Vt::I8, (SETCC {self.cc.operand(cx)} {self.flags}))
    }
}

/// A node with a value and flags. Returns the value.
pub fn with_flags(cx: &mut Context, op: Op, operands: &[Value]) -> Value {
    cx.multi(op, &[cx.vt(operands[0]), Vt::I32], operands)
}

/// The node that does a generic operation and gives flags too.
pub fn flag_setter(op: Op) -> Option<Op> {
    [(Op::Add, ADD), (Op::Sub, SUB), (Op::And, AND), (Op::Or, OR), (Op::Xor, XOR)]
        .iter()
        .find(|pair| pair.0 == op)
        .map(|pair| pair.1)
}

pub fn against_zero(cx: &mut Context, value: Value) -> Value {
    build!(cx, Vt::I32, (CMP value {cx.constant(cx.vt(value), 0)}))
}

/// LLVM's `X86::mayFoldLoad`.
pub fn may_fold_load(cx: &Context, value: Value) -> bool {
    cx.is_load(value, Extension::None) && cx.has_one_use(value)
}

/// The test for a `setcc` of scalars. There is none for the two float conditions that need two flags.
pub fn comparison(cx: &mut Context, a: Value, b: Value, condition: Cond) -> Option<Test> {
    if cx.vt(a).is_float() {
        return float_comparison(cx, a, b, condition);
    }
    if let Some(test) = condition.is_equality().then(|| special_equality(cx, a, b)).flatten() {
        return Some(test.opposite_if(condition == Cond::Ne));
    }
    let (cc, b) = match (condition, cx.any_int(b).and_then(Bits::to_i64)) {
        (Cond::Gt, Some(-1)) | (Cond::Ge, Some(0)) => (Cc::NoSign, cx.constant(cx.vt(a), 0)),
        (Cond::Lt, Some(0)) => (Cc::Sign, b),
        (Cond::Lt, Some(1)) => (Cc::LessOrEqual, cx.constant(cx.vt(a), 0)),
        _ => (Cc::of(condition)?, b),
    };
    Some(Test { cc, flags: if cx.is_int(b, 0) { test(cx, a, cc) } else { subtraction(cx, a, b, condition) } })
}

fn float_comparison(cx: &mut Context, mut a: Value, mut b: Value, mut condition: Cond) -> Option<Test> {
    if cx.is_load(a, Extension::None) && !cx.is_load(b, Extension::None) {
        (a, b, condition) = (b, a, condition.swapped());
    }
    // A NaN sets the flags for "below", so an ordered test must ask for "above".
    if matches!(condition, Cond::Olt | Cond::Ole | Cond::Ugt | Cond::Uge) {
        (a, b, condition) = (b, a, condition.swapped());
    }
    let cc = match condition {
        Cond::Oeq | Cond::Une => return None,
        Cond::Unordered => Cc::Parity,
        Cond::Ordered => Cc::NoParity,
        _ => Cc::of(condition.to_signed().to_unsigned())?,
    };
    Some(Test { cc, flags: build!(cx, Vt::I32, (FCMP a b)) })
}

/// A better test than a subtraction for whether two integers are equal.
fn special_equality(cx: &mut Context, a: Value, b: Value) -> Option<Test> {
    let constant = cx.any_int(b)?;
    if constant.is_zero()
        && cx.has_one_use(a)
        && let Some(is_set) = bit_test(cx, a)
    {
        Some(is_set.opposite_if(true))
    } else if let Some(inner) = Test::made_by(cx, a).filter(|_| constant.amount() <= 1) {
        Some(inner.opposite_if(constant.is_zero()))
    } else if constant.is_signed_min() && (constant.width() >= 32 || cx.use_count(a) == 1) {
        // Only the lowest number overflows when it is negated.
        let zero = cx.constant(cx.vt(a), 0);
        Some(Test { cc: Cc::Overflow, flags: with_flags(cx, SUB, &[zero, a]).result(1) })
    } else if constant.is_ones() && cx.op(a) == Op::Add && cx.operand(a, 1) == b && may_give_flags(cx, a) {
        // Adding -1 carries unless the value was zero.
        Some(Test { cc: Cc::AboveOrEqual, flags: take_flags_of(cx, a)? })
    } else {
        None
    }
}

/// LLVM's `LowerAndToBT`: the test that an `and` with a single bit is not zero.
pub fn bit_test(cx: &mut Context, and: Value) -> Option<Test> {
    let untruncated = |value: Value| cx.operands_of(Op::Truncate, value).map_or(value, |[wide]| wide);
    let [mut a, mut b] = cx.operands_of(Op::And, and)?.map(untruncated);
    if cx.op(b) == Op::Shl {
        (a, b) = (b, a);
    }
    let (mut source, mut bit) = if let Some([one, bit]) = cx.operands_of(Op::Shl, a) {
        let survives = cx.known_bits(a).leading_zeros() >= cx.width(a).saturating_sub(cx.width(and));
        (cx.is_int(one, 1) && survives).then_some((b, bit))?
    } else if cx.is_int(b, 1)
        && let Some([source, bit]) = cx.operands_of(Op::Srl, a)
    {
        (source, bit)
    } else {
        let bit = cx.any_int(b)?.exact_log2().filter(|&bit| bit >= if cx.function.optimize_size { 8 } else { 32 })?;
        (a, cx.constant(cx.vt(a), bit.into()))
    };
    let complemented = cx.complemented(source);
    source = complemented.unwrap_or(source);
    if cx.width(source) < 32 || cx.are_zero(bit, Bits::new(cx.width(bit), 32)) {
        source = cx.resize(Op::AnyExtend, Vt::I32, source);
    }
    let vt = cx.vt(source);
    bit = match cx.operands_of(Op::And, bit).filter(|_| cx.vt(bit) != vt && cx.use_count(bit) == 1) {
        Some([x, mask]) => build!(cx, vt, (And {cx.resize(Op::AnyExtend, vt, x)} {cx.resize(Op::AnyExtend, vt, mask)})),
        None => cx.resize(Op::AnyExtend, vt, bit),
    };
    Some(Test { cc: Cc::Below.opposite_if(complemented.is_some()), flags: build!(cx, Vt::I32, (BT source bit)) })
}

/// LLVM's `isProfitableToUseFlagOp`: no user could absorb the operation.
fn may_give_flags(cx: &Context, value: Value) -> bool {
    cx.users(value).all(|user| matches!(cx.op(user), Op::CopyToReg | Op::SetCc | Op::Store))
}

/// Replaces an operation by the one that gives flags too, and returns those.
fn take_flags_of(cx: &mut Context, value: Value) -> Option<Value> {
    let both = with_flags(cx, flag_setter(cx.op(value))?, &cx.operands::<2>(value));
    cx.dag.replace_value(value, both);
    Some(both.result(1))
}

fn is_only_tested(cx: &Context, value: Value) -> bool {
    cx.uses(value).all(|place| {
        let is_private_truncation = cx.op(place.user) == Op::Truncate && cx.use_count(place.user) == 1;
        let place = cx.uses(place.user).next().filter(|_| is_private_truncation).unwrap_or(place);
        matches!((cx.op(place.user), place.index), (Op::BrCond | Op::SetCc, _) | (Op::Select, 0))
    })
}

/// LLVM's `EmitTest`: flags that compare a value with zero. The operation that made it may have set them already,
/// though its carry and overflow are not those of a comparison.
pub fn test(cx: &mut Context, value: Value, cc: Cc) -> Value {
    let op = cx.op(value);
    let never_overflows = matches!(op, Op::Add | Op::Sub) && cx.has_flag(value, Flags::NSW);
    let own = match op {
        _ if value.result != 0 || cc.reads() & CARRY != 0 || (cc.reads() & OVERFLOW != 0 && !never_overflows) => None,
        ADD | SUB | AND | OR | XOR => Some(value.result(1)),
        Op::SSubO | Op::USubO => Some(with_flags(cx, SUB, &cx.operands::<2>(value)).result(1)),
        Op::And if is_only_tested(cx, value) => None,
        _ => may_give_flags(cx, value).then(|| take_flags_of(cx, value)).flatten(),
    };
    own.unwrap_or_else(|| against_zero(cx, value))
}

/// LLVM's `EmitCmp`.
fn subtraction(cx: &mut Context, a: Value, b: Value, condition: Cond) -> Value {
    let [a, b] = at_best_width(cx, [a, b], condition);
    let negated =
        |value: Value| cx.operands_of(Op::Sub, value).filter(|&[zero, _]| cx.is_int(zero, 0) && cx.has_one_use(value));
    let xors = |x, y| cx.existing(Op::Xor, cx.vt(a), &[x, y]).is_some();
    let (op, operands) = match (negated(a), negated(b)) {
        _ if !condition.is_equality() => (SUB, [a, b]),
        (Some([_, x]), _) => (ADD, [x, b]),
        (_, Some([_, y])) => (ADD, [a, y]),
        _ => (if xors(a, b) || xors(b, a) { XOR } else { SUB }, [a, b]),
    };
    with_flags(cx, op, &operands).result(1)
}

/// A 16-bit immediate is slow to decode, and a 64-bit instruction is a byte longer than a 32-bit one.
fn at_best_width(cx: &mut Context, operands: [Value; 2], condition: Cond) -> [Value; 2] {
    let is_long_immediate = |&x: &Value| cx.any_int(x).is_some_and(|constant| !constant.fits_signed(8));
    let is_slow = operands.iter().any(is_long_immediate) && !operands.iter().any(|&x| may_fold_load(cx, x));
    let fit_unsigned = || !condition.is_signed() && operands.iter().all(|&x| cx.are_zero(x, Bits::high(64, 32)));
    let cast = match cx.vt(operands[0]) {
        Vt::I16 if is_slow && !cx.function.minimize_size => {
            let wide = operands.iter().find_map(|&x| cx.operands_of(Op::Truncate, x));
            let is_extended = condition.is_equality() && wide.is_some_and(|[wide]| cx.significant_bits(wide) <= 16);
            if condition.is_signed() || is_extended { Op::SignExtend } else { Op::ZeroExtend }
        }
        Vt::I64
            if cx.has_one_use(operands[0]) && (fit_unsigned() || operands.iter().all(|&x| cx.sign_bits(x) > 32)) =>
        {
            Op::Truncate
        }
        _ => return operands,
    };
    operands.map(|x| cx.node(cast, Vt::I32, &[x]))
}

/// LLVM's `getX86XALUOOp`: the result of an overflow-checking node, and the test for its overflow.
pub fn overflow(cx: &mut Context, node: Value) -> Option<(Value, Test)> {
    let (op, cc) = match cx.op(node) {
        Op::SAddO => (ADD, Cc::Overflow),
        // INC does not set the carry flag, but gives zero just when it would.
        Op::UAddO => (ADD, if cx.is_int(cx.operand(node, 1), 1) { Cc::Equal } else { Cc::Below }),
        Op::SSubO => (SUB, Cc::Overflow),
        Op::USubO => (SUB, Cc::Below),
        Op::SMulO => (SMUL, Cc::Overflow),
        Op::UMulO => (UMUL, Cc::Overflow),
        _ => return None,
    };
    let result = with_flags(cx, op, &cx.operands::<2>(node));
    Some((result, Test { cc, flags: result.result(1) }))
}

/// The test for a value that is the overflow result of a node.
pub fn overflow_test(cx: &mut Context, value: Value) -> Option<Test> {
    (value.result == 1).then(|| overflow(cx, value))?.map(|(_, test)| test)
}
