; These stores stay apart: nothing says
; that %p is aligned. Give the first one
; "align 2", and they merge.
define void @fill(ptr %p) {
  %p1 = getelementptr i8, ptr %p, i32 1
  store i8 1, ptr %p, align 1
  store i8 2, ptr %p1, align 1
  ret void
}
