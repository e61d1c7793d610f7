//! The instructions that pred32 has beyond RV32IM. One whose name ends in `_IF` has a predicate as its last operand.

use crate::bits::Bits;
use crate::dag::{Cond, Extension, Vt};
use crate::machine::Semantics::*;
use crate::opcode_table;

fn compare(condition: Cond, v: &[Bits]) -> Option<Bits> {
    Some(Bits::new(1, condition.compare(v[0], v[1]).into()))
}

opcode_table! { pub static PREDICATED: Machine "";
    CMPEQ "left, right" "Sets a predicate if the registers are equal." => Compute(|v| compare(Cond::Eq, v));
    CMPNE "left, right" "Sets a predicate if the registers differ." => Compute(|v| compare(Cond::Ne, v));
    CMPLT "left, right" "Sets a predicate if the first is less, as signed numbers."
        => Compute(|v| compare(Cond::Lt, v));
    CMPGE "left, right" "Sets a predicate if the first is not less, as signed numbers."
        => Compute(|v| compare(Cond::Ge, v));
    CMPLTU "left, right" "Sets a predicate if the first is less, as unsigned numbers."
        => Compute(|v| compare(Cond::Ult, v));
    CMPGEU "left, right" "Sets a predicate if the first is not less, as unsigned numbers."
        => Compute(|v| compare(Cond::Uge, v));
    PSET "immediate" "Sets a predicate to a constant." => Compute(|v| Some(v[0].resize(1)));
    PNOT "value" "The opposite of a predicate." => Compute(|v| Some(!v[0]));
    PAND "left, right" "True if both predicates are." => Compute(|v| Some(v[0] & v[1]));
    POR "left, right" "True if either predicate is." => Compute(|v| Some(v[0] | v[1]));
    PXOR "left, right" "True if the predicates differ." => Compute(|v| Some(v[0] ^ v[1]));
    MVTOP "value" "Moves a register's lowest bit to a predicate." => Compute(|v| Some(v[0].resize(1)));
    MVFROMP "value" "Moves a predicate to a register, as 0 or 1." => Compute(|v| Some(v[0].resize(32)));
    SEL "condition, if true, if false" "Chooses one of two registers by a predicate, without branching."
        => Compute(|v| Some(if v[0].is_zero() { v[2] } else { v[1] }));
    LB_IF "base, offset, predicate, chain" "If the predicate holds, loads a byte and sign-extends it."
        => Load(Vt::I8, Extension::Sign);
    LBU_IF "base, offset, predicate, chain" "If the predicate holds, loads a byte and zero-extends it."
        => Load(Vt::I8, Extension::Zero);
    LH_IF "base, offset, predicate, chain" "If the predicate holds, loads 16 bits and sign-extends them."
        => Load(Vt::I16, Extension::Sign);
    LHU_IF "base, offset, predicate, chain" "If the predicate holds, loads 16 bits and zero-extends them."
        => Load(Vt::I16, Extension::Zero);
    LW_IF "base, offset, predicate, chain" "If the predicate holds, loads 32 bits." => Load(Vt::I32, Extension::None);
    SB_IF "value, base, offset, predicate, chain" "If the predicate holds, stores the low byte." => Store(Vt::I8);
    SH_IF "value, base, offset, predicate, chain" "If the predicate holds, stores the low 16 bits." => Store(Vt::I16);
    SW_IF "value, base, offset, predicate, chain" "If the predicate holds, stores 32 bits." => Store(Vt::I32);
    TRAP_IF "predicate, chain" "If the predicate holds, stops the program." => Trap;
}
