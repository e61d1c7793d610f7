//! Writes a random function of three `i64`s whose DAG is likely to match a pattern.

use dagscope::bits::Bits;
use dagscope::dag::{Op, Vt};
use dagscope::pattern::{NodePattern, Pattern};
use fastrand::Rng;

const WIDTHS: [u32; 8] = [1, 8, 16, 32, 32, 32, 64, 64];
const PREDICATES: [&str; 14] =
    ["eq", "eq", "eq", "ne", "ne", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];
/// What stands in for a variable, so that there is something to know about its bits.
const FILLERS: [&str; 12] = [
    "(and _ #c)",
    "(or _ #c)",
    "(xor _ #c)",
    "(srl _ #c)",
    "(sra _ #c)",
    "(shl _ #c)",
    "(add|sub|xor|and|or _ _)",
    "(zero_extend _)",
    "(sign_extend _)",
    "(setcc _ _ _)",
    "(select _ #a #b)",
    "(load)",
];

/// A number of the kind that rules have conditions on.
pub fn interesting(width: u32, rng: &mut Rng) -> Bits {
    let bit = if rng.bool() { rng.u32(..width) } else { (8 << rng.u32(..3)).min(width) - rng.u32(..2) };
    match rng.u32(..12) {
        0 => Bits::zero(width),
        1 => Bits::new(width, 1),
        2 => Bits::ones(width),
        3 | 4 => Bits::single(width, bit),
        5 | 6 => Bits::low(width, bit),
        7 => !Bits::low(width, bit),
        8 | 9 => Bits::from_i64(width, rng.i64(-3..13)),
        10 => Bits::new(width, rng.u64(..0x4000)),
        _ => Bits::new(width, rng.u64(..)),
    }
}

pub fn function(pattern: &'static str, rng: &mut Rng) -> Option<String> {
    let pattern = Pattern::parse(pattern);
    let memory: Vec<String> = (0..32).map(|_| format!("i8 {}", rng.i8(..))).collect();
    let mut writer =
        Writer { rng, body: String::new(), named: Vec::new(), values: Vec::new(), constants: Vec::new(), depth: 0 };
    let is_condition = pattern.root_ops() == [Op::SetCc] && writer.rng.u32(..4) > 0;
    let width = if is_condition { 1 } else { writer.pick(&WIDTHS) };
    let value = writer.value(&pattern, width)?;
    writer.consume(&value, width);
    let globals = format!("@memory = global [32 x i8] [{}], align 16\n@out = global i64 0\n", memory.join(", "));
    Some(format!("{globals}define i64 @f(i64 %a, i64 %b, i64 %c) {{\n{}}}\n", writer.body))
}

struct Writer<'a> {
    rng: &'a mut Rng,
    body: String,
    /// What each of the pattern's names stands for, and its width.
    named: Vec<(&'static str, String, u32)>,
    values: Vec<(String, u32)>,
    constants: Vec<Bits>,
    depth: u32,
}

impl Writer<'_> {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn define(&mut self, width: u32, instruction: String) -> String {
        let name = format!("%v{}", self.values.len());
        self.body += &format!("  {name} = {instruction}\n");
        self.values.push((name.clone(), width));
        name
    }

    fn resize(&mut self, extension: &str, value: String, from: u32, to: u32) -> String {
        let cast = if to < from { "trunc" } else { extension };
        if from == to { value } else { self.define(to, format!("{cast} i{from} {value} to i{to}")) }
    }

    /// Ends the function, with the value in one of the places that rules look at.
    fn consume(&mut self, value: &str, width: u32) {
        if width == 1 && self.rng.bool() {
            self.body += &format!("  br i1 {value}, label %yes, label %no\nno:\n  ret i64 %b\nyes:\n  ret i64 %c\n");
            return;
        }
        if self.rng.u32(..4) == 0 && !self.values.is_empty() {
            let (shared, width) = &self.values[self.rng.usize(..self.values.len())];
            self.body += &format!("  store i{width} {shared}, ptr @out\n");
        }
        let wide = self.resize("zext", value.into(), width, 64);
        self.body += &format!("  ret i64 {wide}\n");
    }

    /// Rules often want constants that are related.
    fn constant(&mut self, width: u32) -> String {
        let earlier = self.constants.last().filter(|_| self.rng.u32(..3) == 0).map(|bits| bits.resize(width));
        let bits = match earlier {
            Some(bits) => self.pick(&[bits, bits, !bits, bits + 1, bits << 1, -bits + i64::from(width)]),
            None => interesting(width, self.rng),
        };
        self.constants.push(bits);
        bits.to_string()
    }

    fn anything(&mut self, width: u32) -> Option<String> {
        let earlier: Vec<&String> = self.values.iter().filter(|value| value.1 == width).map(|value| &value.0).collect();
        match self.rng.u32(..10) {
            0 if !earlier.is_empty() => Some(earlier[self.rng.usize(..earlier.len())].clone()),
            1 => Some(self.constant(width)),
            2..6 if self.depth < 2 => {
                let (filler, named) = (Pattern::parse(self.pick(&FILLERS)), std::mem::take(&mut self.named));
                self.depth += 1;
                let value = self.value(&filler, width);
                (self.depth, self.named) = (self.depth - 1, named);
                value.or_else(|| self.anything(width))
            }
            _ => {
                let argument = self.pick(&["%a", "%b", "%c"]);
                Some(self.resize("zext", argument.into(), 64, width))
            }
        }
    }

    fn value(&mut self, pattern: &Pattern, width: u32) -> Option<String> {
        match pattern {
            Pattern::Int(number) => Some(Bits::from_i64(width, *number).to_string()),
            Pattern::Constant => Some(self.constant(width)),
            Pattern::Tested("bool", _) if width != 1 => None,
            Pattern::Tested(_, inner) => self.value(inner, width),
            Pattern::Named(name, inner) => self.named(name, width, |writer| writer.value(inner, width)),
            Pattern::Node(node) => self.node(node, width),
            Pattern::Any => self.anything(width),
            Pattern::Undef | Pattern::Cond(_) | Pattern::Type(_) => None,
        }
    }

    fn named(
        &mut self,
        name: &'static str,
        width: u32,
        make: impl FnOnce(&mut Self) -> Option<String>,
    ) -> Option<String> {
        if let Some(known) = self.named.iter().find(|known| known.0 == name) {
            return (known.2 == width).then(|| known.1.clone());
        }
        let value = make(self)?;
        self.named.push((name, value.clone(), width));
        Some(value)
    }

    fn predicate(&mut self, pattern: &Pattern) -> Option<String> {
        match pattern {
            Pattern::Cond(condition) => {
                let name = condition.name().trim_start_matches("set");
                Some(format!("{}{name}", if condition.is_signed() { "s" } else { "" }))
            }
            Pattern::Named(name, inner) => self.named(name, 0, |writer| writer.predicate(inner)),
            _ => Some(self.pick(&PREDICATES).into()),
        }
    }

    /// A shift amount is mostly kept in range, so that the result is not poison.
    fn amount(&mut self, pattern: &Pattern, width: u32) -> Option<String> {
        let last = self.constants.last().map_or(1, |bits| bits.amount());
        let (any, rest) = (self.rng.u32(..width), width.wrapping_sub(last));
        let constant = self.pick(&[any, any, any & !7, width - 1, width / 2, last, rest]) % width;
        match pattern {
            Pattern::Named(name, inner) => self.named(name, width, |writer| writer.amount(inner, width)),
            Pattern::Tested(_, inner) => self.amount(inner, width),
            Pattern::Any if self.rng.bool() => {
                let variable = self.anything(width)?;
                Some(self.define(width, format!("and i{width} {variable}, {}", (width - 1) & 31)))
            }
            Pattern::Constant | Pattern::Any => {
                self.constants.push(Bits::new(width, constant.into()));
                Some(constant.to_string())
            }
            _ => self.value(pattern, width),
        }
    }

    fn other_width(&mut self, fits: impl Fn(u32) -> bool) -> Option<u32> {
        let widths: Vec<u32> = WIDTHS.into_iter().filter(|&width| fits(width)).collect();
        (!widths.is_empty()).then(|| self.pick(&widths))
    }

    fn compare(&mut self, [left, right, condition]: [&Pattern; 3]) -> Option<String> {
        let width = self.pick(&WIDTHS);
        let (left, right, predicate) =
            (self.value(left, width)?, self.value(right, width)?, self.predicate(condition)?);
        Some(self.define(1, format!("icmp {predicate} i{width} {left}, {right}")))
    }

    fn node(&mut self, node: &NodePattern, width: u32) -> Option<String> {
        node.vt.is_none_or(|vt| vt == Vt::Int(width)).then_some(())?;
        let op = if node.ops[0] == Op::Add && self.rng.bool() { Op::Add } else { self.pick(&node.ops) };
        let operand = |index: usize| node.operands.get(index).unwrap_or(&Pattern::Any);
        let instruction = match op {
            Op::ZeroExtend | Op::SignExtend | Op::AnyExtend | Op::Truncate => {
                let from = self.other_width(|from| from != width && (from > width) == (op == Op::Truncate))?;
                let value = self.value(operand(0), from)?;
                return Some(self.resize(if op == Op::SignExtend { "sext" } else { "zext" }, value, from, width));
            }
            Op::SignExtendInReg => {
                let narrow = self.other_width(|narrow| match operand(1) {
                    Pattern::Type(vt) => narrow == vt.bits() && narrow < width,
                    _ => narrow < width,
                })?;
                let value = self.value(operand(0), width)?;
                let value = self.resize("", value, width, narrow);
                return Some(self.resize("sext", value, narrow, width));
            }
            Op::Load => {
                let narrow = self.other_width(|narrow| (8..=width).contains(&narrow))?;
                let address = format!("getelementptr (i8, ptr @memory, i32 {})", self.rng.u32(..3) * narrow / 8);
                let (value, extension) =
                    (self.define(narrow, format!("load i{narrow}, ptr {address}")), self.pick(&["sext", "zext"]));
                return Some(self.resize(extension, value, narrow, width));
            }
            Op::SetCc => {
                let bit = self.compare([operand(0), operand(1), operand(2)])?;
                return Some(self.resize("zext", bit, 1, width));
            }
            Op::Select => {
                let (condition, yes) = (self.value(operand(0), 1)?, self.value(operand(1), width)?);
                format!("select i1 {condition}, i{width} {yes}, i{width} {}", self.value(operand(2), width)?)
            }
            Op::Target(name) if name.ends_with("_CC") => {
                let right = if node.operands.is_empty() { &Pattern::Int(0) } else { operand(1) };
                let (condition, yes) = (self.compare([operand(0), right, operand(2)])?, self.value(operand(3), width)?);
                format!("select i1 {condition}, i{width} {yes}, i{width} {}", self.value(operand(4), width)?)
            }
            Op::Freeze => format!("freeze i{width} {}", self.value(operand(0), width)?),
            _ => match (plain_instruction(op), intrinsic(op)) {
                (Some((name, promises)), _) => {
                    let left = self.value(operand(0), width)?;
                    let right =
                        if op.is_shift() { self.amount(operand(1), width) } else { self.value(operand(1), width) }?;
                    let promise = if self.rng.u32(..4) == 0 { self.pick(promises) } else { "" };
                    format!("{name} {promise} i{width} {left}, {right}")
                }
                (_, Some((name, count, extra))) if width >= 16 => {
                    let mut arguments: Vec<String> =
                        (0..count).map(|index| self.value(operand(index), width)).collect::<Option<_>>()?;
                    if matches!(op, Op::Rotl | Op::Rotr) {
                        arguments.insert(0, arguments[0].clone());
                    }
                    format!(
                        "call i{width} @llvm.{name}.i{width}(i{width} {}{extra})",
                        arguments.join(&format!(", i{width} "))
                    )
                }
                _ => return None,
            },
        };
        Some(self.define(width, instruction))
    }
}

/// The instruction's name, and the promises that it can make.
fn plain_instruction(op: Op) -> Option<(&'static str, &'static [&'static str])> {
    Some(match op {
        Op::Add | Op::Sub | Op::Mul | Op::Shl => (op.name(), &["nsw", "nuw"]),
        Op::SDiv | Op::UDiv => (op.name(), &["exact"]),
        Op::SRem | Op::URem | Op::And | Op::Or | Op::Xor => (op.name(), &[""]),
        Op::Srl => ("lshr", &["exact"]),
        Op::Sra => ("ashr", &["exact"]),
        _ => return None,
    })
}

/// The intrinsic's name, how many of the node's operands it takes, and any further arguments.
fn intrinsic(op: Op) -> Option<(&'static str, usize, &'static str)> {
    Some(match op {
        Op::SMin | Op::SMax | Op::UMin | Op::UMax => (op.name(), 2, ""),
        Op::Bswap | Op::Ctpop => (op.name(), 1, ""),
        Op::Abs | Op::Ctlz | Op::Cttz => (op.name(), 1, ", i1 false"),
        Op::Fshl | Op::Fshr => (op.name(), 3, ""),
        Op::Rotl => ("fshl", 2, ""),
        Op::Rotr => ("fshr", 2, ""),
        Op::UAddSat => ("uadd.sat", 2, ""),
        Op::SAddSat => ("sadd.sat", 2, ""),
        Op::USubSat => ("usub.sat", 2, ""),
        Op::SSubSat => ("ssub.sat", 2, ""),
        _ => return None,
    })
}
