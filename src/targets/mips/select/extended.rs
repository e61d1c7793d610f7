//! The patterns for MIPS's own nodes, for the instructions of release 2, and for floating point.

use crate::patterns;

patterns! { pub static NODES;
    "mips-lui", "(MipsISD::Hi symbol)" => "(LUi symbol)";
    "mips-add-low-part", "(add high (MipsISD::Lo symbol))" => "(ADDiu high symbol)";
    "mips-low-part", "(MipsISD::Lo symbol)" => "(ADDiu $zero symbol)";
    "mips-call", "(MipsISD::JmpLink _ symbol:callee ...)" => "(JAL callee)";
    "mips-call-indirect", "(MipsISD::JmpLink _ callee ...)" => "(JALRPseudo callee)";
    "mips-return", "(MipsISD::Ret _ ...)" => "(RetRA)";
    "mips-sync", "(MipsISD::Sync _ kind)" => "(SYNC imm:kind)";
    "mips-mult", "(MipsISD::Mult a b)" => "(PseudoMULT a b)";
    "mips-multu", "(MipsISD::Multu a b)" => "(PseudoMULTu a b)";
    "mips-madd", "(MipsISD::MAdd a b sum)" => "(PseudoMADD a b sum)";
    "mips-maddu", "(MipsISD::MAddu a b sum)" => "(PseudoMADDU a b sum)";
    "mips-msub", "(MipsISD::MSub a b sum)" => "(PseudoMSUB a b sum)";
    "mips-msubu", "(MipsISD::MSubu a b sum)" => "(PseudoMSUBU a b sum)";
    "mips-div", "(MipsISD::DivRem a b)" => "(PseudoSDIV a b)";
    "mips-divu", "(MipsISD::DivRemU a b)" => "(PseudoUDIV a b)";
    "mips-mflo", "(MipsISD::MFLO accumulator)" => "(PseudoMFLO accumulator)";
    "mips-mfhi", "(MipsISD::MFHI accumulator)" => "(PseudoMFHI accumulator)";
    "mips-mtlohi", "(MipsISD::MTLOHI low high)" => "(PseudoMTLOHI low high)";
    "mips-lwl", "(MipsISD::LWL _ p x)" => "(LWL address:p x)";
    "mips-lwr", "(MipsISD::LWR _ p x)" => "(LWR address:p x)";
    "mips-swl", "(MipsISD::SWL _ x p)" => "(SWL x address:p)";
    "mips-swr", "(MipsISD::SWR _ x p)" => "(SWR x address:p)";
    "mips-ext", "(MipsISD::Ext x position size)" => "(EXT x imm:position imm:size)";
    "mips-ins", "(MipsISD::Ins field position size x)" => "(INS field imm:position imm:size x)";
    "mips-seb", "(sign_extend_inreg x i8)" => "(SEB x)";
    "mips-seh", "(sign_extend_inreg x i16)" => "(SEH x)";
    "mips-swap-bytes", "(bswap x)" => "(ROTR (WSBH x) 16)";

    "mips-lwc1", "(load:f32 _ p _)" => "(LWC1 address:p)";
    "mips-ldc1", "(load:f64 _ p _)" => "(LDC1 address:p)";
    "mips-swc1", "(store _ f32:x p _)" => "(SWC1 x address:p)";
    "mips-sdc1", "(store _ f64:x p _)" => "(SDC1 x address:p)";
    "mips-zero-float", "(ConstantFP:f32)" => "(MTC1 $zero)";
    "mips-zero-double", "(ConstantFP:f64)" => "(BuildPairF64 zero-copy:0 zero-copy:0)";
    "mips-mtc1", "(bitcast:f32 x)" => "(MTC1 x)";
    "mips-mfc1", "(bitcast:i32 x)" => "(MFC1 x)";
    "mips-build-pair", "(MipsISD::BuildPairF64 low high)" => "(BuildPairF64 low high)";
    "mips-extract-half", "(MipsISD::ExtractElementF64 x half)" => "(ExtractElementF64 x imm:half)";
    "mips-widen", "(fp_extend x)" => "(CVT_D32_S x)";
    "mips-narrow", "(fp_round x _)" => "(CVT_S_D32 x)";
    "mips-compare-floats", "(MipsISD::FPCmp f32:a b code)" => "(FCMP_S32:i32 a b imm:code)";
    "mips-compare-doubles", "(MipsISD::FPCmp f64:a b code)" => "(FCMP_D32:i32 a b imm:code)";
    "mips-bc1t", "(MipsISD::FPBrcond _ 1 flag to _)" => "(BC1T flag to)";
    "mips-bc1f", "(MipsISD::FPBrcond _ 0 flag to _)" => "(BC1F flag to)";
    "mips-movt", "(MipsISD::CMovFP_T:i32 yes flag no _)" => "(MOVT_I yes flag no)";
    "mips-movf", "(MipsISD::CMovFP_F:i32 yes flag no _)" => "(MOVF_I yes flag no)";
}

/// The same patterns for each precision. A row's two texts are joined by the type, and by the instruction's suffix.
macro_rules! precision {
    ($list:ident $vt:literal $suffix:literal) => {
        precision! { $list $vt $suffix:
            "madd", "(fadd:" " (fmul a b) c)" => "(MADD" " c a b)";
            "msub", "(fsub:" " (fmul a b) c)" => "(MSUB" " c a b)";
            "add", "(fadd:" " a b)" => "(FADD" " a b)";
            "sub", "(fsub:" " a b)" => "(FSUB" " a b)";
            "mul", "(fmul:" " a b)" => "(FMUL" " a b)";
            "div", "(fdiv:" " a b)" => "(FDIV" " a b)";
            "sqrt", "(fsqrt:" " x)" => "(FSQRT" " x)";
            "neg", "(fneg:" " x)" => "(FNEG" " x)";
            "abs", "(fabs:" " x)" => "(FABS" " x)";
            "trunc", "(MipsISD::TruncIntFP " ":x)" => "(TRUNC_W" " x)";
            "cvt", "(sint_to_fp:" " x)" => "(PseudoCVT" "_W x)";
            "movt", "(MipsISD::CMovFP_T:" " yes flag no _)" => "(MOVT" " yes flag no)";
            "movf", "(MipsISD::CMovFP_F:" " yes flag no _)" => "(MOVF" " yes flag no)";
            "movz", "(select:" " (setcc x 0 seteq) yes no)" => "(MOVZ_I" " yes x no)";
            "movn", "(select:" " (setcc x 0 setne) yes no)" => "(MOVN_I" " yes x no)";
            "movz-opposite", "(select:" " opposite:test@(setcc ...) yes no)" => "(MOVZ_I" " yes opposite:test no)";
            "movn-xor", "(select:" " (setcc a b setne) yes no)" => "(MOVN_I" " yes (XOR a b) no)";
            "movn-condition", "(select:" " condition yes no)" => "(MOVN_I" " yes condition no)";
        }
    };
    ($list:ident $vt:literal $suffix:literal:
        $($name:literal, $start:literal $rest:literal => $instruction:literal $operands:literal;)*
    ) => {
        patterns! { pub static $list; $(
            concat!("mips-", $name, "-", $vt), concat!($start, $vt, $rest) => concat!($instruction, $suffix, $operands);
        )* }
    };
}

precision!(SINGLE "f32" "_S");
precision!(DOUBLE "f64" "_D32");
