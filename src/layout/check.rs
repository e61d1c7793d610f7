//! An independent judge of layouts. It reads only the scene and the finished geometry.

use super::card::{self, Card, Slot, text_width};
use super::{Layout, Point, Rect};
use crate::scene::{Edge, EdgeKind, Node, Operand, Scene};

/// Everything that is wrong with a layout, in words. Quadratic, so meant for tests and benchmarks.
pub fn faults(scene: &Scene, layout: &Layout) -> Vec<String> {
    let mut checker = Checker { scene, layout, faults: Vec::new() };
    checker.nodes();
    checker.edges();
    checker.shared_lines();
    checker.frames();
    checker.faults
}

struct Checker<'a> {
    scene: &'a Scene,
    layout: &'a Layout,
    faults: Vec<String>,
}

impl Checker<'_> {
    fn require(&mut self, holds: bool, node: usize, fault: &str) {
        if !holds {
            self.faults.push(format!("{}: {fault}", self.scene.nodes[node].label));
        }
    }

    fn is_on_canvas(&self, rect: Rect) -> bool {
        let canvas = Rect { x: 0, y: 0, width: self.layout.width, height: self.layout.height };
        canvas.union(rect) == canvas
    }

    fn nodes(&mut self) {
        let (scene, layout) = (self.scene, self.layout);
        for (index, &rect) in layout.nodes.iter().enumerate() {
            self.require(self.is_on_canvas(rect), index, "lies outside the picture");
            let touches = layout.nodes[..index].iter().any(|other| other.grown(4).intersects(rect));
            self.require(!touches, index, "touches another node");
            self.require(
                text_fits(&scene.nodes[index], &layout.cards[index], rect),
                index,
                "clips or overlaps its text",
            );
        }
    }

    fn edges(&mut self) {
        let (scene, layout) = (self.scene, self.layout);
        let acyclic = is_acyclic(scene);
        for (edge, corners) in scene.edges.iter().zip(&layout.edges) {
            let (producer, user) = (layout.nodes[edge.producer], layout.nodes[edge.user]);
            let result_x = producer.x + layout.cards[edge.producer].results[edge.result].center;
            let operand_x = user.x + layout.cards[edge.user].operands[edge.operand].center;
            let at_ports = corners.first() == Some(&Point { x: result_x, y: producer.bottom() })
                && corners.last() == Some(&Point { x: operand_x, y: user.y });
            self.require(at_ports, edge.user, "has an edge that misses its port");
            self.require(!acyclic || producer.bottom() < user.y, edge.user, "is not below its operand");
            for segment in segments(corners) {
                self.require(segment.width == 0 || segment.height == 0, edge.user, "has a slanted edge");
                self.require(self.is_on_canvas(segment), edge.user, "has an edge outside the picture");
                let blocked = layout.nodes.iter().any(|node| node.intersects(segment));
                self.require(!blocked, edge.user, "has an edge that passes through a node");
            }
        }
    }

    /// Only uses of the same result may share a line.
    fn shared_lines(&mut self) {
        let mut lines = Vec::new();
        for (edge, corners) in self.scene.edges.iter().zip(&self.layout.edges) {
            for rect in segments(corners) {
                let upright = rect.width == 0;
                let (at, from, to) =
                    if upright { (rect.x, rect.y, rect.bottom()) } else { (rect.y, rect.x, rect.right()) };
                lines.push(((upright, at), from, to, (edge.producer, edge.result)));
            }
        }
        lines.sort_unstable();
        for collinear in lines.chunk_by(|a, b| a.0 == b.0) {
            let (mut reach, mut owner) = (i32::MIN, collinear[0].3);
            for &(_, from, to, source) in collinear {
                self.require(from >= reach || source == owner, source.0, "has an edge on top of another result's");
                if to > reach {
                    (reach, owner) = (to, source);
                }
            }
        }
    }

    fn frames(&mut self) {
        let layout = self.layout;
        for frame in &layout.frames {
            self.require(self.is_on_canvas(frame.bounds), frame.members[0], "has a frame outside the picture");
            for (node, &rect) in layout.nodes.iter().enumerate() {
                let (is_member, is_inside) = (frame.members.contains(&node), frame.bounds.union(rect) == frame.bounds);
                self.require(!is_member || is_inside, node, "sticks out of its frame");
                self.require(is_member || !frame.bounds.intersects(rect), node, "lies in a frame that is not its own");
            }
        }
    }
}

/// What is wrong with the glue and the main chain. A broken DAG may leave no way to get these right.
pub fn alignment_faults(scene: &Scene, layout: &Layout) -> Vec<String> {
    let mut checker = Checker { scene, layout, faults: Vec::new() };
    for (edge, corners) in scene
        .edges
        .iter()
        .zip(&layout.edges)
        .filter(|(edge, _)| edge.kind == EdgeKind::Glue && !has_detour(scene, edge))
    {
        let mut pairs = layout.frames.iter().flat_map(|frame| frame.members.windows(2));
        let framed = pairs.any(|pair| pair == [edge.producer, edge.user]);
        checker.require(framed, edge.user, "is not framed with what it is glued to");
        let gap = layout.nodes[edge.producer].bottom()..layout.nodes[edge.user].y;
        let adjacent = corners.len() == 2 && !layout.nodes.iter().any(|node| gap.contains(&node.y));
        checker.require(adjacent, edge.user, "is not straight below what it is glued to");
    }
    let in_frame = |node: usize| layout.frames.iter().any(|frame| frame.members.contains(&node));
    for &index in &layout.main_chain {
        // Where glue and chain pull different ways, glue wins.
        let edge = &scene.edges[index];
        let is_straight = layout.edges[index].len() == 2 || in_frame(edge.user) || in_frame(edge.producer);
        checker.require(is_straight, edge.user, "bends the main chain");
    }
    checker.faults
}

/// Whether another node must come between the two ends of an edge.
fn has_detour(scene: &Scene, edge: &Edge) -> bool {
    let operands = |node: usize| scene.edges.iter().filter(move |edge| edge.user == node).map(|edge| edge.producer);
    let mut stack: Vec<usize> = operands(edge.user).filter(|&node| node != edge.producer).collect();
    let mut seen = vec![false; scene.nodes.len()];
    while let Some(node) = stack.pop() {
        stack.extend(operands(node).filter(|&operand| !std::mem::replace(&mut seen[operand], true)));
    }
    seen[edge.producer]
}

fn segments(corners: &[Point]) -> impl Iterator<Item = Rect> {
    corners.windows(2).map(|pair| Rect::around(pair.iter().copied()))
}

fn text_fits(node: &Node, card: &Card, rect: Rect) -> bool {
    let small = |text: &str| text_width(text, card::SMALL_FONT);
    let row_fits = |slots: &[Slot], widths: Vec<i32>| {
        let (mut free_from, complete) = (0, slots.len() == widths.len());
        let mut texts: Vec<_> = slots.iter().zip(widths).collect();
        texts.sort_by_key(|(slot, _)| slot.center);
        complete
            && texts.into_iter().all(|(slot, width)| {
                let start = std::mem::replace(&mut free_from, slot.center + width / 2);
                start <= slot.center - width / 2 && free_from <= rect.width
            })
    };
    let operand_width = |operand: &Operand| match operand {
        Operand::Port { name, .. } => small(name),
        Operand::Leaf(leaf) if leaf.quiet => 0,
        Operand::Leaf(leaf) => small(&leaf.short),
    };
    let title = text_width(&node.title, card::TITLE_FONT) + small(&node.label);
    node.details.iter().chain(&node.notes).map(|line| small(line)).fold(title, i32::max) + 2 * card::TEXT_INSET
        <= rect.width
        && row_fits(&card.operands, node.operands.iter().map(operand_width).collect())
        && row_fits(&card.results, node.results.iter().map(|result| small(&result.name)).collect())
}

fn is_acyclic(scene: &Scene) -> bool {
    let mut edges: Vec<_> = scene.edges.iter().collect();
    loop {
        let mut has_operand = vec![false; scene.nodes.len()];
        edges.iter().for_each(|edge| has_operand[edge.user] = true);
        let before = edges.len();
        edges.retain(|edge| has_operand[edge.producer]);
        if edges.len() == before {
            return edges.is_empty();
        }
    }
}
