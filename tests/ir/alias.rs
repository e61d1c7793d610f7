//! The verdict on the last two loads of a function.

use dagscope::ir::alias::{AliasAnalysis, AliasCache, Location, Verdict};
use dagscope::ir::{self, Op};

const METADATA: &str = r#"
!0 = !{!"root"}  !1 = !{!"char", !0, i64 0}  !2 = !{!"int", !1, i64 0}  !3 = !{!"float", !1, i64 0}
!4 = !{!"pair", !2, i64 0, !2, i64 4}
!10 = !{!1, !1, i64 0}  !11 = !{!2, !2, i64 0}  !12 = !{!3, !3, i64 0}  !13 = !{!4, !2, i64 0}  !14 = !{!4, !2, i64 4}
!20 = distinct !{!20}  !21 = distinct !{!21, !20}  !22 = distinct !{!22, !20}  !23 = !{!21}  !24 = !{!21, !22}"#;

/// `first` and `second` are what follows `load i32, ptr`.
#[track_caller]
fn check(setup: &str, first: &str, second: &str, expected: Verdict) {
    let source = format!(
        "@g = global [8 x i32] zeroinitializer\n@byte = global i8 0\n\
         define void @f(ptr %p, ptr %q, ptr noalias %own, i32 %i, i32 %j, i1 %c) {{\nentry:\n\
         %local = alloca [8 x i32]\n\
         {setup}\nload i32, ptr {first}\nload i32, ptr {second}\nret void\n}}{METADATA}"
    );
    let module = ir::parse(&source).unwrap();
    let (function, layout, cache) = (&module.functions[0], module.layout("e-p:32:32"), AliasCache::default());
    let mut loads = function.instructions.iter().rev().filter(|found| matches!(found.op, Op::Load(_)));
    let [b, a] = [(); 2].map(|()| loads.next().unwrap()).map(|load| Location {
        pointer: load.operands[0],
        size: Some(4),
        tags: load.tags,
    });
    let analysis = AliasAnalysis::new(&module, function, &layout, &cache);
    assert_eq!([analysis.alias(a, b), analysis.alias(b, a)], [expected; 2]);
}

#[test]
fn objects() {
    check("", "%p", "%p", Verdict::SameAddress);
    check("", "%p", "%q", Verdict::UnrelatedPointers);
    check("", "%p", "@g", Verdict::UnrelatedPointers);
    check("", "%local", "@g", Verdict::DistinctObjects);
    check("", "%p", "%own", Verdict::ArgumentAndLocal);
    check("", "%p", "@byte", Verdict::ObjectTooSmall);
    check("", "%p", "null", Verdict::NoMemory);
}

#[test]
fn escapes() {
    let loaded = "%x = load ptr, ptr %p";
    check(loaded, "%x", "%local", Verdict::NotCaptured);
    check(&format!("call void @h(ptr captures(none) %local)\n{loaded}"), "%x", "%local", Verdict::NotCaptured);
    check(&format!("call void @h(ptr %local)\n{loaded}"), "%x", "%local", Verdict::UnrelatedPointers);
    check(&format!("store ptr %local, ptr %q\n{loaded}"), "%x", "%local", Verdict::UnrelatedPointers);
}

#[test]
fn offsets() {
    let both = |setup: &str, a: &str, b: &str, expected| {
        check(&format!("{setup}\n%a = getelementptr {a}\n%b = getelementptr {b}"), "%a", "%b", expected);
    };
    both("", "i8, ptr %p, i32 1", "i8, ptr %p, i32 5", Verdict::DisjointOffsets);
    both("", "i8, ptr %p, i32 1", "i8, ptr %p, i32 4", Verdict::Overlap);
    both("%k = add i32 %i, 1", "i32, ptr %p, i32 %i", "i32, ptr %p, i32 %k", Verdict::DisjointOffsets);
    both("", "i32, ptr %p, i32 %i", "i32, ptr %p, i32 %j", Verdict::UnknownDistance);
    both("", "{i32, i32}, ptr %p, i32 %i, i32 0", "{i32, i32}, ptr %p, i32 %j, i32 1", Verdict::DisjointStrides);
    both("%k = and i32 %i, 3", "i32, ptr %p, i32 %k", "i32, ptr %p, i32 4", Verdict::DisjointRanges);
    both("%k = and i32 %i, 7", "i32, ptr %p, i32 %k", "i32, ptr %p, i32 4", Verdict::UnknownDistance);
}

#[test]
fn phis_and_selects() {
    check("%s = select i1 %c, ptr %local, ptr %own", "%s", "%p", Verdict::ArgumentAndLocal);
    check("%s = select i1 %c, ptr %local, ptr %q", "%s", "%p", Verdict::UnrelatedPointers);
    let walk = "br label %l\nl: %w = phi ptr [%local, %entry], [%n, %l]\n%n = getelementptr i8, ptr %w, i32 4\n\
                br i1 %c, label %l, label %e\ne: %far = getelementptr i8, ptr %local, i32 16";
    check(walk, "%w", "@g", Verdict::DistinctObjects);
    check(walk, "%w", "%far", Verdict::UnrelatedPointers);
}

#[test]
fn metadata() {
    check("", "%p, !tbaa !11", "%q, !tbaa !12", Verdict::Types);
    check("", "%p, !tbaa !13", "%q, !tbaa !14", Verdict::Types);
    check("", "%p, !tbaa !11", "%q, !tbaa !14", Verdict::UnrelatedPointers);
    check("", "%p, !tbaa !10", "%q, !tbaa !12", Verdict::UnrelatedPointers);
    check("", "%p, !alias.scope !23", "%q, !noalias !24", Verdict::Scopes);
    check("", "%p, !alias.scope !24", "%q, !noalias !23", Verdict::UnrelatedPointers);
}
