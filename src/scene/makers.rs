//! Which part of the backend put each node there, for the parts that differ between targets.

use rustc_hash::FxHashSet;

use crate::dag::{Edit, Node, NodeId, Op};
use crate::passes::legalize;
use crate::targets;
use crate::trace::{Block, Phase, Position, Step};

const CONVENTION: [&str; 3] = ["LowerFormalArguments", "LowerCall", "LowerReturn"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Maker {
    /// With the name of LLVM's function.
    Convention(&'static str),
    Legalization,
    TargetCombine,
    /// The IR itself, or a rule that all targets share.
    Generic,
}

impl Maker {
    pub fn class(self) -> &'static str {
        match self {
            Self::Convention(_) => "by-convention",
            Self::Legalization => "by-legalization",
            Self::TargetCombine => "by-target",
            Self::Generic => "by-generic",
        }
    }

    pub fn caption(self) -> Option<&'static str> {
        match self {
            Self::Convention(function) => Some(function),
            Self::Legalization => Some("legalization"),
            Self::TargetCombine => Some("target combine"),
            Self::Generic => None,
        }
    }
}

/// The maker of each of the first `count` nodes. What a generic rule makes inherits that of the node it replaces.
pub(super) fn of_nodes(block: &Block, until: Position, count: usize) -> Vec<Maker> {
    let own_rules = targets::all().into_iter().flat_map(|target| target.combining.rules).copied().flatten();
    let own_rules: FxHashSet<&str> = own_rules.map(|rule| rule.info.name).collect();
    // The last combine legalizes what it makes.
    let legalizing: FxHashSet<&str> =
        targets::all().into_iter().flat_map(legalize::rules).map(|rule| rule.name).collect();
    let maker_of = |phase: Phase, step: &Step| match phase {
        Phase::Initial if CONVENTION.contains(&step.rule.llvm) => Maker::Convention(step.rule.llvm),
        Phase::LegalizeTypes | Phase::LegalizeVectors | Phase::LegalizeTypes2 | Phase::Legalize => Maker::Legalization,
        _ if legalizing.contains(step.rule.name) => Maker::Legalization,
        _ if own_rules.contains(step.rule.name) => Maker::TargetCombine,
        _ => Maker::Generic,
    };
    let mut makers = vec![Maker::Generic; count];
    for (position, step) in block.all_steps().take_while(|&(position, _)| position <= until) {
        let (maker, mut first_new) = (maker_of(position.phase, step), None);
        for edit in block.edits(position) {
            match *edit {
                Edit::Create(id, _) => {
                    first_new = first_new.or(Some(id));
                    makers[id.index()] = if is_operand_fetch(block, id, maker) { Maker::Generic } else { maker };
                }
                Edit::Succeed { old, new }
                    if maker == Maker::Generic && first_new.is_some_and(|first| new >= first) =>
                {
                    makers[new.index()] = makers[old.index()];
                }
                _ => {}
            }
        }
    }
    makers
}

/// Before a call or a return is lowered, its operands are copied in from other blocks, as any instruction's are.
fn is_operand_fetch(block: &Block, id: NodeId, maker: Maker) -> bool {
    let is_copy_in =
        |node: &Node| node.op == Op::CopyFromReg && block.created(node.operands[0].node).op == Op::EntryToken;
    let node = block.created(id);
    node.op == Op::EntryToken || (matches!(maker, Maker::Convention("LowerCall" | "LowerReturn")) && is_copy_in(node))
}
