//! IR types, interned so that equal types have equal ids. Every pointer is opaque: `i32*` reads as `ptr`.

use std::ops::Index;

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Type(pub(super) u32);

impl Type {
    pub const VOID: Self = Self(0);
    pub const POINTER: Self = Self(1);
    pub const I1: Self = Self(2);
    pub const I8: Self = Self(3);
    pub const I16: Self = Self(4);
    pub const I32: Self = Self(5);
    pub const I64: Self = Self(6);
    pub const LABEL: Self = Self(7);
    pub const METADATA: Self = Self(8);
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum FloatKind {
    Half,
    BFloat,
    Float,
    Double,
    X86Extended,
    Quad,
    DoubleDouble,
}

impl FloatKind {
    pub fn bits(self) -> u32 {
        match self {
            Self::Half | Self::BFloat => 16,
            Self::Float => 32,
            Self::Double => 64,
            Self::X86Extended => 80,
            Self::Quad | Self::DoubleDouble => 128,
        }
    }

    pub fn name(self) -> &'static str {
        ["half", "bfloat", "float", "double", "x86_fp80", "fp128", "ppc_fp128"][self as usize]
    }
}

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum TypeKind {
    Void,
    Pointer,
    Integer(u32),
    Label,
    Metadata,
    Float(FloatKind),
    Vector {
        count: u32,
        element: Type,
    },
    Array {
        count: u64,
        element: Type,
    },
    Struct {
        fields: Vec<Type>,
        packed: bool,
        name: Option<String>,
    },
    Function {
        result: Type,
        parameters: Vec<Type>,
        variadic: bool,
    },
    /// A type without a size: an opaque or undefined struct, a token, a scalable vector or a target's own type.
    Opaque(String),
}

#[derive(Clone, Debug)]
pub struct Types {
    kinds: Vec<TypeKind>,
    ids: FxHashMap<TypeKind, Type>,
}

impl Default for Types {
    fn default() -> Self {
        use TypeKind::{Integer, Label, Metadata, Pointer, Void};
        let mut types = Self { kinds: Vec::new(), ids: FxHashMap::default() };
        for kind in [Void, Pointer, Integer(1), Integer(8), Integer(16), Integer(32), Integer(64), Label, Metadata] {
            types.intern(kind);
        }
        types
    }
}

impl Index<Type> for Types {
    type Output = TypeKind;

    fn index(&self, ty: Type) -> &TypeKind {
        &self.kinds[ty.0 as usize]
    }
}

impl Types {
    pub fn intern(&mut self, kind: TypeKind) -> Type {
        *self.ids.entry(kind).or_insert_with_key(|kind| {
            self.kinds.push(kind.clone());
            Type(self.kinds.len() as u32 - 1)
        })
    }

    pub fn all(&self) -> impl Iterator<Item = Type> + use<> {
        (0..self.kinds.len() as u32).map(Type)
    }

    /// A vector's element, or the type itself.
    pub fn scalar(&self, ty: Type) -> Type {
        if let TypeKind::Vector { element, .. } = self[ty] { element } else { ty }
    }

    pub fn lanes(&self, ty: Type) -> Option<u32> {
        if let TypeKind::Vector { count, .. } = self[ty] { Some(count) } else { None }
    }

    pub fn integer_bits(&self, ty: Type) -> Option<u32> {
        if let TypeKind::Integer(bits) = self[ty] { Some(bits) } else { None }
    }

    pub fn float(&self, ty: Type) -> Option<FloatKind> {
        if let TypeKind::Float(kind) = self[ty] { Some(kind) } else { None }
    }

    pub fn is_aggregate(&self, ty: Type) -> bool {
        matches!(self[ty], TypeKind::Array { .. } | TypeKind::Struct { .. })
    }

    pub fn is_struct(&self, ty: Type) -> bool {
        matches!(self[ty], TypeKind::Struct { .. })
    }

    /// How many members a struct, array or vector has.
    pub fn member_count(&self, ty: Type) -> u64 {
        match &self[ty] {
            TypeKind::Struct { fields, .. } => fields.len() as u64,
            TypeKind::Array { count, .. } => *count,
            TypeKind::Vector { count, .. } => (*count).into(),
            _ => 0,
        }
    }

    /// The type of a struct's field, or of any element of an array or vector.
    pub fn member(&self, ty: Type, index: u64) -> Option<Type> {
        match &self[ty] {
            TypeKind::Struct { fields, .. } => fields.get(usize::try_from(index).ok()?).copied(),
            TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => Some(*element),
            _ => None,
        }
    }

    /// The type as IR spells it.
    pub fn text(&self, ty: Type) -> String {
        let list = |types: &[Type]| types.iter().map(|&ty| self.text(ty)).collect::<Vec<_>>().join(", ");
        match &self[ty] {
            TypeKind::Void => "void".into(),
            TypeKind::Pointer => "ptr".into(),
            TypeKind::Integer(bits) => format!("i{bits}"),
            TypeKind::Label => "label".into(),
            TypeKind::Metadata => "metadata".into(),
            TypeKind::Float(kind) => kind.name().into(),
            TypeKind::Vector { count, element } => format!("<{count} x {}>", self.text(*element)),
            TypeKind::Array { count, element } => format!("[{count} x {}]", self.text(*element)),
            TypeKind::Struct { name: Some(name), .. } | TypeKind::Opaque(name) => name.clone(),
            TypeKind::Struct { fields, packed: true, .. } => format!("<{{ {} }}>", list(fields)),
            TypeKind::Struct { fields, .. } => format!("{{ {} }}", list(fields)),
            TypeKind::Function { result, parameters, variadic } => {
                format!("{} ({}{})", self.text(*result), list(parameters), if *variadic { ", ..." } else { "" })
            }
        }
    }
}
