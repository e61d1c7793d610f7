//! Reads one operation and its operands, as an instruction or as a constant expression.

use super::lexer::Token;
use super::{Parser, Result, fail};
use crate::bits::Bits;
use crate::ir::{
    Access, Attributes, BinaryOp, BlockId, Call, CastOp, ConstantKind, Flags, FloatPredicate, Instruction,
    IntPredicate, Op, Ordering, RmwOp, Signature, Type, TypeKind,
};

/// Valid instructions that no target here can lower.
const UNSUPPORTED: [&str; 6] = ["callbr", "catchswitch", "catchpad", "catchret", "cleanuppad", "cleanupret"];

fn flag(word: &str) -> Option<Flags> {
    Some(match word {
        "nuw" => Flags::NUW,
        "nsw" => Flags::NSW,
        "inbounds" => Flags::INBOUNDS | Flags::NUSW,
        "nusw" => Flags::NUSW,
        "exact" => Flags::EXACT,
        "disjoint" => Flags::DISJOINT,
        "nneg" => Flags::NNEG,
        "samesign" => Flags::SAMESIGN,
        "nnan" => Flags::NNAN,
        "ninf" => Flags::NINF,
        "nsz" => Flags::NSZ,
        "arcp" => Flags::ARCP,
        "contract" => Flags::CONTRACT,
        "afn" => Flags::AFN,
        "reassoc" => Flags::REASSOC,
        "fast" => Flags::FAST,
        _ => return None,
    })
}

/// The operands read so far, and whether they must be constants.
struct Operands {
    instruction: Instruction,
    constant: bool,
}

impl Parser<'_> {
    /// Whether the current word starts an operation that can be a constant expression, or a common instruction.
    pub(super) fn at_opcode(&self) -> bool {
        BinaryOp::parse(self.text).is_some()
            || CastOp::parse(self.text).is_some()
            || matches!(self.text, "getelementptr" | "icmp" | "fcmp" | "select" | "fneg" | "shufflevector")
            || matches!(self.text, "extractelement" | "insertelement" | "ret" | "br" | "store" | "call" | "unreachable")
    }

    pub(super) fn operation(&mut self, constant: bool) -> Result<Instruction> {
        let offset = self.offset;
        let must_tail = self.eat_word("musttail");
        let tail = must_tail || self.eat_word("tail");
        self.eat_word("notail");
        if self.token != Token::Word {
            return self.expected("an instruction");
        }
        let word = self.bump();
        let mut operands = Operands { instruction: Instruction::new(Op::Unreachable, Type::VOID, &[]), constant };
        while let Some(flag) = flag(self.text) {
            operands.instruction.flags |= flag;
            self.bump();
        }
        let (op, ty) = if let Some(found) = self.computation(word, &mut operands)? {
            found
        } else if constant {
            return fail(offset, format!("`{word}` cannot be part of a constant"));
        } else if matches!(word, "call" | "invoke") {
            let (signature, ty) = self.call(&mut operands)?;
            let call = Box::new(Call { signature, tail, must_tail });
            if word == "call" {
                (Op::Call(call), ty)
            } else {
                for keyword in ["to", "unwind"] {
                    self.expect_word(keyword)?;
                    operands.instruction.blocks.push(self.label()?);
                }
                (Op::Invoke(call), ty)
            }
        } else if let Some(found) = self.memory_operation(word, &mut operands)? {
            found
        } else if let Some(found) = self.control_operation(word, &mut operands)? {
            found
        } else {
            if UNSUPPORTED.contains(&word) {
                self.note_unsupported(offset, format!("`{word}`"));
            }
            return fail(offset, format!("`{word:.40}` is not an instruction"));
        };
        Ok(Instruction { op, ty, ..operands.instruction })
    }

    fn operand(&mut self, operands: &mut Operands, ty: Type) -> Result {
        let value = if operands.constant { self.constant(ty)? } else { self.value(ty)? };
        operands.instruction.operands.push(value);
        Ok(())
    }

    fn typed_operand(&mut self, operands: &mut Operands) -> Result<Type> {
        let ty = self.ty()?;
        self.operand(operands, ty)?;
        Ok(ty)
    }

    fn next_operand(&mut self, operands: &mut Operands) -> Result<Type> {
        self.expect(Token::Comma)?;
        self.typed_operand(operands)
    }

    /// Two operands of one type. Only a constant expression repeats the type.
    fn operand_pair(&mut self, operands: &mut Operands) -> Result<Type> {
        let ty = self.typed_operand(operands)?;
        if operands.constant {
            self.next_operand(operands)?;
        } else {
            self.expect(Token::Comma)?;
            self.operand(operands, ty)?;
        }
        Ok(ty)
    }

    /// Takes a comma that continues a list, as opposed to one that starts metadata.
    fn continues(&mut self) -> bool {
        self.token == Token::Comma && self.peek() != Token::MetadataName && self.eat(Token::Comma)
    }

    /// `scalar`, or a vector of it with as many lanes as `shape`.
    fn shaped_like(&mut self, shape: Type, scalar: Type) -> Type {
        let types = &mut self.module.types;
        types.lanes(shape).map_or(scalar, |count| types.intern(TypeKind::Vector { count, element: scalar }))
    }

    /// The operations without effects.
    fn computation(&mut self, word: &str, operands: &mut Operands) -> Result<Option<(Op, Type)>> {
        let comparison = match word {
            "icmp" => Some(Op::ICmp(self.keyword("a comparison such as `eq`", IntPredicate::parse)?)),
            "fcmp" => Some(Op::FCmp(self.keyword("a comparison such as `oeq`", FloatPredicate::parse)?)),
            _ => None,
        };
        if operands.constant {
            self.skip_in_range()?;
            self.expect(Token::OpenParen)?;
        }
        let found = if let Some(op) = comparison {
            let ty = self.operand_pair(operands)?;
            (op, self.shaped_like(ty, Type::I1))
        } else if let Some(op) = BinaryOp::parse(word) {
            (Op::Binary(op), self.operand_pair(operands)?)
        } else if let Some(op) = CastOp::parse(word) {
            self.typed_operand(operands)?;
            self.expect_word("to")?;
            (Op::Cast(op), self.ty()?)
        } else {
            match word {
                "getelementptr" => self.element_pointer(operands)?,
                "fneg" => (Op::FNeg, self.typed_operand(operands)?),
                "freeze" => (Op::Freeze, self.typed_operand(operands)?),
                "select" => {
                    self.typed_operand(operands)?;
                    self.next_operand(operands)?;
                    (Op::Select, self.next_operand(operands)?)
                }
                "extractvalue" | "insertvalue" => self.member_access(word == "insertvalue", operands)?,
                "extractelement" => {
                    let vector = self.typed_operand(operands)?;
                    self.next_operand(operands)?;
                    (Op::ExtractElement, self.module.types.scalar(vector))
                }
                "insertelement" => {
                    let vector = self.typed_operand(operands)?;
                    self.next_operand(operands)?;
                    self.next_operand(operands)?;
                    (Op::InsertElement, vector)
                }
                "shufflevector" => self.shuffle(operands)?,
                _ => return Ok(None),
            }
        };
        if operands.constant {
            self.expect(Token::CloseParen)?;
        }
        Ok(Some(found))
    }

    fn skip_in_range(&mut self) -> Result {
        if self.eat_word("inrange") { self.skip_parentheses() } else { Ok(()) }
    }

    /// A type that memory is laid out by.
    pub(super) fn sized_type(&mut self) -> Result<Type> {
        let offset = self.offset;
        let ty = self.ty()?;
        match &self.module.types[ty] {
            TypeKind::Void | TypeKind::Label | TypeKind::Metadata | TypeKind::Function { .. } => {
                return fail(offset, format!("`{}` has no size", self.module.types.text(ty)));
            }
            TypeKind::Opaque(name) => {
                let message = format!("the size of `{name}` is not known: add its `{name} = type {{ … }}` line");
                self.unsupported.get_or_insert(super::Failure { offset, message });
            }
            _ => {}
        }
        Ok(ty)
    }

    fn element_pointer(&mut self, operands: &mut Operands) -> Result<(Op, Type)> {
        let source = self.sized_type()?;
        let mut result = self.next_operand(operands)?;
        while self.continues() {
            self.skip_in_range()?;
            let index = self.typed_operand(operands)?;
            if result == Type::POINTER {
                result = self.shaped_like(index, Type::POINTER);
            }
        }
        Ok((Op::GetElementPtr { source }, result))
    }

    fn member_access(&mut self, inserts: bool, operands: &mut Operands) -> Result<(Op, Type)> {
        let aggregate = self.typed_operand(operands)?;
        let inserted = if inserts { Some((self.offset, self.next_operand(operands)?)) } else { None };
        let (mut member, mut indexes) = (aggregate, Vec::new());
        self.expect(Token::Comma)?;
        while indexes.is_empty() || self.continues() {
            let (offset, index) = (self.offset, self.number::<u32>()?);
            let types = &self.module.types;
            match types.member(member, index.into()) {
                Some(inner) if types.is_aggregate(member) && u64::from(index) < types.member_count(member) => {
                    member = inner;
                }
                _ => return fail(offset, format!("`{}` has no member {index}", types.text(member))),
            }
            indexes.push(index);
        }
        match inserted {
            None => Ok((Op::ExtractValue(indexes), member)),
            Some((_, ty)) if ty == member => Ok((Op::InsertValue(indexes), aggregate)),
            Some((offset, _)) => fail(offset, format!("this member has type `{}`", self.module.types.text(member))),
        }
    }

    fn shuffle(&mut self, operands: &mut Operands) -> Result<(Op, Type)> {
        let input = self.typed_operand(operands)?;
        self.next_operand(operands)?;
        self.expect(Token::Comma)?;
        let offset = self.offset;
        let (mask_type, mask) = self.typed_constant()?;
        let module = &self.module;
        let Some(lanes) = module.types.lanes(mask_type).filter(|&lanes| lanes <= crate::ir::MAX_LANES) else {
            return fail(offset, "a shuffle's mask is a constant vector");
        };
        let mask = match module.constant(mask) {
            Some(ConstantKind::Aggregate(lanes)) => {
                lanes.iter().map(|&lane| module.integer(lane).map(Bits::amount)).collect()
            }
            kind => vec![(kind == Some(&ConstantKind::Zero)).then_some(0); lanes as usize],
        };
        let element = module.types.scalar(input);
        Ok((Op::ShuffleVector(mask), self.shaped_like(mask_type, element)))
    }

    fn memory_operation(&mut self, word: &str, operands: &mut Operands) -> Result<Option<(Op, Type)>> {
        if !matches!(word, "load" | "store" | "alloca" | "atomicrmw" | "cmpxchg" | "fence" | "va_arg") {
            return Ok(None);
        }
        let atomic = self.eat_word("atomic") || !matches!(word, "load" | "store");
        self.eat_word("weak");
        let volatile = self.eat_word("volatile");
        Ok(Some(match word {
            "load" => {
                let ty = self.sized_type()?;
                self.next_operand(operands)?;
                (Op::Load(self.access(volatile, atomic)?), ty)
            }
            "store" => {
                let ty = self.sized_type()?;
                self.operand(operands, ty)?;
                self.next_operand(operands)?;
                (Op::Store(self.access(volatile, atomic)?), Type::VOID)
            }
            "alloca" => {
                _ = self.eat_word("inalloca") || self.eat_word("swifterror");
                let allocated = self.sized_type()?;
                let comma = self.offset;
                if self.continues() && self.at_type() {
                    self.typed_operand(operands)?;
                } else {
                    self.seek(self.previous_end.min(comma));
                    let one = self.intern(Type::I32, ConstantKind::Integer(Bits::new(32, 1)));
                    operands.instruction.operands.push(one);
                }
                (Op::Alloca { allocated, align: None }, Type::POINTER)
            }
            "atomicrmw" => {
                if RmwOp::parse(self.text).is_none() && self.token == Token::Word && !self.at_type() {
                    self.note_unsupported(self.offset, format!("`atomicrmw {}`", self.text));
                }
                let op = self.keyword("an operation such as `add`", RmwOp::parse)?;
                self.typed_operand(operands)?;
                let ty = self.next_operand(operands)?;
                (Op::AtomicRmw(op, self.access(volatile, true)?), ty)
            }
            "cmpxchg" => {
                self.typed_operand(operands)?;
                let fields = vec![self.next_operand(operands)?, Type::I1];
                self.next_operand(operands)?;
                let op = Op::CmpXchg { access: self.access(volatile, true)?, failure: self.ordering()? };
                (op, self.module.types.intern(TypeKind::Struct { fields, packed: false, name: None }))
            }
            "fence" => (Op::Fence(self.access(false, true)?), Type::VOID),
            _ => {
                self.typed_operand(operands)?;
                self.expect(Token::Comma)?;
                (Op::VaArg, self.sized_type()?)
            }
        }))
    }

    fn access(&mut self, volatile: bool, atomic: bool) -> Result<Access> {
        let mut access = Access { volatile, ..Access::default() };
        if atomic {
            access.single_thread = self.eat_word("singlethread");
            if self.eat_word("syncscope") {
                self.expect(Token::OpenParen)?;
                access.single_thread = self.string()? == "singlethread";
                self.expect(Token::CloseParen)?;
            }
            access.ordering = Some(self.ordering()?);
        }
        Ok(access)
    }

    fn ordering(&mut self) -> Result<Ordering> {
        self.keyword("an ordering such as `seq_cst`", Ordering::parse)
    }

    fn label(&mut self) -> Result<BlockId> {
        self.expect_word("label")?;
        self.block_name()
    }

    fn next_label(&mut self, operands: &mut Operands) -> Result {
        self.expect(Token::Comma)?;
        operands.instruction.blocks.push(self.label()?);
        Ok(())
    }

    fn control_operation(&mut self, word: &str, operands: &mut Operands) -> Result<Option<(Op, Type)>> {
        let op = match word {
            "br" if self.text == "label" => {
                operands.instruction.blocks.push(self.label()?);
                Op::Br
            }
            "br" => {
                self.typed_operand(operands)?;
                self.next_label(operands)?;
                self.next_label(operands)?;
                Op::Br
            }
            "phi" => {
                let ty = self.ty()?;
                while self.eat(Token::OpenBracket) {
                    self.operand(operands, ty)?;
                    self.expect(Token::Comma)?;
                    operands.instruction.blocks.push(self.block_name()?);
                    self.expect(Token::CloseBracket)?;
                    self.continues();
                }
                return Ok(Some((Op::Phi, ty)));
            }
            "ret" => {
                let ty = self.ty()?;
                if ty != Type::VOID {
                    self.operand(operands, ty)?;
                }
                Op::Ret
            }
            "switch" => {
                self.typed_operand(operands)?;
                self.next_label(operands)?;
                self.expect(Token::OpenBracket)?;
                while !self.eat(Token::CloseBracket) {
                    self.typed_operand(operands)?;
                    self.next_label(operands)?;
                }
                Op::Switch
            }
            "indirectbr" => {
                self.typed_operand(operands)?;
                self.expect(Token::Comma)?;
                self.expect(Token::OpenBracket)?;
                operands.instruction.blocks = self.list(Token::CloseBracket, Self::label)?.into();
                Op::IndirectBr
            }
            "landingpad" => {
                let ty = self.ty()?;
                operands.instruction.flags.set(Flags::CLEANUP, self.eat_word("cleanup"));
                while self.eat_word("catch") || self.eat_word("filter") {
                    self.typed_operand(operands)?;
                }
                return Ok(Some((Op::LandingPad, ty)));
            }
            "resume" => {
                self.typed_operand(operands)?;
                Op::Resume
            }
            "unreachable" => Op::Unreachable,
            _ => return Ok(None),
        };
        Ok(Some((op, Type::VOID)))
    }

    /// From a call's convention to its attributes. Gives its signature and result type.
    fn call(&mut self, operands: &mut Operands) -> Result<(Signature, Type)> {
        let (convention, result_attributes) = self.result_attributes()?;
        let written = self.ty()?;
        let callee = self.value(Type::POINTER)?;
        self.expect(Token::OpenParen)?;
        let mut parameters = Vec::new();
        let types = self.list(Token::CloseParen, |parser| {
            if parser.eat(Token::Ellipsis) {
                parser.note_unsupported(parser.previous_end - 3, "forwarding of variable arguments");
            }
            let (offset, ty) = (parser.offset, parser.ty()?);
            if ty == Type::METADATA {
                parser.metadata()?;
                operands.instruction.operands.push(parser.intern(ty, ConstantKind::Metadata));
                parameters.push(Attributes::default());
            } else {
                parameters.push(parser.parameter_attributes(offset)?);
                parser.operand(operands, ty)?;
            }
            Ok(ty)
        })?;

        let function = self.call_attributes()?;
        // Operand bundles only carry hints for the optimizer here.
        self.skip_group(Token::OpenBracket, Token::CloseBracket)?;
        operands.instruction.operands.push(callee);
        let (ty, result) = match self.module.types[written] {
            TypeKind::Function { result, .. } => (written, result),
            _ => {
                let kind = TypeKind::Function { result: written, parameters: types, variadic: false };
                (self.module.types.intern(kind), written)
            }
        };
        Ok((Signature { ty, convention, function, result: result_attributes, parameters }, result))
    }
}
