//! SPARC's instruction selection: LLVM's `SparcDAGToDAGISel`, and the patterns of its instruction file.
//!
//! Rules are tried in the order of these lists, which is LLVM's: hand-written code first, then larger patterns.

use smallvec::smallvec;

use super::instructions::{ORrr, SDIVrr, SRAri, UDIVrr};
use super::legalize::join_halves;
use crate::bits::Bits;
use crate::dag::{Op, Reg, Value, Vt};
use crate::machine::{Context, Results, Selecting};
use crate::passes::select::Covering;
use crate::targets::common::addresses::{frame_operand, low_part};
use crate::targets::common::selection::{self, CALL_SEQUENCES};
use crate::{build, patterns, rules};

pub fn selecting() -> Selecting {
    Selecting::new(&[IDIOMS, PATTERNS, TWO_FORMS, ADDRESSED, CALL_SEQUENCES], test, operands)
}

rules! { static IDIOMS;
    "Select" {
        "select-sparc-divide" "(sdiv|udiv a b)"
        "The instruction divides 64 bits, whose high half it takes from the register Y, so a glued copy fills that first."
        => |cx, n, op, vt, a, b| {
            let (op, high) = if op == Op::SDiv { (SDIVrr, build!(cx, vt, (SRAri a 31))) } else { (UDIVrr, zero(cx)) };
            let fixed = smallvec![("y", high)];
            Covering { op, results: smallvec![vt], operands: vec![a, b], load: None, fixed }.replace(cx, n.node)
        };
    }
    "SelectCode" {
        "select-sparc-zero" "0" "Register g0 always reads as zero, so a copy of it is this constant." => "(COPY $g0)";
        "select-sparc-upper-constant" "upper-part:c@(Constant)"
        "The low 10 bits of the constant are zero, so SETHI alone builds it." => "(SETHIi upper-part:c)";
        "select-sparc-small-constant" "simm13:c@(Constant)"
        "A constant of 13 signed bits is ored into g0, which always reads as zero." => "(ORri $g0 imm:c)";
        "select-sparc-constant" "c@(Constant)"
        "No instruction holds 32 bits, so SETHI builds the upper 22 of the constant and an or adds the other 10."
        => "(ORri (SETHIi upper-part:c) lower-part:c)";
        "select-sparc-frame-address" "object@(FrameIndex)"
        "A stack object's address is an addition, whose register and offset are filled in once the frame is laid out."
        => "(ADDri offset:object)";
        "select-sparc-zero-pair" "(BUILD_VECTOR 0 odd)" "The first register of the pair is cleared, by oring g0 with itself."
        => |cx, vt, odd| {
            let cleared = build!(cx, Vt::I32, (ORrr {zero(cx)} {zero(cx)}));
            Some(join_halves(cx, vt, [cleared, odd]))
        };
        "select-sparc-pair" "(BUILD_VECTOR even odd)"
        "A pair is two neighbouring registers, and each value is put in its own." => |cx, vt, even, odd| {
            Some(join_halves(cx, vt, [even, odd]))
        };
    }
}

patterns! { static PATTERNS;
    "sparc-andn", "(and a (xor b -1))" => "(ANDNrr a b)";
    "sparc-orn", "(or a (xor b -1))" => "(ORNrr a b)";
    "sparc-xnor", "(xor (xor a b) -1)" => "(XNORrr a b)";
    "sparc-andn-constant", "(and x inverse-upper-part:c)" => "(ANDNrr x (SETHIi inverse-upper-part:c))";
    "sparc-orn-constant", "(or x inverse-upper-part:c)" => "(ORNrr x (SETHIi inverse-upper-part:c))";
    "sparc-xnor-constant", "(xor x inverse-upper-part:c)" => "(XNORrr x (SETHIi inverse-upper-part:c))";
    "sparc-sub", "(sub a b)" => "(SUBrr a b)";
    "sparc-sethi", "(SPISD::Hi symbol)" => "(SETHIi symbol)";
    "sparc-add-low-part", "(add high (SPISD::Lo symbol))" => "(ADDri high symbol)";
    "sparc-low-part", "(SPISD::Lo symbol)" => "(ORri $g0 symbol)";
    "sparc-even-register", "(extract_vector_elt pair 0)" => "(EXTRACT_SUBREG pair 1)";
    "sparc-odd-register", "(extract_vector_elt pair 1)" => "(EXTRACT_SUBREG pair 3)";
    "sparc-compare-immediate", "(SPISD::CMPICC x simm13:i)" => "(SUBCCri:i32 x imm:i)";
    "sparc-compare", "(SPISD::CMPICC a b)" => "(SUBCCrr:i32 a b)";
    "sparc-compare-floats", "(SPISD::CMPFCC f32:a b)" => "(FCMPS:i1 a b)";
    "sparc-compare-doubles", "(SPISD::CMPFCC f64:a b)" => "(FCMPD:i1 a b)";
    "sparc-branch", "(SPISD::BRICC _ to code _)" => "(BCOND to imm:code)";
    "sparc-branch-on-float", "(SPISD::BRFCC _ to code _)" => "(FBCOND to imm:code)";
    "sparc-i32-by-icc", "(SPISD::SELECT_ICC:i32 yes no code _)" => "(SELECT_CC_Int_ICC yes no imm:code)";
    "sparc-i32-by-fcc", "(SPISD::SELECT_FCC:i32 yes no code _)" => "(SELECT_CC_Int_FCC yes no imm:code)";
    "sparc-f32-by-icc", "(SPISD::SELECT_ICC:f32 yes no code _)" => "(SELECT_CC_FP_ICC yes no imm:code)";
    "sparc-f32-by-fcc", "(SPISD::SELECT_FCC:f32 yes no code _)" => "(SELECT_CC_FP_FCC yes no imm:code)";
    "sparc-f64-by-icc", "(SPISD::SELECT_ICC:f64 yes no code _)" => "(SELECT_CC_DFP_ICC yes no imm:code)";
    "sparc-f64-by-fcc", "(SPISD::SELECT_FCC:f64 yes no code _)" => "(SELECT_CC_DFP_FCC yes no imm:code)";
    "sparc-jump", "(br _ to)" => "(BA to)";
    "sparc-call", "(SPISD::CALL _ symbol:callee ...)" => "(CALL callee)";
    "sparc-tail-call", "(SPISD::TAIL_CALL _ symbol:callee ...)" => "(TAIL_CALL callee)";
    "sparc-tail-call-indirect", "(SPISD::TAIL_CALL _ callee ...)" => "(TAIL_CALLri offset:callee)";
    "sparc-return", "(SPISD::RET_GLUE _ distance ...)" => "(RETL imm:distance)";
    "sparc-flush", "(SPISD::FLUSHW _)" => "(TA3)";
    "sparc-trap", "(trap _)" => "(TA5)";
    "sparc-breakpoint", "(debugtrap _)" => "(TA1)";
    "sparc-fence-acquire", "(AtomicFence _ 4 _)" => "(NOP)";
    "sparc-fence-all", "(AtomicFence _ 7 _)" => "(V8BAR)";
    "sparc-fence-stores", "(AtomicFence _ _ _)" => "(STBAR)";

    "sparc-fsmuld", "(fmul (fp_extend a) (fp_extend b))" => "(FSMULD a b)";
    "sparc-fadds", "(fadd:f32 a b)" => "(FADDS a b)";
    "sparc-fsubs", "(fsub:f32 a b)" => "(FSUBS a b)";
    "sparc-fmuls", "(fmul:f32 a b)" => "(FMULS a b)";
    "sparc-fdivs", "(fdiv:f32 a b)" => "(FDIVS a b)";
    "sparc-fsqrts", "(fsqrt:f32 x)" => "(FSQRTS x)";
    "sparc-faddd", "(fadd:f64 a b)" => "(FADDD a b)";
    "sparc-fsubd", "(fsub:f64 a b)" => "(FSUBD a b)";
    "sparc-fmuld", "(fmul:f64 a b)" => "(FMULD a b)";
    "sparc-fdivd", "(fdiv:f64 a b)" => "(FDIVD a b)";
    "sparc-fsqrtd", "(fsqrt:f64 x)" => "(FSQRTD x)";
    "sparc-fnegs", "(fneg x)" => "(FNEGS x)";
    "sparc-fabss", "(fabs x)" => "(FABSS x)";
    "sparc-fstod", "(fp_extend x)" => "(FSTOD x)";
    "sparc-fdtos", "(fp_round x _)" => "(FDTOS x)";
    "sparc-fstoi", "(SPISD::FTOI f32:x)" => "(FSTOI x)";
    "sparc-fdtoi", "(SPISD::FTOI f64:x)" => "(FDTOI x)";
    "sparc-fitos", "(SPISD::ITOF:f32 x)" => "(FITOS x)";
    "sparc-fitod", "(SPISD::ITOF:f64 x)" => "(FITOD x)";
}

/// Each of these operations has an instruction for an immediate, and one for two registers.
macro_rules! two_forms {
    ($($op:literal => $instruction:literal)*) => {
        patterns! { static TWO_FORMS; $(
            concat!("sparc-", $op, "-immediate"), concat!("(", $op, " x simm13:i ...)")
                => concat!("(", $instruction, "ri x imm:i)");
            concat!("sparc-", $op), concat!("(", $op, " a b ...)") => concat!("(", $instruction, "rr a b)");
        )* }
    };
}

two_forms! {
    "add" => "ADD" "and" => "AND" "or" => "OR" "xor" => "XOR" "shl" => "SLL" "srl" => "SRL" "sra" => "SRA"
    "addc" => "ADDCC" "adde" => "ADDE" "subc" => "SUBCC" "sube" => "SUBE" "smul_lohi" => "SMUL" "umul_lohi" => "UMUL"
}

/// Each of these has an instruction for each form of address. The address stands between a row's first two texts.
macro_rules! addressed {
    ($($name:literal, $before:literal $after:literal => $instruction:literal $value:literal;)*) => {
        patterns! { static ADDRESSED; $(
            concat!("sparc-", $name, "-indexed"), concat!($before, "indexed:p", $after)
                => concat!("(", $instruction, "rr indexed:p", $value, ")");
            concat!("sparc-", $name), concat!($before, "p", $after)
                => concat!("(", $instruction, "ri offset:p", $value, ")");
        )* }
    };
}

addressed! {
    "ldsb", "8-bit:signed:(load _ " " _)" => "LDSB" "";
    "ldub", "8-bit:(load _ " " _)" => "LDUB" "";
    "ldsh", "16-bit:signed:(load _ " " _)" => "LDSH" "";
    "lduh", "16-bit:(load _ " " _)" => "LDUH" "";
    "ld", "(load:i32 _ " " _)" => "LD" "";
    "ldd", "(load:v2i32 _ " " _)" => "LDD" "";
    "ldf", "(load:f32 _ " " _)" => "LDF" "";
    "lddf", "(load:f64 _ " " _)" => "LDDF" "";
    "st-zero", "32-bit:(store _ 0 " " _)" => "ST" " $g0";
    "stb", "8-bit:(store _ x " " _)" => "STB" " x";
    "sth", "16-bit:(store _ x " " _)" => "STH" " x";
    "st", "(store _ i32:x " " _)" => "ST" " x";
    "std", "(store _ v2i32:x " " _)" => "STD" " x";
    "stf", "(store _ f32:x " " _)" => "STF" " x";
    "stdf", "(store _ f64:x " " _)" => "STDF" " x";
    "jump-indirect", "(brind _ " ")" => "BIND" "";
    "call-indirect", "(SPISD::CALL _ " " ...)" => "CALL" "";
}

fn zero(cx: &mut Context) -> Value {
    cx.register(Vt::I32, Reg::Physical("g0"))
}

/// The base of a sum, and the operand that fits an instruction's 13 bits: a constant, or a symbol's low part.
fn with_immediate(cx: &Context, address: Value) -> Option<[Value; 2]> {
    let [a, b] = cx.operands_of(Op::Add, address)?;
    let small = cx.any_int(b).filter(|offset| offset.fits_signed(13)).map(|_| [a, b]);
    small.or_else(|| Some([b, low_part(cx, a)?])).or_else(|| Some([a, low_part(cx, b)?]))
}

fn test(cx: &Context, name: &str, value: Value) -> bool {
    let is_upper = |constant: Bits| constant.trailing_zeros() >= 10;
    match name {
        "indexed" => cx.op(value) != Op::FrameIndex && with_immediate(cx, value).is_none(),
        "upper-part" => cx.any_int(value).is_some_and(is_upper),
        "inverse-upper-part" => {
            cx.any_int(value).is_some_and(|c| is_upper(!c) && !c.fits_signed(13)) && cx.has_one_use(value)
        }
        _ => selection::test(cx, name, value),
    }
}

fn operands(cx: &mut Context, name: &str, value: Value) -> Results {
    let constant = cx.any_int(value).map_or(0, |constant| constant.low_u64() as u32);
    let immediate = match name {
        "indexed" => return Results::from_slice(&cx.operands_of(Op::Add, value).unwrap_or_else(|| [value, zero(cx)])),
        "offset" => return Results::from_slice(&base_and_offset(cx, value)),
        "upper-part" => constant >> 10,
        "inverse-upper-part" => !constant >> 10,
        "lower-part" => constant & 0x3ff,
        _ => panic!("no pattern operand is called {name}"),
    };
    smallvec![cx.target_constant(Vt::I32, immediate.into())]
}

/// LLVM's `SelectADDRri`.
fn base_and_offset(cx: &mut Context, address: Value) -> [Value; 2] {
    match with_immediate(cx, address).map(|[base, offset]| (base, offset, cx.any_int(offset))) {
        Some((base, _, Some(offset))) => [frame_operand(cx, base), cx.target_constant(Vt::I32, offset.low_i64())],
        Some((base, symbol, None)) => [base, symbol],
        None => [frame_operand(cx, address), cx.target_constant(Vt::I32, 0)],
    }
}
