//! The bar at the top: examples, what is modelled, the target, sharing, theme and help.

use yew::prelude::*;

use super::compare::CompareChoices;
use super::explain::WhatIf;
use super::menu::Menu;
use super::opening::{entered, file_button, file_reader};
use super::picker::Picker;
use super::share::SharePanel;
use super::target_sheet::SheetButton;
use super::{Props, Ui, icon, keys};
use crate::machine::Target;
use crate::targets;
use crate::viewer::{Action, EXAMPLES, Hunt};

#[derive(Properties, PartialEq)]
pub struct TopProps {
    pub ui: Ui,
    pub on_theme: Callback<MouseEvent>,
}

#[component]
pub fn Top(TopProps { ui, on_theme }: &TopProps) -> Html {
    let settings = &ui.state.settings;
    let target = settings.target.as_deref().and_then(targets::by_name).unwrap_or_else(targets::default);
    let target_names = targets::all().map(|target| target.name.to_owned());
    let chosen = target_names.iter().position(|name| name == target.name).unwrap_or(0);
    let on_target = ui.dispatch.reform(|index: usize| Action::SetTarget(targets::all()[index].name.to_owned()));
    let on_level = ui.dispatch.reform(|index: usize| Action::SetLevel([0, 2][index]));
    let (kind, more, menu_name) = match target.has_branches() {
        true => ("Model", " of LLVM 22", "Model of LLVM 22: what is modelled"),
        false => ("Not in LLVM", "", "Not in LLVM: what is modelled"),
    };
    html! {
        <header class="top">
            <h1 class="brand">{Html::from_html_unchecked(include_str!("../../static/favicon.svg").into())}{"dagscope"}</h1>
            <Menu name="Examples" face={html! { <>{"Examples"}{icon::DOWN.html()}</> }} button_class="button quiet">
                <Examples ui={ui.clone()} />
            </Menu>
            if let Some(href) = ui.host.lessons_url() { <a class="button quiet" {href}>{"Lessons"}</a> }
            {file_button("quiet wide-only", "Open…", file_reader(&ui.dispatch, entered))}
            <Menu name="Compare" face={html! { "Compare" }} button_class="button quiet" class="wide-only"><CompareChoices ui={ui.clone()} /></Menu>
            <span class="spacer" />
            if ui.state.is_log() {
                <div class="cluster machine">
                    <Menu name="Imported log: what you see" face={html! { <>{icon::INFO.html()}{"Imported log"}</> }}
                        button_class="button quiet" class="model to-left">
                        <p>{"These DAGs are your compiler's own, shown as the log has them. The log stays in this tab: it is not put in the address or the history."}</p>
                        {logs()}
                    </Menu>
                    <button type="button" class="button" onclick={ui.on(Action::Hunt(Hunt::Fault))}>{"Check all DAGs"}</button>
                    if settings.input.is_none() {
                        <button type="button" class="button" onclick={ui.on(Action::ToggleRerun)}>{"Run our combiner"}</button>
                    }
                    <WhatIf ui={ui.clone()} />
                </div>
            } else {
                <div class="cluster machine">
                    <Menu name={menu_name} face={html! { <>{icon::INFO.html()}<span>{kind}<span class="wide-only">{more}</span></span></> }}
                        button_class="button quiet" class="model to-left">{model(target)}</Menu>
                    <Picker label="Target" choices={std::rc::Rc::new(target_names.to_vec())} {chosen} on_pick={on_target} />
                    <Picker label="Optimization level" choices={std::rc::Rc::new(vec!["-O0".to_owned(), "-O2".to_owned()])}
                        chosen={usize::from(settings.level > 0)} on_pick={on_level} />
                    <SheetButton ui={ui.clone()} />
                    <WhatIf ui={ui.clone()} />
                </div>
            }
            <Menu name="Share" face={html! { <>{icon::LINK.html()}<span class="wide-only">{"Share"}</span></> }}
                button_class="button" class="to-left share"><SharePanel ui={ui.clone()} /></Menu>
            {icon::THEME.button("Light or dark", on_theme.clone())}
            <keys::Help />
        </header>
    }
}

fn model(target: &Target) -> Html {
    let Target { triple, description, clang, .. } = target;
    let from_c = html! {
        <>
            <h2 class="eyebrow">{"From your own C"}</h2>
            <pre>{format!("clang {} \\\n  -O2 -S -emit-llvm in.c", clang.replacen(' ', " \\\n  ", 1))}</pre>
        </>
    };
    if !target.has_branches() {
        return html! {
            <>
                <h2 class="eyebrow">{"What you see"}</h2>
                <p>{format!("LLVM has no such target. {} is {description}. dagscope first rewrites each function into \
                    one block, and then runs its model of LLVM 22's SelectionDAG. docs/pred32.md has the limits.", target.name)}</p>
                {from_c}
            </>
        };
    }
    html! {
        <>
            <h2 class="eyebrow">{"What you see"}</h2>
            <p>{format!("dagscope's own model of LLVM 22's SelectionDAG, running in this tab. The machine is {description}. \
                It is measured against real LLVM, but it is not LLVM, and it can differ: docs/fidelity.md has the figures.")}</p>
            <p>{"Your IR is lowered as written. llc first runs CodeGenPrepare, loop strength reduction and other IR passes, \
                so its DAGs may start from other IR. To get llc's own input to selection, run this and paste the result:"}</p>
            <pre>{format!("llc -mtriple={triple} -O2 \\\n  -stop-after=finalize-isel in.ll -o - |\n  sed -n '1,/^[.]/s/^  //p'")}</pre>
            {from_c}
            {logs()}
            <p class="muted">{"Nothing that you paste leaves this machine."}</p>
        </>
    }
}

pub fn logs() -> Html {
    html! {
        <>
            <h2 class="eyebrow">{"From your own llc"}</h2>
            <pre>{"llc -debug-only=isel,isel-dump,dagcombine,\\\nlegalize-types,legalizedag \\\n  -fast-isel=0 in.ll -o /dev/null 2> isel.log"}</pre>
            <p class="muted">{"That needs an llc built with assertions. On Compiler Explorer, choose an llc whose name says \
                “assertions”, give it the same options, and copy the compiler's output."}</p>
        </>
    }
}

#[component]
fn Examples(Props { ui }: &Props) -> Html {
    let choice = |title: &str, subtitle: &str, action: Action| {
        html! {
            <li><button type="button" data-closes="" onclick={ui.on(action)}>
                <strong>{title}</strong><span class="muted">{subtitle}</span>
            </button></li>
        }
    };
    let draft = |source: std::rc::Rc<str>| {
        let definition = source.lines().find(|line| line.starts_with("define"));
        let name = definition.and_then(|line| line[line.find('@')?..].split('(').next()).unwrap_or("Pasted text");
        let (name, size) =
            (name.chars().take(40).collect::<String>(), super::code::counted(source.lines().count(), "line"));
        choice(&name, &size, Action::Edit(source))
    };
    let (drafts, host) = (ui.host.drafts(), ui.host.clone());
    html! {
        <>
            if !drafts.is_empty() {
                <div class="setting">
                    <h2 class="eyebrow">{"Your recent input"}</h2>
                    <button type="button" class="link" data-closes="" onclick={move |_| host.forget_drafts()}>{"Forget it"}</button>
                </div>
                <ul class="choices">{ for drafts.into_iter().map(draft) }</ul>
                <h2 class="eyebrow">{"Examples"}</h2>
            }
            <ul class="choices">{ for EXAMPLES.iter().map(|example| choice(example.title, example.teaches, Action::Load(Box::new(example.bookmark())))) }</ul>
        </>
    }
}
