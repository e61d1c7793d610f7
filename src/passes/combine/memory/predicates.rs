//! What the predicates of two accesses say about each other. An access without one always runs.

use smallvec::SmallVec;

use crate::dag::{Cond, NodeId, Op, Value};
use crate::machine::Context;

/// A search for a contradiction looks at no more values than this.
const MOST_STEPS: u32 = 200;

/// A predicate, and the value that it is supposed to have.
type Claim = (Value, bool);

/// Whether at most one of them runs.
pub fn exclude(cx: &Context, a: NodeId, b: NodeId) -> bool {
    let both = cx.predicate_of(a).zip(cx.predicate_of(b));
    both.is_some_and(|(a, b)| is_contradictory(cx, &[(a, true), (b, true)]))
}

/// A named condition, where there is a predicate to ask about: `other` runs whenever `access` does.
pub fn require_implied(cx: &mut Context, name: &'static str, access: Value, other: Value) -> Option<()> {
    let Some(needed) = cx.predicate_of(other) else { return Some(()) };
    let claims: Vec<Claim> =
        cx.predicate_of(access).map(|own| (own, true)).into_iter().chain([(needed, false)]).collect();
    cx.require(name, is_contradictory(cx, &claims))
}

/// A named condition, where there is a predicate to ask about.
pub fn require_same(cx: &mut Context, accesses: &[Value]) -> Option<()> {
    if accesses.iter().all(|&access| cx.predicate_of(access).is_none()) {
        return Some(());
    }
    let is_same = accesses.iter().all(|&access| cx.predicate_of(access) == cx.predicate_of(accesses[0]));
    cx.require("they have the same predicate", is_same)
}

/// One way for all claims to hold.
#[derive(Clone, Default)]
struct Case {
    claims: SmallVec<[Claim; 16]>,
    /// How many of the claims have been taken apart.
    examined: usize,
    /// Pairs of which at least one must hold.
    choices: Vec<[Claim; 2]>,
}

/// Takes `and`, `or` and `not` apart, and tries each side of a choice. False if that finds no proof.
fn is_contradictory(cx: &Context, claims: &[Claim]) -> bool {
    let mut cases = vec![Case { claims: claims.into(), ..Case::default() }];
    for _ in 0..MOST_STEPS {
        let Some(case) = cases.last_mut() else { return true };
        let Some(&(value, truth)) = case.claims.get(case.examined) else {
            if case.choices.is_empty() {
                return false;
            }
            let ([first, second], mut other) = (case.choices.remove(0), case.clone());
            case.claims.push(first);
            other.claims.push(second);
            cases.push(other);
            continue;
        };
        if case.claims[..case.examined].iter().any(|&earlier| conflict(cx, earlier, (value, truth))) {
            cases.pop();
            continue;
        }
        case.examined += 1;
        let sides = || cx.operands::<2>(value).map(|side| (side, truth));
        match (cx.op(value), truth) {
            (Op::And, true) | (Op::Or, false) => case.claims.extend(sides()),
            (Op::And | Op::Or, _) => case.choices.push(sides()),
            _ => case.claims.extend(cx.complemented(value).map(|inner| (inner, !truth))),
        }
    }
    false
}

fn conflict(cx: &Context, a: Claim, b: Claim) -> bool {
    let comparison = |(value, truth): Claim| {
        let [left, right, condition] = cx.operands_of(Op::SetCc, value).filter(|it| cx.vt(it[0]).is_integer())?;
        cx.cond(condition).map(|condition| (left, right, if truth { condition } else { condition.inverse(true) }))
    };
    let Some(((x, c, first), (y, d, second))) = comparison(a).zip(comparison(b)) else { return a == (b.0, !b.1) };
    let never = |second: Cond| matches!(first.join(second, true, true), Some(Cond::False | Cond::False2));
    match cx.int(c).zip(cx.int(d)) {
        _ if (x, c) == (y, d) => never(second),
        _ if (x, c) == (d, y) => never(second.swapped()),
        // `x` is at least `c` and at most `d`, say. Each test holds on one range, so the ends and their neighbours tell.
        Some((c, d)) if x == y && first.join(second, true, true).is_some() => {
            [c - 1, c, c + 1, d - 1, d, d + 1].into_iter().all(|x| !(first.compare(x, c) && second.compare(x, d)))
        }
        _ => false,
    }
}
