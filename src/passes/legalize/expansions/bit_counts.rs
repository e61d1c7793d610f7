//! Counting and reordering bits with shifts and masks.

use super::has;
use crate::bits::Bits;
use crate::build;
use crate::dag::{Cond, Extension, MemFlags, MemOperand, Op, Place, Value, Vt};
use crate::machine::{Action, Context};

fn every_byte(width: u32, byte: u64) -> Bits {
    Bits::new(8, byte).splat(width)
}

/// Adds neighbouring bits, then pairs, then nibbles, then all bytes.
pub fn population(cx: &mut Context, x: Value) -> Option<Value> {
    let (vt, width) = (cx.vt(x), cx.width(x));
    if width > 128 || !vt.is_byte_sized() {
        return None;
    }
    let [ones, pairs, nibbles] = [0x55, 0x33, 0x0f].map(|byte| cx.constant_bits(vt, every_byte(width, byte)));
    let x = build!(cx, vt, (Sub x (And (Srl x 1) ones)));
    let upper = build!(cx, vt, (And (Srl x 2) pairs));
    let x = build!(cx, vt, (Add (And x pairs) upper));
    let bytes = build!(cx, vt, (And (Add x (Srl x 4)) nibbles));
    Some(match width {
        8 => bytes,
        16 => build!(cx, vt, (And (Add bytes (Srl bytes 8)) 0xff)),
        _ if cx.legality().action(Op::Mul, cx.legality().conversion(vt).1) == Action::Expand => {
            let shifts = (3..width.next_power_of_two().ilog2()).map(|step| 1u32 << step);
            build!(cx, vt, (Srl {shifts.fold(bytes, |sum, shift| build!(cx, vt, (Add sum (Shl sum shift))))} {width - 8}))
        }
        _ => build!(cx, vt, (Srl (Mul bytes {every_byte(width, 1)}) {width - 8})),
    })
}

/// Smears the highest set bit downwards, and counts the bits left clear.
pub fn leading_zeros(cx: &mut Context, mut x: Value) -> Value {
    let vt = cx.vt(x);
    for shift in (0..).map(|step| 1 << step).take_while(|&shift: &u32| shift < vt.bits()) {
        x = build!(cx, vt, (Or x (Srl x shift)));
    }
    build!(cx, vt, (Ctpop (Xor x {-1})))
}

pub fn trailing_zeros(cx: &mut Context, op: Op, x: Value) -> Value {
    let vt = cx.vt(x);
    let sequence = match vt {
        _ if has(cx, Op::Ctpop, vt) || has(cx, Op::Ctlz, vt) => None,
        Vt::I32 => Some(Bits::new(32, 0x077c_b531)),
        Vt::I64 => Some(Bits::new(64, 0x0218_a392_cd3d_5dbf)),
        _ => None,
    };
    let Some(sequence) = sequence else {
        let below = build!(cx, vt, (Sub x 1));
        let trailing = build!(cx, vt, (And (Xor x {-1}) below));
        return match cx.legality().is_legal(Op::Ctlz, vt) && !cx.legality().is_legal(Op::Ctpop, vt) {
            true => build!(cx, vt, (Sub {vt.bits()} (Ctlz trailing))),
            false => build!(cx, vt, (Ctpop trailing)),
        };
    };
    let count = look_up_lowest_bit(cx, x, sequence);
    if op == Op::CttzZeroUndef {
        return count;
    }
    let is_zero = cx.compare(x, Cond::Eq, 0);
    build!(cx, vt, (Select is_zero {vt.bits()} count))
}

/// Each shift of a de Bruijn sequence starts with different bits, so these can index a table.
fn look_up_lowest_bit(cx: &mut Context, x: Value, sequence: Bits) -> Value {
    let (vt, width, pointer) = (cx.vt(x), cx.width(x), cx.pointer_type());
    let shift = width - width.ilog2();
    let index = build!(cx, vt, (Srl (Mul (And x (Sub 0 x)) sequence) shift));
    let index = cx.resize(Op::SignExtend, pointer, index);
    let mut table = vec![Bits::zero(8); width as usize];
    for bit in 0..width {
        table[(sequence << bit >> shift).low_u64() as usize] = Bits::new(8, bit.into());
    }
    let table = cx.constant_pool(Vt::I8, table);
    let address = build!(cx, pointer, (Add table index));
    let memory = MemOperand::new(Vt::I8, Place::ConstantPool, 1, MemFlags::LOAD);
    let load = cx.extending_load(Extension::Zero, vt, cx.entry(), address, memory);
    cx.chained(load, "The table never changes, so a load from it waits for nothing.")
}

pub fn parity(cx: &mut Context, mut x: Value) -> Value {
    let vt = cx.vt(x);
    for step in (0..vt.bits().next_power_of_two().ilog2()).rev() {
        x = build!(cx, vt, (Xor x (Srl x {1u32 << step})));
    }
    build!(cx, vt, (And x 1))
}

/// Moves each byte to its place, and joins them in a balanced tree.
pub fn byte_swap(cx: &mut Context, x: Value) -> Option<Value> {
    let (vt, width) = (cx.vt(x), cx.width(x));
    match width {
        16 => return Some(build!(cx, vt, (Rotl x 8))),
        32 | 64 => {}
        _ => return None,
    }
    let byte_mask = |low: u32| Bits::range(width, low, low + 8);
    let mut pieces: Vec<Value> = (0..width / 8)
        .map(|byte| match (8 * byte, width - 8 - 8 * byte) {
            (0, to) => build!(cx, vt, (Shl x to)),
            (from, 0) => build!(cx, vt, (Srl x from)),
            (from, to) if from < to => build!(cx, vt, (Shl (And x {byte_mask(from)}) {to - from})),
            (from, to) => build!(cx, vt, (And (Srl x {from - to}) {byte_mask(to)})),
        })
        .collect();
    while pieces.len() > 1 {
        pieces = pieces.chunks(2).map(|pair| cx.node(Op::Or, vt, pair)).collect();
    }
    Some(pieces[0])
}

/// Swaps bytes, then nibbles, then pairs, then single bits.
pub fn bit_reverse(cx: &mut Context, x: Value) -> Option<Value> {
    let (vt, width) = (cx.vt(x), cx.width(x));
    if !vt.is_round() {
        return None;
    }
    let mut x = if width > 8 { build!(cx, vt, (Bswap x)) } else { x };
    for (shift, byte) in [(4, 0x0f), (2, 0x33), (1, 0x55)] {
        let mask = every_byte(width, byte);
        x = build!(cx, vt, (Or (And (Srl x shift) mask) (Shl (And x mask) shift)));
    }
    Some(x)
}
