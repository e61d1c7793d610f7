//! Floating-point types that have no registers. A number's stand-in is an integer with the same bits, and library
//! routines do the arithmetic.

use super::super::expansions::{READS_SLOT, copy_sign, fraction_bits, saturating_conversion, test_class};
use super::super::library;
use super::Types;
use crate::bits::Bits;
use crate::dag::{Cond, Extension, Float, MemFlags, MemOperand, Node, Op, Place, Value, Vt};
use crate::machine::{Extend, Results, TypeAction};
use crate::{build, handlers};

const HALF: Vt = Vt::Float(Float::Half);

handlers! { pub(super) static RESULTS: Types;
    "soften-constant" "SoftenFloatRes_ConstantFP" [ConstantFp]
    "No register holds {1}, so the constant becomes its bits, as {2}."
    => |t, n, _, _, []| t.cx.constant_bits(t.to, t.float(n)?);
    "soften-undef" "SoftenFloatRes_UNDEF" [Undef Poison] "An undefined {1} becomes an undefined {2}."
    => |t, _, _, _, []| t.cx.undef(t.to);
    "soften-bitcast" "SoftenFloatRes_BITCAST" [Bitcast] "{1} is kept in {2}, so the operand's bits serve as they are."
    => |t, _, _, _, [x]| t.as_integer(x);
    "soften-pair" "SoftenFloatRes_BUILD_PAIR" [BuildPair] "The two halves are joined as {2} instead of {1}."
    => |t, _, op, _, [low, high]| build!(t, t.to, (op {t.as_integer(low)} {t.as_integer(high)}));
    "soften-assertion" "SoftenFloatRes_AssertNoFPClass" [AssertNoFpClass]
    "What is known about the class of an {1} says nothing about an {2}, so the assertion is dropped."
    => |t, _, _, _, [x]| t.get(x);
    "soften-freeze" "SoftenFloatRes_FREEZE" [Freeze] "The {2} that holds the {1} is frozen."
    => |t, _, op, _, [x]| build!(t, t.to, (op {t.get(x)}));
    "soften-select" "SoftenFloatRes_SELECT" [Select] "The choice is made between the bits of the {1} values, as {2}."
    => |t, _, op, _, [condition, yes, no]| build!(t, t.to, (op condition {t.get(yes)} {t.get(no)}));
    "soften-select-cc" "SoftenFloatRes_SELECT_CC" [SelectCc]
    "The comparison chooses between the bits of the {1} values."
    => |t, _, op, _, [a, b, yes, no, condition]| build!(t, t.to, (op a b {t.get(yes)} {t.get(no)} condition));
    "soften-lane" "SoftenFloatRes_EXTRACT_VECTOR_ELT" [ExtractVectorElt]
    "The lane is taken from the same vector seen as {2}."
    => |t, _, op, _, [vector, index]| build!(t, t.to, (op (Bitcast:{t.vt(vector).to_integer()} vector) index));
    "soften-load" "SoftenFloatRes_LOAD" [Load] "No register holds {1}, so the same bytes are loaded as an integer."
    => |t, n, _, vt, [chain, address]| {
        let mut memory = t.access(n)?.memory.clone();
        memory.flags -= MemFlags::INVARIANT | MemFlags::DEREFERENCEABLE;
        let extends = memory.vt != vt;
        let load = t.cx.load(chain, address, if extends { memory } else { memory.piece(t.to, 0) });
        t.replace(n.result(1), load.result(1));
        if extends { build!(t, t.to, (Bitcast (FpExtend:vt load))) } else { load }
    };
    "soften-vaarg" "SoftenFloatRes_VAARG" [VaArg] "The variadic {1} is read as {2}."
    => |t, n, op, _, []| {
        let argument = t.cx.raw(Node::new(op, &[t.to, Vt::Chain], &t[n].operands));
        t.replace(n.result(1), argument.result(1));
        argument
    };
    "soften-negation" "SoftenFloatRes_FNEG" [FNeg] "Negating an {1} flips its top bit, which an xor can do."
    => |t, _, _, vt, [x]| build!(t, t.to, (Xor {t.get(x)} {Bits::signed_min(vt.bits())}));
    "soften-magnitude" "SoftenFloatRes_FABS" [FAbs] "The magnitude of an {1} is its bits with the top one cleared."
    => |t, _, _, vt, [x]| build!(t, t.to, (And {t.get(x)} {Bits::signed_max(vt.bits())}));
    "soften-copysign" "SoftenFloatRes_FCOPYSIGN" [FCopySign] "The sign of an {1} is its top bit, so masks can copy it."
    => |t, _, _, _, [magnitude, sign]| {
        let (magnitude, sign) = (t.get(magnitude), t.as_integer(sign));
        copy_sign(t, magnitude, sign)
    };
    "soften-canonicalize" "SoftenFloatRes_FCANONICALIZE" [FCanonicalize]
    "Multiplying by one gives the standard encoding."
    => |t, _, _, vt, [x]| {
        let one = t.constant_bits(vt, Bits::low(vt.bits(), vt.bits() - 2) >> fraction_bits(vt)? << fraction_bits(vt)?);
        let product = t.raw(Node::new(Op::FMul, &[vt], &[x, one]));
        t.as_integer(product)
    };
    "soften-from-integer" "SoftenFloatRes_XINT_TO_FP" [SIntToFp UIntToFp]
    "No instruction makes an {1}, so {3} converts the integer."
    => |t, _, op, vt, [x]| {
        let integer = Vt::Int(t.width(x).next_power_of_two().max(32));
        let x = build!(t, integer, ({if op == Op::SIntToFp { Op::SignExtend } else { Op::ZeroExtend }} x));
        library::call(t.cx, library::routine(op, integer, vt)?, t.to, &[x], library::extension(op))
    };
    "soften-from-half" "SoftenFloatRes_FP16_TO_FP" [Fp16ToFp] "No instruction widens a half, so {3} is called."
    => |t, _, _, vt, [x]| {
        let single = if vt == Vt::F32 { t.to } else { Vt::F32 };
        let result = library::call(t, library::routine(Op::FpExtend, HALF, Vt::F32)?, single, &[x], Extend::Zero);
        if vt == Vt::F32 { result } else { build!(t, t.to, (Bitcast (FpExtend:vt result))) }
    };
    "soften-frexp" "SoftenFloatRes_FFREXP" [FFrexp] "{3} returns the fraction, and leaves the exponent in a stack slot."
    => |t, n, op, vt, [x]| {
        let [fraction, exponent] = call_frexp(t.cx, library::routine(op, vt, vt)?, t.get(x), t.vt(n.result(1)));
        t.replace(n.result(1), exponent);
        fraction
    };
    "soften-arithmetic" "SoftenFloatRes_Binary" []
    "The target has no {0} for {1}, so {3} is called, with the bits in {2}."
    => |t, n, op, vt, []| {
        let count = if op == Op::FpRound { 1 } else { t[n].operands.len() };
        let mut arguments = Results::from_slice(&t[n].operands[..count]);
        if op == Op::FpExtend && t.width(arguments[0]) == 16 && vt != Vt::F32 {
            arguments[0] = build!(t, Vt::F32, (FpExtend {arguments[0]}));
        }
        let name = library::routine(op, t.vt(*arguments.first()?), vt)?;
        if !matches!(op, Op::FpExtend | Op::FpRound) {
            arguments.iter_mut().filter(|x| t.action(**x) == TypeAction::Soften).for_each(|x| *x = t.get(*x));
        }
        library::call(t.cx, name, t.to, &arguments, library::extension(op))
    };
}

handlers! { pub(super) static OPERANDS: Types;
    "softened-bitcast" "SoftenFloatOp_BITCAST" [Bitcast] "The bits of the {1} are in {2} already."
    => |t, _, op, vt, [x]| build!(t, vt, (op {t.get(x)}));
    "softened-store" "SoftenFloatOp_STORE" [Store] "No register holds {1}, so its bits are stored as an integer."
    => |t, n, _, _, [chain, x, address]| {
        let memory = t.access(n)?.memory.clone();
        let bits = match memory.vt == t.from {
            true => t.get(x),
            false => {
                let inexact = t.cx.target_constant(t.pointer_type(), 0);
                build!(t, memory.vt.to_integer(), (Bitcast (FpRound:{memory.vt} x inexact)))
            }
        };
        t.cx.store(chain, bits, address, memory.piece(t.vt(bits), 0))
    };
    "softened-comparison" "softenSetCCOperands" [SetCc SelectCc]
    "No instruction compares {1}, so {3} is called, and its result is compared with zero."
    => |t, n, _, _, []| comparison(t, n)?;
    "softened-to-integer" "SoftenFloatOp_FP_TO_XINT" [FpToSInt FpToUInt] "No instruction reads {1}, so {3} converts it."
    => |t, _, op, vt, [x]| {
        let integer = Vt::Int(vt.bits().next_power_of_two().max(32));
        let result = library::call(t.cx, library::routine(op, t.from, integer)?, integer, &[t.get(x)], Extend::Zero);
        build!(t, vt, (Truncate result))
    };
    "softened-saturation" "SoftenFloatOp_FP_TO_XINT_SAT" [FpToSIntSat FpToUIntSat]
    "The {1} is converted plainly, and comparisons put the limits in place of a result that is out of range."
    => |t, n, _, _, []| saturating_conversion(t, n)?;
    "softened-class" "expandIS_FPCLASS" [IsFpClass]
    "Taken as integers, the magnitudes of {1} run from zero through subnormal and normal to infinity and NaN, so \
     ranges tell the class."
    => |t, _, _, vt, [x, classes]| {
        let holds = test_class(t.cx, t.from, t.get(x), t.any_int(classes)?)?;
        t.resize(Op::ZeroExtend, vt, holds)
    };
    "softened-sign" "SoftenFloatOp_FCOPYSIGN" [FCopySign] "The sign is the top bit of the {2} that holds the {1}."
    => |t, _, _, vt, [magnitude, sign]| {
        let (magnitude, sign) = (t.as_integer(magnitude), t.get(sign));
        build!(t, vt, (Bitcast {copy_sign(t, magnitude, sign)}))
    };
    "softened-rounding" "SoftenFloatOp_FP_ROUND" [FpRound FpToFp16 LRound LlRound LRint LlRint]
    "No instruction reads {1}, so {3} rounds it."
    => |t, _, op, vt, [x]| {
        let (op, to) = if op == Op::FpToFp16 { (Op::FpRound, HALF) } else { (op, vt) };
        library::call(t.cx, library::routine(op, t.from, to)?, vt, &[t.get(x)], Extend::Zero)
    };
}

/// The fraction and the exponent of a number, from the C library.
pub fn call_frexp(cx: &mut crate::machine::Context, name: String, x: Value, exponent: Vt) -> [Value; 2] {
    let (index, slot) = cx.stack_object(4, 4);
    let (fraction, chain) = cx.call_library(&name, Some(cx.vt(x)), &[x, slot], Extend::Zero, cx.entry());
    cx.mention(name);
    let memory = MemOperand::new(Vt::I32, Place::Frame(index), 4, MemFlags::LOAD);
    let load = cx.extending_load(Extension::Sign, exponent, chain, slot, memory);
    [fraction.expect("frexp returns the fraction"), cx.chained(load, READS_SLOT)]
}

/// The runtime has seven tests. Each other condition is the opposite of one, or needs two.
fn comparison(t: &mut Types, n: Value) -> Option<Results> {
    let (last, operands) = (t[n].operands.len() - 1, t.operands::<2>(n).map(|x| t.get(x)));
    let condition = t.cond(t.operand(n, last))?;
    let inverts = condition != Cond::Ueq && library::comparison(condition, t.from).is_none();
    let wanted = if inverts { condition.inverse(false) } else { condition };
    let test = |t: &mut Types, condition: Cond| {
        let (name, test) = library::comparison(condition, t.from)?;
        let mut result = library::call(t.cx, name, Vt::I32, &operands, Extend::Zero);
        if condition == Cond::Unordered && wanted == Cond::Ueq {
            result = build!(t, t.vt(result), (AssertZext result {Vt::I1}));
        }
        Some((result, if inverts { test.inverse(true) } else { test }))
    };
    if wanted == Cond::Ueq {
        let [unordered, equal] = [Cond::Unordered, Cond::Oeq].map(|condition| {
            let (result, test) = test(t, condition)?;
            Some(t.compare(result, test, 0))
        });
        let holds = build!(t, t.legality().boolean, ({if inverts { Op::And } else { Op::Or }} {unordered?} {equal?}));
        return Some(t.decide(n, t.op(n), holds));
    }
    let (result, test) = test(t, wanted)?;
    let (zero, test) = (t.cx.constant(t.vt(result), 0), t.condition(test));
    Some(t.update(n, &[(0, result), (1, zero), (last, test)]))
}
