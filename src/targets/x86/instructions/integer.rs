//! The general-purpose instructions. The module above says how to read a row.

use super::super::INTEGERS as ALL;
use super::{SAVE_VECTORS, families, loaded_callee};
use crate::dag::{Op, Vt};
use crate::machine::Semantics::{Call, CallThrough, Nothing, Return, TailCall, Trap};

const BYTE: &[Vt] = &[Vt::I8];
const WORD: &[Vt] = &[Vt::I16];
const LONG: &[Vt] = &[Vt::I32];
const QUAD: &[Vt] = &[Vt::I64];
const WIDE: &[Vt] = &[Vt::I16, Vt::I32, Vt::I64];
const FULL: &[Vt] = &[Vt::I32, Vt::I64];

const BINARY: &str = "rr:=rr ri*:=ri rm:=rm mr:Mr mi*:Mi";
const UNARY: &str = "r:=r m:M";
const SOURCE: &str = "r:r m:m";
const BY_CONSTANT: &str = "ri:=ri mi:Mi";
const BY_CL: &str = "rCL:=r mCL:M";
const LOCKED: &str = "mr:Mr mi*:Mi";

families! { FAMILIES;
    "MOV#" ALL, "rr:=r ri:=i rm:=m mr:Sr mi*:Si", "" (unary SignExtend) "Copies # bits.";
    "MOV#" QUAD, "ri*:=i", "" (unary SignExtend) "Sets a register to a 32-bit constant, sign-extended.";
    "MOV32ri64" QUAD, ":=i", "" (unary) "Sets the low 32 bits of a register, which clears the high 32.";
    "MOV32r0" LONG, ":=", "eflags" (fill And) "Clears a register by xoring it with itself, which overwrites the flags.";
    "MOV8mr_NOREX" BYTE, ":Sr", "" (unary) "Copies a byte that may be ah, bh, ch or dh, so its address cannot use r8 to r15.";
    "MOVZX#" &[Vt::I16, Vt::I32], "rr8:=r rm8:=b", "" (unary ZeroExtend) "Zero-extends a byte to # bits.";
    "MOVZX#" LONG, "rr16:=r rm16:=w", "" (unary ZeroExtend) "Zero-extends 16 bits to #.";
    "MOVZX#" LONG, "rr8_NOREX:=r", "" (unary ZeroExtend) "Zero-extends a byte that may be ah, bh, ch or dh.";
    "MOVSX#" WIDE, "rr8:=r rm8:=b", "" (unary SignExtend) "Sign-extends a byte to # bits.";
    "MOVSX#" FULL, "rr16:=r rm16:=w", "" (unary SignExtend) "Sign-extends 16 bits to #.";
    "MOVSX#" QUAD, "rr32:=r rm32:=d", "" (unary SignExtend) "Sign-extends 32 bits to #.";
    "MOVSX#" LONG, "rr8_NOREX:=r", "" (unary SignExtend) "Sign-extends a byte that may be ah, bh, ch or dh.";
    "LEA64r" QUAD, ":=a", "" (unary) "Computes base + scale × index + displacement. It touches neither memory nor the flags.";
    "LEA64_32r" LONG, ":=a", "" (unary Truncate) "The low 32 bits of base + scale × index + displacement. It touches neither memory nor the flags.";

    "ADD#" ALL, BINARY, "eflags" (arithmetic Add) "Adds, in # bits.";
    "ADD#" ALL, "rr_DB:=rr ri*_DB:=ri", "eflags" (arithmetic Add) "An or of disjoint bits. As an addition, it may yet become an LEA.";
    "SUB#" ALL, BINARY, "eflags" (arithmetic Sub) "Subtracts, in # bits. If only the flags are used, a later pass makes it a CMP.";
    "AND#" ALL, BINARY, "eflags" (arithmetic And) "Bitwise and of # bits.";
    "OR#" ALL, BINARY, "eflags" (arithmetic Or) "Bitwise or of # bits.";
    "XOR#" ALL, BINARY, "eflags" (arithmetic Xor) "Bitwise xor of # bits.";
    "ADC#" ALL, BINARY, "eflags < eflags" (arithmetic Add) "Adds its operands and the carry flag, in # bits.";
    "SBB#" ALL, BINARY, "eflags < eflags" (arithmetic Sub) "Subtracts its second operand and the carry flag, in # bits.";
    "INC#" ALL, UNARY, "eflags" (step Add) "Adds 1, in # bits. The carry flag stays as it was.";
    "DEC#" ALL, UNARY, "eflags" (step Sub) "Subtracts 1, in # bits. The carry flag stays as it was.";
    "NEG#" ALL, UNARY, "eflags" (negate) "Negates # bits.";
    "NOT#" ALL, UNARY, "" (complement) "Flips each of # bits, and leaves the flags alone.";
    "CMP#" ALL, "mi*:mi", "eflags" (flags_only Sub) "Sets the flags as a #-bit subtraction would.";
    "TEST#" ALL, "rr:rr ri*:ri mr:mr mi*:mi", "eflags" (flags_only And) "Sets the flags as a #-bit and would.";

    "SHL#" ALL, BY_CONSTANT, "eflags" (shift Shl) "Shifts # bits left.";
    "SHR#" ALL, BY_CONSTANT, "eflags" (shift Srl) "Shifts # bits right, filling with zeros.";
    "SAR#" ALL, BY_CONSTANT, "eflags" (shift Sra) "Shifts # bits right, filling with the sign.";
    "ROL#" ALL, BY_CONSTANT, "eflags" (shift Rotl) "Rotates # bits left.";
    "ROR#" ALL, BY_CONSTANT, "eflags" (shift Rotr) "Rotates # bits right.";
    "SHL#" ALL, BY_CL, "eflags < cl" (shift Shl) "Shifts # bits left, by the amount in cl.";
    "SHR#" ALL, BY_CL, "eflags < cl" (shift Srl) "Shifts # bits right by the amount in cl, filling with zeros.";
    "SAR#" ALL, BY_CL, "eflags < cl" (shift Sra) "Shifts # bits right by the amount in cl, filling with the sign.";
    "ROL#" ALL, BY_CL, "eflags < cl" (shift Rotl) "Rotates # bits left, by the amount in cl.";
    "ROR#" ALL, BY_CL, "eflags < cl" (shift Rotr) "Rotates # bits right, by the amount in cl.";
    "SHLD#" FULL, "rri8:=rri", "eflags" (shift Fshl) "Shifts # bits left, filling from the second register.";
    "SHRD#" FULL, "rri8:=rri", "eflags" (shift Fshr) "Shifts # bits right, filling from the second register.";
    "SHLD#" FULL, "rrCL:=rr", "eflags < cl" (shift Fshl) "Shifts # bits left by cl, filling from the second register.";
    "SHRD#" FULL, "rrCL:=rr", "eflags < cl" (shift Fshr) "Shifts # bits right by cl, filling from the second register.";

    "IMUL#" WIDE, "rr:=rr rm:=rm rri*:=ri rmi*:=mi", "eflags" (multiply SMulO) "The low # bits of a product.";
    "MUL#" BYTE, SOURCE, "al eflags ax < al" (multiply_wide UMulO) "Multiplies al by an unsigned byte, into ax.";
    "IMUL#" BYTE, SOURCE, "al eflags ax < al" (multiply_wide SMulO) "Multiplies al by a signed byte, into ax.";
    "MUL#" WIDE, SOURCE, "A D eflags < A" (multiply_wide UMulO) "Multiplies the accumulator by an unsigned number. The high # bits go to the D register.";
    "IMUL#" WIDE, SOURCE, "A D eflags < A" (multiply_wide SMulO) "Multiplies the accumulator by a signed number. The high # bits go to the D register.";
    "DIV#" BYTE, SOURCE, "al ah eflags < ax" (divide UDiv) "Divides ax, unsigned. The quotient goes to al and the remainder to ah.";
    "IDIV#" BYTE, SOURCE, "al ah eflags < ax" (divide SDiv) "Divides ax, signed. The quotient goes to al and the remainder to ah.";
    "DIV#" WIDE, SOURCE, "A D eflags < A D" (divide UDiv) "Divides the unsigned number in the D and A registers. A gets the #-bit quotient, and D the remainder.";
    "IDIV#" WIDE, SOURCE, "A D eflags < A D" (divide SDiv) "Divides the signed number in the D and A registers. A gets the #-bit quotient, and D the remainder.";
    "CWD" WORD, ":", "A D < A" (spread_sign) "Fills dx with the sign of ax, ready for a signed division.";
    "CDQ" LONG, ":", "A D < A" (spread_sign) "Fills edx with the sign of eax, ready for a signed division.";
    "CQO" QUAD, ":", "A D < A" (spread_sign) "Fills rdx with the sign of rax, ready for a signed division.";

    "BT#" WIDE, "rr:rr ri8:ri", "eflags" (test_bit) "Copies one of # bits to the carry flag.";
    "BTS#" FULL, "rr:=rr", "eflags" (change_bit Or) "Sets one of # bits.";
    "BTR#" FULL, "rr:=rr", "eflags" (change_bit And) "Clears one of # bits.";
    "BTC#" FULL, "rr:=rr", "eflags" (change_bit Xor) "Flips one of # bits.";
    "BSF#" WIDE, "rr:=rr rm:=rm", "eflags" (scan_bits Cttz) "The number of the lowest set bit of the second operand, or the first operand if none is set.";
    "BSR#" WIDE, "rr:=rr rm:=rm", "eflags" (scan_bits Ctlz) "The number of the highest set bit of the second operand, or the first operand if none is set.";
    "BSWAP#" FULL, "r:=r", "" (unary Bswap) "Reverses the bytes of # bits.";

    "CMOV#" WIDE, "rr:=rrc rm:=rmc", "< eflags" (choose) "Gives the second operand if the flags meet the condition, and otherwise the first.";
    "SETCC" BYTE, "r:=c m:Sc", "< eflags" (set_if ZeroExtend) "Gives 1 if the flags meet the condition, and otherwise 0.";
    "JCC_1" QUAD, ":Jtc", "< eflags" (branch) "Jumps if the flags meet the condition.";
    "JMP_1" QUAD, ":Jt", "" (unary) "Jumps to a block.";
    "JMP#" QUAD, "r:Jr m:Jm", "" (unary) "Jumps to an address.";
    "CALL#" QUAD, "pcrel32:tr r:rr", "rsp ssp < rsp ssp" {Call} "Calls a function. The registers listed carry its arguments.";
    "CALL#" QUAD, "m:mr", "rsp ssp < rsp ssp" {CallThrough { is_tail: false, operands: 5, callee: loaded_callee }} "Calls a function. The registers listed carry its arguments.";
    "TCRETURN" QUAD, "di64:tir ri64:rir", "< rsp ssp" {TailCall} "Leaves this frame, and jumps to a function that will return to our caller.";
    "TCRETURN" QUAD, "mi64:mir", "< rsp ssp" {CallThrough { is_tail: true, operands: 6, callee: loaded_callee }} "Leaves this frame, and jumps to a function that will return to our caller.";
    "RET" QUAD, ":ir", "" {Return} "Returns. The registers listed carry the result.";
    "ADJCALLSTACKDOWN64" QUAD, ":i", "rsp eflags ssp < rsp ssp" {Nothing} "Reserves the stack space for a call's arguments. Laying out the frame usually absorbs it.";
    "ADJCALLSTACKUP64" QUAD, ":i", "rsp eflags ssp < rsp ssp" {Nothing} "Releases the stack space of a call's arguments.";
    "VASTART_SAVE_XMM_REGS" QUAD, ":rair", "eflags" {SAVE_VECTORS} "Saves the vector argument registers for va_arg, unless al says that none was used.";
    "TRAP" QUAD, ":", "" {Trap} "An undefined instruction, ud2, which stops the program.";
    "INT3" QUAD, ":", "" {Trap} "Stops in the debugger.";
    "PREFETCH" BYTE, "NTA:a T2:a T1:a T0:a", "" {Nothing} "Asks for a cache line ahead of time.";

    "XCHG#" ALL, "rm:=rM", "" (exchange) "Exchanges # bits with memory, atomically.";
    "LXADD#" ALL, ":=rM", "eflags" (exchange Add) "Adds to # bits atomically, and gives their old value.";
    "LCMPXCHG#" ALL, ":Mr", "A eflags < A" (compare_and_exchange) "Atomically replaces # bits if they equal the accumulator, which gets their old value.";
    "LOCK_ADD#" ALL, LOCKED, "eflags" (arithmetic Add) "Adds to # bits, atomically.";
    "LOCK_SUB#" ALL, LOCKED, "eflags" (arithmetic Sub) "Subtracts from # bits, atomically.";
    "LOCK_AND#" ALL, LOCKED, "eflags" (arithmetic And) "Bitwise and of # bits, atomically.";
    "LOCK_OR#" ALL, LOCKED, "eflags" (arithmetic Or) "Bitwise or of # bits, atomically.";
    "LOCK_XOR#" ALL, LOCKED, "eflags" (arithmetic Xor) "Bitwise xor of # bits, atomically.";
    "LOCK_INC#" ALL, "m:M", "eflags" (step Add) "Adds 1 to # bits, atomically.";
    "LOCK_DEC#" ALL, "m:M", "eflags" (step Sub) "Subtracts 1 from # bits, atomically.";
    "OR32mi8Locked" LONG, ":ai", "eflags" {Nothing} "A locked or with zero, on the stack. It changes nothing, and is the cheapest full fence.";
    "MEMBARRIER" LONG, ":", "" {Nothing} "Keeps the compiler from moving accesses across it. It needs no code.";
}
