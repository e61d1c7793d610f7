//! 16-bit floating point. A number is kept in an `i16`, and widened to `f32` for each operation.
//! Whatever only moves bits is done as for a softened type.

use super::super::library;
use super::Types;
use crate::dag::{Float, Op, Value, Vt};
use crate::machine::{Extend, Results};
use crate::{build, handlers};

handlers! { pub(super) static RESULTS: Types;
    "round-to-half" "SoftPromoteHalfRes_FP_ROUND" [FpRound] "The number is rounded to {1}, whose bits are kept in {2}."
    => |t, _, _, _, [x]| narrowed(t, x)?;
    "compute-half-as-float" "SoftPromoteHalfRes_BinOp"
    [FAdd FSub FMul FDiv FRem Fma FPow FPowI FLdexp FMinNum FMaxNum FMinimum FMaximum FCanonicalize FSqrt FSin FCos FTan
     FAsin FAcos FAtan FAtan2 FSinh FCosh FTanh FExp FExp2 FExp10 FLog FLog2 FLog10 FFloor FCeil FTrunc FRound
     FRoundEven FRint FNearbyInt SIntToFp UIntToFp]
    "The target cannot compute on {1}, so {0} is done in a wider type and its result is rounded back."
    => |t, n, op, _, []| {
        // Rounding a fused result to f32 first could change it.
        let wide = if op == Op::Fma { Vt::F64 } else { Vt::F32 };
        let operands = widened_operands(t, n, wide);
        let result = t.node(op, wide, &operands);
        narrowed(t, result)?
    };
}

handlers! { pub(super) static OPERANDS: Types;
    "extend-half" "SoftPromoteHalfOp_FP_EXTEND" [FpExtend] "The {1} is converted from its bits, which are kept in {2}."
    => |t, _, _, vt, [x]| widened(t, x, vt);
    "read-half-as-float" "SoftPromoteHalfOp_SETCC"
    [SetCc SelectCc FpToSInt FpToUInt FpToSIntSat FpToUIntSat LRound LlRound LRint LlRint]
    "{0} cannot read {1}, so the number is widened to f32, which is exact."
    => |t, n, op, vt, []| {
        let operands = widened_operands(t, n, Vt::F32);
        t.node(op, vt, &operands)
    };
}

fn widened(t: &mut Types, x: Value, vt: Vt) -> Value {
    let bits = t.get(x);
    match t.from {
        // A bfloat is the top half of a float.
        Vt::Float(Float::Brain) => build!(t, vt, (FpExtend (Bitcast:{Vt::F32} (Shl:{Vt::I32} (AnyExtend bits) 16)))),
        _ => build!(t, vt, (Fp16ToFp bits)),
    }
}

fn widened_operands(t: &mut Types, n: Value, vt: Vt) -> Results {
    let operands = t[n].operands.clone().into_iter();
    operands.map(|x| if t.vt(x) == t.from { build!(t, vt, (FpExtend {widened(t, x, Vt::F32)})) } else { x }).collect()
}

fn narrowed(t: &mut Types, x: Value) -> Option<Value> {
    if t.from == Vt::Float(Float::Half) {
        return Some(build!(t, t.to, (FpToFp16 x)));
    }
    let result = library::call(t.cx, library::routine(Op::FpRound, t.vt(x), t.from)?, t.from, &[x], Extend::Any);
    Some(t.as_integer(result))
}
