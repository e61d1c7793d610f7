//! Right shifts.

use super::shift_left::{shift_and_mask, shift_into_logic, shift_or_zero};
use crate::bits::Bits;
use crate::dag::Vt;
use crate::dag::{NodeId, Op, Value};
use crate::machine::Context;
use crate::passes::combine::memory::narrow::reduce_load_width;
use crate::{build, rules};

rules! { pub static RULES;
    "visitSRL" {
        "shift-right-twice" "(srl (srl x #a) #b)" "Two shifts are one, by the sum of the amounts."
            => |cx, x, a: u32, b: u32| Some(shift_or_zero(cx, Op::Srl, x, a + b));
        "shift-right-around-truncation" "(srl narrow@(truncate inner@(srl x #a)) #b)"
        "The two shifts are one in the wide type; a mask does what the truncation did between them."
            => |cx, vt, width, narrow, inner, x, a: u32, b: u32| {
            let (wide, needs_mask) = (cx.vt(x), a + width != cx.width(x));
            let is_private = cx.has_one_use(narrow) && cx.has_one_use(inner) && a + b < wide.bits();
            cx.require("no mask is needed, or nothing else uses the inner nodes", !needs_mask || is_private)?;
            let shifted = shift_or_zero(cx, Op::Srl, x, a + b);
            let mask = Bits::low(wide.bits(), if needs_mask { width.saturating_sub(b) } else { wide.bits() });
            Some(build!(cx, vt, (Truncate (And:wide shifted mask))))
        };
        "shift-left-then-right" "(srl inner@(shl x #left) #right)" "Two opposite shifts are one net shift and a mask."
            => |cx, n, width, inner, x, left: u32, right: u32| {
            shift_and_mask(cx, n, inner, x, (left, right), (Bits::ones(width) << left) >> right)
        };
        "shift-before-extension" "(srl (any_extend x) #amount)"
        "The new bits are free to be zero, so the narrow value is shifted."
            => |cx, vt, width, x, amount: u32| {
            cx.require("the narrow type is allowed", cx.may_choose(Op::Srl, cx.vt(x)) && amount < cx.width(x))?;
            let narrow = build!(cx, cx.vt(x), (Srl x amount));
            cx.queue(narrow);
            Some(build!(cx, vt, (And (AnyExtend narrow) {Bits::low(width, width - amount)})))
        };
        "sign-of-signed-shift" "(srl (sra x _) #amount)"
        "An arithmetic shift keeps the sign bit, and only that is taken."
            => |cx, vt, width, x, amount| {
            cx.require("the shift leaves only the sign bit", cx.int(amount)?.amount() == width - 1)?;
            Some(build!(cx, vt, (Srl x amount)))
        };
        "shift-out-low-half" "(srl logic@(and|or|xor! x (shl! high@(zero_extend y) #amount)) #amount)"
        "One operand was shifted up by the same amount without loss, so it needs neither shift."
            => |cx, vt, width, logic: Op, x, high, y, amount| {
            cx.require("the left shift loses no bit", cx.int(amount)?.amount() <= width - cx.width(y))?;
            Some(build!(cx, vt, (logic (Srl x amount) high)))
        };
    }
    "visitSRA" {
        "shift-sign-bits" "scalar:(sra x _)" "The value is 0 or -1, and an arithmetic shift changes neither."
            => |cx, width, x| cx.require("every bit is a copy of the sign", cx.sign_bits(x) == width).map(|()| x);
        "signed-shift-twice" "(sra (sra x #a) #b)" "Two shifts are one, by the sum of the amounts."
            => |cx, vt, width, x, a: u32, b: u32| Some(build!(cx, vt, (Sra x {(a + b).min(width - 1)})));
        "signed-field-by-casts" "scalar:(sra (shl x #left) #right)"
        "The shifts take a field that is as wide as a legal type, so a free truncation and a sign extension do it."
        => |cx, vt, width, x, left: u32, right: u32| {
            let narrow = Vt::Int(width.checked_sub(right).filter(|&bits| bits > 0 && right > left)?);
            require_free_truncation(cx, vt, narrow)?;
            Some(build!(cx, vt, (SignExtend (Truncate:narrow (Srl:vt x {right - left})))))
        };
        "signed-sum-by-casts" "scalar:(sra sum@(add|sub! a b) #amount)"
        "The sum is made at the top of the register only to be shifted back, so it is made in the narrow type and extended."
        => |cx, vt, width, sum: Op, a, b, amount: u32| {
            let (shifted, constant) = if sum == Op::Add { (a, b) } else { (b, a) };
            let [x] = cx.operands_of(Op::Shl, shifted).filter(|_| cx.shift_amount(shifted) == Some(amount) && cx.has_one_use(shifted))?;
            let (narrow, constant) = (Vt::Int(width - amount), cx.int(constant)?);
            (constant.trailing_zeros() >= amount || sum == Op::Add).then_some(())?;
            require_free_truncation(cx, vt, narrow)?;
            let [x, constant] = [cx.node(Op::Truncate, narrow, &[x]), cx.constant_bits(narrow, constant >> amount)];
            let narrow_sum = cx.node(sum, narrow, &if sum == Op::Add { [x, constant] } else { [constant, x] });
            Some(build!(cx, vt, (SignExtend narrow_sum)))
        };
        "signed-shift-of-top-part" "(sra (truncate (srl|sra! x one:#a)) #b)"
        "The narrow value is the top of the wide one, so one arithmetic shift of that will do."
            => |cx, vt, width, x, a: u32, b: u32| {
            cx.require("the inner shift drops just what does not fit", a == cx.width(x) - width)?;
            Some(build!(cx, vt, (Truncate (Sra:{cx.vt(x)} x {a + b}))))
        };
    }
}

rules! { pub static LATE;
    "visitSRA" {
        "shift-non-negative" "scalar:(sra x amount)" "The sign bit is zero, so the shift fills with zeros."
            => |cx, vt, x, amount| {
            cx.require("the value is not negative", cx.is_non_negative(x))?;
            Some(build!(cx, vt, (Srl x amount)))
        };
    }
    "visitShiftByConstant" {
        "shift-right-into-logic" "(srl|sra (and|or|xor! ...) #amount)"
        "The shift is applied to both operands of the logic, where it can join another."
            => |cx, n| shift_into_logic(cx, n);
    }
    "reduceLoadWidth" {
        "narrow-shifted-load" "(srl|sra _ _)" "The shift drops whole bytes of a load, so only the others are loaded."
            => |cx, n, op| {
            let narrow = reduce_load_width(cx, n);
            if narrow.is_none() && op == Op::Srl {
                revisit_user(cx, n);
            }
            narrow
        };
    }
    "combineShiftToMULH" {
        "high-half-of-product" "(srl|sra product@(mul extension@(zero_extend|sign_extend a) b) #amount)"
        "This is the high half of a narrow product, which the target can compute directly."
            => |cx, op, vt, width, product, extension: Op, a, b, amount: u32| {
            let (narrow, signed) = (cx.vt(a), extension == Op::SignExtend);
            cx.require(
                "the product is twice as wide, and its low half dropped",
                width == 2 * amount && narrow.bits() == amount,
            )?;
            let fits = |c: &Bits| if signed { c.fits_signed(amount) } else { c.fits_unsigned(amount) };
            let other = cx.operands_of(extension, b).map(|[inner]| inner).filter(|&inner| cx.vt(inner) == narrow);
            cx.require("both operands are extended alike", other.is_some() || cx.int(b).filter(fits).is_some())?;
            let (high, both) = if signed { (Op::MulHs, Op::SMulLoHi) } else { (Op::MulHu, Op::UMulLoHi) };
            let wants_both = !cx.has_one_use(product) && cx.legality().is_legal_or_custom(both, narrow);
            cx.require("the target has the high half", !wants_both && cx.legality().is_legal_or_custom(high, narrow))?;
            let other = other.unwrap_or_else(|| build!(cx, narrow, (Truncate b)));
            Some(build!(cx, vt, ({if op == Op::Sra { Op::SignExtend } else { Op::ZeroExtend }} (high:narrow a other))))
        };
    }
}

/// A shift whose operand has changed may now let its only user fold, so LLVM looks at that user again.
fn revisit_user(cx: &mut Context, shift: Value) {
    let only_user = |node: NodeId| cx.users(node).next().filter(|_| cx.use_count(node) == 1);
    let user = only_user(shift.node)
        .map(|user| if cx.op(user) == Op::Truncate { only_user(user).unwrap_or(user) } else { user });
    if let Some(user) = user.filter(|&user| cx.op(user) == Op::BrCond || cx.op(user).is_logic()) {
        cx.queue(user);
    }
}

fn require_free_truncation(cx: &mut Context, wide: Vt, narrow: Vt) -> Option<()> {
    cx.require(
        "truncating to that type is legal and free",
        cx.legality().has_type(narrow) && (cx.target.combining.is_truncate_free)(wide, narrow),
    )
}
