//! Each reason that two stores stay apart has a case in which removing just that cause makes them merge.
//!
//! In a case, `«a|b»` is `a` with the cause and `b` without it. The question is about the first store and the last,
//! or about those marked `;?`.

use dagscope::dag::Op;
use dagscope::passes::combine::obstacles::OBSTACLES;
use dagscope::viewer::explain::{Merging, merging};

use super::{nodes, open};

const PAIR: &str = "store i8 1, ptr %p, align 4\n store i8 2, ptr %p1";
const COPY: &str = "store i8 %a, ptr %p, align 4\n store i8 %b, ptr %p1";

/// By obstacle: the settings, and a function's body or a dump.
fn case(name: &str) -> (&'static str, String) {
    let loads = |second: &str| format!("%a = load i8, ptr %q, align 4\n %b = load {second}\n {COPY}");
    let body = match name.strip_prefix("apart-").unwrap() {
        "switched-off" => return ("«store-merging=off|»", PAIR.into()),
        "chains-kept" => return ("«chain-improvement=off|»", PAIR.into()),
        "unoptimized" => return ("«-O0|»", PAIR.into()),
        "barren-root" => {
            let dump = "t0: ch = EntryToken
                t1: ch = store<(store (s8) into @a, align 2)> t0, Constant:i8<1>, GlobalAddress:i32<ptr @a> 0, undef:i32
                t2: ch = store<(store (s16) into @b)> t0, Constant:i16<1>, GlobalAddress:i32<ptr @b> 0, undef:i32
                t3: ch = store<(store (s8) into @a + 1)> t0, Constant:i8<2>, GlobalAddress:i32<ptr @a> + 1, undef:i32
                t4: ch = store<(store (s16) into @b + 2)> t0, Constant:i16<2>, GlobalAddress:i32<ptr @«b|c»> + 2, undef:i32
                t5: ch = TokenFactor t1, t2, t3, t4";
            return ("generic", dump.into());
        }
        "optnone" => &format!("{PAIR}\n ; «optnone|»"),
        "in-turn" => "store i8 1, ptr %p, align 4\n store i8 2, ptr «%any|%p1»",
        "other-chain" => "store i8 1, ptr %p, align 4\n «call void @g()|»\n store i8 2, ptr %p1",
        "odd-width" => {
            "%next = getelementptr i8, ptr %p, i32 «3|2»\n store «i24|i16» 1, ptr %p, align 4\n \
             store «i24|i16» 2, ptr %next, align 1"
        }
        "too-wide" => return ("«riscv32|riscv64»", "store i32 1, ptr %p, align 8\n store i32 2, ptr %p4".into()),
        "volatile" => "store i8 1, ptr %p, align 4\n store «volatile|» i8 2, ptr %p1",
        "computed-value" => "store i8 1, ptr %p, align 4\n store i8 «%x|2», ptr %p1",
        "unsuitable-load" => &format!("{}\n «call void @h(i8 %b)|»", loads("i8, ptr %q1")),
        "non-temporal" => &format!("{PAIR}«, !nontemporal !0|»"),
        "other-predicate" => {
            let body = "«store i8 1, ptr %p, align 4|»\n %c = icmp eq i8 %x, 0\n br i1 %c, label %then, label %end\n \
                        then:\n «|store i8 1, ptr %p, align 4»\n store i8 2, ptr %p1\n br label %end\n end:";
            return ("pred32", body.into());
        }
        "other-width" => "store i16 1, ptr %p, align 4\n store «i8|i16» 2, ptr %p2",
        "other-source" => "%b = load i8, ptr %q\n store i8 1, ptr %p, align 4\n store i8 «%b|2», ptr %p1",
        "unrelated-load" => &loads("i8, ptr «%any|%q1»"),
        "unknown-distance" => "store i8 1, ptr %p, align 4\n store i8 2, ptr «%q|%p1»",
        "gap" => "store i8 1, ptr %p, align 4\n store i8 2, ptr «%p2|%p1»",
        "skipped" => {
            "store i8 1, ptr %p\n store i8 2, ptr %p1\n store i8 3, ptr %p2\n store i8 4, ptr %p3\n \
             store i8 5, ptr %p4«|, align 2» ;?\n store i8 6, ptr %p5 ;?"
        }
        "loads" => &loads("i8, ptr «%q2|%q1»"),
        "no-type" => {
            "store i8 1, ptr %p, align 4 ;?\n store i8 2, ptr %p1\n store i8 3, ptr %p2 ;?\n «|store i8 4, ptr %p3»"
        }
        "misaligned" => "store i8 1, ptr %p, align «1|2»\n store i8 2, ptr %p1",
        "dependent" => {
            "store i16 0, ptr %any2, !noalias !3\n %a = load ptr, ptr %other, !alias.scope !5\n \
             %v = load i8, ptr «%a|%other», !alias.scope !3\n store i16 0, ptr %any, align 4, !noalias !5\n \
             call void @h(i8 %v)"
        }
        "search-limit" => {
            let round = |n: usize| format!("%m{n} = mul i32 %n{n}, %n{n}\n %n{} = xor i32 %m{n}, %n0\n", n + 1);
            &format!(
                "{} %far = inttoptr i32 %n«600|300» to ptr\n %next = getelementptr i8, ptr %far, i32 1\n \
                 store i8 1, ptr %far, align 2\n store i8 2, ptr %next",
                String::from_iter((0..600).map(round))
            )
        }
        _ => panic!("{name} has no case"),
    };
    ("", body.into())
}

fn choose(text: &str, side: usize) -> String {
    let pieces = text.split(['«', '»']).enumerate();
    pieces.map(|(index, piece)| if index % 2 == 0 { piece } else { piece.split('|').nth(side).unwrap() }).collect()
}

fn function(body: &str) -> String {
    let attributes = if body.contains("optnone") { "noinline optnone" } else { "" };
    let addresses = [("p", 1), ("p", 2), ("p", 3), ("p", 4), ("p", 5), ("q", 1), ("q", 2), ("any", 2)]
        .map(|(base, offset)| format!("%{base}{offset} = getelementptr i8, ptr %{base}, i32 {offset}\n"));
    // Only %q is known to be apart from the others.
    format!(
        "define void @f(ptr %p, ptr noalias %q, ptr %any, ptr %other, i8 %x, i32 %n0) {attributes} {{\n{}{body}\n\
         ret void\n}}\ndeclare void @g()\ndeclare void @h(i8)\n\
         !0 = !{{i32 1}}\n!1 = distinct !{{!1}}\n!2 = distinct !{{!2, !1}}\n!3 = !{{!2}}\n!4 = distinct !{{!4, !1}}\n!5 = !{{!4}}",
        addresses.concat()
    )
}

/// The obstacle's name, or `merged`.
fn answer(words: &str, body: &str) -> String {
    let source = if words == "generic" { body.to_owned() } else { function(body) };
    let state = open(&source, words, "initial");
    let (stores, spot) = (nodes(&state, Op::Store), state.spot.as_ref().unwrap());
    let is_asked = |store: &_| {
        state.line_of(*store).is_some_and(|line| source.lines().nth(line as usize - 1).unwrap().ends_with(";?"))
    };
    let asked = match Vec::from_iter(stores.iter().copied().filter(is_asked)) {
        _ if words == "generic" => vec![stores[0], stores[2]],
        marked if marked.is_empty() => vec![stores[0], stores[stores.len() - 1]],
        marked => marked,
    };
    match merging(&state.detailed().unwrap(), spot.drawn_position(), &asked).unwrap() {
        Merging::Merged(_) => "merged".to_owned(),
        Merging::Overtaken(at) => spot.block().step(at).unwrap().rule.name.to_owned(),
        Merging::Apart(apart) => {
            assert!(apart.reasons.iter().all(|reason| !reason.text.contains('{')));
            apart.obstacle.info.name.to_owned()
        }
    }
}

#[test]
fn removing_just_the_named_cause_makes_the_stores_merge() {
    let wrong = OBSTACLES.iter().filter_map(|obstacle| {
        let (words, body) = case(obstacle.info.name);
        let answers = [0, 1].map(|side| answer(&choose(words, side), &choose(&body, side)));
        (answers != [obstacle.info.name, "merged"]).then_some((obstacle.info.name, answers))
    });
    assert_eq!(Vec::from_iter(wrong), []);
}

#[test]
fn a_store_that_dies_first_is_not_blamed_on_merging() {
    assert_eq!(answer("", "store i8 1, ptr %p\n store i8 2, ptr %p"), "dead-store");
}

#[test]
fn stores_that_merge_after_legalization_are_said_to_merge() {
    assert_eq!(answer("", "store i1 1, ptr %p, align 2\n store i1 0, ptr %p1"), "merged");
}
