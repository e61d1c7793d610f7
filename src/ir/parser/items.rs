//! Reads the top level of a module: globals, function headers, attribute groups and metadata.

use logos::Logos;

use super::attributes::Group;
use super::lexer::{Token, unescape};
use super::types::NamedType;
use super::{Parser, Result, fail, key};
use crate::ir::{
    Argument, Function, Global, GlobalId, GlobalKind, Linkage, Op, Signature, Span, ThreadModel, Type, TypeKind, Value,
};

impl<'a> Parser<'a> {
    pub(super) fn module(&mut self) -> Result {
        self.read_ahead()?;
        self.seek(0);
        while self.token != Token::End {
            self.unsupported = None;
            self.item()?;
        }
        self.inherit_callee_attributes();
        Ok(())
    }

    /// Finds named types and reads attribute groups, since both may be used before they are defined.
    fn read_ahead(&mut self) -> Result {
        let mut offset = 0;
        for line in self.source.split_inclusive('\n') {
            let mut tokens = Token::lexer(line);
            match tokens.next() {
                Some(Ok(Token::Local)) => {
                    let name = key(tokens.slice());
                    if tokens.next() == Some(Ok(Token::Equals)) && tokens.next().is_some() && tokens.slice() == "type" {
                        self.named_types.insert(name, NamedType::Unread(offset + tokens.span().end as u32));
                    }
                }
                Some(Ok(Token::Word)) if tokens.slice() == "attributes" => {
                    self.seek(offset + tokens.span().end as u32);
                    self.attribute_group()?;
                }
                _ => {}
            }
            offset += line.len() as u32;
        }
        Ok(())
    }

    fn attribute_group(&mut self) -> Result {
        let name = self.expect(Token::Group)?;
        self.expect(Token::Equals)?;
        self.expect(Token::OpenBrace)?;
        let mut group = Group::default();
        // Slides often shorten a group with an ellipsis.
        while !self.eat(Token::CloseBrace) {
            if self.token == Token::Group {
                return self.expected("an attribute");
            } else if !self.eat(Token::Ellipsis) {
                self.attribute(&mut group)?;
            }
        }
        self.groups.insert(name, group);
        Ok(())
    }

    fn item(&mut self) -> Result {
        match (self.token, self.text) {
            (Token::Word, "define" | "declare") => self.function()?,
            (Token::Global, _) => self.global()?,
            (Token::MetadataNumber, _) => {
                let id = self.metadata_id()?;
                self.expect(Token::Equals)?;
                self.eat_word("distinct");
                if self.token == Token::Bang {
                    let operands = self.metadata_operands()?;
                    self.module.metadata.insert(id, operands);
                } else {
                    self.metadata()?;
                }
            }
            (Token::MetadataName, _) => {
                self.bump();
                self.expect(Token::Equals)?;
                self.metadata_operands()?;
            }
            (Token::Local, _) => {
                let (offset, name) = (self.offset, self.bump());
                self.expect(Token::Equals)?;
                if !self.eat_word("type") {
                    return fail(offset, "an instruction must stand inside a function: `define … { … }`");
                }
                self.named_type(name)?;
                self.type_definition(name)?;
            }
            (Token::Word, "attributes") => {
                self.bump();
                self.expect(Token::Group)?;
                self.expect(Token::Equals)?;
                self.skip_group(Token::OpenBrace, Token::CloseBrace)?;
            }
            (Token::Word, "target") => {
                self.bump();
                let is_triple = self.eat_word("triple");
                if !is_triple {
                    self.expect_word("datalayout")?;
                }
                self.expect(Token::Equals)?;
                let text = Some(self.string()?);
                *(if is_triple { &mut self.module.triple } else { &mut self.module.data_layout }) = text;
            }
            (Token::Comdat | Token::Summary, _)
            | (Token::Word, "source_filename" | "module" | "deplibs" | "uselistorder" | "uselistorder_bb") => {
                self.skip_line();
            }
            _ => return self.expected("`define`, `declare`, a global or metadata"),
        }
        Ok(())
    }

    pub(super) fn global_name(&mut self) -> Result<GlobalId> {
        let text = self.expect(Token::Global)?;
        let globals = &mut self.module.globals;
        Ok(*self.globals.entry(key(text)).or_insert_with(|| {
            let name = String::from_utf8_lossy(&unescape(&text[1..])).into();
            globals.push(Global { name, spelling: text[1..].into(), ..Global::default() });
            GlobalId(globals.len() as u32 - 1)
        }))
    }

    fn new_global_name(&mut self) -> Result<GlobalId> {
        let (offset, text) = (self.offset, self.text);
        let id = self.global_name()?;
        match self.module[id].kind {
            GlobalKind::Undeclared => Ok(id),
            _ => fail(offset, format!("`{text}` is defined twice")),
        }
    }

    fn set_global(&mut self, id: GlobalId, global: Global) {
        let slot = &mut self.module.globals[id.index()];
        *slot = Global { name: std::mem::take(&mut slot.name), spelling: std::mem::take(&mut slot.spelling), ..global };
    }

    /// Linkage, visibility and the like. Also tells whether they mark a declaration.
    fn global_prefix(&mut self) -> Result<(Global, bool)> {
        let (mut global, mut external) = (Global::default(), false);
        while self.token == Token::Word {
            match self.text {
                "external" => external = true,
                "extern_weak" => (global.linkage, external) = (Linkage::ExternWeak, true),
                "private" | "internal" => (global.linkage, global.dso_local) = (Linkage::Local, true),
                "linkonce_odr" | "weak_odr" | "available_externally" => global.linkage = Linkage::Equivalent,
                "linkonce" | "weak" | "common" | "externally_initialized" => global.linkage = Linkage::Interposable,
                "dso_local" => global.dso_local = true,
                "hidden" | "protected" => global.dso_local |= global.linkage != Linkage::ExternWeak,
                "thread_local" => {
                    self.bump();
                    global.thread_local = Some(self.thread_model()?);
                    continue;
                }
                "appending" | "dso_preemptable" | "default" | "dllimport" | "dllexport" | "unnamed_addr"
                | "local_unnamed_addr" | "addrspace" => {}
                _ => break,
            }
            self.bump();
            self.skip_parentheses()?;
        }
        Ok((global, external))
    }

    fn thread_model(&mut self) -> Result<ThreadModel> {
        if !self.eat(Token::OpenParen) {
            return Ok(ThreadModel::GeneralDynamic);
        }
        let model = self.keyword("a thread-local model", |word| match word {
            "localdynamic" => Some(ThreadModel::LocalDynamic),
            "initialexec" => Some(ThreadModel::InitialExec),
            "localexec" => Some(ThreadModel::LocalExec),
            _ => None,
        })?;
        self.expect(Token::CloseParen)?;
        Ok(model)
    }

    fn global(&mut self) -> Result {
        let id = self.new_global_name()?;
        self.expect(Token::Equals)?;
        let (mut global, external) = self.global_prefix()?;
        if self.eat_word("alias") || self.eat_word("ifunc") {
            self.ty()?;
            self.expect(Token::Comma)?;
            let target = if self.at_type() { self.typed_constant()?.1 } else { self.constant(Type::POINTER)? };
            global.kind = GlobalKind::Alias(target);
        } else {
            let constant = self.eat_word("constant");
            if !constant {
                self.expect_word("global")?;
            }
            let ty = self.ty()?;
            let initializer = if external { None } else { Some(self.constant(ty)?) };
            let initializer = initializer.filter(|_| self.unsupported.is_none());
            global.kind = GlobalKind::Variable { ty, initializer, constant };
        }
        while self.eat(Token::Comma) {
            self.global_property(&mut global, &mut Group::default())?;
        }
        while !self.starts_line() && matches!(self.token, Token::Group | Token::Text) {
            self.attribute(&mut Group::default())?;
        }
        self.set_global(id, global);
        Ok(())
    }

    fn global_property(&mut self, global: &mut Global, group: &mut Group) -> Result {
        if self.eat(Token::MetadataName) {
            self.metadata()?;
        } else if self.eat_word("align") {
            global.align = Some(self.alignment()?);
        } else if matches!(self.text, "section" | "partition" | "gc" | "code_model") {
            global.has_section |= self.bump() == "section";
            self.expect(Token::Text)?;
        } else if self.eat_word("prefix") || self.eat_word("prologue") {
            self.typed_constant()?;
        } else {
            self.attribute(group)?;
        }
        Ok(())
    }

    fn function(&mut self) -> Result {
        let (start, line) = (self.offset, self.line());
        let has_body = self.bump() == "define";
        while self.eat(Token::MetadataName) {
            self.metadata()?;
        }
        let (mut global, _) = self.global_prefix()?;
        let (convention, result_attributes) = self.result_attributes()?;
        let result = self.ty()?;
        let id = self.new_global_name()?;
        self.expect(Token::OpenParen)?;
        self.locals.clear();
        let (mut arguments, mut parameters, mut variadic) = (Vec::new(), Vec::new(), false);
        self.list(Token::CloseParen, |parser| {
            variadic = parser.eat(Token::Ellipsis);
            if !variadic {
                let (offset, ty) = (parser.offset, parser.ty()?);
                parameters.push(parser.parameter_attributes(offset)?);
                let name = (parser.token == Token::Local).then(|| (parser.offset, parser.bump()));
                let name = parser.define_value(name, Value::Argument(arguments.len() as u32), ty)?;
                arguments.push(Argument { name, ty });
            }
            Ok(())
        })?;

        let (mut group, mut personality) = (Group::default(), None);
        while self.token != Token::OpenBrace && (has_body || self.token == Token::Group || !self.starts_line()) {
            if self.eat_word("personality") {
                personality = Some(self.typed_constant()?.1);
            } else if self.token == Token::End || self.token == Token::Label || self.at_opcode() {
                return self.expected("`{`");
            } else if matches!(self.text, "define" | "declare") && !has_body {
                break;
            } else {
                self.global_property(&mut global, &mut group)?;
            }
        }

        let types = arguments.iter().map(|argument| argument.ty).collect();
        let ty = self.module.types.intern(TypeKind::Function { result, parameters: types, variadic });
        let signature = Signature { ty, convention, function: group.attributes, result: result_attributes, parameters };
        let body = has_body.then_some(self.module.functions.len());
        self.set_global(id, Global { kind: GlobalKind::Function { signature: signature.clone(), body }, ..global });
        if has_body {
            let mut function = Function {
                name: self.module[id].name.clone(),
                global: id,
                signature,
                result,
                variadic,
                arguments,
                blocks: Vec::new(),
                instructions: Vec::new(),
                personality,
                string_attributes: group.strings,
                unsupported: None,
                line,
                span: Span { start, end: start },
                users: Vec::new(),
            };
            self.body(&mut function)?;
            self.module.functions.push(function);
        }
        Ok(())
    }

    fn inherit_callee_attributes(&mut self) {
        for instruction in self.module.functions.iter_mut().flat_map(|function| &mut function.instructions) {
            if let Op::Call(call) | Op::Invoke(call) = &mut instruction.op
                && let Some(Value::Global(callee)) = instruction.operands.last()
                && let GlobalKind::Function { signature: declared, .. } = &self.module.globals[callee.index()].kind
                && declared.ty == call.signature.ty
            {
                let signature = &mut call.signature;
                signature.function = signature.function.with(declared.function);
                signature.result = signature.result.with(declared.result);
                for (parameter, &declared) in signature.parameters.iter_mut().zip(&declared.parameters) {
                    *parameter = parameter.with(declared);
                }
            }
        }
    }
}
