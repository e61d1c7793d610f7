//! What the viewer answers about an edge, a node and a step.

use dagscope::dag::{EdgeKind, Op, Use};
use dagscope::interpret::Consequence;
use dagscope::share::permalink;
use dagscope::trace::{Phase, Position};
use dagscope::viewer::explain::{self, Stage};
use dagscope::viewer::{Action, State};

use super::{act, nodes, open, settings};

const MERGING: &str = include_str!("../../static/examples/store-merging.ll");

fn store_then_load(parameters: &str, access: &str) -> String {
    format!(
        "define i32 @f({parameters}) {{\n store {access} i32 7, ptr %p\n %v = load {access} i32, ptr %q\n ret i32 %v\n}}"
    )
}

fn chain_of_load(state: &State) -> Use {
    Use { user: nodes(state, Op::Load)[0], index: 0 }
}

#[test]
fn a_chain_edge_names_the_test_that_decided() {
    for (parameters, access, words, is_kept, reason) in [
        ("ptr %p, ptr %q", "", "", true, "neither their pointers nor their metadata"),
        ("ptr %p, ptr noalias %q", "", "", false, "noalias pointer"),
        ("ptr %p, ptr noalias %q", "volatile", "", true, "both are volatile"),
        ("ptr %p, ptr noalias %q", "", "ir-alias=off", true, "IR alias analysis is switched off"),
    ] {
        let state = open(&store_then_load(parameters, access), words, "initial");
        let (at, dag) = (state.spot.as_ref().unwrap().drawn_position(), &state.frame.as_ref().unwrap().dag);
        let verdicts = explain::chain_verdicts(&state.detailed().unwrap(), dag, at, chain_of_load(&state));
        assert!(
            matches!(&verdicts[..], [only] if only.is_refusal == is_kept && only.text.contains(reason)),
            "{verdicts:?}"
        );
    }
}

#[test]
fn glue_has_a_cause_of_its_own() {
    let state = open(&store_then_load("ptr %p, ptr %q", ""), "", "initial");
    let (spot, dag) = (state.spot.as_ref().unwrap(), &state.frame.as_ref().unwrap().dag);
    let cause =
        |kind| spot.block().cause(dag.root().node, nodes(&state, Op::CopyToReg)[0], kind, spot.drawn_position());
    assert!(cause(EdgeKind::Glue).unwrap().to_string().contains("register"));
    assert_ne!(cause(EdgeKind::Glue).unwrap().to_string(), cause(EdgeKind::Chain).unwrap().to_string());
    assert!(explain::unused_chain(dag, nodes(&state, Op::CopyFromReg)[0]).unwrap().contains("virtual register"));
    assert_eq!(explain::unused_chain(dag, nodes(&state, Op::Store)[0]), None);
}

#[test]
fn a_cut_edge_gives_a_wrong_value_only_if_the_accesses_can_meet() {
    let state = open(&store_then_load("ptr %p, ptr %q", ""), "", "initial");
    let Some(Consequence::Wrong(witness)) = state.cut(chain_of_load(&state)) else { panic!() };
    assert_eq!(witness.arguments, ["%p = buffer", "%q = buffer"]);
    assert_eq!(witness.difference, format!("The function returns {}, not 7.", 0x0403_0201));
    let place = |op| witness.order.iter().position(|&node| node == nodes(&state, op)[0]).unwrap();
    assert!(place(Op::Load) < place(Op::Store));

    // The return waits for the store in its own right, so only the load's order is at stake.
    let state = open(&store_then_load("ptr %p, ptr noalias %q", ""), "", "initial");
    assert!(matches!(state.cut(chain_of_load(&state)), Some(Consequence::NoneFound(runs)) if runs > 10));
}

#[test]
fn a_cut_is_harmless_beside_another_path_and_shows_around_a_call() {
    let source = "declare void @g()\ndefine void @f(ptr %p) {\n %v = load i32, ptr %p\n %w = add i32 %v, 1\n \
                  store i32 %w, ptr %p\n call void @g()\n ret void\n}";
    let state = open(source, "", "initial");
    let cut = |op| state.cut(Use { user: nodes(&state, op)[0], index: 0 }).unwrap();
    assert!(matches!(cut(Op::Store), Consequence::StillOrdered(path) if path.len() == 3));
    assert!(matches!(cut(Op::CallSeqStart), Consequence::Wrong(it) if it.difference.contains("`g` finds other bytes")));
}

/// Why a rule declined the only node with an opcode, if it came near.
fn refusal(body: &str, phase: &str, op: Op, rule: &str) -> Option<String> {
    let state = open(&format!("define i32 @f(i32 %x, i32 %y, i32 %z) {{\n {body}\n ret i32 %r\n}}"), "", "initial");
    let (block, at) = (state.detailed().unwrap(), Position { phase: Phase::parse(phase).unwrap(), step: 0 });
    let visit = explain::attempts_at(&block, at, nodes(&state, op)[0]).unwrap();
    let has_won = visit.winner.is_some_and(|step| block.step(step).unwrap().rule.name == rule);
    let refusal = visit.refusals.iter().find(|it| it.rule.name == rule).map(|it| it.why());
    refusal.or(has_won.then(|| "applies".to_owned()))
}

#[test]
fn a_rule_that_nearly_applied_applies_without_that_cause() {
    for (body, [cause, cure], phase, op, rule, why) in [
        (
            "%a = add i32 %x, %y\n %r = sub i32 %a, @",
            ["%z", "%y"],
            "combine1",
            Op::Sub,
            "sub-of-add",
            "not the same value",
        ),
        (
            "%a = and i32 %x, @\n %r = sub i32 15, %a",
            ["21", "5"],
            "combine1",
            Op::Sub,
            "sub-without-borrow",
            "no bit borrows",
        ),
        ("%r = xor i32 %x, @", ["70000", "7"], "isel", Op::Xor, "select-xori", "fits 12 signed bits"),
    ] {
        let [with, without] = [cause, cure].map(|choice| refusal(&body.replace('@', choice), phase, op, rule));
        assert!(with.as_ref().is_some_and(|text| text.contains(why)), "{rule}: {with:?}");
        assert_eq!(without.as_deref(), Some("applies"), "{rule}");
    }
}

fn at_merge() -> State {
    let mut state = open(MERGING, "", "initial");
    let merge = state.spot.as_ref().unwrap().firings("mergeConsecutiveStores").next().unwrap();
    act(&mut state, Action::Go(merge));
    state
}

#[test]
fn a_merge_opens_into_stages_that_light_their_nodes() {
    let mut state = at_merge();
    let stages = Stage::of_step(&state.detailed().unwrap(), state.spot.as_ref().unwrap().cursor.position);
    let refused = Vec::from_iter(stages.iter().filter(|stage| stage.is_refusal));
    assert!(matches!(refused[..], [only] if only.text.contains("i24")), "{stages:?}");
    let packed = stages.last().unwrap();
    assert_eq!(
        Vec::from_iter(packed.diagram.iter().map(|span| (span.offset, span.bytes[0]))),
        [(0, 1), (1, 2), (2, 3), (3, 4)]
    );
    act(&mut state, Action::Light(Some(packed.clone().into())));
    assert_eq!((state.lit().len(), nodes(&state, Op::Store).len()), (4, 4));
}

#[test]
fn the_worklist_names_the_node_that_is_visited_next() {
    let block = at_merge().detailed().unwrap();
    let visits = &block.decisions.as_ref().unwrap().visits;
    for (at, _) in block.all_steps().filter(|(at, _)| at.phase == Phase::Combine1) {
        let next = visits.iter().find(|visit| visit.position == at).map(|visit| visit.node);
        assert!(next.is_none() || explain::worklist(&block, at).unwrap().0.next.first().copied() == next, "{at:?}");
    }
    assert_eq!(explain::worklist(&block, block.end_of(Phase::Select)).map(drop), None);
}

#[test]
fn a_what_if_and_its_comparison_live_in_the_link() {
    let mut state = at_merge();
    let merge = state.spot.as_ref().unwrap().cursor.position;
    act(&mut state, Action::WhatIf(settings("riscv32 store-merging=off").into()));
    act(&mut state, Action::CompareWithNormal);
    assert_eq!(state.spot.as_ref().unwrap().cursor.position.phase, merge.phase);
    let mut opened = State::default();
    act(&mut opened, Action::Open(permalink::decode(&permalink::encode("", &state.bookmark())).unwrap().into()));
    assert!(opened.is_beside_normal() && opened.compared.as_ref().unwrap().frame.is_some());
    assert_eq!(nodes(&opened, Op::Store).len(), 4);
    let normal = opened.settings.normal();
    act(&mut opened, Action::WhatIf(normal.into()));
    assert!(opened.compared.is_none() && opened.settings.departures().is_empty());
}

#[test]
fn a_selection_pattern_can_be_switched_off() {
    let source = "define i32 @f(i32 %x) {\n %r = xor i32 %x, 7\n ret i32 %r\n}";
    let has_immediate = |words| open(source, words, "isel").frame.unwrap().dag.to_string().contains("XORI");
    assert!(has_immediate("") && !has_immediate("select-xori"));
}

#[test]
fn a_load_covers_its_address_even_if_that_has_other_users() {
    let source = "define ptr @f(ptr %p) {\n %q = getelementptr i8, ptr %p, i32 8\n %v = load volatile i32, ptr %q\n ret ptr %q\n}";
    let state = open(source, "", "combine2");
    let step = state.spot.as_ref().unwrap().firings("select-lw").next().unwrap().position;
    let covered = explain::covered(&state.detailed().unwrap(), step);
    assert_eq!(covered, [nodes(&state, Op::Load)[0], nodes(&state, Op::Add)[0]]);
}

#[test]
fn a_cut_runs_through_later_blocks_and_a_tail_call() {
    let source = "declare i32 @g(i32)\ndefine i32 @f(ptr %p, ptr %q) {\n store i32 7, ptr %p\n %v = load i32, ptr %q\n \
                  br label %next\nnext:\n %r = tail call i32 @g(i32 %v)\n ret i32 %r\n}";
    for phase in ["initial", "combine2"] {
        let state = open(source, "", phase);
        let found = state.cut(chain_of_load(&state));
        assert!(
            matches!(&found, Some(Consequence::Wrong(it)) if it.difference.contains("does not get 7")),
            "{found:?}"
        );
    }
}
