//! Alias analysis on IR, as the DAG combiner consults it: scoped `noalias`, TBAA and BasicAA.
//!
//! Every answer is a `Verdict` that names the test that decided.

mod basic;
mod linear;
mod metadata;
mod objects;
pub(crate) mod ranges;

use std::cell::{OnceCell, RefCell};

use rustc_hash::FxHashMap;

use super::{AliasTags, Function, Layout, Module, Value};

/// The `size` bytes from `pointer` on. Without a size, any bytes around it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Location {
    pub pointer: Value,
    pub size: Option<u64>,
    pub tags: AliasTags,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Verdict {
    SameAddress,
    Overlap,
    UnknownDistance,
    UnrelatedPointers,
    NoMemory,
    DistinctObjects,
    ArgumentAndLocal,
    NotCaptured,
    ObjectTooSmall,
    BeforeObject,
    DisjointOffsets,
    DisjointStrides,
    DisjointRanges,
    DistinctIndexes,
    Scopes,
    Types,
}

impl Verdict {
    pub fn may_alias(self) -> bool {
        matches!(self, Self::SameAddress | Self::Overlap | Self::UnknownDistance | Self::UnrelatedPointers)
    }

    /// LLVM's name for the analysis that decided.
    pub fn analysis(self) -> &'static str {
        match self {
            Self::Scopes => "ScopedNoAliasAA",
            Self::Types => "TypeBasedAA",
            _ => "BasicAA",
        }
    }

    /// Completes "They may alias, since …" or "They cannot alias, since …".
    pub fn reason(self) -> &'static str {
        match self {
            Self::SameAddress => "they have the same address",
            Self::Overlap => "their bytes overlap",
            Self::UnknownDistance => "they start from one pointer, and nothing bounds the distance between them",
            Self::UnrelatedPointers => "neither their pointers nor their metadata tell them apart",
            Self::NoMemory => "one touches no memory: it is empty, or its pointer is null or undefined",
            Self::DistinctObjects => "they lie in different objects (globals, allocas or noalias pointers)",
            Self::ArgumentAndLocal => {
                "a plain argument cannot point to an alloca, or to what a noalias pointer reaches"
            }
            Self::NotCaptured => {
                "one lies in an object whose address never escapes, so the other pointer cannot hold it"
            }
            Self::ObjectTooSmall => "one is larger than the whole object that holds the other",
            Self::BeforeObject => "to meet, an inbounds offset would have to start before the other's object",
            Self::DisjointOffsets => "they start from one pointer, at offsets that keep their bytes apart",
            Self::DisjointStrides => "they are different parts of an array's elements, whatever the indexes",
            Self::DisjointRanges => "the range of an index keeps their bytes apart",
            Self::DistinctIndexes => "their indexes are known to differ",
            Self::Scopes => "the !noalias list of one covers the !alias.scope of the other",
            Self::Types => "their !tbaa tags name types that cannot share memory",
        }
    }
}

pub struct AliasAnalysis<'a> {
    module: &'a Module,
    function: &'a Function,
    layout: &'a Layout,
    cache: &'a AliasCache,
}

/// What earlier queries found out about one function.
#[derive(Default)]
pub struct AliasCache {
    captured: RefCell<FxHashMap<Value, bool>>,
    in_cycle: OnceCell<Vec<bool>>,
}

impl<'a> AliasAnalysis<'a> {
    pub fn new(module: &'a Module, function: &'a Function, layout: &'a Layout, cache: &'a AliasCache) -> Self {
        Self { module, function, layout, cache }
    }

    pub fn alias(&self, a: Location, b: Location) -> Verdict {
        let basic = basic::Query::new(self).check((a.pointer, a.size), (b.pointer, b.size));
        if !matches!(basic, Verdict::UnknownDistance | Verdict::UnrelatedPointers) {
            basic
        } else if metadata::scopes_differ(self.module, a.tags, b.tags) {
            Verdict::Scopes
        } else if metadata::types_differ(self.module, a.tags, b.tags) {
            Verdict::Types
        } else {
            basic
        }
    }

    /// Whether nothing ever writes to what the pointer points to.
    pub fn is_constant_memory(&self, pointer: Value, tags: AliasTags) -> bool {
        metadata::is_immutable(self.module, tags) || self.points_to_constants(pointer)
    }
}
