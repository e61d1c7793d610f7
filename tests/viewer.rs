//! The viewer's reducer, its bookmarks, and the stored formats that must open for ever.

use dagscope::scene::Visibility;
use dagscope::share::{self, permalink};
use dagscope::viewer::Direction::{Back, Forward};
use dagscope::viewer::{Action, Bookmark, EXAMPLES, Listing, State, Walk};

fn act(state: &mut State, action: Action) {
    state.apply(action);
    while state.is_busy() {
        state.apply(Action::Work);
    }
}

fn open(bookmark: Bookmark) -> State {
    let mut state = State::default();
    act(&mut state, Action::Open(Box::new(bookmark)));
    state
}

fn example(title: &str) -> State {
    open(EXAMPLES.iter().find(|example| example.title == title).unwrap().bookmark())
}

#[test]
fn each_example_shows_what_it_promises_and_has_short_links() {
    for example in EXAMPLES {
        let state = open(example.bookmark());
        assert_eq!(state.problem(), None, "{}", example.title);
        let spot = state.spot.as_ref().unwrap();
        assert_eq!(spot.phase().name(), example.phase);
        assert!(example.goal.is_none_or(|(rule, _)| spot.next_firing(rule, Forward).is_some()), "{}", example.title);
        assert!(permalink::encode(permalink::LOCAL_BASE, &state.bookmark()).len() < 2000, "{}", example.title);
    }
}

/// Whatever the reader does, the link made afterwards opens to the same picture.
#[test]
fn a_link_gives_the_senders_picture_however_it_was_reached() {
    let mut actions = vec![Action::ToggleBeat, Action::ToggleNetChange, Action::MarkSelection, Action::ToggleFocus];
    actions.extend([
        Action::Select(None),
        Action::SetLevel(0),
        Action::SetLevel(2),
        Action::SetTarget("riscv64".into()),
    ]);
    actions.extend([Walk::Operand, Walk::User, Walk::Edge, Walk::Sibling(Forward)].map(Action::Walk));
    actions.extend([5, 7, 12].map(Action::SelectLine));
    for direction in [Back, Forward, Forward] {
        actions
            .extend([Action::Step, Action::Step, Action::Phase, Action::Block, Action::Firing].map(|go| go(direction)));
    }
    let mut seed: u32 = 1;
    for example in EXAMPLES {
        let mut state = open(example.bookmark());
        let mut done = Vec::new();
        for _ in 0..150 {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            done.push(&actions[(seed >> 16) as usize % actions.len()]);
            act(&mut state, done[done.len() - 1].clone());
            for listing in [Listing::Dump, Listing::Schedule, Listing::Mir] {
                assert!(state.listing(listing).iter().all(|line| !state.text_of(line).is_empty()));
            }
            let reopened = open(permalink::decode(&permalink::encode("", &state.bookmark())).unwrap());
            let look =
                |state: &State| (state.frame.as_ref().unwrap().scene.clone(), state.selection, state.saved.is_some());
            assert!(look(&reopened) == look(&state), "{}: {done:?}", example.title);
        }
    }
}

#[test]
fn an_edit_keeps_the_step_even_through_an_error() {
    let mut state = example("Store merging");
    let merge = state.spot.as_ref().unwrap().next_firing("mergeConsecutiveStores", Forward).unwrap();
    act(&mut state, Action::Go(merge));
    let source = state.source.clone();
    act(&mut state, Action::Edit(source.replace("i8 4", "i8 ").into()));
    assert!(state.is_stale() && state.problem().is_some());
    act(&mut state, Action::Edit(source.replace("i8 4", "i8 0").into()));
    assert_eq!(state.spot.as_ref().unwrap().step().unwrap().rule.llvm, "mergeConsecutiveStores");
    assert!(state.frame.unwrap().dag.to_string().contains("Constant:i32<197121>"));
}

#[test]
fn marks_stay_with_their_block() {
    let mut state = example("Blocks and a loop");
    for action in [Action::Walk(Walk::Operand), Action::MarkSelection, Action::Block(Forward)] {
        act(&mut state, action);
    }
    assert_eq!(state.view.marks, []);
    act(&mut state, Action::Block(Back));
    assert_eq!(state.view.marks.len(), 1);
}

/// Opens a file of tests/format1. They were written once, by format 1, and are never regenerated.
fn stored(name: &str) -> State {
    let text = std::fs::read_to_string(format!("tests/format1/{name}")).unwrap();
    let bookmark = share::recognise(&text).unwrap().unwrap();
    let state = open(bookmark.clone());
    assert_eq!(state.frame.as_ref().map(|frame| frame.dag.to_string()), bookmark.dag, "{name} shows another DAG");
    assert_eq!(*state.source, bookmark.source);
    state
}

#[test]
fn format_1_opens_whole() {
    for name in ["every-field.link", "every-field.json"] {
        let state = stored(name);
        let Bookmark { settings, place, view, .. } = state.bookmark();
        assert_eq!((settings.target.unwrap().as_str(), settings.level), ("riscv64", 0));
        assert_eq!(settings.disable, ["mergeConsecutiveStores"]);
        assert_eq!([place.function, place.block, place.phase].map(Option::unwrap), ["sum", "bb.1", "initial"]);
        assert!(place.step.is_some() && place.before && state.selection.is_some());
        assert_eq!((view.data, view.glue, view.focus.unwrap().radius), (Visibility::Dimmed, Visibility::Hidden, 3));
        assert!(view.flip_arrows && view.leaves_as_nodes && view.keep_deleted);
        assert_eq!(
            view.marks.iter().map(|mark| (mark.to.is_some(), &*mark.note)).collect::<Vec<_>>(),
            [(false, "é"), (true, "")]
        );
    }
    let Bookmark { place, view, .. } = stored("net-change.link").bookmark();
    assert!(place.net_change && view.chain_only);
}

#[test]
fn a_saved_dag_outlives_the_pipeline_that_made_it() {
    let mut state = stored("outdated.link");
    assert!(state.saved.is_some());
    act(&mut state, Action::LeaveSavedDag);
    assert_eq!(state.live_spot().unwrap().step().unwrap().rule.llvm, "mergeConsecutiveStores");

    let state = stored("unreadable-source.link");
    assert!(state.saved.is_some() && state.problem().is_some());
}

#[test]
fn each_legalization_step_has_a_row_of_the_target_sheet() {
    use dagscope::viewer::{Document, Settings, sheet};
    let source = "define i64 @f(i64 %a, i8 %b, i1 %t, i32 %x, ptr %p) {\n %c = call i8 @llvm.ctpop.i8(i8 %b)\n %z = zext i8 %c to i32\n %w = select i1 %t, i32 %z, i32 %x\n \
                  store i32 %w, ptr %p, align 1\n %s = add i64 %a, 1\n ret i64 %s\n}\n";
    let causes_on = |target: &'static dagscope::machine::Target| {
        let settings = Settings { target: Some(target.name.to_owned()), ..Settings::default() };
        let compiled = Document::open(source, &settings).unwrap().compile(0);
        let block = &compiled.trace.blocks[0];
        let causes =
            Vec::from_iter(block.all_steps().filter_map(|(position, _)| sheet::cause_of(target, block, position)));
        for cause in &causes {
            let rows = Vec::from_iter(sheet::sections(target, None).into_iter().flat_map(|section| section.rows));
            assert!(rows.iter().any(|row| row.name == cause.name), "{} lacks {cause}", target.name);
        }
        Vec::from_iter(causes.iter().map(ToString::to_string))
    };
    dagscope::targets::all().into_iter().for_each(|target| assert!(!causes_on(target).is_empty(), "{}", target.name));
    let causes = causes_on(dagscope::targets::default());
    for wanted in [
        "i64: Expand to two i32",
        "i8: Promote to i32",
        "select: Custom i32",
        "misaligned access: Expand into aligned pieces",
    ] {
        assert!(causes.iter().any(|cause| cause == wanted), "{wanted} is not among {causes:?}");
    }
    let registers = &sheet::sections(dagscope::targets::default(), None)[1].rows[0];
    assert_eq!(
        registers.to_string(),
        "i32 values: Arguments $x10 $x11 $x12 $x13 $x14 $x15 $x16 $x17; Results $x10 $x11"
    );
}
