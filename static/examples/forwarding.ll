; The load reads what was just stored, so
; the combiner uses that value instead.
define i32 @reload(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %y = load i32, ptr %p
  %z = add i32 %y, 1
  ret i32 %z
}
