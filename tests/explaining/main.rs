//! Every "why" and "why not" is specific, comes from the run that it describes, and is true.

mod apart;
mod coverage;
mod cycle;
mod questions;

use dagscope::dag::{NodeId, Op};
use dagscope::viewer::{Action, Bookmark, Place, Settings, State};

/// `words` are a target, `-O0`, `KEY=VALUE` or rules to disable.
fn settings(words: &str) -> Settings {
    let mut settings = Settings::default();
    for word in words.split_whitespace() {
        match word.split_once('=') {
            Some((key, value)) => _ = settings.set.insert(key.into(), value.into()),
            None if word == "-O0" => settings.level = 0,
            None if word == "generic" => settings.input = Some(Place::default()),
            None if dagscope::targets::by_name(word).is_some() => settings.target = Some(word.into()),
            None => settings.disable.push(word.into()),
        }
    }
    settings
}

fn act(state: &mut State, action: Action) {
    state.apply(action);
    while state.is_busy() {
        state.apply(Action::Work);
    }
}

/// The viewer, at the result of a phase.
#[track_caller]
fn open(source: &str, words: &str, phase: &str) -> State {
    let place = Place { phase: Some(phase.into()), ..Place::default() };
    let bookmark = Bookmark { source: source.into(), settings: settings(words), place, ..Bookmark::default() };
    let mut state = State::default();
    act(&mut state, Action::Open(Box::new(bookmark)));
    assert!(state.spot.is_some(), "{:?}", state.problem());
    state
}

/// The nodes on show with an opcode, in the order of the source.
fn nodes(state: &State, op: Op) -> Vec<NodeId> {
    let dag = &state.frame.as_ref().unwrap().dag;
    let mut nodes = Vec::from_iter(dag.nodes().filter(|&node| dag.op(node) == op));
    nodes.sort_by_key(|&node| (dag[node].origin.line, node));
    nodes
}
