//! A scene as a Graphviz file, with the same nodes and edges as its SVG.

use super::put;
use crate::scene::{Change, Edge, EdgeKind, Node, Operand, Scene};

pub fn dot(scene: &Scene) -> String {
    let mut file =
        String::from("digraph dag {\n  rankdir=BT;\n  node [shape=Mrecord, fontname=monospace, fontsize=10];\n");
    for node in &scene.nodes {
        put!(&mut file, "  {} [label=\"{}\"{}];\n", quoted(&node.label), record(node), node_style(node));
    }
    for edge in &scene.edges {
        let (user, producer) = (quoted(&scene.nodes[edge.user].label), quoted(&scene.nodes[edge.producer].label));
        let direction = if scene.flip_arrows { ", dir=back" } else { "" };
        put!(
            &mut file,
            "  {user}:s{}:n -> {producer}:d{}:s [{}{direction}];\n",
            edge.operand,
            edge.result,
            edge_style(edge)
        );
    }
    file + "}\n"
}

fn record(node: &Node) -> String {
    let operand = |(index, operand): (usize, &Operand)| match operand {
        Operand::Port { name, .. } => format!("<s{index}>{}", field(name)),
        Operand::Leaf(leaf) => field(&leaf.short),
    };
    let operands: Vec<String> = node.operands.iter().enumerate().map(operand).collect();
    let results: Vec<String> =
        node.results.iter().enumerate().map(|(index, result)| format!("<d{index}>{}", field(&result.name))).collect();
    let heading = format!("{}: {}", node.label, node.title);
    let body: Vec<String> =
        [&heading].into_iter().chain(&node.details).chain(&node.notes).map(|line| field(line)).collect();
    let rows = [operands.join("|"), body.join("\\n"), results.join("|")];
    let rows: Vec<String> = rows.iter().filter(|row| !row.is_empty()).map(|row| format!("{{{row}}}")).collect();
    format!("{{{}}}", rows.join("|"))
}

fn node_style(node: &Node) -> &'static str {
    match node.change {
        _ if node.marked => ", color=purple, penwidth=2",
        Some(Change::New) => ", color=green4, penwidth=2",
        Some(Change::Changed | Change::Matched) => ", color=darkorange, penwidth=2",
        Some(Change::Deleted) => ", color=red3, style=dashed",
        None if node.dead => ", color=gray60, fontcolor=gray45",
        None => "",
    }
}

fn edge_style(edge: &Edge) -> String {
    let (color, line) = match edge.kind {
        EdgeKind::Data if edge.is_predicate => ("darkorchid", "solid, dir=both, arrowtail=diamond"),
        EdgeKind::Data => ("black", "solid"),
        EdgeKind::Chain => ("blue", "dashed"),
        EdgeKind::Glue => ("red", "bold"),
    };
    let color = match edge {
        Edge { marked: true, .. } => "purple",
        Edge { dimmed: true, .. } => "gray80",
        _ => color,
    };
    format!("class={}, color={color}, style={line}", edge.kind.name())
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""))
}

/// Text that stays text in a record's label.
fn field(text: &str) -> String {
    let mut field = String::new();
    for c in text.chars() {
        match c {
            '{' | '}' | '|' | '<' | '>' | '"' | '\\' => field.extend(['\\', c]),
            '&' => field.push_str("&amp;"),
            _ if c.is_control() => field.push('?'),
            _ => field.push(c),
        }
    }
    field
}
