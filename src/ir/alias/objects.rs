//! The objects that pointers point into: their identity, size, alignment, and whether their address escapes.

use smallvec::{SmallVec, smallvec};

use super::AliasAnalysis;
use crate::ir::{Attribute, Attributes, CastOp, ConstantKind, GlobalKind, Linkage, MemoryEffects, Op, Type, Value};

/// How many casts and offsets are looked through.
pub const MAX_LOOKUP: usize = 10;
/// How many uses are examined before an address is assumed to escape.
const MAX_USES: usize = 100;

impl AliasAnalysis<'_> {
    /// The value that a pointer merely copies.
    pub(super) fn copied_pointer(&self, pointer: Value) -> Option<Value> {
        if let Some(global) = self.module.global(pointer) {
            let GlobalKind::Alias(target) = global.kind else { return None };
            return (global.linkage != Linkage::Interposable).then_some(target);
        }
        let definition = self.module.definition(self.function, pointer)?;
        match &definition.op {
            Op::Cast(CastOp::BitCast) => Some(definition.operands[0]),
            Op::Phi if definition.operands.len() == 1 => Some(definition.operands[0]),
            Op::Call(_)
                if self.module.intrinsic(definition).is_some_and(|name| name.starts_with("threadlocal.address")) =>
            {
                definition.operands.first().copied().filter(|&global| self.module.global(global).is_some())
            }
            Op::Call(call) | Op::Invoke(call) => {
                let returned = call.signature.parameters.iter().position(|p| p.has(Attribute::RETURNED))?;
                Some(definition.operands[returned])
                    .filter(|&argument| self.module.type_of(self.function, argument) == Type::POINTER)
            }
            _ => None,
        }
    }

    pub fn underlying_object(&self, pointer: Value) -> Value {
        let step = |&pointer: &Value| match self.module.definition(self.function, pointer) {
            Some(gep) if matches!(gep.op, Op::GetElementPtr { .. }) => Some(gep.operands[0]),
            _ => self.copied_pointer(pointer),
        };
        std::iter::successors(Some(pointer), step).take(MAX_LOOKUP + 1).last().unwrap_or(pointer)
    }

    /// The attributes of an argument or of a call's result.
    fn attributes(&self, value: Value) -> Attributes {
        match value {
            Value::Argument(index) => *self.function.parameter(index),
            _ => self
                .function
                .instruction(value)
                .and_then(|call| Some(call.as_call()?.0.signature.result))
                .unwrap_or_default(),
        }
    }

    fn op(&self, value: Value) -> Option<&Op> {
        self.module.definition(self.function, value).map(|definition| &definition.op)
    }

    /// Whether the pointer is the start of an object that no other pointer into this function can reach.
    pub(super) fn is_local_object(&self, pointer: Value) -> bool {
        matches!(self.op(pointer), Some(Op::Alloca { .. }))
            || self.attributes(pointer).has(Attribute::NO_ALIAS | Attribute::BY_VALUE)
    }

    pub(super) fn is_identified_object(&self, pointer: Value) -> bool {
        match self.module.global(pointer) {
            Some(global) => !matches!(global.kind, GlobalKind::Alias(_)),
            None => self.is_local_object(pointer),
        }
    }

    /// Whether the pointer can only hold a local object's address after that has escaped.
    pub(super) fn is_escape_source(&self, pointer: Value) -> bool {
        match self.module.definition(self.function, pointer) {
            Some(definition) if self.module.intrinsic(definition).is_some() => false,
            definition => matches!(
                definition.map(|definition| &definition.op),
                Some(
                    Op::Call(_)
                        | Op::Invoke(_)
                        | Op::Load(_)
                        | Op::Cast(CastOp::IntToPtr)
                        | Op::ExtractValue(_)
                        | Op::ExtractElement
                )
            ),
        }
    }

    pub(super) fn is_start_of_object(&self, pointer: Value) -> bool {
        let is_alloca = self.function.instruction(pointer).is_some_and(|found| matches!(found.op, Op::Alloca { .. }));
        is_alloca || (matches!(pointer, Value::Global(_)) && self.is_identified_object(pointer))
    }

    pub(super) fn is_captured(&self, object: Value) -> bool {
        *self.cache.captured.borrow_mut().entry(object).or_insert_with(|| self.find_capture(object))
    }

    fn find_capture(&self, object: Value) -> bool {
        let mut copies: SmallVec<[Value; 8]> = smallvec![object];
        let (mut next, mut uses) = (0, 0);
        while let Some(&pointer) = copies.get(next) {
            next += 1;
            uses += self.function.users(pointer).len();
            if uses > MAX_USES {
                return true;
            }
            for &id in self.function.users(pointer) {
                let user = &self.function[id];
                let (captures, copies_it) = match &user.op {
                    Op::Load(access) => (access.volatile, false),
                    Op::Store(access) => (access.volatile || user.operands[0] == pointer, false),
                    Op::AtomicRmw(_, access) | Op::CmpXchg { access, .. } => {
                        (access.volatile || user.operands[1..].contains(&pointer), false)
                    }
                    Op::ICmp(_) | Op::VaArg | Op::Ret => (false, false),
                    Op::GetElementPtr { .. } | Op::Cast(CastOp::BitCast) | Op::Phi | Op::Select => {
                        (user.ty != Type::POINTER, true)
                    }
                    Op::Call(call) | Op::Invoke(call) => {
                        let function = call.signature.function;
                        let cannot_tell = user.ty == Type::VOID
                            && function.memory.contains(MemoryEffects::NO_WRITE)
                            && function.flags.contains(Attribute::NO_UNWIND | Attribute::WILL_RETURN);
                        let keeps = |(parameter, &argument): (&Attributes, _)| {
                            argument == pointer && !parameter.has(Attribute::NO_CAPTURE | Attribute::BY_VALUE)
                        };
                        (!cannot_tell && call.signature.parameters.iter().zip(&user.operands).any(keeps), false)
                    }
                    _ => (true, false),
                };
                if captures {
                    return true;
                } else if copies_it && !copies.contains(&Value::Instruction(id)) {
                    copies.push(Value::Instruction(id));
                }
            }
        }
        false
    }

    /// The size of the alloca, global variable or `byval` argument that starts at the pointer.
    pub(super) fn object_size(&self, pointer: Value) -> Option<u64> {
        if let Some(global) = self.module.global(pointer) {
            let GlobalKind::Variable { ty, .. } = global.kind else { return None };
            return (global.linkage != Linkage::ExternWeak).then(|| self.layout.alloc_size(ty));
        }
        if let Some(&Op::Alloca { allocated, .. }) = self.op(pointer) {
            let count = self.module.integer(self.function.instruction(pointer)?.operands[0])?;
            return self.layout.alloc_size(allocated).checked_mul(count.to_u64()?);
        }
        let attributes = self.attributes(pointer);
        attributes.pointee.filter(|_| attributes.has(Attribute::BY_VALUE)).map(|ty| self.layout.alloc_size(ty))
    }

    pub(super) fn dereferenceable_bytes(&self, pointer: Value) -> u64 {
        let attributes = self.attributes(pointer);
        let pointee = attributes.pointee.map(|ty| self.layout.store_size(ty));
        attributes.dereferenceable.max(self.object_size(pointer).or(pointee).unwrap_or(0))
    }

    /// The alignment that a pointer's own definition promises, like `Value::getPointerAlignment`.
    pub fn pointer_align(&self, pointer: Value) -> u64 {
        if let Some(global) = self.module.global(pointer) {
            return match (global.align, &global.kind) {
                (_, GlobalKind::Function { .. }) => 1,
                (Some(align), _) => align.into(),
                (None, &GlobalKind::Variable { ty, initializer: Some(_), .. })
                    if matches!(global.linkage, Linkage::External | Linkage::Local) =>
                {
                    self.layout.preferred_align(ty).max(if self.layout.bits(ty) > 128 { 16 } else { 1 })
                }
                (None, &GlobalKind::Variable { ty, .. }) => self.layout.align(ty),
                _ => 1,
            };
        }
        if let Some(&Op::Alloca { allocated, align }) = self.op(pointer) {
            return align.map_or(self.layout.preferred_align(allocated), u64::from);
        }
        let attributes = self.attributes(pointer);
        let returned = attributes.pointee.filter(|_| attributes.has(Attribute::STRUCT_RETURN));
        attributes.align.map(u64::from).or(returned.map(|ty| self.layout.align(ty))).unwrap_or(1)
    }

    /// Whether `size` bytes at the pointer are known to exist, and the pointer to be aligned.
    pub fn is_dereferenceable(&self, pointer: Value, size: u64, align: u64) -> bool {
        let mut pending: SmallVec<[(Value, u64); 4]> = smallvec![(pointer, size)];
        for _ in 0..4 * MAX_LOOKUP {
            let Some((pointer, size)) = pending.pop() else { return true };
            match self.module.definition(self.function, pointer) {
                Some(gep) if matches!(gep.op, Op::GetElementPtr { .. }) => {
                    match self.layout.constant_offset(self.module, gep).and_then(|offset| u64::try_from(offset).ok()) {
                        Some(offset) if offset % align == 0 => {
                            pending.push((gep.operands[0], size.saturating_add(offset)))
                        }
                        _ => return false,
                    }
                }
                Some(select) if select.op == Op::Select => {
                    pending.extend(select.operands[1..].iter().map(|&p| (p, size)))
                }

                _ if self.dereferenceable_bytes(pointer) >= size.max(1) && self.pointer_align(pointer) >= align => {}
                Some(_) if let Some(original) = self.copied_pointer(pointer) => pending.push((original, size)),
                _ => return false,
            }
        }
        false
    }

    pub(super) fn points_to_constants(&self, pointer: Value) -> bool {
        let mut pending: SmallVec<[Value; 8]> = smallvec![pointer];
        let mut seen: SmallVec<[Value; 8]> = SmallVec::new();
        for _ in 0..8 {
            let Some(pointer) = pending.pop() else { break };
            let object = self.underlying_object(pointer);
            match self.function.instruction(object) {
                _ if seen.contains(&object) => {}
                Some(select) if select.op == Op::Select => pending.extend_from_slice(&select.operands[1..]),
                Some(phi) if phi.op == Op::Phi => pending.extend_from_slice(&phi.operands),
                _ if self.module.global(object).is_some_and(|global| global.is_constant()) => {}
                _ => return false,
            }
            seen.push(object);
        }
        pending.is_empty()
    }

    pub(super) fn is_invalid_pointer(&self, object: Value) -> bool {
        self.module.constant(object) == Some(&ConstantKind::Zero) && !self.function.has(Attribute::NULL_IS_VALID)
    }
}
