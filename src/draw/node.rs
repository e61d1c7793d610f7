//! A node as a card: operands on top, then its opcode and details, then its results.

use super::svg::Escaped;
use super::{Item, Key, classes, put};
use crate::layout::Rect;
use crate::layout::card::{Card, DETAIL_ROW, OPERAND_ROW, RESULT_ROW, Slot, TEXT_INSET, TITLE_ROW, lines_height};
use crate::scene::{Change, Family, Leaf, Node, Operand};

const RADIUS: i32 = 6;
const BADGE_RADIUS: i32 = 7;

pub fn item(node: &Node, card: &Card, bounds: Rect) -> Item {
    let class = classes([
        Some("node"),
        Some(match node.family {
            _ if node.stub => "stub",
            _ if let Some(maker) = node.maker => maker.class(),
            // The class `leaf` is for inline leaves.
            Family::Leaf => "value",
            family => family.name(),
        }),
        node.dead.then_some("dead"),
        node.change.map(Change::name),
        node.marked.then_some("marked"),
    ]);
    Item {
        key: Key::Node(node.id),
        bounds: bounds.grown(BADGE_RADIUS + 1),
        tag: "g",
        attributes: vec![
            ("class", class),
            ("data-node", node.label.clone()),
            ("data-id", node.id.to_string()),
            ("transform", format!("translate({} {})", bounds.x, bounds.y)),
        ],
        inner: markup(node, card),
    }
}

fn markup(node: &Node, card: &Card) -> String {
    let mut markup = String::with_capacity(1024);
    let out = &mut markup;
    let Card { width, height, .. } = *card;
    put!(out, "<title>{}</title>", Escaped(&node.text));
    put!(out, r#"<rect class="card" width="{width}" height="{height}" rx="{RADIUS}"/>"#);

    let top = if node.operands.is_empty() { 0 } else { OPERAND_ROW };
    let body = height - top - lines_height(&node.notes) - if node.results.is_empty() { 0 } else { RESULT_ROW };
    band(out, "body", card, top, body);
    put!(out, r#"<text class="opcode" x="{TEXT_INSET}" y="{}">{}</text>"#, top + 15, Escaped(&node.title));
    put!(out, r#"<text class="id" x="{}" y="{}">{}</text>"#, width - TEXT_INSET, top + 15, Escaped(&node.label));
    lines(out, "detail", &node.details, top + TITLE_ROW + 8);
    if !node.notes.is_empty() {
        band(out, "paper", card, top + body, lines_height(&node.notes));
        lines(out, "note", &node.notes, top + body + 12);
    }

    for (index, (operand, &slot)) in node.operands.iter().zip(&card.operands).enumerate() {
        match operand {
            Operand::Leaf(leaf) => draw_leaf(out, leaf, index, slot),
            Operand::Port { kind, name, elided } => {
                let class = classes([Some("port"), Some(kind.name()), elided.then_some("elided")]);
                put!(out, r#"<text class="{class}" x="{}" y="13">{}</text>"#, slot.center, Escaped(name));
            }
        }
    }
    for (result, slot) in node.results.iter().zip(&card.results) {
        let (class, name) = (if result.used { result.kind.name() } else { "unused" }, Escaped(&result.name));
        put!(out, r#"<text class="port {class}" x="{}" y="{}">{name}</text>"#, slot.center, height - 5);
    }
    put!(out, r#"<rect class="outline" width="{width}" height="{height}" rx="{RADIUS}"/>"#);
    if let Some(change) = node.change {
        badge(out, change, width);
    }
    markup
}

/// A strip across the card, rounded where it meets the card's corners.
fn band(out: &mut String, class: &str, card: &Card, top: i32, height: i32) {
    let above = if top == 0 { RADIUS } else { 0 };
    let below = if top + height == card.height { RADIUS } else { 0 };
    let (width, bottom) = (card.width, top + height);
    if above + below == 0 {
        put!(out, r#"<path class="{class}" d="M0 {top}H{width}V{bottom}H0z"/>"#);
        return;
    }
    put!(out, r#"<path class="{class}" d="M0 {}q0 -{above} {above} -{above}H{}"#, top + above, width - above);
    put!(out, "q{above} 0 {above} {above}V{}q0 {below} -{below} {below}", bottom - below);
    put!(out, r#"H{below}q-{below} 0 -{below} -{below}z"/>"#);
}

fn lines(out: &mut String, class: &str, lines: &[String], baseline: i32) {
    for (index, line) in lines.iter().enumerate() {
        let y = baseline + index as i32 * DETAIL_ROW;
        put!(out, r#"<text class="{class}" x="{TEXT_INSET}" y="{y}">{}</text>"#, Escaped(line));
    }
}

fn draw_leaf(out: &mut String, leaf: &Leaf, operand: usize, Slot { center, width }: Slot) {
    let class = classes([
        Some("leaf"),
        leaf.quiet.then_some("quiet"),
        leaf.change.map(Change::name),
        leaf.marked.then_some("marked"),
    ]);
    let (label, text) = (Escaped(&leaf.label), Escaped(&leaf.text));
    put!(out, r#"<g class="{class}" data-leaf="{label}" data-id="{}" data-operand="{operand}">"#, leaf.id);
    put!(
        out,
        r#"<title>{text}</title><rect x="{}" y="3" width="{}" height="13" rx="4"/>"#,
        center - width / 2 + 2,
        width - 4
    );
    let short = Escaped(if leaf.quiet { "·" } else { &leaf.short });
    put!(out, r#"<text x="{center}" y="13">{short}</text></g>"#);
}

/// A sign on the corner, so that changes can be told apart without colour.
fn badge(out: &mut String, change: Change, x: i32) {
    let sign = match change {
        Change::Matched => return,
        Change::New => "M-3.5 0h7M0 -3.5v7",
        Change::Changed => "M-4 1q2 -4 4 -1t4 -1",
        Change::Deleted => "M-2.5 -2.5l5 5m0 -5l-5 5",
    };
    put!(out, r#"<g class="badge" transform="translate({x} 0)"><circle r="{BADGE_RADIUS}"/><path d="{sign}"/></g>"#);
}
