; Returns 5000000010
; A callee reads its unnamed arguments from saved registers and then from the stack.
define i64 @sum(i32 %count, ...) {
entry:
  %list = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  br label %loop
loop:
  %left = phi i32 [ %count, %entry ], [ %fewer, %loop ]
  %total = phi i64 [ 0, %entry ], [ %more, %loop ]
  %at = load ptr, ptr %list
  %bumped = getelementptr i8, ptr %at, i32 7
  %number = ptrtoint ptr %bumped to i64
  %rounded = and i64 %number, -8
  %slot = inttoptr i64 %rounded to ptr
  %next = getelementptr i8, ptr %slot, i32 8
  store ptr %next, ptr %list
  %value = load i64, ptr %slot
  %more = add i64 %total, %value
  %fewer = sub i32 %left, 1
  %again = icmp ne i32 %fewer, 0
  br i1 %again, label %loop, label %done
done:
  ret i64 %more
}

define i64 @main() {
  %r = call i64 (i32, ...) @sum(i32 9, i64 1, i64 1, i64 1, i64 1, i64 5000000000, i64 1, i64 1, i64 1, i64 3)
  ret i64 %r
}
