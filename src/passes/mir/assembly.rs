//! The operands of inline assembly. They come in groups, each after a constant that describes it.

use crate::dag::{Dag, NodeId};

/// The chain, the text, the source location and the properties come before the first group.
const FIRST_GROUP: usize = 4;

pub struct AssemblyGroup {
    /// The position of its description among the node's operands.
    pub position: usize,
    pub description: u32,
}

impl AssemblyGroup {
    pub fn all(dag: &Dag, node: NodeId) -> Vec<Self> {
        let at =
            |position: usize| Some(Self { position, description: dag.int_operand(node, position)?.low_u64() as u32 });
        std::iter::successors(at(FIRST_GROUP), |group| at(group.position + 1 + group.count())).collect()
    }

    pub fn count(&self) -> usize {
        (self.description >> 3 & 0x1fff) as usize
    }

    pub fn with_count(&self, count: usize) -> i64 {
        i64::from(self.description & !(0x1fff << 3)) | (count as i64) << 3
    }

    pub fn is_memory(&self) -> bool {
        self.description & 7 == 6
    }

    /// The number of the output group whose registers this input shares.
    pub fn tied_to(&self) -> Option<usize> {
        (self.description >> 31 == 1).then_some((self.description >> 16 & 0x7fff) as usize)
    }

    /// How MIR marks its registers, if they are written.
    pub fn definition(&self) -> Option<&'static str> {
        match self.description & 7 {
            2 => Some("def"),
            3 | 4 => Some("def early-clobber"),
            _ => None,
        }
    }
}
