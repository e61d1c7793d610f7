; riscv32 -O0: an argument's stack slot becomes its variable, and a jump to the next block stays.
define i32 @ninth(i64, i64, i64, i64, i32 %x) {
entry:
  %x.addr = alloca i32, align 4
  store i32 %x, ptr %x.addr, align 4
  br label %next
next:
  %r = load i32, ptr %x.addr, align 4
  ret i32 %r
}

define void @nothing() {
  ret void
}
