//! The .dot files of `llc -view-*-dags`, rewritten as dumps.
//!
//! A node there is a record of operand ports, its opcode and details, its label (with assertions), and its results.

use std::collections::BTreeMap;

use layout_rs::gv::DotParser;
use layout_rs::gv::parser::ast::Stmt;

use super::{Error, line};
use crate::trace::Phase;

pub fn is_dot(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with("digraph")
}

pub fn to_dump(text: &str) -> Result<String, Error> {
    let graph = DotParser::new(text.trim_start_matches('\u{feff}')).process();
    let graph = graph.map_err(|why| Error::new(0, format!("this .dot file cannot be read: {why}")))?;
    let (mut records, mut operands, mut root) = (Vec::new(), BTreeMap::new(), None);
    for statement in &graph.list.list {
        match statement {
            Stmt::Node(node) => {
                let label = node.list.iter().find(|(key, _)| key == "label");
                records.extend(label.and_then(|(_, label)| Record::parse(&node.id.name, label)));
            }
            Stmt::Edge(edge) => {
                let Some((to, _)) = edge.to.first() else { continue };
                let number = |port: &Option<String>| port.as_deref()?.get(1..)?.parse::<usize>().ok();
                match number(&edge.from.port) {
                    Some(index) => {
                        _ = operands.insert((&edge.from.name[..], index), (&to.name[..], number(&to.port).unwrap_or(0)))
                    }
                    None => root = Some(&to.name[..]),
                }
            }
            _ => {}
        }
    }
    if records.is_empty() {
        return Err(Error::new(0, "this .dot file is not one that `llc -view-*-dags` wrote"));
    }
    records.sort_by_key(|record| Some(record.name) == root);
    let labels: BTreeMap<&str, &str> = records.iter().map(|record| (record.name, &record.label[..])).collect();
    let line = |record: &Record| {
        let operand = |index: usize| {
            let known = operands
                .get(&(record.name, index))
                .and_then(|(name, result)| Some(format!("{}:{result}", labels.get(name)?)));
            known.unwrap_or("<null>".to_owned())
        };
        let operands = Vec::from_iter((0..record.operands).map(operand)).join(", ");
        format!("{}: {} = {} {operands}\n", record.label, record.types, record.head)
    };
    Ok(heading(text).into_iter().chain(records.iter().map(line)).collect())
}

/// A title such as `isel input for f:entry` names the next step, and a heading the one before.
fn heading(text: &str) -> Option<String> {
    let (next_step, block) = text.split('"').nth(1)?.split_once(" input for ")?;
    let phase = match next_step {
        "dag-combine1" => Phase::Initial,
        "legalize-types" => Phase::Combine1,
        // Before legalization, the title does not say which of the optional phases ran.
        "dag-combine-lt" | "legalize" => Phase::LegalizeTypes,
        "dag-combine-lv" => Phase::LegalizeTypes2,
        "dag-combine2" => Phase::Legalize,
        "isel" => Phase::Combine2,
        "scheduler" => Phase::Select,
        _ => return None,
    };
    Some(format!("{}: %bb.0 '{block}'\n", phase.heading()))
}

struct Record<'a> {
    name: &'a str,
    label: String,
    head: String,
    types: String,
    operands: usize,
}

impl<'a> Record<'a> {
    fn parse(name: &'a str, label: &str) -> Option<Self> {
        let (mut operands, mut types, mut texts) = (0, Vec::new(), Vec::new());
        for field in fields(label) {
            let port = field
                .strip_prefix('<')
                .and_then(|rest| rest.split_once('>'))
                .filter(|(port, _)| !port.starts_with('<'));
            match port {
                Some((port, _)) if port.starts_with('s') => operands += 1,
                Some((_, vt)) => types.push(vt.to_owned()),
                None => texts.push(field.trim().to_owned()),
            }
        }
        let own_label = texts.get(1).filter(|text| line::parse_label(text).is_some()).cloned();
        let label = own_label.or(name.strip_prefix("Node").map(str::to_owned))?;
        (!types.is_empty()).then_some(Self {
            name,
            label,
            head: texts.first()?.clone(),
            types: types.join(","),
            operands,
        })
    }
}

/// The texts between a record's bars and braces, unescaped.
fn fields(label: &str) -> Vec<String> {
    let mut fields = vec![String::new()];
    let mut chars = label.chars();
    while let Some(c) = chars.next() {
        match (c, fields.last_mut()) {
            ('{' | '}' | '|', _) | (_, None) => fields.push(String::new()),
            ('\\', Some(field)) => field.extend(chars.next()),
            (_, Some(field)) => field.push(c),
        }
    }
    fields.retain(|field| !field.is_empty());
    fields
}
