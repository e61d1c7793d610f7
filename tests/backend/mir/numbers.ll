; Constants, W instructions, floating point and calls.
target triple = "riscv64-unknown-linux-gnu"

@counter = dso_local thread_local global i32 0
@pair = global [2 x i32] zeroinitializer, align 8

define double @rounds(double %x, float %y) {
  %wide = fpext float %y to double
  %scaled = fmul double %wide, 1.000000e-01
  %sum = fadd double %x, %scaled
  %r = call double @llvm.floor(double %sum)
  ret double %r
}

define signext i32 @words(i32 signext %a, ptr %callee) {
  %second = load i32, ptr getelementptr (i8, ptr @pair, i64 4)
  %sum = add i32 %a, %second
  store i32 %sum, ptr @counter
  %r = tail call signext i32 %callee(i32 signext %sum, i64 81985529216486895, i64 4294967295)
  ret i32 %r
}
