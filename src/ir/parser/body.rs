//! Reads a function's blocks, and resolves the names of its values and labels.

use std::borrow::Cow;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::lexer::Token;
use super::{Parser, Result, fail, key};
use crate::ir::{Block, BlockId, Error, Function, InstructionId, Op, Span, Type, Value};

#[derive(Default)]
pub struct Locals<'a> {
    values: FxHashMap<Cow<'a, str>, (Value, Type)>,
    labels: FxHashMap<Cow<'a, str>, BlockId>,
    /// The number that the next unnamed value or block gets.
    next_number: u64,
    /// Uses of values not yet defined. Until the function ends, use `i` is `Value::Argument(!i)`.
    early_uses: Vec<(u32, &'a str, Type)>,
    /// Until the function ends, a `BlockId` in an instruction is an index into this.
    label_uses: Vec<(u32, &'a str)>,
}

impl<'a> Locals<'a> {
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// The key and spelling of a definition, which gets the next number if it has no name.
    fn name(&mut self, spelling: Option<&'a str>) -> (Cow<'a, str>, Box<str>) {
        let Some(spelling) = spelling else {
            let number = self.next_number.to_string();
            self.next_number += 1;
            return (number.clone().into(), number.into());
        };
        if let Ok(number) = spelling.parse::<u32>() {
            self.next_number = u64::from(number) + 1;
        }
        (spelling.trim_matches('"').into(), spelling.into())
    }
}

impl<'a> Parser<'a> {
    pub(super) fn define_value(&mut self, name: Option<(u32, &'a str)>, value: Value, ty: Type) -> Result<Box<str>> {
        let (key, spelling) = self.locals.name(name.map(|(_, text)| &text[1..]));
        match self.locals.values.entry(key) {
            Entry::Vacant(slot) => _ = slot.insert((value, ty)),
            Entry::Occupied(_) => {
                return fail(name.map_or(self.previous_end, |name| name.0), format!("`%{spelling}` is defined twice"));
            }
        }
        Ok(spelling)
    }

    pub(super) fn value(&mut self, ty: Type) -> Result<Value> {
        if self.token != Token::Local {
            return self.constant(ty);
        }
        let (offset, name) = (self.offset, self.bump());
        self.defined_value(offset, name, ty).unwrap_or_else(|| {
            self.locals.early_uses.push((offset, name, ty));
            Ok(Value::Argument(!(self.locals.early_uses.len() as u32 - 1)))
        })
    }

    fn defined_value(&self, offset: u32, name: &str, wanted: Type) -> Option<Result<Value>> {
        let &(value, ty) = self.locals.values.get(key(name))?;
        if ty == wanted {
            return Some(Ok(value));
        }
        let [ty, wanted] = [ty, wanted].map(|ty| self.module.types.text(ty));
        Some(fail(offset, format!("`{name}` has type `{ty}`, but is used as `{wanted}`")))
    }

    pub(super) fn block_name(&mut self) -> Result<BlockId> {
        let label = (self.offset, self.expect(Token::Local)?);
        self.locals.label_uses.push(label);
        Ok(BlockId(self.locals.label_uses.len() as u32 - 1))
    }

    pub(super) fn body(&mut self, function: &mut Function) -> Result {
        let open = self.offset;
        let outcome = self.blocks(function).and_then(|()| self.resolve(function));
        if let Some(failure) = self.unsupported.take() {
            self.seek(open);
            self.skip_group(Token::OpenBrace, Token::CloseBrace)?;
            let start = function.span.start;
            let mut error = match failure.offset.checked_sub(start) {
                Some(offset) => Error::at(&self.source[start as usize..], offset, failure.message),
                None => Error { line: 1, column: 1, message: failure.message },
            };
            error.line += function.line - 1;
            function.unsupported = Some(error);
            function.blocks.clear();
            function.instructions.clear();
        } else {
            outcome?;
        }
        function.span.end = self.previous_end;
        function.link();
        Ok(())
    }

    fn blocks(&mut self, function: &mut Function) -> Result {
        self.expect(Token::OpenBrace)?;
        loop {
            self.block(function)?;
            while self.text == "uselistorder" {
                self.skip_line();
            }
            if self.eat(Token::CloseBrace) {
                return Ok(());
            } else if self.token == Token::End {
                return self.expected("`}`");
            }
        }
    }

    fn block(&mut self, function: &mut Function) -> Result {
        let (offset, line, id) = (self.offset, self.line(), BlockId(function.blocks.len() as u32));
        let spelling = (self.token == Token::Label).then(|| self.bump()).map(|text| &text[..text.len() - 1]);
        let (key, label) = self.locals.name(spelling);
        if self.locals.labels.insert(key, id).is_some() {
            return fail(offset, format!("the label `%{label}` is defined twice"));
        }
        let mut instructions = Vec::new();
        loop {
            if self.eat(Token::DebugRecord) {
                self.skip_parentheses()?;
                continue;
            } else if matches!(self.token, Token::Label | Token::CloseBrace) {
                return fail(
                    self.offset,
                    format!("the block `%{label}` must end in a terminator, such as `ret` or `br`"),
                );
            }
            let Some(added) = self.instruction(function, id)? else { continue };
            instructions.push(added);
            if function[added].op.is_terminator() {
                function.blocks.push(Block { label, instructions, line, ..Block::default() });
                return Ok(());
            }
        }
    }

    /// Adds the next instruction to the function, unless it only carries debug information.
    fn instruction(&mut self, function: &mut Function, block: BlockId) -> Result<Option<InstructionId>> {
        let (start, line) = (self.offset, self.line());
        let name = (self.token == Token::Local).then(|| (start, self.bump()));
        if name.is_some() {
            self.expect(Token::Equals)?;
        }
        let mut instruction = self.operation(false)?;
        while self.eat(Token::Comma) {
            match (self.text, &mut instruction.op) {
                _ if self.token == Token::MetadataName => self.attachment(&mut instruction)?,
                ("addrspace", Op::Alloca { .. }) => self.address_space()?,
                ("align", Op::Alloca { align, .. }) => *align = Some(self.align_clause()?),
                (
                    "align",
                    Op::Load(access) | Op::Store(access) | Op::AtomicRmw(_, access) | Op::CmpXchg { access, .. },
                ) => access.align = Some(self.align_clause()?),
                _ => return self.expected("`align` or metadata"),
            }
        }
        let id = InstructionId(function.instructions.len() as u32);
        if instruction.ty != Type::VOID {
            instruction.name = self.define_value(name, Value::Instruction(id), instruction.ty)?;
        } else if name.is_some() {
            return fail(start, "this instruction has no result, so it cannot have a name");
        } else if self.module.intrinsic(&instruction).is_some_and(|name| name.starts_with("dbg."))
            && !instruction.op.is_terminator()
        {
            return Ok(None);
        }
        (instruction.block, instruction.line, instruction.span) = (block, line, Span { start, end: self.previous_end });
        function.instructions.push(instruction);
        Ok(Some(id))
    }

    fn align_clause(&mut self) -> Result<u32> {
        self.bump();
        self.alignment()
    }

    fn resolve(&self, function: &mut Function) -> Result {
        let undefined = |offset, name| Box::new(super::Failure { offset, message: format!("`{name}` is not defined") });
        for instruction in &mut function.instructions {
            for operand in &mut instruction.operands {
                if let Value::Argument(index) = *operand
                    && let Some(&(offset, name, ty)) = self.locals.early_uses.get(!index as usize)
                {
                    *operand = self.defined_value(offset, name, ty).ok_or_else(|| undefined(offset, name))??;
                }
            }
            for block in &mut instruction.blocks {
                let (offset, name) = self.locals.label_uses[block.index()];
                *block = *self.locals.labels.get(key(name)).ok_or_else(|| undefined(offset, name))?;
            }
        }
        Ok(())
    }
}
