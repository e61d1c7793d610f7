//! Embeds, ranges of steps, frozen JSON and lessons, without a browser.

use dagscope::draw::Theme;
use dagscope::share::embed::{self, Embed, Pane};
use dagscope::share::export::{self, Format};
use dagscope::share::permalink;
use dagscope::viewer::Direction::{Back, Forward};
use dagscope::viewer::{Action, Bookmark, EXAMPLES, State};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

const MERGING: &str = include_str!("../static/examples/store-merging.ll");

fn act(state: &mut State, action: Action) {
    state.apply(action);
    while state.is_busy() {
        state.apply(Action::Work);
    }
}

fn open(content: &str, attributes: &[(&str, &str)]) -> State {
    let mut state = State::default();
    act(&mut state, Action::Open(Box::new(Embed::read(content, attributes).unwrap().bookmark)));
    state
}

/// The step's rule and sentence, and the DAG on show.
fn shown(state: &State) -> String {
    let spot = state.live_spot().unwrap();
    let step =
        spot.step().map(|step| format!("{} {}: {}\n", step.rule.name, step.rule.llvm, spot.block().sentence(step)));
    format!("{}{}", step.unwrap_or_default(), state.frame.as_ref().unwrap().dag)
}

/// What is shown from here to the end of the timeline.
fn walk(mut state: State) -> Vec<String> {
    let (done, count) = state.timeline();
    let first = shown(&state);
    let step = |_| {
        act(&mut state, Action::Step(Forward));
        shown(&state)
    };
    std::iter::once(first).chain((done..count).map(step)).collect()
}

#[test]
fn a_range_keeps_the_reader_inside_it() {
    let mut state = open(MERGING, &[("steps", "parallelizeChainedStores..mergeConsecutiveStores")]);
    let start = shown(&state);
    assert_eq!((state.timeline(), start.matches("= store<").count()), ((0, 2), 4));
    for action in [Action::Step(Back), Action::End(Back), Action::Phase(Back)] {
        act(&mut state, action);
        assert_eq!(shown(&state), start);
    }
    for action in [Action::End(Forward), Action::Step(Forward), Action::Phase(Forward), Action::Seek(9)] {
        act(&mut state, action);
        assert!(shown(&state).starts_with("mergeConsecutiveStores") && state.timeline() == (2, 2));
    }
    let by_number = open(MERGING, &[("phase", "combine1"), ("steps", "0..2")]);
    assert_eq!((shown(&by_number), by_number.timeline()), (start, (0, 2)));
}

#[test]
fn an_authors_mistake_is_named() {
    let error = |name, value| Embed::read(MERGING, &[(name, value)]).unwrap_err();
    assert_eq!(error("theme", "pink"), "The option `theme` is wrong: it is auto, light or dark.");
    assert!(error("panes", "source graph").contains("the panes are"));
    let notice = |name, value| format!("{:?}", open(MERGING, &[(name, value)]).notice);
    for (name, value, cause) in [
        ("rule", "visitSDIV", "never fires"),
        ("phase", "combine", "no phase is called"),
        ("function", "g", "no function is called"),
        ("steps", "sched..initial", "ends before it starts"),
        ("steps", "3", "is written A..B"),
    ] {
        assert!(notice(name, value).contains(cause), "{}", notice(name, value));
    }
}

#[test]
fn options_come_from_attributes_or_from_comments() {
    let indented = String::from_iter(MERGING.lines().map(|line| format!("    {line}\r\n")));
    let fenced =
        Embed::read(&format!("\n  ; dagscope\r\n  ; target: riscv64\n; panes: source, steps\n{indented}"), &[])
            .unwrap();
    let element = Embed::read(MERGING, &[("class", "wide"), ("target", "riscv64"), ("panes", "source steps")]).unwrap();
    assert_eq!(fenced, element);
    assert_eq!((&*element.bookmark.source, &*element.framing.panes), (MERGING, &[Pane::Source, Pane::Steps][..]));
}

#[test]
fn what_share_offers_gives_the_same_picture() {
    for example in EXAMPLES {
        let mut state = State::default();
        act(&mut state, Action::Open(Box::new(example.bookmark())));
        [Action::Step(Forward), Action::SelectLine(6), Action::MarkSelection]
            .into_iter()
            .for_each(|action| act(&mut state, action));
        let bookmark = Bookmark { source: state.source.replace("; ", "; <b>&```\"' "), ..state.bookmark() };
        let link = permalink::encode(permalink::LOCAL_BASE, &bookmark);

        let element = embed::element(&bookmark, &link);
        let markup = roxmltree::Document::parse(&element[element.find("<dag-scope").unwrap()..]).unwrap();
        let attributes = Vec::from_iter(markup.root_element().attributes().map(|it| (it.name(), it.value())));
        let content = markup.root_element().first_child().unwrap().text().unwrap();
        let fenced = &blocks(&embed::markdown(&bookmark, &link))[0].0;
        for copy in [open(content, &attributes), open(fenced, &[]), open(&link, &[])] {
            assert_eq!((&*copy.source, &copy.notice), (&*bookmark.source, &None), "{}", example.title);
            assert_eq!(copy.frame.unwrap().picture(), state.frame.as_ref().unwrap().picture(), "{}", example.title);
        }
    }
}

#[test]
fn frozen_steps_read_as_they_were_and_need_no_pipeline() {
    for example in EXAMPLES {
        let mut live = State::default();
        act(
            &mut live,
            Action::Open(Box::new(Bookmark { steps: Some("initial:1..isel".into()), ..example.bookmark() })),
        );
        act(&mut live, Action::End(Back));
        let json = export::of_state(&live, Format::Json, live.steps.clone(), Theme::Light).unwrap();
        let frozen = open(&json.replace("define ", "garble "), &[]);
        assert_eq!(walk(frozen)[1..], walk(live)[1..], "{}", example.title);
    }
    let stored = walk(open(include_str!("format1/frozen.json"), &[]));
    assert!(
        stored.len() == 4 && stored[2].starts_with("mergeConsecutiveStores") && stored[2].contains("67305985"),
        "{stored:?}"
    );
}

/// Each fenced block, with the claims in the comments after it.
fn blocks(markdown: &str) -> Vec<(String, Vec<String>)> {
    let (mut blocks, mut is_inside) = (Vec::<(String, Vec<String>)>::new(), false);
    for event in Parser::new(markdown) {
        match (event, blocks.last_mut()) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))), _) if &*language == "dagscope" => {
                blocks.push(Default::default());
                is_inside = true;
            }
            (Event::Text(text), Some((content, _))) if is_inside => *content += &text,
            (Event::Html(html), Some((_, claims))) => {
                claims.extend(
                    html.trim().strip_prefix("<!-- ").and_then(|claim| claim.strip_suffix(" -->")).map(str::to_owned),
                );
            }
            _ => is_inside = false,
        }
    }
    blocks
}

/// A claim is `order: RULES`, `WHEN has: TEXT` or `WHEN lacks: TEXT`.
/// WHEN is `first`, `last`, `some` (step) or `other` (the compared DAG).
#[test]
fn each_lesson_shows_what_it_says() {
    let files = std::fs::read_dir("static/lessons").unwrap().map(|file| file.unwrap().path());
    let lessons = Vec::from_iter(files.filter(|path| path.extension().unwrap() == "md"));
    let mut untrue = Vec::new();
    for path in &lessons {
        let markdown = std::fs::read_to_string(path).unwrap();
        assert!(markdown.contains("**Predict.**") && !markdown.contains("; step:"), "{path:?}");
        for (content, claims) in blocks(&markdown) {
            let state = open(&content, &[]);
            assert!(
                !claims.is_empty() && state.notice.is_none() && state.live_spot().is_some(),
                "{path:?} {:?} {:?}\n{content}",
                state.notice,
                state.problem()
            );
            let (other, frames) = (state.compared.as_deref().map(shown).unwrap_or_default(), walk(state));
            for claim in claims {
                let (test, wanted) = claim.split_once(": ").unwrap();
                if test == "order" {
                    let rules = Vec::from_iter(frames[1..].iter().filter_map(|frame| frame.split(' ').next()));
                    untrue.extend((!rules.join(" ").contains(wanted)).then(|| format!("{path:?}: {claim}\n{rules:?}")));
                    continue;
                }
                let text = match test.split(' ').next().unwrap() {
                    "first" => frames[0].clone(),
                    "last" => frames[frames.len() - 1].clone(),
                    "some" => frames.concat(),
                    "other" => other.clone(),
                    when => panic!("{when} is no moment"),
                };
                if text.contains(wanted) != test.ends_with(" has") {
                    untrue.push(format!("{path:?}: {claim}\n{}", text.split("\n\n").last().unwrap()));
                }
            }
        }
    }
    assert!(untrue.is_empty() && lessons.len() == 11, "{} lessons\n{}", lessons.len(), untrue.join("\n"));
}

#[test]
fn the_clang_command_for_each_target_gives_ir_that_it_compiles_as_asked() {
    for target in dagscope::targets::all() {
        let mut clang = std::process::Command::new("clang-22");
        clang.args(target.clang.split(' ')).args([
            "-O2",
            "-S",
            "-emit-llvm",
            "tests/pred32/programs/clamp.c",
            "-o",
            "-",
        ]);
        let state = open(&String::from_utf8(clang.output().unwrap().stdout).unwrap(), &[("target", target.name)]);
        let model = state.document.as_ref().and_then(|document| document.model()).expect(target.name);
        assert_eq!((state.problem(), model.other_variant(&model.module.functions[0])), (None, None), "{}", target.name);
    }
}
