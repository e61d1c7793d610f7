//! RV64's patterns for 32-bit values, and the peephole that removes needless sign extensions.

use super::super::instructions::*;
use crate::{patterns, rules};

rules! { pub static IDIOMS;
    "SelectCode" {
        "select-unsigned-word-product" "(mul zext32:(and! a _) zext32:(and! b _))"
        "With both words shifted to the top, the high half of the product is their whole product. That saves two \
         shifts."
        => "(MULHU (SLLI a 32) (SLLI b 32))";
        "select-unsigned-word-square" "(mul word@zext32:(and x _) word)"
        "With the word shifted to the top, the high half of its square is the whole square. That saves a shift."
        => "(MULHU (SLLI x 32) (SLLI x 32))";
        "select-or-as-addiw" "addlike:(or sexti32:x simm12:i)"
        "No bit is set on both sides, so the or is an addition, and its result is a sign-extended word."
        => "(ADDIW x imm:i)";
        "select-word-two-addi" "word:(add x two-simm12:i)"
        "The constant is just too large for one addition, and every user reads only the low 32 bits."
        => "(ADDIW (ADDIW x first-simm12:i) second-simm12:i)";
        "select-word-sign-test" "(setcc (sign_extend_inreg x i32) 0 setlt)"
        "A word is negative if its bit 31 is set, so a shift gives the answer, and no extension is needed."
        => "(SRLIW x 31)";
        "select-divu-of-words" "zext32:(and (RISCVISD::DIVUW zexti32:a@(AssertZext ...) zexti32:b@(AssertZext ...)) _)"
        "Both operands are zero-extended, so the 64-bit quotient is too." => "(DIVU a b)";
        "select-remu-of-words" "zext32:(and (RISCVISD::REMUW zexti32:a@(AssertZext ...) zexti32:b@(AssertZext ...)) _)"
        "Both operands are zero-extended, so the 64-bit remainder is too." => "(REMU a b)";
        "select-remw" "(srem sexti32:a sexti32:b)"
        "Both operands fit in 32 bits, so REMW will do, and needs no extensions."
        => "(REMW low-word:a low-word:b)";
        "select-shifted-word" "(shl zext32:(and x _) uimm5:i)"
        "Zero-extending is a shift up and back down. Coming down less far does the shl too."
        => "(SRLI (SLLI x 32) from32:i)";
        "select-zero-extension" "zext32:(and x _)"
        "No instruction zero-extends a word, so it is shifted to the top and back."
        => "(SRLI (SLLI x 32) 32)";
        "select-high-word-mask" "(and x high-word-ones:mask)"
        "SRLIW drops the bits on both sides of the mask, and a shift puts the rest back."
        => "(SLLI (SRLIW x trailing-zeros:mask) trailing-zeros:mask)";
    }
}

rules! { pub static FOR_WORD_USERS;
    "hasAllWUsers" {
        "drop-unread-extension" "word:(sign_extend_inreg x i32)"
        "Every user reads only the low 32 bits, so the extension needs no instruction." => "x";
        "select-word-addi" "word:(add x simm12:i)" "Every user reads only the low 32 bits, so the W form will do."
        => "(ADDIW x imm:i)";
        "select-word-slli" "word:(shl x uimm5:i)" "Every user reads only the low 32 bits, so the W form will do."
        => "(SLLIW x imm:i)";
        "select-word-srl-as-sra" "word:(srl (sign_extend_inreg x i32) uimm5:i)"
        "The bits that come down into the low 32 are copies of the sign, and no user reads any others."
        => "(SRAIW x imm:i)";
        "select-word-andi" "word:(and x word-simm12:i)"
        "Every user reads only the low 32 bits, and in those the constant equals a small negative one."
        => "(ANDI x signed-word:i)";
        "select-word-ori" "word:(or x word-simm12:i)"
        "Every user reads only the low 32 bits, and in those the constant equals a small negative one."
        => "(ORI x signed-word:i)";
        "select-word-xori" "word:(xor x word-simm12:i)"
        "Every user reads only the low 32 bits, and in those the constant equals a small negative one."
        => "(XORI x signed-word:i)";
        "select-word-add" "word:(add a b)"
        "Every user reads only the low 32 bits, so the W form will do." => "(ADDW a b)";
        "select-word-sub" "word:(sub a b)"
        "Every user reads only the low 32 bits, so the W form will do." => "(SUBW a b)";
        "select-word-mul" "word:(mul a b)"
        "Every user reads only the low 32 bits, so the W form will do." => "(MULW a b)";
    }
}

patterns! { pub static PATTERNS;
    "sign-extension", "(sign_extend_inreg x i32)" => "(ADDIW x 0)";
    "srliw-from-shifts", "(srl (shl x 32) above32:i)" => "(SRLIW x less32:i)";
    "sraiw", "(sra (sign_extend_inreg x i32) uimm5:i)" => "(SRAIW x imm:i)";
    "sraiw-from-shifts", "(sra (shl x 32) above32:i)" => "(SRAIW x less32:i)";
    "sllw", "(RISCVISD::SLLW x by)" => "(SLLW x word-amount:by)";
    "srlw", "(RISCVISD::SRLW x by)" => "(SRLW x word-amount:by)";
    "sraw", "(RISCVISD::SRAW x by)" => "(SRAW x word-amount:by)";
    "divw", "(RISCVISD::DIVW a b)" => "(DIVW a b)";
    "divuw", "(RISCVISD::DIVUW a b)" => "(DIVUW a b)";
    "remuw", "(RISCVISD::REMUW a b)" => "(REMUW a b)";
    "lwu", "32-bit:unsigned:(load _ p _)" => "(LWU address:p)";
    "ld", "64-bit:(load _ p _)" => "(LD address:p)";
    "sd", "64-bit:(store _ x p _)" => "(SD x address:p)";
}

rules! { pub static PEEPHOLES;
    "doPeepholeSExtW" {
        "extend-by-word-form" "(ADDIW inner@(ADD|ADDI|SUB|MUL|SLLI a b) 0)"
        "{1} sign-extends its own result, so it replaces the extension, and does not wait for the 64-bit form."
        => |cx, vt, inner, a, b| {
            let op = match cx.op(inner) {
                ADD => ADDW,
                ADDI => ADDIW,
                SUB => SUBW,
                MUL => MULW,
                _ => Some(SLLIW).filter(|_| cx.int(b).is_some_and(|amount| amount.amount() < 32))?,
            };
            Some(cx.node(op, vt, &[a, b]))
        };
        "drop-word-extension" "(ADDIW word@(ADDW|ADDIW|SUBW|MULW|SLLIW ...) 0)"
        "{1} has sign-extended its result already." => "word";
    }
}
