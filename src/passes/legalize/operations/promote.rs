//! Operations that the target has only for a wider type: LLVM's `PromoteNode`.

use super::super::expansions::has;
use crate::bits::Bits;
use crate::dag::{Op, Vt};
use crate::machine::{Action, Context};
use crate::{build, handlers};

handlers! { pub(super) static PROMOTIONS: Context;
    "count-in-wider-type" "PromoteNode" [Ctlz CtlzZeroUndef Cttz CttzZeroUndef Ctpop Parity]
    "The target has {0} only for a type wider than {1}. The new bits are kept out of the count."
    => |cx, _, op, vt, [x]| {
        let wide = promoted_type(cx, op, vt)?;
        let extra = wide.bits() - vt.bits();
        let count = match op {
            Op::Ctlz => build!(cx, wide, (Sub (op (ZeroExtend x)) extra)),
            Op::CtlzZeroUndef => build!(cx, wide, (op (Shl (AnyExtend x) extra))),
            Op::Cttz => build!(cx, wide, (CttzZeroUndef (Or (AnyExtend x) {Bits::single(wide.bits(), vt.bits())}))),
            Op::CttzZeroUndef => build!(cx, wide, (op (AnyExtend x))),
            _ => build!(cx, wide, (op (ZeroExtend x))),
        };
        build!(cx, vt, (Truncate count))
    };
    "convert-from-wider-integer" "PromoteLegalINT_TO_FP" [SIntToFp UIntToFp]
    "No instruction converts from {1}, so the integer is first extended to a type that one takes."
    => |cx, _, op, vt, [x]| {
        let (convert, wide) = wider_conversion(cx, cx.vt(x), [Op::SIntToFp, op])?;
        build!(cx, vt, (convert ({if op == Op::SIntToFp { Op::SignExtend } else { Op::ZeroExtend }}:wide x)))
    };
    "convert-to-wider-integer" "PromoteLegalFP_TO_INT" [FpToSInt FpToUInt]
    "No instruction converts to {1}, so the number is converted to a wider integer, which is truncated."
    => |cx, _, op, vt, [x]| {
        let (convert, wide) = wider_conversion(cx, vt, [Op::FpToSInt, op])?;
        build!(cx, vt, (Truncate (convert:wide x)))
    };
    "select-in-wider-type" "PromoteNode" [Select]
    "The target cannot choose between values of {1}, so it chooses between their extensions."
    => |cx, _, op, vt, [condition, yes, no]| {
        build!(cx, vt, (Truncate (op:{promoted_type(cx, op, vt)?} condition (AnyExtend yes) (AnyExtend no))))
    };
}

/// The legal integer types above this one, narrowest first.
fn wider_types(cx: &Context, vt: Vt) -> impl Iterator<Item = Vt> {
    (1..4).map(move |steps| Vt::Int(vt.bits() << steps)).filter(|&wide| cx.legality().has_type(wide))
}

/// LLVM's `getTypeToPromoteTo`. Code for 16 bits is never the better choice where 32 bits are legal.
fn promoted_type(cx: &Context, op: Op, vt: Vt) -> Option<Vt> {
    let is_final = |&wide: &Vt| wide.bits() >= 32 && cx.legality().action(op, wide) != Action::Promote;
    wider_types(cx, vt).find(is_final).filter(|_| vt.is_scalar_integer())
}

/// The narrowest wider type for which the target has one of these conversions.
fn wider_conversion(cx: &Context, vt: Vt, ops: [Op; 2]) -> Option<(Op, Vt)> {
    wider_types(cx, vt).flat_map(|wide| ops.map(|op| (op, wide))).find(|&(op, wide)| has(cx, op, wide))
}
