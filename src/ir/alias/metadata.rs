//! What `!tbaa`, `!alias.scope` and `!noalias` say about two accesses.

use crate::ir::{AliasTags, MAX_NESTING, Metadata, MetadataId, Module};

fn node(operand: &Metadata) -> Option<MetadataId> {
    if let Metadata::Node(id) = operand { Some(*id) } else { None }
}

/// Whether, in some domain, one access is declared not to alias every scope that the other is in.
pub fn scopes_differ(module: &Module, a: AliasTags, b: AliasTags) -> bool {
    let list = |id: Option<MetadataId>| id.map_or(&[][..], |id| module.metadata(id)).iter().filter_map(node);
    let domain = |scope| module.metadata(scope).get(1).and_then(node);
    let excludes = |noalias, scopes| {
        list(noalias).filter_map(domain).any(|wanted| {
            let mut within = list(scopes).filter(|&scope| domain(scope) == Some(wanted)).peekable();
            within.peek().is_some() && within.all(|scope| list(noalias).any(|excluded| excluded == scope))
        })
    };
    excludes(a.noalias, b.scope) || excludes(b.noalias, a.scope)
}

/// An access of type `access` at `offset` in an object of type `base`.
#[derive(Clone, Copy)]
struct Tag {
    base: MetadataId,
    access: MetadataId,
    offset: u64,
    immutable: bool,
}

impl Tag {
    fn read(module: &Module, tags: AliasTags) -> Option<Self> {
        let id = tags.tbaa?;
        let number = |operand| Some(module.metadata_integer(operand)?.low_u64());
        let is_set =
            |rest: &[Metadata]| rest.first().and_then(|flag| module.metadata_integer(flag)?.to_u64()) == Some(1);
        match module.metadata(id) {
            // Types that start with their parent, not their name, are in the sized format, which we leave alone.
            [Metadata::Node(base), Metadata::Node(access), offset, rest @ ..]
                if !matches!(module.metadata(*access), [Metadata::Node(_), _, _, ..]) =>
            {
                Some(Self { base: *base, access: *access, offset: number(offset)?, immutable: is_set(rest) })
            }
            [Metadata::Text(_), _, rest @ ..] => {
                Some(Self { base: id, access: id, offset: 0, immutable: is_set(rest) })
            }
            _ => None,
        }
    }

    /// Whether this access may touch `inner`, if the object that `inner` is based on lies along its path.
    fn encloses(self, module: &Module, inner: Self, common: MetadataId) -> Option<bool> {
        if self.access == self.base && self.access == common {
            return Some(true);
        }
        let path = std::iter::successors(Some((self.base, self.offset)), |&(ty, offset)| field_at(module, ty, offset));
        let (ty, offset) = path.take(MAX_NESTING).find(|&(ty, _)| ty == inner.base)?;
        Some(offset == inner.offset || ty == self.access || inner.base == inner.access)
    }
}

/// The field that holds `offset`, and the offset within it. A scalar's one field is its parent.
fn field_at(module: &Module, ty: MetadataId, offset: u64) -> Option<(MetadataId, u64)> {
    module.metadata(ty).get(1..)?.chunks(2).rev().find_map(|field| {
        let start = field.get(1).and_then(|start| module.metadata_integer(start)).map_or(0, |start| start.low_u64());
        Some((node(&field[0])?, offset.checked_sub(start)?))
    })
}

pub fn is_immutable(module: &Module, tags: AliasTags) -> bool {
    Tag::read(module, tags).is_some_and(|tag| tag.immutable)
}

pub fn types_differ(module: &Module, a: AliasTags, b: AliasTags) -> bool {
    let (Some(first), Some(second)) = (Tag::read(module, a), Tag::read(module, b)) else { return false };
    let ancestors =
        |ty| std::iter::successors(Some(ty), |&ty| module.metadata(ty).get(1).and_then(node)).take(MAX_NESTING);
    // Without a common ancestor the types belong to different languages, and say nothing about each other.
    let Some(common) = ancestors(first.access).find(|&ty| ancestors(second.access).any(|other| other == ty)) else {
        return false;
    };
    !first.encloses(module, second, common).or_else(|| second.encloses(module, first, common)).unwrap_or(false)
}
