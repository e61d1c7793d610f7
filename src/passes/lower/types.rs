//! IR types as the DAG has them: a pointer is an integer, and an aggregate is a list of scalars and vectors.

use std::ops::Range;

use smallvec::SmallVec;

use crate::bits::MAX_WIDTH;
use crate::dag::{Float, Vt};
use crate::ir::{self, FloatKind, Type, TypeKind};
use crate::machine::Target;

/// The most scalars that an aggregate value may hold.
const MAX_MEMBERS: usize = 1 << 14;

/// The scalars of a type, each with its offset in memory.
pub type Members = SmallVec<[(Vt, u64); 2]>;

#[derive(Clone, Copy)]
pub struct ValueTypes<'a> {
    pub types: &'a ir::Types,
    pub layout: &'a ir::Layout,
    pub target: &'a Target,
}

impl ValueTypes<'_> {
    /// The DAG's type for a scalar or a vector.
    pub fn vt(&self, ty: Type) -> Result<Vt, String> {
        let vt = match self.types[ty] {
            TypeKind::Pointer => self.target.pointer,
            TypeKind::Integer(bits) if bits <= MAX_WIDTH => Vt::Int(bits),
            TypeKind::Float(FloatKind::Half) => Vt::Float(Float::Half),
            TypeKind::Float(FloatKind::BFloat) => Vt::Float(Float::Brain),
            TypeKind::Float(FloatKind::Float) => Vt::F32,
            TypeKind::Float(FloatKind::Double) => Vt::F64,
            TypeKind::Float(FloatKind::Quad) => Vt::Float(Float::Quad),
            TypeKind::Float(FloatKind::X86Extended) if self.target.legality.has_type(Vt::Float(Float::Extended)) => {
                Vt::Float(Float::Extended)
            }
            TypeKind::Vector { count, element } if count <= ir::MAX_LANES => self.vt(element)?.vector_of(count),
            _ => Vt::Untyped,
        };
        if vt == Vt::Untyped || self.target.legality.unmodelled.contains(&vt) {
            return Err(format!("a value of type `{}` is not modelled on {}", self.types.text(ty), self.target.name));
        }
        Ok(vt)
    }

    /// LLVM's `ComputeValueVTs`.
    pub fn members(&self, ty: Type) -> Result<Members, String> {
        let mut members = Members::new();
        self.collect_members(ty, 0, &mut members)?;
        Ok(members)
    }

    fn collect_members(&self, ty: Type, offset: u64, members: &mut Members) -> Result<(), String> {
        let types = self.types;
        if members.len() > MAX_MEMBERS {
            return Err(format!("this value has more than the limit of {MAX_MEMBERS} members"));
        } else if types.is_aggregate(ty) {
            let count = if self.layout.bits(ty) == 0 { 0 } else { types.member_count(ty) };
            for (index, member) in (0..count).filter_map(|index| Some((index, types.member(ty, index)?))) {
                self.collect_members(
                    member,
                    offset.wrapping_add(self.layout.member_offset(types, ty, index)),
                    members,
                )?;
            }
        } else if ty != Type::VOID {
            members.push((self.vt(ty)?, offset));
        }
        Ok(())
    }

    /// Which of an aggregate's members the indexes of an `extractvalue` or `insertvalue` name.
    pub fn member_range(&self, mut ty: Type, path: &[u32]) -> Result<Range<usize>, String> {
        let (all, mut offset) = (self.members(ty)?, 0);
        for &index in path {
            offset += self.layout.member_offset(self.types, ty, index.into());
            ty = self.types.member(ty, index.into()).unwrap_or(ty);
        }
        let first = all.partition_point(|member| member.1 < offset);
        Ok(first..first + self.members(ty)?.len())
    }
}
