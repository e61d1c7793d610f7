//! The command line, run as a user runs it.

use std::io::Write;
use std::process::{Command, Stdio};

use dagscope::share::permalink;

const MERGING: &str = "static/examples/store-merging.ll";
const BLOCKS: &str = "static/examples/blocks.ll";

struct Outcome {
    code: i32,
    out: String,
    errors: String,
}

fn run(args: &[&str], input: &[u8]) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dagscope"));
    command.args(args).env_remove("DAGSCOPE_BASE_URL");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { code: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
}

#[track_caller]
fn print(args: &[&str]) -> String {
    let Outcome { code, out, errors } = run(args, b"");
    assert_eq!((code, errors.as_str()), (0, ""));
    out
}

#[track_caller]
fn check_refused(args: &[&str], input: &str, cause: &str) {
    let Outcome { code, out, errors } = run(args, input.as_bytes());
    assert_eq!((code, out.as_str()), (2, ""));
    assert!(errors.contains(cause), "{errors}");
}

/// The DAG of a log that has only one.
#[track_caller]
fn dag(args: &[&str]) -> String {
    let log = print(&[&["show"], args].concat());
    let [_, only] = log.split("SelectionDAG has").collect::<Vec<_>>()[..] else { panic!("{log}") };
    only.trim().to_owned()
}

#[test]
fn the_where_flags_agree_with_each_other() {
    assert_eq!(dag(&[MERGING, "--phase", "combine1", "--step", "0"]), dag(&[MERGING, "--phase", "initial"]));
    assert_eq!(dag(&[MERGING, "--dag", "2"]), dag(&[MERGING, "--phase", "combine1"]));
    assert_eq!(dag(&[MERGING, "--phase", "combine-lt"]), dag(&[MERGING, "--phase", "legalize-types"]));
    assert_eq!(
        dag(&[BLOCKS, "--block", "loop", "--dag", "1"]),
        dag(&[BLOCKS, "--block", "bb.1", "--phase", "initial"])
    );
    let stores = |extra: &[&str]| {
        dag(&[&[MERGING, "--rule", "mergeConsecutiveStores"], extra].concat()).matches("= store").count()
    };
    assert_eq!((stores(&["--before"]), stores(&[])), (4, 1));
}

#[test]
fn steps_are_lines_of_three_fields() {
    let steps = print(&["show", MERGING, "--format", "steps"]);
    assert!(steps.lines().all(|line| line.split('\t').filter(|field| !field.is_empty()).count() == 3), "{steps}");
    let merge = print(&["show", MERGING, "--format", "steps", "--rule", "mergeConsecutiveStores"]);
    assert!(merge.starts_with("combine1\t") && merge.lines().count() == 1 && steps.contains(&merge), "{merge}");
}

#[test]
fn options_change_the_pipeline() {
    let stores = |extra: &[&str]| dag(&[&[MERGING, "--phase", "combine1"], extra].concat()).matches("= store").count();
    assert_eq!([stores(&[]), stores(&["-O0"]), stores(&["--disable", "mergeConsecutiveStores"])], [1, 4, 4]);
    assert!(dag(&[MERGING, "--dag", "1", "--target", "riscv64"]).contains("t2: i64,ch = CopyFromReg"));
}

#[test]
fn pictures_obey_the_view_flags() {
    let picture = |format, flags: &[&str]| print(&[&["show", MERGING, "--format", format], flags].concat());
    let svg = picture("svg", &["--chain-only", "--mark", "t12=a <b> note"]);
    assert!(svg.contains("a &lt;b&gt; note") && !svg.contains("data-edge=\"data\""));
    assert_eq!(svg.matches("data-edge=").count(), picture("dot", &["--chain-only"]).matches(" -> ").count());
    assert_eq!(picture("svg", &["--focus", "t19:1"]).matches("data-node=").count(), 2);
}

#[test]
fn a_link_or_json_stands_for_its_file_and_flags() {
    let flags = [MERGING, "--rule", "mergeConsecutiveStores", "--target", "riscv64"];
    let link = print(&[&["link", "--base", "http://127.0.0.1:9/app/"], &flags[..]].concat());
    assert_eq!(dag(&[link.trim()]), dag(&flags));
    assert_eq!(print(&["link", link.trim()]), link);
    assert_eq!(dag(&[link.trim(), "--phase", "isel"]), dag(&[MERGING, "--target", "riscv64", "--phase", "isel"]));
    assert!(print(&["link", MERGING]).starts_with(permalink::LOCAL_BASE));

    let json = print(&["show", BLOCKS, "--format", "json"]);
    assert_eq!(run(&["show", "-"], json.as_bytes()).out, print(&["show", BLOCKS]));
}

#[test]
fn json_steps_add_up_to_each_phase() {
    let json: serde_json::Value = serde_json::from_str(&print(&["show", MERGING, "--format", "json"])).unwrap();
    let list = |value: &serde_json::Value| value.as_array().unwrap().clone();
    let by_id = |nodes: Vec<serde_json::Value>| nodes.into_iter().map(|node| (node["id"].to_string(), node));
    for pair in list(&json["functions"][0]["blocks"][0]["phases"]).windows(2) {
        let mut nodes: std::collections::BTreeMap<_, _> = by_id(list(&pair[0]["nodes"])).collect();
        for step in list(&pair[1]["steps"]) {
            list(&step["deleted"]).iter().for_each(|id| assert!(nodes.remove(&id.to_string()).is_some()));
            nodes.extend(by_id([list(&step["created"]), list(&step["changed"])].concat()));
        }
        assert_eq!(nodes, by_id(list(&pair[1]["nodes"])).collect());
    }
}

#[test]
fn a_file_is_read_as_windows_saves_it() {
    let text = format!("\u{feff}{}", std::fs::read_to_string(MERGING).unwrap().replace('\n', "\r\n"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(run(&["show", "-"], bytes).out, print(&["show", MERGING]));
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    check_refused(&["show", "-"], "define i32 @f() {\n  ret i32 %x\n}", "line 2, column 11");
    check_refused(&["show", "-"], "", "no function");
    check_refused(
        &["show", "-"],
        "target triple = \"aarch64-linux\"\ndefine void @f() { ret void }",
        "--target riscv64",
    );
    check_refused(&["show", "-"], "{\"format\":\"dagscope\",\"version\":1,\"book", "cut off");
    check_refused(&["show", "absent.ll"], "", "cannot read absent.ll");
    check_refused(&["link", "http://127.0.0.1/#v1.eJyr"], "", "cut off");
    for (flag, value, cause) in [
        ("--function", "g", "no function is called `g`"),
        ("--block", "bb.7", "no block is called `bb.7`"),
        ("--phase", "combine", "no phase is called `combine`"),
        ("--step", "999", "has a step 999"),
        ("--rule", "mergeConsecutiveStores:9", "last firing"),
        ("--rule", "nonesuch", "never fires"),
        ("--dag", "0", "count from 1"),
        ("--target", "vax", "no target is called `vax`"),
        ("--disable", "nonesuch", "`nonesuch`"),
        ("--set", "speed=11", "no setting is called `speed`"),
    ] {
        check_refused(&["show", MERGING, flag, value], "", cause);
    }
}

#[test]
fn one_failing_function_leaves_the_rest() {
    let source = "define void @bad(ptr %p) {\n  %v = load <vscale x 2 x i32>, ptr %p\n  ret void\n}\ndefine void @good() {\n  ret void\n}";
    let Outcome { code, out, errors } = run(&["show", "-"], source.as_bytes());
    assert_eq!(code, 2);
    assert!(out.contains("'good:'") && errors.contains("function `bad`: line 2"), "{out}{errors}");
}

#[test]
fn the_generic_target_combines_the_chosen_dag_of_a_log() {
    let log = print(&["show", MERGING]);
    let args = ["show", "-", "--dag", "1", "--target", "generic", "--set", "endian=big", "--phase", "combine1"];
    let Outcome { out, errors, .. } = run(&args, log.as_bytes());
    assert!(out.contains(&format!("Constant:i32<{}>", 0x0102_0304)), "{out}{errors}");
    check_refused(&["show", "-", "--set", "endian=big"], &log, "--target generic");
    check_refused(&["show", MERGING, "--target", "generic"], "", "this is IR");
}

#[test]
fn a_range_of_steps_is_frames_on_one_canvas() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("frames");
    _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    let range = ["show", MERGING, "--phase", "combine1", "--steps", "0..2", "--format"];
    print(&[&range[..], &["svg", "-o", folder.join("merge.svg").to_str().unwrap()]].concat());
    let frames = [1, 2, 3].map(|number| std::fs::read_to_string(folder.join(format!("merge-{number}.svg"))).unwrap());
    assert_eq!(frames.each_ref().map(|frame| frame.matches(">store<").count()), [4, 4, 1]);
    assert!(frames.iter().all(|frame| frame.lines().next() == frames[0].lines().next()));
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 3);

    let page = print(&[&range[..], &["html"]].concat());
    assert_eq!((page.matches("<section>").count(), page.contains("<script")), (3, false));
    assert_eq!(print(&[&range[..], &["steps"]].concat()).lines().count(), 2);
    check_refused(&[&range[..], &["svg"]].concat(), "", "numbered files");
    check_refused(&["show", MERGING, "--steps", "0..999", "--format", "html"], "", "steps, not 999");

    #[cfg(feature = "pdf")]
    {
        print(&[&range[..], &["pdf", "-o", folder.join("merge.pdf").to_str().unwrap()]].concat());
        let file = String::from_utf8_lossy(&std::fs::read(folder.join("merge.pdf")).unwrap()).into_owned();
        assert!(file.starts_with("%PDF-") && file.contains("/Count 3") && file.contains("DejaVuSansMono-Bold"));
    }
}
