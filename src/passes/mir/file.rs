//! A MIR file: the IR module, and then one YAML document for each function.

use std::fmt::{self, Display, Formatter, from_fn};

use super::emit::definition;
use crate::dag::{Detail, Op, Reg};
use crate::ir;
use crate::machine::{Context, FunctionState, Target};
use crate::trace::{Block, Instruction, Trace};

/// The file's first document. Instructions refer to the module's globals, values and metadata.
pub fn module(module: &ir::Module, target: &Target) -> impl Display {
    from_fn(|f| {
        writeln!(f, "--- |2")?;
        let is_foreign = module.triple.as_deref().is_none_or(|triple| !target.models(triple));
        if is_foreign {
            writeln!(f, "  target triple = \"{}\"", target.triple)?;
        }
        for line in module.source.trim_start_matches('\u{feff}').lines() {
            match line.split_whitespace().next() {
                Some("target") if is_foreign => {}
                Some("attributes") if is_foreign => writeln!(f, "  {}", without_cpu(line))?,
                _ => writeln!(f, "  {line}")?,
            }
        }
        writeln!(f, "...")
    })
}

/// llc refuses a function that asks for another machine's CPU, so those attributes get names that mean nothing to it.
fn without_cpu(attributes: &str) -> String {
    let keys = ["target-cpu", "target-features", "tune-cpu"];
    keys.iter()
        .fold(attributes.to_owned(), |line, key| line.replace(&format!("\"{key}\""), &format!("\"source-{key}\"")))
}

/// A function all of whose blocks have been scheduled.
pub fn function(cx: &Context, trace: &Trace) -> impl Display {
    from_fn(|f| {
        writeln!(
            f,
            "---\nname: {}\ntracksRegLiveness: true\nisSSA: true\nnoPhis: false\nnoVRegs: false",
            quoted(&trace.function)
        )?;
        write_frame(f, &cx.function)?;
        write_tables(f, cx)?;
        list(f, "machineFunctionInfo", (cx.target.instructions.function_info)(&cx.function))?;
        writeln!(f, "body: |")?;
        let mut compiled = vec![None; cx.function.flow.blocks.len()];
        trace.blocks.iter().for_each(|block| compiled[block.number as usize] = Some(block));
        cx.function.flow.layout().try_for_each(|number| write_block(f, cx, number, compiled[number as usize]))?;
        writeln!(f, "...")
    })
}

fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}

/// A key with indented lines under it, unless there are none.
fn list(f: &mut Formatter, key: &str, lines: impl IntoIterator<Item = String>) -> fmt::Result {
    let mut lines = lines.into_iter().peekable();
    if lines.peek().is_some() {
        writeln!(f, "{key}:")?;
    }
    lines.try_for_each(|line| writeln!(f, "  {line}"))
}

fn write_frame(f: &mut Formatter, function: &FunctionState) -> fmt::Result {
    let frame = &function.frame;
    let arguments = function.flow[0].live_ins.iter();
    list(
        f,
        "liveins",
        arguments.map(|(physical, number)| format!("- {{ reg: '${physical}', virtual-reg: '%{number}' }}")),
    )?;
    let facts = [
        ("hasCalls", frame.has_calls),
        ("hasTailCall", frame.has_tail_call),
        ("hasVAStart", frame.variadic_start.is_some()),
        ("isFrameAddressTaken", frame.is_address_taken),
        ("isReturnAddressTaken", frame.is_return_address_taken),
    ];
    list(f, "frameInfo", facts.iter().filter(|fact| fact.1).map(|fact| format!("{}: true", fact.0)))?;
    if frame.returns_twice {
        writeln!(f, "exposesReturnsTwice: true")?;
    }
    let fixed = frame.fixed.iter().enumerate().map(|(id, object)| {
        let (offset, size, align, immutable) = (object.offset, object.size, object.align, object.is_immutable);
        format!("- {{ id: {id}, offset: {offset}, size: {size}, alignment: {align}, isImmutable: {immutable} }}")
    });
    list(f, "fixedStack", fixed)?;
    let objects = frame.objects.iter().enumerate().map(|(id, object)| {
        let size = if object.size == 0 { "type: variable-sized".to_owned() } else { format!("size: {}", object.size) };
        let name = object.name.as_ref().map(|spelling| quoted(&String::from_utf8_lossy(&ir::unescape(spelling))));
        let name = name.map(|name| format!(" name: {name},")).unwrap_or_default();
        format!("- {{ id: {id},{name} {size}, alignment: {} }}", object.align)
    });
    list(f, "stack", objects)
}

fn write_tables(f: &mut Formatter, cx: &Context) -> fmt::Result {
    let constants = cx.function.constant_pool.iter().enumerate();
    let constants = constants
        .map(|(id, entry)| format!("- {{ id: {id}, value: {}, alignment: {} }}", quoted(&entry.text), entry.align));
    list(f, "constants", constants)?;
    if !cx.function.flow.jump_tables.is_empty() {
        let is_whole_address = cx.target.legalizing.jump_table_entry == cx.pointer_type();
        writeln!(f, "jumpTable:\n  kind: {}\n  entries:", if is_whole_address { "block-address" } else { "custom32" })?;
    }
    cx.function.flow.jump_tables.iter().enumerate().try_for_each(|(id, table)| {
        writeln!(
            f,
            "    - {{ id: {id}, blocks: [ {} ] }}",
            joined(table.iter().map(|number| format!("'%bb.{number}'")))
        )
    })
}

fn joined(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

/// llc needs the `alloca` of every object whose lifetime is marked, and MIR can only refer to one by its name.
fn marks_unnamed_object(cx: &Context, block: &Block, instruction: &Instruction) -> bool {
    let marker = instruction.node.map(|node| block.created(node));
    marker.filter(|node| matches!(node.op, Op::LifetimeStart | Op::LifetimeEnd)).is_some_and(|node| {
        matches!(block.created(node.operands[1].node).detail,
            Detail::Index { index, .. } if cx.function.frame.object(index).name.is_none())
    })
}

fn write_block(f: &mut Formatter, cx: &Context, number: u32, compiled: Option<&Block>) -> fmt::Result {
    let block = &cx.function.flow[number];
    let mut properties = Vec::new();
    if let Some((module, function)) = &cx.function.source {
        let label = &module.functions[*function][block.ir].label;
        properties.push(format!("%ir-block.{label}"));
        properties.extend(block.address_taken.then(|| format!("ir-block-address-taken %ir-block.{label}")));
    }
    properties.extend(block.is_landing_pad.then(|| "landing-pad".to_owned()));
    writeln!(f, "  bb.{number} ({}):", properties.join(", "))?;
    let successors = block.successors.iter().map(|(to, probability)| format!("%bb.{to}({:#010x})", probability.0));
    writeln!(f, "{}", format!("    successors: {}", joined(successors)).trim_end())?;
    if !block.live_ins.is_empty() {
        writeln!(f, "    liveins: {}", joined(block.live_ins.iter().map(|(physical, _)| format!("${physical}"))))?;
    }
    for phi in &block.phis {
        let incoming = joined(phi.incoming.iter().map(|(register, from)| format!("%{register}, %bb.{from}")));
        writeln!(f, "    {} = PHI {incoming}", definition(cx, Reg::Virtual(phi.register)))?;
    }
    for &(physical, number) in block.live_ins.iter().rev() {
        writeln!(f, "    {} = COPY ${physical}", definition(cx, Reg::Virtual(number)))?;
    }
    if let Some(block) = compiled {
        let mut instructions = block.instructions.iter().filter(|line| !marks_unnamed_object(cx, block, line));
        instructions.try_for_each(|instruction| writeln!(f, "    {}", instruction.text))?;
    }
    writeln!(f)
}
