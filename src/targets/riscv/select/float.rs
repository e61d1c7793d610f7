//! The patterns of the F and D extensions. A rounding mode of 7 means the one that the program has set.

use super::super::constants::{build_constant, zero_register};
use super::super::instructions::{FMV_D_X, FMV_W_X, FSGNJN_D};
use crate::dag::Vt;
use crate::{build, patterns, rules};

rules! { pub static CONSTANTS;
    "Select" {
        "select-float-constant" "(ConstantFP)"
        "The number's bits are built in an integer register, and moved over." => |cx, n, vt| {
            let bits = cx.float(n)?;
            let is_negative_zero = vt == Vt::F64 && bits.is_signed_min();
            let is_zero = bits.is_zero() || is_negative_zero;
            let integer = if is_zero { zero_register(cx) } else { build_constant(cx, bits.low_i64()) };
            let moved = build!(cx, vt, ({if vt == Vt::F64 { FMV_D_X } else { FMV_W_X }} integer));
            Some(if is_negative_zero { build!(cx, vt, (FSGNJN_D moved moved)) } else { moved })
        };
    }
}

/// The patterns that both precisions have. `$exact` is the rounding mode for converting from 32 bits.
macro_rules! precision {
    ($list:ident, $vt:literal, $suffix:literal, $memory:literal, $class:literal, $exact:literal) => {
        precision! { @rows $list, $vt,
            "fnmadd" ("(fma:" $vt " (fneg a) b (fneg c))") ("(FNMADD_" $suffix " a b c 7)")
            "fnmadd-swapped" ("(fma:" $vt " b (fneg a) (fneg c))") ("(FNMADD_" $suffix " a b c 7)")
            "fmsub" ("(fma:" $vt " a b (fneg c))") ("(FMSUB_" $suffix " a b c 7)")
            "fnmsub" ("(fma:" $vt " (fneg a) b c)") ("(FNMSUB_" $suffix " a b c 7)")
            "fnmsub-swapped" ("(fma:" $vt " b (fneg a) c)") ("(FNMSUB_" $suffix " a b c 7)")
            "fmadd" ("(fma:" $vt " a b c)") ("(FMADD_" $suffix " a b c 7)")
            "fadd" ("(fadd:" $vt " a b)") ("(FADD_" $suffix " a b 7)")
            "fsub" ("(fsub:" $vt " a b)") ("(FSUB_" $suffix " a b 7)")
            "fmul" ("(fmul:" $vt " a b)") ("(FMUL_" $suffix " a b 7)")
            "fdiv" ("(fdiv:" $vt " a b)") ("(FDIV_" $suffix " a b 7)")
            "fsqrt" ("(fsqrt:" $vt " x)") ("(FSQRT_" $suffix " x 7)")
            "fmin" ("(fminnum|RISCVISD::FMIN:" $vt " a b)") ("(FMIN_" $suffix " a b)")
            "fmax" ("(fmaxnum|RISCVISD::FMAX:" $vt " a b)") ("(FMAX_" $suffix " a b)")
            "canonical" ("(fcanonicalize:" $vt " x)") ("(FMIN_" $suffix " x x)")
            "fneg" ("(fneg:" $vt " x)") ("(FSGNJN_" $suffix " x x)")
            "fabs" ("(fabs:" $vt " x)") ("(FSGNJX_" $suffix " x x)")
            "fsgnjn" ("(fcopysign:" $vt " x (fneg:" $vt " sign))") ("(FSGNJN_" $suffix " x sign)")
            "fsgnj" ("(fcopysign:" $vt " x " $vt ":sign)") ("(FSGNJ_" $suffix " x sign)")
            "round" ("(RISCVISD::FROUND:" $vt " x limit mode)") ("(PseudoFROUND_" $suffix " x limit mode)")
            "fclass" ("(RISCVISD::FCLASS " $vt ":x)") ("(FCLASS_" $suffix " x)")
            "feq" ("(setcc " $vt ":a b setoeq)") ("(FEQ_" $suffix " a b)")
            "flt" ("(setcc " $vt ":a b setolt)") ("(FLT_" $suffix " a b)")
            "fle" ("(setcc " $vt ":a b setole)") ("(FLE_" $suffix " a b)")
            "feq-of-numbers" ("(setcc " $vt ":a b seteq)") ("(FEQ_" $suffix " a b)")
            "flt-of-numbers" ("(setcc " $vt ":a b setlt)") ("(FLT_" $suffix " a b)")
            "fle-of-numbers" ("(setcc " $vt ":a b setle)") ("(FLE_" $suffix " a b)")
            "choice" ("(RISCVISD::SELECT_CC:" $vt " a b test yes no)")
                ("(Select_" $class "_Using_CC_GPR a register:b code:test yes no)")
            "load" ("(load:" $vt " _ p _)") ("(FL" $memory " address:p)")
            "store" ("(store _ " $vt ":x p _)") ("(FS" $memory " x address:p)")
            "to-word" ("(RISCVISD::FCVT_W_RV64 " $vt ":x mode)") ("(FCVT_W_" $suffix " x mode)")
            "to-unsigned-word" ("(RISCVISD::FCVT_WU_RV64 " $vt ":x mode)") ("(FCVT_WU_" $suffix " x mode)")
            "to-long" ("(RISCVISD::FCVT_X " $vt ":x mode)") ("(FCVT_L_" $suffix " x mode)")
            "to-unsigned-long" ("(RISCVISD::FCVT_XU " $vt ":x mode)") ("(FCVT_LU_" $suffix " x mode)")
            "truncate" ("(fp_to_sint " $vt ":x)") ("(FCVT_L_" $suffix " x 1)")
            "truncate-unsigned" ("(fp_to_uint " $vt ":x)") ("(FCVT_LU_" $suffix " x 1)")
            "lrint" ("(lrint|llrint " $vt ":x)") ("(FCVT_L_" $suffix " x 7)")
            "lround" ("(lround|llround " $vt ":x)") ("(FCVT_L_" $suffix " x 4)")
            "from-word" ("(sint_to_fp:" $vt " sexti32:x)") ("(FCVT_" $suffix "_W low-word:x " $exact ")")
            "from-unsigned-word" ("(uint_to_fp:" $vt " zexti32:x)") ("(FCVT_" $suffix "_WU low-word:x " $exact ")")
            "from-long" ("(sint_to_fp:" $vt " x)") ("(FCVT_" $suffix "_L x 7)")
            "from-unsigned-long" ("(uint_to_fp:" $vt " x)") ("(FCVT_" $suffix "_LU x 7)")
        }
    };
    (@rows $list:ident, $vt:literal, $($name:literal ($($pattern:literal)*) ($($template:literal)*))*) => {
        patterns! { pub static $list; $(concat!($vt, "-", $name), concat!($($pattern),*) => concat!($($template),*);)* }
    };
}

precision!(SINGLE, "f32", "S", "W", "FPR32", "7");
precision!(DOUBLE, "f64", "D", "D", "FPR64", "0");

patterns! { pub static MOVES;
    "round-to-float", "(fp_round x _)" => "(FCVT_S_D x 7)";
    "extend-to-double", "(fp_extend x)" => "(FCVT_D_S x 0)";
    "sign-from-double", "(fcopysign:f32 x sign)" => "(FSGNJ_S x (FCVT_S_D:f32 sign 7))";
    "sign-from-float", "(fcopysign:f64 x sign)" => "(FSGNJ_D x (FCVT_D_S:f64 sign 0))";
    "fmv-to-double", "(bitcast:f64 x)" => "(FMV_D_X x)";
    "fmv-from-double", "(bitcast:i64 x)" => "(FMV_X_D x)";
    "fmv-to-float", "(RISCVISD::FMV_W_X_RV64 x)" => "(FMV_W_X x)";
    "fmv-from-float", "(RISCVISD::FMV_X_ANYEXTW_RV64 x)" => "(FMV_X_W x)";
    "fmv-from-float-extended", "(sign_extend_inreg (RISCVISD::FMV_X_ANYEXTW_RV64 x) i32)" => "(FMV_X_W x)";
}
