//! Questions about one node and its neighbours. Most take a `NodeId` or a `Value`.

use super::graph::Life;
use super::{Access, Cond, Dag, Detail, EdgeKind, Extension, Flags, NodeId, Op, Reg, Use, Value, Vt};
use crate::bits::Bits;

impl Dag {
    /// The live nodes, in the order of LLVM's node list.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = NodeId> + '_ {
        self.list.iter().copied().filter(|&id| self.is_live(id))
    }

    /// False for a node that is deleted, or not yet created.
    pub fn is_live(&self, node: impl Into<NodeId>) -> bool {
        self.life.get(node.into().index()) == Some(&Life::Live)
    }

    /// The entry token of a DAG made by `with_entry`.
    pub fn entry(&self) -> Value {
        NodeId(0).result(0)
    }

    pub fn root(&self) -> Value {
        self.root.unwrap_or(self.entry())
    }

    pub fn op(&self, node: impl Into<NodeId>) -> Op {
        self[node].op
    }

    pub fn vt(&self, value: Value) -> Vt {
        self[value].types.get(value.result as usize).copied().unwrap_or(Vt::Untyped)
    }

    /// The width of a value, or of each of its lanes.
    pub fn width(&self, value: Value) -> u32 {
        self.vt(value).element_bits()
    }

    pub fn flags(&self, node: impl Into<NodeId>) -> Flags {
        self[node].flags
    }

    pub fn has_flag(&self, node: impl Into<NodeId>, flags: Flags) -> bool {
        self[node].flags.contains(flags)
    }

    pub fn operand(&self, node: impl Into<NodeId>, index: usize) -> Value {
        self[node].operands[index]
    }

    /// The first `N` operands.
    pub fn operands<const N: usize>(&self, node: impl Into<NodeId>) -> [Value; N] {
        let operands = &self[node].operands;
        std::array::from_fn(|index| operands[index])
    }

    /// The first `N` operands, if the node has this opcode.
    pub fn operands_of<const N: usize>(&self, op: Op, node: impl Into<NodeId> + Copy) -> Option<[Value; N]> {
        (self.op(node) == op).then(|| self.operands(node))
    }

    pub fn results(&self, node: NodeId) -> impl Iterator<Item = Value> + use<> {
        (0..self[node].types.len() as u32).map(move |result| node.result(result))
    }

    /// The kind of every edge that leads to this value.
    pub fn edge_kind(&self, value: Value) -> EdgeKind {
        match self.vt(value) {
            Vt::Glue => EdgeKind::Glue,
            Vt::Chain if !self[value].is_leaf() => EdgeKind::Chain,
            _ => EdgeKind::Data,
        }
    }

    /// The node's first operand of a kind.
    pub fn input(&self, node: impl Into<NodeId>, kind: EdgeKind) -> Option<Value> {
        self[node].operands.iter().copied().find(|&operand| self.edge_kind(operand) == kind)
    }

    /// The node's first result of a kind.
    pub fn output(&self, node: impl Into<NodeId>, kind: EdgeKind) -> Option<Value> {
        self.results(node.into()).find(|&result| self.edge_kind(result) == kind)
    }

    /// The uses of all results, newest first.
    pub fn uses(&self, node: impl Into<NodeId>) -> impl Iterator<Item = Use> + '_ {
        self.uses.of(node.into())
    }

    /// The user of each use of any result, newest first.
    pub fn users(&self, node: impl Into<NodeId>) -> impl Iterator<Item = NodeId> + '_ {
        self.uses(node).map(|place| place.user)
    }

    pub fn used_value(&self, place: Use) -> Value {
        self.operand(place.user, place.index as usize)
    }

    pub fn value_uses(&self, value: Value) -> impl Iterator<Item = Use> + '_ {
        self.uses(value).filter(move |&place| self.used_value(place) == value)
    }

    /// The number of uses of all results together.
    pub fn use_count(&self, node: impl Into<NodeId>) -> usize {
        self.uses.count(node.into())
    }

    /// Whether this one result has exactly one use.
    pub fn has_one_use(&self, value: Value) -> bool {
        self.value_uses(value).take(2).count() == 1
    }

    pub fn is_value_used(&self, value: Value) -> bool {
        self.value_uses(value).next().is_some() || self.root == Some(value)
    }

    /// Whether the node has no user and is not the root.
    pub fn is_unused(&self, node: impl Into<NodeId>) -> bool {
        let node = node.into();
        self.uses.count(node) == 0 && self.root().node != node
    }

    /// The value of any integer constant, opaque and target constants included.
    pub fn any_int(&self, node: impl Into<NodeId>) -> Option<Bits> {
        if let Detail::Int { value, .. } = self[node].detail { Some(value) } else { None }
    }

    /// The value of an integer constant that may be folded.
    pub fn int(&self, node: impl Into<NodeId>) -> Option<Bits> {
        if let Detail::Int { value, opaque: false } = self[node].detail { Some(value) } else { None }
    }

    /// Whether this is the integer constant `value`, wrapped to its width.
    pub fn is_int(&self, node: impl Into<NodeId>, value: i64) -> bool {
        self.any_int(node).is_some_and(|int| int == Bits::from_i64(int.width(), value))
    }

    /// The constant that is operand `index`.
    pub fn int_operand(&self, node: impl Into<NodeId>, index: usize) -> Option<Bits> {
        self.int(*self[node].operands.get(index)?)
    }

    /// A shift's amount, if it is a constant below the width.
    pub fn shift_amount(&self, shift: Value) -> Option<u32> {
        self.int_operand(shift, 1).map(Bits::amount).filter(|&amount| amount < self.width(shift))
    }

    /// The bit pattern of a floating-point constant.
    pub fn float(&self, node: impl Into<NodeId>) -> Option<Bits> {
        if let Detail::Float(bits) = self[node].detail { Some(bits) } else { None }
    }

    pub fn is_undef(&self, node: impl Into<NodeId>) -> bool {
        matches!(self.op(node), Op::Undef | Op::Poison)
    }

    pub fn cond(&self, node: impl Into<NodeId>) -> Option<Cond> {
        if let Detail::Cond(condition) = self[node].detail { Some(condition) } else { None }
    }

    /// The type that a `ValueType` leaf names.
    pub fn named_type(&self, node: impl Into<NodeId>) -> Option<Vt> {
        if let Detail::Type(vt) = self[node].detail { Some(vt) } else { None }
    }

    /// The narrow type of a `sign_extend_inreg`, `AssertSext` or `AssertZext`.
    pub fn inner_type(&self, value: Value) -> Vt {
        self.named_type(self.operand(value, 1)).unwrap_or(self.vt(value))
    }

    pub fn register_of(&self, node: impl Into<NodeId>) -> Option<Reg> {
        if let Detail::Register(register) = self[node].detail { Some(register) } else { None }
    }

    pub fn frame_index_of(&self, node: impl Into<NodeId> + Copy) -> Option<i32> {
        match (self.op(node), &self[node].detail) {
            (Op::FrameIndex | Op::TargetFrameIndex, &Detail::Index { index, .. }) => Some(index),
            _ => None,
        }
    }

    pub fn access(&self, node: impl Into<NodeId>) -> Option<&Access> {
        if let Detail::Memory(access) = &self[node].detail { Some(access) } else { None }
    }

    /// The access of a `load`, if `value` is what it loaded.
    pub fn loaded(&self, value: Value) -> Option<&Access> {
        self.access(value).filter(|_| self.op(value) == Op::Load && value.result == 0)
    }

    pub fn is_load(&self, value: Value, extension: Extension) -> bool {
        self.loaded(value).is_some_and(|access| access.extension == extension)
    }

    /// The address operand of a load, a store or an atomic operation.
    pub fn address(&self, node: impl Into<NodeId> + Copy) -> Value {
        self.operand(node, if matches!(self.op(node), Op::Store | Op::AtomicStore) { 2 } else { 1 })
    }

    /// Which operand must be true for a load, a store or a trap to happen. Only pred32 has such operands.
    pub fn predicate_index(&self, node: impl Into<NodeId>) -> Option<usize> {
        let node = &self[node];
        let index = match node.op {
            Op::Load => 3,
            Op::Store => 4,
            Op::Trap | Op::DebugTrap => 1,
            Op::Machine(name) if name.ends_with("_IF") => node.operands.len().checked_sub(2)?,
            _ => return None,
        };
        (self.vt(*node.operands.get(index)?) == Vt::I1).then_some(index)
    }

    pub fn predicate_of(&self, node: impl Into<NodeId> + Copy) -> Option<Value> {
        self.predicate_index(node).map(|index| self.operand(node, index))
    }

    /// `x`, if this is `xor x, -1`.
    pub fn complemented(&self, value: Value) -> Option<Value> {
        self.operands_of(Op::Xor, value).filter(|&[_, mask]| self.is_int(mask, -1)).map(|[inner, _]| inner)
    }

    pub fn through_bitcasts(&self, mut value: Value) -> Value {
        while let Some([inner]) = self.operands_of(Op::Bitcast, value) {
            value = inner;
        }
        value
    }
}
