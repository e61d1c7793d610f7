//! The combiner merges, forwards and unchains only as predicates allow, and says why where they do not.

use std::rc::Rc;

use dagscope::dag::Op;
use dagscope::ir;
use dagscope::machine::Options;
use dagscope::pipeline::Run;
use dagscope::targets::pred32::PRED32;
use dagscope::trace::{Block, Phase, Reason};

use crate::{after, compile, count};

/// `before`, then `yes` or `no`, then `last`. `%q` is the byte after `%p`.
fn diamond([before, yes, no, last]: [&str; 4]) -> String {
    format!(
        "define void @f(i32 %x, ptr %p, ptr %out) {{\n%q = getelementptr i8, ptr %p, i32 1\n{before}\n\
         %c = icmp sgt i32 %x, 3\nbr i1 %c, label %yes, label %no\n\
         yes:\n{yes}\nbr label %last\nno:\n{no}\nbr label %last\nlast:\n{last}\nret void\n}}"
    )
}

/// Why a rule declined, and the stages that it reported, in a detailed run.
fn refusals(source: &str, rule: &str) -> Vec<&'static str> {
    let mut run = Run::new(&Rc::new(ir::parse(source).unwrap()), 0, &PRED32, &Options::default()).unwrap();
    run.advance_in_detail().unwrap();
    let visits = &run.trace().blocks[0].decisions.as_ref().unwrap().visits;
    let mut reasons = Vec::new();
    for refusal in visits.iter().flat_map(|visit| &visit.refusals).filter(|refusal| refusal.rule.name == rule) {
        reasons.extend(refusal.parts.iter().map(|part| part.rule.name));
        reasons.extend(if let Reason::Condition(name) = refusal.reason { Some(name) } else { None });
    }
    reasons
}

fn accesses(block: &Block) -> [usize; 2] {
    [Op::Load, Op::Store].map(|op| count(&after(block, Phase::Combine1), op))
}

const FIRST: &str = "store i8 1, ptr %p, align 2";
const SECOND: &str = "store i8 2, ptr %q";
const COPY_OUT: &str = "%v = load i8, ptr %p\nstore i8 %v, ptr %out";

#[test]
fn stores_merge_only_under_one_predicate() {
    let dag = after(&compile(&diamond(["", &format!("{FIRST}\n{SECOND}"), "", ""])), Phase::Combine1);
    let stores: Vec<_> = dag.nodes().filter(|&node| dag.op(node) == Op::Store).collect();
    assert!(matches!(stores[..], [only] if dag.predicate_of(only).is_some_and(|it| dag.op(it) == Op::SetCc)), "{dag}");
    for apart in [diamond(["", FIRST, SECOND, ""]), diamond(["", FIRST, "", SECOND])] {
        assert_eq!(accesses(&compile(&apart)), [0, 2]);
        assert!(refusals(&apart, "mergeConsecutiveStores").contains(&"apart-other-predicate"));
    }
}

#[test]
fn a_store_is_forwarded_only_if_it_happens_whenever_the_load_does() {
    assert_eq!(accesses(&compile(&diamond([FIRST, COPY_OUT, "", ""]))), [0, 2]);
    assert_eq!(accesses(&compile(&diamond(["", &format!("{FIRST}\n{COPY_OUT}"), "", ""]))), [0, 2]);
    let sometimes = diamond(["", FIRST, "", COPY_OUT]);
    assert_eq!(accesses(&compile(&sometimes)), [1, 2]);
    assert!(refusals(&sometimes, "forward-store").contains(&"the store happens whenever the load does"));
}

#[test]
fn a_store_is_dead_only_if_it_is_always_overwritten() {
    assert_eq!(accesses(&compile(&diamond(["", FIRST, "", "store i8 3, ptr %p"]))), [0, 1]);
    let sometimes = diamond([FIRST, "store i8 3, ptr %p", "", ""]);
    assert_eq!(accesses(&compile(&sometimes)), [0, 2]);
    assert!(refusals(&sometimes, "dead-store").contains(&"the later store happens whenever the earlier one does"));
}

#[test]
fn accesses_whose_predicates_exclude_each_other_leave_their_chain() {
    let cases = "define void @f(i32 %x, ptr %p) {\nswitch i32 %x, label %c [ i32 1, label %a i32 2, label %b ]\n\
                 a:\nstore i8 1, ptr %p\nret void\nb:\nstore i8 2, ptr %p\nret void\nc:\nstore i8 3, ptr %p\nret void\n}";
    for source in [&diamond(["", FIRST, "store i8 3, ptr %p", ""]), cases] {
        let block = compile(source);
        let is_free = |phase| {
            let dag = after(&block, phase);
            dag.nodes().filter(|&node| dag.op(node) == Op::Store).all(|store| dag.operand(store, 0) == dag.entry())
        };
        assert!(!is_free(Phase::Initial) && is_free(Phase::Combine1), "{}", after(&block, Phase::Combine1));
        assert!(block.all_steps().any(|(_, step)| block.sentence(step).contains("predicates exclude each other")));
    }
}

#[test]
fn an_access_whose_predicate_is_false_goes() {
    let source =
        diamond(["", FIRST, "", ""]).replace("%c = icmp sgt i32 %x, 3", "%z = xor i32 %x, %x\n%c = icmp ne i32 %z, 0");
    assert_eq!(accesses(&compile(&source)), [0, 0]);
}
