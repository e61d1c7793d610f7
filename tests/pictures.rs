//! The picture of every step of every example, judged by the independent layout checker.

use std::rc::Rc;

use dagscope::layout::{check, lay_out};
use dagscope::pipeline::Run;
use dagscope::scene::{Beat, Scene, View};
use dagscope::trace::{Block, Phase};
use dagscope::viewer::EXAMPLES;
use dagscope::{import, ir, machine::Options, targets};

/// Large enough for its steps to keep to an anchor.
fn mixing_function() -> String {
    let round = |n: usize| {
        let previous = if n == 0 { "%x".to_owned() } else { format!("%v{}", n - 1) };
        format!(
            "%p{n} = getelementptr i64, ptr %p, i32 {n}\n%l{n} = load i64, ptr %p{n}\n%m{n} = mul i64 %l{n}, 8\n\
             %v{n} = add i64 %m{n}, {previous}\nstore i64 %v{n}, ptr %p{n}\n"
        )
    };
    format!("define void @mix(ptr %p, i64 %x) {{\n{}ret void\n}}\n", (0..4).map(round).collect::<String>())
}

fn blocks_of(source: &str) -> Vec<Block> {
    let module = Rc::new(ir::parse(source).unwrap());
    let blocks = |function: usize| {
        let mut run = Run::new(&module, function, targets::default(), &Options::default()).unwrap();
        run.finish().unwrap();
        run.into_trace().blocks
    };
    (0..module.functions.len()).filter(|&at| !module.functions[at].blocks.is_empty()).flat_map(blocks).collect()
}

fn example_blocks() -> Vec<(&'static str, Block)> {
    let mixing = mixing_function();
    let sources = EXAMPLES.iter().map(|example| (example.title, example.source)).chain([("mix", mixing.as_str())]);
    sources.flat_map(|(name, source)| blocks_of(source).into_iter().map(move |block| (name, block))).collect()
}

#[test]
fn every_step_is_laid_out_without_fault() {
    let busy = View { leaves_as_nodes: true, keep_deleted: true, ..View::default() };
    for (name, block) in example_blocks() {
        for (position, _) in block.all_steps() {
            let scene = Scene::of_step(&block, position, Beat::After, &View::default());
            for scene in [&scene, &Scene::at(&block, position, &View::default())] {
                assert_eq!(check::alignment_faults(scene, &lay_out(scene)), [""; 0], "{name} {position:?}");
            }
            let net = Scene::of_phase(&block, position.phase, &View::default());
            for scene in [scene, net, Scene::of_step(&block, position, Beat::After, &busy)] {
                assert_eq!(check::faults(&scene, &lay_out(&scene)), [""; 0], "{name} {position:?}");
            }
        }
    }
}

#[test]
fn every_dump_reads_back_unchanged() {
    for (name, block) in example_blocks() {
        for (position, _) in block.all_steps().filter(|(position, _)| position.phase != Phase::Schedule) {
            let dump = block.dag_at(position).to_string();
            assert_eq!(import::dump::read(&dump).map(|dag| dag.to_string()), Ok(dump), "{name} {position:?}");
        }
    }
}

/// How far nodes move in all, from each step's first beat to its second.
fn movement(prepare: fn(Scene) -> Scene) -> i32 {
    let mut total = 0;
    for block in blocks_of(&mixing_function()) {
        for (position, _) in block.all_steps() {
            let [before, after] = [Beat::Before, Beat::After].map(|beat| {
                let scene = prepare(Scene::of_step(&block, position, beat, &View::default()));
                Vec::from_iter(scene.nodes.iter().map(|node| node.id).zip(lay_out(&scene).nodes))
            });
            for (id, from) in before {
                let Some((_, to)) = after.iter().find(|(other, _)| *other == id) else { continue };
                total += (from.center().x - to.center().x).abs() + (from.y - to.y).abs();
            }
        }
    }
    total
}

#[test]
fn an_anchor_holds_steps_still() {
    let (anchored, afresh) = (movement(|scene| scene), movement(|scene| Scene { anchor: None, ..scene }));
    assert!(3 * anchored < afresh, "{anchored} against {afresh}");
}
