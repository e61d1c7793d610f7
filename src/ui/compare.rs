//! Two traces side by side, stepping together.

use yew::prelude::*;

use super::graph::Graph;
use super::opening::{file_button, file_reader};
use super::{Props, Ui, icon};
use crate::viewer::{Action, Bookmark, Hunt, Settings, questions};
use crate::{share, targets};

/// The menu's panel: what to compare with.
#[component]
pub fn CompareChoices(Props { ui }: &Props) -> Html {
    let state = &ui.state;
    let choice = |label: String, settings: Settings| {
        let source = state.source.clone();
        let onclick = ui.dispatch.reform(move |_| {
            Action::Compare(Some(Box::new(Bookmark {
                source: source.to_string(),
                settings: settings.clone(),
                ..Bookmark::default()
            })))
        });
        html! { <button type="button" class="button" data-closes="" {onclick}>{label}</button> }
    };
    let level = if state.settings.level == 0 { 2 } else { 0 };
    let others = targets::all()
        .map(|target| target.name.to_owned())
        .into_iter()
        .filter(|name| Some(name) != state.settings.target.as_ref());
    let on_file = file_reader(&ui.dispatch, |source| match share::recognise(&source) {
        Some(Err(message)) => Action::Refuse(message),
        stored => Action::Compare(Some(Box::new(
            stored.and_then(Result::ok).unwrap_or(Bookmark { source, ..Bookmark::default() }),
        ))),
    });
    html! {
        <>
            <p class="muted">{"Show a second trace beside this one: a log from before your patch, say, or the IR of this log in dagscope's model."}</p>
            <div class="cluster">
                {file_button("", "Another log or IR…", on_file)}
                if !state.is_log() {
                    {choice(format!("-O{level}"), Settings { level, ..state.settings.clone() })}
                    { for others.map(|name| choice(name.clone(), Settings { target: Some(name), ..state.settings.clone() })) }
                }
            </div>
        </>
    }
}

/// The graph, and the compared one beside it if there is one.
#[component]
pub fn Graphs(Props { ui }: &Props) -> Html {
    let (hover, canvas) = (*use_memo((), |()| (Default::default(), Default::default()))).clone();
    let other =
        ui.state.compared.clone().map(|state| Ui { state, hover, canvas, dispatch: Callback::noop(), ..ui.clone() });
    let bar = |other: &Ui| {
        let (name, verdict) = (
            if ui.state.is_beside_normal() { "the normal run".to_owned() } else { other.state.description() },
            match (&ui.state.frame, &other.state.frame, other.state.problem()) {
                (_, None, Some(problem)) => problem.to_string(),
                (Some(a), Some(b), _) if questions::is_same_structure(&a.dag, &b.dag) => "the same DAG here".to_owned(),
                (_, Some(_), _) => "a different DAG here".to_owned(),
                _ if other.state.is_busy() => "compiling…".to_owned(),
                _ => "it has no such function or block".to_owned(),
            },
        );
        html! {
            <div class="notice plain comparison">
                <p>{format!("On the right, {name}: ")}<strong>{verdict}</strong></p>
                if ui.state.view.makers { {makers_key(ui)} }
                <button type="button" class="button" onclick={ui.on(Action::Hunt(Hunt::Parting))}>{"Go to the first difference"}</button>
                {icon::CLOSE.button("Stop comparing", ui.on(Action::Compare(None)))}
            </div>
        }
    };
    html! {
        <>
            if let Some(other) = &other { {bar(other)} }
            <div class="graphs">
                <super::rewriting::ChangingIr ui={ui.clone()} />
                <Graph ui={ui.clone()} />
                if let Some(other) = other { <div class="compared"><Graph ui={other} /></div> }
            </div>
        </>
    }
}

fn makers_key(ui: &Ui) -> Html {
    let makers =
        [("by-convention", "Calling convention"), ("by-legalization", "Legalization"), ("by-target", "Target combine")];
    html! {
        <ul class={classes!("cluster", "makers", ui.graph_class())} aria-label="Nodes are tinted by what made them">
            for (class, name) in makers { <li {class}>{name}</li> }
        </ul>
    }
}
