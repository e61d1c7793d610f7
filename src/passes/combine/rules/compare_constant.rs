//! Comparisons of an integer with a constant.

use super::compare::{require_equality, unless_branch_prefers};
use super::xor::require_condition;
use crate::bits::Bits;
use crate::dag::{Cond, Extension, Flags, Op, Value, Vt, common_alignment};
use crate::machine::{Context, Level};
use crate::{build, rules};

rules! { pub static RULES;
    "simplifySetCCWithCTPOP" {
        "at-most-one-bit" "(setcc (ctpop! scalar:x) #c cc)"
        "Clearing the lowest set bit leaves zero just if there was at most one."
            => |cx, vt, x, c: u32, cc: Cond| {
            let test = match (cc, c) {
                (Cond::Ult, 2) => Cond::Eq,
                (Cond::Ugt, 1) => Cond::Ne,
                _ => return None,
            };
            Some(build!(cx, vt, (SetCc (And:{cx.vt(x)} x (Add x {-1})) 0 test)))
        };
        "exactly-one-bit" "(setcc (ctpop! scalar:x) 1 cc)" "Only for a power of two does x ^ (x - 1) exceed x - 1."
            => |cx, vt, x, cc: Cond| {
            require_equality(cx, cc)?;
            let (from, less) = (cx.vt(x), build!(cx, cx.vt(x), (Add x {-1})));
            Some(if cx.is_never_zero(x, 0) {
                build!(cx, vt, (SetCc (And:from x less) 0 cc))
            } else {
                build!(cx, vt, (SetCc (Xor:from x less) less {if cc == Cond::Eq { Cond::Ugt } else { Cond::Ule }}))
            })
        };
    }
    "SimplifySetCC" {
        "compare-untruncated" "(setcc narrow@(truncate legal:x) #c cc)"
        "The truncation promises to keep the value, so the wide value can be compared."
            => |cx, vt, narrow, x, c: Bits, cc: Cond| {
            let is_unsigned = cx.has_flag(narrow, Flags::NUW) && !cc.is_signed();
            cx.require(
                "the truncation keeps the order",
                is_unsigned || (cx.has_flag(narrow, Flags::NSW) && !cc.is_unsigned()),
            )?;
            Some(build!(cx, vt, (SetCc x {if is_unsigned { c } else { c.resize_signed(cx.width(x)) }} cc)))
        };
        "compare-narrow-source" "(setcc one:x #c cc)"
        "The constant fits the value's narrow source, so that is compared."
            => |cx, vt, x, c: Bits, cc: Cond| {
            let (source, bits, signed) = narrow_source(cx, x).filter(|_| cx.level == Level::BeforeLegalizeTypes)?;
            require_equality(cx, cc)?;
            cx.require(
                "the constant fits",
                bits < c.width() && if signed { c.fits_signed(bits) } else { c.fits_unsigned(bits) },
            )?;
            cx.require("the narrow type is legal", cx.legality().has_type(Vt::Int(bits)))?;
            Some(build!(cx, vt, (SetCc (Truncate:{Vt::Int(bits)} source) c cc)))
        };
        "test-extended-comparison" "bool:(setcc extension@(zero_extend|sign_extend! bool:inner@(setcc ...)) #c cc)"
        "Testing an extended comparison gives that comparison, or its opposite."
            => |cx, extension: Op, inner, c: Bits, cc: Cond| {
            require_equality(cx, cc)?;
            let is_truth = if extension == Op::SignExtend { c.is_ones() } else { c.is_one() };
            cx.require("the constant is false or true", c.is_zero() || is_truth)?;
            if is_truth == (cc == Cond::Eq) { Some(inner) } else { super::xor::inverted(cx, inner) }
        };
        "test-narrower-load" "(setcc (and! load@(load ...) #mask) 0 cc)"
        "The tested bits lie within {0} of the load, so only that is read."
            => |cx, vt, load, mask: Bits, cc: Cond| {
            (cx.level == Level::BeforeLegalizeTypes && !cc.is_signed() && cx.use_count(load) == 1).then_some(())?;
            let (narrow, mask) = load_tested_part(cx, load, mask)?;
            Some(build!(cx, vt, (SetCc (And:{cx.vt(narrow)} narrow mask) 0 cc)))
        };
        "compare-beyond-range" "(setcc (zero_extend x) #c cc)" "The extended value can never reach the constant."
            => |cx, vt, x, c: Bits, cc: Cond| {
            cx.require("the constant does not fit the narrow type", !c.fits_unsigned(cx.width(x)))?;
            Some(cx.boolean(vt, cc.compare(Bits::zero(c.width()), c)))
        };
        "compare-before-extension" "(setcc (zero_extend x) #c cc)"
        "The constant fits the narrow type, so the comparison is made there."
            => |cx, n, vt, x, c: Bits, cc: Cond| {
            cx.require(
                "the comparison is not signed, and the constant fits",
                !cc.is_signed() && c.fits_unsigned(cx.width(x)),
            )?;
            require_condition(cx, cc, cx.vt(x))?;
            let narrow = build!(cx, cx.legality().setcc_type(cx.vt(x)), (SetCc x c cc));
            let result = cx.resize(Op::ZeroExtend, vt, narrow);
            unless_branch_prefers(cx, n, result)
        };
        "compare-low-bits" "(setcc (sign_extend_inreg x narrow) #c cc)"
        "The extension adds nothing, so the low bits decide."
            => |cx, vt, x, narrow: Vt, c: Bits, cc: Cond| {
            require_equality(cx, cc)?;
            cx.require(
                "the target has no preference for sign extension",
                !(cx.target.combining.is_sign_extend_cheaper)(narrow, cx.vt(x)),
            )?;
            if !c.fits_signed(narrow.bits()) {
                return Some(cx.boolean(vt, cc == Cond::Ne));
            }
            let low = cx.zero_extend_in_reg(x, narrow.bits());
            cx.queue(low);
            Some(build!(cx, vt, (SetCc low {c.resize(narrow.bits())} cc)))
        };
        "test-boolean" "legal:(setcc x #c cc)"
        "The value is 0 or 1 already, so testing it gives itself or its opposite."
            => |cx, n, vt, x, c: u32, cc: Cond| {
            (cc.is_equality() && c <= 1 && vt.bits() <= cx.width(x)).then_some(())?;
            cx.require("only the lowest bit can be set", cx.known_bits(x).max().active_bits() <= 1)?;
            let result = if (cc == Cond::Eq) == (c == 1) { x } else { super::xor::inverted(cx, x)? };
            let result = build!(cx, vt, (Truncate result));
            unless_branch_prefers(cx, n, result)
        };
        "test-flipped-bit" "(setcc flipped@(xor x 1) #c cc)"
        "The value is a flipped bit, so the test is flipped instead."
            => |cx, vt, flipped, x, c, cc: Cond| {
            (cc.is_equality() && cx.int(c)?.amount() <= 1).then_some(())?;
            cx.require("only the lowest bit can be set", cx.known_bits(flipped).max().active_bits() <= 1)?;
            Some(cx.setcc(vt, x, c, cc.inverse(true)))
        };
        "test-masked-flipped-bit" "(setcc (and (xor x 1) 1) #c cc)"
        "The value is a flipped bit, so the test is flipped instead."
            => |cx, vt, x, c, cc: Cond| {
            (cc.is_equality() && cx.int(c)?.amount() <= 1).then_some(())?;
            Some(build!(cx, vt, (SetCc (And:{cx.vt(x)} x 1) c {cc.inverse(true)})))
        };
        "test-bit-against-zero" "(setcc x 1 cc)"
        "A single bit is 1 just if it is not 0, and zero is the cheaper constant."
            => |cx, vt, x, cc: Cond| {
            require_equality(cx, cc)?;
            let source = cx.operands_of(Op::Truncate, x).map_or(x, |[wide]| wide);
            let bit = match cx.op(source) {
                Op::And if cx.is_int(cx.operand(source, 1), 1) => {
                    let inner = cx.resize(Op::AnyExtend, vt, cx.operand(source, 0));
                    build!(cx, vt, (And inner 1))
                }
                Op::AssertZext if cx.inner_type(source) == Vt::I1 => source,
                _ => return None,
            };
            Some(build!(cx, vt, (SetCc bit 0 {cc.inverse(true)})))
        };
        "test-sign-mask" "(setcc (sra! x #amount) -1 cc)" "The shift gives -1 just for a negative value."
            => |cx, vt, x, amount: u32, cc: Cond| {
            require_equality(cx, cc)?;
            cx.require("the shift leaves only the sign bit", amount == cx.width(x) - 1)?;
            Some(build!(cx, vt, (SetCc x 0 {if cc == Cond::Eq { Cond::Lt } else { Cond::Ge }})))
        };
    }
    "optimizeSetCCOfSignedTruncationCheck" {
        "test-signed-range" "(setcc (add x #half) #c cc)"
        "This asks whether the value fits {0}, which sign extension can tell."
            => |cx, vt, x, half: Bits, c: Bits, cc: Cond| {
            let bound = c + i64::from(matches!(cc, Cond::Ule | Cond::Ugt));
            let negated = !(half.ult(bound) && half.is_power_of_two());
            let (bound, half) = if negated { (-bound, -half) } else { (bound, half) };
            let bits = bound.exact_log2().filter(|_| cc.is_unsigned() && half << 1 == bound)?;
            cx.require(
                "the target extends from that width cheaply",
                (cx.target.combining.tests_range_by_extension)(cx.vt(x), bits),
            )?;
            cx.mention(Vt::Int(bits));
            let test = if cc.holds_when_less() != negated { Cond::Eq } else { Cond::Ne };
            Some(build!(cx, vt, (SetCc (SignExtendInReg:{cx.vt(x)} x {Vt::Int(bits)}) x test)))
        };
    }
    "SimplifySetCC" {
        "compare-with-extreme" "(setcc _ #c cc)" "The constant is the end of the range, so the outcome is fixed."
            => |cx, vt, c: Bits, cc: Cond| {
            let (lowest, highest) = range(c.width(), cc)?;
            cx.require("both ends of the range give the same answer", cc.compare(lowest, c) == cc.compare(highest, c))?;
            Some(cx.boolean(vt, cc.compare(lowest, c)))
        };
        "make-comparison-strict" "(setcc x #c cc)" "LLVM's usual form is < or >, with the constant moved by one."
            => |cx, vt, x, c: Bits, cc: Cond| {
            let (lowest, highest) = range(c.width(), cc)?;
            let has_neighbour = c != if cc.holds_when_less() { highest } else { lowest };
            cx.require(
                "the comparison includes equality, and the constant can move",
                cc.holds_when_equal() && has_neighbour,
            )?;
            require_condition(cx, cc.toggle_equal(), cx.vt(x))?;
            Some(build!(cx, vt, (SetCc x {if cc.holds_when_less() { c + 1 } else { c - 1 }} {cc.toggle_equal()})))
        };
        "order-as-equality" "(setcc x #c cc)"
        "Only one value falls on one side of the constant, so this tests for that value."
            => |cx, vt, x, c: Bits, cc: Cond| {
            let (lowest, highest) = range(c.width(), cc).filter(|_| !cc.holds_when_equal())?;
            let (near, far, next) =
                if cc.holds_when_less() { (lowest, highest, c - 1) } else { (highest, lowest, c + 1) };
            cx.require("the constant is at or next to an end of the range", c == far || next == near)?;
            Some(if c == far {
                build!(cx, vt, (SetCc x c {Cond::Ne}))
            } else {
                build!(cx, vt, (SetCc x near {Cond::Eq}))
            })
        };
    }
    "optimizeSetCCByHoistingAndByConstFromLogicalShift" {
        "shift-value-not-mask" "(setcc (and! x shift@(shl|srl! #mask amount)) 0 cc)"
        "Shifting the value the other way tests the same bits, and leaves the mask a constant."
            => |cx, vt, x, shift: Op, mask: Bits, amount, cc: Cond| {
            require_equality(cx, cc)?;
            cx.require(
                "the value is not a constant, or one bit is tested",
                cx.int(x).is_none() || (shift == Op::Shl && mask.is_one()),
            )?;
            let opposite = if shift == Op::Shl { Op::Srl } else { Op::Shl };
            Some(build!(cx, vt, (SetCc (And:{cx.vt(x)} (opposite x amount) mask) 0 cc)))
        };
    }
    "SimplifySetCC" {
        "test-both-halves" "(setcc (or! low (shl high #amount)) #c cc)"
        "Every bit is tested, so the two halves need not be put side by side."
            => |cx, vt, low, high, amount: u32, c: Bits, cc: Cond| {
            (cc.is_equality() && (c.is_zero() || c.is_ones()) && amount * 2 == c.width()).then_some(())?;
            cx.require("the low part has no high bit", cx.are_zero(low, Bits::high(c.width(), amount)))?;
            let (join, half) = (if c.is_zero() { Op::Or } else { Op::And }, Bits::low(c.width(), amount));
            Some(build!(cx, vt, (SetCc (join:{cx.vt(low)} low (And high half)) {c & half} cc)))
        };
        "unsigned-sign-test" "(setcc x #c cc)"
        "This unsigned comparison tests just the top bit, as a signed one with zero does."
            => |cx, vt, x, c: Bits, cc: Cond| match cc {
                Cond::Ugt if c.is_signed_max() => Some(build!(cx, vt, (SetCc x 0 {Cond::Lt}))),
                Cond::Ult if c.is_signed_min() => Some(build!(cx, vt, (SetCc x {-1} {Cond::Gt}))),
                _ => None,
            };
        "bit-test-by-shift" "(setcc masked@(and _ #mask) #c cc)"
        "The mask has one bit, and shifting it down gives the answer."
            => |cx, n, vt, masked, mask: Bits, c: Bits, cc: Cond| {
            let asks_if_set = (cc == Cond::Ne && c.is_zero()) || (cc == Cond::Eq && c == mask);
            cx.require("it asks whether one bit is set", asks_if_set && mask.is_power_of_two())?;
            (vt == cx.vt(masked) || (cx.legality().has_type(vt) && vt.bits() <= mask.width())).then_some(())?;
            let result = build!(cx, vt, (Truncate (Srl:{cx.vt(masked)} masked {mask.trailing_zeros()})));
            unless_branch_prefers(cx, n, result)
        };
        "shift-instead-of-mask" "(setcc (and! x #mask) #c cc)"
        "The constant is too large for an instruction; shifting both sides right makes it small."
            => |cx, vt, x, mask: Bits, c: Bits, cc: Cond| {
            require_equality(cx, cc)?;
            cx.require("the mask keeps just the high bits", (-mask).is_power_of_two() && c.is_subset_of(mask))?;
            require_large(cx, c)?;
            Some(build!(cx, vt, (SetCc (Srl:{cx.vt(x)} x {mask.trailing_zeros()}) {c >> mask.trailing_zeros()} cc)))
        };
        "shift-before-comparing" "(setcc x #c cc)"
        "The constant is too large for an instruction, but its low bits do not matter, so both sides are shifted right."
            => |cx, vt, x, c: Bits, cc: Cond| {
            cx.require("the comparison is unsigned", cc.is_unsigned())?;
            require_large(cx, c)?;
            let (bound, cc) = if matches!(cc, Cond::Ule | Cond::Ugt) { (c + 1, cc.toggle_equal()) } else { (c, cc) };
            let shift = bound.trailing_zeros();
            cx.require("the shifted constant fits", shift > 0 && fits_immediate(cx, bound >> shift))?;
            Some(build!(cx, vt, (SetCc (Srl:{cx.vt(x)} x shift) {bound >> shift} cc)))
        };
    }
}

fn fits_immediate(cx: &Context, constant: Bits) -> bool {
    constant.to_i64().is_some_and(cx.target.combining.is_legal_compare_immediate)
}

fn require_large(cx: &mut Context, constant: Bits) -> Option<()> {
    cx.require(
        "the constant does not fit a compare instruction",
        constant.fits_signed(64) && !fits_immediate(cx, constant),
    )
}

/// The lowest and highest value in a condition's order. An equality has none.
fn range(width: u32, condition: Cond) -> Option<(Bits, Bits)> {
    if condition.is_signed() {
        Some((Bits::signed_min(width), Bits::signed_max(width)))
    } else {
        condition.is_unsigned().then(|| (Bits::zero(width), Bits::ones(width)))
    }
}

/// A value that holds `x` in its low bits, how many those are, and whether they are sign-extended.
fn narrow_source(cx: &Context, x: Value) -> Option<(Value, u32, bool)> {
    match cx.op(x) {
        op @ (Op::ZeroExtend | Op::SignExtend) => {
            Some((cx.operand(x, 0), cx.width(cx.operand(x, 0)), op == Op::SignExtend))
        }
        Op::And => {
            cx.int_operand(x, 1).filter(|mask| mask.is_mask()).map(|mask| (cx.operand(x, 0), mask.count_ones(), false))
        }
        _ => {
            let load = cx.loaded(x).filter(|load| matches!(load.extension, Extension::Zero | Extension::Sign))?;
            Some((x, load.vt.bits(), load.extension == Extension::Sign))
        }
    }
}

/// Loads the narrowest aligned part that holds all bits of the mask. Returns it, and the mask within it.
fn load_tested_part(cx: &mut Context, load: Value, mask: Bits) -> Option<(Value, Bits)> {
    let old = cx.loaded(load).filter(|old| old.is_simple() && old.vt.is_byte_sized())?.memory.clone();
    let whole = old.vt.bits();
    let sizes = [8, 16, 32, 64].into_iter().filter(|&bits| bits < whole);
    let (narrow, from, offset) = sizes
        .flat_map(|bits| (0..=whole - bits).step_by(8).map(move |from| (bits, from)))
        .find_map(|(bits, from)| {
            let offset = i64::from(if cx.target.big_endian { whole - bits - from } else { from } / 8);
            let is_aligned = cx.legality().allows_access(Vt::Int(bits), common_alignment(old.align(), offset));
            (is_aligned && mask.is_subset_of(Bits::range(mask.width(), from, from + bits))).then_some((
                Vt::Int(bits),
                from,
                offset,
            ))
        })?;
    cx.mention(narrow);
    let address = cx.offset_address(cx.address(load), offset, Flags::NUW);
    let narrowed = cx.predicated_as(load, |cx| cx.load(cx.operand(load, 0), address, old.piece(narrow, offset)));
    Some((narrowed, mask >> from))
}
