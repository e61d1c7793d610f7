//! Seeded random scenes, judged by the independent checker.

use super::check::{alignment_faults, faults};
use super::{Layout, lay_out};
use crate::scene::{Edge, EdgeKind, Leaf, Node, Operand, Output, Scene};

struct Builder {
    scene: Scene,
    random: fastrand::Rng,
}

impl Builder {
    fn new(seed: u64) -> Self {
        Self { scene: Scene::default(), random: fastrand::Rng::with_seed(seed) }
    }

    fn word(&mut self, longest: usize) -> String {
        "x".repeat(self.random.usize(1..=longest))
    }

    fn node(&mut self, results: &[EdgeKind]) -> usize {
        let id = self.scene.nodes.len();
        let node = Node {
            label: format!("t{id}"),
            title: self.word(16),
            details: (0..self.random.usize(..3)).map(|_| self.word(28)).collect(),
            results: results.iter().map(|&kind| Output { name: self.word(4), kind, used: true }).collect(),
            ..Node::default()
        };
        self.scene.nodes.push(node);
        id
    }

    fn connect(&mut self, user: usize, (producer, result): (usize, usize)) {
        let kind = self.scene.nodes[producer].results[result].kind;
        let operand = self.scene.nodes[user].operands.len();
        self.scene.nodes[user].operands.push(Operand::Port { kind, name: format!("t{producer}"), elided: false });
        self.scene.edges.push(Edge { user, operand, producer, result, kind, ..Edge::default() });
    }

    /// Mostly a recent value, as in real code.
    fn pick(&mut self, values: &[(usize, usize)]) -> (usize, usize) {
        let reach = if self.random.u8(..4) == 0 { values.len() } else { values.len().min(4) };
        values[values.len() - 1 - self.random.usize(..reach)]
    }

    fn add_data_operands(&mut self, user: usize, values: &[(usize, usize)]) {
        for _ in 0..self.random.usize(1..4) {
            if values.is_empty() || self.random.u8(..4) == 0 {
                let leaf = Leaf { short: self.word(10), ..Leaf::default() };
                self.scene.nodes[user].operands.push(Operand::Leaf(leaf));
            } else {
                let value = self.pick(values);
                self.connect(user, value);
            }
        }
    }
}

/// Arithmetic, loads, token factors and glued runs, some of them dead.
fn sound_scene(seed: u64) -> Scene {
    use EdgeKind::{Chain, Data, Glue};
    let mut builder = Builder::new(seed);
    let (mut values, mut chains) = (Vec::new(), vec![(builder.node(&[Chain]), 0)]);
    for _ in 0..builder.random.usize(..60) {
        match builder.random.u8(..8) {
            0 => {
                let node = builder.node(&[Chain]);
                builder.scene.nodes[node].unordered = true;
                for _ in 0..builder.random.usize(2..7) {
                    let chain = builder.pick(&chains);
                    builder.connect(node, chain);
                }
                chains.push((node, 0));
            }
            kind @ 1..4 => {
                let (mut chain, mut glue) = (builder.pick(&chains), None);
                for _ in 0..if kind == 1 { builder.random.usize(2..5) } else { 1 } {
                    let node = builder.node(&[Data, Chain, Glue]);
                    builder.connect(node, chain);
                    builder.add_data_operands(node, &values);
                    glue.into_iter().for_each(|glue| builder.connect(node, glue));
                    (chain, glue) = ((node, 1), Some((node, 2)));
                }
                values.push((chain.0, 0));
                chains.push(chain);
            }
            _ => {
                let node = builder.node(&[Data]);
                builder.add_data_operands(node, &values);
                values.push((node, 0));
            }
        }
    }
    Scene { entry: Some(0), root: chains.last().map(|chain| chain.0), ..builder.scene }
}

/// Any node may use any result: cycles, self-loops, and glue with two users.
fn broken_scene(seed: u64) -> Scene {
    let mut builder = Builder::new(seed);
    let count = builder.random.usize(1..14);
    for _ in 0..count {
        builder.node(&[EdgeKind::Data, EdgeKind::Chain, EdgeKind::Glue]);
    }
    for _ in 0..builder.random.usize(..2 * count) {
        let random = &mut builder.random;
        let (user, value) = (random.usize(..count), (random.usize(..count), random.usize(..3)));
        builder.connect(user, value);
    }
    Scene { root: Some(0), ..builder.scene }
}

#[test]
fn sound_dags_are_laid_out_without_fault() {
    for seed in 0..400 {
        let scene = sound_scene(seed);
        let layout = lay_out(&scene);
        assert_eq!([faults(&scene, &layout), alignment_faults(&scene, &layout)].concat(), [""; 0], "seed {seed}");
    }
}

#[test]
fn broken_dags_are_laid_out_without_fault() {
    for seed in 0..1500 {
        let scene = broken_scene(seed);
        assert_eq!(faults(&scene, &lay_out(&scene)), [""; 0], "seed {seed}");
    }
}

#[test]
fn an_empty_scene_has_an_empty_layout() {
    assert!(lay_out(&Scene::default()).nodes.is_empty());
}

#[test]
fn a_very_deep_dag_needs_no_stack() {
    let mut builder = Builder::new(0);
    let mut last = builder.node(&[EdgeKind::Chain]);
    for _ in 0..50_000 {
        let node = builder.node(&[EdgeKind::Chain]);
        builder.connect(node, (last, 0));
        last = node;
    }
    let layout = lay_out(&Scene { root: Some(last), ..builder.scene });
    assert!(layout.edges.iter().all(|corners| corners.len() == 2));
}

#[test]
fn the_checker_sees_damage() {
    let scene = (0..).map(sound_scene).find(|scene| !lay_out(scene).frames.is_empty()).unwrap();
    let finds = |fault: &str, damage: &dyn Fn(&mut Layout)| {
        let mut layout = lay_out(&scene);
        damage(&mut layout);
        let found = [faults(&scene, &layout), alignment_faults(&scene, &layout)].concat();
        assert!(found.iter().any(|found| found.contains(fault)), "{fault}: {found:?}");
    };
    finds("touches another node", &|layout| layout.nodes[1] = layout.nodes[0]);
    finds("misses its port", &|layout| layout.edges[0][0].x += 1);
    finds("passes through a node", &|layout| layout.edges[0][0].y -= 5);
    finds("clips", &|layout| layout.nodes[0].width = 10);
    finds("outside the picture", &|layout| layout.width /= 2);
    finds("on top of another", &|layout| {
        let first = layout.edges[0].clone();
        layout.edges.fill(first);
    });
    finds("not its own", &|layout| layout.frames[0].bounds = layout.frames[0].bounds.grown(10_000));
    finds("not framed", &|layout| layout.frames.clear());
}
