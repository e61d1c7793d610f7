//! The routines that a program may call without defining them: a little of the C library, and the compiler's own.

use super::{Datum, Machine, Result, fault};
use crate::bits::Bits;
use crate::dag::{Op, Vt};
use crate::ir::RmwOp;
use crate::passes::lower::opcodes;

pub const UNKNOWN: &str = "has no body here, and is not a routine that the interpreter knows";

/// A call's arguments, wherever they are.
pub trait Arguments {
    /// Reads them as these types, of which the first `named` are declared and the others variadic.
    fn fetch(&mut self, machine: &Machine, types: &[Vt], named: usize) -> Result<Vec<Datum>>;
}

/// The type that GCC's runtime names by two letters.
fn mode(name: &str) -> Option<Vt> {
    let modes = [("si", Vt::I32), ("di", Vt::I64), ("ti", Vt::I128), ("sf", Vt::F32), ("df", Vt::F64)];
    modes.into_iter().find(|mode| mode.0 == name).map(|mode| mode.1)
}

/// The opcode, result type and operand types of a routine that stands for one node.
pub fn arithmetic(name: &str) -> Option<(Op, Vt, Vec<Vt>)> {
    use Op::*;
    let Some(name) = name.strip_prefix("__").map(|name| name.trim_end_matches(['2', '3'])) else {
        let known = |name: &str| match name {
            "fmod" => Some((FRem, "ff")),
            "fmin" => Some((FMinNum, "ff")),
            "fmax" => Some((FMaxNum, "ff")),
            _ => opcodes::intrinsic(name).filter(|found| found.1.starts_with('f')),
        };
        let single = name.strip_suffix('f').and_then(known).map(|found| (found, Vt::F32));
        let ((op, shape), vt) = single.or_else(|| Some((known(name)?, Vt::F64)))?;
        return Some((op, vt, shape.chars().map(|letter| if letter == 'f' { vt } else { Vt::I32 }).collect()));
    };
    let (stem, last) = name.split_at_checked(name.len().checked_sub(2)?)?;
    let vt = mode(last)?;
    let unary = |op| Some((op, vt, vec![vt]));
    let op = match (stem, vt.is_float()) {
        ("ashl" | "lshr" | "ashr" | "powi", _) => {
            let op =
                [("ashl", Shl), ("lshr", Srl), ("ashr", Sra), ("powi", FPowI)].into_iter().find(|row| row.0 == stem)?.1;
            return Some((op, vt, vec![vt, Vt::I32]));
        }
        ("clz", _) => return unary(Ctlz),
        ("ctz", _) => return unary(Cttz),
        ("popcount", _) => return unary(Ctpop),
        ("mul", false) => Mul,
        ("div", false) => SDiv,
        ("udiv", _) => UDiv,
        ("mod", _) => SRem,
        ("umod", _) => URem,
        ("add", true) => FAdd,
        ("sub", true) => FSub,
        ("mul", true) => FMul,
        ("div", true) => FDiv,
        _ => {
            let (stem, source) = stem.split_at_checked(stem.len().checked_sub(2)?)?;
            let conversions = [
                ("fix", FpToSInt),
                ("fixuns", FpToUInt),
                ("float", SIntToFp),
                ("floatun", UIntToFp),
                ("extend", FpExtend),
                ("trunc", FpRound),
            ];
            return Some((conversions.into_iter().find(|row| row.0 == stem)?.1, vt, vec![mode(source)?]));
        }
    };
    Some((op, vt, vec![vt, vt]))
}

impl Machine<'_> {
    pub(super) fn call_library(&mut self, name: &str, arguments: &mut dyn Arguments) -> Result<Option<Datum>> {
        if let Some((op, vt, types)) = arithmetic(name) {
            let operands = arguments.fetch(self, &types, types.len())?;
            return Ok(self.compute(op, &[vt], &operands.iter().collect::<Vec<_>>())?.pop());
        } else if let Some(result) = self.compare_floats(name, arguments)? {
            return Ok(Some(result));
        } else if let Some((routine, size)) = name.strip_prefix("__atomic_").and_then(|rest| rest.rsplit_once('_'))
            && let Ok(size @ 1..=16) = size.parse::<u32>()
        {
            return self.atomic_routine(routine, Vt::Int(8 * size), arguments);
        }
        let word = self.program.cx.pointer_type();
        let mut words = |count: usize| -> Result<[u64; 3]> {
            let found = arguments.fetch(self, &[word; 3][..count], count)?;
            Ok(std::array::from_fn(|index| found.get(index).map_or(0, Datum::address)))
        };
        let order = |ordering: std::cmp::Ordering| Datum::number(Vt::I32, ordering as i64 as u64);
        let result = match name {
            "memcpy" | "memmove" | "memset" => {
                let [to, from, size] = words(3)?;
                self.count_steps(size.min(1 << 30) as usize / 16)?;
                if name == "memset" {
                    self.memory.write(to, size, std::iter::repeat(from as u8))?
                } else {
                    self.memory.copy(to, from, size)?
                }
                self.pointer(to)
            }
            "memcmp" | "bcmp" => words(3)
                .and_then(|[a, b, size]| Ok(order(self.memory.read(a, size)?.cmp(&self.memory.read(b, size)?))))?,
            "strcmp" => {
                words(2).and_then(|[a, b, _]| Ok(order(self.memory.string(a)?.cmp(&self.memory.string(b)?))))?
            }
            "strlen" => self.pointer(self.memory.string(words(1)?[0])?.len() as u64),
            "malloc" | "calloc" => {
                let [count, size, _] = words(if name == "malloc" { 1 } else { 2 })?;
                let address =
                    self.memory.allocate(if name == "malloc" { count } else { count.saturating_mul(size) }, 16)?;
                self.pointer(address)
            }
            "free" => return Ok(None),
            "putchar" => {
                let [byte, ..] = words(1)?;
                self.print(&[byte as u8])?;
                Datum::number(Vt::I32, byte & 0xff)
            }
            "puts" => {
                let line = [self.memory.string(words(1)?[0])?, b"\n".into()].concat();
                self.print(&line)?
            }
            "printf" => self.print_formatted(arguments)?,
            "exit" => {
                self.exit_status = Some(Datum::number(Vt::I32, words(1)?[0]));
                return fault("the program exits");
            }
            "abort" => return fault("the program aborts"),
            _ => return fault(format!("`{name}` {UNKNOWN}")),
        };
        Ok(Some(result))
    }

    /// `__ltdf2` and its kin give the sign of the difference, and for a NaN whatever makes their test fail.
    fn compare_floats(&mut self, name: &str, arguments: &mut dyn Arguments) -> Result<Option<Datum>> {
        let parts = name
            .strip_prefix("__")
            .and_then(|name| name.strip_suffix('2')?.split_at_checked(name.len().checked_sub(3)?));
        let Some((test @ ("eq" | "ne" | "lt" | "le" | "gt" | "ge" | "unord"), Some(vt))) =
            parts.map(|(test, last)| (test, mode(last)))
        else {
            return Ok(None);
        };
        let operands = arguments.fetch(self, &[vt, vt], 2)?;
        let answer = match (test, vt.compare_floats(operands[0].bits(), operands[1].bits()).flatten()) {
            ("unord", ordering) => ordering.is_none().into(),
            (_, Some(ordering)) => ordering as i64,
            ("gt" | "ge", None) => -1,
            (_, None) => 1,
        };
        Ok(Some(Datum::scalar(self.program.cx.pointer_type(), Bits::from_i64(64, answer))))
    }

    fn atomic_routine(&mut self, routine: &str, vt: Vt, arguments: &mut dyn Arguments) -> Result<Option<Datum>> {
        let word = self.program.cx.pointer_type();
        let types: &[Vt] = match routine {
            "load" => &[word],
            "compare_exchange" => &[word, word, vt],
            _ => &[word, vt],
        };
        match (routine, &arguments.fetch(self, types, types.len())?[..]) {
            (_, [address]) => self.memory.load(address.address(), vt).map(Some),
            (_, [address, expected, new]) => {
                let found = self.memory.load(address.address(), vt)?;
                let succeeds = found == self.memory.load(expected.address(), vt)?;
                if succeeds {
                    self.memory.store(address.address(), new)?
                } else {
                    self.memory.store(expected.address(), &found)?
                }
                Ok(Some(Datum::number(word, succeeds.into())))
            }
            ("store" | "exchange", [address, new]) => {
                self.update_atomically(RmwOp::Xchg, address.address(), new).map(Some)
            }
            (_, [address, operand]) if let Some(op) = routine.strip_prefix("fetch_").and_then(RmwOp::parse) => {
                self.update_atomically(op, address.address(), operand).map(Some)
            }
            _ => fault(format!("`__atomic_{routine}` is not a routine that the interpreter knows")),
        }
    }
}
