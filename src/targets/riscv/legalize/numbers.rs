//! Large constants, shifts of two registers, and floating-point operations that take a few instructions.

use super::super::constants::is_worth_building;
use super::super::nodes::*;
use super::super::semantics::rounding;
use crate::bits::Bits;
use crate::dag::{Cond, Flags, Float, Op, Value, Vt};
use crate::machine::{Context, Extend};
use crate::passes::legalize::library;
use crate::{build, handlers};

const HALF: Vt = Vt::Float(Float::Half);

handlers! { pub(super) static LOWERINGS: Context;
    "riscv-keep-constant" "lowerConstant" [Constant] "A few instructions can build this constant, so it stays."
    => |cx, n, _, _, []| is_worth_building(cx.any_int(n)?.low_i64(), cx.function.optimize_size).then_some(n)?;
    "riscv-shift-parts" "lowerShiftLeftParts" [ShlParts SrlParts SraParts]
    "Both cases are computed, an amount below the register's width and one that is not, and selects choose between \
     them."
    => |cx, _, op, _, [low, high, amount]| shift_parts(cx, op, [low, high], amount);
    "riscv-move-to-float" "LowerOperation" [Bitcast]
    "i32 is not a legal type, so the bits move from the low half of a 64-bit register."
    => |cx, _, _, vt, [x]| (vt == Vt::F32).then(|| build!(cx, vt, (FMV_W_X_RV64 (AnyExtend:{Vt::I64} x))))?;
    "riscv-round" "lowerFTRUNC_FCEIL_FFLOOR_FROUND" [FCeil FFloor FTrunc FRint FRound FRoundEven]
    "No instruction does {0}, but a conversion to an integer and back does, with the right rounding mode."
    => |cx, _, op, vt, [x]| {
        let mode = rounding_mode(op).filter(|_| !cx.function.optimize_size)?;
        let limit = cx.constant_bits(vt, vt.encode_float(2f64.powi(if vt == Vt::F32 { 23 } else { 52 }))?);
        build!(cx, vt, (FROUND x limit {cx.target_constant(Vt::I64, mode)}))
    };
    "riscv-saturating-conversion" "lowerFP_TO_INT_SAT" [FpToSIntSat FpToUIntSat]
    "RISC-V's conversions saturate already. Only NaN needs care: it must give zero."
    => |cx, n, op, vt, [x]| {
        let (signed, range) = (op == Op::FpToSIntSat, cx.inner_type(n).bits());
        let convert = match range {
            64 => if signed { FCVT_X } else { FCVT_XU },
            32 => if signed { FCVT_W_RV64 } else { FCVT_WU_RV64 },
            _ => return None,
        };
        let converted = build!(cx, vt, (convert x {cx.target_constant(vt, rounding::TOWARD_ZERO)}));
        let converted = if signed { converted } else { cx.zero_extend_in_reg(converted, range) };
        build!(cx, vt, (SelectCc x x 0 converted {Cond::Unordered}))
    };
    "riscv-propagate-nan" "lowerFMAXIMUM_FMINIMUM" [FMinimum FMaximum]
    "fmin and fmax ignore a single NaN, so if one operand is NaN it is put on both sides."
    => |cx, n, op, vt, [a, b]| {
        let [second, first] = [(a, b), (b, a)].map(|(tested, other)| match cx.has_flag(n, Flags::NNAN) {
            true => other,
            false => build!(cx, vt, (Select {cx.compare(tested, Cond::Oeq, tested)} other tested)),
        });
        build!(cx, vt, ({if op == Op::FMinimum { FMIN } else { FMAX }} first second))
    };
    "riscv-classify" "lowerIS_FPCLASS" [IsFpClass]
    "fclass sets one bit for the number's class, and a mask tests those asked for."
    => |cx, _, _, vt, [x, classes]| {
        // IR has the two kinds of NaN first, and fclass has them last.
        let mask = cx.any_int(classes)?.resize(10).rotate_right(2);
        build!(cx, vt, (SetCc (And:{Vt::I64} (FCLASS x) mask) 0 {Cond::Ne}))
    };
    "riscv-round-to-half" "LowerOperation" [FpToFp16]
    "{3} rounds to a half, which it returns in a floating-point register."
    => |cx, _, _, vt, [x]| {
        let name = library::routine(Op::FpRound, cx.vt(x), HALF)?;
        build!(cx, vt, (FMV_X_ANYEXTW_RV64 {library::call(cx, name, Vt::F32, &[x], Extend::Any)}))
    };
    "riscv-extend-half" "LowerOperation" [Fp16ToFp] "{3} widens a half, which it takes in a floating-point register."
    => |cx, _, _, vt, [bits]| {
        let half = build!(cx, Vt::F32, (FMV_W_X_RV64 bits));
        let name = library::routine(Op::FpExtend, HALF, Vt::F32)?;
        build!(cx, vt, (FpExtend {library::call(cx, name, Vt::F32, &[half], Extend::Any)}))
    };
}

pub fn rounding_mode(op: Op) -> Option<i64> {
    Some(match op {
        Op::FRoundEven => rounding::NEAREST_EVEN,
        Op::FTrunc | Op::FpToSInt | Op::FpToUInt => rounding::TOWARD_ZERO,
        Op::FFloor => rounding::DOWN,
        Op::FCeil => rounding::UP,
        Op::FRound | Op::LRound => rounding::NEAREST_AWAY,
        Op::FRint => rounding::DYNAMIC,
        _ => return None,
    })
}

fn shift_parts(cx: &mut Context, op: Op, [low, high]: [Value; 2], amount: Value) -> [Value; 2] {
    let (vt, width) = (cx.vt(low), cx.width(low));
    let (excess, rest) =
        (build!(cx, vt, (Add amount {-Bits::new(width, width.into())})), build!(cx, vt, (Sub {width - 1} amount)));
    let (short, long) = if op == Op::ShlParts {
        let short_low = build!(cx, vt, (Shl low amount));
        let crossing = build!(cx, vt, (Srl (Srl low 1) rest));
        (
            [short_low, build!(cx, vt, (Or (Shl high amount) crossing))],
            [cx.constant(vt, 0), build!(cx, vt, (Shl low excess))],
        )
    } else {
        let shift = if op == Op::SraParts { Op::Sra } else { Op::Srl };
        let short =
            [build!(cx, vt, (Or (Srl low amount) (Shl (Shl high 1) rest))), build!(cx, vt, (shift high amount))];
        let long_low = build!(cx, vt, (shift high excess));
        (short, [long_low, if shift == Op::Sra { build!(cx, vt, (Sra high {width - 1})) } else { cx.constant(vt, 0) }])
    };
    let is_short = cx.compare(excess, Cond::Lt, 0);
    [0, 1].map(|half| cx.select(is_short, short[half], long[half]))
}
