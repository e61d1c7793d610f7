; riscv32 -O2: pairs, values passed by address, the stack, copies, variadic arguments and tail calls.
%triple = type { i32, i32, i32 }

declare i64 @callee(i8 signext, i64, ptr byval(%triple), i128, i32, i32, i64)
declare void @variadic(i32, ...)
declare noundef range(i32 0, 100) i32 @small()

define i64 @arguments(i8 signext %a, i64 %b, ptr %c, i128 %d) {
  %r = call i64 @callee(i8 signext %a, i64 %b, ptr byval(%triple) %c, i128 %d, i32 1, i32 2, i64 %b)
  ret i64 %r
}

define void @tail(double %x) {
  %n = call i32 @small()
  tail call void (i32, ...) @variadic(i32 %n, double %x)
  ret void
}

define %triple @large_result() {
  %r = call %triple @large_result()
  ret %triple %r
}

define i32 @unnamed(i64, i64, i64, ...) {
  %list = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  %r = va_arg ptr %list, i32
  ret i32 %r
}
