//! Embeds: what a `<dag-scope>` element or a fenced block means, and the markup that Share offers for a bookmark.
//!
//! An option is an attribute, or a comment such as `; target: sparc` at the top of the content. Their names are a
//! promise to users: see docs/embedding.md.

use std::fmt::Write;

use crate::draw::{Escaped, Theme};
use crate::scene::{Mark, View};
use crate::viewer::{Bookmark, Place, Settings, StepName, span};

/// Marks a fenced block even where a site generator drops the name of its language.
const SIGNATURE: &str = "; dagscope";
const OPTIONS: &str = "target level function block phase step rule before net-change steps disable set compare mark view \
                       panes theme editable caption height";

/// The script that defines the element. Its name changes with each release, so a page keeps the one it was written for.
pub const SCRIPT: &str = concat!("dagscope-", env!("CARGO_PKG_VERSION"), ".js");

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Embed {
    pub bookmark: Bookmark,
    pub framing: Framing,
}

/// What surrounds the graph and its timeline.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Framing {
    pub panes: Vec<Pane>,
    pub theme: Theme,
    pub is_editable: bool,
    pub caption: String,
    /// Of the graph, in pixels.
    pub height: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pane {
    Source,
    Dump,
    Phases,
    Details,
    Steps,
}

const PANES: [(&str, Pane); 5] = [
    ("source", Pane::Source),
    ("dump", Pane::Dump),
    ("phases", Pane::Phases),
    ("details", Pane::Details),
    ("steps", Pane::Steps),
];

impl Embed {
    /// `content` is IR, a dump, a permalink or saved JSON. Attributes that are no option, such as `class`, are the page's.
    pub fn read(content: &str, attributes: &[(&str, &str)]) -> Result<Embed, String> {
        let (mut options, body) = split_header(content);
        options.extend(attributes.iter().filter(|(name, _)| is_option(name)));
        let source = || Ok(Bookmark { source: dedented(body), ..Bookmark::default() });
        let stored = super::recognise(body).unwrap_or_else(source)?;
        let mut embed = Embed { bookmark: stored.clone(), framing: Framing::default() };
        let is_given = |names: &[&str]| options.iter().any(|(name, _)| names.contains(name));
        if is_given(&["phase", "step", "rule", "steps"]) {
            embed.bookmark.place = Place {
                function: stored.place.function.clone(),
                block: stored.place.block.clone(),
                ..Place::default()
            };
        }
        // A comparison copies the settings, so it comes last.
        let (comparisons, others): (Vec<_>, Vec<_>) = options.iter().partition(|(name, _)| *name == "compare");
        for &(name, value) in others.into_iter().chain(comparisons) {
            embed.set(name, value.trim()).map_err(|why| format!("The option `{name}` is wrong: {why}."))?;
        }
        let Bookmark { place, steps, settings, dag, selection, .. } = &mut embed.bookmark;
        if let Some(range) = steps.as_mut().filter(|_| is_given(&["steps"])) {
            *range = span::within_phase(range, place.phase.as_deref());
            if place.step.is_none() {
                (place.phase, place.step) = (None, Some(StepName::Number(0)));
            }
        }
        if (&*place, &*settings) != (&stored.place, &stored.settings) {
            (*dag, *selection) = (None, None);
        }
        Ok(embed)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let (Bookmark { settings, place, view, steps, compared, .. }, framing) =
            (&mut self.bookmark, &mut self.framing);
        let (text, is_on) = (Some(value.to_owned()), value != "false");
        let number = || value.trim_end_matches("px").parse::<u32>().map_err(|_| format!("`{value}` is not a number"));
        let words = value.split([' ', ',']).filter(|word| !word.is_empty());
        match name {
            "target" => settings.target = text,
            "level" => {
                settings.level =
                    [0, 2].into_iter().find(|level| value.ends_with(&level.to_string())).ok_or("it is 0 or 2")?
            }
            "function" => place.function = text,
            "block" => place.block = text,
            "phase" => place.phase = text,
            "step" => place.step = Some(StepName::Number(number()? as usize)),
            "rule" => place.step = Some(StepName::firing(value)?),
            "before" => place.before = is_on,
            "net-change" => place.net_change = is_on,
            "steps" => *steps = text,
            "disable" => settings.disable.extend(words.map(str::to_owned)),
            "set" => {
                for word in value.split_whitespace() {
                    let (key, value) = word.split_once('=').ok_or(format!("`{word}` has no `=`"))?;
                    settings.set.insert(key.to_owned(), value.to_owned());
                }
            }
            "compare" if value == "normal" => *compared = Some(settings.normal()),
            "compare" => (*compared, view.makers) = (Some(Settings { target: text, ..settings.clone() }), true),
            "mark" => view.marks.push(Mark::parse(value)),
            "view" => *view = serde_json::from_str(value).map_err(|error| error.to_string())?,
            "panes" => {
                for word in words {
                    let pane = PANES.iter().find(|(name, _)| *name == word);
                    framing.panes.push(pane.ok_or(format!("the panes are {}", PANES.map(|pane| pane.0).join(", ")))?.1);
                }
            }
            "theme" => framing.theme = Theme::parse(value).ok_or("it is auto, light or dark")?,
            "editable" => framing.is_editable = is_on,
            "caption" => framing.caption = value.to_owned(),
            _ => framing.height = Some(number()?),
        }
        Ok(())
    }
}

impl Framing {
    pub fn shows(&self, pane: Pane) -> bool {
        self.panes.contains(&pane) || (pane == Pane::Source && self.is_editable)
    }
}

fn is_option(name: &str) -> bool {
    OPTIONS.split(' ').any(|option| option == name)
}

/// The options in the comments at the top, and the rest.
fn split_header(content: &str) -> (Vec<(&str, &str)>, &str) {
    let (mut options, mut rest) = (Vec::new(), content.trim_start_matches('\u{feff}'));
    while let Some((line, next)) = rest.split_once('\n') {
        let comment = line.trim().strip_prefix(';').map(|text| text.split_once(':').unwrap_or((text, "")));
        match comment.map(|(name, value)| (name.trim(), value)) {
            Some(option) if is_option(option.0) => options.push(option),
            _ if ["", SIGNATURE].contains(&line.trim()) => {}
            _ => break,
        }
        rest = next;
    }
    (options, rest)
}

/// Without the indentation that the page around it gives every line.
fn dedented(text: &str) -> String {
    let lines = || text.trim_end().lines();
    let indents = lines()
        .filter(|line| !line.trim().is_empty())
        .map(|line| line.len() - line.trim_start_matches([' ', '\t']).len());
    let indent = indents.min().unwrap_or(0);
    lines().flat_map(|line| [line.get(indent..).unwrap_or_default(), "\n"]).collect()
}

/// The options that make `Embed::read` give this bookmark back, apart from its saved DAG and its selection.
fn options_of(Bookmark { settings, place, view, steps, compared, .. }: &Bookmark) -> Vec<(&'static str, String)> {
    let flag = |is_on: bool| is_on.then(|| "true".to_owned());
    let list = |words: Vec<String>| (!words.is_empty()).then(|| words.join(" "));
    let step = match &place.step {
        Some(StepName::Firing { rule, occurrence }) => ("rule", Some(format!("{rule}:{occurrence}"))),
        Some(StepName::Number(step)) => ("step", Some(step.to_string())),
        None => ("step", None),
    };
    let compare = compared.as_ref().and_then(|other| match other.target == settings.target {
        true => (*other == settings.normal()).then(|| "normal".to_owned()),
        false => other.target.clone(),
    });
    let options = [
        ("target", settings.target.clone()),
        ("level", (settings.level == 0).then(|| "0".to_owned())),
        ("function", place.function.clone().filter(|name| !name.is_empty())),
        ("block", place.block.clone().filter(|block| block != "bb.0")),
        ("phase", place.phase.clone()),
        step,
        ("before", flag(place.before)),
        ("net-change", flag(place.net_change)),
        ("steps", steps.clone()),
        ("disable", list(settings.disable.clone())),
        ("set", list(settings.set.iter().map(|(key, value)| format!("{key}={value}")).collect())),
        ("view", serde_json::to_string(view).ok().filter(|_| *view != View::default())),
        ("compare", compare),
    ];
    options.into_iter().filter_map(|(name, value)| Some((name, value?.replace(['\n', '\r'], " ")))).collect()
}

/// Options cannot say that a log is combined again or that steps are frozen, so then the link is the content.
fn parts<'a>(bookmark: &'a Bookmark, link: &'a str) -> (Vec<(&'static str, String)>, &'a str) {
    match bookmark.settings {
        Settings { input: None, frozen: None, .. } => (options_of(bookmark), bookmark.source.trim_end()),
        _ => (Vec::new(), link),
    }
}

fn script_tag(link: &str) -> String {
    let page = link.split(['#', '?']).next().unwrap_or_default();
    let folder = page.rfind('/').map_or("", |slash| &page[..=slash]);
    format!("<script defer src=\"{}{SCRIPT}\"></script>\n", Escaped(folder))
}

pub fn iframe(link: &str) -> String {
    format!("<iframe title=\"A SelectionDAG\" width=\"100%\" height=\"640\" src=\"{}\"></iframe>\n", Escaped(link))
}

pub fn element(bookmark: &Bookmark, link: &str) -> String {
    let ((options, content), mut markup) = (parts(bookmark, link), script_tag(link) + "<dag-scope");
    options.iter().for_each(|(name, value)| _ = write!(markup, " {name}=\"{}\"", Escaped(value)));
    format!("{markup}><pre>\n{}\n</pre></dag-scope>\n", Escaped(&content.replace('\r', "")))
}

pub fn markdown(bookmark: &Bookmark, link: &str) -> String {
    let (options, content) = parts(bookmark, link);
    let longest_run = content.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat((longest_run + 1).max(3));
    let header = String::from_iter(options.iter().map(|(name, value)| format!("; {name}: {value}\n")));
    format!("{}\n{fence}dagscope\n{SIGNATURE}\n{header}{content}\n{fence}\n", script_tag(link))
}
