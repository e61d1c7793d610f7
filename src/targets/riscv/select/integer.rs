//! The patterns of the base instruction set and the M extension that RV32 and RV64 share.

use super::super::constants::{build_constant, fits, low_bits};
use super::users::read_only;
use crate::dag::Value;
use crate::machine::Context;
use crate::targets::common::selection::read_zero;
use crate::{patterns, rules};

rules! { pub static CONSTANTS;
    "Select" {
        "select-zero" "0" "Register x0 always reads as zero, so this constant needs no instruction."
        => |cx, vt| Some(read_zero(cx, vt));
    }
    "selectImm" {
        "select-constant" "(Constant)"
        "A constant in a register must be built: 12 bits by ADDI, 20 more by LUI, and any more by shifts and additions."
        => |cx, n| {
            let value = as_cheap_as_its_users_allow(cx, n)?;
            Some(build_constant(cx, value))
        };
    }
}

/// Where users read only the low bits, a negative number with the same ones may take fewer instructions.
fn as_cheap_as_its_users_allow(cx: &Context, constant: Value) -> Option<i64> {
    let value = cx.any_int(constant)?.low_i64();
    let helps = |&(bits, wanted): &(u32, u32)| {
        value >> (bits - 1) == 1 && fits(low_bits(value, bits), wanted) && read_only(cx, constant.node, bits)
    };
    Some([(8, 6), (16, 12), (32, 32)].into_iter().find(helps).map_or(value, |(bits, _)| low_bits(value, bits)))
}

rules! { pub static IDIOMS;
    "SelectCode" {
        "select-frame-offset" "addlike:(add|or frame:base simm12:i)"
        "One ADDI adds the offset to the stack object's own, once the frame is laid out." => "(ADDI frame:base imm:i)";
        "select-frame-address" "base@(FrameIndex)"
        "A stack object's address is an ADDI, whose register and offset are filled in once the frame is laid out."
        => "(ADDI frame:base 0)";
        "select-or-as-addi" "addlike:(or x simm12:i)"
        "No bit is set on both sides, so the or is an addition, and ADDI has a compressed form where ORI has none."
        => "(ADDI x imm:i)";
        "select-two-addi" "(add x two-simm12:i)"
        "The constant is just too large for one ADDI. Two are cheaper than building it."
        => "(ADDI (ADDI x first-simm12:i) second-simm12:i)";
        "select-low-mask" "(and x low-ones:mask)"
        "The mask is too large for ANDI. Shifting left and back clears the same bits, with no constant to build."
        => "(SRLI (SLLI x leading-zeros:mask) leading-zeros:mask)";
        "select-high-mask" "(and x high-ones:mask)"
        "The mask is too large for ANDI. Shifting right and back clears the same bits, with no constant to build."
        => "(SLLI (SRLI x trailing-zeros:mask) trailing-zeros:mask)";
        "select-spread-bit" "(sub 0 (and! x 1))"
        "Negating the low bit copies it everywhere, and so does shifting it to the top and back."
        => "(SRAI (SLLI x top-bit:x) top-bit:x)";
        "select-sign-test" "(setcc x 0 setlt)"
        "A number is negative if its top bit is set, so a shift gives the answer."
        => "(SRLI x top-bit:x)";
        "select-low-bits-clear" "(setcc (and x low-ones:mask) 0 seteq)"
        "To test the low bits, it is enough to shift the others out." => "(SLTIU (SLLI x leading-zeros:mask) 1)";
        "select-low-bits-set" "(setcc (and x low-ones:mask) 0 setne)"
        "To test the low bits, it is enough to shift the others out." => "(SLTU $x0 (SLLI x leading-zeros:mask))";
        "select-high-bits-clear" "(setcc (and x top-ones:mask) 0 seteq)"
        "To test the high bits, it is enough to shift the others out." => "(SLTIU (SRLI x trailing-zeros:mask) 1)";
        "select-high-bits-set" "(setcc (and x top-ones:mask) 0 setne)"
        "To test the high bits, it is enough to shift the others out." => "(SLTU $x0 (SRLI x trailing-zeros:mask))";
        "select-equal" "test@(setcc a b seteq)"
        "No instruction tests equality. The operands' difference is zero exactly if it is below 1, unsigned."
        => "(SLTIU difference:test 1)";
        "select-not-all-ones" "(setcc x -1 setne)" "Every number but -1 is below it, unsigned." => "(SLTIU x -1)";
        "select-not-equal" "test@(setcc a b setne)"
        "No instruction tests inequality. The operands differ exactly if zero is below their difference, unsigned."
        => "(SLTU $x0 difference:test)";
        "select-address" "(RISCVISD::ADD_LO (RISCVISD::HI high) low)"
        "The whole address is needed in a register, so lui and addi are kept together as one pseudo-instruction."
        => "(PseudoMovAddr high low)";
    }
}

patterns! { pub static PATTERNS;
    "addi", "(add x simm12:i)" => "(ADDI x imm:i)";
    "andi", "(and x simm12:i)" => "(ANDI x imm:i)";
    "ori", "(or x simm12:i)" => "(ORI x imm:i)";
    "xori", "(xor x simm12:i)" => "(XORI x imm:i)";
    "slli", "(shl x constant:i)" => "(SLLI x imm:i)";
    "srli", "(srl x constant:i)" => "(SRLI x imm:i)";
    "srai", "(sra x constant:i)" => "(SRAI x imm:i)";
    "slti", "(setcc x simm12:i setlt)" => "(SLTI x imm:i)";
    "sltiu", "(setcc x simm12:i setult)" => "(SLTIU x imm:i)";
    "add", "(add a b)" => "(ADD a b)";
    "sub", "(sub a b)" => "(SUB a b)";
    "and", "(and a b)" => "(AND a b)";
    "or", "(or a b)" => "(OR a b)";
    "xor", "(xor a b)" => "(XOR a b)";
    "sll", "(shl x by)" => "(SLL x amount:by)";
    "srl", "(srl x by)" => "(SRL x amount:by)";
    "sra", "(sra x by)" => "(SRA x amount:by)";
    "slt", "(setcc a b setlt)" => "(SLT a b)";
    "sltu", "(setcc a b setult)" => "(SLTU a b)";
    "mul", "(mul a b)" => "(MUL a b)";
    "mulh", "(mulhs a b)" => "(MULH a b)";
    "mulhu", "(mulhu a b)" => "(MULHU a b)";
    "mulhsu", "(RISCVISD::MULHSU a b)" => "(MULHSU a b)";
    "div", "(sdiv a b)" => "(DIV a b)";
    "divu", "(udiv a b)" => "(DIVU a b)";
    "rem", "(srem a b)" => "(REM a b)";
    "remu", "(urem a b)" => "(REMU a b)";

    "lb", "8-bit:signed:(load _ p _)" => "(LB address:p)";
    "lbu", "8-bit:(load _ p _)" => "(LBU address:p)";
    "lhu", "16-bit:unsigned:(load _ p _)" => "(LHU address:p)";
    "lh", "16-bit:(load _ p _)" => "(LH address:p)";
    "lw", "32-bit:(load _ p _)" => "(LW address:p)";
    "sb", "8-bit:(store _ x p _)" => "(SB x address:p)";
    "sh", "16-bit:(store _ x p _)" => "(SH x address:p)";
    "sw", "32-bit:(store _ x p _)" => "(SW x address:p)";
    "lui", "(RISCVISD::HI symbol)" => "(LUI symbol)";
    "add-low-part", "(RISCVISD::ADD_LO high low)" => "(ADDI high low)";
    "add-thread-pointer", "(RISCVISD::ADD_TPREL x thread symbol)" => "(PseudoAddTPRel x thread symbol)";
    "fence-acquire", "(AtomicFence _ 4 _)" => "(FENCE 2 3)";
    "fence-release", "(AtomicFence _ 5 _)" => "(FENCE 3 1)";
    "fence-tso", "(AtomicFence _ 6 _)" => "(FENCE_TSO)";
    "fence", "(AtomicFence _ _ _)" => "(FENCE 3 3)";

    "choice", "(RISCVISD::SELECT_CC a b test yes no)" => "(Select_GPR_Using_CC_GPR a register:b code:test yes no)";
    "beq", "(RISCVISD::BR_CC _ a b seteq to)" => "(BEQ a register:b to)";
    "bne", "(RISCVISD::BR_CC _ a b setne to)" => "(BNE a register:b to)";
    "blt", "(RISCVISD::BR_CC _ a b setlt to)" => "(BLT a register:b to)";
    "bge", "(RISCVISD::BR_CC _ a b setge to)" => "(BGE a register:b to)";
    "bltu", "(RISCVISD::BR_CC _ a b setult to)" => "(BLTU a register:b to)";
    "bgeu", "(RISCVISD::BR_CC _ a b setuge to)" => "(BGEU a register:b to)";
    "jump", "(br _ to)" => "(PseudoBR to)";
    "jump-with-offset", "(brind _ (add base simm12:i))" => "(PseudoBRIND base imm:i)";
    "jump-indirect", "(brind _ to)" => "(PseudoBRIND to 0)";
    "call", "(RISCVISD::CALL _ symbol:callee ...)" => "(PseudoCALL callee)";
    "call-indirect", "(RISCVISD::CALL _ callee ...)" => "(PseudoCALLIndirect callee)";
    "tail-call", "(RISCVISD::TAIL _ symbol:callee ...)" => "(PseudoTAIL callee)";
    "tail-call-indirect", "(RISCVISD::TAIL _ callee ...)" => "(PseudoTAILIndirect callee)";
    "return", "(RISCVISD::RET_GLUE _ ...)" => "(PseudoRET)";
    "trap", "(trap _)" => "(UNIMP)";
    "breakpoint", "(debugtrap _)" => "(EBREAK)";
}
