//! One named change, and how it is put into words.

use std::fmt::Write;
use std::rc::Rc;

use super::{Block, Position, Span};
use crate::bits::Bits;
use crate::dag::{Edit, NodeId, Op, Value, Vt};

/// What a reader is told about a rule.
#[derive(PartialEq, Debug)]
pub struct RuleInfo {
    /// Unique, and stable: permalinks find their step by it.
    pub name: &'static str,
    /// The LLVM function that does the same.
    pub llvm: &'static str,
    /// What it matches, in the pattern language; empty for an algorithm.
    pub pattern: &'static str,
    /// `{0}`, `{1}` and so on stand for what the step mentions.
    pub sentence: &'static str,
}

impl RuleInfo {
    pub const fn new(name: &'static str, llvm: &'static str, sentence: &'static str) -> Self {
        Self { name, llvm, pattern: "", sentence }
    }

    /// Whether `name` is this rule's own or its LLVM function's.
    pub fn answers_to(&self, name: &str) -> bool {
        self.name == name || self.llvm == name
    }
}

macro_rules! mentions {
    ($($variant:ident($kept:ty) $(from $other:ty)*,)*) => {
        /// A particular that a step's sentence names. It becomes text only when shown.
        #[derive(Clone, PartialEq, Debug)]
        pub enum Mention { $($variant($kept)),* }

        $(impl From<$kept> for Mention {
            fn from(value: $kept) -> Self { Self::$variant(value) }
        }
        $(impl From<$other> for Mention {
            fn from(value: $other) -> Self { Self::$variant(value.into()) }
        })*)*
    };
}

mentions! {
    Node(NodeId) from Value,
    Nodes(Vec<NodeId>),
    Number(i128) from i64 from u64 from u32 from i32,
    Int(Box<Bits>) from Bits,
    Type(Vt),
    Op(Op),
    Word(&'static str),
    Text(Rc<str>) from String,
    Diagram(Vec<Span>),
}

#[derive(Clone, PartialEq, Debug)]
pub struct Step {
    pub rule: &'static RuleInfo,
    /// The nodes that it looked at, the one being visited first.
    pub matched: Vec<NodeId>,
    /// The conditions that held, by name.
    pub checks: Vec<&'static str>,
    /// The line of IR that it concerns, from 1; zero if there is none.
    pub line: u32,
    /// Its stages, if it is an algorithm that reports them.
    pub parts: Vec<Step>,
    pub(super) mentions: Vec<Mention>,
    /// The length of the journal after it.
    pub(super) end: usize,
}

impl Step {
    /// The bytes in memory that it is about, if it draws them.
    pub fn diagram(&self) -> Option<&[Span]> {
        self.mentions.iter().find_map(|it| if let Mention::Diagram(spans) = it { Some(&spans[..]) } else { None })
    }

    pub fn mentions(&self) -> &[Mention] {
        &self.mentions
    }
}

impl Block {
    /// A node as prose names it: `t7`, or a leaf spelled out.
    pub fn node_name(&self, id: NodeId) -> String {
        let node = self.created(id);
        if node.is_leaf() { node.inline().to_string() } else { node.label.to_string() }
    }

    pub fn list(&self, nodes: &[NodeId]) -> String {
        const MOST: usize = 8;
        let mut names: Vec<String> = nodes.iter().take(MOST).map(|&id| self.node_name(id)).collect();
        if nodes.len() > MOST {
            names.push(format!("{} more", nodes.len() - MOST));
        }
        match names.split_last() {
            Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
            _ => names.concat(),
        }
    }

    fn mention(&self, mention: &Mention) -> String {
        match mention {
            Mention::Node(id) => self.node_name(*id),
            Mention::Nodes(ids) => self.list(ids),
            Mention::Number(number) => number.to_string(),
            Mention::Int(value) => value.to_string(),
            Mention::Type(vt) => vt.to_string(),
            Mention::Op(op) => op.name().into(),
            Mention::Word(word) => (*word).into(),
            Mention::Text(text) => text.to_string(),
            Mention::Diagram(_) => String::new(),
        }
    }

    /// The rule's sentence, with this step's particulars filled in.
    pub fn sentence(&self, step: &Step) -> String {
        let mut pieces = step.rule.sentence.split('{');
        let mut text = String::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            let filled = piece
                .split_once('}')
                .and_then(|(index, rest)| Some(self.mention(step.mentions.get(index.parse::<usize>().ok()?)?) + rest));
            text += &filled.unwrap_or_else(|| format!("{{{piece}"));
        }
        text
    }

    /// What became of the node that the step visited, such as `t7 → t12`.
    pub fn effect(&self, position: Position) -> Option<String> {
        let subject = *self.step(position)?.matched.first()?;
        let mut successors: Vec<NodeId> = (self.edits(position).iter())
            .filter_map(|edit| match *edit {
                Edit::Succeed { old, new } if old == subject => Some(new),
                _ => None,
            })
            .collect();
        successors.dedup();
        (!successors.is_empty()).then(|| format!("{} → {}", self.node_name(subject), self.list(&successors)))
    }

    /// One line on the step that leads to a position: its sentence, and its effect.
    pub fn summary(&self, position: Position) -> String {
        let mut text = self.step(position).map(|step| self.sentence(step)).unwrap_or_default();
        if let Some(effect) = self.effect(position) {
            let _ = write!(text, " ({effect})");
        }
        text
    }
}
