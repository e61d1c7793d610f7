//! x86's address mode, segment + base + scale × index + displacement: LLVM's `matchAddress`.
//!
//! Matching is greedy. Each node is offered to the part that could hold it, and what is left over takes a register.

#![allow(non_upper_case_globals, reason = "opcodes are spelled as LLVM spells them")]

use super::super::instructions::form;
use super::super::legalize::addresses::LARGEST_OFFSET;
use super::super::nodes::{ADC, ADD, MUL_IMM, SBB, SMUL, SUB, UMUL, Wrapper, WrapperRIP};
use super::{inner, widened};
use crate::dag::{Detail, Op, Place, Reg, Value, Vt};
use crate::machine::{Context, MAX_DEPTH};

#[derive(Clone, Copy, PartialEq, Default)]
enum Base {
    #[default]
    None,
    Register(Value),
    Frame(Value),
    InstructionPointer,
}

#[derive(Clone, Copy, Default)]
pub struct Address {
    base: Base,
    pub index: Option<Value>,
    /// The scale is 2 to this power.
    pub shift: u32,
    negates_index: bool,
    symbol: Option<Value>,
    displacement: i64,
    is_in_thread_block: bool,
    /// LEA ignores the segment.
    is_for_lea: bool,
}

fn reads_thread_block(cx: &Context, access: Value) -> bool {
    cx.access(access).is_some_and(|access| matches!(access.pointer.place, Place::ThreadBlock(_)))
}

pub fn of_access(cx: &mut Context, access: Value) -> [Value; 5] {
    let start = Address { is_in_thread_block: reads_thread_block(cx, access), ..Address::default() };
    start.matching(cx, cx.address(access)).operands(cx)
}

pub fn of_pointer(cx: &mut Context, pointer: Value) -> [Value; 5] {
    Address::default().matching(cx, pointer).operands(cx)
}

/// LLVM's `selectLEAAddr`: the address that computes a value, if that does more than one plain instruction could.
pub fn for_lea(cx: &mut Context, value: Value) -> Option<[Value; 5]> {
    let address = Address { is_for_lea: true, ..Address::default() }.matching(cx, value);
    let keeps_flags = |&operand: &Value| {
        matches!(cx.op(operand), ADD | SUB | ADC | SBB | SMUL | UMUL) && cx.is_value_used(operand.result(1))
    };
    let parts = [
        address.base != Base::None,
        address.index.is_some(),
        address.shift > 0,
        address.displacement != 0,
        cx.op(value) == Op::Add && cx[value].operands.iter().any(keeps_flags),
    ];
    let is_worth_it = matches!(address.base, Base::Frame(_))
        || address.symbol.is_some()
        || parts.iter().filter(|&&part| part).count() > 2;
    cx.require("the address has more parts than one addition or shift", is_worth_it)?;
    Some(address.operands(cx))
}

impl Address {
    fn matching(self, cx: &mut Context, value: Value) -> Self {
        let mut address = self.with(cx, value, 0).unwrap_or(Self { base: Base::Register(value), ..self });
        match (address.base, address.index) {
            // x + x is shorter than 2 × x.
            (Base::None, Some(index)) if address.shift == 1 => {
                (address.base, address.shift) = (Base::Register(index), 0)
            }
            // So is a symbol that is reached from the instruction pointer.
            (Base::None, None) if address.symbol.is_some_and(|symbol| cx.op(symbol) != Op::TargetGlobalTlsAddress) => {
                address.base = Base::InstructionPointer
            }
            _ => {}
        }
        address
    }

    fn operands(self, cx: &mut Context) -> [Value; 5] {
        let register = |cx: &mut Context, value: Value| match cx.current(value) {
            value if cx.vt(value) == Vt::I64 => value,
            value => widened(cx, value, Vt::I64),
        };
        let base = match self.base {
            Base::None => cx.register(Vt::I64, Reg::Physical("noreg")),
            Base::InstructionPointer => cx.register(Vt::I64, Reg::Physical("rip")),
            Base::Frame(index) => cx.leaf(Op::TargetFrameIndex, Vt::I64, cx[index].detail.clone()),
            Base::Register(value) => register(cx, value),
        };
        let index = match self.index.map(|index| cx.current(index)) {
            Some(index)
                if self.negates_index
                    && let Some(negate) = form("NEG#", cx.vt(index), "r") =>
            {
                let negated = inner(cx, negate, cx.vt(index), &[index]);
                register(cx, negated)
            }
            Some(index) => register(cx, index),
            None => cx.register(Vt::I64, Reg::Physical("noreg")),
        };
        let displacement = match self.symbol {
            Some(symbol) => {
                let mut detail = cx[symbol].detail.clone();
                if let Detail::Global { offset, .. } | Detail::Pool { offset, .. } = &mut detail {
                    *offset = self.displacement;
                }
                cx.leaf(cx.op(symbol), Vt::I32, detail)
            }
            None => cx.target_constant(Vt::I32, self.displacement),
        };
        let segment = cx.register(Vt::I16, Reg::Physical(if self.is_in_thread_block { "fs" } else { "noreg" }));
        [base, cx.target_constant(Vt::I8, 1 << self.shift), index, displacement, segment]
    }

    pub fn scaled(self, shift: u32) -> Self {
        Self { shift, ..self }
    }

    pub fn indexed(self, index: Value) -> Self {
        Self { index: Some(index), ..self }
    }

    /// LLVM's `foldOffsetIntoAddress`.
    pub fn displaced(self, cx: &Context, offset: i64) -> Option<Self> {
        let displacement = self.displacement.checked_add(offset)?;
        let limit = match self.symbol.map(|symbol| &cx[symbol].detail) {
            Some(Detail::Global { .. } | Detail::Pool { .. }) => LARGEST_OFFSET,
            Some(_) => return (displacement == 0).then_some(self),
            None => 1 << 31,
        };
        // The frame's own offset is added later, and must fit too.
        let reach = if matches!(self.base, Base::Frame(_)) { 1 << 30 } else { 1 << 31 };
        (-reach..reach.min(limit)).contains(&displacement).then_some(Self { displacement, ..self })
    }

    /// The address with a value added to it, if there is room for that.
    fn with(self, cx: &mut Context, value: Value, depth: u32) -> Option<Self> {
        if self.base == Base::InstructionPointer {
            return self.displaced(cx, cx.any_int(value)?.low_i64());
        }
        let taken_apart = if depth < MAX_DEPTH { self.with_parts_of(cx, value, depth) } else { None };
        taken_apart.or(match (self.base, self.index) {
            (Base::None, _) => Some(Self { base: Base::Register(value), ..self }),
            (_, None) => Some(Self { index: Some(value), ..self }),
            _ => None,
        })
    }

    fn with_parts_of(self, cx: &mut Context, value: Value, depth: u32) -> Option<Self> {
        let is_empty = self.base == Base::None && self.index.is_none();
        match cx.op(value) {
            Op::Constant => self.displaced(cx, cx.any_int(value)?.low_i64()),
            op @ (Wrapper | WrapperRIP) if self.symbol.is_none() && (op == Wrapper || is_empty) => {
                let symbol = cx.operand(value, 0);
                let offset = if let Detail::Global { offset, .. } | Detail::Pool { offset, .. } = cx[symbol].detail {
                    offset
                } else {
                    0
                };
                let base = if op == WrapperRIP { Base::InstructionPointer } else { self.base };
                Self { symbol: Some(symbol), base, ..self }.displaced(cx, offset)
            }
            Op::Load if reads_thread_block(cx, value) && !self.is_in_thread_block && !self.is_for_lea => {
                Some(Self { is_in_thread_block: true, ..self })
            }
            Op::FrameIndex if self.base == Base::None => Self { base: Base::Frame(value), ..self }.displaced(cx, 0),
            Op::Mul | MUL_IMM | Op::UMulLoHi | Op::SMulLoHi if is_empty && value.result == 0 => {
                self.with_multiple(cx, value)
            }
            Op::Sub => self.with_difference(cx, value, depth),
            Op::Add | Op::Or | Op::Xor if cx.op(value) == Op::Add || cx.is_add_like(value) => {
                let in_order = |cx: &mut Context, first: usize| {
                    let half = self.with(cx, cx.operand(cx.current(value), first), depth + 1)?;
                    half.with(cx, cx.operand(cx.current(value), 1 - first), depth + 1)
                };
                in_order(cx, 0).or_else(|| in_order(cx, 1)).or_else(|| {
                    let [base, index] = cx.operands(cx.current(value));
                    is_empty.then_some(Self { base: Base::Register(base), index: Some(index), ..self })
                })
            }
            _ if self.index.is_none() => self.with_scaled(cx, value, depth),
            _ => None,
        }
    }

    /// 3x, 5x and 9x are x + 2x, x + 4x and x + 8x.
    fn with_multiple(self, cx: &Context, product: Value) -> Option<Self> {
        let ([x], factor) =
            (cx.operands(product), cx.int_operand(product, 1)?.to_i64().filter(|factor| matches!(factor, 3 | 5 | 9))?);
        let addend = cx.int_operand(x, 1).filter(|_| cx.op(x) == Op::Add && cx.has_one_use(x));
        let displaced = addend.and_then(|addend| self.displaced(cx, addend.low_i64().checked_mul(factor)?));
        let (address, x) = displaced.map_or((self, x), |address| (address, cx.operand(x, 0)));
        Some(Self { base: Base::Register(x), index: Some(x), shift: (factor - 1).ilog2(), ..address })
    }

    /// a - b is a + (-b). The negation is worth it only if it saves a copy of `a`, and needs none of `b`.
    fn with_difference(self, cx: &mut Context, difference: Value, depth: u32) -> Option<Self> {
        let address = self.with(cx, cx.operand(difference, 0), depth + 1)?;
        (address.index.is_none() && address.base != Base::InstructionPointer).then_some(())?;
        let b = cx.operand(cx.current(difference), 1);
        let copies_b = cx.use_count(b) != 1
            || matches!(cx.op(b), Op::CopyFromReg | Op::Truncate | Op::AnyExtend)
            || cx.operands_of(Op::ZeroExtend, b).is_some_and(|[narrow]| cx.vt(narrow) == Vt::I32);
        let saves_copy = match address.base {
            Base::Register(base) => cx.use_count(base) != 1,
            base => base != Base::None,
        };
        let folds_symbol = address.symbol != self.symbol && address.displacement != 0 && self.displacement == 0;
        (u8::from(copies_b) < u8::from(saves_copy) + u8::from(folds_symbol)).then_some(Self {
            index: Some(b),
            negates_index: true,
            ..address
        })
    }
}
