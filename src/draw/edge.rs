//! An edge as one path, with rounded corners and its own arrowhead.

use super::{Item, Key, classes, put};
use crate::layout::{Point, Rect};
use crate::scene::{Change, Edge, EdgeKind, Scene};

const CORNER_RADIUS: i32 = 9;

pub fn item(scene: &Scene, edge: &Edge, corners: &[Point]) -> Item {
    let (user, producer) = (&scene.nodes[edge.user], &scene.nodes[edge.producer]);
    let class = classes([
        Some("edge"),
        Some(edge.kind.name()),
        edge.is_predicate.then_some("predicate"),
        user.dead.then_some("dead"),
        edge.dimmed.then_some("dimmed"),
        edge.change.map(Change::name),
        edge.marked.then_some("marked"),
    ]);
    Item {
        key: Key::Edge { user: user.id, operand: edge.operand as u32, producer: producer.id },
        bounds: Rect::around(corners.iter().copied()).grown(8),
        tag: "path",
        attributes: vec![
            ("class", class),
            ("data-edge", edge.kind.name().to_owned()),
            ("data-from", user.label.clone()),
            ("data-to", producer.label.clone()),
            ("data-operand", edge.operand.to_string()),
            ("d", path(corners, edge, scene.flip_arrows)),
        ],
        inner: String::new(),
    }
}

/// The path starts at the result, so that the dashes of all its uses fall on the same spots of their trunk.
fn path(corners: &[Point], edge: &Edge, flip_arrow: bool) -> String {
    let (first, last) = (corners[0], corners[corners.len() - 1]);
    let mut path = String::with_capacity(24 * corners.len() + 32);
    put!(&mut path, "M{} {}", first.x, first.y + 1);
    for turn in corners.windows(3) {
        let (before, corner, after) = (turn[0], turn[1], turn[2]);
        let distance = |to: Point| (to.x - corner.x).abs() + (to.y - corner.y).abs();
        let towards = |to: Point| {
            // Each end of a segment may take half of it.
            let reach = CORNER_RADIUS.min(distance(to) / 2);
            ((to.x - corner.x).signum() * reach, (to.y - corner.y).signum() * reach)
        };
        let (back, on) = (towards(before), towards(after));
        put!(
            &mut path,
            "L{} {}q{} {} {} {}",
            corner.x + back.0,
            corner.y + back.1,
            -back.0,
            -back.1,
            on.0 - back.0,
            on.1 - back.1
        );
    }
    put!(&mut path, "V{}", last.y);
    if edge.is_predicate {
        // A diamond, as a flow chart has for a decision. It sits on the operand's end, where the uses of a value part.
        put!(&mut path, "m0 {}l-4 -4l4 -4l4 4zm0 -2l-2 -2l2 -2l2 2z", if flip_arrow { -7 } else { -1 });
    }
    // Each barb is a subpath shorter than a dash, so it is solid on a dashed edge too.
    let (spread, length) = if edge.kind == EdgeKind::Glue { (5, 7) } else { (3, 5) };
    let (x, y, back) = if flip_arrow { (last.x, last.y - 1, -length) } else { (first.x, first.y + 1, length) };
    put!(&mut path, "M{x} {y}l-{spread} {back}M{x} {y}l{spread} {back}");
    path
}
