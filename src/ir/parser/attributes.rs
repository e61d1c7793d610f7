//! Reads attributes and metadata. Attributes that change nothing in a DAG are skipped, so new ones do no harm.

use super::lexer::Token;
use super::{Parser, Result, fail};
use crate::ir::{
    Attribute, Attributes, Flags, Instruction, MemoryEffects, Metadata, MetadataId, Span, Type, TypeKind, Value,
};

/// A function's attributes, as in `attributes #0 = { … }`.
#[derive(Clone, Default)]
pub struct Group {
    pub attributes: Attributes,
    pub strings: Vec<(Span, Span)>,
}

fn plain_attribute(word: &str) -> Attribute {
    match word {
        "noundef" => Attribute::NO_UNDEF,
        "nonnull" => Attribute::NON_NULL,
        "zeroext" => Attribute::ZERO_EXTEND,
        "signext" => Attribute::SIGN_EXTEND,
        "inreg" => Attribute::IN_REGISTER,
        "byval" => Attribute::BY_VALUE,
        "sret" => Attribute::STRUCT_RETURN,
        "noalias" => Attribute::NO_ALIAS,
        "nocapture" => Attribute::NO_CAPTURE,
        "returned" => Attribute::RETURNED,
        "nest" => Attribute::NEST,
        "noreturn" => Attribute::NO_RETURN,
        "nounwind" => Attribute::NO_UNWIND,
        "cold" => Attribute::COLD,
        "optnone" => Attribute::OPTIMIZE_NONE,
        "optsize" => Attribute::OPTIMIZE_SIZE,
        "minsize" => Attribute::MINIMIZE_SIZE | Attribute::OPTIMIZE_SIZE,
        "nonlazybind" => Attribute::NO_LAZY_BINDING,
        "nobuiltin" => Attribute::NO_BUILTIN,
        "noimplicitfloat" => Attribute::NO_IMPLICIT_FLOAT,
        "returns_twice" => Attribute::RETURNS_TWICE,
        "willreturn" => Attribute::WILL_RETURN,
        "speculatable" => Attribute::SPECULATABLE,
        "nofree" => Attribute::NO_FREE,
        "nosync" => Attribute::NO_SYNC,
        "null_pointer_is_valid" => Attribute::NULL_IS_VALID,
        "strictfp" => Attribute::STRICT_FLOAT,
        "ssp" | "sspstrong" | "sspreq" => Attribute::STACK_PROTECT,
        _ => Attribute::empty(),
    }
}

impl Parser<'_> {
    /// The attributes between a parameter's type, which starts at `type_offset`, and its name or value.
    pub(super) fn parameter_attributes(&mut self, type_offset: u32) -> Result<Attributes> {
        let mut group = Group::default();
        while (self.token == Token::Word && !self.at_constant()) || self.token == Token::Text {
            self.attribute(&mut group)?;
        }
        // Before LLVM 9, the type to copy was that of the pointer's target.
        if group.attributes.has(Attribute::BY_VALUE) && group.attributes.pointee.is_none() {
            group.attributes.pointee = Some(self.pointee_at(type_offset)?);
        }
        Ok(group.attributes)
    }

    /// The calling convention and attributes before a result type.
    pub(super) fn result_attributes(&mut self) -> Result<(Option<Box<str>>, Attributes)> {
        let (mut convention, mut group) = (None, Group::default());
        while !self.at_type() || self.token == Token::Text {
            if self.eat_word("cc") {
                convention = Some(format!("cc {}", self.number::<u32>()?).into());
            } else if self.text.ends_with("cc") || self.text.starts_with("cc") {
                convention = Some(self.bump()).filter(|&name| name != "ccc").map(Box::from);
            } else {
                self.attribute(&mut group)?;
            }
        }
        Ok((convention, group.attributes))
    }

    /// The attributes after a call's arguments, to the end of the line.
    pub(super) fn call_attributes(&mut self) -> Result<Attributes> {
        let mut group = Group::default();
        while self.token == Token::Group
            || (matches!(self.token, Token::Word | Token::Text) && self.text != "to" && !self.starts_line())
        {
            match self.groups.get(self.text) {
                Some(known) => {
                    group.attributes = group.attributes.with(known.attributes);
                    self.bump();
                }
                None if self.at_opcode() => break,
                None => self.attribute(&mut group)?,
            }
        }
        Ok(group.attributes)
    }

    pub(super) fn attribute(&mut self, group: &mut Group) -> Result {
        match self.token {
            Token::Word => self.named_attribute(&mut group.attributes)?,
            Token::Text => {
                let key = self.string_span()?;
                let value = if self.eat(Token::Equals) { self.string_span()? } else { Span::default() };
                group.strings.push((key, value));
            }
            Token::Group => {
                let name = self.bump();
                if let Some(known) = self.groups.get(name) {
                    group.attributes = group.attributes.with(known.attributes);
                    group.strings.extend(&known.strings);
                }
            }
            _ => return self.expected("an attribute"),
        }
        Ok(())
    }

    fn named_attribute(&mut self, attributes: &mut Attributes) -> Result {
        let word = self.bump();
        attributes.flags |= plain_attribute(word);
        match word {
            "readnone" => attributes.memory = MemoryEffects::all(),
            "readonly" => attributes.memory |= MemoryEffects::NO_WRITE,
            "writeonly" => attributes.memory |= MemoryEffects::NO_READ,
            "builtin" => attributes.flags.remove(Attribute::NO_BUILTIN),
            "align" if self.token == Token::Integer => attributes.align = Some(self.alignment()?),
            _ if self.eat(Token::Equals) => _ = self.bump(),
            _ if self.token == Token::OpenParen => self.attribute_arguments(word, attributes)?,
            _ => {}
        }
        Ok(())
    }

    fn attribute_arguments(&mut self, word: &str, attributes: &mut Attributes) -> Result {
        if !matches!(word, "align" | "dereferenceable" | "byval" | "sret" | "range") {
            let start = self.offset as usize;
            self.skip_parentheses()?;
            let arguments = &self.source[start..self.previous_end as usize];
            if word == "memory" {
                attributes.memory.set(MemoryEffects::NO_READ, !arguments.contains("read"));
                attributes.memory.set(MemoryEffects::NO_WRITE, !arguments.contains("write"));
            } else if word == "captures" && !arguments.replace("read_provenance", "provenance").contains("provenance") {
                attributes.flags |= Attribute::NO_CAPTURE;
            }
            return Ok(());
        }
        self.bump();
        match word {
            "align" => attributes.align = Some(self.alignment()?),
            "dereferenceable" => attributes.dereferenceable = self.number()?,
            "range" => {
                let ty = self.ty()?;
                let low = self.constant(ty)?;
                self.expect(Token::Comma)?;
                if let (Value::Constant(low), Value::Constant(high)) = (low, self.constant(ty)?) {
                    attributes.range = Some((low, high));
                }
            }
            "byval" => attributes.pointee = Some(self.sized_type()?),
            _ => attributes.pointee = Some(self.ty()?),
        }
        self.expect(Token::CloseParen).map(drop)
    }

    pub(super) fn alignment(&mut self) -> Result<u32> {
        let offset = self.offset;
        let align: u64 = self.number()?;
        if !align.is_power_of_two() {
            return fail(offset, "an alignment must be a power of two");
        }
        Ok(align.min(1 << 31) as u32)
    }

    /// One `!kind !N` after an instruction.
    pub(super) fn attachment(&mut self, instruction: &mut Instruction) -> Result {
        let kind = self.bump();
        let Metadata::Node(node) = self.metadata()? else { return Ok(()) };
        match kind {
            "!tbaa" => instruction.tags.tbaa = Some(node),
            "!alias.scope" => instruction.tags.scope = Some(node),
            "!noalias" => instruction.tags.noalias = Some(node),
            "!range" => instruction.range = Some(node),
            "!prof" => instruction.profile = Some(node),
            "!invariant.load" => instruction.flags |= Flags::INVARIANT,
            "!nontemporal" => instruction.flags |= Flags::NONTEMPORAL,
            "!noundef" => instruction.flags |= Flags::NOUNDEF,
            "!unpredictable" => instruction.flags |= Flags::UNPREDICTABLE,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn metadata(&mut self) -> Result<Metadata> {
        self.eat_word("distinct");
        match self.token {
            Token::MetadataNumber => Ok(Metadata::Node(self.metadata_id()?)),
            Token::MetadataName => {
                self.bump();
                self.skip_parentheses()?;
                Ok(Metadata::Other)
            }
            Token::Bang if self.peek() == Token::Text => {
                self.bump();
                Ok(Metadata::Text(self.string_span()?))
            }
            Token::Bang => {
                let operands = self.nested(Self::metadata_operands)?;
                self.inline_nodes += 1;
                let id = MetadataId(u32::MAX - self.inline_nodes);
                self.module.metadata.insert(id, operands);
                Ok(Metadata::Node(id))
            }
            Token::Word if self.text == "null" => {
                self.bump();
                Ok(Metadata::Other)
            }
            _ => {
                // A value in metadata is no use of it, and cannot make a function unsupported.
                let unsupported = self.unsupported.take();
                let ty = self.ty()?;
                let operand = if self.eat(Token::Local) {
                    Metadata::Other
                } else if ty == Type::METADATA || matches!(self.module.types[ty], TypeKind::Void) {
                    return self.expected("metadata");
                } else {
                    Metadata::Value(self.constant(ty)?)
                };
                self.unsupported = unsupported;
                Ok(operand)
            }
        }
    }

    pub(super) fn metadata_id(&mut self) -> Result<MetadataId> {
        let offset = self.offset;
        self.bump()[1..].parse().map(MetadataId).or_else(|_| fail(offset, "this metadata number is too large"))
    }

    /// `!{…}`.
    pub(super) fn metadata_operands(&mut self) -> Result<Vec<Metadata>> {
        self.bump();
        self.expect(Token::OpenBrace)?;
        self.list(Token::CloseBrace, Self::metadata)
    }
}
