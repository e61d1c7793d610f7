//! Addition. Rules marked `addlike` also serve an `or` or `xor` that cannot carry, after that opcode's own rules.

use super::reassociate::{breaks_addressing, reassociate};
use crate::bits::Bits;
use crate::dag::{Cond, Flags, Op, Value, Vt};
use crate::machine::{Context, TypeAction};
use crate::{build, rules};

rules! { pub static RULES;
    "visitADDLike" {
        "add-to-difference" "addlike:(add|or|xor (sub #a x) #b)" "(a - x) + b is (a + b) - x."
            => |cx, vt, x, a: Bits, b: Bits| Some(build!(cx, vt, (Sub {a + b} x)));
        "add-one-to-mask" "addlike:(add|or|xor (sign_extend! bool:x) 1)"
        "A sign-extended bit is 0 or -1, so adding 1 gives the opposite bit." => "(zero_extend (xor:x x -1))";
        "add-after-carryless-add" "addlike:(add|or|xor addlike:(or|xor x #a) #b)"
        "The inner operation cannot carry, so it is an addition, and the two constants can be summed."
            => |cx, vt, x, a: Bits, b: Bits| Some(build!(cx, vt, (Add x {a + b})));
    }
    "reassociateOps" {
        "reassociate-add" "addlike:(add|or|xor inner@(add ...) z)" "The additions are regrouped, so that {0}."
            => |cx, n, inner, z| {
            cx.require("no load or store loses an offset that it can absorb", !breaks_addressing(cx, n))?;
            reassociate(cx, Op::Add, n, inner, z)
        };
    }
    "visitADDLike" {
        "reassociate-carryless-add" "addlike:(add|or|xor addlike:(or|xor! x #c) y)"
        "The inner operation cannot carry, so it is an addition, and its constant moves outwards."
            => |cx, vt, x, y, c: Bits| {
            let stays_whole = matches!(cx.legality().conversion(vt).0, TypeAction::Legal | TypeAction::Promote);
            cx.require(
                "the type is not split, where an addition would need a carry",
                stays_whole || c.is_signed_min(),
            )?;
            Some(build!(cx, vt, (Add (Add y x) c)))
        };
        "add-negation" "addlike:(add|or|xor (sub 0 x) y)" "Adding a negated value is subtracting it." => "(sub y x)";
        "add-undoes-sub" "addlike:(add|or|xor x (sub y x))" "Subtracting a value and adding it back changes nothing."
            => "y";
        "add-telescopes" "addlike:(add|or|xor (sub a b) (sub c a))" "In (a - b) + (c - a), a cancels." => "(sub c b)";
        "add-cancels-in-sum" "addlike:(add|or|xor a (sub b (add a c)))" "In a + (b - (a + c)), a cancels."
            => "(sub b c)";
        "add-cancels-in-difference" "addlike:(add|or|xor a outer@(add|sub (sub b a) c))"
        "In a + ((b - a) ± c), a cancels." => |cx, vt, outer: Op, b, c| Some(build!(cx, vt, (outer b c)));
        "add-differences" "addlike:(add|or|xor (sub! #a b) (sub! c d))"
        "Two differences are added as one difference of sums, which brings the constant up."
            => "(sub (add a c) (add b d))";
    }
}

rules! { pub static LATE;
    "visitADDLike" {
        "negation-by-complement" "addlike:(add|or|xor (xor x -1) 1)" "Complementing and adding 1 is negating."
            => "(sub 0 x)";
        "sub-by-complement" "addlike:(add|or|xor (add (xor x -1) y) 1)" "~x + y + 1 is y - x." => "(sub y x)";
        "decrement-difference" "addlike:(add|or|xor (sub! x y) -1)" "x - y - 1 is ~y + x." => "(add (xor y -1) x)";
        "add-through-multiply" "addlike:(add|or|xor (mul! (add! x #a) #m) #b)"
        "(x + a) * m + b is x * m + (a * m + b), with one addition fewer." => |cx, vt, x, a: Bits, m: Bits, b: Bits| {
            require_immediate(cx, a * m + b)?;
            Some(build!(cx, vt, (Add (Mul x m) {a * m + b})))
        };
        "add-through-multiply-and-add" "addlike:(add|or|xor (add! (mul! (add! x #a) #m) y) #b)"
        "(x + a) * m + y + b is x * m + y + (a * m + b), with one addition fewer."
            => |cx, vt, x, y, a: Bits, m: Bits, b: Bits| {
            require_immediate(cx, a * m + b)?;
            Some(build!(cx, vt, (Add (Add (Mul x m) y) {a * m + b})))
        };
    }
    "visitADDLikeCommutative" {
        "add-shifted-negation" "addlike:(add|or|xor x (shl (sub 0 y) amount))"
        "Adding a shifted negation is subtracting the shifted value." => "(sub x (shl y amount))";
        "add-bit-of-mask" "addlike:(add|or|xor x (and y 1))"
        "The masked value is 0 or -1, so subtracting it adds its lowest bit." => |cx, vt, width, x, y| {
            cx.require("every bit is a copy of the sign", cx.sign_bits(y) == width)?;
            Some(build!(cx, vt, (Sub x y)))
        };
        "add-hoists-constant" "addlike:(add|or|xor (sub! #c x) variable:y)"
        "(c - x) + y is (y - x) + c, which moves the constant outwards." => "(add (sub y x) c)";
        "add-to-multiple" "addlike:(add|or|xor (mul! x #c) x)" "x * c + x is x * (c + 1)."
            => |cx, vt, x, c: Bits| Some(build!(cx, vt, (Mul x {c + 1})));
        "add-mask" "addlike:(add|or|xor (sign_extend bool:b) x)"
        "Adding 0 or -1 is subtracting 0 or 1, which is what the target's comparisons give."
            => "(sub x (zero_extend b))";
        "add-extended-bit" "addlike:(add|or|xor x (sign_extend_inreg y i1))"
        "Adding a sign-extended bit is subtracting that bit." => "(sub x (and y 1))";
    }
    "foldAddSubBoolOfMaskedVal" {
        "add-inverted-bit" "(add (zero_extend bool:(setcc bit@(and _ 1) 0 seteq)) #c)"
        "Adding 1 when a bit is clear is subtracting the bit from c + 1." => |cx, vt, bit, c: Bits| {
            let bit = cx.resize(Op::ZeroExtend, vt, bit);
            Some(build!(cx, vt, (Sub {c + 1} bit)))
        };
    }
    "foldAddSubOfSignBit" {
        "add-inverted-sign" "(add (srl (xor! x -1) #amount) #c)"
        "Adding 1 for a non-negative x is adding 0 or -1, by its sign, to c + 1."
            => |cx, vt, width, x, amount: u32, c: Bits| {
            cx.require("the shift leaves only the sign bit", amount == width - 1)?;
            Some(build!(cx, vt, (Add (Sra x amount) {c + 1})))
        };
    }
    "visitADD" {
        "add-without-carry" "scalar:(add ...)" "No bit can be set in both operands, so nothing carries: this is an or."
            => |cx, n, vt| {
            let [x, y] = cx.operands(n);
            cx.require_usable(Op::Or, vt)?;
            cx.require("the operands share no bit", cx.are_disjoint(x, y))?;
            Some(build!(cx, vt, (Or[Flags::DISJOINT] x y)))
        };
    }
    "visitADDO" {
        "unused-overflow" "(uaddo|saddo|usubo|ssubo|umulo|smulo ...)"
        "Nothing asks whether it overflows, so the plain operation will do." => |cx, n, op, vt| {
            cx.require("the overflow result has no user", !cx.is_value_used(n.result(1)))?;
            let plain = cx.node(without_overflow(op), vt, &cx.operands::<2>(n));
            let unused = cx.undef(cx.vt(n.result(1)));
            cx.combine_to(n, &[plain, unused])
        };
        "impossible-overflow" "scalar:(uaddo|saddo|usubo|ssubo|umulo|smulo ...)"
        "What is known of the operands shows that it cannot overflow." => |cx, n, op, vt| {
            let [x, y] = cx.operands(n);
            cx.require("it never overflows", never_overflows(cx, op, x, y))?;
            let plain = cx.node(without_overflow(op), vt, &[x, y]);
            let no = cx.boolean(cx.vt(n.result(1)), false);
            cx.combine_to(n, &[plain, no])
        };
    }
    "visitSUBO" {
        "checked-sub-of-constant" "(ssubo x #c)" "Subtracting a constant is adding its negation, overflow included."
            => |cx, n, vt, x, c: Bits| {
            cx.require("the constant can be negated", !c.is_signed_min())?;
            let (negated, types): (Value, [Vt; 2]) = (cx.constant_bits(vt, -c), [vt, cx.vt(n.result(1))]);
            Some(cx.multi(Op::SAddO, &types, &[x, negated]))
        };
    }
}

fn require_immediate(cx: &mut Context, constant: Bits) -> Option<()> {
    let fits = constant.to_i64().is_some_and(cx.target.combining.is_legal_add_immediate);
    cx.require("the new constant fits an add instruction", fits)
}

fn without_overflow(op: Op) -> Op {
    match op {
        Op::UAddO | Op::SAddO => Op::Add,
        Op::USubO | Op::SSubO => Op::Sub,
        _ => Op::Mul,
    }
}

pub fn never_overflows(cx: &Context, op: Op, x: Value, y: Value) -> bool {
    match op {
        _ if cx.is_int(y, 0) => true,
        Op::UAddO | Op::UMulO => op.overflows(cx.known_bits(x).max(), cx.known_bits(y).max()) == Some(false),
        Op::USubO => cx.known_bits(x).compare(Cond::Uge, cx.known_bits(y)) == Some(true),
        Op::SMulO => cx.sign_bits(x) + cx.sign_bits(y) > cx.width(x) + 1,
        _ => cx.sign_bits(x) > 1 && cx.sign_bits(y) > 1,
    }
}
