//! Floating-point operations that the target lacks, on types that it has.

use super::super::expansions::saturating_conversion;
use super::super::library;
use super::super::types::call_frexp;
use crate::dag::{Op, Value};
use crate::handlers;
use crate::machine::{CallInfo, Context, Traits};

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
    "call-frexp" "ConvertNodeToLibcall" [FFrexp] "{3} returns the fraction, and leaves the exponent in a stack slot."
    => |cx, n, op, vt, [x]| call_frexp(cx, library::routine(op, vt, vt)?, x, cx.vt(n.result(1)));
    "jump-to-library" "ExpandLibCall" []
    "The target has no {0} for {1}. Its result is only returned, so a jump to {3} ends the function."
    => |cx, n, op, vt, []| {
        let name = library::routine(op, cx.vt(*cx[n].operands.first()?), vt)?;
        let chain = chain_before_return(cx, n)?;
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
