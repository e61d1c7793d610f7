//! Reads the details that an import keeps as text, so that rules can reason about them.
//!
//! A node that is not fully understood becomes an opaque one, which no rule matches and no access moves past.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::bits::MAX_WIDTH;
use crate::dag::{
    Access, Dag, Detail, Edit, Extension, Family, Global, Label, MemFlags, MemOperand, Node, NodeId, Op, Place,
    Pointer, Vt,
};
use crate::ir;
use crate::machine::{Context, FrameObject};

const MOST_FRAME_OBJECTS: u32 = 1 << 16;

/// Fills the context's empty DAG with the imported one.
pub fn adopt(cx: &mut Context, imported: &Dag) {
    let mut order: Vec<NodeId> = imported.nodes().collect();
    order.sort_by_key(|&node| imported.op(node) != Op::EntryToken);
    if order.first().is_none_or(|&first| imported.op(first) != Op::EntryToken) {
        cx.dag.import(Node { label: Label::Unnamed(0), ..Node::new(Op::EntryToken, &[Vt::Chain], &[]) });
    }
    let ids: FxHashMap<NodeId, NodeId> = order.iter().copied().zip((cx.next_id().0..).map(NodeId)).collect();
    let mut globals = FxHashMap::default();
    for &id in &order {
        let mut node = understand(cx, imported, id, &mut globals).unwrap_or_else(|| opaque(&imported[id]));
        node.operands.iter_mut().for_each(|operand| operand.node = ids[&operand.node]);
        cx.dag.import(node);
    }
    // LLVM's list is in order of creation, which the numbers still show.
    let mut list: Vec<NodeId> = cx.nodes().collect();
    list.sort_by_key(|&node| cx[node].label.number());
    cx.dag.edit(Edit::Reorder(list.into()));
    cx.dag.set_root(ids[&imported.root().node].result(imported.root().result));
    cx.dag.resume_editing();
}

fn opaque(node: &Node) -> Node {
    let is_foreign = matches!(node.op, Op::Stub | Op::EntryToken | Op::Target(_) | Op::Machine(_));
    let op = if is_foreign { node.op } else { Op::Target(node.name()) };
    Node { op, detail: Detail::Text(node.details().to_string().into()), ..node.clone() }
}

fn understand(cx: &mut Context, dag: &Dag, id: NodeId, globals: &mut FxHashMap<Rc<str>, Rc<Global>>) -> Option<Node> {
    let node = &dag[id];
    let is_modelled = |vt: Vt| !matches!(vt, Vt::Foreign(_)) && vt.element_bits() <= MAX_WIDTH;
    let mut types = node.types.iter().copied().chain(node.operands.iter().map(|&operand| dag.vt(operand)));
    (types.all(is_modelled) && dag.is_well_typed(id)).then_some(())?;
    let text = node.details().to_string();
    let detail = match (node.op, &node.detail) {
        (Op::Load | Op::Store, _) => Detail::Memory(Rc::new(access(cx, dag, id, &text)?)),
        (Op::GlobalAddress, _) => {
            let (global, offset) = text.strip_prefix('<')?.rsplit_once('>')?;
            let (name, count): (Rc<str>, _) = (global[global.rfind('@')?..].into(), globals.len() as u32);
            let value = ir::Value::Global(ir::GlobalId(count));
            let global =
                globals.entry(name.clone()).or_insert_with(|| Global { name, value, align: 1, is_alias: false }.into());
            Detail::Global { global: global.clone(), offset: offset.replace(' ', "").parse().ok()?, target_flags: 0 }
        }
        (Op::FrameIndex | Op::TargetFrameIndex, &Detail::Index { index, .. }) => {
            (index.unsigned_abs() < MOST_FRAME_OBJECTS).then(|| declare_frame_object(cx, index))?;
            node.detail.clone()
        }
        (Op::CopyFromReg | Op::CopyToReg, _) => (node.operands.len() > 1).then(|| node.detail.clone())?,
        (Op::Register | Op::BasicBlock | Op::TokenFactor | Op::EntryToken | Op::BrCond | Op::Br, detail) => {
            detail.clone()
        }
        (_, Detail::Text(_)) => return None,
        (op, detail) => (op.family() != Family::Memory && op.has_fixed_shape()).then(|| detail.clone())?,
    };
    Some(Node { detail, ..node.clone() })
}

/// A dump gives neither size nor place, so each object is taken to be large, and apart from the others.
fn declare_frame_object(cx: &mut Context, index: i32) {
    let frame = &mut cx.function.frame;
    let (objects, count) = if index < 0 { (&mut frame.fixed, -index) } else { (&mut frame.objects, index + 1) };
    for number in objects.len() as i64..count.into() {
        objects.push(FrameObject { size: 1 << 32, align: 1, offset: number << 32, ..FrameObject::default() });
    }
}

fn number_after(text: &str, marker: &str) -> Option<u64> {
    text.split_once(marker)?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// Reads `<(load (s32) from %ir.p, align 2), sext from i32>`, `<(load 4 from %ir.p)>` or `<LD4[%p](align=2)>`.
fn access(cx: &Context, dag: &Dag, id: NodeId, text: &str) -> Option<Access> {
    let is_load = dag.op(id) == Op::Load;
    let operands = &dag[id].operands;
    let is_plain = operands.len() == if is_load { 3 } else { 4 } && dag[id].types.len() == 1 + usize::from(is_load);
    let is_atomic = ["unordered", "monotonic", "acquire", "release", "seq_cst"].iter().any(|word| text.contains(word));
    (is_plain && dag.is_undef(*operands.last()?) && !is_atomic && !text.contains("addrspace")).then_some(())?;
    dag.vt(dag.address(id)).is_scalar_integer().then_some(())?;

    let value = dag.vt(if is_load { id.result(0) } else { operands[1] });
    let kinds = [("anyext from ", Extension::Any), ("sext from ", Extension::Sign), ("zext from ", Extension::Zero)];
    let narrowing = kinds.into_iter().chain([("trunc to ", Extension::None)]).find_map(|(marker, extension)| {
        Some((Vt::known(text.rsplit_once(marker)?.1.split(['>', ',']).next()?), extension))
    });
    let (vt, extension) = narrowing.unwrap_or((Some(value), Extension::None));
    let vt = vt.filter(|vt| vt.bits() > 0 && vt.bits() <= value.bits())?;

    let stated = number_after(text, ", align ").or(number_after(text, "(align="));
    let align = stated.unwrap_or(cx.legality().size(vt).next_power_of_two());
    let direction = if is_load { MemFlags::LOAD } else { MemFlags::STORE };
    let mut memory =
        MemOperand::new(vt, Pointer::from(place(dag, id, text)), align.is_power_of_two().then_some(align)?, direction);
    memory.flags.set(MemFlags::VOLATILE, text.to_lowercase().contains("volatile "));
    memory.flags.set(MemFlags::INVARIANT, text.contains("invariant"));
    Some(Access { memory, extension, truncating: !is_load && vt != value })
}

/// The place as the dump spells it, tagged with the node, so that an assumption can follow the access through rewrites.
fn place(dag: &Dag, id: NodeId, text: &str) -> Place {
    let spelled = [" from ", " into "].iter().find_map(|marker| {
        let rest = text.split_once(marker)?.1;
        let end = rest.strip_prefix('`').map_or(rest.find([',', ')']), |quoted| Some(quoted.find('`')? + 2))?;
        Some(&rest[..end])
    });
    Place::Imported(dag[id].label, spelled.unwrap_or("unknown-address").into())
}
