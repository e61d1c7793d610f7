; Even the first DAG depends on the target.
; Select Constant<0> in the copy to see
; which step put it there.
define i32 @main() {
  %retval = alloca i32
  store i32 0, ptr %retval
  ret i32 0
}
