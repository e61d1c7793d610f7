//! Rules for vector masks.

use super::super::nodes::{ANDNP, MOVMSK, PACKSS};
use super::super::{V2F64, V4F32, V8I16, V16I8};
use crate::bits::Bits;
use crate::dag::Vt;
use crate::machine::Level;
use crate::{build, rules};

rules! { pub static RULES;
    "combineBitcastvxi1" {
        "x86-mask-to-integer" "scalar:(bitcast mask)" "MOVMSK gathers the top bit of each lane, so the mask is extended to whole lanes first."
        => |cx, vt, mask| {
            (cx.level == Level::BeforeLegalizeTypes && cx.vt(mask).element() == Vt::I1).then_some(())?;
            let whole = [V2F64, V4F32, V8I16, V16I8].into_iter().find(|whole| whole.lanes() == vt.bits())?;
            let mut lanes = build!(cx, whole, (Bitcast (SignExtend:{whole.to_integer()} mask)));
            if whole == V8I16 {
                lanes = build!(cx, V16I8, (PACKSS lanes {cx.undef(whole)}));
            }
            Some(build!(cx, vt, (Truncate (MOVMSK:{Vt::I32} lanes))))
        };
    }
    "combineAndNotIntoANDNP" {
        "x86-and-not" "legal:(and (xor mask ones) x)" "SSE has an and that complements its first operand."
        => |cx, vt, mask, ones, x| {
            cx.require("it is a vector's complement", vt.is_vector() && cx.splat(ones).is_some_and(Bits::is_ones))?;
            Some(build!(cx, vt, (ANDNP mask x)))
        };
    }
}
