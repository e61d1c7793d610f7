; Chains order the loads and stores, as in
; LLVM 3.9, which did not yet improve them.
; Division leaves the remainder in HI, and
; glue holds the copy from HI against it.
define i32 @mod() {
  %a = alloca i32
  %b = alloca i32
  store i32 11, ptr %a
  store volatile i32 12, ptr %b
  %x = load i32, ptr %a
  %n = add nsw i32 %x, 1
  %d = load volatile i32, ptr %b
  %r = srem i32 %n, %d
  store i32 %r, ptr %a
  %y = load i32, ptr %a
  ret i32 %y
}
