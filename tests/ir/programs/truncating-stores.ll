; Returns 7
; Both pieces come from one register, but the high one is made of zeros, not of that register's high half.
@cell = global i64 -1

define void @split(i64 %wide, ptr %p) {
  %low = trunc i64 %wide to i32
  %extended = zext i32 %low to i64
  %shifted = lshr i64 %extended, 32
  %high = trunc i64 %shifted to i32
  %second = getelementptr i8, ptr %p, i32 4
  store i32 %high, ptr %second, align 4
  store i32 %low, ptr %p, align 8
  ret void
}

define i64 @main() {
  call void @split(i64 -4294967289, ptr @cell)
  %r = load i64, ptr @cell
  ret i64 %r
}
