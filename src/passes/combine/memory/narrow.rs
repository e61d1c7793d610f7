//! Narrowing loads: when only some bytes of a loaded value are used, only they are loaded.

use super::{access, require_simple};
use crate::bits::Bits;
use crate::build;
use crate::dag::{Extension, Flags, NodeId, Op, Value, Vt, common_alignment};
use crate::machine::Context;

/// The part of a load that is wanted.
#[derive(Clone, Copy)]
struct Field {
    extension: Extension,
    bits: u32,
    /// Its lowest bit in the loaded value.
    from: u32,
    /// Its lowest bit in the result.
    to: u32,
}

/// LLVM's `reduceLoadWidth`, for a `truncate`, `and`, right shift or `sign_extend_inreg`.
pub fn reduce_load_width(cx: &mut Context, node: Value) -> Option<Value> {
    let (op, vt, mut source) = (cx.op(node), cx.vt(node), cx.operand(node, 0));
    let mut field = Field { extension: Extension::None, bits: vt.bits(), from: 0, to: 0 };
    match op {
        _ if vt.is_vector() => return None,
        Op::SignExtendInReg => (field.extension, field.bits) = (Extension::Sign, cx.inner_type(node).bits()),
        Op::Srl | Op::Sra => {
            let load = cx.loaded(source)?;
            field.extension = if op == Op::Srl { Extension::Zero } else { Extension::Sign };
            field.from = cx.shift_amount(node)?;
            field.bits = load.vt.bits().checked_sub(field.from)?;
            [Extension::None, Extension::Any, field.extension].contains(&load.extension).then_some(())?;
        }
        Op::And => {
            let mask = cx.int_operand(node, 1).filter(|mask| mask.is_shifted_mask())?;
            let from = mask.trailing_zeros();
            field = Field { extension: Extension::Zero, bits: mask.count_ones(), from, to: from };
        }
        _ => {}
    }
    if op == Op::Srl || cx.op(source) == Op::Srl {
        let shift = if op == Op::Srl { node } else { source };
        source = cx.operand(shift, 0);
        field = field_under_shift(cx, shift, field)?;
    }
    cx.loaded(source)?;
    require_narrowable(cx, source, field)?;
    cx.light(source);

    let old = access(cx, source).clone();
    let offset = i64::from(
        if cx.target.big_endian { old.vt.bytes() as u32 * 8 - field.bits - field.from } else { field.from } / 8,
    );
    let address = cx.offset_address(cx.address(source), offset, Flags::NUW);
    cx.queue(address);
    let memory = old.piece(Vt::Int(field.bits), offset);
    let load =
        cx.predicated_as(source, |cx| cx.extending_load(field.extension, vt, cx.operand(source, 0), address, memory));
    cx.dag.replace_value(source.result(1), load.result(1));
    let amount = (field.to != 0).then(|| cx.constant(vt, field.to.into()));
    Some(amount.map_or(load, |amount| build!(cx, vt, (Shl load amount))))
}

/// The field, seen through a logical right shift of the load, and through a mask that is the shift's only user.
fn field_under_shift(cx: &Context, shift: Value, mut field: Field) -> Option<Field> {
    let load =
        cx.loaded(cx.operand(shift, 0)).filter(|load| load.extension != Extension::Sign && cx.has_one_use(shift))?;
    field.from = cx.shift_amount(shift)?;
    let available = load.vt.bits().checked_sub(field.from)?;
    if field.bits > available {
        (field.extension != Extension::Sign).then_some(())?;
        (field.extension, field.bits) = (Extension::Zero, available);
    }
    let user = cx.users(shift).next()?;
    let Some(mask) = cx.int_operand(user, 1).filter(|mask| cx.op(user) == Op::And && mask.is_shifted_mask()) else {
        return Some(field);
    };
    let (bits, offset) = (mask.count_ones(), mask.trailing_zeros());
    let fits = offset + bits <= field.bits && (offset == 0 || field.extension == Extension::Zero);
    let is_legal = cx.legality().is_load_legal(field.extension, cx.vt(shift), Vt::Int(bits));
    Some(if fits && is_legal { Field { bits, from: field.from + offset, to: offset, ..field } } else { field })
}

/// LLVM's `isLegalNarrowLdSt`.
fn require_narrowable(cx: &mut Context, load: Value, field: Field) -> Option<()> {
    let (old, narrow) = (access(cx, load).clone(), Vt::Int(field.bits));
    let is_inside = field.from + field.bits <= old.vt.bits();
    cx.require(
        "the wanted bits are whole bytes of the load",
        narrow.is_round() && field.from.is_multiple_of(8) && is_inside,
    )?;
    require_simple(cx, load)?;
    cx.require("nothing else uses the loaded value", cx.has_one_use(load))?;
    let align = common_alignment(old.align(), (field.from / 8).into());
    cx.require("the narrow load is aligned", field.from == 0 || cx.legality().allows_access(narrow, align))?;
    let is_legal = cx.legality().is_load_legal(field.extension, cx.vt(load), narrow);
    cx.require("the target has the narrow load", is_legal || !cx.operations_are_legal())
}

/// What a mask would have to be moved onto, in a tree of logic operations.
#[derive(Default)]
struct MaskTargets {
    loads: Vec<Value>,
    with_constants: Vec<NodeId>,
    other: Option<Value>,
}

/// LLVM's `SearchForAndLoads`.
fn find_mask_targets(cx: &mut Context, root: Value, mask: Bits) -> Option<MaskTargets> {
    let (bits, mut targets) = (mask.count_ones(), MaskTargets::default());
    let mut stack = vec![(root, 1), (root, 0)];
    while let Some((user, index)) = stack.pop() {
        let value = cx.operand(user, index);
        if let Some(constant) = cx.any_int(value) {
            if cx.op(user) != Op::And && !constant.is_subset_of(mask) {
                targets.with_constants.push(user.node);
            }
            continue;
        }
        cx.has_one_use(value).then_some(())?;
        match cx.op(value) {
            Op::Load => {
                require_narrowable(cx, value, Field { extension: Extension::Zero, bits, from: 0, to: 0 })?;
                if !cx.is_load(value, Extension::Zero) || access(cx, value).vt.bits() > bits {
                    targets.loads.push(value);
                }
            }
            Op::ZeroExtend if cx.width(cx.operand(value, 0)) <= bits => {}
            Op::AssertZext if cx.inner_type(value).bits() <= bits => {}
            Op::And | Op::Or | Op::Xor => stack.extend([(value, 1), (value, 0)]),
            _ => {
                let data_results = cx[value].types.iter().filter(|vt| vt.bits() > 0).count();
                (targets.other.replace(value).is_none() && data_results == 1).then_some(())?;
            }
        }
    }
    Some(targets)
}

/// Puts `and value, mask` between a value and all its users.
fn insert_mask(cx: &mut Context, value: Value, mask: Value) -> Value {
    let masked = build!(cx, cx.vt(value), (And value mask));
    cx.dag.replace_value(value, masked);
    if cx.op(masked) == Op::And { cx.dag.update_operands(masked.node, &[value, mask]).result(0) } else { masked }
}

/// LLVM's `BackwardsPropagateMask`: moves a mask up through logic operations, into the loads that feed them.
pub fn push_mask_into_loads(cx: &mut Context, node: Value) -> Option<Value> {
    let [tree, mask] = cx.operands(node);
    let bits = cx.int(mask).filter(|bits| bits.is_mask() && cx.op(tree) != Op::Load)?;
    let targets = find_mask_targets(cx, node, bits)?;
    cx.require("some load below the mask can be narrowed", !targets.loads.is_empty())?;
    if let Some(other) = targets.other {
        insert_mask(cx, other, mask);
    }
    for user in targets.with_constants {
        let [value, constant] = cx.operands(user);
        let constant = build!(cx, cx.vt(node), (And constant mask));
        let updated = cx.dag.update_operands(user, &[value, constant]);
        cx.dag.replace_value(user.result(0), updated.result(0));
    }
    for load in targets.loads {
        let masked = insert_mask(cx, cx.current(load), mask);
        if let Some(narrow) = reduce_load_width(cx, masked) {
            cx.combine_to(cx.current(load), &[narrow, narrow.result(1)]);
        }
    }
    let node = cx.current(node);
    cx.dag.replace_value(node, cx.operand(node, 0));
    Some(node)
}
