//! Which opcode, flags and condition stand for which IR operation.

use crate::dag::{Cond, Flags, Op, Vt};
use crate::ir::{self, BinaryOp, CastOp, Instruction};

pub fn binary(op: BinaryOp) -> Op {
    use Op::*;
    [Add, Sub, Mul, UDiv, SDiv, URem, SRem, Shl, Srl, Sra, And, Or, Xor, FAdd, FSub, FMul, FDiv, FRem][op as usize]
}

pub fn cast(op: CastOp, from: Vt, to: Vt) -> Op {
    match op {
        CastOp::FpTrunc => Op::FpRound,
        CastOp::Trunc => Op::Truncate,
        CastOp::ZExt => Op::ZeroExtend,
        CastOp::SExt => Op::SignExtend,
        CastOp::FpExt => Op::FpExtend,
        CastOp::FpToUi => Op::FpToUInt,
        CastOp::FpToSi => Op::FpToSInt,
        CastOp::UiToFp => Op::UIntToFp,
        CastOp::SiToFp => Op::SIntToFp,
        CastOp::BitCast | CastOp::AddrSpaceCast => Op::Bitcast,
        CastOp::PtrToInt | CastOp::PtrToAddr | CastOp::IntToPtr => {
            if to.bits() > from.bits() {
                Op::ZeroExtend
            } else {
                Op::Truncate
            }
        }
    }
}

pub fn flags(instruction: &Instruction) -> Flags {
    macro_rules! same_names {
        ($($name:ident)*) => { [$((ir::Flags::$name, Flags::$name)),*] };
    }
    let pairs = same_names!(NUW NSW EXACT DISJOINT NNEG SAMESIGN NNAN NINF NSZ ARCP CONTRACT AFN REASSOC);
    pairs.into_iter().filter(|pair| instruction.flags.contains(pair.0)).map(|pair| pair.1).collect()
}

/// The condition of an `icmp` or `fcmp`.
pub fn condition(op: &ir::Op) -> Option<Cond> {
    use Cond::*;
    match *op {
        ir::Op::ICmp(predicate) => Some([Eq, Ne, Ugt, Uge, Ult, Ule, Gt, Ge, Lt, Le][predicate as usize]),
        ir::Op::FCmp(predicate) => Some(
            [False, Oeq, Ogt, Oge, Olt, Ole, One, Ordered, Unordered, Ueq, Ugt, Uge, Ult, Ule, Une, True]
                [predicate as usize],
        ),
        _ => None,
    }
}

/// An intrinsic that is one node on its operands, with the shape of those: `i` is an integer of the result's type,
/// `f` a float of the result's type, `I` and `F` are any integer and any float, and `V` and `W` vectors of them.
pub fn intrinsic(name: &str) -> Option<(Op, &'static str)> {
    use Op::*;
    macro_rules! table {
        ($($shape:literal: $($name:literal $op:ident)*;)*) => {
            match name { $($($name => Some(($op, $shape)),)*)* _ => None }
        };
    }
    table! {
        "i": "bswap" Bswap "bitreverse" BitReverse "ctpop" Ctpop;
        "ii": "smin" SMin "smax" SMax "umin" UMin "umax" UMax "sadd.sat" SAddSat "uadd.sat" UAddSat
            "ssub.sat" SSubSat "usub.sat" USubSat "sshl.sat" SShlSat "ushl.sat" UShlSat;
        "iii": "fshl" Fshl "fshr" Fshr;
        "iI": "abs" Abs "ctlz" Ctlz "cttz" Cttz;
        "II": "scmp" SCmp "ucmp" UCmp "sadd.with.overflow" SAddO "uadd.with.overflow" UAddO "ssub.with.overflow" SSubO
            "usub.with.overflow" USubO "smul.with.overflow" SMulO "umul.with.overflow" UMulO;
        "f": "sqrt" FSqrt "fabs" FAbs "sin" FSin "cos" FCos "tan" FTan "asin" FAsin "acos" FAcos "atan" FAtan
            "sinh" FSinh "cosh" FCosh "tanh" FTanh "exp" FExp "exp2" FExp2 "exp10" FExp10 "log" FLog "log2" FLog2
            "log10" FLog10 "floor" FFloor "ceil" FCeil "trunc" FTrunc "round" FRound "roundeven" FRoundEven
            "rint" FRint "nearbyint" FNearbyInt "canonicalize" FCanonicalize;
        "ff": "pow" FPow "atan2" FAtan2 "copysign" FCopySign "minnum" FMinNum "maxnum" FMaxNum
            "minimum" FMinimum "maximum" FMaximum "minimumnum" FMinNum "maximumnum" FMaxNum;
        "fff": "fma" Fma "fmuladd" Fma;
        "fI": "powi" FPowI "ldexp" FLdexp;
        "F": "lround" LRound "llround" LlRound "lrint" LRint "llrint" LlRint "frexp" FFrexp
            "fptosi.sat" FpToSIntSat "fptoui.sat" FpToUIntSat;
        "FI": "is.fpclass" IsFpClass;
        "V": "vector.reduce.add" VecReduceAdd "vector.reduce.mul" VecReduceMul "vector.reduce.and" VecReduceAnd
            "vector.reduce.or" VecReduceOr "vector.reduce.xor" VecReduceXor "vector.reduce.smax" VecReduceSMax
            "vector.reduce.smin" VecReduceSMin "vector.reduce.umax" VecReduceUMax "vector.reduce.umin" VecReduceUMin;
        "W": "vector.reduce.fmax" VecReduceFMax "vector.reduce.fmin" VecReduceFMin;
        "fW": "vector.reduce.fadd" VecReduceSeqFAdd "vector.reduce.fmul" VecReduceSeqFMul;
    }
}

/// The functions of `math.h` that the builder turns into a node, by their name for `double`.
const MATH: &str = "copysign fabs sin cos tan asin acos atan atan2 sinh cosh tanh sqrt log2 exp2 ldexp";

/// The same for a function of the C library.
pub fn math_function(name: &str) -> Option<(Op, &'static str)> {
    let is_variant = |base: &&str| name.strip_prefix(base).is_some_and(|suffix| matches!(suffix, "" | "f" | "l"));
    intrinsic(MATH.split(' ').find(is_variant)?)
}

/// The intrinsics that need no code.
pub const HINTS: &[&str] = &[
    "assume",
    "experimental.noalias.scope.decl",
    "donothing",
    "sideeffect",
    "var.annotation",
    "invariant.end",
    "fake.use",
];

/// The intrinsics that give back their first argument.
pub const PASS_THROUGH: &[&str] = &[
    "expect",
    "expect.with.probability",
    "annotation",
    "ptr.annotation",
    "launder.invariant.group",
    "strip.invariant.group",
    "threadlocal.address",
    "ssa.copy",
];

/// Whether a call's arguments have a shape, in which `p` is a pointer.
pub fn has_shape(module: &ir::Module, function: &ir::Function, call: &Instruction, shape: &str) -> bool {
    let (types, arguments) = (&module.types, &call.operands[..call.operands.len() - 1]);
    let fits = |(letter, &argument): (char, &ir::Value)| {
        let ty = module.type_of(function, argument);
        let kind = match letter {
            'i' | 'I' | 'V' => types.integer_bits(types.scalar(ty)).is_some(),
            'f' | 'F' | 'W' => types.float(types.scalar(ty)).is_some(),
            _ => ty == ir::Type::POINTER,
        };
        kind && (!matches!(letter, 'i' | 'f') || ty == call.ty)
            && (!matches!(letter, 'V' | 'W') || types.lanes(ty).is_some())
    };
    arguments.len() == shape.len() && shape.chars().zip(arguments).all(fits)
}

/// Checks the result types that the shape of the operands leaves open.
pub fn gives(op: Op, operands: &[Vt], results: &[Vt]) -> bool {
    use Op::*;
    let first = operands[0];
    let integers = |vt: Vt| vt.is_integer() && vt.lanes() == first.lanes();
    match (op, results) {
        (SAddO | UAddO | SSubO | USubO | SMulO | UMulO, &[sum, flag]) => {
            sum == first && sum == operands[1] && flag == first.with_element(Vt::I1)
        }
        (SAddO | UAddO | SSubO | USubO | SMulO | UMulO, _) => false,
        (FFrexp, results) => matches!(*results, [fraction, exponent] if fraction == first && integers(exponent)),
        (SCmp | UCmp, &[order]) => integers(order) && order.element_bits() > 1 && first == operands[1],
        (LRound | LlRound | LRint | LlRint | FpToSIntSat | FpToUIntSat | IsFpClass, &[result]) => integers(result),
        (Bswap, &[result]) => result.element_bits() % 16 == 0,
        (_, &[result]) => result == first || result == first.element(),
        _ => false,
    }
}
