target triple = "x86_64-unknown-linux-gnu"

@table = dso_local global [16 x i32] zeroinitializer
@own = dso_local thread_local global i32 0
@foreign = external thread_local global i32

define i32 @main(i32 %argc, ptr %argv) {
entry:
  %retval = alloca i32, align 4
  %argc.addr = alloca i32, align 4
  %argv.addr = alloca ptr, align 8
  store i32 0, ptr %retval, align 4
  store i32 %argc, ptr %argc.addr, align 4
  store ptr %argv, ptr %argv.addr, align 8
  ret i32 0
}

define i32 @in_place(i64 %i, i32 %by) {
  %p = getelementptr i32, ptr @table, i64 %i
  %old = load i32, ptr %p
  %new = sdiv i32 %old, %by
  %count = load i32, ptr @own
  %more = add i32 %count, 1
  store i32 %more, ptr @own
  store i32 %new, ptr @foreign
  ret i32 %new
}

; The multiplication overwrites the flags between their two readers, so the comparison is made twice.
define i64 @flags_lost(i64 %a, i64 %b, i64 %c) {
  %less = icmp slt i64 %a, %b
  %first = select i1 %less, i64 %a, i64 %c
  %product = mul i64 %first, %b
  %second = select i1 %less, i64 %product, i64 %c
  ret i64 %second
}

define i32 @assembly(i32 %x, ptr %p) {
  %r = call i32 asm "addl $2, $0", "={ax},0,*m,~{dirflag},~{fpsr},~{flags}"(i32 %x, ptr elementtype(i32) %p)
  ret i32 %r
}

declare void @throws()
declare i32 @__gxx_personality_v0(...)

define i32 @catches() personality ptr @__gxx_personality_v0 {
entry:
  invoke void @throws() to label %fine unwind label %caught
fine:
  ret i32 0
caught:
  %exception = landingpad { ptr, i32 } catch ptr null
  %selector = extractvalue { ptr, i32 } %exception, 1
  ret i32 %selector
}

define ptr @address() {
  ret ptr @table
}
