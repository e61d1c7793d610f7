//! Matches a pattern against a value, backtracking over the orders of commutative operands.

use smallvec::{SmallVec, smallvec};

use super::{NodePattern, Pattern};
use crate::dag::{Dag, NodeId, Value};

/// Whoever runs a match: it has the DAG, and knows the named tests.
pub trait Host {
    fn dag(&self) -> &Dag;
    fn test(&mut self, name: &'static str, value: Value) -> bool;
}

#[derive(Clone, Debug)]
pub struct Match {
    pub root: Value,
    /// The nodes that the pattern spelled out, the root first.
    pub nodes: SmallVec<[NodeId; 8]>,
    bindings: SmallVec<[(&'static str, Value); 8]>,
}

impl Match {
    pub fn get(&self, name: &str) -> Option<Value> {
        self.bindings.iter().find(|binding| binding.0 == name).map(|binding| binding.1)
    }
}

impl std::ops::Index<&str> for Match {
    type Output = Value;
    fn index(&self, name: &str) -> &Value {
        let binding = self.bindings.iter().find(|binding| binding.0 == name);
        &binding.unwrap_or_else(|| panic!("the pattern does not bind {name}")).1
    }
}

/// What is still to be matched, as a list that lives on the call stack.
struct Goals<'a> {
    patterns: &'a [Pattern],
    values: &'a [Value],
    then: Option<&'a Goals<'a>>,
}

struct Search<'a, H> {
    host: &'a mut H,
    found: Match,
    accept: &'a mut dyn FnMut(&mut H, &Match) -> bool,
}

impl Pattern {
    /// Offers `accept` each way in which the pattern matches, until it returns something.
    pub fn search<H: Host, T>(
        &self,
        host: &mut H,
        value: Value,
        mut accept: impl FnMut(&mut H, &Match) -> Option<T>,
    ) -> Option<T> {
        let mut answer = None;
        let accept = &mut |host: &mut H, found: &Match| {
            answer = accept(host, found);
            answer.is_some()
        };
        let found = Match { root: value, nodes: smallvec![], bindings: smallvec![] };
        Search { host, found, accept }.one(self, value, None);
        answer
    }

    pub fn find(&self, host: &mut impl Host, value: Value) -> Option<Match> {
        self.search(host, value, |_, found| Some(found.clone()))
    }
}

impl<H: Host> Search<'_, H> {
    fn rest(&mut self, goals: Option<&Goals>) -> bool {
        let Some(&Goals { patterns, values, then }) = goals else { return (self.accept)(self.host, &self.found) };
        match patterns.split_first() {
            Some((first, patterns)) => {
                self.one(first, values[0], Some(&Goals { patterns, values: &values[1..], then }))
            }
            None => self.rest(then),
        }
    }

    fn one(&mut self, pattern: &Pattern, value: Value, then: Option<&Goals>) -> bool {
        let dag = self.host.dag();
        let holds = match pattern {
            Pattern::Any => true,
            Pattern::Int(number) => dag.is_int(value, *number),
            Pattern::Constant => dag.int(value).is_some(),
            Pattern::Undef => dag.is_undef(value),
            Pattern::Cond(condition) => dag.cond(value) == Some(*condition),
            Pattern::Type(vt) => dag.named_type(value) == Some(*vt),
            Pattern::Tested(test, inner) => {
                let ops = inner.root_ops();
                let may_match = ops.is_empty() || ops.contains(&dag.op(value));
                return may_match && self.host.test(test, value) && self.one(inner, value, then);
            }
            Pattern::Named(name, inner) => return self.named(name, inner, value, then),
            Pattern::Node(node) => return self.node(node, value, then),
        };
        holds && self.rest(then)
    }

    fn named(&mut self, name: &'static str, inner: &Pattern, value: Value, then: Option<&Goals>) -> bool {
        if let Some(bound) = self.found.get(name) {
            return bound == value && self.one(inner, value, then);
        }
        self.found.bindings.push((name, value));
        let accepted = self.one(inner, value, then);
        self.found.bindings.pop();
        accepted
    }

    fn node(&mut self, pattern: &NodePattern, value: Value, then: Option<&Goals>) -> bool {
        let dag = self.host.dag();
        let (node, patterns) = (&dag[value], &pattern.operands[..]);
        let fits = pattern.ops.contains(&node.op)
            && value.result == pattern.result
            && (node.operands.len() == patterns.len() || (pattern.allows_more && node.operands.len() > patterns.len()))
            && pattern.vt.is_none_or(|vt| vt == dag.vt(value))
            && (!pattern.one_use || dag.has_one_use(value));
        if !fits {
            return false;
        }
        let mut values: SmallVec<[Value; 6]> = node.operands[..patterns.len()].into();
        let commutes = node.op.is_commutative() && values.len() >= 2 && values[0] != values[1];
        self.found.nodes.push(value.node);
        let accepted = self.rest(Some(&Goals { patterns, values: &values, then })) || {
            commutes && {
                values.swap(0, 1);
                self.rest(Some(&Goals { patterns, values: &values, then }))
            }
        };
        self.found.nodes.pop();
        accepted
    }
}
