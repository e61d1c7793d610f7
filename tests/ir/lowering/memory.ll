; riscv64 -O2: chains, constant memory, aggregates, allocas and the memory intrinsics.
@text = constant [8 x i8] c"abcdefg\00"

declare i32 @memcmp(ptr, ptr, i64)

define i32 @chains(ptr %p, ptr %q, i32 %i) {
  %element = getelementptr inbounds i32, ptr %p, i32 %i
  %same = getelementptr i8, ptr %q, i64 0
  %a = load i32, ptr %element
  %b = load { i8, i32 }, ptr %same
  %c = load i32, ptr @text, align 1
  store i32 %c, ptr %q
  store {} zeroinitializer, ptr %q
  %d = load volatile i32, ptr %p
  %e = extractvalue { i8, i32 } %b, 1
  fence acquire
  ret i32 %e
}

define i1 @transfers(ptr %p, i64 %n) {
  %local = alloca [8 x i8]
  call void @llvm.lifetime.start.p0(ptr %local)
  call void @llvm.memcpy.p0.p0.i64(ptr %local, ptr @text, i64 6, i1 false)
  call void @llvm.memmove.p0.p0.i64(ptr align 2 %p, ptr align 2 %local, i64 3, i1 false)
  %dynamic = alloca i32, i64 %n
  call void @llvm.memset.p0.i64(ptr %dynamic, i8 0, i64 %n, i1 false)
  %order = call i32 @memcmp(ptr %p, ptr @text, i64 2)
  %r = icmp eq i32 %order, 0
  ret i1 %r
}
