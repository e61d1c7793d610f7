; Eight arguments come in registers, the
; rest on the stack. Their loads start at
; the entry token, so neither has to wait.
define i32 @f(i32, i32, i32, i32, i32, i32,
              i32, i32, i32 %x, i32 %y) {
  %d = sub i32 %x, %y
  ret i32 %d
}
