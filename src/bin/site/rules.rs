//! The reference page: every rule in its own words, with the smallest stored example in which it fires.

use std::fmt::Write;

use dagscope::draw::Escaped;
use dagscope::pipeline;
use dagscope::share::embed::Embed;
use dagscope::targets;
use dagscope::trace::RuleInfo;
use dagscope::viewer::Document;
use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::lessons::{framed, rendered};
use super::{Page, Result};

/// Embeds, one after another, each starting with this line. `./x rule-examples` writes them.
const EXAMPLES: &str = "static/rule-examples.ll";
const SEPARATOR: &str = "; dagscope\n";

pub fn page() -> Result<Page> {
    let text = std::fs::read_to_string(EXAMPLES)?;
    let examples = first_firings(&text)?;
    let mut sections: IndexMap<String, IndexMap<&str, &RuleInfo>> = IndexMap::new();
    let owners = |name: &str| {
        Vec::from_iter(
            targets::all()
                .into_iter()
                .filter(|target| pipeline::rules(target).any(|(_, rule)| rule.name == name))
                .map(|target| target.name),
        )
    };
    let mut seen = rustc_hash::FxHashSet::default();
    for (stage, rule) in targets::all().into_iter().flat_map(pipeline::rules).filter(|(_, rule)| seen.insert(rule.name))
    {
        let owners = owners(rule.name);
        let title = if owners.len() + 1 >= targets::all().len() {
            stage.to_owned()
        } else {
            format!("{stage}: {}", owners.join(", "))
        };
        sections.entry(title).or_default().insert(rule.name, rule);
    }
    let total: usize = sections.values().map(IndexMap::len).sum();
    let shown = sections.values().flat_map(IndexMap::keys).filter(|&name| examples.contains_key(name)).count();
    let mut body = format!(
        "<h1>Rules</h1>\n<p>All {total} rules, each under the name that links, <code>--rule</code> and \
         <code>--disable</code> use, and with the LLVM function that does the same. Open one to step through it: \
         {shown} have an example.</p>\n<ul class=\"sections\">\n"
    );
    for (index, (title, rules)) in sections.iter().enumerate() {
        writeln!(body, "<li><a href=\"#s{index}\">{}</a> {}</li>", Escaped(title), rules.len())?;
    }
    body += "</ul>\n";
    for (index, (title, rules)) in sections.iter().enumerate() {
        writeln!(body, "<h2 id=\"s{index}\">{}</h2>", Escaped(title))?;
        rules.values().for_each(|rule| body += &entry(rule, examples.get(rule.name)));
    }
    Ok(Page { name: "rules".to_owned(), title: "Rules".to_owned(), body: framed(&body) })
}

struct Example<'a> {
    text: &'a str,
    function: String,
    block: u32,
    /// The sentence with that firing's particulars in it.
    sentence: String,
}

fn first_firings(text: &str) -> Result<FxHashMap<&'static str, Example<'_>>> {
    let mut texts = Vec::from_iter(text.split(SEPARATOR).skip(1));
    texts.sort_by_key(|text| text.len());
    let mut examples = FxHashMap::default();
    for text in texts {
        let bookmark = Embed::read(text, &[])?.bookmark;
        let document =
            Document::open(&bookmark.source, &bookmark.settings).map_err(|problem| format!("{problem}\n{text}"))?;
        for compiled in (0..document.function_count()).map(|function| document.compile(function)) {
            for block in compiled.trace.blocks.iter().filter(|_| compiled.failure.is_none()) {
                for (_, step) in block.all_steps() {
                    let (function, sentence) = (compiled.trace.function.clone(), block.sentence(step));
                    examples.entry(step.rule.name).or_insert(Example { text, function, block: block.number, sentence });
                }
            }
        }
    }
    Ok(examples)
}

fn entry(rule: &RuleInfo, example: Option<&Example>) -> String {
    let (name, llvm) = (Escaped(rule.name), Escaped(rule.llvm));
    let pattern = if rule.pattern.is_empty() { String::new() } else { format!("<pre>{}</pre>", Escaped(rule.pattern)) };
    let blanked = || (0..10).fold(rule.sentence.to_owned(), |text, index| text.replace(&format!("{{{index}}}"), "…"));
    let sentence = rendered(&example.map_or_else(blanked, |example| example.sentence.clone()).replace('<', "‹"));
    let live = example.map(|Example { text, function, block, .. }| {
        format!(
            "<dag-scope function=\"{}\" block=\"bb.{block}\" steps=\"{name}..{name}\" panes=\"source\"><pre>{}</pre></dag-scope>",
            Escaped(function),
            Escaped(text)
        )
    });
    let live = live.unwrap_or_else(|| "<p>No stored example makes this rule fire.</p>".to_owned());
    format!(
        "<details class=\"rule\" id=\"{name}\"><summary><code>{name}</code> <small>{llvm}</small></summary>{sentence}{pattern}{live}</details>\n"
    )
}
