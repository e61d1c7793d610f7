//! Sizes, alignments and offsets of types. As in llc, the layout is the target's, whatever the module says.

use std::ops::Range;

use super::{ConstantKind, Instruction, Module, Op, Type, TypeKind, Types, Value};
use crate::bits::Bits;

/// The parts of a `target datalayout` string that lowering depends on.
#[derive(Clone, Debug)]
pub struct DataLayout {
    pub big_endian: bool,
    pub pointer_bits: u32,
    /// The widest integer that the machine handles natively.
    pub native_bits: u32,
    /// Later rules override earlier ones.
    rules: Vec<Rule>,
}

#[derive(Clone, Copy, Debug)]
struct Rule {
    class: char,
    bits: u64,
    align: u64,
    preferred: u64,
}

const DEFAULTS: &str = "i1:8-i8:8-i16:16-i32:32-i64:32:64-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128-a:0:64";

impl DataLayout {
    /// Reads a string such as `e-m:e-p:32:32-i64:64-n32-S128`.
    pub fn parse(text: &str) -> Self {
        let mut layout = Self { big_endian: false, pointer_bits: 64, native_bits: 0, rules: Vec::new() };
        for part in DEFAULTS.split('-').chain(text.split('-')) {
            let mut letters = part.chars();
            let class = letters.next();
            let numbers: Vec<u64> = letters.as_str().split(':').map(|field| field.parse().unwrap_or(0)).collect();
            match (class, numbers.as_slice()) {
                (Some('E'), _) => layout.big_endian = true,
                (Some('p'), &[0, bits, ..]) => layout.pointer_bits = bits as u32,
                (Some('n'), &[.., bits]) => layout.native_bits = bits as u32,
                (Some(class @ ('i' | 'f' | 'v' | 'a')), &[bits, align, ref rest @ ..]) => {
                    let preferred = rest.first().copied().unwrap_or(align);
                    layout.rules.push(Rule {
                        class,
                        bits,
                        align: (align / 8).max(1),
                        preferred: (preferred / 8).max(1),
                    });
                }
                _ => {}
            }
        }
        layout
    }

    /// The required and preferred alignment of an integer (`i`), float (`f`), vector (`v`) or aggregate (`a`).
    pub fn alignments(&self, class: char, bits: u64) -> (u64, u64) {
        let rules = || self.rules.iter().rev().filter(|rule| rule.class == class);
        let rule = if class == 'i' {
            rules().min_by_key(|rule| (rule.bits < bits, rule.bits.abs_diff(bits)))
        } else {
            rules().find(|rule| rule.bits == bits)
        };
        let natural = bits.div_ceil(8).next_power_of_two();
        rule.map_or((natural, natural), |rule| (rule.align, rule.preferred))
    }
}

#[derive(Clone, Default, Debug)]
struct Shape {
    bits: u64,
    align: u64,
    preferred: u64,
    field_offsets: Vec<u64>,
}

/// What one index of a `getelementptr` adds.
#[derive(Clone, Copy, Debug)]
pub enum GepStep {
    Field(u64),
    Element { index: Value, stride: u64 },
}

/// A `DataLayout` applied to every type of a module.
#[derive(Clone, Debug)]
pub struct Layout {
    pub data: DataLayout,
    shapes: Vec<Shape>,
}

impl Layout {
    pub fn new(types: &Types, data: DataLayout) -> Self {
        let mut layout = Self { data, shapes: Vec::new() };
        // A type is interned after its members.
        for ty in types.all() {
            let shape = layout.measure(&types[ty]);
            layout.shapes.push(shape);
        }
        layout
    }

    fn measure(&self, kind: &TypeKind) -> Shape {
        let plain = |bits, (align, preferred)| Shape { bits, align, preferred, field_offsets: Vec::new() };
        let by_rule = |class, bits| plain(bits, self.data.alignments(class, bits));
        match *kind {
            TypeKind::Pointer => {
                let bytes = u64::from(self.data.pointer_bits / 8);
                plain(bytes * 8, (bytes, bytes))
            }
            TypeKind::Integer(bits) => by_rule('i', bits.into()),
            TypeKind::Float(kind) => by_rule('f', kind.bits().into()),
            TypeKind::Vector { count, element } => by_rule('v', self.bits(element) * u64::from(count)),
            TypeKind::Array { count, element } => plain(
                self.alloc_size(element).saturating_mul(count).saturating_mul(8),
                (self.align(element), self.preferred_align(element)),
            ),
            TypeKind::Struct { ref fields, packed, .. } => {
                let mut shape = plain(0, (1, 1));
                let mut size = 0;
                for &field in fields {
                    let align = if packed { 1 } else { self.align(field) };
                    size = round_up(size, align);
                    shape.field_offsets.push(size);
                    size = size.saturating_add(self.alloc_size(field));
                    shape.align = shape.align.max(align);
                }
                shape.bits = round_up(size, shape.align).saturating_mul(8);
                shape.preferred = shape.align.max(self.data.alignments('a', 0).1);
                shape
            }
            _ => plain(0, (1, 1)),
        }
    }

    pub fn bits(&self, ty: Type) -> u64 {
        self.shapes[ty.0 as usize].bits
    }

    /// The bytes that a store writes.
    pub fn store_size(&self, ty: Type) -> u64 {
        self.bits(ty).div_ceil(8)
    }

    /// The bytes between neighbours in an array.
    pub fn alloc_size(&self, ty: Type) -> u64 {
        round_up(self.store_size(ty), self.align(ty))
    }

    pub fn align(&self, ty: Type) -> u64 {
        self.shapes[ty.0 as usize].align
    }

    pub fn preferred_align(&self, ty: Type) -> u64 {
        self.shapes[ty.0 as usize].preferred
    }

    pub fn gep_steps<'a>(&'a self, module: &'a Module, gep: &'a Instruction) -> impl Iterator<Item = GepStep> + 'a {
        let types = &module.types;
        let mut ty = if let Op::GetElementPtr { source } = gep.op { source } else { Type::I8 };
        gep.operands[1..].iter().enumerate().map(move |(position, &index)| {
            if position > 0 && types.is_struct(ty) {
                let field = module.splat_integer(index).map_or(0, Bits::low_u64);
                let offset = self.member_offset(types, ty, field);
                ty = types.member(ty, field).unwrap_or(ty);
                return GepStep::Field(offset);
            } else if position > 0 {
                ty = types.member(ty, 0).unwrap_or(ty);
            }
            GepStep::Element { index, stride: self.alloc_size(ty) }
        })
    }

    /// What a `getelementptr` adds, if all its indexes are constant.
    pub fn constant_offset(&self, module: &Module, gep: &Instruction) -> Option<i64> {
        let sum = self.gep_steps(module, gep).try_fold(0u64, |sum, step| match step {
            GepStep::Field(offset) => Some(sum.wrapping_add(offset)),
            GepStep::Element { index, stride } => {
                Some(sum.wrapping_add(stride.wrapping_mul(module.integer(index)?.low_i64() as u64)))
            }
        })?;
        Some(Bits::new(self.data.pointer_bits, sum).low_i64())
    }

    /// Some bytes of a constant in memory, unless they lie outside it or hold an address.
    pub fn constant_bytes(&self, module: &Module, constant: Value, range: Range<u64>) -> Option<Vec<u8>> {
        let Value::Constant(id) = constant else { return None };
        let (types, ty) = (&module.types, module[id].ty);
        let mut bytes = Vec::new();
        match &module[id].kind {
            _ if range.end > self.alloc_size(ty) => return None,
            ConstantKind::Zero | ConstantKind::Undef | ConstantKind::Poison => {}
            ConstantKind::Bytes(all) => bytes.extend(&all[range.start as usize..range.end as usize]),
            ConstantKind::Integer(bits) | ConstantKind::Float(bits) => {
                bytes.extend(bits.bytes(self.data.big_endian).skip(range.start as usize));
            }
            ConstantKind::Aggregate(members) if self.bits(types.scalar(ty)).is_multiple_of(8) => {
                for (index, &member) in (0..).zip(members) {
                    let start = self.member_offset(types, ty, index);
                    let (from, to) =
                        (range.start.max(start), range.end.min(start + self.store_size(types.member(ty, index)?)));
                    if from < to {
                        bytes.resize((from - range.start) as usize, 0);
                        bytes.extend(self.constant_bytes(module, member, from - start..to - start)?);
                    }
                }
            }
            _ => return None,
        }
        bytes.resize((range.end - range.start) as usize, 0);
        Some(bytes)
    }

    /// Where a struct's field, or an element of an array or vector, starts.
    pub fn member_offset(&self, types: &Types, ty: Type, index: u64) -> u64 {
        match types[ty] {
            TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => {
                self.alloc_size(element).wrapping_mul(index)
            }
            _ => self.shapes[ty.0 as usize].field_offsets[index as usize],
        }
    }
}

fn round_up(size: u64, align: u64) -> u64 {
    size.checked_next_multiple_of(align).unwrap_or(size)
}
