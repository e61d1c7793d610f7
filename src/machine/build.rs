//! Making nodes: the `get…` methods of LLVM's `SelectionDAG`, and the `build!` macro for whole expressions.

use std::rc::Rc;

use smallvec::SmallVec;

use super::Context;
use crate::bits::Bits;
use crate::dag::{
    Access, Cond, Detail, Extension, Flags, MemFlags, MemOperand, Node, NodeId, Op, Place, Pointer, Reg, Value, Vt,
};

/// Builds an expression, inner nodes first: `build!(cx, vt, (Add x (Shl y 2)))`.
///
/// A node has the type of the one around it, unless written `(Truncate:narrow x)`; `(Add[flags] x y)` gives it flags.
/// An opcode is a variant of `Op`, a name in scope or `{an expression}`. An operand is a nested node, or a name, a
/// number or `{an expression}` of a type that has `IntoOperand`.
#[macro_export]
macro_rules! build {
    ($cx:expr, $vt:expr, ($op:tt $([$flags:expr])? : $own:tt $($operand:tt)*)) => {
        $crate::build!($cx, $crate::build!(@plain $own), ($op $([$flags])? $($operand)*))
    };
    ($cx:expr, $vt:expr, ($op:tt [$flags:expr] $($operand:tt)*)) => {{
        let (op, vt, flags) = ($crate::build!(@op $op), $vt, $flags);
        let mut operands = smallvec::SmallVec::<[$crate::dag::Value; 5]>::new();
        $(
            let operand = $crate::build!(@operand $cx, vt, $operand);
            operands.push($crate::machine::IntoOperand::into_operand(operand, $cx, op, vt, &operands));
        )*
        $cx.node_with(op, vt, &operands, flags)
    }};
    ($cx:expr, $vt:expr, ($op:tt $($operand:tt)*)) => {
        $crate::build!($cx, $vt, ($op [$crate::dag::Flags::NONE] $($operand)*))
    };
    (@op $name:ident) => {{
        #[allow(unused_imports)]
        use $crate::dag::Op::*;
        $name
    }};
    (@op { $op:expr }) => { $op };
    (@operand $cx:expr, $vt:expr, ($($node:tt)*)) => { $crate::build!($cx, $vt, ($($node)*)) };
    (@operand $cx:expr, $vt:expr, $other:tt) => { $crate::build!(@plain $other) };
    (@plain { $value:expr }) => { $value };
    (@plain $value:expr) => { $value };
}

/// What `build!` takes as an operand.
pub trait IntoOperand {
    /// Makes the operand that follows `before` in an `op` node of type `vt`.
    fn into_operand(self, cx: &mut Context, op: Op, vt: Vt, before: &[Value]) -> Value;
}

impl IntoOperand for Value {
    fn into_operand(self, _: &mut Context, _: Op, _: Vt, _: &[Value]) -> Value {
        self
    }
}

impl IntoOperand for Cond {
    fn into_operand(self, cx: &mut Context, _: Op, _: Vt, _: &[Value]) -> Value {
        cx.condition(self)
    }
}

impl IntoOperand for Vt {
    fn into_operand(self, cx: &mut Context, _: Op, _: Vt, _: &[Value]) -> Value {
        cx.value_type(self)
    }
}

/// The type of a constant in this place: a shift amount's, the other side's of a comparison, or else the node's.
fn constant_type(cx: &Context, op: Op, vt: Vt, before: &[Value]) -> Vt {
    match *before {
        [_] if op.takes_shift_amount() => cx.shift_amount_type(vt),
        [left] if matches!(op, Op::SetCc | Op::SelectCc) => cx.vt(left),
        [_] if matches!(op, Op::ExtractElement | Op::ExtractVectorElt | Op::ExtractSubvector) => cx.pointer_type(),
        [_, _] if matches!(op, Op::InsertVectorElt | Op::InsertSubvector) => cx.pointer_type(),
        _ => vt,
    }
}

impl IntoOperand for Bits {
    fn into_operand(self, cx: &mut Context, op: Op, vt: Vt, before: &[Value]) -> Value {
        cx.constant_bits(constant_type(cx, op, vt, before), self)
    }
}

macro_rules! number_operands {
    ($($number:ty)*) => {$(
        impl IntoOperand for $number {
            fn into_operand(self, cx: &mut Context, op: Op, vt: Vt, before: &[Value]) -> Value {
                match op {
                    Op::Machine(_) => cx.target_constant(cx.pointer_type(), self.into()),
                    _ => cx.constant(constant_type(cx, op, vt, before), self.into()),
                }
            }
        }
    )*};
}

number_operands!(i32 u32 i64);

impl Context {
    /// A node exactly as given, shared if it exists, but not folded. Returns its first result.
    pub fn raw(&mut self, node: Node) -> Value {
        self.dag.create(node).result(0)
    }

    pub fn leaf(&mut self, op: Op, vt: Vt, detail: Detail) -> Value {
        self.raw(Node::new(op, &[vt], &[]).with_detail(detail))
    }

    /// LLVM's `getNode`: folds what is trivial, and shares what exists.
    pub fn node(&mut self, op: Op, vt: Vt, operands: &[Value]) -> Value {
        self.node_with(op, vt, operands, Flags::NONE)
    }

    pub fn node_with(&mut self, op: Op, vt: Vt, operands: &[Value], flags: Flags) -> Value {
        self.multi_with(op, &[vt], operands, flags)
    }

    /// `getNode` for several results. Returns the first.
    pub fn multi(&mut self, op: Op, types: &[Vt], operands: &[Value]) -> Value {
        self.multi_with(op, types, operands, Flags::NONE)
    }

    pub fn multi_with(&mut self, op: Op, types: &[Vt], operands: &[Value], flags: Flags) -> Value {
        let mut node = Node::new(op, types, operands).with_flags(flags);
        if op.is_commutative() && self.is_fixed(operands[0]) && !self.is_fixed(operands[1]) {
            node.operands.swap(0, 1);
        }
        self.fold(&node).unwrap_or_else(|| self.raw(node))
    }

    /// Whether this node exists already.
    pub fn existing(&self, op: Op, vt: Vt, operands: &[Value]) -> Option<Value> {
        self.find(&Node::new(op, &[vt], operands)).map(|node| node.result(0))
    }

    /// An integer constant, wrapped to the type; for a vector type, the same in each lane.
    pub fn constant(&mut self, vt: Vt, value: i64) -> Value {
        self.constant_bits(vt, Bits::from_i64(vt.element_bits(), value))
    }

    /// An integer or floating-point constant with this bit pattern, zero-extended or truncated to the type.
    pub fn constant_bits(&mut self, vt: Vt, value: Bits) -> Value {
        let value = value.resize(vt.element_bits());
        let scalar = match vt.element() {
            float @ Vt::Float(_) => self.leaf(Op::ConstantFp, float, Detail::Float(value)),
            integer => self.leaf(Op::Constant, integer, Detail::Int { value, opaque: false }),
        };
        if vt.is_vector() { self.node(Op::BuildVector, vt, &vec![scalar; vt.lanes() as usize]) } else { scalar }
    }

    pub fn target_constant(&mut self, vt: Vt, value: i64) -> Value {
        self.leaf(Op::TargetConstant, vt, Detail::Int { value: Bits::from_i64(vt.bits(), value), opaque: false })
    }

    /// True is 1 in a scalar, and all ones in a vector lane.
    pub fn boolean(&mut self, vt: Vt, value: bool) -> Value {
        self.constant(vt, i64::from(value) * if vt.is_vector() { -1 } else { 1 })
    }

    pub fn shift_amount_type(&self, shifted: Vt) -> Vt {
        if shifted.is_vector() { shifted } else { self.legality().shift_amount }
    }

    pub fn undef(&mut self, vt: Vt) -> Value {
        self.leaf(Op::Undef, vt, Detail::None)
    }

    pub fn poison(&mut self, vt: Vt) -> Value {
        self.leaf(Op::Poison, vt, Detail::None)
    }

    pub fn condition(&mut self, condition: Cond) -> Value {
        self.leaf(Op::CondCode, Vt::Chain, Detail::Cond(condition))
    }

    pub fn value_type(&mut self, vt: Vt) -> Value {
        self.leaf(Op::ValueType, Vt::Chain, Detail::Type(vt))
    }

    pub fn register(&mut self, vt: Vt, register: Reg) -> Value {
        self.leaf(Op::Register, vt, Detail::Register(register))
    }

    pub fn frame_index(&mut self, index: i32) -> Value {
        self.leaf(Op::FrameIndex, self.pointer_type(), Detail::Index { index, target_flags: 0 })
    }

    pub fn token_factor(&mut self, chains: &[Value]) -> Value {
        self.node(Op::TokenFactor, Vt::Chain, chains)
    }

    pub fn merge_values(&mut self, values: &[Value]) -> Value {
        let types: SmallVec<[Vt; 4]> = values.iter().map(|&value| self.vt(value)).collect();
        self.multi(Op::MergeValues, &types, values)
    }

    pub fn setcc(&mut self, vt: Vt, left: Value, right: Value, condition: Cond) -> Value {
        build!(self, vt, (SetCc left right condition))
    }

    /// A `select`, or a `vselect` if the condition is a vector.
    pub fn select(&mut self, condition: Value, yes: Value, no: Value) -> Value {
        let op = if self.vt(condition).is_vector() { Op::VSelect } else { Op::Select };
        self.node(op, self.vt(yes), &[condition, yes, no])
    }

    pub fn not(&mut self, value: Value) -> Value {
        build!(self, self.vt(value), (Xor value {-1}))
    }

    /// Flips a boolean.
    pub fn logical_not(&mut self, value: Value) -> Value {
        let truth = self.boolean(self.vt(value), true);
        build!(self, self.vt(value), (Xor value truth))
    }

    pub fn negate(&mut self, value: Value) -> Value {
        build!(self, self.vt(value), (Sub 0 value))
    }

    pub fn freeze(&mut self, value: Value) -> Value {
        self.node(Op::Freeze, self.vt(value), &[value])
    }

    pub fn bitcast(&mut self, vt: Vt, value: Value) -> Value {
        self.node(Op::Bitcast, vt, &[value])
    }

    /// Widens with `extension`, or truncates, or does nothing.
    pub fn resize(&mut self, extension: Op, vt: Vt, value: Value) -> Value {
        self.node(if vt.element_bits() > self.width(value) { extension } else { Op::Truncate }, vt, &[value])
    }

    /// Clears the bits above the lowest `bits`.
    pub fn zero_extend_in_reg(&mut self, value: Value, bits: u32) -> Value {
        let width = self.width(value);
        if bits == width { value } else { build!(self, self.vt(value), (And value {Bits::low(width, bits)})) }
    }

    /// LLVM's `getMemBasePlusOffset`.
    pub fn offset_address(&mut self, base: Value, offset: i64, flags: Flags) -> Value {
        build!(self, self.vt(base), (Add[flags] base offset))
    }

    /// Has the results value and chain, and also glue if `glue` is given, even as `Some(None)`.
    pub fn copy_from_reg(&mut self, chain: Value, register: Reg, vt: Vt, glue: Option<Option<Value>>) -> Value {
        let mut operands = vec![chain, self.register(vt, register)];
        operands.extend(glue.flatten());
        self.multi(Op::CopyFromReg, &[vt, Vt::Chain, Vt::Glue][..2 + usize::from(glue.is_some())], &operands)
    }

    /// Has a chain result, and also glue if `glue` is given, even as `Some(None)`.
    pub fn copy_to_reg(&mut self, chain: Value, register: Reg, value: Value, glue: Option<Option<Value>>) -> Value {
        let mut operands = vec![chain, self.register(self.vt(value), register), value];
        operands.extend(glue.flatten());
        self.multi(Op::CopyToReg, &[Vt::Chain, Vt::Glue][..1 + usize::from(glue.is_some())], &operands)
    }

    /// A plain load of `memory.vt`.
    pub fn load(&mut self, chain: Value, address: Value, memory: MemOperand) -> Value {
        self.extending_load(Extension::None, memory.vt, chain, address, memory)
    }

    pub fn extending_load(
        &mut self,
        extension: Extension,
        vt: Vt,
        chain: Value,
        address: Value,
        memory: MemOperand,
    ) -> Value {
        let extension = if vt == memory.vt { Extension::None } else { extension };
        let memory = self.complete_access(memory, address, MemFlags::LOAD);
        let offset = self.undef(self.vt(address));
        let access = Access { memory, extension, truncating: false };
        self.raw_access(Node::new(Op::Load, &[vt, Vt::Chain], &[chain, address, offset]), access)
    }

    /// A store, which truncates if `memory.vt` is not the value's type.
    pub fn store(&mut self, chain: Value, value: Value, address: Value, memory: MemOperand) -> Value {
        let truncating = memory.vt != self.vt(value);
        let memory = self.complete_access(memory, address, MemFlags::STORE);
        let offset = self.undef(self.vt(address));
        let access = Access { memory, extension: Extension::None, truncating };
        self.raw_access(Node::new(Op::Store, &[Vt::Chain], &[chain, value, address, offset]), access)
    }

    fn raw_access(&mut self, mut node: Node, mut access: Access) -> Value {
        let needs_predicate = access.flags.contains(MemFlags::PREDICATED);
        assert!(self.predicate.is_some() || !needs_predicate, "a predicated access is rebuilt outside `predicated_as`");
        access.memory.flags.set(MemFlags::PREDICATED, self.predicate.is_some());
        node.operands.extend(self.predicate);
        self.raw(node.with_detail(Detail::Memory(Rc::new(access))))
    }

    /// The loads and stores that `build` makes happen only when `access` does.
    pub fn predicated_as<T>(&mut self, access: impl Into<NodeId> + Copy, build: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.predicate, self.dag.predicate_of(access));
        let built = build(self);
        self.predicate = outer;
        built
    }

    /// Sets the direction, and names the place if it is unknown but plainly a stack object.
    fn complete_access(&self, mut memory: MemOperand, address: Value, direction: MemFlags) -> MemOperand {
        memory.flags = (memory.flags - MemFlags::LOAD - MemFlags::STORE) | direction;
        let (base, offset) = match (self.op(address), self.int_operand(address, 1)) {
            (Op::Add, Some(offset)) => (self.operand(address, 0), offset.low_i64()),
            _ => (address, 0),
        };
        if let (Place::Unknown, Some(index)) = (&memory.pointer.place, self.frame_index_of(base)) {
            memory.pointer = Pointer { place: Place::Frame(index), offset };
        }
        memory
    }
}
