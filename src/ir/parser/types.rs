//! Reads types. A named type is read at its first use, so that members are always interned before their struct.

use super::lexer::Token;
use super::{Parser, Result, fail, key};
use crate::bits::MAX_WIDTH;
use crate::ir::{FloatKind, MAX_LANES, MAX_NESTING, Type, TypeKind};

#[derive(Clone, Copy)]
pub enum NamedType {
    /// Its definition's body starts at this offset.
    Unread(u32),
    Reading,
    Read(Type),
}

fn float_kind(word: &str) -> Option<FloatKind> {
    use FloatKind::{BFloat, Double, DoubleDouble, Float, Half, Quad, X86Extended};
    [Float, Double, Half, BFloat, X86Extended, Quad, DoubleDouble].into_iter().find(|kind| kind.name() == word)
}

fn integer_width(word: &str) -> Option<u32> {
    word.strip_prefix('i')?.parse().ok()
}

impl Parser<'_> {
    pub(super) fn at_type(&self) -> bool {
        self.token != Token::Word
            || integer_width(self.text).is_some()
            || matches!(self.text, "ptr" | "void" | "label" | "metadata" | "token" | "target" | "x86_mmx" | "x86_amx")
            || float_kind(self.text).is_some()
    }

    pub(super) fn ty(&mut self) -> Result<Type> {
        let mut ty = self.nested(Self::base_type)?;
        loop {
            match self.token {
                Token::Star => {
                    self.bump();
                    ty = Type::POINTER;
                }
                Token::Word if self.text == "addrspace" => self.address_space()?,
                Token::OpenParen => ty = self.nested(|parser| parser.function_type(ty))?,
                _ => return Ok(ty),
            }
        }
    }

    pub(super) fn address_space(&mut self) -> Result {
        let offset = self.offset;
        self.bump();
        self.expect(Token::OpenParen)?;
        if self.bump() != "0" {
            self.note_unsupported(offset, "an address space other than 0");
        }
        self.expect(Token::CloseParen).map(drop)
    }

    fn function_type(&mut self, result: Type) -> Result<Type> {
        self.bump();
        let mut variadic = false;
        let parameters = self.list(Token::CloseParen, |parser| {
            variadic = parser.eat(Token::Ellipsis);
            if variadic { Ok(None) } else { parser.ty().map(Some) }
        })?;
        self.compound(TypeKind::Function { result, parameters: parameters.into_iter().flatten().collect(), variadic })
    }

    fn base_type(&mut self) -> Result<Type> {
        let offset = self.offset;
        match self.token {
            Token::Word if self.at_type() => self.simple_type(),
            Token::Local => {
                let name = self.bump();
                // A pointer's target does not matter, and may be the struct that is being read.
                if self.token == Token::Star || self.text == "addrspace" { Ok(Type::I8) } else { self.named_type(name) }
            }
            Token::OpenBrace => self.struct_type(None),
            Token::Less if self.peek() == Token::OpenBrace => self.struct_type(None),
            Token::OpenBracket => {
                self.bump();
                let count = self.number()?;
                self.expect_word("x")?;
                let element = self.member_type()?;
                self.expect(Token::CloseBracket)?;
                self.compound(TypeKind::Array { count, element })
            }
            Token::Less => {
                self.bump();
                if self.eat_word("vscale") {
                    self.expect_word("x")?;
                    self.note_unsupported(offset, "a scalable vector");
                }
                let count = self.number()?;
                self.expect_word("x")?;
                let element = self.ty()?;
                self.expect(Token::Greater)?;
                let scalar =
                    matches!(self.module.types[element], TypeKind::Integer(_) | TypeKind::Float(_) | TypeKind::Pointer);
                if count == 0 || !scalar {
                    return fail(offset, "a vector holds one or more integers, floats or pointers");
                }
                if count > MAX_LANES {
                    self.note_unsupported(offset, format!("a vector of more than {MAX_LANES} elements"));
                }
                self.compound(TypeKind::Vector { count, element })
            }
            _ => self.expected("a type"),
        }
    }

    /// Reads a typed pointer again, for the type that it points to.
    pub(super) fn pointee_at(&mut self, offset: u32) -> Result<Type> {
        let resume = self.previous_end;
        self.seek(offset);
        let ty = if self.token == Token::Local {
            let name = self.bump();
            self.named_type(name)?
        } else {
            self.base_type()?
        };
        if !self.eat(Token::Star) {
            return fail(offset, "`byval` needs the type that it copies: `byval(T)`");
        }
        let ty = if self.token == Token::Star { Type::POINTER } else { ty };
        self.seek(resume);
        Ok(ty)
    }

    fn simple_type(&mut self) -> Result<Type> {
        let offset = self.offset;
        let word = self.bump();
        let kind = match word {
            "ptr" => return Ok(Type::POINTER),
            "i32" => return Ok(Type::I32),
            "i64" => return Ok(Type::I64),
            "i8" => return Ok(Type::I8),
            "void" => TypeKind::Void,
            "label" => TypeKind::Label,
            "metadata" => TypeKind::Metadata,
            _ => match (integer_width(word), float_kind(word)) {
                (Some(0), _) => return fail(offset, "an integer has at least one bit"),
                (Some(bits), _) => TypeKind::Integer(bits),
                (_, Some(kind)) => TypeKind::Float(kind),
                _ => {
                    if word == "target" {
                        self.skip_parentheses()?;
                    }
                    self.note_unsupported(offset, format!("the type `{word}`"));
                    TypeKind::Opaque(word.into())
                }
            },
        };
        if matches!(kind, TypeKind::Integer(bits) if bits > MAX_WIDTH) {
            self.note_unsupported(offset, format!("an integer wider than {MAX_WIDTH} bits"));
        }
        Ok(self.module.types.intern(kind))
    }

    fn member_type(&mut self) -> Result<Type> {
        let offset = self.offset;
        let ty = self.ty()?;
        match self.module.types[ty] {
            TypeKind::Void | TypeKind::Label | TypeKind::Metadata | TypeKind::Function { .. } => {
                fail(offset, format!("`{}` cannot be a member of a struct or array", self.module.types.text(ty)))
            }
            _ => Ok(ty),
        }
    }

    fn struct_type(&mut self, name: Option<String>) -> Result<Type> {
        let packed = self.eat(Token::Less);
        self.expect(Token::OpenBrace)?;
        let fields = self.list(Token::CloseBrace, Self::member_type)?;
        if packed {
            self.expect(Token::Greater)?;
        }
        self.compound(TypeKind::Struct { fields, packed, name })
    }

    /// Interns a type that has members. One with a member of unknown size has no size itself.
    fn compound(&mut self, kind: TypeKind) -> Result<Type> {
        let (members, result) = match &kind {
            TypeKind::Struct { fields, .. } => (fields.as_slice(), None),
            TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => (std::slice::from_ref(element), None),
            TypeKind::Function { parameters, result, .. } => (parameters.as_slice(), Some(result)),
            _ => (&[][..], None),
        };
        let opaque = members.iter().find(|&&member| matches!(self.module.types[member], TypeKind::Opaque(_)));
        if let (Some(&opaque), None) = (opaque, result) {
            return Ok(opaque);
        }
        let depth =
            1 + members.iter().chain(result).filter_map(|member| self.type_depths.get(member)).max().unwrap_or(&0);
        if depth > MAX_NESTING {
            return self.too_deep();
        }
        let ty = self.module.types.intern(kind);
        self.type_depths.insert(ty, depth);
        Ok(ty)
    }

    pub(super) fn named_type(&mut self, name: &str) -> Result<Type> {
        let Some(state) = self.named_types.get_mut(key(name)) else {
            return Ok(self.module.types.intern(TypeKind::Opaque(name.into())));
        };
        let start = match *state {
            NamedType::Read(ty) => return Ok(ty),
            NamedType::Reading => return Ok(self.module.types.intern(TypeKind::Opaque(name.into()))),
            NamedType::Unread(start) => start,
        };
        *state = NamedType::Reading;
        let resume = self.previous_end;
        self.seek(start);
        let ty = self.type_definition(name)?;
        self.seek(resume);
        self.named_types.get_mut(key(name)).into_iter().for_each(|state| *state = NamedType::Read(ty));
        Ok(ty)
    }

    /// What follows `%name = type`.
    pub(super) fn type_definition(&mut self, name: &str) -> Result<Type> {
        if self.eat_word("opaque") {
            Ok(self.module.types.intern(TypeKind::Opaque(name.into())))
        } else if self.token == Token::OpenBrace || self.peek() == Token::OpenBrace {
            self.struct_type(Some(name.into()))
        } else {
            self.ty()
        }
    }
}
