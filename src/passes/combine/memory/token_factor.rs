//! Keeps TokenFactors flat, and free of operands that other operands already imply.

use rustc_hash::{FxHashMap, FxHashSet};

use super::require_optimizing;
use crate::dag::{EdgeKind, NodeId, Op, Value};
use crate::machine::Context;
use crate::rules;

const MOST_OPERANDS: usize = 2048;
const MOST_SEARCH_STEPS: usize = 1024;

rules! { pub static RULES;
    "visitTokenFactor" {
        "token-factor-of-successor" "(TokenFactor a b)"
        "{0} already waits for {1}, so waiting for {0} is enough." => |cx, a, b| {
            let follows = |later: Value, earlier: Value| cx.input(later, EdgeKind::Chain) == Some(earlier);
            let (later, earlier) = if follows(a, b) { (a, b) } else { (b, a) };
            cx.require("one operand's chain is the other", follows(later, earlier))?;
            cx.mention(later);
            cx.mention(earlier);
            Some(later)
        };
        "simplify-token-factor" "(TokenFactor ...)"
        "A TokenFactor takes in the TokenFactors that only it uses, and drops operands that the others wait for anyway."
            => |cx, n| simplify(cx, n.node);
    }
}

fn simplify(cx: &mut Context, factor: NodeId) -> Option<Value> {
    require_optimizing(cx)?;
    cx.require("it has at most 2048 operands", cx[factor].operands.len() <= MOST_OPERANDS)?;
    let only_user = cx.users(factor).next().filter(|&user| cx.use_count(factor) == 1 && cx.op(user) == Op::TokenFactor);
    if let Some(user) = only_user {
        cx.queue(user);
    }
    let (mut chains, inlined) = flatten(cx, factor);
    for &inner in &inlined {
        cx.queue(inner);
        cx.light(inner);
    }
    let implied = implied_chains(cx, &chains);
    chains.retain(|chain| !implied.contains(&chain.node));
    cx.require("something can be flattened or dropped", chains[..] != cx[factor].operands[..])?;
    let simpler = if chains.is_empty() { cx.entry() } else { cx.token_factor(&chains) };
    if cx.op(simpler) == Op::TokenFactor {
        inlined.into_iter().for_each(|inner| cx.dag.record_succession(inner, simpler.node));
    }
    Some(simpler)
}

/// The distinct chains under a TokenFactor, breadth first, and the TokenFactors that were opened on the way.
fn flatten(cx: &Context, factor: NodeId) -> (Vec<Value>, Vec<NodeId>) {
    let (mut factors, mut chains, mut seen) = (vec![factor], Vec::new(), FxHashSet::default());
    let mut next = 0;
    while let Some(&current) = factors.get(next) {
        if chains.len() > MOST_OPERANDS {
            chains.extend(factors.drain(next..).map(|unopened| unopened.result(0)));
            break;
        }
        next += 1;
        for &chain in &cx[current].operands {
            match cx.op(chain) {
                Op::EntryToken => {}
                Op::TokenFactor if cx.use_count(chain) == 1 => factors.push(chain.node),
                _ if seen.insert(chain.node) => chains.push(chain),
                _ => {}
            }
        }
    }
    (chains, factors.split_off(1))
}

/// Searches up from all chains at once, and returns every node that it reaches.
///
/// Each search counts its open ends. The whole ends once at most one has any, as LLVM's does, even though going on
/// might find more.
fn implied_chains(cx: &Context, chains: &[Value]) -> FxHashSet<NodeId> {
    let starts: FxHashMap<NodeId, usize> = chains.iter().map(|chain| chain.node).zip(0..).collect();
    let mut queue: Vec<(NodeId, usize)> = chains.iter().map(|chain| chain.node).zip(0..).collect();
    let mut open_ends = vec![1u32; chains.len()];
    let mut searches = chains.len() as u32;
    let mut reached = FxHashSet::default();
    for at in 0..MOST_SEARCH_STEPS {
        let Some(&(node, search)) = queue.get(at).filter(|_| searches > 1) else { break };
        let above = match cx.op(node) {
            Op::TokenFactor => &cx[node].operands[..],
            Op::LifetimeStart | Op::LifetimeEnd | Op::CopyFromReg | Op::CopyToReg => &cx[node].operands[..1],
            _ if cx.access(node).is_some() => &cx[node].operands[..1],
            _ => &[],
        };
        // A search that reaches the entry token stays in play: nothing else can end it.
        searches = searches.wrapping_add((cx.op(node) == Op::EntryToken).into());
        for &Value { node: next, .. } in above {
            if let Some(&absorbed) = starts.get(&next) {
                queue[at + 1..].iter_mut().filter(|entry| entry.1 == absorbed).for_each(|entry| entry.1 = search);
                open_ends[search] = open_ends[search].wrapping_add(open_ends[absorbed]);
                open_ends[absorbed] = 0;
                searches = searches.wrapping_sub(1);
            }
            if reached.insert(next) {
                open_ends[search] = open_ends[search].wrapping_add(1);
                queue.push((next, search));
            }
        }
        open_ends[search] = open_ends[search].wrapping_sub(1);
        searches = searches.wrapping_sub((open_ends[search] == 0).into());
    }
    reached
}
