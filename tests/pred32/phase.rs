//! The `predicate` phase: what it refuses, the conditions that it finds, and its steps.

use dagscope::ir;
use dagscope::layout;
use dagscope::scene::{Beat, Scene, View};
use dagscope::trace::Phase;

use crate::{compile, generator, load};

fn refusal(source: &str) -> String {
    let (program, index) = load(source, true);
    program.compile(index).err().expect("it is refused").to_string()
}

fn counting_to(limit: &str, body: &str) -> String {
    format!(
        "define void @f(i32 %n, ptr %p) {{\nentry:\nbr label %loop\nloop:\n%i = phi i32 [ 0, %entry ], [ %next, %loop ]\n\
         {body}%next = add i32 %i, 1\n%more = icmp ult i32 %next, {limit}\nbr i1 %more, label %loop, label %done\n\
         done:\nret void\n}}"
    )
}

#[test]
fn what_cannot_be_flattened_is_refused_with_its_line_and_cause() {
    let calling = |name: &str, body: &str| format!("define void @{name}(ptr %p) {{\n{body}\nret void\n}}\n");
    let doubling: String =
        (0..30).map(|n| calling(&format!("f{n}"), &format!("call void @f{}(ptr %p)\n", n + 1).repeat(2))).collect();
    let store = "store i32 %i, ptr %p\n";
    for (source, wanted) in [
        (
            calling("f", "call void @g(ptr %p)") + &calling("g", "call void @f(ptr %p)"),
            "line 6: this call of `@f` is recursive",
        ),
        (calling("f", "call void %p()"), "line 2: this call cannot be inlined: it is indirect"),
        (calling("f", "call void @puts(ptr %p)"), "line 2: this call cannot be inlined: `@puts` is external"),
        (counting_to("%n", store), "line 4: the loop at `%loop` is unbounded"),
        (counting_to("257", store), "within the limit of 256 trips"),
        (counting_to("200", &store.repeat(200)), "line 4: unrolling the loop at `%loop` grows the function"),
        (
            calling("f", "call void @f0(ptr %p)") + &doubling + &calling("f30", ""),
            "past the limit of 20000 instructions",
        ),
        (calling("f", "br i1 undef, label %a, label %b\na:\nbr label %b\nb:\nbr label %a\nc:"), "has several entries"),
        (
            calling("f", "%x = load float, ptr %p\n%y = fmul float %x, %x\nstore float %y, ptr %p"),
            "line 3: this needs the library routine `__mulsf3`",
        ),
        (
            calling("f", "%c = load i1, ptr %p\nbr i1 %c, label %a, label %b\na:\nfence seq_cst\nbr label %b\nb:"),
            "line 5: this `fence` is conditional",
        ),
    ] {
        assert!(refusal(&source).contains(wanted), "{} lacks {wanted}", refusal(&source));
    }
    assert_eq!(
        compile(&counting_to("256", store))
            .steps(Phase::Predicate)
            .iter()
            .filter(|it| it.rule.name.starts_with("peel"))
            .count(),
        256
    );
}

#[test]
fn conditions_are_simplified_and_shown_on_their_blocks() {
    let block = compile(
        "define void @f(i1 %a, i1 %b, i1 %c, i1 %d) {\nentry:\nbr i1 %a, label %second, label %third\n\
         second:\nbr i1 %b, label %then, label %third\nthird:\nbr i1 %c, label %then, label %join\n\
         then:\nbr i1 %d, label %inner, label %same\ninner:\nbr label %same\nsame:\nbr label %join\njoin:\nret void\n}",
    );
    let merging = block.steps(Phase::Predicate).iter().position(|step| step.rule.name == "merge-block").unwrap();
    let scene = Scene::of_flow(block.ir_in(Phase::Predicate).unwrap(), merging, None);
    let shown = Vec::from_iter(scene.nodes.iter().map(|node| format!("{} {}", node.title, node.details.join(" "))));
    let expected = [
        "%entry always",
        "%second if %a",
        "%third if ¬%a ∨ ¬%b",
        "%then if %a ∧ %b ∨ %c",
        "%inner if (%a ∧ %b ∨ %c) ∧ %d",
        "%same if %a ∧ %b ∨ %c",
        "%join always",
    ];
    assert_eq!(shown, expected);
}

#[test]
fn every_step_shows_well_formed_ir_and_a_tidy_graph() {
    let (mut lines_kept, mut lines_shown) = (0, 0);
    for seed in 0..6 {
        let source = generator::program(seed);
        let block = compile(&source);
        let (ir, steps) = (block.ir_in(Phase::Predicate).unwrap(), block.steps(Phase::Predicate));
        // From the first select on, the IR is on its way to one block, and not yet valid.
        let valid = steps
            .iter()
            .position(|step| ["phi-to-select", "merge-block"].contains(&step.rule.name))
            .unwrap_or(steps.len());
        for step in (0..=valid).step_by(valid / 12 + 1) {
            let text = ir.text(step).to_string();
            ir::parse(&text).unwrap_or_else(|error| panic!("step {step} of seed {seed}: {error}\n{text}"));
            let scene = Scene::of_flow(ir, step, Some(Beat::After));
            assert_eq!(layout::check::faults(&scene, &layout::lay_out(&scene)), Vec::<String>::new());
        }
        assert!(steps.iter().all(|step| step.line > 0 && !block.sentence(step).contains('{')));
        assert_eq!(ir.at(steps.len()).filter(|row| row.head.is_some()).count(), 1);
        lines_shown += (0..=steps.len()).map(|step| ir.at(step).count()).sum::<usize>();
        lines_kept += ir.rows.len();
    }
    assert!(lines_kept * 10 < lines_shown, "steps share the lines that they leave alone");
}

#[test]
fn inlined_nodes_keep_their_lines_and_predicate_edges_their_mark() {
    let block = compile(
        "define void @g(ptr %p) {\nstore i32 1, ptr %p\nret void\n}\n\
         define void @f(i32 %x, ptr %p) {\n%c = icmp eq i32 %x, 7\nbr i1 %c, label %a, label %b\n\
         a:\ncall void @g(ptr %p)\nbr label %b\nb:\nret void\n}",
    );
    for (phase, names) in [(Phase::Initial, ["store", "setcc"]), (Phase::Select, ["SW_IF", "CMPEQ"])] {
        let (scene, dag) = (Scene::at(&block, block.end_of(phase), &View::default()), crate::after(&block, phase));
        let marked = scene.edges.iter().filter(|edge| edge.is_predicate).flat_map(|edge| [edge.user, edge.producer]);
        let nodes = marked.map(|place| &dag[dagscope::dag::NodeId(scene.nodes[place].id)]);
        assert_eq!(Vec::from_iter(nodes.map(|node| (node.name(), node.origin.line))), [(names[0], 2), (names[1], 6)]);
    }
}
