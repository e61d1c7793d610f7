//! The patterns for generic integer nodes, which need nothing of the later releases.

use crate::{patterns, rules};

rules! { pub static IDIOMS;
    "SelectCode" {
        "select-mips-small-constant" "simm16:c@(Constant)"
        "A constant of 16 signed bits is added to the register that always reads as zero." => "(ADDiu $zero imm:c)";
        "select-mips-unsigned-constant" "uimm16:c@(Constant)"
        "A constant of 16 unsigned bits is ored into the register that always reads as zero." => "(ORi $zero imm:c)";
        "select-mips-upper-constant" "upper-half:c@(Constant)"
        "The lower half of the constant is zero, so LUi alone builds it." => "(LUi upper-half:c)";
        "select-mips-constant" "c@(Constant)"
        "An instruction holds 16 bits, so LUi builds the upper half of the constant and ORi adds the lower."
        => "(ORi (LUi upper-half:c) lower-half:c)";
        "select-mips-frame-address" "object@(FrameIndex)"
        "A stack object's address is an addition, whose register and offset are filled in once the frame is laid out."
        => "(LEA_ADDiu address:object)";
        "select-mips-is-zero" "(setcc x 0 seteq)" "Only zero is below 1, unsigned." => "(SLTiu x 1)";
        "select-mips-is-not-zero" "(setcc x 0 setne)" "Zero is below every other number, unsigned." => "(SLTu $zero x)";
        "select-mips-equal" "(setcc a b seteq)"
        "No instruction tests equality. The operands' xor is zero exactly if it is below 1, unsigned."
        => "(SLTiu (XOR a b) 1)";
        "select-mips-not-equal" "(setcc a b setne)"
        "No instruction tests inequality. The operands differ exactly if zero is below their xor, unsigned."
        => "(SLTu $zero (XOR a b))";
        "select-mips-or-equal" "test@(setcc _ _ or-equal:_)"
        "MIPS has only less-than. It makes the opposite comparison, and an xor flips the answer."
        => "(XORi opposite:test 1)";
    }
}

patterns! { pub static PATTERNS;
    "mips-nor", "(xor (or a b) -1)" => "(NOR a b)";
    "mips-not", "(xor x -1)" => "(NOR x $zero)";
    "mips-addiu", "(add x simm16:i)" => "(ADDiu x imm:i)";
    "mips-andi", "(and x uimm16:i)" => "(ANDi x imm:i)";
    "mips-ori", "(or x uimm16:i)" => "(ORi x imm:i)";
    "mips-xori", "(xor x uimm16:i)" => "(XORi x imm:i)";
    "mips-sll", "(shl x uimm5:i)" => "(SLL x imm:i)";
    "mips-srl", "(srl x uimm5:i)" => "(SRL x imm:i)";
    "mips-sra", "(sra x uimm5:i)" => "(SRA x imm:i)";
    "mips-rotr", "(rotr x uimm5:i)" => "(ROTR x imm:i)";
    "mips-slti", "(setcc x simm16:i setlt)" => "(SLTi x imm:i)";
    "mips-sltiu", "(setcc x simm16:i setult)" => "(SLTiu x imm:i)";
    "mips-addu", "(add a b)" => "(ADDu a b)";
    "mips-subu", "(sub a b)" => "(SUBu a b)";
    "mips-mul", "(mul a b)" => "(MUL:i32 a b)";
    "mips-and", "(and a b)" => "(AND a b)";
    "mips-or", "(or a b)" => "(OR a b)";
    "mips-xor", "(xor a b)" => "(XOR a b)";
    "mips-sllv", "(shl x by)" => "(SLLV x amount:by)";
    "mips-srlv", "(srl x by)" => "(SRLV x amount:by)";
    "mips-srav", "(sra x by)" => "(SRAV x amount:by)";
    "mips-rotrv", "(rotr x by)" => "(ROTRV x amount:by)";
    "mips-clo", "(ctlz (xor x -1))" => "(CLO x)";
    "mips-clz", "(ctlz x)" => "(CLZ x)";
    "mips-slt", "(setcc a b setlt)" => "(SLT a b)";
    "mips-sltu", "(setcc a b setult)" => "(SLTu a b)";
    "mips-slt-swapped", "(setcc a b setgt)" => "(SLT b a)";
    "mips-sltu-swapped", "(setcc a b setugt)" => "(SLTu b a)";

    "mips-movz", "(select (setcc x 0 seteq) yes no)" => "(MOVZ_I_I yes x no)";
    "mips-movn", "(select (setcc x 0 setne) yes no)" => "(MOVN_I_I yes x no)";
    "mips-movz-xori", "(select (setcc x uimm16:i seteq) yes no)" => "(MOVZ_I_I yes (XORi x imm:i) no)";
    "mips-movz-opposite", "(select opposite:test@(setcc ...) yes no)" => "(MOVZ_I_I yes opposite:test no)";
    "mips-movn-xor", "(select (setcc a b setne) yes no)" => "(MOVN_I_I yes (XOR a b) no)";
    "mips-movn-condition", "(select condition yes no)" => "(MOVN_I_I yes condition no)";

    "mips-lb", "8-bit:signed:(load _ p _)" => "(LB address:p)";
    "mips-lbu", "8-bit:(load _ p _)" => "(LBu address:p)";
    "mips-lh", "16-bit:signed:(load _ p _)" => "(LH address:p)";
    "mips-lhu", "16-bit:(load _ p _)" => "(LHu address:p)";
    "mips-lw", "32-bit:(load _ p _)" => "(LW address:p)";
    "mips-sb", "8-bit:(store _ x p _)" => "(SB x address:p)";
    "mips-sh", "16-bit:(store _ x p _)" => "(SH x address:p)";
    "mips-sw-zero", "32-bit:(store _ 0 p _)" => "(SW $zero address:p)";
    "mips-sw", "32-bit:(store _ x p _)" => "(SW x address:p)";

    "mips-beqz", "(brcond _ (setcc x 0 seteq) to)" => "(BEQ x $zero to)";
    "mips-bnez", "(brcond _ (setcc x 0 setne) to)" => "(BNE x $zero to)";
    "mips-bltz", "(brcond _ (setcc x 0 setlt) to)" => "(BLTZ x to)";
    "mips-bgtz", "(brcond _ (setcc x 0 setgt) to)" => "(BGTZ x to)";
    "mips-bgez", "(brcond _ (setcc x -1 setgt) to)" => "(BGEZ x to)";
    "mips-blez", "(brcond _ (setcc x 1 setlt) to)" => "(BLEZ x to)";
    "mips-beq", "(brcond _ (setcc a b seteq) to)" => "(BEQ a b to)";
    "mips-bne", "(brcond _ (setcc a b setne) to)" => "(BNE a b to)";
    "mips-branch-on-opposite", "(brcond _ opposite:test@(setcc ...) to)" => "(BEQ opposite:test $zero to)";
    "mips-branch-if-set", "(brcond _ condition to)" => "(BNE condition $zero to)";
    "mips-jump", "(br _ to)" => "(J to)";
    "mips-jump-indirect", "(brind _ to)" => "(PseudoIndirectBranch to)";
    "mips-trap", "(trap _)" => "(TRAP)";
}
