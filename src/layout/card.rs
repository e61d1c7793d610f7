//! The size of a node and the places of its ports, from fixed font metrics.
//!
//! A node's chain operand lies exactly above its chain result, and glued nodes share their width, so that chains and
//! glue can run straight through a column of nodes.

use crate::scene::{EdgeKind, Node, Operand, Scene};

pub const OPERAND_ROW: i32 = 19;
pub const TITLE_ROW: i32 = 22;
pub const DETAIL_ROW: i32 = 13;
pub const RESULT_ROW: i32 = 16;
/// The room left and right of a line of text.
pub const TEXT_INSET: i32 = 8;
pub const TITLE_FONT: i32 = 12;
pub const SMALL_FONT: i32 = 10;

/// Enough for `t999`, so that ports stay put when an operand is replaced.
const PORT_WIDTH: i32 = 29;
const QUIET_LEAF_WIDTH: i32 = 12;
const ROW_INSET: i32 = 3;
/// Both ends of a glue edge get a slot this wide at the right, so that they line up.
const GLUE_WIDTH: i32 = 36;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    pub width: i32,
    pub height: i32,
    pub operands: Vec<Slot>,
    pub results: Vec<Slot>,
}

/// The room for one port or leaf, measured from the card's left edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub center: i32,
    pub width: i32,
}

/// An upper bound for monospace fonts, whose advance is 0.55 to 0.62 em. Other scripts may be twice as wide.
pub fn text_width(text: &str, font_size: i32) -> i32 {
    let cells: i32 = text.chars().map(|c| if c.is_ascii() || c == '…' { 1 } else { 2 }).sum();
    (cells * font_size * 62 + 99) / 100
}

/// The height of a block of small lines, with its padding.
pub fn lines_height(lines: &[String]) -> i32 {
    if lines.is_empty() { 0 } else { lines.len() as i32 * DETAIL_ROW + 4 }
}

impl Card {
    /// Moves the ports of these operands among themselves, so that they come in this order from the left.
    pub(super) fn reorder_operands(&mut self, order: &[usize]) {
        if order.len() == self.operands.len() && order.len() > 1 {
            let mut slots: Vec<Slot> = order.iter().map(|&operand| self.operands[operand]).collect();
            spread(&mut slots, ROW_INSET, self.width - ROW_INSET);
            order.iter().zip(slots).for_each(|(&operand, slot)| self.operands[operand] = slot);
        }
    }
}

pub(super) fn size_all(scene: &Scene, glued: &[Vec<usize>]) -> Vec<Card> {
    let mut needs: Vec<Needs> = scene.nodes.iter().map(Needs::of).collect();
    for group in glued {
        let left = group.iter().map(|&node| needs[node].left).max().unwrap_or(0);
        let right = group.iter().map(|&node| needs[node].right).max().unwrap_or(0);
        for &node in group {
            (needs[node].left, needs[node].right) = (left, right);
        }
    }
    scene.nodes.iter().zip(needs).map(|(node, needs)| needs.into_card(node)).collect()
}

/// The least room that a node needs on each side of its axis.
struct Needs {
    left: i32,
    right: i32,
    operands: Row,
    results: Row,
}

struct Row {
    slots: Vec<Slot>,
    /// The slot that sits on the axis.
    chain: Option<usize>,
    ends_in_glue: bool,
}

impl Needs {
    fn of(node: &Node) -> Self {
        let mut operands = Row::new(node.operands.iter().map(|operand| match operand {
            Operand::Port { kind, name, .. } => (Some(*kind), PORT_WIDTH.max(text_width(name, SMALL_FONT) + 4)),
            Operand::Leaf(leaf) if leaf.quiet => (None, QUIET_LEAF_WIDTH),
            Operand::Leaf(leaf) => (None, text_width(&leaf.short, SMALL_FONT) + 12),
        }));
        let mut results =
            Row::new(node.results.iter().map(|result| (Some(result.kind), text_width(&result.name, SMALL_FONT) + 10)));
        if operands.chain.is_none() || results.chain.is_none() {
            (operands.chain, results.chain) = (None, None);
        }
        let (above, below) = (operands.sides(), results.sides());
        let (left, right) = (above.0.max(below.0), above.1.max(below.1));

        let title = text_width(&node.title, TITLE_FONT) + 8 + text_width(&node.label, SMALL_FONT);
        let lines = node.details.iter().chain(&node.notes).map(|line| text_width(line, SMALL_FONT));
        let spare = (lines.fold(title, i32::max) + 2 * TEXT_INSET - left - right).max(0);
        // Spare room goes where the operands are.
        let to_left = match operands.chain {
            Some(chain) if operands.slots.len() > 1 => spare * chain as i32 / (operands.slots.len() as i32 - 1),
            _ => spare / 2,
        };
        Self { left: left + to_left, right: right + spare - to_left, operands, results }
    }

    fn into_card(self, node: &Node) -> Card {
        let width = self.left + self.right;
        let row = |present: bool, height: i32| if present { height } else { 0 };
        let height = row(!node.operands.is_empty(), OPERAND_ROW)
            + TITLE_ROW
            + lines_height(&node.details)
            + lines_height(&node.notes)
            + row(!node.results.is_empty(), RESULT_ROW);
        let (operands, results) = (self.operands.placed(self.left, width), self.results.placed(self.left, width));
        Card { width, height, operands, results }
    }
}

impl Row {
    fn new(ports: impl Iterator<Item = (Option<EdgeKind>, i32)>) -> Self {
        let mut row = Self { slots: Vec::new(), chain: None, ends_in_glue: false };
        let mut chains = 0;
        for (kind, width) in ports {
            if kind == Some(EdgeKind::Chain) {
                chains += 1;
                row.chain = (chains == 1).then_some(row.slots.len());
            }
            row.ends_in_glue = kind == Some(EdgeKind::Glue);
            row.slots.push(Slot { center: 0, width: if row.ends_in_glue { width.max(GLUE_WIDTH) } else { width } });
        }
        row
    }

    fn sides(&self) -> (i32, i32) {
        let total = total_width(&self.slots);
        let left = self.chain.map_or(total / 2, |at| total_width(&self.slots[..at]) + self.slots[at].width / 2);
        (left + ROW_INSET, total - left + ROW_INSET)
    }

    fn placed(mut self, axis: i32, width: i32) -> Vec<Slot> {
        let (mut free, mut right) = (&mut self.slots[..], width - ROW_INSET);
        if self.ends_in_glue
            && let Some((glue, rest)) = std::mem::take(&mut free).split_last_mut()
        {
            glue.center = right - glue.width / 2;
            (free, right) = (rest, right - glue.width);
        }
        match self.chain {
            Some(at) => {
                let chain = Slot { center: axis, ..free[at] };
                free[at] = chain;
                spread(&mut free[..at], ROW_INSET, axis - chain.width / 2);
                spread(&mut free[at + 1..], axis - chain.width / 2 + chain.width, right);
            }
            None => spread(free, ROW_INSET, right),
        }
        self.slots
    }
}

fn total_width(slots: &[Slot]) -> i32 {
    slots.iter().map(|slot| slot.width).sum()
}

fn spread(slots: &mut [Slot], from: i32, to: i32) {
    let (spare, count) = (to - from - total_width(slots), slots.len() as i32);
    let mut x = from;
    for (index, slot) in slots.iter_mut().enumerate() {
        slot.center = x + slot.width / 2 + spare * (2 * index as i32 + 1) / (2 * count);
        x += slot.width;
    }
}
