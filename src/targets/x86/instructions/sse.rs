//! SSE and SSE2: scalar floating point, and 128-bit vectors. The module above says how to read a row.

use super::super::nodes::*;
use super::super::{FLOAT_VECTORS, FLOATS, INTEGER_VECTORS, V2F64, V2I64, V4F32, V4I32, V8I16, V16I8};
use super::families;
use crate::dag::{Op, Vt};

const ANY_FLOAT: &[Vt] = &[Vt::F32, Vt::F64, V4F32, V2F64];
const SMALL_LANES: &[Vt] = &[V16I8, V8I16];
const COMPARED_LANES: &[Vt] = &[V16I8, V8I16, V4I32];
const SHIFTED_LANES: &[Vt] = &[V8I16, V4I32, V2I64];

const BINARY: &str = "rr:=rr rm:=rm";
const UNARY: &str = "rr:=r rm:=m";
const PICKING: &str = "rri:=rri rmi:=rmi";
const PERMUTING: &str = "ri:=ri mi:=mi";

families! { FAMILIES;
    "MOV%" FLOATS, "rm_alt:=m mr:Sr", "" (unary) "Copies a #-bit float.";
    "MOVA%" FLOAT_VECTORS, "rm:=m mr:Sr", "" (unary) "Copies 16 bytes, which must be aligned.";
    "MOVU%" FLOAT_VECTORS, "rm:=m mr:Sr", "" (unary) "Copies 16 bytes, at any address.";
    "MOV%" FLOATS => V4F32, "rm:=m", "" (unary ZeroExtend) "Puts a #-bit float in the low lane, and clears the others.";
    "FsFLD0%" FLOATS, ":=", "" (fill And) "Gives 0.0, by xoring a register with itself.";
    "V_SET0" &[V4I32], ":=", "" (fill And) "Gives a vector of zeros, by xoring a register with itself.";
    "V_SETALLONES" &[V4I32], ":=", "" (fill Or) "Sets every bit of a vector, by comparing a register with itself.";
    "CMOV_FR#" FLOATS, ":=rrc", "< eflags" (choose) "Chooses a float by the flags. There is no such instruction, so it ends up as a branch.";
    "CMOV_VR128" &[V4I32], ":=rrc", "< eflags" (choose) "Chooses a vector by the flags. There is no such instruction, so it ends up as a branch.";

    "MOVDI2SS" &[Vt::I32] => Vt::F32, "rr:=r", "" (unary) [Op::Bitcast] "Moves 32 bits from a general register to an SSE register.";
    "MOV64toSD" &[Vt::I64] => Vt::F64, "rr:=r", "" (unary) [Op::Bitcast] "Moves 64 bits from a general register to an SSE register.";
    "MOVSS2DI" &[Vt::F32] => Vt::I32, "rr:=r", "" (unary) [Op::Bitcast] "Moves 32 bits from an SSE register to a general register.";
    "MOVSDto64" &[Vt::F64] => Vt::I64, "rr:=r", "" (unary) [Op::Bitcast] "Moves 64 bits from an SSE register to a general register.";
    "MOVDI2PDI" &[Vt::I32] => V4I32, UNARY, "" (unary ZeroExtend) [Op::ScalarToVector] "Puts 32 bits in the low lane, and clears the others.";
    "MOV64toPQI" &[Vt::I64] => V2I64, "rr:=r", "" (unary ZeroExtend) [Op::ScalarToVector] "Puts 64 bits in the low lane, and clears the other.";
    "MOVQI2PQI" &[Vt::I64] => V2I64, "rm:=m", "" (unary ZeroExtend) "Puts 64 bits in the low lane, and clears the other.";
    "MOVPDI2DI" &[V4I32] => Vt::I32, "rr:=r mr:Sr", "" (unary Truncate) "Gives the low 32 bits of a vector.";
    "MOVPQIto64" &[V2I64] => Vt::I64, "rr:=r", "" (unary Truncate) "Gives the low 64 bits of a vector.";
    "MOVPQI2QI" &[V2I64] => Vt::I64, "mr:Sr", "" (unary Truncate) "Gives the low 64 bits of a vector.";

    "ADD%" ANY_FLOAT, BINARY, "< mxcsr" (lanewise FAdd) [Op::FAdd] "Adds #-bit floats.";
    "SUB%" ANY_FLOAT, BINARY, "< mxcsr" (lanewise FSub) [Op::FSub] "Subtracts #-bit floats.";
    "MUL%" ANY_FLOAT, BINARY, "< mxcsr" (lanewise FMul) [Op::FMul] "Multiplies #-bit floats.";
    "DIV%" ANY_FLOAT, BINARY, "< mxcsr" (lanewise FDiv) [Op::FDiv] "Divides #-bit floats.";
    "MIN%" ANY_FLOAT, BINARY, "< mxcsr" (extreme_float FMinNum) [FMIN] "The first #-bit float if it is smaller, and otherwise the second.";
    "MAX%" ANY_FLOAT, BINARY, "< mxcsr" (extreme_float FMaxNum) [FMAX] "The first #-bit float if it is larger, and otherwise the second.";
    "SQRT%" ANY_FLOAT, "r:=r", "< mxcsr" (lanewise FSqrt) [Op::FSqrt] "The square root of #-bit floats.";
    "UCOMI%" FLOATS => Vt::I32, "rr:rr rm:rm", "eflags < mxcsr" (compare_floats) [FCMP] "Compares floats, and sets the flags as for unsigned integers. A NaN sets the parity flag too.";
    "CMP%" FLOATS, PICKING, "< mxcsr" (compare_lanes) [FSETCC] "All ones if the floats meet the condition that the immediate names, and otherwise zero.";
    "CMP%" FLOAT_VECTORS, PICKING, "< mxcsr" (compare_lanes) [CMPP] "All ones in each lane that meets the condition that the immediate names.";

    "CVTSI2SS" &[Vt::I32] => Vt::F32, UNARY, "< mxcsr" (lanewise SIntToFp) [Op::SIntToFp] "Converts a signed 32-bit integer to a float.";
    "CVTSI2SD" &[Vt::I32] => Vt::F64, UNARY, "" (lanewise SIntToFp) [Op::SIntToFp] "Converts a signed 32-bit integer to a double.";
    "CVTSI642SS" &[Vt::I64] => Vt::F32, UNARY, "< mxcsr" (lanewise SIntToFp) [Op::SIntToFp] "Converts a signed 64-bit integer to a float.";
    "CVTSI642SD" &[Vt::I64] => Vt::F64, UNARY, "< mxcsr" (lanewise SIntToFp) [Op::SIntToFp] "Converts a signed 64-bit integer to a double.";
    "CVTT%2SI" FLOATS => Vt::I32, UNARY, "< mxcsr" (lanewise FpToSInt) [Op::FpToSInt] "Converts to a signed 32-bit integer, rounding towards zero.";
    "CVTT%2SI64" FLOATS => Vt::I64, UNARY, "< mxcsr" (lanewise FpToSInt) [Op::FpToSInt] "Converts to a signed 64-bit integer, rounding towards zero.";
    "CVTTSS2SI64" &[V4F32] => Vt::I64, "rr_Int:=r", "< mxcsr" (lanewise FpToSInt) [CVTTS2SI] "Converts the low lane to a signed 64-bit integer. Out of range, it gives the lowest one.";
    "CVTTSD2SI64" &[V2F64] => Vt::I64, "rr_Int:=r", "< mxcsr" (lanewise FpToSInt) [CVTTS2SI] "Converts the low lane to a signed 64-bit integer. Out of range, it gives the lowest one.";
    "CVTSS2SD" &[Vt::F32] => Vt::F64, "rr:=r", "< mxcsr" (lanewise FpExtend) [Op::FpExtend] "Converts a float to a double.";
    "CVTSD2SS" &[Vt::F64] => Vt::F32, "rr:=r", "< mxcsr" (lanewise FpRound) [Op::FpRound] "Rounds a double to a float.";
    "CVTDQ2PS" &[V4I32] => V4F32, UNARY, "< mxcsr" (lanewise SIntToFp) [Op::SIntToFp] "Converts four signed integers to floats.";
    "CVTTPS2DQ" &[V4F32] => V4I32, UNARY, "< mxcsr" (lanewise FpToSInt) [Op::FpToSInt] "Converts four floats to signed integers, rounding towards zero.";

    "PADD@" INTEGER_VECTORS, BINARY, "" (lanewise Add) [Op::Add] "Adds #-bit lanes.";
    "PSUB@" INTEGER_VECTORS, BINARY, "" (lanewise Sub) [Op::Sub] "Subtracts #-bit lanes.";
    "PADDS@" SMALL_LANES, BINARY, "" (lanewise SAddSat) [Op::SAddSat] "Adds signed #-bit lanes, saturating.";
    "PADDUS@" SMALL_LANES, BINARY, "" (lanewise UAddSat) [Op::UAddSat] "Adds unsigned #-bit lanes, saturating.";
    "PSUBS@" SMALL_LANES, BINARY, "" (lanewise SSubSat) [Op::SSubSat] "Subtracts signed #-bit lanes, saturating.";
    "PSUBUS@" SMALL_LANES, BINARY, "" (lanewise USubSat) [Op::USubSat] "Subtracts unsigned #-bit lanes, stopping at zero.";
    "PAVG@" SMALL_LANES, BINARY, "" (lanewise AvgCeilU) [Op::AvgCeilU] "The average of unsigned #-bit lanes, rounded up.";
    "PMULLW" &[V8I16], BINARY, "" (lanewise Mul) [Op::Mul] "The low halves of the products of 16-bit lanes.";
    "PMULHW" &[V8I16], BINARY, "" (lanewise MulHs) [Op::MulHs] "The high halves of the products of signed 16-bit lanes.";
    "PMULHUW" &[V8I16], BINARY, "" (lanewise MulHu) [Op::MulHu] "The high halves of the products of unsigned 16-bit lanes.";
    "PMULUDQ" &[V2I64], BINARY, "" (multiply_even_lanes) [PMULUDQ] "The 64-bit products of the low 32 bits of each 64-bit lane.";
    "PMINUB" &[V16I8], BINARY, "" (lanewise UMin) [Op::UMin] "The smaller of unsigned bytes.";
    "PMAXUB" &[V16I8], BINARY, "" (lanewise UMax) [Op::UMax] "The larger of unsigned bytes.";
    "PMINSW" &[V8I16], BINARY, "" (lanewise SMin) [Op::SMin] "The smaller of signed 16-bit lanes.";
    "PMAXSW" &[V8I16], BINARY, "" (lanewise SMax) [Op::SMax] "The larger of signed 16-bit lanes.";
    "PAND" INTEGER_VECTORS, BINARY, "" (bitwise And) [Op::And] "Bitwise and of 128 bits.";
    "POR" INTEGER_VECTORS, BINARY, "" (bitwise Or) [Op::Or] "Bitwise or of 128 bits.";
    "PXOR" INTEGER_VECTORS, BINARY, "" (bitwise Xor) [Op::Xor] "Bitwise xor of 128 bits.";
    "PANDN" INTEGER_VECTORS, BINARY, "" (and_not) [ANDNP] "The bits of the second operand that the first lacks.";
    "PCMPEQ@" COMPARED_LANES, BINARY, "" (compare_lanes) [PCMPEQ] "All ones in each #-bit lane where the operands are equal.";
    "PCMPGT@" COMPARED_LANES, BINARY, "" (compare_lanes SMax) [PCMPGT] "All ones in each signed #-bit lane where the first operand is greater.";
    "PSLL@" SHIFTED_LANES, "ri:=ri", "" (shift_lanes Shl) [VSHLI] "Shifts each #-bit lane left.";
    "PSRL@" SHIFTED_LANES, "ri:=ri", "" (shift_lanes Srl) [VSRLI] "Shifts each #-bit lane right, filling with zeros.";
    "PSRA@" &[V8I16, V4I32], "ri:=ri", "" (shift_lanes Sra) [VSRAI] "Shifts each #-bit lane right, filling with its sign.";
    "PSLL@" SHIFTED_LANES, BINARY, "" (shift_lanes Shl) [VSHL] "Shifts each #-bit lane left, by the low 64 bits of the second operand.";
    "PSRL@" SHIFTED_LANES, BINARY, "" (shift_lanes Srl) [VSRL] "Shifts each #-bit lane right by the low 64 bits of the second operand, filling with zeros.";
    "PSRA@" &[V8I16, V4I32], BINARY, "" (shift_lanes Sra) [VSRA] "Shifts each #-bit lane right by the low 64 bits of the second operand, filling with its sign.";

    "PSLLDQ" &[V16I8], "ri:=ri", "" (shift_bytes Shl) [VSHLDQ] "Shifts the whole vector left by bytes.";
    "PSRLDQ" &[V16I8], "ri:=ri", "" (shift_bytes Srl) [VSRLDQ] "Shifts the whole vector right by bytes.";
    "PUNPCKLBW" &[V16I8], BINARY, "" (interleave) [UNPCKL] "Interleaves the low eight bytes of two vectors.";
    "PUNPCKLWD" &[V8I16], BINARY, "" (interleave) [UNPCKL] "Interleaves the low four 16-bit lanes of two vectors.";
    "PUNPCKLDQ" &[V4I32], BINARY, "" (interleave) [UNPCKL] "Interleaves the low two 32-bit lanes of two vectors.";
    "PUNPCKLQDQ" &[V2I64], BINARY, "" (interleave) [UNPCKL] "Joins the low halves of two vectors.";
    "UNPCKL%" FLOAT_VECTORS, BINARY, "" (interleave) [UNPCKL] "Interleaves the #-bit floats in the low halves of two vectors.";
    "PUNPCKHBW" &[V16I8], BINARY, "" (interleave Srl) [UNPCKH] "Interleaves the high eight bytes of two vectors.";
    "PUNPCKHWD" &[V8I16], BINARY, "" (interleave Srl) [UNPCKH] "Interleaves the high four 16-bit lanes of two vectors.";
    "PUNPCKHDQ" &[V4I32], BINARY, "" (interleave Srl) [UNPCKH] "Interleaves the high two 32-bit lanes of two vectors.";
    "PUNPCKHQDQ" &[V2I64], BINARY, "" (interleave Srl) [UNPCKH] "Joins the high halves of two vectors.";
    "UNPCKH%" FLOAT_VECTORS, BINARY, "" (interleave Srl) [UNPCKH] "Interleaves the #-bit floats in the high halves of two vectors.";
    "PACKSSWB" &[V8I16] => V16I8, BINARY, "" (pack SMin) [PACKSS] "Narrows the 16-bit lanes of two vectors to signed bytes, saturating.";
    "PACKSSDW" &[V4I32] => V8I16, BINARY, "" (pack SMin) [PACKSS] "Narrows the 32-bit lanes of two vectors to signed 16-bit ones, saturating.";
    "PACKUSWB" &[V8I16] => V16I8, BINARY, "" (pack UMin) [PACKUS] "Narrows the 16-bit lanes of two vectors to unsigned bytes, saturating.";
    "PSHUFD" &[V4I32], PERMUTING, "" (shuffle) [PSHUFD] "Permutes four 32-bit lanes. Two bits of the immediate pick each.";
    "PSHUFLW" &[V8I16], PERMUTING, "" (shuffle) [PSHUFLW] "Permutes the low four 16-bit lanes. Two bits of the immediate pick each.";
    "PSHUFHW" &[V8I16], PERMUTING, "" (shuffle Srl) [PSHUFHW] "Permutes the high four 16-bit lanes. Two bits of the immediate pick each.";
    "SHUF%" FLOAT_VECTORS, PICKING, "" (shuffle) [SHUFP] "Fills the low half from the first vector and the high half from the second, as the immediate picks.";
    "MOVSS" &[V4F32], "rr:=rr", "" (replace_low_lane) [MOVSS] "The first vector, with the low lane of the second.";
    "MOVSD" &[V2F64], "rr:=rr", "" (replace_low_lane) [MOVSD] "The first vector, with the low lane of the second.";
    "PEXTRW" &[V8I16] => Vt::I32, "rri:=ri", "" (extract_lane) [PEXTRW] "Gives one 16-bit lane, zero-extended.";
    "PINSRW" &[V8I16], "rri:=rri", "" (insert_lane) [PINSRW] "Replaces one 16-bit lane.";
    "PMOVMSKB" &[V16I8] => Vt::I32, "rr:=r", "" (sign_mask) [MOVMSK] "Gathers the top bit of each byte.";
    "MOVMSK%" FLOAT_VECTORS => Vt::I32, "rr:=r", "" (sign_mask) [MOVMSK] "Gathers the top bit of each #-bit lane.";
}
