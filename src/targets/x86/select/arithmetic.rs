//! Integer arithmetic in registers, and with one operand from memory.

use super::super::condition::CARRY;
use super::super::instructions::form;
use super::super::nodes::{ADC, ADD, AND, OR, SBB, SMUL, SUB, Wrapper, XOR};
use super::{In, Loaded, Operand, Plain, address, emit, flags_read, folds, from_32_bits, immediate, inner, low_part};
use crate::bits::Bits;
use crate::dag::Flags;
use crate::dag::{Op, Value, Vt};
use crate::machine::Context;
use crate::rules;

rules! { pub static RULES;
    "SelectCode" {
        "x86-select-and-32" "(and:i64 x #mask)"
        "The mask clears the upper half, as every 32-bit instruction does, so a 32-bit and will do."
        => |cx, x, mask: Bits| {
            cx.require("the mask fits 32 bits", mask.fits_unsigned(32))?;
            let operands = [low_part(cx, x, Vt::I32), cx.target_constant(Vt::I32, mask.low_i64())];
            let masked = inner(cx, form("AND#", Vt::I32, "ri*")?, Vt::I32, &operands);
            Some(from_32_bits(cx, masked, Vt::I64))
        };
        "x86-select-set-bit" "scalar:(or|xor x (shl 1 bit))"
        "One bit is set or flipped, which {1} does given just the bit's number."
        => |cx, n, op, x, bit| change_bit(cx, n, if op == Op::Or { "BTS#" } else { "BTC#" }, x, bit);
        "x86-select-clear-bit" "scalar:(and x (rotl -2 bit))"
        "One bit is cleared, which {1} does given just the bit's number."
        => |cx, n, x, bit| change_bit(cx, n, "BTR#", x, bit);
        "x86-select-multiply-loaded" "scalar:(mul|X86ISD::SMUL load@(load ...) #c)"
        "IMUL has a form that multiplies memory by a constant, so the load becomes part of {1}."
        => |cx, n, vt, load, c| {
            cx.require("the load can be folded", folds(cx, n, n, load))?;
            let operands = [Loaded(load), Plain(immediate(cx, c)?)];
            emit(cx, n, form("IMUL#", vt, "rmi*")?, &operands)
        };
        "x86-select-with-load" "scalar:(add|sub|and|or|xor|mul|X86ISD::ADD|X86ISD::SUB|X86ISD::AND|X86ISD::OR|X86ISD::XOR|X86ISD::ADC|X86ISD::SBB|X86ISD::SMUL ...)"
        "Nothing else needs the loaded value, so the load becomes an operand of {1}, which takes over its chain."
        => |cx, n, op, vt| {
            let [a, b] = cx.operands(n);
            let orders = [[a, b], [b, a]].into_iter().take(if is_commutative(op) { 2 } else { 1 });
            let found = orders.into_iter().find(|&[_, load]| folds(cx, n, n, load)).filter(|_| !prefers_immediate(cx, n));
            cx.require("an operand is a load that is worth folding", found.is_some())?;
            let [x, load] = found?;
            emit(cx, n, form(family(op)?, vt, "rm")?, &with_carry(cx, n, &[Plain(x), Loaded(load)]))
        };
    }
    "selectLEAAddr" {
        "x86-select-lea" "scalar:(add|sub|mul|shl|or|xor|X86ISD::MUL_IMM|X86ISD::WrapperRIP|FrameIndex ...)"
        "This fits the address mode, base + scale × index + displacement, so one {1} computes it without touching memory."
        => |cx, n, vt| {
            let op = form("LEA64r", vt, "").or(form("LEA64_32r", vt, ""))?;
            let address = address::for_lea(cx, n)?;
            emit(cx, n, op, &address.map(Plain))
        };
    }
    "SelectCode" {
        "x86-select-complement" "scalar:(xor x -1)" "Flipping every bit is {1}, which needs no constant."
        => |cx, n, vt, x| emit(cx, n, form("NOT#", vt, "r")?, &[Plain(x)]);
        "x86-select-negate" "scalar:(sub|X86ISD::SUB 0 x)" "Subtracting from zero is {1}, which needs no constant."
        => |cx, n, vt, x| emit(cx, n, form("NEG#", vt, "r")?, &[Plain(x)]);
        "x86-select-step" "scalar:(add|or|X86ISD::ADD|X86ISD::SUB x #c)"
        "A step of one is {1}, which needs no constant. It does not set the carry flag, and nothing here reads that."
        => |cx, n, vt, x, c: Bits| {
            (cx.is_value_used(n) || cx.op(n) != SUB).then_some(())?;
            emit(cx, n, form(step_family(cx, n, c)?, vt, "r")?, &[Plain(x)])
        };
        "x86-select-negated-immediate" "scalar:(add|X86ISD::ADD x #c)"
        "The constant's negation has a shorter encoding, so that is subtracted."
        => |cx, n, vt, x, c: Bits| {
            cx.require("only the negation fits", is_shorter_negated(cx, n, c))?;
            let operands = [Plain(x), Plain(cx.target_constant(vt, (-c).low_i64()))];
            emit(cx, n, form("SUB#", vt, "ri*")?, &operands)
        };
        "x86-select-or-as-add" "scalar:(or a b)"
        "No bit is set on both sides, so {1} stands for the or. If the result needs another register, it can become an LEA."
        => |cx, n, vt, a, b| {
            cx.require("the operands share no bit", (cx.known_bits(a).zero | cx.known_bits(b).zero).is_ones())?;
            let constant = immediate(cx, b);
            emit(cx, n, form("ADD#", vt, if constant.is_some() { "ri*_DB" } else { "rr_DB" })?, &[Plain(a), Plain(constant.unwrap_or(b))])
        };
        "x86-select-immediate" "scalar:(add|sub|and|or|xor|mul|X86ISD::ADD|X86ISD::SUB|X86ISD::AND|X86ISD::OR|X86ISD::XOR|X86ISD::ADC|X86ISD::SBB|X86ISD::SMUL x c ...)"
        "The constant fits the instruction, so this {0} gives {1}: {2}"
        => |cx, n, op, vt, x, c| {
            let instruction = form(family(op)?, vt, "ri*").or(form(family(op)?, vt, "rri*"))?;
            let constant = Plain((cx.op(c) != Wrapper || matches!(op, ADD | SUB)).then(|| immediate(cx, c))??);
            emit(cx, n, instruction, &with_carry(cx, n, &[Plain(x), constant]))
        };
        "x86-select-registers" "scalar:(add|sub|and|or|xor|mul|X86ISD::ADD|X86ISD::SUB|X86ISD::AND|X86ISD::OR|X86ISD::XOR|X86ISD::ADC|X86ISD::SBB|X86ISD::SMUL a b ...)"
        "With both operands in registers, this {0} gives {1}: {2}"
        => |cx, n, op, vt, a, b| emit(cx, n, form(family(op)?, vt, "rr")?, &with_carry(cx, n, &[Plain(a), Plain(b)]));

        "x86-select-double" "scalar:(shl x 1)" "Adding a value to itself doubles it, and is faster than a shift."
        => |cx, n, vt, x| emit(cx, n, form("ADD#", vt, "rr")?, &[Plain(x), Plain(x)]);
        "x86-select-shift" "scalar:(shl|srl|sra|rotl|rotr x #amount)" "The amount is a constant, so this {0} gives {1}: {2}"
        => |cx, n, op, vt, x, amount| {
            let operands = [Plain(x), Plain(immediate(cx, amount)?)];
            emit(cx, n, form(family(op)?, vt, "ri")?, &operands)
        };
        "x86-select-shift-by-cl" "scalar:(shl|srl|sra|rotl|rotr x amount)"
        "A variable amount must be in cl. A copy puts it there, and is glued to {1} so that nothing overwrites it."
        => |cx, n, op, vt, x, amount| emit(cx, n, form(family(op)?, vt, "rCL")?, &[Plain(x), In("cl", unmasked(cx, n, amount))]);
        "x86-select-funnel-shift" "scalar:(fshl|fshr high low amount)"
        "This {0} gives {1}: {2}"
        => |cx, n, op, vt, high, low, amount| {
            let (name, own, other) = if op == Op::Fshl { ("SHLD#", high, low) } else { ("SHRD#", low, high) };
            let (suffix, amount) = immediate(cx, amount).map_or(("rrCL", In("cl", unmasked(cx, n, amount))), |amount| ("rri8", Plain(amount)));
            emit(cx, n, form(name, vt, suffix)?, &[Plain(own), Plain(other), amount])
        };
        "x86-select-byte-swap" "scalar:(bswap x)" "This {0} gives {1}: {2}"
        => |cx, n, vt, x| emit(cx, n, form("BSWAP#", vt, "r")?, &[Plain(x)]);
        "x86-select-bit-scan" "scalar:(cttz_zero_undef|X86ISD::BSF|X86ISD::BSR ...)" "This {0} gives {1}: {2}"
        => |cx, n, op, vt| {
            let x = *cx[n].operands.last()?;
            let otherwise = if op == Op::CttzZeroUndef { cx.undef(vt) } else { cx.operand(n, 0) };
            let (suffix, source) = if folds(cx, n, n, x) { ("rm", Loaded(x)) } else { ("rr", Plain(x)) };
            emit(cx, n, form(if op == super::super::nodes::BSR { "BSR#" } else { "BSF#" }, vt, suffix)?, &[Plain(otherwise), source])
        };
    }
}

pub fn family(op: Op) -> Option<&'static str> {
    Some(match op {
        Op::Add | ADD => "ADD#",
        Op::Sub | SUB => "SUB#",
        Op::And | AND => "AND#",
        Op::Or | OR => "OR#",
        Op::Xor | XOR => "XOR#",
        ADC => "ADC#",
        SBB => "SBB#",
        Op::Mul | SMUL => "IMUL#",
        Op::Shl => "SHL#",
        Op::Srl => "SHR#",
        Op::Sra => "SAR#",
        Op::Rotl => "ROL#",
        Op::Rotr => "ROR#",
        _ => return None,
    })
}

pub fn is_commutative(op: Op) -> bool {
    op.is_commutative() || matches!(op, ADD | AND | OR | XOR | ADC | SMUL)
}

/// The operands, and the flags too for a node that takes a carry.
pub fn with_carry(cx: &Context, node: Value, operands: &[Operand]) -> Vec<Operand> {
    let carry = matches!(cx.op(node), ADC | SBB).then(|| In("eflags", cx.operand(node, 2)));
    operands.iter().copied().chain(carry).collect()
}

fn ignores_carry(cx: &Context, node: Value) -> bool {
    flags_read(cx, node.result(1)) & CARRY == 0
}

/// INC or DEC, for an addition or subtraction of this constant.
pub fn step_family(cx: &Context, node: Value, constant: Bits) -> Option<&'static str> {
    let adds = matches!(cx.op(node), Op::Add | ADD | SUB)
        || (cx.op(node) == Op::Or && cx.has_flag(node, Flags::DISJOINT) && constant.is_one());
    let is_step = adds && (constant.is_one() || constant.is_ones()) && ignores_carry(cx, node);
    is_step.then_some(if constant.is_one() == (cx.op(node) != SUB) { "INC#" } else { "DEC#" })
}

/// 128 and 2^31 need one more byte, or four, than their negations.
pub fn is_shorter_negated(cx: &Context, node: Value, constant: Bits) -> bool {
    matches!(cx.op(node), Op::Add | ADD)
        && matches!(constant.to_i64(), Some(0x80 | 0x8000_0000))
        && ignores_carry(cx, node)
}

/// LLVM's `IsProfitableToFold`: an instruction has either memory or an immediate, and a short immediate saves more.
fn prefers_immediate(cx: &Context, node: Value) -> bool {
    let (op, b) = (cx.op(node), cx.operand(node, 1));
    let is_thread_offset =
        cx.operands_of(Wrapper, b).is_some_and(|[symbol]| cx.op(symbol) == Op::TargetGlobalTlsAddress);
    is_thread_offset
        || cx.any_int(b).is_some_and(|constant| match op {
            Op::Mul | SMUL => false,
            _ if constant.fits_signed(8) => true,
            Op::And => {
                constant.width() == 64 && constant.fits_unsigned(32) || matches!(constant.to_u64(), Some(0xff | 0xffff))
            }
            _ => matches!(op, Op::Add | ADD | SUB) && (-constant).fits_signed(8) && ignores_carry(cx, node),
        })
}

/// An amount without a mask that keeps all the bits that the hardware reads.
pub fn unmasked(cx: &Context, shift: Value, amount: Value) -> Value {
    let width = if matches!(cx.op(shift), Op::Rotl | Op::Rotr) { cx.width(shift) } else { cx.width(shift).max(32) };
    let keeps_enough = |&[x, mask]: &[Value; 2]| {
        cx.any_int(mask).is_some_and(|mask| (mask | cx.known_bits(x).zero).trailing_ones() >= width.ilog2())
    };
    cx.operands_of(Op::And, amount).filter(keeps_enough).map_or(amount, |[x, _]| x)
}

fn change_bit(cx: &mut Context, node: Value, family: &'static str, x: Value, bit: Value) -> Option<Value> {
    let op = form(family, cx.vt(node), "rr")?;
    let bit = super::widened(cx, unmasked(cx, node, bit), cx.vt(node));
    emit(cx, node, op, &[Plain(x), Plain(bit)])
}
