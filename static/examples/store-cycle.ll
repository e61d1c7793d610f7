; These stores are adjacent, but the second
; depends on the first, by chain, data and
; chain. Shift-click both to see the path.
; Under "What if", choose LLVM 14's cycle
; check: they merge, and make a cycle.
define i32 @f(ptr %p, ptr %q) {
  %hi = getelementptr i16, ptr %p, i32 1
  store i16 0, ptr %hi, !tbaa !3
  %a = load ptr, ptr %q, !tbaa !3
  %v = load i32, ptr %a, !tbaa !4
  store i16 0, ptr %p, align 4, !tbaa !4
  ret i32 %v
}

; Two types that never share memory.
!0 = !{!"root"}
!1 = !{!"A", !0, i64 0}
!2 = !{!"B", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
