//! Additions and subtractions whose carry travels as glue.

use crate::dag::{Op, Value, Vt};
use crate::machine::Context;
use crate::{build, rules};

rules! { pub static RULES;
    "visitADDC" {
        "unused-carry" "(addc|subc a b)" "Nothing takes the carry, so the plain operation will do." => |cx, n, a, b| {
            cx.require("the glue has no user", !cx.is_value_used(n.result(1)))?;
            without_carry(cx, n, a, b)
        };
        "carry-is-zero" "(addc|subc a b)" "There can be no carry, so the next operation need not take one."
            => |cx, n, op, a, b| {
            let never_carries = match op {
                Op::AddC => Op::UAddO.overflows(cx.known_bits(a).max(), cx.known_bits(b).max()) == Some(false),
                _ => a == b || cx.is_int(b, 0) || cx.is_int(a, -1),
            };
            cx.require("the operands rule out a carry", never_carries)?;
            let next = cx.value_uses(n.result(1)).next()?.user;
            let (types, operands) = ([cx[next].types[0], Vt::Glue], cx.operands::<2>(next));
            let first = cx.multi(op, &types, &operands);
            cx.light(next);
            cx.combine_to(next, &[first, first.result(1)]);
            if cx.is_live(n) { without_carry(cx, n, a, b) } else { Some(n) }
        };
    }
}

fn without_carry(cx: &mut Context, node: Value, a: Value, b: Value) -> Option<Value> {
    let plain = build!(cx, cx.vt(node), ({if cx.op(node) == Op::AddC { Op::Add } else { Op::Sub }} a b));
    cx.combine_to(node, &[plain, node.result(1)])
}
