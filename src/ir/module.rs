//! A module: its functions, and the types, constants, globals and metadata that they share.

use std::cell::RefCell;
use std::ops::Index;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{
    ConstantId, DataLayout, Function, GlobalId, Instruction, Layout, MetadataId, Op, Signature, Span, Type, Types,
    Value,
};
use crate::bits::Bits;

#[derive(Clone, Default, Debug)]
pub struct Module {
    pub source: Rc<str>,
    pub triple: Option<String>,
    pub data_layout: Option<String>,
    /// The functions that have a body, in source order.
    pub functions: Vec<Function>,
    pub globals: Vec<Global>,
    pub types: Types,
    pub(super) constants: Vec<Constant>,
    pub(super) constant_ids: FxHashMap<Constant, ConstantId>,
    /// The operands of each `!N = !{…}`. Debug information is not kept.
    pub(super) metadata: FxHashMap<MetadataId, Vec<Metadata>>,
    pub(super) layouts: RefCell<FxHashMap<&'static str, Rc<Layout>>>,
}

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Constant {
    pub ty: Type,
    pub kind: ConstantKind,
}

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum ConstantKind {
    Integer(Bits),
    /// The bit pattern, in the type's own format.
    Float(Bits),
    /// A null pointer, or an aggregate or vector of zeros.
    Zero,
    Undef,
    Poison,
    /// The members of a struct, array or vector.
    Aggregate(Vec<Value>),
    /// An array of `i8`.
    Bytes(Vec<u8>),
    Expression(Box<Instruction>),
    BlockAddress {
        function: GlobalId,
        label: Box<str>,
    },
    Assembly {
        text: Vec<u8>,
        constraints: String,
        side_effects: bool,
        align_stack: bool,
        intel: bool,
    },
    /// A `metadata` argument of an intrinsic.
    Metadata,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Metadata {
    Node(MetadataId),
    Text(Span),
    Value(Value),
    Other,
}

#[derive(Clone, Default, Debug)]
pub struct Global {
    /// Without `@`, quotes or escapes.
    pub name: String,
    /// As spelled after `@`.
    pub spelling: Box<str>,
    pub kind: GlobalKind,
    pub linkage: Linkage,
    /// Known to be defined in the same program or library.
    pub dso_local: bool,
    pub thread_local: Option<ThreadModel>,
    pub align: Option<u32>,
    pub has_section: bool,
}

#[derive(Clone, Default, Debug)]
pub enum GlobalKind {
    /// Used but never declared, as in a function copied out of its module.
    #[default]
    Undeclared,
    Variable {
        ty: Type,
        initializer: Option<Value>,
        constant: bool,
    },
    /// `body` indexes `Module::functions`.
    Function {
        signature: Signature,
        body: Option<usize>,
    },
    Alias(Value),
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub enum Linkage {
    #[default]
    External,
    /// `private` or `internal`.
    Local,
    /// Another definition may be chosen, but it is equivalent.
    Equivalent,
    /// A different definition may be chosen.
    Interposable,
    /// May be missing, and so null.
    ExternWeak,
}

/// From the most general to the most restrictive.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum ThreadModel {
    GeneralDynamic,
    LocalDynamic,
    InitialExec,
    LocalExec,
}

impl Global {
    /// The initial value, if no other definition can replace this one.
    pub fn definitive_initializer(&self) -> Option<Value> {
        let GlobalKind::Variable { initializer, .. } = self.kind else { return None };
        initializer.filter(|_| !matches!(self.linkage, Linkage::Interposable | Linkage::ExternWeak))
    }

    pub fn is_constant(&self) -> bool {
        matches!(self.kind, GlobalKind::Variable { constant: true, .. })
    }
}

/// An intrinsic's name without the types that end it: `memcpy` for `memcpy.p0.p0.i32`.
pub fn intrinsic_base_name(mut name: &str) -> &str {
    while let Some((rest, last)) = name.rsplit_once('.')
        && last
            .trim_start_matches('b')
            .strip_prefix(['i', 'f', 'v', 'p'])
            .is_some_and(|size| size.starts_with(char::is_numeric))
    {
        name = rest;
    }
    name
}

impl Index<ConstantId> for Module {
    type Output = Constant;

    fn index(&self, id: ConstantId) -> &Constant {
        &self.constants[id.index()]
    }
}

impl Index<GlobalId> for Module {
    type Output = Global;

    fn index(&self, id: GlobalId) -> &Global {
        &self.globals[id.index()]
    }
}

impl Module {
    /// A home for a function that is derived from this module's. Ids of globals, constants and types keep their meaning.
    pub fn without_functions(&self) -> Self {
        Self {
            source: self.source.clone(),
            globals: self.globals.clone(),
            types: self.types.clone(),
            constants: self.constants.clone(),
            constant_ids: self.constant_ids.clone(),
            metadata: self.metadata.clone(),
            ..Self::default()
        }
    }

    pub fn intern(&mut self, ty: Type, kind: ConstantKind) -> ConstantId {
        *self.constant_ids.entry(Constant { ty, kind }).or_insert_with_key(|constant| {
            self.constants.push(constant.clone());
            ConstantId(self.constants.len() as u32 - 1)
        })
    }

    /// The sizes of this module's types under a target's `datalayout` string.
    pub fn layout(&self, data_layout: &'static str) -> Rc<Layout> {
        let measure = || Rc::new(Layout::new(&self.types, DataLayout::parse(data_layout)));
        self.layouts.borrow_mut().entry(data_layout).or_insert_with(measure).clone()
    }

    pub fn constant(&self, value: Value) -> Option<&ConstantKind> {
        if let Value::Constant(id) = value { Some(&self[id].kind) } else { None }
    }

    pub fn integer(&self, value: Value) -> Option<Bits> {
        if let Some(ConstantKind::Integer(bits)) = self.constant(value) { Some(*bits) } else { None }
    }

    /// An integer constant, or the one that fills a constant vector.
    pub fn splat_integer(&self, value: Value) -> Option<Bits> {
        let Value::Constant(id) = value else { return None };
        match &self[id].kind {
            ConstantKind::Zero => self.types.integer_bits(self.types.scalar(self[id].ty)).map(Bits::zero),
            ConstantKind::Aggregate(lanes) if lanes.iter().all(|lane| *lane == lanes[0]) => self.integer(lanes[0]),
            _ => self.integer(value),
        }
    }

    pub fn is_undefined(&self, value: Value) -> bool {
        matches!(self.constant(value), Some(ConstantKind::Undef | ConstantKind::Poison))
    }

    pub fn global(&self, value: Value) -> Option<&Global> {
        if let Value::Global(id) = value { Some(&self[id]) } else { None }
    }

    pub fn type_of(&self, function: &Function, value: Value) -> Type {
        match value {
            Value::Argument(index) => function.arguments[index as usize].ty,
            Value::Instruction(id) => function[id].ty,
            Value::Constant(id) => self[id].ty,
            Value::Global(_) => Type::POINTER,
        }
    }

    /// The instruction or constant expression that computes a value.
    pub fn definition<'a>(&'a self, function: &'a Function, value: Value) -> Option<&'a Instruction> {
        match self.constant(value) {
            Some(ConstantKind::Expression(expression)) => Some(expression),
            _ => function.instruction(value),
        }
    }

    /// The name after `llvm.`, if the instruction calls an intrinsic.
    pub fn intrinsic(&self, instruction: &Instruction) -> Option<&str> {
        self.global(instruction.as_call()?.1)?.name.strip_prefix("llvm.")
    }

    /// A node's operands; none if it is not defined.
    pub fn metadata(&self, id: MetadataId) -> &[Metadata] {
        self.metadata.get(&id).map_or(&[], Vec::as_slice)
    }

    pub fn metadata_integer(&self, operand: &Metadata) -> Option<Bits> {
        if let Metadata::Value(value) = operand { self.integer(*value) } else { None }
    }

    /// The half-open range that an attribute or `!range` promises for a value. It may wrap around.
    pub fn known_range(&self, function: &Function, value: Value) -> Option<(Bits, Bits)> {
        let instruction = function.instruction(value);
        let attribute = match value {
            Value::Argument(index) => function.parameter(index).range,
            _ => instruction?.as_call().and_then(|(call, ..)| call.signature.result.range),
        };
        let (low, end) = match attribute {
            Some((low, end)) => (self.integer(Value::Constant(low))?, self.integer(Value::Constant(end))?),
            // Of several ranges, which are sorted, take all from the first to the last.
            None => match self.metadata(instruction?.range?) {
                [low, .., end] => (self.metadata_integer(low)?, self.metadata_integer(end)?),
                _ => return None,
            },
        };
        let width = self.types.integer_bits(self.type_of(function, value))?;
        (low.width() == width && end.width() == width && low != end).then_some((low, end))
    }

    pub fn string_attribute(&self, function: &Function, key: &str) -> Option<&str> {
        let (_, value) = function.string_attributes.iter().find(|(name, _)| name.of(&self.source) == key)?;
        Some(value.of(&self.source))
    }

    /// A value as IR spells it in an operand, without its type: `%p`, `@g`, `7`.
    pub fn operand_text(&self, function: &Function, value: Value) -> String {
        let id = match value {
            Value::Argument(index) => return format!("%{}", function.arguments[index as usize].name),
            Value::Instruction(id) => return format!("%{}", function[id].name),
            Value::Global(id) => return format!("@{}", self[id].spelling),
            Value::Constant(id) => id,
        };
        let Constant { ty, kind } = &self[id];
        let typed = |&value: &Value| {
            format!("{} {}", self.types.text(self.type_of(function, value)), self.operand_text(function, value))
        };
        match kind {
            ConstantKind::Integer(bits) if *ty == Type::I1 => bits.is_one().to_string(),
            ConstantKind::Integer(bits) => bits.to_string(),
            ConstantKind::Zero if *ty == Type::POINTER => "null".into(),
            ConstantKind::Zero => "zeroinitializer".into(),
            ConstantKind::Undef => "undef".into(),
            ConstantKind::Poison => "poison".into(),
            ConstantKind::BlockAddress { function, label } => {
                format!("blockaddress(@{}, %{label})", self[*function].spelling)
            }
            ConstantKind::Expression(expression) => {
                let operands = expression.operands.iter().map(typed).collect::<Vec<_>>().join(", ");
                let flag = |flag, text| if expression.flags.contains(flag) { text } else { "" };
                let flags = [flag(super::Flags::INBOUNDS, " inbounds"), flag(super::Flags::NUW, " nuw")].concat();
                let inside = match expression.op {
                    Op::GetElementPtr { source } => format!("{}, {operands}", self.types.text(source)),
                    Op::Cast(_) => format!("{operands} to {}", self.types.text(*ty)),
                    _ => operands,
                };
                format!("{}{flags} ({inside})", expression.op.name())
            }
            _ => "…".into(),
        }
    }
}
