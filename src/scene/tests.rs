//! Scenes of a small dump, and of a small trace that is recorded by hand.

use super::*;
use crate::dag::{self, Dag, NodeId, Op, Vt};
use crate::trace::{Block, Phase, Position, Recorder, RuleInfo};
use crate::{draw, import, layout};

const DUMP: &str = "t0: ch,glue = EntryToken
t2: i32,ch = CopyFromReg t0, Register:i32 %0
t3: i32 = Constant<7>
t4: i32 = add nuw t2, Constant:i32<1>
t5: ch = store<(store (s8) into %ir.p1, align 2, !tbaa !3), trunc to i8> t0, t2, t4, undef:i32
t6: ch,glue = CopyToReg t5, Register:i32 $x10, GlobalAddress:i32<ptr @\"<b>&\\22|{\"> + 4
t7: ch = X::RET t6, t6:1";

fn scene(view: &View) -> Scene {
    Scene::of_dag(&import::dump::read(DUMP).unwrap(), view)
}

fn labels(scene: &Scene) -> String {
    scene.nodes.iter().map(|node| &node.label[..]).collect::<Vec<_>>().join(" ")
}

fn node<'a>(scene: &'a Scene, label: &str) -> &'a Node {
    scene.nodes.iter().find(|node| node.label == label).unwrap()
}

fn changes(scene: &Scene) -> Vec<(&str, Change)> {
    scene.nodes.iter().filter_map(|node| Some((&node.label[..], node.change?))).collect()
}

#[test]
fn leaves_sit_in_ports_and_dead_nodes_say_so() {
    let scene = scene(&View::default());
    assert_eq!(labels(&scene), "t0 t2 t3 t4 t5 t6 t7");
    assert_eq!(node(&scene, "t5").details, ["s8 into %p1, align 2,", "trunc to i8"]);
    assert!(matches!(&node(&scene, "t4").operands[1], Operand::Leaf(leaf) if leaf.short == "1" && !leaf.quiet));
    assert!(matches!(&node(&scene, "t5").operands[3], Operand::Leaf(leaf) if leaf.quiet));
    let dead: Vec<_> =
        scene.nodes.iter().filter(|node| node.dead).map(|node| (&node.title[..], &node.details[0][..])).collect();
    assert_eq!(dead, [("Constant<7>", "dead: nothing uses it")]);
    let count = |kind: EdgeKind| scene.edges.iter().filter(|edge| edge.kind == kind).count();
    assert_eq!([EdgeKind::Data, EdgeKind::Chain, EdgeKind::Glue].map(count), [3, 4, 1]);
}

#[test]
fn views_leave_out_what_they_say_and_count_it() {
    let chains = scene(&View { chain_only: true, ..View::default() });
    assert_eq!((&labels(&chains)[..], chains.hidden_nodes, chains.edges.len()), ("t0 t2 t5 t6 t7", 2, 4));

    let near = |node: &str| scene(&View { focus: Some(Focus { node: node.into(), radius: 1 }), ..View::default() });
    assert_eq!((&labels(&near("t4"))[..], near("t4").hidden_nodes), ("t2 t4 t5", 4));
    assert!(matches!(node(&near("t4"), "t5").operands[0], Operand::Port { elided: true, .. }));
    assert_eq!(near("t99").hidden_nodes, 0);

    let quiet = scene(&View { data: Visibility::Hidden, glue: Visibility::Dimmed, ..View::default() });
    assert!(quiet.edges.iter().all(|edge| edge.kind != EdgeKind::Data && edge.dimmed == (edge.kind == EdgeKind::Glue)));
    assert_eq!(scene(&View { leaves_as_nodes: true, ..View::default() }).nodes.len(), 12);
}

#[test]
fn every_view_lays_out_without_fault() {
    for bits in 0..32 {
        let on = |bit: u32| bits >> bit & 1 == 1;
        let scene = scene(&View {
            chain: if on(0) { Visibility::Hidden } else { Visibility::Shown },
            chain_only: on(1),
            leaves_as_nodes: on(2),
            focus: on(3).then(|| Focus { node: "t5".into(), radius: 1 }),
            marks: Vec::from_iter(on(4).then(|| Mark { node: "t4".into(), to: None, note: "長い".repeat(30) })),
            ..View::default()
        });
        assert_eq!(layout::check::faults(&scene, &layout::lay_out(&scene)), [""; 0], "view {bits}");
    }
}

#[test]
fn marks_and_names_stay_text_in_every_export() {
    let note = "</text><script>\"\u{1}".to_owned();
    let scene =
        scene(&View { marks: vec![Mark { node: "t5".into(), to: Some("t4".into()), note }], ..View::default() });
    assert_eq!(scene.edges.iter().filter(|edge| edge.marked).map(|edge| edge.operand).collect::<Vec<_>>(), [2]);

    let svg = draw::svg(&draw::display_list(&scene), draw::Theme::Auto);
    let document = roxmltree::Document::parse(&svg).unwrap();
    let with = |name: &str| document.descendants().filter(|element| element.has_attribute(name)).count();
    assert_eq!([with("data-node"), with("data-edge"), with("style"), with("id")], [7, 8, 0, 0]);
    let texts: Vec<&str> =
        document.descendants().filter(|text| text.has_tag_name("text")).filter_map(|text| text.text()).collect();
    assert!(texts.contains(&"t4: </text><script>\"?") && texts.contains(&"@\"<b>&\\22|{\"+4"), "{texts:?}");
    assert!(!svg.contains("var("), "an export needs no CSS variables");

    let dot = draw::dot(&scene);
    assert_eq!((dot.matches("[label=").count(), dot.matches(" -> ").count()), (7, 8));
    assert!(dot.contains(r#"@\"\<b\>&amp;\\22\|\{\"+4"#), "{dot}");
}

/// `ret (t2 - t1), t1`; then one step makes the `sub` t2 an `add` t4.
fn block() -> Block {
    static RULE: RuleInfo = RuleInfo::new("rule", "visit", "");
    let (mut dag, mut recorder) = (Dag::with_entry(), Recorder::default());
    recorder.begin_phase(Phase::Initial, &dag);
    let entry = dag.entry();
    let input = dag.create(dag::Node::new(Op::CopyFromReg, &[Vt::I32], &[entry])).result(0);
    let old = dag.create(dag::Node::new(Op::Sub, &[Vt::I32], &[input, input]));
    recorder.commit(&RULE, &dag, 0);
    let root = dag.create(dag::Node::new(Op::Target("RET"), &[Vt::Chain], &[entry, old.result(0)]));
    dag.set_root(root.result(0));
    recorder.commit(&RULE, &dag, 0);
    recorder.end_phase(&dag);

    recorder.begin_phase(Phase::Combine1, &dag);
    let new = dag.create(dag::Node::new(Op::Add, &[Vt::I32], &[input, input]));
    dag.update_operands(root, &[entry, new.result(0)]);
    dag.record_succession(old, new);
    recorder.commit_on(&RULE, &dag, old);
    dag.delete(NodeId(2));
    recorder.commit(&RULE, &dag, 0);
    recorder.end_phase(&dag);
    recorder.finish(dag)
}

#[test]
fn a_step_has_two_beats() {
    let (block, view) = (block(), View::default());
    let beat = |step: usize, beat: Beat| Scene::of_step(&block, Position { phase: Phase::Combine1, step }, beat, &view);
    assert_eq!(changes(&beat(1, Beat::Before)), [("t2", Change::Matched)]);
    let after = beat(1, Beat::After);
    assert_eq!(changes(&after), [("t4", Change::New), ("t3", Change::Changed)]);
    assert_eq!(after.edges.iter().filter(|edge| edge.change == Some(Change::New)).count(), 3);
    assert_eq!(node(&after, "t2").details, ["dead: replaced by t4"]);
    assert_eq!(changes(&beat(2, Beat::Before)), [("t2", Change::Deleted)]);
    assert_eq!(layout::lay_out(&after), layout::lay_out(&beat(2, Beat::Before)));
    assert_eq!(labels(&beat(2, Beat::After)), "t0 t1 t4 t3", "t4 inherits the key of t2");
    assert_eq!(changes(&beat(0, Beat::After)), []);
}

#[test]
fn a_phase_shows_its_net_change_with_ghosts() {
    let scene = Scene::of_phase(&block(), Phase::Combine1, &View::default());
    assert_eq!(changes(&scene), [("t2", Change::Deleted), ("t4", Change::New), ("t3", Change::Changed)]);
}

#[test]
fn while_the_dag_is_being_built_nothing_is_dead_and_nothing_moves() {
    let at = |step: usize| Scene::at(&block(), Position { phase: Phase::Initial, step }, &View::default());
    assert_eq!((at(1).nodes.len(), at(1).nodes.iter().any(|node| node.dead)), (3, false));
    assert_eq!(layout::lay_out(&at(1)).nodes, layout::lay_out(&at(2)).nodes[..3]);
}
