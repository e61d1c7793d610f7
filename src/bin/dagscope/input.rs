//! The file and the flags that every subcommand takes. They fill in a bookmark, or override a link's.

use std::io::{self, Read};

use clap::{Args, ValueEnum};
use dagscope::draw::Theme;
use dagscope::scene::{Focus, Mark, View, Visibility};
use dagscope::share::export::{Error, Remarks, Request};
use dagscope::share::{self, permalink};
use dagscope::trace::Phase;
use dagscope::viewer::{Bookmark, Document, GENERIC, Place, Settings, StepName, numbered, span};

#[derive(Args, Clone)]
pub struct Input {
    /// LLVM IR, a log or saved JSON; `-` for standard input; or a permalink
    file: String,
    #[command(flatten)]
    place: Where,
    #[command(flatten)]
    settings: How,
    #[command(flatten)]
    view: Look,
    #[arg(skip)]
    is_normal_run: bool,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Where")]
struct Where {
    /// Only this function
    #[arg(long, value_name = "F")]
    function: Option<String>,
    /// Only this block
    #[arg(long, value_name = "bb.N|NAME")]
    block: Option<String>,
    /// Only this phase: initial, combine1, legalize-types, legalize, combine2, isel, sched and so on; on pred32, predicate too
    #[arg(long, value_name = "P")]
    phase: Option<String>,
    /// After N steps of the phase: 0 is its input [default: its result]
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    /// After a rule's Kth firing; an LLVM function's name stands for all its rules
    #[arg(long, value_name = "RULE[:K]", value_parser = StepName::firing, conflicts_with_all = ["step", "dag"])]
    rule: Option<StepName>,
    /// A range of one block's steps. Each end is a number, a phase, PHASE:N, RULE[:K] or nothing
    #[arg(long, value_name = "A..B")]
    steps: Option<String>,
    /// Only the Nth of the DAGs that the log prints, from 1
    #[arg(long, value_name = "N")]
    dag: Option<usize>,
    /// Show what the step found, not what it left
    #[arg(long)]
    before: bool,
    /// Draw all that the phase changed
    #[arg(long, conflicts_with_all = ["step", "rule", "before"])]
    net_change: bool,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "How")]
struct How {
    /// riscv32, riscv64, x86_64, mips, sparc, cpu0, or generic to run the combiner on an imported DAG
    /// [default: the module's triple, else riscv32]
    #[arg(long, value_name = "T")]
    target: Option<String>,
    /// The optimization level [default: 2]
    #[arg(short = 'O', value_name = "LEVEL", value_parser = ["0", "2"], overrides_with = "level")]
    level: Option<String>,
    /// Never fire this combine or selection pattern
    #[arg(long, value_name = "RULE")]
    disable: Vec<String>,
    /// Change the model: store-merging=off, chain-improvement=off, ir-alias=on|off, merge-check=llvm14, optnone=ignore
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting)]
    set: Vec<(String, String)>,
    /// Show the DAG that this build computes, even if a link has saved another
    #[arg(long)]
    recompute: bool,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "View")]
struct Look {
    /// Draw only what lies within N edges of a node [default N: 2]
    #[arg(long, value_name = "NODE[:N]", value_parser = focus)]
    focus: Option<Focus>,
    /// Leave out these kinds of edge
    #[arg(long, value_name = "KINDS", value_enum, value_delimiter = ',')]
    hide: Vec<Edges>,
    /// Draw these kinds of edge faintly
    #[arg(long, value_name = "KINDS", value_enum, value_delimiter = ',')]
    dim: Vec<Edges>,
    /// Draw only chains and the nodes on them
    #[arg(long)]
    chain_only: bool,
    /// Point arrows the way that values flow
    #[arg(long)]
    flip_arrows: bool,
    /// Draw constants and registers as nodes
    #[arg(long)]
    leaves_as_nodes: bool,
    /// Keep what the step deleted in the picture
    #[arg(long)]
    keep_deleted: bool,
    /// Say which nodes come from the calling convention, legalization and target combines
    #[arg(long)]
    makers: bool,
    /// Mark a node, or the edge from a node to its operand, with an optional note
    #[arg(long, value_name = "NODE[,OPERAND][=NOTE]")]
    mark: Vec<String>,
    /// The colours of an SVG [default: the reader's system decides]
    #[arg(long, value_parser = ["auto", "light", "dark"])]
    theme: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Edges {
    Data,
    Chain,
    Glue,
}

impl Input {
    pub fn with_request(&self, run: impl FnOnce(&Request) -> Result<(), Error>) -> Result<(), Error> {
        let mut bookmark = self.read()?;
        let stored = (bookmark.place.clone(), bookmark.settings.clone());
        self.place.apply(&mut bookmark.place);
        self.settings.apply(&mut bookmark.settings);
        if let Some(range) = &self.place.steps {
            bookmark.steps = Some(span::within_phase(range, self.place.phase.as_deref()));
        }
        if self.settings.recompute || bookmark.settings != stored.1 {
            bookmark.settings.frozen = None;
        }
        if self.is_normal_run {
            bookmark.settings = bookmark.settings.normal();
        }
        if self.settings.recompute
            || self.place.dag.is_some()
            || (&stored.0, &stored.1) != (&bookmark.place, &bookmark.settings)
        {
            (bookmark.dag, bookmark.selection) = (None, None);
        }
        self.view.apply(&mut bookmark.view);
        let theme = self.view.theme.as_deref().and_then(Theme::parse).unwrap_or_default();
        let mut dag = self.place.dag;
        if bookmark.settings.target.as_deref() == Some(GENERIC) && bookmark.settings.input.is_none() {
            choose_input(&mut bookmark, dag.take())?;
        }
        let document = Document::open(&bookmark.source, &bookmark.settings);
        run(&Request { bookmark: &bookmark, document: document.as_ref(), dag, theme })
    }

    pub fn has_range(&self) -> bool {
        self.place.steps.is_some()
    }

    /// The same flags for another file.
    pub fn with_file(&self, file: &str) -> Self {
        Self { file: file.to_owned(), ..self.clone() }
    }

    /// The same file, with no rule disabled and no switch set.
    pub fn normal_run(&self) -> Result<Self, String> {
        match self.file.as_str() {
            "-" => Err("standard input can be read only once; name a file".to_owned()),
            _ => Ok(Self { is_normal_run: true, ..self.clone() }),
        }
    }

    /// The page that made the file, if that is a link.
    pub fn page(&self) -> Option<&str> {
        let (page, _) = self.file.trim_start_matches('<').split_once('#').filter(|_| permalink::is_link(&self.file))?;
        Some(page).filter(|page| !page.is_empty())
    }

    fn read(&self) -> Result<Bookmark, String> {
        let mut bytes = Vec::new();
        match self.file.as_str() {
            link if permalink::is_link(link) => return permalink::decode(link).map_err(|error| error.to_string()),
            "-" => io::stdin().read_to_end(&mut bytes),
            path => std::fs::File::open(path).and_then(|mut file| file.read_to_end(&mut bytes)),
        }
        .map_err(|error| format!("cannot read {}: {error}", self.file))?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        share::recognise(&text).unwrap_or_else(|| Ok(Bookmark { source: text.into_owned(), ..Bookmark::default() }))
    }
}

/// Picks the imported DAG to combine. `--step` and `--rule` then apply to the result, as does `--phase` after `--dag`.
fn choose_input(bookmark: &mut Bookmark, dag: Option<usize>) -> Result<(), Error> {
    let step = bookmark.place.step.take();
    let phase =
        bookmark.place.phase.take_if(|_| dag.is_some()).or(step.as_ref().map(|_| Phase::Combine1.name().to_owned()));
    let log = Document::open(&bookmark.source, &Settings::default());
    if log.as_ref().is_ok_and(|document| document.model().is_some()) {
        return Err(format!("`--target {GENERIC}` is for logs and dumps, and this is IR").into());
    }
    let request = Request { bookmark, document: log.as_ref(), dag, theme: Theme::Auto };
    bookmark.settings.input = request.first(&mut Remarks::default())?.spot.map(|spot| spot.place());
    bookmark.place =
        Place { phase, step, before: bookmark.place.before, net_change: bookmark.place.net_change, ..Place::default() };
    Ok(())
}

impl Where {
    /// A flag also opens up what lies within it: a link's step means nothing in another phase.
    fn apply(&self, place: &mut Place) {
        if self.dag.is_some() {
            *place = Place::default();
        }
        if self.function.is_some() && self.function != place.function {
            *place = Place { function: self.function.clone(), phase: place.phase.take(), ..Place::default() };
        }
        if self.block.is_some() && self.block != place.block {
            (place.block, place.step) = (self.block.clone(), None);
        }
        if self.phase.is_some() || self.rule.is_some() {
            (place.phase, place.step) = (self.phase.clone(), self.rule.clone());
        }
        if self.step.is_some() || self.net_change {
            place.step = self.step.map(StepName::Number);
        }
        place.before |= self.before;
        place.net_change |= self.net_change;
    }
}

impl How {
    fn apply(&self, settings: &mut Settings) {
        settings.target = self.target.clone().or(settings.target.take());
        settings.level = self.level.as_ref().and_then(|level| level.parse().ok()).unwrap_or(settings.level);
        settings.disable.extend(self.disable.iter().cloned());
        settings.set.extend(self.set.iter().cloned());
    }
}

impl Look {
    fn apply(&self, view: &mut View) {
        view.focus = self.focus.clone().or(view.focus.take());
        for (kind, visibility) in
            [(Edges::Data, &mut view.data), (Edges::Chain, &mut view.chain), (Edges::Glue, &mut view.glue)]
        {
            if self.hide.contains(&kind) {
                *visibility = Visibility::Hidden;
            } else if self.dim.contains(&kind) {
                *visibility = Visibility::Dimmed;
            }
        }
        view.chain_only |= self.chain_only;
        view.flip_arrows |= self.flip_arrows;
        view.leaves_as_nodes |= self.leaves_as_nodes;
        view.keep_deleted |= self.keep_deleted;
        view.makers |= self.makers;
        view.marks.extend(self.mark.iter().map(|text| Mark::parse(text)));
    }
}

fn focus(text: &str) -> Result<Focus, String> {
    numbered(text, 2).map(|(node, radius)| Focus { node, radius })
}

fn setting(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(key, value)| (key.to_owned(), value.to_owned())).ok_or("it has no `=`")
}
