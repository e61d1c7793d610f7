//! What the reader accepts, and what it says about the rest.

use dagscope::ir::{self, DataLayout, GlobalKind, Layout};

/// The first error, or the first function's that fails alone.
fn complaint(source: &str) -> String {
    let alone = |module: ir::Module| module.functions.into_iter().find_map(|function| function.unsupported);
    match ir::parse(source).map(alone) {
        Err(error) => error.to_string(),
        Ok(Some(error)) => format!("alone: {error}"),
        Ok(None) => "fine".into(),
    }
}

#[track_caller]
fn check_body(body: &str, expected: &str) {
    assert_eq!(complaint(&format!("define i32 @f(i32 %a, ptr %p) {{\n{body}\n}}")), expected);
}

#[test]
fn errors_name_their_line_column_and_cause() {
    check_body("ret i32 %b", "line 2, column 9: `%b` is not defined");
    check_body("ret i64 %a", "line 2, column 9: `%a` has type `i32`, but is used as `i64`");
    check_body("ret void", "line 2, column 1: this function returns `i32`");
    check_body("%x = ad i32 %a, 1", "line 2, column 6: `ad` is not an instruction");
    check_body("%x = add i32 %a 1", "line 2, column 17: expected `,`, found `1`");
    check_body("%a = add i32 1, 1", "line 2, column 1: `%a` is defined twice");
    check_body(
        "%x = add i32 %a, 1",
        "line 3, column 1: the block `%0` must end in a terminator, such as `ret` or `br`",
    );
    check_body("br label %gone", "line 2, column 10: `%gone` is not defined");
    check_body("%x = load i32, ptr %p, align 3", "line 2, column 30: an alignment must be a power of two");
    assert_eq!(complaint("define void @f() {\n  ret void"), "line 2, column 11: expected `}`, but the text ends here");
}

#[test]
fn ill_formed_functions_are_refused() {
    check_body("%x = fadd i32 %a, 1\nret i32 %x", "line 2, column 1: `fadd` cannot take operands of type `i32`, `i32`");
    check_body("%x = zext i32 %a to i8\nret i32 0", "line 2, column 1: `zext` cannot turn `i32` into `i8`");
    check_body(
        "%x = add i32 %y, 1\n%y = add i32 %a, 1\nret i32 %x",
        "line 2, column 1: `%y`, from line 3, is not defined on every path to this use",
    );
    check_body(
        "e: br i1 true, label %l, label %j\nl: br label %j\nj: %x = phi i32 [1, %e]\nret i32 %x",
        "line 4, column 4: this phi has no value for the predecessor `%l`",
    );
    check_body(
        "e: switch i32 %a, label %j [i32 1, label %j i32 1, label %j]\nj: ret i32 0",
        "line 2, column 4: the cases of a switch must be distinct integer constants",
    );
    check_body(
        "%x = getelementptr {i8}, ptr %p, i32 0, i32 1\nret i32 0",
        "line 2, column 1: an index of this getelementptr names no member of `{ i8 }`",
    );
}

#[test]
fn what_is_not_modelled_fails_its_function_alone() {
    let source = "define void @wide(ptr %p) {\n  store i512 1, ptr %p\n  ret void\n}\ndefine void @fine() { ret void }";
    assert_eq!(complaint(source), "alone: line 2, column 9: an integer wider than 256 bits is not modelled");
    assert!(ir::parse(source).unwrap().functions[1].unsupported.is_none());
    check_body(
        "%x = getelementptr %struct.S, ptr %p, i32 0, i32 1\nret i32 0",
        "alone: line 2, column 20: the size of `%struct.S` is not known: add its `%struct.S = type { … }` line",
    );
}

#[test]
fn a_function_from_a_slide_needs_nothing_else() {
    check_body(
        "%x = load i32, ptr @g, !tbaa !7\n%y = tail call i32 @h(i32 noundef %x) #3, !dbg !9\nret i32 %y",
        "fine",
    );
}

#[test]
fn reads_typed_pointers_and_numbered_blocks() {
    let source = "%list = type { %list*, %pair }\n%pair = type { i8, i64 }\n\
        define i32 @f(%pair* byval align 8, i1) #0 {\n  br i1 %1, label %3, label %3\n\n; <label>:3:\n\
        %4 = bitcast %pair* %0 to i32*\n  call void @llvm.dbg.value(metadata i32* %4, i64 0, metadata !1, \
        metadata !2)\n\
        %5 = load i32, i32* %4\n  ret i32 %5\n}";
    let module = ir::parse(source).unwrap();
    let function = &module.functions[0];
    assert_eq!(module.types.text(function.parameter(0).pointee.unwrap()), "%pair");
    assert_eq!(function.body(ir::BlockId(1)).map(|(_, found)| found.line).collect::<Vec<_>>(), [7, 9, 10]);
}

#[test]
fn pasted_text_reads_like_clean_text() {
    let clean = "; a comment\n%s = type { i8 }\ndefine i32 @f(ptr %p) #0 {\n  %a = load %s, ptr %p\n  ret i32 7\n}\n\
        attributes #0 = { optnone }\n";
    let essence = |source: &str| {
        let function = ir::parse(source).unwrap().functions.remove(0);
        let lines: Vec<_> = function.instructions.iter().map(|found| (found.op.name(), found.line)).collect();
        (function.has(ir::Attribute::OPTIMIZE_NONE), lines)
    };
    for pasted in [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace(' ', "\u{a0}"),
        clean.replace(' ', "\t"),
    ] {
        assert_eq!(essence(&pasted), (true, vec![("load", 4), ("ret", 5)]));
    }
}

#[test]
fn other_languages_are_named() {
    assert!(complaint("int f(int x) { return x + 1; }").contains("`clang -O2 -S -emit-llvm"));
    assert!(complaint("pub fn f() { g(); }").contains("rustc"));
    assert!(complaint("BC\u{fffd}\u{fffd}5\u{14}\0\0").contains("llvm-dis"));
    assert!(complaint("\t.text\nf:\n\tret").contains("assembly"));
    assert!(complaint("--- |\n  define void @f() { ret void }\n...").contains("MIR"));
}

#[test]
fn nesting_has_a_limit() {
    let deep_type = format!("@g = external global {}i8{}", "[1 x ".repeat(100_000), "]".repeat(100_000));
    let deep_constant = format!("@g = global ptr {}", "getelementptr (i8, ptr ".repeat(100_000));
    let deep_names: String = (0..100_000).map(|n| format!("%t{n} = type {{ %t{} }}\n", n + 1)).collect();
    for source in [deep_type, deep_constant, deep_names] {
        assert!(complaint(&source).ends_with("this nests deeper than the limit of 100 levels"));
    }
}

#[test]
fn damaged_text_gets_an_error_and_never_a_panic() {
    let source = crate::generator::program(3) + include_str!("lowering/exceptions.ll");
    let (words, mut random): (Vec<&str>, _) = (source.split(' ').collect(), fastrand::Rng::with_seed(1));
    let refused = (0..500).filter(|_| {
        let mut damaged = words.clone();
        damaged[random.usize(..words.len())] = words[random.usize(..words.len())];
        ir::parse(&damaged.join(" ")).is_err()
    });
    assert!(refused.count() > 300);
}

#[test]
fn sizes_follow_the_data_layout() {
    let module =
        ir::parse("@a = external global { i8, i64, <3 x i16> }\n@b = external global <{ i8, [3 x i24], ptr }>")
            .unwrap();
    let sizes = |text| {
        let layout = Layout::new(&module.types, DataLayout::parse(text));
        let types = module
            .globals
            .iter()
            .filter_map(|g| if let GlobalKind::Variable { ty, .. } = g.kind { Some(ty) } else { None });
        types.map(|ty| (layout.alloc_size(ty), layout.member_offset(&module.types, ty, 1))).collect::<Vec<_>>()
    };
    assert_eq!(sizes("e-p:32:32-i64:64"), [(24, 8), (17, 1)]);
    assert_eq!(sizes("e-p:64:64"), [(24, 4), (21, 1)]);
}
