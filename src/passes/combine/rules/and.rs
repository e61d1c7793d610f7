//! Bitwise and.

use super::reassociate::reassociate;
use crate::bits::Bits;
use crate::dag::{Cond, Extension, Op, Value};
use crate::machine::Context;
use crate::passes::combine::memory::extend::require_extending_load;
use crate::passes::combine::memory::narrow::{push_mask_into_loads, reduce_load_width};
use crate::passes::combine::memory::reload;
use crate::{build, rules};

rules! { pub static RULES;
    "SimplifyDemandedBits" {
        "parity-of-count" "scalar:(and (ctpop! x) 1)" "Only the lowest bit of the count is used, and that is the parity."
            => |cx, vt, x| {
            cx.require("operations are not legalized yet", !cx.operations_are_legal())?;
            Some(build!(cx, vt, (Parity x)))
        };
    }
    "visitAND" {
        "logic-with-itself" "(and|or x x)" "Combining a value with itself changes nothing." => "x";
        "known-zero" "(and|shl|srl _ #c)" "No bit of the result can be set." => |cx, n, vt, width| {
            cx.require("every bit is known to be zero", cx.are_zero(n, Bits::ones(width)))?;
            Some(cx.constant(vt, 0))
        };
    }
    "reassociateOps" {
        "reassociate-logic" "(and|xor inner@(and|xor ...) z)" "The operations are regrouped, so that {0}."
            => |cx, n, op, inner, z| reassociate(cx, op, n, inner, z);
    }
    "visitAND" {
        "mask-of-set-bits" "(and (or _ #set) #mask)" "Every bit that the mask keeps has just been set."
            => |cx, vt, set: Bits, mask: Bits| {
            cx.require("the mask keeps only bits that the or sets", mask.is_subset_of(set))?;
            Some(cx.constant_bits(vt, mask))
        };
        "mask-of-any-extend" "(and (any_extend x) #mask)"
        "The mask keeps all of the value, and the new bits are free to be zero." => |cx, vt, x, mask: Bits| {
            cx.require("the mask clears no bit that may be set", cx.are_zero(x, (!mask).resize(cx.width(x))))?;
            Some(build!(cx, vt, (ZeroExtend x)))
        };
        "mask-before-any-extend" "(and (any_extend x) #mask)"
        "The mask clears all the new bits, so it is applied in the narrow type, from which extending is free."
        => |cx, vt, x, mask: Bits| {
            let (narrow, costs) = (cx.vt(x), &cx.target.combining);
            let is_free = (costs.is_zero_extend_free)(cx, None, narrow, vt) && (costs.is_narrowing_profitable)(vt, narrow);
            cx.require("the narrow and is as good", is_free && cx.is_desirable(Op::And, narrow) && mask.fits_unsigned(narrow.bits()))?;
            Some(build!(cx, vt, (ZeroExtend (And:narrow x mask))))
        };
        "masks-around-extension" "(and extension@(zero_extend|sign_extend|any_extend! (and! x #inner)) #outer)"
        "The masks before and after the extension become one." => |cx, vt, extension: Op, x, inner, outer| {
            Some(build!(cx, vt, (And (extension x) (And outer (extension inner)))))
        };
        "mask-of-extending-load" "(and load@(load ...) #mask)"
        "The mask keeps all that is loaded, so a load that fills with zeros makes it needless."
            => |cx, n, vt, load, mask: Bits| {
            let old = cx.loaded(load)?.clone();
            cx.require("the mask keeps every loaded bit", mask.resize(old.vt.bits()).is_ones())?;
            let can_fill = old.extension == Extension::Any && cx.legality().is_load_legal(Extension::Zero, vt, old.vt);
            cx.require("the load fills with zeros, or can", can_fill || old.extension == Extension::Zero)?;
            cx.combine_to(n, &[load]);
            if can_fill {
                let filled = reload(cx, load, Extension::Zero, vt);
                cx.combine_to(load, &[filled, filled.result(1)]);
            }
            Some(n)
        };
    }
    "reduceLoadWidth" {
        "narrow-masked-load" "(and (load ...) #mask)" "The mask keeps only some bytes, so only they are loaded."
            => |cx, n| reduce_load_width(cx, n);
    }
    "BackwardsPropagateMask" {
        "mask-into-loads" "(and (and|or|xor ...) #mask)" "The mask moves up into the loads, which become narrower."
            => |cx, n| cx.types_are_legal().then(|| push_mask_into_loads(cx, n))?;
    }
    "visitANDLike" {
        "cheaper-addend-under-mask" "(and sum@(add! x #c) shifted@(srl _ #amount))"
        "The top bits of the sum are masked away, so its constant may be one that fits an instruction."
            => |cx, n, vt, width, sum, x, c: Bits, amount: u32| {
            let (top, fits) = (Bits::high(width, amount), cx.target.combining.is_legal_add_immediate);
            let helps = width <= 64 && !c.intersects(top) && !fits(c.low_i64()) && fits((c | top).low_i64());
            cx.require("setting the top bits makes the constant fit", helps)?;
            let cheaper = build!(cx, vt, (Add x {c | top}));
            cx.combine_to(sum, &[cheaper]);
            Some(n)
        };
    }
}

rules! { pub static LATE;
    "visitAND" {
        "zero-extend-load" "scalar:(and load@(load ...) mask)"
        "The bits that the load fills in are cleared, so it may as well fill in zeros."
            => |cx, n, vt, width, load, mask| {
            let old = cx.loaded(load).filter(|_| cx.operand(n, 0) == load)?.clone();
            let may_change =
                old.extension == Extension::Any || (old.extension == Extension::Sign && cx.has_one_use(load));
            cx.require("nothing else needs the bits that it fills in", may_change)?;
            cx.require("the other operand clears those bits", cx.are_zero(mask, !Bits::low(width, old.vt.bits())))?;
            require_extending_load(cx, load, Extension::Zero, vt)?;
            let filled = reload(cx, load, Extension::Zero, vt);
            cx.queue(n);
            cx.combine_to(load, &[filled, filled.result(1)]);
            Some(n)
        };
        "mask-of-sign-extend" "(and (sign_extend x) #mask)" "The mask clears just the bits that the extension fills in."
            => |cx, vt, width, x, mask: Bits| {
            cx.require("the mask is as wide as the value", mask == Bits::low(width, cx.width(x)))?;
            Some(build!(cx, vt, (ZeroExtend x)))
        };
    }
    "combineShiftAnd1ToBitTest" {
        "test-clear-bit" "legal:(and (xor! (srl! x #bit) -1) 1)"
        "This asks whether one bit is clear, which a mask can test."
            => |cx, x, bit| test_clear_bit(cx, x, bit);
        "test-bit-of-complement" "legal:(and (srl! (xor! x -1) #bit) 1)"
        "This asks whether one bit is clear, which a mask can test." => |cx, x, bit| test_clear_bit(cx, x, bit);
    }
}

fn test_clear_bit(cx: &mut Context, x: Value, bit: Value) -> Option<Value> {
    let (vt, bit) = (cx.vt(x), cx.int(bit)?.amount());
    cx.require("the target can test that bit", (cx.target.combining.has_bit_test)(bit))?;
    let is_clear =
        build!(cx, cx.legality().setcc_type(vt), (SetCc (And:vt x {Bits::single(vt.bits(), bit)}) 0 {Cond::Eq}));
    Some(cx.resize(Op::ZeroExtend, vt, is_clear))
}
