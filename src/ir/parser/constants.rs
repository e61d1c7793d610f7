//! Reads constants, folding them as LLVM's reader does so that equal constants get one id.

use super::lexer::{Token, unescape};
use super::{Parser, Result, fail};
use crate::bits::{Bits, MAX_WIDTH};
use crate::ir::{CastOp, ConstantKind, FloatKind, Op, Type, TypeKind, Value, verify};

impl Parser<'_> {
    /// Whether the current word starts a constant.
    pub(super) fn at_constant(&self) -> bool {
        matches!(self.text, "true" | "false" | "null" | "none" | "undef" | "poison" | "zeroinitializer" | "c")
            || matches!(self.text, "splat" | "blockaddress" | "asm" | "dso_local_equivalent" | "no_cfi" | "ptrauth")
            || self.at_opcode()
    }

    pub(super) fn intern(&mut self, ty: Type, kind: ConstantKind) -> Value {
        Value::Constant(self.module.intern(ty, kind))
    }

    pub(super) fn constant(&mut self, ty: Type) -> Result<Value> {
        let (offset, text) = (self.offset, self.text);
        let kind = match (self.token, &self.module.types[ty]) {
            (_, &TypeKind::Integer(bits)) if bits > MAX_WIDTH && self.token == Token::Integer => {
                self.note_unsupported(offset, format!("an integer wider than {MAX_WIDTH} bits"));
                ConstantKind::Undef
            }
            (Token::Integer, &TypeKind::Integer(width)) => match integer(width, text) {
                Some(bits) => ConstantKind::Integer(bits),
                None => return fail(offset, "this integer is too large"),
            },
            (Token::Float, &TypeKind::Float(kind)) => match float(kind, text) {
                Some(bits) => ConstantKind::Float(bits),
                None => return fail(offset, format!("`{text:.40}` is not a valid `{}` constant", kind.name())),
            },
            (Token::Global, TypeKind::Pointer) => return Ok(Value::Global(self.global_name()?)),
            (Token::OpenBrace | Token::OpenBracket | Token::Less, _) => return self.nested(|p| p.aggregate(ty)),
            (Token::Word, _) => match text {
                "true" | "false" if ty == Type::I1 => ConstantKind::Integer(Bits::new(1, (text == "true").into())),
                "null" if ty == Type::POINTER => ConstantKind::Zero,
                "none" | "zeroinitializer" => self.zero(ty),
                "undef" => ConstantKind::Undef,
                "poison" => ConstantKind::Poison,
                _ => return self.nested(|parser| parser.compound_constant(ty)),
            },
            _ => return self.wrong_constant(ty),
        };
        self.bump();
        Ok(self.intern(ty, kind))
    }

    fn wrong_constant<T>(&self, ty: Type) -> Result<T> {
        self.expected(&format!("a value of type `{}`", self.module.types.text(ty)))
    }

    fn zero(&self, ty: Type) -> ConstantKind {
        match self.module.types[ty] {
            TypeKind::Integer(bits) if bits <= MAX_WIDTH => ConstantKind::Integer(Bits::zero(bits)),
            TypeKind::Float(kind) => ConstantKind::Float(Bits::zero(kind.bits())),
            _ => ConstantKind::Zero,
        }
    }

    fn is_zero(&self, value: Value) -> bool {
        match self.module.constant(value) {
            Some(ConstantKind::Integer(bits) | ConstantKind::Float(bits)) => bits.is_zero(),
            kind => kind == Some(&ConstantKind::Zero),
        }
    }

    pub(super) fn typed_constant(&mut self) -> Result<(Type, Value)> {
        let ty = self.ty()?;
        Ok((ty, self.constant(ty)?))
    }

    fn aggregate(&mut self, ty: Type) -> Result<Value> {
        let offset = self.offset;
        let packed = self.token == Token::Less && self.peek() == Token::OpenBrace && self.eat(Token::Less);
        let close = match (self.token, &self.module.types[ty]) {
            (Token::OpenBrace, TypeKind::Struct { .. } | TypeKind::Opaque(_)) => Token::CloseBrace,
            (Token::OpenBracket, TypeKind::Array { .. } | TypeKind::Opaque(_)) => Token::CloseBracket,
            (Token::Less, TypeKind::Vector { .. }) => Token::Greater,
            _ => return self.wrong_constant(ty),
        };
        self.bump();
        let members = self.list(close, Self::typed_constant)?;
        if packed {
            self.expect(Token::Greater)?;
        }
        self.members_constant(offset, ty, members)
    }

    fn members_constant(&mut self, offset: u32, ty: Type, members: Vec<(Type, Value)>) -> Result<Value> {
        let types = &self.module.types;
        if let TypeKind::Opaque(name) = &types[ty] {
            self.note_unsupported(offset, format!("a constant of the undefined type `{name}`"));
            return Ok(self.intern(ty, ConstantKind::Undef));
        }
        let fits = |(index, &(member, _)): (u64, _)| types.member(ty, index) == Some(member);
        if members.len() as u64 != types.member_count(ty) || !(0..).zip(&members).all(fits) {
            return fail(offset, format!("these members do not make a `{}`", types.text(ty)));
        }
        let values: Vec<Value> = members.into_iter().map(|(_, value)| value).collect();
        let all = |kind| values.iter().all(|&value| self.module.constant(value) == Some(kind));
        let kind = if values.iter().all(|&value| self.is_zero(value)) {
            ConstantKind::Zero
        } else if all(&ConstantKind::Poison) {
            ConstantKind::Poison
        } else if all(&ConstantKind::Undef) {
            ConstantKind::Undef
        } else {
            ConstantKind::Aggregate(values)
        };
        Ok(self.intern(ty, kind))
    }

    fn compound_constant(&mut self, ty: Type) -> Result<Value> {
        let offset = self.offset;
        let kind = match (self.text, &self.module.types[ty]) {
            ("c", &TypeKind::Array { count, element: Type::I8 }) => {
                self.bump();
                let bytes = unescape(self.expect(Token::Text)?);
                if bytes.len() as u64 != count {
                    return fail(offset, format!("this string has {} bytes, but its type has {count}", bytes.len()));
                }
                ConstantKind::Bytes(bytes)
            }
            ("splat", &TypeKind::Vector { count, .. }) => {
                self.bump();
                self.expect(Token::OpenParen)?;
                let member = self.typed_constant()?;
                self.expect(Token::CloseParen)?;
                if count <= crate::ir::MAX_LANES {
                    return self.members_constant(offset, ty, vec![member; count as usize]);
                }
                ConstantKind::Undef
            }
            ("blockaddress", TypeKind::Pointer) => {
                self.bump();
                self.expect(Token::OpenParen)?;
                let function = self.global_name()?;
                self.expect(Token::Comma)?;
                let label = self.expect(Token::Local)?[1..].into();
                self.expect(Token::CloseParen)?;
                ConstantKind::BlockAddress { function, label }
            }
            ("dso_local_equivalent" | "no_cfi", TypeKind::Pointer) => {
                self.bump();
                return self.constant(ty);
            }
            ("asm", TypeKind::Pointer) => self.assembly()?,
            _ if self.at_opcode() => return self.expression(ty),
            _ => return self.wrong_constant(ty),
        };
        Ok(self.intern(ty, kind))
    }

    fn assembly(&mut self) -> Result<ConstantKind> {
        self.bump();
        let [side_effects, align_stack, intel, _] =
            ["sideeffect", "alignstack", "inteldialect", "unwind"].map(|word| self.eat_word(word));
        let text = unescape(self.expect(Token::Text)?);
        self.expect(Token::Comma)?;
        Ok(ConstantKind::Assembly { text, constraints: self.string()?, side_effects, align_stack, intel })
    }

    fn expression(&mut self, ty: Type) -> Result<Value> {
        let offset = self.offset;
        let expression = self.operation(true)?;
        let types: Vec<Type> = expression.operands.iter().map(|&operand| self.constant_type(operand)).collect();
        verify::operand_types(&self.module, &expression, &types).or_else(|message| fail(offset, message))?;
        if expression.ty != ty {
            let [found, wanted] = [expression.ty, ty].map(|ty| self.module.types.text(ty));
            return fail(offset, format!("this expression is a `{found}`, not a `{wanted}`"));
        }
        let changes_nothing = match expression.op {
            Op::Cast(CastOp::BitCast) => true,
            Op::GetElementPtr { .. } => expression.operands[1..].iter().all(|&index| self.is_zero(index)),
            _ => false,
        };
        if changes_nothing && types[0] == ty {
            return Ok(expression.operands[0]);
        }
        Ok(self.intern(ty, ConstantKind::Expression(Box::new(expression))))
    }

    fn constant_type(&self, value: Value) -> Type {
        if let Value::Constant(id) = value { self.module[id].ty } else { Type::POINTER }
    }
}

fn integer(width: u32, text: &str) -> Option<Bits> {
    if let Ok(small) = text.parse() {
        return Some(Bits::from_i64(width, small));
    }
    match text.split_once("0x") {
        Some((_, digits)) => Bits::parse(width, digits, 16),
        None => Bits::parse(width, text, 10),
    }
}

/// Decimal and plain hexadecimal constants are doubles, whatever their type; a letter after `0x` names a format.
fn float(kind: FloatKind, text: &str) -> Option<Bits> {
    let hex = text.strip_prefix("0x");
    if let Some(digits) = hex.and_then(|hex| hex.strip_prefix(['K', 'L', 'M', 'H', 'R'])) {
        let bits = Bits::parse(kind.bits(), digits, 16)?;
        // The 128-bit formats are written with their low half first.
        return Some(if kind.bits() == 128 { bits.rotate_left(64) } else { bits });
    }
    let double = match hex {
        Some(digits) => f64::from_bits(u64::from_str_radix(digits, 16).ok()?),
        None => text.parse().ok()?,
    };
    let pattern = double.to_bits();
    let (sign, exponent, fraction) = (pattern >> 63, (pattern >> 52) & 0x7ff, pattern & ((1 << 52) - 1));
    let bits = match kind {
        FloatKind::Double => pattern,
        FloatKind::Float if double.is_nan() => sign << 31 | 0xff << 23 | fraction >> 29,
        FloatKind::Float => (double as f32).to_bits().into(),
        FloatKind::BFloat => ((double as f32).to_bits() >> 16).into(),
        FloatKind::Half if double == 0.0 => sign << 15,
        FloatKind::Half if (1009..1039).contains(&exponent) => sign << 15 | (exponent - 1008) << 10 | fraction >> 42,
        _ => return None,
    };
    Some(Bits::new(kind.bits(), bits))
}
