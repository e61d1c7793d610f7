//! Matches a pattern against a value, backtracking over the orders of commutative operands.

use smallvec::{SmallVec, smallvec};

use super::miss::{Miss, Want};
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
struct Goals<'a, 'p> {
    patterns: &'p [Pattern],
    values: &'a [Value],
    then: Option<&'a Goals<'a, 'p>>,
}

/// A search that `EXPLAINS` notes where it fails, and goes on past one fault of detail to see if that is the only one.
struct Search<'a, 'p, H, const EXPLAINS: bool> {
    host: &'a mut H,
    found: Match,
    accept: &'a mut dyn FnMut(&mut H, &Match) -> bool,
    /// The miss that came after the most had matched, and how much that was.
    furthest: Option<(usize, Miss<'p>)>,
    excused: Option<Miss<'p>>,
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
        Search::<H, false> { host, found, accept, furthest: None, excused: None }.one(self, value, None);
        answer
    }

    pub fn find(&self, host: &mut impl Host, value: Value) -> Option<Match> {
        self.search(host, value, |_, found| Some(found.clone()))
    }

    /// Why the pattern does not match. `None` if it does.
    pub fn miss<H: Host>(&self, host: &mut H, value: Value) -> Option<Miss<'_>> {
        if self.find(host, value).is_some() {
            return None;
        }
        let mut size = 0;
        let accept = &mut |_: &mut H, found: &Match| {
            size = found.nodes.len();
            true
        };
        let found = Match { root: value, nodes: smallvec![], bindings: smallvec![] };
        let mut search = Search::<H, true> { host, found, accept, furthest: None, excused: None };
        search.one(self, value, None);
        let Search { excused, furthest, .. } = search;
        excused.map(|miss| Miss { is_near: size > 1, ..miss }).or(furthest.map(|(_, miss)| miss))
    }
}

impl<'p, H: Host, const EXPLAINS: bool> Search<'_, 'p, H, EXPLAINS> {
    fn rest(&mut self, goals: Option<&Goals<'_, 'p>>) -> bool {
        let Some(&Goals { patterns, values, then }) = goals else { return (self.accept)(self.host, &self.found) };
        match patterns.split_first() {
            Some((first, patterns)) => {
                self.one(first, values[0], Some(&Goals { patterns, values: &values[1..], then }))
            }
            None => self.rest(then),
        }
    }

    fn fail(&mut self, value: Value, want: Want<'p>) -> bool {
        let progress = self.found.nodes.len() + self.found.bindings.len();
        if EXPLAINS && self.excused.is_none() && self.furthest.is_none_or(|(most, _)| progress > most) {
            self.furthest = Some((progress, Miss { value, want, is_near: false }));
        }
        false
    }

    /// Goes on with `rest` if a detail is right.
    #[inline]
    fn provided(&mut self, holds: bool, value: Value, want: Want<'p>, rest: impl FnOnce(&mut Self) -> bool) -> bool {
        let is_excused = EXPLAINS && !holds && self.excused.is_none();
        if is_excused {
            self.fail(value, want);
            self.excused = Some(Miss { value, want, is_near: false });
        }
        let accepted = (holds || is_excused) && rest(self);
        if is_excused && !accepted {
            self.excused = None;
        }
        accepted
    }

    fn one(&mut self, pattern: &'p Pattern, value: Value, then: Option<&Goals<'_, 'p>>) -> bool {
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
                if !ops.is_empty() && !ops.contains(&dag.op(value)) {
                    return EXPLAINS && self.one(inner, value, then);
                }
                let holds = self.host.test(test, value);
                return self.provided(holds, value, Want::Test(test), |search| search.one(inner, value, then));
            }
            Pattern::Named(name, inner) => return self.named(name, inner, value, then),
            Pattern::Node(node) => return self.node(node, value, then),
        };
        if holds { self.rest(then) } else { self.fail(value, Want::Leaf(pattern)) }
    }

    fn named(&mut self, name: &'static str, inner: &'p Pattern, value: Value, then: Option<&Goals<'_, 'p>>) -> bool {
        if let Some(bound) = self.found.get(name) {
            return self.provided(bound == value, value, Want::Same(bound), |search| search.one(inner, value, then));
        }
        self.found.bindings.push((name, value));
        let accepted = self.one(inner, value, then);
        self.found.bindings.pop();
        accepted
    }

    fn node(&mut self, pattern: &'p NodePattern, value: Value, then: Option<&Goals<'_, 'p>>) -> bool {
        let dag = self.host.dag();
        let (node, patterns) = (&dag[value], &pattern.operands[..]);
        let fits = pattern.ops.contains(&node.op)
            && value.result == pattern.result
            && (node.operands.len() == patterns.len() || (pattern.allows_more && node.operands.len() > patterns.len()));
        if !fits {
            return self.fail(value, Want::Shape(pattern));
        }
        if let Some(vt) = pattern.vt.filter(|&vt| vt != dag.vt(value)) {
            return self.fail(value, Want::Type(vt));
        }
        let is_private = !pattern.one_use || dag.has_one_use(value);
        let mut values: SmallVec<[Value; 6]> = node.operands[..patterns.len()].into();
        let commutes = node.op.is_commutative() && values.len() >= 2 && values[0] != values[1];
        self.provided(is_private, value, Want::Test("one"), |search| {
            search.found.nodes.push(value.node);
            let accepted = search.rest(Some(&Goals { patterns, values: &values, then })) || {
                commutes && {
                    values.swap(0, 1);
                    search.rest(Some(&Goals { patterns, values: &values, then }))
                }
            };
            search.found.nodes.pop();
            accepted
        })
    }
}
