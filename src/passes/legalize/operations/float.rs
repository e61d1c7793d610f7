//! Floating-point operations that the target lacks, on types that it has.

use super::super::expansions::{READS_SLOT, saturating_conversion, spill};
use super::super::library;
use super::super::types::call_frexp;
use crate::bits::Bits;
use crate::dag::{Cond, Extension, Flags, Float, MemFlags, MemOperand, Node, Op, Place, Value, Vt};
use crate::machine::{CallInfo, Context, Extend, Traits};
use crate::{build, handlers};

const HALF: Vt = Vt::Float(Float::Half);

handlers! { pub(super) static EXPANSIONS: Context;
    "load-float-constant" "ExpandConstantFP" [ConstantFp]
    "Building this {1} from its bits would take too many instructions, so it is loaded from the constant pool."
    => |cx, n, _, vt, []| {
        let bits = cx.float(n)?;
        if (cx.target.legalizing.is_float_immediate)(vt, bits) { n } else { cx.load_constant(vt, bits) }
    };
    "saturate-conversion" "expandFP_TO_INT_SAT" [FpToSIntSat FpToUIntSat]
    "No instruction saturates at this range, so the number is clamped to it, and NaN is turned into zero."
    => |cx, n, _, _, []| saturating_conversion(cx, n)?;
    "convert-unsigned-by-bias" "ExpandLegalINT_TO_FP" [UIntToFp]
    "The integer is stored as the low word of the double 2^52. Loading that and subtracting 2^52 leaves its value."
    => |cx, _, _, vt, [x]| (cx.vt(x) == Vt::I32 && cx.legality().has_type(Vt::F64)).then(|| unsigned_to_float(cx, vt, x))?;
    "convert-to-unsigned-by-signed" "expandFP_TO_UINT" [FpToUInt]
    "Only signed conversion exists. A number too large for it loses the top bit's worth first, and an xor puts that back."
    => |cx, _, _, vt, [x]| {
        let from = cx.vt(x);
        let limit = cx.constant_bits(from, from.encode_float(2f64.powi(vt.bits() as i32 - 1))?);
        let (is_small, small) = (cx.compare(x, Cond::Lt, limit), build!(cx, vt, (FpToSInt x)));
        build!(cx, vt, (Select is_small small (Xor (FpToSInt (FSub:from x limit)) {Bits::signed_min(vt.bits())})))
    };
    "copy-sign-by-select" "ExpandFCOPYSIGN" [FCopySign]
    "The sign bit is tested as an integer, and chooses between the magnitude and its negation."
    => |cx, _, _, vt, [magnitude, sign]| {
        let (word, bit) = word_with_sign(cx, sign);
        let sign = build!(cx, cx.vt(word), (And word {Bits::single(cx.width(word), bit)}));
        let magnitude = build!(cx, vt, (FAbs magnitude));
        let negated = build!(cx, vt, (FNeg magnitude));
        build!(cx, vt, (Select {cx.compare(sign, Cond::Ne, 0)} negated magnitude))
    };
    "call-frexp" "ConvertNodeToLibcall" [FFrexp] "{3} returns the fraction, and leaves the exponent in a stack slot."
    => |cx, n, op, vt, [x]| call_frexp(cx, library::routine(op, vt, vt)?, x, cx.vt(n.result(1)));
    "canonicalize-by-multiplying" "ExpandNode" [FCanonicalize] "Multiplying by one gives the standard encoding."
    => |cx, _, _, vt, [x]| {
        let one = cx.constant_bits(vt, vt.encode_float(1.0)?);
        cx.raw(Node::new(Op::FMul, &[vt], &[x, one]))
    };
    "call-to-widen-half" "ConvertNodeToLibcall" [Fp16ToFp] "No instruction widens a half, so {3} is called."
    => |cx, _, _, vt, [bits]| {
        let name = library::routine(Op::FpExtend, HALF, Vt::F32)?;
        build!(cx, vt, (FpExtend {library::call(cx, name, Vt::F32, &[bits], Extend::Zero)}))
    };
    "call-to-round-to-half" "ConvertNodeToLibcall" [FpToFp16] "No instruction rounds to a half, so {3} is called."
    => |cx, _, _, vt, [x]| library::call(cx, library::routine(Op::FpRound, cx.vt(x), HALF)?, vt, &[x], Extend::Zero);
}

handlers! { pub(super) static LIBRARY: Context;
    "jump-to-library" "ExpandLibCall" []
    "The target has no {0} for {1}. Its result is only returned, so a jump to {3} ends the function."
    => |cx, n, op, vt, []| {
        let name = library::routine(op, cx.vt(*cx[n].operands.first()?), vt)?;
        let chain = chain_before_return(cx, n).filter(|_| cx.convention().tail_call.is_some() && cx.convention().variations.window.is_none())?;
        let arguments = cx[n].operands.iter().map(|&x| (x, Traits::default())).collect();
        let callee = cx.external_symbol(&name);
        let called = cx.call(CallInfo { tail: true, ..CallInfo::new(chain, callee, arguments, Some(vt)) });
        called.is_tail.then_some(())?;
        cx.dag.set_root(called.chain);
        cx.mention(name);
        cx.undef(vt)
    };
    "call-library" "ConvertNodeToLibcall" [] "The target has no {0} for {1}, so {3} is called."
    => |cx, n, op, vt, []| {
        let operands = cx[n].operands.clone();
        let name = library::routine(op, cx.vt(*operands.first()?), vt)?;
        library::call(cx, name, vt, &operands, library::extension(op))
    };
}

/// LLVM's `isUsedByReturnOnly`: the chain for a tail call, if the value is all that the function returns.
fn chain_before_return(cx: &Context, value: Value) -> Option<Value> {
    let copy = cx.users(value).next().filter(|&user| cx.use_count(value) == 1 && cx.op(user) == Op::CopyToReg)?;
    let is_returned = cx.use_count(copy) > 0 && cx.users(copy).all(|user| cx.op(user) == cx.convention().ret);
    (is_returned && cx[copy].operands.len() == 3).then(|| cx.operand(copy, 0))
}

fn unsigned_to_float(cx: &mut Context, vt: Vt, x: Value) -> Value {
    const BIAS: u64 = 0x4330_0000_0000_0000;
    let (index, slot) = cx.stack_object(8, 8);
    let memory = MemOperand::new(Vt::F64, Place::Frame(index), 8, MemFlags::empty());
    let high = cx.constant(Vt::I32, (BIAS >> 32) as i64);
    let words = if cx.target.big_endian { [(high, 0), (x, 4)] } else { [(x, 0), (high, 4)] };
    let stores = words.map(|(word, offset)| {
        let address = cx.offset_address(slot, offset, Flags::NONE);
        let store = cx.store(cx.entry(), word, address, memory.piece(Vt::I32, offset));
        cx.chained(store, "Nothing else uses this stack slot, so the store waits for nothing.")
    });
    let stored = cx.join(&stores, "The double is complete once both its words are stored.");
    let biased = cx.load(stored, slot, memory);
    cx.chained(biased, READS_SLOT);
    let exact = build!(cx, Vt::F64, (FSub biased {cx.constant_bits(Vt::F64, Bits::new(64, BIAS))}));
    build!(cx, vt, (FpRound exact {cx.target_constant(cx.pointer_type(), 0)}))
}

/// LLVM's `getSignAsIntValue`: an integer that holds a number's sign bit, and the position of that bit.
fn word_with_sign(cx: &mut Context, x: Value) -> (Value, u32) {
    let vt = cx.vt(x);
    if cx.legality().has_type(vt.to_integer()) {
        return (cx.bitcast(vt.to_integer(), x), vt.bits() - 1);
    }
    let (slot, offset) = (spill(cx, x, vt), if cx.target.big_endian { 0 } else { vt.bytes() as i64 - 1 });
    let (address, word) = (cx.offset_address(slot.address, offset, Flags::NONE), cx.registers_for(Vt::I8).0);
    let byte = cx.extending_load(Extension::Any, word, slot.store, address, slot.memory.piece(Vt::I8, offset));
    (cx.chained(byte, READS_SLOT), 7)
}
