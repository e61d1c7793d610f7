; Arguments travel in fixed registers.
; Glue holds the copies against the call,
; so that nothing can overwrite them.
declare i32 @callee(i32, i32)

define i32 @caller(i32 %x) {
  %r = call i32 @callee(i32 %x, i32 7)
  %s = add i32 %r, %x
  ret i32 %s
}
