//! Logs and dumps as LLVM prints them and as people paste them.

use dagscope::import::{self, Error, Log};
use dagscope::trace::{Phase, Trace};

const DUMP: &str = "Initial selection DAG: %bb.0 'f:entry'
SelectionDAG has 10 nodes:
    t0: ch,glue = EntryToken
  t2: i32,ch = CopyFromReg t0, Register:i32 %0
      t4: i32 = add nuw t2, Constant:i32<0>
    t7: ch = store<(store (s32) into @g + 4, !tbaa !1)> t2:1, t4, GlobalAddress:i32<ptr @g> + 4, undef:i32, f.c:3:9
  t8: ch = X::RET t7, TargetConstant:i32<0>
";

const COMBINE: &str = "
Combining: t8: ch = X::RET t7, TargetConstant:i32<0>

Combining: t4: i32 = add nuw t2, Constant:i32<0>
 ... into: t2: i32,ch = CopyFromReg t0, Register:i32 %0
Optimized lowered selection DAG: %bb.0 'f:entry'
SelectionDAG has 8 nodes:
  t0: ch,glue = EntryToken
      t2: i32,ch = CopyFromReg t0, Register:i32 %0
    t7: ch = store<(store (s32) into @g + 4, !tbaa !1)> t0, t2, GlobalAddress:i32<ptr @g> + 4, undef:i32, f.c:3:9
  t8: ch = X::RET t7, TargetConstant:i32<0>
";

const SELECT: &str = "
ISEL: Starting selection on root node: t8: ch = X::RET t7, TargetConstant:i32<0>
  Morphed node: t8: ch = RET t7
  Morphed node: t7: ch = SW<Mem:(store (s32))> t2, t0
Selected selection DAG: %bb.0 'f:entry'
SelectionDAG has 5 nodes:
  t0: ch,glue = EntryToken
      t2: i32,ch = CopyFromReg t0, Register:i32 %0
    t7: ch = SW<Mem:(store (s32))> t2, t0
  t8: ch = RET t7

SU(0): t8: ch = RET t7
    t7: ch = SW<Mem:(store (s32))> t2, t0
  # preds left       : 1
*** Final schedule ***
SU(1): t2: i32,ch = CopyFromReg t0, Register:i32 %0

SU(0): t8: ch = RET t7
    t7: ch = SW<Mem:(store (s32))> t2, t0
";

fn read(text: &str) -> (Trace, Vec<Error>) {
    assert!(import::is_log(text), "{text}");
    Log::open(text.into()).unwrap().read(0)
}

fn last_dag(text: &str) -> String {
    let (trace, _) = read(text);
    let block = trace.blocks.last().unwrap();
    block.dag_at(block.end_of(Phase::Schedule)).to_string()
}

fn rules(trace: &Trace) -> Vec<&str> {
    trace.blocks.iter().flat_map(|block| block.all_steps()).map(|(_, step)| step.rule.name).collect()
}

#[test]
fn a_log_is_replayed_and_what_it_omits_is_said() {
    let (trace, remarks) = read(&[DUMP, COMBINE, SELECT].concat());
    assert_eq!(remarks, []);
    assert_eq!(rules(&trace), ["read-dump", "logged-combine", "not-logged", "logged-selection", "logged-selection"]);
    assert!(
        trace.to_string().contains(DUMP) && trace.to_string().contains(&COMBINE[COMBINE.find("Optimized").unwrap()..])
    );
    let block = &trace.blocks[0];
    let labels = |unit: &Vec<_>| unit.iter().map(|&id| block.node_name(id)).collect::<Vec<_>>().join(" ");
    assert_eq!(block.schedule.iter().map(labels).collect::<Vec<_>>(), ["t2", "t7 t8"]);
    assert_eq!(block.steps(Phase::Combine1)[0].line, 12);
}

#[test]
fn pasting_changes_nothing() {
    let log = [DUMP, COMBINE].concat();
    let behind = |margin: &dyn Fn(usize) -> String| -> String {
        log.lines().enumerate().map(|(at, line)| format!("{}{line}\n", margin(at))).collect()
    };
    let margins = [
        "> ",
        ">>",
        "; ",
        " * ",
        "# ",
        "// ",
        "; CHECK-NEXT: ",
        "2024-05-06T07:08:09.123Z ",
        "[12:00:01] ",
        "build-1 | ",
    ];
    let mut pastes: Vec<String> = margins.iter().map(|margin| behind(&|_| margin.to_string())).collect();
    pastes.extend([
        behind(&|at| format!("{at}\t")),
        behind(&|_| "\x1b[1;32m".into()),
        format!("\u{feff}{}", log.replace('\n', "\r\n")),
        log.replace('\n', "\r"),
        log.replace('\n', "\n\n"),
        log.replace(' ', "\u{a0}"),
        log.replace('<', "&lt;").replace('>', "&gt;"),
        log.replace(',', "，").replace('\'', "’"),
        log.replace("<0>\n", "<0>   // zero\n"),
        format!("Hello,\n\n```\n{log}```\nt4 is gone, but why?"),
    ]);
    for paste in pastes {
        let (trace, remarks) = read(&paste);
        assert_eq!((trace.to_string(), remarks), (read(&log).0.to_string(), vec![]), "{paste}");
    }
}

#[test]
fn a_node_may_be_wrapped_at_any_space() {
    let first_node = DUMP.find("  t0").unwrap();
    let is_inside_a_line = |at: usize| at > first_node && !DUMP[..at].ends_with([' ', '\n']);
    for (at, _) in DUMP.match_indices(' ').filter(|&(at, _)| is_inside_a_line(at)) {
        let wrapped = format!("{}\n{}", &DUMP[..at], &DUMP[at + 1..]);
        let quoted: String = wrapped.lines().map(|line| format!("> {line}\n")).collect();
        assert_eq!([last_dag(&wrapped), last_dag(&quoted)], [last_dag(DUMP), last_dag(DUMP)], "{wrapped}");
    }
}

#[test]
fn the_layout_of_llvm_3_reads() {
    let old = "    0x10: ch = EntryToken [ID=0]\n\n    0x20: i32 = FrameIndex<0>\n\n  0x30: i32,ch = load 0x10, 0x20\n<LD4[%p]> [ORD=2]\n
    0x30: <multiple use>\n  0x40: ch = X::Ret 0x30:1, 0x30";
    assert!(
        last_dag(old)
            .contains("0x30: i32,ch = load<LD4[%p]> [ORD=2] 0x10, FrameIndex:i32<0>\n  0x40: ch = X::Ret 0x30:1, 0x30")
    );
}

#[test]
fn a_cannot_select_error_is_rooted_at_its_node() {
    let error = "LLVM ERROR: Cannot select: t5: i64 = mulhu t2, t2\n  t2: i64,ch = CopyFromReg t0, Register:i64 %0
    t1: i64 = Register %0\n  t2: i64,ch = CopyFromReg t0, Register:i64 %0\nIn function: square\n";
    let (trace, remarks) = read(error);
    assert_eq!((&trace.function[..], remarks.len()), ("square", 1));
    assert!(remarks[0].message.contains("cannot select t5") && remarks[0].message.contains("setOperationAction"));
    assert_eq!(
        last_dag(error),
        "SelectionDAG has 3 nodes:\n  t2: i64,ch = CopyFromReg t0, Register:i64 %0\n  t5: i64 = mulhu t2, t2\n"
    );
}

#[test]
fn the_root_is_the_last_line_even_if_it_was_printed_before() {
    let root = "t2: i32,ch = CopyFromReg t0, Register:i32 %0\n";
    let dump = format!("SelectionDAG has 4 nodes:\nt0: ch = EntryToken\n{root}t3: i8 = truncate t2\n{root}");
    assert!(last_dag(&dump).ends_with(root));
}

#[test]
fn a_dot_file_reads() {
    let dot = r#"digraph "dag-combine1 input for f:entry" {
	rankdir="BT";
	label="dag-combine1 input for f:entry";
	Node0xa [shape=record,shape=Mrecord,label="{EntryToken|t0|{<d0>ch|<d1>glue}}"];
	Node0xc [shape=record,shape=Mrecord,label="{{<s0>0|<s1>1}|CopyFromReg|t2|{<d0>i32|<d1>ch}}"];
	Node0xc:s0 -> Node0xa:d0[color=blue,style=dashed];
	Node0xc:s1 -> Node0xb:d0;
	Node0xd [shape=record,shape=Mrecord,label="{{<s0>0|<s1>1}|X::RET|t4|{<d0>ch}}"];
	Node0xd:s0 -> Node0xc:d1[color=blue,style=dashed];
	Node0xd:s1 -> Node0xe:d0;
	Node0xb [shape=record,shape=Mrecord,label="{Register %0|t1|{<d0>i32}}"];
	Node0xe [shape=record,shape=Mrecord,label="{Constant\<-1\>|t3|{<d0>i32}}"];
	Node0x0[ plaintext=circle, label ="GraphRoot"];
	Node0x0 -> Node0xd:d0[color=blue,style=dashed];
}"#;
    assert!(
        last_dag(dot)
            .ends_with("t2: i32,ch = CopyFromReg t0, Register:i32 %0\n  t4: ch = X::RET t2:1, Constant:i32<-1>\n")
    );
    let (trace, _) = read(&dot.replace("dag-combine1", "isel"));
    assert!(trace.to_string().contains("Optimized legalized selection DAG: %bb.0 'f:entry'"), "{trace}");
}

#[test]
fn bare_dumps_of_one_dag_show_their_difference() {
    let bare = |text: &str| text[text.find("  t0").unwrap()..].to_owned();
    let (trace, _) = read(&format!("{}\nand then:\n{}", bare(DUMP), bare(COMBINE)));
    assert_eq!(rules(&trace), ["read-dump", "read-dump", "difference"]);
}

#[test]
fn gaps_are_pointed_at() {
    let remarks = |text: &str| read(text).1.iter().map(Error::to_string).collect::<Vec<_>>().join("\n");
    let cut = remarks(&DUMP.replace("Constant:i32<0>\n    t7", "Constant:i32<0\n    t7"));
    assert!(cut.contains("line 1: this dump says that it has 10 nodes") && cut.contains("line 5: a bracket"), "{cut}");
    assert!(remarks(&DUMP.replace("      t4:", "      t4 :")).contains("line 5: this line of the dump is not a node"));

    let round = "Combining: t4: i32 = add t2, t2\n ... into: t9: i32 = shl t2, Constant:i32<1>
Combining: t9: i32 = shl t2, Constant:i32<1>\n ... into: t4: i32 = add t2, t2\n";
    assert!(
        remarks(&(DUMP.to_owned() + &round.repeat(50)))
            .contains("hang: to the end of the log, its rewrites give shl, then add")
    );
}

#[test]
fn a_log_without_dags_says_why() {
    let why = |text: &str| import::is_log(text).then(|| Log::open(text.into()).err()).flatten().unwrap().message;
    assert!(why("FastISel is enabled\n=== main\nEnabling fast-isel\n").contains("-fast-isel=0"));
    assert!(why("llc: Unknown command line argument '-debug-only=isel'.").contains("assertions"));
    assert!(why("Legalize Machine IR for: f").contains("GlobalISel"));
    assert!(why("LLVM ERROR: Cannot select: intrinsic %llvm.x86.foo").contains("llvm.x86.foo"));
    assert!(!import::is_log(
        "; CHECK: SelectionDAG has 1 nodes:\n; CHECK: t0: ch = EntryToken\ndefine void @f() { ret void }"
    ));
}

#[test]
fn no_damaged_log_panics() {
    let log = [DUMP, COMBINE, SELECT].concat();
    let words: Vec<&str> = log.split_inclusive([' ', '\n']).collect();
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..2000 {
        let mut damaged = words.clone();
        for _ in 0..random.usize(1..6) {
            let at = random.usize(..damaged.len());
            damaged[at] = ["", "t7:1, ", "t8, ", "é ", words[random.usize(..words.len())]][random.usize(..5)];
        }
        let Ok(log) = Log::open(damaged.concat().into()) else { continue };
        for block in log.read(0).0.blocks {
            for (position, _) in block.all_steps() {
                let scene = dagscope::scene::Scene::of_step(&block, position, Default::default(), &Default::default());
                assert!(!dagscope::draw::display_list(&scene).items.is_empty());
            }
        }
    }
}

/// The exit code and output of a command on these files, which stand in for its first arguments after the name.
#[cfg(feature = "cli")]
fn ask(command: &str, files: &[&str], rest: &[&str]) -> (i32, String) {
    let path = |text: &&str| {
        let name = std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, (command, text));
        let path = format!("{}/{name}.log", env!("CARGO_TARGET_TMPDIR"));
        std::fs::write(&path, text).unwrap();
        path
    };
    let mut process = std::process::Command::new(env!("CARGO_BIN_EXE_dagscope"));
    let output = process.arg(command).args(files.iter().map(path)).args(rest).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

#[test]
#[cfg(feature = "cli")]
fn check_why_and_diff_answer_with_their_exit_codes() {
    let log = [DUMP, COMBINE].concat();
    assert_eq!(ask("check", &[&log], &[]), (0, "2 DAGs checked, and none is broken\n".into()));
    let cyclic = ask("check", &[&log.replace("> t0, t2", "> t8, t2")], &[]);
    assert!(cyclic.0 == 1 && cyclic.1.contains("combine1, step 2 (not-logged): a cycle: t7 → t8 → t7"), "{cyclic:?}");

    let with_store = |value: &str| {
        DUMP.replace(
            "  t8:",
            &format!("  t9: ch = store<(store (s32))> t0, {value}, GlobalAddress:i32<ptr @g> + 4, undef:i32\n  t8:"),
        )
    };
    assert!(ask("check", &[&with_store("t2")], &[]).1.contains("the root does not reach t9"));
    assert_eq!(ask("check", &[&with_store("t4")], &[]).0, 0, "a store that was built again is not lost");

    let path = ask("why", &[&log], &["t8", "t4"]);
    assert!(
        path.0 == 0 && path.1.starts_with("t8 -chain-> t7 -data-> t4\nMerging the two would make a cycle"),
        "{path:?}"
    );
    assert_eq!([ask("why", &[&log], &["t4", "t8"]).0, ask("why", &[&log], &["t8", "t4", "--dag", "2"]).0], [1, 2]);

    assert_eq!(ask("diff", &[&log, &log.replace("t7", "t70")], &[]).0, 0);
    let parted = ask("diff", &[&log, &log.replace("> t0, t2", "> t2:1, t2")], &[]);
    assert!(parted.0 == 1 && parted.1.contains("combine1\n< t7: ch = store"), "{parted:?}");
}

#[test]
fn an_access_is_followed_between_bare_dumps_by_its_memory_operand() {
    let dump = |load: &str, chain: &str| {
        format!(
            "SelectionDAG has 8 nodes:
  t0: ch = EntryToken
  t1: ch = store<(store (s8) into %ir.a)> t0, Constant:i8<1>, Register:i32 $r1, undef:i32
  t2: i32,ch = load<(load (s32) from %ir.b)> t1, Register:i32 $r1, undef:i32
  {load}: i8,ch = load<(load (s8) from %ir.c)> {chain}, t2, undef:i32
  t4: ch = X::RET t2:1, {load}
"
        )
    };
    let (trace, _) = read(&format!("{}\nand then:\n{}", dump("t3", "t1"), dump("t9", "t0")));
    let (block, phase) = (&trace.blocks[1], dagscope::trace::Phase::Initial);
    assert_eq!([phase, dagscope::trace::Phase::Select].map(|phase| block.phase_title(phase)), ["Dump", "Select"]);
    let lost = dagscope::viewer::questions::lost_ordering(block, block.input_of(phase), block.end_of(phase)).unwrap();
    let named = lost.iter().map(|one| (block.node_name(one.later), block.node_name(one.earlier), one.is_still_ordered));
    assert_eq!(Vec::from_iter(named), [("t9".to_owned(), "t1".to_owned(), true)]);
}
