; Four one-byte stores, side by side.
; The combiner makes them one 32-bit store.
define void @fill(ptr %p) {
  %p1 = getelementptr i8, ptr %p, i32 1
  %p2 = getelementptr i8, ptr %p, i32 2
  %p3 = getelementptr i8, ptr %p, i32 3
  store i8 1, ptr %p, align 4
  store i8 2, ptr %p1
  store i8 3, ptr %p2, align 2
  store i8 4, ptr %p3
  ret void
}
