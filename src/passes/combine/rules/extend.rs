//! Sign, zero and any extension.

use super::select::sign_test_mask;
use crate::bits::Bits;
use crate::dag::{Cond, Extension, Flags, Op, Value, Vt};
use crate::machine::Context;
use crate::passes::combine::memory::narrow::reduce_load_width;
use crate::passes::combine::memory::reload;
use crate::{build, rules};

rules! { pub static EARLY;
    "tryToFoldExtendOfConstant" {
        "cast-undefined" "(sign_extend|zero_extend|any_extend|truncate x@undef)"
        "The value is undefined, so any that fits will do."
            => |cx, op, vt, x| Some(build!(cx, vt, (op x)));
        "extend-selected-constants" "(sign_extend|zero_extend|any_extend (select condition #a #b))"
        "The constants are extended now, and the select chooses between the wide ones."
            => |cx, op, vt, condition, a, b| {
            let op = if op == Op::AnyExtend { Op::SignExtend } else { op };
            Some(build!(cx, vt, (Select condition (op a) (op b))))
        };
    }
    "visitSIGN_EXTEND" {
        "extend-twice" "(sign_extend|zero_extend|any_extend inner@(sign_extend|zero_extend|any_extend x))"
        "Two extensions are one." => |cx, op, vt, inner, x| {
            let joint = match (op, cx.op(inner)) {
                (Op::SignExtend, Op::AnyExtend) => op,
                (Op::AnyExtend, first) => first,
                (_, first) => (first == op).then_some(op)?,
            };
            Some(build!(cx, vt, (joint[cx.flags(inner) & Flags::NNEG] x)))
        };
        "extend-extended-register" "(sign_extend (sign_extend_inreg x narrow))"
        "The value is cut to the narrow type, at no cost, and extended once." => |cx, vt, x, narrow: Vt| {
            let is_free = cx.op(x) == Op::Truncate || (cx.target.combining.is_truncate_free)(cx.vt(x), narrow);
            cx.require("the truncation is free", is_free && cx.may_use_type(narrow))?;
            Some(build!(cx, vt, (SignExtend (Truncate:narrow x))))
        };
        "truncation-lost-nothing" "scalar:(zero_extend narrow@(truncate x))"
        "The bits that the truncation drops are zero, so neither cast is needed." => |cx, vt, width, narrow, x| {
            let dropped = Bits::range(cx.width(x), cx.width(narrow), width);
            cx.require("the dropped bits are zero", cx.has_flag(narrow, Flags::NUW) || cx.are_zero(x, dropped))?;
            Some(cx.resize(Op::ZeroExtend, vt, x))
        };
        "extend-test-of-bit" "(zero_extend bool:(setcc x 0 setne))"
        "The value is 0 or 1 already, so it is its own test."
            => |cx, vt, x| {
            cx.require("only the lowest bit can be set", cx.known_bits(x).max().active_bits() <= 1)?;
            Some(cx.resize(Op::ZeroExtend, vt, x))
        };
    }
    "reduceLoadWidth" {
        "narrow-load-under-extension" "(sign_extend|zero_extend|any_extend narrow@(truncate wide))"
        "Only some bytes of the load survive the truncation, so only they are loaded." => |cx, n, narrow, wide| {
            let load = reduce_load_width(cx, narrow)?;
            cx.combine_to(narrow, &[load]);
            cx.queue(wide);
            Some(n)
        };
    }
    "visitSIGN_EXTEND" {
        "truncation-kept-sign" "scalar:(sign_extend|zero_extend narrow@(truncate x))"
        "The truncation drops only copies of the sign bit, so the value can be converted directly."
            => |cx, n, op, vt, narrow, x| {
            (op == Op::SignExtend || cx.has_flag(n, Flags::NNEG)).then_some(())?;
            let keeps_value = cx.has_flag(narrow, Flags::NSW) || cx.significant_bits(x) <= cx.width(narrow);
            cx.require("the dropped bits equal the sign", keeps_value)?;
            Some(cx.resize(Op::SignExtend, vt, x))
        };
        "extend-in-register" "(sign_extend|zero_extend|any_extend narrow@(truncate x))"
        "Cutting a value down and extending it again can be done within the wide type." => |cx, op, vt, narrow, x| {
            let narrow = cx.vt(narrow);
            cx.require_usable(
                if op == Op::SignExtend { Op::SignExtendInReg } else { Op::And },
                if op == Op::SignExtend { narrow } else { vt },
            )?;
            let wide = cx.resize(Op::AnyExtend, vt, x);
            Some(match op {
                Op::SignExtend => build!(cx, vt, (SignExtendInReg wide narrow)),
                Op::ZeroExtend => {
                    cx.queue(wide);
                    cx.zero_extend_in_reg(wide, narrow.element_bits())
                }
                _ => wide,
            })
        };
        "mask-instead-of-casts" "(zero_extend|any_extend masked@(and (truncate x) #mask))"
        "The mask can be applied to the wide value, without the two casts." => |cx, op, vt, masked, x, mask: Bits| {
            let (costs, narrow) = (&cx.target.combining, cx.vt(masked));
            let extends_freely = op == Op::AnyExtend || (costs.is_zero_extend_free)(cx, None, narrow, vt);
            cx.require("a cast costs something", !(costs.is_truncate_free)(cx.vt(x), narrow) || !extends_freely)?;
            let wide = cx.resize(Op::AnyExtend, vt, x);
            Some(build!(cx, vt, (And wide mask)))
        };
    }
    "visitSIGN_EXTEND_INREG" {
        "already-extended" "scalar:(sign_extend_inreg x narrow)" "The value is sign-extended already."
            => |cx, x, narrow: Vt| {
            cx.require("the upper bits equal the sign", cx.significant_bits(x) <= narrow.bits()).map(|()| x)
        };
        "narrower-extension-wins" "(sign_extend_inreg (sign_extend_inreg x first) second)"
        "The narrower extension overwrites all that the wider one did." => |cx, vt, x, first: Vt, second: Vt| {
            cx.require("the outer extension is the narrower", second.bits() < first.bits())?;
            Some(build!(cx, vt, (SignExtendInReg x second)))
        };
        "extend-from-source" "scalar:(sign_extend_inreg extension@(sign_extend|zero_extend|any_extend x) narrow)"
        "The sign bit is the narrow value's own, so that value is sign-extended directly."
            => |cx, vt, extension: Op, x, narrow: Vt| {
            let has_sign = if extension == Op::ZeroExtend {
                cx.width(x) == narrow.bits()
            } else {
                cx.significant_bits(x) <= narrow.bits()
            };
            cx.require("the source's sign bit is the one extended", has_sign)?;
            cx.require_usable(Op::SignExtend, vt)?;
            Some(build!(cx, vt, (SignExtend x)))
        };
        "extend-clear-sign" "scalar:(sign_extend_inreg x narrow)"
        "The bit that is copied upwards is zero, so a mask does it."
            => |cx, x, narrow: Vt| {
            cx.require("the narrow sign bit is zero", cx.known_bits(x).zero.bit(narrow.bits() - 1))?;
            Some(cx.zero_extend_in_reg(x, narrow.bits()))
        };
    }
}

rules! { pub static RULES;
    "foldExtendedSignBitTest" {
        "extend-sign-test" "(sign_extend|zero_extend bool:(setcc! x -1 setgt))"
        "Whether a value is non-negative is the top bit of its complement." => |cx, op, vt, width, x| {
            cx.require("the value has the result's type", cx.vt(x) == vt && !cx.operations_are_legal())?;
            Some(build!(cx, vt, ({if op == Op::SignExtend { Op::Sra } else { Op::Srl }} (Xor x {-1}) {width - 1})))
        };
    }
    "SimplifySelectCC" {
        "extend-negative-test" "scalar:(sign_extend|zero_extend|any_extend compare@(setcc x 0 setlt))"
        "Whether a value is negative is its top bit." => |cx, op, vt, compare, x| {
            let truth = cx.constant(vt, if op == Op::SignExtend && cx.vt(compare) == Vt::I1 { -1 } else { 1 });
            sign_test_mask(cx, x, truth)
        };
    }
    "visitSIGN_EXTEND" {
        "extend-comparison-by-select" "scalar:(sign_extend bool:(setcc a b cc))"
        "The target would rather choose -1 or 0 than compute it." => |cx, vt, a, b, cc: Cond| {
            cx.require("the target prefers a select to arithmetic", !cx.target.combining.computes_selected_constants)?;
            Some(build!(cx, vt, (Select {cx.compare(a, cc, b)} {-1} 0)))
        };
        "extend-non-negative" "scalar:(sign_extend x)" "The sign bit is zero, so the extension fills with zeros."
            => |cx, vt, x| {
            cx.require(
                "the target has no preference for sign extension",
                !(cx.target.combining.is_sign_extend_cheaper)(cx.vt(x), vt),
            )?;
            cx.require_usable(Op::ZeroExtend, vt)?;
            cx.require("the value is not negative", cx.is_non_negative(x))?;
            Some(build!(cx, vt, (ZeroExtend[Flags::NNEG] x)))
        };
        "extend-negated-unsigned" "(sign_extend (sub! 0 (zero_extend x)))"
        "The negation cannot wrap, so it can be done in the wide type."
            => |cx, vt, x| cx.require_operation(Op::Sub, vt).map(|()| build!(cx, vt, (Sub 0 (ZeroExtend x))));
        "extend-decremented-unsigned" "(sign_extend (add! (zero_extend x) -1))"
        "The decrement cannot wrap, so it can be done in the wide type."
            => |cx, vt, x| cx.require_operation(Op::Add, vt).map(|()| build!(cx, vt, (Add (ZeroExtend x) {-1})));
        "extend-inverted-bit" "(sign_extend bool:(xor! x -1))" "The opposite of a bit, as 0 or -1, is that bit minus 1."
            => |cx, vt, x| {
            Some(match super::xor::inverted(cx, x) {
                Some(opposite) => build!(cx, vt, (SignExtend opposite)),
                None => build!(cx, vt, (Add (ZeroExtend x) {-1})),
            })
        };
    }
    "visitZERO_EXTEND" {
        "extend-before-shift" "(zero_extend shift@(shl|srl! inner@(zero_extend x) #amount))"
        "The shift loses no bit, so it can follow a single extension." => |cx, n, vt, shift: Op, inner, x, amount| {
            crate::passes::combine::memory::extend::require_costly_extension(cx, cx.operand(n, 0), vt)?;
            let room = cx.known_bits(inner).leading_zeros();
            cx.require("no set bit is shifted out", shift == Op::Srl || cx.int(amount)?.amount() <= room)?;
            Some(build!(cx, vt, (shift (ZeroExtend x) amount)))
        };
    }
    "tryToFoldExtendSelectLoad" {
        "extend-selected-loads" "(sign_extend|zero_extend|any_extend (select! condition a@(load! ...) b@(load! ...)))"
        "The extension moves onto both loads, which can absorb it." => |cx, op, vt, condition, a, b| {
            let extension = crate::passes::combine::memory::extend::extension_of(op);
            let absorbs = |load: Value| {
                cx.loaded(load).is_some_and(|load| {
                    [Extension::None, Extension::Any, extension].contains(&load.extension)
                        && cx.legality().is_load_legal(extension, vt, load.vt)
                })
            };
            cx.require("the target has both extending loads", absorbs(a) && absorbs(b))?;
            Some(build!(cx, vt, (Select condition (op a) (op b))))
        };
    }
    "reduceLoadWidth" {
        "narrow-extended-load" "(sign_extend_inreg ...)"
        "Only the narrow part is needed, so a sign-extending load reads just that."
            => |cx, n| reduce_load_width(cx, n);
    }
    "visitSIGN_EXTEND_INREG" {
        "extend-by-signed-shift" "(sign_extend_inreg (srl x #amount) narrow)"
        "The bits above the field equal its sign, so an arithmetic shift extends it."
            => |cx, vt, width, x, amount, narrow: Vt| {
            let above = (width - narrow.bits()).checked_sub(cx.int(amount)?.amount())?;
            cx.require("the bits above the field are sign bits", above < cx.sign_bits(x))?;
            Some(build!(cx, vt, (Sra x amount)))
        };
        "sign-extend-load" "(sign_extend_inreg load@(load ...) narrow)" "The load can fill in the sign itself."
            => |cx, n, vt, load, narrow: Vt| sign_extend_load(cx, n, vt, load, narrow);
    }
    "visitAssertExt" {
        "assertions-around-truncation"
        "(AssertSext|AssertZext (truncate! inner@(AssertSext|AssertZext x first)) second)"
        "The stronger of the two assertions is made once, on the wide value."
            => |cx, op, vt, inner: Op, x, first: Vt, second: Vt| {
            cx.require(
                "one assertion implies the other",
                inner == op || (op == Op::AssertZext && second.bits() < first.bits()),
            )?;
            Some(build!(cx, vt, (Truncate (op:{cx.vt(x)} x {Vt::Int(first.bits().min(second.bits()))}))))
        };
    }
}

fn sign_extend_load(cx: &mut Context, node: Value, vt: Vt, load: Value, narrow: Vt) -> Option<Value> {
    let old = cx.loaded(load).filter(|old| old.vt == narrow)?;
    let is_early = !cx.operations_are_legal() && old.is_simple() && cx.has_one_use(load);
    let is_legal = cx.legality().is_load_legal(Extension::Sign, vt, narrow);
    let may_change = match old.extension {
        Extension::Any => is_early || is_legal,
        Extension::Zero => is_early && is_legal,
        _ => false,
    };
    cx.require("no other user needs the load's present extension", may_change)?;
    let extended = reload(cx, load, Extension::Sign, vt);
    cx.combine_to(node, &[extended]);
    cx.combine_to(load, &[extended, extended.result(1)]);
    Some(node)
}
